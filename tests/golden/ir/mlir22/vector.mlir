func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.extract %v[%i, 3] : f32 from vector<3x4xf32>
  %b = vector.insert %r, %v [-1] : vector<4xf32> into vector<3x4xf32>
  %c = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]} : vector<3x4xf32> to vector<2x4xf32>
  %d = vector.insert_strided_slice %r, %v {offsets = [2, 0], strides = [1]} : vector<4xf32> into vector<3x4xf32>
  %e = vector.scalable.extract %s[4] : vector<4xf32> from vector<[4]xf32>
  %g = vector.scalable.insert %r, %s[0] : vector<4xf32> into vector<[4]xf32>
  %h:4 = vector.to_elements %r : vector<4xf32>
  %j = vector.from_elements %h#1, %x : vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %a = vector.broadcast %r : vector<4xf32> to vector<3x4xf32>
  %b = vector.transpose %v, [1, 0] : vector<3x4xf32> to vector<4x3xf32>
  %c = vector.shape_cast %v : vector<3x4xf32> to vector<12xf32>
  %d = vector.bitcast %v : vector<3x4xf32> to vector<3x8xi16>
  %e = vector.shuffle %r, %c [15, -1, 0] : vector<4xf32>, vector<12xf32>
  %g = vector.interleave %s, %s : vector<[4]xf32> -> vector<[8]xf32>
  %h, %j = vector.deinterleave %v : vector<3x4xf32> -> vector<3x2xf32>
  %k = vector.step : vector<[2]xindex>
  %l = vector.vscale
  return
}

// -----

#rows = {indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (b)>, affine_map<(a, b) -> (a)>], iterator_types = ["parallel", "reduction"], doc = "rows"}
func.func @f(%v: vector<3x4xf32>, %r: vector<4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index, %c: vector<3xf32>) {
  %a = vector.contract #rows %v, %r, %c : vector<3x4xf32>, vector<4xf32> into vector<3xf32>
  %b = vector.contract {indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (b)>, affine_map<(a, b) -> (a)>], iterator_types = ["parallel", "reduction"], kind = #vector.kind<maxnumf>} %v, %r, %c {note} : vector<3x4xf32>, vector<4xf32> into vector<3xf32>
  %d = vector.outerproduct %c, %r : vector<3xf32>, vector<4xf32>
  %e = vector.outerproduct %r, %x, %r : vector<4xf32>, f32
  %g = vector.reduction <mul>, %r : vector<4xf32> into f32
  %h = vector.reduction <add>, %r, %x fastmath<nnan> : vector<4xf32> into f32
  %j = vector.multi_reduction <minimumf>, %v, %r [0] : vector<3x4xf32> to vector<4xf32>
  %k:2 = vector.scan <add>, %v, %c {inclusive = false, reduction_dim = 1} : vector<3x4xf32>, vector<3xf32>
  %l = vector.fma %r, %r, %r : vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<?x8xf32>, %t: tensor<5x8xf32>, %r: vector<4xf32>, %k: vector<4xi1>, %x: f32, %i: index, %n: vector<4xi32>, %p: memref<2x4xi8>) {
  %a = vector.load %m[%i, %i] {alignment = 16} : memref<?x8xf32>, vector<4xf32>
  vector.store %r, %m[%i, %i] : memref<?x8xf32>, vector<4xf32>
  %b = vector.maskedload %m[%i, %i], %k, %r : memref<?x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %m[%i, %i], %k, %r : memref<?x8xf32>, vector<4xi1>, vector<4xf32>
  %c = vector.expandload %m[%i, %i], %k, %r : memref<?x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %m[%i, %i], %k, %r : memref<?x8xf32>, vector<4xi1>, vector<4xf32>
  %d = vector.gather %m[%i, %i] [%n], %k, %r : memref<?x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %m[%i, %i] [%n], %k, %r : memref<?x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %e = vector.scatter %t[%i, %i] [%n], %k, %r : tensor<5x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<5x8xf32>
  %g = vector.type_cast %p : memref<2x4xi8> to memref<2xvector<4xi8>>
  return
}

// -----

func.func @f(%m: memref<?x8xf32>, %t: tensor<5x8xf32>, %r: vector<4xf32>, %k: vector<4xi1>, %x: f32, %i: index) {
  %a = vector.transfer_read %m[%i, %i], %x {in_bounds = [false]} : memref<?x8xf32>, vector<4xf32>
  %b = vector.transfer_read %t[%i, %i], %x, %k {in_bounds = [true, true], permutation_map = affine_map<(a, b) -> (0, a)>} : tensor<5x8xf32>, vector<2x4xf32>
  vector.transfer_write %r, %m[%i, %i], %k {in_bounds = [true]} : vector<4xf32>, memref<?x8xf32>
  %c = vector.transfer_write %r, %t[%i, %i] {permutation_map = affine_map<(a, b) -> (a)>} : vector<4xf32>, tensor<5x8xf32>
  return
}

// -----

func.func @f(%m: memref<?x8xf32>, %t: tensor<5x8xf32>, %r: vector<4xf32>, %k: vector<4xi1>, %x: f32, %i: index) {
  %a = vector.constant_mask [3] : vector<4xi1>
  %b = vector.create_mask %i, %i : vector<2x[2]xi1>
  %c = vector.mask %k { vector.reduction <add>, %r : vector<4xf32> into f32 } {note} : vector<4xi1> -> f32
  %d = vector.mask %k, %r { vector.transfer_read %m[%i, %i], %x : memref<?x8xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %k { vector.transfer_write %r, %m[%i, %i] : vector<4xf32>, memref<?x8xf32> } : vector<4xi1>
  vector.mask %k { } : vector<4xi1>
  %e = vector.mask %k { vector.yield %r : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @f(%x: f32) {
  vector.print %x : f32
  vector.print %x : f32 punctuation <comma>
  vector.print punctuation <open>
  vector.print str "done"
  return
}

// -----

#maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>]
func.func @late_entries(%x: vector<4xf32>, %y: f32) {
  %0 = vector.contract {} %x, %x, %y {indexing_maps = #maps, iterator_types = ["reduction"], t.note} : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow(%a: vector<2xindex>) -> vector<2xi32> {
    %0 = vector.bitcast %a : vector<2xindex> to vector<2xi32>
    return %0 : vector<2xi32>
  }
}

// -----

func.func @f(%v: vector<4xf32>) {
  %0 = vector.reduction <add>, %v, fastmath<nnan> : vector<4xf32> into f32
  %1 = vector.reduction <mul>, %v, : vector<4xf32> into f32
  return
}

// -----

func.func @f(%m: memref<f32>, %p: f32) {
  %0 = vector.transfer_read %m[], %p {permutation_map = affine_map<() -> (0)>} : memref<f32>, vector<1xf32>
  return
}

// -----

module attributes {a.first = #dlti.dl_spec<#dlti.dl_entry<index, 16 : i32>>, dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>>} {
  func.func @f(%v: vector<2xindex>) {
    %0 = vector.bitcast %v : vector<2xindex> to vector<2xi16>
    return
  }
}
