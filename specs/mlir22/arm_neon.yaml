version: 1
dialect: arm_neon
release: 22
summary: Products of small numbers in Arm's vectors of 64 and 128 bits.

constraints:
  Narrow:
    is: VectorType
    of: i8 | i16 | i32
    where: size(self) in (2, 4, 8)
    summary: "a vector of 2, 4 or 8 i8, i16 or i32"
  Bytes: {is: VectorType, of: i8, where: "size(self) in (8, 16)", summary: a vector of 8 or 16 i8}
  Sums: {is: VectorType, of: i32, where: "size(self) in (2, 4)", summary: a vector of 2 or 4 i32}

families:
  Dot:
    like: Pure
    operands: {a: Sums, b: Bytes, c: Bytes}
    results: {res: Sums}
    same_type: [[b, c], [a, res]]
    syntax: " $a, $b, $c {...} : $b.type, $c.type to $res.type"
  MatrixProduct:
    takes: [Factors, Total]
    like: Pure
    operands: {acc: Total, src1: Factors, src2: Factors}
    results: {res: Total}
    syntax: " $acc, $src1, $src2 {...} : $src1.type to $res.type"
  ByteProduct: {like: MatrixProduct, with: [vector<16xi8>, vector<4xi32>]}

ops:
  intr.smull:
    summary: Multiply signed integers into ones of twice the width.
    class: SMullOp
    like: Pure
    operands: {a: Narrow, b: Narrow}
    results: {res: {type: VectorType, equals: "with_element(a.type, IntegerType(2 * width(a.type)))"}}
    same_type: [a, b]
    syntax: " $a, $b {...} : $a.type to $res.type"

  intr.sdot:
    summary: Add dot products of four signed bytes.
    class: SdotOp
    like: Dot
    verify:
      - check: not res.type.is_scalable and same(res.type.shape, [b.type.shape[0] // 4])
        error: needs a fixed 1-d vector with one sum for every four bytes

  2d.sdot:
    summary: Add the dot products of rows of four signed bytes.
    class: Sdot2dOp
    like: Dot
    verify:
      - check: "same(b.type.shape, [*a.type.shape, 4]) and a.type.rank == 1"
        error: "needs sums [N] and factors [N, 4]"

  intr.smmla: {like: ByteProduct, class: SmmlaOp, summary: Add a 2x2 matrix product of signed bytes.}
  intr.ummla: {like: ByteProduct, class: UmmlaOp, summary: Add a 2x2 matrix product of unsigned bytes.}
  intr.usmmla: {like: ByteProduct, class: UsmmlaOp, summary: Add a 2x2 matrix product of unsigned by signed bytes.}
  intr.bfmmla:
    summary: Add a 2x2 matrix product of bf16.
    class: BfmmlaOp
    like: MatrixProduct
    with: [vector<8xbf16>, vector<4xf32>]
