# Conversions of 8, 16 or 32 packed values.
ops:
  cvt.scale.pk16.bf16.bf6:
    summary: Convert 16 bf6 to bf16 with scaling.
    class: CvtPkScalePk16Bf16Bf6Op
    like: ScaleSelect
    with: [V3I32, V16BF16]

  cvt.scale.pk16.bf16.fp6:
    summary: Convert 16 fp6 to bf16 with scaling.
    class: CvtPkScalePk16Bf16Fp6Op
    like: ScaleSelect
    with: [V3I32, V16BF16]

  cvt.scale.pk16.f16.bf6:
    summary: Convert 16 bf6 to f16 with scaling.
    class: CvtPkScalePk16F16Bf6Op
    like: ScaleSelect
    with: [V3I32, V16F16]

  cvt.scale.pk16.f16.fp6:
    summary: Convert 16 fp6 to f16 with scaling.
    class: CvtPkScalePk16F16Fp6Op
    like: ScaleSelect
    with: [V3I32, V16F16]

  cvt.scale.pk16.f32.bf6:
    summary: Convert 16 bf6 to f32 with scaling.
    class: CvtPkScalePk16F32Bf6Op
    like: ScaleSelect
    with: [V3I32, V16F32]

  cvt.scale.pk16.f32.fp6:
    summary: Convert 16 fp6 to f32 with scaling.
    class: CvtPkScalePk16F32Fp6Op
    like: ScaleSelect
    with: [V3I32, V16F32]

  cvt.scale.pk8.bf16.bf8:
    summary: Convert 8 bf8 to bf16 with scaling.
    class: CvtPkScalePk8Bf16Bf8Op
    like: ScaleSelect
    with: [V2I32, V8BF16]

  cvt.scale.pk8.bf16.fp4:
    summary: Convert 8 fp4 to bf16 with scaling.
    class: CvtPkScalePk8Bf16Fp4Op
    like: ScaleSelect
    with: [i32, V8BF16]

  cvt.scale.pk8.bf16.fp8:
    summary: Convert 8 fp8 to bf16 with scaling.
    class: CvtPkScalePk8Bf16Fp8Op
    like: ScaleSelect
    with: [V2I32, V8BF16]

  cvt.scale.pk8.f16.bf8:
    summary: Convert 8 bf8 to f16 with scaling.
    class: CvtPkScalePk8F16Bf8Op
    like: ScaleSelect
    with: [V2I32, V8F16]

  cvt.scale.pk8.f16.fp4:
    summary: Convert 8 fp4 to f16 with scaling.
    class: CvtPkScalePk8F16Fp4Op
    like: ScaleSelect
    with: [i32, V8F16]

  cvt.scale.pk8.f16.fp8:
    summary: Convert 8 fp8 to f16 with scaling.
    class: CvtPkScalePk8F16Fp8Op
    like: ScaleSelect
    with: [V2I32, V8F16]

  cvt.scale.pk8.f32.bf8:
    summary: Convert 8 bf8 to f32 with scaling.
    class: CvtPkScalePk8F32Bf8Op
    like: ScaleSelect
    with: [V2I32, V8F32]

  cvt.scale.pk8.f32.fp4:
    summary: Convert 8 fp4 to f32 with scaling.
    class: CvtPkScalePk8F32Fp4Op
    like: ScaleSelect
    with: [i32, V8F32]

  cvt.scale.pk8.f32.fp8:
    summary: Convert 8 fp8 to f32 with scaling.
    class: CvtPkScalePk8F32Fp8Op
    like: ScaleSelect
    with: [V2I32, V8F32]

  cvt.scalef32.2xpk16.bf6.f32:
    summary: Convert 32 f32 to bf6 with scaling.
    class: CvtScaleF322xPk16Bf6F32Op
    like: ScaledTwoVectors

  cvt.scalef32.2xpk16.fp6.f32:
    summary: Convert 32 f32 to fp6 with scaling.
    class: CvtScaleF322xPk16Fp6F32Op
    like: ScaledTwoVectors

  cvt.scalef32.pk16.bf6.bf16:
    summary: Convert 16 bf16 to bf6 with scaling.
    class: CvtScaleF32Pk16Bf6Bf16Op
    like: Scaled
    with: [V16BF16, V3I32]

  cvt.scalef32.pk16.bf6.f16:
    summary: Convert 16 f16 to bf6 with scaling.
    class: CvtScaleF32Pk16Bf6F16Op
    like: Scaled
    with: [V16F16, V3I32]

  cvt.scalef32.pk16.bf6.f32:
    summary: Convert 16 f32 to bf6 with scaling.
    class: CvtScaleF32Pk16Bf6F32Op
    like: Scaled
    with: [V16F32, V3I32]

  cvt.scalef32.pk16.fp6.bf16:
    summary: Convert 16 bf16 to fp6 with scaling.
    class: CvtScaleF32Pk16Fp6Bf16Op
    like: Scaled
    with: [V16BF16, V3I32]

  cvt.scalef32.pk16.fp6.f16:
    summary: Convert 16 f16 to fp6 with scaling.
    class: CvtScaleF32Pk16Fp6F16Op
    like: Scaled
    with: [V16F16, V3I32]

  cvt.scalef32.pk16.fp6.f32:
    summary: Convert 16 f32 to fp6 with scaling.
    class: CvtScaleF32Pk16Fp6F32Op
    like: Scaled
    with: [V16F32, V3I32]

  cvt.scalef32.pk32.bf16.bf6:
    summary: Convert 32 bf6 to bf16 with scaling.
    class: CvtScaleF32Pk32Bf16Bf6Op
    like: Scaled
    with: [V6I32, V32BF16]

  cvt.scalef32.pk32.bf16.fp6:
    summary: Convert 32 fp6 to bf16 with scaling.
    class: CvtScaleF32Pk32Bf16Fp6Op
    like: Scaled
    with: [V6I32, V32BF16]

  cvt.scalef32.pk32.bf6.bf16:
    summary: Convert 32 bf16 to bf6 with scaling.
    class: CvtScaleF32Pk32Bf6Bf16Op
    like: Scaled
    with: [V32BF16, V6I32]

  cvt.scalef32.pk32.bf6.f16:
    summary: Convert 32 f16 to bf6 with scaling.
    class: CvtScaleF32Pk32Bf6F16Op
    like: Scaled
    with: [V32F16, V6I32]

  cvt.scalef32.pk32.f16.bf6:
    summary: Convert 32 bf6 to f16 with scaling.
    class: CvtScaleF32Pk32F16Bf6Op
    like: Scaled
    with: [V6I32, V32F16]

  cvt.scalef32.pk32.f16.fp6:
    summary: Convert 32 fp6 to f16 with scaling.
    class: CvtScaleF32Pk32F16Fp6Op
    like: Scaled
    with: [V6I32, V32F16]

  cvt.scalef32.pk32.f32.bf6:
    summary: Convert 32 bf6 to f32 with scaling.
    class: CvtScaleF32Pk32F32Bf6Op
    like: Scaled
    with: [V6I32, V32F32]

  cvt.scalef32.pk32.f32.fp6:
    summary: Convert 32 fp6 to f32 with scaling.
    class: CvtScaleF32Pk32F32Fp6Op
    like: Scaled
    with: [V6I32, V32F32]

  cvt.scalef32.pk32.fp6.bf16:
    summary: Convert 32 bf16 to fp6 with scaling.
    class: CvtScaleF32Pk32Fp6Bf16Op
    like: Scaled
    with: [V32BF16, V6I32]

  cvt.scalef32.pk32.fp6.f16:
    summary: Convert 32 f16 to fp6 with scaling.
    class: CvtScaleF32Pk32Fp6F16Op
    like: Scaled
    with: [V32F16, V6I32]

  cvt.scalef32.pk8.bf8.bf16:
    summary: Convert 8 bf16 to bf8 with scaling.
    class: CvtScaleF32Pk8Bf8Bf16Op
    like: Scaled
    with: [V8BF16, V2I32]

  cvt.scalef32.pk8.bf8.f16:
    summary: Convert 8 f16 to bf8 with scaling.
    class: CvtScaleF32Pk8Bf8F16Op
    like: Scaled
    with: [V8F16, V2I32]

  cvt.scalef32.pk8.bf8.f32:
    summary: Convert 8 f32 to bf8 with scaling.
    class: CvtScaleF32Pk8Bf8F32Op
    like: Scaled
    with: [V8F32, V2I32]

  cvt.scalef32.pk8.fp4.bf16:
    summary: Convert 8 bf16 to fp4 with scaling.
    class: CvtScaleF32Pk8Fp4Bf16Op
    like: Scaled
    with: [V8BF16, i32]

  cvt.scalef32.pk8.fp4.f16:
    summary: Convert 8 f16 to fp4 with scaling.
    class: CvtScaleF32Pk8Fp4F16Op
    like: Scaled
    with: [V8F16, i32]

  cvt.scalef32.pk8.fp4.f32:
    summary: Convert 8 f32 to fp4 with scaling.
    class: CvtScaleF32Pk8Fp4F32Op
    like: Scaled
    with: [V8F32, i32]

  cvt.scalef32.pk8.fp8.bf16:
    summary: Convert 8 bf16 to fp8 with scaling.
    class: CvtScaleF32Pk8Fp8Bf16Op
    like: Scaled
    with: [V8BF16, V2I32]

  cvt.scalef32.pk8.fp8.f16:
    summary: Convert 8 f16 to fp8 with scaling.
    class: CvtScaleF32Pk8Fp8F16Op
    like: Scaled
    with: [V8F16, V2I32]

  cvt.scalef32.pk8.fp8.f32:
    summary: Convert 8 f32 to fp8 with scaling.
    class: CvtScaleF32Pk8Fp8F32Op
    like: Scaled
    with: [V8F32, V2I32]
