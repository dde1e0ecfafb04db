functions:
  vector_bits: {takes: [t], value: "t.shape[0] * width(t)"}

families:
  IntReduction:
    operands: {in: IntVector}
    results: {res: CompatibleOuterType}
    traits: [same_operands_and_result_element_type, pure]

  OrderedFloatReduction:
    like: FastMath
    operands: {start_value: FloatType, input: FloatVector}
    results: {res: CompatibleOuterType}
    traits: [same_operands_and_result_element_type, pure]

  FloatReduction:
    like: FastMath
    operands: {in: FloatVector}
    results: {res: CompatibleOuterType}
    traits: [same_operands_and_result_element_type, pure]
    syntax: "($operands) {...} : ($operands.type) -> $results.type.wrapped"

  PredicatedBinary:
    takes: [T]
    operands: {lhs: T, rhs: T, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}
    traits: [pure]

  PredicatedTernary:
    operands: {op1: FloatVector, op2: FloatVector, op3: FloatVector, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}
    traits: [pure]

  PredicatedCast:
    takes: [T]
    operands: {src: T, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}
    traits: [pure]

  PredicatedSelect:
    operands: {cond: MaskVector, true_val: CompatibleVectorType, false_val: CompatibleVectorType, evl: i32}
    results: {res: CompatibleOuterType}
    traits: [pure]

  PredicatedIntReduction:
    operands: {satrt_value: SignlessInteger, val: IntVector, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}
    traits: [pure]

  PredicatedFloatReduction:
    operands: {satrt_value: FloatType, val: FloatVector, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}
    traits: [pure]

ops:
  intr.vector.reduce.fmax: {like: FloatReduction, class: VectorReduceFmax, summary: The float maximum of all lanes.}

  intr.vector.reduce.fmaximum:
    summary: The NaN-keeping maximum of all lanes.
    like: FloatReduction
    class: VectorReduceFmaximum

  intr.vector.reduce.fmin: {like: FloatReduction, class: VectorReduceFmin, summary: The float minimum of all lanes.}

  intr.vector.reduce.fminimum:
    summary: The NaN-keeping minimum of all lanes.
    like: FloatReduction
    class: VectorReduceFminimum

  intr.vector.reduce.add: {like: IntReduction, class: VectorReduceAdd, summary: The sum of all lanes.}
  intr.vector.reduce.and: {like: IntReduction, class: VectorReduceAnd, summary: The bitwise and of all lanes.}
  intr.vector.reduce.mul: {like: IntReduction, class: VectorReduceMul, summary: The product of all lanes.}
  intr.vector.reduce.or: {like: IntReduction, class: VectorReduceOr, summary: The bitwise or of all lanes.}
  intr.vector.reduce.smax: {like: IntReduction, class: VectorReduceSmax, summary: The signed maximum of all lanes.}
  intr.vector.reduce.smin: {like: IntReduction, class: VectorReduceSmin, summary: The signed minimum of all lanes.}
  intr.vector.reduce.umax: {like: IntReduction, class: VectorReduceUmax, summary: The unsigned maximum of all lanes.}
  intr.vector.reduce.umin: {like: IntReduction, class: VectorReduceUmin, summary: The unsigned minimum of all lanes.}
  intr.vector.reduce.xor: {like: IntReduction, class: VectorReduceXor, summary: The bitwise xor of all lanes.}
  intr.vector.reduce.fadd: {like: OrderedFloatReduction, class: VectorReduceFadd, summary: The float sum of all lanes.}

  intr.vector.reduce.fmul:
    summary: The float product of all lanes.
    like: OrderedFloatReduction
    class: VectorReduceFmul

  intr.vp.add: {like: PredicatedBinary, with: [IntVector], class: VPAddOp, summary: Sum in each active lane.}
  intr.vp.and: {like: PredicatedBinary, with: [IntVector], class: VPAndOp, summary: Bitwise and in each active lane.}

  intr.vp.ashr:
    summary: Signed right shift in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPAShrOp

  intr.vp.fadd: {like: PredicatedBinary, with: [FloatVector], class: VPFAddOp, summary: Float sum in each active lane.}

  intr.vp.fdiv:
    summary: Float quotient in each active lane.
    like: PredicatedBinary
    with: [FloatVector]
    class: VPFDivOp

  intr.vp.fmul:
    summary: Float product in each active lane.
    like: PredicatedBinary
    with: [FloatVector]
    class: VPFMulOp

  intr.vp.frem:
    summary: Float remainder in each active lane.
    like: PredicatedBinary
    with: [FloatVector]
    class: VPFRemOp

  intr.vp.fsub:
    summary: Float difference in each active lane.
    like: PredicatedBinary
    with: [FloatVector]
    class: VPFSubOp

  intr.vp.lshr:
    summary: Unsigned right shift in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPLShrOp

  intr.vp.mul: {like: PredicatedBinary, with: [IntVector], class: VPMulOp, summary: Product in each active lane.}
  intr.vp.or: {like: PredicatedBinary, with: [IntVector], class: VPOrOp, summary: Bitwise or in each active lane.}

  intr.vp.sdiv:
    summary: Signed quotient in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPSDivOp

  intr.vp.shl: {like: PredicatedBinary, with: [IntVector], class: VPShlOp, summary: Left shift in each active lane.}

  intr.vp.smax:
    summary: Signed maximum in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPSMaxOp

  intr.vp.smin:
    summary: Signed minimum in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPSMinOp

  intr.vp.srem:
    summary: Signed remainder in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPSRemOp

  intr.vp.sub: {like: PredicatedBinary, with: [IntVector], class: VPSubOp, summary: Difference in each active lane.}

  intr.vp.udiv:
    summary: Unsigned quotient in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPUDivOp

  intr.vp.umax:
    summary: Unsigned maximum in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPUMaxOp

  intr.vp.umin:
    summary: Unsigned minimum in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPUMinOp

  intr.vp.urem:
    summary: Unsigned remainder in each active lane.
    like: PredicatedBinary
    with: [IntVector]
    class: VPURemOp

  intr.vp.xor: {like: PredicatedBinary, with: [IntVector], class: VPXorOp, summary: Bitwise xor in each active lane.}
  intr.vp.fpext: {like: PredicatedCast, with: [FloatVector], class: VPFPExtOp, summary: Do fpext in each active lane.}

  intr.vp.fptosi:
    summary: Do fptosi in each active lane.
    like: PredicatedCast
    with: [FloatVector]
    class: VPFPToSIOp

  intr.vp.fptoui:
    summary: Do fptoui in each active lane.
    like: PredicatedCast
    with: [FloatVector]
    class: VPFPToUIOp

  intr.vp.fptrunc:
    summary: Do fptrunc in each active lane.
    like: PredicatedCast
    with: [FloatVector]
    class: VPFPTruncOp

  intr.vp.inttoptr:
    summary: Do inttoptr in each active lane.
    like: PredicatedCast
    with: [IntVector]
    class: VPIntToPtrOp

  intr.vp.sext: {like: PredicatedCast, with: [IntVector], class: VPSExtOp, summary: Do sext in each active lane.}
  intr.vp.sitofp: {like: PredicatedCast, with: [IntVector], class: VPSIToFPOp, summary: Do sitofp in each active lane.}
  intr.vp.trunc: {like: PredicatedCast, with: [IntVector], class: VPTruncOp, summary: Do trunc in each active lane.}
  intr.vp.uitofp: {like: PredicatedCast, with: [IntVector], class: VPUIToFPOp, summary: Do uitofp in each active lane.}
  intr.vp.zext: {like: PredicatedCast, with: [IntVector], class: VPZExtOp, summary: Do zext in each active lane.}

  intr.vp.reduce.fadd:
    summary: The float sum of the active lanes.
    like: PredicatedFloatReduction
    class: VPReduceFAddOp

  intr.vp.reduce.fmax:
    summary: The float maximum of the active lanes.
    like: PredicatedFloatReduction
    class: VPReduceFMaxOp

  intr.vp.reduce.fmin:
    summary: The float minimum of the active lanes.
    like: PredicatedFloatReduction
    class: VPReduceFMinOp

  intr.vp.reduce.fmul:
    summary: The float product of the active lanes.
    like: PredicatedFloatReduction
    class: VPReduceFMulOp

  intr.vp.reduce.add: {like: PredicatedIntReduction, class: VPReduceAddOp, summary: The sum of the active lanes.}

  intr.vp.reduce.and:
    summary: The bitwise and of the active lanes.
    like: PredicatedIntReduction
    class: VPReduceAndOp

  intr.vp.reduce.mul: {like: PredicatedIntReduction, class: VPReduceMulOp, summary: The product of the active lanes.}
  intr.vp.reduce.or: {like: PredicatedIntReduction, class: VPReduceOrOp, summary: The bitwise or of the active lanes.}

  intr.vp.reduce.smax:
    summary: The signed maximum of the active lanes.
    like: PredicatedIntReduction
    class: VPReduceSMaxOp

  intr.vp.reduce.smin:
    summary: The signed minimum of the active lanes.
    like: PredicatedIntReduction
    class: VPReduceSMinOp

  intr.vp.reduce.umax:
    summary: The unsigned maximum of the active lanes.
    like: PredicatedIntReduction
    class: VPReduceUMaxOp

  intr.vp.reduce.umin:
    summary: The unsigned minimum of the active lanes.
    like: PredicatedIntReduction
    class: VPReduceUMinOp

  intr.vp.reduce.xor:
    summary: The bitwise xor of the active lanes.
    like: PredicatedIntReduction
    class: VPReduceXorOp

  intr.vp.merge:
    summary: Choose by lane, and take the second vector past a length.
    like: PredicatedSelect
    class: VPMergeMinOp

  intr.vp.select: {like: PredicatedSelect, class: VPSelectMinOp, summary: "Choose by lane, up to a length."}
  intr.vp.fma: {like: PredicatedTernary, class: VPFmaOp, summary: Fused multiply-add of the active lanes.}

  intr.vp.fmuladd:
    summary: Multiply-add of the active lanes, fused or not.
    like: PredicatedTernary
    class: VPFMulAddOp

  intr.experimental.vp.strided.load:
    summary: Read the active lanes from evenly spaced addresses.
    class: VPStridedLoadOp
    operands: {ptr: PointerType, stride: SignlessInteger, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}

  intr.experimental.vp.strided.store:
    summary: Write the active lanes to evenly spaced addresses.
    class: VPStridedStoreOp
    operands: {val: CompatibleVectorType, ptr: PointerType, stride: SignlessInteger, mask: MaskVector, evl: i32}

  intr.get.active.lane.mask:
    summary: The mask of the lanes whose index, counted from a base, is below a limit.
    class: GetActiveLaneMaskOp
    operands: {base: SignlessInteger, n: SignlessInteger}
    results: {res: CompatibleOuterType}
    traits: [pure]
    syntax: " $base, $n {...} : $base.type, $n.type to $res.type"

  intr.masked.compressstore:
    summary: Write the lanes that a mask selects next to each other.
    like: WithParameterAttributes
    class: MaskedCompressstore
    operands: {value: CompatibleVectorType, ptr: PointerType, mask: MaskVector}

  intr.masked.expandload:
    summary: Read consecutive values into the lanes that a mask selects.
    like: WithParameterAttributes
    class: MaskedExpandload
    operands: {ptr: PointerType, mask: MaskVector, passthru: CompatibleVectorType}
    results: {res: CompatibleOuterType}

  intr.masked.gather:
    summary: Read the lanes that a mask selects, each through its own pointer.
    class: MaskedGather
    operands: {ptrs: PointerVector, mask: MaskVector, pass_thru: {type: CompatibleVectorType, variadic: true}}
    results: {res: CompatibleVectorType}
    attributes: {alignment: I32Attr}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"
    verify:
      - {check: lanes(ptrs.type) == lanes(res.type), error: needs one pointer for each lane}

  intr.masked.load:
    summary: Read the lanes that a mask selects.
    class: MaskedLoadOp
    operands: {data: PointerType, mask: MaskVector, pass_thru: {type: CompatibleVectorType, optional: true}}
    results: {res: CompatibleVectorType}
    attributes: {alignment: I32Attr, nontemporal: UnitAttr}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"

  intr.masked.scatter:
    summary: Write the lanes that a mask selects, each through its own pointer.
    class: MaskedScatter
    operands: {value: CompatibleVectorType, ptrs: PointerVector, mask: MaskVector}
    attributes: {alignment: I32Attr}
    syntax: " $value, $ptrs, $mask {...} : $value.type, $mask.type into $ptrs.type"
    verify:
      - {check: lanes(ptrs.type) == lanes(value.type), error: needs one pointer for each lane}

  intr.masked.store:
    summary: Write the lanes that a mask selects.
    class: MaskedStoreOp
    operands: {value: CompatibleVectorType, data: PointerType, mask: MaskVector}
    attributes: {alignment: I32Attr}
    syntax: " $value, $data, $mask {...} : $value.type, $mask.type into $data.type"

  intr.matrix.column.major.load:
    summary: Read a matrix column by column.
    class: MatrixColumnMajorLoadOp
    operands: {data: PointerType, stride: SignlessInteger}
    results: {res: CompatibleVectorType}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}, rows: I32Attr, columns: I32Attr}
    syntax: " $data, <stride = $stride> {...} : $res.type from $data.type stride $stride.type"

  intr.matrix.column.major.store:
    summary: Write a matrix column by column.
    class: MatrixColumnMajorStoreOp
    operands: {matrix: CompatibleVectorType, data: PointerType, stride: SignlessInteger}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}, rows: I32Attr, columns: I32Attr}
    syntax: " $matrix, $data, <stride = $stride> {...} : $matrix.type to $data.type stride $stride.type"

  intr.matrix.multiply:
    summary: Multiply two matrices.
    class: MatrixMultiplyOp
    operands: {lhs: CompatibleVectorType, rhs: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {lhs_rows: I32Attr, lhs_columns: I32Attr, rhs_columns: I32Attr}
    syntax: " $lhs, $rhs {...} : ($lhs.type, $rhs.type) -> $res.type"

  intr.matrix.transpose:
    summary: Swap the rows and columns of a matrix.
    class: MatrixTransposeOp
    operands: {matrix: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {rows: I32Attr, columns: I32Attr}
    syntax: " $matrix {...} : $matrix.type into $res.type"

  intr.stepvector:
    summary: The vector 0, 1, 2 and so on.
    class: StepVectorOp
    results: {res: IntVector}
    traits: [pure]
    syntax: " {...} : $res.type"

  intr.vector.deinterleave2:
    summary: Split a vector into its even and its odd lanes.
    class: VectorDeinterleave2
    operands: {vec: CompatibleVectorType}
    results: {res: CompatibleOuterType}
    traits: [pure]

  intr.vector.extract:
    summary: Read a part of a vector.
    class: VectorExtract
    operands: {srcvec: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {pos: I64Attr}
    traits: [pure]
    syntax: " $srcvec[$pos] {...} : $res.type from $srcvec.type"
    verify:
      - check: max(vector_bits(srcvec.type), vector_bits(res.type)) <= 2**17
        error: cannot handle vectors of more than 131072 bits
      - check: srcvec.type.is_scalable or not res.type.is_scalable
        error: cannot take a scalable vector out of a fixed one

  intr.vector.insert:
    summary: A vector with one part replaced.
    class: VectorInsert
    operands: {dstvec: CompatibleVectorType, srcvec: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {pos: I64Attr}
    same_type: [dstvec, res]
    traits: [pure]
    syntax: " $srcvec, $dstvec[$pos] {...} : $srcvec.type into $res.type"
    verify:
      - check: max(vector_bits(srcvec.type), vector_bits(dstvec.type)) <= 2**17
        error: cannot handle vectors of more than 131072 bits
      - check: dstvec.type.is_scalable or not srcvec.type.is_scalable
        error: cannot put a scalable vector into a fixed one

  intr.vector.interleave2:
    summary: Take lanes from two vectors in turn.
    class: VectorInterleave2
    operands: {vec1: CompatibleVectorType, vec2: CompatibleVectorType}
    results:
      res:
        type: CompatibleOuterType
        equals: VectorType([2 * vec1.type.shape[0]], vec1.type.element_type, [vec1.type.is_scalable])
    same_type: [vec1, vec2]
    traits: [pure]

  intr.vp.fneg:
    summary: Negation in each active lane.
    class: VPFNegOp
    operands: {op: FloatVector, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}
    traits: [pure]

  intr.vp.load:
    summary: Read the active lanes.
    class: VPLoadOp
    operands: {ptr: PointerType, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}

  intr.vp.ptrtoint:
    summary: Do ptrtoint in each active lane.
    class: VPPtrToIntOp
    operands: {src: PointerVector, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}
    traits: [pure]

  intr.vp.store:
    summary: Write the active lanes.
    class: VPStoreOp
    operands: {val: CompatibleVectorType, ptr: PointerType, mask: MaskVector, evl: i32}

  intr.vscale:
    summary: The factor by which scalable vectors are longer than their stated size.
    class: Vscale
    results: {res: CompatibleOuterType}
