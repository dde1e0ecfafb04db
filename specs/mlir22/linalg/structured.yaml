# What all loop nests share, and those whose body or maps the program states.
imports: [tensor]
hooks: [linalg_bodies.py, linalg_formulas.py, linalg_maps.py, linalg_syntax.py]

constraints:
  RisingDimensions:
    is: DenseI64ArrayAttr
    where: same(self, sorted(set(self)))
    summary: a dense array of 64-bit integers in rising order

interfaces:
  LoopNest:
    summary: An op that runs its body on one element of each operand, for each point of a perfect loop nest.
    members:
      indexing_maps: {type: "list[AffineMapAttr]", summary: "For each operand, the element that a point stands for."}
      iterator_types: {type: "list[IteratorType]", summary: An `IteratorType` for each loop.}
      scalar_body: {type: Region, value: "regions[0]"}

traits:
  loop_nest:
    summary: It is a `LoopNest` and `tensor.DestinationStyle`, and its operands, maps, body and results fit together.
    verify_regions:
      - {check: 'isa(regions[0].entry.last_op, "linalg.yield")', error: needs its body to end in linalg.yield}
      - check: all(isa(t, Ranked) for t in types(self.destinations))
        error: can only write to ranked tensors and memrefs
      - check: same(results.type, tensors_among(types(self.destinations)))
        error: needs one result for each tensor that it writes to, of the same type
      - {check: not operands or is_of_one_kind(operands.type), error: "needs either tensors or memrefs, and not both"}
      - check: not any(isa(t, UnrankedTensorType | UnrankedMemRefType) for t in operands.type)
        error: needs ranked operands
      - check: fits_loops(tuple(self.indexing_maps), len(self.iterator_types), tuple(operands.type))
        error: needs operands that fit its indexing maps
      - check: same(types(regions[0].arguments), scalars_of(operands.type))
        error: needs its body to take one element of each operand

functions:
  is_of_one_kind:
    takes: {listed: "list[Type]"}
    value: any(isa(t, TensorType) for t in listed) != any(isa(t, BaseMemRefType) for t in listed)
  buffers: {takes: {values: "list[Value]"}, value: "[value for value in values if isa(value.type, MemRefType)]"}
  read_buffers:
    summary: All inputs that are memrefs, and the outputs whose elements the body uses.
    takes: {values: "list[Value]", written: "list[Value]", body: Region}
    value: >-
      buffers([value for n, value in enumerate(values) if n < len(values) - len(written) or body.arguments[n].has_uses])
  name_of: {takes: {op: Operation | None}, value: None if op is None else op.name}
  without:
    takes: {items: "list[int | None]", positions: "list[int]"}
    value: "[item for n, item in enumerate(items) if n not in positions]"

fragments:
  ins_and_outs:
    summary: "ins(%a, %b : f32, f32) outs(%c : memref<f32>), of which each may be absent."
    takes: [read, written]
    syntax:
      - {optional: [" ins($read : $read.type)", {require: read, error: expected at least one input}]}
      - {optional: [" outs($written : $written.type)", {require: written, error: expected at least one output}]}
  in_and_out:
    takes: [read, written]
    syntax: " ins($read : $read.type) outs($written : $written.type)"
  early_attributes:
    summary: "<{...}> and {...} before the operands. Only the second is printed, with the value of `shown`."
    takes: [own, early, shown]
    syntax:
      - {let: own, type: DictionaryAttr, optional: true, value: None}
      - {optional: " <$own>"}
      - {let: early, type: DictionaryAttr, optional: true, value: shown}
      - {optional: " $early"}
  late_attributes:
    summary: A {...} that adds to the entries that came earlier. Only `<{...}>` may overrule those in `stated`.
    takes: [own, earlier, stated]
    syntax:
      if: own is None
      then: {attributes: plain, also: earlier, refuse: stated}
      else: {attributes: plain, also: earlier}
  unprinted_attributes:
    summary: The same, where it is only read.
    takes: [own, earlier, stated]
    syntax:
      # A temporary that is never shown is false while parsing.
      - {let: is_printing, type: bool, value: "True"}
      - {if: not is_printing, then: {use: late_attributes, with: [own, earlier, stated]}}
  unshown_body:
    summary: The parser builds it from a formula. An op with any other body is printed in generic form.
    takes: [body, formula, read, written]
    syntax:
      - {set: {body: "parsed_body(formula, read, written)"}, check: false}
      - {let: is_printing, type: bool, value: "True"}
      - {require: "not is_printing or is_body_of(body, formula, read, written)", error: this op has a body of its own}

families:
  Nest:
    takes: [written]
    traits: [loop_nest, pure_inside]
    effects: {read: "read_buffers(operands, written, regions[0])", write: buffers(written)}
    implements: {LoopNest: {}, tensor.DestinationStyle: {destinations: written}}
  OverLists:
    summary: A loop nest with any number of inputs and outputs.
    like: Nest
    with: [outputs]
    operands: {inputs: {variadic: true}, outputs: {type: ShapedType, variadic: true}}
    results: {result_tensors: {type: RankedTensorType, variadic: true, usual: tensors_among(outputs.type)}}
  Rearrangement:
    summary: A loop nest that copies each element of its input to the places that a list of dimensions gives.
    takes: [listed]
    like: Nest
    with: ["[init]"]
    operands: {input: Ranked, init: Ranked}
    results: {result: {type: TensorType, variadic: true, equals: "tensors_among([init.type])"}}
    attributes: {listed: DenseI64ArrayAttr}
    regions: {region: {blocks: 1, usual: 'body_of(unchanged(), [input.type], [init.type])'}}
    derived: {iterator_types: parallel_loops(init.type)}
    syntax:
      - {use: early_attributes, with: [own, early, None]}
      - {use: in_and_out, with: [input, init]}
      - " listed = $listed "
      - {use: late_attributes, with: [own, 'joined_entries([own, other_attributes(early, ["listed"])])', [listed]]}
      - {use: unshown_body, with: [region, unchanged(), "[input.type]", "[init.type]"]}

ops:
  generic:
    summary: A loop nest whose maps, loops and body are all spelled out.
    like: OverLists
    attributes:
      indexing_maps: IndexingMaps
      iterator_types:
        {type: {is: ArrayAttr, of: IteratorTypeAttr}, usual: "iterators_for(tuple(indexing_maps), len(outputs))"}
      doc: {type: StringAttr, optional: true}
      library_call: {type: StringAttr, optional: true}
    regions:
      region:
        blocks: 1
        arguments:
          input_elements:
            {variadic: true, count: len(inputs), name: in, name_each: true, usual: scalars_of(inputs.type)}
          output_elements: {variadic: true, name: out, name_each: true, usual: scalars_of(outputs.type)}
    syntax:
      - {let: header, type: DictionaryAttr, value: "generic_header(self.attributes, iterator_types)"}
      - " $header"
      # Without operands, the body would be taken for a second dictionary.
      - {use: early_attributes, with: [own, early, "None if operands else DictionaryAttr({})"]}
      - use: unprinted_attributes
        with: [own, "joined_entries([with_iterators(header), own, early])", [operandSegmentSizes]]
      - {use: ins_and_outs, with: [inputs, outputs]}
      - when: other_attributes(self.attributes, header.keys())
        optional:
          - " attrs = "
          - attributes: plain
            hide: [indexing_maps, iterator_types, doc, library_call]
            also: "joined_entries([with_iterators(header), own, early])"
      - " $region"
      - {optional: " -> $result_tensors.type.wrapped"}
    waive: {brace: a brace before the operands opens a dictionary}

  map:
    summary: Work out each element from those at the same place in inputs of the same shape.
    like: Nest
    with: ["[init]"]
    operands: {inputs: {type: Ranked, variadic: true}, init: Ranked}
    results: {result: {type: TensorType, variadic: true, equals: "tensors_among([init.type])", name: mapped}}
    regions:
      mapper:
        blocks: 1
        arguments:
          input_elements:
            {variadic: true, count: len(inputs), name: in, name_each: true, usual: scalars_of(inputs.type)}
          init_elements: {variadic: true, name: init, name_each: true, usual: "scalars_of([init.type])"}
    derived:
      indexing_maps: "[selecting(init.type.rank, range(init.type.rank)) for _ in operands]"
      iterator_types: parallel_loops(init.type)
    syntax:
      - {let: callee, type: string, optional: true, value: "name_of(sole_op(mapper, False))"}
      - {let: entries, type: DictionaryAttr, optional: true, value: "entries_of(sole_op(mapper, False))"}
      - {optional: [" { ", {hook: op_name, binds: [callee]}, {optional: " $entries"}, " }"], when: callee}
      - {use: early_attributes, with: [own, early, None]}
      - {optional: [" ins($inputs : $inputs.type)", {require: inputs, error: expected at least one input}]}
      - " outs($init : $init.type)"
      - {attributes: plain, also: "joined_entries([own, early])"}
      - {hook: mapper, binds: [mapper], reads: [callee, entries, inputs.type, init.type]}
    waive: {brace: the first brace opens the short form of the body}
    verify:
      - check: same(types(input_elements), scalars_of(inputs.type)) and len(init_elements) == 1
        error: needs its body to take one element of each operand
      - {check: "all_same(t.shape for t in operands.type)", error: needs operands of one shape}

  reduce:
    summary: Combine the elements along some dimensions.
    like: Nest
    with: [inits]
    operands: {inputs: {type: Ranked, variadic: true}, inits: {type: Ranked, variadic: true}}
    operand_segments: equal
    results: {results: {type: TensorType, variadic: true, equals: tensors_among(inits.type), name: reduced}}
    attributes: {dimensions: RisingDimensions}
    regions:
      combiner:
        blocks: 1
        arguments:
          input_elements:
            {variadic: true, count: len(inputs), name: in, name_each: true, usual: scalars_of(inputs.type)}
          init_elements: {variadic: true, name: init, name_each: true, usual: scalars_of(inits.type)}
    derived:
      loop_count: "inputs.type[0].rank"
      indexing_maps: >-
        [selecting(self.loop_count, without(range(self.loop_count), dropped))
        for dropped in [() for _ in inputs] + [dimensions for _ in inits]]
      iterator_types: >-
        [IteratorType.reduction if n in dimensions else IteratorType.parallel for n in range(self.loop_count)]
    syntax:
      - {let: callee, type: string, optional: true, value: "name_of(sole_op(combiner, True))"}
      - {let: entries, type: DictionaryAttr, optional: true, value: "entries_of(sole_op(combiner, True))"}
      - {optional: [" { ", {hook: op_name, binds: [callee]}, {optional: " $entries"}, " }"], when: callee}
      - {use: early_attributes, with: [own, early, None]}
      - {use: ins_and_outs, with: [inputs, inits]}
      - " dimensions = $dimensions "
      - use: late_attributes
        with: [own, 'joined_entries([own, other_attributes(early, ["dimensions"])])', [dimensions]]
      - {hook: combiner, binds: [combiner], reads: [callee, entries, inputs.type, inits.type]}
    waive: {brace: the first brace opens the short form of the body}
    verify:
      - {check: "inputs and all_same(t.shape for t in inputs.type)", error: needs one or more inputs of one shape}
      - {check: all(0 <= n < self.loop_count for n in dimensions), error: can only reduce dimensions of its inputs}
      - check: all(same(t.shape, without(inputs.type[0].shape, dimensions)) for t in inits.type)
        error: needs its outputs to have the shape of its inputs without the dimensions that it reduces
      - check: same(types(combiner.arguments), scalars_of(operands.type))
        error: needs its body to take one element of each operand

  broadcast:
    summary: Repeat the input along new dimensions.
    like: Rearrangement
    with: [dimensions]
    results: {result: {name: broadcasted}}
    derived:
      indexing_maps: >-
        [selecting(init.type.rank, without(range(init.type.rank), dropped)) for dropped in (dimensions, ())]
    verify:
      - check: unique(dimensions) and all(0 <= n < init.type.rank for n in dimensions)
        error: needs distinct dimensions of ${init.type}
      - check: same(input.type.shape, without(init.type.shape, dimensions))
        error: needs its input to have the shape of its output without the new dimensions

  transpose:
    summary: Put the dimensions in another order.
    like: Rearrangement
    with: [permutation]
    results: {result: {name: transposed}}
    derived:
      indexing_maps: >-
        [selecting(init.type.rank, [permutation.index(n) for n in range(init.type.rank)]),
        selecting(init.type.rank, range(init.type.rank))]
    verify:
      - check: is_permutation(permutation) and len(permutation) == input.type.rank
        error: needs a permutation of the dimensions of ${input.type}
      - check: same(init.type.shape, [input.type.shape[n] for n in permutation])
        error: needs its output to have the sizes of its input in the order of the permutation

  index:
    summary: The position in one of the loops of the op around it.
    attributes: {dim: {type: {is: I64Attr, where: self >= 0, summary: a 64-bit integer that is not negative}}}
    results: {result: index}
    traits: [pure, speculatable]
    syntax: " $dim {...} : $result.type"
    verify:
      - check: parent is not None and parent.has_trait("loop_nest")
        error: must be directly inside a loop nest of linalg
      - check: dim < len(parent.iterator_types)
        error: needs a loop of ${parent.name}, which has ${len(parent.iterator_types)}

  yield:
    summary: End the body of a loop nest, with the new element of each output.
    operands: {values: {variadic: true}}
    traits: [terminator, pure, speculatable]
    syntax: [{optional: " $values"}, " {...}", {if: values, then: " : $values.type"}]
    verify:
      - check: parent is not None and parent.has_trait("loop_nest")
        error: must be directly inside a loop nest of linalg
      - check: same(values.type, scalars_of(types(parent.destinations)))
        error: needs one element of each output of ${parent.name}
