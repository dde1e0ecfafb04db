"""The permutation of `memref.transpose`, an affine map without `affine_map<...>` around it."""

from opweave import AffineMapAttr, Parser, Printer
from opweave.parsing.affine import parse_affine_map


def parse_bare_map(parser: Parser) -> AffineMapAttr:
    start = parser.position
    while parser.peek() not in ("{", ":", "}", ""):
        parser.position += 1
    return parser.within(f"<{' '.join(parser.tokens[start : parser.position])}>", start, 0, parse_affine_map)


def print_bare_map(printer: Printer, permutation: AffineMapAttr) -> str:
    return str(permutation).removeprefix("affine_map<").removesuffix(">")
