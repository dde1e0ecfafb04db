func.func @f() {
  %0 = amx.tile_zero : !amx.tile<17x16xf32>
  return
}

// -----

func.func @f() {
  %0 = amx.tile_zero : !amx.tile<16x6xi8>
  return
}

// -----

func.func @f() {
  %0 = amx.tile_zero : !amx.tile<?x4xi8>
  return
}

// -----

func.func @f(%m: memref<?x?xi8>, %i: index) {
  %0 = amx.tile_load %m[%i] : memref<?x?xi8> into !amx.tile<16x64xi8>
  return
}

// -----

func.func @f(%gaps: memref<8x8xi8, strided<[16, 2]>>, %i: index, %a: !amx.tile<2x8xi8>) {
  amx.tile_store %gaps[%i, %i], %a : memref<8x8xi8, strided<[16, 2]>>, !amx.tile<2x8xi8>
  return
}

// -----

func.func @f(%a: !amx.tile<2x8xi8>) {
  %0 = amx.tile_zero : !amx.tile<2x4xi32>
  %1 = amx.tile_muli %a, %a, %0 : !amx.tile<2x8xi8>, !amx.tile<2x8xi8>, !amx.tile<2x4xi32>
  return
}
