// Casts that must keep the width, or change it.
func.func @widths(%halves: vector<2xf16>, %bytes: vector<3xi8>, %cell: !spirv.ptr<i16, Workgroup>) {
  %word = spirv.Bitcast %halves : vector<2xf16> to i32
  %same_cell = spirv.Bitcast %cell : !spirv.ptr<i16, Workgroup> to !spirv.ptr<f16, Workgroup>
  %narrow = spirv.UConvert %word : i32 to i8
  %wide = spirv.UConvert %bytes : vector<3xi8> to vector<3xi64>
  return
}

// -----

// Casts to and from the generic storage class keep the pointee.
func.func @storage(%tile: !spirv.ptr<vector<2xi16>, Workgroup>) {
  %any = spirv.PtrCastToGeneric %tile : !spirv.ptr<vector<2xi16>, Workgroup> to !spirv.ptr<vector<2xi16>, Generic>
  %shared = spirv.GenericCastToPtr %any : !spirv.ptr<vector<2xi16>, Generic> to !spirv.ptr<vector<2xi16>, Workgroup>
  %local = spirv.GenericCastToPtrExplicit %any : !spirv.ptr<vector<2xi16>, Generic> to !spirv.ptr<vector<2xi16>, Function>
  return
}

// -----

// Two results in one struct.
func.func @pairs(%low: i64, %high: i64, %lanes: vector<4xi16>, %scale: vector<2xf64>) {
  %sum = spirv.IAddCarry %low, %high : !spirv.struct<(i64, i64)>
  %difference = spirv.ISubBorrow %high, %low : !spirv.struct<(i64, i64)>
  %square = spirv.SMulExtended %lanes, %lanes : !spirv.struct<(vector<4xi16>, vector<4xi16>)>
  %parts = spirv.GL.FrexpStruct %scale : vector<2xf64> -> !spirv.struct<(vector<2xf64>, vector<2xi32>)>
  return
}

// -----

// A block is a scalar of the pointer's element type, or a vector of it.
func.func @read_row(%from: !spirv.ptr<i16, CrossWorkgroup>) {
  %one = spirv.INTEL.SubgroupBlockRead %from : !spirv.ptr<i16, CrossWorkgroup> -> i16
  %four = spirv.INTEL.SubgroupBlockRead %from : !spirv.ptr<i16, CrossWorkgroup> -> vector<4xi16>
  return
}

// -----

// 2x6 times 6x10, with and without flags.
!left = !spirv.coopmatrix<2x6xi16, Workgroup, MatrixA>
!right = !spirv.coopmatrix<6x10xi16, Workgroup, MatrixB>
!total = !spirv.coopmatrix<2x10xi64, Workgroup, MatrixAcc>
func.func @accumulate(%left: !left, %right: !right, %start: !total) -> !total {
  %once = spirv.KHR.CooperativeMatrixMulAdd %left, %right, %start : !left, !right -> !total
  %twice = spirv.KHR.CooperativeMatrixMulAdd %left, %right, %once, <BSigned|AccSat> : !left, !right -> !total
  return %twice : !total
}

// -----

// Four depth comparisons in a shadow map.
!shadows = !spirv.sampled_image<!spirv.image<f32, Cube, IsDepth, NonArrayed, SingleSampled, NeedSampler, R32f>>
func.func @shade(%map: !shadows, %direction: vector<3xf32>, %depth: f32) -> vector<4xf32> {
  %lit = spirv.ImageDrefGather %map, %direction, %depth : !shadows, vector<3xf32>, f32 -> vector<4xf32>
  return %lit : vector<4xf32>
}

// -----

// A graph's outputs have the types of its signature.
!samples = !spirv.arm.tensor<5x3xf16>
!weights = !spirv.arm.tensor<3xi8>
spirv.ARM.Graph @with_weights(%samples: !samples) -> (!weights, !samples) {
  %weights = spirv.ARM.GraphConstant {graph_constant_id = 6 : i32} : !weights
  spirv.ARM.GraphOutputs %weights, %samples : !weights, !samples
}
