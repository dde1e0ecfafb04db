func.func @f(%x: vector<3xf32>) {
  %0 = nvgpu.rcp %x {rounding = rz, ftz} : vector<3xf32>
  return
}

// -----

func.func @f(%m: memref<40xi8, 3>, %i: index) {
  %0 = nvgpu.device_async_copy %m[%i], %m[%i], 6 : memref<40xi8, 3> to memref<40xi8, 3>
  return
}

// -----

func.func @f(%m: memref<40xi8, 3>, %i: index) {
  %0 = nvgpu.ldmatrix %m[%i] {numTiles = 2 : i32, transpose = true} : memref<40xi8, 3> -> vector<2x4xi8>
  return
}

// -----

func.func @f(%a: vector<2x4xi8>, %c: vector<2x2xi32>) {
  %0 = nvgpu.mma.sync(%a, %a, %c) {mmaShape = [16, 8, 16]} : (vector<2x4xi8>, vector<2x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
  return
}

// -----

func.func @f() {
  %0 = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<48x64xf32>>
  return
}
