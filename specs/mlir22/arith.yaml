version: 1
dialect: arith
release: 22

enums:
  CmpFPredicate:
    cases: [false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno, true]
    stored_as: i64

  CmpIPredicate: {cases: [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge], stored_as: i64}
  IntegerOverflowFlags: {flags: true, cases: {none: 0, nsw: 1, nuw: 2}, separator: ", ", prefer_groups: true}
  RoundingMode: {cases: [to_nearest_even, downward, upward, toward_zero, to_nearest_away], stored_as: i32}

  AtomicRMWKind:
    cases: [
      addf, addi, andi, assign, maximumf, maxnumf, maxs, maxu, minimumf, minnumf, mins, minu, mulf, muli, ori, xori
    ]

  FastMathFlags:
    flags: true
    cases: {none: 0, reassoc: 1, nnan: 2, ninf: 4, nsz: 8, arcp: 16, contract: 32, afn: 64, fast: 127}
    separator: ","
    prefer_groups: true

constraints:
  VectorOrTensorOfFloat: {is: VectorType | TensorType, of: FloatType}
  FloatLike: FloatType | VectorOrTensorOfFloat
  VectorOrTensorOfSignlessIntOrIndex: {is: VectorType | TensorType, of: SignlessIntOrIndex}
  SignlessIntegerOrIndexLike: SignlessIntOrIndex | VectorOrTensorOfSignlessIntOrIndex
  VectorOrTensorOfI1: {is: VectorType | TensorType, of: i1}
  BoolLike: i1 | VectorOrTensorOfI1
  VectorOrTensorOfSignlessInteger: {is: VectorType | TensorType, of: SignlessInteger}
  MemRefOfSignlessIntegerOrFloat: {is: MemRefType, of: SignlessInteger | FloatType}
  BitcastTypeConstraint: SignlessInteger | VectorOrTensorOfSignlessInteger | FloatType | VectorOrTensorOfFloat | MemRefOfSignlessIntegerOrFloat
  VectorOfSignlessInteger: {is: VectorType, of: SignlessInteger}
  TensorOfSignlessInteger: {is: TensorType, of: SignlessInteger}
  SignlessFixedWidthIntegerLike: SignlessInteger | VectorOfSignlessInteger | TensorOfSignlessInteger
  MemRefOfSignlessIntegerOrIndex: {is: MemRefType, of: SignlessInteger | index}
  IndexCastTypeConstraint: SignlessIntOrIndex | VectorOrTensorOfSignlessIntOrIndex | MemRefOfSignlessIntegerOrIndex

attributes:
  fastmath: {class: FastMathFlagsAttr, enum: FastMathFlags}
  overflow: {class: IntegerOverflowFlagsAttr, enum: IntegerOverflowFlags}

families:
  FloatBinary:
    operands: {lhs: FloatLike, rhs: FloatLike}
    results: {result: FloatLike}
    attributes: {fastmath: {type: FastMathFlagsAttr, default: none}}
    traits: [elementwise]
    same_type: [lhs, rhs, result]
    syntax: [" $lhs, $rhs", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]

  IntBinaryWithOverflowFlags:
    operands: {lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike}
    results: {result: SignlessIntegerOrIndexLike}
    attributes: {overflow_flags: {type: IntegerOverflowFlagsAttr, default: none, key: overflowFlags}}
    traits: [elementwise]
    same_type: [lhs, rhs, result]
    syntax: [" $lhs, $rhs", {optional: " overflow$overflow_flags.short"}, " {...} : $result.type"]

  IntBinary:
    operands: {lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike}
    results: {result: SignlessIntegerOrIndexLike}
    traits: [elementwise]
    same_type: [lhs, rhs, result]
    syntax: " $lhs, $rhs {...} : $result.type"

  Cast:
    takes: [T]
    operands: {in: T}
    results: {out: T}
    traits: [same_operands_and_result_shape, elementwise]
    syntax: " $in {...} : $in.type to $out.type"
    unfinished: [trait SameInputOutputTensorDims]

  IntBinaryWithExactFlag:
    operands: {lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike}
    results: {result: SignlessIntegerOrIndexLike}
    attributes: {is_exact: {type: UnitAttr, key: isExact}}
    traits: [elementwise]
    same_type: [lhs, rhs, result]
    syntax: [" $lhs, $rhs", {optional: " exact", when: is_exact}, " {...} : $result.type"]

  IToICast:
    operands: {in: SignlessFixedWidthIntegerLike}
    results: {out: SignlessFixedWidthIntegerLike}
    traits: [same_operands_and_result_shape, elementwise]
    syntax: " $in {...} : $in.type to $out.type"
    unfinished: [trait SameInputOutputTensorDims, C++ verifier]

  FToICast:
    operands: {in: FloatLike}
    results: {out: SignlessFixedWidthIntegerLike}
    traits: [same_operands_and_result_shape, elementwise]
    syntax: " $in {...} : $in.type to $out.type"
    unfinished: [trait SameInputOutputTensorDims]

  LikeMulSIExtended:
    operands: {lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike}
    results: {low: SignlessIntegerOrIndexLike, high: SignlessIntegerOrIndexLike}
    traits: [elementwise]
    same_type: [lhs, rhs, low, high]
    syntax: " $lhs, $rhs {...} : $lhs.type"

  IToFCast:
    operands: {in: SignlessFixedWidthIntegerLike}
    results: {out: FloatLike}
    traits: [same_operands_and_result_shape, elementwise]
    syntax: " $in {...} : $in.type to $out.type"
    unfinished: [trait SameInputOutputTensorDims]

ops:
  addf: {like: FloatBinary, class: AddFOp}
  addi: {like: IntBinaryWithOverflowFlags, class: AddIOp}

  addui_extended:
    class: AddUIExtendedOp
    operands: {lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike}
    results: {sum: SignlessIntegerOrIndexLike, overflow: BoolLike}
    traits: [elementwise]
    same_type: [lhs, rhs, sum]
    syntax: " $lhs, $rhs {...} : $sum.type, $overflow.type"

  andi: {like: IntBinary, class: AndIOp}
  bitcast: {like: Cast, with: [BitcastTypeConstraint]}
  ceildivsi: {like: IntBinary, class: CeilDivSIOp}
  ceildivui: {like: IntBinary, class: CeilDivUIOp}

  cmpf:
    class: CmpFOp
    operands: {lhs: FloatLike, rhs: FloatLike}
    results: {result: {type: BoolLike, equals: "with_element(lhs.type, i1)"}}
    attributes: {predicate: CmpFPredicate, fastmath: {type: FastMathFlagsAttr, default: none}}
    traits: [elementwise]
    same_type: [lhs, rhs]
    syntax: [" $predicate, $lhs, $rhs", {optional: " fastmath$fastmath.short"}, " {...} : $lhs.type"]

  cmpi:
    class: CmpIOp
    operands: {lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike}
    results: {result: {type: BoolLike, equals: "with_element(lhs.type, i1)"}}
    attributes: {predicate: CmpIPredicate}
    traits: [elementwise]
    same_type: [lhs, rhs]
    syntax: " $predicate, $lhs, $rhs {...} : $lhs.type"

  constant:
    results: [result]
    attributes: {value: TypedAttr}
    traits: [constant]
    same_type: [value, result]
    syntax: " {...} $value"
    unfinished: [C++ names of values, C++ verifier]
    waive: {brace: the assembly format has it so}

  divf: {like: FloatBinary, class: DivFOp}
  divsi: {like: IntBinaryWithExactFlag, class: DivSIOp}
  divui: {like: IntBinaryWithExactFlag, class: DivUIOp}

  extf:
    class: ExtFOp
    operands: {in: FloatLike}
    results: {out: FloatLike}
    attributes: {fastmath: {type: FastMathFlagsAttr, optional: true}}
    traits: [same_operands_and_result_shape, elementwise]
    syntax: [" $in", {optional: " fastmath$fastmath.short"}, " {...} : $in.type to $out.type"]
    unfinished: [trait SameInputOutputTensorDims, C++ verifier]

  extsi: {like: IToICast, class: ExtSIOp}
  extui: {like: IToICast, class: ExtUIOp}
  floordivsi: {like: IntBinary, class: FloorDivSIOp}
  fptosi: {like: FToICast, class: FPToSIOp}
  fptoui: {like: FToICast, class: FPToUIOp}
  index_cast: {like: Cast, with: [IndexCastTypeConstraint]}
  index_castui: {like: Cast, with: [IndexCastTypeConstraint], class: IndexCastUIOp}
  maximumf: {like: FloatBinary, class: MaximumFOp}
  maxnumf: {like: FloatBinary, class: MaxNumFOp}
  maxsi: {like: IntBinary, class: MaxSIOp}
  maxui: {like: IntBinary, class: MaxUIOp}
  minimumf: {like: FloatBinary, class: MinimumFOp}
  minnumf: {like: FloatBinary, class: MinNumFOp}
  minsi: {like: IntBinary, class: MinSIOp}
  minui: {like: IntBinary, class: MinUIOp}
  mulf: {like: FloatBinary, class: MulFOp}

  muli:
    class: MulIOp
    operands: {lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike}
    results: {result: SignlessIntegerOrIndexLike}
    attributes: {overflow_flags: {type: IntegerOverflowFlagsAttr, default: none, key: overflowFlags}}
    traits: [elementwise]
    same_type: [lhs, rhs, result]
    syntax: [" $lhs, $rhs", {optional: " overflow$overflow_flags.short"}, " {...} : $result.type"]
    unfinished: [C++ names of values]

  mulsi_extended: {like: LikeMulSIExtended, class: MulSIExtendedOp}
  mului_extended: {like: LikeMulSIExtended, class: MulUIExtendedOp}

  negf:
    class: NegFOp
    operands: {operand: FloatLike}
    results: {result: FloatLike}
    attributes: {fastmath: {type: FastMathFlagsAttr, default: none}}
    traits: [elementwise]
    same_type: [operand, result]
    syntax: [" $operand", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]

  ori: {like: IntBinary, class: OrIOp}
  remf: {like: FloatBinary, class: RemFOp}
  remsi: {like: IntBinary, class: RemSIOp}
  remui: {like: IntBinary, class: RemUIOp}

  scaling_extf:
    class: ScalingExtFOp
    operands: {in: FloatLike, scale: FloatLike}
    results: {out: FloatLike}
    attributes: {fastmath: {type: FastMathFlagsAttr, optional: true}}
    traits: [elementwise]
    syntax: [" $in, $scale", {optional: " fastmath$fastmath.short"}, " {...} : $in.type, $scale.type to $out.type"]
    unfinished: [trait SameInputOutputTensorDims, C++ verifier]

  scaling_truncf:
    class: ScalingTruncFOp
    operands: {in: FloatLike, scale: FloatLike}
    results: {out: FloatLike}
    attributes:
      roundingmode: {type: RoundingMode, optional: true}
      fastmath: {type: FastMathFlagsAttr, optional: true}
    traits: [elementwise]
    syntax:
      - " $in, $scale"
      - {optional: " $roundingmode"}
      - {optional: " fastmath$fastmath.short"}
      - " {...} : $in.type, $scale.type to $out.type"
    unfinished: [trait SameInputOutputTensorDims, C++ verifier]

  select:
    operands: {condition: BoolLike, true_value: AnyType, false_value: AnyType}
    results: [result]
    traits: [elementwise]
    same_type: [true_value, false_value, result]
    verify:
      - check: "isa(condition.type, i1) or ((condition.type.shape == result.type.shape) and (result.type.shape == condition.type.shape))"
    unfinished: [C++ syntax, C++ verifier]

  shli: {like: IntBinaryWithOverflowFlags, class: ShLIOp}
  shrsi: {like: IntBinaryWithExactFlag, class: ShRSIOp}
  shrui: {like: IntBinaryWithExactFlag, class: ShRUIOp}
  sitofp: {like: IToFCast, class: SIToFPOp}
  subf: {like: FloatBinary, class: SubFOp}
  subi: {like: IntBinaryWithOverflowFlags, class: SubIOp}

  truncf:
    class: TruncFOp
    operands: {in: FloatLike}
    results: {out: FloatLike}
    attributes:
      roundingmode: {type: RoundingMode, optional: true}
      fastmath: {type: FastMathFlagsAttr, optional: true}
    traits: [same_operands_and_result_shape, elementwise]
    syntax:
      - " $in"
      - {optional: " $roundingmode"}
      - {optional: " fastmath$fastmath.short"}
      - " {...} : $in.type to $out.type"
    unfinished: [trait SameInputOutputTensorDims, C++ verifier]

  trunci:
    class: TruncIOp
    operands: {in: SignlessFixedWidthIntegerLike}
    results: {out: SignlessFixedWidthIntegerLike}
    attributes: {overflow_flags: {type: IntegerOverflowFlagsAttr, default: none, key: overflowFlags}}
    traits: [same_operands_and_result_shape, elementwise]
    syntax: [" $in", {optional: " overflow$overflow_flags.short"}, " {...} : $in.type to $out.type"]
    unfinished: [trait SameInputOutputTensorDims, C++ verifier]

  uitofp: {like: IToFCast, class: UIToFPOp}
  xori: {like: IntBinary, class: XOrIOp}
