"""A syntax as it is read: its elements have their places, and its expressions are still text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from ...loading.tree import Text
from ...model.fields import Field, Role
from ...model.slots import Slot


@dataclass(eq=False)
class _Draft:
    origin: Any

    def bodies(self) -> list[list[Node]]:
        return []

    def own_slots(self) -> list[Slot]:
        """What parsing this node binds, apart from its bodies."""
        return []


@dataclass(eq=False)
class Words(_Draft):
    """Literal text, and the tokens that the parser expects for it."""

    text: str
    tokens: list[str]


@dataclass(eq=False)
class Show(_Draft):
    slot: Slot
    spelling: str = ""
    # The optional part around it is there because of it, so it is not absent.
    anchored: bool = False

    def own_slots(self) -> list[Slot]:
        return [] if self.spelling == "loc" else [self.slot]


@dataclass(eq=False)
class ShowAll(_Draft):
    """`$operands`, `$operands.type` or `$results.type`."""

    role: Role
    part: Literal["value", "type"]
    fields: list[Field]
    spelling: str = ""

    def own_slots(self) -> list[Slot]:
        return [Slot(item, self.part) for item in self.fields]


@dataclass(eq=False)
class Dictionary(_Draft):
    keyword: bool
    keep: list[str] = field(default_factory=list)
    hide: list[str] = field(default_factory=list)
    also: Text | None = None
    assume: dict[Field, Text] = field(default_factory=dict)
    refuse: list[str] = field(default_factory=list)
    drop_default: list[str] = field(default_factory=list)
    words: list[Field] = field(default_factory=list)


@dataclass(eq=False)
class Properties(_Draft):
    """`<{...}>`: the op's own attributes that the syntax does not show."""

    drop_default: list[str]


@dataclass(eq=False)
class Branch:
    origin: Any
    body: list[Node]
    # It is printed if this field is present; else if `when` holds.
    anchor: Field | None = None
    when: Text | None = None
    # Or if any of these is present.
    any_of: list[Field] = field(default_factory=list)
    starts: list[list[str]] | None = None
    # Reading the branch sets the anchor, which it does not show.
    sets_anchor: bool = False
    required: bool = False

    def slots(self) -> list[Slot]:
        if self.anchor is None or not self.sets_anchor:
            return slots_in(self.body)
        return [Slot(self.anchor, "type" if self.anchor.role == "result" else "value"), *slots_in(self.body)]


@dataclass(eq=False)
class Branching(_Draft):
    branches: list[Branch]

    def bodies(self) -> list[list[Node]]:
        return [branch.body for branch in self.branches]

    def own_slots(self) -> list[Slot]:
        return [branch.slots()[0] for branch in self.branches if branch.sets_anchor]


@dataclass(eq=False)
class Choice(Branching):
    """The last branch is taken when no other is. With `by_fields` the parser, too, goes by the conditions."""

    by_fields: bool = False


@dataclass(eq=False)
class AnyOrder(Branching):
    separator: Words | None = None


@dataclass(eq=False)
class Enclosing(_Draft):
    body: list[Node]
    starts: list[list[str]] | None

    def bodies(self) -> list[list[Node]]:
        return [self.body]


@dataclass(eq=False)
class Each(Enclosing):
    separator: Words
    least: int = 0
    # The field because of which the optional part around it is there.
    anchor: Field | None = None

    def lists(self) -> list[Slot]:
        """What gives one item to each round."""
        inner = {node.temporary for node in walk(self.body) if isinstance(node, Let)}
        return [slot for slot in slots_in(self.body) if slot.field not in inner]


@dataclass(eq=False)
class Recursive(Enclosing):
    name: Field


@dataclass(eq=False)
class Require(_Draft):
    condition: Text
    message: Text


@dataclass(eq=False)
class Let(_Draft):
    temporary: Field
    value: Text


@dataclass(eq=False)
class Assignment(_Draft):
    slot: Slot
    value: Text
    checked: bool

    def own_slots(self) -> list[Slot]:
        return [self.slot]


@dataclass(eq=False)
class HookCall(_Draft):
    name: Text
    binds: list[Slot]
    reads: list[Slot]
    starts: list[list[str]] | None

    def own_slots(self) -> list[Slot]:
        return self.binds


@dataclass(eq=False)
class Fragment(_Draft):
    name: str
    arguments: dict[str, Field | str]
    body: list[Node]

    def bodies(self) -> list[list[Node]]:
        return [self.body]


Node = (
    Words
    | Show
    | ShowAll
    | Dictionary
    | Properties
    | Choice
    | AnyOrder
    | Each
    | Recursive
    | Require
    | Let
    | Assignment
    | HookCall
    | Fragment
)


def inlined(nodes: list[Node]) -> Iterator[Node]:
    """With the elements of each fragment in its place."""
    for node in nodes:
        yield from inlined(node.body) if isinstance(node, Fragment) else [node]


def walk(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        for body in node.bodies():
            yield from walk(body)


def slots_in(nodes: list[Node]) -> list[Slot]:
    return list(dict.fromkeys(slot for node in walk(nodes) for slot in node.own_slots()))
