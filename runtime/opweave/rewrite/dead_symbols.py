"""The removal of symbols that nothing uses."""

from __future__ import annotations

from ..ir.operation import Operation
from ..support.arguments import require, wrong
from ..support.errors import Error
from .references import References


def _is_symbol(op: Operation) -> bool:
    return "symbol" in op.TRAITS or ("symbol_table" in op.TRAITS and "sym_name" in op._attributes)


def _visibility(op: Operation) -> str:
    """A spec may derive `symbol_visibility`."""
    stated: str = getattr(op._attributes.get("sym_visibility"), "value", "public")
    return getattr(op, "symbol_visibility", stated)


def symbol_dce(table: Operation) -> bool:
    """Erase the symbols in this table, and in those inside it, that nothing can reach. Says whether any went."""
    if "symbol_table" not in require(table, Operation, "table").TRAITS:
        raise wrong("table", "a symbol table, such as a module", table)
    liveness = _Liveness()
    liveness.enter(table, table.parent is None or not _is_symbol(table) or _visibility(table) == "private")
    tables = [op for op in table.walk(post_order=True) if "symbol_table" in op.TRAITS]
    symbols = [op for holder in tables for region in holder._regions for op in region.operations if _is_symbol(op)]
    dead = [op for op in symbols if op not in liveness.live and not any(result._users for result in op._results)]
    for op in dead:
        op.erase()
    return bool(dead)


class _Liveness:
    def __init__(self) -> None:
        self.live: set[Operation] = set()
        self.references = References()

    def enter(self, root: Operation, is_hidden: bool) -> None:
        """In a hidden table no symbol is used from outside, unless it is public."""
        pending = self.kept(root, is_hidden) + self.referred_to(root, is_hidden)
        while pending:
            op, is_hidden = pending.pop()
            if op in self.live:
                continue
            self.live.add(op)
            for user in op.walk(skip=lambda inner: "symbol_table" in inner.TRAITS):
                if not user.NAME and len(user._regions) == 1:
                    raise _unknown_table(op, user)
                if "symbol_table" in user.TRAITS:
                    pending += self.kept(user, is_hidden or not _is_symbol(user) or _visibility(user) == "private")
                pending += self.referred_to(user, is_hidden)

    def referred_to(self, user: Operation, is_hidden: bool) -> list[tuple[Operation, bool]]:
        ways = [(reference.path, list(reference.passed())) for reference in self.references.of(user)]
        return [(found, is_hidden) for path, passed in ways if len(passed) == len(path) for found in passed]

    @staticmethod
    def kept(table: Operation, is_hidden: bool) -> list[tuple[Operation, bool]]:
        visible = ("public",) if is_hidden else ("public", "nested")
        ops = [op for region in table._regions for op in region.operations]
        return [(op, is_hidden) for op in ops if not _is_symbol(op) or _visibility(op) in visible]


def _unknown_table(op: Operation, unregistered: Operation) -> Error:
    return op.error(f"may use any symbol, since the unregistered '{unregistered.name}' may be a symbol table")
