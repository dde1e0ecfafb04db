func.func @f(%m: memref<4xf32>, %i: index) {
  %0 = t.load %m[%i] : memref<4xf32>
  %1 = t.load %m[%i, %i] {alignment = 8, extra} : memref<4xf32>
  return
}
