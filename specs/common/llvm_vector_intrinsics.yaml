# The vector intrinsics of both releases. Those under vp work on the lanes that a mask and a length select.
families:
  PredicatedBinary:
    takes: [T]
    operands: {lhs: T, rhs: T, mask: MaskVector, evl: i32}
    results: {res: {type: CompatibleOuterType, usual: lhs.type}}
    traits: [pure, speculatable]

  PredicatedTernary:
    operands: {op1: FloatVector, op2: FloatVector, op3: FloatVector, mask: MaskVector, evl: i32}
    results: {res: {type: CompatibleOuterType, usual: op1.type}}
    traits: [pure, speculatable]

  PredicatedCast:
    takes: [T]
    operands: {src: T, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}
    traits: [pure, speculatable]

  PredicatedSelect:
    operands: {cond: MaskVector, true_val: CompatibleVectorType, false_val: CompatibleVectorType, evl: i32}
    results: {res: {type: CompatibleOuterType, usual: true_val.type}}
    traits: [pure, speculatable]

  PredicatedFloatReduction:
    operands: {satrt_value: FloatType, val: FloatVector, mask: MaskVector, evl: i32}
    results: {res: {type: CompatibleOuterType, usual: satrt_value.type}}
    traits: [pure, speculatable]

ops:
  intr.vector.reduce.fmax: {like: FloatReduction, class: VectorReduceFmax, summary: The float maximum of all lanes.}

  intr.vector.reduce.fmin: {like: FloatReduction, class: VectorReduceFmin, summary: The float minimum of all lanes.}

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

  intr.vp.fneg:
    summary: Negation in each active lane.
    class: VPFNegOp
    operands: {op: FloatVector, mask: MaskVector, evl: i32}
    results: {res: CompatibleOuterType}
    traits: [pure, speculatable]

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
    traits: [pure, speculatable]

  intr.vp.store:
    summary: Write the active lanes.
    class: VPStoreOp
    operands: {val: CompatibleVectorType, ptr: PointerType, mask: MaskVector, evl: i32}

  intr.vscale:
    summary: The factor by which scalable vectors are longer than their stated size.
    class: Vscale
    results: {res: CompatibleOuterType}
