"""The types of members, items and operators. What cannot be right is refused; what may be wrong is `Assumed`."""

from __future__ import annotations

from itertools import pairwise
from typing import NoReturn

from opweave.support.hints import did_you_mean

from ...loading.tree import Text
from ...model.expressions import (
    NONE,
    Assumed,
    Binary,
    Builtin,
    Case,
    Compare,
    Comprehension,
    Display,
    Expr,
    Index,
    Literal,
    Member,
    MethodCall,
    Primitive,
    Slice,
    Spread,
    all_of,
    builtin,
    negated,
)
from ...model.values import BOOL, FOREIGN, INT, TEXT, TYPE, UNKNOWN, ValueType, list_of
from ...naming import escaped, snake_case
from ...problems import Code
from ..annotations import all_members, is_method, members_of, possible_members
from ..fields import Declarations
from ..interfaces import member_types
from .functions import ONE_SHOT
from .relations import (
    NUMBERS,
    SEQUENCES,
    VAGUE,
    are_disjoint,
    base_class,
    cannot_be,
    common,
    described,
    fits,
    item_of,
    may_be_sequence,
    of_arithmetic,
)
from .scope import Typed

_ORDERINGS = ("<", "<=", ">", ">=")
_OF_CONTAINERS = ("shape", "rank", "has_rank", "has_static_shape", "element_count", "scalable", "is_scalable")


def _is_element(value: Expr) -> bool:
    return isinstance(value, Builtin) and value.name == "element"


def once(value: Expr) -> Expr:
    """For a source that is gone through just once, so that no list has to be made of it."""
    if isinstance(value, Comprehension) and value.was_lazy:
        return value.changed(sort="lazy", was_lazy=False)
    if isinstance(value, Primitive) and value.name == "list" and len(value.arguments) == 1:
        return (
            inner
            if isinstance(inner := value.arguments[0], Primitive | MethodCall) and inner.name in ONE_SHOT
            else value
        )
    return value


def assumed(item: Typed, is_needed: bool = True) -> Expr:
    return Assumed(item.value) if is_needed and not isinstance(item.value, Assumed | Literal | Case) else item.value


def present(item: Typed) -> Expr:
    """For an operation that nothing, or a foreign value, may not bear."""
    return assumed(item, item.type.optional or item.type.sort == "foreign")


def concrete(item: Typed) -> Expr:
    """For an operation that needs a list or a tuple, where a type checker may know only of a sequence."""
    is_vague = item.type.sort == "list" and not isinstance(item.value, Display | Comprehension | Primitive | Binary)
    return assumed(item) if is_vague else present(item)


def passed(item: Typed, wanted: ValueType) -> Expr:
    return assumed(item, not fits(item.type, wanted))


class Typing:
    def __init__(self, declarations: Declarations, text: Text) -> None:
        self.declarations = declarations
        self.surroundings = declarations.surroundings
        self.text = text

    def refuse(self, message: str) -> NoReturn:
        raise Code.EXPRESSION_TYPE.at(self.text, f"in '{self.text}', {message}")

    def require(self, item: Typed, wanted: ValueType, taker: str) -> None:
        if cannot_be(item.type, wanted):
            self.refuse(f"{taker} takes {described(wanted)}, not {described(item.type)}{self.fix(item)}")

    def own_members(self, type: ValueType) -> dict[str, ValueType]:
        if type.sort == "enum":
            return {"name": TEXT, "value": INT}
        if type.sort != "instance" or type.ref is None:
            return {}
        members = members_of(base_class(type)) | ({"type": type.parts[0]} if type.parts else {})
        if type.builtin_class:
            return members
        if type.ref.section == "interfaces":
            return members | member_types(self.surroundings.entry(type.ref))
        declared = self.declarations.of(self.surroundings.entry(type.ref))
        members |= members_of("ShapedType") if "shaped" in declared.node.get("traits", ()) else {}
        fields = declared.structure.fields
        members |= [("result", field.value_type) for field in fields if field.role == "result"]
        members |= dict.fromkeys(declared.derived, FOREIGN) | declared.promised
        return members | {field.identifier: field.value_type for field in fields}

    def fields(self, type: ValueType) -> set[str]:
        if type.sort != "instance" or type.ref is None or type.builtin_class or type.ref.section == "interfaces":
            return set()
        declared = self.declarations.of(self.surroundings.entry(type.ref))
        return {*(field.identifier for field in declared.structure.fields), *declared.derived}

    def member(self, owner: Typed, written: str) -> Typed:
        name = written if written in all_members() else escaped(snake_case(written))
        if written.startswith("_") or (name not in all_members() and name not in self.surroundings.members):
            hint = did_you_mean(name, all_members() | self.surroundings.members) or "; import the dialect that has it"
            raise Code.UNKNOWN_NAME.at(self.text, f"nothing has a member '{written}'{hint}")
        if owner.type.sort in VAGUE:
            return Typed(Member(present(owner), name), UNKNOWN)
        members = self.own_members(owner.type)
        if (
            name in members
            and name not in self.fields(owner.type)
            and is_method(base_class(owner.type) or "Value", name)
        ):
            self.refuse(f"'{written}' is a method; call it")
        if _is_element(owner.value) and owner.type == TYPE and name in _OF_CONTAINERS:
            fix = "use the shaped type itself, or first test the element with isa(...)"
            self.refuse(f"an element has no member '{written}'; {fix}")
        if name in members:
            return Typed(Member(present(owner), name), UNKNOWN if owner.type.optional else members[name])
        if not self.may_have(owner.type, name):
            is_of_type = owner.type.builtin_class == "Value" and self.may_have(members["type"], name, surely=False)
            hint = f"; did you mean '.type.{name}'?" if is_of_type else did_you_mean(name, members)
            self.refuse(f"{described(owner.type)} has no member '{written}'{hint}")
        return Typed(Member(assumed(owner), name), UNKNOWN)

    def may_have(self, type: ValueType, name: str, surely: bool = True) -> bool:
        """Whether a class that derives from that of this type has the member."""
        is_open = type.ref is not None and type.ref.section == "interfaces"
        class_name = base_class(type) if is_open else type.builtin_class if surely else "Type"
        if class_name in ("Type", "Attribute", "Operation", "ShapedType", "Location"):
            if name in self.surroundings.members or name in ("argument_types", "result_types"):
                return True
        return bool(class_name) and name in possible_members(class_name)

    def items(self, source: Typed) -> Typed:
        """The source as it is gone through, with the type of one item."""
        if (item := item_of(source.type)) is None:
            self.refuse(f"{described(source.type)} has no items{self.fix(source)}")
        is_sure = item is not None and source.type.sort != "instance" and present(source) is source.value
        return Typed(assumed(source, not is_sure), item if item is not None and is_sure else UNKNOWN)

    def index(self, owner: Typed, index: Typed) -> Typed:
        value, item = self.items(owner)
        if isinstance(index.value, Slice):
            return Typed(
                Index(value, index.value), TEXT if owner.type == TEXT else list_of(item) if item != UNKNOWN else item
            )
        if owner.type.sort == "mapping":
            return Typed(Index(value, passed(index, item)), owner.type.parts[1])
        if owner.type.sort in ("list", "tuple", "text") and are_disjoint(index.type, INT):
            self.refuse(f"a position is an integer, not {described(index.type)}")
        return Typed(Index(value, index.value if owner.type.sort == "unknown" else passed(index, INT)), item)

    def binary(self, left: Typed, operator: str, right: Typed) -> Typed:
        if (type := of_arithmetic(operator, left.type, right.type)) is None:
            self.refuse(f"'{operator}' does not take {described(left.type)} and {described(right.type)}")
        if operator == "+" and may_be_sequence(left.type) and may_be_sequence(right.type):
            if left.type.sort in VAGUE and right.type.sort in VAGUE:
                return Typed(builtin("added", left.value, right.value), UNKNOWN)
            sources = [self.items(side) for side in (left, right)]
            parts = [part for source in sources for part in _as_items(source.value)]
            return Typed(Display("list", tuple(parts)), list_of(common(sources[0].type, sources[1].type)))
        if type.sort == "list":
            return Typed(Binary(concrete(left), operator, concrete(right)), type)
        if type == FOREIGN:
            return Typed(Binary(assumed(left), operator, assumed(right)), UNKNOWN)
        is_sure = present(left) is left.value and present(right) is right.value
        return Typed(Binary(present(left), operator, present(right)), type if type and is_sure else UNKNOWN)

    def comparison(self, parts: list[Typed], operators: tuple[str, ...]) -> Typed:
        links = [self.link(left, operator, right) for (left, right), operator in zip(pairwise(parts), operators)]
        plain = [link for link in links if isinstance(link, Compare)]
        if len(plain) < len(links) or any(first.parts[1] != second.parts[0] for first, second in pairwise(plain)):
            return Typed(all_of(links), BOOL)
        return Typed(Compare((plain[0].parts[0], *(link.parts[1] for link in plain)), operators), BOOL)

    def link(self, left: Typed, operator: str, right: Typed) -> Expr:
        """Sequences compare by their items, whichever class Python has them in."""
        first, second, is_member = left.value, right.value, operator in ("in", "not in")
        if is_member and right.type.sort == "enum":
            second = present(right)
        elif is_member:
            second, item = self.items(right)
            right = Typed(right.value, item)
        elif operator in _ORDERINGS:
            first, second = present(left), present(right)
        self.require_comparable(left, right)
        if may_be_sequence(left.type) and may_be_sequence(right.type) and operator not in ("is", "is not"):
            if operator not in _ORDERINGS:
                test = builtin("among" if is_member else "same", left.value, second)
                return negated(test) if operator in ("!=", "not in") else test
            if left.type.sort in SEQUENCES or right.type.sort in SEQUENCES:
                first, second = builtin("frozen", left.value), builtin("frozen", right.value)
        elif operator in ("is", "is not") and (left.type.sort in SEQUENCES or right.type.sort in SEQUENCES):
            if NONE not in (first, second):
                self.refuse("sequences are compared with '==', not with 'is'")
        return Compare((first if _may_meet(left.type, right.type) else assumed(left), second), (operator,))

    def require_comparable(self, left: Typed, right: Typed) -> None:
        if are_disjoint(left.type, right.type):
            self.refuse(
                f"{described(left.type)} is compared with {described(right.type)}{self.fix(left) or self.fix(right)}"
            )

    @staticmethod
    def fix(item: Typed) -> str:
        return (
            "; did you mean its '.type'?"
            if "Value" in (item.type.builtin_class, *(part.builtin_class for part in item.type.parts))
            else ""
        )


def _as_items(source: Expr) -> tuple[Expr, ...]:
    return source.items if isinstance(source, Display) and source.sort in ("list", "tuple") else (Spread(once(source)),)


def _may_meet(left: ValueType, right: ValueType) -> bool:
    left, right = left.or_nothing(False), right.or_nothing(False)
    if {left.sort, right.sort} <= {*NUMBERS} or {left.sort, right.sort} & {*VAGUE, "nothing"}:
        return True
    return fits(left, right) or fits(right, left)
