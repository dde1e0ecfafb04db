version: 1
dialect: shape
release: 22
summary: Computing with shapes, and with the constraints that hold between them.
include: [shape/arithmetic.yaml, shape/witnesses.yaml, shape/functions.yaml]
hooks: [shape/shape_hooks.py, shape/shape_references.py]
allow_unknown_ops: true

types:
  shape: {summary: "A list of sizes, which may be unknown or an error."}
  size: {summary: "One size, which may be unknown or an error."}
  value_shape: {summary: A value together with its shape.}
  witness: {summary: The evidence that a constraint has been checked.}

constraints:
  ExtentTensor: {is: RankedTensorType, of: index, where: self.rank == 1, summary: a one-dimensional tensor of indices}
  AnyShape: ShapeType | ExtentTensor
  AnySize: SizeType | index
  HasShape: ShapedType | ValueShapeType
  NumberList: {is: RankedTensorType, of: IntOrIndex, where: self.rank == 1, summary: a one-dimensional tensor of integers}
  IndexTensor: {is: TensorType, of: index, summary: a tensor of indices}
  IndexElements: {is: DenseElementsAttr, of: index, summary: dense elements of indices}

functions:
  may_be_error:
    takes: {given: "list[Type]"}
    value: any(isa(t, SizeType | ShapeType | ValueShapeType) for t in given)
  extent_tensor: {takes: {rank: int | None}, value: "RankedTensorType([rank], index)"}
  size_for:
    summary: The usual type of a size that comes from operands of these types.
    takes: {given: "list[Type]"}
    value: SizeType() if may_be_error(given) else index
  shape_for:
    summary: The same for a shape.
    takes: {given: "list[Type]"}
    value: ShapeType() if may_be_error(given) else extent_tensor(None)

families:
  KeepsErrors:
    like: Pure
    verify:
      - {when: may_be_error(operands.type), check: may_be_error(results.type), error: needs a result that can hold an error too}
  FromOne:
    takes: [given, made]
    syntax: " $given {...} : $given.type -> $made.type"
  FromTwo:
    takes: [first, second, made]
    syntax: " $first, $second {...} : $first.type, $second.type -> $made.type"

ops:
  const_shape:
    summary: A shape whose sizes are given.
    like: Pure
    results: {result: {type: AnyShape, usual: extent_tensor(size(shape.type))}}
    attributes: {shape: IndexElements}
    traits: [constant]
    implements: {ConstantLike: {constant_value: shape}}
    constructors: {of: constant_shape}
    syntax:
      # A splat may be too long to spell out. Then the `set` does not give it back, and the op prints in generic form.
      - let: sizes
        type: {is: ArrayAttr, of: IntegerAttr}
        value: "[IntegerAttr(n) for n in shape.values] if size(shape.type) <= 2**20 else []"
      - "  {...}$sizes : $result.type"
      - {set: {shape: "DenseElementsAttr([n.value for n in sizes], extent_tensor(len(sizes)))"}}
    waive: {colon: an array has no type}
    verify:
      - check: result.type in (ShapeType(), extent_tensor(size(shape.type)))
        error: needs its result to be a shape or ${extent_tensor(size(shape.type))}

  const_size:
    summary: A size that is given.
    like: Pure
    results: {result: {type: SizeType, name: "c${value}"}}
    attributes: {value: IndexAttr}
    traits: [constant]
    implements: ConstantLike
    syntax: " $value {...}"

  debug_print:
    summary: Print a shape or a size, and pass it on.
    operands: {input: ShapeType | SizeType}
    results: {output: {type: ShapeType | SizeType, usual: input.type}}

  dim:
    summary: The size of one dimension of a value.
    like: [FromTwo, Pure]
    with: [value, index, extent]
    operands: {value: ShapedType, index: AnySize}
    results: {extent: {type: AnySize, usual: index.type}}

  from_extent_tensor:
    summary: The shape that a tensor of indices holds.
    like: Pure
    operands: {input: ExtentTensor}
    results: {result: ShapeType}
    syntax: " $input {...} : $input.type"

  from_extents:
    summary: Make a shape from its sizes.
    like: Pure
    operands: {extents: {type: AnySize, variadic: true}}
    results: {shape: ShapeType}
    syntax: " $extents {...} : $extents.type"

  index_to_size:
    summary: An index as a size.
    like: Pure
    operands: {arg: index}
    results: {result: SizeType}
    syntax: " $arg {...}"

  shape_of:
    summary: The shape of a value.
    like: [FromOne, KeepsErrors]
    with: [arg, result]
    operands: {arg: HasShape}
    results:
      result:
        type: AnyShape
        usual: extent_tensor(arg.type.rank) if isa(arg.type, ShapedType) and arg.type.has_rank else shape_for([arg.type])
    verify:
      - when: isa(result.type, ExtentTensor) and arg.type.has_rank
        check: result.type.shape[0] in (None, arg.type.rank)
        error: needs its result to hold ${arg.type.rank} sizes

  size_to_index:
    summary: A size as an index.
    like: Pure
    operands: {arg: AnySize}
    results: {result: index}
    syntax: " $arg {...} : $arg.type"

  to_extent_tensor:
    summary: A shape as a tensor of indices.
    like: [FromOne, Pure]
    with: [input, result]
    operands: {input: AnyShape}
    results: {result: {type: IndexTensor, usual: extent_tensor(None)}}

  value_as_shape:
    summary: The shape whose sizes are the elements of a value.
    like: [FromOne, Pure]
    with: [arg, result]
    operands: {arg: NumberList | ValueShapeType}
    results: {result: {type: AnyShape, usual: ShapeType()}}

  value_of:
    summary: The value of a pair of a value and a shape.
    like: Pure
    operands: {arg: ValueShapeType}
    results: {result: ShapedType}
    syntax: " $arg {...} : $result.type"

  with_shape:
    summary: Pair a value with a shape.
    class: WithOp
    like: Pure
    operands: {operand: HasShape, shape: AnyShape}
    results: {result: ValueShapeType}
    syntax: " $operand, $shape {...} : $operand.type, $shape.type"
