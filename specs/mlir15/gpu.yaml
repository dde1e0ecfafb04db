version: 1
dialect: gpu
release: 15
summary: Kernels, their launches and their memory, for any GPU.
imports: [memref]
include:
  - ../common/gpu_data.yaml
  - ../common/gpu_host.yaml
  - ../common/gpu_device.yaml
  - ../common/gpu_matrices.yaml
  - gpu/ops.yaml

enums:
  AllReduceOperation: {cases: [add, and, max, min, mul, or, xor]}
  MMAElementwiseOp: {cases: [addf, mulf, maxf, minf, divf]}
