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
  gpu.func @k() workgroup(%a : memref<1xf32, 5>) {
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
func.func @f(%m: memref<8xf16, 5>, %i: index) {
  %a = gpu.subgroup_mma_load_matrix %m[%i] {leadDimension = 8 : index}
      : memref<8xf16, 5> -> !gpu.mma_matrix<8x4xf16, "AOp">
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
    %p:2 = "user.pair"() : () -> (f32, f32)
    gpu.launch_func @device::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%p#1 : f32)
    return
  }
}

// -----

func.func @quoted(%x: f32) {
  %0 = gpu.all_reduce "add" %x {} : (f32) -> f32
  return
}
