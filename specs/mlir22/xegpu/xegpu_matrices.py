"""The entries of `#xegpu.mem_layout`."""

from __future__ import annotations

from typing import Any

from opweave import ArrayAttr, Attribute, DictionaryAttr, IntegerAttr, Parser, Printer


def parse_layout_entries(parser: Parser) -> DictionaryAttr:
    entries: dict[str, Attribute] = {}
    while not entries or parser.accept(","):
        if parser.peek() in entries:
            raise parser.error(f"this layout already has '{parser.peek()}'")
        name = parser.word()
        entries[name] = parser.after("=").attribute()
    return DictionaryAttr(entries)


def print_layout_entries(printer: Printer, attrs: DictionaryAttr) -> str:
    return ", ".join(f"{name} = {printer.text[value]}" for name, value in attrs.items())


def stated(matrix: Any, name: str) -> list[int]:
    """The `stride` or the `block` of a matrix. Without them it is one block, stored row by row."""
    entry = matrix.mem_layout.attrs.get(name) if matrix.mem_layout is not None else None
    if isinstance(entry, ArrayAttr) and entry.value:
        return [item.value for item in entry.value if isinstance(item, IntegerAttr)]
    return [*matrix.shape[1:], 1] if name == "stride" else list(matrix.shape)
