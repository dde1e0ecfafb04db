"""The loops whose regions take only some coordinates and iterators, as in `at(%i, _, %k)`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from opweave import Error, Parser, Printer, Region, Type, Value, index
from opweave.arguments import items, require, value_of, whole
from opweave.queries import types_of

if TYPE_CHECKING:
    from .sparse_tensor import CoIterateOp

_MOST_PLACES = 63


def _used(places: Sequence[Value | None]) -> tuple[list[Value], int]:
    """The arguments, and a bit for the place of each."""
    if any(places[_MOST_PLACES:]):
        raise Error(f"a loop has at most {_MOST_PLACES} coordinates or iterators")
    return [place for place in places if place], sum(1 << n for n, place in enumerate(places) if place)


def _place(parser: Parser) -> Value | None:
    argument: Value | None = None if parser.accept("_") else parser.argument()
    return argument


def _places_text(printer: Printer, arguments: Sequence[Value], bits: int, count: int) -> str:
    rest = iter(arguments)
    return ", ".join(printer.names([next(rest)]) if bits >> n & 1 else "_" for n in range(count))


def parse_coordinates(parser: Parser) -> tuple[list[Value], int, int]:
    places = []
    if parser.accept("at"):
        places = parser.after("(").listed(lambda: _place(parser), ")")
    return *_used(places), len(places)


def print_coordinates(printer: Printer, arguments: Sequence[Value], bits: int, rank: int) -> str | None:
    if bits and rank > _MOST_PLACES:
        return None
    return f" at({_places_text(printer, arguments, bits, rank)})" if bits else ""


def _case_types(carried: Sequence[Type], coordinates: int, spaces: Sequence[Any], case: int) -> list[Type]:
    iterators = [space.iterator_type for n, space in enumerate(spaces) if case >> n & 1]
    return [*carried, *[index] * coordinates.bit_count(), *iterators]


def check_case_arguments(op: CoIterateOp) -> None:
    carried, spaces = types_of(op.init_args), types_of(op.iter_spaces)
    for case, region in zip(op.cases, op.case_regions):
        wanted = _case_types(carried, op.crd_used_lvls, spaces, case)
        if types_of(region.arguments) != wanted:
            raise Error(f"needs the region of case {case} to take ({', '.join(map(str, wanted))})")


def coiteration(
    cls: type[CoIterateOp], iter_spaces: Sequence[Value[Any]], cases: Sequence[int], init_args: Sequence[Value] = ()
) -> CoIterateOp:
    """A loop whose regions take all coordinates. A case has a bit for each space that has an entry."""
    from .sparse_tensor import IterSpaceType

    iter_spaces = [value_of(space, "iter_spaces") for space in items(iter_spaces, "iter_spaces")]
    init_args = [value_of(value, "init_args") for value in items(init_args, "init_args")]
    cases = [whole(case, "cases") for case in items(cases, "cases")]
    spaces = [require(space.type, IterSpaceType, "iter_spaces") for space in iter_spaces]
    if not spaces:
        raise Error("a loop needs at least one iteration space")
    coordinates = 2 ** spaces[0].space_dim - 1
    op = cls(coordinates, cases, iter_spaces, init_args, case_regions=len(cases))
    for case, region in zip(cases, op.case_regions):
        for type in _case_types(types_of(init_args), coordinates, spaces, case):
            region.entry.add_argument(type)
    return op


def _carried(parser: Parser) -> tuple[Value, Value]:
    argument = parser.argument()
    parser.expect("=")
    return argument, parser.operand()


def parse_cases(parser: Parser) -> tuple[Any, ...]:
    from .sparse_tensor import namesakes

    coordinates, bits, _ = parse_coordinates(parser)
    pairs, results = [], []
    if carries := parser.accept("iter_args"):
        pairs = parser.after("(").listed(lambda: _carried(parser), ")")
    parser.expect(":")
    spaces = parser.after("(").listed(parser.type, ")")
    if not all(hasattr(space, "iterator_type") for space in spaces):
        raise parser.error("expected the types of iteration spaces")
    if carries:
        parser.expect("->")
        results = parser.listed(parser.type, ")") if parser.accept("(") else [parser.type()]
    if len(results) != len(pairs):
        raise parser.error("expected one type for each value that the loop carries")
    shared = [argument for argument, _ in pairs] + coordinates
    cases, regions = [], []
    while parser.accept("case"):
        places = [_place(parser)]
        while parser.accept(","):
            places.append(_place(parser))
        if len(places) > len(spaces):
            raise parser.error("this case has more iterators than the loop has spaces")
        iterators, case = _used(places)
        cases.append(case)
        regions.append(parser.region(namesakes(shared) + iterators, _case_types(results, bits, spaces, case), True))
    return spaces, bits, [value for _, value in pairs], results, cases, regions


def print_cases(
    printer: Printer,
    spaces: Sequence[Any],
    bits: int,
    init_args: Sequence[Value],
    results: Sequence[Type],
    cases: Sequence[int],
    regions: Sequence[Region],
) -> str | None:
    carried, shared = len(init_args), len(init_args) + bits.bit_count()
    if shared and not regions:
        return None
    arguments = regions[0].arguments if regions else ()
    text = print_coordinates(printer, arguments[carried:shared], bits, spaces[0].space_dim)
    if text is None:
        return None
    if init_args:
        pairs = [f"{printer.names([inner])} = {printer.names([outer])}" for inner, outer in zip(arguments, init_args)]
        text += f" iter_args({', '.join(pairs)})"
    text += f" : ({', '.join(printer.text[space] for space in spaces)})"
    text += f" -> {printer.wrapped(results)}" if results else ""
    for case, region in zip(cases, regions):
        iterators = _places_text(printer, region.arguments[shared:], case, len(spaces))
        text += f"{printer.newline()}case {iterators} {printer.region(region, False, True, 'sparse_tensor.yield')}"
    return text
