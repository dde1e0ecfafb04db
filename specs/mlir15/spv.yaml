version: 1
dialect: spv
release: 15
summary: SPIR-V, the intermediate language of Vulkan shaders and OpenCL kernels.
allow_unknown_ops: true
include:
  - ../common/spirv_base.yaml
  - ../common/spirv_arithmetic.yaml
  - ../common/spirv_extended.yaml
  - ../common/spirv_ops.yaml
  - spv/enums.yaml
  - spv/types.yaml
  - spv/attributes.yaml
  - spv/structure.yaml
  - spv/control_flow.yaml
  - spv/memory.yaml
  - spv/arithmetic.yaml
  - spv/composites.yaml
  - spv/groups.yaml
hooks: [../common/spirv_wrapping.py, spv/spv_composites.py, spv/spv_structure.py]
