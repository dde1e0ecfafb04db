version: 1
dialect: arith
release: 15

enums:
  CmpFPredicate:
    cases: [false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno, true]
    stored_as: i64

  CmpIPredicate: {cases: [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge], stored_as: i64}
  AtomicRMWKind: {cases: [addf, addi, assign, maxf, maxs, maxu, minf, mins, minu, mulf, muli, ori, andi]}

constraints:
  VectorOfFloatRankAbove0: {is: VectorType, of: FloatType, where: self.rank > 0}
  TensorOfFloat: {is: TensorType, of: FloatType}
  FloatLike: FloatType | VectorOfFloatRankAbove0 | TensorOfFloat
  VectorOfSignlessIntOrIndexRankAbove0: {is: VectorType, of: SignlessIntOrIndex, where: self.rank > 0}
  TensorOfSignlessIntOrIndex: {is: TensorType, of: SignlessIntOrIndex}
  SignlessIntegerLike: SignlessIntOrIndex | VectorOfSignlessIntOrIndexRankAbove0 | TensorOfSignlessIntOrIndex
  MemRefOfSignlessIntegerOrIndexOrFloat: {is: MemRefType, of: SignlessInteger | index | FloatType}
  BitcastTypeConstraint: SignlessIntOrIndex | VectorOfSignlessIntOrIndexRankAbove0 | TensorOfSignlessIntOrIndex | FloatType | VectorOfFloatRankAbove0 | TensorOfFloat | MemRefOfSignlessIntegerOrIndexOrFloat
  VectorOfI1RankAbove0: {is: VectorType, of: i1, where: self.rank > 0}
  TensorOfI1: {is: TensorType, of: i1}
  BoolLike: i1 | VectorOfI1RankAbove0 | TensorOfI1
  VectorOfSignlessIntOrIndex: {is: VectorType, of: SignlessIntOrIndex}
  SignlessIntegerLikeOfAnyRank: SignlessIntOrIndex | VectorOfSignlessIntOrIndex | TensorOfSignlessIntOrIndex
  VectorOfI1: {is: VectorType, of: i1}
  BoolLikeOfAnyRank: i1 | VectorOfI1 | TensorOfI1
  VectorOfSignlessIntegerRankAbove0: {is: VectorType, of: SignlessInteger, where: self.rank > 0}
  TensorOfSignlessInteger: {is: TensorType, of: SignlessInteger}
  SignlessFixedWidthIntegerLike: SignlessInteger | VectorOfSignlessIntegerRankAbove0 | TensorOfSignlessInteger
  MemRefOfSignlessIntegerOrIndex: {is: MemRefType, of: SignlessInteger | index}
  IndexCastTypeConstraint: SignlessIntOrIndex | VectorOfSignlessIntOrIndexRankAbove0 | TensorOfSignlessIntOrIndex | MemRefOfSignlessIntegerOrIndex

families:
  LikeAddF:
    takes: [T]
    operands: {lhs: T, rhs: T}
    results: {result: T}
    traits: [elementwise]
    same_type: [lhs, rhs, result]
    syntax: " $lhs, $rhs {...} : $result.type"

  Cast:
    takes: [T]
    operands: {in: T}
    results: {out: T}
    traits: [same_operands_and_result_shape, elementwise]
    syntax: " $in {...} : $in.type to $out.type"

  LikeExtf:
    takes: [T]
    operands: {in: T}
    results: {out: T}
    traits: [same_operands_and_result_shape, elementwise]
    syntax: " $in {...} : $in.type to $out.type"
    unfinished: [C++ verifier]

  FToICast:
    operands: {in: FloatLike}
    results: {out: SignlessFixedWidthIntegerLike}
    traits: [same_operands_and_result_shape, elementwise]
    syntax: " $in {...} : $in.type to $out.type"

  IToFCast:
    operands: {in: SignlessFixedWidthIntegerLike}
    results: {out: FloatLike}
    traits: [same_operands_and_result_shape, elementwise]
    syntax: " $in {...} : $in.type to $out.type"

ops:
  addf: {like: LikeAddF, with: [FloatLike], class: AddFOp}
  addi: {like: LikeAddF, with: [SignlessIntegerLike], class: AddIOp}
  andi: {like: LikeAddF, with: [SignlessIntegerLike], class: AndIOp}
  bitcast: {like: Cast, with: [BitcastTypeConstraint]}
  ceildivsi: {like: LikeAddF, with: [SignlessIntegerLike], class: CeilDivSIOp}
  ceildivui: {like: LikeAddF, with: [SignlessIntegerLike], class: CeilDivUIOp}

  cmpf:
    class: CmpFOp
    operands: {lhs: FloatLike, rhs: FloatLike}
    results: {result: {type: BoolLike, equals: "with_element(lhs.type, i1)"}}
    attributes: {predicate: CmpFPredicate}
    traits: [elementwise]
    same_type: [lhs, rhs]
    syntax: " $predicate, $lhs, $rhs {...} : $lhs.type"

  cmpi:
    class: CmpIOp
    operands: {lhs: SignlessIntegerLikeOfAnyRank, rhs: SignlessIntegerLikeOfAnyRank}
    results: {result: {type: BoolLikeOfAnyRank, equals: "with_element(lhs.type, i1)"}}
    attributes: {predicate: CmpIPredicate}
    traits: [elementwise]
    same_type: [lhs, rhs]
    syntax: " $predicate, $lhs, $rhs {...} : $lhs.type"

  constant:
    results: [result]
    attributes: {value: AnyAttr}
    traits: [constant]
    same_type: [value, result]
    syntax: " {...} $value"
    unfinished: [C++ names of values, C++ verifier]
    waive: {brace: the assembly format has it so}

  divf: {like: LikeAddF, with: [FloatLike], class: DivFOp}
  divsi: {like: LikeAddF, with: [SignlessIntegerLike], class: DivSIOp}
  divui: {like: LikeAddF, with: [SignlessIntegerLike], class: DivUIOp}
  extf: {like: LikeExtf, with: [FloatLike], class: ExtFOp}
  extsi: {like: LikeExtf, with: [SignlessFixedWidthIntegerLike], class: ExtSIOp}
  extui: {like: LikeExtf, with: [SignlessFixedWidthIntegerLike], class: ExtUIOp}
  floordivsi: {like: LikeAddF, with: [SignlessIntegerLike], class: FloorDivSIOp}
  fptosi: {like: FToICast, class: FPToSIOp}
  fptoui: {like: FToICast, class: FPToUIOp}
  index_cast: {like: Cast, with: [IndexCastTypeConstraint]}
  maxf: {like: LikeAddF, with: [FloatLike], class: MaxFOp}
  maxsi: {like: LikeAddF, with: [SignlessIntegerLike], class: MaxSIOp}
  maxui: {like: LikeAddF, with: [SignlessIntegerLike], class: MaxUIOp}
  minf: {like: LikeAddF, with: [FloatLike], class: MinFOp}
  minsi: {like: LikeAddF, with: [SignlessIntegerLike], class: MinSIOp}
  minui: {like: LikeAddF, with: [SignlessIntegerLike], class: MinUIOp}
  mulf: {like: LikeAddF, with: [FloatLike], class: MulFOp}
  muli: {like: LikeAddF, with: [SignlessIntegerLike], class: MulIOp}

  negf:
    class: NegFOp
    operands: {operand: FloatLike}
    results: {result: FloatLike}
    traits: [elementwise]
    same_type: [operand, result]
    syntax: " $operand {...} : $result.type"

  ori: {like: LikeAddF, with: [SignlessIntegerLike], class: OrIOp}
  remf: {like: LikeAddF, with: [FloatLike], class: RemFOp}
  remsi: {like: LikeAddF, with: [SignlessIntegerLike], class: RemSIOp}
  remui: {like: LikeAddF, with: [SignlessIntegerLike], class: RemUIOp}

  select:
    operands: {condition: BoolLike, true_value: AnyType, false_value: AnyType}
    results: [result]
    traits: [elementwise]
    same_type: [true_value, false_value, result]
    unfinished: [C++ syntax, C++ verifier]

  shli: {like: LikeAddF, with: [SignlessIntegerLike], class: ShLIOp}
  shrsi: {like: LikeAddF, with: [SignlessIntegerLike], class: ShRSIOp}
  shrui: {like: LikeAddF, with: [SignlessIntegerLike], class: ShRUIOp}
  sitofp: {like: IToFCast, class: SIToFPOp}
  subf: {like: LikeAddF, with: [FloatLike], class: SubFOp}
  subi: {like: LikeAddF, with: [SignlessIntegerLike], class: SubIOp}
  truncf: {like: LikeExtf, with: [FloatLike], class: TruncFOp}
  trunci: {like: LikeExtf, with: [SignlessFixedWidthIntegerLike], class: TruncIOp}
  uitofp: {like: IToFCast, class: UIToFPOp}
  xori: {like: LikeAddF, with: [SignlessIntegerLike], class: XOrIOp}
