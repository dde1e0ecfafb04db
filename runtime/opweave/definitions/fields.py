"""The typed accessors of generated op classes. Each is generic in what it gives."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self, TypeVar, overload

from ..ir import edits
from ..ir.operation import Operation
from ..ir.values import ValueLike, as_value
from ..support.arguments import items, shown
from ..support.errors import Error
from ..support.evaluation import EVALUATION_ERRORS, why_unworkable
from ..support.interned import Attribute, Predicate, wanted_by
from .functions import flatten, split
from .kinds import UNIT, Kind

T = TypeVar("T")


class _Field(Generic[T]):
    @overload
    def __get__(self, op: None, owner: object = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: object = None) -> T: ...
    def __get__(self, op: Operation | None, owner: object = None) -> Any:
        return self if op is None else self._read(op)

    def _read(self, op: Operation) -> Any:
        raise NotImplementedError


class _Positional(_Field[T]):
    def __init__(self, position: int) -> None:
        self.position = position


def _frozen(field: Any) -> Any:
    return tuple(field) if isinstance(field, list) else field


def _require_alive(op: Operation) -> None:
    if op._position == edits.ERASED:
        raise Error(f"{op.name} was erased")


class Operand(_Positional[T]):
    """`groups` names the attribute that divides a variadic operand into lists."""

    def __init__(self, position: int, groups: str | None = None) -> None:
        self.position = position
        self.groups = groups

    def _read(self, op: Operation) -> Any:
        if not op._operand_layout.open and op._position != edits.ERASED:
            return op._operands[self.position]
        _require_alive(op)
        field = op._operand_fields()[self.position]
        if self.groups is None:
            return _frozen(field)
        return tuple(map(tuple, split(field, op._fields_by_key[self.groups].__get__(op))))

    def __set__(
        self, op: Operation, value: ValueLike | Sequence[ValueLike] | Sequence[Sequence[ValueLike]] | None
    ) -> None:
        _require_alive(op)
        fields = op._operand_fields()
        groups = [] if self.groups is None else [items(group, "operands") for group in items(value, "operands")]
        fields[self.position] = value if self.groups is None else flatten(groups)
        operands, sizes = op._operand_layout.join(fields, "operands")
        edits.set_operands(op, list(map(as_value, operands)))
        op._segments = sizes
        if self.groups is not None:
            op._fields_by_key[self.groups].__set__(op, [len(group) for group in groups])


class Result(_Positional[T]):
    def _read(self, op: Operation) -> Any:
        return _frozen(op._result_fields()[self.position]) if op._result_layout.open else op._results[self.position]


class RegionField(_Positional[T]):
    def _read(self, op: Operation) -> Any:
        return op._region_layout.split(op._regions, ())[self.position]


class Successor(_Positional[T]):
    def _read(self, op: Operation) -> Any:
        _require_alive(op)
        return op._successor_layout.split(op._successors, ())[self.position]


class Argument(_Field[T]):
    """An argument of a region's entry block. `method` divides those into fields."""

    def __init__(self, method: str, position: int) -> None:
        self.method = method
        self.position = position

    def _read(self, op: Operation) -> Any:
        return _frozen(getattr(op, self.method)()[self.position])


class Holding(NamedTuple):
    """What an attribute field holds: how that converts, and how it is tested."""

    kind: Kind
    accepts: Predicate


class Attr(Generic[T]):
    """An attribute, read and written as its plain value. Its `key` in the IR is by default the field's name."""

    def __init__(
        self,
        holding: Holding,
        key: str = "",
        *,
        optional: bool = False,
        default: Callable[[], Any] | None = None,
        discardable: bool = False,
        native: bool = False,
    ) -> None:
        self.key = key
        self.kind, self.accepts = holding
        self.optional = optional or self.kind is UNIT
        # A function, as the value may need a dialect that is not imported yet.
        self.make_default = default
        self.discardable = discardable
        self.native = native
        # The plain values that are read most often, once one has been read.
        self.usual: dict[Attribute | None, Any] = {}

    def __set_name__(self, owner: type[Operation], name: str) -> None:
        self.key = self.key or name
        owner._attribute_fields += (self,)

    @cached_property
    def default(self) -> Attribute | None:
        default: Attribute | None = None if self.make_default is None else self.kind.wrap(self.make_default())
        return default

    def plain(self, attribute: Attribute | None) -> Any:
        if attribute is None and (attribute := self.default) is None:
            return False if self.kind is UNIT else None
        return self.kind.unwrap(attribute)

    @overload
    def __get__(self, op: None, owner: object = None) -> Self: ...
    @overload
    def __get__(self, op: Operation, owner: object = None) -> T: ...
    def __get__(self, op: Operation | None, owner: object = None) -> Any:
        if op is None:
            return self
        attribute = op._attributes.get(self.key)
        if attribute in self.usual:
            return self.usual[attribute]
        if not self.usual:
            self.usual = dict.fromkeys((None, self.default), self.plain(None))
        return self.usual[None] if attribute is None else self.kind.unwrap(attribute)

    def normal(self, value: Any) -> Any:
        """What reading the field would give after writing `value`."""
        return self.plain(self.kind.wrap(value))

    def put(self, attributes: dict[str, Any], value: Any) -> None:
        """For a parser, whose text may have left the field out."""
        if value is not None and (attribute := self.kind.wrap(value)) is not None:
            attributes[self.key] = attribute

    def given(self, dictionary: dict[str, Attribute] | None) -> Any:
        attribute = (dictionary or {}).get(self.key)
        if attribute is not None and not attribute._may_meet(self.accepts):
            raise Error(f"this op {self.mismatch(attribute)}")
        return self.plain(attribute)

    def mismatch(self, attribute: object) -> str:
        return f"needs its attribute '{self.key}' to be {wanted_by(self.accepts)}, not {attribute}"

    def checked(self, value: Any, op_name: str) -> Attribute | None:
        """The attribute to store for a value from a program."""
        try:
            attribute: Attribute | None = self.kind.wrap(value)
            if attribute is None:
                if self.optional:
                    return None
                attribute = self.default
            if attribute is not None and attribute._may_meet(self.accepts):
                return attribute
        except (Error, *EVALUATION_ERRORS) as error:
            why_unworkable(error)
        raise Error(f"'{op_name}' {self.mismatch(shown(value))}")

    def __set__(self, op: Operation, value: T | Attribute) -> None:
        edits.set_attribute(op, self.key, self.checked(value, op.name))
