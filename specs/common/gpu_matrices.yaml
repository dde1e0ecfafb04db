# Each release defines the constraints, as it allows other elements.
families:
  MatrixAccess:
    attributes: {lead_dimension: {type: IndexAttr, key: leadDimension}}

ops:
  subgroup_mma_compute:
    summary: Multiply two matrices and add a third.
    operands: {op_a: FactorMatrix, op_b: FactorMatrix, op_c: SumMatrix}
    results: {res: MMAMatrixType}
    same_type: [op_c, res]
    traits: [pure, speculatable]
    syntax: " $op_a, $op_b, $op_c {...} : $op_a.type, $op_b.type -> $res.type"
    verify:
      - check: same([t.operand for t in operands.type], ["AOp", "BOp", "COp"])
        error: needs matrices with the roles "AOp", "BOp" and "COp", in this order
      - check: >-
          op_a.type.shape[1] == op_b.type.shape[0]
          and same(op_c.type.shape, [op_a.type.shape[0], op_b.type.shape[1]])
        error: needs matrices of the shapes MxK, KxN and MxN

  subgroup_mma_constant_matrix:
    summary: A matrix whose elements all have one value.
    operands: {value: {type: MatrixFill, equals: res.type.element_type}}
    results: {res: MMAMatrixType}
    traits: [pure, speculatable]
    syntax: " $value {...} : $res.type"

  subgroup_mma_load_matrix:
    summary: Read a matrix from memory.
    like: MatrixAccess
    operands: {src_memref: MatrixBuffer, indices: {type: index, variadic: true}}
    results: {res: MMAMatrixType}
    effects: [{read: src_memref}, {read: anywhere}]
    syntax: " $src_memref[$indices] {...} : $src_memref.type -> $res.type"
    verify:
      - {check: has_unit_last_stride(src_memref.type), error: needs a buffer whose last stride is 1}

  subgroup_mma_store_matrix:
    summary: Write a matrix to memory.
    like: MatrixAccess
    operands: {src: StoredMatrix, dst_memref: MatrixBuffer, indices: {type: index, variadic: true}}
    effects: [{write: dst_memref}, {write: anywhere}]
    syntax: " $src, $dst_memref[$indices] {...} : $src.type, $dst_memref.type"
    verify:
      - {check: has_unit_last_stride(dst_memref.type), error: needs a buffer whose last stride is 1}
      - {check: src.type.operand == "COp", error: can only store a matrix with the role "COp"}
