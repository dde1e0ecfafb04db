"""The encodings that a type or attribute declares for bytecode."""

from __future__ import annotations

import re
from typing import Any

from opweave.support.hints import did_you_mean

from ..loading.tree import Text, listed
from ..model.dialect import EncodedPart, Encoding
from ..model.expressions import NONE, TRUE, Expr, Variable, all_of, compare, negated
from ..model.fields import Field, FieldValue
from ..model.slots import Slot, View
from ..model.values import UNKNOWN
from ..naming import is_name
from ..problems import Code
from .expressions.conditions import read_when
from .expressions.reader import read_expression
from .expressions.scope import Scope
from .fields import Declarations, Declared

_ITEMS: tuple[str, ...] = (
    "varint",
    "signed",
    "boolean",
    "f64",
    "string",
    "type",
    "attribute",
    "optional varint",
    "optional attribute",
)
# A byte says whether it is there.
_ITEMS += ("optional flagged attribute",)
_LATER_FORM = re.compile(r"required|optional|varint|boolean|string|absent|operand [0-9]{1,3}")
_FORM = re.compile(rf"(?:((?:optional )?list) of )?({'|'.join(_ITEMS)})")


def read_encodings(declarations: Declarations, declared: Declared) -> tuple[Encoding, ...]:
    if declared.is_op:
        return ()
    if "bytecode" in declared.node and "identified_by" in declared.node:
        raise Code.SCHEMA.at(declared.node["bytecode"], "a type with `identified_by` is kept as text; remove this")
    return tuple(_encoding(declarations, declared, node) for node in listed(declared.node.get("bytecode")))


def read_later_layouts(declared: Declared) -> tuple[tuple[tuple[str, str], ...], ...]:
    """For each later release in which an op's properties differ: the keys that differ, with their forms."""
    layouts = listed(declared.node.get("bytecode")) if declared.is_op else []
    own = {field.key for field in declared.structure.of_role("attribute")}
    for key, form in (entry for layout in layouts for entry in layout.items()):
        if not _LATER_FORM.fullmatch(form):
            choices = (
                "required, optional, varint, boolean, string, absent, or `operand N` for a new field at that position"
            )
            raise Code.SCHEMA.at(form, f"in a later release a property is {choices}")
        if form == "absent" and key not in own:
            raise Code.UNKNOWN_NAME.at(key, f"this op has no attribute with the key '{key}'{did_you_mean(key, own)}")
    return tuple(tuple((str(key), str(form)) for key, form in layout.items()) for layout in layouts)


def _encoding(declarations: Declarations, declared: Declared, node: Any) -> Encoding:
    scope = Scope.of_definition(declared)
    parts = [_part(declarations, declared, name, stated) for name, stated in node.get("parts", {}).items()]
    arguments: dict[Field, Expr] = {part.field: Variable(part.name) for part in parts if part.field}
    read = Scope.of_variables(**{part.name: UNKNOWN for part in parts})
    for name, text in node.get("set", {}).items():
        arguments[declared.require(name)] = read_expression(declarations, text, read)
    tests = [read_when(declarations, node["when"], scope).value if "when" in node else TRUE]
    # Where the encoding would lose something, the text is written.
    for field in (field for field in declared.structure.fields if field not in arguments):
        if not (field.optional or field.depth or field.default):
            raise Code.BINDING.at(node, f"this encoding leaves out '{field.name}'; add it to `parts` or `set`")
        tests.append(negated(View.whole(Slot(field)).presence(FieldValue(field))))
    for part in parts:
        if part.field and part.field.value_type.optional and not (part.listed or part.item).startswith("optional"):
            tests.append(compare(part.value, "is not", NONE))
    return Encoding(int(node["code"]), all_of(tests), tuple(parts), tuple(arguments.items()))


def _part(declarations: Declarations, declared: Declared, name: Text, stated: Any) -> EncodedPart:
    form = stated if isinstance(stated, str) else stated["as"]
    if not (match := _FORM.fullmatch(form)) or not is_name(name):
        choices = f"{', '.join(_ITEMS)}, or a `list of` or an `optional list of` one of these"
        raise Code.SCHEMA.at(form, f"a part has a plain name, and is encoded as {choices}")
    field = declared.require(name) if isinstance(stated, str) else None
    value = (
        FieldValue(field) if field else read_expression(declarations, stated["value"], Scope.of_definition(declared))
    )
    return EncodedPart(str(name), match[2].replace(" ", "_"), (match[1] or "").replace(" ", "_"), value, field)
