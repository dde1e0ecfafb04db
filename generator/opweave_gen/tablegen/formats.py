"""From an assembly format to a syntax, with the spaces that MLIR would print."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from ..naming import snake_case
from .known import Known, last_name
from .records import Untranslatable

_TOKEN = re.compile(r'`[^`]*`|\$\w+|[A-Za-z_][\w-]*|"(?:[^"\\]|\\.)*"|\S')


@dataclass
class Element:
    """`sort` is "literal", "variable", "text", "group", or the name of a directive."""

    sort: str
    text: str = ""
    # The arguments of a directive, the clauses of an `oilist`, or the two branches of a group.
    parts: list[list[Element]] = field(default_factory=list)
    is_anchor: bool = False

    def variables(self) -> list[str]:
        own = [self.text] if self.sort == "variable" else []
        return own + [name for part in self.parts for element in part for name in element.variables()]


def parse_format(text: str) -> list[Element]:
    tokens = _TOKEN.findall(re.sub(r"(?m)^\s*//.*$", "", text))[::-1]

    def sequences(separator: str) -> list[list[Element]]:
        """Up to the closing bracket."""
        found: list[list[Element]] = [[]]
        while tokens and (token := tokens.pop()) != ")":
            if token == separator:
                found.append([])
            else:
                found[-1].append(element(token))
        return found

    def element(token: str) -> Element:
        made = Element(
            {"`": "literal", "$": "variable", '"': "text"}.get(token[0], token), token.strip("`").lstrip("$")
        )
        if token == "(":
            made.sort, made.parts = "group", sequences("")
            if tokens.pop() == ":":
                tokens.pop()
                made.parts += sequences("")
                tokens.pop()
        elif token in ("custom", "type", "ref", "qualified", "functional-type", "oilist", "struct"):
            if token == "custom":
                _, made.text, _ = tokens.pop(), tokens.pop(), tokens.pop()
            tokens.pop()
            made.parts = sequences("|" if token == "oilist" else ",")
        made.is_anchor = tokens[-1:] == ["^"] and bool(tokens.pop())
        return made

    return sequences("")[0]


def compact(items: list[Any]) -> Any:
    merged: list[Any] = []
    for item in filter(None, items):
        if isinstance(item, str) and merged and isinstance(merged[-1], str):
            if re.match(r"[\w.]", item):
                merged[-1] = re.sub(r"\$([\w.]+)$", r"${\1}", merged[-1])
            merged[-1] += item
        else:
            merged.append(item)
    return merged[0] if len(merged) == 1 else merged or ""


class FormatTranslator:
    """What the formats of ops and of types share."""

    # After the first branch of a group, spacing goes on as if that had not been there.
    restores_spacing = False

    def __init__(self, known: Known) -> None:
        self.known = known
        self.wants_space = True
        self.after_punctuation = False
        self.gaps: list[str] = []

    def syntax(self, text: str) -> Any:
        return compact(self.sequence(parse_format(text)))

    def name(self, variable: str) -> str:
        """The field that a variable means."""
        raise NotImplementedError

    def variable(self, name: str, qualified: bool) -> list[Any]:
        raise NotImplementedError

    def is_flag(self, element: Element) -> bool:
        return False

    def sequence(self, elements: list[Element]) -> list[Any]:
        return [item for element in elements for item in self.element(element)]

    def element(self, element: Element, qualified: bool = False) -> list[Any]:
        match element.sort:
            case "variable":
                return self.variable(element.text, qualified)
            case "qualified":
                return self.element(element.parts[0][0], qualified=True)
            case "literal":
                return self.literal(element)
            case "group":
                return self.group(element)
            case "custom":
                return self.custom(element)
        raise Untranslatable(f"directive {element.sort}")

    def space(self) -> str:
        """Before anything but a literal."""
        needed = self.wants_space or not self.after_punctuation
        self.wants_space, self.after_punctuation = True, False
        return " " * needed

    def literal(self, element: Element) -> list[Any]:
        text = element.text
        if text == "\\n":
            return ["\n"]
        if text in ("", " "):
            self.wants_space, self.after_punctuation = False, not text
            return [text]
        hugging = ">)}]," if self.after_punctuation else "<>(){}[],"
        spaced = self.wants_space and (len(text) > 1 or text not in hugging)
        self.wants_space, self.after_punctuation = text not in tuple("<({["), not (text[0].isalpha() or text[0] == "_")
        return [" " * spaced + text.replace("$", "$$")]

    def part(self, elements: list[Element], anchor: Element | None) -> tuple[Any, Any]:
        """The syntax of an optional part, and the field that it depends on if that is not its first."""
        shown = [element for element in elements if not (self.is_flag(element) and element is not elements[0])]
        fields = [name for element in shown for name in element.variables()]
        names = [] if anchor is None else anchor.variables()
        syntax = compact(self.sequence(shown))
        if len(set(names)) > 1 and anchor is not None and anchor.sort != "functional-type":
            return syntax, [self.name(name) for name in dict.fromkeys(names)]
        is_plain = all(element.sort != "custom" for element in shown)
        return syntax, self.name(names[0]) if names and not (is_plain and fields[:1] == names[:1]) else None

    def group(self, element: Element) -> list[Any]:
        then, otherwise = element.parts[0], element.parts[1] if len(element.parts) > 1 else []
        anchor = next((item for item in then if _holds_anchor(item)), None)
        inverted = next((item for item in otherwise if _holds_anchor(item)), None)
        before = self.wants_space, self.after_punctuation
        syntax, when = self.part(then, anchor)
        if self.restores_spacing:
            self.wants_space, self.after_punctuation = before
        other, _ = self.part(otherwise, inverted)
        if inverted is not None:
            return [{"optional": other, "when": self.name(inverted.variables()[0]), "else": syntax}]
        return [{"optional": syntax} | ({"when": when} if when else {}) | ({"else": other} if other else {})]

    def custom(self, element: Element) -> list[Any]:
        names = list(dict.fromkeys(map(self.name, element.variables())))
        constants = [last_name(part[0].text.strip('"')) for part in element.parts if part and part[0].sort == "text"]
        fragment = self.known.directive(" ".join([element.text, *constants]), len(names))
        if fragment is None:
            self.gaps.append(f"directive {element.text}")
        return [self.space(), {"use": fragment or snake_case(element.text), "with": names}]


def _holds_anchor(element: Element) -> bool:
    inner = [] if element.sort == "group" else [item for part in element.parts for item in part]
    return element.is_anchor or any(map(_holds_anchor, inner))
