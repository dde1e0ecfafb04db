# Products of matrices on the tensor cores, by one warp or by a group of four.
constraints:
  Fragment: {is: VectorType, where: self.rank == 2, summary: a vector with two dimensions}
  Metadata:
    is: FixedVector
    of: i16
    where: size(self) == 2
    implied: vector<2xi16>
    summary: a fixed vector of two i16
  Float8: f8E5M2 | f8E4M3FN
  WarpElement: f64 | f32 | f16 | bf16 | i8 | si8 | ui8 | i4 | si4 | ui4

functions:
  per_register: {summary: How many elements a row of a fragment has., takes: {t: Type}, value: "max(32 // width(t), 1)"}
  is_spread:
    summary: Whether 32 threads with this fragment hold a matrix, in tiles of 8 rows and 4 registers.
    takes: {t: VectorType, rows: int, columns: int, per_row: int, thinning: int}
    value: >-
      size(t) * 32 == rows * columns // thinning
      and t.shape == (whole(rows, 8) * whole(columns, 4 * per_row) // thinning, per_row)
  whole: {summary: The quotient rounded towards zero., takes: {a: int, b: int}, value: a // b if a >= 0 else -(-a // b)}
  has_bits: {takes: {t: Type, bits: int}, value: "isa(t, IntegerType) and width(t) == bits"}
  can_accumulate:
    takes: {a: Type, b: Type, total: Type}
    value: >-
      total in (f32, f16) and ((a == b and a in (f16, bf16)) or (isa(a, Float8) and isa(b, Float8)))
      or (total == f32 and isa(a, tf32) and isa(b, tf32))
  is_group_width:
    summary: Whether a warpgroup can make this many columns of this element type.
    takes: {n: int, t: Type}
    value: >-
      n in range(8, 257, 8) and (isa(t, f16 | bf16 | f32 | tf32 | Float8)
      or ((has_bits(t, 8) or has_bits(t, 1)) and (n <= 32 or n % 16 == 0)))

types:
  warpgroup.descriptor:
    summary: Where a factor lies in shared memory.
    class: WarpgroupMatrixDescriptorType
    parameters: {tensor: MemRefType}
    syntax: ["<", {struct: all}, ">"]
  warpgroup.accumulator:
    summary: A matrix that is spread over the registers of a warpgroup.
    parameters: {fragmented: VectorType}
    syntax: ["<", {struct: all}, ">"]

families:
  WarpProduct:
    takes: [thinning]
    operands: {matrix_a: Fragment, matrix_b: Fragment, matrix_c: Fragment}
    results: {res: {type: Vector, usual: matrix_c.type}}
    attributes: {mma_shape: {type: I64ArrayAttr, key: mmaShape}, tf32_enabled: {type: UnitAttr, key: tf32Enabled}}
    traits: [pure, speculatable]
    verify:
      - {check: element(matrix_a.type) == element(matrix_b.type), error: needs factors of one element type}
      - {check: "isa(element(matrix_a.type), WarpElement)", error: "cannot multiply ${element(matrix_a.type)}"}
      - {check: len(mma_shape) >= 3, error: needs three sizes in 'mmaShape'}
      - check: is_spread(matrix_a.type, mma_shape[0], mma_shape[2], per_register(matrix_a.type), thinning)
        error: needs its first factor to be one thread's part of ${mma_shape[0]} by ${mma_shape[2]} elements
      - check: is_spread(matrix_b.type, mma_shape[1], mma_shape[2], per_register(matrix_b.type), 1)
        error: needs its second factor to be one thread's part of ${mma_shape[2]} by ${mma_shape[1]} elements
      - check: is_spread(matrix_c.type, mma_shape[0], mma_shape[1], 2, 1)
        error: needs its sum to be one thread's part of ${mma_shape[0]} by ${mma_shape[1]} elements
      - {when: tf32_enabled, check: element(matrix_a.type) == f32, error: needs factors of f32 for 'tf32Enabled'}

ops:
  ldmatrix:
    summary: Read tiles from shared memory into the fragments of a warp.
    class: LdMatrixOp
    operands: {src_memref: Shared, indices: {type: index, variadic: true}}
    results:
      res: {type: Fragment, usual: "VectorType([num_tiles, per_register(src_memref.type)], element(src_memref.type))"}
    attributes: {transpose: BoolAttr, num_tiles: {type: I32Attr, key: numTiles}}
    effects: [{read: src_memref}, {read: anywhere}]
    syntax: " $src_memref[$indices] {...} : $src_memref.type -> $res.type"
    verify:
      - {check: element(res.type) == element(src_memref.type), error: cannot change the element type}
      - {check: "isa(element(res.type), IntOrFloat) and 0 < width(res.type) <= 32", error: needs at most 32-bit numbers}
      - {when: transpose, check: width(res.type) == 16, error: can only transpose 16-bit elements}
      - check: res.type.shape == (num_tiles, per_register(res.type))
        error: needs a result of ${num_tiles} by ${per_register(res.type)} elements

  mma.sync:
    summary: Multiply matrices and add a third, in one warp.
    like: WarpProduct
    with: [1]
    syntax: "($matrix_a, $matrix_b, $matrix_c) {...} : ($matrix_a.type, $matrix_b.type, $matrix_c.type) -> $res.type"

  mma.sp.sync:
    summary: Multiply a matrix that is half zeros by a dense one and add a third, in one warp.
    class: MmaSparseSyncOp
    like: WarpProduct
    with: [2]
    operands: {sparse_metadata: Metadata}
    attributes: {sparsity_selector: {type: I32Attr, default: 0, key: sparsitySelector}}
    syntax:
      - "($matrix_a, $matrix_b, $matrix_c) metadata($sparse_metadata) {...}"
      - " : ($matrix_a.type, $matrix_b.type, $matrix_c.type) -> $res.type"
    verify:
      - {check: "sparsity_selector in (0, 1)", error: needs 'sparsitySelector' to be 0 or 1}
      - {check: element(matrix_a.type) != f64, error: cannot multiply f64}

  warpgroup.generate.descriptor:
    summary: Describe a factor in shared memory.
    like: UsesTensorMap
    with: [tensor_map]
    operands: {tensor: MemRefType, tensor_map: TensorMapDescriptorType}
    results: {descriptor: {type: WarpgroupMatrixDescriptorType, usual: WarpgroupMatrixDescriptorType(tensor.type)}}
    effects: {read: tensor}
    syntax: " $tensor, $tensor_map {...} : $tensor.type, $tensor_map.type.short -> $descriptor.type.short"
    verify:
      - {check: tensor_map.type.swizzle == TensorMapSwizzleKind.swizzle_128b, error: needs a map with swizzle_128b}

  warpgroup.mma.init.accumulator:
    summary: An accumulator of zeros.
    results: {matrix_c: WarpgroupAccumulatorType}
    syntax: " {...} -> $matrix_c.type.short"
    derived: {matrix: matrix_c.type.fragmented}
    verify:
      - {check: "self.matrix.rank >= 2 and self.matrix.shape[0] % 64 == 0", error: needs a multiple of 64 rows}
      - check: is_group_width(self.matrix.shape[1], element(self.matrix))
        error: cannot have ${self.matrix.shape[1]} columns of ${element(self.matrix)}

  warpgroup.mma:
    summary: Multiply matrices in shared memory and add an accumulator, in a warpgroup.
    operands:
      descriptor_a: WarpgroupMatrixDescriptorType
      descriptor_b: WarpgroupMatrixDescriptorType
      matrix_c: WarpgroupAccumulatorType
    results: {matrix_d: WarpgroupAccumulatorType}
    attributes:
      wait_group: {type: I64Attr, optional: true, default: 1, key: waitGroup}
      transpose_a: {type: UnitAttr, key: transposeA}
      transpose_b: {type: UnitAttr, key: transposeB}
    same_type: [matrix_c, matrix_d]
    syntax:
      - " $descriptor_a, $descriptor_b, $matrix_c {...}"
      - " : $descriptor_a.type.short, $descriptor_b.type.short, $matrix_c.type.short -> $matrix_d.type.short"
    derived: {left: descriptor_a.type.tensor, right: descriptor_b.type.tensor, total: matrix_c.type.fragmented}
    verify:
      - {check: transpose_b or not transpose_a, error: cannot transpose only its first factor}
      - {check: self.left.rank == self.right.rank == self.total.rank == 2, error: needs matrices of two dimensions}
      - check: >-
          self.left.shape[1] == self.right.shape[0] and self.total.shape == (self.left.shape[0], self.right.shape[1])
        error: "needs matrices of M by K, K by N and M by N elements"
      - check: can_accumulate(element(self.left), element(self.right), element(self.total))
        error: cannot add products of ${element(self.left)} and ${element(self.right)} to ${element(self.total)}
      - check: is_group_width(self.total.shape[1], element(self.left))
        error: cannot make ${self.total.shape[1]} columns from ${element(self.left)}
      - check: element(self.total) == f32 or element(self.left) in (f16, bf16)
        error: needs an accumulator of f32 for factors of ${element(self.left)}

  warpgroup.mma.store:
    summary: Write an accumulator to memory.
    operands: {matrix_d: WarpgroupAccumulatorType, dst_memref: MemRefType}
    effects: {write: dst_memref}
    syntax: " $matrix_d, $dst_memref {...} : $matrix_d.type.short to $dst_memref.type"
    verify:
      - {check: element(matrix_d.type.fragmented) == f32, error: needs an accumulator of f32}
      - check: matrix_d.type.fragmented.shape[:2] == dst_memref.type.shape[:2]
        error: needs a memref with the rows and columns of ${matrix_d.type.fragmented}
