"""The expressions that plans add to those of the model. Each has a macro of its name in templates/python."""

from __future__ import annotations

from typing import Literal

from ..model.expressions import Expr
from ..model.fields import Role
from ..model.values import ValueSort
from ..trees import Node

Direction = Literal["wrap", "unwrap", "normal"]
_Collection = Literal["sequence", "growing_list", "row", "union", "dictionary"]
_OfMethods = Literal["self", "object", "value", "region", "successor"]
_Tool = Literal["op_parser", "data_parser", "op_printer", "data_printer"]
# What a constructor accepts.
_Accepted = Literal[
    "operand", "operands", "attribute_like", "entries", "further_attributes", "symbol_like", "symbol_name"
]
HintSort = ValueSort | _Collection | _OfMethods | _Tool | _Accepted


class Import(Node):
    IS_LEAF = True
    alias: str
    # "." for that of this module.
    package: str
    module: str
    has_hooks: bool = False


class Hint(Expr):
    """A type annotation."""

    sort: HintSort
    parts: tuple[Hint, ...] = ()
    cls: Expr | None = None
    optional: bool = False


ANY = Hint("unknown")


class Place(Expr):
    """What a method can hand to a function of its module."""

    IS_LEAF = True
    name: str


class Local(Place):
    """`initial` is what it holds where a parser has not set it, and `stem` its name before that was made unique."""

    initial: Expr | None = None
    hint: Hint = ANY
    stem: str = ""


class Own(Place):
    """A field or a derived value of the op, type or attribute."""


class Accessor(Place):
    """The object behind an attribute field, as a method or a class method reaches it."""

    in_class_method: bool


class Tool(Expr):
    """The parser or the printer."""


class ThisClass(Expr):
    pass


class Global(Expr):
    """Of this module, or of one that it imports."""

    IS_LEAF = True
    name: str
    home: Import | None = None


class RuntimeClass(Expr):
    IS_LEAF = True
    name: str


# Of whatever type, about which nothing may be asked.
PLAIN_VALUE = Hint("instance", cls=RuntimeClass("Value"))


class Invoke(Expr):
    callee: Expr
    arguments: tuple[Expr, ...]


class IsInstance(Expr):
    subject: Expr
    classes: tuple[Expr, ...]


class Converter(Expr):
    """The runtime's object for a `Conversion`."""

    name: str
    arguments: tuple[Expr, ...] = ()


class Convert(Expr):
    """`converter` may be an `Accessor`, which also knows the default. Without a value this is the function."""

    direction: Direction
    converter: Expr
    value: Expr | None


class Normalizer(Expr):
    """The function that gives the plain values of a form one representation."""

    IS_LEAF = True
    form: str


class Anywhere(Expr):
    """The target of an effect that is on no particular value."""


class Unit(Expr):
    pass


class Text(Expr):
    """Each part that is no `str` gives text, or is `Shown`."""

    parts: tuple[str | Expr, ...]


class Shown(Expr):
    value: Expr


class Later(Expr):
    """A function that gives the value."""

    value: Expr


# What an op stores.


class Stored(Expr):
    """All operands, results, regions or successors: flat, or by field."""

    IS_LEAF = True
    role: Role
    by_field: bool = False


class StoredAttribute(Expr):
    IS_LEAF = True
    key: str
    how: Literal["presence", "required", "optional", "optional_value"]


class RegionArguments(Expr):
    """Those of one region, by field."""

    IS_LEAF = True
    region: str


# Parsing.


class ReadItem(Expr):
    """`how` is a form or a spelling. `after` is a token that is expected first."""

    how: str
    arguments: tuple[Expr, ...] = ()
    after: str = ""


class Sees(Expr):
    """The next token, or that so many `ahead`, is of this sort."""

    sort: str
    text: str
    enum: Expr | None
    ahead: int


class SeesOneOf(Expr):
    tokens: tuple[str, ...]
    ahead: int


class Takes(Expr):
    """The next token is this one, and is consumed."""

    token: str


class TakesClause(Expr):
    token: str
    seen: Local
    number: int


class Divided(Expr):
    """All operands, or all types of a role, by field."""

    role: Role
    arguments: tuple[Expr, ...]


class ResultCount(Expr):
    pass


class GivenIn(Expr):
    accessor: Expr
    dictionary: Expr


# Printing.


class PrintItem(Expr):
    how: str
    arguments: tuple[Expr, ...]


class PrintRegion(Expr):
    region: Expr
    hides_arguments: bool
    filled: bool
    implicit: Expr | None
    shadowed: Expr | None


class PrintDictionary(Expr):
    """`assumed` pairs keys with the values that need no printing. It can be skipped with no more than `least` entries."""

    has_shown: bool
    hidden: tuple[str, ...] = ()
    assumed: tuple[tuple[str, Local], ...] = ()
    keyword: bool = False
    keep: tuple[str, ...] = ()
    least: int | None = None
    words: tuple[str, ...] = ()


class Joined(Expr):
    separator: str
    items: Expr


class JoinedEach(Expr):
    separator: str
    targets: tuple[Local, ...]
    source: Expr
    item: Expr


class FieldName(Expr):
    """As a message shows it."""

    IS_LEAF = True
    name: str
