// passes: --convert-scf-to-cf --rocdl-attach-target=chip=gfx942 --convert-gpu-to-rocdl=chipset=gfx942 --reconcile-unrealized-casts
// Each block sums one row: its threads fill a tile in workgroup memory, and then add across the subgroup.
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @row_sums(%rows: memref<?x64xf32>, %sums: memref<?xf32>)
        workgroup(%tile : memref<64xf32, #gpu.address_space<workgroup>>) kernel
        attributes {known_block_size = array<i32: 64, 1, 1>} {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c6 = arith.constant 6 : index
      %one = arith.constant 1 : i32
      %lanes = arith.constant 64 : i32
      %row = gpu.block_id x
      %column = gpu.thread_id x
      %loaded = memref.load %rows[%row, %column] : memref<?x64xf32>
      %root = math.sqrt %loaded : f32
      memref.store %root, %tile[%column] : memref<64xf32, #gpu.address_space<workgroup>>
      gpu.barrier
      %own = memref.load %tile[%column] : memref<64xf32, #gpu.address_space<workgroup>>
      %total, %last = scf.for %step = %c0 to %c6 step %c1 iter_args(%sum = %own, %distance = %one) -> (f32, i32) {
        %other, %valid = gpu.shuffle xor %sum, %distance, %lanes : f32
        %next = arith.addf %sum, %other : f32
        %doubled = arith.shli %distance, %one : i32
        scf.yield %next, %doubled : f32, i32
      }
      %is_first = arith.cmpi eq, %column, %c0 : index
      scf.if %is_first {
        memref.store %total, %sums[%row] : memref<?xf32>
      }
      gpu.return
    }
  }

  func.func @run(%rows: memref<?x64xf32>, %sums: memref<?xf32>, %count: index) {
    %c1 = arith.constant 1 : index
    %c64 = arith.constant 64 : index
    gpu.launch_func @kernels::@row_sums blocks in (%count, %c1, %c1) threads in (%c64, %c1, %c1)
        args(%rows : memref<?x64xf32>, %sums : memref<?xf32>)
    return
  }
}
