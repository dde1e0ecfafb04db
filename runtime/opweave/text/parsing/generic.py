"""The generic form of ops, and the attribute dictionaries of both forms."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...builtin.attributes import DictionaryAttr
from ...builtin.types import FunctionType
from ...definitions.segments import modernize, segment_keys, segment_sizes
from ...ir.blocks import Region
from ...ir.operation import Operation, UnregisteredOp
from ...support.hints import did_you_mean
from ...support.interned import Attribute
from ..hints import unknown_op

if TYPE_CHECKING:
    from .parser import Parser


def merge_dictionary(p: Parser, cls: type[Operation], attributes: dict[str, Any], given: dict[str, Attribute]) -> None:
    """Add the `{...}` of a custom form to the attributes that its syntax gave."""
    implied = segment_keys(cls, p.release)
    for key, value in given.items():
        # Where ops have properties, MLIR lets the dictionary overrule the syntax.
        if (key in attributes or key in implied) and not p.release.properties:
            raise p.refuse(f"the attribute '{key}' is given twice: the op's syntax states it already")
        if p.release.properties and (field := cls._fields_by_key.get(key)) and not value._meets(field.accepts):
            raise p.refuse(f"'{cls.NAME}' {field.mismatch(value)}")
        if key not in implied:
            attributes[key] = value


def _op_class(p: Parser, name: str) -> type[Operation]:
    if (cls := p.context.op_class(name)) is not None:
        return cls
    if not name or "\0" in name:
        raise p.refuse("the name of an op is not empty, and has no null character")
    dialect = p.context.dialect(name.partition(".")[0])
    if not (p.context.allow_unregistered if dialect is None else dialect.allow_unknown_ops):
        raise p.refuse(unknown_op(name, p.context))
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
    return given


def parse_generic(p: Parser) -> Operation:
    name = p.string()
    cls = _op_class(p, name)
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
    return op


def _check_counts(p: Parser, op: Operation) -> None:
    """Every op of a generated class has counts that fit its fields, so that accessors work on invalid IR too."""
    modernize(op._attributes, type(op), p.release)
    for key, slot in segment_keys(type(op), p.release).items():
        layout = op._operand_layout if slot == "_segments" else op._result_layout
        # As a property, the sizes start out as zeros.
        is_left_out = p.release.properties and key not in op._attributes
        sizes = (0,) * len(layout.pattern) if is_left_out else segment_sizes(op._attributes.pop(key, None), p.release)
        if sizes is None:
            raise p.refuse(f"'{op.name}' needs the attribute '{key}': a list of i32 with one size for each field")
        setattr(op, slot, sizes)
    for noun, layout, count, segments in (
        ("operand", op._operand_layout, len(op._operands), getattr(op, "_segments", ())),
        ("result", op._result_layout, len(op._results), getattr(op, "_result_segments", ())),
        ("region", op._region_layout, len(op._regions), ()),
        ("successor", op._successor_layout, len(op._successors), ()),
    ):
        if (layout.open or count != layout.fixed) and (problem := layout.mismatch(noun, count, segments)):
            raise p.refuse(f"'{op.name}' {problem}")
