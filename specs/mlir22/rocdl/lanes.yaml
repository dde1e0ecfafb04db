families:
  Math:
    operands: {arg: llvm.CompatibleFloatingPointType}
    results: {res: llvm.CompatibleFloatingPointType}
    traits: [pure, speculatable]
    syntax: " $arg $arg.type {...} -> $res.type"

  MaskedCount:
    operands: {in0: i32, in1: i32}
    results: {res: i32}
    attributes: {arg_attrs: {type: DictArrayAttr, optional: true}, res_attrs: {type: DictArrayAttr, optional: true}}
    traits: [pure, speculatable]
    syntax: " $in0, $in1 {...} : ($in0.type, $in1.type) -> $res.type"

  LaneSwap:
    operands: {old: i32, src: i32}
    results: {res: I32Pair}
    attributes: {fi: {type: I1Attr, implied: i1}, bound_control: {type: I1Attr, implied: i1, key: boundControl}}
    syntax: " {...} $old, $src, $fi.untyped, $bound_control.untyped : ($old.type, $src.type) -> $res.type.short"

ops:
  ballot:
    summary: Gather a condition from all lanes into a mask.
    operands: {pred: i1}
    results: {res: LLVMType}
    syntax: " $pred {...} : $res.type"

  cos: {summary: The cosine of a float., class: ROCDLCos, like: Math}

  ds_bpermute:
    summary: Read a value from the lane that each lane chooses.
    operands: {index: i32, src: i32}
    results: {res: i32}
    syntax: " $index, $src {...} : ($index.type, $src.type) -> $res.type"

  ds_swizzle:
    summary: Exchange values among lanes in a fixed pattern.
    operands: {src: i32, offset: i32}
    results: {res: i32}
    syntax: " $src, $offset {...} : ($src.type, $offset.type) -> $res.type"

  exp: {summary: Raise e to a power., class: ROCDLExp, like: Math}
  exp2: {summary: Raise 2 to a power., class: ROCDLExp2, like: Math}

  fmed3:
    summary: The median of three floats.
    class: FMed3Op
    operands: {src0: Floats, src1: Floats, src2: Floats}
    results: {res: Floats}
    same_type: [res, src0, src1, src2]
    traits: [pure, speculatable]
    syntax: " $src0, $src1, $src2 {...} : $res.type"

  log: {summary: The logarithm of a float., class: ROCDLLog, like: Math}
  mbcnt.hi: {summary: Count the set bits below this lane in the high half of a mask., like: MaskedCount}
  mbcnt.lo: {summary: Count the set bits below this lane in the low half of a mask., like: MaskedCount}
  permlane16.swap: {summary: Swap rows of 16 lanes between two values., like: LaneSwap}
  permlane32.swap: {summary: Swap rows of 32 lanes between two values., like: LaneSwap}

  permlanex16:
    summary: Gather values from the other row of 16 lanes.
    class: PermlaneX16Op
    operands: {old: LLVMType, src0: LLVMType, src1: LLVMType, src2: LLVMType}
    results: {res: LLVMType}
    attributes: {fi: {type: I1Attr, implied: i1}, bound_control: {type: I1Attr, implied: i1, key: boundControl}}
    same_type: [[res, old, src0], [src1, src2]]
    syntax: " {...} $old, $src0, $src1, $src2, $fi.untyped, $bound_control.untyped : $src0.type, $src1.type"

  rcp: {summary: The reciprocal of a float., class: ROCDLRcp, like: Math}

  readfirstlane:
    summary: The value in the first active lane.
    operands: {src: LLVMType}
    results: {res: LLVMType}
    same_type: [res, src]
    syntax: " $src {...} : $res.type"

  readlane:
    summary: The value in a given lane.
    operands: {src0: LLVMType, src1: i32}
    results: {res: LLVMType}
    same_type: [res, src0]
    syntax: " $src0, $src1 {...} : ($src0.type, $src1.type) -> $res.type"

  sin: {summary: The sine of a float., class: ROCDLSin, like: Math}
  sqrt: {summary: The square root of a float., class: ROCDLSqrt, like: Math}
  tanh: {summary: The hyperbolic tangent of a float., class: ROCDLTanh, like: Math}

  update.dpp:
    summary: Move values between lanes with a data-parallel primitive.
    class: DPPUpdateOp
    operands: {old: LLVMType, src: LLVMType}
    results: {res: LLVMType}
    attributes:
      dpp_ctrl: {type: I32Attr, key: dppCtrl}
      row_mask: {type: I32Attr, key: rowMask}
      bank_mask: {type: I32Attr, key: bankMask}
      bound_ctrl: {type: I1Attr, implied: i1, key: boundCtrl}
    same_type: [res, src, old]
    syntax: " {...} $old, $src with $dpp_ctrl, $row_mask, $bank_mask, $bound_ctrl.untyped : $src.type"
