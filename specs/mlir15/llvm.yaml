version: 1
dialect: llvm
release: 15
summary: The types, instructions and intrinsics of LLVM IR.
allow_unknown_ops: true
nested_types: CompatibleType
include:
  - ../common/llvm_base.yaml
  - ../common/llvm_intrinsics.yaml
  - ../common/llvm_vector_intrinsics.yaml
  - llvm/types.yaml
  - llvm/attributes.yaml
  - llvm/arithmetic.yaml
  - llvm/aggregates.yaml
  - llvm/memory.yaml
  - llvm/control_flow.yaml
  - llvm/symbols.yaml
  - llvm/inlining.yaml
  - llvm/intrinsics.yaml
  - llvm/vector_intrinsics.yaml
hooks: [../common/llvm_data_layout.py, ../common/llvm_globals.py, llvm/llvm_types.py]
