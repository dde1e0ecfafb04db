# Composites in general, vectors, matrices and cooperative matrices.
constraints:
  FloatMatrix: {is: MatrixType, where: "isa(self.element_type, Float)", summary: "a matrix of f16, f32 or f64"}
  AnyFloatMatrix: {any_of: [MatrixType, {is: CooperativeMatrixType, of: Float}]}

fragments:
  cooperative_operands:
    summary: ", <RowMajor>, <Aligned>, 16"
    syntax:
      - ", $matrix_layout.short"
      - optional: [", $memory_operand.short", {optional: ", $alignment"}]

families:
  CooperativeAccess:
    takes: [Forbidden]
    attributes:
      matrix_layout: CooperativeMatrixLayoutKHRAttr
      memory_operand: {type: MemoryAccessAttr, optional: true}
      alignment: {type: Alignment, optional: true}
    verify:
      - check: isa(pointer.type.pointee_type, AnyScalar | VectorType)
        error: needs a pointer to scalars or vectors, not ${pointer.type}
      - when: memory_operand is not None
        check: Forbidden not in memory_operand
        error: cannot have the memory operand ${Forbidden}
      - when: memory_operand is not None
        check: is_aligned(memory_operand) == (alignment is not None)
        error: needs an alignment if its access is Aligned, and none otherwise

ops:
  CompositeConstruct:
    summary: Make a composite of its components, a vector of shorter ones, or a cooperative matrix of one value.
    operands: {constituents: {type: ValueType, variadic: true}}
    results: {result: Composite}
    traits: [pure, speculatable]
    syntax:
      - " $constituents {...} : ($constituents.type) -> $result.type"
      - {require: constituents, error: a composite is written with at least one constituent}
    verify: [{hook: check_constituents}]

  VectorShuffle:
    summary: Pick elements from two vectors; -1 picks an undefined one.
    operands: {vector1: Vector, vector2: Vector}
    results: {result: {type: Vector, usual: "VectorType([len(components)], vector1.type.element_type)"}}
    attributes: {components: I32ArrayAttr}
    traits: [same_operands_and_result_element_type, pure, speculatable]
    syntax: " {...} $components $vector1, $vector2 : $vector1.type, $vector2.type -> $result.type"
    verify:
      - {check: len(components) == size(result.type), error: needs one component for each element of its result}
      - check: all(-1 <= n < size(vector1.type) + size(vector2.type) for n in components)
        error: picks an element that its operands do not have

  MatrixTimesScalar:
    summary: Scale a matrix.
    operands: {matrix: AnyFloatMatrix, scalar: {type: Float, equals: matrix.type.element_type}}
    results: {result: AnyFloatMatrix}
    same_type: [matrix, result]
    traits: [pure, speculatable]
    syntax: " $matrix, $scalar {...} : $matrix.type, $scalar.type"

  MatrixTimesVector:
    summary: Multiply a matrix by a column.
    operands: {matrix: FloatMatrix, vector: FloatVector}
    results: {result: {type: FloatVector, usual: matrix.type.column_type}}
    traits: [pure, speculatable]
    syntax: " $matrix, $vector {...} : $matrix.type, $vector.type -> $result.type"
    verify:
      - {check: matrix.type.element_type == element(vector.type) == element(result.type), error: needs one element type}
      - {check: size(vector.type) == matrix.type.columns, error: needs a vector with an element for each column}
      - {check: size(result.type) == matrix.type.rows, error: needs a result with an element for each row}

  VectorTimesMatrix:
    summary: Multiply a row by a matrix.
    operands: {vector: FloatVector, matrix: FloatMatrix}
    results: {result: {type: FloatVector, usual: "VectorType([matrix.type.columns], matrix.type.element_type)"}}
    traits: [pure, speculatable]
    syntax: " $vector, $matrix {...} : $vector.type, $matrix.type -> $result.type"
    verify:
      - {check: matrix.type.element_type == element(vector.type) == element(result.type), error: needs one element type}
      - {check: size(vector.type) == matrix.type.rows, error: needs a vector with an element for each row}
      - {check: size(result.type) == matrix.type.columns, error: needs a result with an element for each column}

  KHR.CooperativeMatrixLength:
    summary: How many elements of a cooperative matrix each invocation holds.
    results: {result: i32}
    attributes: {cooperative_matrix_type: {type: {is: TypeAttr, of: CooperativeMatrixType}}}
    traits: [pure, speculatable]
    syntax: " {...} : $cooperative_matrix_type"

  KHR.CooperativeMatrixLoad:
    summary: Read a cooperative matrix from memory.
    like: CooperativeAccess
    with: [MemoryAccess.MakePointerAvailable]
    operands: {pointer: PointerType, stride: Integer}
    results: {result: CooperativeMatrixType}
    syntax: [" $pointer, $stride", {use: cooperative_operands}, " {...} : $operands.type -> $result.type"]

  KHR.CooperativeMatrixStore:
    summary: Write a cooperative matrix to memory.
    like: CooperativeAccess
    with: [MemoryAccess.MakePointerVisible]
    operands: {pointer: PointerType, object: CooperativeMatrixType, stride: Integer}
    syntax: [" $pointer, $object, $stride", {use: cooperative_operands}, " {...} : $operands.type"]

  KHR.CooperativeMatrixMulAdd:
    summary: Multiply two cooperative matrices and add a third.
    operands: {a: CooperativeMatrixType, b: CooperativeMatrixType, c: CooperativeMatrixType}
    results: {result: CooperativeMatrixType}
    attributes: {matrix_operands: {type: CooperativeMatrixOperandsKHRAttr, optional: true}}
    same_type: [c, result]
    traits: [pure, speculatable]
    syntax: [" $a, $b, $c", {optional: ", $matrix_operands.short"}, " {...} : $a.type, $b.type -> $c.type"]
    verify:
      - check: >-
          a.type.use == CooperativeMatrixUseKHR.MatrixA and b.type.use == CooperativeMatrixUseKHR.MatrixB
          and c.type.use == CooperativeMatrixUseKHR.MatrixAcc
        error: needs operands with the uses MatrixA, MatrixB and MatrixAcc
      - {check: a.type.scope == b.type.scope == c.type.scope, error: needs matrices of one scope}
      - check: a.type.rows == c.type.rows and a.type.columns == b.type.rows and b.type.columns == c.type.columns
        error: needs matrices of the shapes MxK, KxN and MxN
      - when: matrix_operands is not None
        check: all(isa(element(t), IntegerType) for t in operands.type)
        error: can have matrix operands only if all its matrices hold integers
