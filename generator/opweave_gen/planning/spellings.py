"""How one item of each kind is read and printed."""

from __future__ import annotations

from opweave.strings import is_bare_word

from ..code import literal
from ..model.kinds import AS_IS
from ..model.namespace import Namespace
from ..problems import SpecError
from ..syntax.tree import Show
from ..syntax.views import View

# By form: the code that reads an item, and that which prints the item `{}`.
_PLAIN = {
    "value": ("p.operand()", "{}._name"),
    "argument": ("p.argument()", "{}._name"),
    "successor": ("p.successor()", "{}._name"),
    "type": ("p.type()", "p.text[{}]"),
    "bool": ("p.boolean()", "rt.bool_text({})"),
    "int": ("p.integer()", "str({})"),
    "dimension": ("p.dimension()", "str({})"),
    "float": ("p.real()", "p.real({})"),
    "shape": ("p.shape()", "rt.shape_text({})"),
    "string": ("p.string()", "rt.quote({})"),
    "symbol": ("p.symbol()", "rt.symbol_text({})"),
    "symbol_path": ("p.symbol_path()", "p.text[{}]"),
    "raw": ("p.raw()", "{}"),
    "mixed": ("p.mixed()", "p.mixed({})"),
    "signature": ("p.signature()", "p.signature({})"),
    "call_signature": ("p.call_signature()", "p.call_signature({})"),
}
_TAKEN_BY = {
    "wrapped": "types",
    "nested": "types",
    "short": "a type or attribute of one generated class",
    "full": "attributes",
    "plain": "types and attributes",
    "bare": "affine maps",
    "name": "operands",
    "untyped": "attributes",
    "quoted": "enums",
    "word": "strings and enums",
    "symbol": "strings",
    "loc": "region arguments",
}


class Spelling:
    def __init__(self, namespace: Namespace, node: Show, view: View) -> None:
        self.namespace = namespace
        self.node = node
        self.view = view
        self.kind = kind = view.kind
        form, self.suffix = view.form, node.spelling
        fits = {
            "wrapped": form == "type",
            "nested": form == "type",
            "short": kind.entry is not None,
            "full": kind.sort == "attribute",
            "plain": form in ("type", "attribute"),
            "bare": kind.annotation == "rt.AffineMapAttr",
            "name": form == "value",
            "untyped": kind.sort == "attribute",
            "quoted": form == "enum",
            "word": form in ("string", "symbol", "enum"),
            "symbol": form in ("string", "symbol"),
            "loc": form == "argument",
        }
        if self.suffix and not fits[self.suffix]:
            raise SpecError(node.origin, f".{self.suffix} is for {_TAKEN_BY[self.suffix]}; remove it from {view.slot}")
        if form == "unit" and not self.suffix:
            raise SpecError(
                node.origin, f"a unit attribute has no text; write {{optional: KEYWORD, when: {view.slot}}}"
            )
        # It goes through the attribute, and not only the plain value.
        self.as_attribute = kind.sort == "attribute" and (
            self.suffix in ("full", "untyped")
            or (self.suffix in ("", "plain") and form in ("attribute", "array", "float"))
        )

    def unwrapped(self, attribute: str) -> str:
        if self.kind.converter == AS_IS:
            return attribute
        if self.kind.unwraps_by_value:
            return f"{attribute}.value"
        return f"{self.namespace.converter(self.kind)}.unwrap({attribute})"

    def wrapped(self, value: str) -> str:
        return value if self.kind.converter == AS_IS else f"{self.namespace.converter(self.kind)}.wrap({value})"

    def read(self, implied_type: str | None = None) -> str:
        kind, suffix, form, namespace = self.kind, self.suffix, self.view.form, self.namespace
        if self.as_attribute:
            typed = (
                [implied_type or kind.scalar or "rt.none"]
                if suffix == "untyped" or (form, suffix) == ("float", "")
                else []
            )
            if kind.is_any:
                return f"p.attribute({', '.join(typed)})"
            arguments = [namespace.predicate(kind), literal(kind.summary), *typed]
            return self.unwrapped(f"p.attribute_of({', '.join(arguments)})")
        if suffix == "short" and kind.entry is not None:
            found = f"p.short({namespace.reference(kind.entry.spec, kind.entry.class_name)})"
            return found if form == "type" else self.unwrapped(found)
        if suffix in ("bare", "name"):
            return "p.bare_map()" if suffix == "bare" else "p.plain_operand()"
        if suffix == "nested":
            return f"p.nested_type({literal(namespace.spec.name)})"
        if kind.enum is not None and suffix == "word":
            return f"p.bare_enum({kind.enum.code})"
        if suffix in ("word", "symbol"):
            return "p.word_or_string()" if suffix == "word" else "p.symbol()"
        if kind.enum is not None:
            is_bare = self.view.field.role == "parameter" and not namespace.release.quoted_enum_parameters
            is_bare = is_bare and all(map(is_bare_word, kind.enum.cases))
            return f"p.{'quoted_' if suffix else 'bare_' * (is_bare and not kind.enum.is_flags)}enum({kind.enum.code})"
        if form == "bool" and kind.scalar:
            return "p.attribute_of(rt.is_typed, 'true or false', rt.i1).value"
        if form == "dense_array":
            return f"p.dense_array({kind.scalar})"
        return f"p.integer({kind.bits}, {kind.signed})" if kind.bits else _PLAIN[form][0]

    def printed(self, value: str) -> str:
        kind, suffix, form, namespace = self.kind, self.suffix, self.view.form, self.namespace
        if suffix == "bare":
            return f"{value}._spell_bare()"
        if suffix == "name":
            return f"p.plain_name({value})"
        if suffix == "plain":
            return f"p.plain({value})"
        if self.as_attribute:
            is_untyped = suffix == "untyped" or (form, suffix) == ("float", "")
            return f"p.untyped({self.wrapped(value)})" if is_untyped else f"p.text[{self.wrapped(value)}]"
        if suffix == "short":
            return f"p.short({value if form == 'type' else self.wrapped(value)})"
        if suffix == "nested":
            arguments = [value, literal(namespace.spec.name)]
            if (allowed := namespace.spec.top.get("nested_types")) is not None:
                arguments.append(namespace.predicate(namespace.constraints.of_sort(allowed, "type")))
            return f"p.nested({', '.join(arguments)})"
        by_suffix = {
            "word": "rt.word_or_string",
            "symbol": "rt.symbol_text",
            "loc": "p.location_of",
            "quoted": "p.quoted_enum",
        }
        if suffix in by_suffix and (suffix, form) != ("word", "enum"):
            return f"{by_suffix[suffix]}({value})"
        if kind.enum is not None:
            return f"p.enum({value})"
        return f"p.dense_array({self.wrapped(value)})" if form == "dense_array" else _PLAIN[form][1].format(value)
