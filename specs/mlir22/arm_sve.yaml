version: 1
dialect: arm_sve
release: 22
summary: Arm's Scalable Vector Extension.
imports: [llvm]

constraints:
  Register:
    is: ScalableVector
    of: i8 | i16 | i32 | i64 | f16 | bf16 | f32 | f64
    where: self.rank == 1 and size(self) * width(self) == 128
    summary: "a vector that fills a register, such as vector<[4]xf32>"
  Predicates:
    is: VectorType
    of: i1
    where: >-
      self.rank > 0 and self.shape[-1] in (1, 2, 4, 8, 16) and self.scalable[-1]
      and self.scalable.count(True) == 1
    summary: "a vector of i1 in which only the last size is scalable, and is 1, 2, 4, 8 or 16"
  Predicate: {is: Predicates, where: self.rank == 1, summary: "a 1-d scalable vector of 1, 2, 4, 8 or 16 i1"}
  SVBool: "vector<[16]xi1>"
  Floats: {is: ScalableVector, of: FloatType, summary: a scalable vector of floats}
  Integers: {is: ScalableVector, of: i8 | i16 | i32 | i64, summary: "a scalable vector of i8, i16, i32 or i64"}
  DotFactors:
    is: Integers
    where: "width(self) < 32 and size(self) in (8, 16)"
    summary: a scalable vector of 8 or 16 i8 or i16
  DotSums:
    is: Integers
    where: "width(self) >= 32 and size(self) in (2, 4)"
    summary: a scalable vector of 2 or 4 i32 or i64
  Bytes: {is: ScalableVector, of: i8, where: size(self) == 16, summary: a scalable vector of 16 i8}
  Words: {is: ScalableVector, of: i32, where: size(self) == 4, summary: a scalable vector of 4 i32}
  BFloats: {is: ScalableVector, of: bf16, where: size(self) == 8, summary: a scalable vector of 8 bf16}
  FloatSums: {is: ScalableVector, of: f32, where: size(self) == 4, summary: a scalable vector of 4 f32}

functions:
  as_svbool: {takes: {t: VectorType}, value: "VectorType([*t.shape[:-1], 16], t.element_type, t.scalable)"}

families:
  Accumulate:
    takes: [Factors, Sums, total]
    like: Pure
    operands: {acc: Sums, src1: Factors, src2: Factors}
    results: {total: Sums}
    same_type: [[src1, src2], [acc, total]]
    syntax: " $acc, $src1, $src2 {...} : $src1.type to $total.type"
  Dot: {like: Accumulate, with: [DotFactors, DotSums, dst]}
  MatrixProduct: {like: Accumulate, with: [Bytes, Words, dst]}
  Masked:
    takes: [T]
    operands: {mask: {equals: "with_element(src1.type, i1)"}, src1: T, src2: T}
    results: {res: T}
    same_type: [src1, src2, res]
    syntax: " $mask, $src1, $src2 {...} : $mask.type, $res.type"
  Commute: {takes: [T], like: Masked, with: [T], traits: [commutative]}
  AccumulateIntrinsic:
    operands: {acc: ScalableVector, src1: ScalableVector, src2: ScalableVector}
    results: {res: {type: llvm.CompatibleOuterType, usual: acc.type}}
  MaskedIntrinsic:
    operands: {mask: ScalableVector, src1: ScalableVector, src2: ScalableVector}
    results: {res: {type: llvm.CompatibleOuterType, usual: src1.type}}

ops:
  sdot: {like: Dot, summary: Add dot products of four signed integers.}
  udot: {like: Dot, summary: Add dot products of four unsigned integers.}
  smmla: {like: MatrixProduct, summary: Add 2x2 matrix products of signed bytes.}
  ummla: {like: MatrixProduct, summary: Add 2x2 matrix products of unsigned bytes.}
  usmmla: {like: MatrixProduct, summary: Add 2x2 matrix products of unsigned by signed bytes.}

  masked.addi: {like: Commute, with: [Integers], class: ScalableMaskedAddIOp, summary: Add integers.}
  masked.subi: {like: Masked, with: [Integers], class: ScalableMaskedSubIOp, summary: Subtract integers.}
  masked.muli: {like: Commute, with: [Integers], class: ScalableMaskedMulIOp, summary: Multiply integers.}
  masked.divi_signed: {like: Masked, with: [Integers], class: ScalableMaskedSDivIOp, summary: Divide signed integers.}
  masked.divi_unsigned:
    like: Masked
    with: [Integers]
    class: ScalableMaskedUDivIOp
    summary: Divide unsigned integers.
  masked.addf: {like: Commute, with: [Floats], class: ScalableMaskedAddFOp, summary: Add floats.}
  masked.subf: {like: Masked, with: [Floats], class: ScalableMaskedSubFOp, summary: Subtract floats.}
  masked.mulf: {like: Commute, with: [Floats], class: ScalableMaskedMulFOp, summary: Multiply floats.}
  masked.divf: {like: Masked, with: [Floats], class: ScalableMaskedDivFOp, summary: Divide floats.}

  convert_from_svbool:
    summary: Narrow predicates from the form that memory holds.
    like: Pure
    operands: {source: {equals: as_svbool(result.type)}}
    results: {result: Predicates}
    syntax: " $source {...} : $result.type"

  convert_to_svbool:
    summary: Widen predicates to the form that memory holds.
    like: Pure
    operands: {source: Predicates}
    results: {result: {type: VectorType, equals: as_svbool(source.type)}}
    syntax: " $source {...} : $source.type"

  dupq_lane:
    summary: Fill a vector with one of its segments of 128 bits.
    class: DupQLaneOp
    like: Pure
    operands: {src: Register}
    results: {dst: Register}
    attributes: {lane: I64Attr}
    same_type: [src, dst]
    syntax: " $src[$lane] {...} : $dst.type"

  psel:
    summary: The first predicate if an element of the second is true, and otherwise all false.
    like: Pure
    operands: {p1: Predicate, p2: Predicate, index: index}
    results: {result: Predicate}
    same_type: [p1, result]
    syntax: " $p1, $p2[$index] {...} : $p1.type, $p2.type"

  zip.x2:
    summary: Interleave two vectors.
    like: Pure
    operands: {source_v1: Register, source_v2: Register}
    results: {result_v1: {type: Register, name: resultV1}, result_v2: {type: Register, name: resultV2}}
    same_type: [source_v1, source_v2, result_v1, result_v2]
    syntax: " $source_v1, $source_v2 {...} : $source_v1.type"

  zip.x4:
    summary: Interleave four vectors.
    like: Pure
    operands: {source_v1: Register, source_v2: Register, source_v3: Register, source_v4: Register}
    results:
      result_v1: {type: Register, name: resultV1}
      result_v2: {type: Register, name: resultV2}
      result_v3: {type: Register, name: resultV3}
      result_v4: {type: Register, name: resultV4}
    same_type: [source_v1, source_v2, source_v3, source_v4, result_v1, result_v2, result_v3, result_v4]
    syntax: " $source_v1, $source_v2, $source_v3, $source_v4 {...} : $source_v1.type"

  intr.sdot: {like: AccumulateIntrinsic, class: SdotIntrOp, summary: The intrinsic for `sdot`.}
  intr.udot: {like: AccumulateIntrinsic, class: UdotIntrOp, summary: The intrinsic for `udot`.}
  intr.smmla: {like: AccumulateIntrinsic, class: SmmlaIntrOp, summary: The intrinsic for `smmla`.}
  intr.ummla: {like: AccumulateIntrinsic, class: UmmlaIntrOp, summary: The intrinsic for `ummla`.}
  intr.usmmla: {like: AccumulateIntrinsic, class: UsmmlaIntrOp, summary: The intrinsic for `usmmla`.}
  intr.add: {like: MaskedIntrinsic, class: ScalableMaskedAddIIntrOp, summary: The intrinsic for `masked.addi`.}
  intr.sub: {like: MaskedIntrinsic, class: ScalableMaskedSubIIntrOp, summary: The intrinsic for `masked.subi`.}
  intr.mul: {like: MaskedIntrinsic, class: ScalableMaskedMulIIntrOp, summary: The intrinsic for `masked.muli`.}
  intr.sdiv: {like: MaskedIntrinsic, class: ScalableMaskedSDivIIntrOp, summary: The intrinsic for `masked.divi_signed`.}
  intr.udiv:
    like: MaskedIntrinsic
    class: ScalableMaskedUDivIIntrOp
    summary: The intrinsic for `masked.divi_unsigned`.
  intr.fadd: {like: MaskedIntrinsic, class: ScalableMaskedAddFIntrOp, summary: The intrinsic for `masked.addf`.}
  intr.fsub: {like: MaskedIntrinsic, class: ScalableMaskedSubFIntrOp, summary: The intrinsic for `masked.subf`.}
  intr.fmul: {like: MaskedIntrinsic, class: ScalableMaskedMulFIntrOp, summary: The intrinsic for `masked.mulf`.}
  intr.fdiv: {like: MaskedIntrinsic, class: ScalableMaskedDivFIntrOp, summary: The intrinsic for `masked.divf`.}

  intr.bfmmla:
    summary: Add 2x2 matrix products of bf16.
    class: BfmmlaOp
    like: Accumulate
    with: [BFloats, FloatSums, res]

  intr.convert.from.svbool:
    summary: The intrinsic for `convert_from_svbool`.
    class: ConvertFromSvboolIntrOp
    operands: {svbool: SVBool}
    results: {res: Predicate}

  intr.convert.to.svbool:
    summary: The intrinsic for `convert_to_svbool`.
    class: ConvertToSvboolIntrOp
    operands: {mask: Predicate}
    results: {res: SVBool}

  intr.dupq_lane:
    summary: The intrinsic for `dupq_lane`.
    class: DupQLaneIntrOp
    operands: {v: {type: {is: ScalableVector, where: self.rank == 1, summary: a 1-d scalable vector}}}
    results: {res: {type: llvm.CompatibleOuterType, usual: v.type}}
    attributes: {lane: I64Attr}

  intr.psel:
    summary: The intrinsic for `psel`.
    class: PselIntrOp
    like: Pure
    operands: {p1: SVBool, p2: Predicate, index: i32}
    results: {res: SVBool}

  intr.whilelt:
    summary: A predicate that is true for as long as the count from `base` stays below `n`.
    class: WhileLTIntrOp
    like: Pure
    operands: {base: i64, n: i64}
    results: {res: Predicate}

  intr.zip.x2:
    summary: The intrinsic for `zip.x2`. It gives a struct.
    class: ZipX2IntrOp
    operands: {v1: ScalableVector, v2: ScalableVector}
    results: {res: {type: llvm.CompatibleOuterType, usual: "llvm.StructType([v1.type, v2.type])"}}

  intr.zip.x4:
    summary: The intrinsic for `zip.x4`. It gives a struct.
    class: ZipX4IntrOp
    operands: {v1: ScalableVector, v2: ScalableVector, v3: ScalableVector, v4: ScalableVector}
    results: {res: {type: llvm.CompatibleOuterType, usual: "llvm.StructType([v1.type, v2.type, v3.type, v4.type])"}}
