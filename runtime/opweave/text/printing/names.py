"""The names of values and blocks, as `mlir-opt` gives them."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count, pairwise
from typing import Any

from ...builtin.locations import NameLoc
from ...ir.blocks import Region
from ...ir.kept import WrittenName
from ...ir.operation import Operation
from ...ir.stand_ins import BY_SHAPE, by_shape_alone, shares_shape, stand_in
from ...ir.values import NameWish, Value
from ...support.evaluation import EVALUATION_ERRORS, why_unworkable
from ...support.interned import Interned, Type
from ...support.questions import NoAnswer
from ...support.strings import to_bytes

_MOST_SHARED = 512
_NUMBERED = [f"%{number}" for number in range(_MOST_SHARED)]


@lru_cache(maxsize=4096)
def sanitize(name: str, punctuation: str = "$._-") -> str:
    def replace(match: re.Match[str]) -> str:
        return "".join(["_" if byte == ord(" ") else f"{byte:X}" for byte in to_bytes(match[0])])

    # A name that starts with a digit ends with the last of them.
    needs_prefix = re.match(f"[^ A-Za-z{punctuation}]", name) is not None
    return "_" * needs_prefix + re.sub(f"[^A-Za-z0-9{punctuation}]", replace, name)


def free_name(stem: str, taken: Container[str]) -> str:
    numbered = (f"{stem}_{number}" for number in count())
    return stem if stem not in taken else next(name for name in numbered if name not in taken)


def _asked(names: Callable[[], Sequence[NameWish]]) -> Sequence[NameWish]:
    try:
        return names()
    except NoAnswer:
        return ()
    except EVALUATION_ERRORS as error:
        with suppress(NoAnswer):
            why_unworkable(error)
        return ()


def _wishes(pairs: Iterable[NameWish]) -> dict[Value, str]:
    """The name of a variadic field goes to its first value."""
    wishes = {}
    for field, name in pairs:
        value = field if field is None or isinstance(field, Value) else field[0] if field else None
        if value is not None and name is not None:
            wishes[value] = name
    return wishes


class Namer:
    """A region's counters go on from where its parent region ended, unless `unique` lets them run on."""

    # Gives the name that a value has of its own.
    chosen: Callable[[Value], str | None] | None = None

    def __init__(self, custom: bool, unique: bool, enters_isolated: bool = True) -> None:
        self.custom = custom
        self.unique = unique
        self.enters_isolated = enters_isolated
        self.values = self.arguments = self.conflicts = 0
        self.taken: dict[str, None] = {}
        self.stems: dict[tuple[int, Type], str | None] = {}

    def name_all(self, root: Operation) -> None:
        if root._results:
            self.name_results(root)
        self.name_inside([root])

    def result_wishes(self, op: Operation) -> Sequence[NameWish]:
        return _asked(op._result_names) if self.custom else ()

    def argument_wishes(self, op: Operation) -> dict[Value, str]:
        return _wishes(_asked(op._argument_names)) if self.custom else {}

    def claim(self, wish: str) -> str:
        if not wish:
            self.values += 1
            return f"%{self.values - 1}"
        if type(wish) is WrittenName:
            # The others are numbered as if it had been free, which it is when this text is read and printed again.
            self.taken[name := free_name("%" + sanitize(wish), self.taken)] = None
            return name
        return self.unique_name("%" + (wish if wish.isidentifier() and wish.isascii() else sanitize(wish)))

    def unique_name(self, stem: str) -> str:
        name = stem
        while name in self.taken:
            name = f"{stem}_{self.conflicts}"
            self.conflicts += 1
        self.taken[name] = None
        return name

    def stem_of_shape(self, op: Operation) -> str | None:
        """The name that all ops of its shape wish for, if they have just a result."""
        if op._operands or op._regions or len(op._results) > 1 or type(self) is not Namer or not shares_shape(op):
            return None
        if (key := (id(op._attributes), op._results[0].type)) not in self.stems:
            twin = stand_in(op)
            wishes = by_shape_alone(lambda: _wishes(twin._result_names())) if self.custom else None
            self.stems[key] = "%" + sanitize(wish) if (wish := (wishes or {}).get(twin._results[0])) else None
        return self.stems[key]

    def name_results(self, op: Operation) -> None:
        results = op._results
        pairs = self.result_wishes(op)
        if len(results) == 1 and len(pairs) == 1 and pairs[0][0] is results[0]:
            results[0]._name = self.claim(pairs[0][1] or "")
            return
        names = {value: self.claim(wish) for value, wish in _wishes(pairs).items()}
        if results[0] not in names:
            names[results[0]] = self.claim("")
        starts = [position for position, value in enumerate(results) if value in names]
        for start, end in pairwise([*starts, len(results)]):
            name = names[results[start]]
            for number, value in enumerate(results[start:end]):
                value._name = name if end - start == 1 else f"{name}#{number}"

    def name_inside(self, holders: list[Operation]) -> None:
        counters, known, taken = (self.values, self.arguments, self.conflicts), len(self.taken), self.taken
        for holder in reversed(holders):
            has_wishes = self.chosen is not None or type(holder)._argument_names is not Operation._argument_names
            wishes = self.argument_wishes(holder) if has_wishes else {}
            for region in reversed(holder._regions):
                region._named = None
                if inner := self.name_region(region, wishes):
                    self.name_inside(inner)
                for _ in range(len(taken) - known):
                    taken.popitem()
                if not self.unique:
                    self.values, self.arguments, self.conflicts = counters

    def name_region(self, region: Region, wishes: dict[Value, str]) -> list[Operation]:
        """Returns the ops in it that have regions."""
        holders, chosen = [], self.chosen
        for argument in region._blocks[0]._arguments if wishes and region._blocks else ():
            if argument in wishes:
                argument._name = self.claim(wishes[argument])
        for number, block in enumerate(region._blocks):
            block._name = f"^bb{number}"
            for argument in block._arguments:
                if argument in wishes:
                    continue
                if chosen is not None and (name := chosen(argument)):
                    argument._name = self.claim(name)
                else:
                    argument._name = self.claim("") if number else self.unique_name(f"%arg{self.arguments}")
                self.arguments += not number
            op, next_value = block._first, self.values
            while op is not None:
                if results := op._results:
                    if not op._names_results and len(results) == 1 and chosen is None:
                        results[0]._name = _NUMBERED[next_value] if next_value < _MOST_SHARED else f"%{next_value}"
                        next_value += 1
                    elif not op._names_results and len(results) == 1 and chosen and (own := chosen(results[0])):
                        results[0]._name = self.claim(own)
                    elif op._position >= BY_SHAPE and (stem := self.stem_of_shape(op)):
                        results[0]._name = self.unique_name(stem)
                    else:
                        self.values = next_value
                        self.name_results(op)
                        next_value = self.values
                if op._regions and (self.enters_isolated or "isolated" not in op.TRAITS):
                    holders.append(op)
                op = op._next
            self.values = next_value
        return holders


class OwnNamer(Namer):
    """Prefers the names that values were given."""

    def chosen(self, value: Value) -> str | None:
        return value.name

    def candidates(self, op: Operation) -> Sequence[Value]:
        """The results that may start a group without their op's asking."""
        return op._results

    def result_wishes(self, op: Operation) -> Sequence[NameWish]:
        wishes = _wishes(super().result_wishes(op))
        names = [(value, self.chosen(value) or wishes.get(value)) for value in (*wishes, *self.candidates(op))]
        return [pair for pair in dict(names).items() if pair[1] is not None]

    def argument_wishes(self, op: Operation) -> dict[Value, str]:
        return {value: self.chosen(value) or name for value, name in super().argument_wishes(op).items()}


class LocationNamer(OwnNamer):
    """Prefers the first name in a value's location."""

    def chosen(self, value: Value) -> str | None:
        op = value.defining_op
        pending: list[Any] = [getattr(value, "_origin", None) if op is None else op._location]
        seen: set[Interned] = set()
        while pending:
            if isinstance(part := pending.pop(), NameLoc):
                return part.name
            if isinstance(part, Interned) and part not in seen:
                seen.add(part)
                pending += reversed(part._children())
        return None

    def candidates(self, op: Operation) -> Sequence[Value]:
        return op._results[:1]


NAMERS: dict[str, type[Namer]] = {"": Namer, "own": OwnNamer, "locations": LocationNamer}
