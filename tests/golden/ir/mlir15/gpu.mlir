func.func @f(%n: index, %v: f32, %w: i32) {
  gpu.set_default_device %w
  gpu.wait
  %a = gpu.wait async
  %b = gpu.wait async []
  gpu.wait [%a, %b] {note}
  %m = gpu.alloc () : memref<3xf32>
  %d, %c = gpu.alloc async [%a] (%n)[%n] : memref<?xf32, affine_map<(i)[s] -> (i + s)>>
  gpu.memset %m, %v : memref<3xf32>, f32
  %e = gpu.memcpy async [%b, %c] %d, %m : memref<?xf32, affine_map<(i)[s] -> (i + s)>>, memref<3xf32>
  %u = memref.cast %m : memref<3xf32> to memref<*xf32>
  gpu.host_register %u : memref<*xf32>
  gpu.dealloc [%e] %m : memref<3xf32>
  return
}
// -----
func.func @f(%n: index, %w: i32) {
  %t = gpu.launch async blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    "user.use"(%bx, %ty, %gz, %sx) : (index, index, index, index) -> ()
    cf.br ^end
  ^end:
    gpu.terminator
  } {note}
  %u = gpu.launch async [%t] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) dynamic_shared_memory_size %w {
    gpu.terminator
  }
  gpu.launch [] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}
// -----
module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @scale(%x: f32) kernel {
      gpu.return
    }
    gpu.func @idle() kernel {
      gpu.return
    }
  }
  func.func @f(%n: index, %v: f32, %w: i32, %t: !gpu.async.token) {
    gpu.launch_func @device::@idle blocks in (%n, %n, %n) threads in (%n, %n, %n)
    gpu.launch_func [%t] @device::@idle blocks in (%n, %n, %n) threads in (%n, %n, %n) args() {note}
    %u = gpu.launch_func async [%t] @device::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n)
        dynamic_shared_memory_size %w args(%v : f32)
    return
  }
}
// -----
gpu.module @device {
  gpu.func @helper(%x: f32 {user.tag}) -> (f32 {user.tag}) workgroup() attributes {note} {
    gpu.return %x : f32
  }
  gpu.func @main(%x: f32, %k: i32) workgroup(%a : memref<8xf32, 3> loc("a"))
      private(%b : memref<1xf32, 5>, %c : memref<2xi8, 5>) kernel {
    %0 = gpu.thread_id x
    %1 = gpu.block_id y
    %2 = gpu.block_dim z
    %3 = gpu.grid_dim x
    %4 = gpu.global_id x
    %5 = gpu.lane_id
    %6 = gpu.subgroup_id : index
    %7 = gpu.subgroup_size : index
    %8 = gpu.num_subgroups : index
    %9, %ok = gpu.shuffle down %x, %k, %k : f32
    %10 = gpu.all_reduce xor %k {} : (i32) -> i32
    %11 = gpu.all_reduce %x {
    ^bb0(%l: f32, %r: f32):
      "gpu.yield"(%r) : (f32) -> ()
    } : (f32) -> f32
    gpu.barrier
    gpu.printf "done\n"
    gpu.printf "%d %f" %k, %x : i32, f32
    gpu.return
  }
}
// -----
func.func @f(%m: memref<8x8xf16>, %i: index, %h: f16) {
  %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 8 : index}
      : memref<8x8xf16> -> !gpu.mma_matrix<8x4xf16, "AOp">
  %b = gpu.subgroup_mma_constant_matrix %h : !gpu.mma_matrix<4x2xf16, "BOp">
  %c = gpu.subgroup_mma_constant_matrix %h : !gpu.mma_matrix<8x2xf16, "COp">
  %d = gpu.subgroup_mma_compute %a, %b, %c
      : !gpu.mma_matrix<8x4xf16, "AOp">, !gpu.mma_matrix<4x2xf16, "BOp"> -> !gpu.mma_matrix<8x2xf16, "COp">
  %e = gpu.subgroup_mma_elementwise maxf %c, %d
      : (!gpu.mma_matrix<8x2xf16, "COp">, !gpu.mma_matrix<8x2xf16, "COp">) -> !gpu.mma_matrix<8x2xf16, "COp">
  gpu.subgroup_mma_store_matrix %e, %m[%i, %i] {leadDimension = 8 : index}
      : !gpu.mma_matrix<8x2xf16, "COp">, memref<8x8xf16>
  return
}
// -----
"user.op"() {
  a = #gpu<dim y>, b = #gpu<shuffle_mode idx>, c = #gpu<all_reduce_op mul>, d = #gpu<mma_element_wise divf>,
  e = #gpu.loop_dim_map<bound = (i) -> (i + 1), processor = thread_z, map = (i)[s] -> (i * s)>
} : () -> ()
