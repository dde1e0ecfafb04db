"""The annotations of a parser's locals.

A slot has one if the parser only reads it from the text and hands it on. Expressions and hooks see a slot as the checks
will have found it, which a parser cannot promise, so theirs stay open.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from ..model import syntax
from ..model.expressions import FALSE, NONE, Expr, Literal
from ..model.fields import TYPED_ROLES, Field
from ..model.slots import Slot, View
from ..model.syntax import Held, Syntax, TypeForEach, bound_by
from ..trees import walk
from .namespace import Namespace
from .terms import ANY, PLAIN_VALUE, Hint, RuntimeClass

_TYPE = Hint("instance", cls=RuntimeClass("Type"))
_PLAIN_SORTS = ("bool", "int", "text", "enum")


def _handed_on(field: Field, types: Expr) -> Iterator[Slot]:
    """The slots that give a field its types as they are."""
    if isinstance(types, TypeForEach):
        yield from (part.slot for part in (types.values, types.types) if isinstance(part, Held))
    elif isinstance(types, Held) and types.slot.part == "type":
        if (types.slot.field.depth, types.slot.field.optional) == (field.depth, field.optional):
            yield types.slot


def _class_of(value: Expr | None) -> type | None:
    return type(value.value) if isinstance(value, Literal) else None


class ParserHints:
    def __init__(self, namespace: Namespace, whole: Syntax) -> None:
        self.namespace = namespace
        nodes = walk([whole.elements, *whole.types.values(), *whole.assumptions.values()])
        uses = Counter(node.slot for node in nodes if isinstance(node, Held))
        typed = list(whole.types.items())
        self.open: set[Slot] = set()
        # Those that a keyword sets, and the single values that an `each` goes through.
        self.set_by_keyword: set[Slot] = set()
        self.iterated: set[Slot] = set()
        # For each slot, what is assigned to it; None for what is read.
        self.sources: defaultdict[Slot, set[Expr | None]] = defaultdict(set)
        for node in nodes:
            for slot in bound_by(node):
                self.sources[slot].add(node.value.reading if isinstance(node, syntax.Assignment) else None)
            match node:
                case syntax.Show(values=Held(slot=slot)):
                    uses[slot] -= 1
                case syntax.ShowRegion():
                    typed += node.arguments
                case syntax.Assignment() | syntax.HookCall():
                    self.open.update(Slot(slot.field, part) for slot in bound_by(node) for part in ("value", "type"))
                case syntax.Branch():
                    self.set_by_keyword.update(bound_by(node))
                case syntax.Each():
                    self.iterated.update(view.slot for view in node.lists)
        uses.subtract(slot for field, types in typed for slot in _handed_on(field, types))
        self.open.update(+uses)

    def of(self, view: View) -> Hint:
        field = view.field
        is_switch = field.role == "temporary" and view.initial == FALSE
        if is_switch and all(_class_of(value) is bool for value in self.sources[view.slot]):
            return Hint("bool")
        if view.slot in self.open or field.has_gaps or (field.optional and (field.depth or field.role == "argument")):
            return ANY
        if view.depth:
            item = self.of(view.item() or view)
            return ANY if item == ANY else Hint("growing_list", (item,))
        if view.slot in self.iterated and not view.is_item:
            return ANY
        hint = self._of_one(view)
        return hint.changed(optional=True) if view.initial == NONE and hint != ANY else hint

    def _of_one(self, view: View) -> Hint:
        role, value = view.field.role, view.kind.value
        if role in TYPED_ROLES:
            return _TYPE if view.slot.part == "type" else PLAIN_VALUE
        if role in ("region", "successor"):
            return Hint(role)
        is_read = view.slot not in self.set_by_keyword and view.initial in (None, NONE)
        return (
            self.namespace.hint(value) if value.sort in _PLAIN_SORTS or (value.sort == "instance" and is_read) else ANY
        )
