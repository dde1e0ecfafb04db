"""The permutation of `memref.transpose`, an affine map without `affine_map<...>` around it."""

from opweave import AffineMapAttr, Parser, Printer
from opweave.parsing.affine import parse_affine_map


def parse_bare_map(parser: Parser) -> AffineMapAttr:
    return parse_affine_map(parser)


def print_bare_map(printer: Printer, permutation: AffineMapAttr) -> str:
    return str(permutation).removeprefix("affine_map<").removesuffix(">")
