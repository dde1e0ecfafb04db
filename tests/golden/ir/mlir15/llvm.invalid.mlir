"t.use"() : () -> !llvm.ptr<label>

// -----
"t.use"() : () -> !llvm.vec<4 x f32>

// -----
"t.use"() : () -> !llvm.array<2 x vec<? x 2 x i8>>

// -----
"t.use"() : () -> !llvm.struct<"unseen">

// -----
"t.use"() {a = #llvm.loopopts<disable_licm = true, disable_licm = true>} : () -> ()

// -----
module attributes {llvm.data_layout = "e-i32:24"} {
}

// -----
"t.branch"() {llvm.loop = {parallel_access = [@nowhere::@group]}} : () -> ()

// -----
llvm.func @short(!llvm.struct<(i8, i8)> {llvm.struct_attrs = [{}]})

// -----
llvm.func @counts(index)

// -----
llvm.func weak @bodiless()

// -----
llvm.func @narrow(%a: i8) -> i16 {
  llvm.return %a : i8
}

// -----
llvm.func @sink(i8, ...)
llvm.func @too_few() {
  llvm.call @sink() : () -> ()
  llvm.return
}

// -----
llvm.func @past_the_end(%a: !llvm.array<2 x i8>) {
  %0 = llvm.extractvalue %a[2] : !llvm.array<2 x i8>
  llvm.return
}

// -----
llvm.func @moving_member(%p: !llvm.ptr<struct<(i8)>>, %i: i32) {
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr<struct<(i8)>>, i32) -> !llvm.ptr<i8>
  llvm.return
}

// -----
llvm.func @no_element(%p: !llvm.ptr) {
  %0 = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr
  llvm.return
}

// -----
llvm.func @odd_width(%p: !llvm.ptr<i24>, %a: i24) {
  %0 = llvm.atomicrmw add %p, %a seq_cst : i24
  llvm.return
}

// -----
llvm.func @releasing_failure(%p: !llvm.ptr<i8>, %a: i8) {
  %0 = llvm.cmpxchg %p, %a, %a seq_cst release : i8
  llvm.return
}

// -----
llvm.func @weak_fence() {
  llvm.fence unordered
  llvm.return
}

// -----
llvm.func @no_personality() {
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----
llvm.func @scalable_shuffle(%v: vector<[2]xi8>) {
  %0 = llvm.shufflevector %v, %v [1, 0] : vector<[2]xi8>, vector<[2]xi8>
  llvm.return
}

// -----
llvm.mlir.global common @half(0.5 : f32) : f32

// -----
llvm.mlir.global @word("four") : !llvm.array<5 x i8>

// -----
llvm.mlir.global @reads() : i8 {
  %0 = llvm.mlir.null : !llvm.ptr<i8>
  %1 = llvm.load %0 : !llvm.ptr<i8>
  llvm.return %1 : i8
}

// -----
llvm.mlir.global @far() {addr_space = 1 : i32} : i8
%0 = llvm.mlir.addressof @far : !llvm.ptr<i8>

// -----
llvm.func @elsewhere()
llvm.mlir.global_dtors {dtors = [@elsewhere], priorities = [0 : i32]}

// -----

func.func @f(%i: i64) {
  llvm.switch %i : i64, ^one [18446744073709551616: ^one]
^one:
  return
}

// -----

func.func @f(%i: i64) {
  llvm.switch %i : i64, ^one [-9223372036854775808: ^one]
^one:
  return
}

// -----

func.func @f(%i: i64) {
  llvm.switch %i : i64, ^one [-9223372036854775809: ^one]
^one:
  return
}

// -----

func.func @f(%p: !llvm.ptr<i8>) {
  %0 = llvm.getelementptr %p[2147483648] : (!llvm.ptr<i8>) -> !llvm.ptr<i8>
  return
}

// -----

func.func @f(%s: !llvm.struct<(i32)>) {
  %0 = llvm.extractvalue %s[18446744073709551617 : i128] : !llvm.struct<(i32)>
  return
}
