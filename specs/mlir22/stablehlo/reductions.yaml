hooks: [stablehlo_reductions.py]

families:
  Reduction:
    summary: An op whose region combines the elements of its inputs, starting with its init values.
    takes: [Inference]
    operands: {inputs: {type: Tensor, variadic: true}, init_values: {type: Tensor, variadic: true}}
    operand_segments: equal
    results: {outputs: {type: Tensor, variadic: true, usual: Inference}}
    regions:
      body:
        blocks: 1
        arguments:
          accumulators: {variadic: true, count: len(inputs), usual: init_values.type}
          elements: {variadic: true, usual: init_values.type}
    traits: [pure_inside, returning]
    verify:
      - {check: len(inputs) > 0, error: needs an input}
      - {check: "all(same_shape(t, inputs.type[0]) for t in inputs.type[1:])", error: needs inputs of one shape}
    verify_regions:
      - check: all_compatible(outputs.type, accumulated(Inference, body))
        error: needs results that are compatible with ${accumulated(Inference, body)}

ops:
  reduce:
    summary: Combine all elements along some dimensions.
    like: Reduction
    with: ["reduced_types(inputs.type, dimensions)"]
    attributes: {dimensions: DenseI64ArrayAttr}
    constructors: {applying: reduce_applying}
    syntax:
      - {each: "($inputs init: $init_values)", min: 1}
      - {let: applied, type: string, optional: true, value: "applied_op(body, inputs.type)"}
      - optional: [" applies $applied.word", {require: can_apply(applied), error: "expected a symmetric op of stablehlo after 'applies'"}]
      - " across dimensions = $dimensions"
      - {use: functional}
      - if: applied is None
        then:
          - "\n reducer"
          - each: "($accumulators: $accumulators.type$accumulators.loc, $elements: $elements.type$elements.loc) "
            separator: ""
          - " $body"
        else: {hook: applied_body, binds: [body, accumulators, elements, accumulators.type, elements.type], reads: [applied, inputs.type]}
    verify:
      - {hook: check_reduce}

  reduce_window:
    summary: Combine the elements in each position of a sliding window.
    like: Reduction
    with: ["windowed_types(inputs.type, window_dimensions, window_strides, padding, base_dilations, window_dilations)"]
    attributes:
      window_dimensions: DenseI64ArrayAttr
      window_strides: {type: DenseI64ArrayAttr, optional: true}
      base_dilations: {type: DenseI64ArrayAttr, optional: true}
      window_dilations: {type: DenseI64ArrayAttr, optional: true}
      padding: {type: I64Elements, optional: true}
    verify:
      - {hook: check_reduce_window}

  select_and_scatter:
    summary: Pick one element in each position of a sliding window, and merge an element of `source` into its place.
    operands: {operand: Tensor, source: Tensor, init_value: Tensor}
    attributes:
      window_dimensions: {type: DenseI64ArrayAttr, optional: true}
      window_strides: {type: DenseI64ArrayAttr, optional: true}
      padding: {type: I64Elements, optional: true}
    results: {result: {type: Tensor, usual: operand.type}}
    regions:
      select: {blocks: 1, arguments: {compared: {variadic: true, usual: "scalars([operand.type]) * 2"}}}
      scatter: {blocks: 1, arguments: {combined: {variadic: true, usual: "[init_value.type] * 2"}}}
    traits: [pure_inside]
    verify:
      - {check: is_condition(select), error: needs its first region to return one tensor<i1>}
      - {hook: check_select_and_scatter}
    verify_regions:
      - check: all_compatible([result.type], accumulated([operand.type], scatter))
        error: needs a result that is compatible with ${accumulated([operand.type], scatter)[0]}

  map:
    summary: Run a region on the elements at each position.
    operands: {inputs: {type: Tensor, variadic: true}}
    attributes: {dimensions: {type: DenseI64ArrayAttr, usual: "list(range(inputs.type[0].rank))"}}
    results: {result: {type: Tensor, implied: "inputs.type[0]"}}
    regions: {computation: {blocks: 1, arguments: {elements: {variadic: true, usual: scalars(inputs.type)}}}}
    traits: [pure_inside, returning, same_operands_and_result_shape]
    verify:
      - {check: len(inputs) > 0, error: needs an input}
    verify_regions:
      - {check: "same(dimensions, list(range(result.type.rank)))", error: "needs all its dimensions, in order"}
      - check: same([(t.shape, element(t)) for t in elements.type], [((), element(t)) for t in inputs.type])
        error: needs its region to take ${scalars(inputs.type)}
      - {check: "len(returned(computation)) == 1 and isa(returned(computation)[0], Scalar)", error: needs its region to return one element}
      - check: compatible(result.type, RankedTensorType(inputs.type[-1].shape, element(returned(computation)[0])))
        error: needs a result with the elements that its region returns

  sort:
    summary: Sort tensors together along one dimension, by a region that says what comes first.
    operands: {inputs: {type: Tensor, variadic: true}}
    attributes:
      dimension: {type: I64Attr, optional: true, default: -1}
      is_stable: {type: BoolAttr, optional: true, default: false}
    results: {outputs: {type: Tensor, variadic: true, usual: inputs.type}}
    regions:
      comparator: {blocks: 1, arguments: {compared: {variadic: true, equals: "flatten([t, t] for t in scalars(inputs.type))"}}}
    traits: [pure_inside, same_operands_and_result_shape]
    verify:
      - {check: len(inputs) > 0, error: needs an input}
      - {check: "-inputs.type[0].rank <= dimension < inputs.type[0].rank", error: "has no dimension ${dimension}"}
      - {check: is_condition(comparator), error: needs its region to return one tensor<i1>}
    verify_regions:
      - {check: "all_compatible(outputs.type, inputs.type)", error: needs results that are compatible with its inputs}
