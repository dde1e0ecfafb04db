"""`canonicalize` and `inline` on the shipped dialects."""

import importlib
from pathlib import Path

import pytest

import opweave as ir
from opweave_dialects.mlir22 import func
from opweave_gen.testing.golden import check_goldens

GOLDEN = Path(__file__).parents[1] / "golden"
# As in mlir-opt, an omp.loop_nest that does nothing is erased as dead, which leaves its wrapper invalid.
VALID = [path for path in sorted(GOLDEN.glob("ir/*/*.mlir")) if ".invalid." not in path.name and path.stem != "omp"]


def name_of(path):
    return f"{path.parent.name}/{path.name}"


def context_for(path):
    return ir.Context(importlib.import_module(f"opweave_dialects.{path.parent.name}"), allow_unregistered=True)


@pytest.mark.parametrize("path", sorted(GOLDEN.glob("passes/*/*.mlir")), ids=name_of)
def test_golden_files(path, update):
    assert check_goldens(path, lambda: context_for(path), update).failures == []


@pytest.mark.parametrize("path", VALID, ids=name_of)
def test_valid_ir_stays_valid(path):
    for text in path.read_text(encoding="utf-8").split("// -----\n"):
        module = context_for(path).parse(text)
        for run in (ir.canonicalize, ir.inline):
            run(module)
            module.verify()
            assert not run(module)


@pytest.mark.parametrize(
    "on_function, end, on_call, stays",
    [
        ("", "return", "", False),
        ("attributes {no_inline}", "return", "", True),
        ("", "return", "{no_inline}", True),
        ("", "ub.unreachable", "", True),
    ],
)
def test_what_func_does_not_inline(context, on_function, end, on_call, stays):
    module = context.parse(f"""
        func.func private @g() {on_function} {{ {end} }}
        func.func @f() {{
          call @g() {on_call} : () -> ()
          return
        }}""")
    ir.inline(module)
    assert len(list(module.walk(func.CallOp))) == stays


@pytest.mark.parametrize(
    "constant, type, op",
    [
        ("llvm.mlir.constant(300 : i64)", "i8", "divui"),
        ("arith.constant 0.0", "f4E2M1FN", "divf"),
        ("arith.constant 1.0", "f8E8M0FNU", "subf"),
    ],
)
def test_a_number_that_its_type_cannot_hold_is_not_folded(context, constant, type, op):
    text = f"func.func @f() -> T {{\n%a = {constant} : T\n%r = arith.{op} %a, %a : T\nreturn %r : T\n}}"
    assert not ir.canonicalize(context.parse(text.replace("T", type)))


def test_a_long_chain_of_blocks_is_merged(context):
    blocks = "".join(f"cf.br ^b{n}\n^b{n}:\n" for n in range(10_050))
    ir.canonicalize(module := context.parse(f"func.func @f() {{\n{blocks}return\n}}"))
    assert len(module.lookup("f").body.blocks) == 1
