enums:
  AddressSpace: {cases: {global: 1, workgroup: 2, private: 3}}
  MappingId:
    cases: [
      x, y, z, linear_dim_0, linear_dim_1, linear_dim_2, linear_dim_3, linear_dim_4, linear_dim_5, linear_dim_6,
      linear_dim_7, linear_dim_8, linear_dim_9
    ]

attributes:
  address_space: {enum: AddressSpace, summary: The memory of the device in which a buffer lies.}

  block:
    summary: Spread a loop over blocks.
    class: BlockMappingAttr
    parameters: {block: MappingId}

  lane:
    summary: Spread a loop over the lanes of a subgroup.
    class: LaneMappingAttr
    parameters: {lane: MappingId}

  mask:
    summary: Spread a loop over only the units whose bits are set.
    class: MappingMaskAttr
    parameters: {mask: uint64}

  memory_space:
    summary: Place a buffer in one memory of the device.
    class: MemorySpaceMappingAttr
    parameters: {address_space: AddressSpace}

  thread:
    summary: Spread a loop over threads.
    class: ThreadMappingAttr
    parameters: {thread: MappingId}

  warp:
    summary: Spread a loop over warps.
    class: WarpMappingAttr
    parameters: {warp: MappingId}

  warpgroup:
    summary: Spread a loop over groups of warps.
    class: WarpgroupMappingAttr
    parameters: {warpgroup: MappingId}
