"user.op"() {dlti.dl_spec = 1} : () -> ()
// -----
"user.op"() {dlti.other = 1} : () -> ()
// -----
"user.op"() {a = #dlti.dl_entry<1, 1>} : () -> ()
// -----
"user.op"() {a = #dlti.dl_spec<1>} : () -> ()
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<"k", 1>,
  #dlti.dl_entry<"k", 1>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<index, "wide">
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<i8, 8>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<i8, dense<[8]> : vector<1xi16>>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<i8, dense<[8, 8, 8]> : vector<3xi32>>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<f32, dense<[32, 16]> : vector<2xi32>>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<vector<2xi8>, dense<[8]> : vector<1xi32>>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<!gpu.async.token, dense<[8]> : vector<1xi32>>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<"dlti.endianness", "middle">
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<"dlti.colour", 1>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<"builtin.key", 1>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<!llvm.ptr<i8>, dense<[32, 32]> : vector<2xi32>>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<!llvm.ptr<i8>, dense<[32, 32, 16]> : vector<3xi32>>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<!llvm.struct<(i1)>, dense<[8]> : vector<1xi32>>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<"k", 1>
>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<
    #dlti.dl_entry<"k", 2>
  >} {
  }
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<!llvm.struct<()>, dense<[32]> : vector<1xi32>>
>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<
    #dlti.dl_entry<!llvm.struct<()>, dense<[64]> : vector<1xi32>>
  >} {
  }
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<!llvm.ptr<f32>, dense<[32, 32, 32]> : vector<3xi32>>
>} {
}

// -----

module attributes {a.first = #dlti.dl_spec<#dlti.dl_entry<"dlti.unheard_of", 1>>, dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 64 : i32>>} {
}
