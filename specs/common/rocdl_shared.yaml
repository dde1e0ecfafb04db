constraints:
  LLVMType: llvm.CompatibleOuterType
  # Only the custom form fixes the types of a buffer op's operands.
  Descriptor: {is: LLVMType, implied: vector<4xi32>}
  Word: {is: LLVMType, implied: i32}

annotations:
  kernel:
    placed: [op]
    verify:
      - {check: 'isa(op, "llvm.func")', error: "is no llvm.func, so it cannot have rocdl.kernel"}

families:
  Register:
    results: {res: {type: LLVMType, usual: i32}}
    traits: [pure, speculatable]
    syntax: " {...} : $res.type"

  Mfma:
    operands: {args: {type: LLVMType, variadic: true}}
    results: {res: LLVMType}
    syntax: " $args {...} : ($args.type) -> $res.type.wrapped"

  BufferWrite:
    operands: {vdata: LLVMType, rsrc: Descriptor, offset: Word, soffset: Word, aux: Word}
    syntax: " $operands : $vdata.type"

ops:
  barrier: {summary: "Wait for the whole workgroup, with memory fences.", syntax: " {...}"}
  grid.dim.x: {summary: The size of the grid along x., like: Register}
  grid.dim.y: {summary: The size of the grid along y., like: Register}
  grid.dim.z: {summary: The size of the grid along z., like: Register}

  raw.buffer.atomic.fadd:
    summary: Add a float atomically in a raw buffer.
    class: RawBufferAtomicFAddOp
    like: BufferWrite

  raw.buffer.load:
    summary: Load from a raw buffer.
    operands: {rsrc: Descriptor, offset: Word, soffset: Word, aux: Word}
    results: {res: LLVMType}
    syntax: " $operands : $res.type"

  raw.buffer.store: {summary: Store to a raw buffer., like: BufferWrite}
  workgroup.dim.x: {summary: The size of a workgroup along x., class: BlockDimXOp, like: Register}
  workgroup.dim.y: {summary: The size of a workgroup along y., class: BlockDimYOp, like: Register}
  workgroup.dim.z: {summary: The size of a workgroup along z., class: BlockDimZOp, like: Register}
  workgroup.id.x: {summary: The index of this workgroup along x., class: BlockIdXOp, like: Register}
  workgroup.id.y: {summary: The index of this workgroup along y., class: BlockIdYOp, like: Register}
  workgroup.id.z: {summary: The index of this workgroup along z., class: BlockIdZOp, like: Register}
  workitem.id.x: {summary: The index of this work-item along x., class: ThreadIdXOp, like: Register}
  workitem.id.y: {summary: The index of this work-item along y., class: ThreadIdYOp, like: Register}
  workitem.id.z: {summary: The index of this work-item along z., class: ThreadIdZOp, like: Register}

  mfma.f32.16x16x16bf16.1k:
    summary: Add a 16x16x16 product of bf16 matrices to f32, at the full rate.
    class: MfmaF3216x16x16bf161k
    like: Mfma

  mfma.f32.16x16x16f16:
    summary: Add a 16x16x16 product of f16 matrices to f32.
    class: MfmaF3216x16x16f16
    like: Mfma

  mfma.f32.16x16x1f32: {summary: Add a 16x16x1 product of f32 matrices to f32., class: MfmaF3216x16x1f32, like: Mfma}

  mfma.f32.16x16x2bf16:
    summary: Add a 16x16x2 product of bf16 matrices to f32.
    class: MfmaF3216x16x2bf16
    like: Mfma

  mfma.f32.16x16x4bf16.1k:
    summary: Add a 16x16x4 product of bf16 matrices to f32, at the full rate.
    class: MfmaF3216x16x4bf161k
    like: Mfma

  mfma.f32.16x16x4f16: {summary: Add a 16x16x4 product of f16 matrices to f32., class: MfmaF3216x16x4f16, like: Mfma}
  mfma.f32.16x16x4f32: {summary: Add a 16x16x4 product of f32 matrices to f32., class: MfmaF3216x16x4f32, like: Mfma}

  mfma.f32.16x16x8.xf32:
    summary: Add a 16x16x8 product of xf32 matrices to f32.
    class: MfmaF3216x16x8Xf32
    like: Mfma

  mfma.f32.16x16x8bf16:
    summary: Add a 16x16x8 product of bf16 matrices to f32.
    class: MfmaF3216x16x8bf16
    like: Mfma

  mfma.f32.32x32x1f32: {summary: Add a 32x32x1 product of f32 matrices to f32., class: MfmaF3232x32x1f32, like: Mfma}

  mfma.f32.32x32x2bf16:
    summary: Add a 32x32x2 product of bf16 matrices to f32.
    class: MfmaF3232x32x2bf16
    like: Mfma

  mfma.f32.32x32x2f32: {summary: Add a 32x32x2 product of f32 matrices to f32., class: MfmaF3232x32x2f32, like: Mfma}

  mfma.f32.32x32x4.xf32:
    summary: Add a 32x32x4 product of xf32 matrices to f32.
    class: MfmaF3232x32x4Xf32
    like: Mfma

  mfma.f32.32x32x4bf16:
    summary: Add a 32x32x4 product of bf16 matrices to f32.
    class: MfmaF3232x32x4bf16
    like: Mfma

  mfma.f32.32x32x4bf16.1k:
    summary: Add a 32x32x4 product of bf16 matrices to f32, at the full rate.
    class: MfmaF3232x32x4bf161k
    like: Mfma

  mfma.f32.32x32x4f16: {summary: Add a 32x32x4 product of f16 matrices to f32., class: MfmaF3232x32x4f16, like: Mfma}

  mfma.f32.32x32x8bf16.1k:
    summary: Add a 32x32x8 product of bf16 matrices to f32, at the full rate.
    class: MfmaF3232x32x8bf161k
    like: Mfma

  mfma.f32.32x32x8f16: {summary: Add a 32x32x8 product of f16 matrices to f32., class: MfmaF3232x32x8f16, like: Mfma}
  mfma.f32.4x4x1f32: {summary: Add a 4x4x1 product of f32 matrices to f32., class: MfmaF324x4x1f32, like: Mfma}
  mfma.f32.4x4x2bf16: {summary: Add a 4x4x2 product of bf16 matrices to f32., class: MfmaF324x4x2bf16, like: Mfma}

  mfma.f32.4x4x4bf16.1k:
    summary: Add a 4x4x4 product of bf16 matrices to f32, at the full rate.
    class: MfmaF324x4x4bf161k
    like: Mfma

  mfma.f32.4x4x4f16: {summary: Add a 4x4x4 product of f16 matrices to f32., class: MfmaF324x4x4f16, like: Mfma}
  mfma.f64.16x16x4f64: {summary: Add a 16x16x4 product of f64 matrices to f64., class: MfmaF6416x16x4f64, like: Mfma}
  mfma.f64.4x4x4f64: {summary: Add a 4x4x4 product of f64 matrices to f64., class: MfmaF644x4x4f64, like: Mfma}
  mfma.i32.16x16x16i8: {summary: Add a 16x16x16 product of i8 matrices to i32., class: MfmaI3216x16x16i8, like: Mfma}
  mfma.i32.16x16x32.i8: {summary: Add a 16x16x32 product of i8 matrices to i32., class: MfmaI3216x16x32I8, like: Mfma}
  mfma.i32.16x16x4i8: {summary: Add a 16x16x4 product of i8 matrices to i32., class: MfmaI3216x16x4i8, like: Mfma}
  mfma.i32.32x32x16.i8: {summary: Add a 32x32x16 product of i8 matrices to i32., class: MfmaI3232x32x16I8, like: Mfma}
  mfma.i32.32x32x4i8: {summary: Add a 32x32x4 product of i8 matrices to i32., class: MfmaI3232x32x4i8, like: Mfma}
  mfma.i32.32x32x8i8: {summary: Add a 32x32x8 product of i8 matrices to i32., class: MfmaI3232x32x8i8, like: Mfma}
  mfma.i32.4x4x4i8: {summary: Add a 4x4x4 product of i8 matrices to i32., class: MfmaI324x4x4i8, like: Mfma}
