"""From the constraint that a spec writes to a `Kind`."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

import opweave
from opweave.support.hints import did_you_mean

from ..loading.tree import Text, is_set
from ..model.expressions import Call, Constant, Expr
from ..model.kinds import (
    ANY_ATTRIBUTE,
    ANY_TYPE,
    ANY_VALUE,
    ClassSort,
    Combined,
    Conversion,
    EachItem,
    Elements,
    Enum,
    Exactly,
    Excluded,
    InstanceOf,
    IsCase,
    Kind,
    NamedTest,
    OnMember,
    Sort,
    Test,
    Where,
)
from ..model.values import Ref, ValueType, instance, list_of
from ..problems import Code
from .builtin_kinds import BUILTIN_KIND_NAMES, RUNTIME_CLASSES, builtin_kind, builtin_scalar, with_article
from .enums import read_enum
from .lookup import Entry, find, hidden_builtin, require, unknown, visible_names
from .surroundings import Surroundings

_SECTIONS = ("constraints", "enums", "types", "attributes", "interfaces")
_DIALECT_NAME = re.compile(r"([!#])(\w+)[.<]([\w.$]+)")
_LONGEST_SUMMARY = 300


def _alternatives(text: str) -> list[str]:
    parts, depth = [""], 0
    for character in text.replace("->", "\0"):
        depth += (character in "<([") - (character in ">)]")
        if character == "|" and not depth:
            parts.append("")
        else:
            parts[-1] += character
    return [part.replace("\0", "->").strip() for part in parts]


def _narrowed(base: Kind, summary: str, test: Test) -> Kind:
    return base.changed(summary=summary[:_LONGEST_SUMMARY], test=test, is_any=False)


def _also(base: Kind, phrase: str, test: Test) -> Kind:
    return _narrowed(base, f"{base.summary} {phrase}", Combined("and", (base.test, test)))


def _common_base(kinds: list[Kind], origin: Any) -> Kind:
    if len({kind.sort for kind in kinds}) != 1:
        raise Code.CONSTRAINT.at(origin, "a combination takes one or more types, or one or more attributes; not both")
    return {"type": ANY_TYPE, "attribute": ANY_ATTRIBUTE, "plain": kinds[0]}[kinds[0].sort]


def _either(kinds: list[Kind], origin: Any) -> Kind:
    if len(kinds) == 1:
        return kinds[0]
    base = _common_base(kinds, origin)
    if any(kind.is_any for kind in kinds):
        return base
    # Choices that differ only in their conditions keep their plain value.
    if len({(kind.form, kind.conversion, kind.value, kind.definition) for kind in kinds}) == 1:
        base = kinds[0]
    elif base is ANY_TYPE:
        base = base.changed(value=_common_class([kind.value for kind in kinds]))
    summary = f"{', '.join(kind.summary for kind in kinds[:-1])} or {kinds[-1].summary}"
    examples = tuple(dict.fromkeys(example for kind in kinds for example in kind.examples))
    narrowed = _narrowed(base, summary, Combined("or", tuple(kind.test for kind in kinds)))
    return narrowed.changed(fixed=None, implied=None, examples=examples)


def _common_class(types: list[ValueType]) -> ValueType:
    first, *others = [RUNTIME_CLASSES[type.builtin_class or "Type"] for type in types]
    return instance(next(cls for cls in first.__mro__ if all(issubclass(other, cls) for other in others)).__name__)


def _interface_kind(entry: Entry) -> Kind:
    base = {"types": ANY_TYPE, "attributes": ANY_ATTRIBUTE}.get(entry.ref.implementers, ANY_VALUE)
    return _narrowed(base, with_article(entry.name), InstanceOf(entry.ref)).changed(value=instance(entry.ref))


def _phrase(summary: str) -> str:
    """A summary as it reads inside a message."""
    return (summary[:1].lower() + summary[1:] if re.match("An? ", summary) else summary).rstrip(".")


class Constraints:
    """`read_call` reads an expression without names."""

    def __init__(self, surroundings: Surroundings, read_call: Callable[[Text], Expr]) -> None:
        self.surroundings = surroundings
        self.spec = surroundings.spec
        self.read_call = read_call
        self.named: dict[Any, Kind | None] = {}
        self.enums: dict[Ref, Enum] = {}
        self.by_text: dict[tuple[str, Any], Kind] = {}
        # They are read later, since they may name the constraint that is being read.
        self.unread_conditions: dict[Where, Text] = {}

    def kind(self, node: Any) -> Kind:
        if not isinstance(node, Text):
            return self._combination(node)
        if (key := (node, node.where.document.spec)) not in self.by_text:
            self.by_text[key] = _either([self._single(Text.at(part, node)) for part in _alternatives(node)], node)
        return self.by_text[key]

    def of_sort(self, node: Any, sort: Sort) -> Kind:
        kind = self.kind(node)
        if kind.sort != sort:
            hints = {"type": "a type constraint such as i32", "attribute": "an attribute kind such as I32Attr"}
            hint = "; give the enum `stored_as`, or an attribute with `enum`" if kind.enum else ""
            raise Code.CONSTRAINT.at(node, f"expected {hints[sort]}, not {kind.summary}{hint}")
        return kind

    def constant(self, text: Text, is_type: bool, code: Code = Code.CONSTRAINT) -> Constant:
        """A type or attribute that is written as in the IR."""
        if is_type and (scalar := builtin_scalar(text)):
            return scalar
        constant = Constant("type" if is_type else "attribute", str(text))
        context = opweave.Context(allow_unregistered=True)
        context.release = self.surroundings.release
        try:
            (context.parse_type if is_type else context.parse_attribute)(text)
        except opweave.Error as error:
            hint = "; if it has a comma, put this in quotes" if text.count("<") > text.count(">") else ""
            raise code.at(text, f"'{text}' is no {constant.sort}: {error.message}{hint}") from None
        for sigil, dialect, mnemonic in _DIALECT_NAME.findall(text):
            if (spec := self.surroundings.reachable.get(dialect)) is None:
                raise code.at(text, f"'{text}' needs the dialect {dialect}; add it to `imports`")
            known = spec.sections["types" if sigil == "!" else "attributes"]
            if mnemonic not in known and not spec.broken:
                raise code.at(text, f"there is no {sigil}{dialect}.{mnemonic}{did_you_mean(mnemonic, known)}")
        return constant

    def enum(self, entry: Entry) -> Enum:
        if entry.ref not in self.enums:
            self.enums[entry.ref] = read_enum(entry)
        return self.enums[entry.ref]

    def _single(self, name: Text) -> Kind:
        if re.fullmatch(r"[A-Za-z_][\w.]*", name) and not builtin_scalar(name):
            if (entry := find(self.spec, name, name, *_SECTIONS)) is not None:
                if (doubt := hidden_builtin(entry, name)) is not None:
                    self.surroundings.report.warn(doubt)
                return self.of_entry(entry)
            if (kind := builtin_kind(name.removeprefix("builtin."))) is not None:
                return kind
            known = [*visible_names(self.spec, *_SECTIONS), *BUILTIN_KIND_NAMES]
            raise unknown(self.spec, name, name, "constraint", known)
        base = ANY_ATTRIBUTE if name.startswith("#") else ANY_TYPE
        value, definition = self.constant(name, base is ANY_TYPE), None
        if match := _DIALECT_NAME.match(name):
            home, section = self.surroundings.reachable[match[2]], f"{base.sort}s"
            if match[3] in home.sections[section]:
                definition = Entry(home, section, Text.at(match[3], name), home.sections[section][match[3]]).ref
        kind = base.changed(summary=str(name), test=Exactly(value), is_any=False, examples=(str(name),))
        return kind.changed(fixed=value if base is ANY_TYPE else None, definition=definition)

    def of_entry(self, entry: Entry) -> Kind:
        if entry.identity not in self.named:
            self.named[entry.identity] = None
            try:
                makers = {"constraints": self._named, "enums": self._enum_kind, "interfaces": _interface_kind}
                make = makers.get(entry.section, self._class_kind)
                self.named[entry.identity] = make(entry)
            except BaseException:
                del self.named[entry.identity]
                raise
        if (kind := self.named[entry.identity]) is None:
            message = f"{entry.name} is defined in terms of itself; use `where` with isa(...)"
            raise Code.CONSTRAINT.at(entry.name, message)
        return kind

    def _named(self, entry: Entry) -> Kind:
        kind = self.kind(entry.node)
        return kind if kind.is_any or kind.fixed else kind.changed(test=NamedTest(entry.ref, kind.summary))

    def _enum_kind(self, entry: Entry) -> Kind:
        enum, summary = self.enum(entry), with_article(entry.name)
        kind = Kind("plain", "enum", summary, IsCase(enum.ref), ValueType("enum", ref=enum.ref), enum=enum)
        if (stored_as := entry.node.get("stored_as")) is None:
            return kind
        if not re.fullmatch(r"u?i[0-9]{1,3}", stored_as):
            raise Code.CONSTRAINT.at(stored_as, "an enum is stored as an integer type such as i32")
        scalar = builtin_scalar(stored_as)
        stored = _narrowed(kind, f"{summary} as an integer of type {stored_as}", IsCase(enum.ref, scalar))
        return stored.changed(sort="attribute", conversion=Conversion("enum_integer", (enum.ref, scalar)))

    def _class_kind(self, entry: Entry) -> Kind:
        sort: ClassSort = "type" if entry.section == "types" else "attribute"
        summary = f"a {'!' if sort == 'type' else '#'}{entry.spec.name}.{entry.name}"
        kind = Kind(sort, sort, summary, InstanceOf(entry.ref), instance(entry.ref), definition=entry.ref)
        if is_set(entry.node, "opaque"):
            return kind
        if "enum" in entry.node:
            enum = self.enum(require(self.spec, entry.node["enum"], "enums", "enum"))
            conversion = Conversion("enum_attribute", (entry.ref,))
            return kind.changed(form="enum", value=ValueType("enum", ref=enum.ref), enum=enum, conversion=conversion)
        if sort == "type" and not entry.node.get("parameters"):
            return kind.changed(implied=Call(entry.ref, ()))
        return kind

    def _combination(self, node: Any) -> Kind:
        parts = [self.kind(part) for part in [*([node["is"]] if "is" in node else ()), *node.get("all_of", ())]]
        if "any_of" in node:
            parts.append(_either([self.kind(part) for part in node["any_of"]], node))
        excluded = self.kind(node["not"]) if "not" in node else None
        if not parts:
            parts = [_common_base([excluded or ANY_TYPE], node)]
        _common_base([*parts, excluded or parts[0]], node)
        kind = next((part for part in parts if part.form != part.sort or part.definition or part.fixed), parts[0])
        if len(parts) > 1:
            summary = " and ".join(part.summary for part in parts)
            kind = _narrowed(kind, summary, Combined("and", tuple(part.test for part in parts)))
        if "of" in node:
            kind = self._holding(kind, node["of"])
        if excluded is not None:
            kind = _also(kind, f"other than {excluded.summary}", Excluded(excluded.test))
        if "where" in node:
            kind = self._where(kind, node["where"], node.get("summary"))
        if (implied := node.get("implied")) is not None:
            is_call = re.match(r"[\w.]+\(", implied)
            kind = kind.changed(implied=self.read_call(implied) if is_call else self.constant(implied, True))
        return kind.changed(summary=_phrase(node["summary"])) if "summary" in node else kind

    def _holding(self, base: Kind, node: Any) -> Kind:
        if base.form == "array":
            item = self.of_sort(node, "attribute")
            kind = _also(base, f"of which each item is {item.summary}", EachItem(item))
            return kind.changed(
                item=item, value=list_of(item.value), conversion=Conversion("array", (item.conversion,))
            )
        element = self.of_sort(node, "type")
        if base.sort == "attribute" and base.form == "type":
            kind = _also(base, f"that is {element.summary}", OnMember("value", element.test))
            return kind.changed(value=element.value, definition=element.definition, examples=element.examples)
        kind = _also(base, f"of {element.summary}", Elements(element))
        return kind.changed(examples=base.examples + element.examples)

    def _where(self, base: Kind, condition: Text, summary: str | None) -> Kind:
        phrase = str(summary or f"{base.summary} for which {condition}")
        test = Where(base, str((condition.where.document.spec or self.spec).name), str(condition), phrase)
        self.unread_conditions[test] = condition
        return base.changed(summary=phrase, test=test, is_any=False)
