hooks: [affine_transfers.py]

functions:
  inputs_after:
    summary: The values that follow a position, as many as a map takes.
    takes: {values: "list[Value]", position: int, m: AffineMapAttr}
    value: "values[position + 1:position + 1 + input_count(m)]"
  dma_types:
    summary: The types of a buffer and of the values to which its map is applied.
    takes: {buffer: Type, at: Any}
    value: "[buffer, *[index for _ in at.operands]]"

fragments:
  subscripts:
    summary: "%buffer[%i + symbol(%n), 4]"
    syntax:
      - {let: at, type: applied_map, value: "applied_map(map, indices)"}
      - "$memref[$at]"
      - {set: {map: at.map, indices: at.operands}, check: false}
  dma_buffer:
    summary: The same for one of the buffers of a transfer, whose fields are set later.
    takes: [buffer, at, buffer_type, held, position]
    syntax:
      - {let: buffer, type: value, value: held}
      - {let: at, type: applied_map, value: position}
      - {let: buffer_type, type: MemRefType, value: held.type}
      - "$buffer[$at]"

families:
  Subscripted:
    # The map is required. It is declared optional so that constructors take it by name, after the indices.
    attributes:
      map:
        type: AffineMapAttr
        optional: true
        default: "affine_map<() -> ()>"
        usual: identity_for(memref.type)
        encoded: required
    verify:
      - {check: '"map" in self.attributes', error: needs the attribute 'map'}
      - {check: len(map.results) == memref.type.rank, error: "needs one subscript for each dimension of ${memref.type}"}
      - {check: len(indices) == input_count(map), error: needs one operand for each dimension and symbol of its map}
    derived: {is_inlinable: is_affine_anywhere(self)}
  Access:
    like: Subscripted
    verify:
      - check: are_affine(indices, map.dims, self)
        error: needs its subscripts to be made of valid dimensions and symbols
  Load:
    like: Access
    operands: {memref: MemRefType, indices: {type: index, variadic: true}}
    effects: {read: memref}
  Store:
    like: Access
    operands: {value: AnyType, memref: MemRefType, indices: {type: index, variadic: true}}
    effects: {write: memref}

ops:
  load:
    summary: Read the element at affine subscripts.
    class: AffineLoadOp
    like: Load
    results: {result: {equals: memref.type.element_type}}
    syntax: [" ", {use: subscripts}, " {...} : $memref.type"]
    bytecode: [{alignment: optional}]

  store:
    summary: Write the element at affine subscripts.
    class: AffineStoreOp
    like: Store
    operands: {value: {equals: memref.type.element_type}}
    syntax: [" $value, ", {use: subscripts}, " {...} : $memref.type"]
    bytecode: [{alignment: optional}]

  vector_load:
    summary: Read a vector that starts at affine subscripts.
    class: AffineVectorLoadOp
    like: Load
    results: {result: VectorWithDimensions}
    syntax: [" ", {use: subscripts}, " {...} : $memref.type, $result.type"]
    verify:
      - {check: element(result.type) == element(memref.type), error: "needs a vector of ${element(memref.type)}"}
    bytecode: [{alignment: optional}]

  vector_store:
    summary: Write a vector that starts at affine subscripts.
    class: AffineVectorStoreOp
    like: Store
    operands: {value: VectorWithDimensions}
    syntax: [" $value, ", {use: subscripts}, " {...} : $memref.type, $value.type"]
    verify:
      - {check: element(value.type) == element(memref.type), error: "needs a vector of ${element(memref.type)}"}
    bytecode: [{alignment: optional}]

  prefetch:
    summary: Hint that the element at affine subscripts will soon be used.
    class: AffinePrefetchOp
    like: Subscripted
    operands: {memref: MemRefType, indices: {type: index, variadic: true}}
    attributes:
      is_write: {type: BoolAttr, key: isWrite, usual: "False"}
      locality_hint: {type: UpTo3, key: localityHint, usual: "3"}
      is_data_cache: {type: BoolAttr, key: isDataCache, usual: "True"}
    syntax:
      - " "
      - {use: subscripts}
      - ", "
      - {optional: write, when: is_write, else: [read, {set: {is_write: "False"}, check: false}]}
      - ", locality<$locality_hint>, "
      - {optional: data, when: is_data_cache, else: [instr, {set: {is_data_cache: "False"}, check: false}]}
      - " {...} : $memref.type"
    verify:
      - check: are_affine(indices, len(indices), self)
        error: needs its subscripts to be made of valid dimensions and symbols

  # The maps of the two DMA ops say how their operands are divided.
  dma_start:
    summary: Start to copy elements between two buffers, and signal the end through an element of a third.
    class: AffineDmaStartOp
    operands: {operands: {variadic: true}}
    attributes:
      src_map: {type: AffineMapAttr, discardable: true}
      dst_map: {type: AffineMapAttr, discardable: true}
      tag_map: {type: AffineMapAttr, discardable: true}
    derived:
      is_inlinable: is_affine_anywhere(self)
      src_memref: "operands[0]"
      src_indices: inputs_after(operands, 0, src_map)
      dst_memref: "operands[1 + input_count(src_map)]"
      dst_indices: inputs_after(operands, 1 + input_count(src_map), dst_map)
      tag_memref: "operands[2 + input_count(src_map) + input_count(dst_map)]"
      tag_indices: inputs_after(operands, 2 + input_count(src_map) + input_count(dst_map), tag_map)
      sizes: "operands[3 + input_count(src_map) + input_count(dst_map) + input_count(tag_map):]"
      num_elements: "self.sizes[0]"
      stride: "self.sizes[1] if len(self.sizes) > 1 else None"
      elements_per_stride: "self.sizes[2] if len(self.sizes) > 2 else None"
    constructors: {between: transfer_between}
    effects: {read: [self.src_memref, self.tag_memref], write: self.dst_memref}
    syntax:
      - " "
      - {use: dma_buffer, with: [src, src_at, src_type, self.src_memref, "applied_map(src_map, self.src_indices)"]}
      - ", "
      - {use: dma_buffer, with: [dst, dst_at, dst_type, self.dst_memref, "applied_map(dst_map, self.dst_indices)"]}
      - ", "
      - {use: dma_buffer, with: [tag, tag_at, tag_type, self.tag_memref, "applied_map(tag_map, self.tag_indices)"]}
      - {let: count, type: value, value: self.num_elements}
      - {let: strides, type: value, variadic: true, value: "self.sizes[1:]"}
      - ", $count"
      - {optional: ", $strides"}
      - " : $src_type, $dst_type, $tag_type"
      - check: false
        set:
          src_map: src_at.map
          dst_map: dst_at.map
          tag_map: tag_at.map
          operands: "[src, *src_at.operands, dst, *dst_at.operands, tag, *tag_at.operands, count, *strides]"
      - set:
          operands.type: >-
            dma_types(src_type, src_at) + dma_types(dst_type, dst_at) + dma_types(tag_type, tag_at)
            + [index] * (1 + len(strides))
    verify:
      - check: len(self.sizes) in (1, 3)
        error: needs three buffers with their indices, a count, and either a stride with its own count or neither
      - check: all(isa(t, MemRefType) for t in types([self.src_memref, self.dst_memref, self.tag_memref]))
        error: needs its source, destination and tag to be memrefs
      - check: all(is_dimension(value, self) for value in [*self.src_indices, *self.dst_indices, *self.tag_indices])
        error: needs its subscripts to be made of valid dimensions and symbols

  dma_wait:
    summary: Wait until the copy that signals through this element has ended.
    class: AffineDmaWaitOp
    operands: {tag_memref: MemRefType, tag_indices: {type: index, variadic: true}, num_elements: {implied: index}}
    attributes:
      tag_map:
        type: AffineMapAttr
        discardable: true
        optional: true
        default: "affine_map<() -> ()>"
        usual: identity_for(tag_memref.type)
    syntax:
      - {let: at, type: applied_map, value: "applied_map(tag_map, tag_indices)"}
      - " $tag_memref[$at], $num_elements : $tag_memref.type"
      - {set: {tag_map: at.map, tag_indices: at.operands}, check: false}
    verify:
      - {check: '"tag_map" in self.attributes', error: needs the attribute 'tag_map'}
      - check: len(tag_indices) == input_count(tag_map)
        error: needs one operand for each dimension and symbol of its map
      - check: are_affine(tag_indices, len(tag_indices), self)
        error: needs its subscripts to be made of valid dimensions and symbols
    derived: {is_inlinable: is_affine_anywhere(self)}
