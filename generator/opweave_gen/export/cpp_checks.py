"""The expressions that C++ can say: those over integers, types, and the parameters of the dialect's own types."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Literal

from ..model import expressions as ex
from ..model.dialect import Definition
from ..model.fields import Field, FieldType, FieldValue
from ..model.values import Ref
from ..trees import Node
from .ods import is_cpp_name
from .translation import Inexpressible, Translation

_INTEGER_OPERATORS = ("+", "-", "*", "<", "<=", ">", ">=")


class Cpp(Node):
    sort: Literal[
        "number", "type_of", "parameter", "attribute", "count", "scalar", "builtin", "member", "make", "not", "infix"
    ]
    value: Literal["int", "bool", "type"]
    text: str = ""
    parts: tuple[Cpp, ...] = ()
    field: Field | None = None
    # The class of a type, where the constraints ensure it.
    definition: Ref | None = None


def _is_integer(field: Field) -> bool:
    return field.role == "parameter" and field.arity == "1" and 0 < field.kind.bits <= 32


def _is_integer_attribute(field: Field) -> bool:
    """Its `getInt` gives what Python has."""
    scalar = field.kind.scalar.text if field.kind.scalar and field.kind.form == "int" else ""
    is_there = field.role == "attribute" and not (field.optional or field.default or field.discardable or field.native)
    return is_there and is_cpp_name(field.key) and scalar in ("i8", "i16", "i32", "i64", "index")


def _is_list_of_values(field: Field) -> bool:
    return field.role in ("operand", "result") and field.depth == 1


def _is_ranked(field: Field) -> bool:
    return field.kind.value.builtin_class in ("RankedTensorType", "MemRefType", "VectorType")


class Lowering:
    """Raises `Inexpressible`."""

    def __init__(self, translation: Translation, variables: Mapping[str, Cpp] | None = None) -> None:
        self.translation, self.variables = translation, variables or {}

    def typed(self, expression: ex.Expr, value: str) -> Cpp:
        if (found := self.lowered(expression)).value != value:
            raise Inexpressible
        return found

    def lowered(self, expression: ex.Expr) -> Cpp:
        match expression:
            case ex.Literal(sort="int", value=int(number)) if abs(number) < 2**31:
                return Cpp("number", "int", str(number))
            case ex.Assumed(value=value):
                return self.lowered(value)
            case ex.Variable(name=name) if name in self.variables:
                return self.variables[name]
            case FieldType(field=field) if field.arity == "1" and field.role in ("operand", "result"):
                return Cpp("type_of", "type", field=field, definition=field.kind.definition)
            case FieldValue(field=field) if _is_integer(field):
                return Cpp("parameter", "int", field=field)
            case FieldValue(field=field) if _is_integer_attribute(field):
                return Cpp("attribute", "int", field=field)
            case ex.Primitive(name="len", arguments=(FieldValue(field=field),)) if _is_list_of_values(field):
                return Cpp("count", "int", field=field)
            case ex.Constant(sort="scalar", text=text) if re.fullmatch(r"i\d+|f(16|32|64)|bf16|index", text):
                return Cpp("scalar", "type", text)
            case ex.Builtin(name="added", arguments=(left, right)):
                return self.lowered(ex.Binary(left, "+", right))
            case ex.Builtin(name="same", arguments=(left, right)):
                return self.lowered(ex.Compare((left, right), ("==",)))
            case ex.Builtin(name="element", arguments=(type,)):
                return Cpp("builtin", "type", "element", (self.typed(type, "type"),))
            case ex.Builtin(name="same_shape", arguments=(first, second)):
                return Cpp("builtin", "bool", "same_shape", (self.typed(first, "type"), self.typed(second, "type")))
            case ex.Member(owner=FieldType(field=field), name="rank") if _is_ranked(field):
                return Cpp("builtin", "int", "rank", (self.typed(expression.owner, "type"),))
            case ex.Member(name=name):
                owner = self.lowered(expression.owner)
                if (member := self._own_type(owner.definition).structure.find(name)) and _is_integer(member):
                    return Cpp("member", "int", parts=(owner,), field=member)
            case ex.Unary(operator="not"):
                return Cpp("not", "bool", parts=(self.typed(expression.operand, "bool"),))
            case ex.Unary(operator="-"):
                return self.lowered(ex.Binary(ex.literal(0), "-", expression.operand))
            case ex.Binary(operator=operator) if operator in _INTEGER_OPERATORS:
                parts = (self.typed(expression.left, "int"), self.typed(expression.right, "int"))
                return Cpp("infix", "int", operator, parts)
            case ex.Logical(operator=joint):
                return Cpp("infix", "bool", joint, tuple(self.typed(part, "bool") for part in expression.parts))
            case ex.Compare(parts=(left, right), operators=(operator,)):
                known = self.lowered(left)
                if operator in ("==", "!=") or (operator in _INTEGER_OPERATORS and known.value == "int"):
                    return Cpp("infix", "bool", operator, (known, self.typed(right, known.value)))
            case ex.Compare(parts=chain, operators=operators):
                links = [ex.Compare(pair, (operator,)) for pair, operator in zip(pairwise(chain), operators)]
                return self.lowered(ex.all_of(links))
            case ex.Call(callee=Ref() as callee):
                return self._call(callee, tuple(map(self.lowered, expression.arguments)))
        raise Inexpressible

    def _own_type(self, ref: Ref | None) -> Definition:
        if ref is None or not self.translation.is_own(ref) or ref.section != "types" or ref in self.translation.as_text:
            raise Inexpressible
        return self.translation.definitions[ref]

    def _call(self, callee: Ref, arguments: tuple[Cpp, ...]) -> Cpp:
        if function := self.translation.functions.get(callee):
            # Without its own entry, a function that calls itself is inexpressible.
            del self.translation.functions[callee]
            try:
                return Lowering(self.translation, dict(zip(function.parameters, arguments))).lowered(function.value)
            finally:
                self.translation.functions[callee] = function
        fields = self._own_type(callee).structure.fields
        if len(fields) != len(arguments) or not all(map(_is_integer, fields)):
            raise Inexpressible
        return Cpp("make", "type", parts=arguments, definition=callee)
