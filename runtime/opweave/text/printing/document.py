"""The text of one op: a whole file, or a part of one under the names that it has there."""

from __future__ import annotations

import os
from _thread import RLock
from typing import Any, NamedTuple

from ...ir.edits import epoch
from ...ir.operation import Operation
from ...ir.values import Value
from ...support import above
from ...support.bulk import in_bulk
from ...support.release import Release
from .names import Namer
from .printer import Printer

# Values hold their names while they are printed, which is faster than a table, so one thread prints at a time.
_printing = RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_printing.acquire, after_in_parent=_printing.release, after_in_child=_printing.release)


class Options(NamedTuple):
    generic: bool = False
    debuginfo: bool = False


def print_operation(op: Operation, options: Options) -> str:
    with _printing:
        return in_bulk(_print, op, options, above.context_of(op).release)


def _print(op: Operation, options: Options, release: Release) -> str:
    is_file = op.parent is None
    printer = Printer(release, options.generic, options.debuginfo, use_aliases=is_file)
    _name_values(op, options.generic, release)
    lines: list[str] = []
    printer.add_ops(lines, op, op._next)
    external = op._source.external_resources if is_file and op._source is not None else {}
    return printer.complete(lines[0] + "\n") + (printer.resource_section(external) if is_file else "")


def _naming_scope(op: Operation) -> Operation:
    """The nearest op at or above `op` that is isolated, or else the outermost."""
    for scope in op._ancestry():
        if "isolated" in scope.TRAITS and (scope is not op or not (op._operands or op._results)):
            break
    return scope


def _name_values(op: Operation, generic: bool, release: Release) -> None:
    scope, unique = _naming_scope(op), generic and release.unique_generic_names
    if generic or scope._operands or "isolated" not in scope.TRAITS:
        _name_strangers(op, scope)
    if scope is op or any("isolated" in inner.TRAITS for inner in op.walk()):
        Namer(not generic, unique).name_all(scope)
        return
    # A loop that prints each op of a function names its values once.
    entry = next(region._blocks[0] for region in scope._regions if region._blocks)
    if entry._named != (stamp := (epoch.current(), generic)):
        Namer(not generic, unique, enters_isolated=False).name_all(scope)
        entry._named = stamp


def _name_strangers(root: Operation, scope: Operation) -> None:
    """Invalid or detached IR may use values and blocks that the namer will not meet."""
    used: Any
    is_outermost = root.parent is None
    for op in root.walk():
        for used in (*op._operands, *op._successors):
            if is_outermost or not _is_inside(used.block if isinstance(used, Value) else used, scope):
                used._name = "%<outside>" if isinstance(used, Value) else "^<outside>"
                epoch.token = None


def _is_inside(block: Any, scope: Operation) -> bool:
    return block is not None and block.parent is not None and scope in block.parent._ancestry()
