func.func @arithmetic(%b: vector<[16]xi8>, %s: vector<[4]xi32>, %v: vector<[4]xf32>, %h: vector<[8]xbf16>, %p: vector<[4]xi1>) {
  %0 = arm_sve.sdot %s, %b, %b : vector<[16]xi8> to vector<[4]xi32>
  %1 = arm_sve.usmmla %s, %b, %b : vector<[16]xi8> to vector<[4]xi32>
  %2 = arm_sve.intr.bfmmla %v, %h, %h : vector<[8]xbf16> to vector<[4]xf32>
  %3 = arm_sve.masked.addi %p, %s, %s : vector<[4]xi1>, vector<[4]xi32>
  %4 = arm_sve.masked.divf %p, %v, %v : vector<[4]xi1>, vector<[4]xf32>
  return
}

func.func @moves(%b: vector<[16]xi8>, %v: vector<[4]xf32>, %h: vector<[8]xbf16>, %p: vector<[4]xi1>, %all: vector<[16]xi1>, %rows: vector<2x[16]xi1>, %i: index) {
  %0 = arm_sve.convert_from_svbool %rows : vector<2x[8]xi1>
  %1 = arm_sve.convert_to_svbool %p : vector<[4]xi1>
  %2 = arm_sve.dupq_lane %v[3] : vector<[4]xf32>
  %3 = arm_sve.psel %all, %p[%i] : vector<[16]xi1>, vector<[4]xi1>
  %4:2 = arm_sve.zip.x2 %b, %b : vector<[16]xi8>
  %5:4 = arm_sve.zip.x4 %h, %h, %h, %h : vector<[8]xbf16>
  return
}

func.func @intrinsics(%b: vector<[16]xi8>, %s: vector<[4]xi32>, %v: vector<[4]xf32>, %p: vector<[4]xi1>, %all: vector<[16]xi1>, %n: i32, %l: i64) {
  %0 = "arm_sve.intr.udot"(%s, %b, %b) : (vector<[4]xi32>, vector<[16]xi8>, vector<[16]xi8>) -> vector<[4]xi32>
  %1 = "arm_sve.intr.fmul"(%p, %v, %v) : (vector<[4]xi1>, vector<[4]xf32>, vector<[4]xf32>) -> vector<[4]xf32>
  %2 = "arm_sve.intr.convert.from.svbool"(%all) : (vector<[16]xi1>) -> vector<[2]xi1>
  %3 = "arm_sve.intr.convert.to.svbool"(%p) : (vector<[4]xi1>) -> vector<[16]xi1>
  %4 = "arm_sve.intr.dupq_lane"(%v) <{lane = 1}> : (vector<[4]xf32>) -> vector<[4]xf32>
  %5 = "arm_sve.intr.psel"(%all, %p, %n) : (vector<[16]xi1>, vector<[4]xi1>, i32) -> vector<[16]xi1>
  %6 = "arm_sve.intr.whilelt"(%l, %l) : (i64, i64) -> vector<[8]xi1>
  %7 = "arm_sve.intr.zip.x2"(%b, %b) : (vector<[16]xi8>, vector<[16]xi8>) -> !llvm.struct<(vector<[16]xi8>, vector<[16]xi8>)>
  return
}
