"""Regions, blocks, and the statement that holds an op: its result names and its location."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ...builtin.unknown import OpaqueType
from ...definitions.construction import add_implicit_terminators
from ...ir.blocks import Block, Region
from ...ir.kept import UNKNOWN_DIALECT
from ...ir.operation import Operation
from ...ir.unknown_type import unknown_type
from ...ir.values import Value
from ...support.interned import Type
from ...support.limits import PACK_SIZE, REGION_DEPTH
from ...support.questions import KEEP_ADVICE
from ..hints import unknown_op
from .generic import parse_generic
from .lexer import END
from .recovery import MODULES, Recovery
from .repeats import REPEAT

if TYPE_CHECKING:
    from .parser import Parser

# What cannot start an op, and so ends a run of them.
_AFTER_OPS = frozenset("}^#!{" + END)
_SPENT = OpaqueType._intern("", ())

# For a name: its class unless the form is generic, what reads the rest, and whether terminators may be left out.
OpParser = tuple[type[Operation] | None, Callable[["Parser"], Operation], bool]


class BlockScope:
    """The block names of one region."""

    def __init__(self) -> None:
        self.by_name: dict[str, Block] = {}
        self.undefined: dict[str, int] = {}

    def reference(self, name: str, position: int) -> Block:
        if name not in self.by_name:
            self.by_name[name], self.undefined[name] = Block(), position
        return self.by_name[name]

    def require_defined(self, p: Parser) -> None:
        for name, position in self.undefined.items():
            raise p.error(f"this region has no block {name}", position)


def parse_region(p: Parser, arguments: Sequence[Value], types: Sequence[Type]) -> Region:
    """`types` are those of the arguments, unless they have theirs."""
    p.expect("{")
    region, tokens, start, holder_class = Region(), p.tokens, p.position, p.op_class
    if not arguments and tokens[p.position] == "}":
        p.position += 1
        return region
    if p.region_depth >= REGION_DEPTH:
        raise p.error(f"regions nest at most {REGION_DEPTH} deep")
    outer = p.block, p.blocks, p.default_dialect, p.op_class, p.op_position, p.result_count
    values, known = p.values, len(p.values)
    p.blocks = None
    if (recovery := p.recovery) is not None and tokens[p.op_position] not in MODULES:
        p.recovery = None
    p.region_depth += 1
    if p.op_class is not None:
        p.default_dialect = p.op_class._default_dialect
    if tokens[p.position][0] != "^":
        entry = region._add(Block())
        if arguments:
            _add_named_arguments(p, entry, arguments, types)
        if p.recovery is None:
            parse_ops(p, entry)
        else:
            p.recovery.read(p, entry, parse_ops)
    elif arguments:
        raise p.error("the arguments of this region are named already, so its first block has no label")
    while tokens[p.position] != "}":
        parse_ops(p, _block_header(p, region))
    p.position += 1
    if p.blocks is not None:
        p.blocks.require_defined(p)
    if p.keeper is not None:
        p.keeper.confirm_arguments(region._blocks, holder_class, start, len(values) - known)
    for _ in range(len(values) - known):
        values.popitem()
    p.region_depth -= 1
    p.recovery = recovery
    p.block, p.blocks, p.default_dialect, p.op_class, p.op_position, p.result_count = outer
    return region


def _block_header(p: Parser, region: Region) -> Block:
    if p.peek()[0] != "^":
        raise p.error("expected an op, a block or '}'")
    name, block = p.peek(), p.successor()
    if p.blocks is None or p.blocks.undefined.pop(name, None) is None:
        raise p.error(f"the block {name} is defined twice", p.position - 1)
    region._add(block)

    def argument() -> None:
        value = p.argument()
        p.expect(":")
        value.type = p.type()
        p.trailing_location(value)
        _add_arguments(p, block, [value])

    if p.accept("("):
        p.listed(argument, ")")
    p.expect(":")
    return block


def _add_named_arguments(p: Parser, entry: Block, arguments: Sequence[Value], types: Sequence[Type]) -> None:
    for argument, type in zip(arguments, types):
        argument.type = type
    for argument in arguments if p.forward else ():
        if argument._name in p.forward:
            raise p.error(f"{argument._name} was used before the region whose argument it is", _place(p, argument))
    _add_arguments(p, entry, arguments)


def _add_arguments(p: Parser, block: Block, arguments: Sequence[Value]) -> None:
    block._arguments += arguments
    for argument in arguments:
        argument.owner = block
        if p.forward or p.values.setdefault(argument._name, argument) is not argument:
            _define(p, argument._name, argument, _place(p, argument))


def _place(p: Parser, argument: Value) -> int:
    return argument._origin[1] if isinstance(argument._origin, tuple) else p.position


def _define(p: Parser, name: str, value: Value, position: int) -> None:
    if name in p.values:
        raise p.error(f"{name} is defined twice", position)
    p.values[name] = value
    if name in p.forward:
        stand_in, _ = p.forward.pop(name)
        if stand_in.type is None:
            raise p.error(f"{name} is used by an op that holds its definition", position)
        if stand_in.type is unknown_type:
            stand_in.type = value.type
        elif value.type is unknown_type:
            value.type = stand_in.type
        if stand_in.type is not value.type:
            raise p.error(f"{name} is defined as {value.type}, but was used as {stand_in.type}", position)
        stand_in.replace_all_uses_with(value)
        # An op around this definition may still hold the stand-in. It is refused when it meets this.
        stand_in.type, stand_in.owner = _SPENT, value.owner


def _result_names(p: Parser) -> list[tuple[str, int]]:
    names = []
    while True:
        name, count = p.argument()._name, 1
        if p.accept(":") and not 0 < (count := p.natural()) <= PACK_SIZE:
            raise p.error(f"a pack has between 1 and {PACK_SIZE} results", p.position - 1)
        names.append((name, count))
        if not p.accept(","):
            p.expect("=")
            return names


def _bind_results(p: Parser, op: Operation, names: list[tuple[str, int]], position: int) -> None:
    if (named := sum([count for _, count in names])) != len(op._results):
        raise p.error(f"'{op.name}' has {len(op._results)} results, but {named} are named", position)
    results = iter(op._results)
    for name, count in names:
        for number in range(count):
            _define(p, f"{name}#{number}" if number else name, next(results), position)


def class_named(p: Parser, name: str) -> type[Operation] | None:
    """The name may lack its dialect, where that is the default one."""
    prefixes = () if "." in name else (p.default_dialect, *p.release.implicit_dialects)
    candidates = (name, *(f"{prefix}.{name}" for prefix in prefixes if prefix != UNKNOWN_DIALECT))
    return next(filter(None, map(p.context.op_class, candidates)), None)


def _generic(p: Parser) -> Operation:
    p.position -= 1
    return parse_generic(p)


def _op_parser(p: Parser, position: int) -> OpParser:
    p.op_class, p.position = None, position
    p.unfuse()
    name = p.peek()
    if name[0] != '"' and not p.at_word():
        raise p.error("expected the name of an op")
    cls = None if name[0] == '"' else class_named(p, name)
    found: OpParser
    if p.keeper is not None:
        found = cls, partial(p.keeper.read_op, cls), False
    elif cls is not None:
        found = cls, cls._parse, bool(cls._implicit_terminators)
    elif name[0] == '"':
        found = None, _generic, False
    else:
        raise p.error(unknown_op(name, p.context, is_custom=True) + KEEP_ADVICE * ("." in name))
    p.op_parsers[p.default_dialect][name] = found
    return found


def parse_named_op(p: Parser, result_count: int) -> Operation:
    """From its name on."""
    p.op_position, p.result_count = p.position, result_count
    p.op_class, parse, is_terminated = _op_parser(p, p.position)
    p.position += 1
    op = parse(p)
    if is_terminated:
        add_implicit_terminators(op)
    p.trailing_location(op)
    return op


def parse_ops(p: Parser, block: Block, recovery: Recovery | None = None) -> None:
    tokens, values, forward = p.tokens, p.values, p.forward
    parsers = p.op_parsers[p.default_dialect]
    p.block = block
    while True:
        start = position = p.position
        name = tokens[position]
        names = None
        if recovery is not None:
            recovery.starts[p.region_depth] = start, len(values)
        if name[0] != "%":
            if name[0] in _AFTER_OPS:
                return
            p.result_count = count = 0
        elif tokens[position + 1] == "=" and "#" not in name and name != "%":
            p.result_count = count = 1
            position += 2
        else:
            names = _result_names(p)
            p.result_count = count = sum([size for _, size in names])
            position = p.position
        if tokens[position + 1] is REPEAT and p.read_repeats is not None:
            p.read_repeats(block, start, position)
            continue
        p.op_position = position
        p.op_class, parse, is_terminated = parsers.get(tokens[position]) or _op_parser(p, position)
        p.position = position + 1
        op = parse(p)
        if is_terminated:
            add_implicit_terminators(op)
        if tokens[p.position] == "loc":
            p.trailing_location(op)
        if count:
            results = op._results
            if names is None and len(results) == 1 and name not in values and not forward:
                values[name] = results[0]
            else:
                _bind_results(p, op, names or [(name, 1)], start)
