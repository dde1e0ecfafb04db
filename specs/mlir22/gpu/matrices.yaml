enums:
  MMAElementwiseOp: {cases: [addf, mulf, subf, maxf, minf, divf, addi, muli, subi, divs, divu, negatef, negates, extf]}

constraints:
  MatrixElement: si8 | ui8 | i32 | si32 | ui32 | f16 | f32 | f64
  MatrixFill: si8 | ui8 | i32 | f16 | f32
  FactorMatrix:
    is: MMAMatrixType
    where: isa(self.element_type, si8 | ui8 | f16 | f32 | f64)
    summary: a matrix of si8, ui8, f16, f32 or f64
  SumMatrix:
    is: MMAMatrixType
    where: isa(self.element_type, i32 | f16 | f32 | f64)
    summary: a matrix of i32, f16, f32 or f64
  StoredMatrix: FactorMatrix | SumMatrix
  BufferScalar: i8 | i32 | f16 | f32 | f64
  BufferVector: {is: VectorType, of: BufferScalar, where: self.rank == 1}
  MatrixBuffer:
    is: MemRefType
    of: BufferScalar | BufferVector
    summary: a memref of i8, i32, f16, f32 or f64, or of 1-D vectors of them

ops:
  subgroup_mma_elementwise:
    summary: Apply an operation to each element of matrices.
    operands: {args: {type: MMAMatrixType, variadic: true}}
    results: {res: {type: MMAMatrixType, usual: "args.type[0]"}}
    attributes: {op_type: {type: MMAElementwiseOpAttr, key: opType}}
    traits: [pure, speculatable]
    syntax: " $op_type.short $args {...} : ($args.type) -> $res.type.wrapped"

  subgroup_mma_extract_thread_local:
    summary: Read one of the elements of a matrix that this thread holds.
    operands: {matrix: MMAMatrixType, indices: {type: index, variadic: true}}
    results: {res: {type: Scalar, equals: matrix.type.element_type}}
    traits: [pure, speculatable]
    syntax: " $matrix[$indices] {...} : $matrix.type -> $res.type"

  subgroup_mma_insert_thread_local:
    summary: Replace one of the elements of a matrix that this thread holds.
    operands:
      value: {type: Scalar, equals: matrix.type.element_type}
      matrix: MMAMatrixType
      indices: {type: index, variadic: true}
    results: {res: {type: MMAMatrixType, usual: matrix.type}}
    traits: [pure, speculatable]
    syntax: " $value, $matrix[$indices] {...} : $value.type, $matrix.type -> $res.type"

overlay:
  families:
    MatrixAccess: {add: {attributes: {transpose: UnitAttr}}}
  ops:
    subgroup_mma_compute: {add: {attributes: {a_transpose: UnitAttr, b_transpose: UnitAttr}}}
