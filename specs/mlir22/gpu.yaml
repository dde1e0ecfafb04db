version: 1
dialect: gpu
release: 22
summary: Kernels, their launches and their memory, for any GPU.
imports: [memref]
include:
  - ../common/gpu_data.yaml
  - ../common/gpu_host.yaml
  - ../common/gpu_device.yaml
  - ../common/gpu_matrices.yaml
  - gpu/compilation.yaml
  - gpu/device.yaml
  - gpu/host.yaml
  - gpu/mappings.yaml
  - gpu/matrices.yaml
  - gpu/sparse.yaml
