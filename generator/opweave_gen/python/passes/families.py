"""Moves what the ops of a family have in common into a base class of the family's name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from opweave import Operation

from ...model.dialect import Family
from ...model.expressions import Assumed, Context, Expr
from ...model.expressions import Member as MemberOf
from ...naming import Names, class_name
from ...trees import Node, rewrite, walk
from ..plans import (
    ArgumentSplitter,
    AttributeField,
    Declaration,
    DerivedValue,
    HookedMember,
    Inferrer,
    Member,
    OpClass,
    ShownKeys,
)
from ..terms import Accessor, Global, Invoke, Own, RegionArguments

_SELF = Context("self")
_LONGEST_NAME = 50
# An op's class, and the names and summaries of the bases that it may have, from the most general.
Candidate = tuple[OpClass, tuple[tuple[str, str], ...]]


def lineage(families: Sequence[Family]) -> tuple[tuple[str, str], ...]:
    """The uses of a family with the same arguments have more in common, so they may get a base of their own."""
    found = []
    for family in families:
        name = class_name(family.name, "")
        found.append((name, family.summary or f"What the ops of the family {family.name} share."))
        if arguments := ", ".join(family.arguments):
            found.append((f"{name}Of{class_name(arguments, '')}", f"The family {family.name} with {arguments}."))
    return tuple(found)


def with_bases(ops: Sequence[Candidate], names: Names) -> Iterator[OpClass]:
    return _Hoister(names).classes(list(ops), "", {})


def _provides(member: Member) -> str | None:
    if isinstance(member, ArgumentSplitter):
        return f"{member.name} arguments"
    return member.name if isinstance(member, Declaration | DerivedValue | Inferrer) else None


def _needs(member: Member) -> Iterator[str]:
    for node in walk(member):
        if type(node) is Own or type(node) is Accessor or (type(node) is MemberOf and node.owner == _SELF):
            yield node.name
        elif type(node) is RegionArguments:
            yield f"{node.region} arguments"


def _for_any_subclass(member: Member) -> Member:
    """A hook names the classes that it takes, and the base is none of them."""

    def replacement(node: Node) -> Expr | None:
        if isinstance(node, Invoke) and isinstance(node.callee, Global) and _SELF in node.arguments:
            if node.callee.home is not None and node.callee.home.has_hooks:
                return node.changed(arguments=tuple(Assumed(a) if a == _SELF else a for a in node.arguments))
        return None

    return rewrite(member, replacement)


class _Hoister:
    def __init__(self, names: Names) -> None:
        self.names = names

    def classes(self, ops: list[Candidate], base: str, inherited: dict[tuple[str, str], Member]) -> Iterator[OpClass]:
        groups: dict[object, list[Candidate]] = {}
        for op, line in ops:
            groups.setdefault(line[0] if line else op.name, []).append((op, line))
        for group in groups.values():
            first, line = group[0]
            if len(group) == 1:
                own = tuple(member for member in first.members if inherited.get(member.key) != member)
                yield first.changed(members=own, base=base)
                continue
            inner, name = [(op, line[1:]) for op, line in group], base
            if shared := self.shared([op for op, _ in group], inherited):
                name = self.names.fresh("_" + line[0][0][:_LONGEST_NAME])
                yield OpClass(name, line[0][1], tuple(map(_for_any_subclass, shared)), (), base=base)
            yield from self.classes(inner, name, inherited | {member.key: member for member in shared})

    def shared(self, ops: list[OpClass], inherited: dict[tuple[str, str], Member]) -> list[Member]:
        """Fields that all have alike; of the other members that all have, the commonest form."""
        by_key = [{member.key: member for member in op.members} for op in ops]
        # A class lists its attributes after those of its base.
        rows = zip(*([member for member in op.members if isinstance(member, AttributeField)] for op in ops))
        leading = [row[0] for row in takewhile(lambda row: len(set(row)) == 1, rows)]
        found = []
        for key in (key for key in by_key[0] if all(key in other for other in by_key)):
            [(member, count)] = Counter(own[key] for own in by_key).most_common(1)
            is_common = count == len(ops) if isinstance(member, Declaration | Inferrer | ShownKeys) else count > 1
            # An override keeps the annotation of what it overrides.
            if isinstance(member, DerivedValue):
                is_common &= all(getattr(own[key], "hint") == member.hint for own in by_key)
            if (
                is_common
                and member != inherited.get(key)
                and (member in leading or not isinstance(member, AttributeField))
            ):
                found.append(member)
        # A base has neither the members that only interfaces give, nor the classes that methods ask for.
        found = [member for member in found if not isinstance(member, HookedMember)]
        own_names = {name for op in ops for member in op.members for name in (_provides(member), *_needs(member))}
        own_names -= set(dir(Operation))
        while True:
            lacking = own_names - {*map(_provides, [*found, *inherited.values()])}
            if len(kept := [member for member in found if lacking.isdisjoint(_needs(member))]) == len(found):
                return found
            found = kept
