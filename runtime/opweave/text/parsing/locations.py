"""Locations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...builtin.locations import CallSiteLoc, FileLoc, NameLoc, fuse
from ...ir.location import Location, unknown

if TYPE_CHECKING:
    from .data import DataParser


def parse_location(p: DataParser) -> Location:
    """What follows `loc`."""
    p.expect("(")
    found = _inner(p)
    p.expect(")")
    return found


def _inner(p: DataParser) -> Location:
    if isinstance(aliased := p.aliases.get(p.tokens[p.position]), Location):
        p.position += 1
        return aliased
    p.deeper()
    found = _by_kind(p)
    p.depth -= 1
    return found


def _by_kind(p: DataParser) -> Location:
    first = p.tokens[p.position][0]
    if first == "#":
        found = p.attribute()
        if not isinstance(found, Location):
            raise p.error(f"expected a location, not {found}", p.position - 1)
        return found
    if first == '"':
        name = p.string()
        if p.accept(":"):
            return _in_file(p, name)
        return NameLoc(name, parse_location(p) if p.peek() == "(" else None)
    if p.accept("callsite"):
        p.expect("(")
        callee = _inner(p)
        p.expect("at")
        caller = _inner(p)
        p.expect(")")
        return CallSiteLoc._intern(callee, caller)
    if p.accept("fused"):
        metadata = None
        if p.accept("<"):
            metadata = p.attribute()
            p.expect(">")
        p.expect("[")
        return fuse(p.listed(lambda: _inner(p), "]"), metadata)
    if p.accept("unknown"):
        return unknown
    raise p.expected("a location")


def _in_file(p: DataParser, file: str) -> Location:
    has_ranges = p.release.distinct_and_resources
    line = p.integer(32, signed=False)
    if has_ranges and p.peek() != ":":
        return FileLoc._intern(file, line, 0, None)
    p.expect(":")
    column = p.integer(32, signed=False)
    if not (has_ranges and p.accept("to")):
        return FileLoc._intern(file, line, column, None)
    end_line = line if p.peek() == ":" else p.integer(32, signed=False)
    p.expect(":")
    return FileLoc(file, line, column, (end_line, p.integer(32, signed=False)))
