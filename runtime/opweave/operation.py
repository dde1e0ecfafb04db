"""The one storage shape that all ops share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self, overload

from .attributes import SymbolRefAttr
from .blocks import Block, OpT, Region, release_uses
from .errors import Error
from .interned import Attribute, Type
from .layout import ANY_NUMBER, NONE, Layout
from .locations import Location, unknown
from .values import Value, require_value

if TYPE_CHECKING:
    from .context import Context
    from .dialect import Dialect
    from .fields import Attr
    from .parsing.parser import Parser
    from .parsing.source import Source
    from .printing.printer import Printer


class Operation:
    """An op. Generated classes add typed fields; ops of unregistered dialects are `UnregisteredOp`s."""

    __slots__ = (
        *("attributes", "_operands", "_results", "_regions", "_successors", "_segments", "_result_segments"),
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
    _default_dialect: ClassVar[str] = ""
    _implicit_terminators: ClassVar[Mapping[int, str]] = {}
    _verify_regions: ClassVar[Callable[[Any], None] | None] = None
    _verify_symbols: ClassVar[Callable[[Any], None] | None] = None
    _result_names: ClassVar[Callable[[Any], Sequence[tuple[Any, str | None]]] | None] = None
    _argument_names: ClassVar[Callable[[Any], Sequence[tuple[Any, str | None]]] | None] = None

    # What `_prepare` works out from that, at the first use of a class.
    _prepared: ClassVar[type[Operation] | None] = None
    _fields_by_key: ClassVar[Mapping[str, Attr[Any]]] = {}
    _required: ClassVar[frozenset[str]] = frozenset()
    _defaults: ClassVar[dict[str, Attribute]] = {}
    _stored_defaults: ClassVar[dict[str, Attribute]] = {}
    # The same, if an op needs no other attribute.
    _sufficient_defaults: ClassVar[dict[str, Attribute] | None] = {}
    _may_terminate: ClassVar[bool] = False
    # It has no part in control flow, nesting or symbols, so the verifier can take a short way.
    _is_plain: ClassVar[bool] = False

    attributes: dict[str, Attribute]
    _operands: list[Value]
    _results: list[Value]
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
        structure = cls._region_layout.pattern, cls._successor_layout.pattern, cls._verify_regions, cls._verify_symbols
        cls._is_plain = not (cls._may_terminate or any(structure))
        cls._prepared = cls

    @classmethod
    def _parse(cls, p: Parser) -> Operation:
        raise p.error(f'{cls.NAME} has no custom form; write it as "{cls.NAME}"(...)', p.position - 1)

    def _print(self, p: Printer) -> str | None:
        """The custom form after the name, or None for the generic form."""
        return None

    def _verify(self) -> None:
        """Check the op's own types and rules; its attributes and counts are known to be right."""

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
        self._location = location

    @property
    def explicit_location(self) -> Location | None:
        """The location if the text or a program gave one. Unlike `location`, it never has to scan the text."""
        return self._location

    def has_trait(self, name: str) -> bool:
        return name in self.TRAITS

    @overload
    def walk(self) -> Iterator[Operation]: ...
    @overload
    def walk(self, kind: type[OpT] | tuple[type[OpT], ...]) -> Iterator[OpT]: ...
    def walk(self, kind: Any = object) -> Iterator[Operation]:
        """This op and all inside it, parents first. Any op may be changed, moved or erased on the way."""
        pending: list[tuple[Operation, Block | None]] = [(self, self._block)]
        while pending:
            op, home = pending.pop()
            if op._block is None and home is not None:
                continue
            if isinstance(op, kind):
                yield op
            if op._regions and (op._block is not None or home is None):
                inner = [(child, block) for region in op._regions for block in region._blocks for child in block]
                pending += reversed(inner)

    def lookup(self, symbol: str | SymbolRefAttr) -> Operation | None:
        """The op that a symbol means, in the nearest symbol table at or above this op."""
        from .symbols import lookup

        return lookup(symbol, self)

    def set_operand(self, position: int, value: Value) -> None:
        require_value(value)
        self._operands[position]._drop_user(self)
        self._operands[position] = value
        value._users.append(self)

    def set_successor(self, position: int, block: Block) -> None:
        if not isinstance(block, Block):
            raise Error(f"a successor must be a Block, not {block!r}")
        successors = list(self._successors)
        successors[position] = block
        self._successors = tuple(successors)

    def move_before(self, other: Operation) -> None:
        """Put this op before `other`, taking it from wherever it is."""
        self._move(other._require_block(), other)

    def move_after(self, other: Operation) -> None:
        self._move(other._require_block(), other._next)

    def detach(self) -> Self:
        """Take the op out of its block. It keeps its operands and can be inserted again."""
        block, previous, following = self._block, self._previous, self._next
        if block is not None:
            if previous is None:
                block._first = following
            else:
                previous._next = following
            if following is None:
                block._last = previous
            else:
                following._previous = previous
            self._block = self._previous = self._next = None
        return self

    def erase(self) -> None:
        """Remove the op for good. Its results must not be in use."""
        if self._regions or any([result._users for result in self._results]):
            release_uses(list(self.walk()), [], self.name)
        else:
            self._release_operands()
        self.detach()

    def replace_with(self, new: Operation | Value | Sequence[Value]) -> None:
        """Give the uses of the results to `new` and erase this op. An op that is in no block takes its place."""
        values = new._results if isinstance(new, Operation) else [new] if isinstance(new, Value) else new
        if len(values) != len(self._results):
            raise Error(f"cannot replace {self.name}: it has {len(self._results)} results, not {len(values)}")
        for value in values:
            require_value(value)
            owner = value.owner if isinstance(value.owner, Operation) else value.owner.parent
            if owner is None:
                continue
            if owner is self or (self._regions and self in owner._ancestry()):
                raise Error(f"cannot replace {self.name} with a value that it defines")
            for operand in owner._operands:
                if operand.owner is self:
                    raise Error(f"cannot replace {self.name} with {owner.name}, which uses it")
        if self._regions:
            self._require_private_regions()
        if isinstance(new, Operation) and new._block is None and self._block is not None:
            new._move(self._block, self)
        for result, value in zip(self._results, values):
            result.replace_all_uses_with(value)
        if self._regions:
            self.erase()
        else:
            self._release_operands()
            self.detach()

    def clone(self, mapping: dict[Value, Value] | None = None) -> Self:
        """A deep copy, in no block. Operands go through `mapping`, which also receives the copied values."""
        from .cloning import clone

        return clone(self, {} if mapping is None else mapping)

    def verify(self, context: Context | None = None) -> None:
        """Raise `Error` unless this op and all inside it are valid."""
        from .verifier import verify

        verify(self, context or self._context())

    def to_text(self, *, generic: bool = False, debuginfo: bool = False, assume_verified: bool = False) -> str:
        """The text that `mlir-opt` prints. Invalid IR prints in generic form."""
        from .printing.printer import print_operation

        if not generic and not assume_verified:
            try:
                self.verify()
            except Error:
                generic = True
        return print_operation(self, generic, debuginfo)

    def error(self, message: str) -> Error:
        """An `Error` that names this op and points at it."""
        error = Error(f"'{self.name}' {message}")
        if self._source is not None:
            return self._source.place(error, self._position)
        from .printing.printer import excerpt

        error.excerpt = excerpt(self)
        return error

    def __str__(self) -> str:
        return self.to_text().rstrip("\n")

    def __repr__(self) -> str:
        operands, results = (", ".join(str(v.type) for v in values) for values in (self._operands, self._results))
        return f"<{type(self).__name__} {self.name} : ({operands}) -> ({results})>"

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

    def _context(self) -> Context:
        """The context that parsed this op or one around it; else that of the ops' own dialects."""
        from .context import context_of

        for op in self._ancestry():
            if op._source is not None:
                return op._source.context
        return context_of(list(self._ancestry())[-1])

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

    def _move(self, block: Block, before: Operation | None) -> None:
        if before is self:
            return
        if self._regions and (holder := block.parent) is not None and self in holder._ancestry():
            raise Error(f"cannot move {self.name} into itself")
        if self._position == ERASED:
            raise Error(f"cannot insert {self.name}: it was erased")
        if self._block is not None:
            self.detach()
        previous = block._last if before is None else before._previous
        self._block, self._previous, self._next = block, previous, before
        if previous is None:
            block._first = self
        else:
            previous._next = self
        if before is None:
            block._last = self
        else:
            before._previous = self

    def _release_operands(self) -> None:
        for operand in self._operands:
            operand._drop_user(self)
        self._operands = []
        self._position = ERASED

    def _set_operands(self, operands: list[Value]) -> None:
        for operand in operands:
            require_value(operand)
        for operand in self._operands:
            operand._drop_user(self)
        for operand in operands:
            operand._users.append(self)
        self._operands = operands

    def _operand_fields(self) -> list[Any]:
        layout = self._operand_layout
        return layout.split(self._operands, self._segments if layout.segmented else ())

    def _result_fields(self) -> list[Any]:
        layout = self._result_layout
        return layout.split(self._results, self._result_segments if layout.segmented else ())


# The `_position` of an op that must not come back.
ERASED = -2


class UnregisteredOp(Operation):
    """An op that no loaded dialect defines. It prints in generic form."""

    __slots__ = ("_op_name", "properties")
    _op_name: str
    properties: Attribute | None
    _operand_layout = _result_layout = _region_layout = _successor_layout = ANY_NUMBER

    def __init__(
        self,
        name: str,
        operands: Iterable[Value] = (),
        result_types: Iterable[Type] = (),
        *,
        attributes: Mapping[str, Attribute] | None = None,
        properties: Attribute | None = None,
        regions: int = 0,
        successors: Iterable[Block] = (),
        location: Location | None = None,
    ) -> None:
        from .construction import build

        self._op_name, self.properties = name, properties
        build(self, [operands], [result_types], (), attributes, location, [None] * regions, [successors])

    @property
    def name(self) -> str:
        return self._op_name


UnregisteredOp._prepare()
