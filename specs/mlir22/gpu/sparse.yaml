enums:
  Prune2To4SpMatFlag: {cases: [NONE, PRUNE_ONLY, PRUNE_AND_CHECK]}
  SpGEMMWorkEstimationOrComputeKind: {cases: [WORK_ESTIMATION, COMPUTE]}
  TransposeMode: {cases: [NON_TRANSPOSE, TRANSPOSE, CONJUGATE_TRANSPOSE]}

types:
  sparse.dntensor_handle: {class: SparseDnTensorHandleType, summary: A dense vector or matrix of a sparse library.}
  sparse.spgemmop_handle: {class: SparseSpGEMMOpHandleType, summary: The state of a product of two sparse matrices.}
  sparse.spmat_handle: {class: SparseSpMatHandleType, summary: A sparse matrix of a sparse library.}

constraints:
  Dense: SparseDnTensorHandleType
  Sparse: SparseSpMatHandleType
  Descriptor: SparseSpGEMMOpHandleType

attributes:
  mat_transpose_mode:
    summary: Whether a matrix is transposed before it is used.
    class: TransposeModeAttr
    enum: TransposeMode
    syntax: " $value"

  prune_2to4_spmat_flag:
    summary: Whether a matrix is pruned to two of each four elements, and then checked.
    class: Prune2To4SpMatFlagAttr
    enum: Prune2To4SpMatFlag
    syntax: " $value"

  spgemm_work_estimation_or_compute_kind:
    summary: The step of a product of two sparse matrices.
    class: SpGEMMWorkEstimationOrComputeKindAttr
    enum: SpGEMMWorkEstimationOrComputeKind
    syntax: " $value"

fragments:
  factor:
    summary: "%a{TRANSPOSE}"
    takes: [matrix, mode]
    syntax: [" $matrix", {optional: "{$mode.short}"}]
  factors:
    takes: [left, right]
    syntax: [{use: factor, with: [left, mode_a]}, ",", {use: factor, with: [right, mode_b]}]

families:
  Producer:
    takes: [field, T, printed]
    like: Dependent
    results:
      field: {type: T, name: printed}
      async_token: {type: AsyncTokenType, optional: true, name: asyncToken}
  NewMatrix: {like: Producer, with: [spmat, Sparse, spmat]}
  NewMatrixOfSize: {like: NewMatrix, operands: {rows: index, cols: index, nnz: index}}
  BufferSize: {like: Producer, with: [buffer_sz, index, bufferSz]}
  VectorProduct:
    attributes:
      mode_a: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeA}
      compute_type: {type: TypeAttr, key: computeType}
  Product:
    attributes:
      mode_a: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeA}
      mode_b: {type: TransposeModeAttr, default: NON_TRANSPOSE, key: modeB}
      compute_type: {type: TypeAttr, key: computeType}
  SpMV: {like: VectorProduct, operands: {spmat_a: Sparse, dn_x: Dense, dn_y: Dense}}
  SpMM: {like: Product, operands: {spmat_a: Sparse, dnmat_b: Dense, dnmat_c: Dense}}
  SDDMM: {like: Product, operands: {dnmat_a: Dense, dnmat_b: Dense, spmat_c: Sparse}}
  SpGEMM: {like: Product, operands: {desc: Descriptor, spmat_a: Sparse, spmat_b: Sparse, spmat_c: Sparse}}

ops:
  create_2to4_spmat:
    summary: Make a matrix in which two of each four elements are zero.
    class: Create2To4SpMatOp
    like: Producer
    with: [sp_mat, Sparse, spMat]
    operands: {rows: index, cols: index, memref: MemRefType}
    attributes: {prune_flag: {type: Prune2To4SpMatFlagAttr, default: PRUNE_AND_CHECK, key: pruneFlag}}
    syntax: [{use: async}, "{$prune_flag.short} $rows, $cols, $memref {...} : $memref.type"]

  create_bsr:
    summary: Make a sparse matrix from compressed rows of dense blocks.
    like: NewMatrix
    operands:
      brows: index
      bcols: index
      bnnz: index
      r_block_size: index
      c_block_size: index
      b_row_pos: MemRefType
      b_col_idxs: MemRefType
      values: MemRefType
    syntax:
      - {use: async}
      - " $brows, $bcols, $bnnz, $r_block_size, $c_block_size, $b_row_pos, $b_col_idxs, $values {...}"
      - " : $b_row_pos.type, $b_col_idxs.type, $values.type"

  create_coo:
    summary: Make a sparse matrix from a list of rows and a list of columns.
    like: NewMatrixOfSize
    operands: {row_idxs: MemRefType, col_idxs: MemRefType, values: MemRefType}
    syntax:
      - {use: async}
      - " $rows, $cols, $nnz, $row_idxs, $col_idxs, $values {...} : $row_idxs.type, $col_idxs.type, $values.type"

  create_coo_aos:
    summary: Make a sparse matrix from one list of pairs of row and column.
    class: CreateCooAoSOp
    like: NewMatrixOfSize
    operands: {idxs: MemRefType, values: MemRefType}
    syntax: [{use: async}, " $rows, $cols, $nnz, $idxs, $values {...} : $idxs.type, $values.type"]

  create_csc:
    summary: Make a sparse matrix from compressed columns.
    like: NewMatrixOfSize
    operands: {col_pos: MemRefType, row_idxs: MemRefType, values: MemRefType}
    syntax:
      - {use: async}
      - " $rows, $cols, $nnz, $col_pos, $row_idxs, $values {...} : $col_pos.type, $row_idxs.type, $values.type"

  create_csr:
    summary: Make a sparse matrix from compressed rows.
    like: NewMatrixOfSize
    operands: {row_pos: MemRefType, col_idxs: MemRefType, values: MemRefType}
    syntax:
      - {use: async}
      - " $rows, $cols, $nnz, $row_pos, $col_idxs, $values {...} : $row_pos.type, $col_idxs.type, $values.type"

  create_dn_tensor:
    summary: Make a dense vector or matrix from a buffer.
    like: Producer
    with: [dn_tensor, Dense, dnTensor]
    operands: {memref: MemRefType, dims: {type: index, variadic: true}}
    syntax: [{use: async}, " $memref, $dims {...} : $dims.type into $memref.type"]

  destroy_dn_tensor:
    summary: Release a dense vector or matrix.
    like: Async
    operands: {dn_tensor: Dense}
    syntax: [{use: async}, " $dn_tensor {...}"]

  destroy_sp_mat:
    summary: Release a sparse matrix.
    like: Async
    operands: {spmat: Sparse}
    syntax: [{use: async}, " $spmat {...}"]

  sddmm:
    summary: Multiply two dense matrices, at the places that a sparse one stores.
    class: SDDMMOp
    like: [Async, SDDMM]
    operands: {buffer: MemRefType}
    syntax:
      - {use: async}
      - {use: factors, with: [dnmat_a, dnmat_b]}
      - ", $spmat_c, $buffer {...} : $buffer.type into $compute_type"

  sddmm_buffer_size:
    summary: The size of the buffer that gpu.sddmm needs.
    class: SDDMMBufferSizeOp
    like: [BufferSize, SDDMM]
    syntax: [{use: async}, {use: factors, with: [dnmat_a, dnmat_b]}, ", $spmat_c {...} into $compute_type"]

  set_csr_pointers:
    summary: Give a matrix of compressed rows other buffers.
    like: Async
    operands: {spmat: Sparse, positions: MemRefType, coordinates: MemRefType, values: MemRefType}
    syntax:
      - {use: async}
      - " $spmat, $positions, $coordinates, $values {...} : $positions.type, $coordinates.type, $values.type"

  spgemm_copy:
    summary: Copy the product of two sparse matrices into a third.
    class: SpGEMMCopyOp
    like: [Async, SpGEMM]
    syntax: [{use: async}, {use: factors, with: [spmat_a, spmat_b]}, ", $spmat_c, $desc {...} : $compute_type"]

  spgemm_create_descr:
    summary: Make the state for a product of two sparse matrices.
    class: SpGEMMCreateDescrOp
    like: Producer
    with: [desc, Descriptor, desc]
    syntax: [{use: async}, " {...}"]

  spgemm_destroy_descr:
    summary: Release the state of a product of two sparse matrices.
    class: SpGEMMDestroyDescrOp
    like: Async
    operands: {desc: Descriptor}
    syntax: [{use: async}, " $desc {...}"]

  spgemm_work_estimation_or_compute:
    summary: Run one step of a product of two sparse matrices, or find the size of its buffer.
    class: SpGEMMWorkEstimationOrComputeOp
    like: [Producer, SpGEMM]
    with: [buffer_sz_new, index, bufferSzNew]
    operands: {buffer_sz: index, buffer: MemRefType}
    attributes: {kind: SpGEMMWorkEstimationOrComputeKindAttr}
    syntax:
      - {use: async}
      - "{$kind.short}"
      - {use: factors, with: [spmat_a, spmat_b]}
      - ", $spmat_c, $desc, $buffer_sz, $buffer {...} : $compute_type into $buffer.type"

  spmat_get_size:
    summary: The numbers of rows, columns and stored elements of a sparse matrix.
    class: SpMatGetSizeOp
    like: Dependent
    operands: {spmat: Sparse}
    results:
      rows: {type: index, name: rows}
      cols: {type: index, name: cols}
      nnz: {type: index, name: nnz}
      async_token: {type: AsyncTokenType, optional: true, name: asyncToken}
    syntax: [{use: async}, " $spmat {...}"]

  spmm:
    summary: Multiply a sparse matrix by a dense one.
    class: SpMMOp
    like: [Async, SpMM]
    operands: {buffers: {type: MemRefType, variadic: true}}
    syntax:
      - {use: async}
      - {use: factors, with: [spmat_a, dnmat_b]}
      - ", $dnmat_c, $buffers {...} : $buffers.type into $compute_type"

  spmm_buffer_size:
    summary: The sizes of the buffers that gpu.spmm needs.
    class: SpMMBufferSizeOp
    like: [Dependent, SpMM]
    results:
      buffer_szs: {type: index, variadic: true, name: bufferSzs}
      async_token: {type: AsyncTokenType, optional: true, name: asyncToken}
    syntax:
      - {use: async}
      - {use: factors, with: [spmat_a, dnmat_b]}
      - ", $dnmat_c {...} : $buffer_szs.type into $compute_type"

  spmv:
    summary: Multiply a sparse matrix by a dense vector.
    class: SpMVOp
    like: [Async, SpMV]
    operands: {buffer: MemRefType}
    syntax:
      - {use: async}
      - {use: factor, with: [spmat_a, mode_a]}
      - ", $dn_x, $dn_y, $buffer {...} : $buffer.type into $compute_type"

  spmv_buffer_size:
    summary: The size of the buffer that gpu.spmv needs.
    class: SpMVBufferSizeOp
    like: [BufferSize, SpMV]
    syntax: [{use: async}, {use: factor, with: [spmat_a, mode_a]}, ", $dn_x, $dn_y {...} into $compute_type"]
