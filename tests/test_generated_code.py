"""The shape of the shipped modules."""

import ast
from pathlib import Path

import pytest

import opweave_dialects

MODULES = sorted(Path(opweave_dialects.__file__).parent.glob("mlir*/*.py"))
LONGEST_METHOD = 120


@pytest.mark.parametrize("path", MODULES, ids=lambda path: f"{path.parent.name}.{path.stem}")
def test_methods_are_short_and_know_their_class(path):
    classes = [node for node in ast.parse(path.read_bytes()).body if isinstance(node, ast.ClassDef)]
    methods = {f"{cls.name}.{m.name}": m for cls in classes for m in cls.body if isinstance(m, ast.FunctionDef)}
    assert [name for name, m in methods.items() if m.end_lineno - m.lineno >= LONGEST_METHOD] == []
    assert [name for name, m in methods.items() if m.args.args and m.args.args[0].annotation] == []
