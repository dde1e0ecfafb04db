version: 1
dialect: spirv
release: 22
summary: SPIR-V, the intermediate language of Vulkan shaders and OpenCL kernels.
allow_unknown_ops: true
hooks: [../common/spirv_wrapping.py, spirv/spirv_rules.py, spirv/spirv_syntax.py]
include:
  - ../common/spirv_base.yaml
  - ../common/spirv_arithmetic.yaml
  - ../common/spirv_extended.yaml
  - ../common/spirv_ops.yaml
  - spirv/enums.yaml
  - spirv/types.yaml
  - spirv/attributes.yaml
  - spirv/constraints.yaml
  - spirv/structure.yaml
  - spirv/constants.yaml
  - spirv/control_flow.yaml
  - spirv/memory.yaml
  - spirv/arithmetic.yaml
  - spirv/logic.yaml
  - spirv/casts.yaml
  - spirv/composites.yaml
  - spirv/extended.yaml
  - spirv/groups.yaml
  - spirv/images.yaml
