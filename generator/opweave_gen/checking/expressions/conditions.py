"""The expressions that decide something: a `check`, and a `when`."""

from __future__ import annotations

from ...loading.tree import Text, listed
from ...model.expressions import Expr, Formula, Logical, Unary, any_of, negated
from ...model.fields import FieldValue
from ...model.slots import Slot, View
from ...problems import Code
from ..fields import Declarations
from .reader import read_typed
from .scope import Scope, Typed
from .truth import require_doubtful
from .typing import Typing

_NUMBERS = ("int", "float", "enum")
# In a `when`, also what Python takes as false because it is empty.
_SORTS_OF_WHEN = (*_NUMBERS, "text", "list", "mapping", "instance")


def read_check(declarations: Declarations, text: Text, scope: Scope) -> Expr:
    found = read_typed(declarations, text, scope)
    require_doubtful(Typing(declarations, text), found)
    return with_presence(found.value)


def read_when(declarations: Declarations, stated: Text | list[Text], scope: Scope) -> Formula:
    """A field stands for its being present, and a list for any of its entries."""
    tests = [_when(declarations, text, scope) for text in listed(stated)]
    return Formula(" or ".join(listed(stated)), any_of(tests))


def _when(declarations: Declarations, text: Text, scope: Scope) -> Expr:
    found = read_typed(declarations, text, scope)
    if not isinstance(found.value, FieldValue) or found.value.field in scope.rounds:
        if found.type.sort != "bool" or not found.value.IS_LEAF:
            require_doubtful(Typing(declarations, text), Typed(found.value, found.type))
        return with_presence(found.value, _SORTS_OF_WHEN)
    if (view := View.whole(Slot(found.value.field))).is_always_present and view.field.role != "argument":
        raise Code.EXPRESSION_TYPE.at(
            text, f"'{text}' is never absent; compare it, as in `{text} != 0`, or remove `when`"
        )
    return found.value if view.field.role == "argument" else view.presence(found.value)


def with_presence(test: Expr, sorts: tuple[str, ...] = _NUMBERS) -> Expr:
    """To Python an optional number is false when it is 0 too."""
    match test:
        case FieldValue(field=field) if field.value_type.optional and field.value_type.sort in sorts:
            return View.whole(Slot(field)).presence(test)
        case Unary(operator="not"):
            return negated(inner) if (inner := with_presence(test.operand, sorts)) != test.operand else test
        case Logical():
            return test.changed(parts=tuple(with_presence(part, sorts) for part in test.parts))
    return test
