"""Common subexpression elimination."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from ..ir import edits
from ..ir.blocks import Block, Region
from ..ir.dominance import DominatorTree, is_graph
from ..ir.location import unknown
from ..ir.operation import Operation
from ..support.arguments import require
from ..support.bulk import in_bulk
from .effects import effects_of, is_dead
from .equivalence import match, outline_of


def cse(root: Operation) -> bool:
    """Merge the ops inside `root` that give the same values, and erase dead ones. Says whether any went."""
    doomed: list[Operation] = []
    for region in require(root, Operation, "root")._regions:
        in_bulk(_Scope(doomed).region, region)
    # As in mlir-opt, an op that is about to go keeps its operands alive for this run.
    for op in doomed:
        op.erase()
    return bool(doomed)


def _key(op: Operation) -> Hashable:
    operands = frozenset(Counter(op._operands).items()) if "commutative" in op.TRAITS else tuple(op._operands)
    inner = tuple([other.name for region in op._regions for other in region.operations])
    return outline_of(op), operands, inner


class _Scope:
    """The ops that dominate the current one, within one isolated op."""

    def __init__(self, doomed: list[Operation]) -> None:
        self.doomed = doomed
        self.known: dict[Hashable, list[Operation]] = {}
        self.added: list[Hashable] = []

    def region(self, region: Region) -> None:
        if not region._blocks:
            return
        children = DominatorTree(region).children if len(region._blocks) > 1 else {}
        pending: list[Block | int] = [region.entry]
        while pending:
            if isinstance(step := pending.pop(), int):
                while len(self.added) > step:
                    self.known[self.added.pop()].pop()
            else:
                pending += [len(self.added), *children.get(step, ())]
                self.block(step, is_graph(region))

    def block(self, block: Block, is_unordered: bool) -> None:
        # The ops that have read since the last write.
        readers: set[Operation] = set()
        for op in block.operations:
            inner = _Scope(self.doomed) if op._regions and ("isolated" in op.TRAITS or not op.NAME) else self
            for region in op._regions:
                inner.region(region)
            effects = effects_of(op)
            if effects is None or any(kind == "write" for kind, _ in effects):
                readers.clear()
            if effects is None or op._may_terminate:
                continue
            if is_dead(op):
                self.doomed.append(op)
            elif any(len(region._blocks) > 1 for region in op._regions):
                continue
            elif not effects:
                self.merge(op, None, is_unordered)
            elif "pure_inside" not in op.TRAITS and all(kind == "read" for kind, _ in effects):
                self.merge(op, readers, is_unordered)
                readers.add(op)

    def find(self, op: Operation, key: Hashable) -> Operation | None:
        alike = reversed(self.known.get(key, ()))
        return next((other for other in alike if not op._regions or match(other, op, commutes=True)), None)

    def merge(self, op: Operation, candidates: set[Operation] | None, is_unordered: bool) -> None:
        earlier = self.find(op, key := _key(op))
        if earlier is None or (candidates is not None and earlier not in candidates):
            self.known.setdefault(key, []).append(op)
            self.added.append(key)
            return
        for old, new in zip(op._results, earlier._results):
            # In a graph a user may have been met already, and its key must stay true.
            edits.replace_uses(old, new, [user for user in old.users if is_unordered and self.find(user, _key(user))])
        if not any(result._users for result in op._results):
            self.doomed.append(op)
        if earlier._location is unknown:
            earlier._location = op.location
