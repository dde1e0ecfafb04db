"""A name that the hooks of released specs import from here."""

from .ir.symbols import lookup as lookup
