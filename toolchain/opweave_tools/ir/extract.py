"""Cuts a module down to some symbols and all that they use."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from opweave import Operation, UnregisteredOp

from .symbols import ancestors, children, find_symbol, is_table, symbols_in, users_of

# Elements are printed in hex when there are over 100. An op that has operands is no constant, and may need its data.
_WEIGHTS = re.compile(r'^( *(?:%\S+ = )?[^%\n]*?)\bdense<"0x[0-9A-Fa-f]{26,}+">', re.M)
_BLOBS = re.compile(r"^  dialect_resources: \{\n(?:    .*\n)*+  \},?\n", re.M)


def keep_only(module: Operation, names: Sequence[str]) -> None:
    symbols = symbols_in(module)
    wanted = [find_symbol(symbols, name) for name in names]
    # The tables on the way to those are thinned out. Any other op stays or goes as a whole.
    tables = {module}
    for symbol in wanted:
        for outer in reversed(list(ancestors(symbol.parent))):
            if not is_table(outer) or outer in wanted:
                break
            tables.add(outer)
    units = [op for table in tables for op in children(table)]

    def unit_of(op: Operation) -> Operation:
        return next(outer for outer in ancestors(op) if outer is module or outer.parent in tables)

    needs: defaultdict[Operation, list[Operation]] = defaultdict(list)
    for unit in units:
        users = [user for result in unit.results for user in result.users]
        for user in map(unit_of, users + (users_of(unit) if unit in symbols else [])):
            needs[user].append(unit)
            # An unknown op without a name may initialize the global that it refers to.
            if isinstance(user, UnregisteredOp) and user not in symbols and unit in symbols:
                needs[unit].append(user)
    kept: set[Operation] = set()
    pending = [*tables, *map(unit_of, wanted), *(op for op in units if op.has_trait("terminator"))]
    while pending:
        if (op := pending.pop()) not in kept:
            kept.add(op)
            pending += needs[op]
    for unit in units:
        if unit not in kept:
            unit.detach()


def without_weights(text: str, release: int) -> str:
    """It works on printed text, since a kept op has its constants only there."""
    elided = "dense_resource<__elided__>" if release > 15 else 'opaque<"elided_large_const", "0xDEADBEEF">'
    return _BLOBS.sub("", _WEIGHTS.sub(rf"\1{elided}", text)).removesuffix("\n{-#\n#-}\n")
