version: 1
dialect: x86vector
release: 22
summary: Instructions of AVX and AVX-512.

constraints:
  Of8: {is: VectorType, where: size(self) == 8, summary: a vector of 8 elements}
  Of4Or8: {is: VectorType, where: "size(self) in (4, 8)", summary: a vector of 4 or 8 elements}
  Of8Or16: {is: VectorType, where: "size(self) in (8, 16)", summary: a vector of 8 or 16 elements}
  Mask: {is: Of8Or16, of: i1}
  Floats: {is: Of8Or16, of: f32 | f64}
  Integers: {is: Of8Or16, of: i32 | i64}
  Numbers: {is: Of8Or16, of: f32 | f64 | i32 | i64}
  EightFloats: {is: Of8, of: f32}
  IntegerSums: {is: Of4Or8, of: i32}
  Bytes: {is: VectorType, of: i8, where: "size(self) in (16, 32)", summary: a vector of 16 or 32 i8}
  FloatSums: {is: VectorType, of: f32, where: "size(self) in (4, 8, 16)", summary: "a vector of 4, 8 or 16 f32"}
  BFloats: {is: VectorType, of: bf16, where: "size(self) in (8, 16, 32)", summary: "a vector of 8, 16 or 32 bf16"}

functions:
  mask_of: {takes: {t: ShapedType}, value: "VectorType([t.shape[0]], i1)"}

families:
  Dot:
    takes: [sums, Sums, Factors, group, item]
    like: Pure
    operands:
      sums: Sums
      a: {type: Factors, equals: "VectorType([group * sums.type.shape[0]], item)"}
      b: Factors
    results: {dst: Sums}
    same_type: [[a, b], [sums, dst]]
    syntax: " $sums, $a, $b {...} : $a.type -> $sums.type"
  WideningLoad:
    operands: {a: {type: {is: MemRefType, of: bf16 | f16}}}
    results: {dst: {type: {is: Of4Or8, of: f32}}}
    effects: {read: anywhere}
    syntax: " $a {...} : $a.type -> $dst.type"

ops:
  avx.rsqrt:
    summary: An estimate of one over the square root of each element.
    class: RsqrtOp
    like: Pure
    operands: {a: EightFloats}
    results: {b: EightFloats}
    same_type: [a, b]
    syntax: " $a {...} : $a.type"

  avx.intr.dot:
    summary: Fill each half of a vector with the dot product of those halves of two others.
    class: DotOp
    like: Pure
    operands: {a: EightFloats, b: EightFloats}
    results: {res: EightFloats}
    same_type: [a, b, res]
    syntax: " $a, $b {...} : $res.type"

  avx.dot.i8:
    summary: Add dot products of four signed bytes.
    class: DotInt8Op
    like: Dot
    with: [w, IntegerSums, Bytes, 4, i8]

  avx.bcst_to_f32.packed:
    summary: Fill a vector with one float from memory, widened.
    class: BcstToPackedF32Op
    like: WideningLoad

  avx.cvt.packed.even.indexed_to_f32:
    summary: Read and widen the floats at even places.
    class: CvtPackedEvenIndexedToF32Op
    like: WideningLoad

  avx.cvt.packed.odd.indexed_to_f32:
    summary: Read and widen the floats at odd places.
    class: CvtPackedOddIndexedToF32Op
    like: WideningLoad

  avx512.dot:
    summary: Add dot products of two bf16.
    class: DotBF16Op
    like: Dot
    with: [src, FloatSums, BFloats, 2, bf16]

  avx512.cvt.packed.f32_to_bf16:
    summary: Round each f32 to a bf16.
    class: CvtPackedF32ToBF16Op
    like: Pure
    operands: {a: {type: {is: Of8Or16, of: f32}}}
    results: {dst: {type: {is: Of8Or16, of: bf16}, usual: "with_element(a.type, bf16)"}}
    syntax: " $a {...} : $a.type -> $dst.type"
    verify:
      - {check: size(a.type) == size(dst.type), error: cannot change the number of elements}

  avx512.mask.compress:
    summary: Move the chosen elements to the front. The rest come from a source, or are zero.
    class: MaskCompressOp
    like: Pure
    operands: {k: {type: Mask, equals: mask_of(dst.type)}, a: Numbers, src: {type: Numbers, optional: true}}
    results: {dst: Numbers}
    attributes: {constant_src: {type: ElementsAttr, optional: true}}
    same_type: [a, src, dst]
    syntax: [" $k, $a", {optional: ", $src"}, " {...} : $dst.type", {optional: ", $src.type"}]
    verify:
      - when: constant_src is not None
        check: src is None and constant_src.type == dst.type
        error: needs its constant_src to have the type of its result, and to be its only source

  avx512.mask.rndscale:
    summary: Round the chosen elements to a number of fraction bits.
    class: MaskRndScaleOp
    like: Pure
    operands:
      src: Floats
      k: i32
      a: Floats
      imm: {type: i8 | i16, equals: "IntegerType(dst.type.shape[0])"}
      rounding: i32
    results: {dst: Floats}
    same_type: [src, a, dst]
    syntax: " $src, $k, $a, $imm, $rounding {...} : $dst.type"

  avx512.mask.scalef:
    summary: Multiply the chosen elements by powers of two.
    class: MaskScaleFOp
    like: Pure
    operands:
      src: Floats
      a: Floats
      b: Floats
      k: {type: i8 | i16, equals: "IntegerType(dst.type.shape[0])"}
      rounding: i32
    results: {dst: Floats}
    same_type: [src, a, b, dst]
    syntax: " $src, $a, $b, $k, $rounding {...} : $dst.type"

  avx512.vp2intersect:
    summary: Mark the elements of each vector that the other has too.
    class: Vp2IntersectOp
    like: Pure
    operands: {a: Integers, b: Integers}
    results: {k1: {type: Mask, equals: mask_of(a.type), name: k1}, k2: {type: Mask, equals: mask_of(a.type), name: k2}}
    same_type: [a, b]
    syntax: " $a, $b {...} : $a.type"
