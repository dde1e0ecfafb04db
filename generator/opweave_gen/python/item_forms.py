"""How one item of each kind is read and printed."""

from __future__ import annotations

from opweave.support.strings import is_bare_word

from ..model.dialect import Definition
from ..model.expressions import Constant, Expr, builtin, literal
from ..model.syntax import Show
from .namespace import Namespace
from .terms import PrintItem, ReadItem, Shown, Tool

_NONE_TYPE = Constant("scalar", "none")


def hook_tool(definition: Definition) -> Expr:
    """The hooks of types and attributes are annotated with the public classes, of which they get a base."""
    return Tool() if definition.is_op else builtin("assumed", Tool())


class Spelling:
    def __init__(self, namespace: Namespace, node: Show) -> None:
        self.namespace = namespace
        self.field, self.kind, self.form, self.suffix = node.view.field, node.view.kind, node.view.form, node.spelling
        self.is_untyped = self.suffix == "untyped" or (self.form, self.suffix) == ("float", "")
        is_whole = self.suffix in ("full", "untyped") or self.form in ("attribute", "array", "float")
        # The text is that of the attribute, and not only of its plain value.
        self.of_attribute = self.kind.sort == "attribute" and (
            (is_whole and self.suffix != "bare") or (self.suffix == "short" and self.form != "type")
        )

    def read(self, implied_type: Expr | None) -> Expr:
        """Gives the attribute or the plain value, as `of_attribute` says."""
        kind, suffix, form, namespace = self.kind, self.suffix, self.form, self.namespace
        if suffix == "short" and kind.definition is not None:
            return ReadItem("short", (namespace.reference(kind.definition),))
        if self.of_attribute:
            typed = (implied_type or kind.scalar or _NONE_TYPE,) if self.is_untyped else ()
            if kind.is_any:
                return ReadItem("attribute", typed)
            return ReadItem("attribute_of_kind", (namespace.predicate(kind), *typed))
        if suffix == "nested":
            return ReadItem(suffix, (literal(namespace.dialect.name),))
        if kind.enum is not None:
            is_bare = self.field.role == "parameter" and not namespace.dialect.release.quoted_enum_parameters
            is_bare = is_bare and all(map(is_bare_word, kind.enum.words)) and not kind.enum.is_flags
            how = "quoted" if suffix == "quoted" else "bare_enum" if suffix or is_bare else "enum"
            return ReadItem(how, (namespace.reference(kind.enum.ref),))
        if suffix not in ("", "plain"):
            return ReadItem(suffix)
        if kind.scalar is not None and form in ("bool", "dense_array"):
            return ReadItem("bit") if form == "bool" else ReadItem(form, (kind.scalar,))
        return ReadItem(form, (literal(kind.bits), literal(kind.signed)) if kind.bits else ())

    def printed(self, value: Expr) -> Expr:
        kind, suffix, form, namespace = self.kind, self.suffix, self.form, self.namespace
        if (self.of_attribute or form == "dense_array") and suffix != "plain":
            how = "untyped" if self.is_untyped else "short" if suffix == "short" else "attribute"
            return PrintItem(how if self.of_attribute else form, (namespace.convert("wrap", kind, value),))
        if suffix == "nested":
            allowed = namespace.dialect.nested_types
            return PrintItem(
                suffix, (value, literal(namespace.dialect.name), *[namespace.predicate(a) for a in [allowed] if a])
            )
        if form == "enum" and suffix != "quoted":
            return PrintItem(form, (value,))
        if not suffix and form in ("int", "dimension", "raw"):
            return Shown(value)
        item = PrintItem(suffix or form, (value,))
        return Shown(item) if item.how in ("value", "argument", "successor", "bare") else item
