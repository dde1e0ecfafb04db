"""Kinds: what a field may hold, how that is tested, and what its plain Python value is."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

import opweave
from opweave.parsing.types import scalar_type

from ..code import literal
from .enums import EnumModel
from .lookup import Entry

Sort = Literal["type", "attribute", "plain"]
AS_IS = "rt.AS_IS"


@dataclass(frozen=True, eq=False)
class Kind:
    sort: Sort
    # How `$field` is spelled.
    form: str
    summary: str
    # Gives the condition under which a variable holds such a type, attribute, or plain value.
    test: Callable[[str], str]
    # Of the plain value.
    annotation: str
    # For attributes: the runtime's converter to and from the plain value.
    converter: str = AS_IS
    # The function that makes the test, if it has a name.
    predicate: str | None = None
    # The one type that it allows, and the one to assume.
    fixed: str | None = None
    implied: str | None = None
    # The generated class of which all that it allows are instances.
    entry: Entry | None = None
    enum: EnumModel | None = None
    item: Kind | None = None
    # The type of a number attribute, or of the items of a dense array.
    scalar: str | None = None
    bits: int = 0
    signed: bool = True
    # It allows everything of its sort.
    is_any: bool = False
    # The texts of types and attributes that it names, as candidates for derived tests.
    examples: tuple[str, ...] = field(default=())

    @property
    def unwraps_by_value(self) -> bool:
        if self.form == "array":
            return self.item is None or self.item.converter == AS_IS
        return (
            self.converter != AS_IS
            and self.form not in ("unit", "symbol_path", "sizes")
            and not (self.enum and not self.entry)
        )


def builtin_scalar(name: str) -> str | None:
    """The code for `i32`, `f16` and the like."""
    try:
        found = scalar_type(name)
    except opweave.Error:
        return None
    if found is None:
        return None
    return f"rt.{name}" if name in opweave.__all__ else f"rt.scalar({literal(name)})"


def instance_of(class_code: str) -> Callable[[str], str]:
    return lambda item: f"rt.isa({item}, {class_code})"


def _plain(form: str, summary: str, annotation: str, python_class: str | None = None) -> Kind:
    test = instance_of(python_class) if python_class else lambda item: "True"
    return Kind("plain", form, summary, test, annotation)


def _attribute(form: str, summary: str, class_name: str, annotation: str, converter: str) -> Kind:
    return Kind("attribute", form, summary, instance_of(f"rt.{class_name}"), annotation, converter)


ANY_TYPE = Kind("type", "type", "a type", instance_of("rt.Type"), "rt.Type", is_any=True)
ANY_ATTRIBUTE = Kind("attribute", "attribute", "an attribute", instance_of("rt.Attribute"), "rt.Attribute", is_any=True)
VALUE = _plain("value", "a value", "rt.Value")
_INT = _plain("int", "an integer", "int", "int")
_BOOL = _plain("bool", "true or false", "bool", "bool")
_FLOAT = _plain("float", "a float", "float", "float")

_FIXED_KINDS = {
    "AnyType": ANY_TYPE,
    "AnyAttr": ANY_ATTRIBUTE,
    "TypedAttr": Kind("attribute", "attribute", "an attribute with a type", "rt.is_typed({})".format, "rt.Attribute"),
    "UnitAttr": _attribute("unit", "a unit attribute", "UnitAttr", "bool", "rt.UNIT"),
    "BoolAttr": _attribute("bool", "true or false", "BoolAttr", "bool", "rt.BOOL"),
    "StringAttr": _attribute("string", "a string", "StringAttr", "str", "rt.STRING"),
    "SymbolName": _attribute("symbol", "a string", "StringAttr", "str", "rt.STRING"),
    "FlatSymbolRef": Kind(
        "attribute", "symbol", "a symbol such as @f", "rt.is_flat_symbol({})".format, "str", "rt.SYMBOL"
    ),
    "SymbolRefAttr": _attribute(
        "symbol_path", "a symbol such as @f", "SymbolRefAttr", "rt.SymbolRefAttr", "rt.SYMBOL_PATH"
    ),
    "TypeAttr": _attribute("type", "a type", "TypeAttr", "rt.Type", "rt.TYPE"),
    "ArrayAttr": Kind(
        *("attribute", "array", "an array", instance_of("rt.ArrayAttr"), "tuple[rt.Attribute, ...]"),
        converter="rt.array_kind(rt.AS_IS)",
        item=ANY_ATTRIBUTE,
    ),
    "SizeElements": Kind(
        *("attribute", "sizes", "dense elements of i32", "rt.is_size_elements({})".format, "tuple[int, ...]"),
        converter="rt.SIZE_ELEMENTS",
        item=_INT,
    ),
    "int": _INT,
    "bool": _BOOL,
    "float": _FLOAT,
    "dimension": Kind("plain", "dimension", "a size", "rt.fits({}, 63, False)".format, "int"),
    "shape": _plain("shape", "a list of sizes", "tuple[int | None, ...]"),
    "string": _plain("string", "a string", "str", "str"),
    "raw": _plain("raw", "text", "str", "str"),
    "value": VALUE,
    "mixed": _plain("mixed", "a value or an integer", "rt.Value | int"),
    "signature": _plain("signature", "a signature", "Any"),
    "call_signature": _plain("call_signature", "a signature", "Any"),
}
RUNTIME_CLASSES: dict[str, type] = {
    name: member
    for name in opweave.__all__
    if isinstance(member := getattr(opweave, name), type) and issubclass(member, opweave.Type | opweave.Attribute)
}
BUILTIN_KIND_NAMES = [*_FIXED_KINDS, *RUNTIME_CLASSES, "I32Attr", "I64Attr", "F32Attr", "F64Attr", "IndexAttr"]
BUILTIN_KIND_NAMES += ["DenseI32ArrayAttr", "DenseI64ArrayAttr", "int32", "int64", "uint32", "uint64", "i32", "index"]


def _number_attribute(type_name: str) -> Kind | None:
    if (scalar := builtin_scalar(type_name)) is None:
        return None
    if type_name == "i1":
        return replace(_FIXED_KINDS["BoolAttr"], scalar=scalar)
    is_float = "f" in type_name
    form, class_name = ("float", "FloatAttr") if is_float else ("int", "IntegerAttr")
    return Kind(
        *("attribute", form, f"{'a float' if is_float else 'an integer'} of type {type_name}"),
        lambda item: f"rt.isa({item}, rt.{class_name}) and {item}.type is {scalar}",
        form,
        converter=f"rt.{'float' if is_float else 'integer'}_kind({scalar})",
        scalar=scalar,
    )


def _dense_array(type_name: str) -> Kind:
    item, scalar = _BOOL if type_name == "i1" else _FLOAT if "f" in type_name else _INT, f"rt.{type_name}"
    return Kind(
        *("attribute", "dense_array", f"a dense array of {type_name}"),
        lambda x: f"rt.isa({x}, rt.DenseArrayAttr) and {x}.element_type is {scalar}",
        f"tuple[{item.annotation}, ...]",
        converter=f"rt.dense_array_kind({scalar})",
        item=item,
        scalar=scalar,
    )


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
        return Kind(
            "plain", "int", summary, lambda x: f"rt.fits({x}, {bits}, {signed})", "int", bits=bits, signed=signed
        )
    if name in RUNTIME_CLASSES:
        sort: Sort = "type" if issubclass(RUNTIME_CLASSES[name], opweave.Type) else "attribute"
        return Kind(sort, sort, with_article(name), instance_of(f"rt.{name}"), f"rt.{name}")
    return None


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeio' else 'a'} {noun}"
