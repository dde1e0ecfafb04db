"""Which data layout holds at an op, and the sizes that it gives to types."""

from __future__ import annotations

from typing import Any

from opweave import (
    BoolAttr,
    ComplexType,
    DenseElementsAttr,
    Error,
    FloatType,
    IndexType,
    IntegerAttr,
    IntegerType,
    Operation,
    Type,
    TypeAttr,
)
from opweave.queries import ancestors

_DEFAULT_BITS = 64


def definition_name(item: object) -> str:
    """The llvm and dlti classes are told by name, so that reading a layout does not import those dialects."""
    return getattr(item, "NAME", "")


def own_entries(op: Operation) -> tuple[Any, ...]:
    """The entries of the layout that an op gives to its body. Of a module's layouts, the first by name counts."""
    keys = sorted(op.attributes) if op.name == "builtin.module" else ["dlti.dl_spec"] if op.name == "gpu.module" else []
    layouts = (op.attributes[key] for key in keys if key in op.attributes)
    return getattr(next((layout for layout in layouts if layout.has_trait("data_layout")), None), "entries", ())


def outer_entries(op: Operation) -> dict[Any, Any]:
    """The layouts around an op as one, in which the inner entries win."""
    holders = list(ancestors(op))
    return {entry.key: entry.value for holder in reversed(holders) for entry in own_entries(holder)}


def _is_integer(type: Type) -> bool:
    return isinstance(type, IntegerType | IndexType)


def _index_bits(op: Operation) -> int:
    # Layouts are verified only in modules that have a dlti.dl_spec, so an entry can hold anything.
    stated = outer_entries(op).get(TypeAttr(IndexType()), IntegerAttr(_DEFAULT_BITS))
    if not isinstance(stated, IntegerAttr | BoolAttr):
        raise Error(f"needs the size of index, but its data layout has {stated} for that")
    width = stated.type.width if isinstance(stated.type, IntegerType) else 64
    return stated.value % (1 << min(width, 64))


def _pointer_bits(pointer: Any, op: Operation) -> int:
    stated = {
        key.value.address_space: value
        for key, value in outer_entries(op).items()
        if definition_name(getattr(key, "value", None)) == "llvm.ptr"
    }
    numbers = stated.get(pointer.address_space, stated.get(0))
    if numbers is None:
        return _DEFAULT_BITS
    if not (
        isinstance(numbers, DenseElementsAttr)
        and _is_integer(numbers.type.element_type)
        and numbers.type.element_count in (3, 4)
    ):
        raise Error(f"needs the size of {pointer}, but its data layout has {numbers} for that")
    return int(numbers.values[0]) % 2**64


def bit_size(scalar: Type, op: Operation) -> int:
    """The bits of a number, an index or a pointer at `op`."""
    if isinstance(scalar, IntegerType | FloatType):
        return scalar.width
    if isinstance(scalar, IndexType):
        return _index_bits(op)
    if isinstance(scalar, ComplexType):
        # The imaginary part is aligned to a power of two of bytes.
        part = scalar.element_type.width
        return part and part + max(8, 1 << (part - 1).bit_length())
    name = definition_name(scalar)
    return _pointer_bits(scalar, op) if name == "llvm.ptr" else 128 if name == "llvm.ppc_fp128" else _DEFAULT_BITS
