"""The annotations of a parser's locals.

A slot has one if all that is put into it is known to fit, and if no expression takes more for granted. Expressions see
a slot as the checks will have found it: a `VectorType`, say, where a parser has read just any type.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ..model import syntax
from ..model.expressions import NONE, Builtin, Comprehension, Display, Expr
from ..model.fields import TYPED_ROLES, Field
from ..model.slots import Slot, View
from ..model.syntax import Held, Syntax, TypeForEach, bound_by
from ..model.values import TYPE
from ..trees import walk
from .annotating import found_hint
from .namespace import Namespace
from .terms import ANY, PLAIN_VALUE, Hint, RuntimeClass

_TYPE = Hint("instance", cls=RuntimeClass("Type"))
_NEW_LIST = Display("list")
# `set` makes a list of whatever a variadic field of these forms is given.
NAMED_FORMS = ("value", "argument", "successor")


def is_new_list(value: Expr) -> bool:
    if isinstance(value, Builtin):
        return value.name in ("dynamic_part", "flatten", "merge", "present", "static_part", "types")
    return isinstance(value, Display | Comprehension) and value.sort == "list"


def _handed_on(field: Field, types: Expr) -> Iterator[Slot]:
    """The slots that give a field its types as they are."""
    if isinstance(types, TypeForEach):
        yield from (part.slot for part in (types.values, types.types) if isinstance(part, Held))
    elif isinstance(types, Held) and types.slot.part == "type":
        if (types.slot.field.depth, types.slot.field.optional) == (field.depth, field.optional):
            yield types.slot


class ParserHints:
    def __init__(self, namespace: Namespace, whole: Syntax) -> None:
        self.namespace = namespace
        nodes = walk([whole.elements, *whole.types.values(), *whole.assumptions.values()])
        uses = Counter(node.slot for node in nodes if isinstance(node, Held))
        typed = list(whole.types.items())
        # Those that may be given anything, and those that may be given a sequence which is no list.
        self.open: set[Slot] = set()
        self.given_sequences: set[Slot] = set()
        # Those that a keyword sets, and those that an `each` goes through.
        self.set_by_keyword: set[Slot] = set()
        self.iterated: set[Slot] = set()
        for node in nodes:
            match node:
                case syntax.Show(values=Held(slot=slot)):
                    uses[slot] -= 1
                case syntax.ShowRegion():
                    typed += node.arguments
                case syntax.Assignment():
                    self._note(node)
                case syntax.HookCall():
                    self.open.update((*node.binds, *(slot for slot, _ in node.reads)))
                case syntax.Branch():
                    self.set_by_keyword.update(bound_by(node))
                case syntax.Each():
                    self.iterated.update(view.slot for view in node.lists)
        uses.subtract(slot for field, types in typed for slot in _handed_on(field, types))
        self.in_expressions = set(+uses)

    def _note(self, assignment: syntax.Assignment) -> None:
        view = assignment.view
        if not assignment.fits:
            self.open.add(view.slot)
        if not is_new_list(assignment.value.reading) and not (view.depth == 1 and view.form in NAMED_FORMS):
            self.given_sequences.add(view.slot)

    def of(self, view: View) -> Hint:
        field, slot = view.field, view.slot
        if slot in self.open or field.has_gaps or (field.optional and (field.depth or field.role == "argument")):
            return ANY
        if slot in self.in_expressions and field.role in TYPED_ROLES and field.kind.value != TYPE:
            return ANY
        hint = self._of_list(view) if view.depth or (slot in self.iterated and not view.is_item) else self._of_one(view)
        return hint.changed(optional=True) if view.initial == NONE and hint != ANY else hint

    def _of_list(self, view: View) -> Hint:
        item = ANY if (inner := view.item()) is None else self.of(inner)
        if item == ANY or view.initial not in (None, _NEW_LIST):
            return ANY
        if view.slot not in self.given_sequences:
            return Hint("growing_list", (item,))
        is_only_kept = view.slot not in self.iterated and view.field.role not in TYPED_ROLES
        return Hint("sequence", (item,)) if is_only_kept else ANY

    def _of_one(self, view: View) -> Hint:
        role = view.field.role
        if role in TYPED_ROLES:
            return _TYPE if view.slot.part == "type" else PLAIN_VALUE
        if role in ("region", "successor"):
            return Hint(role)
        value = view.kind.value
        is_read = view.slot not in self.set_by_keyword and view.initial in (None, NONE)
        return found_hint(self.namespace, value) if value.sort != "instance" or is_read else ANY
