"""The headers of functions and the types of calls."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from ...builtin.attributes import DictionaryAttr
from ...definitions.functions import Signature
from ...ir.values import Value
from ...support.interned import Type

if TYPE_CHECKING:
    from .parser import Parser

_NO_ATTRIBUTES = DictionaryAttr({})


class _Column:
    """The inputs, or the results."""

    def __init__(self) -> None:
        self.types: list[Type] = []
        self.annotated: dict[int, DictionaryAttr] = {}

    def read_entry(self, p: Parser) -> Type:
        type: Type = p.type()
        self.types.append(type)
        if p.tokens[p.position] == "{" and (entries := p.attribute_dict()):
            self.annotated[len(self.types) - 1] = DictionaryAttr._intern(tuple(sorted(entries.items())))
        return type

    def read_list(self, p: Parser) -> None:
        """What follows `(`."""
        p.listed(partial(self.read_entry, p), ")")

    def dictionaries(self) -> tuple[DictionaryAttr, ...]:
        return tuple([self.annotated.get(position, _NO_ATTRIBUTES) for position in range(len(self.types))])


def _with_results(p: Parser, has_results: bool, inputs: _Column, arguments: list[Value], variadic: bool) -> Signature:
    results = _Column()
    if has_results and p.accept("("):
        results.read_list(p)
    elif has_results:
        results.types.append(p.type())
    arg_attrs = inputs.dictionaries() if inputs.annotated else None
    res_attrs = results.dictionaries() if results.annotated else None
    return Signature(tuple(inputs.types), tuple(results.types), arg_attrs, res_attrs, arguments, variadic)


def parse_signature(p: Parser) -> Any:
    inputs, tokens, variadic = _Column(), p.tokens, False
    arguments: list[Value] = []
    p.expect("(")
    goes_on = tokens[p.position] != ")"
    while goes_on:
        if variadic:
            raise p.error("nothing may follow '...'")
        if tokens[p.position] == "...":
            p.position += 1
            variadic = True
        else:
            named = tokens[p.position][0] == "%"
            if inputs.types and named != bool(arguments):
                raise p.error("either all arguments have names, or none has")
            argument = p.argument() if named else Value.__new__(Value)
            if named:
                p.expect(":")
                arguments.append(argument)
            argument.type = inputs.read_entry(p)
            if tokens[p.position] == "loc":
                p.trailing_location(argument)
        goes_on = p.accept(",")
    p.expect(")")
    return _with_results(p, p.accept("->"), inputs, arguments, variadic)


def parse_call_signature(p: Parser) -> Any:
    p.expect("(")
    (inputs := _Column()).read_list(p)
    p.expect("->")
    return _with_results(p, True, inputs, [], False)
