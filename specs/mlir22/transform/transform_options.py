"""The options of a pass: a dictionary in whose values, also inside lists, parameters may stand."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from opweave import ArrayAttr, Attribute, DictionaryAttr, IntegerAttr, Parser, Printer, StringAttr, Value

from . import transform


def _leaves(values: Sequence[Attribute]) -> list[Attribute]:
    """The attributes in which no other stands, so empty lists too."""
    found, pending = [], list(values)
    while pending:
        value = pending.pop()
        if isinstance(value, ArrayAttr) and value.value:
            pending += value.value
        else:
            found.append(value)
    return found


def used_parameters(options: DictionaryAttr) -> list[int]:
    leaves = _leaves(list(options.values()))
    return [leaf.index.value for leaf in leaves if isinstance(leaf, transform.ParamOperandAttr)]


def parse_options(parser: Parser) -> tuple[DictionaryAttr, list[Any]]:
    parameters: list[Any] = []
    options: dict[str, Attribute] = {}

    def value(depth: int) -> Attribute:
        if depth > 1000:
            raise parser.error("the lists of this option are nested too deeply")
        if parser.accept("["):
            if parser.peek() == "]":
                raise parser.error("the list of an option cannot be empty")
            return ArrayAttr(parser.listed(lambda: value(depth + 1), "]"))
        if parser.peek().startswith("%"):
            parameters.append(parser.operand())
            return transform.ParamOperandAttr(IntegerAttr(len(parameters) - 1))
        attribute: Attribute = parser.attribute()
        if isinstance(attribute, transform.ParamOperandAttr):
            raise parser.error("write the parameter itself in place of #transform.param_operand")
        return attribute

    def option() -> None:
        name = parser.string() if parser.peek().startswith('"') else parser.word()
        if not name or name in options:
            raise parser.error("each option needs a name of its own")
        parser.expect("=")
        options[name] = value(0)

    parser.after("{").listed(option, "}")
    return DictionaryAttr(options), parameters


def print_options(printer: Printer, options: DictionaryAttr, parameters: Sequence[Value]) -> str | None:
    def text(value: Attribute) -> str:
        if isinstance(value, transform.ParamOperandAttr):
            return printer.names([parameters[value.index.value]])
        if isinstance(value, ArrayAttr):
            return "[" + ", ".join(text(item) for item in value.value) + "]"
        return printer.text[value]

    if "" in options.keys() or ArrayAttr([]) in _leaves(list(options.values())):
        return None
    return "{" + ", ".join(f"{StringAttr(name)} = {text(value)}" for name, value in options.items()) + "}"
