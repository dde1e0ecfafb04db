# Loop nests whose name says what their body is, and those of them that work on each element by itself.
#
# Each FORMULA is a call of a function of linalg_formulas.py.

functions:
  identities:
    summary: For each of these types, the identity map of the last one's rank.
    takes: {listed: "list[Type]"}
    value: "[selecting(rank_of(listed[-1]), range(rank_of(listed[-1]))) for _ in listed]"
  has_body:
    summary: Where the parser could build none, trying again raises the error that says why.
    takes: {body: Region, formula: Any, read: "list[Type]", written: "list[Type]"}
    value: body.entry.first_op is not None or body_of(formula, read, written) is None

fragments:
  named:
    summary: "{...} ins(...) outs(...) -> results. The attributes in `shown` stand elsewhere."
    takes: [body, formula, shown, stated]
    syntax:
      - {use: early_attributes, with: [own, early, "other_attributes(self.attributes, shown)"]}
      - {use: ins_and_outs, with: [inputs, outputs]}
      - {use: unprinted_attributes, with: [own, "joined_entries([own, early])", stated]}
      - {optional: " -> $result_tensors.type.wrapped"}
      - {use: unshown_body, with: [body, formula, inputs.type, outputs.type]}
  stated_maps:
    summary: "indexing_maps = [...], unless they are the usual ones."
    takes: [usual_maps]
    syntax:
      optional: " indexing_maps = $indexing_maps"
      when: indexing_maps
      else: {set: {indexing_maps: usual_maps}, check: false}

families:
  Named:
    summary: A loop nest that builds its own body.
    takes: [FORMULA]
    like: OverLists
    regions: {region: {blocks: 1, usual: "body_of(FORMULA, inputs.type, outputs.type)"}}
    syntax: {use: named, with: [region, FORMULA, "[]", [operandSegmentSizes]]}
    waive: {brace: a brace before the operands opens the first dictionary}
    verify: [{check: "has_body(region, FORMULA, inputs.type, outputs.type)", error: has an empty body}]
  Configurable:
    summary: The same, where the formula depends on an attribute. Change that inside `with op.updating_body()`.
    takes: [FORMULA, body]
    like: OverLists
    regions: {body: {blocks: 1, usual: "body_of(FORMULA, inputs.type, outputs.type)"}}
    derived: {formula: FORMULA}
    methods: {updating_body: updating_body}
    waive: {brace: a brace before the operands opens the first dictionary}
    verify: [{check: "has_body(body, FORMULA, inputs.type, outputs.type)", error: has an empty body}]
  Converting:
    summary: An op whose `cast` says whether it takes integers as signed.
    attributes: {cast: {type: TypeFnAttr, optional: true, default: cast_signed}}
  Mapped:
    summary: A loop nest whose name also says what its maps are. Its `plain_maps` are those without strides.
    derived: {indexing_maps: self.plain_maps.value, iterator_types: "iterators_for(self.plain_maps.value, 1)"}
    methods: {implied_attributes: memoized_maps}
    verify:
      - check: can_overwrite(self.attributes.get("linalg.memoized_indexing_maps"), self.plain_maps)
        error: has other maps in 'linalg.memoized_indexing_maps' than its own
  TwoInputs:
    summary: A loop nest of another family, with its loops and the element of each operand, as in affine maps.
    takes: [FAMILY, LOOPS, X, W, OUT]
    like: FAMILY
    derived: {plain_maps: 'attr("[affine_map<LOOPS -> X>, affine_map<LOOPS -> W>, affine_map<LOOPS -> OUT>]")'}
  TwoInputsAndZeroPoints:
    takes: [FAMILY, LOOPS, X, W, OUT]
    like: FAMILY
    derived:
      plain_maps: >-
        attr("[affine_map<LOOPS -> X>, affine_map<LOOPS -> W>, affine_map<LOOPS -> ()>, affine_map<LOOPS -> ()>,
        affine_map<LOOPS -> OUT>]")
  OfAnyRank:
    summary: A loop nest over the elements of its output. An input of rank 0 is the same for all.
    derived:
      indexing_maps: >-
        [selecting(rank_of(outputs.type[0]), range(rank_of(t) and rank_of(outputs.type[0]))) for t in
        operands.type]
      iterator_types: "parallel_loops(outputs.type[0])"
    verify: [{check: outputs, error: needs an output}]
  Pointwise: {takes: [KIND], like: [Named, OfAnyRank], with: [applied(KIND)]}

ops:
  copy:
    summary: Copy each element, and convert it to the type of the output.
    like: [Configurable, Converting, OfAnyRank]
    with: [converted(cast), region]
    syntax: {use: named, with: [region, converted(cast), "[]", [operandSegmentSizes]]}

  fill:
    summary: Set all elements to one value.
    like: [Named, OfAnyRank]
    with: [unchanged()]
    verify:
      - check: len(outputs) == 1 and same(inputs.type, scalars_of(outputs.type))
        error: needs one output, and one scalar of the type of its elements

  fill_rng_2d:
    summary: Fill a matrix with pseudo-random numbers between two bounds, from a seed.
    class: FillRng2DOp
    like: [Named, Mapped]
    with: [random_number()]
    derived:
      plain_maps: >-
        attr("[affine_map<(m, n) -> ()>, affine_map<(m, n) -> ()>, affine_map<(m, n) -> ()>,
        affine_map<(m, n) -> (m, n)>]")

  elementwise:
    summary: Apply the function that an attribute names to elements, which maps may transpose or repeat.
    like: Configurable
    with: [applied(kind), region]
    attributes:
      kind: ElementwiseKindAttr
      indexing_maps: {type: IndexingMaps, optional: true, default: "[]", usual: identities(inputs.type + outputs.type)}
    derived: {iterator_types: "parallel_loops(outputs.type[0])"}
    syntax:
      - " kind=$kind.full"
      - let: stated
        type: IndexingMaps
        optional: true
        value: None if same(indexing_maps, identities(operands.type)) else indexing_maps
      - {optional: [" indexing_maps = $stated", {require: stated, error: expected at least one map}]}
      - use: named
        with: [region, applied(kind), '["kind", "indexing_maps"]', [kind, indexing_maps, operandSegmentSizes]]
      - {set: {indexing_maps: stated or identities(operands.type)}, check: false}
    verify: [{check: outputs, error: needs an output}]

  exp: {summary: e to the power of each element., like: Pointwise, with: [ElementwiseKind.exp]}
  log: {summary: The natural logarithm of each element., like: Pointwise, with: [ElementwiseKind.log]}
  abs: {summary: The magnitude of each element., like: Pointwise, with: [ElementwiseKind.abs]}
  ceil: {summary: Round each element up., like: Pointwise, with: [ElementwiseKind.ceil]}
  floor: {summary: Round each element down., like: Pointwise, with: [ElementwiseKind.floor]}
  negf: {summary: Negate each element., class: NegFOp, like: Pointwise, with: [ElementwiseKind.negf]}
  reciprocal: {summary: One divided by each element., like: Pointwise, with: [ElementwiseKind.reciprocal]}
  round: {summary: Round each element to the nearest whole number., like: Pointwise, with: [ElementwiseKind.round]}
  sqrt: {summary: The square root of each element., like: Pointwise, with: [ElementwiseKind.sqrt]}
  rsqrt: {summary: One divided by the square root of each element., like: Pointwise, with: [ElementwiseKind.rsqrt]}
  square: {summary: Multiply each element by itself., like: Pointwise, with: [ElementwiseKind.square]}
  tanh: {summary: The hyperbolic tangent of each element., like: Pointwise, with: [ElementwiseKind.tanh]}
  erf: {summary: The error function of each element., like: Pointwise, with: [ElementwiseKind.erf]}

  add: {summary: Add elements., like: Pointwise, with: [ElementwiseKind.add]}
  sub: {summary: Subtract elements., like: Pointwise, with: [ElementwiseKind.sub]}
  mul: {summary: Multiply elements., like: Pointwise, with: [ElementwiseKind.mul]}
  div: {summary: "Divide elements, as signed if they are integers.", like: Pointwise, with: [ElementwiseKind.div]}
  div_unsigned: {summary: Divide elements as unsigned integers., like: Pointwise, with: [ElementwiseKind.div_unsigned]}
  max: {summary: The greater of each two elements., like: Pointwise, with: [ElementwiseKind.max_signed]}
  min: {summary: The lesser of each two elements., like: Pointwise, with: [ElementwiseKind.min_signed]}
  powf:
    summary: Raise each element to the power of another.
    class: PowFOp
    like: Pointwise
    with: [ElementwiseKind.powf]

  select:
    summary: Choose each element from one of two inputs.
    like: Pointwise
    with: [ElementwiseKind.select]
