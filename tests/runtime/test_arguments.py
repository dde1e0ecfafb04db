"""The whole public API with wrong and nearly right arguments: only `Error` comes out, and what verifies reads back."""

import inspect
import operator
from collections.abc import Iterator
from types import SimpleNamespace

import numpy as np
import pytest

import opweave as ir
from opweave import f32, i32
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import arith, builtin, func
from tests.odd_arguments import PLAIN, label, require_read_back, require_same_after_text, some

SCENE = """
func.func private @g()
func.func @f(%x: i32, %unused: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  "a.holder"() ({
  ^bb0(%y: i32):
    "a.b"(%y) : (i32) -> ()
  }, {}) : () -> ()
  call @g() : () -> ()
  cf.br ^next
^next:
  return %sum : i32
}
"""
BYTECODE = builtin.ModuleOp().to_bytecode()
D0, ONE, LOC = ir.AffineExpr.dim(0), ir.IntegerAttr(1), ir.FileLoc("a", 1)
TENSOR = ir.RankedTensorType([2], i32)
DENSE = ir.DenseElementsAttr([0, 1], TENSOR)
OPERATORS = "add sub mul floordiv mod".split()


def scene():
    s = SimpleNamespace(context=ir.Context(mlir22, allow_unregistered=True))
    s.module = s.context.parse(SCENE)
    s.g, s.f = s.module.body.operations
    s.entry, s.last = s.f.body.blocks
    s.add, s.holder, s.call, s.branch = s.entry.operations
    s.x, s.inner, s.empty = s.add.lhs, s.holder.regions[0], s.holder.regions[1]
    s.loose, s.erased = ir.UnregisteredOp("a.loose"), ir.UnregisteredOp("a.erased")
    s.erased.erase()
    return s


def call(function, *arguments, **keywords):
    return function, arguments, keywords


def setter(item, name):
    return lambda value: setattr(item, name, value)


def pattern(op: arith.AddIOp):
    return op.lhs


# Each is valid as it stands. These need no IR.
VALUE_CALLS = [
    *(call(function, 1) for function in (ir.AffineExpr.dim, ir.AffineExpr.symbol, ir.AffineExpr.constant, D0.ceildiv)),
    *(call(getattr(D0, f"__{side}{name}__"), 2) for name in OPERATORS for side in ("", "r")),
    call(D0.substitute, [D0], [1]),
    call(ir.AffineMapAttr, 1, 0, [D0]),
    call(ir.AffineMapAttr.identity, 2),
    call(ir.AffineMapAttr.permutation, [1, 0]),
    call(ir.AffineMapAttr.projection, 3, [2, 0]),
    call(ir.AffineMapAttr.identity(1).compose, ir.AffineMapAttr.identity(1)),
    call(ir.IntegerSetAttr, 1, 0, [(D0, True)]),
    call(ir.ArrayAttr, [ONE]),
    call(ir.ArrayAttr([1, 2]).__getitem__, 0),
    call(ir.BoolAttr, True),
    *(call(ir.DenseArrayAttr, [1], type) for type in (i32, f32, ir.i1)),
    call(ir.DictionaryAttr, {"a": ONE}),
    call(ir.DictionaryAttr({"a": 1}).get, "a"),
    call(ir.DistinctAttr, ONE),
    call(ir.FloatAttr, 1.0, f32),
    call(ir.FloatAttr.from_bits, 1, f32),
    call(ir.IntegerAttr, 1, i32),
    call(ir.OpaqueAttr, "a", "b", i32),
    call(ir.StridedLayoutAttr, [1], 0),
    call(ir.StringAttr, "a", i32),
    call(ir.SymbolRefAttr, "a", "b"),
    call(ir.TypeAttr, i32),
    *(call(ir.DenseElementsAttr, [1, 0], TENSOR.with_element_type(t)) for t in (i32, f32, ir.i1, ir.ComplexType(f32))),
    call(ir.DenseElementsAttr, ["a"], TENSOR.with_element_type(ir.OpaqueType("a", "b"))),
    call(ir.DenseElementsAttr, b"ab"),
    call(ir.DenseResourceElementsAttr.from_values, "r", [1, 2], TENSOR),
    call(ir.DenseResourceElementsAttr, ir.DenseResourceElementsAttr.from_values("r", 1, TENSOR).resource, TENSOR),
    call(ir.OpaqueElementsAttr, "a", b"a", TENSOR),
    call(ir.SparseElementsAttr, ir.DenseElementsAttr([0, 1], TENSOR.with_element_type(ir.i64)), DENSE, TENSOR),
    call(ir.CallSiteLoc, LOC, LOC),
    call(ir.FileLoc, "a", 1, 2, (3, 4)),
    call(ir.FusedLoc, [LOC, ir.NameLoc("a")], ONE),
    call(ir.NameLoc, "a", LOC),
    call(ir.ComplexType, f32),
    call(ir.FloatType, "f32"),
    call(ir.FunctionType, [i32], [i32]),
    call(ir.IntegerType, 8, "signed"),
    call(ir.MemRefType, [2], f32, ir.StridedLayoutAttr([2]), 1),
    call(ir.OpaqueType, "a", "b"),
    call(ir.implements, i32, ir.ShapedType),
    call(ir.RankedTensorType, [2], f32, ONE),
    call(ir.TupleType, [i32]),
    call(ir.UnrankedMemRefType, f32, 1),
    call(ir.UnrankedTensorType, f32),
    call(ir.VectorType, [2], f32, [True]),
    call(TENSOR.with_element_type, f32),
    call(i32.has_trait, "pure"),
    call(ir.map_nested, TENSOR, lambda item: None),
    call(ir.Context, mlir22, allow_unregistered=True),
]
IR_CALLS = [
    lambda s: call(s.context.dialect, "arith"),
    lambda s: call(s.context.op_class, "arith.addi"),
    lambda s: call(s.context.create, "arith.addi", [s.x, s.x], [i32], attributes={}, regions=0, location=LOC),
    lambda s: call(s.context.create, "cf.br", successors=[s.last]),
    lambda s: call(s.context.parse, "", "name", verified=True, keep_names=True),
    lambda s: call(s.context.parse_bytecode, BYTECODE, "name", verified=True),
    lambda s: call(s.context.parse_type, "i32"),
    lambda s: call(s.context.parse_attribute, "1"),
    lambda s: call(ir.UnregisteredOp, "a.b", [s.x], [i32], attributes={}, properties=ONE, regions=1, location=LOC),
    lambda s: call(ir.UnregisteredOp, "a.b", successors=[s.last]),
    lambda s: call(setter(s.holder, "properties"), ONE),
    lambda s: call(setter(s.add, "attributes"), {"a": 1}),
    lambda s: call(setter(s.add, "location"), LOC),
    lambda s: call(setter(s.add, "lhs"), s.x),
    lambda s: call(setter(s.add, "overflow_flags"), "nsw"),
    lambda s: call(setter(s.call, "callee"), "g"),
    lambda s: call(setter(s.branch, "dest_operands"), []),
    lambda s: call(setter(s.f, "sym_name"), "h"),
    lambda s: call(setter(s.x, "name"), "x"),
    lambda s: call(s.add.attributes.__setitem__, "a", 1),
    lambda s: call(s.f.attributes.__setitem__, "function_type", s.f.function_type),
    lambda s: call(s.add.attributes.update, a=1),
    lambda s: call(s.add.has_trait, "pure"),
    *(lambda s, n=n: call(getattr(s.add, n), s.call) for n in ("is_ancestor_of", "is_before", "dominates")),
    *(lambda s, n=n: call(getattr(s.add, n), s.call) for n in ("move_before", "move_after")),
    lambda s: call(s.add.lookup, "f"),
    lambda s: call(s.add.set_operand, 0, s.x),
    lambda s: call(s.branch.set_successor, 0, s.last),
    lambda s: call(s.add.replace_with, s.x),
    lambda s: call(s.add.clone, {s.x: s.x}),
    lambda s: call(s.add.verify, s.context),
    lambda s: call(s.add.to_text, generic=True, debuginfo=True, assume_verified=True, use_names=True),
    lambda s: call(s.add.error, "is odd"),
    lambda s: call(s.module.walk, func.FuncOp, post_order=True, skip=lambda op: False),
    lambda s: call(s.x.set_type, i32),
    lambda s: call(s.x.dominates, s.add),
    lambda s: call(s.add.result.replace_all_uses_with, s.x, except_in=[s.call]),
    lambda s: call(ir.Block, [i32]),
    lambda s: call(s.inner.entry.add_argument, i32, LOC),
    lambda s: call(s.entry.erase_argument, 1),
    *(lambda s, n=n: call(getattr(s.inner.entry, n), s.loose) for n in ("append", "prepend")),
    lambda s: call(s.entry.split_before, s.call),
    lambda s: call(s.inner.entry.inline_before, s.call, [s.x]),
    *(lambda s, n=n: call(getattr(s.last, n), s.entry) for n in ("move_before", "move_after", "dominates")),
    lambda s: call(s.empty.add_block, [i32]),
    lambda s: call(s.empty.append, s.inner.entry),
    lambda s: call(s.inner.move_blocks, s.empty),
    lambda s: call(s.inner.clone, {}),
    *(lambda s, f=f: call(f, s.entry, location=LOC) for f in (ir.Builder, ir.Builder.at_start)),
    *(lambda s, f=f: call(f, s.add, location=LOC) for f in (ir.Builder.before, ir.Builder.after)),
    lambda s: call(ir.Builder.after(s.add).insert, s.loose),
    lambda s: call(ir.apply_patterns, s.module, [pattern], erase_dead=True, limit=5),
    *(lambda s, f=f: call(f, s.module) for f in (ir.cse, ir.symbol_dce, ir.is_dead, ir.is_speculatable)),
    *(lambda s, f=f: call(f, s.module) for f in (ir.canonicalize, ir.inline)),
    lambda s: call(ir.convert, s.module, lambda type: None, [], illegal=["x"]),
    lambda s: call(ir.attach_interface, type(s.add)),
    lambda s: call(ir.effects_of, s.add, nested=True),
    lambda s: call(ir.is_equivalent, s.add, s.call),
    lambda s: call(ir.map_nested, s.module, lambda item: None),
    lambda s: call(ir.fresh_symbol_name, s.module, "f"),
    lambda s: call(ir.rename_symbol, s.g, "h"),
    lambda s: call(ir.symbol_uses, s.g),
]
PARTS = "module g f entry last add holder call branch x inner empty loose erased context".split()
OF_THE_SCENE = [*map(operator.attrgetter, PARTS), lambda s: [s.x], lambda s: [s.add], lambda s: [s.last]]
ODD = [*(lambda s, value=value: value for value in PLAIN), *OF_THE_SCENE]


def title(made):
    function = made[0]
    return getattr(function, "__qualname__", "").replace(".<locals>.<lambda>", "")


def places(made):
    return [*range(len(made[1])), *made[2]]


def with_odd(made, place, value):
    function, arguments, keywords = made
    arguments = [value if position == place else given for position, given in enumerate(arguments)]
    result = function(*arguments, **{key: value if key == place else given for key, given in keywords.items()})
    return list(result) if isinstance(result, Iterator) else result


def use(result):
    """A slip must not come to light later."""
    if isinstance(result, ir.AffineExpr):
        assert str(result)
    elif isinstance(result, ir.FusedLoc | ir.OpaqueElementsAttr):
        # Reading simplifies the one, as it does in MLIR, and only release 15 has the other.
        assert str(result)
    elif isinstance(result, ir.Type | ir.Attribute):
        require_same_after_text(result)
    elif isinstance(result, ir.Operation | ir.Block | ir.Region | ir.Value):
        assert str(result) is not None and repr(result)


def faults(make, count, fresh):
    s = scene()
    with_odd(make(s), None, None)
    s = scene()
    for place in places(make(s)):
        for odd in some(ODD, count, f"{title(make(s))}{place}"):
            shown = label(value := odd(s))
            if isinstance(value, np.ndarray) and make(s)[2].get(place) is True:
                continue  # A flag counts by its truth, which numpy refuses there and then.
            try:
                try:
                    result = with_odd(make(s), place, value)
                except ir.Error as error:
                    assert len(str(error)) < 2000, "the message is too long"
                    assert not fresh or s.module.to_text(generic=True) == fresh, "a refused call changed the IR"
                    continue
                use(result)
                if fresh and s.module.to_text(generic=True) != fresh:
                    require_read_back(s.module)
            except Exception as error:
                yield f"{place} = {shown}: {type(error).__name__}: {str(error)[:200]}"
            s = scene() if fresh else s


@pytest.mark.parametrize("made", VALUE_CALLS, ids=title)
def test_types_and_attributes(made):
    assert not list(faults(lambda s: made, 25, None))


@pytest.mark.parametrize("make", IR_CALLS, ids=lambda make: title(make(scene())))
def test_calls_on_ir(make):
    assert not list(faults(make, 8, scene().module.to_text(generic=True)))


def test_every_public_call_is_tried():
    made = [*VALUE_CALLS, *(make(scene()) for make in IR_CALLS)]
    tried = {getattr(function, "__func__", function) for function, *_ in made}
    # Bases, records, what only hooks are given, and a call that may also raise OSError.
    apart = {
        ir.Operation,
        ir.Value,
        ir.Error,
        ir.Use,
        ir.Effect,
        ir.AppliedMap,
        ir.Parser,
        ir.Printer,
        ir.verifier_notes,
    }
    public = [getattr(ir, name) for name in ir.__all__ if name[-4:] != "Like"]
    public = [item for item in public if inspect.isclass(item) or inspect.isfunction(item)]
    owners = [cls for cls in public if inspect.isclass(cls) and cls not in apart - {ir.Operation, ir.Value}]
    members = [getattr(cls, name) for cls in owners for name in dir(cls) if name[0] != "_" and name != "parse_file"]
    with_arguments = {item for item in public if item not in apart and inspect.signature(item).parameters}
    for member in filter(inspect.isroutine, members):
        if set(inspect.signature(member).parameters) - {"self"}:
            with_arguments.add(getattr(member, "__func__", member))
    assert not with_arguments - tried
