# Questions about shapes, and code that relies on their answers.
families:
  Question:
    takes: [Answer]
    operands: {shapes: {type: AnyShape, variadic: true}}
    results: {result: Answer}
    traits: [commutative]
    syntax: " $shapes {...} : $shapes.type"

ops:
  is_broadcastable: {like: Question, with: [i1], summary: Whether shapes can be broadcast to one.}
  shape_eq: {like: [Question, Pure], with: [i1], summary: Whether shapes are equal.}
  cstr_eq: {like: Question, with: [WitnessType], summary: Demand that shapes are equal.}

  cstr_broadcastable:
    summary: Demand that shapes can be broadcast to one.
    like: Question
    with: [WitnessType]
    verify:
      - {check: len(shapes) >= 2, error: needs two or more shapes}

  cstr_require:
    summary: Demand that a condition holds.
    operands: {pred: i1}
    results: {result: WitnessType}
    attributes: {msg: StringAttr}
    syntax: " $pred, $msg {...}"

  const_witness:
    summary: A constraint that is known to hold, or to fail.
    like: Pure
    results: {result: WitnessType}
    attributes: {passing: BoolAttr}
    traits: [constant]
    implements: {ConstantLike: {constant_value: BoolAttr(passing)}}
    syntax: " $passing {...}"

  assuming_all:
    summary: One witness for several.
    like: Pure
    operands: {inputs: {type: WitnessType, variadic: true}}
    results: {result: WitnessType}
    traits: [commutative]
    syntax: " $inputs {...}"
    verify:
      - {check: inputs, error: needs one or more witnesses}
    waive: {read_back: MLIR's syntax ends in a part that may be absent}

  assuming:
    summary: Run a region that relies on a witness.
    operands: {witness: WitnessType}
    results: {results: {variadic: true}}
    regions: {do_region: {blocks: 1, filled: true, implicit_terminator: shape.assuming_yield, print_terminator: results}}
    traits: [pure_inside]
    syntax:
      - " $witness"
      - {optional: [" -> ", {optional: "($results.type)", when: "True", else: $results.type}], when: results}
      - " $do_region {...}"
    waive: {opener: a function type among the results needs the parentheses}
    verify_regions:
      - check: same(types(do_region.entry.last_op.operands), results.type)
        error: needs its region to yield the types of its results

  assuming_yield:
    summary: Give the results of the region that relied on a witness.
    like: [Return, Pure]
    parent: shape.assuming
