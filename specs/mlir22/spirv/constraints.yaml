# What the ops of several topics share.
constraints:
  Integer: {is: IntegerType, where: "self.width in (8, 16, 32, 64)", summary: "an integer of 8, 16, 32 or 64 bits"}
  NonSignedInteger:
    summary: a signless or unsigned integer of 8, 16, 32 or 64 bits
    is: Integer
    not: SignedInteger
  Float: f16 | f32 | f64
  AnyFloat: Float | bf16
  Scalar: i1 | Integer | AnyFloat
  Lanes:
    summary: a vector of 2, 3, 4, 8 or 16 elements
    is: VectorType
    where: self.element_count in (2, 3, 4, 8, 16)
  FixedLanes: {is: Lanes, not: ScalableVector, summary: "a fixed vector of 2, 3, 4, 8 or 16 elements"}
  FourLanes: {is: VectorType, where: self.element_count == 4, summary: a vector of 4 elements}
  Vector: {is: Lanes, of: Scalar}
  FloatVector: {is: FixedLanes, of: Float}
  AnyFloatVector: {is: FixedLanes, of: AnyFloat}
  Bools: {any_of: [i1, {is: FixedLanes, of: i1}]}
  Integers: {any_of: [Integer, {is: FixedLanes, of: Integer}]}
  Floats: Float | FloatVector
  IntegersOrMatrix: {any_of: [Integers, {is: CooperativeMatrixType, of: Integer}]}
  FloatsOrMatrix: {any_of: [Floats, {is: CooperativeMatrixType, of: Float}]}
  AnyFloatsOrMatrix: {any_of: [AnyFloat, AnyFloatVector, {is: CooperativeMatrixType, of: AnyFloat}]}
  ScalarOrVectorOrPointer: Scalar | Vector | PointerType
  Aggregate: ArrayType | RuntimeArrayType | StructType | CooperativeMatrixType | MatrixType | TensorArmType
  Composite: {any_of: [Vector, Aggregate], summary: "a vector, array, struct, matrix or tensor of SPIR-V"}
  Indexable:
    summary: a type with components
    any_of: [{is: Lanes, of: AnyScalar, where: self.rank == 1}, Aggregate]
  ValueType: {any_of: [none, Scalar, Vector, DialectType], summary: a type that SPIR-V has}
  Alignment: {is: I32Attr, where: is_power_of_two(self), summary: a power of two of the type i32}

traits:
  spec_constant_operation: {summary: A specialization constant may be computed with it.}
  in_function:
    summary: It is inside a function, with no symbol table in between.
    verify:
      - check: nearest_scope(self) is not None and nearest_scope(self).has_trait("function")
        error: must be inside a function
  in_module:
    summary: It is directly inside a symbol table.
    verify:
      - {check: 'parent is not None and parent.has_trait("symbol_table")', error: must be directly inside a module}

functions:
  nearest_scope:
    takes: [op]
    value: ancestor(op, "function", "symbol_table")
  constant_integer:
    summary: The number that a spirv.Constant gives this value, or None.
    takes: [value]
    value: >-
      int(constant(value).value)
      if isa(value.defining_op, "spirv.Constant") and isa(constant(value), IntegerAttr) else None
  has_one_ordering:
    takes: [semantics]
    value: >-
      (semantics & (MemorySemantics.Acquire | MemorySemantics.Release | MemorySemantics.AcquireRelease
      | MemorySemantics.SequentiallyConsistent)).bit_count() < 2

families:
  TypeFirstUnary:
    takes: [T]
    operands: {operand: T}
    results: {result: T}
    same_type: [operand, result]
    syntax: " $operand : $operand.type {...}"
  SameTypeBinary:
    takes: [T]
    operands: {operand1: T, operand2: T}
    results: {result: T}
    same_type: [operand1, operand2, result]
    syntax: " $operand1, $operand2 {...} : $result.type"
  SpecConstantOperation:
    traits: [spec_constant_operation]
