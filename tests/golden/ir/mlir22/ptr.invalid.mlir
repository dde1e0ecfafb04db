func.func private @f(!ptr.ptr<3 : i32>)

// -----

func.func private @f(!ptr.ptr_metadata<!ptr.ptr<#ptr.generic_space>>)

// -----

module attributes {note.p = #ptr.null : i32} {}

// -----

module attributes {note.p = #ptr.spec<size = 12, abi = 8, preferred = 8>} {}

// -----

module attributes {note.p = #ptr.spec<size = 16, abi = 16, preferred = 8>} {}

// -----

func.func @f(%m: memref<i8>) {
  %0 = ptr.to_ptr %m : memref<i8> -> !ptr.ptr<#ptr.generic_space>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  %0 = ptr.from_ptr %p : !ptr.ptr<#ptr.generic_space> -> !ptr.ptr<#ptr.generic_space>
  return
}

// -----

func.func @f(%ps: vector<2x!ptr.ptr<#ptr.generic_space>>, %iv: vector<3xi8>) {
  %0 = ptr.ptr_add %ps, %iv : vector<2x!ptr.ptr<#ptr.generic_space>>, vector<3xi8>
  return
}

// -----

func.func @f(%ts: tensor<3x!ptr.ptr<#ptr.generic_space>>) {
  %0 = ptr.ptr_diff %ts, %ts : tensor<3x!ptr.ptr<#ptr.generic_space>> -> vector<3xi8>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  %0 = ptr.load %p alignment = 6 : !ptr.ptr<#ptr.generic_space> -> i8
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  %0 = ptr.load %p atomic acquire : !ptr.ptr<#ptr.generic_space> -> i8
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  %0 = ptr.load %p atomic release alignment = 1 : !ptr.ptr<#ptr.generic_space> -> i8
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  %0 = ptr.load %p {syncscope = "wave"} : !ptr.ptr<#ptr.generic_space> -> i8
  return
}

// -----

func.func @f(%q: !ptr.ptr<#llvm.address_space<5>>) {
  %0 = ptr.load %q : !ptr.ptr<#llvm.address_space<5>> -> index
  return
}

// -----

func.func @f(%q: !ptr.ptr<#llvm.address_space<5>>) {
  %0 = ptr.load %q atomic acquire alignment = 4 : !ptr.ptr<#llvm.address_space<5>> -> i24
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %i: index) {
  ptr.store %i, %p atomic acq_rel alignment = 8 : index, !ptr.ptr<#ptr.generic_space>
  return
}

// -----

func.func @f(%mask: vector<3xi1>, %v: vector<3xf16>, %ps: vector<2x!ptr.ptr<#ptr.generic_space>>) {
  %0 = ptr.gather %ps, %mask, %v : vector<2x!ptr.ptr<#ptr.generic_space>> -> vector<3xf16>
  return
}

// -----

func.func @f(%mask: vector<3xi1>, %v: vector<3xf16>, %ts: tensor<3x!ptr.ptr<#ptr.generic_space>>) {
  ptr.scatter %v, %ts, %mask : vector<3xf16>, tensor<3x!ptr.ptr<#ptr.generic_space>>
  return
}
