"t.simple"() : () -> (!llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.ppc_fp128, !llvm.x86_mmx)
"t.pointers"() : () -> (!llvm.ptr, !llvm.ptr<0>, !llvm.ptr<5>, !llvm.ptr<f16>, !llvm.ptr<!llvm.ptr<i8, 0>, 2>)
"t.arrays"() : () -> (!llvm.array<0 x i8>, !llvm.array<3xarray<2 x ptr>>, !llvm.ptr<array<2 x index>>)
"t.vectors"() : () -> (!llvm.vec<3 x ptr>, !llvm.vec<2 x ppc_fp128>, !llvm.vec<? x 8 x i16>)
"t.functions"() : () -> (!llvm.func<void ()>, !llvm.func<i1 (...)>, !llvm.func<ptr (i8, ptr<3>, ...)>)
"t.structs"() : () -> (!llvm.struct<()>, !llvm.struct<packed (i8, f64)>, !llvm.struct<"handle", opaque>)
"t.tree"() : () -> !llvm.struct<"tree", packed (ptr<struct<"tree">>, ptr<struct<"leaf", (ptr<struct<"tree">>)>>)>

// -----
"t.flags"() {a = #llvm.fastmath<>, b = #llvm.fastmath<afn, nnan>, c = #llvm.fastmath<nsz, fast>} : () -> ()
"t.enums"() {a = #llvm.linkage<weak_odr>, b = #llvm.cconv<coldcc>} : () -> ()
"t.loop"() {a = #llvm.loopopts<interleave_count = -2, disable_unroll = false>} : () -> ()
module attributes {llvm.data_layout = "E-m:o-p3:32:32:64:16-a:0:8-i16:16-n16:32-ni:7-Fn8-A5-S64"} {
}

// -----
llvm.func @numbers(%i: i16, %f: f32, %v: vector<[2]xf64>, %ps: !llvm.vec<4 x ptr>, %p: !llvm.ptr<i16>) {
  %0 = llvm.mul %i, %i : i16
  %1 = llvm.lshr %0, %i {note} : i16
  %2 = llvm.fsub %f, %f : f32
  %3 = llvm.frem %v, %v {fastmathFlags = #llvm.fastmath<arcp>} : vector<[2]xf64>
  %4 = llvm.fneg %f {note} : f32
  %5 = llvm.icmp "uge" %i, %1 : i16
  %6 = llvm.icmp "ne" %ps, %ps : !llvm.vec<4 x ptr>
  %7 = llvm.fcmp "_true" %v, %3 {fastmathFlags = #llvm.fastmath<fast>} : vector<[2]xf64>
  %8 = llvm.select %5, %2, %4 : i1, f32
  %9 = llvm.freeze %8 : f32
  %10 = llvm.fptoui %9 : f32 to i64
  %11 = llvm.addrspacecast %p : !llvm.ptr<i16> to !llvm.ptr<i16, 4>
  %12 = llvm.bitcast %f : f32 to vector<2xi16>
  %13 = llvm.mlir.constant("h\C3\A9") : !llvm.array<3 x i8>
  %14 = llvm.mlir.constant([0.5 : f32, 2.0 : f32]) : !llvm.struct<(f32, f32)>
  %15 = llvm.mlir.constant(true) : i1
  %16 = llvm.mlir.null : !llvm.ptr<7>
  %17 = llvm.mlir.undef : !llvm.x86_mmx
  llvm.return
}

// -----
llvm.func @parts(%s: !llvm.struct<(i8, array<5 x f32>)>, %v: vector<3xf32>, %w: !llvm.vec<? x 2 x ptr>, %i: i8) {
  %0 = llvm.extractvalue %s[1, 4 : i32] : !llvm.struct<(i8, array<5 x f32>)>
  %1 = llvm.insertvalue %i, %s[0] {note} : !llvm.struct<(i8, array<5 x f32>)>
  %2 = llvm.insertelement %0, %v[%i : i8] : vector<3xf32>
  %3 = llvm.extractelement %w[%i : i8] {note} : !llvm.vec<? x 2 x ptr>
  %4 = llvm.shufflevector %v, %2 [5, -1] : vector<3xf32>, vector<3xf32>
  %5 = llvm.shufflevector %w, %w [0, 0, 0] : !llvm.vec<? x 2 x ptr>, !llvm.vec<? x 2 x ptr>
  llvm.return
}

// -----
llvm.metadata @facts attributes {note} {
  llvm.access_group @rows
  llvm.alias_scope_domain @all {description = "everything"}
  llvm.alias_scope @input {domain = @all}
  llvm.return
}
llvm.func @memory(%n: i32) {
  %typed = llvm.alloca %n x i32 {alignment = 16} : (i32) -> !llvm.ptr<i32>
  %plain = llvm.alloca %n x !llvm.struct<(i8, array<2 x i32>)> {alignment = 0} : (i32) -> !llvm.ptr
  %0 = llvm.getelementptr %typed[-3] : (!llvm.ptr<i32>) -> !llvm.ptr<i32>
  %1 = llvm.getelementptr %plain[%n, 1, %n] {note} : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.struct<(i8, array<2 x i32>)>
  %2 = llvm.load volatile %0 {access_groups = [@facts::@rows]} : !llvm.ptr<i32>
  %3 = llvm.load %1 {nontemporal} : !llvm.ptr -> f32
  llvm.store %2, %typed {noalias_scopes = [@facts::@input]} : !llvm.ptr<i32>
  llvm.store volatile %3, %1 : f32, !llvm.ptr
  %4 = llvm.atomicrmw _xor %typed, %n release : i32
  %5 = llvm.atomicrmw xchg %typed, %n seq_cst {note} : i32
  %6 = llvm.cmpxchg %typed, %4, %5 acq_rel acquire : i32
  llvm.fence acquire
  llvm.fence syncscope("wave") seq_cst
  llvm.br ^done {llvm.loop = {parallel_access = [@facts::@rows], options = #llvm.loopopts<disable_licm = true>}}
^done:
  llvm.return
}

// -----
llvm.func @branches(%c: i1, %n: i8) -> i8 {
  llvm.cond_br %c weights(dense<[9, 1]> : vector<2xi32>), ^pick, ^exit(%n : i8)
^pick:
  llvm.switch %n : i8, ^exit(%n : i8) [
    -1: ^only_default,
    7: ^exit(%n : i8)
  ] {branch_weights = dense<1> : vector<3xi32>}
^only_default:
  llvm.switch %n : i8, ^again [
  ]
^again:
  llvm.cond_br %c, ^pick, ^never
^never:
  llvm.unreachable
^exit(%r: i8):
  llvm.return {note} %r : i8
}

// -----
llvm.func @log(!llvm.ptr<i8> {llvm.noalias, llvm.align = 2}, ...) -> i32
llvm.func extern_weak fastcc @idle() -> !llvm.void
llvm.func @pair(!llvm.ptr<struct<(i1, i8)>> {llvm.struct_attrs = [{}, {llvm.noalias}]}) -> (i8 {llvm.zeroext})
llvm.func internal @calls(%s: !llvm.ptr<i8>, %f: !llvm.ptr<func<f32 (i32)>>) attributes {personality = @log} {
  %0 = llvm.call @log(%s, %s) : (!llvm.ptr<i8>, !llvm.ptr<i8>) -> i32
  %1 = llvm.call %f(%0) {fastmathFlags = #llvm.fastmath<ninf>} : (i32) -> f32
  llvm.call @idle() : () -> !llvm.void
  llvm.inline_asm "nop", "" : () -> ()
  %2 = llvm.inline_asm has_side_effects is_align_stack asm_dialect = intel operand_attrs = [{}] "inc $0", "=r,0" %0 : (i32) -> i32
  %null = llvm.mlir.null : !llvm.ptr<i8>
  %none = llvm.mlir.undef : !llvm.array<0 x ptr<i8>>
  llvm.invoke @idle() to ^next unwind ^clean : () -> ()
^next:
  %3 = llvm.invoke %f(%2) to ^done unwind ^catch {note} : (i32) -> f32
^clean:
  %4 = llvm.landingpad cleanup : i64
  llvm.resume %4 : i64
^catch:
  %5 = llvm.landingpad (catch %null : !llvm.ptr<i8>) (filter %none : !llvm.array<0 x ptr<i8>>) : i64
  llvm.br ^done
^done:
  llvm.return
}

// -----
llvm.mlir.global @declared() : f64
llvm.mlir.global private unnamed_addr constant @greeting("hi\00") {alignment = 4}
llvm.mlir.global common thread_local @zeros(dense<0> : tensor<2xi8>) {addr_space = 3 : i32} : !llvm.array<2 x i8>
llvm.mlir.global weak local_unnamed_addr @link() {section = ".links"} : !llvm.ptr<f64> {
  %0 = llvm.mlir.addressof @declared : !llvm.ptr<f64>
  %1 = arith.constant 1 : i32
  %2 = llvm.getelementptr %0[%1] : (!llvm.ptr<f64>, i32) -> !llvm.ptr<f64>
  llvm.return %2 : !llvm.ptr<f64>
}
llvm.func @setup() {
  %0 = llvm.mlir.addressof @setup : !llvm.ptr<func<void ()>>
  %1 = llvm.mlir.addressof @zeros : !llvm.ptr<3>
  llvm.return
}
llvm.mlir.global_ctors {ctors = [@setup], priorities = [10 : i32]}
llvm.mlir.global_dtors {dtors = [], priorities = []}

// -----
llvm.func @intrinsics(%p: !llvm.ptr<i8>, %n: i32, %c: i1, %v: vector<4xf32>, %s: vector<[4]xf32>) {
  %id = llvm.intr.coro.id %n, %p, %p, %p : !llvm.token
  %frame = llvm.intr.coro.begin %id, %p : !llvm.ptr<i8>
  %saved = llvm.intr.coro.save %frame : !llvm.token
  %0 = llvm.intr.coro.suspend %saved, %c : i8
  %1 = llvm.intr.coro.size : i32
  llvm.intr.vastart %p
  llvm.intr.vacopy %p to %frame
  %2 = "llvm.intr.sqrt"(%v) : (vector<4xf32>) -> vector<4xf32>
  %mask = llvm.intr.get.active.lane.mask %n, %1 : i32, i32 to vector<4xi1>
  %3 = "llvm.intr.vp.fmul"(%v, %2, %mask, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %4 = llvm.intr.vector.insert %3, %s[0] : vector<4xf32> into vector<[4]xf32>
  %5 = llvm.intr.vector.extract %4[2] : vector<2xf32> from vector<[4]xf32>
  %6 = llvm.intr.masked.load %p, %mask {alignment = 1 : i32} : (!llvm.ptr<i8>, vector<4xi1>) -> vector<4xi8>
  llvm.intr.masked.store %6, %p, %mask {alignment = 1 : i32} : vector<4xi8>, vector<4xi1> into !llvm.ptr<i8>
  %7 = llvm.intr.matrix.transpose %v {rows = 2 : i32, columns = 2 : i32} : vector<4xf32> into vector<4xf32>
  "llvm.unlisted"() : () -> ()
  llvm.return
}

// -----

func.func @f(%i: i64) {
  llvm.switch %i : i64, ^one [9223372036854775808: ^one]
^one:
  return
}

// -----

func.func @f(%i: i128) {
  llvm.switch %i : i128, ^one [9223372036854775808: ^one]
^one:
  return
}

// -----

func.func @f(%i: i64) {
  llvm.switch %i : i64, ^one [18446744073709551615: ^one]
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

func.func @f(%p: !llvm.ptr<i8>) {
  %0 = llvm.getelementptr %p[2147483647] : (!llvm.ptr<i8>) -> !llvm.ptr<i8>
  return
}
