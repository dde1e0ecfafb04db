version: 1
dialect: math
release: 15

constraints:
  VectorOfFloatRankAbove0: {is: VectorType, of: FloatType, where: self.rank > 0}
  TensorOfFloat: {is: TensorType, of: FloatType}
  FloatLike: FloatType | VectorOfFloatRankAbove0 | TensorOfFloat
  VectorOfSignlessIntOrIndexRankAbove0: {is: VectorType, of: SignlessIntOrIndex, where: self.rank > 0}
  TensorOfSignlessIntOrIndex: {is: TensorType, of: SignlessIntOrIndex}
  SignlessIntegerLike: SignlessIntOrIndex | VectorOfSignlessIntOrIndexRankAbove0 | TensorOfSignlessIntOrIndex

families:
  LikeAbs:
    takes: [T]
    operands: {operand: T}
    results: {result: T}
    traits: [elementwise]
    same_type: [operand, result]
    syntax: " $operand {...} : $result.type"

  FloatBinary:
    operands: {lhs: FloatLike, rhs: FloatLike}
    results: {result: FloatLike}
    traits: [elementwise]
    same_type: [lhs, rhs, result]
    syntax: " $lhs, $rhs {...} : $result.type"

ops:
  abs: {like: LikeAbs, with: [FloatLike]}
  atan: {like: LikeAbs, with: [FloatLike]}
  atan2: {like: FloatBinary}
  ceil: {like: LikeAbs, with: [FloatLike]}
  copysign: {like: FloatBinary, class: CopySignOp}
  cos: {like: LikeAbs, with: [FloatLike]}
  ctlz: {like: LikeAbs, with: [SignlessIntegerLike], class: CountLeadingZerosOp}
  ctpop: {like: LikeAbs, with: [SignlessIntegerLike], class: CtPopOp}
  cttz: {like: LikeAbs, with: [SignlessIntegerLike], class: CountTrailingZerosOp}
  erf: {like: LikeAbs, with: [FloatLike]}
  exp: {like: LikeAbs, with: [FloatLike]}
  exp2: {like: LikeAbs, with: [FloatLike]}
  expm1: {like: LikeAbs, with: [FloatLike], class: ExpM1Op}
  floor: {like: LikeAbs, with: [FloatLike]}

  fma:
    operands: {a: FloatLike, b: FloatLike, c: FloatLike}
    results: {result: FloatLike}
    traits: [elementwise]
    same_type: [a, b, c, result]
    syntax: " $a, $b, $c {...} : $result.type"

  log: {like: LikeAbs, with: [FloatLike]}
  log10: {like: LikeAbs, with: [FloatLike]}
  log1p: {like: LikeAbs, with: [FloatLike]}
  log2: {like: LikeAbs, with: [FloatLike]}
  powf: {like: FloatBinary, class: PowFOp}
  round: {like: LikeAbs, with: [FloatLike]}
  rsqrt: {like: LikeAbs, with: [FloatLike]}
  sin: {like: LikeAbs, with: [FloatLike]}
  sqrt: {like: LikeAbs, with: [FloatLike]}
  tan: {like: LikeAbs, with: [FloatLike]}
  tanh: {like: LikeAbs, with: [FloatLike]}
