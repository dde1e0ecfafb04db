"user.op"() {a = #sparse_tensor.encoding<{map = (i) -> (i : packed)}>} : () -> ()

// -----

"user.op"() {a = #sparse_tensor.encoding<{map = (i) -> (i : dense(nonunique))}>} : () -> ()

// -----

"user.op"() {a = #sparse_tensor.encoding<{map = (i) -> (j : dense)}>} : () -> ()

// -----

"user.op"() {a = #sparse_tensor.encoding<{map = (i) -> (i : singleton)}>} : () -> ()

// -----

"user.op"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed), posWidth = 7}>} : () -> ()

// -----

"user.op"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : batch)}>} : () -> ()

// -----

"user.op"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i + j : dense, j : dense)}>} : () -> ()

// -----

"user.op"() {a = #sparse_tensor.encoding<{map = {a, b}(i = a, j = b) -> (a = j : dense, b = i : dense)}>} : () -> ()

// -----

"user.op"() {a = #sparse_tensor.encoding<{map = (i) -> (i floordiv 8 : dense, i mod 8 : structured[2, 4])}>} : () -> ()

// -----

"user.op"() {a = #sparse_tensor<slice(0, 0, 1)>} : () -> ()

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func private @f(!sparse_tensor.iterator<#rows, lvls = 1 to 1>)

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!Rows = tensor<6x8xf32, #rows>
func.func @f(%t: !Rows) {
  %0 = sparse_tensor.convert %t : !Rows to tensor<6x9xf32>
  return
}

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!Rows = tensor<6x8xf32, #rows>
func.func @f(%t: !Rows) {
  %0 = sparse_tensor.concatenate %t, %t {dimension = 0 : index} : !Rows, !Rows to tensor<12x9xf32>
  return
}

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!Rows = tensor<6x8xf32, #rows>
func.func @f(%t: !Rows) {
  %0 = sparse_tensor.reorder_coo quick_sort %t : !Rows to !Rows
  return
}

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!Rows = tensor<6x8xf32, #rows>
func.func @f(%t: !Rows) {
  %0 = sparse_tensor.reinterpret_map %t : !Rows to tensor<8x6xf32, #rows>
  return
}

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!Rows = tensor<6x8xf32, #rows>
func.func @f(%t: !Rows) {
  %0 = sparse_tensor.positions %t {level = 2 : index} : !Rows to memref<?xindex>
  return
}

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!Rows = tensor<6x8xf32, #rows>
func.func @f(%t: !Rows) {
  %0 = sparse_tensor.values %t : !Rows to memref<48xf32>
  return
}

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!Rows = tensor<6x8xf32, #rows>
func.func @f(%t: !Rows) {
  %0 = sparse_tensor.coordinates_buffer %t : !Rows to memref<?xindex>
  return
}

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!Rows = tensor<6x8xf32, #rows>
func.func @f(%t: !Rows) {
  %0 = sparse_tensor.extract_iteration_space %t lvls = 1 : !Rows -> !sparse_tensor.iter_space<#rows, lvls = 1>
  return
}

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!Rows = tensor<6x8xf32, #rows>
func.func @f(%v: tensor<5xf32>, %p: tensor<7xindex>) {
  %0 = sparse_tensor.assemble (%p), %v : (tensor<7xindex>), tensor<5xf32> to !Rows
  return
}

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!Sizes = !sparse_tensor.storage_specifier<#rows>
func.func @f(%s: !Sizes) {
  %0 = sparse_tensor.storage_specifier.get %s lvl_sz : !Sizes
  return
}

// -----

func.func @f(%keys: memref<5xi32>) {
  %n = arith.constant 3 : index
  sparse_tensor.sort heap_sort %n, %keys {ny = 1 : index, perm_map = affine_map<(i) -> (i)>} : memref<5xi32>
  return
}

// -----

func.func @f(%x: f32) {
  %0 = sparse_tensor.binary %x, %x : f32, f32 to i1 overlap = {} left = identity right = {}
  return
}

// -----

func.func @f(%x: f32) {
  %0 = sparse_tensor.unary %x : f32 to f32 present = {} absent = {
    sparse_tensor.yield %x : f32
  }
  return
}

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!Space = !sparse_tensor.iter_space<#rows, lvls = 0>
func.func @f(%s: !Space) {
  sparse_tensor.iterate %row in %s at(_, %j) : !Space {
  }
  return
}

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!Space = !sparse_tensor.iter_space<#rows, lvls = 0>
func.func @f(%s: !Space) {
  sparse_tensor.coiterate (%s) : (!Space) case %a {} case %b {}
  return
}
