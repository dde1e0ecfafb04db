"""Translates the small C++ expressions of predicates and type relations."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..naming import escaped, snake_case
from .known import Known, last_name
from .records import Untranslatable

_TOKEN = re.compile(r'\$\w+|(?:::)?[A-Za-z_]\w*(?:::[A-Za-z_]\w*)*|\d+|"[^"\\]*"|&&|\|\||[=!<>]=|->|::|\S')
_LEVELS = ({"||": "or"}, {"&&": "and"}, {op: op for op in ("==", "!=", "<", "<=", ">", ">=")}, {"+": "+", "-": "-"})
_LEVELS += ({"*": "*", "/": "//", "%": "%"},)  # type: ignore[assignment]
_TEMPLATES = ("isa", "isa_and_nonnull", "isa_and_present", "cast", "dyn_cast", "getType", "hasTrait")
_CONTEXT = "<context>"
# By name and number of arguments. `{0}` is the object of a method.
_METHODS = {
    **dict.fromkeys(["getInt/0", "getValue/0", "getSInt/0", "getUInt/0"], "{0}.value"),
    **dict.fromkeys(["getZExtValue/0", "getSExtValue/0", "asArrayRef/0"], "{0}"),
    "getContext/0": _CONTEXT,
    "getNumElements/0": "{0}.element_count",
    "getIntOrFloatBitWidth/0": "{0}.width",
    "getElementTypeBitWidth/0": "width({0})",
    "getDimSize/1": "{0}.shape[{1}]",
    "getScalableDims/0": "{0}.scalable",
    "getOperand/1": "{0}.operands[{1}]",
    "getResult/1": "{0}.results[{1}]",
    "getNumOperands/0": "len({0}.operands)",
    "getNumResults/0": "len({0}.results)",
    "size/0": "len({0})",
    "empty/0": "(len({0}) == 0)",
    "front/0": "{0}[0]",
    "back/0": "{0}[-1]",
    "hasRank/0": "{0}.has_rank",
    "hasStaticShape/0": "{0}.has_static_shape",
    "isScalable/0": "{0}.is_scalable",
    "isStrictlyPositive/0": "({0} > 0)",
    "isNegative/0": "({0} < 0)",
    "isPowerOf2/0": "is_power_of_two({0})",
    "isInteger/0": "isa({0}, IntegerType)",
    "isInteger/1": "isa({0}, i{1} | si{1} | ui{1})",
    "isSignlessInteger/0": "isa({0}, SignlessInteger)",
    "isSignedInteger/0": "isa({0}, SignedInteger)",
    "isUnsignedInteger/0": "isa({0}, UnsignedInteger)",
    "isSignlessInteger/1": "isa({0}, i{1})",
    "isSignedInteger/1": "isa({0}, si{1})",
    "isUnsignedInteger/1": "isa({0}, ui{1})",
    "isIndex/0": "isa({0}, index)",
    "isIntOrIndex/0": "isa({0}, IntOrIndex)",
    "isIntOrFloat/0": "isa({0}, IntOrFloat)",
    "isSignlessIntOrIndex/0": "isa({0}, SignlessIntOrIndex)",
    "isSignlessIntOrFloat/0": "isa({0}, SignlessInteger | FloatType)",
    "isIntOrIndexOrFloat/0": "isa({0}, IntOrIndex | FloatType)",
    "isSignlessIntOrIndexOrFloat/0": "isa({0}, SignlessIntOrIndex | FloatType)",
    "getIntegerType/1": "i{1}",
    "getIndexType/0": "index",
    "getNoneType/0": "none",
}
_FUNCTIONS = {"getElementTypeOrSelf/1": "element({0})", "getI1SameShape/1": "with_element({0}, i1)"}


def translate(cpp: str, known: Known, variable: Callable[[str], str]) -> str:
    """`variable` gives the meaning of `$name`."""
    reader = _Reader(cpp, known, variable)
    found = reader.binary(0)
    if reader.tokens or _CONTEXT in found:
        raise Untranslatable("C++")
    return unbracketed(found)


def unbracketed(text: str) -> str:
    depth = 0
    for character in text[:-1]:
        depth += (character == "(") - (character == ")")
        if not depth:
            return text
    return unbracketed(text[1:-1]) if text.startswith("(") else text


class _Reader:
    def __init__(self, cpp: str, known: Known, variable: Callable[[str], str]) -> None:
        self.tokens: list[str] = _TOKEN.findall(cpp)[::-1]
        self.known = known
        self.variable = variable

    def take(self, wanted: str | None = None) -> str:
        if not self.tokens or wanted not in (None, self.tokens[-1]):
            raise Untranslatable("C++")
        return self.tokens.pop()

    def accept(self, token: str) -> bool:
        return self.tokens[-1:] == [token] and bool(self.tokens.pop())

    def binary(self, level: int) -> str:
        if level == len(_LEVELS):
            return f"(not {self.binary(level)})" if self.accept("!") else self.postfix()
        found = self.binary(level + 1)
        while self.tokens and self.tokens[-1] in _LEVELS[level]:
            found = f"({found} {_LEVELS[level][self.take()]} {self.binary(level + 1)})"
        return found

    def listed(self, closer: str, item: Callable[[], str]) -> list[str]:
        items: list[str] = []
        while not self.accept(closer):
            if items:
                self.take(",")
            items.append(item())
        return [item for item in items if item != _CONTEXT]

    def call(self, name: str) -> tuple[list[str], list[str]]:
        """The template arguments and the arguments."""
        classes = self.listed(">", self.take) if last_name(name) in _TEMPLATES and self.accept("<") else []
        self.take("(")
        return classes, self.listed(")", lambda: self.binary(0))

    def constraint(self, cpp_class: str) -> str:
        if (found := self.known.constraint_of_class(cpp_class)) is None:
            raise Untranslatable(cpp_class)
        return found

    def postfix(self) -> str:
        found = self.primary()
        while True:
            if self.accept(".") or self.accept("->"):
                name = self.take()
                found = self.method(found, name, *self.call(name))
            elif self.accept("["):
                found = f"{found}[{self.binary(0)}]"
                self.take("]")
            else:
                return found

    def primary(self) -> str:
        token = self.take()
        if token == "(":
            inner = self.binary(0)
            self.take(")")
            return inner
        if token == "{":
            return f"[{', '.join(self.listed('}', lambda: self.binary(0)))}]"
        if token == "-":
            return "-" + self.primary()
        if token[0].isdigit() or token[0] == '"' or token in ("true", "false"):
            return token.capitalize() if token[0] in "tf" else token
        if token[0] == "$":
            return _CONTEXT if token in ("$_ctxt", "$_builder") else self.variable(token[1:])
        return self.function(token, *self.call(token))

    def method(self, subject: str, name: str, classes: list[str], arguments: list[str]) -> str:
        if classes and name in ("cast", "dyn_cast"):
            return subject
        if classes and name == "getType":
            return self.construct(classes[0], arguments)
        if name == "hasTrait" and list(map(last_name, classes)) == ["ValueSemantics"]:
            return f"isa({subject}, VectorType | TensorType)"
        if classes and name.startswith("isa"):
            return f"isa({subject}, {' | '.join(map(self.constraint, classes))})"
        if (pattern := _METHODS.get(f"{name}/{len(arguments)}")) is not None:
            return pattern.format(subject, *arguments)
        if match := re.fullmatch(r"(is|get)(I|B?F|TF)(\d+)(Type)?", name):
            scalar = match[2].lower() + match[3]
            return f"isa({subject}, {scalar})" if match[1] == "is" else scalar
        if name.startswith("get") and not arguments and not classes:
            member = escaped(snake_case(name[3:]))
            return (
                self.variable(name[3:])
                if subject == "self" and member not in ("type",) and self.is_op()
                else f"{subject}.{member}"
            )
        raise Untranslatable(name)

    def is_op(self) -> bool:
        try:
            return self.variable("_op") == "self"
        except Untranslatable:
            return False

    def construct(self, cpp_class: str, arguments: list[str]) -> str:
        name = self.constraint(cpp_class)
        if name == "IntegerType" and len(arguments) == 1 and arguments[0].isdigit():
            return f"i{arguments[0]}"
        return f"{name}({', '.join(arguments)})" if name.endswith("Type") else name

    def function(self, name: str, classes: list[str], arguments: list[str]) -> str:
        short, known = last_name(name), self.known
        if classes and len(arguments) == 1:
            return self.method(arguments[0], short, classes, [])
        if short == "get":
            return self.construct(name.removesuffix("::get"), arguments)
        if (found := known.function(name)) is not None:
            return f"{found}({', '.join(arguments)})"
        if short == "getElementTypeOrSelf" and self.is_op() and re.fullmatch(r"\w+|self\.\w+\[\d+\]", arguments[0]):
            arguments[0] += ".type"
        if (pattern := _FUNCTIONS.get(f"{short}/{len(arguments)}")) is not None:
            return pattern.format(*arguments)
        if short.startswith("is") and len(arguments) == 1:
            if found := known.find(known.dialect_of(name), [short[2:], short[2:].removesuffix("Type")], "constraints"):
                return f"isa({arguments[0]}, {found})"
        raise Untranslatable(name)
