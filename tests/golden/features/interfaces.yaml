version: 1
dialect: t
hooks: interfaces_of_t.py
interfaces:
  Sized:
    summary: Has a number of bits.
    of: types
    members:
      bits: int
      bytes: {type: int, value: (self.bits + 7) // 8}
types:
  word:
    summary: Its parameter is the member.
    parameters: {bits: uint32}
    implements: Sized
    constructors: {of_bytes: word_of_bytes}
  pair:
    summary: An expression is the member.
    parameters: {half: Sized}
    implements: {Sized: {bits: 2 * half.bits}}
ops:
  view:
    summary: Has an interface as a constraint, one of the prelude, and a method.
    operands: {source: Sized}
    results: {result: Sized}
    implements: {ViewLike: {view_source: source}}
    methods: {spare_bits: spare_bits}
    syntax: " $source : $source.type to $result.type"
    verify: [{check: result.type.bytes <= source.type.bytes, error: cannot show more bytes than its source has}]
