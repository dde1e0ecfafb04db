"""Checks of LLVM's data layout strings, such as `e-m:e-p:64:64-i64:64-n8:16:32-S128`.

A string is a list of items between dashes. An item has a kind, and fields between colons. Sizes are in bits.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from opweave import Error, Operation

_ITEM = re.compile(r"(ni|F[in]|.?)(.*)", re.DOTALL)
_POINTER_SPACE = re.compile(r"([eu]*)([0-9]*)(?:\((.+)\))?", re.DOTALL)
_MANGLINGS = ("a", "e", "l", "m", "o", "w", "x")


class _Limits(NamedTuple):
    """The powers of two that numbers stay below."""

    size: int
    address_space: int
    alignment: int


_LIMITS_15 = _Limits(size=32, address_space=32, alignment=32)
_LIMITS_22 = _Limits(size=24, address_space=24, alignment=16)


def _require(holds: object, problem: str) -> None:
    if not holds:
        raise Error(problem)


def _number(text: str, what: str, bits: int, *, zero: bool = False) -> int:
    digits = re.fullmatch(r"0*([0-9]{1,20})", text)
    if digits is None or (value := int(digits[1])) >> bits:
        raise Error(f"the {what} must be a number below 2^{bits}")
    _require(value or zero, f"the {what} cannot be 0")
    return value


def _alignment(text: str, bits: int, *, zero: bool = False) -> int:
    value = _number(text, "alignment", bits, zero=zero) or 8
    _require(value >= 8 and value.bit_count() == 1, "an alignment must be a power of two, and at least 8")
    return value


def _alignments(fields: list[str], bits: int, *, zero_required: bool = False, zero_preferred: bool = False) -> int:
    """Check a required alignment and the preferred one that may follow it, and return the first."""
    _require(fields, "an alignment is missing")
    required = _alignment(fields[0], bits, zero=zero_required)
    preferred = _alignment(fields[1], bits, zero=zero_preferred) if fields[1:] else required
    _require(preferred >= required, "the preferred alignment is below the required one")
    return required


def _pointer_fields(fields: list[str], limits: _Limits) -> tuple[int, int]:
    """Check what follows the address space, and return the sizes of a pointer and of an index."""
    _require(fields, "the pointer size is missing")
    size = _number(fields[0], "pointer size", limits.size)
    _alignments(fields[1:], limits.alignment)
    return size, _number(fields[3], "index size", limits.size) if fields[3:] else size


def _check_common_item(kind: str, head: str, fields: list[str], limits: _Limits) -> None:
    if kind == "m":
        _require(not head and len(fields) == 1 and fields[0] in _MANGLINGS, f"'m:' takes one of {' '.join(_MANGLINGS)}")
    elif kind == "n":
        for width in (head, *fields):
            _number(width, "integer width", limits.size)
    elif kind == "ni":
        _require(not head and fields, "'ni:' takes address spaces")
        for space in fields:
            _number(space, "address space", limits.address_space)
    elif kind in ("A", "G", "P"):
        _number(head, "address space", 24, zero=True)
    else:
        _require(kind in ("e", "E", "s"), "there is no such kind of item")


def _check_items(layout: str, check_item: Callable[[str, str, list[str]], None]) -> None:
    for item in layout.split("-") if layout else ():
        kind, rest = _ITEM.findall(item)[0]
        head, *fields = rest.split(":")
        try:
            check_item(kind, head, fields)
        except Error as error:
            raise Error(f"has a data layout with the faulty item {item!r}: {error.message}") from None


def check_data_layout_15(op: Operation, value: str) -> None:
    """The rules of LLVM 15, which ignores surplus fields."""

    def check_item(kind: str, head: str, fields: list[str]) -> None:
        _require(all(fields), "a field is empty")
        if kind == "p":
            _number(head or "0", "address space", 24, zero=True)
            _pointer_fields(fields, _LIMITS_15)
        elif kind in ("a", "f", "i", "v"):
            size = _number(head or "0", "size", 24, zero=True)
            _require(kind != "a" or not size, "an aggregate has no size")
            _alignments(fields, 19, zero_required=kind == "a", zero_preferred=True)
        elif kind in ("S", "Fi", "Fn"):
            _alignment(head, 64, zero=True)
        else:
            _check_common_item(kind, head, fields, _LIMITS_15)

    _check_items(value, check_item)


def check_data_layout_22(op: Operation, value: str) -> None:
    """The rules of LLVM 22, in which an address space may have flags and a name: `pe1(shared):32:32`."""
    taken_names = {"A", "G", "P"}

    def check_address_space(text: str) -> None:
        parts = _POINTER_SPACE.fullmatch(text)
        if parts is None:
            raise Error("'p' may be followed by the flags e and u, an address space and a (name)")
        flags, number, name = parts.groups()
        space = _number(number or "0", "address space", 24, zero=True)
        _require(space or not flags, "address space 0 takes no flags")
        _require(name not in taken_names, "the name of the address space is taken")
        if name:
            taken_names.add(name)

    def check_item(kind: str, head: str, fields: list[str]) -> None:
        most_fields = {"p": 4, "a": 2, "f": 2, "i": 2, "v": 2}.get(kind, 0)
        _require(kind in ("m", "n", "ni", "s") or len(fields) <= most_fields, "there are too many fields")
        if kind == "p":
            check_address_space(head)
            size, index_size = _pointer_fields(fields, _LIMITS_22)
            _require(index_size <= size, "an index is larger than a pointer")
        elif kind == "a":
            _require(not head.strip("0"), "an aggregate has no size")
            _alignments(fields, _LIMITS_22.alignment, zero_required=True)
        elif kind in ("f", "i", "v"):
            size = _number(head, "size", _LIMITS_22.size)
            required = _alignments(fields, _LIMITS_22.alignment)
            _require((kind, size) != ("i", 8) or required == 8, "the alignment of a byte must be 8")
        elif kind in ("S", "Fi", "Fn"):
            _alignment(head, _LIMITS_22.alignment)
        else:
            _require(kind not in ("e", "E") or not head, "nothing may follow the byte order")
            _check_common_item(kind, head, fields, _LIMITS_22)

    _check_items(value, check_item)
