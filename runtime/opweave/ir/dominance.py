"""Order and dominance, of ops and of blocks."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from . import edits

if TYPE_CHECKING:
    from .blocks import Block, Region
    from .operation import Operation
    from .values import Value


def _order_of(block: Block) -> dict[Operation, int]:
    if block._order is None:
        block._order = {op: number * edits.STRIDE for number, op in enumerate(block.operations)}
    return block._order


def comes_before(first: Operation, second: Operation, block: Block) -> bool:
    order = _order_of(block)
    return order[first] < order[second]


def place_in_text(op: Operation) -> list[tuple[int, int, int]]:
    """A key that sorts ops as they are printed."""
    steps = []
    while (block := op._block) is not None and (region := block._region) and (parent := region._parent):
        steps.append((parent._regions.index(region), block._rank, _order_of(block)[op]))
        op = parent
    return steps[::-1]


def is_graph(region: Region) -> bool:
    """Whether order does not matter in it. That of an unregistered op may be so."""
    holder = region._parent
    return holder is not None and len(region._blocks) == 1 and ("graph" in holder.TRAITS or not holder.NAME)


def block_dominates(upper: Block, lower: Block | None) -> bool:
    """A block that is inside an op counts as the one that holds this op."""
    region = upper._region
    while lower is not None and lower is not upper and (region is None or lower._region is not region):
        lower = None if lower.parent is None else lower.parent._block
    if lower is None or lower is upper or region is None:
        return lower is upper
    if region._tree is None:
        region._tree = DominatorTree(region)
    return region._tree.dominates(upper, lower)


def op_dominates(upper: Operation, lower: Operation, inside: bool) -> bool:
    """`inside` is the answer for the op itself, and for those in its regions."""
    if (block := upper._block) is None:
        return inside and upper in lower._ancestry()
    for op in lower._ancestry():
        if op._block is block:
            if block._region is not None and is_graph(block._region):
                return True
            return inside if op is upper else comes_before(upper, op, block)
    return block_dominates(block, lower._block)


def is_in_sight(value: Value, user: Operation) -> bool:
    op, block = value.defining_op, value.block
    if op is not None:
        return op_dominates(op, user, inside=False)
    return block is not None and block_dominates(block, user._block)


def _depth_first(root: Block, following: Callable[[Block], Iterable[Block]]) -> tuple[dict[Block, int], list[Block]]:
    """For each block that can be reached, how many were finished when it was entered; and the finishing order."""
    entered = {root: 0}
    finished: list[Block] = []
    path = [(root, iter(following(root)))]
    while path:
        for block in path[-1][1]:
            if block not in entered:
                entered[block] = len(finished)
                path.append((block, iter(following(block))))
                break
        else:
            finished.append(path.pop()[0])
    return entered, finished


class DominatorTree:
    """Found by iterating to a fixed point over the blocks in reverse post-order."""

    def __init__(self, region: Region) -> None:
        _, order = _depth_first(region.entry, lambda block: block.successors)
        number = {block: position for position, block in enumerate(order)}
        sources: list[list[int]] = [[] for _ in order]
        for position, block in enumerate(order):
            for successor in block.successors:
                sources[number[successor]].append(position)
        children: dict[Block, list[Block]] = {block: [] for block in order}
        for position, parent in enumerate(_immediate_dominators(sources)[:-1]):
            children[order[parent]].append(order[position])
        self.children = children
        self.entered, finished = _depth_first(region.entry, children.__getitem__)
        self.left = {block: position for position, block in enumerate(finished)}

    def is_reachable(self, block: Block) -> bool:
        return block in self.left

    def dominates(self, upper: Block, lower: Block) -> bool:
        if lower not in self.left:
            return True
        return upper in self.left and self.entered[upper] <= self.left[lower] <= self.left[upper]


def _immediate_dominators(sources: list[list[int]]) -> list[int]:
    root = len(sources) - 1
    dominators = [-1] * root + [root]
    changed = True
    while changed:
        changed = False
        for block in range(root - 1, -1, -1):
            common = -1
            # Deepest first, so that `common` climbs the tree only once.
            for other in sources[block]:
                if dominators[other] < 0:
                    continue
                if common < 0:
                    common = other
                while common != other:
                    if common < other:
                        common = dominators[common]
                    else:
                        other = dominators[other]
            changed |= dominators[block] != common
            dominators[block] = common
    return dominators
