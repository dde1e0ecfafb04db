func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.extract %v[3] : vector<4xf32> from vector<3x4xf32>
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.insert %x, %v [0] : f32 into vector<3x4xf32>
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.broadcast %s : vector<[4]xf32> to vector<3x4xf32>
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.transpose %v, [1, 1] : vector<3x4xf32> to vector<4x4xf32>
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.shape_cast %v : vector<3x4xf32> to vector<[12]xf32>
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.bitcast %r : vector<4xf32> to vector<4xi16>
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.shuffle %r, %r [8] : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.extract_strided_slice %v {offsets = [2], sizes = [2], strides = [1]} : vector<3x4xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.reduction <xor>, %r : vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.outerproduct %s, %r : vector<[4]xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.contract {indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (b)>, affine_map<(a, b) -> (a)>], iterator_types = ["parallel", "reduction"]} %v, %r, %r : vector<3x4xf32>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  vector.print %x : f32 str "x"
  return
}

// -----

func.func @f(%m: memref<?x8xf32>, %t: tensor<5x8xf32>, %r: vector<4xf32>, %k: vector<4xi1>, %x: f32, %i: index) {
  %a = vector.load %m[%i] : memref<?x8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<?x8xf32>, %t: tensor<5x8xf32>, %r: vector<4xf32>, %k: vector<4xi1>, %x: f32, %i: index) {
  %a = vector.transfer_read %m[%i, %i], %x : memref<?x8xf32>, vector<2x2x2xf32>
  return
}

// -----

func.func @f(%m: memref<?x8xf32>, %t: tensor<5x8xf32>, %r: vector<4xf32>, %k: vector<4xi1>, %x: f32, %i: index) {
  vector.transfer_write %r, %m[%i, %i] {permutation_map = affine_map<(a, b) -> (0)>} : vector<4xf32>, memref<?x8xf32>
  return
}

// -----

func.func @f(%m: memref<?x8xf32>, %t: tensor<5x8xf32>, %r: vector<4xf32>, %k: vector<4xi1>, %x: f32, %i: index) {
  %a = vector.transfer_read %m[%i, %i], %x {in_bounds = [true, true]} : memref<?x8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<?x8xf32>, %t: tensor<5x8xf32>, %r: vector<4xf32>, %k: vector<4xi1>, %x: f32, %i: index) {
  %a = vector.mask %k { arith.negf %r : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<?x8xf32>, %t: tensor<5x8xf32>, %r: vector<4xf32>, %k: vector<4xi1>, %x: f32, %i: index) {
  %a = vector.mask %k { vector.transfer_read %m[%i, %i], %x : memref<?x8xf32>, vector<8xf32> } : vector<4xi1> -> vector<8xf32>
  return
}

// -----

func.func @f(%m: memref<f32>, %i: index, %p: f32) {
  %v = vector.transfer_read %m[], %p  : memref<f32>, vector<1xf32>
  return
}

// -----

func.func @f(%m: tensor<f32>, %i: index, %p: f32) {
  %v = vector.transfer_read %m[], %p {in_bounds = [true]} : tensor<f32>, vector<1xf32>
  return
}

// -----

func.func @f(%m: memref<f32>, %v: vector<1xf32>) {
  vector.transfer_write %v, %m[] : vector<1xf32>, memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>, %v: vector<1xf32>) {
  vector.transfer_write %v, %m[] {permutation_map = affine_map<() -> (0)>} : vector<1xf32>, memref<f32>
  return
}
