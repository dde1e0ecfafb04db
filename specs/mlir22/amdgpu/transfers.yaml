# Transfers to and from the local data share (LDS), which is the workgroup's memory.
constraints:
  Movable: {is: IntOrFloat, where: "width(self) in (8, 16, 32, 64)", summary: "a number of 8, 16, 32 or 64 bits"}
  WorkgroupMask:
    is: FixedVector
    of: i1
    where: size(self) == 16
    implied: vector<16xi1>
    summary: a fixed vector of 16 i1
  RowIndices:
    is: Vector
    of: i16 | i32
    where: size(self) * width(self) <= 256
    summary: a vector of at most 16 i16 or 8 i32

functions:
  has_adjacent_rows:
    summary: Whether the last dimension leaves no gaps, for which one element is enough.
    takes: {t: MemRefType}
    value: t.rank == 0 or has_unit_last_stride(t) or (t.shape[-1] == 1 and is_strided(t))

types:
  tdm_base:
    summary: The two addresses between which the tensor data mover copies.
    class: TDMBaseType
    parameters: {element_type: AnyType}
  tdm_gather_base:
    summary: The two addresses between which the tensor data mover copies chosen rows.
    class: TDMGatherBaseType
    parameters: {element_type: Movable, index_type: i16 | i32}
  tdm_descriptor: {summary: All that the tensor data mover needs for one copy., class: TDMDescriptorType}

fragments:
  tile:
    syntax:
      - " globalSize "
      - {use: dynamic_index_list, with: [global_dynamic_sizes, global_static_sizes]}
      - " globalStride "
      - {use: dynamic_index_list, with: [global_dynamic_strides, global_static_strides]}
      - " sharedSize "
      - {use: dynamic_index_list, with: [shared_dynamic_sizes, shared_static_sizes]}
      - {optional: " padShared($pad_amount every $pad_interval)"}
      - {optional: [" workgroupMask $workgroup_mask", {optional: " earlyTimeout $early_timeout"}]}
      - {optional: " atomicBarrier($atomic_barrier_address[$atomic_barrier_indices] : $atomic_barrier_address.type)"}
      - {optional: " iterate $global_increment, $lds_increment, $iteration_count"}

families:
  MakesBase:
    like: Pure
    operands:
      global: MemRefType
      global_indices: {type: index, variadic: true}
      lds: MemRefType
      lds_indices: {type: index, variadic: true}
    syntax: " $global[$global_indices], $lds[$lds_indices] {...} : $global.type, $lds.type -> $base.type"
    verify:
      - {check: element(global_.type) == element(lds.type), error: needs memrefs of one element type}
      - {check: in_workgroup_memory(lds.type), error: "needs 'lds' to be in workgroup memory"}
      - {check: in_global_memory(global_.type), error: "needs 'global' to be in global memory"}
      - {check: "isa(element(lds.type), Movable)", error: "needs elements of 8, 16, 32 or 64 bits"}
  WholeTile: {operands: {base: TDMBaseType}}
  ChosenRows: {operands: {base: TDMGatherBaseType, indices: RowIndices}}
  MakesDescriptor:
    like: Pure
    operands:
      global_dynamic_sizes: {type: index, variadic: true}
      global_dynamic_strides: {type: index, variadic: true}
      shared_dynamic_sizes: {type: index, variadic: true}
      workgroup_mask: {type: WorkgroupMask, optional: true}
      early_timeout: {type: i1, optional: true}
      pad_amount: {type: i32, optional: true}
      pad_interval: {type: i32, optional: true}
      atomic_barrier_address: {type: MemRefType, optional: true}
      atomic_barrier_indices: {type: index, variadic: true}
      global_increment: {type: index, optional: true}
      lds_increment: {type: i32, optional: true}
      iteration_count: {type: index, optional: true}
    results: {desc: TDMDescriptorType}
    attributes:
      global_static_sizes: {type: DenseI64ArrayAttr, mixes: global_dynamic_sizes}
      global_static_strides: {type: DenseI64ArrayAttr, mixes: global_dynamic_strides}
      shared_static_sizes: {type: DenseI64ArrayAttr, mixes: shared_dynamic_sizes}
    verify:
      - {check: "same(global_static_strides[-1:], [1])", error: needs strides that end in 1}
      - {check: len(global_static_sizes) <= 5, error: needs at most 5 dimensions}
      - check: len(global_static_sizes) == len(global_static_strides) == len(shared_static_sizes)
        error: needs as many global sizes as strides and shared sizes
      - {check: "isa(base.type.element_type, Movable)", error: "needs elements of 8, 16, 32 or 64 bits"}
      - check: atomic_barrier_address is None or in_workgroup_memory(atomic_barrier_address.type)
        error: needs its barrier to be in workgroup memory
      - {check: early_timeout is None or workgroup_mask is not None, error: needs a workgroup mask for an early timeout}
  MovesTensor:
    operands: {desc: TDMDescriptorType}
    effects: {read: anywhere, write: anywhere}
    syntax: " $desc {...} : $desc.type"

ops:
  gather_to_lds:
    summary: Copy a piece of global memory for each lane straight into the LDS.
    class: GatherToLDSOp
    operands:
      src: MemRefType
      src_indices: {type: index, variadic: true}
      dst: MemRefType
      dst_indices: {type: index, variadic: true}
    attributes: {transfer_type: {type: TypeAttr, key: transferType}}
    effects: {read: src, write: dst}
    syntax: " $src[$src_indices], $dst[$dst_indices] {...} : $transfer_type, $src.type, $dst.type"
    verify:
      - {check: has_adjacent_rows(dst.type), error: needs a destination whose last stride is 1}
      - {check: element(src.type) == element(dst.type), error: needs memrefs of one element type}
      - check: >-
          isa(transfer_type, IntOrFloat | VectorType)
          and size(transfer_type) * width(transfer_type) in (8, 16, 32, 96, 128)
        error: "needs to transfer 8, 16, 32, 96 or 128 bits"
      - check: >-
          in_global_memory(src.type) or space_number(src.type) == 7
          or src.type.memory_space == AddressSpaceAttr(AddressSpace.fat_raw_buffer)
        error: needs a source in global memory or in a fat raw buffer
      - {check: in_workgroup_memory(dst.type), error: needs a destination in workgroup memory}
    bytecode: [{async: optional}]

  transpose_load:
    summary: Read a matrix from the LDS, and spread its transpose over the lanes.
    operands: {src: MemRefType, src_indices: {type: index, variadic: true}}
    results: {result: Vector}
    effects: {read: src}
    syntax: " $src[$src_indices] {...} : $src.type -> $result.type"
    verify:
      - {check: in_workgroup_memory(src.type), error: needs a source in workgroup memory}
      - check: (size(result.type), width(result.type)) in ((16, 4), (16, 6), (8, 8), (4, 16))
        error: "needs a result of 16 elements of 4 or 6 bits, 8 of 8 bits, or 4 of 16 bits"

  make_dma_base:
    summary: Pair an address in global memory with one in the LDS.
    like: MakesBase
    results: {base: {type: TDMBaseType, usual: TDMBaseType(element(lds.type))}}

  make_gather_dma_base:
    summary: Pair an address in global memory with one in the LDS, to copy chosen rows.
    like: MakesBase
    results: {base: TDMGatherBaseType}

  make_dma_descriptor:
    summary: Describe the copy of a tile.
    like: [WholeTile, MakesDescriptor]
    syntax: [" $base", {use: tile}, " {...} : $base.type -> $desc.type"]

  make_gather_dma_descriptor:
    summary: Describe the copy of chosen rows.
    like: [ChosenRows, MakesDescriptor]
    syntax: [" $base[$indices]", {use: tile}, " {...} : $base.type, $indices.type -> $desc.type"]
    verify:
      - {check: len(global_static_sizes) <= 2, error: needs at most 2 dimensions}
      - {check: element(indices.type) == base.type.index_type, error: "needs indices of ${base.type.index_type}"}

  tensor_load_to_lds: {summary: Start a described copy into the LDS., class: TensorLoadToLDSOp, like: MovesTensor}
  tensor_store_from_lds:
    summary: Start a described copy out of the LDS.
    class: TensorStoreFromLDSOp
    like: MovesTensor
