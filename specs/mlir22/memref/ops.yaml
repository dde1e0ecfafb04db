constraints:
  ScalarBuffer: {is: Strided, where: self.rank == 0, summary: a strided memref without dimensions}
  LinearBuffer: {is: MemRefType, where: self.rank == 1, summary: a one-dimensional memref}

ops:
  distinct_objects:
    summary: Promise that buffers do not overlap.
    operands: {operands: {type: MemRefType, variadic: true}}
    results: {results: {type: MemRefType, variadic: true, equals: operands.type}}
    traits: [pure, speculatable]
    syntax: " $operands {...} : $operands.type"
    verify:
      - {check: len(operands) > 0, error: needs at least one operand}

  expand_shape:
    summary: Split dimensions into groups of dimensions.
    like: Expansion
    operands: {src: Strided, output_shape: {type: index, variadic: true}}
    results:
      result:
        type: Strided
        name: expand_shape
        usual: expanded_type(src.type, known(static_output_shape, -2**63), reassociation, release())
    attributes: {static_output_shape: {type: DenseI64ArrayAttr, mixes: output_shape}}
    syntax:
      - " $src $reassociation output_shape "
      - {use: dynamic_index_list, with: [output_shape, static_output_shape]}
      - " {...} : $src.type into $result.type"
    verify:
      - check: len(output_shape) == static_output_shape.count(-2**63)
        error: needs one operand for each dynamic size of its output shape
      - check: len(static_output_shape) == result.type.rank and describes(result.type.shape, static_output_shape)
        error: needs its output shape to be that of ${result.type}

  extract_aligned_pointer_as_index:
    summary: The address of a buffer's data, as a number.
    operands: {source: BaseMemRefType}
    results: {aligned_pointer: {type: index, name: intptr}}
    traits: [pure, speculatable]
    syntax: " $source : $source.type -> $results.type {...}"

  extract_strided_metadata:
    summary: Take a view apart into its buffer, offset, sizes and strides.
    operands: {source: Strided}
    results:
      base_buffer:
        type: ScalarBuffer
        name: base_buffer
        usual: MemRefType([], source.type.element_type, None, source.type.memory_space)
      offset: {type: index, name: offset}
      sizes: {type: index, variadic: true, name: sizes, usual: "[index] * source.type.rank"}
      strides: {type: index, variadic: true, name: strides, usual: "[index] * source.type.rank"}
    result_segments: equal
    traits: [pure, speculatable]
    implements: {ViewLike: {view_source: source}}
    syntax: " $source : $source.type -> $results.type {...}"
    verify:
      - check: base_buffer.type == MemRefType([], source.type.element_type, None, source.type.memory_space)
        error: needs a base buffer with the elements and the memory space of its source, and without a layout
      - {check: len(sizes) == source.type.rank, error: needs a size and a stride for each dimension of its source}

  memory_space_cast:
    summary: View a buffer in another memory space.
    operands: {source: BaseMemRefType}
    results: {dest: {type: BaseMemRefType, name: memspacecast}}
    traits: [pure, speculatable]
    implements: {ViewLike: {view_source: source}}
    syntax: " $source {...} : $source.type to $dest.type"
    verify:
      - check: source.type.element_type == dest.type.element_type and source.type.has_rank == dest.type.has_rank
        error: cannot change the element type, or whether there is a rank
      - when: source.type.has_rank
        check: source.type.shape == dest.type.shape and source.type.layout == dest.type.layout
        error: cannot change the shape or the layout

  realloc:
    summary: Change the size of a buffer, which may move it.
    operands: {source: LinearBuffer, dynamic_result_size: {type: index, optional: true}}
    results: {result: LinearBuffer}
    attributes: {alignment: {type: Alignment, optional: true}}
    effects: {free: source, allocate: result}
    syntax: [" $source", {optional: "($dynamic_result_size)"}, " {...} : $source.type to $result.type"]
    verify:
      - {check: has_plain_layout(source.type) and has_plain_layout(result.type), error: needs identity layouts}
      - {check: source.type.memory_space == result.type.memory_space, error: cannot change the memory space}
      - {check: source.type.element_type == result.type.element_type, error: cannot change the element type}
      - check: (dynamic_result_size is None) == result.type.has_static_shape
        error: needs a size operand exactly when the size of its result is dynamic
