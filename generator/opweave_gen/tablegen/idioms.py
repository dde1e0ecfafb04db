"""What MLIR's own interfaces and directives mean for an op: its effects, its interfaces and the names of its results."""

from __future__ import annotations

import re
from typing import Any

from .known import last_name
from .op_draft import OpDraft
from .records import Record

_EFFECTS = {"Read": "read", "Write": "write", "Allocate": "allocate", "Free": "free"}


def add_effects(op: OpDraft, traits: list[Record]) -> None:
    """They stand on the op and on its arguments. Without any, an op that has the interface is pure."""
    listed = [trait for trait in traits if trait.isa("MemoryEffects")]
    found = [(effect, "anywhere") for trait in listed for effect in trait.children("effects")]
    for variable, name in op.decorated:
        found += [(effect, name) for effect in variable.children("decorators") if effect.isa("MemoryEffect")]
    effects: dict[str, list[str]] = {}
    for effect, target in found:
        is_value = target in op.node["operands"] or target in op.node["results"]
        effects.setdefault(_EFFECTS[last_name(effect.text("effect"))], []).append(
            op.spelled(target) if is_value else "anywhere"
        )
    if effects:
        places = {
            kind: ["anywhere"] if "anywhere" in own else list(dict.fromkeys(own)) for kind, own in effects.items()
        }
        op.node["effects"] = {kind: own if own[1:] else own[0] for kind, own in places.items()}
    elif listed:
        op.add("traits", "pure")
    elif any(trait.text("cppInterfaceName") == "MemoryEffectOpInterface" for trait in traits):
        op.unfinished.append("C++ effects")


def add_interfaces(op: OpDraft, names: set[str]) -> None:
    node, members = op.node, dict[str, Any]()
    operands, attributes = node["operands"], node["attributes"]
    lists = [op.spelled(name) for name, options in operands.items() if "variadic" in options]
    if "ConstantLike" in names and "value" in attributes:
        members["ConstantLike"] = {}
    if "LoopLikeOpInterface" in names:
        members["LoopLike"] = {}
    if "ViewLikeOpInterface" in names and operands:
        members["ViewLike"] = {"view_source": "source" if "source" in operands else op.spelled(next(iter(operands)))}
    if "CallOpInterface" in names and "callee" in attributes | operands and len(lists) == 1:
        members["CallLike"] = {"call_target": "callee", "call_arguments": lists[0]}
    if "BranchOpInterface" in names and 0 < len(lists) == len(node["successors"]):
        members["BranchLike"] = {"successor_operands": f"[{', '.join(lists)}]"}
        for successor, passed in zip(node["successors"].values(), lists):
            successor["operands"] = passed
    if members:
        node["implements"] = members if any(members.values()) else list(members)
    match = re.search(r'getDefaultDialect\(\)\s*\{\s*return "(\w+)"', op.record.text("extraClassDeclaration"))
    if match and "OpAsmOpInterface" in names:
        node["default_dialect"] = match[1]


def name_results(op: OpDraft, traits: set[str]) -> None:
    """Several results are printed under their names in TableGen, unless the op names them in C++."""
    variables = [variable for _, variable in op.record.arguments("results")]
    if len(variables) > 1 and "OpAsmOpInterface" not in traits:
        for variable in filter(None, variables):
            op.node["results"][op.name(variable)]["name"] = variable
