func.func @tiles(%m: memref<?x?xi8>, %flat: memref<?xf32>, %gaps: memref<8x8xi8, strided<[16, 2]>>, %i: index, %a: !amx.tile<2x8xi8>, %c: !amx.tile<2x2xi32>, %h: !amx.tile<4x8xbf16>, %s: !amx.tile<4x4xf32>) {
  %0 = amx.tile_zero : !amx.tile<16x16xf32>
  %1 = amx.tile_load %m[%i, %i] : memref<?x?xi8> into !amx.tile<16x64xi8>
  %2 = amx.tile_load %flat[%i], %i : memref<?xf32> into !amx.tile<4x4xf32>
  amx.tile_store %m[%i, %i], %a : memref<?x?xi8>, !amx.tile<2x8xi8>
  amx.tile_store %gaps[%i, %i], %a, %i : memref<8x8xi8, strided<[16, 2]>>, !amx.tile<2x8xi8>
  %3 = amx.tile_mulf %h, %h, %s : !amx.tile<4x8xbf16>, !amx.tile<4x8xbf16>, !amx.tile<4x4xf32>
  %4 = amx.tile_muli %a, %a zext, %c : !amx.tile<2x8xi8>, !amx.tile<2x8xi8>, !amx.tile<2x2xi32>
  return
}
