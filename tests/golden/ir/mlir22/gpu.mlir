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
  gpu.func @main(%x: f32, %k: i32) workgroup(%a : memref<8xf32, #gpu.address_space<workgroup>> loc("a"))
      private(%b : memref<1xf32, #gpu.address_space<private>>, %c : memref<2xi8, #gpu.address_space<private>>) kernel {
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
    gpu.printf "%d %f", %k, %x : i32, f32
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
// -----
func.func @f(%n: index, %w: i32, %u: memref<*xf32>) {
  %s = gpu.alloc host_shared () : memref<3xf32>
  gpu.host_unregister %u : memref<*xf32>
  gpu.launch clusters(%cx, %cy, %cz) in (%dx = %n, %dy = %n, %dz = %n)
      blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n)
      dynamic_shared_memory_size %w module(@device) function(@main)
      workgroup(%a : memref<8xf32, #gpu.address_space<workgroup>>) private(%b : memref<1xf32, 7>) {
    %m = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    "user.use"(%cy, %dz, %b) : (index, index, memref<1xf32, 7>) -> ()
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
  gpu.binary @built [#gpu.object<#rocdl.target, "code">]
  func.func @f(%n: index, %v: f32, %w: i32, %t: !gpu.async.token) {
    gpu.launch_func <%v : f32> @built::@any clusters in (%w, %w, %w)
        blocks in (%w, %w, %w) threads in (%w, %w, %w) : i32 args(%n : index)
    gpu.launch_func @device::@idle clusters in (%n, %n, %n) blocks in (%n, %n, %n) threads in (%n, %n, %n) : index
    return
  }
}
// -----
gpu.module @device {
  gpu.func @main(%x: vector<2xf32>, %k: i32) workgroup(%a : memref<8xf32>, %b : memref<8xf32> {user.tag})
      private(%c : memref<1xf32> {user.size = 1}) kernel attributes {known_block_size = array<i32: 4, 2, 1>} {
    %0 = gpu.cluster_id x upper_bound 4
    %1 = gpu.cluster_dim y
    %2 = gpu.cluster_dim_blocks z
    %3 = gpu.cluster_block_id x
    %4 = gpu.lane_id upper_bound 64
    %5 = gpu.subgroup_size upper_bound 64 : index
    %6, %ok = gpu.rotate %x, 3, 8 : vector<2xf32>
    %7 = gpu.subgroup_broadcast %x, specific_lane %k : vector<2xf32>
    %8 = gpu.subgroup_broadcast %k, first_active_lane : i32
    %9 = gpu.subgroup_reduce minnumf %x : (vector<2xf32>) -> vector<2xf32>
    %10 = gpu.subgroup_reduce maxsi %k uniform cluster(size = 4) : (i32) -> i32
    %11 = gpu.subgroup_reduce add %k cluster(size = 4, stride = 2) : (i32) -> i32
    %12 = gpu.all_reduce mul %k uniform {} : (i32) -> i32
    gpu.return
  }
}
// -----
func.func @f(%l: index, %v: vector<2xf32>, %m: !gpu.mma_matrix<8x2xf16, "COp">) {
  gpu.warp_execute_on_lane_0(%l)[16] {
  }
  %r = gpu.warp_execute_on_lane_0(%l)[16] args(%v : vector<2xf32>) -> vector<2xf32> {
  ^bb0(%all: vector<32xf32>):
    gpu.yield %all : vector<32xf32>
  } {note}
  %e = gpu.subgroup_mma_extract_thread_local %m[%l] : !gpu.mma_matrix<8x2xf16, "COp"> -> f16
  %n = gpu.subgroup_mma_insert_thread_local %e, %m[%l]
      : f16, !gpu.mma_matrix<8x2xf16, "COp"> -> !gpu.mma_matrix<8x2xf16, "COp">
  return
}
// -----
gpu.module @a [#rocdl.target<chip = "gfx942">, #nvvm.target<chip = "sm_80">] attributes {note} {
}
gpu.module @b <#gpu.select_object<1>> [#nvvm.target] {
}
gpu.binary @c <#gpu.select_object> [#gpu.object<#rocdl.target, "code">]
gpu.binary @d <#gpu.select_object<#nvvm.target>> {note} [
  #gpu.object<#nvvm.target, properties = {level = 2}, assembly = "text">,
  #gpu.object<#nvvm.target, kernels = <>, fatbin = "\00">,
  #gpu.object<#nvvm.target, properties = {}, kernels = #gpu.kernel_table<[
    #gpu.kernel_metadata<"z", () -> (), metadata = {registers = 8}, arg_attrs = []>,
    #gpu.kernel_metadata<"y", (i32) -> (), arg_attrs = [{user.tag}]>,
    #gpu.kernel_metadata<"x", () -> ()>
  ]>, bin = "">
]
// -----
"user.op"() {
  a = [#gpu.block<x>, #gpu.thread<linear_dim_2>, #gpu.warp<y>, #gpu.warpgroup<z>, #gpu.lane<linear_dim_0>],
  b = [#gpu.mask<0xF0>, #gpu.memory_space<global>, #gpu<broadcast specific_lane>],
  gpu.known_grid_size = array<i32: 1, 2, 3>
} : () -> ()
// -----
func.func @f(%n: index, %p: memref<?xi32>, %v: memref<?xf32>) {
  %t = gpu.wait async
  %a, %0 = gpu.create_csr async [%t] %n, %n, %n, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf32>
  %b = gpu.create_csc %n, %n, %n, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf32>
  %c = gpu.create_coo %n, %n, %n, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf32>
  %d = gpu.create_coo_aos %n, %n, %n, %p, %v : memref<?xi32>, memref<?xf32>
  %e = gpu.create_bsr %n, %n, %n, %n, %n, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf32>
  %f = gpu.create_2to4_spmat {PRUNE_ONLY} %n, %n, %v : memref<?xf32>
  %x = gpu.create_dn_tensor %v, %n, %n : index, index into memref<?xf32>
  %1 = gpu.spmv_buffer_size %a{TRANSPOSE}, %x, %x into f32
  gpu.spmv %a, %x, %x, %v : memref<?xf32> into f32
  %2:3 = gpu.spmm_buffer_size async %b, %x{CONJUGATE_TRANSPOSE}, %x : index, index into f32
  gpu.spmm %b{NON_TRANSPOSE}, %x, %x, %v, %v : memref<?xf32>, memref<?xf32> into f32
  %3 = gpu.sddmm_buffer_size %x, %x, %c into f32
  gpu.sddmm %x{TRANSPOSE}, %x{TRANSPOSE}, %c, %v : memref<?xf32> into f32
  %g = gpu.spgemm_create_descr
  %4 = gpu.spgemm_work_estimation_or_compute {COMPUTE} %a, %b{TRANSPOSE}, %d, %g, %n, %v : f32 into memref<?xf32>
  gpu.spgemm_copy %a, %b, %d, %g : f32
  %5:3 = gpu.spmat_get_size %d
  gpu.set_csr_pointers %a, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf32>
  gpu.spgemm_destroy_descr %g
  gpu.destroy_dn_tensor %x
  %6 = gpu.destroy_sp_mat async [%0] %e
  return
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_0090">] {
}
