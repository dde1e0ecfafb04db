"""Canonical loops: the rules for their handles, and the names that tell where a loop stands."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from opweave import Block, Error, Operation, Region, Use, Value

from . import omp


def _generated(op: Operation) -> range:
    """The positions of the operands that are handles of the loops which `op` makes."""
    if isinstance(op, omp.CanonicalLoopOp):
        return range(1, 2)
    if isinstance(op, omp.TileOp):
        try:
            return range(len(op.generatees))
        except (AttributeError, LookupError, TypeError, ValueError):  # It may not have been verified yet.
            pass
    return range(0)


def _definitions(handle: Value) -> list[Use]:
    return [use for use in handle.uses if use.position in _generated(use.op)]


def check_handle_uses(op: omp.NewCliOp) -> None:
    uses = list(op.result.uses)
    if not all(isinstance(use.op, (omp.CanonicalLoopOp, omp.TileOp, omp.UnrollHeuristicOp)) for use in uses):
        raise Error("can be used only by canonical loops and their transformations")
    definitions = len(_definitions(op.result))
    if definitions > 1 or len(uses) - definitions > 1:
        raise Error("can be defined by only one op, and transformed by only one")
    if uses and not definitions:
        raise Error("is transformed, but no loop defines it")


def check_tiled_nest(op: omp.TileOp) -> None:
    if len(op.applyees) < 2:
        return
    loops = [use.op for handle in op.applyees for use in _definitions(handle)[:1]]
    if len(loops) < len(op.applyees) or not all(isinstance(loop, omp.CanonicalLoopOp) for loop in loops):
        raise Error("can tile a nest only if each loop is an omp.canonical_loop")
    counters: set[Value] = set()
    for outer, inner in pairwise(loops):
        body = [nested for region in outer.regions for nested in region.operations]
        if len(body) != 2 or body[0] is not inner or not isinstance(body[1], omp.TerminatorOp):
            raise Error("needs each of its loops to hold nothing but the next")
        counters.update(outer.regions[0].arguments)
        if inner.operands[0] in counters:
            raise Error("needs trip counts that are no induction variables of its loops")


def handle_name(op: omp.NewCliOp) -> str:
    for use in _definitions(op.result):
        if isinstance(use.op, omp.CanonicalLoopOp):
            return "canonloop" + nesting_suffix(use.op)
        depth = len(_generated(use.op)) // 2
        return f"grid{use.position + 1}" if use.position < depth else f"intratile{use.position - depth + 1}"
    return "cli"


def _in_flow_order(region: Region) -> list[Block]:
    """The blocks that can be reached, in reverse postorder."""
    finished: list[Block] = []
    seen, path = {region.entry}, [(region.entry, iter(region.entry.successors))]
    while path:
        following = next((block for block in path[-1][1] if block not in seen), None)
        if following is None:
            finished.append(path.pop()[0])
        else:
            seen.add(following)
            path.append((following, iter(following.successors)))
    return finished[::-1]


@dataclass
class _Level:
    """An op on the way from an isolated region down to a loop."""

    is_loop: bool
    branch: int | None  # Which of several regions it is in.
    place: int | None  # Which of several ops with regions it is.
    depth: int = 0  # How many loops of the same nest are around it.


def _levels(loop: Operation) -> list[_Level]:
    levels: list[_Level] = []
    op: Operation | None = loop
    while op is not None and op.block is not None and (region := op.block.region) is not None:
        holders = [other for block in _in_flow_order(region) for other in block if other.regions]
        place = None if len(holders) < 2 else holders.index(op) if op in holders else 2**64 - 1
        outer = None if op.parent is None or op.parent.has_trait("isolated") else op.parent
        branch = outer.regions.index(region) if outer is not None and len(outer.regions) > 1 else None
        levels.append(_Level(isinstance(op, omp.CanonicalLoopOp), branch, place))
        op = outer
    return levels[::-1]


def nesting_suffix(loop: Operation) -> str:
    """As in `_s1_r0_d2`: the second op with regions, its first region, and there a loop inside two others."""
    levels, around = _levels(loop), 0
    for level in levels:
        level.depth = around if level.branch is None and level.place is None else 0
        around = level.depth + level.is_loop
    parts: list[str] = []
    in_nest = False
    for level in reversed(levels):
        # A nest is named once, by the depth of its innermost level.
        if level.place is not None:
            parts.append(f"_s{level.place}")
        elif level.is_loop and not in_nest and level is not levels[0] and level.branch is None:
            parts.append(f"_d{level.depth}" if level.depth else "_s0")
        if level.branch is not None:
            parts.append(f"_r{level.branch}")
        in_nest = level.depth > 0
    return "".join(reversed(parts))
