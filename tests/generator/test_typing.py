"""What `mypy --strict` makes of a user's program."""

import os
import subprocess
import sys

import pytest

from opweave import Context, Error, queries
from opweave_dialects import mlir22

PROGRAM = """
from typing import assert_type

import numpy as np

import opweave as ir
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import arith, memref

module = ir.Context(mlir22).parse("")
assert_type(module.body, ir.Region)
for op in module.walk((memref.LoadOp, memref.StoreOp), post_order=True):
    assert_type(op, memref.LoadOp | memref.StoreOp)
    assert_type(op.memref.type.shape, tuple[int | None, ...])
    assert_type(op.clone(), memref.LoadOp | memref.StoreOp)


def double(op: arith.MulIOp) -> ir.Operation | None:
    op.rhs = arith.ConstantOp(2, ir.i32)
    op.attributes["seen"] = True
    return arith.AddIOp(op.lhs, arith.ConstantOp(1, ir.i32))


assert_type(ir.apply_patterns(module, [double]), bool)
assert_type(ir.map_nested(ir.f32, lambda item: None), ir.Type)
weights = arith.ConstantOp(np.ones(3), ir.RankedTensorType([3], ir.f64))
np.asarray(ir.DenseElementsAttr(np.ones(3)))
ir.IntegerAttr(np.int64(1))
ir.FloatAttr(np.float32(1))
ir.AffineMapAttr(1, 0, [2 * ir.AffineExpr.dim(0) + 1, 0])

# Under --strict, an ignore that is not needed is an error.
arith.AddIOp(1, weights)  # type: ignore[arg-type]
ir.Builder(module)  # type: ignore[arg-type]
"""


def test_a_program_is_typed_precisely(root, tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    roots = os.pathsep.join(str(root / name) for name in ("runtime", "generated"))
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", tmp_path / "program.py"]
    done = subprocess.run(command, cwd=root, env=os.environ | {"MYPYPATH": roots}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_a_hook_file_is_checked_where_it_is_edited(root, tmp_path):
    def run(*command, cwd=tmp_path / "fix"):
        roots = os.pathsep.join(str(root / name) for name in ("runtime", "generated"))
        environment = os.environ | {"MYPYPATH": roots}
        return subprocess.run(
            [sys.executable, "-m", *command], cwd=cwd, env=environment, capture_output=True, text=True
        )

    run("opweave", "new", "fix", cwd=tmp_path)
    run("opweave", "generate", "fix.yaml", "-o", "fix_dialect")
    hooks = tmp_path / "fix" / "fix_hooks.py"
    hooks.write_text(hooks.read_text().replace("type.width", "type.widht"))
    report = run("mypy", "--strict", "--follow-imports=silent", hooks.name).stdout.splitlines()
    assert report[0].startswith("fix_hooks.py:") and '"FixedType" has no attribute "widht"' in report[0]
    assert report[1].startswith("Found 1 error")


SPEC = """
enums:
  Side: {cases: [left, right]}
constraints:
  Wide: {is: VectorType, where: self.rank > 0}
  Square: {is: Wide, where: "self.shape[0] == self.shape[-1] and not self.is_scalable"}
functions:
  lanes: {takes: {t: Type}, value: "t.element_count if isa(t, VectorType) else 1"}
  fills: {takes: {count: int, values: "list[Value]"}, value: len(values) == count}
  pair: {takes: {t: Type}, value: "[t, t]"}
  both: {takes: [a, b], value: "() if a == b else (lanes(a), lanes(b))"}
  turned: {takes: {side: Side | None}, value: Side.left if side == Side.right else side}
ops:
  pack:
    operands: {parts: {variadic: true}, model: Square}
    attributes: {sizes: DenseI64ArrayAttr}
    derived:
      count: lanes(model.type)
      kinds: pair(model.type) * 2
      first: parts[0] if parts else None
      total: summed(self.doubled)
      doubled: "[2 * n for n in sizes]"
    verify: [{check: "fills(count, parts) or parent.count > 1", error: needs a part for each lane}]
    syntax:
      - {let: shown, type: int, variadic: true, value: "[n + 1 for n in sizes]"}
      - " [$shown] $model : $model.type ($parts : $parts.type)"
      - {set: {sizes: "[n - 1 for n in shown]"}}
"""
HOOKS = """
def summed(numbers: list[int]) -> int:
    return sum(numbers)
"""
USE = """
from collections.abc import Sequence
from typing import assert_type

from opweave import Type, Value
from made import t


def use(op: t.PackOp) -> None:
    assert_type(op.count, int)
    assert_type(op.total, int)
    assert_type(op.kinds, Sequence[Type])
    assert_type(op.first, Value | None)
    assert_type(t.turned(None), t.Side | None)
    t.fills("2", op.parts)  # type: ignore[arg-type]
"""


def test_what_expressions_give_is_annotated(root, tmp_path, write_spec, opweave):
    opweave("generate", write_spec(SPEC, HOOKS), "-o", "made")
    (tmp_path / "use.py").write_text(USE)
    roots = os.pathsep.join(str(path) for path in (root / "runtime", root / "generated", tmp_path))
    checked = [tmp_path / "use.py", tmp_path / "made"]
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", *checked]
    done = subprocess.run(command, cwd=root, env=os.environ | {"MYPYPATH": roots}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    "function, call, message",
    [
        ("{takes: {n: int}, value: n > 1}", "f(x.type)", "f takes an integer, not a Type"),
        ("{takes: {t: Type}, value: t == i32}", "f(x)", "did you mean its '.type'?"),
        ("{takes: {v: Value}, value: v.rank > 1}", "f(x)", "did you mean '.type.rank'?"),
        ("{takes: {n: Integer}, value: n > 1}", "f(1)", "'Integer' is no type for a parameter"),
    ],
)
def test_a_function_is_checked_against_its_stated_types(problems, function, call, message):
    op = f"{{operands: [x], verify: [{{check: '{call}', error: no}}]}}"
    [problem] = problems(f"functions: {{f: {function}}}\nops: {{a: {op}}}")
    assert message in problem.message


def test_a_dictionary_that_is_only_printed_leaves_the_parser_whole(dialect):
    t = dialect("""
        ops:
          a: {syntax: [{let: is_printing, type: bool, value: "True"}, {if: is_printing, then: " {...}"}]}
        """)
    assert "t.a\n" in Context(t).parse("t.a").to_text()


def test_an_annotation_changes_no_value(dialect):
    t = dialect("""
        functions:
          first: {takes: [x], value: "[x, False][0]"}
        ops:
          a:
            attributes: {n: I32Attr}
            derived: {sign: "-(n > 1)", kept: first(n)}
        """)
    assert (t.AOp(5).sign, t.AOp(5).kept) == (-1, 5)


def test_an_attribute_that_is_assumed_from_another_keeps_its_own_type(dialect):
    t = dialect("""
        ops:
          b:
            attributes: {narrow: I32Attr, wide: I64Attr}
            syntax: [{attributes: plain, assume: {wide: narrow}}]
        """)
    assert "t.b {narrow = 3 : i32}\n" in Context(t).parse("t.b {narrow = 3 : i32}").to_text()


def test_a_constant_may_use_the_name_constant_value_for_something_else(dialect):
    t = dialect("""
        ops:
          a: {attributes: {value: I32Attr}, results: {out: i32}, traits: [constant], derived: {constant_value: value}}
        """)
    assert queries.known_integer(t.AOp(5).out) == 5


def test_an_annotation_may_read_a_field_of_an_op_whose_dialect_is_not_imported(dialect):
    t = dialect("""
        annotations:
          small: {placed: [op], verify: [{check: op.value.value < 10, error: is too large}]}
        """)
    with pytest.raises(Error, match="is too large"):
        Context(mlir22, t).parse("%0 = arith.constant {t.small} 12 : i32")
