version: 1
dialect: linalg
release: 22
summary: Linear algebra on tensors and memrefs, as perfect loop nests around a scalar body.
imports: [tensor]
include:
  - linalg/structured.yaml
  - linalg/named.yaml
  - linalg/contractions.yaml
  - linalg/convolutions.yaml
  - linalg/layouts.yaml

enums:
  UnaryFn: {cases: [exp, log, abs, ceil, floor, negf, reciprocal, round, sqrt, rsqrt, square, tanh, erf]}
  BinaryFn: {cases: [add, sub, mul, div, div_unsigned, max_signed, min_signed, max_unsigned, min_unsigned, powf]}
  TernaryFn: {cases: [select]}
  ElementwiseKind:
    cases: [
      exp, log, abs, ceil, floor, negf, reciprocal, round, sqrt, rsqrt, square, tanh, erf,
      add, sub, mul, div, div_unsigned, max_signed, min_signed, max_unsigned, min_unsigned, powf,
      select,
    ]
  TypeFn: {cases: [cast_signed, cast_unsigned]}
  IteratorType: {cases: [parallel, reduction]}
  WinogradConv2DFmr: {cases: [F_2_3, F_4_3, F_2_5], stored_as: i32}

attributes:
  binary_fn: {summary: A function of two scalars., enum: BinaryFn}
  elementwise_kind: {summary: "A function of one, two or three scalars.", enum: ElementwiseKind}
  iterator_type: {summary: Whether the rounds of a loop write to different elements or to the same., enum: IteratorType}
  ternary_fn: {summary: A function of three scalars., enum: TernaryFn}
  type_fn: {summary: Whether integers are converted as signed or as unsigned numbers., enum: TypeFn}
  unary_fn: {summary: A function of one scalar., enum: UnaryFn}

annotations:
  memoized_indexing_maps: {placed: [op]}
  "*": {placed: [op], verify: [{check: "False", error: "has the attribute '${key}', which linalg does not know"}]}

constraints:
  IndexingMaps: {is: ArrayAttr, of: AffineMapAttr, summary: an array of affine maps}
  Ranked: {any_of: [MemRefType, RankedTensorType], summary: a ranked memref or tensor}

functions:
  tensors_among: {takes: {listed: "list[Type]"}, value: "[t for t in listed if isa(t, RankedTensorType)]"}
  scalar_of:
    summary: The type in which a body sees an operand. A vector is one scalar.
    takes: {t: Type}
    value: t.element_type if isa(t, Ranked) else t
  scalars_of: {takes: {listed: "list[Type]"}, value: "[scalar_of(t) for t in listed]"}
  rank_of: {takes: {t: Type}, value: "t.rank if isa(t, Ranked) else 0"}
  parallel_loops: {takes: {t: Type}, value: "[IteratorType.parallel for _ in range(rank_of(t))]"}
  is_permutation: {takes: {numbers: "list[int]"}, value: "same(sorted(numbers), list(range(len(numbers))))"}
