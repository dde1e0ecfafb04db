"""The expression language: a closed part of Python, whose every name is checked and translated."""

from __future__ import annotations

import ast
import inspect
import re
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import opweave
from opweave import functions
from opweave.hints import did_you_mean

from ..code import Code, joined, literal, parsed, unparsed
from ..loading.tree import Text, is_set
from ..naming import escaped, snake_case
from ..problems import SpecError
from .kinds import RUNTIME_CLASSES, builtin_scalar
from .lookup import find, visible_names

if TYPE_CHECKING:
    from .namespace import Namespace

_PYTHON_FUNCTIONS = (
    "len all any sum min max abs range zip enumerate sorted reversed set list tuple int bool str".split()
)
_RUNTIME_FUNCTIONS = (
    "element shape size width with_element same_shape types same all_same unique product flatten present split merge "
    "static_part dynamic_part is_power_of_two matches word lookup ancestor constant signature"
).split()
_METHODS = "startswith endswith split lower join get keys values items count index bit_count has_trait".split()
_METHODS += ["with_element_type", "walk"]
_EDITS = re.compile(r"_|set_|move_|erase|replace_|add_|append|prepend|detach|clone|verify|to_text|error|from_")
_OBJECTS = [opweave.Operation, opweave.Value, opweave.Block, opweave.Region, opweave.AffineExpr, functions.Signature]
_MEMBERS = {name for cls in (*_OBJECTS, *RUNTIME_CLASSES.values()) for name in dir(cls) if not _EDITS.match(name)}
_MEMBERS |= {"argument_types", "result_types", "op", "position"}
_STRUCTURE = (ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Tuple, ast.List, ast.Set, ast.Dict)
_STRUCTURE_PARTS = (ast.Subscript, ast.Slice, ast.Starred, ast.Constant, ast.Load, ast.keyword)
_OPERATORS = (ast.boolop, ast.operator, ast.unaryop, ast.cmpop)
_LONGEST = 5000
_SUBJECT = "__subject__"


class Scope:
    """What names mean in one place. The methods give Python code, or None for an unknown name."""

    def __init__(self, namespace: Namespace) -> None:
        self.namespace = namespace

    def value(self, name: str, origin: Text) -> str | None:
        raise NotImplementedError

    def type_of(self, name: str, origin: Text) -> str | None:
        """For `name.type`, where that is not simply a member of the value."""
        return None

    def names(self) -> Iterable[str]:
        raise NotImplementedError

    def has_local(self, name: str) -> bool:
        return name in self.namespace.local_clashes


class PlainScope(Scope):
    def __init__(self, namespace: Namespace, values: dict[str, str]) -> None:
        super().__init__(namespace)
        self.values = values

    def value(self, name: str, origin: Text) -> str | None:
        return self.values.get(name)

    def names(self) -> Iterable[str]:
        return self.values

    def has_local(self, name: str) -> bool:
        return super().has_local(name) or any(name == code.partition(".")[0] for code in self.values.values())


def compile_expression(text: Text, scope: Scope) -> str:
    try:
        if len(text) > _LONGEST:
            raise ValueError("it is too long")
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(f"({text}\n)", mode="eval").body
        result = unparsed(_Compiler(text, scope).visit(tree))
        with warnings.catch_warnings(action="error"):
            compile(result, "", "eval")
    except (SyntaxError, ValueError, MemoryError) as error:
        hint = "; if it has a comma, put this in quotes" if text.count("(") != text.count(")") else ""
        raise SpecError(text, f"'{text}' is no expression ({getattr(error, 'msg', error)}){hint}") from None
    return result


def compile_message(text: Text, scope: Scope, show: str = "rt.show") -> str:
    """Text in which `${expression}` shows a value."""
    parts = re.split(r"\$\{([^{}]*)\}", text)
    pieces = []
    for position, part in enumerate(parts):
        if position % 2:
            value = compile_expression(Text.at(part, text), scope)
            part = Code(value if not show and re.fullmatch(r"[\w.]+", value) else f"{show or 'str'}({value})")
        pieces.append(part)
    return joined(pieces)


def _dotted(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Attribute) and (head := _dotted(node.value)):
        return [*head, node.attr]
    return [node.id] if isinstance(node, ast.Name) else []


class _Compiler(ast.NodeTransformer):
    def __init__(self, text: Text, scope: Scope) -> None:
        self.text = text
        self.scope = scope
        self.namespace = scope.namespace
        self.variables: dict[str, str] = {}

    def error(self, message: str) -> SpecError:
        return SpecError(self.text, message)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, (*_STRUCTURE, *_STRUCTURE_PARTS, *_OPERATORS)) or isinstance(node, ast.MatMult):
            raise self.error(f"an expression cannot use {type(node).__name__}; write a hook")
        return super().generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        name = node.id
        found = self.variables.get(name) or self.scope.value(name, self.text) or builtin_scalar(name)
        if found is None:
            hint = did_you_mean(name, [*self.scope.names(), *self.variables, "True", "False", "None"])
            raise self.error(f"there is no name '{name}' here{hint}")
        return parsed(found)

    def is_value(self, name: str) -> bool:
        return name in self.variables or name in self.scope.names()

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        path = _dotted(node)
        if len(path) == 2 and node.attr == "type" and path[0] not in self.variables:
            if (found := self.scope.type_of(path[0], self.text)) is not None:
                return parsed(found)
        if path and (path[-2][0].isupper() or not self.is_value(path[0])):
            if entry := find(self.namespace.spec, self.text, ".".join(path[:-1]), "enums"):
                return parsed(self.namespace.constraints.enum_of(entry).case(node.attr, self.text))
        member = node.attr if node.attr in _MEMBERS else escaped(snake_case(node.attr))
        owner = self.visit(node.value)
        if node.attr.startswith("_") or (member not in _MEMBERS and member not in self.namespace.members):
            hint = did_you_mean(member, _MEMBERS | self.namespace.members) or "; import the dialect that has it"
            raise self.error(f"nothing has a member '{node.attr}'{hint}")
        return ast.Attribute(owner, member, ast.Load())

    def comprehension(self, node: Any) -> ast.AST:
        outer = dict(self.variables)
        for clause in node.generators:
            clause.iter = self.visit(clause.iter)
            for target in ast.walk(clause.target):
                if isinstance(target, ast.Name):
                    name = target.id
                    while self.scope.has_local(target.id) or (target.id.startswith("_") and target.id.strip("_")[-1:]):
                        target.id = target.id.lstrip("_") + "_"
                    self.variables[name] = target.id
                elif not isinstance(target, ast.Tuple | ast.Store) or clause.is_async:
                    raise self.error("a comprehension binds plain names")
            clause.ifs = [self.visit(condition) for condition in clause.ifs]
        for part in ("key", "value") if isinstance(node, ast.DictComp) else ("elt",):
            setattr(node, part, self.visit(getattr(node, part)))
        self.variables = outer
        found: ast.AST = node
        return found

    visit_ListComp = visit_SetComp = visit_GeneratorExp = visit_DictComp = comprehension

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = ".".join(_dotted(node.func))
        if name == "isa":
            return self.isa(node)
        if name in ("type", "attr"):
            if len(node.args) != 1 or not isinstance(text := getattr(node.args[0], "value", None), str):
                raise self.error(f'{name}(...) takes one string, such as {name}("i32")')
            sort: Any = "type" if name == "type" else "attribute"
            return parsed(self.namespace.constraints.constant(Text.at(text, self.text), sort))
        if name == "lookup" and len(node.args) == 1:
            node.args.append(ast.Name("self" if "self" in self.scope.names() else "op"))
        arguments, keywords = [self.visit(a) for a in node.args], [self.visit(k) for k in node.keywords]
        if (function := self.function(name, node)) is not None:
            return ast.Call(parsed(function), arguments, keywords)
        if isinstance(node.func, ast.Attribute) and node.func.attr in _METHODS:
            return ast.Call(ast.Attribute(self.visit(node.func.value), node.func.attr, ast.Load()), arguments, keywords)
        known = [*_PYTHON_FUNCTIONS, *_RUNTIME_FUNCTIONS, *RUNTIME_CLASSES, *self.namespace.spec.hooks, "isa"]
        known += visible_names(self.namespace.spec, "functions", "types", "attributes")
        name = name or ast.unparse(node.func)
        raise self.error(f"there is no function '{name}'{did_you_mean(name, known) or '; define it, or write a hook'}")

    def function(self, name: str, call: ast.Call) -> str | None:
        from .namespace import function_name

        namespace, count = self.namespace, len(call.args) + len(call.keywords)
        is_counted = not any(isinstance(argument, ast.Starred) for argument in call.args)
        if entry := find(namespace.spec, self.text, name, "functions"):
            if is_counted and count != len(entry.node.get("takes", ())):
                raise self.error(f"{name} takes {len(entry.node.get('takes', ()))} arguments, not {count}")
            return namespace.reference(entry.spec, function_name(entry.name))
        if entry := find(namespace.spec, self.text, name, "types", "attributes", "enums"):
            if is_set(entry.node, "opaque"):
                raise self.error(f"{name} is called wrongly: it is opaque, so write it as type(...) or attr(...)")
            return namespace.reference(entry.spec, entry.name if entry.section == "enums" else entry.class_name)
        if name in _PYTHON_FUNCTIONS:
            return name
        if name in _RUNTIME_FUNCTIONS or name in RUNTIME_CLASSES:
            signature = inspect.signature(RUNTIME_CLASSES.get(name) or getattr(functions, name))
            try:
                if is_counted:
                    signature.bind(*call.args, **{keyword.arg or "": None for keyword in call.keywords})
            except TypeError as error:
                raise self.error(f"{name}({', '.join(signature.parameters)}) is called wrongly: {error}") from None
            return f"rt.{name}"
        return namespace.hook(Text.at(name, self.text), count) if namespace.has_hook(name) else None

    def isa(self, call: ast.Call) -> ast.AST:
        if len(call.args) != 2:
            raise self.error("isa takes a value and one constraint; join several with |")
        subject, choices = ast.unparse(self.visit(call.args[0])), self.choices(call.args[1])
        if all(is_text and re.fullmatch(r"\w+\.[\w.$]+", text) for text, is_text in choices):
            return parsed(f"rt.is_op({subject}, {', '.join(literal(text) for text, _ in choices)})")
        kind = self.namespace.constraints.kind(Text.at(" | ".join(text for text, _ in choices), self.text))
        if kind.sort == "type" and (kind.predicate or len(choices) > 2):
            return parsed(f"rt.meets({subject}, {self.namespace.predicate(kind)})")
        test = kind.test(_SUBJECT)
        if test.count(_SUBJECT) == 1 and (test.endswith(")") or re.fullmatch(r"[\w.]+", subject)):
            return parsed(test.replace(_SUBJECT, subject))
        return parsed(f"{self.namespace.predicate(kind)}({subject})")

    def choices(self, node: ast.expr) -> list[tuple[str, bool]]:
        """Each with whether it was written as a string."""
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
            return self.choices(node.left) + self.choices(node.right)
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return [(node.value, True)]
        if not _dotted(node):
            raise self.error("the second argument of isa names a constraint, or is a string")
        return [(".".join(_dotted(node)), False)]
