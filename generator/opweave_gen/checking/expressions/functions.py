"""The functions and methods of the language, with the types that they give."""

from __future__ import annotations

from ...model.values import BOOL, FOREIGN, INT, TEXT, UNKNOWN, ValueType, list_of
from .relations import SEQUENCES, common_of, item_of

# Their signatures are those of the runtime's functions.
BUILTINS = """all_same ancestor applied_map constant dynamic_part element flatten is_power_of_two is_pure leaves lookup
matches merge namesake present product same same_shape shape signature size split static_part types unique width
with_element word""".split()
# What these give can be gone through only once, and has no length.
ONE_SHOT = ("reversed", "zip", "enumerate", "walk")
METHODS: dict[str, ValueType] = {
    **dict.fromkeys(("startswith", "endswith", "has_trait"), BOOL),
    **dict.fromkeys(("count", "index", "bit_count"), INT),
    **dict.fromkeys(("lower", "join"), TEXT),
    **dict.fromkeys(("get", "keys", "values", "items", "with_element_type", "walk"), FOREIGN),
    "split": list_of(TEXT),
}
# The general functions whose first argument has items, and the others.
ON_ITEMS = ("len", "all", "any", "sum", "zip", "enumerate", "sorted", "reversed", "set", "list", "tuple")
PRIMITIVES = (*ON_ITEMS, "min", "max", "abs", "range", "int", "bool", "str")
_FIXED = {"len": INT, "int": INT, "all": BOOL, "any": BOOL, "bool": BOOL, "str": TEXT, "range": list_of(INT)}


def builtin_result(name: str, stated: ValueType, arguments: list[ValueType]) -> ValueType:
    """For those whose annotations have a type variable, or say less than their arguments do."""
    item = (item_of(arguments[0]) if arguments and arguments[0].sort in SEQUENCES else None) or UNKNOWN
    match name:
        case "present":
            return list_of(item.or_nothing(False))
        case "split":
            return list_of(item, 2)
    return stated


def primitive_result(name: str, arguments: list[ValueType]) -> ValueType:
    items = [item_of(argument) or UNKNOWN for argument in arguments] or [UNKNOWN]
    match name:
        case "zip":
            return list_of(ValueType("tuple", tuple(items)))
        case "enumerate":
            return list_of(ValueType("tuple", (INT, items[0])))
        case "sorted" | "reversed" | "list" | "tuple":
            return list_of(items[0])
        case "set":
            return ValueType("set", (items[0],))
        case "sum" if items[0].sort in ("int", "bool") and len(arguments) == 1:
            return INT
        case "abs" if arguments and arguments[0].sort in ("int", "float"):
            return arguments[0]
        case "min" | "max":
            return items[0] if len(arguments) == 1 else common_of(tuple(arguments))
    return _FIXED.get(name, UNKNOWN)
