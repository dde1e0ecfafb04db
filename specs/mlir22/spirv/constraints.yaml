# What the ops of several topics share.
constraints:
  NonSignedInteger:
    summary: a signless or unsigned integer of 8, 16, 32 or 64 bits
    is: Integer
    not: SignedInteger
  AnyFloat: Float | bf16
  Scalar: i1 | Integer | AnyFloat
  FixedLanes: {is: Lanes, not: ScalableVector, summary: "a fixed vector of 2, 3, 4, 8 or 16 elements"}
  FloatVector: {is: FixedLanes, of: Float}
  AnyFloatVector: {is: FixedLanes, of: AnyFloat}
  Bools: {any_of: [i1, {is: FixedLanes, of: i1}]}
  Integers: {any_of: [Integer, {is: FixedLanes, of: Integer}]}
  Floats: Float | FloatVector
  IntegersOrMatrix: {any_of: [Integers, {is: CooperativeMatrixType, of: Integer}]}
  FloatsOrMatrix: {any_of: [Floats, {is: CooperativeMatrixType, of: Float}]}
  AnyFloatsOrMatrix: {any_of: [AnyFloat, AnyFloatVector, {is: CooperativeMatrixType, of: AnyFloat}]}
  Aggregate: ArrayType | RuntimeArrayType | StructType | CooperativeMatrixType | MatrixType | TensorArmType
  Composite: {any_of: [Vector, Aggregate], summary: "a vector, array, struct, matrix or tensor of SPIR-V"}
  Alignment: {is: I32Attr, where: is_power_of_two(self), summary: a power of two of the type i32}

functions:
  constant_integer:
    summary: The number that a spirv.Constant gives this value, or None.
    takes: {value: Value}
    value: >-
      int(constant(value).value)
      if isa(value.defining_op, "spirv.Constant") and isa(constant(value), IntegerAttr) else None
