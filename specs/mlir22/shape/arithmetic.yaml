# Ops that work out sizes and shapes from others.
functions:
  common_type:
    summary: Of two shapes or two sizes, the type that can hold an error, or else the less exact one.
    takes: {a: Type, b: Type}
    value: a if may_be_error([a]) or not (may_be_error([b]) or None in shape(b)) else b

families:
  SizeArithmetic:
    like: [FromTwo, KeepsErrors]
    with: [lhs, rhs, result]
    operands: {lhs: AnySize, rhs: AnySize}
    results: {result: {type: AnySize, usual: "size_for([lhs.type, rhs.type])"}}
  Extremum:
    like: [FromTwo, Pure]
    with: [lhs, rhs, result]
    operands: {lhs: ShapeType | SizeType, rhs: ShapeType | SizeType}
    results: {result: {type: ShapeType | SizeType, equals: lhs.type if lhs.type == rhs.type else SizeType()}}
    traits: [commutative]
  Count:
    takes: [made]
    like: KeepsErrors
    operands: {shape: AnyShape}
    results: {made: {type: AnySize, usual: "size_for([shape.type])"}}
    syntax: " $shape {...} : $shape.type -> $made.type"

ops:
  add: {like: SizeArithmetic, traits: [commutative], summary: Add two sizes.}
  div: {like: SizeArithmetic, summary: "Divide one size by another, rounding down."}
  mul: {like: SizeArithmetic, traits: [commutative], summary: Multiply two sizes.}
  max: {like: Extremum, summary: "The greater of two sizes, or of each pair of sizes in two shapes."}
  min: {like: Extremum, summary: "The lesser of two sizes, or of each pair of sizes in two shapes."}
  num_elements: {like: Count, with: [result], summary: The product of a shape's sizes.}
  rank: {like: Count, with: [rank], summary: The number of sizes in a shape.}

  any:
    summary: Any mixture of the sizes of shapes that are taken to be equal.
    like: [FromOne, Pure]
    with: [inputs, result]
    operands: {inputs: {type: AnyShape, variadic: true}}
    results: {result: {type: AnyShape, implied: shape_for(inputs.type)}}
    traits: [commutative]

  broadcast:
    summary: The shape to which all of some shapes can be broadcast.
    like: [FromOne, KeepsErrors]
    with: [shapes, result]
    operands: {shapes: {type: AnyShape, variadic: true}}
    results: {result: {type: AnyShape, implied: shape_for(shapes.type)}}
    attributes: {error: {type: StringAttr, optional: true}}
    traits: [commutative]

  concat:
    summary: The sizes of one shape, and then those of another.
    like: [FromTwo, Pure]
    with: [lhs, rhs, result]
    operands: {lhs: AnyShape, rhs: AnyShape}
    results: {result: {type: AnyShape, usual: "shape_for([lhs.type, rhs.type])"}}

  get_extent:
    summary: One size of a shape.
    like: [FromTwo, KeepsErrors]
    with: [shape, dim, extent]
    operands: {shape: AnyShape, dim: AnySize}
    results: {extent: {type: AnySize, usual: "size_for([shape.type, dim.type])"}}

  meet:
    summary: All that is known of two shapes or sizes which have to be equal.
    operands: {arg0: AnySize | AnyShape, arg1: AnySize | AnyShape}
    results: {result: {type: AnySize | AnyShape, usual: "common_type(arg0.type, arg1.type)"}}
    attributes: {error: {type: StringAttr, optional: true}}
    traits: [commutative]
    syntax: [" $arg0, $arg1", {optional: ", error = $error"}, " {...} : $arg0.type, $arg1.type -> $result.type"]
    verify:
      - check: all_same(isa(t, AnySize) for t in operands.type + results.type)
        error: needs its operands and its result to be all sizes or all shapes
      - when: not may_be_error(operands.type)
        check: same_shape(arg0.type, arg1.type)
        error: needs shapes of one rank
      - when: not may_be_error(operands.type + results.type)
        check: same_shape(common_type(arg0.type, arg1.type), result.type)
        error: needs a result of the rank of its operands

  reduce:
    summary: Run a region for each size of a shape, carrying values along.
    operands: {shape: AnyShape, init_vals: {variadic: true, implied: result.type}}
    results: {result: {variadic: true, usual: init_vals.type}}
    regions:
      region:
        blocks: 1
        implicit_terminator: shape.yield
        print_terminator: true
        arguments:
          position: index
          extent: {equals: "size_for([shape.type])"}
          carried: {variadic: true, equals: init_vals.type}
    syntax:
      - "($shape"
      - {optional: ", $init_vals"}
      - ") : $shape.type"
      - {optional: " -> $result.type.wrapped"}
      - " $region {...}"

  split_at:
    summary: The sizes of a shape before a position, and the rest.
    like: Pure
    operands: {operand: AnyShape, index: AnySize}
    results:
      head: {type: AnyShape, name: head, usual: "shape_for([operand.type, index.type])"}
      tail: {type: AnyShape, name: tail, usual: "shape_for([operand.type, index.type])"}

  yield:
    summary: Give the values that a reduction carries on.
    like: [Return, Pure]
    parent: [shape.reduce, shape.function_library]
    verify:
      - {check: "same(operands.type, types(parent.results))", error: needs the types of its parent's results}
