"""Kinds: what a field may hold, how that is tested, and what its plain value is."""

from __future__ import annotations

from typing import Literal

from ..trees import Node
from .expressions import Constant, Expr
from .values import ATTRIBUTE, TYPE, VALUE, Ref, ValueType, builtin_class

ClassSort = Literal["type", "attribute"]
Sort = ClassSort | Literal["plain"]
PropertyName = Literal["is_typed", "is_flat_symbol", "is_size_elements", "fits"]
_Word = Literal["unit", "bool", "int", "float", "dimension", "enum", "string", "raw", "symbol", "symbol_path"]
_Whole = Literal["type", "attribute", "array", "dense_array", "sizes", "shape"]
_OfTemporaries = Literal["value", "mixed", "signature", "call_signature", "applied_map"]
Form = _Word | _Whole | _OfTemporaries


class Docs(Node):
    summary: str = ""
    description: str = ""
    # What the importer could not translate.
    unfinished: tuple[str, ...] = ()


class Enum(Node):
    IS_LEAF = True
    ref: Ref
    cases: tuple[tuple[str, int], ...]
    is_flags: bool
    separator: str
    prefer_groups: bool
    quote_combinations: bool
    docs: Docs

    @property
    def words(self) -> list[str]:
        return [word for word, _ in self.cases]


class Test(Node):
    """A condition on a type, an attribute or a plain value."""


class Always(Test):
    pass


class InstanceOf(Test):
    ref: Ref


class Exactly(Test):
    constant: Constant


class NamedTest(Test):
    """The test of an entry in `constraints`."""

    ref: Ref
    summary: str


class Combined(Test):
    operator: Literal["and", "or"]
    tests: tuple[Test, ...]


class Excluded(Test):
    test: Test


class Property(Test):
    """One of the tests that the language has built in."""

    name: PropertyName
    arguments: tuple[Expr, ...] = ()


class IsCase(Test):
    """With `stored_as`, of an integer attribute."""

    enum: Ref
    stored_as: Constant | None = None


class OnMember(Test):
    """A test of a member that an earlier test has ensured."""

    name: str
    test: Test


class Conversion(Node):
    """How an attribute stands for a plain value."""

    IS_LEAF = True
    name: str
    arguments: tuple[Ref | Constant | Conversion | None, ...] = ()


class Kind(Node):
    IS_LEAF = True
    sort: Sort
    # How `$field` is spelled.
    form: Form
    summary: str
    test: Test
    # Of the plain value.
    value: ValueType
    # For attributes; None where the attribute is its own plain value.
    conversion: Conversion | None = None
    # The one type that it allows, and the one to assume.
    fixed: Expr | None = None
    implied: Expr | None = None
    # The generated class of which all that it allows are instances.
    definition: Ref | None = None
    enum: Enum | None = None
    item: Kind | None = None
    # The type of a number attribute, or of the items of a dense array.
    scalar: Constant | None = None
    bits: int = 0
    signed: bool = True
    # It allows everything of its sort.
    is_any: bool = False
    # The texts of types and attributes that it names, as candidates for derived tests.
    examples: tuple[str, ...] = ()

    @property
    def unwraps_by_value(self) -> bool:
        """The plain value is the attribute's member `value`."""
        if self.form == "array":
            return self.item is None or self.item.conversion is None
        is_stored_enum = self.enum is not None and self.definition is None
        if self.conversion is None or self.conversion.name == "permutation":
            return False
        return self.form not in ("unit", "symbol_path", "sizes") and not is_stored_enum


class EachItem(Test):
    """Of an array attribute."""

    kind: Kind


class Elements(Test):
    """Of a container type, or of an attribute of elements."""

    kind: Kind


class Where(Test):
    """The dialect has the expression under `conditions`, since that may name the constraint that it is a part of."""

    base: Kind
    home: str
    text: str
    phrase: str


class Meets(Expr):
    """`isa(subject, kind)`."""

    subject: Expr
    kind: Kind


class Unwrapped(Expr):
    """The plain value of an attribute of this kind."""

    attribute: Expr
    kind: Kind


ANY_TYPE = Kind("type", "type", "a type", InstanceOf(builtin_class("Type")), TYPE, is_any=True)
ANY_ATTRIBUTE = Kind(
    "attribute", "attribute", "an attribute", InstanceOf(builtin_class("Attribute")), ATTRIBUTE, is_any=True
)
ANY_VALUE = Kind("plain", "value", "a value", Always(), VALUE)


class Required(Expr):
    """The type of the field `name`, which has to be of its kind before anything is worked out from it."""

    type: Expr
    kind: Kind
    name: str
