"""The short way for repeated lines: what an op's own parser made of one, with made-up names, serves for all.

There is no second grammar. A line about which anything is in doubt is cut into tokens after all, and after an error the
whole file is read again in the ordinary way.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from ...ir.cloning import OPTIONAL_SLOTS
from ...ir.operation import Operation
from ...ir.stand_ins import BY_SHAPE, CHECKED_BY_SHAPE, by_shape_alone, stand_in
from ...ir.stencils import Stencil, stencil_of
from ...ir.values import Value
from ...support.errors import Error
from ...support.interned import Attribute, Type, bottom_up
from ...verify.checks import passes_own_checks
from ...verify.verifier import Verifier
from .lexer import END, Stream
from .regions import parse_named_op
from .repeats import HOLE, LABEL, LOCATION, Line, Repeats

if TYPE_CHECKING:
    from ...ir.blocks import Block
    from .parser import Parser

_SIGILS = {LABEL: "^", LOCATION: "#hole"}
_new = object.__new__


class Shape(NamedTuple):
    """Holes are counted from the start of the line."""

    cls: type[Operation]
    # For each operand, its hole and its type.
    operands: tuple[tuple[int, Type], ...]
    result_type: Type | None
    attributes: dict[str, Any]
    # What the number of its line is added to, to give its position.
    base: int
    # The hole of its location's alias, or 0.
    location: int
    # None for most.
    rare: Rare | None


class Rare(NamedTuple):
    successors: tuple[int, ...]
    slots: tuple[tuple[str, Any], ...]
    # For a syntax that implies them.
    regions: tuple[Stencil, ...]
    # It may take what follows for a part of itself, unless that is the end of the block.
    is_terminator: bool
    # The default dialect, if its name depends on that.
    dialect: str | None


def read_repeats(p: Parser, repeats: Repeats, block: Block, start: int, name_position: int) -> None:
    """Makes the ops of the next run. The positions are those of the tokens that stand for it."""
    p.position = name_position + 2
    lines: list[Any] = repeats.lines
    first, end, skipped = repeats.runs.popleft() if repeats.runs else (0, 0, 0)
    if name_position - start != (lines[first].head_size - 2 if end else repeats.stop_size - 2):
        raise Error("an op starts in the line before")
    if not end:
        return repeats.feed(p.position)
    names, at, first_line = repeats.names, repeats.at + skipped, repeats.first_line
    values, forward, source, last = p.values, p.forward, p.source, block._last
    for index in range(first, end):
        line = lines[index]
        if (shape := line.shape or _learn(p, line, names[at : at + line.holes])) is None:
            break
        cls, holes, result_type, attributes, base, location, rare = shape
        operands: list[Any] = []
        for hole, type in holes:
            value = values.get(names[at + hole])
            if value is None or value.type is not type or value in operands:
                if (shape := _variant(p, line, names[at : at + line.holes], operands)) is not None:
                    cls, holes, result_type, attributes, base, location, rare = shape
                break
            operands.append(value)
        if shape is None:
            break
        if result_type is not None:
            if (name := names[at]) in values or "^" in name or "#" in name or (forward and name in forward):
                break
        if location and ((alias := names[at + location][1:])[0] != "#" or "." in alias):
            break
        if rare is not None and not _fits(p, rare, names, at, repeats.texts[index + 1 : index + 2]):
            break
        # This is `set_up` for one shape, whose call would take a quarter of the time.
        op: Any = Operation() if rare is None or cls.NAME else _new(cls)
        op._operands = operands
        for value in operands:
            value._users.append(op)
        if result_type is None:
            op._results = []
        else:
            values[name] = result = _new(Value)
            result.type, result.owner, result._users = result_type, op, []
            op._results = [result]
        op._attributes, op._source, op._position = attributes, source, base + first_line + index
        op._regions = op._successors = ()
        op._next = op._location = None
        op._block, op._previous = block, last
        if last is None:
            block._first = op
        else:
            last._next = op
        last, op.__class__ = op, cls
        if location:
            p.late_locations.append((op, alias, op._position))
        if rare is not None and (rare.slots or rare.successors or rare.regions):
            _complete(p, op, rare, names, at)
        at += line.holes
    else:
        index = end
    block._last, repeats.at = last, at
    if index < end:
        repeats.give_back(index, end, p.position)


def _fits(p: Parser, rare: Rare, names: list[str], at: int, next_line: list[str]) -> bool:
    successors, _, _, is_terminator, dialect = rare
    if is_terminator and not (next_line and next_line[0].lstrip(" \t")[:1] in ("}", "^")):
        return False
    if dialect is not None and dialect != p.default_dialect:
        return False
    if not successors:
        return True
    labels = [names[at + hole] for hole in successors]
    return all(label[1] == "^" and "#" not in label for label in labels) and len(set(labels)) == len(labels)


def _complete(p: Parser, op: Operation, rare: Rare, names: list[str], at: int) -> None:
    for slot, value in rare.slots:
        setattr(op, slot, value)
    if rare.regions:
        op._regions = tuple([stencil.region(op) for stencil in rare.regions])
    if rare.successors:
        op._successors = tuple([p.block_named(names[at + hole][1:], op._position) for hole in rare.successors])
        for successor in op._successors:
            successor._users.append(op)


def _learn(p: Parser, line: Line, names: list[str]) -> Shape | None:
    if not line.is_hopeless:
        line.shape = _shape_of(p, line, names, range(len(names)))
        line.is_hopeless = line.shape is None
    return line.shape


def _variant(p: Parser, line: Line, names: list[str], operands: list[Any]) -> Shape | None:
    """The shape of a line that uses a value twice, which a syntax or a check may notice. Fills in `operands`."""
    if len(set(names)) == len(names):
        return None
    if (pattern := tuple(map(names.index, names))) not in line.variants and len(line.variants) < len(names) ** 2:
        line.variants[pattern] = _shape_of(p, line, names, pattern)
    if (shape := line.variants.get(pattern)) is None:
        return None
    operands[:] = [p.values.get(names[hole]) for hole, _ in shape.operands]
    fits = all(value is not None and value.type is type for value, (_, type) in zip(operands, shape.operands))
    return shape if fits else None


def _shape_of(p: Parser, line: Line, names: list[str], numbers: Any) -> Shape | None:
    """Each name gives way to the number of its hole. A second reading shows whether a hook makes something new."""
    made_up = [f"{_SIGILS.get(name[:2], '%')}{n}" for name, n in zip(names, numbers)]
    text = "".join(map(str.__add__, line.text.split(HOLE), [*made_up, ""]))
    # What is left of the marks of labels and locations stands in a string or a comment.
    if LABEL in text or LOCATION in text:
        return None
    first = by_shape_alone(lambda: _read_alone(p, line, text, made_up))
    if first is not None and any(part._is_unique() for item in _attributes_in(first[0]) for part in bottom_up(item)):
        second = by_shape_alone(lambda: _read_alone(p, line, text, made_up))
        first = first if second is not None and second[1] == first[1] else None
    if first is None:
        return None
    op, shape = first
    p.source.shared_attributes[id(shape.attributes)] = shape.attributes
    return shape._replace(base=CHECKED_BY_SHAPE) if by_shape_alone(lambda: _is_valid(p, op, shape)) else shape


def _attributes_in(op: Operation) -> list[Attribute]:
    return [item for inner in op.walk() for item in inner._attributes.values()]


def _is_valid(p: Parser, op: Operation, shape: Shape) -> bool:
    """With all that its regions hold."""
    if not passes_own_checks(twin := stand_in(op, shape.rare.regions if shape.rare else ())):
        return False
    if not op._regions:
        return True
    (verifier := Verifier(p.context)).rest(twin)
    return not verifier.symbol_checks and not verifier.doubts


def _read_alone(p: Parser, line: Line, text: str, made_up: list[str]) -> tuple[Operation, Shape]:
    place, outer = p.place(), (p.values, p.forward, p.block, p.blocks, p.late_locations, p.location_sharers)
    p.values, p.forward, p.block, p.blocks, p.late_locations, p.location_sharers = {}, {}, None, None, [], []
    p.stream = Stream(text)
    p.tokens, p.position = p.stream.tokens, 2 * line.has_result
    try:
        op = parse_named_op(p, int(line.has_result))
        blocks: dict[str, Block] = {} if p.blocks is None else p.blocks.by_name
        holes: dict[Any, int] = {value: made_up.index(name) for name, (value, _) in p.forward.items()}
        holes |= {block: made_up.index(name) for name, block in blocks.items()}
        location = made_up.index(p.late_locations[0][1]) if p.late_locations else 0
        # A hole that is not accounted for lies in a string or a comment, or names something in another way.
        used = {made_up[holes[item]] for item in (*op._operands, *op._successors)}
        others = made_up[: line.has_result] + [made_up[location]] * bool(location)
        is_whole = p.peek() == END and len(op._results) == line.has_result and not p.values
        is_exact = sorted([*used, *others]) == sorted(set(made_up)) and len(p.late_locations) == bool(location)
        stencils = tuple(filter(None, map(stencil_of, op._regions)))
        is_whole = is_whole and len(stencils) == len(op._regions)
        if not is_whole or not is_exact or p.location_sharers or op._has_open_end:
            raise Error("no shape")
    finally:
        p.go_back(place)
        p.values, p.forward, p.block, p.blocks, p.late_locations, p.location_sharers = outer
    slots = [(slot, getattr(op, slot)) for slot in OPTIONAL_SLOTS if hasattr(op, slot)]
    slots += [("_location", op._location)] * (op._location is not None)
    dialect = None if op.name == line.op_name.strip('"') else p.default_dialect
    successors = tuple(map(holes.__getitem__, op._successors))
    rare = Rare(successors, tuple(slots), stencils, bool(op.NAME) and op._may_terminate, dialect)
    return op, Shape(
        type(op),
        tuple([(holes[value], value.type) for value in op._operands]),
        op._results[0].type if op._results else None,
        dict(op._attributes),
        BY_SHAPE,
        location,
        rare if any(rare) else None,
    )
