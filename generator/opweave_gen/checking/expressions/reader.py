"""From the text of an expression to its tree. The grammar is a closed part of Python's."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from opweave.support.hints import did_you_mean

from ...loading.tree import Text
from ...model import expressions as tree
from ...model.expressions import Expr, Formula, literal
from ...model.values import (
    BOOL,
    FLOAT,
    FOREIGN,
    INT,
    NOTHING,
    TEXT,
    TYPE,
    UNKNOWN,
    ValueType,
    list_of,
)
from ...problems import Code, SpecError
from ..builtin_kinds import builtin_scalar
from ..enums import case_of
from ..fields import Declarations
from ..lookup import find
from .calls import Calls, dotted
from .relations import common_of, either
from .scope import Scope, Typed
from .typing import Typing, once, passed, present

_LONGEST = 5000
_LITERALS = {bool: BOOL, int: INT, float: FLOAT, str: TEXT, type(None): NOTHING}
_OPERATORS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
}
_OPERATORS |= {ast.Pow: "**", ast.LShift: "<<", ast.RShift: ">>", ast.BitOr: "|", ast.BitAnd: "&", ast.BitXor: "^"}
_OPERATORS |= {ast.Not: "not", ast.USub: "-", ast.UAdd: "+", ast.Invert: "~", ast.Eq: "==", ast.NotEq: "!="}
_OPERATORS |= {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Is: "is", ast.IsNot: "is not"}
_OPERATORS |= {ast.In: "in", ast.NotIn: "not in"}
_COMPREHENSIONS: dict[type, Any] = {ast.ListComp: "list", ast.GeneratorExp: "list", ast.SetComp: "set"}


def read_expression(declarations: Declarations, text: Text, scope: Scope, wanted: ValueType = UNKNOWN) -> Expr:
    found = read_typed(declarations, text, scope)
    Typing(declarations, text).require(found, wanted, "this key")
    return passed(found, wanted)


def read_typed(declarations: Declarations, text: Text, scope: Scope) -> Typed:
    try:
        if len(text) > _LONGEST:
            raise ValueError("it is too long")
        with warnings.catch_warnings(action="ignore"):
            node = ast.parse(f"({text}\n)", mode="eval")
        found = Reader(declarations, text).read(node.body, scope)
        with warnings.catch_warnings(action="error"):
            compile(node, "", "eval")
    except (SyntaxError, ValueError, MemoryError) as error:
        hint = "; if it has a comma, put this in quotes" if text.count("(") != text.count(")") else ""
        raise Code.EXPRESSION.at(text, f"'{text}' is no expression ({getattr(error, 'msg', error)}){hint}") from None
    return found


def read_formula(declarations: Declarations, text: Text, scope: Scope) -> Formula:
    return Formula(str(text), read_expression(declarations, text, scope))


def read_message(declarations: Declarations, text: Text, scope: Scope, is_name: bool = False) -> Expr:
    """Text in which `${expression}` shows a value."""
    parts = re.split(r"\$\{([^{}]*)\}", text)
    read = [read_expression(declarations, Text.at(p, text), scope) if n % 2 else p for n, p in enumerate(parts)]
    return tree.Message(tuple(filter(None, read)), is_name)


class Reader:
    def __init__(self, declarations: Declarations, text: Text) -> None:
        self.declarations = declarations
        self.constraints = declarations.constraints
        self.surroundings = declarations.surroundings
        self.spec = declarations.surroundings.spec
        self.typing = Typing(declarations, text)
        self.text = text

    def result_of(self, key: Hashable, text: Text, scope: Scope) -> ValueType:
        """The type of a function's or a derived value's expression. One that uses itself is unknown there."""
        known = self.declarations.result_types
        if key not in known:
            known[key] = UNKNOWN
            found = read_typed(self.declarations, text, scope).type
            known[key] = UNKNOWN if found.sort in ("foreign", "nothing") else found
        return known[key]

    def error(self, message: str, code: Code = Code.EXPRESSION) -> SpecError:
        return code.at(self.text, message)

    def operator(self, node: ast.AST) -> str:
        if type(node) not in _OPERATORS:
            raise self.error(f"an expression cannot use {type(node).__name__}; write a hook")
        return _OPERATORS[type(node)]

    def read(self, node: ast.AST, scope: Scope) -> Typed:
        return scope.refined(self.unrefined(node, scope))

    def unrefined(self, node: ast.AST, scope: Scope) -> Typed:
        match node:
            case ast.Constant():
                return Typed(literal(node.value), _LITERALS.get(type(node.value), FOREIGN))
            case ast.Name():
                return self.name(node.id, scope)
            case ast.Attribute():
                return self.member(node, scope)
            case ast.Call():
                return Calls(self).call(node, scope)
            case ast.Subscript():
                return self.typing.index(self.read(node.value, scope), self.read(node.slice, scope))
            case ast.Slice():
                bounds = [
                    passed(self.read(part, scope), INT.or_nothing()) if part else None
                    for part in (node.lower, node.upper, node.step)
                ]
                return Typed(tree.Slice(*bounds), UNKNOWN)
            case ast.UnaryOp():
                operand, operator = self.read(node.operand, scope), self.operator(node.op)
                if operator == "not" and isinstance(operand.value, tree.Compare):
                    return Typed(tree.negated(operand.value), BOOL)
                if operator == "not":
                    return Typed(tree.Unary(operator, operand.value), BOOL)
                gives = INT if operand.type.sort == "bool" else operand.type.or_nothing(False)
                return Typed(tree.Unary(operator, present(operand)), gives)
            case ast.BinOp():
                return self.typing.binary(
                    self.read(node.left, scope), self.operator(node.op), self.read(node.right, scope)
                )
            case ast.Compare():
                parts = [self.read(part, scope) for part in (node.left, *node.comparators)]
                return self.typing.comparison(parts, tuple(map(self.operator, node.ops)))
            case ast.BoolOp():
                return self.logical(node, scope)
            case ast.IfExp():
                test = self.read(node.test, scope).value
                then, otherwise = self.read(node.body, scope.given(test)), self.read(
                    node.orelse, scope.given(test, False)
                )
                return Typed(tree.Conditional(test, then.value, otherwise.value), either((then.type, otherwise.type)))
            case ast.Starred():
                source, item = self.typing.items(self.read(node.value, scope))
                return Typed(tree.Spread(once(source)), item)
            case ast.List() | ast.Tuple() | ast.Set() | ast.Dict():
                return self.display(node, scope)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return self.comprehension(node, scope)
        raise self.error(f"an expression cannot use {type(node).__name__}; write a hook")

    def name(self, name: str, scope: Scope) -> Typed:
        if (found := scope.value(name)) is not None:
            if isinstance(found.value, tree.Derived) and (declared := scope.declared) is not None:
                with suppress(SpecError):  # It is reported where it is defined.
                    text = declared.derived[found.value.name]
                    type = self.result_of((declared, found.value.name), text, Scope.of_definition(declared))
                    return Typed(found.value, declared.promised.get(found.value.name, type))
            return found
        if (scalar := builtin_scalar(name)) is not None:
            return Typed(scalar, TYPE)
        hint = did_you_mean(name, [*scope.names(), "True", "False", "None"])
        raise self.error(f"there is no name '{name}' here{hint}", Code.UNKNOWN_NAME)

    def member(self, node: ast.Attribute, scope: Scope) -> Typed:
        path = dotted(node)
        if len(path) == 2 and node.attr == "type" and (found := scope.type_of(path[0])) is not None:
            return found
        if path and (path[-2][0].isupper() or scope.value(path[0]) is None):
            if entry := find(self.spec, self.text, ".".join(path[:-1]), "enums"):
                case = case_of(self.constraints.enum(entry), node.attr, self.text, Code.UNKNOWN_NAME)
                return Typed(case, ValueType("enum", ref=case.enum))
        found = self.typing.member(self.read(node.value, scope), node.attr)
        if path[:-1] == ["self"] and isinstance(getattr(scope.value(node.attr), "value", None), tree.Derived):
            return Typed(found.value, self.name(node.attr, scope).type)
        return found

    def logical(self, node: ast.BoolOp, scope: Scope) -> Typed:
        is_and, parts = isinstance(node.op, ast.And), []
        for value in node.values:
            parts.append(self.read(value, scope))
            scope = scope.given(parts[-1].value, is_and)
        types = [part.type if is_and else part.type.or_nothing(False) for part in parts[:-1]]
        joined = tree.Logical("and" if is_and else "or", tuple(part.value for part in parts))
        return Typed(joined, either((*types, parts[-1].type)))

    def display(self, node: ast.List | ast.Tuple | ast.Set | ast.Dict, scope: Scope) -> Typed:
        if isinstance(node, ast.Dict):
            values = [self.read(value, scope) for value in node.values]
            keys = [self.read(key, scope) if key else None for key in node.keys]
            pairs = [tree.Pair(k.value, v.value) if k else tree.Spread(v.value, True) for k, v in zip(keys, values)]
            parts = common_of(tuple(key.type for key in keys if key)), common_of(tuple(v.type for v in values))
            return Typed(tree.Display("mapping", tuple(pairs)), ValueType("mapping", parts) if all(keys) else FOREIGN)
        items = [self.read(item, scope) for item in node.elts]
        sort: Any = type(node).__name__.lower()
        display, types = tree.Display(sort, tuple(item.value for item in items)), tuple(item.type for item in items)
        if sort == "tuple" and not any(isinstance(item, ast.Starred) for item in node.elts):
            return Typed(display, ValueType("tuple", types))
        return Typed(display, ValueType("set" if sort == "set" else "list", (common_of(types),)))

    def target(self, node: ast.expr, type: ValueType, bound: dict[str, ValueType]) -> Expr:
        if isinstance(node, ast.Name):
            bound[node.id] = type
            return tree.Variable(node.id)
        if not isinstance(node, ast.Tuple):
            raise self.error("a comprehension binds plain names")
        is_known = type.sort == "tuple" and len(type.parts) == len(node.elts)
        types = type.parts if is_known else [UNKNOWN if type == UNKNOWN else FOREIGN] * len(node.elts)
        return tree.Display("tuple", tuple(self.target(*pair, bound) for pair in zip(node.elts, types)))

    def comprehension(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp, scope: Scope) -> Typed:
        clauses = []
        for clause in node.generators:
            if clause.is_async:
                raise self.error("a comprehension binds plain names")
            source, item = self.typing.items(self.read(clause.iter, scope))
            bound, conditions = dict(scope.variables), []
            target = self.target(clause.target, item, bound)
            scope = replace(scope, variables=bound)
            for condition in clause.ifs:
                conditions.append(self.read(condition, scope).value)
                scope = scope.given(conditions[-1])
            clauses.append(tree.Clause(target, once(source), tuple(conditions)))
        if isinstance(node, ast.DictComp):
            key, value = self.read(node.key, scope), self.read(node.value, scope)
            made = tree.Comprehension("mapping", tuple(clauses), tree.Pair(key.value, value.value))
            return Typed(made, ValueType("mapping", (key.type, value.type)))
        sort, found = _COMPREHENSIONS[type(node)], self.read(node.elt, scope)
        result = ValueType("set", (found.type,)) if sort == "set" else list_of(found.type)
        return Typed(tree.Comprehension(sort, tuple(clauses), found.value, isinstance(node, ast.GeneratorExp)), result)
