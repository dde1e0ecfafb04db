version: 1
dialect: rocdl
release: 15
imports: [llvm]

families:
  LikeGridDimX:
    results: {res: llvm.CompatibleOuterType}
    syntax: " {...} : $res.type"

  MfmaIntr:
    operands: {args: {type: llvm.CompatibleOuterType, variadic: true}}
    results: {res: llvm.CompatibleOuterType}
    syntax: " $args {...} : ($args.type) -> $res.type.wrapped"

  LikeRawBufferAtomicFAdd:
    operands:
      vdata: llvm.CompatibleOuterType
      rsrc: llvm.CompatibleOuterType
      offset: llvm.CompatibleOuterType
      soffset: llvm.CompatibleOuterType
      aux: llvm.CompatibleOuterType
    unfinished: [C++ syntax]

ops:
  barrier:
    syntax: " {...}"

  buffer.load:
    class: MubufLoadOp
    operands:
      rsrc: llvm.CompatibleOuterType
      vindex: llvm.CompatibleOuterType
      offset: llvm.CompatibleOuterType
      glc: llvm.CompatibleOuterType
      slc: llvm.CompatibleOuterType
    results: {res: llvm.CompatibleOuterType}
    unfinished: [C++ syntax]

  buffer.store:
    class: MubufStoreOp
    operands:
      vdata: llvm.CompatibleOuterType
      rsrc: llvm.CompatibleOuterType
      vindex: llvm.CompatibleOuterType
      offset: llvm.CompatibleOuterType
      glc: llvm.CompatibleOuterType
      slc: llvm.CompatibleOuterType
    unfinished: [C++ syntax]

  grid.dim.x: {like: LikeGridDimX}
  grid.dim.y: {like: LikeGridDimX}
  grid.dim.z: {like: LikeGridDimX}
  mfma.f32.16x16x16bf16.1k: {like: MfmaIntr, class: MfmaF3216x16x16bf161k}
  mfma.f32.16x16x16f16: {like: MfmaIntr, class: MfmaF3216x16x16f16}
  mfma.f32.16x16x1f32: {like: MfmaIntr, class: MfmaF3216x16x1f32}
  mfma.f32.16x16x2bf16: {like: MfmaIntr, class: MfmaF3216x16x2bf16}
  mfma.f32.16x16x4bf16.1k: {like: MfmaIntr, class: MfmaF3216x16x4bf161k}
  mfma.f32.16x16x4f16: {like: MfmaIntr, class: MfmaF3216x16x4f16}
  mfma.f32.16x16x4f32: {like: MfmaIntr, class: MfmaF3216x16x4f32}
  mfma.f32.16x16x8.xf32: {like: MfmaIntr, class: MfmaF3216x16x8Xf32}
  mfma.f32.16x16x8bf16: {like: MfmaIntr, class: MfmaF3216x16x8bf16}
  mfma.f32.32x32x1f32: {like: MfmaIntr, class: MfmaF3232x32x1f32}
  mfma.f32.32x32x2bf16: {like: MfmaIntr, class: MfmaF3232x32x2bf16}
  mfma.f32.32x32x2f32: {like: MfmaIntr, class: MfmaF3232x32x2f32}
  mfma.f32.32x32x4.xf32: {like: MfmaIntr, class: MfmaF3232x32x4Xf32}
  mfma.f32.32x32x4bf16: {like: MfmaIntr, class: MfmaF3232x32x4bf16}
  mfma.f32.32x32x4bf16.1k: {like: MfmaIntr, class: MfmaF3232x32x4bf161k}
  mfma.f32.32x32x4f16: {like: MfmaIntr, class: MfmaF3232x32x4f16}
  mfma.f32.32x32x8bf16.1k: {like: MfmaIntr, class: MfmaF3232x32x8bf161k}
  mfma.f32.32x32x8f16: {like: MfmaIntr, class: MfmaF3232x32x8f16}
  mfma.f32.4x4x1f32: {like: MfmaIntr, class: MfmaF324x4x1f32}
  mfma.f32.4x4x2bf16: {like: MfmaIntr, class: MfmaF324x4x2bf16}
  mfma.f32.4x4x4bf16.1k: {like: MfmaIntr, class: MfmaF324x4x4bf161k}
  mfma.f32.4x4x4f16: {like: MfmaIntr, class: MfmaF324x4x4f16}
  mfma.f64.16x16x4f64: {like: MfmaIntr, class: MfmaF6416x16x4f64}
  mfma.f64.4x4x4f64: {like: MfmaIntr, class: MfmaF644x4x4f64}
  mfma.i32.16x16x16i8: {like: MfmaIntr, class: MfmaI3216x16x16i8}
  mfma.i32.16x16x32.i8: {like: MfmaIntr, class: MfmaI3216x16x32I8}
  mfma.i32.16x16x4i8: {like: MfmaIntr, class: MfmaI3216x16x4i8}
  mfma.i32.32x32x16.i8: {like: MfmaIntr, class: MfmaI3232x32x16I8}
  mfma.i32.32x32x4i8: {like: MfmaIntr, class: MfmaI3232x32x4i8}
  mfma.i32.32x32x8i8: {like: MfmaIntr, class: MfmaI3232x32x8i8}
  mfma.i32.4x4x4i8: {like: MfmaIntr, class: MfmaI324x4x4i8}
  raw.buffer.atomic.fadd: {like: LikeRawBufferAtomicFAdd, class: RawBufferAtomicFAddOp}

  raw.buffer.load:
    operands:
      rsrc: llvm.CompatibleOuterType
      offset: llvm.CompatibleOuterType
      soffset: llvm.CompatibleOuterType
      aux: llvm.CompatibleOuterType
    results: {res: llvm.CompatibleOuterType}
    unfinished: [C++ syntax]

  raw.buffer.store: {like: LikeRawBufferAtomicFAdd}
  workgroup.dim.x: {like: LikeGridDimX, class: BlockDimXOp}
  workgroup.dim.y: {like: LikeGridDimX, class: BlockDimYOp}
  workgroup.dim.z: {like: LikeGridDimX, class: BlockDimZOp}
  workgroup.id.x: {like: LikeGridDimX, class: BlockIdXOp}
  workgroup.id.y: {like: LikeGridDimX, class: BlockIdYOp}
  workgroup.id.z: {like: LikeGridDimX, class: BlockIdZOp}
  workitem.id.x: {like: LikeGridDimX, class: ThreadIdXOp}
  workitem.id.y: {like: LikeGridDimX, class: ThreadIdYOp}
  workitem.id.z: {like: LikeGridDimX, class: ThreadIdZOp}
