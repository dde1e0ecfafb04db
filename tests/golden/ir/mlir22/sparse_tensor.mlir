#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), crdWidth = 16, posWidth = 8}>
#list = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#heap = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonordered, nonunique), j : singleton(nonordered))}>
#window = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, ?, 2)>, j) -> (j : dense, i : compressed)}>
#blocks = #sparse_tensor.encoding<{
  map = {row, block, lane}(i = row, j = block * 4 + lane)
    -> (row = i : dense, block = j floordiv 4 : dense, lane = j mod 4 : structured[2, 4])
}>
#flat = #sparse_tensor.encoding<{map = (i, j, k) -> (i : dense, j : dense, k : structured[2, 4])}>
#ones = #sparse_tensor.encoding<{
  map = [n](i, j) -> (i * n : batch, j : loose_compressed(nonunique), i : singleton(soa)), explicitVal = 1 : i8, implicitVal = 0 : i8
}>
!Rows = tensor<6x8xf32, #rows>
!List = tensor<6x8xf32, #list>
!Sizes = !sparse_tensor.storage_specifier<#rows>

func.func private @encodings(!Sizes, tensor<?x?xi8, #ones>)

func.func @tensors(%file: !user.path, %heap: tensor<6x8xf32, #heap>, %window: tensor<?x8xf32, #window>, %i: index) {
  %0 = sparse_tensor.new %file : !user.path to !Rows
  %1 = sparse_tensor.convert %0 : !Rows to tensor<6x?xf32, #blocks>
  %2 = sparse_tensor.reinterpret_map %1 : tensor<6x?xf32, #blocks> to tensor<6x?x4xf32, #flat>
  %3 = sparse_tensor.reorder_coo heap_sort %heap : tensor<6x8xf32, #heap> to !List
  %4 = sparse_tensor.concatenate %0, %3 {dimension = 1 : index} : !Rows, !List to tensor<?x16xf32>
  %5:3 = sparse_tensor.crd_translate dim_to_lvl [%i, %i] as #blocks : index, index, index
  %6 = sparse_tensor.lvl %0, %i : !Rows
  %7 = sparse_tensor.number_of_entries %0 : !Rows
  %8 = sparse_tensor.slice.offset %window at 0 : tensor<?x8xf32, #window>
  %9 = sparse_tensor.slice.stride %window at 1 : tensor<?x8xf32, #window>
  %10 = sparse_tensor.load %0 hasInserts : !Rows
  sparse_tensor.print %0 : !Rows
  sparse_tensor.out %0, %file : !Rows, !user.path
  return
}

func.func @storage(%rows: !Rows, %p: tensor<2xindex>, %c: tensor<5x2xindex>, %v: tensor<5xf32>, %i: index, %x: f32) {
  %list = sparse_tensor.assemble (%p, %c), %v : (tensor<2xindex>, tensor<5x2xindex>), tensor<5xf32> to !List
  %0:6 = sparse_tensor.disassemble %list : !List out_lvls(%p, %c : tensor<2xindex>, tensor<5x2xindex>)
    out_vals(%v : tensor<5xf32>) -> (tensor<2xindex>, tensor<5x2xindex>), tensor<5xf32>, (i32, tensor<i8>), index
  %1 = sparse_tensor.positions %rows {level = 1 : index} : !Rows to memref<?xi8>
  %2 = sparse_tensor.coordinates %list {level = 1 : index} : !List to memref<?xindex, strided<[?], offset: ?>>
  %3 = sparse_tensor.coordinates_buffer %list : !List to memref<?xindex>
  %4 = sparse_tensor.values %list : !List to memref<?xf32>
  %5 = sparse_tensor.storage_specifier.init : !Sizes
  %6 = sparse_tensor.storage_specifier.get %5 crd_mem_sz at 1 : !Sizes
  %7 = sparse_tensor.storage_specifier.set %5 val_mem_sz with %i : !Sizes
  %8:2 = sparse_tensor.push_back inbounds %i, %4, %x, %6 : index, memref<?xf32>, f32, index
  %9:4 = sparse_tensor.expand %rows : !Rows to memref<?xf32>, memref<?xi1>, memref<?xindex>
  %10 = sparse_tensor.compress %9#0, %9#1, %9#2, %9#3 into %rows[%i] : memref<?xf32>, memref<?xi1>, memref<?xindex>, !Rows
  sparse_tensor.sort quick_sort %i, %3 jointly %4 {perm_map = affine_map<(i, j) -> (j, i)>} : memref<?xindex> jointly memref<?xf32>
  return
}

func.func @semirings(%x: f32, %keep: i1) {
  %0 = sparse_tensor.binary %x, %keep : f32, i1 to f32
    overlap = {
    ^bb0(%a: f32, %b: i1):
      sparse_tensor.yield %a : f32
    }
    left = identity
    right = {}
  %1 = sparse_tensor.unary %x : f32 to i1 present = {} absent = {
    %true = arith.constant true
    sparse_tensor.yield %true : i1
  }
  %2 = sparse_tensor.reduce %x, %0, %x : f32 {
  ^bb0(%a: f32, %b: f32):
    sparse_tensor.yield %b : f32
  }
  %3 = sparse_tensor.select %x : f32 {
  ^bb0(%a: f32):
    sparse_tensor.yield %keep : i1
  }
  return
}

!Outer = !sparse_tensor.iter_space<#list, lvls = 0>
!Both = !sparse_tensor.iter_space<#list, lvls = 0 to 2>

func.func @loops(%list: !List, %start: f32) {
  %0 = sparse_tensor.foreach in %list init(%start) : !List, f32 -> f32 do {
  ^bb0(%i: index, %j: index, %x: f32, %last: f32):
    sparse_tensor.yield %x : f32
  }
  %outer = sparse_tensor.extract_iteration_space %list lvls = 0 : !List -> !Outer
  %both = sparse_tensor.extract_iteration_space %list lvls = 0 to 2 : !List -> !Both
  sparse_tensor.iterate %row in %outer : !Outer {
    %inner = sparse_tensor.extract_iteration_space %list at %row lvls = 1
      : !List, !sparse_tensor.iterator<#list, lvls = 0> -> !sparse_tensor.iter_space<#list, lvls = 1>
  }
  %1 = sparse_tensor.iterate %entry in %both at(_, %j) iter_args(%last = %start) : !Both -> f32 {
    %x = sparse_tensor.extract_value %list at %entry : !List, !sparse_tensor.iterator<#list, lvls = 0 to 2>
    sparse_tensor.yield %x : f32
  }
  %2 = sparse_tensor.coiterate (%outer, %outer) at(%i) iter_args(%last = %start) : (!Outer, !Outer) -> f32
  case %left, %right {
    sparse_tensor.yield %last : f32
  }
  case _, %right {
    "user.visit"(%i, %right) : (index, !sparse_tensor.iterator<#list, lvls = 0>) -> ()
    sparse_tensor.yield %start : f32
  }
  return
}
