"""The one storage shape that all ops share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

from ..support import above
from ..support.arguments import items, position_in, require, shown, wrong
from ..support.errors import Error
from ..support.interned import Attribute, Type, has_trait
from ..support.questions import UnknownTraits
from . import cloning, edits, symbols
from .attribute_map import AttributeMap, checked_entry
from .blocks import Block, Region
from .dominance import comes_before, op_dominates
from .layout import ANY_NUMBER, NONE, Layout
from .location import Location, unknown
from .values import NameWish, Value, ValueLike, as_value
from .walking import Walkable

_EXCERPT_LINES = 6

if TYPE_CHECKING:
    from ..builtin.attributes import AttributeLike, SymbolRefAttr
    from ..bytecode.properties import Codec
    from ..context import Context
    from ..definitions.dialect import Dialect
    from ..definitions.fields import Attr
    from ..text.parsing.parser import Parser
    from ..text.parsing.source import Source
    from ..text.printing.printer import Printer
    from .effects import Effect


class Operation(Walkable):
    """An op. Generated classes add typed fields; ops of unregistered dialects are `UnregisteredOp`s."""

    __slots__ = (
        *("_attributes", "_operands", "_results", "_regions", "_successors", "_segments", "_result_segments"),
        *("_block", "_previous", "_next", "_source", "_position", "_location"),
    )
    NAME: ClassVar[str] = ""
    TRAITS: ClassVar[frozenset[str]] = frozenset()

    # What generated classes declare.
    _dialect: ClassVar[Dialect | None] = None
    _operand_layout: ClassVar[Layout] = NONE
    _result_layout: ClassVar[Layout] = NONE
    _region_layout: ClassVar[Layout] = NONE
    _successor_layout: ClassVar[Layout] = NONE
    _attribute_fields: ClassVar[tuple[Attr[Any], ...]] = ()
    # The keys of the attributes that its syntax shows outside `{...}`.
    _shown: ClassVar[tuple[str, ...]] = ()
    # Those of the attributes that refer to a symbol, even by a plain string.
    _symbol_keys: ClassVar[tuple[str, ...]] = ()
    _default_dialect: ClassVar[str] = ""
    _implicit_terminators: ClassVar[Mapping[int, str]] = {}
    # The classes of the terminators that were added so far, by name.
    _bare_classes: ClassVar[dict[str, type[Operation]]] = {}
    _usual_terminators: ClassVar[Mapping[int, str]] = {}

    # For later releases, the properties that differ in their bytecode. See `bytecode.layouts`.
    _later_layouts: ClassVar[Sequence[Mapping[str, str]]] = ()
    # Its custom form may read back as something else, so the printer tries that.
    _may_misread: ClassVar[bool] = False
    # Its syntax may take the start of the next op.
    _has_open_end: ClassVar[bool] = False
    _keeps_syntax: ClassVar[bool] = False

    # What `_prepare` works out from that, at the first use of a class.
    _prepared: ClassVar[type[Operation] | None] = None
    _fields_by_key: ClassVar[Mapping[str, Attr[Any]]] = {}
    _required: ClassVar[frozenset[str]] = frozenset()
    _defaults: ClassVar[dict[str, Attribute]] = {}
    _stored_defaults: ClassVar[dict[str, Attribute]] = {}
    # The same, if an op needs no other attribute.
    _sufficient_defaults: ClassVar[dict[str, Attribute] | None] = {}
    _may_terminate: ClassVar[bool] = False
    # Which of the methods below it overrides.
    _checks_regions: ClassVar[bool] = False
    _checks_symbols: ClassVar[bool] = False
    _names_results: ClassVar[bool] = False
    # It has no part in control flow, nesting or symbols, so the verifier can take a short way.
    _is_plain: ClassVar[bool] = False

    # A plain dictionary may be shared between ops. One that changes is an `AttributeMap`.
    _attributes: dict[str, Any]
    _operands: list[Value[Any]]
    _results: list[Value[Any]]
    _regions: tuple[Region, ...]
    _successors: tuple[Block, ...]
    # Set only where the layout needs them.
    _segments: tuple[int, ...]
    _result_segments: tuple[int, ...]
    _block: Block | None
    _previous: Operation | None
    _next: Operation | None
    _source: Source | None
    _position: int
    _location: Location | None

    @classmethod
    def _prepare(cls) -> None:
        fields = cls._attribute_fields
        cls._fields_by_key = {field.key: field for field in fields}
        cls._required = frozenset(field.key for field in fields if not field.optional)
        cls._defaults = {field.key: field.default for field in fields if field.default is not None}
        cls._stored_defaults = {key: value for key, value in cls._defaults.items() if key in cls._required}
        cls._sufficient_defaults = cls._stored_defaults if len(cls._stored_defaults) == len(cls._required) else None
        cls._may_terminate = "terminator" in cls.TRAITS or cls._dialect is None
        cls._checks_regions = cls._verify_regions is not Operation._verify_regions
        cls._checks_symbols = cls._verify_symbols is not Operation._verify_symbols
        cls._names_results = cls._result_names is not Operation._result_names
        structure = cls._region_layout.pattern, cls._successor_layout.pattern, cls._checks_regions, cls._checks_symbols
        cls._is_plain = not (cls._may_terminate or any(structure))
        cls._prepared = cls

    @classmethod
    def _parse(cls, p: Parser) -> Operation:
        raise p.error(f'{cls.NAME} has no custom form; write it as "{cls.NAME}"(...)', p.position - 1)

    def _print(self, p: Printer) -> str | None:
        """The custom form after the name, or None for the generic form."""
        return None

    @staticmethod
    def _transfer(c: Codec) -> None:
        """Names its properties, in the order in which bytecode has them."""

    def _verify(self) -> None:
        """Check the op's own types and rules; its attributes and counts are known to be right."""

    def _verify_regions(self) -> None:
        """The checks that follow those of the ops inside."""

    def _verify_symbols(self) -> None:
        """The checks that follow those of the whole symbol table."""

    def _effects(self) -> list[Effect] | None:
        """Those that its spec lists."""
        return None

    def _fold(self) -> list[Value | Attribute] | None:
        """For each result, a value or a constant that can take its place."""
        return None

    def _patterns(self) -> Sequence[Callable[[Any], object]]:
        """Those that its spec names."""
        return ()

    def _result_names(self) -> Sequence[NameWish]:
        """Fields, each with the name that it prints under."""
        return ()

    def _argument_names(self) -> Sequence[NameWish]:
        return ()

    @property
    def attributes(self) -> AttributeMap:
        """All attributes by name. Changing the dictionary changes the op."""
        if type(self._attributes) is not AttributeMap:
            own = AttributeMap(self._attributes)
            own.op, self._attributes = self, own
            return own
        return self._attributes

    @attributes.setter
    def attributes(self, attributes: Mapping[str, AttributeLike]) -> None:
        entries = [checked_entry(self, *item) for item in require(attributes, Mapping, "attributes").items()]
        self.attributes.clear()
        self.attributes.update(entries)

    @property
    def name(self) -> str:
        return self.NAME

    @property
    def operands(self) -> tuple[Value, ...]:
        return tuple(self._operands)

    @property
    def results(self) -> tuple[Value, ...]:
        return tuple(self._results)

    @property
    def regions(self) -> tuple[Region, ...]:
        return self._regions

    @property
    def successors(self) -> tuple[Block, ...]:
        return self._successors

    @property
    def block(self) -> Block | None:
        return self._block

    @property
    def parent(self) -> Operation | None:
        """The op that holds this one."""
        block = self._block
        return None if block is None or block._region is None else block._region._parent

    @property
    def next_op(self) -> Operation | None:
        return self._next

    @property
    def previous_op(self) -> Operation | None:
        return self._previous

    @property
    def location(self) -> Location:
        if self._location is not None:
            return self._location
        return unknown if self._source is None else self._source.location(self._position)

    @location.setter
    def location(self, location: Location) -> None:
        self._location = require(location, Location, "location", optional=True)

    @property
    def explicit_location(self) -> Location | None:
        """The location if the text or a program gave one. Unlike `location`, it never has to scan the text."""
        return self._location

    def has_trait(self, name: str) -> bool:
        return has_trait(self, name)

    def is_ancestor_of(self, other: Operation) -> bool:
        """Whether `other` is inside this op, at any depth."""
        return require(other, Operation, "other") is not self and self in other._ancestry()

    def is_before(self, other: Operation) -> bool:
        if require(other, Operation, "other")._block is not self._require_block():
            raise wrong("other", "an op of the same block", other)
        return comes_before(self, other, self._require_block())

    def dominates(self, other: Operation) -> bool:
        """Whether every way to `other` leads through this op. That holds of the op itself, and of those inside."""
        return op_dominates(self, require(other, Operation, "other"), inside=True)

    def lookup(self, symbol: str | SymbolRefAttr) -> Operation | None:
        """The op that a symbol means, in the nearest symbol table at or above this op."""
        if symbol is not None and not isinstance(getattr(symbol, "value", symbol), str):
            raise wrong("symbol", "a name or a SymbolRefAttr", symbol)
        return symbols.lookup(symbol, self)

    def set_operand(self, position: int, value: ValueLike) -> None:
        position, value = position_in(len(self._operands), position, "operands"), as_value(value)
        edits.require_retypable(self._operands[position], value.type, [self])
        edits.set_operand(self, position, value)

    def set_successor(self, position: int, block: Block) -> None:
        if not isinstance(block, Block):
            raise Error(f"a successor must be a Block, not {shown(block)}")
        successors = list(self._successors)
        successors[position_in(len(successors), position, "successors")] = block
        edits.set_successors(self, tuple(successors))

    def move_before(self, other: Operation) -> None:
        """Put this op before `other`, taking it from wherever it is."""
        edits.move(self, require(other, Operation, "other")._require_block(), other)

    def move_after(self, other: Operation) -> None:
        edits.move(self, require(other, Operation, "other")._require_block(), other._next)

    def detach(self) -> Self:
        """Take the op out of its block. It keeps its operands and can be inserted again."""
        edits.unlink(self)
        return self

    def erase(self) -> None:
        """Remove the op for good. Its results must not be in use."""
        if self._regions or any([result._users for result in self._results]):
            edits.release_all(list(self.walk()), [], self.name)
        else:
            edits.release(self)
        self.detach()

    def replace_with(self, new: Operation | Value | Sequence[ValueLike]) -> None:
        """Give the uses of the results to `new` and erase this op. An op that is in no block takes its place."""
        values: Sequence[Value]
        if isinstance(new, Operation):
            values = new._results
        else:
            values = [new] if isinstance(new, Value) else list(map(as_value, items(new, "new")))
        if len(values) != len(self._results):
            raise Error(f"cannot replace {self.name}: it has {len(self._results)} results, not {len(values)}")
        for value in values:
            owner = value.owner if isinstance(value.owner, Operation) else value.owner.parent
            if owner is None:
                continue
            if owner is self or (self._regions and self in owner._ancestry()):
                raise Error(f"cannot replace {self.name} with a value that it defines")
            for operand in owner._operands:
                if operand.owner is self:
                    raise Error(f"cannot replace {self.name} with {owner.name}, which uses it")
        for result, value in zip(self._results, values):
            if value.type is not result.type:
                edits.require_retypable(result, value.type, result._users)
        if self._regions:
            self._require_private_regions()
        if isinstance(new, Operation) and new._block is None and self._block is not None:
            edits.take_place(new, self, self._block)
        for result, value in zip(self._results, values):
            edits.replace_uses(result, value)
        if self._regions:
            self.erase()
        else:
            edits.release(self)
            edits.unlink(self)

    def clone(self, mapping: dict[Any, Any] | None = None) -> Self:
        """A deep copy, in no block. Operands and successors go through `mapping`, which receives the copied ones."""
        return cloning.clone(self, cloning.checked(mapping))

    def verify(self, context: Context | None = None) -> None:
        """Raise `Error` unless this op and all inside it are valid."""
        above.verify(self, context)

    def to_text(
        self, *, generic: bool = False, debuginfo: bool = False, assume_verified: bool = False, use_names: bool = False
    ) -> str:
        """The text that `mlir-opt` prints. Invalid IR prints in generic form."""
        is_invalid = False
        if not generic and not assume_verified:
            try:
                self.verify()
            except Error:
                is_invalid = True
        return above.print_operation(self, generic, debuginfo, use_names, is_invalid)

    def to_bytecode(self) -> bytes:
        """It verifies first."""
        self.verify()
        return above.bytecode_of(self)

    def why_generic(self) -> str | None:
        """The reason why it prints in generic form, or None if it does not."""
        return above.why_generic(self)

    def error(self, message: str) -> Error:
        """An `Error` that names this op and points at it."""
        error = Error(f"'{self.name}' {require(message, str, 'message')}")
        error.location = self._location
        if self._source is not None and self._source.place(error, self._position).excerpt:
            return error
        lines = above.excerpt_of(self).splitlines()
        if len(lines) > _EXCERPT_LINES:
            lines[_EXCERPT_LINES - 2 : -1] = ["  ..."]
        error.excerpt = "\n".join(lines)
        return error

    def __str__(self) -> str:
        return self.to_text().rstrip("\n")

    def __repr__(self) -> str:
        operands, results = (", ".join(str(v.type) for v in values) for values in (self._operands, self._results))
        return f"<{type(self).__name__} {self.name} : ({operands}) -> ({results})>"

    def _repr_pretty_(self, notebook: Any, is_cycle: bool) -> None:
        notebook.text(str(self) if self._regions else repr(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return above.pickled(self)

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return cloning.deep_copy(self, memo)

    def _unregistered_name(self) -> str | None:
        """The symbol that it defines, if that is not among its attributes."""
        return None

    def _refusal(self, wish: str) -> Error:
        return self.error(f"cannot {wish}")

    def _written_attributes(self) -> dict[str, Any]:
        """For the generic form and bytecode: with those that a spec's method works out from the others."""
        if not callable(implied := getattr(self, "implied_attributes", None)):
            return self._attributes
        return {key: value for key, value in (self._attributes | implied()).items() if value is not None}

    def _outermost(self) -> Sequence[Operation]:
        return (self,)

    def _defined(self) -> list[Value]:
        return self._results

    def _as_op(self) -> Operation | None:
        return self

    def _home_block(self) -> Block | None:
        return self._block

    def _ancestry(self) -> Iterator[Operation]:
        op: Operation | None = self
        while op is not None:
            yield op
            op = op.parent

    def _require_block(self) -> Block:
        if self._block is None:
            raise Error(f"{self.name} is in no block")
        return self._block

    def _require_private_regions(self) -> None:
        inside = set(self.walk())
        for op in inside:
            arguments = [value for region in op._regions for block in region._blocks for value in block._arguments]
            for value in arguments + ([] if op is self else op._results):
                if not inside.issuperset(value._users):
                    raise Error(f"cannot replace {self.name}: {value!r} is in use outside it")

    def _operand_fields(self) -> list[Any]:
        layout = self._operand_layout
        return layout.split(self._operands, self._segments if layout.segmented else ())

    def _result_fields(self) -> list[Any]:
        layout = self._result_layout
        return layout.split(self._results, self._result_segments if layout.segmented else ())


class UnregisteredOp(Operation):
    """An op that no loaded dialect defines. It prints in generic form."""

    __slots__ = ("_op_name", "_properties")
    TRAITS = UnknownTraits()
    _op_name: str
    _properties: Attribute | None
    _operand_layout = _result_layout = _region_layout = _successor_layout = ANY_NUMBER

    def __init__(
        self,
        name: str,
        operands: Iterable[ValueLike] = (),
        result_types: Iterable[Type] = (),
        *,
        attributes: Mapping[str, AttributeLike] | None = None,
        properties: Attribute | None = None,
        regions: int = 0,
        successors: Iterable[Block] = (),
        location: Location | None = None,
    ) -> None:
        self._op_name, self.properties = name, properties
        fields = items(operands, "operands"), items(result_types, "result_types"), items(successors, "successors")
        above.build(self, *fields, regions=regions, attributes=attributes, location=location)

    @property
    def name(self) -> str:
        return self._op_name

    @property
    def properties(self) -> Attribute | None:
        return self._properties

    @properties.setter
    def properties(self, properties: AttributeLike | None) -> None:
        attribute = None if properties is None else above.as_attribute(properties)
        if hasattr(self, "_block"):
            edits.set_properties(self, attribute)
        else:
            self._properties = attribute

    def _unregistered_name(self) -> str | None:
        entries: dict[str, Attribute] = dict(getattr(self._properties, "entries", ()))
        return entries["sym_name"]._as_name() if "sym_name" in entries else None


UnregisteredOp._prepare()
