func.func private @f(!spv.array<0 x i8>)

// -----

func.func private @f(!spv.rtarray<i8, stride=0>)

// -----

func.func private @f(!spv.ptr<i24, Private>)

// -----

func.func private @f(!spv.matrix<5 x vector<2xf16>>)

// -----

func.func private @f(!spv.struct<(i8, i8 [1])>)

// -----

func.func private @f(!spv.ptr<!spv.struct<nowhere>, Private>)

// -----

"demo.op"() {spv.colour = 1} : () -> ()

// -----

"demo.op"() {spv.target_env = #spv.vce<v1.0, [], []>} : () -> ()

// -----

spv.func @f(%v: vector<2xi8> {spv.interface_var_abi = #spv.interface_var_abi<(1, 1), Uniform>}) "None" {
  spv.Return
}

// -----

spv.module Logical Simple {
  "demo.op"() : () -> ()
}

// -----

spv.module Logical Simple {
  spv.func @f() "None"
}

// -----

spv.module Logical Simple {
  spv.EntryPoint "Kernel" @missing
}

// -----

spv.module Logical Simple {
  spv.GlobalVariable @g : !spv.ptr<i8, Function>
}

// -----

spv.module Logical Simple {
  spv.SpecConstant @c spec_id(-1) = true
}

// -----

spv.module Logical Simple {
  spv.SpecConstant @c = 1 : i8
  spv.SpecConstantComposite @d (@c, @c) : vector<2xi16>
}

// -----

spv.module Logical Simple {
  %0 = spv.Constant 1 : i8
  spv.mlir.selection {}
}

// -----

spv.func @f(%x: i8) "None" {
  spv.ReturnValue %x : i8
}

// -----

spv.func @f() "None" {
  %0 = spv.FunctionCall @f() : () -> i8
  spv.Return
}

// -----

spv.func @f() "None" {
  %0 = spv.mlir.addressof @f : !spv.ptr<i8, Private>
  spv.Return
}

// -----

spv.func @f() "None" {
  %0 = spv.Constant dense<1> : tensor<3xi8> : !spv.array<2 x i8>
  spv.Return
}

// -----

spv.func @f(%x: i8) "None" {
  %0 = spv.Variable init(%x) : !spv.ptr<i8, Function>
  spv.Return
}

// -----

spv.func @f(%p: !spv.ptr<i8, Input>) "None" {
  %0 = "spv.Load"(%p) {alignment = 2 : i32} : (!spv.ptr<i8, Input>) -> i8
  spv.Return
}

// -----

spv.func @f(%p: !spv.ptr<!spv.struct<(i8)>, Input>, %i: i32) "None" {
  %0 = spv.AccessChain %p[%i] : !spv.ptr<!spv.struct<(i8)>, Input>, i32
  spv.Return
}

// -----

spv.func @f(%p: !spv.ptr<i8, Private>) "None" {
  %0 = spv.AtomicIDecrement "Device" "Acquire|Release" %p : !spv.ptr<i8, Private>
  spv.Return
}

// -----

spv.func @f(%v: vector<2xi8>) "None" {
  %0 = spv.CompositeExtract %v[2 : i32] : vector<2xi8>
  spv.Return
}

// -----

spv.func @f(%x: i8) "None" {
  %0 = spv.CompositeConstruct %x : vector<2xi8>
  spv.Return
}

// -----

spv.func @f(%v: vector<2xi8>) "None" {
  %0 = spv.VectorShuffle [0 : i32, 4 : i32] %v : vector<2xi8>, %v : vector<2xi8> -> vector<2xi8>
  spv.Return
}

// -----

spv.func @f(%x: i8) "None" {
  %0 = spv.UConvert %x : i8 to ui8
  spv.Return
}

// -----

spv.func @f(%x: i8) "None" {
  %0 = spv.Bitcast %x : i8 to f16
  spv.Return
}

// -----

spv.func @f(%x: f64) "None" {
  %0 = spv.GL.Tan %x : f64
  spv.Return
}

// -----

spv.func @f(%x: i8) "None" {
  %0 = spv.GroupNonUniformIMul "Device" "Reduce" %x : i8
  spv.Return
}

// -----

spv.func @f(%x: i8) "None" {
  %n = spv.Constant 6 : i32
  %0 = spv.GroupNonUniformIMul "Subgroup" "ClusteredReduce" %x cluster_size(%n) : i8
  spv.Return
}

// -----

spv.func @f(%x: i8) "None" {
  %0 = spv.GroupNonUniformBroadcast Subgroup %x, %x : i8, i8
  spv.Return
}

// -----

spv.func @f(%p: !spv.ptr<i8, Uniform>, %x: i16) "None" {
  "spv.SubgroupBlockWriteINTEL"(%p, %x) : (!spv.ptr<i8, Uniform>, i16) -> ()
  spv.Return
}

// -----

spv.func @f() "None" {
  %x = spv.Constant 1.0 : f16
  %0 = spv.SpecConstantOperation wraps "spv.FNegate"(%x) : (f16) -> f16
  spv.Return
}

// -----

spv.func @f(%c: i1) "None" {
  spv.BranchConditional %c [0, 0], ^next, ^next
^next:
  spv.Return
}

// -----

spv.func @f() "None" {
  spv.mlir.loop {
    spv.Branch ^merge
  ^merge:
    spv.mlir.merge
  }
  spv.Return
}

// -----

spv.func @f() "None" {
  spv.Unreachable
}

// -----

func.func @f(%p: !spv.ptr<!spv.struct<(f32)>, Function>) {
  %0 = spv.AccessChain %p[%later] : !spv.ptr<!spv.struct<(f32)>, Function>, i32
  %later = spv.Constant 0 : i32
  return
}
