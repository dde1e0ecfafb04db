"""The hooks of hooks.yaml."""

from opweave import Error, Parser, Printer

from . import t


def parse_words(parser: Parser) -> list[str]:
    parser.expect("(")
    return parser.listed(parser.word, ")")


def print_words(printer: Printer, words: tuple[str, ...]) -> str | None:
    return f"({', '.join(words)})" if all(map(str.isidentifier, words)) else None


def check_polite(op: t.SayOp) -> None:
    if "please" not in op.words:
        raise Error("must say please")
