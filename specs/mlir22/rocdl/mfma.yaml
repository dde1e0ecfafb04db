ops:
  mfma.f32.16x16x32.bf16:
    summary: Add a 16x16x32 product of bf16 matrices to f32.
    class: MfmaF3216x16x32Bf16
    like: Mfma

  mfma.f32.16x16x32.bf8.bf8:
    summary: Add a 16x16x32 product of bf8 by bf8 matrices to f32.
    class: MfmaF3216x16x32Bf8Bf8
    like: Mfma

  mfma.f32.16x16x32.bf8.fp8:
    summary: Add a 16x16x32 product of bf8 by fp8 matrices to f32.
    class: MfmaF3216x16x32Bf8Fp8
    like: Mfma

  mfma.f32.16x16x32.f16:
    summary: Add a 16x16x32 product of f16 matrices to f32.
    class: MfmaF3216x16x32F16
    like: Mfma

  mfma.f32.16x16x32.fp8.bf8:
    summary: Add a 16x16x32 product of fp8 by bf8 matrices to f32.
    class: MfmaF3216x16x32Fp8Bf8
    like: Mfma

  mfma.f32.16x16x32.fp8.fp8:
    summary: Add a 16x16x32 product of fp8 by fp8 matrices to f32.
    class: MfmaF3216x16x32Fp8Fp8
    like: Mfma

  mfma.f32.32x32x16.bf16:
    summary: Add a 32x32x16 product of bf16 matrices to f32.
    class: MfmaF3232x32x16Bf16
    like: Mfma

  mfma.f32.32x32x16.bf8.bf8:
    summary: Add a 32x32x16 product of bf8 by bf8 matrices to f32.
    class: MfmaF3232x32x16Bf8Bf8
    like: Mfma

  mfma.f32.32x32x16.bf8.fp8:
    summary: Add a 32x32x16 product of bf8 by fp8 matrices to f32.
    class: MfmaF3232x32x16Bf8Fp8
    like: Mfma

  mfma.f32.32x32x16.f16:
    summary: Add a 32x32x16 product of f16 matrices to f32.
    class: MfmaF3232x32x16F16
    like: Mfma

  mfma.f32.32x32x16.fp8.bf8:
    summary: Add a 32x32x16 product of fp8 by bf8 matrices to f32.
    class: MfmaF3232x32x16Fp8Bf8
    like: Mfma

  mfma.f32.32x32x16.fp8.fp8:
    summary: Add a 32x32x16 product of fp8 by fp8 matrices to f32.
    class: MfmaF3232x32x16Fp8Fp8
    like: Mfma

  mfma.i32.16x16x64.i8: {summary: Add a 16x16x64 product of i8 matrices to i32., class: MfmaI3216x16x64I8, like: Mfma}
  mfma.i32.32x32x32.i8: {summary: Add a 32x32x32 product of i8 matrices to i32., class: MfmaI3232x32x32I8, like: Mfma}

  mfma.scale.f32.16x16x128.f8f6f4:
    summary: Add a scaled 16x16x128 product of 8-, 6- or 4-bit float matrices to f32.
    class: MfmaScaleF3216x16x128F8f6f4
    like: Mfma

  mfma.scale.f32.32x32x64.f8f6f4:
    summary: Add a scaled 32x32x64 product of 8-, 6- or 4-bit float matrices to f32.
    class: MfmaScaleF3232x32x64F8f6f4
    like: Mfma

  smfmac.f32.16x16x128.bf8.bf8:
    summary: Add a sparse 16x16x128 product of bf8 by bf8 matrices to f32.
    class: SmfmacF3216x16x128Bf8Bf8
    like: Mfma

  smfmac.f32.16x16x128.bf8.fp8:
    summary: Add a sparse 16x16x128 product of bf8 by fp8 matrices to f32.
    class: SmfmacF3216x16x128Bf8Fp8
    like: Mfma

  smfmac.f32.16x16x128.fp8.bf8:
    summary: Add a sparse 16x16x128 product of fp8 by bf8 matrices to f32.
    class: SmfmacF3216x16x128Fp8Bf8
    like: Mfma

  smfmac.f32.16x16x128.fp8.fp8:
    summary: Add a sparse 16x16x128 product of fp8 by fp8 matrices to f32.
    class: SmfmacF3216x16x128Fp8Fp8
    like: Mfma

  smfmac.f32.16x16x32.bf16:
    summary: Add a sparse 16x16x32 product of bf16 matrices to f32.
    class: SmfmacF3216x16x32Bf16
    like: Mfma

  smfmac.f32.16x16x32.f16:
    summary: Add a sparse 16x16x32 product of f16 matrices to f32.
    class: SmfmacF3216x16x32F16
    like: Mfma

  smfmac.f32.16x16x64.bf16:
    summary: Add a sparse 16x16x64 product of bf16 matrices to f32.
    class: SmfmacF3216x16x64Bf16
    like: Mfma

  smfmac.f32.16x16x64.bf8.bf8:
    summary: Add a sparse 16x16x64 product of bf8 by bf8 matrices to f32.
    class: SmfmacF3216x16x64Bf8Bf8
    like: Mfma

  smfmac.f32.16x16x64.bf8.fp8:
    summary: Add a sparse 16x16x64 product of bf8 by fp8 matrices to f32.
    class: SmfmacF3216x16x64Bf8Fp8
    like: Mfma

  smfmac.f32.16x16x64.f16:
    summary: Add a sparse 16x16x64 product of f16 matrices to f32.
    class: SmfmacF3216x16x64F16
    like: Mfma

  smfmac.f32.16x16x64.fp8.bf8:
    summary: Add a sparse 16x16x64 product of fp8 by bf8 matrices to f32.
    class: SmfmacF3216x16x64Fp8Bf8
    like: Mfma

  smfmac.f32.16x16x64.fp8.fp8:
    summary: Add a sparse 16x16x64 product of fp8 by fp8 matrices to f32.
    class: SmfmacF3216x16x64Fp8Fp8
    like: Mfma

  smfmac.f32.32x32x16.bf16:
    summary: Add a sparse 32x32x16 product of bf16 matrices to f32.
    class: SmfmacF3232x32x16Bf16
    like: Mfma

  smfmac.f32.32x32x16.f16:
    summary: Add a sparse 32x32x16 product of f16 matrices to f32.
    class: SmfmacF3232x32x16F16
    like: Mfma

  smfmac.f32.32x32x32.bf16:
    summary: Add a sparse 32x32x32 product of bf16 matrices to f32.
    class: SmfmacF3232x32x32Bf16
    like: Mfma

  smfmac.f32.32x32x32.bf8.bf8:
    summary: Add a sparse 32x32x32 product of bf8 by bf8 matrices to f32.
    class: SmfmacF3232x32x32Bf8Bf8
    like: Mfma

  smfmac.f32.32x32x32.bf8.fp8:
    summary: Add a sparse 32x32x32 product of bf8 by fp8 matrices to f32.
    class: SmfmacF3232x32x32Bf8Fp8
    like: Mfma

  smfmac.f32.32x32x32.f16:
    summary: Add a sparse 32x32x32 product of f16 matrices to f32.
    class: SmfmacF3232x32x32F16
    like: Mfma

  smfmac.f32.32x32x32.fp8.bf8:
    summary: Add a sparse 32x32x32 product of fp8 by bf8 matrices to f32.
    class: SmfmacF3232x32x32Fp8Bf8
    like: Mfma

  smfmac.f32.32x32x32.fp8.fp8:
    summary: Add a sparse 32x32x32 product of fp8 by fp8 matrices to f32.
    class: SmfmacF3232x32x32Fp8Fp8
    like: Mfma

  smfmac.f32.32x32x64.bf8.bf8:
    summary: Add a sparse 32x32x64 product of bf8 by bf8 matrices to f32.
    class: SmfmacF3232x32x64Bf8Bf8
    like: Mfma

  smfmac.f32.32x32x64.bf8.fp8:
    summary: Add a sparse 32x32x64 product of bf8 by fp8 matrices to f32.
    class: SmfmacF3232x32x64Bf8Fp8
    like: Mfma

  smfmac.f32.32x32x64.fp8.bf8:
    summary: Add a sparse 32x32x64 product of fp8 by bf8 matrices to f32.
    class: SmfmacF3232x32x64Fp8Bf8
    like: Mfma

  smfmac.f32.32x32x64.fp8.fp8:
    summary: Add a sparse 32x32x64 product of fp8 by fp8 matrices to f32.
    class: SmfmacF3232x32x64Fp8Fp8
    like: Mfma

  smfmac.i32.16x16x128.i8:
    summary: Add a sparse 16x16x128 product of i8 matrices to i32.
    class: SmfmacI3216x16x128I8
    like: Mfma

  smfmac.i32.16x16x64.i8:
    summary: Add a sparse 16x16x64 product of i8 matrices to i32.
    class: SmfmacI3216x16x64I8
    like: Mfma

  smfmac.i32.32x32x32.i8:
    summary: Add a sparse 32x32x32 product of i8 matrices to i32.
    class: SmfmacI3232x32x32I8
    like: Mfma

  smfmac.i32.32x32x64.i8:
    summary: Add a sparse 32x32x64 product of i8 matrices to i32.
    class: SmfmacI3232x32x64I8
    like: Mfma
