"""Inlining declines wherever it could change what a program of the shipped dialects means."""

import importlib
import pkgutil

import pytest

import opweave as ir
from opweave_dialects import mlir15, mlir22


def test_each_shipped_call_has_been_considered():
    names = [m.name for p in (mlir15, mlir22) for m in pkgutil.iter_modules(p.__path__, f"{p.__name__}.")]
    modules = [importlib.import_module(name) for name in names]
    calls = [
        c
        for module in modules
        for c in vars(module).values()
        if isinstance(c, type) and hasattr(c, "called_op") and c.NAME
    ]
    # The first has no function to inline, and the second has successors. MLIR 15 has no `no_inline`.
    assert {c.NAME for c in calls if not hasattr(c, "is_inlinable")} == {
        "func.call_indirect",
        "llvm.invoke",
        "func.call",
    }


def is_inlined(text, release=mlir22):
    has_changed = ir.inline(module := ir.Context(release).parse(text))
    module.verify()
    return has_changed


def llvm(linkage="", argument="", attributes="", body="llvm.return", call="llvm.call @g(%p)"):
    return f"""
        llvm.func @setjmp() attributes {{passthrough = ["returns_twice"]}}
        llvm.func {linkage} @g(%p: !llvm.ptr {argument}) attributes {{{attributes}}} {{
          %n = llvm.mlir.constant(1 : i32) : i32
          {body}
        }}
        llvm.func @f(%p: !llvm.ptr) {{
          {call} : (!llvm.ptr) -> ()
          llvm.return
        }}"""


@pytest.mark.parametrize("release", [mlir15, mlir22])
@pytest.mark.parametrize(
    "parts, expected",
    [
        ({}, True),
        ({"linkage": "internal", "argument": "{llvm.noalias}", "body": "llvm.br ^end ^end: llvm.return"}, True),
        ({"linkage": "weak"}, False),
        ({"linkage": "linkonce"}, False),
        ({"attributes": "personality = @setjmp"}, False),
        ({"attributes": 'passthrough = ["noinline"]'}, False),
        ({"body": "llvm.unreachable"}, False),
        ({"body": "%a = llvm.alloca %n x i32 : (i32) -> !llvm.ptr llvm.return"}, False),
        ({"body": "llvm.call @setjmp() : () -> () llvm.return"}, False),
    ],
)
def test_llvm(release, parts, expected):
    assert is_inlined(llvm(**parts), release) == expected


@pytest.mark.parametrize(
    "parts",
    [
        {"argument": "{llvm.byval = i32}"},
        {"argument": ", ...", "call": "llvm.call @g(%p) vararg(!llvm.func<void (ptr, ...)>)"},
        {"attributes": "no_inline"},
        {"attributes": 'target_cpu = "skylake"'},
        {"call": "llvm.call @g(%p) {no_inline}"},
        {"call": "llvm.call tail @g(%p)"},
        {"body": "llvm.store %n, %p {alias_scopes = [#scope]} : i32, !llvm.ptr llvm.return"},
    ],
)
def test_llvm_22_declines(parts):
    scope = "#scope = #llvm.alias_scope<id = distinct[0]<>, domain = <id = distinct[1]<>>>"
    assert not is_inlined(scope + llvm(**parts))


@pytest.mark.parametrize(
    "body, expected",
    [
        ("%a = memref.alloca() : memref<f32>", False),
        ("memref.alloca_scope { %a = memref.alloca() : memref<f32> }", True),
        ("affine.for %i = 0 to 4 { %x = affine.load %m[%i + 1] : memref<8xf32> }", True),
        ("affine.for %i = 0 to %n { }", False),
        ("%x = affine.load %m[symbol(%n)] : memref<8xf32>", False),
        ("affine.prefetch %m[%n], read, locality<0>, data : memref<8xf32>", False),
        ("%id = gpu.thread_id x", True),
        ("omp.teams { omp.terminator }", False),
        ("acc.init", False),
    ],
)
def test_a_call_in_a_loop(body, expected):
    text = f"""
        func.func @g(%n: index, %m: memref<8xf32>) {{
          {body}
          return
        }}
        func.func @f(%n: index, %m: memref<8xf32>) {{
          scf.for %i = %n to %n step %n {{ func.call @g(%i, %m) : (index, memref<8xf32>) -> () }}
          return
        }}"""
    assert is_inlined(text) == expected


def test_an_async_function_stays():
    assert not is_inlined("""
        async.func @g() -> !async.token { return }
        func.func @f() {
          %token = async.call @g() : () -> !async.token
          return
        }""")
