func.func @f() {
  %0 = arith.constant 1 : ui8
  return
}

// -----

func.func @f() {
  %0 = arith.constant "text" : i32
  return
}

// -----

func.func @f() {
  %0 = "arith.constant"() {value = 1 : i32} : () -> i64
  return
}

// -----

func.func @f() {
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @f(%f: f32) {
  %0 = arith.addi %f, %f : f32
  return
}

// -----

func.func @f(%u: ui32) {
  %0 = arith.addi %u, %u : ui32
  return
}

// -----

func.func @f(%i: i32) {
  %0 = arith.cmpi olt, %i, %i : i32
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  %0 = "arith.cmpf"(%v, %v) {predicate = 1} : (vector<4xf32>, vector<4xf32>) -> i1
  return
}

// -----

func.func @f(%vb: vector<4xi1>, %t: tensor<?xf32>) {
  %0 = arith.select %vb, %t, %t : vector<4xi1>, tensor<?xf32>
  return
}

// -----

func.func @f(%f: f32) {
  %0 = arith.extf %f : f32 to f32
  return
}

// -----

func.func @f(%i: i32) {
  %0 = arith.trunci %i : i32 to i64
  return
}

// -----

func.func @f(%n: index) {
  %0 = arith.extsi %n : index to i128
  return
}

// -----

func.func @f(%i: i32) {
  %0 = arith.bitcast %i : i32 to f64
  return
}

// -----

func.func @f(%n: index) {
  %0 = arith.bitcast %n : index to i64
  return
}

// -----

func.func @f(%i: i32) {
  %0 = arith.index_cast %i : i32 to i64
  return
}

// -----

func.func @f(%m: memref<4xi32>) {
  %0 = arith.index_cast %m : memref<4xi32> to tensor<4xindex>
  return
}

// -----

func.func @f(%vi: vector<4xi32>) {
  %0 = arith.sitofp %vi : vector<4xi32> to vector<2xf32>
  return
}

// -----

func.func @f(%vi: vector<4xi32>) {
  %0 = arith.sitofp %vi : vector<4xi32> to tensor<4xf32>
  return
}

// -----

func.func @f(%vi: vector<4xi32>) {
  %0 = arith.sitofp %vi : vector<4xi32> to vector<[4]xf32>
  return
}

// -----

func.func @f(%t: tensor<?xf32>) {
  %0 = arith.fptosi %t : tensor<?xf32> to tensor<4xi32>
  return
}

// -----

func.func @f(%f: f32, %h: f16) {
  %0 = arith.scaling_extf %f, %h : f32, f16 to f16
  return
}

// -----

func.func @f(%vi: vector<4xi32>) {
  %0:2 = arith.addui_extended %vi, %vi : vector<4xi32>, i1
  return
}
