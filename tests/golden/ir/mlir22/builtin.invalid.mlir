module attributes {
  t.a = affine_map<(i, j) -> (i * j)>
} {}

// -----

module attributes {
  t.a = affine_map<(i) -> (k)>
} {}

// -----

!w = i8
!w = i16
func.func private @f(!w)

// -----

func.func @f() {
  %c = arith.constant {k = 1, "k" = 2} 1 : i32
  return
}

// -----

func.func @f() {
  cf.br ^x
^x(%v: i32):
  return
}

// -----

"func.func"() <{sym_name = "f", function_type = () -> ()}> ({
^top:
  cf.br ^top
}) : () -> ()

// -----

func.func @f() {
  cf.br ^x
^x:
  return
^x:
  return
}

// -----

func.func @f() {
  cf.br ^nowhere
}

// -----

module attributes {
  t.a = dense<[1.5, 2.0]> : tensor<2xi32>
} {}

// -----

module attributes {
  t.a = dense<"0x0G"> : tensor<1xi8>
} {}

// -----

module attributes {
  t.a = dense<"0x010002"> : tensor<2xi16>
} {}

// -----

module attributes {
  t.a = dense<[[1, 2], [3]]> : tensor<2x2xi32>
} {}

// -----

module attributes {
  t.a = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<3x2xi32>
} {}

// -----

func.func @f(%c: i1) -> i8 {
  cf.cond_br %c, ^arm, ^join
^arm:
  %v = arith.constant 3 : i8
  cf.br ^join
^join:
  return %v : i8
}

// -----

func.func @f() {
  %b = arith.addi %a, %a : i8
  %a = arith.constant 2 : i8
  return
}

// -----

module attributes {
  t.a = 1e5 : f32
} {}

// -----

module attributes {
  t.a = 0x17C00 : f16
} {}

// -----

module attributes {
  t.a = inf : f32
} {}

// -----

func.func @f() -> i8 {
  cf.br ^make
^use:
  return %late : i8
^make:
  %late = arith.constant 9 : i16
  cf.br ^use
}

// -----

module attributes {
  t.a = 128 : si8
} {}

// -----

module attributes {
  t.a = 65536 : i16
} {}

// -----

module attributes {
  t.a = -129 : i8
} {}

// -----

module attributes {
  t.a = -4 : ui16
} {}

// -----

%g = arith.constant 1 : i8
"func.func"() <{sym_name = "f", function_type = () -> i8}> ({
  "func.return"(%g) : (i8) -> ()
}) : () -> ()

// -----

func.func @f(%p: i8 loc("k.py":1:8) {t.hot}) { return }

// -----

func.func private @three() -> (i32, f32, i1)
func.func @f() {
  %r:2 = call @three() : () -> (i32, f32, i1)
  return
}

// -----

func.func private @three() -> (i32, f32, i1)
func.func @f() {
  %r:3 = call @three() : () -> (i32, f32, i1)
  %s = arith.addi %r#3, %r#0 : i32
  return
}

// -----

func.func private @f(tensor<-1xf32>)

// -----

func.func private @f(vector<0xf32>)

// -----

func.func @f() {
  %1st = arith.constant 1 : i8
  return
}

// -----

module attributes {
  t.a = "line\r"
} {}

// -----

module attributes {
  t.a = "\u00e9"
} {}

// -----

module attributes {
  t.a = "\4"
} {}

// -----

func.func private @twin()
func.func private @"twin"()

// -----

func.func @f() -> i8 {
  return %ghost : i8
}

// -----

module attributes {plain} {
}

// -----

module @m attributes {sym_visibility = "secret"} {
}

// -----

"builtin.module"() ({
^start(%n: i32):
}) : () -> ()

// -----

"builtin.unrealized_conversion_cast"() : () -> ()

// -----

"builtin.unheard_of"() : () -> ()

// -----

"t.sparse"() {a = sparse<[[4]], [1]> : tensor<4xi8>} : () -> ()

// -----

"t.alias"() {a = #missing} : () -> ()

// -----

"t.place"() : () -> () loc(#missing)

// -----

"t.type"() {a = complex<index>} : () -> ()

// -----

"t.type"() {a = memref<2x2xi8, affine_map<(i) -> (i)>>} : () -> ()

// -----

"t.distinct"() {a = distinct[0]<1>, b = distinct[0]<2>} : () -> ()

// -----

"t.array"() {a = array<i7: 1>} : () -> ()

// -----

"t.text"() {a = "never closed} : () -> ()

// -----

"t.blob"() {a = dense_resource<blob> : tensor<1xi8>} : () -> ()
{-# dialect_resources: {builtin: {blob: "0x01000000\30\30"}} #-}

// -----

func.func @outer() {
  builtin.module @named {
  }
  return
}
