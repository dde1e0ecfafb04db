"""The generic form of ops, and the attribute dictionaries of both forms."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ...builtin.attributes import DictionaryAttr
from ...builtin.types import FunctionType
from ...definitions.native import unpack_native
from ...definitions.normal_form import drop_empty_annotations
from ...definitions.segments import modernize, segment_attributes, segment_keys, settle_counts
from ...ir.blocks import Region
from ...ir.operation import Operation, UnregisteredOp
from ...support.errors import Error
from ...support.hints import did_you_mean
from ...support.interned import Attribute
from ...support.questions import KEEP_ADVICE
from ..hints import is_of_known_dialect, unknown_op

if TYPE_CHECKING:
    from .parser import Parser


def merge_dictionary(p: Parser, cls: type[Operation], attributes: dict[str, Any], given: dict[str, Attribute]) -> None:
    """Add the `{...}` of a custom form to the attributes that its syntax gave."""
    implied = segment_keys(cls, p.release)
    for key, value in given.items():
        # Where ops have properties, MLIR lets the dictionary overrule the syntax.
        if (key in attributes or key in implied) and not p.release.properties:
            raise p.refuse(f"the attribute '{key}' is given twice: the op's syntax states it already")
        if p.release.properties and (field := cls._fields_by_key.get(key)) and not value._may_meet(field.accepts):
            raise p.refuse(f"'{cls.NAME}' {field.mismatch(value)}")
        if key not in implied:
            attributes[key] = value


def parse_worded_entries(p: Parser, cls: type[Operation], words: Mapping[str, Any]) -> dict[str, Attribute]:
    """What follows `{`. Each entry has a value, which for one of `words` may be the word of its enum."""
    entries: dict[str, Attribute] = {}

    def entry() -> None:
        if (key := p.word_or_string()) in entries or not key:
            raise p.error(f"the name {key!r} is {'used twice' if key else 'empty'}", p.position - 1)
        p.expect("=")
        if key in words and p.peek()[:1].isalpha():
            entries[key] = cls._fields_by_key[key].kind.wrap(p.enum(words[key]))
        else:
            entries[key] = p.attribute()

    p.listed(entry, "}")
    return entries


def overrule_segments(p: Parser, op: Operation, given: dict[str, Attribute]) -> None:
    """Sizes in the `{...}` of a custom form count for more than its syntax."""
    if stated := {key: given[key] for key in segment_keys(type(op), p.release) if key in given}:
        op._attributes = op._attributes | segment_attributes(op, p.release) | stated
        _check_counts(p, op)


def _op_class(p: Parser, name: str) -> type[Operation]:
    if (cls := p.context.op_class(name)) is not None:
        return cls
    if not name or "\0" in name:
        raise p.refuse("the name of an op is not empty, and has no null character")
    if not p.context._allows_unknown(name):
        message = unknown_op(name, p.context, may_be_older=not re.search(r"[)\]] <\{", p.source.text))
        raise p.refuse(message + KEEP_ADVICE * is_of_known_dialect(name, p.context))
    return UnregisteredOp


def parse_properties(p: Parser) -> Attribute | None:
    if not (p.release.properties and p.accept("<")):
        return None
    found: Attribute = p.attribute()
    p.expect(">")
    return found


def own_attributes(p: Parser, cls: type[Operation], properties: Attribute) -> dict[str, Attribute]:
    if not isinstance(properties, DictionaryAttr):
        raise p.refuse(f"the properties of '{cls.NAME}' are a dictionary, not {properties}")
    known, given = [*cls._fields_by_key, *segment_keys(cls, p.release)], properties.value
    modernize(given, cls, p.release)
    for key in given:
        if key not in known:
            raise p.refuse(f"'{cls.NAME}' has no property '{key}'{did_you_mean(key, known)}")
    try:
        unpack_native(given, cls)
    except Error as error:
        raise p.refuse(error.message) from None
    if cls._dialect is None or cls._dialect.name not in p.release.own_dialects:
        return given
    # To mlir-opt such an entry of the properties means nothing, so it must not mean something here.
    discardable = {key for key, field in cls._fields_by_key.items() if field.discardable}
    return {key: value for key, value in given.items() if key not in discardable}


def parse_generic(p: Parser, as_unregistered: bool = False) -> Operation:
    name = p.string()
    cls = UnregisteredOp if as_unregistered else _op_class(p, name)
    p.expect("(")
    operands = p.listed(p.operand, ")")
    successors = p.listed(p.successor, "]") if p.accept("[") else None
    if successors == []:
        raise p.error("a list of successors is not empty", p.position - 1)
    properties = parse_properties(p)
    regions: list[Region] = []
    if p.accept("("):
        regions.append(p.region())
        while p.accept(","):
            regions.append(p.region())
        p.expect(")")
    attributes = p.attribute_dict() or {}
    p.expect(":")
    type = p.type()
    if not isinstance(type, FunctionType):
        raise p.error(f"expected a function type such as (i32) -> i32, not {type}", p.position - 1)
    if len(type.inputs) != len(operands):
        raise p.error(f"{len(operands)} operands need as many types, not {len(type.inputs)}", p.position - 1)
    if properties is not None and cls is not UnregisteredOp:
        attributes |= own_attributes(p, cls, properties)
    op = p.finish(cls, operands, type.inputs, type.results, attributes, None, regions, successors or ())
    if isinstance(op, UnregisteredOp):
        op._op_name, op._properties = name, properties
    else:
        _check_counts(p, op)
        if "function" in cls.TRAITS:
            drop_empty_annotations(op)
    return op


def _check_counts(p: Parser, op: Operation) -> None:
    if (problem := settle_counts(op, p.release)) is not None:
        raise p.refuse(f"'{op.name}' {problem}")
