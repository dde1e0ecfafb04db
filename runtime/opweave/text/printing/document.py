"""The text of one op: a whole file, or a part of one under the names that it has there."""

from __future__ import annotations

import os
from _thread import RLock
from collections.abc import Iterator
from typing import Any, NamedTuple

from ...ir.blocks import Block, Region
from ...ir.edits import outdate
from ...ir.operation import Operation
from ...ir.values import Value
from ...ir.walking import watch
from ...support import above
from ...support.bulk import in_bulk
from ...support.errors import Error
from ...support.release import Release
from .audience import Audience
from .names import NAMERS
from .printer import Printer

# Values hold their names while they are printed, which is faster than a table, so one thread prints at a time.
_printing = RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_printing.acquire, after_in_parent=_printing.release, after_in_child=_printing.release)


class Options(NamedTuple):
    generic: bool = False
    debuginfo: bool = False
    # A key of `NAMERS`.
    names: str = ""
    # Without aliases.
    local_scope: bool = False
    most_elements: int | None = None
    # Of one resource, with its quotes.
    most_characters: int | None = None
    # The generic form is only the best that can be shown, so an op that has none is shown as it was written.
    is_invalid: bool = False


def print_operation(op: Operation, options: Options) -> str:
    return "".join(print_pieces(op, options))


def print_pieces(op: Operation, options: Options) -> Iterator[str]:
    """Long data is spelled only as its pieces are taken."""
    with _printing:
        return in_bulk(_print, op, options, above.context_of(op).release)


def _print(op: Operation, options: Options, release: Release) -> Iterator[str]:
    is_file = op.parent is None
    printer = Printer(release, options.generic, options.debuginfo, use_aliases=is_file and not options.local_scope)
    printer.most_elements, printer.must_read_back = options.most_elements, not options.is_invalid
    printer.audience = Audience(op, release)
    _name_values(op, options, release)
    lines: list[str] = []
    printer.add_ops(lines, op, op._next)
    external = op._source.external_resources if is_file and op._source is not None else {}
    text = printer.complete(lines[0] + "\n")
    text += printer.resource_section(external, options.most_characters) if printer.use_aliases else ""
    return printer.with_data(text)


def print_part(part: Block | Region) -> str:
    """One that is in no op is printed in generic form, as it cannot be verified."""
    holder, generic = part.parent, part.parent is None or _fault(part.parent) is not None
    release = Release() if holder is None else above.context_of(holder).release
    printer = Printer(release, generic, debuginfo=False, use_aliases=False)

    def text() -> str:
        if holder is not None:
            _name_values(holder, Options(generic), release)
        else:
            twin = Region()
            twin._blocks = (
                part._blocks if isinstance(part, Region) else part._region._blocks if part._region else [part]
            )
            for op in twin.operations:
                _name_strangers(op, op)
            namer = NAMERS[""](custom=False, unique=True)
            namer.name_inside(namer.name_region(twin, {}))
        printer.default_dialect = "" if holder is None else holder._default_dialect
        marked = printer.complete(printer.block(part) if isinstance(part, Block) else printer.region(part))
        return "".join(printer.with_data(marked))

    with _printing:
        return in_bulk(text)


def _fault(op: Operation) -> Error | None:
    try:
        op.verify()
    except Error as error:
        return error
    return None


def why_generic(op: Operation) -> str | None:
    if (fault := _fault(op)) is not None:
        return f"it is not valid: {fault.message}"
    if op._keeps_syntax:
        return None
    if type(op)._print is Operation._print:
        return "its spec gives it no syntax" if op.NAME else "it is unregistered"
    printer = Printer(release := above.context_of(op).release, generic=False, debuginfo=False, use_aliases=False)
    printer.audience = Audience(op, release)
    with _printing:
        in_bulk(_name_values, op, Options(), release)
        if op._may_misread and op._next is not None:
            in_bulk(_name_values, op._next, Options(), release)
        in_bulk(printer.add_ops, [], op, op._next._next if op._may_misread and op._next else op._next)
    return printer.inexpressible.get(op)


def _naming_scope(op: Operation) -> Operation:
    """The nearest op at or above `op` that is isolated, or else the outermost."""
    for scope in op._ancestry():
        if "isolated" in scope.TRAITS and (scope is not op or not (op._operands or op._results)):
            break
    return scope


def _name_values(op: Operation, options: Options, release: Release) -> None:
    generic, namer = options.generic, NAMERS[options.names]
    scope, unique = _naming_scope(op), generic and release.unique_generic_names
    if generic or scope is not op or scope._operands or "isolated" not in scope.TRAITS:
        _name_strangers(op, scope)
    if scope is op or any("isolated" in inner.TRAITS for inner in op.walk()):
        namer(not generic, unique).name_all(scope)
        return
    # A loop that prints each op of a function names its values once.
    if scope._regions[0]._named != (style := (generic, namer)):
        namer(not generic, unique, enters_isolated=False).name_all(scope)
        for inner in scope.walk(skip=lambda inner: inner is not scope and "isolated" in inner.TRAITS):
            watch(inner)
        scope._regions[0]._named = style


def _name_strangers(root: Operation, scope: Operation) -> None:
    """Invalid or detached IR may use values and blocks that the namer will not meet."""
    used: Any
    is_outermost = root.parent is None
    for op in root.walk():
        for used in (*op._operands, *op._successors):
            home = used.block if isinstance(used, Value) else used
            if is_outermost or not _is_inside(home, scope):
                used._name = "%<outside>" if isinstance(used, Value) else "^<outside>"
                outdate(None if home is None else home.parent)


def _is_inside(block: Any, scope: Operation) -> bool:
    return block is not None and block.parent is not None and scope in block.parent._ancestry()
