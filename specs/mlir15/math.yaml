version: 1
dialect: math
release: 15
summary: Mathematical functions beyond basic arithmetic.
imports: [arith]
include: ../common/math_ops.yaml

ops:
  abs: {like: FloatUnary, summary: A float without its sign.}
