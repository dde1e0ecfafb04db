func.func @f() {
  %0 = arith.constant 7 : i32
  %1 = arith.constant -7 : index
  %2 = arith.constant true
  %3 = arith.constant 0 : i1
  %4 = arith.constant 255 : i8
  %5 = arith.constant {note} 2.5 : f16
  %6 = arith.constant dense<[1, 2]> : vector<2xi8>
  %7 = arith.constant dense<1> : vector<[2]xi8>
  %8 = arith.constant 7 : i32
  %9 = arith.constant sparse<[[0]], [1.0]> : tensor<3xf32>
  return
}

// -----

func.func @f(
    %b: i1, %i: i32, %f: f32, %v: vector<4xf32>, %vi: vector<4xi32>, %vb: vector<4xi1>, %t: tensor<?xf32>,
    %m: memref<4xi32>) {
  %0 = arith.addi %i, %i : i32
  %1 = arith.mulf %v, %v {note} : vector<4xf32>
  %2 = arith.negf %t : tensor<?xf32>
  %3 = arith.cmpi ult, %vi, %vi : vector<4xi32>
  %4 = arith.cmpf "true", %f, %f : f32
  %5 = arith.select %b, %v, %v : vector<4xf32>
  %6 = arith.select %vb, %v, %v {note} : vector<4xi1>, vector<4xf32>
  %7 = arith.select %b, %m, %m : i1, memref<4xi32>
  return
}

// -----

func.func @f(%i: i32, %f: f32, %vi: vector<4xi32>, %t: tensor<?xf32>, %m: memref<4xi32>) {
  %0 = arith.extf %f : f32 to f64
  %1 = arith.trunci %vi : vector<4xi32> to vector<4xi8>
  %2 = arith.index_cast %m : memref<4xi32> to memref<4xindex>
  %3 = arith.bitcast %t : tensor<?xf32> to tensor<?xi32>
  %4 = arith.sitofp %i : i32 to f16
  %5 = arith.bitcast %m : memref<4xi32> to memref<4xf32>
  return
}
