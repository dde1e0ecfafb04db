"""The text of bounds, and of the dimensions and windows of convolutions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, cast

from opweave import DenseElementsAttr, Parser, Printer, RankedTensorType, i64, shapes
from opweave.shapes import Size

from . import stablehlo
from .stablehlo_types import integers

Numbers = tuple[int, ...]
ConvFields = tuple[int, int, Numbers, int, int, Numbers, int, int, Numbers]
Window = tuple[Numbers | None, DenseElementsAttr | None, Numbers | None, Numbers | None, tuple[bool, ...] | None]
RAW_KEYS = (
    *("input_batch_dimension", "input_feature_dimension", "input_spatial_dimensions"),
    *("kernel_input_feature_dimension", "kernel_output_feature_dimension", "kernel_spatial_dimensions"),
    *("output_batch_dimension", "output_feature_dimension", "output_spatial_dimensions"),
)
WINDOW_KEYS = ("stride", "pad", "lhs_dilate", "rhs_dilate", "reverse")


def _list(items: Iterable[object]) -> str:
    return f"[{', '.join(map(str, items))}]"


def _integer(parser: Parser) -> int:
    if not -(2**63) <= (number := parser.integer()) < 2**63:
        raise parser.error("expected an integer of 64 bits")
    return number


def _numbers(parser: Parser) -> Numbers:
    return tuple(parser.after("[").listed(lambda: _integer(parser), "]"))


def parse_sizes(parser: Parser) -> tuple[Size, ...]:
    sizes: list[Size] = []
    while parser.accept(",") if sizes else parser.peek() not in (">", "]"):
        sizes.append(None if parser.accept("?") else _integer(parser))
    return tuple(sizes)


def print_sizes(printer: Printer, sizes: Sequence[Size]) -> str:
    return ", ".join("?" if size is None else str(size) for size in sizes)


def _parse_layout(parser: Parser, letters: str) -> tuple[int, int, Numbers]:
    """`[b, 0, 1, f]` gives the places of its two letters, and those of its numbers."""
    parser.expect("[")
    labels: list[int | str] = []
    while not labels or parser.accept(","):
        label = parser.word() if parser.peek().isalpha() else parser.integer()
        if label in labels or (isinstance(label, str) and label not in tuple(letters)):
            raise parser.error(f"expected '{letters[0]}', '{letters[1]}' and the spatial dimensions, each once")
        labels.append(label)
    spatial = range(len(labels) - 2)
    if set(labels) != {*letters, *spatial}:
        raise parser.error(f"expected '{letters[0]}', '{letters[1]}' and spatial dimensions that count from 0")
    parser.expect("]")
    return labels.index(letters[0]), labels.index(letters[1]), tuple(map(labels.index, spatial))


def _parse_layouts(parser: Parser) -> ConvFields:
    image = _parse_layout(parser, "bf")
    parser.expect("x")
    kernel = _parse_layout(parser, "io")
    parser.expect("->")
    return *image, *kernel, *_parse_layout(parser, "bf")


def _layouts_text(orders: Sequence[Sequence[int]]) -> str | None:
    if not all(shapes.are_axes(order, len(order)) for order in orders):
        return None
    lists = []
    for order, letters in zip(orders, ("bf", "io", "bf")):
        labels = dict(zip(order, [*letters, *range(len(order) - 2)]))
        lists.append(_list(labels[axis] for axis in range(len(order))))
    return "{}x{}->{}".format(*lists)


def parse_layouts(parser: Parser) -> stablehlo.ConvDimensionNumbersAttr:
    fields: dict[str, Any] = dict(zip(RAW_KEYS, _parse_layouts(parser)))
    return stablehlo.ConvDimensionNumbersAttr(**fields)


def print_layouts(printer: Printer, numbers: stablehlo.ConvDimensionNumbersAttr) -> str | None:
    return _layouts_text([numbers.input_order, numbers.kernel_order, numbers.output_order])


def _parse_entries(parser: Parser, readers: Mapping[str, Callable[[Parser], Any]], end: str) -> dict[str, Any]:
    """`key = value, ...` in any order, up to `end`. Each key has a function that reads its value."""
    found: dict[str, Any] = {}
    while (key := parser.peek()) != end:
        if key not in readers or key in found:
            raise parser.error(f"expected one of {', '.join(readers)}, each at most once")
        parser.word()
        parser.expect("=")
        found[key] = readers[key](parser)
        if not parser.accept(","):
            break
    return found


def parse_conv_fields(parser: Parser) -> ConvFields:
    if not parser.accept("raw"):
        return _parse_layouts(parser)
    found = _parse_entries(parser, {key: _numbers if "spatial" in key else _integer for key in RAW_KEYS}, ">")
    return cast(ConvFields, tuple(found.get(key, () if "spatial" in key else 0) for key in RAW_KEYS))


def print_conv_fields(printer: Printer, *fields: Any) -> str:
    """Numbers that the short form cannot show are spelled out after `raw`."""
    short = _layouts_text([(*fields[start : start + 2], *fields[start + 2]) for start in (0, 3, 6)])
    entries = (f"{key} = {_list(field) if 'spatial' in key else field}" for key, field in zip(RAW_KEYS, fields))
    return short or f"raw {', '.join(entries)}"


def _parse_padding(parser: Parser) -> DenseElementsAttr:
    def pair() -> Numbers:
        if len(amounts := _numbers(parser)) != 2:
            raise parser.error("expected the padding of two sides")
        return amounts

    pairs = parser.after("[").listed(pair, "]")
    return DenseElementsAttr([amount for both in pairs for amount in both], RankedTensorType([len(pairs), 2], i64))


def parse_window(parser: Parser) -> Window:
    found = _parse_entries(parser, {key: _parse_padding if key == "pad" else _numbers for key in WINDOW_KEYS}, "}")
    reversal = tuple(map(bool, found["reverse"])) if "reverse" in found else None
    return found.get("stride"), found.get("pad"), found.get("lhs_dilate"), found.get("rhs_dilate"), reversal


def print_window(
    printer: Printer,
    strides: Sequence[int] | None,
    padding: DenseElementsAttr | None,
    lhs_dilation: Sequence[int] | None,
    rhs_dilation: Sequence[int] | None,
    reversal: Sequence[bool] | None,
) -> str | None:
    pairs = None
    if padding is not None:
        if padding.type.shape[1:] != (2,):
            return None
        amounts = integers(padding)
        pairs = list(map(_list, zip(amounts[::2], amounts[1::2])))
    flags = None if reversal is None else ["true" if flag else "false" for flag in reversal]
    parts = strides, pairs, lhs_dilation, rhs_dilation, flags
    return ", ".join(f"{key} = {_list(items)}" for key, items in zip(WINDOW_KEYS, parts) if items is not None)
