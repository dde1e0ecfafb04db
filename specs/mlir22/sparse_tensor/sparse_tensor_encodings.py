"""What an encoding demands of itself and of its tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from opweave import AffineMapAttr, Attribute, Error, RankedTensorType
from opweave.arguments import items, require

from .sparse_tensor_levels import Level, check_order, levels_of, storage_levels
from .sparse_tensor_maps import has_blocks, inverse, mapped_shape, or_identity

if TYPE_CHECKING:
    from .sparse_tensor import SparseTensorDimSliceAttr, SparseTensorEncodingAttr, StorageSpecifierType


def encoding_of(
    cls: type[SparseTensorEncodingAttr],
    levels: Sequence[str],
    dim_to_lvl: AffineMapAttr | None = None,
    *,
    pos_width: int = 0,
    crd_width: int = 0,
    explicit_val: Attribute | None = None,
    implicit_val: Attribute | None = None,
    dim_slices: Sequence[SparseTensorDimSliceAttr] = (),
) -> SparseTensorEncodingAttr:
    """The encoding that the parser gives for levels such as `["dense", "compressed(nonunique)"]`."""
    levels = items(levels, "levels", str)
    to_levels = require(or_identity(dim_to_lvl, len(levels)), AffineMapAttr, "dim_to_lvl")
    return cls(
        lvl_types=[Level.from_text(level).bits() for level in levels],
        dim_to_lvl=to_levels,
        lvl_to_dim=inverse(to_levels),
        pos_width=pos_width,
        crd_width=crd_width,
        explicit_val=explicit_val,
        implicit_val=implicit_val,
        dim_slices=dim_slices,
    )


def storage_encoding(encoding: SparseTensorEncodingAttr) -> SparseTensorEncodingAttr:
    """Only what decides which sizes a storage specifier holds."""
    return type(encoding)(lvl_types=storage_levels(encoding.lvl_types), dim_slices=encoding.dim_slices)


def specifier_of(cls: type[StorageSpecifierType], encoding: SparseTensorEncodingAttr) -> StorageSpecifierType:
    """The type that the parser gives for this encoding."""
    from .sparse_tensor import SparseTensorEncodingAttr

    return cls(storage_encoding(require(encoding, SparseTensorEncodingAttr, "encoding")))


def check_levels(encoding: SparseTensorEncodingAttr) -> None:
    levels, to_levels = levels_of(encoding.lvl_types), encoding.level_map
    check_order(levels)
    if levels[-1].format == "structured" and to_levels.dims != len(levels):
        if not has_blocks(to_levels):
            raise Error("a structured level needs a map that cuts a dimension into blocks")
        if {level.rhs.value for level in to_levels.results if level.kind == "mod"} != {levels[-1].m}:
            raise Error(f"a {levels[-1]} level needs blocks of {levels[-1].m}")


def check_maps(encoding: SparseTensorEncodingAttr) -> None:
    to_levels = encoding.level_map
    inferred = inverse(to_levels)
    if inferred is None and not to_levels.symbols:
        raise Error("the map of an encoding has to be a permutation, or to cut dimensions into blocks")
    if encoding.lvl_to_dim not in (None, inferred):
        raise Error("the map from levels to dimensions is not the inverse of the other")
    if to_levels.dims > len(to_levels.results):
        raise Error("an encoding cannot have fewer levels than dimensions")


def verify_tensor(encoding: SparseTensorEncodingAttr, tensor: RankedTensorType) -> None:
    """Raises `Error` unless a tensor of this shape and element type can have the encoding."""
    if not tensor.rank:
        raise Error("a sparse tensor needs one or more dimensions")
    if tensor.rank != encoding.dim_rank:
        raise Error(f"this encoding is for {encoding.dim_rank} dimensions, not {tensor.rank}")
    explicit: Any = encoding.explicit_val
    implicit: Any = encoding.implicit_val
    for number in (explicit, implicit):
        if number is not None and number.type is not tensor.element_type:
            raise Error(f"this encoding is for elements of {number.type}, not {tensor.element_type}")
    if implicit is not None:
        parts = [implicit.real, implicit.imag] if hasattr(implicit, "imag") else [implicit]
        if any(part.value for part in parts):
            raise Error("the implicit value of a sparse tensor has to be zero")


def level_shape(tensor: Any) -> list[int | None]:
    if tensor.rank != tensor.encoding.dim_rank:
        raise Error(f"the encoding of {tensor} is for another rank")
    return mapped_shape(tensor.encoding.level_map, tensor.shape)
