"""The one table of the language's functions and methods, with the types that they give."""

from __future__ import annotations

from ...model.values import BOOL, FOREIGN, INT, TEXT, UNKNOWN, ValueType, list_of
from .relations import common_of, item_of

_LIST = list_of(UNKNOWN)
BUILTINS: dict[str, ValueType] = {
    **dict.fromkeys("same_shape same all_same unique is_power_of_two matches is_pure".split(), BOOL),
    **dict.fromkeys("size width".split(), INT),
    **dict.fromkeys("types flatten present leaves".split(), _LIST),
    **dict.fromkeys("element shape with_element product split merge static_part dynamic_part".split(), UNKNOWN),
    **dict.fromkeys("lookup ancestor constant signature namesake applied_map".split(), UNKNOWN),
    "word": TEXT,
}
# A released spec may have a hook of such a name, which then comes first.
LATER_BUILTINS = ("namesake", "applied_map", "is_pure", "leaves")
# Those that take types, and not values.
ON_TYPES = ("element", "shape", "size", "width", "with_element", "same_shape", "leaves")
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
        case "min" | "max":
            return items[0] if len(arguments) == 1 else common_of(tuple(arguments))
    return _FIXED.get(name, UNKNOWN)
