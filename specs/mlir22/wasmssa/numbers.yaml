# Arithmetic, comparisons and conversions.
families:
  OfOne:
    takes: [T]
    operands: {src: T}
    results: {result: T}
    same_type: [src, result]
    syntax: " $src : $src.type {...}"
  OfTwo:
    takes: [T]
    operands: {lhs: T, rhs: T}
    results: {result: T}
    same_type: [lhs, rhs, result]
    syntax: " $lhs $rhs : $lhs.type {...}"
  Shift:
    operands: {val: Integer, bits: Integer}
    results: {result: Integer}
    same_type: [val, bits, result]
    syntax: " $val by $bits bits : $val.type {...}"
  Comparison:
    takes: [T]
    operands: {lhs: T, rhs: T}
    results: {result: i32}
    same_type: [lhs, rhs]
    syntax: " $lhs $rhs : $lhs.type -> $result.type {...}"
  Conversion:
    takes: [From, To]
    operands: {input: From}
    results: {result: To}
    syntax: " $input : $input.type to $result.type {...}"
  Widening: {like: Conversion, with: [i32, i64], syntax: " $input to $result.type {...}"}

ops:
  const:
    summary: A number.
    results: {result: Number}
    attributes: {value: TypedAttr}
    same_type: [value, result]
    syntax: " $value {...}"

  abs: {summary: The magnitude., like: OfOne, with: [Float]}
  neg: {summary: Flip the sign., like: OfOne, with: [Float]}
  sqrt: {summary: The square root., like: OfOne, with: [Float]}
  ceil: {summary: Round up., like: OfOne, with: [Float]}
  floor: {summary: Round down., like: OfOne, with: [Float]}
  trunc: {summary: Round towards zero., like: OfOne, with: [Float]}

  clz: {summary: Count the zeros above the highest set bit., like: OfOne, with: [Integer]}
  ctz: {summary: Count the zeros below the lowest set bit., like: OfOne, with: [Integer]}
  popcnt: {summary: Count the set bits., class: PopCntOp, like: OfOne, with: [Integer]}

  add: {summary: Add two numbers., like: OfTwo, with: [Number]}
  sub: {summary: Subtract the second number from the first., like: OfTwo, with: [Number]}
  mul: {summary: Multiply two numbers., like: OfTwo, with: [Number]}
  and: {summary: The bits that are set in both., like: OfTwo, with: [Number]}
  or: {summary: The bits that are set in either., like: OfTwo, with: [Number]}
  xor: {summary: The bits that are set in just one., class: XOrOp, like: OfTwo, with: [Number]}

  div: {summary: Divide floats., like: OfTwo, with: [Float]}
  min: {summary: The smaller float., like: OfTwo, with: [Float]}
  max: {summary: The larger float., like: OfTwo, with: [Float]}
  copysign: {summary: The first float with the sign of the second., class: CopySignOp, like: OfTwo, with: [Float]}

  div_si: {summary: Divide signed integers., class: DivSIOp, like: OfTwo, with: [Integer]}
  div_ui: {summary: Divide unsigned integers., class: DivUIOp, like: OfTwo, with: [Integer]}
  rem_si: {summary: The remainder of a signed division., class: RemSIOp, like: OfTwo, with: [Integer]}
  rem_ui: {summary: The remainder of an unsigned division., class: RemUIOp, like: OfTwo, with: [Integer]}

  shl: {summary: Shift left., class: ShLOp, like: Shift}
  shr_s: {summary: "Shift right, filling with the sign.", class: ShRSOp, like: Shift}
  shr_u: {summary: "Shift right, filling with zeros.", class: ShRUOp, like: Shift}
  rotl: {summary: Rotate the bits to the left., like: Shift}
  rotr: {summary: Rotate the bits to the right., like: Shift}

  eq: {summary: Whether two numbers are equal., like: Comparison, with: [Number]}
  ne: {summary: Whether two numbers differ., like: Comparison, with: [Number]}

  lt: {summary: Whether a float is less than another., like: Comparison, with: [Float]}
  le: {summary: Whether a float is at most another., like: Comparison, with: [Float]}
  gt: {summary: Whether a float is more than another., like: Comparison, with: [Float]}
  ge: {summary: Whether a float is at least another., like: Comparison, with: [Float]}

  lt_si: {summary: Whether a signed integer is less than another., class: LtSIOp, like: Comparison, with: [Integer]}
  le_si: {summary: Whether a signed integer is at most another., class: LeSIOp, like: Comparison, with: [Integer]}
  gt_si: {summary: Whether a signed integer is more than another., class: GtSIOp, like: Comparison, with: [Integer]}
  ge_si: {summary: Whether a signed integer is at least another., class: GeSIOp, like: Comparison, with: [Integer]}
  lt_ui: {summary: Whether an unsigned integer is less than another., class: LtUIOp, like: Comparison, with: [Integer]}
  le_ui: {summary: Whether an unsigned integer is at most another., class: LeUIOp, like: Comparison, with: [Integer]}
  gt_ui: {summary: Whether an unsigned integer is more than another., class: GtUIOp, like: Comparison, with: [Integer]}
  ge_ui: {summary: Whether an unsigned integer is at least another., class: GeUIOp, like: Comparison, with: [Integer]}

  eqz:
    summary: Whether an integer is zero.
    operands: {input: Integer}
    results: {result: i32}
    syntax: " $input : $input.type -> $result.type {...}"

  convert_s: {summary: The float nearest to a signed integer., like: Conversion, with: [Integer, Float]}
  convert_u: {summary: The float nearest to an unsigned integer., like: Conversion, with: [Integer, Float]}
  demote: {summary: Round an f64 to an f32., like: Conversion, with: [f64, f32]}
  promote: {summary: Widen an f32 to an f64., like: Conversion, with: [f32, f64]}
  wrap: {summary: The low half of an i64., like: Conversion, with: [i64, i32]}
  extend_i32_s: {summary: Widen a signed i32., class: ExtendSI32Op, like: Widening}
  extend_i32_u: {summary: Widen an unsigned i32., class: ExtendUI32Op, like: Widening}

  extend:
    summary: Take the low bits of an integer as a signed number.
    class: ExtendLowBitsSOp
    operands: {input: Integer}
    results: {result: Integer}
    attributes: {bits_to_take: {type: IntegerAttr, key: bitsToTake}}
    same_type: [input, result]
    syntax: " $bits_to_take.full low bits from $input : $input.type {...}"
    verify:
      - check: bits_to_take.value in (8, 16, 32) and bits_to_take.value < width(input.type)
        error: needs to take 8, 16 or 32 bits, and fewer than ${input.type} has

  reinterpret:
    summary: Read the bits of an integer as a float, or the reverse.
    like: Conversion
    with: [Number, Number]
    syntax: " $input : $input.type as $result.type {...}"
    verify:
      - check: input.type != result.type and width(input.type) == width(result.type)
        error: needs a result of another type with the width of ${input.type}
