func.func private @arrays(!spv.array<3xi16>, !spv.array<2 x !spv.array<5 x f64, stride = 8>, stride = 0x28>)
func.func private @open_arrays(!spv.rtarray<si8>, !spv.rtarray<vector<3xf16>, stride = 8>)
func.func private @matrices(!spv.matrix<2 x vector<3xf16>>, !spv.coopmatrix<4 x 8 x ui8, Workgroup>)
func.func private @images(
  !spv.sampled_image<!spv.image<f16, Cube, IsDepth, Arrayed, SingleSampled, NeedSampler, Rgba16f>>)
func.func private @structs(
  !spv.struct<()>, !spv.struct<(i8 [], index)>, !spv.struct<(i32 [0], f32 [4, Location=3, Flat])>,
  !spv.struct<(i1, f64 [Volatile, Restrict])>, !spv.struct<pair, (i16 [Volatile, Restrict], i16)>)
func.func private @list(!spv.struct<node, (i64, !spv.ptr<!spv.struct<node>, PhysicalStorageBuffer>)>)

// -----

func.func private @least() attributes {
  spv.entry_point_abi = #spv.entry_point_abi<>,
  spv.target_env = #spv.target_env<#spv.vce<v1.1, [], []>, #spv.resource_limits<subgroup_size = 32>>}
func.func private @vendor() attributes {
  spv.target_env = #spv.target_env<#spv.vce<v1.2, [Kernel], []>, Intel, #spv.resource_limits<subgroup_size = 8>>}
func.func private @most() attributes {
  spv.entry_point_abi = #spv.entry_point_abi<local_size = dense<[8, 8, 2]> : vector<3xi32>>,
  spv.target_env = #spv.target_env<
    #spv.vce<v1.5, [Shader, Int8], [SPV_KHR_multiview, SPV_NV_cooperative_matrix]>, NVIDIA:DiscreteGPU:7,
    #spv.resource_limits<
      cooperative_matrix_properties_nv = [#spv.coop_matrix_props<
        m_size = 4, n_size = 8, k_size = 2, a_type = f16, b_type = f16, c_type = f32, result_type = f32,
        scope = 3 : i32>],
      max_compute_shared_memory_size = 1024, max_compute_workgroup_size = [4 : i32, 4 : i32, 1 : i32]>>}
func.func @bound(%n: i16 {spv.interface_var_abi = #spv.interface_var_abi<(2, 7), Uniform>},
                 %p: !spv.ptr<f32, Input> {spv.interface_var_abi = #spv.interface_var_abi<(2, 8)>}) {
  "demo.enums"() {a = #spv<vendor ARM>, b = #spv<device_type CPU>, c = #spv<ext SPV_KHR_ray_query>} : () -> ()
  return
}

// -----

spv.module Physical32 OpenCL {}
spv.module @shader Logical Vulkan requires #spv.vce<v1.3, [Shader], []> attributes {demo.note} {
  spv.SpecConstant @width spec_id(3) = 16 : i32
  spv.SpecConstant @height = 9 : i32
  spv.SpecConstantComposite @size (@width, @height) : vector<2xi32>
  spv.GlobalVariable @plain : !spv.ptr<i32, Workgroup>
  spv.GlobalVariable @seeded initializer(@width) {location = 2 : i32} : !spv.ptr<i32, Private>
  spv.GlobalVariable @buffer bind(1, 4) {aliased} : !spv.ptr<!spv.struct<(f32 [0])>, StorageBuffer>
  spv.GlobalVariable @half_bound {binding = 6 : i32} : !spv.ptr<f32, Uniform>
  spv.GlobalVariable @id built_in("WorkgroupId") : !spv.ptr<vector<3xi32>, Input>
  spv.func @area() -> i32 "Inline|Const" attributes {demo.note} {
    %w = spv.mlir.referenceof @width : i32
    %h = spv.mlir.referenceof @height : i32
    %a = spv.SpecConstantOperation wraps "spv.IMul"(%w, %h) : (i32, i32) -> i32
    spv.ReturnValue %a : i32
  }
  spv.func @main() "None" {
    %a = spv.FunctionCall @area() : () -> i32
    %p = spv.mlir.addressof @plain : !spv.ptr<i32, Workgroup>
    spv.Store "Workgroup" %p, %a : i32
    spv.Return
  }
  spv.EntryPoint "GLCompute" @main, @id, @plain
  spv.EntryPoint "Vertex" @main
  spv.ExecutionMode @main "LocalSize", 8, 2, 1
  spv.ExecutionMode @main "Xfb"
}

// -----

spv.func @declared(i32, f32) -> i1 "Pure"
spv.func @constants() "None" {
  %0 = spv.Constant true
  %1 = spv.Constant false
  %2 = spv.Constant -7 : si16
  %3 = spv.Constant 200 : ui8
  %4 = spv.Constant 0.25 : f16
  %5 = spv.Constant dense<[1, 2, 3]> : vector<3xi64>
  %6 = spv.Constant dense<1.5> : tensor<2x2xf32> : !spv.array<2 x !spv.array<2 x f32>>
  %7 = spv.Constant [1 : i8, 2 : i8] : !spv.array<2 x i8>
  %8 = spv.Undef : !spv.struct<(i8)>
  spv.Return
}

// -----

spv.func @control(%c: i1, %n: i32) "None" {
  spv.AssumeTrueKHR %c
  spv.mlir.selection {}
  spv.mlir.selection control(DontFlatten) {
    spv.BranchConditional %c [9, 1], ^then(%n : i32), ^merge
  ^then(%x: i32):
    spv.Branch ^merge
  ^merge:
    spv.mlir.merge
  }
  spv.mlir.loop control(PeelCount) {
    spv.Branch ^header(%n : i32)
  ^header(%i: i32):
    %more = spv.SGreaterThan %i, %n : i32
    spv.BranchConditional %more, ^continue, ^merge
  ^continue:
    %next = spv.ISub %i, %n : i32
    spv.Branch ^header(%next : i32)
  ^merge:
    spv.mlir.merge
  }
  spv.Return
^dead:
  spv.Unreachable
}

// -----

spv.func @memory(%p: !spv.ptr<!spv.struct<(i8, !spv.rtarray<f32>)>, StorageBuffer>, %i: i64) "None" {
  %one = spv.Constant 1 : i32
  %a = spv.AccessChain %p[%one, %i] : !spv.ptr<!spv.struct<(i8, !spv.rtarray<f32>)>, StorageBuffer>, i32, i64
  %b = spv.PtrAccessChain %a[%i] : !spv.ptr<f32, StorageBuffer>, i64
  %c = spv.InBoundsPtrAccessChain %p[%i, %one, %i]
    : !spv.ptr<!spv.struct<(i8, !spv.rtarray<f32>)>, StorageBuffer>, i64, i32, i64
  %x = spv.Load "StorageBuffer" %a : f32
  %y = spv.Load "StorageBuffer" %b ["None"] {demo.note} : f32
  %z = spv.Load "StorageBuffer" %c ["Aligned|Volatile", 16] : f32
  spv.Store "StorageBuffer" %a, %z ["Nontemporal"] : f32
  %v = spv.Variable : !spv.ptr<f32, Function>
  %w = spv.Variable init(%one) {demo.note} : !spv.ptr<i32, Function>
  spv.CopyMemory "Function" %v, "StorageBuffer" %a : f32
  spv.CopyMemory "Function" %v, "StorageBuffer" %a, ["Volatile"] : f32
  spv.CopyMemory "Function" %v, "StorageBuffer" %a ["Aligned", 4], ["Aligned", 8] : f32
  %0 = spv.AtomicIIncrement "Device" "None" %w : !spv.ptr<i32, Function>
  %1 = spv.AtomicUMax "Subgroup" "Release|ImageMemory" %w, %one : !spv.ptr<i32, Function>
  %2 = spv.AtomicFAddEXT "Device" "Acquire" %a, %x : !spv.ptr<f32, StorageBuffer>
  %3 = spv.AtomicExchange "Device" "None" %a, %y : !spv.ptr<f32, StorageBuffer>
  %4 = spv.AtomicCompareExchange "Invocation" "Release" "None" %w, %0, %1 : !spv.ptr<i32, Function>
  spv.ControlBarrier Subgroup, Device, "Release|WorkgroupMemory"
  spv.MemoryBarrier QueueFamily, Acquire
  spv.MemoryBarrier Device, None
  spv.Return
}

// -----

func.func @arithmetic(%i: i16, %f: f32, %v: vector<3xf32>, %n: vector<3xi32>) {
  %0 = spv.UMod %i, %i : i16
  %1 = spv.FNegate %v : vector<3xf32>
  %2 = spv.ISubBorrow %i, %i : !spv.struct<(i16, i16)>
  %3 = spv.VectorTimesScalar %v, %f : (vector<3xf32>, f32) -> vector<3xf32>
  %4 = spv.ShiftRightLogical %i, %i : i16, i16
  %5 = spv.BitFieldInsert %n, %n, %i, %i : vector<3xi32>, i16, i16
  %6 = spv.BitFieldUExtract %n, %i, %i : vector<3xi32>, i16, i16
  %7 = spv.FUnordLessThan %v, %1 : vector<3xf32>
  %8 = spv.LogicalNot %7 : vector<3xi1>
  %9 = spv.Select %8, %n, %5 : vector<3xi1>, vector<3xi32>
  %10 = spv.ConvertUToF %i : i16 to f64
  %11 = spv.SConvert %n : vector<3xi32> to vector<3xi8>
  %12 = spv.Bitcast %f : f32 to vector<2xi16>
  %13 = spv.GL.FClamp %f, %f, %f : f32
  %14 = spv.GL.SClamp(%n, %i, %i) : (vector<3xi32>, i16, i16) -> vector<3xi32>
  %15 = spv.GL.FMix %f : f32, %f : f32, %13 : f32 -> f32
  %16 = spv.GL.FrexpStruct %v : vector<3xf32> -> !spv.struct<(vector<3xf32>, vector<3xi32>)>
  %17 = spv.GL.Ldexp %f : f32, %i : i16 -> f32
  %18 = spv.CL.fma %v, %v, %3 : vector<3xf32>
  return
}

// -----

func.func @composites(%i: i8, %f: f32, %m: !spv.matrix<3 x vector<2xf32>>) {
  %v = spv.CompositeConstruct %f, %f : vector<2xf32>
  %s = spv.CompositeConstruct %i, %v : !spv.struct<(i8, vector<2xf32>)>
  %0 = spv.CompositeExtract %s[1 : i32, 0 : i32] : !spv.struct<(i8, vector<2xf32>)>
  %1 = spv.CompositeInsert %v, %m[2 : i32] : vector<2xf32> into !spv.matrix<3 x vector<2xf32>>
  %2 = spv.VectorExtractDynamic %v[%i] : vector<2xf32>, i8
  %3 = spv.VectorInsertDynamic %f, %v[%i] : vector<2xf32>, i8
  %4 = spv.VectorShuffle [3 : i32, 0xffffffff : i32, 0 : i32] %v : vector<2xf32>, %3 : vector<2xf32> -> vector<3xf32>
  %t = spv.Transpose %m : !spv.matrix<3 x vector<2xf32>> -> !spv.matrix<2 x vector<3xf32>>
  %5 = spv.MatrixTimesScalar %m, %f : !spv.matrix<3 x vector<2xf32>>, f32 -> !spv.matrix<3 x vector<2xf32>>
  %6 = spv.MatrixTimesMatrix %m, %t
    : !spv.matrix<3 x vector<2xf32>>, !spv.matrix<2 x vector<3xf32>> -> !spv.matrix<2 x vector<2xf32>>
  return
}

// -----

!tile = !spv.coopmatrix<4x4xf16, Subgroup>
func.func @cooperative(%p: !spv.ptr<f16, Workgroup>, %n: i32, %c: i1, %f: f16) {
  %0 = spv.CooperativeMatrixLengthNV : !tile
  %1 = spv.CooperativeMatrixLoadNV %p, %n, %c : !spv.ptr<f16, Workgroup> as !tile
  %2 = spv.CompositeConstruct %f : !tile
  %3 = spv.CooperativeMatrixMulAddNV %1, %2, %2 : !tile, !tile -> !tile
  %4 = spv.FConvert %3 : !tile to !spv.coopmatrix<4x4xf32, Subgroup>
  spv.CooperativeMatrixStoreNV %p, %3, %n, %c ["Volatile"] : !spv.ptr<f16, Workgroup>, !tile
  return
}

// -----

!image = !spv.image<f32, Rect, IsDepth, Arrayed, SingleSampled, NeedSampler, R32f>
func.func @images(%s: !spv.sampled_image<!image>, %at: vector<2xf32>, %depth: f32) {
  %0 = spv.Image %s : !spv.sampled_image<!image>
  %1 = spv.ImageQuerySize %0 : !image -> vector<3xi32>
  %2 = spv.ImageDrefGather %s : !spv.sampled_image<!image>, %at : vector<2xf32>, %depth : f32 -> vector<4xf32>
  %3 = spv.ImageDrefGather %s : !spv.sampled_image<!image>, %at : vector<2xf32>, %depth : f32
    ["VolatileTexel"] (%depth : f32) -> vector<4xf32>
  return
}

// -----

func.func @groups(%c: i1, %f: f64, %id: vector<2xi32>) {
  %two = spv.Constant 2 : i32
  %0 = spv.GroupBroadcast Workgroup %f, %id : f64, vector<2xi32>
  %1 = spv.GroupNonUniformBroadcast Subgroup %f, %two : f64, i32
  %2 = spv.GroupNonUniformBallot Subgroup %c : vector<4xui32>
  %3 = spv.GroupNonUniformElect Subgroup : i1
  %4 = spv.GroupNonUniformFMin "Subgroup" "InclusiveScan" %f : f64
  %5 = spv.GroupNonUniformUMax "Subgroup" "ClusteredReduce" %id cluster_size(%two) : vector<2xi32>
  %6 = spv.SubgroupBallotKHR %c : vector<4xi32>
  return
}

// -----

module attributes {spv.target_env = #spv.target_env<#spv.vce<v1.5, [], []>, #spv.resource_limits<>>} {
  spv.module Logical Simple {
    spv.func @any_id(%f: f32, %id: i32) "None" {
      %0 = spv.GroupNonUniformBroadcast Subgroup %f, %id : f32, i32
      spv.Return
    }
  }
}

// -----

spv.func @empty_parentheses(%c: i1) "None" {
  spv.BranchConditional %c, ^end(), ^end
^end:
  spv.Return
}
