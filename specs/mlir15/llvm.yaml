version: 1
dialect: llvm
release: 15
summary: The types, instructions and intrinsics of LLVM IR.
allow_unknown_ops: true
nested_types: CompatibleType
include:
  - llvm/types.yaml
  - llvm/attributes.yaml
  - llvm/arithmetic.yaml
  - llvm/aggregates.yaml
  - llvm/memory.yaml
  - llvm/control_flow.yaml
  - llvm/symbols.yaml
  - llvm/intrinsics.yaml
  - llvm/vector_intrinsics.yaml
hooks: [llvm/llvm_types.py, llvm/llvm_globals.py, ../common/llvm_data_layout.py]
