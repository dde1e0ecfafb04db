version: 1
dialect: llvm
release: 22
summary: The instructions, intrinsics, types and metadata of LLVM IR.
allow_unknown_ops: true
nested_types: {is: CompatibleType, not: PPCFP128Type}
include:
  - ../common/llvm_base.yaml
  - ../common/llvm_intrinsics.yaml
  - ../common/llvm_vector_intrinsics.yaml
  - llvm/enums.yaml
  - llvm/types.yaml
  - llvm/attributes.yaml
  - llvm/loop_attributes.yaml
  - llvm/dwarf.yaml
  - llvm/debug_info.yaml
  - llvm/annotations.yaml
  - llvm/arithmetic.yaml
  - llvm/values.yaml
  - llvm/memory.yaml
  - llvm/control_flow.yaml
  - llvm/symbols.yaml
  - llvm/inlining.yaml
  - llvm/math_intrinsics.yaml
  - llvm/vector_intrinsics.yaml
  - llvm/system_intrinsics.yaml
hooks:
  - ../common/data_layouts.py
  - ../common/llvm_data_layout.py
  - ../common/llvm_globals.py
  - ../common/switches.py
  - llvm/llvm_types.py
  - llvm/llvm_constants.py
  - llvm/llvm_symbols.py

families:
  FastMath:
    attributes: {fastmath_flags: {type: FastmathFlagsAttr, default: none, key: fastmathFlags}}
  WithParameterAttributes:
    attributes:
      arg_attrs: {type: DictArrayAttr, optional: true}
      res_attrs: {type: DictArrayAttr, optional: true}
  WithAliasInfo:
    attributes:
      access_groups: {type: AccessGroupArrayAttr, optional: true}
      alias_scopes: {type: AliasScopeArrayAttr, optional: true}
      noalias_scopes: {type: AliasScopeArrayAttr, optional: true}
      tbaa: {type: TBAATagArrayAttr, optional: true}
