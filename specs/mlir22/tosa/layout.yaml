# Ops that move, repeat and pick elements.
constraints:
  Indices:
    any_of: [{all_of: [UnrankedTensorType, Tensor]}, {is: IndexTensor, where: known_rank(self) == 2}]
    summary: a 2-d tensor of i32 or i64 without a size of 0
  Filler:
    any_of: [ZeroPoint, {all_of: [RankedTensorType, Single, Tensor]}]
    summary: "a tensor of numbers of the shape [1]"
  Shape2: {is: ShapeType, where: self.rank == 2, summary: "!tosa.shape<2>"}
  Shape4: {is: ShapeType, where: self.rank == 4, summary: "!tosa.shape<4>"}

ops:
  concat:
    summary: Join tensors along an axis.
    like: Pure
    operands: {input1: {type: WithAxes, variadic: true}}
    results: {output: {type: WithAxes, usual: "joined(input1.type, axis)"}}
    attributes: {axis: I32Attr}
    verify:
      - {check: len(input1) > 0, error: needs something to join}
      - check: >-
          element(input1[0].type) == element(output.type)
          and all(like_elements(t, output.type) for t in input1.type)
        error: cannot change the element type
      - {when: all(t.has_rank for t in input1.type), check: one_rank(input1.type), error: needs operands of one rank}
      - check: same_shape(joined(input1.type, axis), output.type)
        error: needs a result like ${joined(input1.type, axis)}

  pad:
    summary: Surround a tensor with copies of one element.
    like: KeepsElements
    with: [input1]
    operands: {input1: WithAxes, padding: ShapeType, pad_const: Filler}
    results: {output: {type: WithAxes, usual: "padded(input1.type, shape_values(padding))"}}
    traits: [takes_shapes]
    verify:
      - {check: "like_elements(pad_const.type, output.type)", error: needs to pad with the element type of its result}
      - {when: input1.type.has_rank and output.type.has_rank, hook: check_padding}

  reshape:
    summary: The same elements in another shape, of which one size may be left as -1.
    like: Pure
    operands: {input1: Tensor, shape: ShapeType}
    results: {output: {type: Tensor, usual: "reshaped(input1.type, shape_values(shape))"}}
    traits: [takes_shapes]
    verify:
      - {check: element(input1.type) == element(output.type), error: cannot change the element type}
      - {hook: check_new_shape}

  reverse:
    summary: Reverse the order along an axis.
    like: KeepsElements
    with: [input1]
    operands: {input1: WithAxes}
    results: {output: {type: WithAxes, usual: input1.type}}
    attributes: {axis: I32Attr}
    verify:
      - {check: "one_rank([input1.type, output.type])", error: cannot change the rank}
      - {check: "has_axis(input1.type, axis) and has_axis(output.type, axis)", error: "has no axis ${axis}"}

  slice:
    summary: The part of a tensor that has a given start and size.
    like: KeepsElements
    with: [input1]
    operands: {input1: WithAxes, start: ShapeType, size: ShapeType}
    results: {output: {type: WithAxes, usual: "tensor_of(shape_values(size), input1.type)"}}
    traits: [takes_shapes]
    verify:
      - {check: "one_rank([input1.type, output.type])", error: cannot change the rank}
      - when: input1.type.has_rank
        check: input1.type.rank == start.type.rank == size.type.rank
        error: needs a start and a size for each dimension

  tile:
    summary: Repeat a tensor along each dimension.
    like: KeepsElements
    with: [input1]
    operands: {input1: WithAxes, multiples: ShapeType}
    results: {output: {type: WithAxes, usual: "tiled(input1.type, shape_values(multiples))"}}
    traits: [takes_shapes]
    verify:
      - check: all(known_rank(t) in (None, multiples.type.rank) for t in (input1.type, output.type))
        error: needs one multiple for each dimension of its input and of its result
      - check: all(n > 0 or n == -1 for n in shape_values(multiples) or ())
        error: needs multiples that are positive, or -1

  transpose:
    summary: Put the dimensions in another order.
    like: Pure
    operands: {input1: WithAxes}
    results: {output: {type: WithAxes, usual: "tensor_of([dimension(input1.type, n) for n in perms], input1.type)"}}
    attributes: {perms: DenseI32ArrayAttr}
    traits: [same_operands_and_result_element_type]
    verify:
      - {check: "same(sorted(perms), list(range(len(perms))))", error: needs a permutation}
      - check: all(known_rank(t) in (None, len(perms)) for t in (input1.type, output.type))
        error: needs a permutation of all dimensions of its input and of its result
      - check: same_shape(tensor_of([dimension(input1.type, n) for n in perms], input1.type), output.type)
        error: needs a result with the sizes of its input in the order of the permutation

  gather:
    summary: Pick rows of values [N, K, C] by indices [N, W].
    like: KeepsElements
    with: [values]
    operands: {values: Tensor3D, indices: Indices}
    results: {output: {type: Tensor3D, usual: "with_axis(values.type, 1, [dimension(indices.type, 1)])"}}
    verify:
      - check: sizes_agree("NKC NW NWC", operands.type + results.type)
        error: needs values [N, K, C], indices [N, W] and a result [N, W, C]

  scatter:
    summary: Replace the rows of values [N, K, C] that indices [N, W] name.
    like: Pure
    operands: {values_in: Tensor3D, indices: Indices, input: Tensor3D}
    results: {values_out: {type: Tensor3D, usual: values_in.type}}
    verify:
      - check: like_elements(values_in.type, values_out.type) and like_elements(input.type, values_out.type)
        error: cannot change the element type
      - check: sizes_agree("NKC NW NWC NKC", operands.type + results.type)
        error: needs values and a result [N, K, C], indices [N, W] and an input [N, W, C]
      - check: >-
          all(rows >= written for rows in present(dimension(t, 1) for t in (values_in.type, values_out.type))
          for written in present(dimension(t, 1) for t in (indices.type, input.type)))
        error: cannot replace more rows than there are

  resize:
    summary: Scale images [N, H, W, C] by a fraction in each direction.
    like: Pure
    operands: {input: Tensor4D, scale: Shape4, offset: Shape2, border: Shape2}
    results: {output: {type: Tensor4D, usual: "resized(input.type, scale, offset, border)"}}
    attributes: {mode: ResizeModeAttr}
    traits: [takes_shapes]
    syntax: {use: worded, with: [mode]}
    verify:
      - {hook: check_resize}
