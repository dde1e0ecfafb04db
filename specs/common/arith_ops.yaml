hooks: [integer_folds.py, float_folds.py]

enums:
  CmpFPredicate:
    cases: [false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno, true]
    stored_as: i64
  CmpIPredicate: {cases: [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge], stored_as: i64}

constraints:
  Container: VectorType | TensorType
  Bitcastable:
    any_of: [FixedWidthIntegerLike, FloatLike, {is: MemRefType, of: SignlessInteger | FloatType}]
    summary: a signless integer or a float, or a vector, tensor or memref of them
  ConstantValue:
    is: TypedAttr
    where: >-
      isa(self, DenseElementsAttr) and self.is_splat if isa(self.type, ScalableVector)
      else isa(self, IntegerAttr | FloatAttr | ElementsAttr)
    summary: an integer, a float or elements, which in a scalable vector are all the same
  FloatLike:
    any_of: [FloatType, {is: Container, of: FloatType}]
    summary: a float, or a vector or tensor of floats
  IntegerLike:
    any_of: [SignlessIntOrIndex, {is: Container, of: SignlessIntOrIndex}]
    summary: a signless integer or an index, or a vector or tensor of them
  FixedWidthIntegerLike:
    any_of: [SignlessInteger, {is: Container, of: SignlessInteger}]
    summary: a signless integer, or a vector or tensor of them
  BoolLike:
    any_of: [i1, {is: Container, of: i1}]
    summary: i1, or a vector or tensor of i1
  IndexCastable:
    any_of: [IntegerLike, {is: MemRefType, of: SignlessIntOrIndex}]
    summary: a signless integer or an index, or a vector, tensor or memref of them
  ConstantType:
    any_of: [SignlessInteger, {not: IntegerType}]
    summary: a type other than a signed or unsigned integer

functions:
  bool_like:
    takes: {t: Type}
    value: with_element(t, i1)
  bits:
    summary: The width of an op's first operand. An index has 64 bits here, as in the folds of mlir-opt.
    takes: {op: Operation}
    value: 64 if element(op.operands[0].type) == index else width(op.operands[0].type)
  as_unsigned: {takes: {n: int, op: Operation}, value: "unsigned(n, bits(op))"}
  undone:
    summary: The value from which the op of this name has made the operand of `op`, or None.
    takes: {op: Operation, name: str}
    value: >-
      op.operands[0].defining_op.operands[0]
      if op.operands[0].defining_op is not None and op.operands[0].defining_op.name == name else None

families:
  # Operands and results of one type are elementwise without a check.
  IntBinary: {like: Binary, with: [IntegerLike], traits: [pure, speculatable]}
  # Not speculatable, as the divisor may be zero.
  Division: {like: Binary, with: [IntegerLike], traits: [pure]}

  FloatUnary: {like: Unary, with: [FloatLike], traits: [pure, speculatable]}
  FloatBinary: {like: Binary, with: [FloatLike], traits: [pure, speculatable]}

  Widening:
    traits: [pure, speculatable]
    verify:
      - {check: width(out.type) > width(in_.type), error: needs a result that is wider than its operand}
  Narrowing:
    traits: [pure, speculatable]
    verify:
      - {check: width(out.type) < width(in_.type), error: needs a result that is narrower than its operand}
  PlainCast:
    takes: [From, To]
    operands: {in: From}
    results: {out: To}
    traits: [same_operands_and_result_shape, elementwise, pure, speculatable]
    syntax: " $in {...} : $in.type to $out.type"
  FloatToInt: {like: PlainCast, with: [FloatLike, FixedWidthIntegerLike]}
  IntToFloat: {like: PlainCast, with: [FixedWidthIntegerLike, FloatLike]}
  IntCast: {like: PlainCast, with: [FixedWidthIntegerLike, FixedWidthIntegerLike]}
  FloatCast: {like: PlainCast, with: [FloatLike, FloatLike]}
  IndexCast:
    like: PlainCast
    with: [IndexCastable, IndexCastable]
    results: {out: {usual: "None if element(in_.type) == index else with_element(in_.type, index)"}}
    verify:
      - check: (element(in_.type) == index) != (element(out.type) == index)
        error: needs an index on one side and an integer on the other

  Comparison:
    takes: [T]
    operands: {lhs: T, rhs: T}
    results: {result: {equals: bool_like(lhs.type)}}
    same_type: [lhs, rhs]
    traits: [pure, speculatable]
    syntax: " $predicate, $lhs, $rhs {...} : $lhs.type"

ops:
  constant:
    summary: A number, or a vector or tensor of numbers.
    results:
      result:
        type: ConstantType
        name:
          - {when: "not isa(value, IntegerAttr)", name: cst}
          - {when: value.type == index, name: "c${value.value}"}
          - {when: value.type == i1, name: "${'true' if value.value else 'false'}"}
          - {name: "c${word(value.value)}_${value.type}"}
    attributes: {value: ConstantValue}
    traits: [constant, pure, speculatable]
    same_type: [value, result]
    implements: ConstantLike
    syntax: " {...} $value"
    waive: {brace: a dictionary is never the value}

  select:
    summary: Choose between two values, as a whole or element by element.
    operands: {condition: BoolLike, true_value: AnyType, false_value: AnyType}
    results: [result]
    same_type: [true_value, false_value, result]
    traits: [pure, speculatable]
    syntax:
      - " $condition, $true_value, $false_value {...} : "
      - {let: shown, type: AnyType, variadic: true, value: "[condition.type] * (condition.type != i1) + [result.type]"}
      - $shown
      - {require: 0 < len(shown) < 3, error: "expected the result's type, after the condition's unless that is i1"}
      - {set: {condition.type: "shown[0] if len(shown) == 2 else i1", result.type: "shown[-1]"}, check: false}
    verify:
      - check: >-
          condition.type == i1
          or (isa(result.type, VectorType | TensorType) and condition.type == bool_like(result.type))
        error: needs a condition that is i1, or has the shape of its result
    fold:
      - {when: condition != 0, value: true_value}
      - {when: condition == 0, value: false_value}
      - {when: self.true_value == self.false_value, value: true_value}
      - {compute: true_value if condition else false_value, when: not is_nan(true_value) and not is_nan(false_value)}

  cmpf:
    summary: Compare two floats.
    like: Comparison
    with: [FloatLike]
    class: CmpFOp
    attributes: {predicate: CmpFPredicate}
    # Only scalars, as in mlir-opt.
    fold: {compute: "compare_floats(word(predicate), lhs, rhs)", when: self.result.type == i1}

  cmpi:
    summary: Compare two integers.
    like: Comparison
    with: [IntegerLike]
    class: CmpIOp
    attributes: {predicate: CmpIPredicate}
    fold:
      - {compute: "compare_integers(word(predicate), lhs, rhs, bits(self))"}
      - {when: self.lhs == self.rhs, value: "compare_integers(word(predicate), 0, 0, 1)"}

  bitcast:
    summary: Read the bits of a value as another type.
    like: PlainCast
    with: [Bitcastable, Bitcastable]
    verify:
      - {check: width(in_.type) == width(out.type), error: needs an operand and a result of one width}
    fold:
      - {value: in_}
      - {compute: "reinterpreted(in_, element(self.in_.type), element(self.out.type))"}
      - {value: 'undone(self, "arith.bitcast")'}

  addf:
    like: FloatBinary
    class: AddFOp
    summary: Add two floats.
    traits: [commutative]
    bytecode: [{roundingmode: optional}]
    fold: [{compute: lhs + rhs}, {when: "is_zero(rhs, -1)", value: lhs}]
  subf:
    like: FloatBinary
    class: SubFOp
    summary: Subtract one float from another.
    bytecode: [{roundingmode: optional}]
    fold: [{compute: lhs - rhs}, {when: "is_zero(rhs, 1)", value: lhs}]
  mulf:
    like: FloatBinary
    class: MulFOp
    summary: Multiply two floats.
    traits: [commutative]
    bytecode: [{roundingmode: optional}]
    fold: [{compute: lhs * rhs}, {when: rhs == 1, value: lhs}]
  divf:
    like: FloatBinary
    class: DivFOp
    summary: Divide one float by another.
    bytecode: [{roundingmode: optional}]
    fold: [{compute: "divide(lhs, rhs)"}, {when: rhs == 1, value: lhs}]
  remf:
    like: FloatBinary
    class: RemFOp
    summary: The remainder of dividing two floats.
    fold: {compute: "remainder(lhs, rhs)"}
  negf:
    like: FloatUnary
    class: NegFOp
    summary: Flip the sign of a float.
    fold: [{compute: -operand, when: not is_nan(operand)}, {value: 'undone(self, "arith.negf")'}]
  addi:
    like: IntBinary
    class: AddIOp
    summary: Add two integers.
    traits: [commutative]
    fold:
      - {compute: lhs + rhs, when: "may_wrap(self, lhs + rhs, as_unsigned(lhs, self) + as_unsigned(rhs, self))"}
      - {when: rhs == 0, value: lhs}
  subi:
    like: IntBinary
    class: SubIOp
    summary: Subtract one integer from another.
    fold:
      - {compute: lhs - rhs, when: "may_wrap(self, lhs - rhs, as_unsigned(lhs, self) - as_unsigned(rhs, self))"}
      - {when: rhs == 0, value: lhs}
      - {when: self.lhs == self.rhs, value: 0}
  muli:
    like: IntBinary
    class: MulIOp
    summary: Multiply two integers.
    traits: [commutative]
    fold:
      - {compute: lhs * rhs, when: "may_wrap(self, lhs * rhs, as_unsigned(lhs, self) * as_unsigned(rhs, self))"}
      - {when: "as_unsigned(rhs, self) == 1", value: lhs}
      - {when: rhs == 0, value: rhs}
  divsi:
    like: Division
    class: DivSIOp
    summary: "Divide signed integers, rounding toward zero."
    fold: [{compute: "divs(lhs, rhs, bits(self))", when: "may_drop(self, lhs % rhs)"}, {when: rhs == 1, value: lhs}]
  divui:
    like: Division
    class: DivUIOp
    summary: "Divide unsigned integers, rounding down."
    fold:
      - {compute: "divu(lhs, rhs, bits(self))", when: "may_drop(self, as_unsigned(lhs, self) % as_unsigned(rhs, self))"}
      - {when: "as_unsigned(rhs, self) == 1", value: lhs}
  ceildivsi:
    like: Division
    class: CeilDivSIOp
    summary: "Divide signed integers, rounding up."
    fold:
      # mlir-opt leaves the lowest number alone, since it cannot be negated.
      - {compute: "ceil_divs(lhs, rhs, bits(self))", when: "lhs == 0 or min(lhs, rhs) > -2**(bits(self) - 1)"}
      - {when: rhs == 1, value: lhs}
  ceildivui:
    like: Division
    class: CeilDivUIOp
    summary: "Divide unsigned integers, rounding up."
    fold: [{compute: "ceil_divu(lhs, rhs, bits(self))"}, {when: "as_unsigned(rhs, self) == 1", value: lhs}]
  floordivsi:
    like: IntBinary
    class: FloorDivSIOp
    summary: "Divide signed integers, rounding down."
    fold: [{compute: "floor_divs(lhs, rhs, bits(self))"}, {when: rhs == 1, value: lhs}]
  remsi:
    like: IntBinary
    class: RemSIOp
    summary: The remainder of a signed division.
    fold: [{compute: "rems(lhs, rhs, bits(self))"}, {when: rhs == 1, value: 0}]
  remui:
    like: IntBinary
    class: RemUIOp
    summary: The remainder of an unsigned division.
    fold: [{compute: "remu(lhs, rhs, bits(self))"}, {when: "as_unsigned(rhs, self) == 1", value: 0}]
  maxsi:
    like: IntBinary
    class: MaxSIOp
    summary: The greater of two signed integers.
    traits: [commutative]
    fold: [{compute: "max(lhs, rhs)"}, {when: self.lhs == self.rhs, value: lhs}]
  maxui:
    like: IntBinary
    class: MaxUIOp
    summary: The greater of two unsigned integers.
    traits: [commutative]
    fold:
      - {compute: "maxu(lhs, rhs, bits(self))"}
      - {when: self.lhs == self.rhs, value: lhs}
      - {when: rhs == 0, value: lhs}
  minsi:
    like: IntBinary
    class: MinSIOp
    summary: The lesser of two signed integers.
    traits: [commutative]
    fold: [{compute: "min(lhs, rhs)"}, {when: self.lhs == self.rhs, value: lhs}]
  minui:
    like: IntBinary
    class: MinUIOp
    summary: The lesser of two unsigned integers.
    traits: [commutative]
    fold:
      - {compute: "minu(lhs, rhs, bits(self))"}
      - {when: self.lhs == self.rhs, value: lhs}
      - {when: rhs == 0, value: rhs}
  andi:
    like: IntBinary
    class: AndIOp
    summary: The bits that are set in both integers.
    traits: [commutative]
    fold:
      - {compute: lhs & rhs}
      - {when: rhs == -1, value: lhs}
      - {when: rhs == 0, value: rhs}
      - {when: self.lhs == self.rhs, value: lhs}
  ori:
    like: IntBinary
    class: OrIOp
    summary: The bits that are set in either integer.
    traits: [commutative]
    fold:
      - {compute: lhs | rhs}
      - {when: rhs == 0, value: lhs}
      - {when: rhs == -1, value: rhs}
      - {when: self.lhs == self.rhs, value: lhs}
  xori:
    like: IntBinary
    class: XOrIOp
    summary: The bits in which two integers differ.
    traits: [commutative]
    fold: [{compute: lhs ^ rhs}, {when: rhs == 0, value: lhs}, {when: self.lhs == self.rhs, value: 0}]
  shli:
    like: IntBinary
    class: ShLIOp
    summary: Shift an integer left.
    fold:
      - compute: lhs << rhs
        when: 0 <= rhs < bits(self) and may_wrap(self, lhs << rhs, as_unsigned(lhs, self) << rhs)
      - {when: rhs == 0, value: lhs}
  shrsi:
    like: IntBinary
    class: ShRSIOp
    summary: "Shift an integer right, copying its sign bit."
    fold:
      - {compute: "shrs(lhs, rhs, bits(self))", when: "0 <= rhs < bits(self) and may_drop(self, lhs % (1 << rhs))"}
      - {when: rhs == 0, value: lhs}
  shrui:
    like: IntBinary
    class: ShRUIOp
    summary: "Shift an integer right, filling with zeros."
    fold:
      - {compute: "shru(lhs, rhs, bits(self))", when: "0 <= rhs < bits(self) and may_drop(self, lhs % (1 << rhs))"}
      - {when: rhs == 0, value: lhs}
  extf:
    like: [FloatCast, Widening]
    class: ExtFOp
    summary: Convert a float to a wider one.
    fold: {compute: "exactly(in_, element(self.out.type))"}
  truncf:
    like: [FloatCast, Narrowing]
    class: TruncFOp
    summary: Round a float to a narrower one.
    fold: {compute: "exactly(in_, element(self.out.type))"}
  extsi:
    like: [IntCast, Widening]
    class: ExtSIOp
    summary: "Widen an integer, copying its sign bit."
    fold: {compute: in_}
  extui:
    like: [IntCast, Widening]
    class: ExtUIOp
    summary: "Widen an integer, filling with zeros."
    bytecode: [{nonNeg: optional}]
    fold: {compute: "as_unsigned(in_, self)"}
  trunci:
    like: [IntCast, Narrowing]
    class: TruncIOp
    summary: Drop the high bits of an integer.
    fold:
      - {compute: in_, when: "may_wrap(self, in_, as_unsigned(in_, self))"}
      - {value: 'undone(self, "arith.extsi") or undone(self, "arith.extui")'}
  fptosi:
    like: FloatToInt
    class: FPToSIOp
    summary: Convert a float to a signed integer.
    fold: {compute: "whole_part(in_, -(2**width(self.out.type) // 2), 2**width(self.out.type) // 2)"}
  fptoui:
    like: FloatToInt
    class: FPToUIOp
    summary: Convert a float to an unsigned integer.
    fold: {compute: "whole_part(in_, 0, 2**width(self.out.type))"}
  sitofp: {like: IntToFloat, class: SIToFPOp, summary: Convert a signed integer to a float., fold: {compute: in_}}
  uitofp:
    like: IntToFloat
    class: UIToFPOp
    summary: Convert an unsigned integer to a float.
    bytecode: [{nonNeg: optional}]
    fold: {compute: "as_unsigned(in_, self)"}
  index_cast: {like: IndexCast, summary: Convert between an index and a signed integer., fold: {compute: in_}}
