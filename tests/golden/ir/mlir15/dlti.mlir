"user.op"() {a = #dlti.dl_spec<>} : () -> ()
// -----
"user.op"() {a = #dlti.dl_entry<"user.map", affine_map<(i) -> (i + 1)>>} : () -> ()
// -----
"user.op"() {a = #dlti.dl_entry<memref<2xf32, affine_map<(i) -> (i * 2)>>, [1, "two"]>} : () -> ()
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<index, 32>,
  #dlti.dl_entry<i16, dense<[16]> : vector<1xi32>>,
  #dlti.dl_entry<f64, dense<[32, 64]> : vector<2xi32>>,
  #dlti.dl_entry<"dlti.endianness", "big">,
  #dlti.dl_entry<"user.key", unit>
>} {
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<
  #dlti.dl_entry<!llvm.ptr<i8>, dense<[32, 32, 64]> : vector<3xi32>>,
  #dlti.dl_entry<!llvm.struct<()>, dense<[64]> : vector<1xi32>>,
  #dlti.dl_entry<"user.key", 1>
>} {
  gpu.module @m attributes {dlti.dl_spec = #dlti.dl_spec<
    #dlti.dl_entry<!llvm.struct<()>, dense<[32, 64]> : vector<2xi32>>,
    #dlti.dl_entry<"user.key", 1>
  >} {
  }
}
// -----
"user.op"() {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<"dlti.unchecked", 1>>} : () -> ()

// -----

module attributes {a.first = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>>, dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 64 : i32>>} {
}

// -----

module attributes {a.first = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>>, b.second = #dlti.dl_spec<#dlti.dl_entry<index, 16 : i32>>} {
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 64 : i32>>, z.last = #dlti.dl_spec<#dlti.dl_entry<"dlti.unheard_of", 1>>} {
}

// -----

module attributes {a.first = #dlti.dl_spec<#dlti.dl_entry<"dlti.unheard_of", 1>>} {
}
