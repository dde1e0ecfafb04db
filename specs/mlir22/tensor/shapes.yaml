# Ops that give elements another shape.
constraints:
  Reassociation: {is: ArrayAttr, of: I64ArrayAttr, summary: an array of arrays of 64-bit integers}
  ShapeTensor:
    is: RankedTensorType
    of: SignlessIntOrIndex
    where: self.rank == 1
    summary: a one-dimensional tensor of signless integers or indices

functions:
  group_sizes:
    takes: {groups: "list[list[int]]", fine: "list[int | None]"}
    value: "[None if None in [fine[n] for n in group] else product(fine[n] for n in group) for group in groups]"
  padded_shape:
    takes: {t: ShapedType, before: "list[int]", after: "list[int]"}
    value: "[None if None in parts else sum(parts) for parts in zip(t.shape, known(before), known(after))]"

families:
  Regrouping:
    takes: [coarse, fine]
    like: Pure
    attributes: {reassociation: Reassociation}
    verify:
      - {check: src.type.has_rank and result.type.has_rank, error: needs ranked tensors}
      - check: len(reassociation) == coarse.type.rank <= fine.type.rank
        error: needs one group for each dimension of ${coarse.type}, and no more than ${fine.type} has dimensions
      - when: reassociation
        check: same(flatten(reassociation), list(range(fine.type.rank))) and all(reassociation)
        error: needs its groups to list the dimensions of ${fine.type} in order, and none to be empty
      - check: same(group_sizes(reassociation, fine.type.shape), coarse.type.shape)
        error: needs each size of ${coarse.type} to be the product of its group in ${fine.type}
      - {check: src.type.element_type == result.type.element_type, error: cannot change the element type}

ops:
  collapse_shape:
    summary: Merge groups of neighbouring dimensions.
    like: Regrouping
    with: [result, src]
    operands: {src: TensorType}
    results:
      result:
        type: TensorType
        name: collapsed
        usual: RankedTensorType(group_sizes(reassociation, src.type.shape), src.type.element_type)
    syntax: " $src $reassociation {...} : $src.type into $result.type"

  concat:
    summary: Join tensors along one dimension.
    like: Pure
    operands: {inputs: {type: RankedTensorType, variadic: true}}
    results: {result: {type: RankedTensorType, name: concat, implied: "joined_type(inputs.type, dim)"}}
    attributes: {dim: I64Attr}
    syntax: " dim($dim) $inputs {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - check: all(t.element_type == result.type.element_type for t in inputs.type)
        error: cannot change the element type
      - check: same_shape(result.type, joined_type(inputs.type, dim))
        error: needs a result whose shape fits ${joined_type(inputs.type, dim)}

  expand_shape:
    summary: Split dimensions into groups of dimensions.
    like: Regrouping
    with: [src, result]
    operands: {src: TensorType, output_shape: {type: index, variadic: true}}
    results:
      result:
        type: TensorType
        name: expanded
        usual: RankedTensorType(known(static_output_shape), src.type.element_type)
    attributes: {static_output_shape: {type: DenseI64ArrayAttr, mixes: output_shape}}
    syntax:
      - " $src $reassociation output_shape "
      - {use: dynamic_index_list, with: [output_shape, static_output_shape]}
      - " {...} : $src.type into $result.type"
    verify:
      - check: len(static_output_shape) == result.type.rank
        error: needs one size in its output shape for each dimension of ${result.type}
      - check: len(output_shape) == static_output_shape.count(-2**63)
        error: needs one operand for each dynamic size of its output shape

  pad:
    summary: Add elements, which a region works out, at both ends of each dimension.
    like: [Computed, Pure]
    with: [region]
    operands: {source: RankedTensorType, low: {type: index, variadic: true}, high: {type: index, variadic: true}}
    results:
      result:
        type: RankedTensorType
        name: padded
        usual: RankedTensorType(padded_shape(source.type, static_low, static_high), source.type.element_type)
    attributes:
      static_low: {type: DenseI64ArrayAttr, mixes: low}
      static_high: {type: DenseI64ArrayAttr, mixes: high}
      nofold: UnitAttr
    syntax:
      - " $source"
      - {optional: " nofold", when: nofold}
      - " low"
      - {use: dynamic_index_list, with: [low, static_low]}
      - " high"
      - {use: dynamic_index_list, with: [high, static_high]}
      - " $region {...} : $source.type to $result.type"
    verify:
      - check: len(static_low) == len(static_high) == source.type.rank == result.type.rank
        error: needs a low and a high padding for each dimension of its source, and a result of that rank
      - check: len(low) == static_low.count(-2**63) and len(high) == static_high.count(-2**63)
        error: needs one operand for each dynamic padding
      - check: all(a in (None, b) for a, b in zip(padded_shape(source.type, static_low, static_high), result.type.shape))
        error: needs each size of its result to be that of its source plus the padding

  reshape:
    summary: Give the elements the shape that another tensor holds.
    like: Pure
    operands: {source: TensorType, shape: ShapeTensor}
    results: {result: {type: TensorType, name: reshape}}
    syntax: " $source($shape) {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: source.type.element_type == result.type.element_type, error: cannot change the element type}
      - when: source.type.has_static_shape and result.type.has_static_shape
        check: size(source.type) == size(result.type)
        error: cannot change the number of elements
      - when: result.type.has_rank
        check: shape.type.shape[0] == result.type.rank
        error: needs its shape operand to have the static length ${result.type.rank}
