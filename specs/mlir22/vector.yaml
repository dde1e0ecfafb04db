version: 1
dialect: vector
release: 22
summary: Operations on vectors of any rank.
imports: [arith]
include: [vector/elements.yaml, vector/arithmetic.yaml, vector/memory.yaml, vector/masks.yaml]
hooks:
  - ../common/data_layouts.py
  - ../common/memref_layouts.py
  - vector/vector_elements.py
  - vector/vector_maps.py
  - vector/vector_syntax.py

enums:
  CombiningKind: {cases: [add, mul, minui, minsi, minnumf, maxui, maxsi, maxnumf, and, or, xor, minimumf, maximumf]}
  PrintPunctuation: {cases: [no_punctuation, newline, comma, open, close]}
  IteratorType: {cases: [parallel, reduction]}

attributes:
  iterator_type: {summary: Whether a dimension of a contraction is kept or reduced., enum: IteratorType}
  kind: {summary: How two elements are combined., class: CombiningKindAttr, enum: CombiningKind}
  punctuation: {summary: What is printed after a value., class: PrintPunctuationAttr, enum: PrintPunctuation}

constraints:
  Ranked: VectorWithDimensions
  Mask: {is: Ranked, of: i1, summary: a vector of i1 with at least one dimension}

functions:
  dimensions:
    summary: Each size, and whether it is scalable.
    takes: {t: VectorType}
    value: "list(zip(t.shape, t.scalable))"
  vector_of:
    summary: The vector type with these `dimensions`.
    takes: {sizes: "list[list[int]]", item: Type}
    value: VectorType([n for n, _ in sizes], item, [scalable for _, scalable in sizes])
  row_bits:
    summary: The bits of a scalar, or of the last dimension of a vector, in the data layout at `op`.
    takes: {t: Type, op: Operation}
    value: bit_size(t.element_type, op) * product(t.shape[-1:]) if isa(t, VectorType) else bit_size(t, op)

families:
  KeepsElements:
    takes: [given, made]
    traits: [pure, speculatable]
    verify:
      - {check: element(given.type) == element(made.type), error: cannot change the element type}

ops:
  print:
    summary: Print a value, a string or a punctuation mark.
    operands: {source: {type: VectorType | IntegerType | index | FloatType, optional: true}}
    attributes:
      punctuation: {type: PrintPunctuationAttr, default: newline}
      string_literal: {type: StringAttr, optional: true, key: stringLiteral}
    effects: {write: anywhere}
    syntax:
      - {optional: " $source : $source.type"}
      - {any_order: [" str $string_literal.full", " punctuation $punctuation.short"]}
      - " {...}"
    verify:
      - when: string_literal is not None
        check: source is None and punctuation == PrintPunctuation.newline
        error: cannot print a value or punctuation together with a string
    waive: {read_back: MLIR's syntax ends in a part that may be absent}

  vscale:
    summary: The factor by which scalable dimensions are multiplied.
    class: VectorScaleOp
    results: {res: {type: index, name: vscale}}
    traits: [pure, speculatable]
    syntax: " {...}"
