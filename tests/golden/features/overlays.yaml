version: 1
dialect: t
constraints:
  Number: AnyType
ops:
  scale:
    summary: As an importer might leave it.
    operands: {input: Number}
    results: {result: {equals: input.type}}
    traits: [pure, commutative]
    draft_syntax: " $input by $factor {...} : $input.type"
    unfinished: [C++ verifier]
overlay:
  constraints:
    Number: FloatType
  ops:
    scale:
      add: {attributes: {factor: I64Attr}}
      results: {result: {name: scaled}}
      drop: traits.commutative
      verify: [{check: factor != 0, error: cannot scale by zero}]
      done: C++ verifier
      use_draft: true
