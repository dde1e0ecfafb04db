"""The parser that generated code and syntax hooks call."""

from __future__ import annotations

import builtins
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from ...builtin.affine import AppliedMap
from ...definitions.functions import LISTS
from ...ir.blocks import Block, Region
from ...ir.creation import set_up
from ...ir.layout import Layout
from ...ir.location import Location
from ...ir.operation import Operation
from ...ir.unknown_type import unknown_type
from ...ir.values import Value
from ...support.errors import Error, Unmet
from ...support.interned import Attribute, Type
from .affine import parse_applied_map
from .data import DataParser
from .generic import (
    merge_dictionary,
    overrule_segments,
    own_attributes,
    parse_generic,
    parse_properties,
    parse_worded_entries,
)
from .locations import parse_location
from .recovery import Recovery
from .regions import BlockScope, OpParser, parse_named_op, parse_region
from .signatures import parse_call_signature, parse_signature
from .source import Source

if TYPE_CHECKING:
    from .keeping import Keeper

OpT = TypeVar("OpT", bound=Operation)
_new = object.__new__
# Owns the values that are named, and not yet defined.
_NOWHERE = Block()


class _NamingValues(dict[str, Value]):
    """Gives each value its name in the text, unless that is a number."""

    def __setitem__(self, name: str, value: Value) -> None:
        dict.__setitem__(self, name, value)
        if not name[1].isdigit() and "#" not in name:
            value._own_name = name[1:]

    def setdefault(self, name: str, value: Value, /) -> Value:
        if name not in self:
            self[name] = value
        return self[name]


class Parser(DataParser):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.values: dict[str, Value] = _NamingValues() if source.keeps_names else {}
        # Values that were used but not defined yet, with the position of the first use.
        self.forward: dict[str, tuple[Value, int]] = {}
        # The block that is being filled, and the block names of its region, if it has used any.
        self.block: Block | None = None
        self.blocks: BlockScope | None = None
        self.region_depth = 0
        self.default_dialect = "builtin"
        # By default dialect and name.
        self.op_parsers: defaultdict[str, dict[str, OpParser]] = defaultdict(dict)
        # The op that is being read: its class, the position of its name, and how many results it names.
        self.op_class: builtins.type[Operation] | None = None
        self.op_position = 0
        self.result_count = 0
        # Locations given by an alias that the end of the file defines.
        self.late_locations: list[tuple[Operation | Value, str, int]] = []
        self.location_sharers: list[Operation] = []
        # Reads lines that repeat into a block, if they are to go the short way. Takes the positions of the first op and its name.
        self.read_repeats: Callable[[Block, int, int], None] | None = None
        # Set at the top of a file and in its modules, where reading goes on after an error.
        self.recovery: Recovery | None = None
        # With `keep_unknown_syntax`: what reads the ops.
        self.keeper: Keeper | None = None
        if self.context.keep_unknown_syntax:
            from . import keeping

            self.keeper = keeping.Keeper(self)

    def operand(self) -> Value[Any]:
        value = self.values.get(self.tokens[self.position])
        if value is None:
            value = self._unseen_value()
        self.position += 1
        return value

    def operand_after(self, token: str) -> Value[Any]:
        position = self.position + 1
        if self.tokens[position - 1] == token and (value := self.values.get(self.tokens[position])) is not None:
            self.position = position + 1
            return value
        self.expect(token)
        return self.operand()

    def _unseen_value(self) -> Value:
        token = self.tokens[self.position]
        if token[0] != "%" or len(token) < 2:
            raise self.expected("a value such as %0")
        name, _, digits = token.partition("#")
        key = f"{name}#{number}" if (number := digits.lstrip("0")) else name
        if key in self.values:
            return self.values[key]
        if name in self.values:
            raise self.error(f"{name} has no result number {number}")
        if key not in self.forward:
            self.forward[key] = _unowned_value(), self.position
        return self.forward[key][0]

    def operands(self) -> list[Value[Any]]:
        """A comma list, which may be empty. A comma that no value follows is left."""
        tokens = self.tokens
        if tokens[self.position][0] != "%":
            return []
        found = [self.operand()]
        while tokens[self.position] == "," and tokens[self.position + 1][0] == "%":
            found.append(self.operand_after(","))
        return found

    def plain_operand(self) -> Value[Any]:
        if "#" in self.tokens[self.position]:
            raise self.expected("a value without a result number")
        return self.operand()

    def generic_op(self) -> Operation:
        """For a hook: one op in generic form, which is in no block yet."""
        outer = self.op_class, self.op_position, self.block
        self.op_class, self.op_position, self.block = None, self.position, None
        op = parse_generic(self)
        self.op_class, self.op_position, self.block = outer
        self.trailing_location(op)
        return op

    def operation(self) -> Operation:
        """For a hook: one op in either form, without result names. It is in no block yet."""
        outer = self.op_class, self.op_position, self.block, self.result_count
        self.block = None
        op = parse_named_op(self, 0)
        self.op_class, self.op_position, self.block, self.result_count = outer
        return op

    def applied_map(self, single: bool = False) -> AppliedMap:
        """A comma list of affine expressions over values, or just one."""
        return parse_applied_map(self, single)

    def implicit(self, op: OpT) -> OpT:
        """For a hook: gives an op that the text leaves out the place of the op that is being read."""
        op._source, op._position = self.source, self.op_position
        return op

    def share_location(self, op: Operation) -> None:
        """For a hook: the ops beside `op`, and the op that holds it, take its location unless they state their own."""
        self.location_sharers.append(op)

    def mixed(self) -> Any:
        return self.operand() if self.tokens[self.position][0] == "%" else self.integer(64)

    def argument(self) -> Any:
        """The name of an argument of a region that follows."""
        token = self.tokens[self.position]
        if token[0] != "%" or len(token) < 2 or "#" in token:
            raise self.expected("a name such as %a")
        argument = _unowned_value()
        argument._name, argument._origin = token, (self.source, self.position)
        self.position += 1
        return argument

    def trailing_location(self, owner: Operation | Value) -> None:
        tokens, position = self.tokens, self.position
        if tokens[position] != "loc":
            return
        alias = tokens[position + 2]
        if tokens[position + 1] == "(" and alias[0] == "#" and tokens[position + 3] == ")" and "." not in alias:
            self.late_locations.append((owner, alias, position + 2))
            self.position += 4
        else:
            self.position += 1
            set_location(owner, parse_location(self))

    def successor(self) -> Block:
        token = self.tokens[self.position]
        if token[0] != "^" or len(token) < 2:
            raise self.expected("a block such as ^bb1")
        self.position += 1
        return self.block_named(token, self.position - 1)

    def block_named(self, name: str, position: int) -> Block:
        self.blocks = self.blocks or BlockScope()
        return self.blocks.reference(name, position)

    def region(self, arguments: Sequence[Value] = (), types: Sequence[Type] = (), filled: bool = False) -> Region:
        region = parse_region(self, arguments, types)
        if filled and not region._blocks:
            region.add_block()
        return region

    def shadowing_region(self, operands: Sequence[Value], types: Sequence[Type]) -> Region:
        """It knows no name from outside, and its arguments have those of the operands."""
        names, arguments = {}, []
        for position in range(self.op_position, self.position):
            if (token := self.tokens[position])[0] == "%":
                name, _, digits = token.partition("#")
                key = f"{name}#{number}" if (number := digits.lstrip("0")) else name
                names[self.values.get(key) or self.forward.get(key, [None])[0]] = key, position
        for operand in operands:
            arguments.append(argument := _unowned_value())
            argument._name, position = names[operand]
            argument._origin = self.source, position
        outer = self.values, self.forward
        self.values, self.forward = type(self.values)(), {}
        region = parse_region(self, arguments, self.typed(operands, types))
        for name, (_, position) in self.forward.items():
            raise self.error(f"{name} is not defined in this region, which knows no value from outside", position)
        self.values, self.forward = outer
        return region

    def properties(self, cls: builtins.type[Operation], shown: Sequence[str] = ()) -> dict[str, Attribute]:
        own = own_attributes(self, cls, found) if (found := parse_properties(self)) is not None else {}
        for key in own.keys() & shown:
            raise self.refuse(f"the property '{key}' cannot be in <{{...}}>: the op's syntax states it")
        return own

    def worded_attribute_dict(
        self, cls: builtins.type[Operation], words: Mapping[str, Any]
    ) -> dict[str, Attribute] | None:
        return parse_worded_entries(self, cls, words) if self.accept("{") else None

    def screen(
        self, cls: Any, dictionary: dict[str, Attribute], refused: Sequence[str], dropped: Sequence[str]
    ) -> None:
        for key in dictionary.keys() & refused:
            raise self.refuse(f"the attribute '{key}' cannot be in {{...}}: the op's syntax states it")
        for key in dropped:
            if key in dictionary and dictionary[key] is cls._defaults.get(key):
                del dictionary[key]

    def signature(self) -> Any:
        return parse_signature(self)

    def call_signature(self) -> Any:
        return parse_call_signature(self)

    def refuse(self, message: str) -> Error:
        """An `Error` about the op that is being read as a whole."""
        return self.error(message, self.op_position)

    def typed(self, values: Any, types: Any) -> list[Any]:
        """One type for each value of a field, from a list of types or from one for all."""
        if values.__class__ is types.__class__ is list and len(values) == len(types):
            return [*types]
        count = len(values) if isinstance(values, LISTS) else values is not None
        if not isinstance(types, LISTS):
            types = () if types is None else [types] * count
        if len(types) != count:
            raise self.refuse(f"{count:d} values need as many types, not {len(types)}")
        return list(types)

    def joined(self, *fields: tuple[Any, Any]) -> tuple[list[Value[Any]], list[Type], tuple[int, ...]]:
        """From the values and the types of each field: all values, all types, and the sizes."""
        values: list[Value[Any]] = []
        types: list[Type] = []
        sizes = []
        for own, own_types in fields:
            if own or (own_types and isinstance(own_types, LISTS)):
                types += self.typed(own, own_types)
                values += own if isinstance(own, LISTS) else () if own is None else (own,)
            sizes.append(len(own) if isinstance(own, LISTS) else int(own is not None))
        return values, types, tuple(sizes)

    def divide(self, layout: Layout, items: list[Any], noun: str, segments: Sequence[int] = ()) -> list[Any]:
        """All operands, or all their types, by field."""
        if layout.open == 1 and layout.pattern[-1] == "*" and len(items) >= layout.fixed and not segments:
            return [*items[: layout.fixed], items[layout.fixed :]]
        if layout.segmented and not segments:
            layout = Layout(layout.pattern)
        if problem := layout.mismatch(noun, len(items), segments):
            raise self.refuse(f"this op {problem}")
        return layout.split(items, segments)

    def require_equal(self, *counts: int) -> None:
        if len(set(counts)) > 1:
            raise self.refuse("the optional and variadic fields of this op must have equal lengths")

    def placed(self, error: BaseException) -> Error:
        if isinstance(error, Unmet) and self.op_class is not None:
            return self.refuse(f"'{self.op_class.NAME}' {error.message}")
        return super().placed(error)

    def blame(self, message: str, position: int) -> Error:
        """At the op's name, unless the token is on the same line: MLIR finds these faults when it verifies."""
        error = self.error(message, position)
        if self.op_class is None or self.stream is not self.source:
            return error
        return error if error.line == self.error(message, self.op_position).line else self.refuse(message)

    def finish(
        self,
        cls: builtins.type[OpT],
        operands: list[Value],
        operand_types: Sequence[Type],
        result_types: Sequence[Type],
        attributes: dict[str, Any],
        dictionary: dict[str, Attribute] | None = None,
        regions: Sequence[Region] = (),
        successors: Sequence[Block] = (),
        segments: tuple[int, ...] = (),
        result_segments: tuple[int, ...] = (),
    ) -> OpT:
        """Make the op. `attributes` are those of its syntax, and `dictionary` is its `{...}`."""
        # CPython stores attributes several times faster where it always meets one class, so the op gets its own last.
        op: Any = Operation() if cls.NAME else _new(cls)
        position = 0
        for value in operands:
            if value.type is not operand_types[position]:
                self._settle_type(value, operand_types[position])
            position += 1  # Faster than `zip` or `enumerate` on so few items
        if dictionary:
            merge_dictionary(self, cls, attributes, dictionary)
        if not attributes:
            attributes = cls._stored_defaults
        elif cls._stored_defaults:
            attributes = cls._stored_defaults | attributes
        set_up(op, operands, result_types, attributes, regions, successors, self.source, self.op_position, self.block)
        if segments:
            op._segments = segments
        if result_segments:
            op._result_segments = result_segments
        op.__class__ = cls
        if dictionary and (segments or result_segments):
            overrule_segments(self, op, dictionary)
        made: OpT = op
        return made

    def _settle_type(self, value: Value, type: Type | None) -> None:
        if type is None:
            raise self.refuse("an operand of this op lacks its type")
        if value.type is None or value.type is unknown_type:
            value.type = type
            return
        if not any(value is use[0] for use in self.forward.values()) and value not in self.values.values():
            raise self.refuse("an operand of this op is defined only inside it")
        names = [name for name, known in self.values.items() if known is value]
        name = names[0] if names else next((key for key, use in self.forward.items() if use[0] is value), "a value")
        tokens = self.tokens[self.op_position : self.position]
        position = self.op_position + (tokens.index(name) if name in tokens else 0)
        error = self.error(f"{name} is used as {type} here, but its type is {value.type}", position)
        if self.keeper is not None:
            self.keeper.note_mismatch(value, type, error)
        raise error


def _unowned_value() -> Any:
    value: Any = _new(Value)
    value.type, value.owner, value._users = None, _NOWHERE, []
    return value


def set_location(owner: Operation | Value, location: Location) -> None:
    if isinstance(owner, Value):
        owner._origin = location
    else:
        owner._location = location
