# The fifth generation of tensor cores, and their own memory.
constraints:
  TensorData:
    any_of: [i32, {is: VectorType, of: i32, where: "self.element_count in (2, 4, 8, 16, 32, 64, 128)"}]
    summary: i32, or a vector of 2, 4, 8, 16, 32, 64 or 128 of them
  LaneMask: {is: FixedVector, of: i32, where: "self.element_count in (4, 8)", summary: a vector of 4 or 8 i32}

families:
  TensorMemory: {derived: {exact_sms: "(100, 101)"}}
  Grouped:
    like: TensorMemory
    attributes: {group: {type: CTAGroupKindAttr, default: cta_1}}
  TensorTransfer:
    takes: [data]
    like: TensorMemory
    attributes: {shape: Tcgen05LdStShapeAttr}
    verify:
      - when: self.shape == Tcgen05LdStShape.shape_16x32bx2
        check: offset is not None
        error: needs an offset for ${self.shape}
      - when: self.shape == Tcgen05LdStShape.shape_16x128b
        check: size(data.type) >= 2
        error: needs at least 2 words for ${self.shape}
      - when: self.shape == Tcgen05LdStShape.shape_16x256b
        check: size(data.type) >= 4
        error: needs at least 4 words for ${self.shape}

  TensorProduct:
    operands: {matrix_d: TensorPointer, matrix_a: TensorPointer | i64, matrix_b: i64, idesc: i32, enable_input_d: i1}
    attributes: {collector_op: {type: Tcgen05MMACollectorOpAttr, default: discard, key: collectorOp}}
    derived: {exact_sms: "(100, 110)"}
  SparseTensorProduct:
    like: TensorProduct
    operands: {sparse_metadata: TensorPointer}
  Masked:
    operands: {scale_input_d: {type: i64, optional: true}, disable_output_lane: {type: LaneMask, optional: true}}
    attributes:
      kind: Tcgen05MMAKindAttr
      cta_group: {type: CTAGroupKindAttr, key: ctaGroup}
      a_shift: {type: UnitAttr, key: aShift}
    verify:
      - when: disable_output_lane is not None
        check: size(disable_output_lane.type) == (4 if cta_group == CTAGroupKind.cta_1 else 8)
        error: needs a mask of four words for each block of its group
      - {when: a_shift, check: matrix_a.type != i64, error: can only shift a matrix A that is in tensor memory}
      - when: a_shift
        check: collector_op not in (Tcgen05MMACollectorOp.fill, Tcgen05MMACollectorOp.use)
        error: cannot shift A with the collector operation ${collector_op}
  ScaledInBlocks:
    operands: {scale_a: TensorPointer, scale_b: TensorPointer}
    attributes:
      kind: MMABlockScaleKindAttr
      cta_group: {type: CTAGroupKindAttr, key: ctaGroup}
      block_scale: {type: Tcgen05MMABlockScaleAttr, default: default, key: blockScale}
    verify:
      - when: kind == MMABlockScaleKind.mxf4nvf4
        check: block_scale != Tcgen05MMABlockScale.default
        error: needs a block size for the kind mxf4nvf4
      - when: block_scale == Tcgen05MMABlockScale.block16
        check: kind == MMABlockScaleKind.mxf4nvf4
        error: cannot have blocks of 16 for the kind ${kind}
  WeightStationary:
    operands: {zero_col_mask: {type: i64, optional: true}}
    attributes:
      kind: Tcgen05MMAKindAttr
      collector_b_buffer: {type: Tcgen05MMACollectorBBufferAttr, default: b0, key: collectorBBuffer}

fragments:
  matrices:
    syntax: " $matrix_d, $matrix_a, $matrix_b, $idesc, $enable_input_d"
  scale_and_mask:
    syntax: [{optional: " scale = $scale_input_d"}, {optional: " mask = $disable_output_lane"}]

ops:
  tcgen05.alloc:
    summary: Allocate columns of tensor memory, and store their address.
    like: Grouped
    operands: {addr: llvm.PointerType, n_cols: i32}
    syntax: " $addr, $n_cols {...} : $operands.type"
    bytecode: [{isExclusive: optional}]

  tcgen05.dealloc:
    summary: Free columns of tensor memory.
    like: Grouped
    operands: {taddr: TensorPointer, n_cols: i32}
    syntax: " $taddr, $n_cols {...} : $operands.type"
    bytecode: [{isExclusive: optional}]

  tcgen05.relinquish_alloc_permit: {summary: Promise to allocate no more tensor memory., like: [Grouped, Bare]}

  tcgen05.commit:
    summary: Arrive at a barrier once this thread's tensor core work is done.
    like: Grouped
    operands: {addr: llvm.PointerType, multicast_mask: {type: i16, optional: true}}
    syntax: [" $addr", {optional: ", multicast_mask = $multicast_mask"}, " {...} : $operands.type"]
    bytecode: [{smem_a_read: optional}]

  tcgen05.fence:
    summary: Order tensor core work around a thread sync.
    like: TensorMemory
    attributes: {kind: Tcgen05FenceKindAttr}
    syntax: " $kind.short {...}"

  tcgen05.wait:
    summary: Wait for this thread's loads or stores of tensor memory.
    like: TensorMemory
    attributes: {kind: Tcgen05WaitKindAttr}
    syntax: " $kind.short {...}"

  tcgen05.shift:
    summary: Move the rows of a matrix in tensor memory down by one.
    like: Grouped
    operands: {taddr: TensorPointer}
    derived: {exact_sms: "(100, 101, 103)"}
    syntax: " $taddr {...} : $operands.type"

  tcgen05.cp:
    summary: Start copying from shared memory to tensor memory.
    like: Grouped
    operands: {taddr: TensorPointer, smem_desc: i64}
    attributes:
      shape: Tcgen05CpShapeAttr
      multicast: {type: Tcgen05CpMulticastAttr, default: none}
      src_format: {type: Tcgen05CpSrcFormatAttr, optional: true, key: srcFormat}
    syntax: " $taddr, $smem_desc {...}"
    verify:
      - check: >-
          word(multicast).startswith("warpx2") == (self.shape == Tcgen05CpShape.shape_64x128b)
          and (multicast == Tcgen05CpMulticast.warpx4) == (self.shape == Tcgen05CpShape.shape_32x128b)
        error: cannot have the multicast ${multicast} with ${self.shape}

  tcgen05.ld:
    summary: Start loading from tensor memory.
    like: TensorTransfer
    with: [res]
    operands: {tmem_addr: TensorPointer, offset: {type: i64, optional: true}}
    results: {res: TensorData}
    attributes: {pack: UnitAttr}
    syntax: [" $tmem_addr", {use: last_operand, with: [offset]}, {optional: " pack", when: pack}, " {...} : $res.type"]
    verify:
      - check: offset is None or self.shape == Tcgen05LdStShape.shape_16x32bx2
        error: cannot have an offset with ${self.shape}

  tcgen05.st:
    summary: Start storing to tensor memory.
    like: TensorTransfer
    with: [val]
    operands: {tmem_addr: TensorPointer, val: TensorData, offset: {type: i64, optional: true}}
    attributes: {unpack: UnitAttr}
    syntax:
      - " $tmem_addr, $val"
      - {use: last_operand, with: [offset]}
      - {optional: " unpack", when: unpack}
      - " {...} : $val.type"

  tcgen05.mma_smem_desc:
    summary: Pack the description of a matrix in shared memory into one number.
    operands:
      start_addr: i32
      leading_dim_offset: i32
      stride_dim_offset: i32
      base_offset: i8
      leading_dim_mode: i1
      swizzle_mode: i8
    results: {res: i64}
    syntax: "($operands) {...} : ($operands.type) -> $res.type"

  tcgen05.mma:
    summary: Start a matrix product into tensor memory.
    like: [TensorProduct, Masked]
    class: Tcgen05MMAOp
    syntax: [{use: matrices}, {use: scale_and_mask}, " {...} : ($operands.type)"]
    bytecode: [{collectorOpB: optional}]

  tcgen05.mma.sp:
    summary: Start a product with a sparse matrix A into tensor memory.
    like: [SparseTensorProduct, Masked]
    class: Tcgen05MMASparseOp
    syntax: [{use: matrices}, ", $sparse_metadata", {use: scale_and_mask}, " {...} : ($operands.type)"]
    bytecode: [{collectorOpB: optional}]

  tcgen05.mma.block_scale:
    summary: Start a product of block-scaled matrices into tensor memory.
    like: [TensorProduct, ScaledInBlocks]
    class: Tcgen05MMABlockScaleOp
    syntax: [{use: matrices}, ", $scale_a, $scale_b {...} : ($operands.type)"]
    bytecode: [{collectorOpB: optional}]

  tcgen05.mma.sp.block_scale:
    summary: Start a product of block-scaled matrices, of which A is sparse.
    like: [SparseTensorProduct, ScaledInBlocks]
    class: Tcgen05MMASparseBlockScaleOp
    syntax: [{use: matrices}, ", $sparse_metadata, $scale_a, $scale_b {...} : ($operands.type)"]
    bytecode: [{collectorOpB: optional}]

  tcgen05.mma.ws:
    summary: Start a matrix product that keeps B in place.
    like: [TensorProduct, WeightStationary]
    class: Tcgen05MMAWsOp
    syntax: [{use: matrices}, {use: last_operand, with: [zero_col_mask]}, " {...} : ($operands.type)"]

  tcgen05.mma.ws.sp:
    summary: Start a product with a sparse matrix A that keeps B in place.
    like: [SparseTensorProduct, WeightStationary]
    class: Tcgen05MMAWsSparseOp
    syntax:
      - {use: matrices}
      - ", $sparse_metadata"
      - {use: last_operand, with: [zero_col_mask]}
      - " {...} : ($operands.type)"
