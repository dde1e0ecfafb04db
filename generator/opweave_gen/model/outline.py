"""A syntax for people. It looks like the IR, with `⟨a⟩?` for what is optional and `⟨a | b⟩` for a choice."""

from __future__ import annotations

import re

from ..trees import walk
from . import syntax as tree
from .dialect import Definition
from .fields import Field, FieldType, FieldValue
from .slots import View

_SIGILS = {"value": "%", "argument": "%", "mixed": "%", "successor": "^", "symbol": "@", "symbol_path": "@"}
_FIXED = {"signature": "(%argument: TYPE, ...) -> TYPE", "call_signature": "(TYPE, ...) -> TYPE", "shape": "SIZEx..."}
_FIXED["applied_map"] = "EXPRESSION, ..."
_MOST_CASES = 4


def outline(definition: Definition) -> str | None:
    """None for an op that has only the generic form."""
    if definition.syntax is None:
        return None
    text = _Outliner().sequence(definition.syntax.elements)
    return definition.title + re.sub(" +", " ", text).rstrip()


def _bracketed(text: str, end: str = "") -> str:
    return f"{' ' * text.startswith(' ')}⟨{text.strip()}⟩{end}" if text.strip() else ""


class _Outliner:
    def __init__(self) -> None:
        # A temporary goes by the name of the field from which it is worked out.
        self.names: dict[Field, str] = {}

    def sequence(self, elements: tree.Elements) -> str:
        return "".join(map(self.element, elements))

    def name(self, field: Field) -> str:
        return self.names.get(field, field.identifier).strip("_")

    def item(self, view: View, spelling: str) -> str:
        name, form, enum = self.name(view.field), "symbol" if spelling == "symbol" else view.form, view.kind.enum
        if form == "type":
            return "TYPE"
        if form in _SIGILS and spelling != "word":
            return _SIGILS[form] + name
        if enum is not None and spelling not in ("short", "full") and len(enum.cases) <= _MOST_CASES:
            return _bracketed(" | ".join(enum.words))
        if form in ("array", "dense_array") and not spelling:
            return f"[{name.upper()}]"
        text = _FIXED.get(form) or (f"{{ {name} }}" if form == "region" else name.upper())
        return f"<{text}>" if spelling == "short" else f'"{text}"' if form == "string" and not spelling else text

    def element(self, node: tree.Element) -> str:
        match node:
            case tree.Words():
                return node.text.replace("\n", " ")
            case tree.Show():
                text = self.item(node.view, node.spelling)
                if node.view.depth:
                    return f"({text}, ...)" if node.spelling else f"{text}, ..."
                return _bracketed(text, "?") if node.view.optional and not node.anchored else text
            case tree.ShowRegion():
                return self.item(node.view, "")
            case tree.ShowAll():
                items = ["TYPE" if node.is_type else f"%{self.name(slot.field)}" for slot in node.slots]
                return ", ".join(items + ["..."] * any(slot.field.depth for slot in node.slots))
            case tree.Dictionary():
                return f"{' attributes' * node.keyword} {{...}}"
            case tree.Properties():
                return "<{...}>"
            case tree.Choice():
                texts = list(dict.fromkeys(self.sequence(branch.body) for branch in node.branches))
                shown = [text for text in texts if text.strip()]
                joined = " | ".join(shown[:1] + [text.strip() for text in shown[1:]])
                return joined if len(texts) == 1 else _bracketed(joined, "?" * (len(shown) < len(texts)))
            case tree.AnyOrder():
                bodies = [(self.sequence(branch.body), branch.required) for branch in node.branches]
                parts = [text if required else _bracketed(text, "?") for text, required in bodies]
                return (node.separator.text if node.separator else "").join(parts)
            case tree.Each():
                return f"{self.sequence(node.body)}{node.separator.text or ' '}..."
            case tree.Recursive():
                return _bracketed(self.sequence(node.body), "?")
            case tree.Fragment():
                return self.sequence(node.body)
            case tree.HookCall():
                return node.name.upper()
            case tree.Let():
                sources = [part.field for part in walk(node.value) if isinstance(part, FieldValue | FieldType)]
                is_value = node.temporary.kind.form in ("value", "mixed")
                fitting = [field for field in sources if (field.role == "operand") == is_value]
                self.names[node.temporary] = self.name((fitting or sources or [node.temporary])[0])
        return ""
