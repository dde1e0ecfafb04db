"""A checked syntax: the one tree from which parser and printer come."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from ..trees import Node
from .expressions import Expr
from .fields import Field, Role
from .kinds import Enum
from .slots import Slot, View
from .values import HookRef


class Held(Expr):
    """What the parser has read into a slot so far."""

    slot: Slot


class FromDictionary(Expr):
    """The plain value that `{...}` gave an attribute."""

    field: Field


class TrailingType(Expr):
    """The type that follows a typed attribute, and is read before it."""


class OrDefault(Expr):
    """The plain value that an attribute would have, were it given this one."""

    field: Field
    value: Expr


class TypeForEach(Expr):
    """One type for each of these values, from a list of types or from one for all."""

    values: Expr
    types: Expr


class Term(Node):
    """An expression of a syntax, in terms of the fields and in terms of what the parser holds."""

    text: str
    printing: Expr
    reading: Expr


class Token(Node):
    """A `prefix` is one character."""

    IS_LEAF = True
    sort: Literal["text", "prefix", "enum", "number", "word", "type", "attribute", "unknown"]
    text: str = ""
    enum: Enum | None = None

    def __str__(self) -> str:
        return f"'{self.text}'" if self.sort in ("text", "prefix") else f"the start of the {self.sort}"


# One way to start: its first tokens. The empty one stands for reading nothing.
Start = tuple[Token, ...]
Starts = tuple[Start, ...]


Elements = tuple["Element", ...]


class Words(Node):
    """Literal text, and the tokens that the parser expects for it."""

    text: str
    tokens: tuple[str, ...]


class Show(Node):
    """One item, or a plain list of values or of types."""

    view: View
    spelling: str = ""
    # The optional part around it is there because of it, so it is not absent.
    anchored: bool = False
    # What tells the parser that it is there: the values of which it is the type, or else its first tokens.
    values: Held | None = None
    starts: Starts = ()
    # For `.untyped`, the type with which it is read.
    implied: Term | None = None


class ShowLocation(Node):
    field: Field


class ShowRegion(Node):
    """`arguments` are those that the syntax has named, with their types."""

    view: View
    anchored: bool
    starts: Starts
    arguments: tuple[tuple[Field, Expr], ...]
    # When an implicit terminator is printed all the same.
    prints_terminator: Expr
    # The operands whose names its arguments have.
    shadowed: Field | None


class ShowAll(Node):
    """`$operands`, `$operands.type` or `$results.type`."""

    role: Role
    slots: tuple[Slot, ...]
    is_type: bool
    is_wrapped: bool


class Dictionary(Node):
    """`{...}`. The names are keys."""

    keyword: bool
    keep: tuple[str, ...]
    hide: tuple[str, ...]
    refuse: tuple[str, ...]
    drop_default: tuple[str, ...]
    also: Term | None
    assume: tuple[tuple[Field, Expr], ...]
    words: tuple[Field, ...]


class Properties(Node):
    """`<{...}>`: the op's own attributes that the syntax does not show."""

    drop_default: tuple[str, ...]


class Branch(Node):
    body: Elements
    starts: Starts
    # All that reading it binds.
    slots: tuple[Slot, ...]
    # When it is printed, and the field whose presence that is, if it is one.
    holds: Expr
    anchor: Field | None
    # Reading it gives the first of `slots`, which it does not show, this value.
    sets: Expr | None
    required: bool


class Choice(Node):
    """The last branch is taken when no other is. With a `test` the parser goes by that, and not by tokens."""

    branches: tuple[Branch, ...]
    test: Expr | None = None


class AnyOrder(Node):
    branches: tuple[Branch, ...]
    separator: Words | None


class Each(Node):
    """Each of `lists` gives one item to each round."""

    body: Elements
    starts: Starts
    lists: tuple[View, ...]
    separator: Words
    least: int
    # The field because of which the optional part around it is there.
    anchor: Field | None


class Recursive(Node):
    body: Elements
    starts: Starts
    name: Field


class Require(Node):
    condition: Term
    message: Expr


class Let(Node):
    temporary: Field
    value: Expr
    # The value is certain to have the temporary's type.
    fits: bool


class Assignment(Node):
    view: View
    value: Term
    checked: bool
    # An argument that is set brings its type along.
    brings_type: bool
    # The value is certain to have the slot's type.
    fits: bool


class HookCall(Node):
    name: str
    parser: HookRef
    printer: HookRef
    binds: tuple[Slot, ...]
    reads: tuple[tuple[Slot, Expr], ...]


class Fragment(Node):
    """`arguments` pair the names that it takes with the fields and the texts that they stand for."""

    name: str
    arguments: tuple[tuple[str, Field | str], ...]
    body: Elements


Element = (
    Words
    | Show
    | ShowLocation
    | ShowRegion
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


class Syntax(Node):
    IS_LEAF = True
    elements: Elements
    # What some text binds, and what every text shows.
    bound: frozenset[Slot]
    always_shown: frozenset[Slot]
    # At its end: the types of operands (a list, or one for all) and of results, and the attributes that are assumed.
    types: Mapping[Field, Expr]
    assumptions: Mapping[Field, Expr]
    # Fields whose type was assumed, so that an op with another has no custom form.
    assumed_types: frozenset[Field]
    # What it prints may read back as something else, so the runtime has to try that.
    may_misread: bool = False
    has_open_end: bool = False


_BINDERS = frozenset({Show, ShowRegion, Assignment, ShowAll, HookCall, Branch})


def bound_by(element: Node) -> tuple[Slot, ...]:
    """The slots that one node binds, apart from those of its parts."""
    if type(element) not in _BINDERS:
        return ()
    match element:
        case Show() | ShowRegion() | Assignment():
            return (element.view.slot,)
        case ShowAll():
            return element.slots
        case HookCall():
            return element.binds
        case Branch() if element.sets is not None:
            return element.slots[:1]
    return ()
