// Types.
"use.types"() {
  array = !spirv.array<3xvector<2xf16>>,
  strided = !spirv.array<5 x i16, stride = 2>,
  open = [!spirv.rtarray<si8>, !spirv.rtarray<bf16, stride=8>],
  pointer = !spirv.ptr<!spirv.ptr<i1, Private>, CrossWorkgroup>,
  matrix = !spirv.matrix<2xvector<4xf64>>,
  cooperative = !spirv.coopmatrix<4 x 32 x ui8, Device, MatrixB>,
  image = !spirv.sampled_image<!spirv.image<i32, Rect, IsDepth, Arrayed, MultiSampled, SamplerUnknown, Rg16i>>,
  tensors = [!spirv.arm.tensor<*xi8>, !spirv.arm.tensor<?x?xf16>, !spirv.arm.tensor<7x1xi1>]
} : () -> ()

// -----

// Structs sort their decorations.
"use.structs"() {
  empty = [!spirv.struct<()>, !spirv.struct<nothing, ()>],
  offsets = !spirv.struct<(i8 [0], f64 [8, Volatile, Flat])>,
  some = !spirv.struct<(i8 [], i16 [Location = 7, Centroid], i32)>,
  whole = !spirv.struct<(f16), GLSLPacked, Alignment=16, BufferBlock>,
  linked = !spirv.struct<node, (i64 [0], !spirv.ptr<!spirv.struct<node>, Workgroup> [8]), Block>
} : () -> ()

// -----

// Attributes and annotations.
#bare = #spirv.vce<v1.2, [], []>
module attributes {spirv.target_env = #spirv.target_env<#bare, #spirv.resource_limits<subgroup_size = 32>>} {
  "use.attributes"() {
    api = #spirv.target_env<#bare, api=WebGPU, #spirv.resource_limits<>>,
    vendor = #spirv.target_env<#bare, Apple, #spirv.resource_limits<max_subgroup_size = 0>>,
    device = #spirv.target_env<#bare, api=Vulkan, Intel:CPU, #spirv.resource_limits<>>,
    id = #spirv.target_env<#bare, ARM:Other:0x21, #spirv.resource_limits<max_compute_workgroup_size = [8, 8, 1]>>,
    vce = #spirv.vce<v1.6, [Int8, Matrix], [SPV_KHR_multiview, SPV_KHR_8bit_storage]>,
    cache = #spirv.cache_control_store_intel<store_cache_control = WriteBack, cache_level = 2>,
    flags = #spirv.memory_semantics<UniformMemory|Release>
  } : () -> ()
  func.func private @kernel(
      i8 {spirv.interface_var_abi = #spirv.interface_var_abi<(3, 9), Uniform>},
      memref<2xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>})
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<target_width = 4, workgroup_size = [2, 2, 2]>}
}

// -----

// Modules, globals and specialization constants.
spirv.module Physical32 Simple {}
spirv.module @blur PhysicalStorageBuffer64 Vulkan requires #spirv.vce<v1.5, [Shader], []> attributes {stage = 2} {
  spirv.SpecConstant @radius spec_id(11) = 3 : i16
  spirv.SpecConstant @wraps = false
  spirv.SpecConstantComposite @extent (@radius, @wraps) : !spirv.struct<(i16, i1)>
  spirv.EXT.SpecConstantCompositeReplicate @radii (@radius) : vector<8xi16>
  spirv.GlobalVariable @taps initializer(@radius) : !spirv.ptr<i16, Private>
  spirv.GlobalVariable @pixels bind(2, 0) {location = 4 : i32} : !spirv.ptr<f32, Uniform>
  spirv.GlobalVariable @lane built_in("SubgroupId") : !spirv.ptr<i32, Input>
  spirv.GlobalVariable @loose {binding = 6 : i32} : !spirv.ptr<i32, Output>
  spirv.func @noise(f32, !spirv.ptr<f32, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Restrict>})
      -> f32 "Const|DontInline" attributes {
    linkage_attributes = #spirv.linkage_attributes<linkage_type = <Import>, linkage_name = "noise2">
  }
  spirv.func @twice() -> i16 "Inline" {
    %r = spirv.mlir.referenceof @radius : i16
    %d = spirv.SpecConstantOperation wraps "spirv.ShiftLeftLogical"(%r, %r) : (i16, i16) -> i16
    spirv.ReturnValue %d : i16
  }
  spirv.func @run() "None" {
    %p = spirv.mlir.addressof @taps : !spirv.ptr<i16, Private>
    %n = spirv.FunctionCall @twice() : () -> i16
    spirv.Store "Private" %p, %n : i16
    spirv.Return
  }
  spirv.EntryPoint "Vertex" @run
  spirv.EntryPoint "Fragment" @run, @lane, @loose
  spirv.ExecutionMode @run "OriginLowerLeft"
  spirv.ExecutionMode @run "LocalSizeHint", 16, 2, -1
}

// -----

// Constants and their names.
func.func @constants() {
  %0 = spirv.Constant true
  %1 = spirv.Constant -12 : si16
  %2 = spirv.Constant 200 : ui8
  %3 = spirv.Constant 0.25 : bf16
  %4 = spirv.Constant dense<[1, 0, 1]> : vector<3xi64>
  %5 = spirv.Constant [[7 : i8], [9 : i8]] : !spirv.array<2 x !spirv.array<1 x i8>>
  %6 = spirv.Constant dense<0.5> : tensor<6xf16> : !spirv.array<3 x !spirv.array<2 x f16>>
  %7 = spirv.Constant dense<4> : !spirv.coopmatrix<2x8xi8, Workgroup, MatrixA>
  %8 = spirv.Constant dense<[3, 4]> : !spirv.arm.tensor<2xi16>
  %9 = spirv.Constant dense<[3, 4]> : !spirv.arm.tensor<2xi16> : !spirv.array<2 x i16>
  %10 = spirv.EXT.ConstantCompositeReplicate [0.5 : f64] : !spirv.matrix<3 x vector<2xf64>>
  %11 = spirv.Undef {why} : !spirv.rtarray<i8>
  return
}

// -----

// Memory.
func.func @memory(%p: !spirv.ptr<!spirv.struct<(i8, !spirv.rtarray<i64>)>, Workgroup>, %n: i16) {
  %one = spirv.Constant 1 : i64
  %a = spirv.Variable : !spirv.ptr<i64, Function>
  %b = spirv.Variable init(%one) {relaxed_precision} : !spirv.ptr<i64, Function>
  %q = spirv.AccessChain %p[%one, %n] : !spirv.ptr<!spirv.struct<(i8, !spirv.rtarray<i64>)>, Workgroup>, i64, i16
      -> !spirv.ptr<i64, Workgroup>
  %r = spirv.PtrAccessChain %q[%n] : !spirv.ptr<i64, Workgroup>, i16 -> !spirv.ptr<i64, Workgroup>
  %0 = spirv.Load "Workgroup" %q : i64
  %1 = spirv.Load "Workgroup" %r ["None"] {hot} : i64
  %2 = spirv.Load "Function" %b ["Nontemporal|Aligned", 64] : i64
  spirv.Store "Function" %a, %0 ["Aligned", 8] : i64
  spirv.CopyMemory "Workgroup" %q, "Function" %a : i64
  spirv.CopyMemory "Workgroup" %q, "Function" %a, ["Volatile"] : i64
  spirv.CopyMemory "Function" %a, "Function" %b ["Aligned", 2], ["Aligned", 16] : i64
  %3 = spirv.AtomicUMin <Workgroup> <Acquire|WorkgroupMemory> %q, %1 : !spirv.ptr<i64, Workgroup>
  %4 = spirv.AtomicIDecrement <Device> <None> %q : !spirv.ptr<i64, Workgroup>
  %5 = spirv.AtomicCompareExchange <Device> <Release> <None> %q, %3, %4 : !spirv.ptr<i64, Workgroup>
  %m = spirv.KHR.CooperativeMatrixLoad %q, %n, <ColumnMajor>, <Aligned>, 32
      : !spirv.ptr<i64, Workgroup>, i16 -> !spirv.coopmatrix<2x2xi64, Subgroup, MatrixAcc>
  spirv.KHR.CooperativeMatrixStore %r, %m, %n, <RowMajor>
      : !spirv.ptr<i64, Workgroup>, !spirv.coopmatrix<2x2xi64, Subgroup, MatrixAcc>, i16
  spirv.MemoryBarrier <QueueFamily>, <AcquireRelease|ImageMemory>
  return
}

// -----

// Control flow.
spirv.func @flow(%go: i1, %key: si8) -> si8 "Pure" {
  spirv.mlir.loop control(DontUnroll) {}
  %last = spirv.mlir.loop -> si8 {
    spirv.Branch ^head(%key : si8)
  ^head(%i: si8):
    spirv.BranchConditional %go [9, 0], ^next, ^done
  ^next:
    spirv.BranchConditional %go, ^head(%i : si8), ^done
  ^done:
    spirv.mlir.merge %i : si8
  }
  spirv.mlir.selection control(Flatten) {
    spirv.Switch %last : si8, [default: ^other(%go, %key : i1, si8), 4: ^end, -2: ^other(%go, %last : i1, si8)] {dense}
  ^other(%a: i1, %b: si8):
    spirv.Switch %b : si8, [default: ^never]
  ^never:
    spirv.Unreachable
  ^end:
    spirv.mlir.merge
  }
  spirv.ReturnValue %last : si8
}

// -----

// Arithmetic, composites and groups.
func.func @compute(%x: f32, %h: f16, %i: i32, %v: vector<4xi8>, %m: !spirv.matrix<2 x vector<3xf32>>) {
  %0 = spirv.GL.FClamp %x, %x, %x {exact} : f32
  %1 = spirv.GL.Fma(%x, %h, %h) : (f32, f16, f16) -> f32
  %2 = spirv.UMulExtended %v, %v : !spirv.struct<(vector<4xi8>, vector<4xi8>)>
  %3 = spirv.CompositeExtract %2[1 : i32, 3 : i32] : !spirv.struct<(vector<4xi8>, vector<4xi8>)>
  %4 = spirv.CompositeInsert %x, %m[0 : i32, 2 : i32] : f32 into !spirv.matrix<2 x vector<3xf32>>
  %5 = spirv.CompositeConstruct %v, %v : (vector<4xi8>, vector<4xi8>) -> vector<8xi8>
  %6 = spirv.VectorShuffle [11 : i32, 0xffffffff : i32] %v, %5 : vector<4xi8>, vector<8xi8> -> vector<2xi8>
  %7 = spirv.ULessThan %6, %6 : vector<2xi8>
  %8 = spirv.Select %7, %6, %6 : vector<2xi1>, vector<2xi8>
  %9 = spirv.SUDot %v, %v : vector<4xi8> -> i64
  %10 = spirv.UDotAccSat %i, %i, %9, <PackedVectorFormat4x8Bit> : i32 -> i64
  %11 = spirv.Transpose %4 : !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<3 x vector<2xf32>>
  %eight = spirv.Constant 8 : i16
  %12 = spirv.GroupNonUniformFMin <Subgroup> <ExclusiveScan> %h : f16 -> f16
  %13 = spirv.GroupNonUniformUMax <Workgroup> <ClusteredReduce> %i cluster_size(%eight) : i32, i16 -> i32
  %14 = spirv.GroupNonUniformRotateKHR <Subgroup> %x, %i, cluster_size(%eight) : f32, i32, i16 -> f32
  %15 = spirv.GroupNonUniformBroadcast <Subgroup> %v, %eight : vector<4xi8>, i16
  return
}

// -----

// Images.
!layers = !spirv.image<f16, Dim1D, NoDepth, Arrayed, SingleSampled, NeedSampler, R16f>
!store = !spirv.image<i8, Buffer, DepthUnknown, NonArrayed, SingleSampled, NoSampler, R8i>
func.func @images(%s: !spirv.sampled_image<!layers>, %b: !store, %at: vector<2xf32>, %x: f32, %n: i32) {
  %0 = spirv.Image %s : !spirv.sampled_image<!layers>
  %1 = spirv.ImageFetch %0, %n : !layers, i32 -> vector<4xf16>
  %2 = spirv.ImageSampleImplicitLod %s, %at ["Bias"], %x
      : !spirv.sampled_image<!layers>, vector<2xf32>, f32 -> vector<4xf16>
  %3 = spirv.ImageSampleExplicitLod %s, %at ["Grad"], %x, %x
      : !spirv.sampled_image<!layers>, vector<2xf32>, f32, f32 -> vector<4xf16>
  %4 = spirv.ImageRead %b, %n ["VolatileTexel"] : !store, i32 -> i8
  spirv.ImageWrite %b, %n, %4 {last} : !store, i32, i8
  %5 = spirv.ImageQuerySize %b : !store -> i64
  return
}

// -----

spirv.func @empty_parentheses(%c: i1) "None" {
  spirv.BranchConditional %c, ^end(), ^end
^end:
  spirv.Return
}

// -----

func.func @f(%i: i8) {
  spirv.Switch %i : i8, [default: ^one, 300: ^one]
^one:
  spirv.Return
}

// -----

func.func @f(%s: !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, %c: f32) {
  %0 = spirv.ImageSampleImplicitLod %s, %c ["None"], : !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, f32 -> vector<4xf32>
  return
}
