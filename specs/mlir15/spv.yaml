version: 1
dialect: spv
release: 15
summary: SPIR-V, the intermediate language of Vulkan shaders and OpenCL kernels.
allow_unknown_ops: true
include:
  - spv/enums.yaml
  - spv/types.yaml
  - spv/attributes.yaml
  - spv/structure.yaml
  - spv/control_flow.yaml
  - spv/memory.yaml
  - spv/arithmetic.yaml
  - spv/extended.yaml
  - spv/composites.yaml
  - spv/groups.yaml
hooks: [spv/spv_composites.py, spv/spv_structure.py]
