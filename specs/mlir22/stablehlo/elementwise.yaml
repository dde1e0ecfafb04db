constraints:
  SignedTensor:
    is: RankedTensorType
    of: Float | Signed | Complex | Quantized
    summary: a ranked tensor of numbers that have a sign
  MagnitudeTensor: {is: RankedTensorType, of: Float | Signed | Quantized, summary: a ranked tensor of real numbers that have a sign}
  PartTensor: {is: RankedTensorType, of: f32 | f64, summary: a ranked tensor of f32 or f64}
  ComplexTensor: {is: RankedTensorType, of: Complex, summary: a ranked tensor of complex numbers}
  QuantizedTensor: {is: GeneralTensor, of: Quantized | AxisQuantized, summary: a ranked tensor of quantized numbers}

functions:
  real_type:
    summary: The type of the real parts of a tensor.
    takes: {t: Type}
    value: with_element(t, element(t).element_type) if isa(element(t), ComplexType) else t

# No op here is `commutative`: StableHLO does not let general passes swap operands.
families:
  Elementwise: {like: Abbreviated, traits: [elementwise, pure]}
  SameUnary:
    takes: [T]
    like: Elementwise
    operands: {operand: T}
    results: {result: {type: T, usual: operand.type}}
    syntax: [" $operand", {use: unary_type, with: [operand, result]}]
    verify:
      - {when: operand.type != result.type, hook: check_compatible}
  Approximate:
    like: SameUnary
    with: [InexactTensor]
    attributes:
      result_accuracy:
        type: ResultAccuracyAttr
        optional: true
        default: "#stablehlo.result_accuracy<mode = #stablehlo.result_accuracy_mode<DEFAULT>>"
  TwoOperands:
    takes: [T]
    like: Elementwise
    operands: {lhs: T, rhs: T}
    results: {result: {type: T, usual: "lhs.type if lhs.type == rhs.type else most_static(lhs.type, rhs.type)"}}
    syntax:
      - " $lhs, $rhs {...} : "
      - one_of:
          - {syntax: "($lhs.type, $rhs.type) -> $result.type.wrapped", when: not lhs.type == rhs.type == result.type}
          - [$result.type, {set: {lhs.type: result.type, rhs.type: result.type}, check: false}]
  SameBinary:
    takes: [T]
    like: TwoOperands
    with: [T]
    verify:
      - {when: not lhs.type == rhs.type == result.type, hook: check_compatible}
  Part:
    takes: [Whole, Piece]
    like: [Inferred, Elementwise]
    with: [Piece, real_type(operand.type)]
    operands: {operand: Whole}
    syntax: [" $operand", {use: unary_type, with: [operand, result]}]
  Conversion:
    like: Elementwise
    syntax: [" $operand", {use: unary_type, with: [operand, result]}]
    verify:
      - check: operand.type.shape == result.type.shape or same_shape(operand.type, result.type)
        error: cannot change the shape

ops:
  ceil: {like: SameUnary, with: [RealTensor], summary: Round up.}
  floor: {like: SameUnary, with: [RealTensor], summary: Round down.}
  round_nearest_afz: {like: SameUnary, with: [RealTensor], class: RoundOp, summary: "Round to the nearest integer, and halves away from zero."}
  round_nearest_even: {like: SameUnary, with: [RealTensor], summary: "Round to the nearest integer, and halves to the even one."}
  count_leading_zeros: {like: SameUnary, with: [IntTensor], class: ClzOp, summary: Count the zero bits above the highest one.}
  popcnt: {like: SameUnary, with: [IntTensor], class: PopulationCountOp, summary: Count the bits that are set.}
  not: {like: SameUnary, with: [BitsTensor], summary: Flip each bit.}
  negate: {like: SameUnary, with: [ArithmeticTensor], class: NegOp, summary: Change the sign.}
  sign: {like: SameUnary, with: [SignedTensor], summary: "Divide by the magnitude, and keep zero."}

  cbrt: {like: Approximate, summary: The cube root.}
  sqrt: {like: Approximate, summary: The square root.}
  rsqrt: {like: Approximate, summary: One over the square root.}
  exponential: {like: Approximate, class: ExpOp, summary: e to the power of x.}
  exponential_minus_one: {like: Approximate, class: Expm1Op, summary: "exp(x) - 1, accurate near zero."}
  log: {like: Approximate, summary: The natural logarithm.}
  log_plus_one: {like: Approximate, class: Log1pOp, summary: "log(1 + x), accurate near zero."}
  logistic: {like: Approximate, summary: 1 / (1 + exp(-x)).}
  sine: {like: Approximate, summary: The sine.}
  cosine: {like: Approximate, summary: The cosine.}
  tan: {like: Approximate, summary: The tangent.}
  tanh: {like: Approximate, summary: The hyperbolic tangent.}

  subtract: {like: SameBinary, with: [ArithmeticTensor], summary: The difference.}
  divide: {like: SameBinary, with: [ArithmeticTensor], class: DivOp, summary: The quotient.}
  remainder: {like: SameBinary, with: [ArithmeticTensor], class: RemOp, summary: "The remainder, with the sign of the dividend."}
  power: {like: SameBinary, with: [ArithmeticTensor], class: PowOp, summary: Raise to a power.}
  atan2: {like: SameBinary, with: [InexactTensor], summary: "The angle of the point (rhs, lhs)."}
  shift_left: {like: SameBinary, with: [IntTensor], summary: Shift bits up.}
  shift_right_arithmetic: {like: SameBinary, with: [IntTensor], summary: "Shift bits down, and repeat the highest."}
  shift_right_logical: {like: SameBinary, with: [IntTensor], summary: "Shift bits down, and fill with zeros."}

  multiply: {like: SameBinary, with: [Tensor], class: MulOp, summary: The product.}
  maximum: {like: SameBinary, with: [Tensor], class: MaxOp, summary: The greater of two.}
  minimum: {like: SameBinary, with: [Tensor], class: MinOp, summary: The lesser of two.}
  and: {like: SameBinary, with: [BitsTensor], summary: The bits that are set in both.}
  or: {like: SameBinary, with: [BitsTensor], summary: The bits that are set in either.}
  xor: {like: SameBinary, with: [BitsTensor], summary: The bits that are set in just one.}

  add:
    summary: The sum.
    like: TwoOperands
    with: [GeneralTensor]
    verify:
      - {when: not lhs.type == rhs.type == result.type, hook: check_sum}

  abs: {like: Part, with: [SignedTensor, MagnitudeTensor], summary: The magnitude.}
  real: {like: Part, with: [FloatOrComplexTensor, FloatTensor], summary: The real part.}
  imag: {like: Part, with: [FloatOrComplexTensor, FloatTensor], summary: The imaginary part.}

  complex:
    summary: Make complex numbers from their two parts.
    like: [Inferred, Elementwise]
    with: [ComplexTensor, "with_element(lhs.type, ComplexType(element(lhs.type)))"]
    operands: {lhs: PartTensor, rhs: PartTensor}
    traits: [same_operands_element_type, same_operands_and_result_shape]
    syntax:
      - " $lhs, $rhs {...} : "
      - one_of:
          - {syntax: "($lhs.type, $rhs.type) -> $result.type.wrapped", when: not lhs.type == rhs.type == real_type(result.type)}
          - - $result.type
            - {require: "isa(result.type, TensorType) and isa(element(result.type), ComplexType)", error: expected a tensor of complex numbers}
            - {set: {lhs.type: real_type(result.type), rhs.type: real_type(result.type)}, check: false}

  is_finite:
    summary: Whether a number is neither infinite nor NaN.
    traits: [elementwise, pure]
    operands: {x: RealTensor}
    results: {y: {type: BoolTensor, usual: "with_element(x.type, i1)"}}
    syntax: [" $x", {use: functional}]
    verify:
      - {check: "compatible(y.type, with_element(x.type, i1))", error: cannot change the shape}

  compare:
    summary: Whether two numbers stand in a relation.
    traits: [elementwise, pure]
    operands: {lhs: Tensor, rhs: Tensor}
    attributes: {comparison_direction: ComparisonDirectionAttr, compare_type: {type: ComparisonTypeAttr, optional: true}}
    results: {result: {type: BoolTensor, usual: "with_element(lhs.type, i1)"}}
    syntax: [" $comparison_direction, $lhs, $rhs", {optional: ", $compare_type"}, {use: from_two}]
    verify:
      - {check: "lhs.type == rhs.type or elements_compatible(lhs.type, rhs.type)", error: needs operands of one element type}
      - when: not lhs.type.shape == rhs.type.shape == result.type.shape
        check: same_shape(*operands.type, result.type) and compatible(result.type, with_element(lhs.type, i1))
        error: needs operands and a result of one shape

  select:
    summary: Take each element from one of two tensors, as a condition says.
    like: [Inferred, Abbreviated]
    with: [Tensor, "most_static(on_true.type, on_false.type)"]
    operands: {pred: BoolTensor, on_true: Tensor, on_false: Tensor}
    traits: [pure]
    syntax:
      - " $pred, $on_true, $on_false {...} : "
      - one_of:
          - syntax: "($pred.type, $on_true.type, $on_false.type) -> $result.type.wrapped"
            when: not on_true.type == on_false.type == result.type
          - ["$pred.type, $result.type", {set: {on_true.type: result.type, on_false.type: result.type}, check: false}]
    verify:
      - {check: on_true.type.element_type == on_false.type.element_type, error: needs both choices to have one element type}
      - check: pred.type.shape in ((), on_true.type.shape) or same_shape(pred.type, on_true.type)
        error: needs a condition of rank 0, or with the shape of its choices

  clamp:
    summary: Limit each element to a range.
    like: [Inferred, Abbreviated]
    with: [Tensor, operand.type]
    operands: {min: Tensor, operand: Tensor, max: Tensor}
    traits: [pure, compatible_elements]
    syntax:
      - " $min, $operand, $max {...} : "
      - one_of:
          - syntax: "($min.type, $operand.type, $max.type) -> $result.type.wrapped"
            when: not min.type == operand.type == max.type == result.type
          - [$result.type, {set: {min.type: result.type, operand.type: result.type, max.type: result.type}, check: false}]
    verify:
      - check: all(t.rank == 0 or same_shape(t, operand.type) for t in (min.type, max.type))
        error: needs limits of rank 0, or with the shape of its operand

  convert:
    summary: Give each number another type.
    like: Conversion
    operands: {operand: NumberTensor}
    results: {result: NumberTensor}

  uniform_quantize:
    summary: Quantize floats, or quantize anew.
    like: Conversion
    operands: {operand: FloatTensor | QuantizedTensor}
    results: {result: QuantizedTensor}
    verify:
      - check: expressed(operand.type) == expressed(result.type)
        error: needs a quantized type that expresses ${expressed(operand.type)}

  uniform_dequantize:
    summary: The floats that quantized numbers stand for.
    like: [Inferred, Conversion]
    with: [FloatTensor, "RankedTensorType(operand.type.shape, expressed(operand.type))"]
    operands: {operand: QuantizedTensor}

  reduce_precision:
    summary: Round to a float format with fewer bits, and keep the type.
    like: Elementwise
    operands: {operand: RealTensor}
    attributes:
      exponent_bits: {type: {is: I32Attr, where: self > 0, summary: a positive 32-bit integer}}
      mantissa_bits: {type: {is: I32Attr, where: self >= 0, summary: a 32-bit integer that is not negative}}
    results: {output: {type: RealTensor, usual: operand.type}}
    syntax:
      - {let: format, type: string, value: '"e" + str(exponent_bits) + "m" + str(mantissa_bits)'}
      - " $operand, format = $format.word"
      - {require: 'matches(format, "e0*[0-9]{1,10}m0*[0-9]{1,10}")', error: expected a format such as e5m10}
      - {require: 'all(int(bits) < 2**31 for bits in format[1:].split("m"))', error: this format has too many bits}
      - {set: {exponent_bits: 'int(format[1:].split("m")[0])', mantissa_bits: 'int(format.split("m")[1])'}, check: false}
      - {use: unary_type, with: [operand, output]}
    verify:
      - {when: operand.type != output.type, hook: check_compatible}
