"""The headers of functions and the types of calls."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...builtin.attributes import DictionaryAttr
from ...definitions.functions import Signature
from ...ir.values import Value
from ...support.interned import Type

if TYPE_CHECKING:
    from .parser import Parser

_NO_ATTRIBUTES = DictionaryAttr({})
_Entry = tuple[Type, DictionaryAttr]


def _entry(p: Parser) -> _Entry:
    type, entries = p.type(), p.attribute_dict()
    return type, DictionaryAttr(entries) if entries else _NO_ATTRIBUTES


def _results(p: Parser) -> list[_Entry]:
    return p.listed(lambda: _entry(p), ")") if p.accept("(") else [(p.type(), _NO_ATTRIBUTES)]


def _signature(inputs: list[_Entry], results: list[_Entry], arguments: list[Value], variadic: bool) -> Signature:
    input_types, input_attributes = _columns(inputs)
    result_types, result_attributes = _columns(results)
    return Signature(input_types, result_types, input_attributes, result_attributes, arguments, variadic)


def _columns(entries: list[_Entry]) -> tuple[tuple[Type, ...], tuple[DictionaryAttr, ...] | None]:
    types, dictionaries = zip(*entries) if entries else ((), ())
    return types, None if dictionaries.count(_NO_ATTRIBUTES) == len(dictionaries) else dictionaries


def parse_signature(p: Parser) -> Any:
    inputs: list[_Entry] = []
    arguments: list[Value] = []
    variadic = False

    def one_input() -> None:
        nonlocal variadic
        if variadic:
            raise p.error("nothing may follow '...'")
        if p.accept("..."):
            variadic = True
            return
        named = p.peek()[0] == "%"
        if inputs and named != bool(arguments):
            raise p.error("either all arguments have names, or none has")
        argument = p.argument() if named else Value.__new__(Value)
        if named:
            p.expect(":")
            arguments.append(argument)
        inputs.append(_entry(p))
        argument.type = inputs[-1][0]
        p.trailing_location(argument)

    p.expect("(")
    p.listed(one_input, ")")
    return _signature(inputs, _results(p) if p.accept("->") else [], arguments, variadic)


def parse_call_signature(p: Parser) -> Any:
    p.expect("(")
    inputs = p.listed(lambda: _entry(p), ")")
    p.expect("->")
    return _signature(inputs, _results(p), [], False)
