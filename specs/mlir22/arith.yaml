version: 1
dialect: arith
release: 22
summary: Basic arithmetic on integers and floats.
include: ../common/arith_ops.yaml
constants: arith.constant

enums:
  IntegerOverflowFlags: {flags: true, cases: {none: 0, nsw: 1, nuw: 2}, separator: ", ", prefer_groups: true}
  RoundingMode: {cases: [to_nearest_even, downward, upward, toward_zero, to_nearest_away], stored_as: i32}
  AtomicRMWKind:
    cases: [
      addf, addi, andi, assign, maximumf, maxnumf, maxs, maxu, minimumf, minnumf, mins, minu, mulf, muli, ori, xori
    ]
    stored_as: i64
  FastMathFlags:
    flags: true
    cases: {none: 0, reassoc: 1, nnan: 2, ninf: 4, nsz: 8, arcp: 16, contract: 32, afn: 64, fast: 127}
    separator: ","
    prefer_groups: true

attributes:
  fastmath:
    summary: The liberties that a float op may take.
    class: FastMathFlagsAttr
    enum: FastMathFlags
  overflow:
    summary: The kinds of overflow that an integer op assumes not to happen.
    class: IntegerOverflowFlagsAttr
    enum: IntegerOverflowFlags

functions:
  is_vscale:
    takes: {value: Value}
    value: isa(value.defining_op, "vector.vscale")
  may_wrap:
    summary: Whether an op with these exact results keeps the promises of its `nsw` and `nuw`.
    takes: {op: Operation, signed_result: int, unsigned_result: int}
    value: >-
      (not op.overflow_flags & IntegerOverflowFlags.nsw or signed(signed_result, result_bits(op)) == signed_result)
      and (not op.overflow_flags & IntegerOverflowFlags.nuw or unsigned_result >> result_bits(op) == 0)
  may_drop:
    summary: Whether an op that leaves this rest keeps the promise of its `exact`.
    takes: {op: Operation, rest: int}
    value: not op.is_exact or rest == 0
  result_bits: {takes: {op: Operation}, value: "width(op.results[0].type) or bits(op)"}
  halves: {summary: The low and the high half of a result., takes: {n: int, op: Operation}, value: "[n, n >> bits(op)]"}

traits:
  same_tensor_layout:
    summary: A result that is a tensor differs from the first operand only in its elements.
    verify:
      - when: isa(results[0].type, TensorType)
        check: bool_like(operands[0].type) == bool_like(results[0].type)
        error: needs tensors with the same dimensions and encoding

families:
  FastMath:
    attributes: {fastmath: {type: FastMathFlagsAttr, default: none}}

  Overflow:
    attributes: {overflow_flags: {type: IntegerOverflowFlagsAttr, default: none, key: overflowFlags}}
    syntax: [" $lhs, $rhs", {optional: " overflow$overflow_flags.short"}, " {...} : $result.type"]
  Exact:
    attributes: {is_exact: {type: UnitAttr, key: isExact}}
    syntax: [" $lhs, $rhs", {optional: " exact", when: is_exact}, " {...} : $result.type"]
  Extremum: {like: FloatBinary, traits: [commutative]}
  ExtendedMultiplication:
    operands: {lhs: IntegerLike, rhs: IntegerLike}
    results: {low: {type: IntegerLike, name: low}, high: {type: IntegerLike, name: high}}
    same_type: [lhs, rhs, low, high]
    traits: [pure, speculatable, commutative]
    syntax: " $lhs, $rhs {...} : $lhs.type"

  ScalingCast:
    operands: {in: FloatLike, scale: FloatLike}
    results: {out: FloatLike}
    attributes: {fastmath: {type: FastMathFlagsAttr, optional: true}}
    traits: [elementwise, same_tensor_layout]
    verify:
      - {check: "same_shape(in_.type, out.type)", error: needs its first operand and its result to have one shape}

ops:
  maximumf:
    like: Extremum
    class: MaximumFOp
    summary: "The greater of two floats, or NaN if either is."
    fold: [{compute: "maximum(lhs, rhs)"}, {when: self.lhs == self.rhs, value: lhs}]
  minimumf:
    like: Extremum
    class: MinimumFOp
    summary: "The lesser of two floats, or NaN if either is."
    fold: [{compute: "minimum(lhs, rhs)"}, {when: self.lhs == self.rhs, value: lhs}]
  maxnumf:
    like: Extremum
    class: MaxNumFOp
    summary: "The greater of two floats, ignoring a NaN."
    fold:
      - {compute: "lhs if is_nan(rhs) else rhs if is_nan(lhs) else maximum(lhs, rhs)"}
      - {when: self.lhs == self.rhs, value: lhs}
  minnumf:
    like: Extremum
    class: MinNumFOp
    summary: "The lesser of two floats, ignoring a NaN."
    fold:
      - {compute: "lhs if is_nan(rhs) else rhs if is_nan(lhs) else minimum(lhs, rhs)"}
      - {when: self.lhs == self.rhs, value: lhs}
  index_castui:
    like: IndexCast
    class: IndexCastUIOp
    summary: Convert between an index and an unsigned integer.
    bytecode: [{nonNeg: optional}]
    fold: {compute: "as_unsigned(in_, self)"}
  mulsi_extended:
    like: ExtendedMultiplication
    class: MulSIExtendedOp
    summary: Both halves of a signed product.
    fold: {compute: "halves(lhs * rhs, self)"}
  mului_extended:
    like: ExtendedMultiplication
    class: MulUIExtendedOp
    summary: Both halves of an unsigned product.
    fold: {compute: "halves(as_unsigned(lhs, self) * as_unsigned(rhs, self), self)"}

  addui_extended:
    summary: Add two unsigned integers, and give the carry too.
    class: AddUIExtendedOp
    operands: {lhs: IntegerLike, rhs: IntegerLike}
    results:
      sum: {type: IntegerLike, name: sum}
      overflow: {type: BoolLike, name: overflow, usual: bool_like(lhs.type)}
    traits: [elementwise, pure, speculatable, commutative]
    same_type: [lhs, rhs, sum]
    syntax: " $lhs, $rhs {...} : $sum.type, $overflow.type"
    fold: {compute: "halves(as_unsigned(lhs, self) + as_unsigned(rhs, self), self)"}

  scaling_extf:
    summary: Widen floats and multiply them by a scale.
    like: [ScalingCast, Widening]
    class: ScalingExtFOp
    syntax: [" $in, $scale", {optional: " fastmath$fastmath.short"}, " {...} : $in.type, $scale.type to $out.type"]

  scaling_truncf:
    summary: Divide floats by a scale and narrow them.
    like: [ScalingCast, Narrowing]
    class: ScalingTruncFOp
    attributes: {roundingmode: {type: RoundingMode, optional: true}}
    syntax:
      - " $in, $scale"
      - {optional: " $roundingmode"}
      - {optional: " fastmath$fastmath.short"}
      - " {...} : $in.type, $scale.type to $out.type"

overlay:
  families:
    FloatUnary:
      like: [Unary, FastMath]
      syntax: [" $operand", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]
    FloatBinary:
      like: [Binary, FastMath]
      syntax: [" $lhs, $rhs", {optional: " fastmath$fastmath.short"}, " {...} : $result.type"]
    PlainCast: {traits: [same_tensor_layout]}
    FloatCast:
      add: {attributes: {fastmath: {type: FastMathFlagsAttr, optional: true}}}
      syntax: [" $in", {optional: " fastmath$fastmath.short"}, " {...} : $in.type to $out.type"]

  ops:
    cmpf:
      like: FastMath
      syntax: [" $predicate, $lhs, $rhs", {optional: " fastmath$fastmath.short"}, " {...} : $lhs.type"]
    truncf:
      add: {attributes: {roundingmode: {type: RoundingMode, optional: true}}}
      syntax:
        - " $in"
        - {optional: " $roundingmode"}
        - {optional: " fastmath$fastmath.short"}
        - " {...} : $in.type to $out.type"
    trunci:
      like: Overflow
      syntax: [" $in", {optional: " overflow$overflow_flags.short"}, " {...} : $in.type to $out.type"]
    muli:
      like: Overflow
      results:
        result:
          name:
            - {when: "is_vscale(rhs) and isa(constant(lhs), IntegerAttr)", name: "c${constant(lhs).value}_vscale"}
            - {when: "is_vscale(lhs) and isa(constant(rhs), IntegerAttr)", name: "c${constant(rhs).value}_vscale"}
    addi: {like: Overflow}
    subi: {like: Overflow}
    shli: {like: Overflow}
    divsi: {like: Exact}
    divui: {like: Exact}
    shrsi: {like: Exact}
    shrui: {like: Exact}
