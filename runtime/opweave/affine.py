"""A name that the hooks of released specs import from here."""

from .builtin.affine import AffineBuilder as AffineBuilder
