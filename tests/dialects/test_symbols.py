"""References that are plain strings, or that are not looked up in the nearest symbol table."""

import pytest

from opweave import Context, rename_symbol, symbol_dce, symbol_uses
from opweave_dialects import mlir15, mlir22

VARIABLE = 'tosa.variable @old {sym_visibility = "private"} : tensor<2xf32>\n'
GLOBAL = "ml_program.global private mutable @old(0 : i32) : i32\nmodule { func.func @f(%a: i32) {\nUSE\nreturn } }"
FUNCTION = 'llvm.func @old() -> !llvm.ptr attributes {sym_visibility = "private"} {\nllvm.blocktag <id = 0>\n'
FUNCTION += "%0 = llvm.mlir.zero : !llvm.ptr\nllvm.return %0 : !llvm.ptr\n}\n"
LAUNCH = """module attributes {gpu.container_module} {
  gpu.module @old attributes {sym_visibility = "private"} { gpu.func @k() kernel { gpu.return } }
  gpu.module @other { func.func @f(%n: index) {
    gpu.launch_func @old::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  } }
}"""
CASES = [
    ("tosa.variable_read", VARIABLE + "%0 = tosa.variable_read @old : tensor<2xf32>"),
    (
        "tosa.variable_write",
        VARIABLE + "func.func @f(%a: tensor<2xf32>) {\ntosa.variable_write @old, %a : tensor<2xf32>\nreturn }",
    ),
    ("irdl.base", "irdl.dialect @d { irdl.type @old irdl.operation @op { %0 = irdl.base @d::@old } }"),
    ("irdl.parametric", "irdl.dialect @old { irdl.type @t irdl.operation @op { %0 = irdl.parametric @old::@t<> } }"),
    ("ml_program.global_load", GLOBAL.replace("USE", "%0 = ml_program.global_load @old : i32")),
    ("ml_program.global_store", GLOBAL.replace("USE", "ml_program.global_store @old = %a : i32")),
    ("shape.function_library", "shape.function_library @l { func private @old() } mapping {a.b = @old}"),
    (
        "builtin.module",
        "module attributes {shape.lib = [@old]} { shape.function_library @old { func private @f() } mapping {} }",
    ),
    ("gpu.launch_func", LAUNCH),
]


def named_old(module):
    [symbol] = [op for op in module.walk() if getattr(op, "sym_name", None) == "old"]
    return symbol


@pytest.mark.parametrize("user, text", CASES, ids=[user for user, _ in CASES])
def test_the_reference_is_found_renamed_and_keeps_its_symbol(context, user, text):
    module = context.parse(text)
    before, symbol = module.to_text(), named_old(module)
    assert [op.name for op in symbol_uses(symbol)] == [user]
    rename_symbol(symbol, "new")
    assert module.to_text() == before.replace("old", "new")
    symbol_dce(module)
    module.verify()
    assert symbol in list(module.walk())


@pytest.mark.parametrize(
    "op",
    [
        "llvm.mlir.addressof @old",
        "llvm.dso_local_equivalent @old",
        "llvm.blockaddress <function = @old, tag = <id = 0>>",
    ],
)
def test_an_address_looks_past_an_unregistered_op(context, op):
    module = context.parse(f'{FUNCTION}"a.b"() ({{ %1 = {op} : !llvm.ptr }}) : () -> ()')
    rename_symbol(named_old(module), "new")
    module.verify()
    assert "@old" not in module.to_text()


def test_an_address_in_mlir_15_looks_past_metadata():
    text = (
        "llvm.func @old()\nllvm.metadata @m {\n%0 = llvm.mlir.addressof @old : !llvm.ptr<func<void ()>>\nllvm.return }"
    )
    module = Context(mlir15).parse(text)
    assert [op.name for op in symbol_uses(named_old(module))] == ["llvm.mlir.addressof"]


def test_the_target_of_a_custom_call_is_no_reference():
    module = Context(mlir22).parse("func.func private @old()\nstablehlo.custom_call @old() : () -> ()")
    assert not symbol_uses(named_old(module))


@pytest.mark.parametrize("name, is_erased", [("", False), ("@p", True)])
def test_a_pattern_is_a_symbol_only_if_it_has_a_name(context, name, is_erased):
    body = '{ %0 = operation "a.b" rewrite %0 with "c" }'
    module = context.parse(f'pdl.pattern {name} : benefit(1) attributes {{sym_visibility = "private"}} {body}')
    assert symbol_dce(module) is is_erased


def test_the_outermost_module_keeps_its_shape_library(context):
    library = 'shape.function_library @l attributes {sym_visibility = "private"} { func @f() { return } } mapping {}'
    assert not symbol_dce(context.parse(f"module attributes {{shape.lib = @l}} {{ {library} }}"))
