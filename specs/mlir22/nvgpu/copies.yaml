# Asynchronous copies between global and shared memory, by a thread or by the tensor memory accelerator.
enums:
  TensorMapSwizzleKind: {cases: [none, swizzle_32b, swizzle_64b, swizzle_128b]}
  TensorMapL2PromoKind: {cases: [none, l2promo_64b, l2promo_128b, l2promo_256b]}
  TensorMapOOBKind: {cases: [zero, nan]}
  TensorMapInterleaveKind: {cases: [none, interleave_16b, interleave_32b]}

attributes:
  swizzle:
    summary: How the banks of shared memory are shuffled.
    class: TensorMapSwizzleKindAttr
    enum: TensorMapSwizzleKind
    syntax: " $value"
  l2promo:
    summary: The size of the pieces that are brought into the L2 cache.
    class: TensorMapL2PromoKindAttr
    enum: TensorMapL2PromoKind
    syntax: " $value"
  oob:
    summary: What is read outside a tensor.
    class: TensorMapOOBKindAttr
    enum: TensorMapOOBKind
    syntax: " $value"
  interleave:
    summary: How a tensor is interleaved in global memory.
    class: TensorMapInterleaveKindAttr
    enum: TensorMapInterleaveKind
    syntax: " $value"

types:
  device.async.token: {summary: One or more copies that may be under way.}
  tensormap.descriptor:
    summary: How tiles of a tensor are copied.
    class: TensorMapDescriptorType
    parameters:
      tensor: MemRefType
      swizzle: TensorMapSwizzleKind
      l2promo: TensorMapL2PromoKind
      oob: TensorMapOOBKind
      interleave: TensorMapInterleaveKind
    syntax: ["<", {struct: all}, ">"]
    derived: {row_bytes: "width(tensor) * product(present(tensor.shape[-1:])) // 8"}

families:
  UsesTensorMap:
    takes: [plan]
    verify:
      - {check: plan.type.interleave == TensorMapInterleaveKind.none, error: cannot use an interleaved tensor map}
      - {check: "isa(plan.type.tensor, Shared)", error: needs a tensor map whose tile is in shared memory}
      - check: all(n is not None and 1 <= n <= 256 for n in plan.type.tensor.shape)
        error: needs a tensor map whose tile has static sizes from 1 to 256
      - when: plan.type.tensor.rank > 1 and plan.type.swizzle != TensorMapSwizzleKind.none
        check: plan.type.row_bytes == 16 * 2 ** int(plan.type.swizzle)
        error: needs rows of ${16 * 2 ** int(plan.type.swizzle)} bytes for ${plan.type.swizzle}
  CopiesTile:
    takes: [tile]
    like: UsesTensorMap
    with: [tensor_map_descriptor]
    verify:
      - check: >-
          tile.type.shape == tensor_map_descriptor.type.tensor.shape
          and element(tile.type) == element(tensor_map_descriptor.type.tensor)
        error: needs a memref with the shape and elements of ${tensor_map_descriptor.type.tensor}
      - {check: tensor_map_descriptor.type.row_bytes % 16 == 0, error: needs rows of a multiple of 16 bytes}
      - check: len(coordinates) == tile.type.rank <= 5
        error: "needs one coordinate for each dimension, and at most 5"

ops:
  device_async_copy:
    summary: Start to copy a few elements into shared memory.
    operands:
      dst: Shared
      dst_indices: {type: index, variadic: true}
      src: MemRefType
      src_indices: {type: index, variadic: true}
      src_elements: {type: index, optional: true}
    results: {async_token: DeviceAsyncTokenType}
    attributes: {dst_elements: {type: IndexAttr, key: dstElements}, bypass_l1: {type: UnitAttr, key: bypassL1}}
    effects: {read: src, write: dst}
    syntax:
      - " $src[$src_indices], $dst[$dst_indices], $dst_elements"
      - {optional: ", $src_elements"}
      - " {...} : $src.type to $dst.type"
    derived: {byte_count: width(dst.type) * dst_elements // 8}
    verify:
      - check: has_unit_last_stride(src.type) and has_unit_last_stride(dst.type)
        error: needs memrefs whose last stride is 1
      - {check: element(src.type) == element(dst.type), error: needs memrefs of one element type}
      - check: len(src_indices) == src.type.rank and len(dst_indices) == dst.type.rank
        error: needs one index for each dimension of its memrefs
      - {check: "self.byte_count in (4, 8, 16)", error: "needs to copy 4, 8 or 16 bytes"}
      - {when: bypass_l1, check: self.byte_count == 16, error: needs to copy 16 bytes to bypass the L1 cache}

  device_async_create_group:
    summary: Gather started copies into a group.
    operands: {input_tokens: {type: DeviceAsyncTokenType, variadic: true}}
    results: {async_token: DeviceAsyncTokenType}
    syntax: " $input_tokens {...}"
    waive: {read_back: MLIR's syntax ends in a part that may be absent}

  device_async_wait:
    summary: Wait for a group of copies.
    operands: {async_dependencies: DeviceAsyncTokenType}
    attributes: {num_groups: {type: I32Attr, optional: true, key: numGroups}}
    syntax: " $async_dependencies {...}"

  tma.create.descriptor:
    summary: Make a tensor map, on the host.
    like: UsesTensorMap
    with: [tensor_map]
    operands: {tensor: UnrankedMemRefType, box_dimensions: {type: index, variadic: true}}
    results: {tensor_map: TensorMapDescriptorType}
    syntax: " $tensor box[$box_dimensions] {...} : $tensor.type -> $tensor_map.type.short"
    verify:
      - {check: len(box_dimensions) <= 5, error: needs a box of at most 5 dimensions}

  tma.fence.descriptor:
    summary: Make changes to a tensor map visible to the accelerator.
    class: TmaFenceOp
    operands: {tensor_map_descriptor: TensorMapDescriptorType}
    syntax: " $tensor_map_descriptor {...} : $tensor_map_descriptor.type.short"

  tma.prefetch.descriptor:
    summary: Bring a tensor map into the cache.
    class: TmaPrefetchOp
    operands: {tensor_map_descriptor: TensorMapDescriptorType, predicate: {type: i1, optional: true}}
    syntax: [" $tensor_map_descriptor", {use: predicated}, " {...} : $tensor_map_descriptor.type.short"]

  tma.async.load:
    summary: Start to copy a tile into shared memory, and report its bytes to a barrier.
    like: CopiesTile
    with: [dst]
    operands:
      dst: Shared
      barriers: MBarrierGroupType
      tensor_map_descriptor: TensorMapDescriptorType
      coordinates: {type: index, variadic: true}
      mbar_id: index
      multicast_mask: {type: i16, optional: true}
      predicate: {type: i1, optional: true}
    effects: {write: dst}
    syntax:
      - " $tensor_map_descriptor[$coordinates], $barriers[$mbar_id] to $dst"
      - {optional: " multicast_mask = $multicast_mask"}
      - {use: predicated}
      - " {...} : $tensor_map_descriptor.type.short, $barriers.type.short -> $dst.type"

  tma.async.store:
    summary: Start to copy a tile out of shared memory.
    like: CopiesTile
    with: [src]
    operands:
      src: Shared
      tensor_map_descriptor: TensorMapDescriptorType
      coordinates: {type: index, variadic: true}
      predicate: {type: i1, optional: true}
    effects: {read: src, write: tensor_map_descriptor}
    syntax:
      - " $src to $tensor_map_descriptor[$coordinates]"
      - {use: predicated}
      - " {...} : $src.type -> $tensor_map_descriptor.type.short"
