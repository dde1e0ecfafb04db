# Ops that give another view of a buffer. Each release defines the families that are not found here.
constraints:
  Reassociation: {is: ArrayAttr, of: I64ArrayAttr, summary: an array of arrays of 64-bit integers}
  ByteBuffer: {is: MemRefType, of: i8, where: self.rank == 1, summary: a one-dimensional memref of i8}
  ShapeBuffer:
    is: MemRefType
    of: SignlessIntOrIndex
    where: self.rank == 1
    summary: a one-dimensional memref of signless integers or indices

families:
  Window:
    operands:
      source: BaseMemRefType
      offsets: {type: index, variadic: true}
      sizes: {type: index, variadic: true}
      strides: {type: index, variadic: true}
    attributes: {static_offsets: StaticList, static_sizes: StaticList, static_strides: StaticList}

ops:
  cast:
    summary: Make sizes, strides or the rank static or dynamic.
    like: Named
    with: [dest, BaseMemRefType, cast]
    operands: {source: BaseMemRefType}
    traits: [same_operands_and_result_shape]
    syntax: " $source {...} : $source.type to $dest.type"

  collapse_shape:
    summary: Merge groups of neighbouring dimensions.
    like: Named
    with: [result, Strided, collapse_shape]
    operands: {src: Strided}
    attributes: {reassociation: Reassociation}
    syntax: " $src $reassociation {...} : $src.type into $result.type"

  reinterpret_cast:
    summary: View a buffer with a new offset, sizes and strides.
    like: [Named, Window]
    with: [result, Strided, reinterpret_cast]
    syntax:
      - " $source to offset: "
      - {use: step_list, with: [offsets, static_offsets]}
      - ", sizes: "
      - {use: size_list, with: [sizes, static_sizes]}
      - ", strides: "
      - {use: step_list, with: [strides, static_strides]}
      - " {...} : $source.type to $result.type"

  reshape:
    summary: View a buffer with the shape that another buffer holds.
    like: Named
    with: [result, BaseMemRefType, reshape]
    operands: {source: BaseMemRefType, shape: ShapeBuffer}
    syntax: " $source($shape) {...} : ($operands.type) -> $results.type.wrapped"

  subview:
    summary: View a strided part of a buffer, perhaps without dimensions of size one.
    class: SubViewOp
    like: [Named, Window]
    with: [result, MemRefType, subview]
    operands: {source: MemRefType}
    syntax:
      - " $source"
      - {use: step_list, with: [offsets, static_offsets]}
      - " "
      - {use: size_list, with: [sizes, static_sizes]}
      - " "
      - {use: step_list, with: [strides, static_strides]}
      - " {...} : $source.type to $result.type"

  transpose:
    summary: View a buffer with its dimensions in another order.
    like: Named
    with: [result, Strided, transpose]
    operands: {in: Strided}
    attributes: {permutation: AffineMapAttr}
    syntax: [" $in ", {hook: bare_map, binds: [permutation]}, " {...} : $in.type to $result.type"]

  view:
    summary: View bytes as a buffer of another shape and element type.
    like: Named
    with: [result, MemRefType, view]
    operands: {source: ByteBuffer, byte_shift: index, sizes: {type: index, variadic: true}}
    syntax: " $source[$byte_shift][$sizes] {...} : $source.type to $result.type"
