"""A syntax as an `assemblyFormat` that prints the same text."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Literal

from ..model import syntax
from ..model.dialect import Definition
from ..model.fields import TYPED_ROLES, Field, FieldValue
from ..model.slots import Slot, View
from ..model.values import Ref
from ..trees import Node
from .translation import Inexpressible

_LITERAL = re.compile(r"->|\.\.\.|[:,=<>(){}\[\]?+*]|[A-Za-z_][\w$.]*", re.ASCII)
_ATTRIBUTE_FORMS = ("int", "float", "bool", "string", "symbol", "symbol_path", "type", "dense_array", "attribute")


class Piece(Node):
    sort: Literal["literal", "space", "glue", "value", "type", "dictionary", "function", "struct", "group", "oilist"]
    text: str = ""
    field: Field | None = None
    parts: tuple[Piece, ...] = ()
    is_qualified: bool = False
    is_anchor: bool = False


def _flat(elements: syntax.Elements) -> list[syntax.Element]:
    return [part for item in elements for part in (_flat(item.body) if isinstance(item, syntax.Fragment) else [item])]


class Formatter:
    """It follows the spaces that ODS would print, and corrects those that differ. Raises `Inexpressible`."""

    def __init__(self, definition: Definition, exact: Collection[Field], as_text: Collection[Ref]) -> None:
        self.definition, self.exact, self.as_text = definition, exact, as_text
        self.shown: list[Slot] = []
        self._wants_space, self._may_space, self._after_punctuation = False, True, False

    def sequence(self, elements: syntax.Elements, anchor: Field | None = None) -> list[Piece]:
        pieces: list[Piece] = []
        for element in _flat(elements):
            if isinstance(element, syntax.Show | syntax.ShowAll) and _is_wrapped(element):
                pieces = self._function(pieces, element)
            else:
                pieces += self._element(element, anchor)
        return pieces + self._flush()

    def _element(self, element: syntax.Element, anchor: Field | None) -> list[Piece]:
        match element:
            case syntax.Words():
                return self._words(element.text)
            case syntax.Show() | syntax.ShowAll():
                return [*self._spaced(self._may_space or not self._after_punctuation), self._variable(element)]
            case syntax.ShowRegion(view=view) if not (element.arguments or view.is_item or view.field.terminator):
                return [*self._spaced(self._may_space or not self._after_punctuation), self._slot(view)]
            case syntax.Each(lists=(view,), body=(syntax.Show(),), separator=syntax.Words(text=", "), least=0) if (
                view.field.role == "successor"
            ):
                return [*self._spaced(self._may_space or not self._after_punctuation), self._slot(view)]
            case syntax.Dictionary(keyword=keyword) if not anchor and element == _plain_dictionary(keyword):
                pieces, self._after_punctuation = self._flush(), False
                return [*pieces, Piece("dictionary", "with-keyword" * keyword)]
            case syntax.Choice(branches=(first, last), test=None) if not anchor and not last.body:
                return [*self._flush(), Piece("group", parts=self._branch(first, needs_anchor=True))]
            case syntax.AnyOrder(separator=None) if not anchor and self.definition.is_op:
                return [*self._flush(), Piece("oilist", parts=tuple(map(self._clause, element.branches)))]
            case syntax.AnyOrder(separator=syntax.Words(text=", ")) if not anchor and not self.definition.is_op:
                pieces = self._spaced(self._may_space or not self._after_punctuation)
                return [*pieces, Piece("struct", parts=tuple(map(self._entry, element.branches)))]
        raise Inexpressible

    def _flush(self) -> list[Piece]:
        if not self._wants_space:
            return []
        self._wants_space, self._may_space, self._after_punctuation = False, False, True
        return [Piece("space"), Piece("glue")]

    def _spaced(self, ods_spaces: bool) -> list[Piece]:
        pieces = [] if ods_spaces == self._wants_space else self._flush() or [Piece("glue")]
        self._wants_space, self._may_space, self._after_punctuation = False, True, False
        return pieces

    def _words(self, text: str) -> list[Piece]:
        pieces: list[Piece] = []
        for token in re.findall(rf"{_LITERAL.pattern}|.", text, re.ASCII | re.DOTALL):
            if token == " ":
                pieces += self._flush()
                self._wants_space = True
            elif _LITERAL.fullmatch(token):
                tight = ">)}]," if self._after_punctuation else "<>(){}[],"
                pieces += [*self._spaced(self._may_space and token not in tuple(tight)), Piece("literal", token)]
                self._may_space = token not in tuple("<({[")
                self._after_punctuation = not (token[0].isalpha() or token[0] == "_")
            else:
                raise Inexpressible
        return pieces

    def _slot(self, view: View, is_qualified: bool = False) -> Piece:
        if view.is_item or view.slot in self.shown or view.field not in self.exact:
            raise Inexpressible
        self.shown.append(view.slot)
        return Piece(view.slot.part, field=view.field, is_qualified=is_qualified)

    def _variable(self, element: syntax.Show | syntax.ShowAll) -> Piece:
        if isinstance(element, syntax.ShowAll):
            if any(slot in self.shown or slot.field not in self.exact for slot in element.slots):
                raise Inexpressible
            self.shown += element.slots
            return Piece("type" if element.is_type else "value", f"{element.role}s")
        view, spelling = element.view, element.spelling.replace("wrapped", "")
        kind, role = view.kind, view.field.role
        if spelling == "short" and kind.definition in self.as_text:
            raise Inexpressible
        if kind.definition and (kind.form != "enum" or spelling) and spelling in ("", "short", "full"):
            is_value = role in TYPED_ROLES and view.slot.part == "value"
            return self._slot(view, spelling != "short" and not is_value and not (view.depth and role in TYPED_ROLES))
        is_word = kind.form == "enum" and not kind.definition and kind.enum is not None
        is_word &= role == "parameter" or not (kind.enum and kind.enum.is_flags)
        is_natural = is_word or kind.form in _ATTRIBUTE_FORMS or role in ("operand", "result", "successor")
        if spelling or not is_natural or (role == "attribute" and view.slot.part == "type"):
            raise Inexpressible
        return self._slot(view)

    def _function(self, pieces: list[Piece], results: syntax.Show | syntax.ShowAll) -> list[Piece]:
        """Only `functional-type` wraps results."""
        before = pieces[-4:]
        if [piece.text if piece.sort == "literal" else piece.sort for piece in before] != ["(", "type", ")", "->"]:
            raise Inexpressible
        self._spaced(True)
        parts = tuple(piece.changed(is_qualified=False) for piece in (before[1], self._variable(results)))
        # It takes a space before itself wherever `(` would, and also after a word.
        kept = pieces[:-6] if [piece.sort for piece in pieces[-6:-4]] == ["space", "glue"] else pieces[:-4]
        return [*kept, Piece("function", parts=parts)]

    def _branch(self, branch: syntax.Branch, needs_anchor: bool) -> tuple[Piece, ...]:
        field = branch.anchor
        if field is None or (view := View.whole(Slot(field))).presence(FieldValue(field)) != branch.holds:
            raise Inexpressible
        if not (field.optional or field.depth or field.default or view.form in ("unit", "region")):
            raise Inexpressible
        pieces = self.sequence(branch.body, field)
        if branch.sets is not None:
            if view.form != "unit":
                raise Inexpressible
            pieces.append(self._slot(view))
        shown = [piece for piece in pieces if piece.sort not in ("space", "glue")]
        starts_well = shown and (shown[0].sort == "literal" or (shown[0].sort == "value" and field.role == "operand"))
        own = next((piece for piece in shown if piece.field is field), None)
        if not starts_well or own is None or any(piece.field not in (None, field) for piece in shown):
            raise Inexpressible
        return tuple(piece.changed(is_anchor=needs_anchor) if piece is own else piece for piece in pieces)

    def _clause(self, branch: syntax.Branch) -> Piece:
        self._may_space, self._after_punctuation = True, False
        parts = self._branch(branch, needs_anchor=False)
        if branch.required or parts[0].sort != "literal" or not parts[0].text[0].isalpha():
            raise Inexpressible
        # In an oilist, ODS prints the short form of an optional attribute, but reads only the full one.
        for piece in parts:
            if (field := piece.field) and field.role == "attribute" and field.optional and field.kind.definition:
                if not piece.is_qualified:
                    raise Inexpressible
        return Piece("group", parts=parts)

    def _entry(self, branch: syntax.Branch) -> Piece:
        match _flat(branch.body):
            case [*words, syntax.Show() as value] if all(isinstance(word, syntax.Words) for word in words):
                if "".join(getattr(word, "text") for word in words) == f"{value.view.field.name} = ":
                    return self._variable(value)
        raise Inexpressible


def _is_wrapped(element: syntax.Show | syntax.ShowAll) -> bool:
    return element.is_wrapped if isinstance(element, syntax.ShowAll) else element.spelling == "wrapped"


def _plain_dictionary(keyword: bool) -> syntax.Dictionary:
    return syntax.Dictionary(keyword, (), (), (), (), None, (), ())
