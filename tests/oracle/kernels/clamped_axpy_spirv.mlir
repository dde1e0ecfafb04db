// passes: --convert-gpu-to-spirv --spirv-lower-abi-attrs --spirv-update-vce
// y = max(a * x + y, 0), where each thread handles four elements in a loop.
module attributes {
  gpu.container_module,
  spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>
} {
  gpu.module @kernels {
    gpu.func @clamped_axpy(%a: f32, %x: memref<1024xf32>, %y: memref<1024xf32>) kernel
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [64, 1, 1]>} {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c4 = arith.constant 4 : index
      %zero = arith.constant 0.0 : f32
      %thread = gpu.global_id x
      %base = arith.muli %thread, %c4 : index
      scf.for %k = %c0 to %c4 step %c1 {
        %i = arith.addi %base, %k : index
        %xi = memref.load %x[%i] : memref<1024xf32>
        %yi = memref.load %y[%i] : memref<1024xf32>
        %product = arith.mulf %a, %xi : f32
        %sum = arith.addf %product, %yi : f32
        %negative = arith.cmpf olt, %sum, %zero : f32
        %clamped = scf.if %negative -> f32 {
          scf.yield %zero : f32
        } else {
          scf.yield %sum : f32
        }
        memref.store %clamped, %y[%i] : memref<1024xf32>
      }
      gpu.barrier
      gpu.return
    }
  }
}
