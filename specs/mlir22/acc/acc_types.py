"""Tells the types that implement acc's interfaces, whose names mean wider constraints in a spec."""

from __future__ import annotations

from opweave import Type, implements

from . import acc


def implements_pointer(type: Type) -> bool:
    return implements(type, acc.PointerLikeType)


def implements_mappable(type: Type) -> bool:
    return implements(type, acc.MappableType)
