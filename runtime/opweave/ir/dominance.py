"""Which blocks of a region dominate which."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from .blocks import Block, Region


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
