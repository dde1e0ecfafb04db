"""Ops whose syntax is in C++, but that have the fields of one of MLIR's usual kinds, and so likely its syntax."""

from __future__ import annotations

from typing import Any

from .op_draft import OpDraft

# What marks an entry of `unfinished` as a guess.
TAKEN = " (taken for "
_FUNCTION_ATTRIBUTES = {"sym_name", "function_type", "arg_attrs", "res_attrs"}
_VISIBILITIES = ["public", "private", "nested"]


def make_function(op: OpDraft) -> bool:
    """False if it lacks the fields of one."""
    node = op.node
    if "function_type" not in node["attributes"] or len(node["regions"]) != 1 or node["operands"] or node["results"]:
        return False
    [region] = node["regions"].values()
    region["arguments"] = {"arguments": {"variadic": True, "equals": "function_type.inputs"}}
    others = {key: options for key, options in node["attributes"].items() if key not in _FUNCTION_ATTRIBUTES}
    node |= {"like": "Function", "attributes": others}
    return True


def guess_syntax(op: OpDraft, traits: set[str]) -> None:
    for kind, guess in _GUESSES.items():
        if (syntax := guess(op, traits)) is not None:
            op.node["syntax"] = syntax
            op.unfinished.append(f"C++ syntax{TAKEN}a {kind}'s)")
            return


def visibility_word(field: str) -> list[Any]:
    """It is always printed, and `public` stands for none."""
    return [
        {"let": "visibility", "type": "string", "optional": True, "value": f'{field} or "public"'},
        {"optional": "$visibility.word", "starts": _VISIBILITIES},
        {"set": {field: 'None if visibility == "public" else visibility'}, "check": False},
    ]


def _visibility(op: OpDraft) -> Any:
    if "sym_visibility" not in op.node["attributes"]:
        op.node["attributes"]["sym_visibility"] = {"type": "StringAttr", "optional": True, "discardable": True}
    return {"optional": " $sym_visibility.word", "starts": _VISIBILITIES}


def _function(op: OpDraft, traits: set[str]) -> Any:
    if op.node.get("like") != "Function":
        return None
    return [
        _visibility(op),
        " $sym_name",
        {"use": "function_signature", "with": ["arguments"]},
        {"attributes": "with-keyword", "refuse": ["sym_name", "sym_visibility", "function_type"]},
        {"use": "function_body", "with": list(op.node["regions"])},
    ]


def _constant(op: OpDraft, traits: set[str]) -> Any:
    node = op.node
    if "ConstantLike" not in traits or list(node["attributes"]) != ["value"] or len(node["results"]) != 1:
        return None
    if ["value", *node["results"]] not in node.get("same_type", ()):
        op.add("same_type", ["value", *node["results"]])
    return " {...} $value"


def _symbol_name(op: OpDraft) -> list[Any] | None:
    if (name := op.node["attributes"].get("sym_name")) is None or op.node["operands"] or op.node["results"]:
        return None
    shown = " $sym_name" + ".symbol" * (name["type"] != "SymbolName")
    return [_visibility(op), {"optional": shown} if name.get("optional") else shown]


def _module(op: OpDraft, traits: set[str]) -> Any:
    if "SymbolTable" not in traits or len(op.node["regions"]) != 1 or (start := _symbol_name(op)) is None:
        return None
    return [*start, f" attributes {{...}} ${next(iter(op.node['regions']))}"]


def _global(op: OpDraft, traits: set[str]) -> Any:
    attributes = op.node["attributes"]
    if "type" not in attributes or "SymbolOpInterface" not in traits or op.node["regions"]:
        return None
    flags = [name for name, options in attributes.items() if options["type"] == "UnitAttr"]
    words = [{"optional": " " + name.removeprefix("is_"), "when": name} for name in flags]
    value = next((name for name in ("initial_value", "init_val", "value") if name in attributes), None)
    # What an op cannot do without, its own syntax surely shows.
    needed = {name for name, options in attributes.items() if not options.keys() & {"optional", "default"}}
    if needed - {"sym_name", "type", value, *flags} or (start := _symbol_name(op)) is None:
        return None
    return [start[0], *words, start[1], " {...} : $type", *[{"optional": f" = ${value}"}] * bool(value)]


def _call(op: OpDraft, traits: set[str]) -> Any:
    node = op.node
    if "CallOpInterface" not in traits or "callee" not in node["attributes"] or node["regions"] or node["successors"]:
        return None
    if len(node["operands"]) != 1 or len(node["results"]) != 1:
        return None
    [operands], [results] = node["operands"], node["results"]
    return f" $callee(${operands}) {{...}} : (${operands}.type) -> ${results}.type.wrapped"


_GUESSES = {"function": _function, "constant": _constant, "module": _module, "global": _global, "call": _call}
