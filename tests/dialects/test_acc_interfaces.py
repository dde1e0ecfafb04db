"""The types of a front end count as pointer-like or mappable to acc."""

import pytest

from opweave import Context, Error, f32
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import acc

SPEC = """
imports: [acc]
types:
  ref: {parameters: {target: AnyType}, implements: {acc.PointerLikeType: {element_type: target}}}
  box: {implements: acc.MappableType}
  other: {}
"""


def test_a_type_implements_the_interfaces_of_acc(dialect):
    t = dialect(SPEC)
    context = Context(mlir22, t)

    def copy_in(keyword, type):
        line = f"%0 = acc.copyin {keyword}(%arg0 : {type}) -> {type}"
        module = context.parse(f"func.func @f(%arg0: {type}) {{\n{line}\nreturn\n}}")
        assert line in module.to_text()
        return next(module.walk(acc.CopyinOp))

    assert isinstance(t.RefType(f32), acc.PointerLikeType) and isinstance(t.BoxType(), acc.MappableType)
    assert copy_in("varPtr", "!t.ref<f32>").var_type is f32
    assert copy_in("var", "!t.box").var_type is t.BoxType()
    with pytest.raises(Error, match="mappable"):
        copy_in("var", "!t.other")
