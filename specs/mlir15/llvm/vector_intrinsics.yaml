# Intrinsics for vectors and matrices. Those under vp work on the lanes that a mask and a length select.
constraints:
  BuiltinFloatVector:
    is: CompatibleVectorType
    where: isa(self.element_type, FloatType)
    summary: a vector of builtin floats

functions:
  vector_bits: {takes: [t], value: lanes(t) * width(t.element_type)}

families:
  Reduction:
    operands: {operand: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    traits: [pure]

  OrderedReduction:
    operands: {start_value: CompatibleOuterType, operand: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes: {reassoc: {type: BoolAttr, optional: true, default: false}}
    traits: [pure]

  VPValue:
    results: {res: CompatibleOuterType}
    traits: [pure]

  VPBinary: {takes: [T], like: VPValue, operands: {lhs: T, rhs: T, mask: BoolVector, evl: i32}}
  VPIntBinary: {like: VPBinary, with: [IntegerVector]}
  VPFloatBinary: {like: VPBinary, with: [BuiltinFloatVector]}

  VPCast: {takes: [T], like: VPValue, operands: {src: T, mask: BoolVector, evl: i32}}
  VPIntCast: {like: VPCast, with: [IntegerVector]}
  VPFloatCast: {like: VPCast, with: [BuiltinFloatVector]}

  # The name satrt_value is spelled as in MLIR 15.
  VPReduction: {takes: [Start, T], like: VPValue, operands: {satrt_value: Start, val: T, mask: BoolVector, evl: i32}}
  VPIntReduction: {like: VPReduction, with: [IntegerType, IntegerVector]}
  VPFloatReduction: {like: VPReduction, with: [FloatType, BuiltinFloatVector]}

  VPChoice:
    like: VPValue
    operands: {cond: BoolVector, true_val: CompatibleVectorType, false_val: CompatibleVectorType, evl: i32}

ops:
  intr.vscale:
    summary: The factor by which scalable vectors are longer than their type says.
    class: Vscale
    results: {res: CompatibleOuterType}

  intr.experimental.stepvector:
    summary: A vector that counts up from zero.
    like: Query
    class: StepVectorOp
    traits: [pure]

  intr.get.active.lane.mask:
    summary: The mask of the lanes whose index, counted from a base, is below a bound.
    class: GetActiveLaneMaskOp
    operands: {base: CompatibleOuterType, n: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    traits: [pure]
    syntax: " $base, $n {...} : $base.type, $n.type to $res.type"

  intr.vector.extract:
    summary: Read a shorter vector out of a vector.
    class: VectorExtract
    operands: {srcvec: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {pos: I64Attr}
    traits: [pure]
    syntax: " $srcvec[$pos] {...} : $res.type from $srcvec.type"
    verify:
      - {check: "max(vector_bits(srcvec.type), vector_bits(res.type)) <= 2**17", error: takes at most 2^17 bits}
      - check: is_scalable(srcvec.type) or not is_scalable(res.type)
        error: cannot take a scalable vector out of one of a fixed size

  intr.vector.insert:
    summary: A vector with a part replaced by a shorter one.
    class: VectorInsert
    operands: {srcvec: CompatibleVectorType, dstvec: CompatibleVectorType}
    results: {res: CompatibleVectorType}
    attributes: {pos: I64Attr}
    same_type: [dstvec, res]
    traits: [pure]
    syntax: " $srcvec, $dstvec[$pos] {...} : $srcvec.type into $res.type"
    verify:
      - {check: "max(vector_bits(srcvec.type), vector_bits(dstvec.type)) <= 2**17", error: takes at most 2^17 bits}
      - check: is_scalable(dstvec.type) or not is_scalable(srcvec.type)
        error: cannot put a scalable vector into one of a fixed size

  intr.vector.reduce.add: {summary: The sum of all lanes., like: Reduction, class: VectorReduceAdd}
  intr.vector.reduce.mul: {summary: The product of all lanes., like: Reduction, class: VectorReduceMul}
  intr.vector.reduce.smax: {summary: The signed maximum of all lanes., like: Reduction, class: VectorReduceSmax}
  intr.vector.reduce.smin: {summary: The signed minimum of all lanes., like: Reduction, class: VectorReduceSmin}
  intr.vector.reduce.umax: {summary: The unsigned maximum of all lanes., like: Reduction, class: VectorReduceUmax}
  intr.vector.reduce.umin: {summary: The unsigned minimum of all lanes., like: Reduction, class: VectorReduceUmin}
  intr.vector.reduce.fmax: {summary: The float maximum of all lanes., like: Reduction, class: VectorReduceFmax}
  intr.vector.reduce.fmin: {summary: The float minimum of all lanes., like: Reduction, class: VectorReduceFmin}
  intr.vector.reduce.fadd: {summary: The float sum of all lanes., like: OrderedReduction, class: VectorReduceFadd}
  intr.vector.reduce.fmul: {summary: The float product of all lanes., like: OrderedReduction, class: VectorReduceFmul}
  intr.vector.reduce.and: {summary: The bitwise and of all lanes., like: Reduction, class: VectorReduceAnd}
  intr.vector.reduce.or: {summary: The bitwise or of all lanes., like: Reduction, class: VectorReduceOr}
  intr.vector.reduce.xor: {summary: The exclusive or of all lanes., like: Reduction, class: VectorReduceXor}

  intr.masked.load:
    summary: Read the lanes that a mask selects.
    class: MaskedLoadOp
    operands:
      data: CompatibleOuterType
      mask: CompatibleOuterType
      pass_thru: {type: CompatibleOuterType, variadic: true}
    results: {res: CompatibleVectorType}
    attributes: {alignment: I32Attr}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"

  intr.masked.store:
    summary: Write the lanes that a mask selects.
    class: MaskedStoreOp
    operands: {value: CompatibleOuterType, data: CompatibleOuterType, mask: CompatibleOuterType}
    attributes: {alignment: I32Attr}
    syntax: " $value, $data, $mask {...} : $value.type, $mask.type into $data.type"

  intr.masked.gather:
    summary: Read each selected lane from an address of its own.
    class: MaskedGather
    operands:
      ptrs: CompatibleVectorType
      mask: CompatibleOuterType
      pass_thru: {type: CompatibleOuterType, variadic: true}
    results: {res: CompatibleOuterType}
    attributes: {alignment: I32Attr}
    syntax: " $operands {...} : ($operands.type) -> $results.type.wrapped"

  intr.masked.scatter:
    summary: Write each selected lane to an address of its own.
    class: MaskedScatter
    operands: {value: CompatibleOuterType, ptrs: CompatibleOuterType, mask: CompatibleOuterType}
    attributes: {alignment: I32Attr}
    syntax: " $value, $ptrs, $mask {...} : $value.type, $mask.type into $ptrs.type"

  intr.masked.expandload:
    summary: Read consecutive values into the selected lanes.
    class: MaskedExpandload
    operands: {ptr: CompatibleOuterType, mask: CompatibleOuterType, pass_thru: CompatibleOuterType}
    results: {res: CompatibleOuterType}

  intr.masked.compressstore:
    summary: Write the selected lanes as consecutive values.
    class: MaskedCompressstore
    operands: {value: CompatibleOuterType, ptr: CompatibleOuterType, mask: CompatibleOuterType}

  intr.matrix.column.major.load:
    summary: Read a matrix column by column.
    class: MatrixColumnMajorLoadOp
    operands: {data: CompatibleOuterType, stride: CompatibleOuterType}
    results: {res: CompatibleVectorType}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}, rows: I32Attr, columns: I32Attr}
    syntax: " $data, <stride = $stride> {...} : $res.type from $data.type stride $stride.type"

  intr.matrix.column.major.store:
    summary: Write a matrix column by column.
    class: MatrixColumnMajorStoreOp
    operands: {matrix: CompatibleVectorType, data: CompatibleOuterType, stride: CompatibleOuterType}
    attributes: {is_volatile: {type: I1Attr, key: isVolatile}, rows: I32Attr, columns: I32Attr}
    syntax: " $matrix, $data, <stride = $stride> {...} : $matrix.type to $data.type stride $stride.type"

  intr.matrix.multiply:
    summary: Multiply matrices that are held in vectors.
    class: MatrixMultiplyOp
    operands: {lhs: CompatibleOuterType, rhs: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes: {lhs_rows: I32Attr, lhs_columns: I32Attr, rhs_columns: I32Attr}
    syntax: " $lhs, $rhs {...} : ($lhs.type, $rhs.type) -> $res.type"

  intr.matrix.transpose:
    summary: Swap the rows and columns of a matrix that is held in a vector.
    class: MatrixTransposeOp
    operands: {matrix: CompatibleOuterType}
    results: {res: CompatibleOuterType}
    attributes: {rows: I32Attr, columns: I32Attr}
    syntax: " $matrix {...} : $matrix.type into $res.type"

  intr.vp.add: {summary: Add integers in the selected lanes., like: VPIntBinary, class: VPAddOp}
  intr.vp.sub: {summary: Subtract integers in the selected lanes., like: VPIntBinary, class: VPSubOp}
  intr.vp.mul: {summary: Multiply integers in the selected lanes., like: VPIntBinary, class: VPMulOp}
  intr.vp.sdiv: {summary: Divide signed integers in the selected lanes., like: VPIntBinary, class: VPSDivOp}
  intr.vp.udiv: {summary: Divide unsigned integers in the selected lanes., like: VPIntBinary, class: VPUDivOp}
  intr.vp.srem: {summary: Signed remainders in the selected lanes., like: VPIntBinary, class: VPSRemOp}
  intr.vp.urem: {summary: Unsigned remainders in the selected lanes., like: VPIntBinary, class: VPURemOp}
  intr.vp.shl: {summary: Shift left in the selected lanes., like: VPIntBinary, class: VPShlOp}
  intr.vp.lshr: {summary: Shift right with zeros in the selected lanes., like: VPIntBinary, class: VPLShrOp}
  intr.vp.ashr: {summary: Shift right with the sign in the selected lanes., like: VPIntBinary, class: VPAShrOp}
  intr.vp.and: {summary: Bitwise and in the selected lanes., like: VPIntBinary, class: VPAndOp}
  intr.vp.or: {summary: Bitwise or in the selected lanes., like: VPIntBinary, class: VPOrOp}
  intr.vp.xor: {summary: Exclusive or in the selected lanes., like: VPIntBinary, class: VPXorOp}
  intr.vp.fadd: {summary: Add floats in the selected lanes., like: VPFloatBinary, class: VPFAddOp}
  intr.vp.fsub: {summary: Subtract floats in the selected lanes., like: VPFloatBinary, class: VPFSubOp}
  intr.vp.fmul: {summary: Multiply floats in the selected lanes., like: VPFloatBinary, class: VPFMulOp}
  intr.vp.fdiv: {summary: Divide floats in the selected lanes., like: VPFloatBinary, class: VPFDivOp}
  intr.vp.frem: {summary: Float remainders in the selected lanes., like: VPFloatBinary, class: VPFRemOp}

  intr.vp.fneg:
    summary: Negate floats in the selected lanes.
    like: VPValue
    class: VPFNegOp
    operands: {op: BuiltinFloatVector, mask: BoolVector, evl: i32}

  intr.vp.fma:
    summary: Multiply and add floats in the selected lanes.
    like: VPValue
    class: VPFmaOp
    operands: {op1: BuiltinFloatVector, op2: BuiltinFloatVector, op3: BuiltinFloatVector, mask: BoolVector, evl: i32}

  intr.vp.select: {summary: Choose between two vectors lane by lane., like: VPChoice, class: VPSelectMinOp}
  intr.vp.merge: {summary: Choose up to a length and then take the second., like: VPChoice, class: VPMergeMinOp}

  intr.vp.trunc: {summary: Narrow integers in the selected lanes., like: VPIntCast, class: VPTruncOp}
  intr.vp.sext: {summary: Widen signed integers in the selected lanes., like: VPIntCast, class: VPSExtOp}
  intr.vp.zext: {summary: Widen unsigned integers in the selected lanes., like: VPIntCast, class: VPZExtOp}
  intr.vp.sitofp: {summary: Signed integers as floats in the selected lanes., like: VPIntCast, class: VPSIToFPOp}
  intr.vp.uitofp: {summary: Unsigned integers as floats in the selected lanes., like: VPIntCast, class: VPUIToFPOp}
  intr.vp.inttoptr: {summary: Integers as pointers in the selected lanes., like: VPIntCast, class: VPIntToPtrOp}
  intr.vp.fpext: {summary: Widen floats in the selected lanes., like: VPFloatCast, class: VPFPExtOp}
  intr.vp.fptrunc: {summary: Narrow floats in the selected lanes., like: VPFloatCast, class: VPFPTruncOp}
  intr.vp.fptosi: {summary: Floats as signed integers in the selected lanes., like: VPFloatCast, class: VPFPToSIOp}
  intr.vp.fptoui: {summary: Floats as unsigned integers in the selected lanes., like: VPFloatCast, class: VPFPToUIOp}

  intr.vp.ptrtoint:
    summary: Pointers as integers in the selected lanes.
    like: VPCast
    with: [PointerVector]
    class: VPPtrToIntOp

  intr.vp.reduce.add: {summary: The sum of selected lanes., like: VPIntReduction, class: VPReduceAddOp}
  intr.vp.reduce.mul: {summary: The product of selected lanes., like: VPIntReduction, class: VPReduceMulOp}
  intr.vp.reduce.smax: {summary: The signed maximum of selected lanes., like: VPIntReduction, class: VPReduceSMaxOp}
  intr.vp.reduce.smin: {summary: The signed minimum of selected lanes., like: VPIntReduction, class: VPReduceSMinOp}
  intr.vp.reduce.umax: {summary: The unsigned maximum of selected lanes., like: VPIntReduction, class: VPReduceUMaxOp}
  intr.vp.reduce.umin: {summary: The unsigned minimum of selected lanes., like: VPIntReduction, class: VPReduceUMinOp}
  intr.vp.reduce.fmax: {summary: The float maximum of selected lanes., like: VPFloatReduction, class: VPReduceFMaxOp}
  intr.vp.reduce.fmin: {summary: The float minimum of selected lanes., like: VPFloatReduction, class: VPReduceFMinOp}
  intr.vp.reduce.fadd: {summary: The float sum of selected lanes., like: VPFloatReduction, class: VPReduceFAddOp}
  intr.vp.reduce.fmul: {summary: The float product of selected lanes., like: VPFloatReduction, class: VPReduceFMulOp}
  intr.vp.reduce.and: {summary: The bitwise and of selected lanes., like: VPIntReduction, class: VPReduceAndOp}
  intr.vp.reduce.or: {summary: The bitwise or of selected lanes., like: VPIntReduction, class: VPReduceOrOp}
  intr.vp.reduce.xor: {summary: The exclusive or of selected lanes., like: VPIntReduction, class: VPReduceXorOp}

  intr.vp.load:
    summary: Read the selected lanes.
    class: VPLoadOp
    operands: {ptr: PointerType, mask: BoolVector, evl: i32}
    results: {res: CompatibleOuterType}

  intr.vp.store:
    summary: Write the selected lanes.
    class: VPStoreOp
    operands: {val: CompatibleVectorType, ptr: PointerType, mask: BoolVector, evl: i32}

  intr.experimental.vp.strided.load:
    summary: Read the selected lanes from addresses a stride apart.
    class: VPStridedLoadOp
    operands: {ptr: PointerType, stride: IntegerType, mask: BoolVector, evl: i32}
    results: {res: CompatibleOuterType}

  intr.experimental.vp.strided.store:
    summary: Write the selected lanes to addresses a stride apart.
    class: VPStridedStoreOp
    operands: {val: CompatibleVectorType, ptr: PointerType, stride: IntegerType, mask: BoolVector, evl: i32}
