# Ops on each element of tensors of one rank, in which a size of 1 stretches to any other.
constraints:
  Shift: {is: Single, of: i8, summary: "a tensor of i8 of the shape [1]"}

families:
  Broadcasting:
    like: Pure
    verify:
      - {check: one_rank(operands.type + results.type), error: needs operands and a result of one rank}
      - {check: can_broadcast(operands.type), error: needs operands whose sizes are equal or 1}
      - check: same_shape(broadcast_type(operands.type, i1), output.type)
        error: needs a result of the shape to which its operands stretch
  Map:
    takes: [given, T]
    like: Pure
    operands: {given: T}
    results: {output: {type: T, usual: given.type}}
    traits: [same_operands_and_result_shape, same_operands_and_result_element_type]
  Combine:
    takes: [T]
    like: Broadcasting
    operands: {input1: T, input2: T}
    results: {output: {type: T, usual: "broadcast_type([input1.type, input2.type], element(input1.type))"}}
    traits: [same_operands_and_result_element_type]
  Commute:
    takes: [T]
    like: Combine
    with: [T]
    traits: [commutative]
  Bounded:
    attributes:
      min_val: {type: IntegerAttr | FloatAttr, implied: stored(input.type)}
      max_val: {type: IntegerAttr | FloatAttr, implied: stored(input.type)}
  Compare:
    like: Broadcasting
    operands: {input1: Tensor, input2: Tensor}
    results: {output: {type: BoolTensor, usual: "broadcast_type([input1.type, input2.type], i1)"}}
    traits: [same_operands_element_type]

ops:
  abs: {like: Map, with: [input1, Tensor], summary: The magnitude of each element.}
  bitwise_not: {like: Map, with: [input1, Tensor], summary: Flip every bit.}
  ceil: {like: Map, with: [input1, Tensor], summary: Round each element up.}
  clz: {like: Map, with: [input1, Tensor], summary: Count the zero bits above the highest one.}
  cos: {like: Map, with: [input1, FloatTensor], summary: The cosine of each element.}
  erf: {like: Map, with: [input, Tensor], summary: The error function of each element.}
  exp: {like: Map, with: [input1, Tensor], summary: Raise e to each element.}
  floor: {like: Map, with: [input1, Tensor], summary: Round each element down.}
  log: {like: Map, with: [input1, Tensor], summary: The natural logarithm of each element.}
  logical_not: {like: Map, with: [input1, BoolTensor], summary: Swap true and false.}
  reciprocal: {like: Map, with: [input1, Tensor], summary: One over each element.}
  rsqrt: {like: Map, with: [input1, Tensor], summary: One over the square root of each element.}
  sigmoid: {like: Map, with: [input, Tensor], summary: The logistic function of each element.}
  sin: {like: Map, with: [input1, FloatTensor], summary: The sine of each element.}
  tanh: {like: Map, with: [input, Tensor], summary: The hyperbolic tangent of each element.}

  add: {like: Commute, with: [Tensor], summary: Add two tensors.}
  bitwise_and: {like: Commute, with: [Tensor], summary: The bits that are set in both.}
  bitwise_or: {like: Commute, with: [Tensor], summary: The bits that are set in either.}
  bitwise_xor: {like: Commute, with: [Tensor], summary: The bits that differ.}
  logical_and: {like: Commute, with: [BoolTensor], summary: Where both are true.}
  logical_or: {like: Commute, with: [BoolTensor], summary: Where either is true.}
  logical_xor: {like: Commute, with: [BoolTensor], summary: Where just one is true.}
  maximum: {like: [Commute, WithNanMode], with: [Tensor], summary: The greater of each pair.}
  minimum: {like: [Commute, WithNanMode], with: [Tensor], summary: The lesser of each pair.}

  sub: {like: Combine, with: [Tensor], summary: Subtract one tensor from another.}
  pow: {like: Combine, with: [Tensor], summary: Raise each element to a power.}
  intdiv: {like: Combine, with: [IndexTensor], class: IntDivOp, summary: "Divide integers, rounding towards zero."}
  logical_left_shift: {like: Combine, with: [Tensor], summary: Shift bits to the left.}
  logical_right_shift: {like: Combine, with: [Tensor], summary: "Shift bits to the right, filling with zeros."}
  arithmetic_right_shift:
    summary: Shift bits to the right, keeping the sign.
    like: Combine
    with: [Tensor]
    attributes: {round: BoolAttr}

  equal: {like: Compare, traits: [commutative], summary: Where the two are equal.}
  greater: {like: Compare, summary: Where the first is greater.}
  greater_equal: {like: Compare, summary: Where the first is greater or equal.}

  select:
    summary: Take each element from the second or third operand, as the first says.
    like: Broadcasting
    operands: {input1: BoolTensor, input2: Tensor, input3: Tensor}
    results: {output: {type: Tensor, usual: "broadcast_type([input1.type, input2.type, input3.type], element(input2.type))"}}
    verify:
      - check: like_elements(input2.type, output.type) and like_elements(input3.type, output.type)
        error: needs both choices to have the element type of its result

  clamp:
    summary: Keep each element between two bounds.
    like: [Map, Bounded, WithNanMode]
    with: [input, Tensor]
    verify:
      - {check: min_val.type == max_val.type == stored(input.type), error: "needs bounds of type ${stored(input.type)}"}
      - {check: "in_order(min_val, max_val)", error: "needs bounds that are in order, and are not NaN"}

  mul:
    summary: Multiply two tensors, and shift a product of integers to the right.
    like: Pure
    operands: {input1: Tensor, input2: Tensor, shift: Shift}
    results:
      output:
        type: Tensor
        usual: >-
          broadcast_type([input1.type, input2.type],
          i32 if isa(element(input1.type), i8 | i16) else element(input1.type))
    verify:
      - {check: element(input1.type) == element(input2.type), error: needs factors of one element type}
      - when: isa(element(output.type), IntegerType)
        check: isa(element(input1.type), IntegerType) and width(input1.type) <= width(output.type)
        error: needs factors that are integers no wider than their product
      - when: not isa(element(output.type), IntegerType)
        check: element(input1.type) == element(output.type) and not first_element(shift)
        error: can widen or shift only a product of integers
      - {check: "one_rank([input1.type, input2.type, output.type])", error: needs factors and a result of one rank}
      - {check: "can_broadcast([input1.type, input2.type])", error: needs factors whose sizes are equal or 1}

  negate:
    summary: Mirror each element about the zero point.
    like: KeepsElements
    with: [input1]
    operands: {input1: Tensor, input1_zp: ZeroPoint, output_zp: ZeroPoint}
    results: {output: {type: Tensor, usual: input1.type}}
    verify:
      - {check: "same_shape(input1.type, output.type)", error: cannot change the shape}
      - check: fits_zero_point(input1, input1_zp) and fits_zero_point(output, output_zp)
        error: needs zero points of the types of their tensors, and 0 unless those are integers of 8 bits

  table:
    summary: Look up each element in a table.
    like: Pure
    operands: {input1: Tensor, table: Tensor1D}
    results:
      output:
        type: Tensor
        usual: "with_element(input1.type, i32 if width(table.type) == 16 else element(table.type))"
    verify:
      - {check: "one_rank([input1.type, output.type])", error: cannot change the rank}
      - when: input1.type.has_rank and output.type.has_rank
        check: all(made in (None, given) for given, made in zip(input1.type.shape, output.type.shape))
        error: needs each static size of its result to be that of its input

  cast:
    summary: Convert each element to another type.
    like: Pure
    operands: {input: Tensor}
    results: {output: Tensor}
    traits: [same_operands_and_result_shape]
    bytecode: [{input_unsigned: optional}]
