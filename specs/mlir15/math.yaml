version: 1
dialect: math
release: 15
summary: Mathematical functions beyond basic arithmetic.
imports: [arith]
include: ../common/math_ops.yaml

families:
  FloatUnary: {like: Unary, with: [arith.FloatLike], traits: [pure]}
  FloatBinary: {like: Binary, with: [arith.FloatLike], traits: [pure]}
  FloatTernary: {like: Ternary, syntax: " $a, $b, $c {...} : $result.type"}

ops:
  abs: {like: FloatUnary, summary: A float without its sign.}
