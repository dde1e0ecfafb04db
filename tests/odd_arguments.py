"""Wrong and nearly right arguments, and what has to hold after a call with one."""

import os
from fractions import Fraction
from random import Random

import numpy as np

import opweave as ir
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import arith

# How many odd values each argument gets. Set it to 1000 to try them all.
TRIES = int(os.environ.get("OPWEAVE_ODD_TRIES", "0"))
_NUMBERS = [0, 1, -1, 7, True, 2**31, 2**63, -(2**64), 10**5000, 4.0, 0.5, float("nan"), 1j, Fraction(1, 2)]
_TEXTS = ["", "a", "1", "a b", 'é"\n', "\ud800", "\0", "i32", b"a"]
_NUMPY = [np.int8(1), np.float32(2), np.bool_(True), np.str_("a"), np.arange(2), np.ones((2, 2)), np.array(["a"])]
_TYPES = [ir.i32, ir.f32, ir.none, ir.UnrankedTensorType(ir.f32), ir.MemRefType([None], ir.i8)]
_ATTRIBUTES = [ir.UnitAttr(), ir.IntegerAttr(1), ir.StringAttr("a"), ir.ArrayAttr([]), ir.UnknownLoc()]
_OTHERS = [None, ..., object(), int, ir.IntegerType, arith.AddIOp, arith.CmpIPredicate.ne, ir.AffineExpr.dim(3)]
_CONTAINERS = [[], (), {}, {1}, {1: 2}, {"a": None}, {"a": 1}, range(2), [[]], [[1], 2], [1, 1], (10**5000,)]
_IN_LISTS = [None, -1, 4.0, "a", "\ud800", True, 2**64, 10**5000, ir.i32, ir.UnitAttr(), np.int8(1), object()]
PLAIN = [*_NUMBERS, *_TEXTS, *_NUMPY, *_TYPES, *_ATTRIBUTES, *_OTHERS, *_CONTAINERS, *([item] for item in _IN_LISTS)]


def some(items, count, seed):
    return Random(seed).sample(items, min(len(items), TRIES or count))


def label(value):
    try:
        return ascii(value)[:60]
    except ValueError:
        return "a huge number"


def require_read_back(module):
    """Whatever verifies comes back from both its forms."""
    context = ir.Context(mlir22, allow_unregistered=True)
    try:
        module.verify(context)
    except ir.Error:
        assert '"builtin.module"' in module.to_text()
        return
    generic = module.to_text(generic=True, debuginfo=True)
    for text in (generic, module.to_text(assume_verified=True, use_names=True)):
        try:
            again = ir.Context(mlir22, allow_unregistered=True).parse(text)
        except ir.Error as error:
            raise AssertionError(f"it verifies, but does not read back: {error}") from None
        ours, theirs = (op.to_text(assume_verified=True).splitlines() for op in (module, again))
        assert ours == theirs, f"it reads back as something else: {set(ours) ^ set(theirs)}"


def require_same_after_text(item):
    """For a type or an attribute. Named types and distinct attributes equal only in their text."""
    holder = mlir22.builtin.ModuleOp()
    holder.body.entry.append(ir.UnregisteredOp("a.b", attributes={"x": item}))
    assert repr(item)
    require_read_back(holder)
