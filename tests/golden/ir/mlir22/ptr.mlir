!any = !ptr.ptr<#ptr.generic_space>
!far = !ptr.ptr<#llvm.address_space<5>>

func.func @addresses(%p: !any, %step: i16, %steps: vector<2xindex>, %table: memref<4x!any, #ptr.generic_space>) {
  %nothing = ptr.constant #ptr.null : !any
  %port = ptr.constant {note.io} #ptr.address<0x3F8> : !far
  %bytes = ptr.type_offset f64 : index
  %next = ptr.ptr_add %p, %step : !any, i16
  %many = ptr.ptr_add inbounds %p, %steps : !any, vector<2xindex>
  %gap = ptr.ptr_diff %next, %p : !any -> i64
  %gaps = ptr.ptr_diff nsw|nuw %many, %many : vector<2x!any> -> vector<2xi32>
  %base = ptr.to_ptr %table : memref<4x!any, #ptr.generic_space> -> !any
  %rest = ptr.get_metadata %table : memref<4x!any, #ptr.generic_space>
  %again = ptr.from_ptr %base metadata %rest : !any -> memref<4x!any, #ptr.generic_space>
  %fresh = ptr.from_ptr %p : <#ptr.generic_space> -> memref<*xi8, #ptr.generic_space>
  return
}

func.func @accesses(%p: !any, %q: !far, %ps: tensor<3x!any>, %mask: tensor<3xi1>, %old: tensor<3xf16>) {
  %a = ptr.load %p : !any -> index
  %b = ptr.load volatile %q atomic syncscope("wave") acquire alignment = 2 invariant_group invariant : !far -> i16
  ptr.store %a, %p nontemporal : index, !any
  ptr.store volatile %b, %q atomic seq_cst alignment = 2 : i16, !far
  %c = ptr.masked_load %p, %mask, %old alignment = 16 : !any -> tensor<3xf16>
  ptr.masked_store %c, %p, %mask : tensor<3xf16>, !any
  %d = ptr.gather %ps, %mask, %old : tensor<3x!any> -> tensor<3xf16>
  ptr.scatter %d, %ps, %mask alignment = 2 : tensor<3xf16>, tensor<3x!any>
  return
}

llvm.func @shared(!ptr.ptr<#nvvm.memory_space<shared>>, vector<2x!far>)

module attributes {dlti.dl_spec = #dlti.dl_spec<
    !any = #ptr.spec<size = 64, abi = 64, preferred = 128>,
    !far = #ptr.spec<index = 16, size = 32, abi = 16, preferred = 32>>} {
}

// -----

// A property that is a number in C++ takes an integer of any type.
func.func @widths(%p: !ptr.ptr<#ptr.generic_space>, %i: index) {
  %next = "ptr.ptr_add"(%p, %i) <{flags = 1 : i16}> : (!ptr.ptr<#ptr.generic_space>, index) -> !ptr.ptr<#ptr.generic_space>
  return
}
