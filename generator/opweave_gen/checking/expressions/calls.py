"""The calls in an expression: of built-in functions, of a spec's own, of hooks, methods and constructors."""

from __future__ import annotations

import ast
import inspect
import re
from functools import cache
from typing import TYPE_CHECKING, Any

from opweave.definitions import functions as runtime_functions
from opweave.support.hints import did_you_mean

from ...loading.tree import Text, is_set
from ...model import expressions as tree
from ...model.expressions import Expr, builtin, literal
from ...model.kinds import Meets
from ...model.values import (
    ATTRIBUTE,
    BOOL,
    FOREIGN,
    INT,
    TYPE,
    UNKNOWN,
    ValueType,
    builtin_class,
    instance,
    list_of,
)
from ...problems import Code, SpecError
from ..annotations import annotated, names_container, parameter_types
from ..builtin_kinds import RUNTIME_CLASSES
from ..fields import Declared
from ..lookup import Entry, find, hidden_builtin, visible_names
from ..stated_types import parameters_of
from .arguments import Arguments
from .functions import BUILTINS, METHODS, ON_ITEMS, ONE_SHOT, PRIMITIVES, builtin_result, primitive_result
from .relations import SEQUENCES, cannot_be, described
from .scope import Scope, Typed
from .truth import require_doubtful
from .typing import assumed, concrete, once, present

if TYPE_CHECKING:
    from .reader import Reader

_NUMBERS_ONLY = ("abs", "range")
# The fewest and the most arguments, for those that do not take just one.
_COUNTS = {
    "range": (1, 3),
    "enumerate": (1, 2),
    "sum": (1, 2),
    "int": (1, 2),
    "zip": (1, 99),
    "min": (1, 99),
    "max": (1, 99),
}
_COUNTS |= dict.fromkeys(("set", "list", "tuple"), (0, 1))
_signature_of = cache(inspect.signature)


def dotted(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Attribute) and (head := dotted(node.value)):
        return [*head, node.attr]
    return [node.id] if isinstance(node, ast.Name) else []


def _listed(call: Expr) -> Expr:
    return tree.Primitive("list", (call,))


class Calls:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.read, self.error, self.text = reader, reader.read, reader.error, reader.text
        self.declarations, self.constraints, self.typing = reader.declarations, reader.constraints, reader.typing
        self.surroundings, self.spec = reader.surroundings, reader.spec

    def call(self, node: ast.Call, scope: Scope) -> Typed:
        name = ".".join(dotted(node.func))
        if name == "isa":
            return Typed(self.isa(node, scope), BOOL)
        if name in ("type", "attr"):
            if len(node.args) != 1 or not isinstance(text := getattr(node.args[0], "value", None), str):
                raise self.error(f'{name}(...) takes one string, such as {name}("i32")')
            constant = self.constraints.constant(Text.at(text, self.text), name == "type", Code.EXPRESSION)
            return Typed(constant, TYPE if name == "type" else ATTRIBUTE)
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
        if name == "has_trait":
            for trait in self.texts(arguments):
                self.surroundings.require_trait(trait)
        given = arguments.values()
        if name in ("count", "index") and len(given) == len(arguments.plain) == 1:
            if arguments.plain[0].type.sort in SEQUENCES:
                value, given = builtin("frozen", value), (builtin("frozen", given[0]),)
        call = tree.MethodCall(value, name, given)
        is_test = METHODS[name] == BOOL
        return Typed(_listed(call) if name in ONE_SHOT else call, METHODS[name] if is_known or is_test else UNKNOWN)

    def texts(self, arguments: Arguments) -> list[Text]:
        """Those that are written out."""
        values = [
            getattr(item.value, "value", None) for item in arguments.plain if isinstance(item.value, tree.Literal)
        ]
        return [Text.at(value, self.text) for value in values if isinstance(value, str)]

    def function(self, name: str, arguments: Arguments) -> Typed | None:
        if entry := find(self.spec, self.text, name, "functions"):
            return self.own_function(name, entry, arguments)
        if entry := find(self.spec, self.text, name, "types", "attributes", "enums"):
            if (doubt := hidden_builtin(entry, Text.at(name, self.text))) is not None:
                self.surroundings.report.warn(doubt)
            return self.construction(name, entry, arguments)
        if name in PRIMITIVES:
            return self.primitive(name, arguments)
        if name in BUILTINS:
            return self.builtin(name, arguments)
        if name.removeprefix("builtin.") in RUNTIME_CLASSES:
            name = name.removeprefix("builtin.")
            wanted_types = parameter_types(self.signature(name, RUNTIME_CLASSES[name], arguments).parameters.values())
            arguments.require(self.typing, wanted_types, name)
            return Typed(tree.Call(builtin_class(name), arguments.values(wanted_types)), instance(name))
        if not self.surroundings.has_hook(name):
            return None
        hook = self.surroundings.hook(Text.at(name, self.text), len(arguments.plain) + len(arguments.named))
        function = self.surroundings.hook_function(hook)
        parameters = (*function.args.posonlyargs, *function.args.args)
        taken = {item.arg: annotated(item.annotation) for item in parameters}
        arguments.require(self.typing, taken, name)
        for position, (given, parameter) in enumerate(zip(arguments.plain, parameters)):
            if names_container(parameter.annotation) and not isinstance(given.value, tree.Spread):
                arguments.plain[position] = Typed(concrete(given), given.type)
        return Typed(tree.Call(hook, arguments.values(taken)), annotated(function.returns))

    def own_function(self, name: str, entry: Entry, arguments: Arguments) -> Typed:
        if arguments.count not in (None, count := len(entry.node.get("takes", ()))):
            raise self.error(f"{name} takes {count} arguments, not {arguments.count}", Code.ARGUMENTS)
        try:
            wanted = parameters_of(entry)
            result = self.result_for(entry, wanted)
        except SpecError:  # It is reported where it is defined.
            return Typed(tree.Call(entry.ref, arguments.values()), UNKNOWN)
        arguments.require(self.typing, wanted, name)
        if arguments.count is not None and not arguments.named:
            # A value in place of its type is a common slip, so it is looked for also where no type is stated.
            given = {key: item.type for key, item in zip(wanted, arguments.plain) if wanted[key] == UNKNOWN}
            try:
                self.result_for(entry, wanted | {k: type for k, type in given.items() if type.builtin_class == "Value"})
            except SpecError as error:
                self.typing.refuse(f"{name} cannot take a Value ({error.problem.message})")
        return Typed(tree.Call(entry.ref, arguments.values(wanted)), result)

    def result_for(self, function: Entry, parameters: dict[str, ValueType]) -> ValueType:
        key = (function.identity, *parameters.values())
        return self.reader.result_of(key, function.node["value"], Scope.of_variables(**parameters))

    def builtin(self, name: str, arguments: Arguments) -> Typed:
        if name in self.spec.hooks and (self.text.where.document.spec or self.spec) is self.spec:
            raise self.error(f"the hook {name} has the name of a built-in function; rename it", Code.HOOK)
        signature = self.signature(name, getattr(runtime_functions, name), arguments)
        wanted = parameter_types(parameters := signature.parameters.values())
        if (last := [*parameters][-1]).kind == last.VAR_POSITIONAL:
            wanted |= {f"{last.name}{number}": wanted[last.name] for number in range(len(arguments.plain))}
        arguments.require(self.typing, wanted, name)
        if name == "same" and len(arguments.plain) == 2:
            self.typing.require_comparable(*arguments.plain)
        for named in self.texts(arguments) if name == "ancestor" else ():
            (self.surroundings.op_name if "." in named else self.surroundings.require_trait)(named)
        if name == "matches":
            for pattern in self.texts(Arguments(arguments.plain[1:], [])):
                try:
                    re.compile(pattern)
                except (re.error, OverflowError) as error:
                    raise self.error(f"'{pattern}' is no regular expression ({error})") from None
        if name in ("all_same", "unique", "product", "flatten", "present"):
            arguments.plain[:] = [Typed(once(item.value), item.type) for item in arguments.plain]
        result = builtin_result(name, annotated(signature.return_annotation), [item.type for item in arguments.plain])
        return Typed(tree.Builtin(name, arguments.values(wanted)), result)

    def signature(self, name: str, function: Any, arguments: Arguments) -> inspect.Signature:
        signature = _signature_of(function)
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
        # The class may be the one whose fields are being read.
        declared = self.declarations.known.get(entry.identity, True) and self.declarations.of(entry)
        wanted = {field.identifier: field.value_type for field in declared.structure.fields} if declared else {}
        if declared and arguments.count is not None:
            self.require_parameters(name, declared, arguments)
        arguments.require(self.typing, wanted, name)
        return Typed(tree.Call(entry.ref, arguments.values(wanted)), instance(entry.ref))

    def require_parameters(self, name: str, declared: Declared, arguments: Arguments) -> None:
        fields = declared.structure.fields
        names, by_name = [field.identifier for field in fields], [key for key, _ in arguments.named if key]
        given, call = [*names[: len(arguments.plain)], *by_name], f"{name}({', '.join(names)}) is called wrongly"
        if len(arguments.plain) > len(fields):
            raise self.error(f"{call}: it gets {len(arguments.plain)} arguments", Code.ARGUMENTS)
        for key in (key for key in by_name if given.count(key) > 1 or key not in (*names, "context")):
            raise self.error(f"{call}: '{key}' is unknown, or is given twice", Code.ARGUMENTS)
        own = fields[:-1] if is_set(declared.node, "typed") else fields
        for field in own if len(by_name) == len(arguments.named) else ():
            if field.identifier not in given and not (field.optional or field.default or field.depth):
                raise self.error(f"{call}: '{field.identifier}' is missing", Code.ARGUMENTS)

    def primitive(self, name: str, arguments: Arguments) -> Typed:
        plain = arguments.plain
        for position, argument in enumerate(plain):
            if isinstance(argument.value, tree.Spread) or name in ("bool", "str"):
                continue
            if (name in ON_ITEMS and (name == "zip" or not position)) or (name in ("min", "max") and len(plain) == 1):
                source, item = self.typing.items(argument)
                source = source if name in ("len", "reversed") else once(source)
                if name in ("all", "any"):
                    require_doubtful(self.typing, Typed(getattr(source, "item", source), item), "each item")
                if name == "sum" and len(plain) == 1 and cannot_be(item, INT):
                    self.typing.refuse(f"sum takes numbers, not {described(item)}")
                needs_numbers = name in ("sum", "min", "max", "sorted") and (item.optional or item == FOREIGN)
                is_doubted = needs_numbers and not isinstance(argument.value, tree.Assumed)
                plain[position] = Typed(
                    tree.Assumed(source) if is_doubted else source, list_of(UNKNOWN if is_doubted else item)
                )
            elif name in _NUMBERS_ONLY and cannot_be(argument.type, INT):
                self.typing.require(argument, INT, name)
            elif present(argument) is not argument.value:
                plain[position] = Typed(present(argument), UNKNOWN)
        result = UNKNOWN if arguments.count is None else primitive_result(name, [argument.type for argument in plain])
        least, most = _COUNTS.get(name, (1, 1))
        if arguments.count is not None and not least <= len(plain) <= most:
            raise self.error(f"{name} cannot take {len(plain)} arguments", Code.ARGUMENTS)
        call = tree.Primitive(name, arguments.values())
        return Typed(_listed(call) if name in ONE_SHOT else call, result)

    def isa(self, call: ast.Call, scope: Scope) -> Expr:
        if len(call.args) != 2:
            raise self.error("isa takes a value and one constraint; join several with |")
        subject, choices = self.read(call.args[0], scope), self.choices(call.args[1])
        if all(is_text and re.fullmatch(r"\w+\.[\w.$]+", text) for text, is_text in choices):
            names = [self.surroundings.op_name(Text.at(text, self.text)) for text, _ in choices]
            return builtin("is_op", subject.value, *map(literal, names))
        kind = self.constraints.kind(Text.at(" | ".join(text for text, _ in choices), self.text))
        if subject.type.builtin_class == "Value" and kind.sort == "type":
            self.typing.refuse(f"a Value is never {kind.summary}{self.typing.fix(subject)}")
        if kind.sort == "type" and cannot_be(subject.type, TYPE) and subject.type.sort != "instance":
            self.typing.refuse(f"{described(subject.type)} is never {kind.summary}")
        return Meets(subject.value, kind)

    def choices(self, node: ast.expr) -> list[tuple[str, bool]]:
        """Each with whether it was written as a string."""
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
            return self.choices(node.left) + self.choices(node.right)
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return [(node.value, True)]
        if not dotted(node):
            raise self.error("the second argument of isa names a constraint, or is a string")
        return [(".".join(dotted(node)), False)]
