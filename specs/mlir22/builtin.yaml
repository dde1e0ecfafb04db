version: 1
dialect: builtin
release: 22
summary: Modules and casts, and the definitions that all specs share.
include: [../common/prelude.yaml, ../common/builtin_ops.yaml]
spelling:
  own_dialects: [
    acc, affine, amdgpu, amx, arith, arm_neon, arm_sme, arm_sve, async, bufferization, builtin, cf, complex, dlti, emitc,
    func, gpu, index, irdl, linalg, llvm, math, memref, ml_program, mpi, nvgpu, nvvm, omp, pdl, pdl_interp, ptr, quant,
    rocdl, scf, shape, shard, smt, sparse_tensor, spirv, tensor, tosa, transform, ub, vector, wasmssa, x86vector, xegpu,
    xevm]
  later_dialects: [chlo, sdy, stablehlo, torch, torch_c]
  strict_dialects: [flow, hal, iree, iree_codegen, iree_encoding, iree_gpu, iree_linalg_ext, iree_tensor_ext, stream, util, vm]
hooks: builtin/builtin_references.py

overlay:
  ops:
    module:
      methods: {symbol_references: shape_libraries}
      verify:
        - when: sym_name is not None
          check: parent is None or parent.has_trait("symbol_table") or not parent.NAME
          error: must be directly inside a symbol table if it has a name
