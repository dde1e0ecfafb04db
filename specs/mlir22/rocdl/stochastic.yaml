# Conversions that round at random, steered by a seed.
ops:
  cvt.scalef32.sr.bf8.bf16:
    summary: Convert one bf16 to bf8 with scaling and stochastic rounding.
    class: CvtScaleF32SrBf8BF16Op
    like: StochasticIntoByte
    with: [src0, bf16]

  cvt.scalef32.sr.bf8.f16:
    summary: Convert one f16 to bf8 with scaling and stochastic rounding.
    class: CvtScaleF32SrBf8F16Op
    like: StochasticIntoByte
    with: [src0, f16]

  cvt.scalef32.sr.bf8.f32:
    summary: Convert one f32 to bf8 with scaling and stochastic rounding.
    class: CvtScaleF32SrBf8F32Op
    like: StochasticIntoByte
    with: [src0, f32]

  cvt.scalef32.sr.fp8.bf16:
    summary: Convert one bf16 to fp8 with scaling and stochastic rounding.
    class: CvtScaleF32SrFp8BF16Op
    like: StochasticIntoByte
    with: [src0, bf16]

  cvt.scalef32.sr.fp8.f16:
    summary: Convert one f16 to fp8 with scaling and stochastic rounding.
    class: CvtScaleF32SrFp8F16Op
    like: StochasticIntoByte
    with: [src0, f16]

  cvt.scalef32.sr.fp8.f32:
    summary: Convert one f32 to fp8 with scaling and stochastic rounding.
    class: CvtScaleF32SrFp8F32Op
    like: StochasticIntoByte
    with: [src0, f32]

  cvt.scalef32.sr.pk.fp4.bf16:
    summary: Convert 2 bf16 to fp4 with scaling and stochastic rounding.
    class: CvtScaleF32SrPkFp4Bf16Op
    like: StochasticIntoByte
    with: [src, V2BF16]

  cvt.scalef32.sr.pk.fp4.f16:
    summary: Convert 2 f16 to fp4 with scaling and stochastic rounding.
    class: CvtScaleF32SrPkFp4F16Op
    like: StochasticIntoByte
    with: [src, V2F16]

  cvt.scalef32.sr.pk.fp4.f32:
    summary: Convert 2 f32 to fp4 with scaling and stochastic rounding.
    class: CvtScaleF32SrPkFp4F32Op
    like: StochasticIntoByte
    with: [src, V2F32]

  cvt.scalef32.sr.pk16.bf6.bf16:
    summary: Convert 16 bf16 to bf6 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk16Bf6Bf16Op
    like: Stochastic
    with: [V16BF16, V3I32]

  cvt.scalef32.sr.pk16.bf6.f16:
    summary: Convert 16 f16 to bf6 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk16Bf6F16Op
    like: Stochastic
    with: [V16F16, V3I32]

  cvt.scalef32.sr.pk16.bf6.f32:
    summary: Convert 16 f32 to bf6 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk16Bf6F32Op
    like: Stochastic
    with: [V16F32, V3I32]

  cvt.scalef32.sr.pk16.fp6.bf16:
    summary: Convert 16 bf16 to fp6 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk16Fp6Bf16Op
    like: Stochastic
    with: [V16BF16, V3I32]

  cvt.scalef32.sr.pk16.fp6.f16:
    summary: Convert 16 f16 to fp6 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk16Fp6F16Op
    like: Stochastic
    with: [V16F16, V3I32]

  cvt.scalef32.sr.pk16.fp6.f32:
    summary: Convert 16 f32 to fp6 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk16Fp6F32Op
    like: Stochastic
    with: [V16F32, V3I32]

  cvt.scalef32.sr.pk32.bf6.bf16:
    summary: Convert 32 bf16 to bf6 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk32Bf6Bf16Op
    like: Stochastic
    with: [V32BF16, V6I32]

  cvt.scalef32.sr.pk32.bf6.f16:
    summary: Convert 32 f16 to bf6 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk32Bf6F16Op
    like: Stochastic
    with: [V32F16, V6I32]

  cvt.scalef32.sr.pk32.bf6.f32:
    summary: Convert 32 f32 to bf6 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk32Bf6F32Op
    like: Stochastic
    with: [V32F32, V6I32]

  cvt.scalef32.sr.pk32.fp6.bf16:
    summary: Convert 32 bf16 to fp6 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk32Fp6Bf16Op
    like: Stochastic
    with: [V32BF16, V6I32]

  cvt.scalef32.sr.pk32.fp6.f16:
    summary: Convert 32 f16 to fp6 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk32Fp6F16Op
    like: Stochastic
    with: [V32F16, V6I32]

  cvt.scalef32.sr.pk32.fp6.f32:
    summary: Convert 32 f32 to fp6 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk32Fp6F32Op
    like: Stochastic
    with: [V32F32, V6I32]

  cvt.scalef32.sr.pk8.bf8.bf16:
    summary: Convert 8 bf16 to bf8 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk8Bf8Bf16Op
    like: Stochastic
    with: [V8BF16, V2I32]

  cvt.scalef32.sr.pk8.bf8.f16:
    summary: Convert 8 f16 to bf8 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk8Bf8F16Op
    like: Stochastic
    with: [V8F16, V2I32]

  cvt.scalef32.sr.pk8.bf8.f32:
    summary: Convert 8 f32 to bf8 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk8Bf8F32Op
    like: Stochastic
    with: [V8F32, V2I32]

  cvt.scalef32.sr.pk8.fp4.bf16:
    summary: Convert 8 bf16 to fp4 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk8Fp4Bf16Op
    like: Stochastic
    with: [V8BF16, i32]

  cvt.scalef32.sr.pk8.fp4.f16:
    summary: Convert 8 f16 to fp4 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk8Fp4F16Op
    like: Stochastic
    with: [V8F16, i32]

  cvt.scalef32.sr.pk8.fp4.f32:
    summary: Convert 8 f32 to fp4 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk8Fp4F32Op
    like: Stochastic
    with: [V8F32, i32]

  cvt.scalef32.sr.pk8.fp8.bf16:
    summary: Convert 8 bf16 to fp8 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk8Fp8Bf16Op
    like: Stochastic
    with: [V8BF16, V2I32]

  cvt.scalef32.sr.pk8.fp8.f16:
    summary: Convert 8 f16 to fp8 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk8Fp8F16Op
    like: Stochastic
    with: [V8F16, V2I32]

  cvt.scalef32.sr.pk8.fp8.f32:
    summary: Convert 8 f32 to fp8 with scaling and stochastic rounding.
    class: CvtScaleF32SrPk8Fp8F32Op
    like: Stochastic
    with: [V8F32, V2I32]

  cvt.sr.bf8.f32: {summary: Convert one f32 to bf8 with stochastic rounding., like: IntoByte}
  cvt.sr.fp8.f32: {summary: Convert one f32 to fp8 with stochastic rounding., like: IntoByte}
