func.func @f() {
  gpu.wait async
  return
}
// -----
func.func @f(%n: index) {
  %m = gpu.alloc (%n) : memref<3xf32>
  return
}
// -----
func.func @f(%n: index) {
  %m = gpu.alloc ()[%n] : memref<3xf32>
  return
}
// -----
func.func @f(%a: memref<3xf32>, %b: memref<4xf32>) {
  gpu.memcpy %a, %b : memref<3xf32>, memref<4xf32>
  return
}
// -----
func.func @f(%a: memref<3xf32>, %b: memref<3xi8>) {
  gpu.memcpy %a, %b : memref<3xf32>, memref<3xi8>
  return
}
// -----
func.func @f(%a: memref<3xf32>, %v: i8) {
  gpu.memset %a, %v : memref<3xf32>, i8
  return
}
// -----
func.func @f(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    "user.end"() : () -> ()
  }
  return
}
// -----
func.func @f(%n: index, %t: !gpu.async.token) {
  gpu.launch [%t] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}
// -----
func.func @f(%n: index) {
  gpu.launch_func @device::@idle blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}
// -----
"user.op"() {gpu.container_module} : () -> ()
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
    gpu.launch_func @other::@idle blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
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
    gpu.launch_func @device::@other blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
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
    gpu.launch_func @device::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%w : i32)
    return
  }
}
// -----
module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @plain() {
      gpu.return
    }
  }
  func.func @f(%n: index, %v: f32, %w: i32, %t: !gpu.async.token) {
    gpu.launch_func @device::@plain blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
// -----
gpu.module @device {
  gpu.func @k(f32) {
  ^bb0(%x: f32):
    gpu.return
  }
}
// -----
gpu.module @device {
  gpu.func @k(%x: f32) -> f32 kernel {
    gpu.return %x : f32
  }
}
// -----
gpu.module @device {
  gpu.func @k(%x: f32) -> i32 {
    gpu.return %x : f32
  }
}
// -----
gpu.module @device {
  gpu.func @k() workgroup(%a : memref<1xf32, #gpu.address_space<private>>) {
    gpu.return
  }
}
// -----
gpu.module @device {
  gpu.func @k() private(%a : f32) {
    gpu.return
  }
}
// -----
func.func @f(%x: f32) {
  %r = gpu.all_reduce or %x {} : (f32) -> f32
  return
}
// -----
func.func @f(%x: f32) {
  %r = gpu.all_reduce %x {} : (f32) -> f32
  return
}
// -----
func.func @f(%x: f32) {
  %r = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    "gpu.yield"() : () -> ()
  } : (f32) -> f32
  return
}
// -----
func.func @f(%m: !gpu.mma_matrix<2x2x2xf16, "AOp">) {
  return
}
// -----
func.func @f(%m: !gpu.mma_matrix<2x2xf16, "DOp">) {
  return
}
// -----
func.func @f(%m: !gpu.mma_matrix<2x2xbf16, "AOp">) {
  return
}
// -----
func.func @f(%a: !gpu.mma_matrix<8x4xf16, "AOp">, %c: !gpu.mma_matrix<8x2xf16, "COp">) {
  %d = gpu.subgroup_mma_compute %a, %a, %c
      : !gpu.mma_matrix<8x4xf16, "AOp">, !gpu.mma_matrix<8x4xf16, "AOp"> -> !gpu.mma_matrix<8x2xf16, "COp">
  return
}
// -----
func.func @f(%m: memref<8xf16, affine_map<(i) -> (i * 2)>>, %i: index) {
  %a = gpu.subgroup_mma_load_matrix %m[%i] {leadDimension = 8 : index}
      : memref<8xf16, affine_map<(i) -> (i * 2)>> -> !gpu.mma_matrix<8x4xf16, "AOp">
  return
}
// -----
func.func @f(%m: memref<8xf16>, %i: index, %a: !gpu.mma_matrix<8x4xf16, "AOp">) {
  gpu.subgroup_mma_store_matrix %a, %m[%i] {leadDimension = 8 : index}
      : !gpu.mma_matrix<8x4xf16, "AOp">, memref<8xf16>
  return
}
// -----
func.func @f(%k: i32) {
  %r = gpu.subgroup_reduce add %k cluster(size = 6) : (i32) -> i32
  return
}
// -----
func.func @f(%k: i32) {
  %r = gpu.subgroup_reduce add %k {cluster_stride = 4 : i32} : (i32) -> i32
  return
}
// -----
func.func @f(%k: i32) {
  %r = gpu.subgroup_reduce minimumf %k : (i32) -> i32
  return
}
// -----
func.func @f(%k: i32) {
  %r, %ok = gpu.rotate %k, 4, 4 : i32
  return
}
// -----
func.func @f(%k: i32) {
  %r = gpu.subgroup_broadcast %k, specific_lane : i32
  return
}
// -----
func.func @f() {
  %m = gpu.dynamic_shared_memory : memref<?xi8, 3>
  return
}
// -----
func.func @f(%l: index, %v: vector<2xf32>) {
  gpu.warp_execute_on_lane_0(%l)[16] args(%v : vector<2xf32>) {
  ^bb0(%all: vector<16xf32>):
  }
  return
}
// -----
func.func @f(%l: index) {
  %r = gpu.warp_execute_on_lane_0(%l)[16] -> (f32) {
  }
  return
}
// -----
func.func @f(%n: index) {
  gpu.launch clusters(%cx, %cy, %cz) in (%dx = %n, %dy = %n, %dz = )
      blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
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
    gpu.launch_func @device::@idle clusters in (%n, %n, ) blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
// -----
"user.op"() {gpu.known_cluster_size = array<i32: 1, 2>} : () -> ()
// -----
gpu.module @m ["chip"] {
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_13">] {
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_80">] {
  %0 = nvvm.read.ptx.sreg.clusterid.x : i32
}
// -----
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  nvvm.wgmma.fence.aligned
}
// -----
gpu.binary @b [#gpu.object<unit, "code">]
// -----
gpu.binary @b <#gpu.select_object<-1>> [#gpu.object<#rocdl.target, "code">]
// -----
"user.op"() {a = #gpu.kernel_metadata<"", () -> ()>} : () -> ()
// -----
"user.op"() {
  a = #gpu.kernel_table<[#gpu.kernel_metadata<"k", () -> ()>, #gpu.kernel_metadata<"k", (i1) -> ()>]>
} : () -> ()

// -----

func.func @quoted(%x: f32) {
  %0 = gpu.all_reduce "add" %x {} : (f32) -> f32
  return
}
