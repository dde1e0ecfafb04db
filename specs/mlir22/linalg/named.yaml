# Loop nests whose name says what their body is, and those of them that work on each element by itself.
#
# A body is a formula such as "(x, w, out) -> out + cast(x) * cast(w)", with one argument for each operand. It may use
# + - *, the cases of ElementwiseKind, numbers, `index(loop)`, and `name = formula;` before its value. `i32` and `f64`
# convert to those types, and `cast` and `cast_unsigned` to the type of the output.
#
# Maps are written "(m, n, k) -> [m, k] [k, n] [m, n]": the loops, and then the element of each operand.

functions:
  identities:
    summary: For each of these types, the identity map of the last one's rank.
    takes: [listed]
    value: "[selecting(rank_of(listed[-1]), range(rank_of(listed[-1]))) for _ in listed]"
  has_body:
    summary: Where the parser could build none, trying again raises the error that says why.
    takes: [body, formula, read, written]
    value: body.entry.first_op is not None or body_of(formula, read, written) is None

fragments:
  named:
    summary: "{...} ins(...) outs(...) -> results. The attributes in `shown` stand elsewhere."
    takes: [body, formula, conversion, shown, stated]
    syntax:
      - {use: early_attributes, with: [own, early, "other_attributes(self.attributes, shown)"]}
      - {use: ins_and_outs, with: [inputs, outputs]}
      - {use: unprinted_attributes, with: [own, "joined_entries([own, early])", stated]}
      - {optional: " -> $result_tensors.type.wrapped"}
      - {use: unshown_body, with: [body, formula, inputs.type, outputs.type, conversion]}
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
    takes: [BODY]
    like: OverLists
    regions: {region: {blocks: 1, usual: 'body_of("BODY", inputs.type, outputs.type)'}}
    syntax: {use: named, with: [region, '"BODY"', None, "[]", [operandSegmentSizes]]}
    waive: {brace: a brace before the operands opens the first dictionary}
    verify: [{check: 'has_body(region, "BODY", inputs.type, outputs.type)', error: has an empty body}]
  Converting:
    summary: The same, where an attribute says whether `cast` takes integers as signed.
    takes: [BODY, body]
    like: OverLists
    attributes: {cast: {type: TypeFnAttr, optional: true, default: cast_signed}}
    regions: {body: {blocks: 1, usual: 'body_of("BODY", inputs.type, outputs.type, cast)'}}
    waive: {brace: a brace before the operands opens the first dictionary}
    verify: [{check: 'has_body(body, "BODY", inputs.type, outputs.type)', error: has an empty body}]
  Mapped:
    summary: A loop nest whose name also says what its maps are. They are those of its `map_notation`.
    derived: {indexing_maps: declared_maps(self.map_notation), iterator_types: declared_iterators(self.map_notation)}
    verify: [{hook: memoize_maps}]
  OfAnyRank:
    summary: A loop nest over the elements of its output. An input of rank 0 is the same for all.
    derived:
      indexing_maps: >-
        [selecting(rank_of(outputs.type[0]), range(rank_of(t) and rank_of(outputs.type[0]))) for t in
        operands.type]
      iterator_types: "parallel_loops(outputs.type[0])"
    verify: [{check: outputs, error: needs an output}]
  Pointwise: {takes: [BODY], like: [Named, OfAnyRank], with: [BODY]}
  RandomFill:
    like: Named
    # Two rounds of a linear congruential generator, scaled to the range.
    with:
      - >-
        (low, high, seed, out) ->
        half = f64(2147483647);
        column = i32(index(1));
        first = (i32(index(0)) + seed) * i32(1103515245) + i32(12345);
        second = (column + first) * i32(1103515245) + i32(12345);
        cast((half + f64(second)) * ((high - low) * 2.3283064e-10) + low)

ops:
  copy:
    summary: Copy each element, and convert it to the type of the output.
    like: [Converting, OfAnyRank]
    with: ["(x, out) -> cast(x)", region]
    syntax: {use: named, with: [region, '"(x, out) -> cast(x)"', cast, "[]", [operandSegmentSizes]]}

  fill:
    summary: Set all elements to one value.
    like: Pointwise
    with: ["(x, out) -> x"]
    verify:
      - check: len(outputs) == 1 and same(inputs.type, scalars_of(outputs.type))
        error: needs one output, and one scalar of the type of its elements

  fill_rng_2d:
    summary: Fill a matrix with pseudo-random numbers between two bounds, from a seed.
    class: FillRng2DOp
    like: [RandomFill, Mapped]
    derived: {map_notation: '"(m, n) -> [] [] [] [m, n]"'}

  elementwise:
    summary: Apply the function that an attribute names to elements, which maps may transpose or repeat.
    like: OverLists
    attributes:
      kind: ElementwiseKindAttr
      indexing_maps: {type: IndexingMaps, optional: true, default: "[]", usual: identities(inputs.type + outputs.type)}
    regions: {region: {blocks: 1, usual: "body_of(formula_for(word(kind)), inputs.type, outputs.type)"}}
    derived: {iterator_types: "parallel_loops(outputs.type[0])"}
    syntax:
      - " kind=$kind.full"
      - let: stated
        type: IndexingMaps
        optional: true
        value: None if same(indexing_maps, identities(operands.type)) else indexing_maps
      - {optional: [" indexing_maps = $stated", {require: stated, error: expected at least one map}]}
      - {use: named, with: [region, "formula_for(word(kind))", None, '["kind", "indexing_maps"]', [kind, indexing_maps, operandSegmentSizes]]}
      - {set: {indexing_maps: stated or identities(operands.type)}, check: false}
    waive: {brace: a brace before the operands opens the first dictionary}
    verify:
      - {check: outputs, error: needs an output}
      - {check: "has_body(region, formula_for(word(kind)), inputs.type, outputs.type)", error: has an empty body}

  exp: {summary: e to the power of each element., like: Pointwise, with: ["(x, out) -> exp(x)"]}
  log: {summary: The natural logarithm of each element., like: Pointwise, with: ["(x, out) -> log(x)"]}
  abs: {summary: The magnitude of each element., like: Pointwise, with: ["(x, out) -> abs(x)"]}
  ceil: {summary: Round each element up., like: Pointwise, with: ["(x, out) -> ceil(x)"]}
  floor: {summary: Round each element down., like: Pointwise, with: ["(x, out) -> floor(x)"]}
  negf: {summary: Negate each element., class: NegFOp, like: Pointwise, with: ["(x, out) -> negf(x)"]}
  reciprocal: {summary: One divided by each element., like: Pointwise, with: ["(x, out) -> reciprocal(x)"]}
  round:
    {summary: Round each element to the nearest whole number., like: Pointwise, with: ["(x, out) -> round(x)"]}
  sqrt: {summary: The square root of each element., like: Pointwise, with: ["(x, out) -> sqrt(x)"]}
  rsqrt:
    {summary: One divided by the square root of each element., like: Pointwise, with: ["(x, out) -> rsqrt(x)"]}
  square: {summary: Multiply each element by itself., like: Pointwise, with: ["(x, out) -> square(x)"]}
  tanh: {summary: The hyperbolic tangent of each element., like: Pointwise, with: ["(x, out) -> tanh(x)"]}
  erf: {summary: The error function of each element., like: Pointwise, with: ["(x, out) -> erf(x)"]}

  add: {summary: Add elements., like: Pointwise, with: ["(x, y, out) -> x + y"]}
  sub: {summary: Subtract elements., like: Pointwise, with: ["(x, y, out) -> x - y"]}
  mul: {summary: Multiply elements., like: Pointwise, with: ["(x, y, out) -> x * y"]}
  div:
    {summary: "Divide elements, as signed if they are integers.", like: Pointwise, with: ["(x, y, out) -> div(x, y)"]}
  div_unsigned:
    {summary: Divide elements as unsigned integers., like: Pointwise, with: ["(x, y, out) -> div_unsigned(x, y)"]}
  max: {summary: The greater of each two elements., like: Pointwise, with: ["(x, y, out) -> max_signed(x, y)"]}
  min: {summary: The lesser of each two elements., like: Pointwise, with: ["(x, y, out) -> min_signed(x, y)"]}
  powf:
    summary: Raise each element to the power of another.
    class: PowFOp
    like: Pointwise
    with: ["(x, y, out) -> powf(x, y)"]

  select:
    summary: Choose each element from one of two inputs.
    like: Pointwise
    with: ["(condition, x, y, out) -> select(condition, x, y)"]
