"""The shipped constructors with wrong and nearly right arguments, each in the place of an op of a golden file."""

import inspect
from pathlib import Path
from traceback import extract_tb

import numpy as np
import pytest

import opweave as ir
from opweave.cli.opt import split_parts
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import affine, cf, complex, llvm, shape, smt, sparse_tensor, transform
from opweave_gen.testing.golden import is_invalid, read
from tests.odd_arguments import PLAIN, label, require_read_back, require_same_after_text, some
from tests.rebuilding import _argument, _parameters

GOLDEN = [p for p in sorted((Path(__file__).parents[1] / "golden/ir/mlir22").glob("*.mlir")) if not is_invalid(p)]


def nearly(right):
    """A list that is too short or too long, or has one odd item."""
    if not isinstance(right, list | tuple):
        return [[right], (right,)]
    odd = (None, -1, 4.0, "a", True, 2**64, 10**5000, ir.i32, [])
    return [right[1:], [*right, *right], [right], iter(right), *([*right[:-1], item] for item in odd)]


def variations(cls, arguments, others):
    flags = [name for name, known in inspect.signature(cls).parameters.items() if "bool" in str(known.annotation)]
    for name, right in arguments.items():
        for value in some([*PLAIN, *others, *nearly(right)], 3, f"{cls.NAME}{name}"):
            # Where a flag or a type is meant, numpy itself refuses to say whether an array is true, there and then.
            if not (isinstance(value, np.ndarray | np.generic) and ("type" in name or name in flags)):
                yield f"{cls.NAME}: {name} = {label(value)}", arguments | {name: value}


def faults_of(cls, arguments, others, use):
    for title, odd in variations(cls, arguments, others):
        try:
            try:
                made = cls(**odd)
            except ir.Error:
                continue
            use(made)
        except Exception as error:
            yield f"{title}: {type(error).__name__}: {str(error)[:300]} in {extract_tb(error.__traceback__)[-1].name}"


def op_faults(op, module):
    def use(made):
        made.move_before(op)
        try:
            assert repr(made) and made.to_text(generic=True)
            made.verify()
        except ir.Error:
            pass
        else:
            if not ir.is_equivalent(made, op):
                require_read_back(module)
        finally:
            made.erase()

    arguments = {parameter.name: _argument(op, parameter) for parameter in _parameters(type(op))}
    others = [module, op.block, ir.Region(), *op.operands[:1], list(op.operands)]
    return faults_of(type(op), arguments, others, use)


def data_faults(item):
    names = [name for name in inspect.signature(type(item)).parameters if name != "context"]
    return faults_of(type(item), {name: getattr(item, name) for name in names}, [], require_same_after_text)


def faults_in(path):
    ops, data = {}, {}
    for _, text in split_parts(read(path)):
        module = ir.Context(mlir22, allow_unregistered=True).parse(text)
        ops |= {op.NAME: (op, module) for op in list(module.walk())[1:] if op.NAME.startswith(f"{path.stem}.")}
        ir.map_nested(module, lambda item: data.update({type(item): item}))
    for op, module in some(list(ops.values()), 4, path.stem):
        yield from op_faults(op, module)
    own = [item for cls, item in data.items() if getattr(cls, "NAME", "").startswith(f"{path.stem}.")]
    # As in MLIR, this one can be read only inside an expression.
    own = [item for item in own if item.NAME != "llvm.di_expression_elem"]
    for item in some(own, 4, path.stem):
        yield from data_faults(item)


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_constructors_raise_only_error(path):
    assert not list(faults_in(path))


def further_constructors():
    """Each with right arguments for all its parameters."""
    encoding = sparse_tensor.SparseTensorEncodingAttr.of(["compressed"])
    texts = ["index", "i32", "memref<f32>", "!smt.bv<8>", "!transform.any_op"]
    texts.append(f"!sparse_tensor.iter_space<{encoding}, lvls = 0>")
    maker = ir.UnregisteredOp("a.b", result_types=list(map(ir.Context(mlir22).parse_type, texts)))
    n, flag, buffer, bits, handle, space = maker.results
    block = ir.Region().add_block()
    return [
        (affine.AffineForOp.between, [0, n, 1, [flag]]),
        (affine.AffineParallelOp.between, [[0], [n], [1], [], []]),
        (affine.AffineDmaStartOp.between, [buffer, [], buffer, [], buffer, [], n, (n, n)]),
        (cf.SwitchOp.from_cases, [flag, block, {1: block}, [], [[]]]),
        (llvm.SwitchOp.from_cases, [flag, block, {1: block}, [], [[]]]),
        (complex.NumberAttr.of, [1j, ir.f32]),
        (complex.ConstantOp.of, [1j, ir.f32]),
        (shape.ConstShapeOp.of, [[1, 2], shape.ShapeType()]),
        (smt.IntConstantOp.of, [1]),
        (smt.BVConstantOp.of, [1, 8]),
        (smt.RepeatOp.times, [2, bits]),
        (sparse_tensor.SparseTensorEncodingAttr.of, [["dense"], ir.AffineMapAttr.identity(1)]),
        (sparse_tensor.StorageSpecifierType.of, [encoding]),
        (sparse_tensor.CoIterateOp.of, [[space], [1], [flag]]),
        (transform.AlternativesOp.of, [handle, 2, [handle.type]]),
    ]


@pytest.mark.parametrize("make, right", further_constructors(), ids=lambda item: getattr(item, "__name__", ""))
def test_further_constructors_raise_only_error(make, right):
    make(*right)
    arguments, faults = dict(zip(inspect.signature(make).parameters, right)), []
    for name in arguments:
        for value in [*PLAIN, *right, *nearly(arguments[name])]:
            try:
                make(**arguments | {name: value})
            except ir.Error:
                pass
            except Exception as error:
                faults.append(f"{name} = {label(value)}: {error!r:.100}")
    assert not faults
