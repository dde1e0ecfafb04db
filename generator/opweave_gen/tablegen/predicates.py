"""From TableGen's constraints to named ones."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any

from ..checking.builtin_kinds import BUILTIN_KIND_NAMES, builtin_kind
from ..naming import MODULE_NAMES, Names, class_name, snake_case
from .cpp_expressions import translate, unbracketed
from .known import Known, last_name, short_name, without_prefix
from .records import Record, Untranslatable

_ELEMENT_LAMBDA = re.compile(r"\[\]\(::mlir::Type elementType\)")
_PLAIN_KINDS = re.compile(r"([SU]?I\d+|F\d+|Index|Bool|String|Type|\w*Array)Attr|SymbolName|FlatSymbolRef")
_LONGEST_NAME = 40
_PREDICATE = "C++ predicate"
# Starts a gap that a definition has through a constraint. The spec lists that only at the constraint.
BORROWED = "constraint "


def condition(predicate: Record, known: Known, variable: Callable[[str], str]) -> str:
    return translate(_cpp(predicate), known, variable)


def _cpp(predicate: Record, replacements: tuple[tuple[str, str], ...] = ()) -> str:
    if predicate.isa("CPred"):
        text = predicate.text("predExpr")
        for pattern, replacement in replacements:
            text = text.replace(pattern, replacement)
        return text
    if predicate.isa("SubstLeaves"):
        replacements = ((predicate.text("pattern"), predicate.text("replacement")), *replacements)
    parts = [f"({_cpp(child, replacements)})" for child in predicate.children("children")]
    if predicate.isa("Concat"):
        return predicate.text("prefix") + parts[0] + predicate.text("suffix")
    if predicate.isa("Or"):
        return " || ".join(parts) or "false"
    return "!" * predicate.isa("Neg") + (" && ".join(parts) or "true")


def only_self(name: str) -> str:
    if name != "_self":
        raise Untranslatable("C++")
    return "self"


class Predicates:
    """A constraint is a text or a mapping, as in a spec."""

    def __init__(self, known: Known) -> None:
        self.known = known
        self.constraints: dict[str, Any] = {}
        self.by_content: dict[str, str] = {}
        self.by_record: dict[str, tuple[str, set[str]]] = {}
        named = [record for record in known.records.of_class("TypeConstraint") if not record.is_anonymous]
        self.owners = {p.name: record for record in reversed(named) if (p := record.child("predicate"))}
        self.taken = Names({*BUILTIN_KIND_NAMES, *known.parts.sections["constraints"]})
        # What the constraints translated since it was last cleared leave unchecked.
        self.gaps: set[str] = set()

    def named(self, node: Any, wish: str = "") -> str:
        if isinstance(node, str) and (not wish or "|" not in node):
            return node
        content = json.dumps(node, sort_keys=True)
        if content not in self.by_content:
            name = self.fresh(wish or _describing_name(node))
            self.by_content[content], self.constraints[name] = name, node
        return self.by_content[content]

    def fresh(self, wish: str) -> str:
        name, number = wish, 1
        while (
            name in self.taken
            or snake_case(name) in self.taken
            or builtin_kind(name)
            or self.known.entry("builtin", [name], "constraints")
        ):
            name = f"{wish}{(number := number + 1)}" if not wish[-1].isdigit() else f"{wish}v{(number := number + 1)}"
        self.taken.given.update([name, snake_case(name)])
        return name

    def fresh_class(self, wish: str) -> str:
        """One that hides no builtin class."""
        name = (
            wish + "Of" + class_name(self.known.name, "") if wish in MODULE_NAMES or wish in self.taken.given else wish
        )
        if builtin_kind(name) is not None:
            name = class_name(self.known.name, "") + name
        self.taken.given.add(name)
        return name

    def of_record(self, record: Record) -> str:
        if record.name not in self.by_record:
            outer, self.gaps = self.gaps, set()
            self.by_record[record.name] = self._translated(record), self.gaps
            self.gaps = outer
        found, gaps = self.by_record[record.name]
        self.gaps |= gaps
        return found

    def _translated(self, record: Record) -> str:
        is_attribute, known = record.isa("AttrConstraint"), self.known
        wish = "" if record.is_anonymous else class_name(short_name(record), "")
        prefix = record.name.partition("_")[0]
        home = next((name for space, name in known.namespaces.items() if prefix.lower() in (space.lower(), name)), None)
        if wish and (found := known.find(home, [wish, record.name], "constraints")):
            return found
        if record.name == "SymbolNameAttr":
            return "SymbolName"
        predicate = record.child("predicate")
        node = None if predicate is None else self.based(self.constraint(predicate, is_attribute), is_attribute)
        anything = "AnyAttr" if is_attribute else "AnyType"
        if _PREDICATE in self.gaps:
            whole = node if isinstance(node, dict) else {"is": node or anything}
            found = self.named(whole | {"unfinished": _PREDICATE}, wish or _describing_name(whole, record))
            self.gaps = self.gaps - {_PREDICATE} | {f"{BORROWED}{found}"}
            return found
        if node is None:
            return anything
        if not is_attribute and (builder := record.text("builderCall")) and not re.fullmatch(r"[a-z]\w*", str(node)):
            try:
                implied = translate(builder, known, only_self)
                if implied != f"{node}()":
                    node = (node if isinstance(node, dict) else {"is": node}) | {"implied": implied}
            except Untranslatable:
                pass
        return self.named(node, wish)

    @staticmethod
    def based(node: Any, is_attribute: bool) -> Any:
        """A combination without `is` would be one of types."""
        return {"is": "AnyAttr"} | node if is_attribute and isinstance(node, dict) and "all_of" not in node else node

    def stand_in(self, cpp_name: str, is_attribute: bool) -> str:
        """A constraint that accepts everything, until someone defines it."""
        name = last_name(cpp_name).removeprefix("is")
        name = class_name(without_prefix(name, self.known.name), "")
        if self.known.dialect_of(cpp_name) == self.known.name and cpp_name.endswith(("Type", "Attr")):
            self.known.has_unknown_types = True
        found = self.named(
            {"is": "AnyAttr" if is_attribute else "AnyType", "unfinished": f"C++ {last_name(cpp_name)}"}, name
        )
        self.gaps.add(f"{BORROWED}{found}")
        return found

    def constraint(self, predicate: Record, is_attribute: bool) -> Any:
        """None accepts everything."""
        children = predicate.children("children")
        if predicate.isa("Or"):
            # A test for an absent attribute says nothing about one that is there.
            choices = [self.choice(c, is_attribute) for c in children if c.text("predExpr") != "!$_self"]
            names = dict.fromkeys(
                name for choice in choices if choice is not None for name in self.named(choice).split(" | ")
            )
            return None if None in choices or not names else " | ".join(names)
        if predicate.isa("And"):
            return self.both([self.constraint(child, is_attribute) for child in children])
        if predicate.isa("Neg"):
            outer, self.gaps = self.gaps, set()
            inner = self.constraint(children[0], is_attribute)
            is_exact, self.gaps = not self.gaps, outer | self.gaps
            return {"not": self.named(inner)} if inner is not None and is_exact else None
        prefix, replacement = predicate.text("prefix"), predicate.text("replacement")
        if predicate.isa("Concat") and children[0].isa("SubstLeaves") and "getFlattenedTypes" in prefix:
            inner = self.holding(children[0].children("children")[0], False)
            return inner and {"where": f"all(isa(t, {inner['of']}) for t in leaves(self))"}
        if (
            predicate.isa("Concat")
            and children[0].isa("SubstLeaves")
            and ("all_of" in prefix or _ELEMENT_LAMBDA.match(prefix))
        ):
            return self.holding(children[0].children("children")[0], "all_of" in prefix)
        if predicate.isa("Concat") and prefix.startswith("[](") and children[0].isa("SubstLeaves"):
            # A lambda that accepts everything, such as that of `PointerTo<[AnyType]>`.
            if re.fullmatch(r"\(*true\)*", _cpp(children[0])) and prefix.rstrip().endswith("{ return"):
                return None
        if predicate.isa("SubstLeaves") and re.search(
            r"TypeAttr>\((\$_self)?\)\.getValue\(\)$|getElementType\(\)$", replacement
        ):
            if replacement.count(".get") == 1:
                return self.holding(children[0], False)
        return self.leaf(predicate, is_attribute)

    def choice(self, predicate: Record, is_attribute: bool) -> Any:
        """`AnyTypeOf` keeps only the predicates of its choices, whose names are found again here."""
        if (owner := self.owners.get(predicate.name)) is not None:
            return None if (found := self.of_record(owner)) == "AnyType" else found
        return self.based(self.constraint(predicate, is_attribute), is_attribute)

    def holding(self, predicate: Record, is_attribute: bool) -> Any:
        inner = self.constraint(predicate, is_attribute)
        return None if inner in (None, "AnyType", "AnyAttr") else {"of": self.named(self.based(inner, is_attribute))}

    def leaf(self, predicate: Record, is_attribute: bool) -> Any:
        try:
            text = condition(predicate, self.known, only_self)
        except Untranslatable as error:
            if predicate.isa("CPred") and re.fullmatch(
                r"[^()]*\((\$_self)?\)", unbracketed(predicate.text("predExpr"))
            ):
                if str(error) != "C++" and "!" not in predicate.text("predExpr"):
                    return self.stand_in(str(error), is_attribute)
            self.gaps.add(_PREDICATE)
            return None
        if match := re.fullmatch(r"(not )?isa\(self, ([^()]*)\)", text):
            return {"not": match[2]} if match[1] else match[2]
        if match := re.fullmatch(r"isa\(self\.(element_type|value), ([^()]*)\)", text):
            return None if match[2] == "AnyType" else {"of": match[2]}
        return None if text == "True" else {"where": text}

    def both(self, parts: list[Any]) -> Any:
        merged: dict[str, list[str]] = {}
        for part in filter(None, parts):
            for key, value in (part if isinstance(part, dict) else {"is": part}).items():
                known = merged.setdefault("is" if key == "all_of" else key, [])
                known += [item for item in (value if isinstance(value, list) else [value]) if item not in known]
        bases, wheres = merged.get("is", []), merged.get("where", [])
        number = next((m for w in wheres if (m := re.fullmatch(r"isa\(self\.type, (\w*\d+|index)\)", w))), None)
        if (
            number
            and bases in (["IntegerAttr"], ["FloatAttr"])
            and builtin_kind(kind := f"{number[1].upper()}Attr".replace("INDEX", "Index"))
        ):
            bases, wheres = [kind], [where for where in wheres if where != number[0]]
        if bases and _PLAIN_KINDS.fullmatch(bases[0]):
            if any("self[" in where or "self.type" in where for where in wheres):
                self.gaps.add(_PREDICATE)
            wheres = [
                where.replace("self.value", "self")
                for where in wheres
                if "self[" not in where and "self.type" not in where
            ]
        node: dict[str, Any] = {"all_of": bases} if len(bases) > 1 else {"is": bases[0]} if bases else {}
        if "of" in merged:
            node["of"] = merged["of"][0] if len(merged["of"]) == 1 else self.named({"all_of": merged["of"]})
        if "not" in merged:
            node["not"] = " | ".join(merged["not"])
        if wheres:
            node["where"] = " and ".join(f"({w})" if " or " in w and len(wheres) > 1 else w for w in wheres)
        return node["is"] if list(node) == ["is"] else node or None


def _describing_name(node: Any, record: Record | None = None) -> str:
    node = node if isinstance(node, dict) else {"is": node}
    words = [*node.get("all_of", ()), node.get("is", "")]
    words += [f"{key} {node[key]}" for key in ("of", "not") if key in node] + [node.get("where", "")]
    text = re.sub(
        r"\b[a-z]+\.|\b(self|isa|and|for t in|t)\b|Type\b|Attr\b", " ", " ".join(words).replace("element_count", "x")
    )
    for sign, word in (("|", "or"), (">=", "min"), ("<=", "max"), (">", "above"), ("<", "below"), ("!=", "not")):
        text = text.replace(sign, f" {word} ")
    if record is not None and record.classes:
        text = f"{record.classes[-1].rpartition('_')[2]} {text}"
    name = ""
    for word in re.findall(r"[A-Z]+[a-z]*\d*|[a-z]+\d*|\d+", text):
        if len(name) + len(word) > _LONGEST_NAME:
            break
        name += word[0].upper() + word[1:]
    name = re.sub(r"(Or|Of|Not|Min|Max|Above|Below)+$", "", name)
    return name if name[:1].isalpha() else f"Shaped{name}" if name else "Restricted"
