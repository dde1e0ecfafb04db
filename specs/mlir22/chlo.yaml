version: 1
dialect: chlo
release: 22
summary: Special functions, implicit broadcasts and other ops that frameworks use and that lower to stablehlo.
imports: [stablehlo]
hooks: [chlo/chlo_shapes.py]

enums:
  ComparisonDirection: {cases: [EQ, NE, GE, GT, LE, LT]}
  ComparisonType: {cases: [NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED]}
  Precision: {cases: [DEFAULT, HIGH, HIGHEST]}

attributes:
  comparison_direction:
    summary: The relation that a comparison tests.
    enum: ComparisonDirection
    syntax: " $value"
    bytecode: {code: 0, parts: {value: varint}}
  comparison_type:
    summary: The order that a comparison uses.
    enum: ComparisonType
    syntax: " $value"
    bytecode: {code: 1, parts: {value: varint}}
  precision: {summary: How exactly a product takes one operand., enum: Precision, syntax: " $value"}
  ragged_dot:
    summary: The dimensions of a product, with the one that is cut into groups and the one that counts the groups.
    class: RaggedDotDimensionNumbersAttr
    parameters:
      lhsBatchingDimensions: {type: int64, variadic: true}
      rhsBatchingDimensions: {type: int64, variadic: true}
      lhsContractingDimensions: {type: int64, variadic: true}
      rhsContractingDimensions: {type: int64, variadic: true}
      lhsRaggedDimensions: {type: int64, variadic: true}
      rhsGroupDimensions: {type: int64, variadic: true}
    syntax:
      - "<"
      - separator: ", "
        any_order:
          - "lhs_batching_dimensions = [$lhsBatchingDimensions]"
          - "rhs_batching_dimensions = [$rhsBatchingDimensions]"
          - "lhs_contracting_dimensions = [$lhsContractingDimensions]"
          - "rhs_contracting_dimensions = [$rhsContractingDimensions]"
          - "lhs_ragged_dimensions = [$lhsRaggedDimensions]"
          - "rhs_group_dimensions = [$rhsGroupDimensions]"
      - {use: stablehlo.closing}

constraints:
  Tensor: stablehlo.MaybeRankedTensor
  BoolTensor: {is: TensorType, of: i1, summary: a tensor of i1}
  BitsTensor: {is: TensorType, of: stablehlo.Integer | i1, summary: a tensor of booleans or integers}
  FloatTensor: {is: TensorType, of: stablehlo.Float, summary: a tensor of floats}
  ComplexTensor: {is: TensorType, of: stablehlo.Complex, summary: a tensor of complex numbers}
  InexactTensor: {is: TensorType, of: stablehlo.Float | stablehlo.Complex, summary: a tensor of floats or complex numbers}

families:
  Unary:
    takes: [T]
    like: Pure
    operands: {operand: T}
    results: {result: {type: T, usual: operand.type}}
    traits: [elementwise]
    syntax: " $operand {...} : $operand.type -> $result.type"
    verify:
      - {when: operand.type != result.type, hook: check_compatible}
  Test:
    like: [stablehlo.Inferred, Pure]
    with: [BoolTensor, "with_element(operand.type, i1)"]
    operands: {operand: FloatTensor}
    traits: [elementwise]
    syntax: " $operand {...} : $operand.type -> $result.type"
  Binary:
    takes: [first, second]
    like: Pure
    operands: {first: FloatTensor, second: FloatTensor}
    results: {result: {type: FloatTensor, usual: first.type}}
    syntax: " $first, $second {...} : $first.type, $second.type -> $result.type"
    verify:
      - {hook: check_compatible}
  Broadcasting:
    summary: An op that stretches its operands to one shape, as numpy does or along `broadcast_dimensions`.
    takes: [Given, Made, Element]
    like: [stablehlo.Inferred, Pure]
    with: [Made, "broadcast_type(lhs.type, rhs.type, Element, broadcast_dimensions)"]
    operands: {lhs: Given, rhs: Given}
    attributes: {broadcast_dimensions: {type: DenseI64ArrayAttr, optional: true}}
    syntax: " $lhs, $rhs {...} : ($lhs.type, $rhs.type) -> $result.type"
  Commutative:
    like: Broadcasting
    with: [Tensor, Tensor, element(lhs.type)]
    traits: [commutative]
  Logical:
    like: Broadcasting
    with: [BitsTensor, Tensor, element(lhs.type)]
    traits: [commutative]
  SameElements:
    takes: [T]
    like: Broadcasting
    with: [T, T, element(lhs.type)]
    traits: [same_operands_and_result_element_type]

ops:
  acos: {like: Unary, with: [InexactTensor], summary: The inverse cosine.}
  acosh: {like: Unary, with: [InexactTensor], summary: The inverse hyperbolic cosine.}
  asin: {like: Unary, with: [InexactTensor], summary: The inverse sine.}
  asinh: {like: Unary, with: [InexactTensor], summary: The inverse hyperbolic sine.}
  atan: {like: Unary, with: [InexactTensor], summary: The inverse tangent.}
  atanh: {like: Unary, with: [InexactTensor], summary: The inverse hyperbolic tangent.}
  bessel_i1e: {like: Unary, with: [InexactTensor], summary: "The modified Bessel function of order 1, times exp(-abs(x))."}
  conj: {like: Unary, with: [InexactTensor], summary: The complex conjugate.}
  cosh: {like: Unary, with: [InexactTensor], summary: The hyperbolic cosine.}
  sinh: {like: Unary, with: [InexactTensor], summary: The hyperbolic sine.}
  tan: {like: Unary, with: [InexactTensor], summary: The tangent.}
  square: {like: Unary, with: [InexactTensor], summary: A number times itself.}
  digamma: {like: Unary, with: [FloatTensor], summary: The derivative of lgamma.}
  lgamma: {like: Unary, with: [FloatTensor], summary: The logarithm of the magnitude of the gamma function.}
  erf: {like: Unary, with: [FloatTensor], summary: The error function.}
  erf_inv: {like: Unary, with: [FloatTensor], summary: The inverse of the error function.}
  erfc: {like: Unary, with: [FloatTensor], summary: "1 - erf(x), accurate for large x."}
  _asin_acos_kernel: {like: Unary, with: [ComplexTensor], class: AsinAcosKernelOp, summary: The step that the complex asin and acos share.}

  is_inf: {like: Test, summary: Whether a float is infinite.}
  is_neg_inf: {like: Test, summary: Whether a float is minus infinity.}
  is_pos_inf: {like: Test, summary: Whether a float is plus infinity.}

  next_after: {like: Binary, with: [x, y], summary: The float next to x on the side of y.}
  polygamma: {like: Binary, with: [n, x], summary: The nth derivative of digamma.}
  zeta: {like: Binary, with: [x, q], summary: The Hurwitz zeta function.}

  broadcast_add: {like: Commutative, summary: The sum.}
  broadcast_maximum: {like: Commutative, class: BroadcastMaxOp, summary: The greater of two.}
  broadcast_minimum: {like: Commutative, class: BroadcastMinOp, summary: The lesser of two.}

  broadcast_and: {like: Logical, summary: The bits that are set in both.}
  broadcast_or: {like: Logical, summary: The bits that are set in either.}
  broadcast_xor: {like: Logical, summary: The bits that are set in just one.}

  broadcast_subtract: {like: SameElements, with: [Tensor], class: BroadcastSubOp, summary: The difference.}
  broadcast_divide: {like: SameElements, with: [Tensor], class: BroadcastDivOp, summary: The quotient.}
  broadcast_remainder: {like: SameElements, with: [Tensor], class: BroadcastRemOp, summary: The remainder.}
  broadcast_power: {like: SameElements, with: [Tensor], class: BroadcastPowOp, summary: Raise to a power.}
  broadcast_atan2: {like: SameElements, with: [Tensor], summary: "The angle of the point (rhs, lhs)."}
  broadcast_next_after: {like: SameElements, with: [Tensor], summary: The float next to lhs on the side of rhs.}
  broadcast_polygamma: {like: SameElements, with: [Tensor], summary: A derivative of digamma.}
  broadcast_zeta: {like: SameElements, with: [FloatTensor], summary: The Hurwitz zeta function.}
  broadcast_shift_left: {like: SameElements, with: [Tensor], summary: Shift bits up.}
  broadcast_shift_right_arithmetic: {like: SameElements, with: [Tensor], summary: "Shift bits down, and repeat the highest."}
  broadcast_shift_right_logical: {like: SameElements, with: [Tensor], summary: "Shift bits down, and fill with zeros."}

  broadcast_multiply:
    summary: The product.
    class: BroadcastMulOp
    like: SameElements
    with: [Tensor]
    traits: [commutative]

  broadcast_complex:
    summary: Make complex numbers from their two parts.
    like: Broadcasting
    with: [FloatTensor, ComplexTensor, ComplexType(element(lhs.type))]

  broadcast_compare:
    summary: Whether two numbers stand in a relation.
    like: Broadcasting
    with: [Tensor, BoolTensor, i1]
    attributes: {comparison_direction: ComparisonDirectionAttr, compare_type: {type: ComparisonTypeAttr, optional: true}}

  broadcast_select:
    summary: Take each element from one of two tensors, after all three are stretched to one shape.
    like: Pure
    operands: {pred: stablehlo.BoolTensor, on_true: Tensor, on_false: Tensor}
    results: {result: {type: Tensor, usual: "selected_type(pred.type, on_true.type, on_false.type)"}}
    syntax: " $pred, $on_true, $on_false {...} : ($pred.type, $on_true.type, $on_false.type) -> $result.type"
    verify:
      - {check: element(on_true.type) == element(on_false.type), error: needs both choices to have one element type}
      - check: same_shape(result.type, selected_type(pred.type, on_true.type, on_false.type))
        error: needs a result with the shape of ${selected_type(pred.type, on_true.type, on_false.type)}

  mulhi:
    summary: The upper half of the bits of a product.
    like: Pure
    operands: {lhs: stablehlo.IntTensor, rhs: stablehlo.IntTensor}
    results: {result: {type: stablehlo.IntTensor, usual: lhs.type}}
    traits: [commutative]
    syntax: " $lhs, $rhs {...} : $lhs.type, $rhs.type -> $result.type"
    verify:
      - {hook: check_compatible}

  constant:
    summary: A tensor whose elements are given.
    like: Pure
    attributes: {value: ElementsAttr}
    results: {output: {type: {all_of: [stablehlo.Tensor, StaticShape]}, implied: value.type}}
    traits: [constant]
    implements: ConstantLike
    syntax: " {...} $value"
    waive: {brace: elements are no dictionary}
    verify:
      - {check: "stablehlo.fits(output.type, value.type)", error: needs a result with the type of its value}

  constant_like:
    summary: One number in the shape of another tensor.
    like: [stablehlo.Inferred, Pure]
    with: [Tensor, "with_element(operand.type, value.type)"]
    operands: {operand: Tensor}
    attributes: {value: {type: TypedAttr, implied: element(operand.type)}}
    verify:
      - {check: value.type == element(result.type), error: needs a value with the element type of its result}

  top_k:
    summary: The k greatest elements along the last dimension, and where they are.
    like: Pure
    operands: {operand: Tensor}
    attributes: {k: I64Attr, is_stable: {type: BoolAttr, optional: true, default: true, encoded: apart}}
    results:
      values: {type: Tensor, name: values, usual: "top_type(operand.type, k)"}
      indices: {type: Tensor, name: indices, usual: "with_element(top_type(operand.type, k), i32)"}
    syntax:
      - "($operand, k = $k"
      - {optional: ", is_stable = $is_stable"}
      - ") {...} : $operand.type -> ($values.type, $indices.type)"
    verify:
      - check: stablehlo.fits(values.type, top_type(operand.type, k))
        error: needs values that are compatible with ${top_type(operand.type, k)}
      - check: stablehlo.fits(indices.type, with_element(top_type(operand.type, k), i32))
        error: needs indices of i32, in the shape of its values
    bytecode: [{is_stable: optional}]

  ragged_dot:
    summary: A product in which one dimension of lhs is cut into groups of given sizes.
    like: Pure
    operands: {lhs: Tensor, rhs: Tensor, group_sizes: stablehlo.IntTensor}
    attributes:
      ragged_dot_dimension_numbers: RaggedDotDimensionNumbersAttr
      precision_config: {type: {is: ArrayAttr, of: PrecisionAttr, summary: an array of precisions}, optional: true}
    results: {result: {type: Tensor, usual: "ragged_type(lhs.type, rhs.type, group_sizes.type, ragged_dot_dimension_numbers)"}}
    verify:
      - {check: len(precision_config or ()) <= 2, error: can have at most two precisions}
      - check: same_shape(result.type, ragged_type(lhs.type, rhs.type, group_sizes.type, ragged_dot_dimension_numbers))
        error: needs a result with the shape of ${ragged_type(lhs.type, rhs.type, group_sizes.type, ragged_dot_dimension_numbers)}

  scan:
    summary: Run a region on each slice along a dimension, carry values from each to the next, and stack its outputs.
    operands: {inputs: {type: Tensor, variadic: true}, inits: {type: Tensor, variadic: true}}
    attributes:
      dimension: Natural
      scan_dim_size: {type: Natural, optional: true}
      is_reverse: {type: BoolAttr, optional: true, default: false}
      is_associative: {type: BoolAttr, optional: true}
    results:
      outputs: {type: Tensor, variadic: true, usual: inputs.type}
      carries: {type: Tensor, variadic: true, usual: inits.type}
    regions:
      body:
        blocks: 1
        arguments:
          slices: {variadic: true, count: len(inputs), name: input, name_each: true, usual: "[slice_type(t, dimension) for t in inputs.type]"}
          carried: {variadic: true, count: len(inits), name: carry, name_each: true, usual: inits.type}
    traits: [isolated, pure_inside]
    implements: {LoopLike: {initial_values: inits, carried_values: carried}}
    syntax:
      - {let: made, type: AnyType, variadic: true, value: results.type}
      - "($inputs) inits ($inits) dimension=$dimension "
      - {attributes: with-keyword, keep: [is_reverse]}
      - " $body : ($operands.type) -> $made.wrapped"
      - {require: len(made) >= len(inits), error: needs a result for each of its inits}
      - {set: {outputs.type: "made[:len(made) - len(inits)]", carries.type: "made[len(made) - len(inits):]"}}
    verify:
      - {check: len(inputs) + len(outputs) > 0, error: needs an input or an output}
      - {hook: check_scan_arguments}
    verify_regions:
      - {hook: check_scan_results}
