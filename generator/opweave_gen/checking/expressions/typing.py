"""The types of members, items and operators. What cannot be right is a warning; what may be wrong is `Assumed`."""

from __future__ import annotations

from opweave.support.hints import did_you_mean

from ...loading.tree import Text
from ...model.expressions import Assumed, Binary, Compare, Expr, Index, Literal, Member, Slice
from ...model.values import BOOL, FOREIGN, INT, TEXT, UNKNOWN, ValueType, list_of
from ...naming import escaped, snake_case
from ...problems import Code
from ..annotations import all_members, members_of, possible_members
from ..fields import Declarations
from ..interfaces import member_types
from .relations import NUMBERS, VAGUE, are_disjoint, base_class, described, fits, item_of, of_arithmetic
from .scope import Typed

_ORDERINGS = ("<", "<=", ">", ">=")


def assumed(item: Typed, is_needed: bool = True) -> Expr:
    return Assumed(item.value) if is_needed and not isinstance(item.value, Assumed | Literal) else item.value


def present(item: Typed) -> Expr:
    """For an operation that nothing, or a foreign value, may not bear."""
    return assumed(item, item.type.optional or item.type.sort == "foreign")


def passed(item: Typed, wanted: ValueType) -> Expr:
    return assumed(item, not fits(item.type, wanted))


class Typing:
    def __init__(self, declarations: Declarations, text: Text) -> None:
        self.declarations = declarations
        self.surroundings = declarations.surroundings
        self.text = text

    def warn(self, message: str) -> None:
        self.surroundings.report.warn(Code.EXPRESSION_TYPE.at(self.text, f"in '{self.text}', {message}"))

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
        members |= dict.fromkeys(declared.derived, UNKNOWN) | declared.promised
        return members | {field.identifier: field.value_type for field in fields}

    def member(self, owner: Typed, written: str) -> Typed:
        name = written if written in all_members() else escaped(snake_case(written))
        if written.startswith("_") or (name not in all_members() and name not in self.surroundings.members):
            hint = did_you_mean(name, all_members() | self.surroundings.members) or "; import the dialect that has it"
            raise Code.UNKNOWN_NAME.at(self.text, f"nothing has a member '{written}'{hint}")
        if owner.type.sort in VAGUE:
            return Typed(Member(present(owner), name), UNKNOWN)
        members = self.own_members(owner.type)
        if name in members:
            return Typed(Member(present(owner), name), UNKNOWN if owner.type.optional else members[name])
        if not self.may_have(owner.type, name):
            is_of_type = owner.type.builtin_class == "Value" and self.may_have(members["type"], name, surely=False)
            hint = f"; did you mean '.type.{name}'?" if is_of_type else did_you_mean(name, members)
            self.warn(f"{described(owner.type)} has no member '{written}'{hint}")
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
            self.warn(f"{described(source.type)} has no items{self.fix(source)}")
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
            self.warn(f"a position is an integer, not {described(index.type)}")
        return Typed(Index(value, index.value if owner.type.sort == "unknown" else passed(index, INT)), item)

    def binary(self, left: Typed, operator: str, right: Typed) -> Typed:
        if (type := of_arithmetic(operator, left.type, right.type)) is None:
            self.warn(f"'{operator}' does not take {described(left.type)} and {described(right.type)}")
        if type in (None, FOREIGN):
            return Typed(Binary(assumed(left), operator, assumed(right)), UNKNOWN)
        is_sure = present(left) is left.value and present(right) is right.value
        return Typed(Binary(present(left), operator, present(right)), type if type and is_sure else UNKNOWN)

    def comparison(self, parts: list[Typed], operators: tuple[str, ...]) -> Typed:
        values = [part.value for part in parts]
        for position, operator in enumerate(operators):
            left, right = parts[position : position + 2]
            if operator in ("in", "not in") and right.type.sort == "enum":
                values[position + 1] = present(right)
            elif operator in ("in", "not in"):
                values[position + 1], item = self.items(right)
                right = Typed(right.value, item)
            elif operator in _ORDERINGS:
                values[position : position + 2] = present(left), present(right)
            if are_disjoint(left.type, right.type):
                hint = self.fix(left) or self.fix(right)
                self.warn(f"{described(left.type)} is compared with {described(right.type)}{hint}")
            if not _may_meet(left.type, right.type):
                values[position] = assumed(left)
        return Typed(Compare(tuple(values), operators), BOOL)

    @staticmethod
    def fix(item: Typed) -> str:
        return "; did you mean its '.type'?" if item.type.builtin_class == "Value" else ""


def _may_meet(left: ValueType, right: ValueType) -> bool:
    left, right = left.or_nothing(False), right.or_nothing(False)
    if {left.sort, right.sort} <= {*NUMBERS} or {left.sort, right.sort} & {*VAGUE, "nothing"}:
        return True
    return fits(left, right) or fits(right, left)
