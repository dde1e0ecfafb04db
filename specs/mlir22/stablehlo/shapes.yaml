hooks: [stablehlo_shapes.py]

constraints:
  AlmostStatic:
    is: GeneralTensor
    where: self.has_static_shape or has_one_bound(self)
    summary: a tensor of numbers that has a static shape, or one dynamic size with a bound
  IntOrFloatTensor: {is: RankedTensorType, of: Integer | Float, summary: a ranked tensor of integers or floats}
  RandomTensor: {is: RankedTensorType, of: Integer | Float | i1, summary: "a ranked tensor of booleans, integers or floats"}
  RandomScalar: {is: RandomTensor, where: self.rank == 0, summary: "a tensor of one boolean, integer or float"}

functions:
  stored_type:
    takes: [t]
    value: with_element(t, element(t).storage_type) if is_quantized(t) else t
  are_dimensions:
    takes: {listed: "list[int]", rank: int}
    value: unique(listed) and all(0 <= n < rank for n in listed)
  shaped_by: {takes: {sizes: Value, item: Type}, value: "RankedTensorType(sizes_in(sizes), item)"}

families:
  Sized:
    summary: An op whose result has the shape that an operand holds.
    takes: [extents]
    verify:
      - {check: "may_have_shape(result.type, extents)", error: "has a constant shape that does not fit ${result.type}"}
  Broadcast:
    operands: {operand: GeneralTensor}
    attributes: {broadcast_dimensions: DenseI64ArrayAttr}
    traits: [pure]
    verify:
      - {check: len(broadcast_dimensions) == len(operand.type.shape), error: needs one dimension for each of its operand}
      - when: broadcast_dimensions
        check: are_dimensions(broadcast_dimensions, result.type.rank)
        error: needs different dimensions of its result, not ${broadcast_dimensions}

ops:
  constant:
    summary: A tensor whose elements are given. For quantized ones, the integers that store them are.
    like: Pure
    attributes: {value: ElementsAttr}
    results:
      output:
        type: StaticTensor
        usual: value.type
        name: [{when: "isa(element(output.type), IntegerType)", name: c}, {name: cst}]
    traits: [constant]
    implements: ConstantLike
    syntax:
      one_of:
        - syntax:
            - "()"
            # Text from before properties has no angle brackets.
            - {optional: " <{value = $value}>", when: "True", else: " {value = $value}"}
            - " {...} : () -> $output.type"
          when: value.type != output.type
        - [" {...} $value", {set: {output.type: value.type}, check: false}]
    waive: {brace: elements are no dictionary, opener: elements are no function type}
    verify:
      - {check: value.type == output.type or value.type == stored_type(output.type), error: needs a result with the type of its value}

  iota:
    summary: A tensor whose elements count up along one dimension.
    like: Pure
    attributes: {iota_dimension: Natural}
    results: {output: {type: {all_of: [ArithmeticTensor, StaticShape]}}}
    syntax: " dim = $iota_dimension {...} : $output.type"
    verify:
      - {check: iota_dimension < output.type.rank, error: "has no dimension ${iota_dimension}"}

  dynamic_iota:
    summary: A tensor of a computed shape whose elements count up along one dimension.
    like: Sized
    with: [output_shape]
    operands: {output_shape: StaticSizes}
    attributes: {iota_dimension: Natural}
    results: {result: Tensor}
    traits: [pure]
    syntax: [" $output_shape, dim = $iota_dimension", {use: functional}]
    verify:
      - {check: iota_dimension < result.type.rank, error: "has no dimension ${iota_dimension}"}

  broadcast:
    summary: Repeat a tensor along new leading dimensions.
    like: [Inferred, Pure]
    with: [GeneralTensor, "RankedTensorType(list(broadcast_sizes) + list(operand.type.shape), element(operand.type))"]
    operands: {operand: Tensor}
    attributes: {broadcast_sizes: DenseI64ArrayAttr}
    traits: [same_operands_and_result_element_type]
    syntax: [" $operand, sizes = $broadcast_sizes", {use: functional}]

  broadcast_in_dim:
    summary: Put the dimensions of a tensor among those of a larger shape, and repeat it along the rest.
    like: Broadcast
    results: {result: AlmostStatic}
    syntax: [" $operand, dims = $broadcast_dimensions", {use: from_one}]
    verify:
      - when: broadcast_dimensions
        check: all(n in (None, 1, result.type.shape[d]) for n, d in zip(operand.type.shape, broadcast_dimensions))
        error: can stretch only dimensions of size 1
      - {check: "keeps_elements(operand.type, result.type)", error: cannot change the element type}
      - {when: is_quantized(result.type), hook: check_broadcast_scales}

  dynamic_broadcast_in_dim:
    summary: The same as broadcast_in_dim, to a computed shape.
    like: [Sized, Broadcast]
    with: [output_dimensions]
    operands: {operand: GeneralTensor, output_dimensions: StaticSizes}
    attributes:
      broadcast_dimensions: DenseI64ArrayAttr
      known_expanding_dimensions: {type: DenseI64ArrayAttr, optional: true}
      known_nonexpanding_dimensions: {type: DenseI64ArrayAttr, optional: true}
    results: {result: GeneralTensor}
    syntax: [" $operand, $output_dimensions, dims = $broadcast_dimensions", {use: functional}]
    verify:
      - check: is_quantized(operand.type) or is_quantized(result.type) or element(operand.type) == element(result.type)
        error: cannot change the element type
      - check: are_dimensions(flatten([known_expanding_dimensions or (), known_nonexpanding_dimensions or ()]), operand.type.rank)
        error: needs its hints to name different dimensions of its operand
      - {hook: check_stretching}
      - {when: is_quantized(result.type), hook: check_broadcast_scales}

  reshape:
    summary: The same elements in another shape.
    operands: {operand: GeneralTensor}
    results: {result: AlmostStatic}
    traits: [pure]
    syntax: [" $operand", {use: from_one}]
    verify:
      - {check: "keeps_elements(operand.type, result.type)", error: cannot change the element type}
      - {check: "same_count(operand.type, result.type)", error: cannot change the number of elements}
      - {when: is_quantized(result.type), hook: check_reshape_scales}

  dynamic_reshape:
    summary: The same elements in a computed shape.
    like: Sized
    with: [output_shape]
    operands: {operand: GeneralTensor, output_shape: StaticSizes}
    results: {result: GeneralTensor}
    traits: [pure]
    syntax: [" $operand, $output_shape", {use: functional}]
    verify:
      - check: is_quantized(operand.type) or is_quantized(result.type) or element(operand.type) == element(result.type)
        error: cannot change the element type
      - {check: size(output_shape.type) == result.type.rank, error: needs one size for each dimension of its result}
      - {check: "same_count(operand.type, result.type)", error: cannot change the number of elements}
      - when: operand.type.has_static_shape and known(output_shape) is not None
        check: product(known(output_shape)) == size(operand.type)
        error: has a constant shape with another number of elements than its operand
      - {when: is_quantized(result.type), hook: check_reshape_scales}

  transpose:
    summary: Put the dimensions in another order.
    like: Inferred
    with: [GeneralTensor, "transposed_type(operand.type, permutation)"]
    operands: {operand: GeneralTensor}
    attributes: {permutation: DenseI64ArrayAttr}
    traits: [pure]
    syntax: [" $operand, dims = $permutation", {use: from_one}]
    verify:
      - {when: is_quantized(result.type), hook: check_transpose_scales}

  reverse:
    summary: Turn the order of the elements round along some dimensions.
    like: [Inferred, Abbreviated]
    with: [Tensor, operand.type]
    operands: {operand: Tensor}
    attributes: {dimensions: DenseI64ArrayAttr}
    traits: [pure, same_operands_and_result_element_type]
    syntax: [" $operand, dims = $dimensions", {use: unary_type, with: [operand, result]}]
    verify:
      - {check: "are_dimensions(dimensions, operand.type.rank)", error: needs different dimensions of its operand}

  concatenate:
    summary: Join tensors along one dimension.
    like: Inferred
    with: [Tensor, "joined_type(dimension, *inputs.type)"]
    operands: {inputs: {type: Tensor, variadic: true}}
    attributes: {dimension: Natural}
    traits: [pure, same_operands_and_result_element_type]
    syntax: [" ", {each: "$inputs, ", separator: ""}, "dim = $dimension", {use: functional}]

  pad:
    summary: Put a value before, after and between the elements. A negative amount cuts elements off.
    like: Inferred
    with: [Tensor, "padded_type(operand.type, edge_padding_low, edge_padding_high, interior_padding)"]
    operands: {operand: Tensor, padding_value: Scalar}
    attributes: {edge_padding_low: DenseI64ArrayAttr, edge_padding_high: DenseI64ArrayAttr, interior_padding: DenseI64ArrayAttr}
    traits: [pure, same_operands_and_result_element_type]
    syntax:
      - " $operand, $padding_value, low = $edge_padding_low, high = $edge_padding_high, interior = $interior_padding"
      - {use: functional}

  dynamic_pad:
    summary: The same as pad, by computed amounts.
    operands:
      operand: Tensor
      padding_value: Scalar
      edge_padding_low: StaticSizes
      edge_padding_high: StaticSizes
      interior_padding: StaticSizes
    results: {result: {type: Tensor, usual: "RankedTensorType([None for _ in operand.type.shape], element(operand.type))"}}
    same_type: [edge_padding_low, edge_padding_high, interior_padding]
    traits: [pure]
    syntax: [" $operands", {use: functional}]
    verify:
      - {check: element(operand.type) == element(padding_value.type) == element(result.type), error: cannot change the element type}
      - {check: operand.type.rank == result.type.rank, error: cannot change the rank}
      - {check: size(interior_padding.type) == operand.type.rank, error: needs one amount for each dimension}
      - {hook: check_known_padding}

  bitcast_convert:
    summary: Read the same bits as another type. The side with narrower elements has one more dimension.
    operands: {operand: GeneralTensor}
    results: {result: GeneralTensor}
    traits: [pure]
    syntax: [" $operand", {use: from_one}]
    verify:
      - check: isa(element(operand.type), ComplexType) == isa(element(result.type), ComplexType)
        error: needs complex numbers on both sides or on neither
      - {check: "same_bits(operand.type, result.type)", error: needs shapes that hold the same bits}

  get_dimension_size:
    summary: The size of one dimension.
    like: Pure
    operands: {operand: GeneralTensor}
    attributes: {dimension: Natural}
    results: {result: "tensor<i32>"}
    syntax: [" $operand, dim = $dimension", {use: functional}]
    verify:
      - {check: dimension < operand.type.rank, error: "has no dimension ${dimension}"}

  set_dimension_size:
    summary: Give one dimension a computed size, which its old size bounds.
    like: Inferred
    with: [Tensor, "resized_type(operand.type, size, dimension)"]
    operands: {operand: Tensor, size: "tensor<i32>"}
    attributes: {dimension: Natural}
    traits: [pure]
    syntax: [" $operand, $size, dim = $dimension", {use: functional}]

  rng:
    summary: Random numbers between a and b, or with the mean a and the deviation b.
    like: Inferred
    with: [RandomTensor, "shaped_by(shape, element(b.type))"]
    operands: {a: RandomScalar, b: RandomScalar, shape: StaticSizes}
    attributes: {rng_distribution: RngDistributionAttr}
    syntax: [" $a, $b, $shape, distribution = $rng_distribution", {use: functional}]
    verify:
      - {check: a.type == b.type, error: needs a and b to have one type}
      - check: rng_distribution == RngDistribution.UNIFORM or isa(element(a.type), FloatType)
        error: needs floats for a normal distribution

  rng_bit_generator:
    summary: Random bits from a state, and the next state.
    operands: {initial_state: IntOrFloatTensor}
    attributes: {rng_algorithm: RngAlgorithmAttr}
    results:
      output_state: {type: IntOrFloatTensor, name: output_state, implied: initial_state.type}
      output: {type: {all_of: [IntOrFloatTensor, StaticShape]}, name: output}
    traits: [pure]
    syntax: [" $initial_state, algorithm = $rng_algorithm", {use: functional}]
    verify:
      - {check: "same_shape(initial_state.type, output_state.type)", error: cannot change the shape of its state}
