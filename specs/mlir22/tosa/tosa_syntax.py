"""The inputs of `tosa.cond_if`. The names before them mean nothing, since each region declares its own arguments."""

from __future__ import annotations

from collections.abc import Sequence

from opweave import Parser, Printer, Value


def parse_passed_values(parser: Parser) -> tuple[list[Value], list[Value]]:
    def passed() -> Value:
        name = parser.peek()
        if not name.startswith("%") or "#" in name:
            raise parser.error("expected a name such as %a")
        parser.expect(name)
        return parser.after("=").operand()

    return [], parser.listed(passed, ")")


def print_passed_values(printer: Printer, names: Sequence[Value], values: Sequence[Value]) -> str | None:
    return ", ".join(f"{printer.names([name])} = {printer.names([value])}" for name, value in zip(names, values)) + ")"
