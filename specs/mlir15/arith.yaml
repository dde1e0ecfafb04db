version: 1
dialect: arith
release: 15
summary: Basic arithmetic on integers and floats.
include: ../common/arith_ops.yaml
constants: arith.constant

enums:
  AtomicRMWKind:
    cases: [addf, addi, assign, maxf, maxs, maxu, minf, mins, minu, mulf, muli, ori, andi]
    stored_as: i64

constraints:
  Comparable:
    any_of: [IntegerLike, {is: VectorType, of: SignlessIntOrIndex}]
    summary: a signless integer or an index, or a vector or tensor of them

# No op of this release promises not to overflow, or to be exact.
functions:
  may_wrap: {takes: {op: Operation, signed_result: int, unsigned_result: int}, value: "True"}
  may_drop: {takes: {op: Operation, rest: int}, value: "True"}

ops:
  maxf:
    like: FloatBinary
    class: MaxFOp
    summary: The greater of two floats.
    fold: [{compute: "maximum(lhs, rhs)"}, {when: self.lhs == self.rhs, value: lhs}]
  minf:
    like: FloatBinary
    class: MinFOp
    summary: The lesser of two floats.
    fold: [{compute: "minimum(lhs, rhs)"}, {when: self.lhs == self.rhs, value: lhs}]

overlay:
  constraints:
    Container: {any_of: [{is: VectorType, where: self.rank > 0}, TensorType]}
    Bitcastable:
      any_of: [IndexCastable, FloatLike, {is: MemRefType, of: FloatType}]
      summary: a signless integer, an index or a float, or a vector, tensor or memref of them
    ConstantValue:
      is: TypedAttr
      where: isa(self, IntegerAttr | FloatAttr | ElementsAttr)
      summary: an integer, a float or elements
  functions:
    bool_like:
      summary: The same shape with elements of i1, and without an encoding.
      takes: [t]
      value: RankedTensorType(t.shape, i1) if isa(t, RankedTensorType) else with_element(t, i1)
  ops:
    cmpi: {operands: {lhs: Comparable, rhs: Comparable}}
