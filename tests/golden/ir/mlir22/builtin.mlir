module attributes {
  t.a = affine_map<(i, j)[n] -> (i - (j - n), -(i mod 3), (-j) ceildiv 2, i floordiv 2 * 2, j mod (n + 1))>,
  t.b = affine_set<(i)[n] : (n - i - 1 >= 0, i mod 4 == 0)>
} {}

// -----

func.func @f() {
  %c = arith.constant {"two words" = 1, "9lives", "ok" = 2, "q\22" = 3} 1 : i32
  return
}

// -----

module attributes {
  t.a = dense<[(1.5, -2.0), (0.0, 4.0)]> : tensor<2xcomplex<f32>>,
  t.b = dense<(3, -4)> : tensor<2xcomplex<i16>>
} {}

// -----

module attributes {
  t.a = dense<"0x0100FEFF0300"> : tensor<3xi16>,
  t.b = dense<"0x003C00C0"> : tensor<2xf16>
} {}

// -----

module attributes {
  t.a = dense<"0x05"> : tensor<3xi1>
} {}

// -----

module attributes {
  t.a = dense<"0x0000C03F"> : tensor<2x3xf32>
} {}

// -----

module attributes {
  t.a = dense<[true, false]> : vector<2xi1>,
  t.b = dense<[3, -4]> : tensor<2xi3>,
  t.c = dense<[1, 36893488147419103232]> : tensor<2xi128>
} {}

// -----

module attributes {
  t.a = dense<[0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2]> : tensor<101xi8>
} {}

// -----

func.func @f() {
  %w = arith.constant dense_resource<taps> : tensor<2xi16>
  return
}
{-#
  dialect_resources: { builtin: { taps: "0x0200000007000900" } }
#-}

// -----

func.func @f() {
  %w = arith.constant dense_resource<__elided__> : tensor<8xf32>
  return
}

// -----

module attributes {
  t.a = 0.3 : f16,
  t.b = 0.3 : bf16,
  t.c = 0.3 : f32,
  t.d = 0.30000000000000004 : f64,
  t.e = 16777217.0 : f32,
  t.f = 1234567.0 : f32,
  t.g = 2.718281828459045
} {}

// -----

module attributes {
  t.a = 4.9406564584124654e-324 : f64,
  t.b = 3.40282347e+38 : f32,
  t.c = 1.0e22 : f64,
  t.d = 5. : f32
} {}

// -----

module attributes {
  t.a = 0x40490FDB : f32,
  t.b = 0x1 : f32,
  t.c = 0x3C00 : f16
} {}

// -----

module attributes {
  t.a = dense<[0xFF800000, 2.5, 0x7FC00000]> : tensor<3xf32>,
  t.b = dense<0x7C00> : vector<4xf16>
} {}

// -----

module attributes {
  t.a = 1.0e6 : f16,
  t.b = 1.0e50 : f32
} {}

// -----

func.func @f() {
  %p = arith.constant 0.0 : f32
  %n = arith.constant -0.0 : f32
  %v = arith.constant dense<[0.0, -0.0]> : vector<2xf32>
  return
}

// -----

func.func @f() -> i8 {
  cf.br ^make
^use:
  return %late : i8
^make:
  %late = arith.constant 9 : i8
  cf.br ^use
}

// -----

%b = arith.addi %a, %a : i8
%a = arith.constant 2 : i8

// -----

module attributes {
  t.a = -9223372036854775808 : i64,
  t.b = 255 : ui8,
  t.c = -128 : si8,
  t.d = -0x10 : i32,
  t.e = 170141183460469231731687303715884105727 : i128,
  t.f = 007 : index
} {}

// -----

module attributes {
  t.a = 200 : i8,
  t.b = 0xFFFF : i16,
  t.c = -1 : i1,
  t.d = 18446744073709551615 : i64,
  t.e = dense<[130, -3]> : tensor<2xi8>
} {}

// -----

func.func @f() {
  return loc(#end)
} loc(#start)
#start = loc("k.py":1:1)
#end = loc("k.py":2:3 to 4:5)

// -----

#in = loc("k.py":4:2)
#named = loc("tile"(#in))
func.func @f() {
  return loc(callsite(#named at fused<"why">[#in, "k.py":9:1]))
}

// -----

func.func private @three() -> (i32, f32, i1)
func.func @f() {
  %head, %rest:2 = call @three() : () -> (i32, f32, i1)
  %s = arith.select %rest#1, %rest, %rest#0 : f32
  %t = arith.addi %head#0, %head : i32
  return
}

// -----

func.func private @three() -> (i32, f32, i1)
func.func @f() {
  func.call @three() : () -> (i32, f32, i1)
  return
}

// -----

module attributes {
  t.a = dense<> : tensor<0x4xf32>,
  t.b = array<i64>
} {}

// -----

module attributes {
  t.a = "tab\there\nquote\" slash\\ cr\0D nul\00 del\7f"
} {}

// -----

module attributes {
  t.a = "// {-# } -> %0 ^bb",
  t.b = "",
  t.c = "typed" : i32
} {}

// -----

module attributes {
  t.a = "größe λ",
  t.b = "gr\C3\B6\C3\9Fe"
} {}

// -----

func.func private @"plain"()
func.func private @a.b$c()
func.func @f() {
  call @plain() : () -> ()
  return
}

// -----

func.func private @"ns::add<2>"()
func.func @f() {
  call @"ns::add<2>"() : () -> ()
  return
}

// -----

"t.types"() {a = i0, b = si7, c = ui128, d = index, e = none, f = complex<f16>, g = tuple<>, h = tuple<i1, tuple<bf16>>} : () -> ()
"t.shaped"() {a = tensor<*xf32>, b = tensor<?x0x4xi8, "layout">, c = vector<f32>, d = vector<2x[4]xf64>, e = tensor<f80>} : () -> ()
"t.buffers"() {a = memref<*xf128, 3>, b = memref<2x?xi8, 0>, c = memref<4xi8, affine_map<(i) -> (i)>>, d = memref<4xi8, affine_map<(i) -> (i + 2)>, "far">} : () -> ()
"t.functions"() {a = () -> (), b = (i1) -> (i1), c = (() -> i1) -> (() -> i1), d = () -> (i1, i2)} : () -> ()

// -----

"t.floats"() {a = 0.5 : f8E4M3FN, b = 1.0 : f8E5M2, c = 3.0 : f4E2M1FN, d = 0.1 : tf32, e = 2.0 : f8E8M0FNU} : () -> ()

// -----

"t.strided"() {a = memref<2x?xf32, strided<[?, 1], offset: ?>>, b = strided<[]>, c = strided<[4], offset: 0>, d = vector<[2]x3xi1>} : () -> ()

// -----

"t.arrays"() {a = array<i1: true, false>, b = array<i8>, c = array<i64: -1, 2>, d = array<f32: 0.25>} : () -> ()

// -----

"t.nested"() {z = [1, 2.5, 3 : i8, "s" : i32, unit, [], {}], y = {b, a = @outer::@inner}, x = true} : () -> ()

// -----

"t.sparse"() {a = sparse<[[0, 1], [2, 0]], [1.5, -2.0]> : tensor<3x2xf32>, b = sparse<> : tensor<4xi8>, c = sparse<1, 9> : tensor<4xi8>} : () -> ()
"t.words"() {a = dense<["x", "y"]> : tensor<2x!t.text>, b = dense<"z"> : tensor<3x!t.text>} : () -> ()

// -----

#twice = affine_map<(i)[n] -> (i * 2 + n)>
#inside = affine_set<(i)[n] : (i >= 0, n - i - 1 >= 0)>
#both = [#twice, #inside]
!pair = tuple<i32, f32>
%0 = "t.aliases"() {a = #both, b = affine_map<() -> ()>, c = affine_set<() : ()>} : () -> !pair

// -----

%0 = "t.unknown"() {a = #t.flag, b = #t.list<[1, {2}], "a>b">, c = #t<two words> : i32} : () -> !t.arrow<(i1) -> i1>

// -----

"t.places"() {a = loc(unknown), b = loc("f.c":1:2), c = loc("name"("f.c":3:4)), d = loc(callsite("g" at "f.c":5:6)), e = loc(fused<"why">["a", "b"])} : () -> () loc("f.c":7:8)

// -----

"t.ranges"() {a = loc("f.c":1:2 to :9), b = loc("f.c":1:2 to 3:4), c = loc("f.c":5)} : () -> ()

// -----

"t.distinct"() {a = distinct[7]<1 : i32>, b = distinct[3]<1 : i32>, c = distinct[7]<1 : i32>, d = distinct[0]<>} : () -> ()

// -----

"t.properties"() <{size = 2 : i32}> {note = "kept"} : () -> ()

// -----

"t.regions"() ({
}, {
^only:
}, {
^start(%n: i32):
  "t.choose"(%n)[^left, ^right] : (i32) -> ()
^left:
  "t.jump"()[^right] : () -> ()
^right:
  "t.end"() : () -> ()
^unreached:
  "t.jump"()[^left] : () -> ()
}) : () -> ()

// -----

module @outer attributes {sym_visibility = "private", t.note} {
  module @inner {
  }
  module {
    module @inner {
    }
  }
}

// -----

%0 = builtin.unrealized_conversion_cast to i32
%1:2 = builtin.unrealized_conversion_cast %0, %0 : i32, i32 to f32, index {t.note}
