# Ops that work out values of !tosa.shape.
constraints:
  Sizes: {is: DenseElementsAttr, of: index, summary: dense elements of index}
  Position: {is: Single, of: i32, summary: "a tensor of i32 of the shape [1]"}

traits:
  makes_shape: {summary: Its result is a shape that can be worked out before the program runs.}
  takes_shapes:
    summary: Its shapes can be worked out before the program runs.
    verify:
      - check: >-
          all(value.defining_op is not None and value.defining_op.has_trait("makes_shape")
          for value in operands if isa(value.type, ShapeType))
        error: needs shapes that come from the shape ops of tosa

families:
  MakesShape:
    like: Pure
    traits: [makes_shape, takes_shapes]
  MapShape:
    like: MakesShape
    operands: {input: ShapeType}
    results: {output: ShapeType}
    same_type: [input, output]
  CombineShapes:
    like: MakesShape
    operands: {input1: ShapeType, input2: ShapeType}
    results: {output: ShapeType}
    same_type: [input1, input2, output]

ops:
  const_shape:
    summary: A constant shape.
    like: MakesShape
    results: {output: {type: ShapeType, usual: ShapeType(size(values.type))}}
    attributes: {values: Sizes}
    traits: [constant]
    implements: {ConstantLike: {constant_value: values}}
    constructors: {of: constant_shape}
    verify:
      - check: values.type.rank == 1 and size(values.type) in (output.type.rank, output.type.rank or 1)
        error: needs a list of ${output.type.rank} values

  add_shape: {like: CombineShapes, summary: Add the sizes of two shapes.}
  sub_shape: {like: CombineShapes, summary: Subtract the sizes of one shape from those of another.}
  mul_shape: {like: CombineShapes, summary: Multiply the sizes of two shapes.}
  div_ceil_shape: {like: CombineShapes, summary: "Divide sizes, rounding up."}
  div_floor_shape: {like: CombineShapes, summary: "Divide sizes, rounding down."}
  mod_shape: {like: CombineShapes, summary: The remainders of dividing sizes.}
  max_shape: {like: CombineShapes, summary: The greater of each pair of sizes.}
  min_shape: {like: CombineShapes, summary: The lesser of each pair of sizes.}
  exp2_shape: {like: MapShape, summary: Raise 2 to each size.}
  log2_ceil_shape: {like: MapShape, summary: "The binary logarithm of each size, rounded up."}
  log2_floor_shape: {like: MapShape, summary: "The binary logarithm of each size, rounded down."}

  concat_shape:
    summary: The sizes of several shapes, one after another.
    like: MakesShape
    operands: {input: {type: ShapeType, variadic: true}}
    results: {output: {type: ShapeType, equals: ShapeType(sum(t.rank for t in input.type))}}

  dim:
    summary: The size of a tensor along an axis.
    like: MakesShape
    operands: {input1: WithAxes}
    results: {output: "!tosa.shape<1>"}
    attributes: {axis: I32Attr}
    verify:
      - {when: input1.type.has_rank, check: "has_axis(input1.type, axis)", error: "has no axis ${axis}"}

  slice_shape:
    summary: Some consecutive sizes of a shape.
    like: MakesShape
    operands: {input: ShapeType, start: Position, size: Position}
    results: {output: {type: ShapeType, usual: ShapeType(first_element(size))}}
    verify:
      - {check: (first_element(start) or 0) >= 0, error: cannot start before the first size}
      - when: first_element(size) is not None
        check: first_element(size) == output.type.rank > 0
        error: needs a positive size, which is the rank of its result
      - when: first_element(start) is not None and first_element(size) is not None
        check: first_element(start) + first_element(size) <= input.type.rank
        error: cannot end after the last size
