"""The rules for the entries of a data layout, and for layouts inside other layouts."""

from __future__ import annotations

from typing import Any

from opweave import (
    DenseElementsAttr,
    Error,
    FloatType,
    IndexType,
    IntegerAttr,
    IntegerType,
    Operation,
    StringAttr,
    TypeAttr,
    UnregisteredOp,
)
from opweave.queries import root_of

from .data_layouts import definition_name, outer_entries, own_entries

_POINTER, _STRUCT, _ARRAY = "llvm.ptr", "llvm.struct", "llvm.array"
_PTR, _PTR_LAYOUT = "ptr.ptr", "ptr.spec"
_SAMPLE_STRUCTS = ("!llvm.struct<()>", "!llvm.struct<packed ()>")
# The size and the alignment that a nested layout must fit when no outer one has that address space.
_DEFAULT_POINTER = [64, 8]


def is_llvm_array(key: Any) -> bool:
    return definition_name(key) == _ARRAY


def _numbers(key: Any, value: Any, least: int) -> list[int]:
    """An entry has `least` numbers, or one more."""
    if not isinstance(value, DenseElementsAttr) or not isinstance(value.type.element_type, IntegerType | IndexType):
        raise Error(f"needs dense integers as the layout of {key}")
    if value.type.element_count not in (least, least + 1):
        raise Error(f"needs {least} or {least + 1} numbers as the layout of {key}")
    return [number % 2**64 for number in value.values]


def _check_alignments(key: Any, alignments: list[int]) -> None:
    if alignments[0] > alignments[-1]:
        raise Error(f"cannot prefer a smaller alignment for {key} than it requires")


def _check_type_entry(key: Any, value: Any) -> None:
    if isinstance(key, IndexType):
        if not isinstance(value, IntegerAttr):
            raise Error("needs an integer as the layout of index")
    elif isinstance(key, IntegerType | FloatType) or str(key) in _SAMPLE_STRUCTS:
        _check_alignments(key, _numbers(key, value, 1))
    elif definition_name(key) == _POINTER:
        pointee = getattr(key, "element_type", None)
        if pointee is not None and not (isinstance(pointee, IntegerType) and pointee.width == 8):
            raise Error(f"can give a layout to pointers to bytes, but not to {key}")
        _check_alignments(key, _numbers(key, value, 3)[1:3])
    elif definition_name(key) == _PTR:
        if definition_name(value) != _PTR_LAYOUT:
            raise Error(f"needs a #ptr.spec as the layout of {key}")
    elif not is_llvm_array(key):
        raise Error(f"cannot give a layout to {key}")


def _dialects_in(root: Operation) -> set[str]:
    return {op.name.partition(".")[0] for op in root.walk() if not isinstance(op, UnregisteredOp)}


def _check_named_entry(op: Operation, key: str) -> None:
    """A key may belong to dlti, or to a dialect that the IR does not use and that so cannot object."""
    prefix, _, name = key.partition(".")
    if not prefix or not name or prefix == "dlti":
        return
    if prefix in _dialects_in(root_of(op)):
        raise Error(f"has the layout key '{key}', but {prefix} defines no such keys")


def _divides(inner: int, outer: int) -> bool:
    return 0 < inner <= outer and outer % inner == 0


def _refines(key: Any, value: Any, outer: dict[Any, Any]) -> bool:
    """Whether data that is laid out by the outer entries also meets this one."""
    if isinstance(key, StringAttr):
        return outer.get(key, value) is value
    kind = definition_name(key.value)
    related: list[tuple[Any, Any]] = [
        (k.value, v) for k, v in outer.items() if isinstance(k, TypeAttr) and definition_name(k.value) == kind
    ]
    if kind == _STRUCT and related:
        return _divides(_numbers(key, value, 1)[0], _numbers(*related[0], 1)[0])
    if kind == _POINTER and related:
        same_space = (_numbers(k, v, 3) for k, v in related if k.address_space == key.value.address_space)
        before, now = next(same_space, _DEFAULT_POINTER), _numbers(key, value, 3)
        return now[0] == before[0] and _divides(now[1], before[1])
    if kind == _PTR and related:
        stated = ([v.size, v.abi] for k, v in related if k is key.value and definition_name(v) == _PTR_LAYOUT)
        before = next(stated, _DEFAULT_POINTER)
        return value.size == before[0] and _divides(value.abi, before[1])
    return True


def check_layout(op: Operation, value: Any) -> None:
    outer = outer_entries(op)
    for entry in own_entries(op):
        if isinstance(entry.key, TypeAttr):
            _check_type_entry(entry.key.value, entry.value)
        else:
            _check_named_entry(op, entry.key.value)
        if not _refines(entry.key, entry.value, outer):
            raise Error(f"has a layout for {entry.key} that conflicts with that of a module around it")
