"""The shape of the shipped modules."""

import ast
from pathlib import Path

import pytest

import opweave_dialects
from opweave.support.bulk import in_bulk

MODULES = sorted(Path(opweave_dialects.__file__).parent.glob("mlir*/*.py"))
LONGEST_METHOD = 120


def types_its_receiver(method):
    return any(first.arg in ("self", "cls") and first.annotation for first in method.args.args[:1])


@pytest.mark.parametrize("path", MODULES, ids=lambda path: f"{path.parent.name}.{path.stem}")
def test_methods_are_short_and_know_their_class(path):
    classes = [node for node in in_bulk(ast.parse, path.read_bytes()).body if isinstance(node, ast.ClassDef)]
    methods = {f"{cls.name}.{m.name}": m for cls in classes for m in cls.body if isinstance(m, ast.FunctionDef)}
    assert [name for name, m in methods.items() if m.end_lineno - m.lineno >= LONGEST_METHOD] == []
    assert [name for name, m in methods.items() if types_its_receiver(m)] == []
