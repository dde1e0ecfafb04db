"""A checked dialect, and its definitions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from opweave.support.release import Release

from ..trees import Node
from .expressions import Expr, Formula
from .fields import Field, Structure
from .kinds import Docs, Enum, Kind, Where
from .syntax import Syntax
from .values import HookRef, Ref, ValueType

Stage = Literal["verify", "verify_regions", "verify_symbols"]
STAGES: tuple[Stage, ...] = ("verify", "verify_regions", "verify_symbols")
SIGILS = {"ops": "", "types": "!", "attributes": "#"}


class Rule(Node):
    """A condition with its message, or a hook."""

    # What it demands, for people.
    text: str
    when: Formula | None
    hook: HookRef | None = None
    holds: Expr | None = None
    message: Expr | None = None
    # The op to blame, if that is another.
    at: Expr | None = None


Rules = Mapping[Stage, tuple[Rule, ...]]


class TraitUse(Node):
    ref: Ref
    summary: str
    stages: tuple[Stage, ...]


class Family(Node):
    name: str
    summary: str
    # Those that are text.
    arguments: tuple[str, ...]


class InterfaceMember(Node):
    identifier: str
    type: ValueType
    docs: Docs
    # In terms of `self`, for those that give none of their own.
    value: Expr | None = None


class InterfaceMethod(Node):
    identifier: str
    parameters: tuple[tuple[str, ValueType], ...]
    type: ValueType
    docs: Docs


class Interface(Node):
    ref: Ref
    docs: Docs
    members: tuple[InterfaceMember, ...]
    methods: tuple[InterfaceMethod, ...]


class Effects(Node):
    """For each kind of effect, the values that it is on. An empty tuple stands for anywhere."""

    when: Expr | None
    targets: tuple[tuple[str, tuple[Expr, ...]], ...]


class Mixing(Node):
    """An attribute's numbers, in which `mark` stands for each value of an operand."""

    operand: Field
    mark: int


class EncodedPart(Node):
    """A parameter, or else a value that is worked out from them. `listed` is "", "list" or "optional_list"."""

    name: str
    item: str
    listed: str
    value: Expr
    field: Field | None


class Encoding(Node):
    """One way in which bytecode has a type or attribute. `arguments` are in terms of its parts, as variables."""

    code: int
    when: Expr
    parts: tuple[EncodedPart, ...]
    arguments: tuple[tuple[Field, Expr], ...]


class Definition(Node):
    """An op, type or attribute."""

    ref: Ref
    full_name: str
    docs: Docs
    structure: Structure
    # None for an op that has only the generic form.
    syntax: Syntax | None
    traits: tuple[TraitUse, ...]
    rules: Rules
    # By identifier.
    derived: Mapping[str, Expr]
    derived_types: Mapping[str, ValueType]
    waived: frozenset[str]
    interfaces: tuple[Ref, ...]
    # The types that its interfaces give to derived values.
    promised: Mapping[str, ValueType]
    methods: Mapping[str, HookRef]
    promised_methods: Mapping[str, InterfaceMethod]
    constructors: Mapping[str, HookRef]
    # Ops. Of the families, each is like the one before it.
    families: tuple[Family, ...]
    parents: tuple[str, ...]
    default_dialect: str | None
    # The printed names of results and arguments; the sizes of arguments; the operands that successors get.
    names: Mapping[Field, Expr]
    counts: Mapping[Field, Expr]
    passed: Mapping[Field, Field]
    # None where they are not stated.
    effects: tuple[Effects, ...] | None
    # Each gives what replaces its results, or None.
    folds: tuple[Expr, ...]
    patterns: tuple[HookRef, ...]
    # The attributes that the spec says refer to a symbol.
    referring: tuple[Field, ...]
    # For its constructor: what it takes for an argument that is left out, and the lists that mix numbers and values.
    usual: Mapping[Field, Expr]
    mixing: Mapping[Field, Mixing]
    # How its properties differ in the bytecode of later releases: for each, keys with their forms.
    later_layouts: tuple[tuple[tuple[str, str], ...], ...]
    # Types and attributes.
    alias: Expr | None
    is_typed: bool
    identified_by: Field | None
    encodings: tuple[Encoding, ...]

    @property
    def is_op(self) -> bool:
        return self.ref.section == "ops"

    @property
    def title(self) -> str:
        return SIGILS[self.ref.section] + self.full_name

    def has_trait(self, name: str) -> bool:
        return any(trait.ref.name == name for trait in self.traits)


class Constraint(Node):
    ref: Ref
    kind: Kind
    docs: Docs


class Function(Node):
    ref: Ref
    docs: Docs
    parameters: Mapping[str, ValueType]
    value: Expr
    gives: ValueType


class Trait(Node):
    ref: Ref
    rules: Rules


class Annotation(Node):
    """One rule for an attribute that the dialect puts on other ops."""

    name: str
    places: tuple[str, ...]
    docs: Docs
    kind: Kind | None
    rules: Rules


class Dialect(Node):
    name: str
    # The name of its main file.
    origin: str
    docs: Docs
    release: Release
    # All that it imports, directly or not.
    imports: tuple[str, ...]
    allow_unknown_ops: bool
    allow_unknown_types: bool
    # The ops that make its constants.
    constants: tuple[str, ...]
    # The types that `.nested` prints without their prefix; None for all.
    nested_types: Kind | None
    enums: tuple[Enum, ...]
    constraints: tuple[Constraint, ...]
    # In terms of the variable `self`.
    conditions: Mapping[Where, Expr]
    functions: tuple[Function, ...]
    traits: tuple[Trait, ...]
    interfaces: tuple[Interface, ...]
    annotations: tuple[Annotation, ...]
    types: tuple[Definition, ...]
    attributes: tuple[Definition, ...]
    ops: tuple[Definition, ...]

    @property
    def definitions(self) -> tuple[Definition, ...]:
        return (*self.types, *self.attributes, *self.ops)
