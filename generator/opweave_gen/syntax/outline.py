"""A syntax on one line, for people: `⟨a⟩?` is optional, `⟨a | b⟩` a choice and `⟨a⟩,*` a list."""

from __future__ import annotations

from .tree import AnyOrder, Choice, Dictionary, Each, HookCall, Node, Properties, Recursive, Show, ShowAll, Words


def outline(nodes: list[Node]) -> str:
    return "".join(map(_outline, nodes))


def _outline(node: Node) -> str:
    match node:
        case Words():
            return node.text.replace("\n", " ")
        case Show():
            return "" if node.spelling == "loc" else f"${node.slot}"
        case ShowAll():
            return f"${node.role}s{'.type' * (node.part == 'type')}"
        case Dictionary():
            return f"{' attributes' * node.keyword} {{...}}"
        case Properties():
            return "<{...}>"
        case Choice():
            texts = [outline(branch.body) for branch in node.branches]
            return f"⟨{' |'.join(filter(None, texts))}⟩{'?' * ('' in texts)}" if any(texts) else ""
        case AnyOrder():
            parts = [f"⟨{outline(branch.body)}⟩{'?' * (not branch.required)}" for branch in node.branches]
            return (node.separator.text if node.separator else "").join(parts)
        case Each():
            return f"⟨{outline(node.body)}⟩{node.separator.text.strip()}{'+' if node.least else '*'}"
        case Recursive():
            return f"⟨{outline(node.body)}⟩?"
        case HookCall():
            return f"⟨{node.name}⟩"
    return ""
