emitc.file "main" attributes {note.hot} {
  include <"math.h">
  include "local.h"
  verbatim "#pragma once {"
  global static const @limits : !emitc.array<2x1xi16> = dense<[[3], [4]]>
  global extern @errors : ui32
  global @scale : f32 = 0.5 {note.hot}
  global @name : !emitc.ptr<i8> = #emitc.opaque<"NULL">
  declare_func @square
  func private @square(i32) -> i32 attributes {specifiers = ["extern"]}

  func @operators(%a: i32, %x: f64, %c: i1, %p: !emitc.ptr<i32>) -> i32 {
    %0 = add %p, %a : (!emitc.ptr<i32>, i32) -> !emitc.ptr<i32>
    %1 = sub %0, %p : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> !emitc.ptrdiff_t
    %2 = mul %a, %x : (i32, f64) -> f64
    %3 = div %x, %x : (f64, f64) -> f64
    %4 = rem %a, %1 : (i32, !emitc.ptrdiff_t) -> !emitc.ssize_t
    %5 = unary_minus %x : (f64) -> f64
    %6 = unary_plus %a : (i32) -> i64
    %7 = bitwise_and %a, %a : (i32, i32) -> i32
    %8 = bitwise_or %a, %a : (i32, i32) -> i32
    %9 = bitwise_xor %a, %a : (i32, i32) -> i32
    %10 = bitwise_left_shift %a, %a : (i32, i32) -> i32
    %11 = bitwise_right_shift %a, %a : (i32, i32) -> i32
    %12 = bitwise_not %a : (i32) -> i32
    %13 = logical_and %c, %a : i1, i32
    %14 = logical_or %c, %x : i1, f64
    %15 = logical_not %p : !emitc.ptr<i32>
    %16 = cmp three_way, %a, %x : (i32, f64) -> !emitc.opaque<"std::partial_ordering">
    %17 = conditional %c, %x, %5 : f64
    %18 = cast %a : i32 to !emitc.size_t
    %19 = literal "M_PI" : f64
    %20 = "emitc.constant"() {value = 3 : index} : () -> !emitc.size_t
    %21 = call @square(%a) : (i32) -> i32
    %22:2 = call_opaque "split"(%x, %a) {args = [1 : index, 7 : i8], template_args = [f32, #emitc.opaque<"N">]}
        : (f64, i32) -> (tuple<i8, f16>, tensor<2xbf16>)
    return %21 : i32
  }

  func @places(%a: i16, %i: index) {
    %v = "emitc.variable"() {value = 1 : i16} : () -> !emitc.lvalue<i16>
    %s = "emitc.variable"() {value = #emitc.opaque<"">} : () -> !emitc.lvalue<!emitc.opaque<"Node">>
    assign %a : i16 to %v : !emitc.lvalue<i16>
    %now = load %v : <i16>
    %p = address_of %v : !emitc.lvalue<i16>
    %q = apply "&"(%v) : (!emitc.lvalue<i16>) -> !emitc.ptr<i16>
    %w = dereference %p : !emitc.ptr<i16>
    %all = get_global @limits : !emitc.array<2x1xi16>
    %count = get_global @errors : !emitc.lvalue<ui32>
    %one = subscript %all[%i, %a] : (!emitc.array<2x1xi16>, index, i16) -> !emitc.lvalue<i16>
    %key = "emitc.member"(%s) {member = "key"} : (!emitc.lvalue<!emitc.opaque<"Node">>) -> !emitc.lvalue<i8>
    %row = "emitc.member_of_ptr"(%s) {member = "row"} : (!emitc.lvalue<!emitc.opaque<"Node">>) -> !emitc.array<3xi8>
    verbatim "if ({}) {{ use({}); }" args %a, %v : i16, !emitc.lvalue<i16>
    return
  }

  func @statements(%c: i1, %i: index, %n: i8) {
    if %c {
    } else {
      for %k = %i to %i step %i {
        for %m = %n to %n step %n : i8 {
        } {note.hot}
      }
    }
    switch %n : i8
    case -1 {
      yield
    }
    default {
    }
    do {
      verbatim "tick();"
    } while {
      %more = expression %n, %c : (i8, i1) -> i1 {
        %square = mul %n, %n : (i8, i8) -> i8
        %sum = add %square, %square : (i8, i8) -> i8
        %both = logical_and %sum, %c : i8, i1
        yield %both : i1
      }
      yield %more : i1
    }
    return
  }
}

emitc.class final @Counter {
  emitc.field @total : i64 = 9
  emitc.field @history : !emitc.array<2xf32>
  emitc.func @get() -> i64 {
    %total = get_field @total : i64
    return %total : i64
  }
}
