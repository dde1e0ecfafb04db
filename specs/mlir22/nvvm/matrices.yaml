attributes:
  shape:
    summary: The sizes of a product of an m by k matrix and a k by n one.
    class: MMAShapeAttr
    parameters: {m: int32, n: int32, k: int32}
    syntax: ["<", {struct: all}, ">"]

  ld_st_matrix_shape:
    summary: The size of a matrix that a warp loads or stores.
    parameters: {m: int32, n: int32}
    syntax: ["<", {struct: all}, ">"]

constraints:
  FragmentPointer:
    is: llvm.PointerType
    where: self.address_space in (0, 1, 3)
    summary: a generic, global or shared pointer

fragments:
  register_types:
    summary: One type for all the registers of each of A, B and C, and that of the result.
    syntax:
      - {require: operand_a and operand_b and operand_c, error: "expected registers in each of A, B and C"}
      - {let: a, type: AnyType, value: "operand_a.type[0]"}
      - {let: b, type: AnyType, value: "operand_b.type[0]"}
      - {let: c, type: AnyType, value: "operand_c.type[0]"}
      - " : ($a, $b, $c) -> $res.type"
      - set:
          operand_a.type: "[a for _ in operand_a]"
          operand_b.type: "[b for _ in operand_b]"
          operand_c.type: "[c for _ in operand_c]"
  product_attributes:
    syntax:
      attributes: plain
      assume:
        multiplicand_a_ptx_type: ptx_type(operand_a.type[0])
        multiplicand_b_ptx_type: ptx_type(operand_b.type[0])
  scales:
    syntax: " scaleA[$scale_a_data, $byte_id_a, $thread_id_a] scaleB[$scale_b_data, $byte_id_b, $thread_id_b]"

families:
  WarpProduct:
    operands:
      operand_a: {type: llvm.CompatibleOuterType, variadic: true}
      operand_b: {type: llvm.CompatibleOuterType, variadic: true}
      operand_c: {type: llvm.CompatibleOuterType, variadic: true}
    results: {res: llvm.StructType}
    attributes:
      shape: MMAShapeAttr
      multiplicand_a_ptx_type: {type: MMATypesAttr, optional: true, key: multiplicandAPtxType}
      multiplicand_b_ptx_type: {type: MMATypesAttr, optional: true, key: multiplicandBPtxType}
  SparseWarpProduct:
    like: WarpProduct
    operands: {sparse_metadata: i32, sparsity_selector: i32}
    attributes: {ordered_metadata: {type: UnitAttr, key: orderedMetadata}}
  Overflowing:
    attributes: {int_overflow_behavior: {type: MMAIntOverflowAttr, optional: true, key: intOverflowBehavior}}
  BlockScaled:
    operands:
      scale_a_data: i32
      byte_id_a: i16
      thread_id_a: i16
      scale_b_data: i32
      byte_id_b: i16
      thread_id_b: i16
    attributes:
      scale_vec_size: {type: ScaleVecSizeAttr, key: scaleVecSize}
      block_scale_format: {type: BlockScaleFormatAttr, key: blockScaleFormat}
      kind: MMABlockScaleKindAttr
    verify:
      - when: kind != MMABlockScaleKind.mxf8f6f4
        check: multiplicand_a_ptx_type == MMATypes.e2m1 and multiplicand_b_ptx_type == MMATypes.e2m1
        error: needs A and B of the type e2m1 for the kind ${kind}
      - check: >-
          (word(kind), word(scale_vec_size), word(block_scale_format)) in (
          ("mxf8f6f4", "x1", "ue8m0"), ("mxf4", "x2", "ue8m0"),
          ("mxf4nvf4", "x2", "ue8m0"), ("mxf4nvf4", "x4", "ue4m3"))
        error: cannot have ${scale_vec_size} scales of the format ${block_scale_format} for the kind ${kind}

  MatrixTransfer:
    operands: {ptr: SharedPointer}
    attributes:
      layout: MMALayoutAttr
      shape: LdStMatrixShapeAttr
      elt_type: {type: LdStMatrixEltTypeAttr, key: eltType}
  Wmma:
    attributes: {m: I32Attr, n: I32Attr, k: I32Attr}

functions:
  ptx_type:
    summary: The element type that the type of a register of A or B gives away, or None.
    takes: {t: Type}
    value: >-
      MMATypes.f16 if t in (f16, type("vector<2xf16>")) else MMATypes.f64 if t == f64
      else MMATypes.tf32 if t == f32 else None
  loaded_type:
    takes: {words: int}
    value: i32 if words == 1 else llvm.StructType([i32] * words)

ops:
  ldmatrix:
    summary: Load matrices from shared memory into the registers of a warp.
    like: MatrixTransfer
    class: LdMatrixOp
    results: [res]
    attributes: {num: I32Attr}
    syntax: " $ptr {...} : ($ptr.type) -> $res.type.wrapped"
    verify:
      - check: (self.shape.m, self.shape.n) in ((8, 8), (8, 16), (16, 16))
        error: needs the shape 8x8, 8x16 or 16x16
      - check: num in (1, 2) or (num == 4 and self.shape.m == 8)
        error: cannot load ${num} matrices of this shape
      - when: self.shape.n == 16
        check: layout == (MMALayout.row if self.shape.m == 8 else MMALayout.col)
        error: cannot have the layout ${layout} with this shape
      - check: >-
          (elt_type == LdStMatrixEltType.b16) == (self.shape.n == 8)
          and (elt_type != LdStMatrixEltType.b8 or self.shape.m == 16)
        error: cannot have elements of the type ${elt_type} with this shape
      - check: res.type == loaded_type(num * self.shape.m // 8)
        error: needs ${loaded_type(num * self.shape.m // 8)} as its result

  stmatrix:
    summary: Store matrices from the registers of a warp to shared memory.
    like: MatrixTransfer
    class: StMatrixOp
    operands: {sources: {type: i32, variadic: true}}
    syntax: " $ptr, $sources {...} : $operands.type"
    verify:
      - {check: "len(sources) in (1, 2, 4)", error: "can only store 1, 2 or 4 matrices"}
      - {check: "self.shape.m in (8, 16) and self.shape.n == 8", error: needs the shape 8x8 or 16x8}
      - check: elt_type == (LdStMatrixEltType.b16 if self.shape.m == 8 else LdStMatrixEltType.b8)
        error: cannot have elements of the type ${elt_type} with this shape
      - {when: self.shape.m == 16, check: layout == MMALayout.col, error: needs the layout col for the shape 16x8}

  mma.sync:
    summary: Multiply two matrices and add a third, all in the registers of a warp.
    like: [WarpProduct, Overflowing]
    class: MmaOp
    attributes:
      b1_op: {type: MMAB1OpAttr, optional: true, key: b1Op}
      layout_a: {type: MMALayoutAttr, key: layoutA}
      layout_b: {type: MMALayoutAttr, key: layoutB}
    syntax: [" A[$operand_a]  B[$operand_b]  C[$operand_c] ", {use: product_attributes}, {use: register_types}]
    verify:
      - {hook: check_mma}
      - {when: multiplicand_a_ptx_type == MMATypes.b1, check: b1_op is not None, error: needs the attribute 'b1Op'}
      - when: not (self.shape.m == 8 and multiplicand_a_ptx_type == MMATypes.f16)
        check: layout_a == MMALayout.row and layout_b == MMALayout.col
        error: needs A by rows and B by columns

  mma.sp.sync:
    summary: A warp's matrix product with a sparse matrix A.
    like: [SparseWarpProduct, Overflowing]
    class: MmaSpOp
    attributes: {kind: {type: MMAKindAttr, optional: true}}
    syntax:
      - " A[$operand_a] B[$operand_b] C[$operand_c] sparseMetadata[$sparse_metadata] selector[$sparsity_selector]"
      - {use: product_attributes}
      - {use: register_types}
    verify: [{hook: check_mma}]

  mma.block_scale:
    summary: A warp's product of matrices whose blocks each have a scale.
    like: [WarpProduct, BlockScaled]
    syntax:
      - " A[$operand_a] B[$operand_b] C[$operand_c]"
      - {use: scales}
      - {use: product_attributes}
      - {use: register_types}
    verify:
      - check: self.shape == MMAShapeAttr(16, 8, 32 if kind == MMABlockScaleKind.mxf8f6f4 else 64)
        error: cannot have this shape for the kind ${kind}

  mma.sp.block_scale:
    summary: A warp's product of block-scaled matrices, of which A is sparse.
    like: [SparseWarpProduct, BlockScaled]
    syntax:
      - " A[$operand_a] B[$operand_b] C[$operand_c] sparseMetadata[$sparse_metadata] selector[$sparsity_selector]"
      - {use: scales}
      - attributes: plain
        assume:
          multiplicand_a_ptx_type: ptx_type(operand_a.type[0])
          multiplicand_b_ptx_type: ptx_type(operand_b.type[0])
          ordered_metadata: "True"
        keep: [ordered_metadata]
      - {use: register_types}
    verify:
      - {check: ordered_metadata, error: needs the attribute 'orderedMetadata'}
      - check: self.shape == MMAShapeAttr(16, 8, 64 if kind == MMABlockScaleKind.mxf8f6f4 else 128)
        error: cannot have this shape for the kind ${kind}

  wmma.load:
    summary: Load this thread's fragment of a matrix.
    like: Wmma
    class: WMMALoadOp
    operands: {ptr: FragmentPointer, stride: i32}
    results: {res: llvm.StructType | f64}
    attributes: {layout: MMALayoutAttr, eltype: MMATypesAttr, frag: MMAFragAttr}
    syntax: " $ptr, $stride {...} : ($ptr.type) -> $res.type.wrapped"
    verify: [{hook: check_wmma_load}]

  wmma.store:
    summary: Store this thread's fragment of an accumulator.
    like: Wmma
    class: WMMAStoreOp
    operands: {ptr: FragmentPointer, args: {type: llvm.CompatibleOuterType, variadic: true}, stride: i32}
    attributes: {layout: MMALayoutAttr, eltype: MMATypesAttr}
    syntax: " $ptr, $stride, $args {...} : $ptr.type, $args.type"
    verify: [{hook: check_wmma_store}]

  wmma.mma:
    summary: Multiply two matrices and add a third, given as fragments.
    like: Wmma
    class: WMMAMmaOp
    operands: {args: {type: llvm.CompatibleOuterType, variadic: true}}
    results: {res: llvm.StructType}
    attributes:
      layout_a: {type: MMALayoutAttr, key: layoutA}
      layout_b: {type: MMALayoutAttr, key: layoutB}
      eltype_a: {type: MMATypesAttr, key: eltypeA}
      eltype_b: {type: MMATypesAttr, key: eltypeB}
    syntax: " $args {...} : ($args.type) -> $res.type.wrapped"
    verify: [{hook: check_wmma_mma}]

  wgmma.fence.aligned: {summary: Order register accesses before a warpgroup's products., like: [Bare, Sm90a]}

  wgmma.commit.group.sync.aligned:
    summary: Close a group of a warpgroup's products.
    like: [Bare, Sm90a]
    class: WgmmaGroupSyncAlignedOp

  wgmma.wait.group.sync.aligned:
    summary: Wait until at most so many groups of products are pending.
    like: Sm90a
    class: WgmmaWaitGroupSyncOp
    attributes: {group: I64Attr}
    syntax: " {...} $group"

  wgmma.mma_async:
    summary: Start a warpgroup's product of two matrices in shared memory.
    operands: {inouts: llvm.StructType, descriptor_a: i64, descriptor_b: i64}
    results: {results: llvm.StructType}
    attributes:
      shape: MMAShapeAttr
      type_a: {type: WGMMATypesAttr, key: typeA}
      type_b: {type: WGMMATypesAttr, key: typeB}
      type_d: {type: WGMMATypesAttr, key: typeD}
      scale_d: {type: WGMMAScaleOutAttr, key: scaleD}
      scale_a: {type: WGMMAScaleInAttr, key: scaleA}
      scale_b: {type: WGMMAScaleInAttr, key: scaleB}
      layout_a: {type: MMALayoutAttr, key: layoutA}
      layout_b: {type: MMALayoutAttr, key: layoutB}
      satfinite: {type: MMAIntOverflowAttr, optional: true}
    same_type: [inouts, results]
    syntax:
      - " $descriptor_a, $descriptor_b, $inouts, $shape.short, D[$type_d.short, $scale_d.short"
      - {optional: ", $satfinite.short"}
      - "], A[$type_a.short, $scale_a.short, $layout_a.short], B[$type_b.short, $scale_b.short, $layout_b.short]"
      - " {...} : $inouts.type -> $results.type"
    verify:
      - {hook: check_wgmma}
      - when: type_d == WGMMATypes.s32
        check: WGMMAScaleIn.neg not in (scale_a, scale_b)
        error: cannot negate integer matrices
      - when: type_a not in (WGMMATypes.f16, WGMMATypes.bf16)
        check: layout_a == MMALayout.row and layout_b == MMALayout.col
        error: needs A by rows and B by columns for ${type_a}
      - when: satfinite == MMAIntOverflow.satfinite
        check: type_d == WGMMATypes.s32
        error: can only saturate an accumulator of s32
