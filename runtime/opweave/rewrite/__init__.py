"""Changing IR as a whole: patterns, passes, and what they ask of ops."""

from .canonical import canonicalize
from .conversion import convert
from .dead_symbols import symbol_dce
from .effects import effects_of, is_dead, is_speculatable
from .equivalence import is_equivalent
from .inlining import inline
from .mapping import map_nested
from .merging import cse
from .patterns import apply_patterns
from .symbols import fresh_symbol_name, rename_symbol, symbol_uses

__all__ = [
    "apply_patterns",
    "canonicalize",
    "convert",
    "cse",
    "effects_of",
    "fresh_symbol_name",
    "inline",
    "is_dead",
    "is_equivalent",
    "is_speculatable",
    "map_nested",
    "rename_symbol",
    "symbol_dce",
    "symbol_uses",
]
