"""Count the ops of each shipped dialect, and those that need Python for their syntax or their checks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from opweave_gen.model.definitions import Definition, definition_of
from opweave_gen.model.lookup import entries
from opweave_gen.model.namespace import Namespace
from opweave_gen.packages import load_packages
from opweave_gen.problems import Report
from opweave_gen.resources import SPECS, shipped_releases
from opweave_gen.syntax.reader import read_syntax
from opweave_gen.syntax.tree import HookCall, walk


class Count(NamedTuple):
    dialect: str
    ops: list[Definition]
    syntax_hooks: int
    verifier_hooks: int


def census(release: int) -> Iterator[Count]:
    [package] = load_packages([SPECS / f"mlir{release}"], Report()).values()
    for name, spec in sorted(package.specs.items()):
        namespace = Namespace(spec, Report())
        ops = [definition_of(namespace, entry) for entry in entries(spec, "ops").values()]
        hooks = {hook for other in spec.reachable().values() for hook in other.hooks}
        syntaxes = [list(walk(read_syntax(namespace, op) or [])) for op in ops]
        checks = [
            [v for node in (op.node, *(t.node for t in op.traits)) for k, v in node.items() if "verify" in k]
            for op in ops
        ]
        yield Count(
            name,
            ops,
            sum(any(isinstance(node, HookCall) for node in syntax) for syntax in syntaxes),
            sum(not hooks.isdisjoint(re.findall(r"\w+(?=\(|'[,}])", repr(own))) for own in checks),
        )


if __name__ == "__main__":
    for number in shipped_releases():
        for row in census(number):
            print(f"| {number} | {row.dialect} | {len(row.ops)} | {row.syntax_hooks} | {row.verifier_hooks} |")
