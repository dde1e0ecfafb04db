families:
  Scaled:
    takes: [From, To]
    operands: {src: From, scale: f32}
    results: {res: To}
    traits: [pure, speculatable]
    syntax: " {...} $src, $scale : $res.type"

  Stochastic:
    takes: [From, To]
    operands: {src: From, seed: i32, scale: f32}
    results: {res: To}
    traits: [pure, speculatable]
    syntax: " {...} $src, $seed, $scale : $res.type"

  ScaleSelect:
    takes: [From, To]
    operands: {src: From, scale: i32}
    results: {res: To}
    attributes: {scale_sel: {type: I32Attr, key: scaleSel}}
    traits: [pure, speculatable]
    syntax: " {...} $src, $scale[$scale_sel] : $res.type"

  FromByte:
    operands: {src_a: i32}
    results: {res: LLVMType}
    attributes: {byte_sel: {type: I32Attr, key: byteSel}}
    traits: [pure, speculatable]
    syntax: " {...} $src_a[$byte_sel] : $res.type"

  FromWord:
    operands: {src: i32}
    results: {res: LLVMType}
    attributes: {word_sel: {type: I1Attr, implied: i1, key: wordSel}}
    traits: [pure, speculatable]
    syntax: " {...} $src[$word_sel.untyped] : $res.type"

  IntoByte:
    operands: {src_a: f32, src_b: i32, old: i32}
    results: {res: LLVMType}
    attributes: {byte_sel: {type: I32Attr, key: byteSel}}
    traits: [pure, speculatable]
    syntax: " {...} $src_a, $src_b -> $old[$byte_sel] : $res.type"

  IntoWord:
    operands: {src_a: f32, src_b: f32, old: i32}
    results: {res: LLVMType}
    attributes: {word_sel: {type: I1Attr, implied: i1, key: wordSel}}
    traits: [pure, speculatable]
    syntax: " {...} $src_a, $src_b -> $old[$word_sel.untyped] : $res.type"

  ScaledFromByte:
    takes: [To]
    operands: {src: i32, scale: f32}
    results: {res: To}
    attributes: {src_sel_index: {type: I32Attr, key: srcSelIndex}}
    traits: [pure, speculatable]
    syntax: " {...} $src[$src_sel_index], $scale : $res.type"

  ScaledFromWord:
    takes: [To]
    operands: {src: i32, scale: f32}
    results: {res: To}
    attributes: {src_lo_hi_sel: {type: I1Attr, implied: i1, key: srcLoHiSel}}
    traits: [pure, speculatable]
    syntax: " {...} $src[$src_lo_hi_sel.untyped], $scale : $res.type"

  ScaledByteIntoWord:
    operands: {old_vdst: V2F16, src: i32, scale: f32}
    results: {res: V2F16}
    attributes:
      src_sel_index: {type: I32Attr, key: srcSelIndex}
      dst_lo_hi_sel: {type: I1Attr, implied: i1, key: dstLoHiSel}
    traits: [pure, speculatable]
    syntax: " {...} $src[$src_sel_index], $scale -> $old_vdst[$dst_lo_hi_sel.untyped] : $res.type"

  ScaledIntoByte:
    takes: [From]
    operands: {old_vdst: i32, src: From, scale: f32}
    results: {res: i32}
    attributes: {dst_sel_index: {type: I32Attr, key: dstSelIndex}}
    traits: [pure, speculatable]
    syntax: " {...} $src, $scale -> $old_vdst[$dst_sel_index] : $res.type"

  ScaledIntoWord:
    takes: [From]
    operands: {old_vdst: V2I16, src0: From, scale: f32}
    results: {res: V2I16}
    attributes: {dst_lo_hi_sel: {type: I1Attr, implied: i1, key: dstLoHiSel}}
    traits: [pure, speculatable]
    syntax: " {...} $src0, $scale -> $old_vdst[$dst_lo_hi_sel.untyped] : $res.type"

  ScaledTwoIntoWord:
    operands: {old_vdst: V2I16, src0: f32, src1: f32, scale: f32}
    results: {res: V2I16}
    attributes: {dst_lo_hi_sel: {type: I1Attr, implied: i1, key: dstLoHiSel}}
    traits: [pure, speculatable]
    syntax: " {...} $src0, $src1, $scale -> $old_vdst[$dst_lo_hi_sel.untyped] : $res.type"

  ScaledTwoVectors:
    operands: {src0: V16F32, src1: V16F32, scale: f32}
    results: {res: V6I32}
    traits: [pure, speculatable]
    syntax: " {...} $src0, $src1, $scale : $res.type"

  StochasticIntoByte:
    takes: [source, From]
    operands: {old_vdst: i32, source: From, seed: i32, scale: f32}
    results: {res: i32}
    attributes: {dst_sel_index: {type: I32Attr, key: dstSelIndex}}
    traits: [pure, speculatable]
    syntax: " {...} $source, $seed, $scale -> $old_vdst[$dst_sel_index] : $res.type"

ops:
  cvt.f32.bf8: {summary: Convert one bf8 to f32., like: FromByte}
  cvt.f32.fp8: {summary: Convert one fp8 to f32., like: FromByte}
  cvt.pk.bf8.f32: {summary: Convert 2 f32 to bf8., like: IntoWord}
  cvt.pk.f32.bf8: {summary: Convert 2 bf8 to f32., like: FromWord}
  cvt.pk.f32.fp8: {summary: Convert 2 fp8 to f32., like: FromWord}
  cvt.pk.fp8.f32: {summary: Convert 2 f32 to fp8., like: IntoWord}

  cvt.pkrtz:
    summary: Convert two f32 to f16, rounding toward zero.
    class: CvtPkRtz
    operands: {src_a: f32, src_b: f32}
    results: {res: LLVMType}
    traits: [pure, speculatable]
    syntax: " {...} $src_a, $src_b : $res.type"

  cvt.scalef32.f16.bf8:
    summary: Convert one bf8 to f16 with scaling.
    class: CvtScaleF32F16Bf8Op
    like: ScaledByteIntoWord

  cvt.scalef32.f16.fp8:
    summary: Convert one fp8 to f16 with scaling.
    class: CvtScaleF32F16Fp8Op
    like: ScaledByteIntoWord

  cvt.scalef32.f32.bf8:
    summary: Convert one bf8 to f32 with scaling.
    class: CvtScaleF32F32Bf8Op
    like: ScaledFromByte
    with: [f32]

  cvt.scalef32.f32.fp8:
    summary: Convert one fp8 to f32 with scaling.
    class: CvtScaleF32F32Fp8Op
    like: ScaledFromByte
    with: [f32]

  cvt.scalef32.pk.bf16.bf8:
    summary: Convert 2 bf8 to bf16 with scaling.
    class: CvtScaleF32PkBf16Bf8Op
    like: ScaledFromWord
    with: [V2BF16]

  cvt.scalef32.pk.bf16.fp4:
    summary: Convert 2 fp4 to bf16 with scaling.
    class: CvtScaleF32PkBf16Fp4Op
    like: ScaledFromByte
    with: [V2BF16]

  cvt.scalef32.pk.bf16.fp8:
    summary: Convert 2 fp8 to bf16 with scaling.
    class: CvtScaleF32PkBf16Fp8Op
    like: ScaledFromWord
    with: [V2BF16]

  cvt.scalef32.pk.bf8.bf16:
    summary: Convert 2 bf16 to bf8 with scaling.
    class: CvtScaleF32PkBf8Bf16Op
    like: ScaledIntoWord
    with: [V2BF16]

  cvt.scalef32.pk.bf8.f16:
    summary: Convert 2 f16 to bf8 with scaling.
    class: CvtScaleF32PkBf8F16Op
    like: ScaledIntoWord
    with: [V2F16]

  cvt.scalef32.pk.bf8.f32:
    summary: Convert 2 f32 to bf8 with scaling.
    class: CvtScaleF32PkBf8F32Op
    like: ScaledTwoIntoWord

  cvt.scalef32.pk.f16.bf8:
    summary: Convert 2 bf8 to f16 with scaling.
    class: CvtScaleF32PkF16Bf8Op
    like: ScaledFromWord
    with: [V2F16]

  cvt.scalef32.pk.f16.fp4:
    summary: Convert 2 fp4 to f16 with scaling.
    class: CvtScaleF32PkF16Fp4Op
    like: ScaledFromByte
    with: [V2F16]

  cvt.scalef32.pk.f16.fp8:
    summary: Convert 2 fp8 to f16 with scaling.
    class: CvtScaleF32PkF16Fp8Op
    like: ScaledFromWord
    with: [V2F16]

  cvt.scalef32.pk.f32.bf8:
    summary: Convert 2 bf8 to f32 with scaling.
    class: CvtScaleF32PkF32Bf8Op
    like: ScaledFromWord
    with: [V2F32]

  cvt.scalef32.pk.f32.fp4:
    summary: Convert 2 fp4 to f32 with scaling.
    class: CvtScaleF32PkF32Fp4Op
    like: ScaledFromByte
    with: [V2F32]

  cvt.scalef32.pk.f32.fp8:
    summary: Convert 2 fp8 to f32 with scaling.
    class: CvtScaleF32PkF32Fp8Op
    like: ScaledFromWord
    with: [V2F32]

  cvt.scalef32.pk.fp4.bf16:
    summary: Convert 2 bf16 to fp4 with scaling.
    class: CvtScaleF32PkFp4Bf16Op
    like: ScaledIntoByte
    with: [V2BF16]

  cvt.scalef32.pk.fp4.f16:
    summary: Convert 2 f16 to fp4 with scaling.
    class: CvtScaleF32PkFp4F16Op
    like: ScaledIntoByte
    with: [V2F16]

  cvt.scalef32.pk.fp4.f32:
    summary: Convert 2 f32 to fp4 with scaling.
    class: CvtScaleF32PkFp4F32Op
    operands: {old_vdst: i32, src0: f32, src1: f32, scale: f32}
    results: {res: i32}
    attributes: {dst_sel_index: {type: I32Attr, key: dstSelIndex}}
    traits: [pure, speculatable]
    syntax: " {...} $src0, $src1, $scale -> $old_vdst[$dst_sel_index] : $res.type"

  cvt.scalef32.pk.fp8.bf16:
    summary: Convert 2 bf16 to fp8 with scaling.
    class: CvtScaleF32PkFp8Bf16Op
    like: ScaledIntoWord
    with: [V2BF16]

  cvt.scalef32.pk.fp8.f16:
    summary: Convert 2 f16 to fp8 with scaling.
    class: CvtScaleF32PkFp8F16Op
    like: ScaledIntoWord
    with: [V2F16]

  cvt.scalef32.pk.fp8.f32:
    summary: Convert 2 f32 to fp8 with scaling.
    class: CvtScaleF32PkFp8F32Op
    like: ScaledTwoIntoWord
