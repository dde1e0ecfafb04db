"user.op"() {a = !llvm.array<2 x token>} : () -> ()

// -----

"user.op"() {a = !llvm.func<label ()>} : () -> ()

// -----

"user.op"() {a = !llvm.struct<"lone">} : () -> ()

// -----

"user.op"() {a = !llvm.struct<opaque>} : () -> ()

// -----

llvm.func @f(!llvm.struct<"s", (i8)>)
llvm.func @g(!llvm.struct<"s", (i16)>)

// -----

"user.op"() {a = #llvm.target_features<["+a,+b"]>} : () -> ()

// -----

"user.op"() {a = #llvm.mlir.module_flag<min, "ratio", 0.5>} : () -> ()

// -----

"user.op"() {a = #llvm.di_basic_type<tag = DW_TAG_no_such_tag, name = "t">} : () -> ()

// -----

"user.op"() {a = #llvm.di_label<scope = #llvm.di_null_type>} : () -> ()

// -----

"user.op"() {a = #llvm.di_expression<[DW_OP_constu(1, DW_ATE_signed)]>} : () -> ()

// -----

"user.op"() {a = #llvm.alias_scope<id = 1, domain = <id = "d">>} : () -> ()

// -----

llvm.func @f(%v: vector<2xi8>) {
  %0 = llvm.sext %v : vector<2xi8> to vector<[2]xi16>
  llvm.return
}

// -----

llvm.func @f(%i: i8) {
  %0 = llvm.zext %i : i8 to i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

func.func @f(%i: ui8) {
  %0 = llvm.add %i, %i : ui8
  return
}

// -----

llvm.func @f() {
  %0 = llvm.mlir.constant(1.0 : f16) : bf16
  llvm.return
}

// -----

llvm.func @f() {
  %0 = llvm.mlir.constant("\C3\A4") : !llvm.array<1 x i8>
  llvm.return
}

// -----

llvm.func @f() {
  %0 = llvm.mlir.constant(dense<1> : tensor<5xi8>) : !llvm.array<2 x vector<2xi8>>
  llvm.return
}

// -----

llvm.func @f() {
  %0 = llvm.mlir.constant([[1, 2]]) : !llvm.array<1 x struct<(i64)>>
  llvm.return
}

// -----

llvm.func @f() {
  %0 = llvm.mlir.zero : !llvm.target<"plain">
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i8>) {
  %0 = llvm.extractvalue %a[2] : !llvm.array<2 x i8>
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi8>) {
  %0 = llvm.shufflevector %v, %v [0, 1] : vector<[2]xi8>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  %0 = llvm.getelementptr %p[0, 0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x struct<(i8)>>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p atomic acquire {alignment = 16} : !llvm.ptr -> f80
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  llvm.store %p, %p atomic release : !llvm.ptr, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p dereferenceable<bytes = 1> : !llvm.ptr -> i64
  llvm.return
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<7> = dense<[160, 256, 256]> : vector<3xi64>>} {
  llvm.func @f(%p: !llvm.ptr<7>) {
    %0 = llvm.atomicrmw xchg %p, %p monotonic : !llvm.ptr<7>, !llvm.ptr<7>
    llvm.return
  }
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  %0 = llvm.atomicrmw add %p, %i unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.cmpxchg %p, %p, %p seq_cst acq_rel : !llvm.ptr, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  llvm.cond_br %c weights([4]), ^a, ^a
^a:
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  llvm.cond_br %c weights([0, 0]), ^a, ^a
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i8) {
  llvm.br ^a(%i : i8)
^a:
  llvm.return
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 1>
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

llvm.func @f() {
  %0 = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i8) -> i16 {
  llvm.return %i : i8
}

// -----

llvm.func @f(%i: i8) {
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f(...) {
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  llvm.call %p() vararg(!llvm.func<void ()>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  llvm.call_intrinsic "trap"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  llvm.invoke @f() to ^a unwind ^a : () -> ()
^a:
  llvm.return
}

// -----

llvm.func @f() {
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @f(%a: i8, %b: i16) {
  llvm.resume %a : i8
^other:
  llvm.resume %b : i16
}

// -----

llvm.func internal @f()

// -----

llvm.func @f(index)

// -----

llvm.func @f(f32 {llvm.signext})

// -----

llvm.func @f() -> (!llvm.ptr {llvm.readonly})

// -----

llvm.func @f() comdat(@nowhere::@any)

// -----

llvm.mlir.global @g("abc") : !llvm.array<4 x i8>

// -----

llvm.mlir.global @g(1 : i8)

// -----

llvm.mlir.global common @g(dense<[0, 1]> : vector<2xi8>) : vector<2xi8>

// -----

llvm.mlir.global @g() {alignment = 12} : i8

// -----

llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.load %0 : !llvm.ptr -> i8
  llvm.return %1 : i8
}

// -----

llvm.mlir.global @g() {addr_space = 2 : i32} : i8
llvm.func @f() {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return
}

// -----

llvm.func @r() -> !llvm.ptr
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.func @f()
llvm.mlir.global_ctors ctors = [@f], priorities = [0 : i32], data = [#llvm.zero]

// -----

llvm.comdat @c {
  llvm.func @f()
}

// -----

llvm.func @f() {
  llvm.linker_options []
  llvm.return
}

// -----

module attributes {llvm.data_layout = "p:0:8"} {}

// -----

llvm.func @f(%v: vector<2xi8>) {
  %0 = llvm.intr.vector.extract %v[0] : vector<[1]xi8> from vector<2xi8>
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  %0 = llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32, f64)>
  llvm.return
}

// -----

func.func @probe(%v: i64) {
  llvm.switch %v : i64, ^a [ 18446744073709551615: ^a ]
  ^a:
  return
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
  llvm.switch %i : i64, ^one [18446744073709551616: ^one]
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

func.func @f(%p: !llvm.ptr) {
  %0 = llvm.getelementptr %p[2147483648] : (!llvm.ptr) -> !llvm.ptr, i8
  return
}

// -----

llvm.func @f() {
  %0 = llvm.blockaddress <function = @f, tag = <id = 2>> : !llvm.ptr
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

%0 = llvm.mlir.constant(dense_resource<blob> : tensor<*xi8>) : !llvm.array<2 x i8>

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[24, 32, 32]> : vector<3xi64>>} {
  func.func @f(%p: !llvm.ptr) {
    %0 = llvm.load %p atomic monotonic {alignment = 4 : i64} : !llvm.ptr -> !llvm.ptr
    return
  }
}

// -----

func.func private @nothing() -> (!llvm.void {llvm.noundef})

// -----

func.func private @nothing() -> (!llvm.void {llvm.inreg})

// -----

func.func private @nothing() -> (!llvm.void {llvm.data_layout})

// -----

func.func private @nothing() -> (!llvm.void {llvm.unknown})

// -----

func.func private @nothing() -> (!llvm.void {llvm.signext})

// -----

func.func private @nothing() -> (!llvm.void {llvm.nonnull})
