constraints:
  Pair: {is: VectorType, where: self.element_count == 2, summary: a vector of two elements}
  Quad: {is: VectorType, where: self.element_count == 4, summary: a vector of four elements}
  I8x2: {is: Pair, of: i8, summary: a vector of two i8}
  I16x2: {is: Pair, of: i16, summary: a vector of two i16}
  F16x2: {is: Pair, of: f16, summary: a vector of two f16}
  BF16x2: {is: Pair, of: bf16, summary: a vector of two bf16}
  I8x4: {is: Quad, of: i8, summary: a vector of four i8}
  F32x4: {is: Quad, of: f32, summary: a vector of four f32}
  Float4Attr: {is: TypeAttr, of: f4E2M1FN}
  Float6Attr: {is: TypeAttr, of: f6E2M3FN | f6E3M2FN}
  Float8Attr: {is: TypeAttr, of: f8E4M3FN | f8E5M2}
  ExponentAttr: {is: TypeAttr, of: f8E8M0FNU}

families:
  Relu:
    attributes: {relu: {type: BoolAttr, default: false}}
  Rounded:
    attributes: {rnd: {type: FPRoundingModeAttr, default: none}, sat: {type: SaturationModeAttr, default: none}}

  FromFloatPair:
    takes: [Packed, Format]
    operands: {a: f32, b: f32}
    results: {dst: Packed}
    attributes: {dst_ty: {type: Format, key: dstTy}}
    syntax: " $a, $b {...} : $dst.type($dst_ty)"
  FromHalfPair:
    takes: [Source, Format]
    operands: {a: Source}
    results: {dst: i16 | I8x2}
    attributes: {dst_ty: {type: Format, key: dstTy}}
    syntax: " $a {...} : $a.type -> $dst.type($dst_ty)"
  FromFloatQuad:
    takes: [Packed, Format]
    like: Relu
    operands: {src: F32x4, rbits: i32}
    results: {dst: Packed}
    attributes: {dst_ty: {type: Format, key: dstTy}}
    derived: {exact_sms: "(100, 103)"}
    traits: [pure, speculatable]
    syntax: " $src, $rbits {...} : $src.type -> $dst.type($dst_ty)"
  Unpacking:
    takes: [Packed, Format, Result]
    operands: {src: Packed}
    results: {dst: Result}
    attributes: {src_type: {type: Format, key: srcType}}
    syntax: " $src {...} : $src.type($src_type) -> $dst.type"
  ToHalfPair:
    takes: [Result]
    like: [Rounded, Relu]
    operands: {src_hi: f32, src_lo: f32, random_bits: {type: i32, optional: true}}
    results: {dst: Result}
    traits: [pure, speculatable]
    syntax: [" $src_hi, $src_lo", {use: last_operand, with: [random_bits]}, " {...} : $dst.type"]
    verify:
      - check: rnd in (FPRoundingMode.rn, FPRoundingMode.rz, FPRoundingMode.rs)
        error: needs the rounding mode rn, rz or rs
      - check: (rnd == FPRoundingMode.rs) == (random_bits is not None)
        error: needs random bits for the rounding mode rs, and only then

  DotProduct:
    takes: [T]
    operands: {a: T, b: I8x4, c: i32}
    results: {res: i32}
    attributes: {a_type: DotAccumulateTypeAttr, b_type: DotAccumulateTypeAttr}
    syntax: " $a $a_type.short, $b $b_type.short, $c {...} : $a.type, $b.type"

ops:
  convert.float.to.tf32:
    summary: Round an f32 to a tf32.
    like: [Rounded, Relu]
    class: ConvertFloatToTF32Op
    operands: {src: f32}
    results: {res: i32}
    syntax: " $src {...}"
    verify:
      - check: rnd in (FPRoundingMode.rn, FPRoundingMode.rz, FPRoundingMode.rna)
        error: needs the rounding mode rn, rz or rna
      - {when: relu, check: rnd != FPRoundingMode.rna, error: cannot have relu with the rounding mode rna}

  convert.f32x2.to.f16x2: {summary: Round two f32 to f16., like: ToHalfPair, with: [F16x2], bytecode: [{pzo: optional}]}

  convert.f32x2.to.bf16x2:
    summary: Round two f32 to bf16.
    like: ToHalfPair
    with: [BF16x2]
    class: ConvertF32x2ToBF16x2Op
    bytecode: [{pzo: optional}]

  convert.f32x2.to.f4x2:
    summary: Round two f32 to floats of 4 bits.
    like: [FromFloatPair, Relu]
    with: [i8, Float4Attr]
    bytecode: [{rnd: optional, pzo: optional}]

  convert.f32x2.to.f6x2:
    summary: Round two f32 to floats of 6 bits.
    like: [FromFloatPair, Relu]
    with: [i16 | I8x2, Float6Attr]
    bytecode: [{rnd: optional, pzo: optional}]

  convert.f32x2.to.f8x2:
    summary: Round two f32 to floats of 8 bits.
    like: [FromFloatPair, Rounded, Relu]
    with: [i16 | I8x2, {is: TypeAttr, of: f8E4M3FN | f8E5M2 | f8E8M0FNU}]
    verify:
      - when: dst_ty != f8E8M0FNU
        check: rnd == FPRoundingMode.rn and sat == SaturationMode.satfinite
        error: needs the rounding mode rn and satfinite for ${dst_ty}
      - when: dst_ty == f8E8M0FNU
        check: rnd in (FPRoundingMode.rz, FPRoundingMode.rp) and not relu
        error: needs the rounding mode rz or rp, and no relu, for ${dst_ty}
    bytecode: [{pzo: optional}]

  convert.f16x2.to.f8x2:
    summary: Round two f16 to floats of 8 bits.
    like: [FromHalfPair, Relu]
    with: [F16x2, Float8Attr]
    bytecode: [{rnd: optional, pzo: optional}]

  convert.bf16x2.to.f8x2:
    summary: Round two bf16 to powers of two of 8 bits.
    like: [FromHalfPair, Rounded]
    with: [BF16x2, ExponentAttr]
    class: ConvertBF16x2ToF8x2Op
    verify:
      - {check: "rnd in (FPRoundingMode.rz, FPRoundingMode.rp)", error: needs the rounding mode rz or rp}
    bytecode: [{relu: optional}, {relu: optional, pzo: optional}]

  convert.f32x4.to.f4x4:
    summary: Round four f32 at random to floats of 4 bits.
    like: FromFloatQuad
    with: [i16, Float4Attr]

  convert.f32x4.to.f6x4:
    summary: Round four f32 at random to floats of 6 bits.
    like: FromFloatQuad
    with: [I8x4, Float6Attr]

  convert.f32x4.to.f8x4:
    summary: Round four f32 at random to floats of 8 bits.
    like: FromFloatQuad
    with: [I8x4, Float8Attr]

  convert.f4x2.to.f16x2:
    summary: Widen two floats of 4 bits to f16.
    like: [Unpacking, Relu]
    with: [i8, Float4Attr, F16x2]

  convert.f6x2.to.f16x2:
    summary: Widen two floats of 6 bits to f16.
    like: [Unpacking, Relu]
    with: [I8x2, Float6Attr, F16x2]

  convert.f8x2.to.f16x2:
    summary: Widen two floats of 8 bits to f16.
    like: [Unpacking, Relu]
    with: [I8x2, Float8Attr, F16x2]

  convert.f8x2.to.bf16x2:
    summary: Widen two powers of two of 8 bits to bf16.
    like: Unpacking
    with: [I8x2, ExponentAttr, BF16x2]
    class: ConvertF8x2ToBF16x2Op
    bytecode: [{sat: optional, relu: optional}]

  dot.accumulate.2way:
    summary: Add the dot product of two i16 and two of four i8 to a number.
    like: DotProduct
    with: [I16x2]
    class: DotAccumulate2WayOp
    attributes: {b_hi: BoolAttr}

  dot.accumulate.4way:
    summary: Add the dot product of two vectors of four i8 to a number.
    like: DotProduct
    with: [I8x4]
    class: DotAccumulate4WayOp

  prmt:
    summary: Pick four bytes out of one or two words.
    class: PermuteOp
    operands: {lo: i32, hi: {type: i32, optional: true}, selector: i32}
    results: {res: i32}
    attributes: {mode: PermuteModeAttr}
    traits: [pure, speculatable]
    syntax: [" $mode.short $selector, $lo", {use: last_operand, with: [hi]}, " {...} : $res.type"]
    verify:
      - check: (mode in (PermuteMode.default, PermuteMode.f4e, PermuteMode.b4e)) == (hi is not None)
        error: needs a second word in the modes default, f4e and b4e, and only then

  rcp.approx.ftz.f:
    summary: An estimate of one over a float, with subnormals taken as zero.
    class: RcpApproxFtzF32Op
    operands: {arg: f32}
    results: {res: f32}
    traits: [pure, speculatable]
    syntax: " $arg {...} : $res.type"
