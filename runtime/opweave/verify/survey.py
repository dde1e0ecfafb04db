"""Once the verifier has failed: the other ops that fail by themselves, and not just because another does."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..ir.operation import Operation
from ..support.bulk import in_bulk
from ..support.errors import Error
from ..support.limits import MOST_ERRORS
from ..support.notes import with_fresh_notes
from .verifier import RegisteredName, Verifier

if TYPE_CHECKING:
    from ..context import Context


def other_errors(root: Operation, context: Context, first: Error) -> list[Error]:
    """In the order of the text."""
    survey = _Survey(context)
    in_bulk(with_fresh_notes, survey.run, root)
    by_place = {(error.line or 0, error.column or 0): error for error in reversed(survey.errors)}
    by_place.pop((first.line or 0, first.column or 0), None)
    return [by_place[place] for place in sorted(by_place)][: MOST_ERRORS - 1]


class _Survey:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.verifier = Verifier(context)
        self.errors: list[Error] = []
        self.symbol_users: list[Operation] = []
        self.are_symbols_sound = True

    def run(self, root: Operation) -> None:
        self.is_sound(root)
        for user in self.symbol_users if self.are_symbols_sound else ():
            self.passes(partial(self.verifier.run, user._verify_symbols, user))

    def passes(self, check: Callable[[], None]) -> bool:
        try:
            if len(self.errors) <= MOST_ERRORS:
                check()
                return True
        except Error as error:
            self.errors.append(error)
        except RegisteredName:
            pass
        return False

    def own_checks(self, op: Operation) -> None:
        self.verifier.attributes(op)
        self.verifier.run(op._verify, op)

    def is_sound(self, op: Operation) -> bool:
        """The ops inside one that fails may rely on what it lacks, and so may the users of its symbol."""
        if not self.passes(partial(self.own_checks, op)):
            self.are_symbols_sound &= "sym_name" not in op._attributes and "symbol" not in op.TRAITS
            return False
        self.symbol_users += [op] * op._checks_symbols
        if not op._regions:
            return True
        if not all([self.is_sound(inner) for region in op._regions for inner in region.operations]):
            return False
        is_unit = "isolated" in op.TRAITS and "symbol_table" not in op.TRAITS
        return not is_unit or self.passes(partial(Verifier(self.context).unit, op))
