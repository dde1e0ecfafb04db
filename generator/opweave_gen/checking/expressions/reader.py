"""From the text of an expression to its tree. The grammar is a closed part of Python's."""

from __future__ import annotations

import ast
import inspect
import re
import warnings
from dataclasses import replace
from typing import Any

from opweave.definitions import functions as runtime_functions
from opweave.support.hints import did_you_mean

from ...loading.tree import Text, is_set
from ...model import expressions as tree
from ...model.expressions import Expr, Formula, builtin, literal
from ...model.kinds import Meets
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
    builtin_class,
    instance,
    list_of,
)
from ...problems import Code, SpecError
from ..annotations import annotated, parameter_types
from ..enums import case_of
from ..fields import Declarations
from ..kinds import RUNTIME_CLASSES, builtin_scalar
from ..lookup import Entry, find, visible_names
from .arguments import Arguments
from .functions import BUILTINS, LATER_BUILTINS, METHODS, ON_ITEMS, ON_TYPES, PRIMITIVES, primitive_result
from .relations import common, common_of, described
from .scope import Scope, Typed
from .typing import Typing, assumed, passed, present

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
_COMPREHENSIONS: dict[type, Any] = {ast.ListComp: "list", ast.GeneratorExp: "lazy", ast.SetComp: "set"}


def read_expression(declarations: Declarations, text: Text, scope: Scope, wanted: ValueType = UNKNOWN) -> Expr:
    return passed(read_typed(declarations, text, scope), wanted)


def read_typed(declarations: Declarations, text: Text, scope: Scope) -> Typed:
    try:
        if len(text) > _LONGEST:
            raise ValueError("it is too long")
        with warnings.catch_warnings(action="ignore"):
            node = ast.parse(f"({text}\n)", mode="eval")
        found = _Reader(declarations, text).read(node.body, scope)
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


def _dotted(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Attribute) and (head := _dotted(node.value)):
        return [*head, node.attr]
    return [node.id] if isinstance(node, ast.Name) else []


class _Reader:
    def __init__(self, declarations: Declarations, text: Text) -> None:
        self.declarations = declarations
        self.constraints = declarations.constraints
        self.surroundings = declarations.surroundings
        self.spec = declarations.surroundings.spec
        self.typing = Typing(declarations, text)
        self.text = text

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
                return self.call(node, scope)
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
                return Typed(tree.Unary(operator, present(operand)), operand.type.or_nothing(False))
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
                return Typed(tree.Conditional(test, then.value, otherwise.value), common(then.type, otherwise.type))
            case ast.Starred():
                source, item = self.typing.items(self.read(node.value, scope))
                return Typed(tree.Spread(source), item)
            case ast.List() | ast.Tuple() | ast.Set() | ast.Dict():
                return self.display(node, scope)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return self.comprehension(node, scope)
        raise self.error(f"an expression cannot use {type(node).__name__}; write a hook")

    def name(self, name: str, scope: Scope) -> Typed:
        if (found := scope.value(name)) is not None:
            return found
        if (scalar := builtin_scalar(name)) is not None:
            return Typed(scalar, TYPE)
        hint = did_you_mean(name, [*scope.names(), "True", "False", "None"])
        raise self.error(f"there is no name '{name}' here{hint}", Code.UNKNOWN_NAME)

    def member(self, node: ast.Attribute, scope: Scope) -> Typed:
        path = _dotted(node)
        if len(path) == 2 and node.attr == "type" and (found := scope.type_of(path[0])) is not None:
            return found
        if path and (path[-2][0].isupper() or scope.value(path[0]) is None):
            if entry := find(self.spec, self.text, ".".join(path[:-1]), "enums"):
                case = case_of(self.constraints.enum(entry), node.attr, self.text, Code.UNKNOWN_NAME)
                return Typed(case, ValueType("enum", ref=case.enum))
        return self.typing.member(self.read(node.value, scope), node.attr)

    def logical(self, node: ast.BoolOp, scope: Scope) -> Typed:
        is_and, parts = isinstance(node.op, ast.And), []
        for value in node.values:
            parts.append(self.read(value, scope))
            scope = scope.given(parts[-1].value, is_and)
        types = [part.type if is_and else part.type.or_nothing(False) for part in parts[:-1]]
        joined = tree.Logical("and" if is_and else "or", tuple(part.value for part in parts))
        return Typed(joined, common_of((*types, parts[-1].type)))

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
            clauses.append(tree.Clause(target, source, tuple(conditions)))
        if isinstance(node, ast.DictComp):
            key, value = self.read(node.key, scope), self.read(node.value, scope)
            made = tree.Comprehension("mapping", tuple(clauses), tree.Pair(key.value, value.value))
            return Typed(made, ValueType("mapping", (key.type, value.type)))
        sort, found = _COMPREHENSIONS[type(node)], self.read(node.elt, scope)
        result = ValueType("set", (found.type,)) if sort == "set" else list_of(found.type)
        return Typed(tree.Comprehension(sort, tuple(clauses), found.value), result)

    def call(self, node: ast.Call, scope: Scope) -> Typed:
        name = ".".join(_dotted(node.func))
        if name == "isa":
            return Typed(self.isa(node, scope), BOOL)
        if name in ("type", "attr"):
            if len(node.args) != 1 or not isinstance(text := getattr(node.args[0], "value", None), str):
                raise self.error(f'{name}(...) takes one string, such as {name}("i32")')
            constant = self.constraints.constant(Text.at(text, self.text), name == "type", Code.EXPRESSION)
            return Typed(constant, UNKNOWN)
        given = node.args
        if name == "lookup" and len(given) == 1:
            given = [*given, ast.Name("self" if "self" in scope.general else "op")]
        arguments = Arguments(
            [self.read(argument, scope) for argument in given],
            [(keyword.arg, self.read(keyword.value, scope)) for keyword in node.keywords],
        )
        if (found := self.function(name, arguments)) is not None:
            return found
        if isinstance(node.func, ast.Attribute) and node.func.attr in METHODS:
            return self.method(self.read(node.func.value, scope), node.func.attr, arguments)
        known = [*PRIMITIVES, *BUILTINS, *RUNTIME_CLASSES, *self.spec.hooks, "isa"]
        known += visible_names(self.spec, "functions", "types", "attributes")
        name = name or ast.unparse(node.func)
        hint = did_you_mean(name, known) or "; define it, or write a hook"
        raise self.error(f"there is no function '{name}'{hint}", Code.UNKNOWN_NAME)

    def method(self, owner: Typed, name: str, arguments: Arguments) -> Typed:
        is_sure = owner.type.sort != "instance" or name in self.typing.own_members(owner.type)
        value = present(owner) if is_sure else assumed(owner)
        is_known = value is owner.value and owner.type != UNKNOWN
        return Typed(tree.MethodCall(value, name, arguments.values()), METHODS[name] if is_known else UNKNOWN)

    def function(self, name: str, arguments: Arguments) -> Typed | None:
        if entry := find(self.spec, self.text, name, "functions"):
            if arguments.count not in (None, wanted := len(entry.node.get("takes", ()))):
                raise self.error(f"{name} takes {wanted} arguments, not {arguments.count}", Code.ARGUMENTS)
            return Typed(tree.Call(entry.ref, arguments.values()), UNKNOWN)
        if entry := find(self.spec, self.text, name, "types", "attributes", "enums"):
            return self.construction(name, entry, arguments)
        if name in PRIMITIVES:
            return self.primitive(name, arguments)
        if name in BUILTINS and not (name in LATER_BUILTINS and self.surroundings.has_hook(name)):
            self.signature(name, getattr(runtime_functions, name), arguments)
            for argument in arguments.plain if name in ON_TYPES else ():
                if argument.type.builtin_class == "Value":
                    self.typing.warn(f"{name} takes a type, not {described(argument.type)}{self.typing.fix(argument)}")
            return Typed(tree.Builtin(name, arguments.values()), BUILTINS[name])
        if name in RUNTIME_CLASSES:
            wanted_types = parameter_types(self.signature(name, RUNTIME_CLASSES[name], arguments).parameters.values())
            return Typed(tree.Call(builtin_class(name), arguments.values(wanted_types)), instance(name))
        if not self.surroundings.has_hook(name):
            return None
        hook = self.surroundings.hook(Text.at(name, self.text), len(arguments.plain) + len(arguments.named))
        function = self.surroundings.hook_function(hook)
        taken = {item.arg: annotated(item.annotation) for item in (*function.args.posonlyargs, *function.args.args)}
        return Typed(tree.Call(hook, arguments.values(taken)), annotated(function.returns))

    def signature(self, name: str, function: Any, arguments: Arguments) -> inspect.Signature:
        signature = inspect.signature(function)
        try:
            if arguments.count is not None:
                signature.bind(*arguments.plain, **{key or "": None for key, _ in arguments.named})
        except TypeError as error:
            message = f"{name}({', '.join(signature.parameters)}) is called wrongly: {error}"
            raise self.error(message, Code.ARGUMENTS) from None
        return signature

    def construction(self, name: str, entry: Entry, arguments: Arguments) -> Typed:
        if is_set(entry.node, "opaque"):
            message = f"{name} is called wrongly: it is opaque, so write it as type(...) or attr(...)"
            raise self.error(message, Code.ARGUMENTS)
        if entry.section == "enums":
            return Typed(tree.Call(entry.ref, arguments.values({"value": INT})), ValueType("enum", ref=entry.ref))
        if not arguments.plain and not arguments.named:
            return Typed(tree.Call(entry.ref, ()), instance(entry.ref))
        # The class may be the one whose fields are being read.
        declared = self.declarations.known.get(entry.identity, True) and self.declarations.of(entry)
        wanted = {field.identifier: field.value_type for field in declared.structure.fields} if declared else {}
        return Typed(tree.Call(entry.ref, arguments.values(wanted)), instance(entry.ref))

    def primitive(self, name: str, arguments: Arguments) -> Typed:
        plain = arguments.plain
        for position, argument in enumerate(plain):
            if isinstance(argument.value, tree.Spread) or name in ("bool", "str"):
                continue
            if (name in ON_ITEMS and (name == "zip" or not position)) or (name in ("min", "max") and len(plain) == 1):
                source, item = self.typing.items(argument)
                needs_numbers = name in ("sum", "min", "max", "sorted") and (item.optional or item == FOREIGN)
                is_doubted = needs_numbers and not isinstance(argument.value, tree.Assumed)
                plain[position] = Typed(
                    tree.Assumed(source) if is_doubted else source, list_of(UNKNOWN if is_doubted else item)
                )
            elif present(argument) is not argument.value:
                plain[position] = Typed(present(argument), UNKNOWN)
        result = UNKNOWN if arguments.count is None else primitive_result(name, [argument.type for argument in plain])
        return Typed(tree.Primitive(name, arguments.values()), result)

    def isa(self, call: ast.Call, scope: Scope) -> Expr:
        if len(call.args) != 2:
            raise self.error("isa takes a value and one constraint; join several with |")
        subject, choices = self.read(call.args[0], scope), self.choices(call.args[1])
        if all(is_text and re.fullmatch(r"\w+\.[\w.$]+", text) for text, is_text in choices):
            names = [self.surroundings.op_name(Text.at(text, self.text)) for text, _ in choices]
            return builtin("is_op", subject.value, *map(literal, names))
        kind = self.constraints.kind(Text.at(" | ".join(text for text, _ in choices), self.text))
        if subject.type.builtin_class == "Value" and kind.sort == "type":
            self.typing.warn(f"a Value is never {kind.summary}{self.typing.fix(subject)}")
        return Meets(subject.value, kind)

    def choices(self, node: ast.expr) -> list[tuple[str, bool]]:
        """Each with whether it was written as a string."""
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
            return self.choices(node.left) + self.choices(node.right)
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return [(node.value, True)]
        if not _dotted(node):
            raise self.error("the second argument of isa names a constraint, or is a string")
        return [(".".join(_dotted(node)), False)]
