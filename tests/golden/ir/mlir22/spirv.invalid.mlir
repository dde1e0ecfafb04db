"use.it"() {it = !spirv.rtarray<f32, stride=0>} : () -> ()

// -----

"use.it"() {it = !spirv.ptr<vector<16xi8>, Input>} : () -> ()

// -----

"use.it"() {it = !spirv.struct<(i8, i8 [1])>} : () -> ()

// -----

"use.it"() {it = !spirv.ptr<!spirv.struct<list>, Private>} : () -> ()

// -----

"use.it"() {it = !spirv.matrix<5 x vector<2xf16>>} : () -> ()

// -----

"use.it"() {it = !spirv.arm.tensor<2x?xi8>} : () -> ()

// -----

"use.it"() {it = #spirv.vce<v2.0, [], []>} : () -> ()

// -----

module attributes {spirv.colour = 1} {}

// -----

func.func private @f() -> (i8 {spirv.decoration = #spirv.decoration<Flat>})

// -----

spirv.func @f(!spirv.ptr<i8, PhysicalStorageBuffer>) "None"

// -----

spirv.func @f(%a: i8) -> i16 "None" {
  spirv.ReturnValue %a : i8
}

// -----

spirv.module Logical Simple {
  spirv.func @f() "None" {
    spirv.Kill
  }
  spirv.EntryPoint "Kernel" @f
  spirv.EntryPoint "Kernel" @f
}

// -----

spirv.module Logical Simple {
  spirv.func @f() "None" {
    "other.op"() : () -> ()
    spirv.Return
  }
}

// -----

spirv.GlobalVariable @g : !spirv.ptr<i8, Function>

// -----

spirv.SpecConstant @s spec_id(-4) = 1 : i8

// -----

spirv.SpecConstant @s = 1 : i8
spirv.SpecConstantComposite @c (@s, @s) : !spirv.struct<(i8, i16)>

// -----

spirv.ARM.Graph @g(!spirv.arm.tensor<1xi8>)

// -----

func.func @f() {
  %0 = spirv.Constant dense<1> : tensor<5xi8> : !spirv.array<4 x i8>
  return
}

// -----

func.func @f(%p: !spirv.ptr<i8, Input>) {
  %0 = spirv.Load "Input" %p ["Aligned", 6] : i8
  return
}

// -----

func.func @f(%p: !spirv.ptr<!spirv.struct<(i8)>, Input>, %n: i8) {
  %0 = spirv.AccessChain %p[%n] : !spirv.ptr<!spirv.struct<(i8)>, Input>, i8 -> !spirv.ptr<i8, Input>
  return
}

// -----

func.func @f(%p: !spirv.ptr<i8, Input>) {
  %0 = spirv.AtomicIIncrement <Device> <Release|AcquireRelease> %p : !spirv.ptr<i8, Input>
  return
}

// -----

func.func @f(%a: si16) {
  %0 = spirv.SConvert %a : si16 to i16
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  %0 = spirv.Bitcast %a : vector<3xi8> to f32
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  %0 = spirv.CompositeExtract %a[-1 : i32] : vector<3xi8>
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  %0 = spirv.CompositeConstruct %a, %a : (vector<3xi8>, vector<3xi8>) -> vector<8xi8>
  return
}

// -----

func.func @f(%a: i32) {
  %0 = spirv.UDot %a, %a : i32 -> i32
  return
}

// -----

func.func @f(%a: i8) {
  %n = spirv.Constant 12 : i8
  %0 = spirv.GroupNonUniformIMul <Subgroup> <Reduce> %a cluster_size(%n) : i8, i8 -> i8
  return
}

// -----

func.func @f(%a: f16) {
  %0 = spirv.GroupFMax <Invocation> <Reduce> %a : f16
  return
}

// -----

func.func @f(%c: i1) {
  spirv.BranchConditional %c [0, 0], ^end, ^end
^end:
  return
}

// -----

func.func @f() {
  spirv.mlir.selection {
    spirv.mlir.merge
  }
  return
}

// -----

func.func @f() {
  %x = spirv.Constant 1.5 : f32
  %0 = spirv.SpecConstantOperation wraps "spirv.FNegate"(%x) : (f32) -> f32
  return
}

// -----

func.func @f(%i: !spirv.image<i8, Dim3D, NoDepth, NonArrayed, SingleSampled, NoSampler, R8i>, %n: i8) {
  %0 = spirv.ImageRead %i, %n, %n
      : !spirv.image<i8, Dim3D, NoDepth, NonArrayed, SingleSampled, NoSampler, R8i>, i8, i8 -> i8
  return
}

// -----

func.func @none_among_flags(%p: !spirv.ptr<f32, Function>) {
  %v = spirv.Load "Function" %p ["None|Volatile"] : f32
  return
}

// -----

func.func @f(%i: i64) {
  spirv.Switch %i : i64, [default: ^one, 9223372036854775808: ^one]
^one:
  spirv.Return
}

// -----

func.func @f(%s: !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, %c: f32) {
  %0 = spirv.ImageSampleExplicitLod %s, %c ["None"], : !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, f32 -> vector<4xf32>
  return
}
