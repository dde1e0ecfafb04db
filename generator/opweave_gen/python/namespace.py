"""The top level of one generated module: what it refers to, and the helpers that its classes need."""

from __future__ import annotations

import re
from collections.abc import Callable, Container
from typing import cast

from ..model import expressions as model
from ..model import kinds
from ..model.dialect import Dialect
from ..model.expressions import TRUE, Constant, Expr, Member, Primitive, Variable, all_of, builtin, compare, negated
from ..model.kinds import Conversion, Kind, Test
from ..model.values import TYPE, HookRef, Ref, ValueType
from ..naming import LOCAL_CLASHES, Names, case_name, function_name, module_name, predicate_name, snake_case
from ..trees import Node, rewrite, walk
from .passes.assumptions import without_needless_assumptions
from .plans import ConverterConstant, Function, HoldingConstant, Predicate
from .terms import (
    Convert,
    Converter,
    Direction,
    Global,
    Hint,
    HintSort,
    Import,
    Invoke,
    IsInstance,
    RuntimeClass,
    Shown,
    Text,
)

# Gives the package of a dialect as this module's code writes it: "." for its own.
PackageOf = Callable[[str], str]
Meaning = Callable[[Node], Expr | None]
IT = Variable("it")
_LONGEST_NAME = 40


def _slug(text: str) -> str:
    return (
        snake_case(re.sub(r"\b(an?|of|type|for|which|self|each|item|is)\b", " ", text))[:_LONGEST_NAME].strip("_")
        or "any"
    )


def _shows_class(test: Test) -> bool:
    """Whether it calls just one predicate on its subject, from which a type checker then learns the class."""
    if isinstance(test, kinds.Combined) and test.operator == "and":
        return _shows_class(test.tests[0]) and all(isinstance(other, kinds.Elements) for other in test.tests[1:])
    return isinstance(test, kinds.NamedTest | kinds.Where)


def _is_simple(subject: Expr) -> bool:
    return _is_simple(subject.owner) if isinstance(subject, Member) else subject.IS_LEAF


class Namespace:
    def __init__(self, dialect: Dialect, package_of: PackageOf) -> None:
        self.dialect = dialect
        self.package_of = package_of
        self.private_names = Names({"_TYPES", "_ATTRIBUTES"})
        # What a local variable must not hide.
        self.local_clashes = LOCAL_CLASHES | {predicate_name(item.ref.name) for item in dialect.constraints}
        self.local_clashes |= {function_name(item.ref.name) for item in dialect.functions}
        self.imports: dict[tuple[str, str], Import] = {}
        self.predicates: dict[tuple[Test, str], Predicate] = {}
        self.converters: dict[Conversion, ConverterConstant] = {}
        self.holdings: dict[tuple[Expr, Expr], HoldingConstant] = {}
        self.fragments: dict[Function, Function] = {}

    def imported(self, dialect: str, hooks: str = "") -> Import:
        module = hooks or module_name(dialect)
        if (key := (self.package_of(dialect), module)) not in self.imports:
            self.imports[key] = Import(self.private_names.fresh(f"_{module}"), *key, has_hooks=bool(hooks))
        return self.imports[key]

    def reference(self, ref: Ref | HookRef, name: str = "") -> Expr:
        if isinstance(ref, HookRef):
            return Global(ref.name, self.imported(ref.dialect, ref.module))
        if not ref.dialect:
            return Hint(cast(HintSort, ref.name)) if ref.section == "plain" else RuntimeClass(ref.name)
        rename = {"constraints": predicate_name, "functions": function_name}.get(ref.section, str)
        return Global(
            name or rename(ref.name), None if ref.dialect == self.dialect.name else self.imported(ref.dialect)
        )

    def hint(self, type: ValueType) -> Hint:
        parts = tuple(self.hint(part) for part in type.parts if type.sort != "instance" or part != TYPE)
        return Hint(type.sort, parts, self.reference(type.ref) if type.ref else None, type.optional)

    def lower(self, expression: Expr, meaning: Meaning = lambda node: None) -> Expr:
        """Puts this module's names in place of the model's references. `meaning` does that for a method's."""

        def lower(part: Expr) -> Expr:
            return rewrite(part, replacement)

        def replacement(node: Node) -> Expr | None:
            match node:
                case model.Literal():
                    return node
                case model.Call():
                    return Invoke(self.reference(node.callee), tuple(map(lower, node.arguments)))
                case model.Case():
                    return Member(self.reference(node.enum), case_name(node.word))
                case model.Message():
                    values = [part if isinstance(part, str) else lower(part) for part in node.parts]
                    show = Shown if node.is_name else lambda value: builtin("show", value)
                    return Text(tuple(part if isinstance(part, str) else show(part) for part in values))
                case model.Unary(operator="not", operand=kinds.Meets()):
                    test = lower(node.operand)
                    return negated(test) if isinstance(test, model.Compare) else node.changed(operand=test)
                case kinds.Meets():
                    return self.meets(lower(node.subject), node.kind)
                case kinds.Required():
                    return builtin(
                        "required_type", lower(node.type), self.predicate(node.kind), model.literal(node.name)
                    )
                case kinds.Unwrapped():
                    return self.convert("unwrap", node.kind, lower(node.attribute))
            return meaning(node)

        return lower(expression)

    def meets(self, subject: Expr, kind: Kind) -> Expr:
        test = self.test(kind.test, subject)
        if kind.sort == "type" and (isinstance(kind.test, kinds.NamedTest) or len(getattr(test, "parts", ())) > 2):
            return builtin("meets", subject, self.predicate(kind))
        is_inline = _is_simple(subject) or walk(test).count(subject) == 1
        return test if is_inline else Invoke(self.predicate(kind), (subject,))

    def test(self, test: Test, subject: Expr) -> Expr:
        match test:
            case kinds.InstanceOf() if test.ref.implementers in ("types", "attributes"):
                return builtin("implements", subject, self.reference(test.ref))
            case kinds.InstanceOf():
                return IsInstance(subject, (self.reference(test.ref),))
            case kinds.Exactly():
                return compare(subject, "is", test.constant)
            case kinds.NamedTest():
                return Invoke(self.reference(test.ref), (subject,))
            case kinds.Combined():
                parts = [self.test(part, subject) for part in test.tests]
                return all_of(parts) if test.operator == "and" else _either(parts, subject)
            case kinds.Excluded():
                return negated(self.test(test.test, subject))
            case kinds.Property():
                return builtin(test.name, subject, *test.arguments)
            case kinds.IsCase():
                stored = () if test.stored_as is None else (test.stored_as,)
                return builtin("is_stored_case" if stored else "is_case", subject, self.reference(test.enum), *stored)
            case kinds.OnMember():
                return self.test(test.test, Member(subject, test.name))
            case kinds.EachItem():
                return Primitive("all", (Primitive("map", (self.predicate(test.kind), Member(subject, "value"))),))
            case kinds.Elements():
                return Invoke(self.predicate(test.kind), (builtin("element_of", subject),))
            case kinds.Where():
                return Invoke(self.test_function(test, test.phrase), (subject,))
        return TRUE

    def predicate(self, kind: Kind, local: bool = False) -> Expr:
        """A `local` one can be named without importing another dialect."""
        if isinstance(test := kind.test, kinds.NamedTest) and test.summary == kind.summary:
            if not local or test.ref.dialect == self.dialect.name:
                return self.reference(test.ref)
        return self.test_function(test, kind.summary)

    def test_function(self, test: Test, wanted: str) -> Global:
        if (test, wanted) not in self.predicates:
            made = self.predicate_plan("", test, wanted)
            self.predicates[test, wanted] = made.changed(name=self.private_names.fresh("_is_" + _slug(wanted)))
        return Global(self.predicates[test, wanted].name)

    def predicate_plan(self, name: str, test: Test, wanted: str) -> Predicate:
        if not isinstance(test, kinds.Where):
            return Predicate(name, wanted, self.test(test, IT), guarded=False)
        plain = self.unwrapped(test.base, IT) if test.base.form != "type" else self.convert("unwrap", test.base, IT)

        def meaning(node: Node) -> Expr | None:
            if isinstance(node, Variable):
                return plain if node.name == "self" else self.variable(node.name, {IT.name})
            return None

        condition = all_of([self.test(test.base.test, IT), self.lower(self.dialect.conditions[test], meaning)])
        ensures = self.ensured(test.base)
        is_typed = ensures is not None and _shows_class(test.base.test)
        condition = without_needless_assumptions(condition, *[IT] * is_typed)
        return Predicate(name, wanted, condition, True, is_typed, ensures)

    def ensured(self, kind: Kind) -> Hint | None:
        """The class of the types that it allows, if that says anything."""
        return self.hint(kind.value) if kind.sort == "type" and kind.value != TYPE else None

    def variable(self, name: str, taken: Container[str] = ()) -> Variable:
        while name in self.local_clashes or name in taken or (name.startswith("_") and name.strip("_")):
            name = name.lstrip("_") + "_"
        return Variable(name)

    def converter(self, conversion: Conversion | None) -> Expr:
        if conversion is None or not conversion.arguments:
            return Converter(conversion.name if conversion else "as_is")
        if conversion not in self.converters:
            name = self.private_names.fresh("_AS_" + _slug(" ".join(_words(conversion))).upper())
            self.converters[conversion] = ConverterConstant(name, self.conversion(conversion))
        return Global(self.converters[conversion].name)

    def conversion(self, part: Conversion | Ref | Constant | None) -> Expr:
        if isinstance(part, Conversion):
            return Converter(part.name, tuple(map(self.conversion, part.arguments)))
        return self.reference(part) if isinstance(part, Ref) else part or Converter("as_is")

    def convert(self, direction: Direction, kind: Kind, value: Expr) -> Expr:
        return value if kind.conversion is None else Convert(direction, self.converter(kind.conversion), value)

    def unwrapped(self, kind: Kind, attribute: Expr) -> Expr:
        return Member(attribute, "value") if kind.unwraps_by_value else self.convert("unwrap", kind, attribute)

    def holding(self, kind: Kind) -> Global:
        if (key := (self.converter(kind.conversion), self.predicate(kind, local=True))) not in self.holdings:
            self.holdings[key] = HoldingConstant(self.private_names.fresh("_" + _slug(kind.summary).upper()), *key)
        return Global(self.holdings[key].name)

    def fragment(self, function: Function) -> Global:
        """Uses of a fragment that come out the same share one function."""
        if function not in self.fragments:
            self.fragments[function] = function.changed(name=self.private_names.fresh(function.name))
        return Global(self.fragments[function].name)


def _either(tests: list[Expr], subject: Expr) -> Expr:
    instances = [test for test in tests if isinstance(test, IsInstance) and test.subject == subject]
    merged = [IsInstance(subject, tuple(cls for test in instances for cls in test.classes))] if instances else []
    return model.any_of([*merged, *(test for test in tests if test not in instances)])


def _words(part: Conversion | Ref | Constant | None) -> list[str]:
    if isinstance(part, Conversion):
        own = [] if part.name.startswith("enum") else [part.name]
        return own + [word for argument in part.arguments for word in _words(argument)]
    return [] if part is None else [part.name if isinstance(part, Ref) else part.text]
