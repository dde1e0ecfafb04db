"""Which spelling fits which field."""

from __future__ import annotations

from typing import Any

from ...model.slots import View
from ...problems import Code

# By suffix: what takes it, and the forms that do unless `_fits` knows better.
SPELLINGS = {
    "wrapped": ("types", ("type",)),
    "short": ("a type or attribute of one generated class", ()),
    "nested": ("types", ("type",)),
    "full": ("attributes", ()),
    "plain": ("types and attributes", ("type", "attribute")),
    "bare": ("affine maps", ()),
    "name": ("operands", ("value",)),
    "untyped": ("attributes", ()),
    "quoted": ("enums", ("enum",)),
    "word": ("strings and enums", ("string", "symbol", "enum")),
    "symbol": ("strings", ("string", "symbol")),
    "loc": ("region arguments", ("argument",)),
}


def _fits(view: View, spelling: str) -> bool:
    match spelling:
        case "short":
            return view.kind.definition is not None
        case "full" | "untyped":
            return view.kind.sort == "attribute"
        case "bare":
            return view.kind.value.builtin_class == "AffineMapAttr"
    return view.form in SPELLINGS[spelling][1]


def check_spelling(view: View, spelling: str, origin: Any) -> None:
    if spelling and not _fits(view, spelling):
        raise Code.SYNTAX.at(origin, f".{spelling} is for {SPELLINGS[spelling][0]}; remove it from {view.slot}")
    if view.form == "unit" and not spelling:
        raise Code.SYNTAX.at(origin, f"a unit attribute has no text; write {{optional: KEYWORD, when: {view.slot}}}")
