"""The shape of a spec. Every scalar is text, which the later stages convert."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal, Required

from pydantic import ConfigDict, Discriminator, StringConstraints, Tag, TypeAdapter, ValidationError, WithJsonSchema
from typing_extensions import TypeAliasType, TypedDict

from opweave.support.hints import did_you_mean

from ..problems import Code, SpecError

FORMAT_VERSION = "1"
EFFECTS = ("read", "write", "allocate", "free")

_KEYS: set[str] = set()
_SHAPES = {"text": "text", "list": "a list", "map": "a mapping"}


def _shape(node: Any) -> str:
    return "<map>" if isinstance(node, dict) else "<list>" if isinstance(node, list) else "<text>"


def _either(**by_shape: Any) -> Any:
    message = "expected " + " or ".join(_SHAPES[shape] for shape in by_shape)
    choices = tuple(Annotated[choice, Tag(f"<{shape}>")] for shape, choice in by_shape.items())
    union = reduce(or_, choices)
    return Annotated[union, Discriminator(_shape, custom_error_type="shape", custom_error_message=message)]


def _record(title: str, keys: dict[str, Any]) -> Any:
    _KEYS.update(keys)
    make: Any = TypedDict
    record = make(title, keys, total=False)
    record.__pydantic_config__ = ConfigDict(extra="forbid")
    return record


def _list(item: Any) -> Any:
    return list[item]


def _by_name(item: Any) -> Any:
    return dict[str, item]


def _choice(*texts: str) -> Any:
    # An editor reads `1` as a number.
    return Annotated[Literal[texts], WithJsonSchema({"enum": [*texts, *(int(t) for t in texts if t.isdigit())]})]


def _needed(item: Any) -> Any:
    return Required[item]


def _fields(options: Any) -> Any:
    return _either(list=_list(_Text), map=_by_name(_either(text=_Text, map=options)))


_Text: Any = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
_Flag: Any = Annotated[Literal["true", "false"], WithJsonSchema({"type": "boolean"})]
_Number: Any = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,9}$"), WithJsonSchema({"type": "integer"})]
_Texts = _either(text=_Text, list=_list(_Text))
_DOCS = {"summary": _Text, "description": _Text}

if TYPE_CHECKING:
    Constraint: Any
    Syntax: Any
else:
    Constraint = TypeAliasType("Constraint", "_Constraint")
    Syntax = TypeAliasType("Syntax", "_Syntax")

_CONSTRAINT_KEYS = {"is": Constraint, "of": Constraint, "not": Constraint, "where": _Text, "implied": _Text}
_CONSTRAINT_KEYS |= {"any_of": _list(Constraint), "all_of": _list(Constraint), "unfinished": _Texts, **_DOCS}
_Constraint = _either(text=_Text, map=_record("Combination", _CONSTRAINT_KEYS))
_Checks = _list(_record("Check", dict.fromkeys(("check", "error", "hook", "at"), _Text) | {"when": _Texts}))
_Name = _either(text=_Text, list=_list(_record("NameCase", {"when": _Texts, "name": _needed(_Text)})))
_Arguments = _list(Any)
_ARITY = {"optional": _Flag, "variadic": _Flag}

ELEMENT_KEYS: dict[str, dict[str, Any]] = {
    "optional": {"optional": Syntax, "when": _Texts, "else": Syntax, "starts": _Texts},
    "one_of": {"one_of": _list(Syntax)},
    "if": {"if": _Text, "then": Syntax, "else": Syntax},
    "any_order": {"any_order": _list(Syntax), "separator": _Text},
    "struct": {"struct": _Texts},
    "clauses": {"clauses": _choice("in-order", "any-order")},
    "each": {"each": Syntax, "separator": _Text, "min": _Number, "starts": _Texts},
    "attributes": {
        "attributes": _choice("plain", "with-keyword", "properties"),
        "keep": _Texts,
        "refuse": _Texts,
        "also": _Text,
        "assume": _by_name(_Text),
        "drop_default": _Texts,
        "hide": _Texts,
        "words": _Texts,
    },
    "recursive": {"recursive": Syntax, "starts": _Texts},
    "use": {"use": _Text, "with": _Arguments},
    "require": {"require": _Text, "error": _Text},
    "let": {"let": _Text, "type": Constraint, "value": _Text, "variadic": _Flag, "optional": Syntax, "lists": _Number},
    "set": {"set": _by_name(_Text), "check": _Flag},
    "hook": {"hook": _Text, "binds": _Texts, "reads": _Texts, "starts": _Texts},
    "syntax": {"syntax": Syntax, "when": _Texts, "starts": _Texts, "required": _Flag},
}
_Element = _record("Element", {key: shape for keys in ELEMENT_KEYS.values() for key, shape in keys.items()})
_Syntax = _either(text=_Text, list=_list(Syntax), map=_Element)

_VALUE = {"type": Constraint, "equals": _Text, "implied": _Text, **_ARITY, **_DOCS}
_Argument = _record("RegionArgument", _VALUE | {"count": _Text, "name": _Name, "name_each": _Flag, "usual": _Text})
_REGION = {"blocks": _choice("1", "0..1", "1.."), "filled": _Flag, "variadic": _Flag, "arguments": _fields(_Argument)}
_REGION |= {"implicit_terminator": _Text, "print_terminator": _Text, "shadows": _Text, "usual": _Text, **_DOCS}
_REGION["usual_terminator"] = _Text
_ATTRIBUTE = {"type": Constraint, "optional": _Flag, "default": _Text, "implied": _Text, **_DOCS}
_PLACED = {"key": _Text, "discardable": _Flag, "native": _Flag}
_PLACED["encoded"] = _choice("required", "optional", "apart", "varint", "boolean", "string")
_SHARED = {"class": _Text, "syntax": Syntax, "verify": _Checks, "traits": _Texts, "derived": _by_name(_Text), **_DOCS}
_SHARED |= {"waive": _by_name(_Text), "unfinished": _Texts}
_SHARED |= {"methods": _by_name(_Text), "constructors": _by_name(_Text)}
_SHARED |= {"implements": _either(text=_Text, list=_list(_Text), map=_by_name(_by_name(_Text)))}
_Effects = _record("Effects", dict.fromkeys(EFFECTS, _Texts) | {"when": _Texts})
_Fold = _record("Fold", dict.fromkeys(("when", "compute", "value", "hook"), _Text))
_REFERRING = {"refers_to": _Texts, "error": _Text}
_CONSTRUCTED = {"usual": _Text, "mixes": _Text, "mark": _Text}
_OP = _SHARED | {
    "like": _Texts,
    "with": _Arguments,
    "operands": _fields(_record("Operand", _VALUE | {"groups": _Text, "keyword": _Text})),
    "results": _fields(_record("Result", _VALUE | {"name": _Name, "name_each": _Flag, "usual": _Text})),
    "attributes": _fields(_record("AttributeField", _ATTRIBUTE | _CONSTRUCTED | _PLACED | _REFERRING)),
    "regions": _either(list=_list(_Text), map=_by_name(_record("Region", _REGION))),
    "successors": _either(
        list=_list(_Text), map=_by_name(_record("Successor", {"operands": _Text, "variadic": _Flag, **_DOCS}))
    ),
    "same_type": _list(_Texts),
    "parent": _Texts,
    "effects": _either(text=_choice("unknown"), map=_Effects, list=_list(_Effects)),
    "draft_syntax": Syntax,
    "default_dialect": _Text,
    "operand_segments": _choice("attribute", "equal"),
    "result_segments": _choice("attribute", "equal"),
    "verify_regions": _Checks,
    "verify_symbols": _Checks,
    "bytecode": _list(_by_name(_Text)),
    "fold": _either(map=_Fold, list=_list(_Fold)),
    "patterns": _Texts,
}
_DATA = _SHARED | {
    "parameters": _fields(_record("Parameter", _ATTRIBUTE | _ARITY | {"lists": _Number})),
    "alias": _Name,
}
_Part = _either(text=_Text, map=_record("EncodedPart", {"as": _needed(_Text), "value": _needed(_Text)}))
_ENCODING = {"code": _needed(_Number), "when": _Texts, "parts": _by_name(_Part), "set": _by_name(_Text)}
_Encoding = _record("Encoding", _ENCODING)
_DATA |= {"opaque": _Flag, "bytecode": _either(map=_Encoding, list=_list(_Encoding))}
_ENUM = {"cases": _needed(_either(list=_list(_Text), map=_by_name(_Text))), "stored_as": _Text, "separator": _Text}
_ENUM |= {"flags": _Flag, "prefer_groups": _Flag, "quote_combinations": _Flag, **_DOCS}
_Rule = _record(
    "Annotation",
    {"placed": _needed(_list(_choice("op", "argument", "result"))), "type": Constraint, **_DOCS}
    | {"verify": _Checks, "verify_symbols": _Checks},
)

_Member = _either(text=_Text, map=_record("Member", {"type": _needed(_Text), "value": _Text, **_DOCS}))
_INTERFACE = {"of": _choice("ops", "types", "attributes"), "members": _by_name(_Member), **_DOCS}
_INTERFACE["methods"] = _by_name(_record("Method", {"takes": _by_name(_Text), "type": _Text, **_DOCS}))
# An overlay changes these key by key, and replaces other definitions whole.
AMENDABLE: dict[str, tuple[str, dict[str, Any]]] = {
    "types": ("Type", _DATA | {"identified_by": _Text}),
    "attributes": ("Attribute", _DATA | {"enum": _Text, "typed": _Flag}),
    "ops": ("Op", _OP),
    "families": ("Family", _OP | {"takes": _list(_Text)}),
    "traits": ("Trait", {"verify": _Checks, "verify_regions": _Checks, **_DOCS}),
}
SECTIONS: dict[str, Any] = {
    "enums": _record("Enum", _ENUM),
    "constraints": Constraint,
    **{section: _record(title, keys) for section, (title, keys) in AMENDABLE.items()},
    "interfaces": _record("Interface", _INTERFACE),
    "fragments": _record("Fragment", {"takes": _list(_Text), "syntax": _needed(Syntax), "directive": _Texts, **_DOCS}),
    "functions": _record("Function", {"takes": _list(_Text), "value": _needed(_Text), **_DOCS}),
    "annotations": _either(map=_Rule, list=_list(_Rule)),
}
_TOP = {"version": _Number, "dialect": _Text, "release": _Number, "allow_unknown_ops": _Flag, **_DOCS}
_TOP |= {"allow_unknown_types": _Flag, "constants": _Texts}
_TOP |= {
    "imports": _Texts,
    "include": _Texts,
    "hooks": _Texts,
    "nested_types": Constraint,
    "spelling": _by_name(_Texts),
}
_NEW_FIELDS = {key: _OP[key] for key in ("operands", "results", "attributes", "regions", "successors")}
_Added = _record("Added", _NEW_FIELDS | {"parameters": _DATA["parameters"]})
_AMENDING = {"add": _Added, "drop": _Texts, "done": _Texts, "use_draft": _Flag}
_OVERLAYS = SECTIONS | {name: _record(f"{title}Overlay", keys | _AMENDING) for name, (title, keys) in AMENDABLE.items()}
_TOP["overlay"] = _record("Overlay", {section: _by_name(shape) for section, shape in _OVERLAYS.items()})
_Spec = _record("Spec", _TOP | {section: _by_name(shape) for section, shape in SECTIONS.items()})


@cache
def _adapter() -> TypeAdapter[Any]:
    return TypeAdapter(_Spec)


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | _adapter().json_schema()


def violations(tree: Any) -> Iterator[tuple[tuple[str, ...], SpecError]]:
    """Each with the keys that lead to it."""
    try:
        _adapter().validate_python(tree)
    except ValidationError as failure:
        for error in failure.errors():
            node, path = tree, list[str]()
            for step in error["loc"]:
                if isinstance(node, dict) and step in node:
                    key = next(key for key in node if key == step)
                    node = node[step]
                    path.append(key)
                elif isinstance(node, list) and isinstance(step, int):
                    node = node[step]
            yield tuple(path), _explained(error["type"], error["msg"], node, path, str(error["loc"][-1]))


def _explained(kind: str, message: str, node: Any, path: list[str], last: str) -> SpecError:
    if kind == "missing":
        return Code.SCHEMA.at(node, f"the key '{last}' is missing; add it")
    if kind == "extra_forbidden":
        if last in ("is", "of", "where", "any_of", "all_of", "not"):
            return Code.SCHEMA.at(path[-1], f"the key '{last}' belongs to a constraint; write `type: {{{last}: ...}}`")
        hint = "; it belongs elsewhere" if last in _KEYS else did_you_mean(last, _KEYS)
        return Code.SCHEMA.at(
            path[-1], f"the key '{last}' is unknown here{hint or '; if it is part of a text, put this in quotes'}"
        )
    wanted = {"string_type": "text; put this in quotes", "string_pattern_mismatch": "a whole number"}
    wanted |= {"dict_type": "a mapping", "list_type": "a list"}
    text = f"expected {wanted[kind]}" if kind in wanted else message.replace("Input should be", "expected")
    return Code.SCHEMA.at(node, f"for '{path[-1]}', {text}" if path else text)


def op_violations(op: Any) -> Iterator[SpecError]:
    """For an op or a fragment whose arguments were filled in."""
    return (error for _, error in violations({"ops": {"": op}}))
