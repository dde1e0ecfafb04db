!barriers = !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 3>
!map = !nvgpu.tensormap.descriptor<tensor = memref<64x64xbf16, 3>, swizzle = swizzle_128b, l2promo = l2promo_64b, oob = nan, interleave = none>
!factor = !nvgpu.warpgroup.descriptor<tensor = memref<64x64xbf16, 3>>
!sum = !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>>

func.func @warp(%far: memref<40xi8>, %near: memref<40xi8, 3>, %i: index, %c: vector<2x2xi32>, %where: vector<2xi16>, %x: vector<3xf32>) {
  %0 = nvgpu.device_async_copy %far[%i], %near[%i], 16, %i {bypassL1} : memref<40xi8> to memref<40xi8, 3>
  %1 = nvgpu.device_async_create_group %0
  nvgpu.device_async_wait %1 {numGroups = 2 : i32}
  %a = nvgpu.ldmatrix %near[%i] {numTiles = 2 : i32, transpose = false} : memref<40xi8, 3> -> vector<2x4xi8>
  %b = nvgpu.ldmatrix %near[%i] {numTiles = 1 : i32, transpose = false} : memref<40xi8, 3> -> vector<1x4xi8>
  %2 = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]} : (vector<2x4xi8>, vector<1x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
  %3 = nvgpu.mma.sp.sync(%a, %a, %2) metadata(%where) {mmaShape = [16, 8, 32], sparsitySelector = 1 : i32}
    : (vector<2x4xi8>, vector<2x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
  %4 = nvgpu.rcp %x {rounding = approx, ftz} : vector<3xf32>
  return
}

func.func @warpgroup(%whole: memref<*xbf16>, %tile: memref<64x64xbf16, 3>, %out: memref<64x64xf32>, %i: index, %first: i1) {
  %map = nvgpu.tma.create.descriptor %whole box[%i, %i] : memref<*xbf16> -> !map
  %barriers = nvgpu.mbarrier.create -> !barriers
  nvgpu.mbarrier.init %barriers[%i], %i, predicate = %first : !barriers
  nvgpu.tma.async.load %map[%i, %i], %barriers[%i] to %tile, predicate = %first : !map, !barriers -> memref<64x64xbf16, 3>
  %phase = nvgpu.mbarrier.arrive %barriers[%i] : !barriers -> !nvgpu.mbarrier.token
  %a = nvgpu.warpgroup.generate.descriptor %tile, %map : memref<64x64xbf16, 3>, !map -> !factor
  %zero = nvgpu.warpgroup.mma.init.accumulator -> !sum
  %sum = nvgpu.warpgroup.mma %a, %a, %zero {transposeB} : !factor, !factor, !sum -> !sum
  nvgpu.warpgroup.mma.store %sum, %out : !sum to memref<64x64xf32>
  nvgpu.tma.async.store %tile to %map[%i, %i] : memref<64x64xbf16, 3> -> !map
  return
}
