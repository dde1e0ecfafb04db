"""How the types of values relate: which fits where, and what two have in common."""

from __future__ import annotations

from ...model.values import FOREIGN, INT, TEXT, UNKNOWN, ValueType, list_of
from ..annotations import derives
from ..builtin_kinds import with_article

NUMBERS = ("bool", "int", "float", "enum")
SEQUENCES = ("list", "tuple")
VAGUE = ("unknown", "foreign")
_BASES = {"ops": "Operation", "types": "Type", "attributes": "Attribute"}
_NOUNS = {"bool": "true or false", "int": "an integer", "text": "text", "nothing": "None", "enum": "an enum case"}


def described(type: ValueType) -> str:
    if type.sort == "instance" and type.ref is not None:
        return with_article(type.ref.name)
    if type.sort == "list" and type.parts[0].sort not in VAGUE:
        return f"a list in which each item is {described(type.parts[0])}"
    return _NOUNS.get(type.sort) or with_article(type.sort)


def base_class(type: ValueType) -> str:
    """The nearest class of the runtime."""
    return (
        ""
        if type.ref is None or type.sort != "instance"
        else type.builtin_class or _BASES[type.ref.implementers or type.ref.section]
    )


def fits(given: ValueType, wanted: ValueType) -> bool:
    """Whether that is certain."""
    if "unknown" in (given.sort, wanted.sort):
        return True
    if given.sort == "nothing" or given.optional > wanted.optional:
        return wanted.optional
    if given.sort in NUMBERS and wanted.sort in ("int", "float"):
        return given.sort != "float" or wanted.sort == "float"
    if given.sort in SEQUENCES and wanted.sort == "list":
        return all(fits(part, wanted.parts[0]) for part in given.parts)
    if given.sort == "instance" and wanted.builtin_class:
        return derives(base_class(given), wanted.builtin_class)
    return given.sort != "foreign" and given == wanted.or_nothing(given.optional)


def _group(type: ValueType) -> str:
    """Values of different groups are never equal."""
    if type.sort == "instance":
        base = base_class(type)
        return next((name for name in ("Type", "Attribute") if derives(base, name)), base)
    return "number" if type.sort in NUMBERS else "sequence" if type.sort in SEQUENCES else type.sort


def are_disjoint(first: ValueType, second: ValueType) -> bool:
    """Whether they are never equal. Two empty lists do not count."""
    if first.sort == second.sort == "tuple" and len(first.parts) == len(second.parts):
        return any(map(are_disjoint, first.parts, second.parts))
    if first.sort in SEQUENCES and second.sort in SEQUENCES:
        return are_disjoint(common_of(first.parts), common_of(second.parts))
    if first.sort == second.sort == "enum":
        return first.ref != second.ref
    return {first.sort, second.sort}.isdisjoint((*VAGUE, "nothing")) and _group(first) != _group(second)


def cannot_be(given: ValueType, wanted: ValueType) -> bool:
    """Whether it never does as an argument. A plain value may stand for an attribute, and the reverse."""
    if not {given.sort, wanted.sort}.isdisjoint((*VAGUE, "nothing")):
        return False
    if _group(given) == "Attribute":
        return _group(wanted) in ("Value", "Type", "Operation", "Region", "Block")
    if _group(wanted) == "Attribute":
        return _group(given) in ("Value", "Region", "Block")
    if wanted.sort == "list":
        return (item := item_of(given)) is None or given.sort == "text" or cannot_be(item, wanted.parts[0])
    return not (wanted.sort == "enum" and given.sort == "text") and _group(given) != _group(wanted)


def may_be_sequence(type: ValueType) -> bool:
    return type.sort in (*SEQUENCES, *VAGUE)


def common(first: ValueType, second: ValueType) -> ValueType:
    if "nothing" in (first.sort, second.sort):
        return (second if first.sort == "nothing" else first).or_nothing()
    if first.sort == second.sort == "unknown":
        return UNKNOWN
    optional = first.optional or second.optional
    for empty, other in ((first, second), (second, first)):
        if empty.sort == "tuple" and not empty.parts:
            if other.sort == "tuple" and other.parts:
                return list_of(common_of(other.parts)).or_nothing(optional)
            return other if other.sort in SEQUENCES else FOREIGN
    for narrow, wide in ((first, second), (second, first)):
        if wide.sort != "unknown" and fits(narrow.or_nothing(False), wide):
            return wide.or_nothing(optional)
    return FOREIGN


def item_of(type: ValueType) -> ValueType | None:
    """None for what has no items."""
    if type.sort in ("list", "set", "mapping"):
        return type.parts[0]
    if type.sort == "tuple":
        return common_of(type.parts)
    if type.sort == "text":
        return TEXT
    return UNKNOWN if type.sort in VAGUE or _group(type) in ("Attribute", "Block", "Signature") else None


def common_of(types: tuple[ValueType, ...]) -> ValueType:
    found = types[0] if types else UNKNOWN
    for other in types[1:]:
        found = common(found, other)
    return found


def either(types: tuple[ValueType, ...]) -> ValueType:
    """Of a value that is one of these. If one is unknown, the others say nothing of it."""
    found = common_of(types)
    return FOREIGN if UNKNOWN in types and found.sort not in ("unknown", "nothing") else found


def of_arithmetic(operator: str, left: ValueType, right: ValueType) -> ValueType | None:
    """None if the operator does not take these."""
    if left.sort in VAGUE or right.sort in VAGUE or "AffineExpr" in (left.builtin_class, right.builtin_class):
        return UNKNOWN
    if left.sort in NUMBERS and right.sort in NUMBERS:
        if operator == "/" or "float" in (left.sort, right.sort):
            return ValueType("float")
        return left.or_nothing(False) if left.sort == "enum" and operator in "|&^" else INT
    if operator == "*" and {left.sort in NUMBERS, right.sort in NUMBERS} == {True, False}:
        repeated = (right if left.sort in NUMBERS else left).or_nothing(False)
        return ValueType("list", (common_of(repeated.parts),)) if repeated.sort == "tuple" else repeated
    if _group(left) == _group(right) and _group(left) in ("sequence", "text", "set", "mapping"):
        return TEXT if left.sort == "text" else common(left, right).or_nothing(False)
    return TEXT if left.sort == "text" and operator == "%" else None
