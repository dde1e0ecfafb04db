"""The kinds that the language has built in."""

from __future__ import annotations

import re
from functools import cache

import opweave
from opweave.text.parsing.types import scalar_type

from ..model.expressions import Constant, literal
from ..model.kinds import (
    ANY_ATTRIBUTE,
    ANY_TYPE,
    ANY_VALUE,
    Always,
    ClassSort,
    Combined,
    Conversion,
    Exactly,
    Form,
    InstanceOf,
    Kind,
    OnMember,
    Property,
    Test,
)
from ..model.values import (
    ATTRIBUTE,
    BOOL,
    FLOAT,
    INT,
    TEXT,
    TYPE,
    UNKNOWN,
    Ref,
    ValueType,
    builtin_class,
    instance,
    list_of,
)

RUNTIME_CLASSES: dict[str, type] = {
    name: member
    for name in opweave.__all__
    if isinstance(member := getattr(opweave, name), type) and issubclass(member, opweave.Type | opweave.Attribute)
}


def builtin_scalar(name: str) -> Constant | None:
    """`i32`, `f16` and the like."""
    try:
        return None if scalar_type(name) is None else Constant("scalar", str(name))
    except opweave.Error:
        return None


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeio' else 'a'} {noun}"


def _is_a(class_name: str) -> Test:
    return InstanceOf(builtin_class(class_name))


def _plain(form: Form, summary: str, value: ValueType) -> Kind:
    is_tested = value.sort in ("bool", "int", "float", "text")
    return Kind("plain", form, summary, InstanceOf(Ref("", "plain", value.sort)) if is_tested else Always(), value)


def _attribute(form: Form, summary: str, test: Test, value: ValueType, conversion: str = "") -> Kind:
    return Kind("attribute", form, summary, test, value, Conversion(conversion or form))


def _fits(bits: int, signed: bool) -> Test:
    return Property("fits", (literal(bits), literal(signed)))


_INT, _BOOL = _plain("int", "an integer", INT), _plain("bool", "true or false", BOOL)
_FLOAT, _SYMBOL = _plain("float", "a float", FLOAT), "a symbol such as @f"
_FIXED_KINDS = {
    "AnyType": ANY_TYPE,
    "AnyAttr": ANY_ATTRIBUTE,
    "TypedAttr": Kind("attribute", "attribute", "an attribute with a type", Property("is_typed"), ATTRIBUTE),
    "UnitAttr": _attribute("unit", "a unit attribute", _is_a("UnitAttr"), BOOL),
    "BoolAttr": _attribute("bool", "true or false", _is_a("BoolAttr"), BOOL),
    "StringAttr": _attribute("string", "a string", _is_a("StringAttr"), TEXT),
    "SymbolName": _attribute("symbol", "a string", _is_a("StringAttr"), TEXT, "string"),
    "FlatSymbolRef": _attribute("symbol", _SYMBOL, Property("is_flat_symbol"), TEXT),
    "SymbolRefAttr": _attribute("symbol_path", _SYMBOL, _is_a("SymbolRefAttr"), instance("SymbolRefAttr")),
    "PermutationMapAttr": _attribute(
        "attribute", "an AffineMapAttr", _is_a("AffineMapAttr"), instance("AffineMapAttr"), "permutation"
    ),
    "TypeAttr": _attribute("type", "a type", _is_a("TypeAttr"), TYPE),
    "ArrayAttr": _attribute("array", "an array", _is_a("ArrayAttr"), list_of(ATTRIBUTE)).changed(
        conversion=Conversion("array", (None,)), item=ANY_ATTRIBUTE
    ),
    "SizeElements": _attribute("sizes", "dense elements of i32", Property("is_size_elements"), list_of(INT)).changed(
        item=_INT
    ),
    "int": _INT,
    "bool": _BOOL,
    "float": _FLOAT,
    "dimension": Kind("plain", "dimension", "a size", _fits(63, False), INT),
    "shape": _plain("shape", "a list of sizes", list_of(INT.or_nothing())),
    "string": _plain("string", "a string", TEXT),
    "raw": _plain("raw", "text", TEXT),
    "value": ANY_VALUE,
    "mixed": _plain("mixed", "a value or an integer", UNKNOWN),
    "signature": _plain("signature", "a signature", instance("Signature")),
    "applied_map": _plain("applied_map", "affine expressions over values", instance("AppliedMap")),
    "call_signature": _plain("call_signature", "a signature", instance("Signature")),
}
BUILTIN_KIND_NAMES = [*_FIXED_KINDS, *RUNTIME_CLASSES, "I32Attr", "I64Attr", "F32Attr", "F64Attr", "IndexAttr"]
BUILTIN_KIND_NAMES += ["DenseI32ArrayAttr", "DenseI64ArrayAttr", "int32", "int64", "uint32", "uint64", "i32", "index"]


def _with_scalar(class_name: str, member: str, scalar: Constant) -> Test:
    return Combined("and", (_is_a(class_name), OnMember(member, Exactly(scalar))))


def _number_attribute(type_name: str) -> Kind | None:
    if (scalar := builtin_scalar(type_name)) is None:
        return None
    if type_name == "i1":
        return _FIXED_KINDS["BoolAttr"].changed(scalar=scalar)
    plain, noun = (_FLOAT, "Float") if "f" in type_name else (_INT, "Integer")
    summary, test = f"{plain.summary} of type {type_name}", _with_scalar(f"{noun}Attr", "type", scalar)
    return Kind("attribute", plain.form, summary, test, plain.value, Conversion(noun.lower(), (scalar,)), scalar=scalar)


def _dense_array(type_name: str) -> Kind:
    item, scalar = _BOOL if type_name == "i1" else _FLOAT if "f" in type_name else _INT, Constant("scalar", type_name)
    test, conversion = _with_scalar("DenseArrayAttr", "element_type", scalar), Conversion("dense_array", (scalar,))
    summary = f"a dense array of {type_name}"
    return Kind("attribute", "dense_array", summary, test, list_of(item.value), conversion, item=item, scalar=scalar)


@cache
def builtin_kind(name: str) -> Kind | None:
    if name in _FIXED_KINDS:
        return _FIXED_KINDS[name]
    if match := re.fullmatch(r"([SU]?I\d{1,4}|B?F\d\d|Index)Attr", name):
        return _number_attribute(match[1].lower())
    if match := re.fullmatch(r"Dense(Bool|I8|I16|I32|I64|F32|F64)ArrayAttr", name):
        return _dense_array(match[1].lower().replace("bool", "i1"))
    if match := re.fullmatch(r"(u?)int(8|16|32|64)", name):
        bits, signed = int(match[2]), not match[1]
        summary = f"{'a ' if signed else 'an un'}signed integer of {bits} bits"
        return Kind("plain", "int", summary, _fits(bits, signed), INT, bits=bits, signed=signed)
    if name in RUNTIME_CLASSES:
        sort: ClassSort = "type" if issubclass(RUNTIME_CLASSES[name], opweave.Type) else "attribute"
        return Kind(sort, sort, with_article(name), _is_a(name), instance(name))
    return None
