// Types.
llvm.func @simple(!llvm.ptr, !llvm.ptr<5>, !llvm.ppc_fp128, !llvm.x86_amx, !llvm.token, !llvm.metadata, !llvm.label)
llvm.func @arrays(!llvm.array<0 x i8>, !llvm.array<2 x !llvm.array<3 x ptr<1>>>, !llvm.array<2 x ppc_fp128>)
llvm.func @structs(!llvm.struct<()>, !llvm.struct<packed (i8, vector<2xf32>)>, !llvm.struct<"hidden", opaque>)
llvm.func @named(!llvm.struct<"ring", (i32, array<1 x struct<"ring">>)>, !llvm.struct<"two\0Alines", packed ()>)
llvm.func @targets(!llvm.target<"a">, !llvm.target<"b", ptr, f32>, !llvm.target<"c", 1, 2>, !llvm.target<"d", i8, 3>)
"user.types"() {
  plain = !llvm.func<void ()>, open = !llvm.func<ptr (...)>, both = !llvm.func<i8 (ptr, f16, ...)>,
  foreign = !llvm.struct<(index, !llvm.array<2 x index>, ptr)>, pointers = vector<[2]x!llvm.ptr<3>>
} : () -> ()

// -----

// Arithmetic and casts.
llvm.func @numbers(%i: i32, %f: f32, %v: vector<[4]xi16>, %p: !llvm.ptr) {
  %0 = llvm.add %i, %i : i32
  %1 = llvm.mul %v, %v overflow<nuw, nsw> {note} : vector<[4]xi16>
  %2 = llvm.sdiv exact %i, %0 : i32
  %3 = llvm.lshr %i, %0 : i32
  %4 = llvm.or disjoint %i, %0 : i32
  %5 = llvm.fadd %f, %f {fastmathFlags = #llvm.fastmath<nnan, nsz>} : f32
  %6 = llvm.fneg %f {fastmathFlags = #llvm.fastmath<none>} : f32
  %7 = llvm.icmp "ule" %v, %1 : vector<[4]xi16>
  %8 = llvm.icmp "eq" %p, %p : !llvm.ptr
  %9 = llvm.fcmp "_true" %f, %5 {fastmathFlags = #llvm.fastmath<fast>} : f32
  %10 = llvm.zext nneg %i : i32 to i40
  %11 = llvm.trunc %i overflow<nuw> : i32 to i3
  %12 = llvm.uitofp %i : i32 to f80
  %13 = llvm.inttoptr %i dereferenceable<bytes = 12, mayBeNull = true> : i32 to !llvm.ptr<2>
  %14 = llvm.bitcast %i : i32 to vector<4xi8>
  %15 = llvm.select %8, %f, %5 : i1, f32
  %16 = llvm.freeze %15 : f32
  llvm.return
}

// -----

// Constants, aggregates and vectors.
llvm.func @values(%i: i8, %s: vector<[2]xi8>) -> !llvm.struct<(i8, f64)> {
  %0 = llvm.mlir.constant(7 : index) : i8
  %1 = llvm.mlir.constant(1.5 : f8E4M3FN) : i8
  %2 = llvm.mlir.constant("\C3\A4b") : !llvm.array<3 x i8>
  %3 = llvm.mlir.constant([1 : i8, 2.0]) : !llvm.struct<(i8, f64)>
  %4 = llvm.mlir.constant(dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>) : !llvm.array<2 x vector<2xi8>>
  %5 = llvm.mlir.constant([[1 : i8], #llvm.zero, #llvm.undef]) : !llvm.array<3 x struct<(i8)>>
  %6 = llvm.mlir.constant(dense<1> : vector<[2]xi8>) : vector<[2]xi8>
  %7 = llvm.mlir.zero : !llvm.target<"spirv.Queue">
  %8 = llvm.mlir.none : !llvm.token
  %9 = llvm.extractvalue %4[1] : !llvm.array<2 x vector<2xi8>>
  %10 = llvm.insertvalue %i, %5[2, 0] {note} : !llvm.array<3 x struct<(i8)>>
  %11 = llvm.extractelement %9[%i : i8] : vector<2xi8>
  %12 = llvm.insertelement %11, %s[%0 : i8] : vector<[2]xi8>
  %13 = llvm.shufflevector %9, %9 [3, -1, 0] : vector<2xi8>
  %14 = llvm.shufflevector %s, %6 [0, 0, 0, 0] : vector<[2]xi8>
  llvm.return %3 : !llvm.struct<(i8, f64)>
}

// -----

// Memory.
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "copy">
#scope = #llvm.alias_scope<id = "source", domain = #domain>
#group = #llvm.access_group<id = distinct[1]<>>
#byte = #llvm.tbaa_type_desc<id = "byte", members = {<#llvm.tbaa_root<id = "types">, 0>}>
#pair = #llvm.tbaa_type_desc<members = {<#byte, 0>, <#llvm.tbaa_root, 1>}, id = "pair">
#tag = #llvm.tbaa_tag<base_type = #pair, access_type = #byte, offset = 1, constant = true>
llvm.func @memory(%p: !llvm.ptr, %n: i64, %x: vector<2xf16>) {
  %0 = llvm.alloca %n x !llvm.struct<(i8, array<4 x f32>)> {alignment = 16} : (i64) -> !llvm.ptr
  %1 = llvm.alloca inalloca %n x i8 {alignment = 0} : (i64) -> !llvm.ptr<5>
  %2 = llvm.getelementptr inbounds|nuw %0[-1, 1, %n] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, array<4 x f32>)>
  %3 = llvm.getelementptr %1[%n] : (!llvm.ptr<5>, i64) -> !llvm.ptr<5>, i8
  %4 = llvm.load %2 {alias_scopes = [#scope], access_groups = [#group], tbaa = [#tag]} : !llvm.ptr -> f32
  %5 = llvm.load volatile %p atomic syncscope("agent") acquire invariant invariant_group dereferenceable<bytes = 4>
      {alignment = 8} : !llvm.ptr -> !llvm.ptr
  llvm.store %4, %3 {nontemporal} : f32, !llvm.ptr<5>
  llvm.store volatile %n, %p atomic release invariant_group {alignment = 8} : i64, !llvm.ptr
  %6 = llvm.atomicrmw volatile fmaximum %p, %x syncscope("wave") monotonic : !llvm.ptr, vector<2xf16>
  %7 = llvm.atomicrmw _xor %1, %n seq_cst : !llvm.ptr<5>, i64
  %8 = llvm.cmpxchg weak volatile %p, %p, %5 syncscope("one") acq_rel acquire : !llvm.ptr, !llvm.ptr
  %9 = llvm.cmpxchg %p, %n, %7 monotonic monotonic : !llvm.ptr, i64
  llvm.fence syncscope("one") release
  llvm.fence seq_cst
  %10 = llvm.va_arg %p : (!llvm.ptr) -> f64
  llvm.intr.experimental.noalias.scope.decl #scope
  llvm.return
}

// -----

// Branches.
#unroll = #llvm.loop_unroll<count = 4 : i32, runtimeDisable = true>
#loop = #llvm.loop_annotation<unroll = #unroll, vectorize = <disable = false, width = 8 : i32>, mustProgress = true,
  startLoc = loc(fused<"start">["a.c":1:2]),
  parallelAccesses = #llvm.access_group<id = distinct[0]<>>, #llvm.access_group<id = distinct[1]<>>>
llvm.func @branches(%c: i1, %n: i8, %far: !llvm.ptr<1>) {
  %0 = llvm.blockaddress <function = @branches, tag = <id = 3>> : !llvm.ptr
  llvm.cond_br %c weights([1, 99]), ^pick(%n : i8), ^flag
^pick(%k: i8):
  llvm.switch %k : i8, ^pick(%n : i8) [-5: ^flag, 200: ^pick(%k : i8)] {branch_weights = array<i32: 1, 2, 3>}
^flag:
  llvm.switch %c : i1, ^none [1: ^jump]
^none:
  llvm.switch %n : i8, ^jump []
^jump:
  llvm.blocktag <id = 3>
  llvm.indirectbr %0 : !llvm.ptr, [^pick(%n : i8), ^again, ^lost]
^again:
  llvm.br ^jump {loop_annotation = #loop}
^lost:
  llvm.indirectbr %far : !llvm.ptr<1>, []
}

// -----

// Calls and exceptions.
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.func fastcc @tick()
llvm.func @unwinder(...) -> i32
llvm.func @calls(%p: !llvm.ptr, %n: i32, %c: i1) attributes {personality = @unwinder} {
  %null = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.undef : !llvm.array<0 x ptr>
  llvm.call fastcc tail @tick() {no_unwind} : () -> ()
  %0 = llvm.call @log(%p, %n) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr {llvm.nonnull}, i32) -> (i32 {llvm.noundef})
  %1 = llvm.call %p(%n) ["deopt"(%n, %p : i32, !llvm.ptr), "empty"()] : !llvm.ptr, (i32) -> f32
  llvm.call notail %p() [] : !llvm.ptr, () -> ()
  %2 = llvm.call_intrinsic "llvm.canonicalize"(%1) {fastmathFlags = #llvm.fastmath<afn>} : (f32 {llvm.noundef}) -> f32
  llvm.call_intrinsic "llvm.donothing"() ["mark"(%n : i32)] : () -> ()
  llvm.intr.assume %c ["nonnull"(%p : !llvm.ptr)] : i1
  llvm.intr.assume %c : i1
  llvm.inline_asm "nop", "" : () -> ()
  %3 = llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel
      operand_attrs = [{elementtype = i32}] "mov $0, $1", "=r,*m" %p : (!llvm.ptr) -> i32
  llvm.invoke fastcc @tick() to ^next(%n : i32) unwind ^pad : () -> ()
^next(%m: i32):
  %4 = llvm.invoke %p(%m) to ^done unwind ^clean(%m : i32) vararg(!llvm.func<i8 (...)>) ["tag"()] : !llvm.ptr, (i32) -> i8
^pad:
  %5 = llvm.landingpad (catch %null : !llvm.ptr) (filter %none : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.resume %5 : !llvm.struct<(ptr, i32)>
^clean(%k: i32):
  %6 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.unreachable
^done:
  llvm.return
}

// -----

// Symbols.
module attributes {llvm.data_layout = "e-p:32:32-i64:64-n8:16:32"} {
  llvm.comdat @groups {
    llvm.comdat_selector @first any
    llvm.comdat_selector @big largest
  }
  llvm.mlir.global @outside() : i32
  llvm.mlir.global private unnamed_addr constant @text("hi\00") {alignment = 1}
  llvm.mlir.global weak_odr hidden thread_local local_unnamed_addr @count(3 : i16) comdat(@groups::@big)
      {addr_space = 1 : i32, dso_local, section = ".counts"} : i16
  llvm.mlir.global common @blank(dense<0.0> : tensor<4xf32>) : !llvm.array<4 x f32>
  llvm.mlir.global internal constant @where() : !llvm.ptr<1> {
    %0 = llvm.mlir.addressof @count : !llvm.ptr<1>
    llvm.return %0 : !llvm.ptr<1>
  }
  llvm.func linkonce protected unnamed_addr coldcc @pick(%hint: i8 {llvm.zeroext}) -> (!llvm.ptr {llvm.align = 4})
      vscale_range(1, 16) comdat(@groups::@first) attributes {
    frame_pointer = #llvm.framePointerKind<"non-leaf">, uwtable_kind = #llvm.uwtableKind<async>,
    target_features = #llvm.target_features<["+sse2", "-avx"]>, vec_type_hint = #llvm.vec_type_hint<hint = i32>,
    memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = readwrite,
                                          targetMem0 = none, targetMem1 = none>
  } {
    %0 = llvm.dso_local_equivalent @pick : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func extern_weak @maybe(!llvm.ptr {llvm.byval = i64}, i8 {llvm.range = #llvm.constant_range<i8, 200, 7>})
  llvm.mlir.alias private thread_local @other {dso_local} : !llvm.func<ptr (i8)> {
    %0 = llvm.mlir.addressof @pick : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc @chosen : !llvm.func<void ()>, !llvm.ptr @other
  llvm.mlir.ifunc internal hidden unnamed_addr @direct : !llvm.func<void ()>, !llvm.ptr @pick {dso_local}
  llvm.mlir.global_ctors ctors = [@pick], priorities = [100 : i32], data = [@text]
  llvm.mlir.global_dtors dtors = [], priorities = [], data = []
  llvm.linker_options ["-lm"]
  llvm.module_flags [
    #llvm.mlir.module_flag<max, "level", 2 : i32>,
    #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @pick, count = 9>]>,
    #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<
      format = InstrProf, total_count = 9, max_count = 8, max_internal_count = 7, max_function_count = 6, num_counts = 5,
      num_functions = 4, is_partial_profile = 0, partial_profile_ratio = 0.5 : f64,
      detailed_summary = <cut_off = 1, min_count = 2, num_counts = 3>, <cut_off = 4, min_count = 5, num_counts = 6>>>
  ]
}

// -----

// Debug info.
#file = #llvm.di_file<"list.f90" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #file, isOptimized = false,
  emissionKind = LineTablesOnly, nameTableKind = None, splitDebugFilename = "list.dwo">
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, dwarfAddressSpace = 0, extraData = #int>
#list = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, flags = "Private|Vector",
  rank = <[DW_OP_push_object_address, DW_OP_plus_uconst(16)]>,
  elements = #next, #llvm.di_subrange<count = 4 : i64>, #llvm.di_generic_subrange<lowerBound = 1 : i64, stride = #int>>
#module = #llvm.di_module<file = #file, name = "lists", isDecl = true>
#space = #llvm.di_namespace<scope = #module, exportSymbols = false>
#type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #list>
#function = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #space, name = "walk",
  subprogramFlags = "Definition|Pure", type = #type,
  retainedNodes = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #file, entity = #module>>
#noted = #llvm.di_subprogram<annotations = #llvm.di_annotation<name = "a", value = "b">>
#block = #llvm.di_lexical_block_file<scope = #llvm.di_lexical_block<scope = #function, line = 3>, discriminator = 0>
#length = #llvm.di_local_variable<scope = #block, name = "n", arg = 1, type = #int, flags = Public>
#text = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", stringLength = #length, stringLocationExp = <>>
#shared = #llvm.di_global_variable<scope = #llvm.di_common_block<scope = #function, name = "c">, file = #file, line = 0,
  type = #text, isDefined = true>
llvm.mlir.global @shared() {dbg_exprs = [#llvm.di_global_variable_expression<var = #shared, expr = <>>]} : i8
llvm.func @walk(%n: i32, %p: !llvm.ptr<1>) {
  llvm.intr.dbg.value #length = %n : i32
  llvm.intr.dbg.declare #length #llvm.di_expression<[DW_OP_LLVM_convert(8, DW_ATE_unsigned), DW_OP_LLVM_convert(32, 5),
    DW_OP_LLVM_fragment(0, 8), DW_OP_stack_value]> = %p : !llvm.ptr<1>
  llvm.intr.dbg.label #llvm.di_label<scope = #noted, name = "top">
  llvm.return
} loc(fused<#function>["list.f90":1:1])

// -----

// Attributes that no op of this dialect needs.
"user.attributes"() {
  a = #llvm.address_space<3>, b = #llvm<comdat samesize>, c = #llvm.dependent_libraries<"m", "z">,
  d = #llvm<dso_local_equivalent @f>, e = #llvm.mmra_tag<"space":"local">, f = #llvm.overflow<nsw>, g = #llvm.poison,
  h = #llvm.target<triple = "riscv64", chip = "generic", features = <[]>>,
  i = #llvm.mlir.workgroup_attribution<64 : i64, f32>, j = #llvm.vscale_range<minRange = 1 : i32, maxRange = 2 : i32>
} : () -> ()
"llvm.not_known_yet"() : () -> ()

// -----

// Intrinsics.
llvm.func @intrinsics(%f: f32, %i: i32, %c: i1, %p: !llvm.ptr<1>, %v: vector<4xf32>, %m: vector<4xi1>,
                      %ps: vector<4x!llvm.ptr>, %s: vector<[4]xf32>) {
  %0 = llvm.intr.fma(%f, %f, %f) {fastmathFlags = #llvm.fastmath<contract>} : (f32, f32, f32) -> f32
  %1 = llvm.intr.sincos(%v) : (vector<4xf32>) -> !llvm.struct<(vector<4xf32>, vector<4xf32>)>
  %2 = "llvm.intr.ctlz"(%i) <{is_zero_poison = true}> : (i32) -> i32
  %3 = llvm.intr.ucmp(%i, %2) : (i32, i32) -> i2
  %4 = llvm.intr.experimental.constrained.fptrunc %f tonearest maytrap : f32 to f16
  %5 = llvm.intr.experimental.constrained.fpext %f strict : f32 to f64
  %6 = llvm.intr.expect.with.probability %i, %2, 0.25 : i32
  %7 = llvm.intr.invariant.start 8, %p : !llvm.ptr<1>
  llvm.intr.invariant.end %7, 8, %p : !llvm.ptr<1>
  llvm.intr.lifetime.start %p : !llvm.ptr<1>
  %8 = llvm.intr.stacksave : !llvm.ptr<5>
  llvm.intr.stackrestore %8 : !llvm.ptr<5>
  llvm.intr.vacopy %p to %7 : !llvm.ptr, !llvm.ptr<1>
  %9 = llvm.intr.coro.save %p : (!llvm.ptr<1>) -> !llvm.token
  %10 = llvm.intr.coro.suspend %9, %c : i8
  llvm.intr.coro.resume %p : !llvm.ptr<1>
  %11 = llvm.intr.masked.gather %ps, %m, %v {alignment = 4 : i32}
      : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  %12 = llvm.intr.masked.load %p, %m {alignment = 4 : i32} : (!llvm.ptr<1>, vector<4xi1>) -> vector<4xf32>
  llvm.intr.masked.store %v, %p, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr<1>
  %13 = llvm.intr.matrix.column.major.load %p, <stride = %i> {isVolatile = false, rows = 2 : i32, columns = 2 : i32}
      : vector<4xf32> from !llvm.ptr<1> stride i32
  %14 = llvm.intr.vector.insert %v, %s[0] : vector<4xf32> into vector<[4]xf32>
  %15 = llvm.intr.vector.extract %s[2] : vector<2xf32> from vector<[4]xf32>
  %16 = "llvm.intr.vector.interleave2"(%s, %14) : (vector<[4]xf32>, vector<[4]xf32>) -> vector<[8]xf32>
  %17 = "llvm.intr.vp.fadd"(%v, %v, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.memcpy"(%p, %7, %i) <{isVolatile = false}> : (!llvm.ptr<1>, !llvm.ptr, i32) -> ()
  llvm.intr.ubsantrap <{failureKind = 3 : i8}>
  llvm.return
}

// -----

func.func @f(%i: i64) {
  llvm.switch %i : i64, ^one [-9223372036854775808: ^one]
^one:
  return
}

// -----

func.func @f(%i: i64) {
  llvm.switch %i : i64, ^one [-1: ^one]
^one:
  return
}

// -----

func.func @f(%i: i128) {
  llvm.switch %i : i128, ^one [-1: ^one]
^one:
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %0 = llvm.getelementptr %p[2147483647] : (!llvm.ptr) -> !llvm.ptr, i8
  return
}

// -----

llvm.func @f() vscale_range(1, 4294967297)

// -----

llvm.func @f() {
  %0 = llvm.blockaddress <function = @g, tag = <id = 1>> : !llvm.ptr
  llvm.blocktag <id = 1>
  llvm.return
}
llvm.func @g() {
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[32, 32, 32]> : vector<3xi64>>} {
  func.func @f(%p: !llvm.ptr) {
    %0 = llvm.load %p atomic monotonic {alignment = 4 : i64} : !llvm.ptr -> !llvm.ptr
    return
  }
}

// -----

"t.files"() {
  a = #llvm.di_file<"main.c" : i8 in "/src">,
  b = #llvm.di_file<"util.c" : none in "/lib" : f32>
} : () -> ()
