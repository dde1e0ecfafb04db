"""Count the ops of each shipped dialect, and those that need Python for their syntax or their checks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from opweave_gen.model.dialect import Definition
from opweave_gen.model.syntax import HookCall
from opweave_gen.model.values import HookRef
from opweave_gen.packages import checked_packages
from opweave_gen.resources import SPECS, shipped_releases
from opweave_gen.trees import walk


class Count(NamedTuple):
    dialect: str
    ops: tuple[Definition, ...]
    syntax_hooks: int
    verifier_hooks: int


def _has(tree: object, cls: type) -> bool:
    return any(isinstance(node, cls) for node in walk(tree))


def census(release: int) -> Iterator[Count]:
    [dialects] = checked_packages([SPECS / f"mlir{release}"])[1].values()
    traits = {trait.ref: trait for dialect in dialects.values() for trait in dialect.traits}
    for dialect in sorted(dialects.values(), key=lambda dialect: dialect.name):
        checks = [[*op.rules.values(), *([*traits[use.ref].rules.values()] for use in op.traits)] for op in dialect.ops]
        syntax_hooks = sum(op.syntax is not None and _has(op.syntax.elements, HookCall) for op in dialect.ops)
        yield Count(dialect.name, dialect.ops, syntax_hooks, sum(_has(own, HookRef) for own in checks))


if __name__ == "__main__":
    for number in shipped_releases():
        for row in census(number):
            print(f"| {number} | {row.dialect} | {len(row.ops)} | {row.syntax_hooks} | {row.verifier_hooks} |")
