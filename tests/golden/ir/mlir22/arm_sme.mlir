func.func @tiles(%m: memref<?x?xf32>, %i: index, %x: f32, %t: vector<[4]x[4]xf32>, %v: vector<[4]xf32>, %p: vector<[4]xi1>, %pp: vector<[4]x[4]xi1>) {
  %0 = arm_sme.get_tile : vector<[1]x[1]xi128>
  %1 = arm_sme.zero {tile_id = 1 : i32} : vector<[8]x[8]xbf16>
  %2 = arm_sme.copy_tile %t : vector<[4]x[4]xf32>
  %3 = arm_sme.tile_load %m[%i, %i] layout<horizontal> : memref<?x?xf32>, vector<[4]x[4]xf32>
  %4 = arm_sme.tile_load %m[%i, %i], %x, %pp layout<vertical> : memref<?x?xf32>, vector<[4]x[4]xf32>
  arm_sme.tile_store %t, %m[%i, %i], %pp : memref<?x?xf32>, vector<[4]x[4]xf32>
  %5 = arm_sme.load_tile_slice %m[%i, %i], %p, %t, %i : memref<?x?xf32>, vector<[4]xi1>, vector<[4]x[4]xf32>
  arm_sme.store_tile_slice %t, %i, %p, %m[%i, %i] layout<vertical> : memref<?x?xf32>, vector<[4]xi1>, vector<[4]x[4]xf32>
  %6 = arm_sme.insert_tile_slice %v, %t[%i] : vector<[4]xf32> into vector<[4]x[4]xf32>
  %7 = arm_sme.extract_tile_slice %t[%i] layout<vertical> : vector<[4]xf32> from vector<[4]x[4]xf32>
  %8 = arm_sme.streaming_vl <half>
  return
}

func.func @products(%t: vector<[4]x[4]xf32>, %v: vector<[4]xf32>, %p: vector<[4]xi1>, %h: vector<[8]xf16>, %w: vector<[8]xi16>, %b: vector<[16]xi8>, %p8: vector<[8]xi1>, %ti: vector<[4]x[4]xi32>) {
  %0 = arm_sme.outerproduct %v, %v : vector<[4]xf32>, vector<[4]xf32>
  %1 = arm_sme.outerproduct %v, %v masks(%p, %p) acc(%t) kind<sub> : vector<[4]xf32>, vector<[4]xf32>
  %2 = arm_sme.fmopa_2way %h, %h acc(%t) masks(%p8, %p8) : vector<[8]xf16>, vector<[8]xf16> into vector<[4]x[4]xf32>
  %6 = arm_sme.fmops_2way %h, %h : vector<[8]xf16>, vector<[8]xf16> into vector<[4]x[4]xf32>
  %3 = arm_sme.umops_2way %w, %w acc(%ti) : vector<[8]xi16>, vector<[8]xi16> into vector<[4]x[4]xi32>
  %4 = arm_sme.smopa_4way %b, %b : vector<[16]xi8>, vector<[16]xi8> into vector<[4]x[4]xi32>
  %5 = arm_sme.usmops_4way %w, %w masks(%p8, %p8) : vector<[8]xi16>, vector<[8]xi16> into vector<[2]x[2]xi64>
  return
}

func.func @intrinsics(%v: vector<[4]xf32>, %p: vector<[4]xi1>, %p8: vector<[8]xi1>, %ptr: !llvm.ptr, %n: i32) {
  "arm_sme.intr.zero"() <{tile_mask = 17 : i32}> : () -> ()
  %0 = "arm_sme.intr.cntsd"() : () -> i64
  "arm_sme.intr.str"(%n, %ptr, %n) : (i32, !llvm.ptr, i32) -> ()
  "arm_sme.intr.mopa"(%p, %p, %v, %v) <{tile_id = 0 : i32}> : (vector<[4]xi1>, vector<[4]xi1>, vector<[4]xf32>, vector<[4]xf32>) -> ()
  "arm_sme.intr.ld1w.horiz"(%p, %ptr, %n) <{tile_id = 1 : i32}> : (vector<[4]xi1>, !llvm.ptr, i32) -> ()
  "arm_sme.intr.st1h.vert"(%p8, %ptr, %n) <{tile_id = 1 : i32}> : (vector<[8]xi1>, !llvm.ptr, i32) -> ()
  "arm_sme.intr.write.vert"(%n, %p, %v) <{tile_id = 2 : i32}> : (i32, vector<[4]xi1>, vector<[4]xf32>) -> ()
  %1 = "arm_sme.intr.read.horiz"(%v, %p, %n) <{tile_id = 2 : i32}> : (vector<[4]xf32>, vector<[4]xi1>, i32) -> vector<[4]xf32>
  return
}
