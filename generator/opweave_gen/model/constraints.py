"""From the constraint that a spec writes to a `Kind`."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

import opweave
from opweave.hints import did_you_mean

from .. import code
from ..loading.tree import Text, is_set
from ..naming import snake_case
from ..problems import SpecError
from .enums import EnumModel, enum_model
from .expressions import PlainScope, compile_expression
from .kinds import (
    ANY_ATTRIBUTE,
    ANY_TYPE,
    AS_IS,
    BUILTIN_KIND_NAMES,
    Kind,
    Sort,
    builtin_kind,
    builtin_scalar,
    instance_of,
    with_article,
)
from .lookup import Entry, find, require, unknown, visible_names

if TYPE_CHECKING:
    from .namespace import Namespace

_SECTIONS = ("constraints", "enums", "types", "attributes")
_DIALECT_NAME = re.compile(r"([!#])(\w+)[.<]([\w.$]+)")
_LONGEST_SUMMARY = 300


def predicate_name(constraint: str) -> str:
    return "is_" + snake_case(constraint)


def _alternatives(text: str) -> list[str]:
    parts, depth = [""], 0
    for character in text.replace("->", "\0"):
        depth += (character in "<([") - (character in ">)]")
        if character == "|" and not depth:
            parts.append("")
        else:
            parts[-1] += character
    return [part.replace("\0", "->").strip() for part in parts]


class Constraints:
    def __init__(self, namespace: Namespace) -> None:
        self.namespace = namespace
        self.named: dict[Any, Kind | None] = {}

    def kind(self, node: Any) -> Kind:
        if not isinstance(node, str):
            return self._combination(node)
        return self.either([self._single(Text.at(part, node)) for part in _alternatives(node)], node)

    def of_sort(self, node: Any, sort: Sort) -> Kind:
        kind = self.kind(node)
        if kind.sort != sort:
            hints = {"type": "a type constraint such as i32", "attribute": "an attribute kind such as I32Attr"}
            hint = "; give the enum `stored_as`, or an attribute with `enum`" if kind.enum else ""
            raise SpecError(node, f"expected {hints[sort]}, not {kind.summary}{hint}")
        return kind

    def constant(self, text: Text, sort: Sort) -> str:
        """The code for a type or attribute that is written as in the IR."""
        if sort == "type" and (scalar := builtin_scalar(text)):
            return scalar
        context = opweave.Context(allow_unregistered=True)
        context.release = self.namespace.release
        try:
            (context.parse_type if sort == "type" else context.parse_attribute)(text)
        except opweave.Error as error:
            hint = "; if it has a comma, put this in quotes" if text.count("<") > text.count(">") else ""
            raise SpecError(text, f"'{text}' is no {sort}: {error.message}{hint}") from None
        for sigil, dialect, mnemonic in _DIALECT_NAME.findall(text):
            if (spec := self.namespace.reachable.get(dialect)) is None:
                raise SpecError(text, f"'{text}' needs the dialect {dialect}; add it to `imports`")
            known = spec.sections["types" if sigil == "!" else "attributes"]
            if mnemonic not in known and not spec.broken:
                raise SpecError(text, f"there is no {sigil}{dialect}.{mnemonic}{did_you_mean(mnemonic, known)}")
        return f"_{sort.upper()}S[{code.literal(text)}]"

    def enum(self, name: Text) -> EnumModel:
        return self.enum_of(require(self.namespace.spec, name, "enums", "enum"))

    def enum_of(self, entry: Entry) -> EnumModel:
        return enum_model(entry, self.namespace.reference(entry.spec, entry.name))

    def _single(self, name: Text) -> Kind:
        spec = self.namespace.spec
        if re.fullmatch(r"[A-Za-z_][\w.]*", name) and not builtin_scalar(name):
            if (entry := find(spec, name, name, *_SECTIONS)) is not None:
                return self.of_entry(entry)
            if (kind := builtin_kind(name)) is not None:
                return kind
            raise unknown(spec, name, name, "constraint", [*visible_names(spec, *_SECTIONS), *BUILTIN_KIND_NAMES])
        base = ANY_ATTRIBUTE if name.startswith("#") else ANY_TYPE
        value = self.constant(name, base.sort)
        entry = None
        if match := _DIALECT_NAME.match(name):
            home, section = self.namespace.reachable[match[2]], f"{base.sort}s"
            if match[3] in home.sections[section]:
                entry = Entry(home, section, Text.at(match[3], name), home.sections[section][match[3]])
        fixed = value if base is ANY_TYPE else None
        test = lambda item: f"{item} is {value}"  # noqa: E731
        return replace(base, summary=str(name), test=test, fixed=fixed, entry=entry, is_any=False, examples=(name,))

    def of_entry(self, entry: Entry) -> Kind:
        if entry.identity not in self.named:
            self.named[entry.identity] = None
            try:
                make = {"constraints": self._named, "enums": self._enum_kind}.get(entry.section, self._class_kind)
                self.named[entry.identity] = make(entry)
            except BaseException:
                del self.named[entry.identity]
                raise
        if (kind := self.named[entry.identity]) is None:
            raise SpecError(entry.name, f"{entry.name} is defined in terms of itself; use `where` with isa(...)")
        return kind

    def _named(self, entry: Entry) -> Kind:
        kind = self.kind(entry.node)
        if kind.is_any or kind.fixed:
            return kind
        function = self.namespace.reference(entry.spec, predicate_name(entry.name))
        return replace(kind, predicate=function, test=lambda item: f"{function}({item})")

    def _enum_kind(self, entry: Entry) -> Kind:
        enum, summary = self.enum_of(entry), with_article(entry.name)
        if "stored_as" not in entry.node:
            return Kind("plain", "enum", summary, lambda x: f"rt.is_case({x}, {enum.code})", enum.code, enum=enum)
        stored_as = entry.node["stored_as"]
        if not re.fullmatch(r"u?i[0-9]{1,3}", stored_as):
            raise SpecError(stored_as, "an enum is stored as an integer type such as i32")
        scalar = builtin_scalar(stored_as)
        return Kind(
            *("attribute", "enum", f"{summary} as an integer of type {stored_as}"),
            lambda item: f"rt.is_stored_case({item}, {enum.code}, {scalar})",
            enum.code,
            converter=f"rt.enum_integer_kind({enum.code}, {scalar})",
            enum=enum,
        )

    def _class_kind(self, entry: Entry) -> Kind:
        name = self.namespace.reference(entry.spec, entry.class_name)
        sort: Sort = "type" if entry.section == "types" else "attribute"
        summary = f"a {'!' if sort == 'type' else '#'}{entry.spec.name}.{entry.name}"
        kind = Kind(sort, sort, summary, instance_of(name), name, entry=entry)
        if is_set(entry.node, "opaque"):
            return kind
        if "enum" in entry.node:
            enum = self.enum(entry.node["enum"])
            return replace(
                kind, form="enum", annotation=enum.code, enum=enum, converter=f"rt.enum_attribute_kind({name})"
            )
        if sort == "type" and not entry.node.get("parameters"):
            return replace(kind, implied=f"{name}()")
        return kind

    def either(self, kinds: list[Kind], origin: Any) -> Kind:
        if len(kinds) == 1:
            return kinds[0]
        base = self._common_base(kinds, origin)
        if any(kind.is_any for kind in kinds):
            return base
        # Choices that differ only in their conditions keep their plain value.
        if (
            len({(kind.form, kind.converter, kind.annotation, id(kind.entry and kind.entry.node)) for kind in kinds})
            == 1
        ):
            base = kinds[0]
        summary = f"{', '.join(kind.summary for kind in kinds[:-1])} or {kinds[-1].summary}"[:_LONGEST_SUMMARY]
        examples = tuple(dict.fromkeys(example for kind in kinds for example in kind.examples))
        narrowed = self._narrowed(base, summary, lambda item: code.any_of(kind.test(item) for kind in kinds))
        return replace(narrowed, fixed=None, implied=None, examples=examples)

    def _common_base(self, kinds: list[Kind], origin: Any) -> Kind:
        if len({kind.sort for kind in kinds}) != 1:
            raise SpecError(origin, "a combination takes one or more types, or one or more attributes; not both")
        return {"type": ANY_TYPE, "attribute": ANY_ATTRIBUTE, "plain": kinds[0]}[kinds[0].sort]

    @staticmethod
    def _narrowed(base: Kind, summary: str, test: Callable[[str], str]) -> Kind:
        return replace(base, summary=summary, test=test, predicate=None, is_any=False)

    def _combination(self, node: Any) -> Kind:
        parts = [self.kind(part) for part in [*([node["is"]] if "is" in node else ()), *node.get("all_of", ())]]
        if "any_of" in node:
            parts.append(self.either([self.kind(part) for part in node["any_of"]], node))
        excluded = self.kind(node["not"]) if "not" in node else None
        if not parts:
            parts = [self._common_base([excluded or ANY_TYPE], node)]
        self._common_base([*parts, excluded or parts[0]], node)
        kind = next((part for part in parts if part.form != part.sort or part.entry or part.fixed), parts[0])
        if len(parts) > 1:
            summary = " and ".join(part.summary for part in parts)[:_LONGEST_SUMMARY]
            kind = self._narrowed(kind, summary, lambda item: code.all_of(part.test(item) for part in parts))
        if "of" in node:
            kind = self._holding(kind, node["of"])
        if excluded is not None:
            kind = self._also(kind, f"other than {excluded.summary}", lambda x: code.negated(excluded.test(x)))
        if "where" in node:
            kind = self._where(kind, node["where"], node.get("summary"))
        if "implied" in node:
            kind = replace(kind, implied=self._implied(node["implied"]))
        return replace(kind, summary=_phrase(node["summary"])) if "summary" in node else kind

    def _implied(self, text: Text) -> str:
        """A type as the IR writes it, or a call of its class."""
        if re.match(r"[\w.]+\(", text):
            return compile_expression(text, PlainScope(self.namespace, {}))
        return self.constant(text, "type")

    def _also(self, base: Kind, phrase: str, test: Callable[[str], str]) -> Kind:
        summary = f"{base.summary} {phrase}"[:_LONGEST_SUMMARY]
        return self._narrowed(base, summary, lambda item: code.all_of([base.test(item), test(item)]))

    def _holding(self, base: Kind, node: Any) -> Kind:
        if base.form == "array":
            item = self.of_sort(node, "attribute")
            test = lambda array: f"all(map({self.namespace.predicate(item)}, {array}.value))"  # noqa: E731
            kind = self._also(base, f"of which each item is {item.summary}", test)
            converter = f"rt.array_kind({item.converter})"
            return replace(kind, item=item, annotation=f"tuple[{item.annotation}, ...]", converter=converter)
        element = self.of_sort(node, "type")
        if base.sort == "attribute" and base.form == "type":
            kind = self._also(base, f"that is {element.summary}", lambda x: element.test(f"{x}.value"))
            return replace(kind, annotation=element.annotation, entry=element.entry, examples=element.examples)
        kind = self._also(
            base, f"of {element.summary}", lambda x: f"{self.namespace.predicate(element)}(rt.element_of({x}))"
        )
        return replace(kind, examples=base.examples + element.examples)

    def _where(self, base: Kind, condition: Text, summary: str | None) -> Kind:
        @cache
        def function() -> str:
            plain = "it"
            if base.converter != AS_IS:
                plain = "it.value" if base.unwraps_by_value else f"{self.namespace.converter(base)}.unwrap(it)"
            holds = compile_expression(condition, PlainScope(self.namespace, {"self": plain}))
            return self.namespace.test_function(code.all_of([base.test("it"), holds]), phrase, guarded=True)

        phrase = summary or f"{base.summary} for which {condition}"
        return self._narrowed(base, phrase, lambda item: f"{function()}({item})")


def _phrase(summary: str) -> str:
    """A summary as it reads inside a message."""
    return (summary[:1].lower() + summary[1:] if re.match("An? ", summary) else summary).rstrip(".")
