# Products of matrices that are spread over the lanes of a wave.
enums:
  MFMAPermB:
    cases: [
      none, bcast_first_32, bcast_second_32, rotate_16_right, bcast_first_16, bcast_second_16, bcast_third_16,
      bcast_fourth_16
    ]

attributes:
  mfma_perm_b:
    summary: How the lanes of the second factor are rearranged.
    class: MFMAPermBAttr
    enum: MFMAPermB
    syntax: " $value"

constraints:
  Sixteen: {is: I32Attr, where: self == 16, summary: a 32-bit 16}
  MFMASide: {is: I32Attr, where: "self in (4, 16, 32)", summary: "a 32-bit 4, 16 or 32"}
  Depth: {is: I32Attr, where: is_power_of_two(self) and self <= 128, summary: a 32-bit power of two up to 128}
  Blocks: {is: I32Attr, where: "self in (1, 2, 4, 16)", summary: "a 32-bit 1, 2, 4 or 16"}
  Small: Float8 | Float6 | f4E2M1FN
  Byte: i8 | Float8 | Float8NUZ
  MFMAVector:
    summary: a vector that mfma can multiply
    any_of:
      - {is: Vector, of: f32 | bf16, where: size(self) == 2}
      - {is: Vector, of: f16 | bf16, where: "size(self) in (4, 8)"}
      - {is: Vector, of: i8, where: "size(self) in (4, 16)"}
      - {is: Vector, of: Byte, where: size(self) == 8}
      - ScaledMFMAFactor
  MFMAFactor: f32 | f64 | i32 | i64 | MFMAVector
  MFMASum:
    summary: "f64, a vector of 4 f64, or a vector of 4, 16 or 32 f32 or i32"
    any_of:
      - f64
      - {is: Vector, of: f64, where: size(self) == 4}
      - {is: Vector, of: f32 | i32, where: "size(self) in (4, 16, 32)"}
  ScaledMFMAFactor: {is: Vector, of: Small, where: size(self) == 32, summary: a vector of 32 small floats}
  ScaledMFMASum: {is: Vector, of: f32, where: "size(self) in (4, 16)", summary: a vector of 4 or 16 f32}
  FourScales: {is: Word, of: f8E8M0FNU, summary: a fixed vector of four f8E8M0FNU}
  SparseFactor:
    is: Vector
    of: f16 | bf16 | Byte
    where: size(self) * width(self) in (64, 128)
    summary: a vector of 8-bit or 16-bit numbers that has 64 or 128 bits
  DenseFactor: {is: Vector, of: f16 | bf16 | Byte, summary: a vector of 8-bit or 16-bit numbers}
  SparseSum: {is: Vector, of: f32 | i32, where: "size(self) in (4, 16)", summary: a vector of 4 or 16 f32 or i32}
  SparseIndices: {is: Word, of: i8 | i16, summary: a fixed vector of four i8 or two i16}
  WMMAFactor:
    summary: a vector that wmma can multiply
    any_of:
      - {is: Vector, of: f32, where: size(self) == 2}
      - {is: Vector, of: f16 | bf16 | i4 | si4 | ui4, where: "size(self) in (4, 8, 16)"}
      - {is: Vector, of: i8 | si8 | ui8, where: "size(self) in (4, 8, 16, 32)"}
      - {is: Vector, of: Float8, where: "size(self) in (4, 8, 32, 64)"}
  WMMASum:
    summary: "a vector of 4 or 8 f32 or i32, or of 4, 8 or 16 f16 or bf16"
    any_of:
      - {is: Vector, of: f32 | i32, where: "size(self) in (4, 8)"}
      - {is: Vector, of: f16 | bf16, where: "size(self) in (4, 8, 16)"}
  ScaledWMMAFactor:
    is: Vector
    of: Small
    where: size(self) == 64 or (size(self), width(self)) == (128, 4)
    summary: a vector of 64 small floats, or of 128 f4E2M1FN
  ScaledWMMASum: {is: Vector, of: f32, summary: a vector of f32}
  WMMAScales:
    is: Vector
    of: f8E8M0FNU | f8E4M3FN
    where: size(self) in (4, 8)
    summary: a vector of 4 or 8 f8E8M0FNU or f8E4M3FN

functions:
  is_tiny_float: {takes: {t: Type}, value: "isa(element(t), FloatType) and width(t) <= 8"}
  value_count:
    summary: How many numbers a factor holds. A lone integer is a row of bytes.
    takes: {t: Type}
    value: width(t) // 8 if isa(t, IntegerType) else size(t)
  scales_fit:
    summary: Only a 4-bit factor may have fractional scales, and two such factors have the same kind.
    takes: {factor: Type, scale: Type, other_factor: Type, other_scale: Type}
    value: >-
      isa(element(scale), f8E8M0FNU)
      or (width(factor) == 4 and (width(other_factor) == 4) == (element(other_scale) == element(scale)))

fragments:
  extents:
    summary: 16x16x4
    syntax:
      - {let: rows, type: dimension, value: m}
      - {let: columns, type: dimension, value: n}
      - {let: depth, type: dimension, value: k}
      - " ${rows}x${columns}x${depth}"
      - {set: {m: rows, n: columns, k: depth}, check: false}

families:
  Product:
    takes: [Factor, Sum]
    like: Pure
    operands: {source_a: Factor, source_b: Factor, dest_c: Sum}
    results: {dest_d: Sum}
    same_type: [dest_c, dest_d]

ops:
  mfma:
    summary: Multiply matrices and add a third, on the matrix cores of CDNA.
    class: MFMAOp
    like: Product
    with: [MFMAFactor, MFMASum]
    attributes:
      m: MFMASide
      n: MFMASide
      k: Depth
      blocks: {type: Blocks, default: 1}
      cbsz: {type: I32Attr, default: 0}
      abid: {type: I32Attr, default: 0}
      blgp: {type: MFMAPermBAttr, default: none}
      reduce_precision: {type: UnitAttr, key: reducePrecision}
      negate_a: {type: UnitAttr, key: negateA}
      negate_b: {type: UnitAttr, key: negateB}
      negate_c: {type: UnitAttr, key: negateC}
    syntax:
      - {use: extents}
      - " $source_a * $source_b + $dest_c {...} blgp = $blgp.short : $source_a.type, $source_b.type, $dest_c.type"
    verify:
      - check: >-
          is_tiny_float(source_b.type) and size(source_a.type) == size(source_b.type)
          if is_tiny_float(source_a.type) else source_a.type == source_b.type
        error: needs factors of one type, or equally many small floats in both
      - check: value_count(source_a.type) == m * k * blocks // 64
        error: needs ${m * k * blocks // 64} numbers in each factor
      - {check: size(dest_c.type) == m * n * blocks // 64, error: "needs ${m * n * blocks // 64} numbers in its sum"}
      - when: element(dest_c.type) == f64
        check: blgp == MFMAPermB.none and cbsz == 0
        error: cannot rearrange lanes for f64
      - {check: abid % 2**32 < 2 ** (cbsz % 32), error: "needs 'abid' to be less than 2 to the power of 'cbsz'"}
      - {when: negate_a or negate_b or negate_c, check: element(dest_c.type) == f64, error: can only negate for f64}

  scaled_mfma:
    summary: Multiply scaled matrices of small floats and add a third, on the matrix cores of CDNA.
    class: ScaledMFMAOp
    like: Product
    with: [ScaledMFMAFactor, ScaledMFMASum]
    operands: {scales_a: f8E8M0FNU | FourScales, scales_b: f8E8M0FNU | FourScales}
    attributes:
      m: Side
      n: Side
      k: Depth
      scales_idx_a: {type: UpTo3, key: scalesIdxA}
      scales_idx_b: {type: UpTo3, key: scalesIdxB}
    syntax:
      - {use: extents}
      - " ($scales_a[$scales_idx_a] * $source_a) * ($scales_b[$scales_idx_b] * $source_b) + $dest_c {...}"
      - " : $scales_a.type, $source_a.type, $scales_b.type, $source_b.type, $dest_c.type"
    verify:
      - {check: k >= 64, error: "needs 'k' to be 64 or 128"}

  sparse_mfma:
    summary: Multiply a matrix that is half zeros by a dense one and add a third, on the matrix cores of CDNA.
    class: SparseMFMAOp
    like: Product
    with: [SparseFactor, SparseSum]
    operands: {source_b: DenseFactor, sparse_idx: SparseIndices}
    attributes: {m: Side, n: Side, k: Depth, cbsz: {type: I32Attr, default: 0}, abid: {type: I32Attr, default: 0}}
    syntax:
      - {use: extents}
      - " $source_a * $source_b + $dest_c sparse($sparse_idx : $sparse_idx.type) {...}"
      - " : $source_a.type, $source_b.type, $dest_c.type"
    verify:
      - {check: size(source_b.type) == 2 * size(source_a.type), error: needs a dense factor twice as long as the other}
      - check: >-
          element(source_a.type) == element(source_b.type)
          or (is_tiny_float(source_a.type) and is_tiny_float(source_b.type))
        error: needs factors of one element type, or 8-bit floats in both
      - check: size(sparse_idx.type) == width(source_a.type) // 4
        error: needs ${width(source_a.type) // 4} sets of indices for ${source_a.type}
      - {when: cbsz == 0, check: 0 <= abid < size(sparse_idx.type), error: "has no set of indices ${abid}"}
      - {check: size(source_b.type) == m * k // 64, error: "needs ${m * k // 64} numbers in its dense factor"}
      - {check: size(dest_c.type) == m * n // 64, error: "needs ${m * n // 64} numbers in its sum"}

  wmma:
    summary: Multiply matrices and add a third, with the wave instructions of RDNA.
    class: WMMAOp
    like: Product
    with: [WMMAFactor, WMMASum]
    attributes:
      m: Sixteen
      n: Sixteen
      k: Depth
      subword_offset: {type: Bit, default: 0, key: subwordOffset}
      unsigned_a: {type: UnitAttr, key: unsignedA}
      unsigned_b: {type: UnitAttr, key: unsignedB}
      clamp: UnitAttr
    syntax: [{use: extents}, " $source_a * $source_b + $dest_c {...} : $source_a.type, $source_b.type, $dest_c.type"]
    verify:
      - {check: k == 4 or k >= 16, error: "needs 'k' to be 4, or at least 16"}
      - {check: size(source_a.type) == size(source_b.type), error: needs factors of one length}
      - check: isa(element(source_a.type), FloatType) == isa(element(dest_c.type), FloatType)
        error: cannot mix integers and floats
      - check: is_tiny_float(source_a.type) or element(source_a.type) == element(source_b.type)
        error: needs factors of one element type
      - when: clamp or unsigned_a or unsigned_b
        check: element(dest_c.type) == i32
        error: can only clamp integers, or take them as unsigned

  scaled_wmma:
    summary: Multiply scaled matrices of small floats and add a third, with wave instructions.
    class: ScaledWMMAOp
    like: Product
    with: [ScaledWMMAFactor, ScaledWMMASum]
    operands: {scale_a: WMMAScales, scale_b: WMMAScales}
    attributes: {m: Side, n: Sixteen, k: I32Attr, a_first_scale_lane: HalfWave, b_first_scale_lane: HalfWave}
    syntax:
      - {use: extents}
      - " ($scale_a * $source_a) * ($scale_b * $source_b) + $dest_c {...}"
      - " : $scale_a.type, $source_a.type, $scale_b.type, $source_b.type, $dest_c.type"
    verify:
      - {check: k == 128, error: "needs 'k' to be 128"}
      - {check: size(dest_c.type) == m // 2, error: "needs ${m // 2} numbers in its sum"}
      - check: size(source_a.type) == 4 * m and size(source_b.type) == 64
        error: needs factors of ${4 * m} and 64 numbers
      - {check: m == 16 or a_first_scale_lane == 0, error: "needs 'a_first_scale_lane' to be 0 for 32 rows"}
      - check: >-
          scales_fit(source_a.type, scale_a.type, source_b.type, scale_b.type)
          and scales_fit(source_b.type, scale_b.type, source_a.type, scale_a.type)
        error: cannot scale these factors by ${element(scale_a.type)} and ${element(scale_b.type)}
