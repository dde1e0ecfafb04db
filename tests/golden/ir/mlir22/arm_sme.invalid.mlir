func.func @f() {
  %0 = arm_sme.zero : vector<[8]x[8]xf32>
  return
}

// -----

func.func @f() {
  %0 = arm_sme.zero {tile_id = 1 : i64} : vector<[4]x[4]xf32>
  return
}

// -----

func.func @f(%m: memref<?x?xf32>, %i: index) {
  %0 = arm_sme.tile_load %m[%i, %i] : memref<?x?xf32>, vector<[4]x[4]xi32>
  return
}

// -----

func.func @f(%m: memref<?x?xf32>, %x: f32) {
  %0 = "arm_sme.tile_load"(%m, %x) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>}> : (memref<?x?xf32>, f32) -> vector<[4]x[4]xf32>
  return
}

// -----

func.func @f(%m: memref<?x?xf32>, %i: index, %t: vector<[4]x[4]xf32>, %p8: vector<[8]xi1>) {
  %0 = arm_sme.load_tile_slice %m[%i], %p8, %t, %i : memref<?x?xf32>, vector<[8]xi1>, vector<[4]x[4]xf32>
  return
}

// -----

func.func @f(%w: vector<[8]xi16>) {
  %0 = arm_sme.smopa_4way %w, %w : vector<[8]xi16>, vector<[8]xi16> into vector<[4]x[4]xi32>
  return
}

// -----

func.func @f(%v: vector<[4]xf32>, %p8: vector<[8]xi1>, %n: i32) {
  "arm_sme.intr.write.vert"(%n, %p8, %v) <{tile_id = 2 : i32}> : (i32, vector<[8]xi1>, vector<[4]xf32>) -> ()
  return
}
