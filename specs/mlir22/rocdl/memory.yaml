families:
  Access:
    attributes:
      alias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: llvm.AliasScopeArrayAttr, optional: true}
      tbaa: {type: llvm.TBAATagArrayAttr, optional: true}
    derived: {is_inlinable: not alias_scopes and not noalias_scopes}

  TransposedLoad:
    takes: [Pointer]
    like: Access
    operands: {ptr: Pointer}
    results: {res: LLVMType}
    effects: {read: ptr}
    syntax: " $ptr {...} : $ptr.type -> $res.type"

  TransposedRead:
    like: TransposedLoad
    with: [LDSPointer]
    syntax: " $ptr {...} : $ptr.type.short -> $res.type"

  Prefetch:
    takes: [Pointer]
    like: Access
    operands: {ptr: Pointer}
    attributes: {scope: I32Attr}
    effects: {read: ptr}
    syntax: " $ptr, scope $scope {...} : $ptr.type"

  AsyncLoad:
    like: Access
    operands: {global_ptr: GlobalPointer, lds_ptr: LDSPointer}
    attributes: {offset: I32Attr, aux: I32Attr}
    effects: {read: global_ptr, write: lds_ptr}
    syntax: " $global_ptr, $lds_ptr, $offset, $aux {...} : $global_ptr.type, $lds_ptr.type"

  ClusterLoad:
    like: Access
    operands: {global_ptr: GlobalPointer, lds_ptr: LDSPointer, mask: i32}
    attributes: {offset: I32Attr, cpol: I32Attr}
    effects: {read: global_ptr, write: lds_ptr}
    syntax: " $global_ptr, $lds_ptr, $offset, $cpol, $mask {...} : $global_ptr.type, $lds_ptr.type"

  ResourceWrite:
    like: Access
    operands: {vdata: LLVMType, rsrc: BufferResource, offset: i32, soffset: i32, aux: i32}
    syntax: " $operands {...} : $vdata.type"

  ResourceUpdate: {like: ResourceWrite, effects: {read: rsrc, write: rsrc}}

  Tensor2DCopy:
    like: Access
    operands: {dgroup0: V4I32, dgroup1: V8I32}
    attributes: {cache_policy: {type: I32Attr, key: cachePolicy}}
    syntax: " {...} $operands cachepolicy $cache_policy : $dgroup0.type, $dgroup1.type"

  TensorCopy: {like: Tensor2DCopy, operands: {dgroup2: V4I32, dgroup3: V4I32}}

ops:
  cluster.load.async.to.lds.b128:
    summary: Start copying 128 bits to LDS across a cluster.
    class: ClusterLoadAsyncToLDSB128Op
    like: ClusterLoad
    bytecode: [{cpol: optional}]

  cluster.load.async.to.lds.b32:
    summary: Start copying 32 bits to LDS across a cluster.
    class: ClusterLoadAsyncToLDSB32Op
    like: ClusterLoad
    bytecode: [{cpol: optional}]

  cluster.load.async.to.lds.b64:
    summary: Start copying 64 bits to LDS across a cluster.
    class: ClusterLoadAsyncToLDSB64Op
    like: ClusterLoad
    bytecode: [{cpol: optional}]

  cluster.load.async.to.lds.b8:
    summary: Start copying 8 bits to LDS across a cluster.
    class: ClusterLoadAsyncToLDSB8Op
    like: ClusterLoad
    bytecode: [{cpol: optional}]

  ds.atomic.async.barrier.arrive.b64:
    summary: Arrive at a barrier in LDS once earlier asynchronous work is done.
    class: DsAtomicAsyncBarrierArriveOp
    like: Access
    operands: {barrier_ptr: LDSPointer}
    effects: {write: barrier_ptr}
    syntax: " $barrier_ptr {...} : $barrier_ptr.type"

  ds.atomic.barrier.arrive.rtn.b64:
    summary: Arrive at a barrier in LDS and get its former state.
    class: DsAtomicBarrierArriveRtnOp
    like: Access
    operands: {barrier_ptr: LDSPointer, val: i64}
    results: {res: i64}
    effects: {read: barrier_ptr, write: barrier_ptr}
    syntax: " $barrier_ptr, $val {...} : $barrier_ptr.type, $val.type -> $res.type"

  ds.load.tr16.b128:
    summary: Load 128 bits of a transposed 16-bit matrix from LDS.
    class: DsLoadTr16B128
    like: TransposedLoad
    with: [LDSPointer]

  ds.load.tr4.b64:
    summary: Load 64 bits of a transposed 4-bit matrix from LDS.
    class: DsLoadTr4B64
    like: TransposedLoad
    with: [LDSPointer]

  ds.load.tr6.b96:
    summary: Load 96 bits of a transposed 6-bit matrix from LDS.
    class: DsLoadTr6B96
    like: TransposedLoad
    with: [LDSPointer]

  ds.load.tr8.b64:
    summary: Load 64 bits of a transposed 8-bit matrix from LDS.
    class: DsLoadTr8B64
    like: TransposedLoad
    with: [LDSPointer]

  ds.read.tr16.b64:
    summary: Read 64 bits of a transposed 16-bit matrix from LDS.
    class: DsReadTr16B64
    like: TransposedRead

  ds.read.tr4.b64:
    summary: Read 64 bits of a transposed 4-bit matrix from LDS.
    class: DsReadTr4B64
    like: TransposedRead

  ds.read.tr6.b96:
    summary: Read 96 bits of a transposed 6-bit matrix from LDS.
    class: DsReadTr6B96
    like: TransposedRead

  ds.read.tr8.b64:
    summary: Read 64 bits of a transposed 8-bit matrix from LDS.
    class: DsReadTr8B64
    like: TransposedRead

  flat.prefetch:
    summary: Fetch memory at a flat address into the cache.
    like: Prefetch
    with: [FlatPointer]
    bytecode: [{cachePolicy: optional, scope: absent}]

  global.load.async.to.lds.b128:
    summary: Start copying 128 bits to LDS.
    class: GlobalLoadAsyncToLDSB128Op
    like: AsyncLoad
    bytecode: [{aux: optional}]

  global.load.async.to.lds.b32:
    summary: Start copying 32 bits to LDS.
    class: GlobalLoadAsyncToLDSB32Op
    like: AsyncLoad
    bytecode: [{aux: optional}]

  global.load.async.to.lds.b64:
    summary: Start copying 64 bits to LDS.
    class: GlobalLoadAsyncToLDSB64Op
    like: AsyncLoad
    bytecode: [{aux: optional}]

  global.load.async.to.lds.b8:
    summary: Start copying 8 bits to LDS.
    class: GlobalLoadAsyncToLDSB8Op
    like: AsyncLoad
    bytecode: [{aux: optional}]

  global.load.lds:
    summary: Copy from global memory to LDS.
    class: GlobalLoadLDSOp
    like: Access
    operands: {global_ptr: GlobalPointer, lds_ptr: LDSPointer}
    attributes: {size: I32Attr, offset: I32Attr, aux: I32Attr}
    effects: {read: global_ptr, write: lds_ptr}
    syntax: " $global_ptr, $lds_ptr, $size, $offset, $aux {...}"
    bytecode: [{aux: optional}]

  global.load.tr.b128:
    summary: Load 128 bits of a transposed matrix from global memory.
    class: GlobalLoadTr8B128
    like: TransposedLoad
    with: [GlobalPointer]

  global.load.tr.b64:
    summary: Load 64 bits of a transposed matrix from global memory.
    class: GlobalLoadTr8B64
    like: TransposedLoad
    with: [GlobalPointer]

  global.load.tr4.b64:
    summary: Load 64 bits of a transposed 4-bit matrix from global memory.
    class: GlobalLoadTr4B64
    like: TransposedLoad
    with: [GlobalPointer]

  global.load.tr6.b96:
    summary: Load 96 bits of a transposed 6-bit matrix from global memory.
    class: GlobalLoadTr6B96
    like: TransposedLoad
    with: [GlobalPointer]

  global.prefetch:
    summary: Fetch global memory into the cache.
    like: Prefetch
    with: [GlobalPointer]
    bytecode: [{cachePolicy: optional, scope: absent}]

  load.to.lds:
    summary: Copy from any address space to LDS.
    class: LoadToLDSOp
    like: Access
    operands: {global_ptr: llvm.PointerType, lds_ptr: LDSPointer}
    attributes: {size: I32Attr, offset: I32Attr, aux: I32Attr}
    effects: {read: global_ptr, write: lds_ptr}
    syntax: " $global_ptr, $lds_ptr, $size, $offset, $aux {...} : $global_ptr.type.short"
    bytecode: [{aux: optional}]

  make.buffer.rsrc:
    summary: Make a buffer resource from a pointer and its extent.
    operands: {base: llvm.PointerType, stride: i16, num_records: i64, flags: i32}
    results: {res: llvm.PointerType}
    traits: [pure, speculatable]
    syntax: " $operands {...} : $base.type.short to $res.type.short"

  raw.buffer.atomic.cmpswap:
    summary: Compare and swap atomically in a raw buffer.
    class: RawBufferAtomicCmpSwap
    operands: {src: LLVMType, cmp: LLVMType, rsrc: LLVMType, offset: i32, soffset: i32, aux: i32}
    results: {res: LLVMType}
    same_type: [res, src, cmp]
    syntax: " {...}($operands) : $res.type, $rsrc.type"

  raw.buffer.atomic.fmax:
    summary: Keep the larger float atomically in a raw buffer.
    class: RawBufferAtomicFMaxOp
    like: BufferWrite

  raw.buffer.atomic.smax:
    summary: Keep the larger signed integer atomically in a raw buffer.
    class: RawBufferAtomicSMaxOp
    like: BufferWrite

  raw.buffer.atomic.umin:
    summary: Keep the smaller unsigned integer atomically in a raw buffer.
    class: RawBufferAtomicUMinOp
    like: BufferWrite

  raw.ptr.buffer.atomic.cmpswap:
    summary: Compare and swap atomically in a buffer resource.
    class: RawPtrBufferAtomicCmpSwap
    like: Access
    operands: {src: LLVMType, cmp: LLVMType, rsrc: BufferResource, offset: i32, soffset: i32, aux: i32}
    results: {res: LLVMType}
    same_type: [res, src, cmp]
    effects: {read: rsrc, write: rsrc}
    syntax: " $operands {...} : $res.type"

  raw.ptr.buffer.atomic.fadd: {summary: Add a float atomically in a buffer resource., like: ResourceUpdate}
  raw.ptr.buffer.atomic.fmax: {summary: Keep the larger float atomically in a buffer resource., like: ResourceUpdate}

  raw.ptr.buffer.atomic.smax:
    summary: Keep the larger signed integer atomically in a buffer resource.
    like: ResourceUpdate

  raw.ptr.buffer.atomic.umin:
    summary: Keep the smaller unsigned integer atomically in a buffer resource.
    like: ResourceUpdate

  raw.ptr.buffer.load:
    summary: Load from a buffer resource.
    like: Access
    operands: {rsrc: BufferResource, offset: i32, soffset: i32, aux: i32}
    results: {res: LLVMType}
    effects: {read: rsrc}
    syntax: " $operands {...} : $res.type"

  raw.ptr.buffer.load.lds:
    summary: Copy to LDS from a buffer resource.
    like: Access
    operands: {rsrc: BufferResource, lds_ptr: LDSPointer, size: i32, voffset: i32, soffset: i32, offset: i32, aux: i32}
    effects: {read: rsrc, write: lds_ptr}
    syntax: " $operands {...}"

  raw.ptr.buffer.store: {summary: Store to a buffer resource., like: ResourceWrite, effects: {write: rsrc}}
  tensor.load.to.lds:
    summary: Copy a tensor tile to LDS.
    class: TensorLoadToLDSOp
    like: TensorCopy
    bytecode: [{cachePolicy: optional}]

  tensor.load.to.lds.d2:
    summary: Copy a tile of at most two dimensions to LDS.
    class: TensorLoadToLDSD2Op
    like: Tensor2DCopy

  tensor.store.from.lds:
    summary: Copy a tensor tile out of LDS.
    class: TensorStoreFromLDSOp
    like: TensorCopy
    bytecode: [{cachePolicy: optional}]

  tensor.store.from.lds.d2:
    summary: Copy a tile of at most two dimensions out of LDS.
    class: TensorStoreFromLDSD2Op
    like: Tensor2DCopy
