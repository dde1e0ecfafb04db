families:
  Wmma:
    takes: [Factor, Addend, Result]
    operands: {a: Factor, b: Factor, c: Addend}
    results: {res: Result}
    syntax: " $operands {...} : ($operands.type) -> $res.type.wrapped"

  Signs: {attributes: {sign_a: {type: I1Attr, default: 0, key: signA}, sign_b: {type: I1Attr, default: 0, key: signB}}}
  AddendModifier: {attributes: {mod_c: {type: I16Attr, default: 0, key: modC}}}

  Reuse:
    attributes: {reuse_a: {type: I1Attr, default: 0, key: reuseA}, reuse_b: {type: I1Attr, default: 0, key: reuseB}}

  WmmaHalf:
    takes: [T]
    like: Wmma
    with: [T, T, T]
    attributes: {opsel: {type: I1Attr, default: 0}}

  WmmaFloat:
    takes: [Factor, Addend, Result]
    like: [Wmma, Signs, AddendModifier, Reuse]
    with: [Factor, Addend, Result]

  WmmaFloat8:
    takes: [T]
    like: [Wmma, AddendModifier, Reuse]
    with: [Ints, T, T]

  WmmaInteger:
    like: [Wmma, Signs]
    with: [Ints, Ints, Ints]
    attributes: {clamp: {type: I1Attr, default: 0}}

  WmmaScaled:
    takes: [Scale]
    like: WmmaFloat8
    with: [F32s]
    operands: {scale_a: Scale, scale_b: Scale}
    attributes:
      scale_a_type: {type: I32Attr, default: 0, key: scaleAType}
      fmt_scale_a: {type: I32Attr, default: 0, key: fmtScaleA}
      scale_b_type: {type: I32Attr, default: 0, key: scaleBType}
      fmt_scale_b: {type: I32Attr, default: 0, key: fmtScaleB}

  WmmaAnyFormat:
    takes: [Scale]
    like: WmmaScaled
    with: [Scale]
    attributes: {fmt_a: {type: I32Attr, default: 0, key: fmtA}, fmt_b: {type: I32Attr, default: 0, key: fmtB}}

ops:
  wmma.bf16.16x16x16.bf16:
    summary: Add a 16x16x16 product of bf16 matrices to bf16.
    class: WmmaBf1616x16x16Bf16
    like: WmmaHalf
    with: [Ints]

  wmma.bf16.16x16x32.bf16:
    summary: Add a 16x16x32 product of bf16 matrices to bf16.
    class: WmmaBf1616x16x32Bf16
    like: WmmaFloat
    with: [BF16s, BF16s, BF16s]
    bytecode: [{signA: absent, signB: absent}]

  wmma.bf16f32.16x16x32.bf16:
    summary: Add a 16x16x32 product of bf16 matrices to f32, giving bf16.
    class: WmmaBf16f3216x16x32Bf16
    like: WmmaFloat
    with: [BF16s, F32s, BF16s]
    bytecode: [{signA: absent, signB: absent}]

  wmma.f16.16x16x128.bf8_bf8:
    summary: Add a 16x16x128 product of bf8 by bf8 matrices to f16.
    class: WmmaF1616x16x128Bf8Bf8
    like: WmmaFloat8
    with: [F16s]

  wmma.f16.16x16x128.bf8_fp8:
    summary: Add a 16x16x128 product of bf8 by fp8 matrices to f16.
    class: WmmaF1616x16x128Bf8Fp8
    like: WmmaFloat8
    with: [F16s]

  wmma.f16.16x16x128.fp8_bf8:
    summary: Add a 16x16x128 product of fp8 by bf8 matrices to f16.
    class: WmmaF1616x16x128Fp8Bf8
    like: WmmaFloat8
    with: [F16s]

  wmma.f16.16x16x128.fp8_fp8:
    summary: Add a 16x16x128 product of fp8 by fp8 matrices to f16.
    class: WmmaF1616x16x128Fp8Fp8
    like: WmmaFloat8
    with: [F16s]

  wmma.f16.16x16x16.f16:
    summary: Add a 16x16x16 product of f16 matrices to f16.
    class: WmmaF1616x16x16F16
    like: WmmaHalf
    with: [F16s]

  wmma.f16.16x16x32.f16:
    summary: Add a 16x16x32 product of f16 matrices to f16.
    class: WmmaF1616x16x32F16
    like: WmmaFloat
    with: [F16s, F16s, F16s]
    bytecode: [{signA: absent, signB: absent}]

  wmma.f16.16x16x64.bf8_bf8:
    summary: Add a 16x16x64 product of bf8 by bf8 matrices to f16.
    class: WmmaF1616x16x64Bf8Bf8
    like: WmmaFloat8
    with: [F16s]

  wmma.f16.16x16x64.bf8_fp8:
    summary: Add a 16x16x64 product of bf8 by fp8 matrices to f16.
    class: WmmaF1616x16x64Bf8Fp8
    like: WmmaFloat8
    with: [F16s]

  wmma.f16.16x16x64.fp8_bf8:
    summary: Add a 16x16x64 product of fp8 by bf8 matrices to f16.
    class: WmmaF1616x16x64Fp8Bf8
    like: WmmaFloat8
    with: [F16s]

  wmma.f16.16x16x64.fp8_fp8:
    summary: Add a 16x16x64 product of fp8 by fp8 matrices to f16.
    class: WmmaF1616x16x64Fp8Fp8
    like: WmmaFloat8
    with: [F16s]

  wmma.f32.16x16x128.bf8_bf8:
    summary: Add a 16x16x128 product of bf8 by bf8 matrices to f32.
    class: WmmaF3216x16x128Bf8Bf8
    like: WmmaFloat8
    with: [F32s]

  wmma.f32.16x16x128.bf8_fp8:
    summary: Add a 16x16x128 product of bf8 by fp8 matrices to f32.
    class: WmmaF3216x16x128Bf8Fp8
    like: WmmaFloat8
    with: [F32s]

  wmma.f32.16x16x128.fp8_bf8:
    summary: Add a 16x16x128 product of fp8 by bf8 matrices to f32.
    class: WmmaF3216x16x128Fp8Bf8
    like: WmmaFloat8
    with: [F32s]

  wmma.f32.16x16x128.fp8_fp8:
    summary: Add a 16x16x128 product of fp8 by fp8 matrices to f32.
    class: WmmaF3216x16x128Fp8Fp8
    like: WmmaFloat8
    with: [F32s]

  wmma.f32.16x16x16.bf16:
    summary: Add a 16x16x16 product of bf16 matrices to f32.
    class: WmmaF3216x16x16Bf16
    like: Wmma
    with: [Ints, F32s, F32s]

  wmma.f32.16x16x16.bf8_bf8:
    summary: Add a 16x16x16 product of bf8 by bf8 matrices to f32.
    class: WmmaF3216x16x16Bf8Bf8
    like: Wmma
    with: [Ints, F32s, F32s]

  wmma.f32.16x16x16.bf8_fp8:
    summary: Add a 16x16x16 product of bf8 by fp8 matrices to f32.
    class: WmmaF3216x16x16Bf8Fp8
    like: Wmma
    with: [Ints, F32s, F32s]

  wmma.f32.16x16x16.f16:
    summary: Add a 16x16x16 product of f16 matrices to f32.
    class: WmmaF3216x16x16F16
    like: Wmma
    with: [F16s, F32s, F32s]

  wmma.f32.16x16x16.fp8_bf8:
    summary: Add a 16x16x16 product of fp8 by bf8 matrices to f32.
    class: WmmaF3216x16x16Fp8Bf8
    like: Wmma
    with: [Ints, F32s, F32s]

  wmma.f32.16x16x16.fp8_fp8:
    summary: Add a 16x16x16 product of fp8 by fp8 matrices to f32.
    class: WmmaF3216x16x16Fp8Fp8
    like: Wmma
    with: [Ints, F32s, F32s]

  wmma.f32.16x16x32.bf16:
    summary: Add a 16x16x32 product of bf16 matrices to f32.
    class: WmmaF3216x16x32Bf16
    like: WmmaFloat
    with: [BF16s, F32s, F32s]
    bytecode: [{signA: absent, signB: absent}]

  wmma.f32.16x16x32.f16:
    summary: Add a 16x16x32 product of f16 matrices to f32.
    class: WmmaF3216x16x32F16
    like: WmmaFloat
    with: [F16s, F32s, F32s]
    bytecode: [{signA: absent, signB: absent}]

  wmma.f32.16x16x4.f32:
    summary: Add a 16x16x4 product of f32 matrices to f32.
    class: WmmaF3216x16x4F32
    like: WmmaFloat
    with: [F32s, F32s, F32s]
    bytecode: [{signA: absent, signB: absent}]

  wmma.f32.16x16x64.bf8_bf8:
    summary: Add a 16x16x64 product of bf8 by bf8 matrices to f32.
    class: WmmaF3216x16x64Bf8Bf8
    like: WmmaFloat8
    with: [F32s]

  wmma.f32.16x16x64.bf8_fp8:
    summary: Add a 16x16x64 product of bf8 by fp8 matrices to f32.
    class: WmmaF3216x16x64Bf8Fp8
    like: WmmaFloat8
    with: [F32s]

  wmma.f32.16x16x64.fp8_bf8:
    summary: Add a 16x16x64 product of fp8 by bf8 matrices to f32.
    class: WmmaF3216x16x64Fp8Bf8
    like: WmmaFloat8
    with: [F32s]

  wmma.f32.16x16x64.fp8_fp8:
    summary: Add a 16x16x64 product of fp8 by fp8 matrices to f32.
    class: WmmaF3216x16x64Fp8Fp8
    like: WmmaFloat8
    with: [F32s]

  wmma.i32.16x16x16.iu4:
    summary: Add a 16x16x16 product of iu4 matrices to i32.
    class: WmmaI3216x16x16Iu4
    like: WmmaInteger

  wmma.i32.16x16x16.iu8:
    summary: Add a 16x16x16 product of iu8 matrices to i32.
    class: WmmaI3216x16x16Iu8
    like: WmmaInteger

  wmma.i32.16x16x32.iu4:
    summary: Add a 16x16x32 product of iu4 matrices to i32.
    class: WmmaI3216x16x32Iu4
    like: WmmaInteger

  wmma.i32.16x16x64.iu8:
    summary: Add a 16x16x64 product of iu8 matrices to i32.
    class: WmmaI3216x16x64Iu8
    like: [WmmaInteger, Reuse]

  wmma.scale.f32.16x16x128.f8f6f4:
    summary: Add a scaled 16x16x128 product of 8-, 6- or 4-bit float matrices to f32.
    class: WmmaScaleF3216x16x128F8f6f4
    like: WmmaAnyFormat
    with: [i32]

  wmma.scale.f32.32x16x128.f4:
    summary: Add a scaled 32x16x128 product of f4 matrices to f32.
    class: WmmaScaleF3232x16x128F4
    like: WmmaScaled
    with: [i32]

  wmma.scale16.f32.16x16x128.f8f6f4:
    summary: Add a finely scaled 16x16x128 product of 8-, 6- or 4-bit float matrices to f32.
    class: WmmaScale16F3216x16x128F8f6f4
    like: WmmaAnyFormat
    with: [i64]

  wmma.scale16.f32.32x16x128.f4:
    summary: Add a finely scaled 32x16x128 product of f4 matrices to f32.
    class: WmmaScale16F3232x16x128F4
    like: WmmaScaled
    with: [i64]
