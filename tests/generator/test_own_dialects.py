"""A user's dialect beside the shipped ones: it implements their interfaces, or takes the place of one."""

import pytest

from opweave import Context, Error, f32
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import omp, tensor
from opweave_gen.testing.loading import temporary_context

POINTERS = """
imports: [omp]
types:
  ref: {parameters: {target: AnyType}, implements: {omp.PointerLikeType: {element_type: target}}}
  other: {}
"""
TENSOR = """
dialect: tensor
ops:
  empty: {results: {result: TensorType}, syntax: " of $result.type"}
"""


def test_a_type_implements_the_pointer_interface_of_omp(dialect):
    t = dialect(POINTERS)

    def write(pointer, value):
        line = f"omp.atomic.write %arg0 = %arg1 : {pointer}, {value}"
        module = Context(mlir22, t).parse(f"func.func @f(%arg0: {pointer}, %arg1: {value}) {{\n{line}\nreturn\n}}")
        assert line in module.to_text()
        return next(module.walk(omp.AtomicWriteOp))

    pointer = write("!t.ref<f32>", "f32").x.type
    assert isinstance(pointer, omp.PointerLikeType) and pointer.element_type is f32
    with pytest.raises(Error, match="omp.atomic.write"):
        write("!t.ref<f32>", "i32")
    with pytest.raises(Error, match="pointer-like"):
        write("!t.other", "f32")


def test_an_own_tensor_dialect_replaces_the_shipped_one(tmp_path):
    (tmp_path / "tensor.yaml").write_text(TENSOR, encoding="utf-8")
    # linalg's op shows that the shipped dialects still work beside it.
    text = "%0 = tensor.empty of tensor<4xf32>\n%1 = linalg.abs ins(%0 : tensor<4xf32>) outs(%0 : tensor<4xf32>) -> tensor<4xf32>"
    with temporary_context([tmp_path / "tensor.yaml"]) as make_context:
        module = make_context().parse(text)
        assert "tensor.empty of tensor<4xf32>" in module.to_text() and list(module.walk(tensor.EmptyOp)) == []
        with pytest.raises(Error, match="tensor.from_elements"):
            make_context().parse("%0 = tensor.from_elements : tensor<0xf32>")
    assert len(list(Context(mlir22).parse("%0 = tensor.empty() : tensor<4xf32>").walk(tensor.EmptyOp))) == 1
