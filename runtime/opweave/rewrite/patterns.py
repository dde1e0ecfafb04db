"""Applies patterns, which are plain functions of an op, until none changes anything."""

from __future__ import annotations

from _thread import get_ident
from collections import deque
from collections.abc import Iterable, Sequence
from types import UnionType
from typing import Any, Union, get_args, get_origin

from ..definitions.folding import Pattern
from ..ir import edits
from ..ir.blocks import Block, OpT
from ..ir.builder import Builder
from ..ir.operation import Operation
from ..ir.values import Value
from ..support.arguments import items, require, shown, truth, whole, wrong
from ..support.bulk import in_bulk
from ..support.errors import Error
from .effects import is_dead

_REMEMBERED = 64


def apply_patterns(
    root: Operation, patterns: Iterable[Pattern], *, erase_dead: bool = False, limit: int = 10_000
) -> bool:
    """Rewrite the ops inside `root` to a fixed point, and say whether anything changed.

    A pattern gets the ops of the classes in its annotation, and new ops go before that op. It edits the IR as it likes,
    or returns what replaces the op. `limit` bounds how often one op, with all that is made from it, is rewritten.
    """
    typed = [(classes_of(pattern), pattern) for pattern in items(patterns, "patterns")]
    driver = _Driver(require(root, Operation, "root"), typed, truth(erase_dead, "erase_dead"), whole(limit, "limit", 1))
    thread = get_ident()
    outer = edits.journals.get(thread)
    try:
        edits.journals[thread] = driver.journal
        with driver.placer:
            in_bulk(driver.run)
    finally:
        edits.journals.pop(thread, None)
        if outer is not None:
            edits.journals[thread] = outer
            outer.placed += [root] * bool(driver.recent)
    return bool(driver.recent)


def classes_of(pattern: Any) -> tuple[type, ...]:
    import inspect

    if isinstance(pattern, type) or not callable(pattern):
        raise wrong("patterns", "functions of an op", pattern)
    try:
        signature = inspect.signature(pattern)
        signature.bind(None)
        hint = next(iter(signature.parameters.values())).annotation
        if isinstance(hint, str):
            hint = next(iter(inspect.signature(pattern, eval_str=True).parameters.values())).annotation
    except (TypeError, ValueError, NameError, AttributeError) as error:
        raise wrong("patterns", f"functions of one op, whose annotations can be looked up ({error})", pattern) from None
    if hint in (inspect.Parameter.empty, Any):
        return (Operation,)
    classes = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    if not all(isinstance(cls, type) and issubclass(cls, Operation) for cls in classes):
        raise wrong("patterns", "functions whose parameter is annotated with classes of ops", pattern)
    return classes


class Placer(Builder):
    """Puts new ops before the op that is being rewritten, or where that was. They take its location."""

    op: Operation
    following: Operation | None

    def __init__(self) -> None:
        super().__init__(Block())

    def insert(self, op: OpT) -> OpT:
        old, following = self.op, self.following
        if old._block is not None:
            edits.move(op, old._block, old)
        elif following is not None and following._block is not None:
            edits.move(op, following._block, following)
        else:
            edits.move(op, self.block, None)
        if op._source is None and op._location is None:
            op._location = old._location
            if old._position != edits.ERASED:
                op._source, op._position = old._source, old._position
        return op


class _Driver:
    def __init__(self, root: Operation, patterns: list[tuple[Any, Pattern]], erase_dead: bool, limit: int) -> None:
        self.root = root
        self.patterns = patterns
        self.erase_dead = erase_dead
        self.limit = limit
        self.by_class: dict[type, list[Pattern]] = {}
        self.journal = edits.Journal()
        self.placer = Placer()
        # What a rewrite touched comes next, so that patterns which never settle are found soon.
        self.stack: list[Operation] = []
        self.waiting: set[Operation] = set()
        # The ops around these blocks wait until the stack is empty, since a pattern on them may take long.
        self.touched: dict[Block | None, None] = {}
        # How many rewrites have led to an op.
        self.ages: dict[Operation, int] = {}
        self.is_settled = False
        self.recent: deque[Pattern] = deque(maxlen=_REMEMBERED)

    def patterns_for(self, cls: type) -> list[Pattern]:
        found = [pattern for classes, pattern in self.patterns if issubclass(cls, classes)]
        found[:0] = [_erase_if_dead] * self.erase_dead
        return self.by_class.setdefault(cls, found)

    def push(self, ops: Iterable[Operation]) -> None:
        for op in ops:
            if op not in self.waiting and self.by_class.get(type(op), True):
                self.waiting.add(op)
                self.stack.append(op)

    def holds(self, block: Block | None) -> bool:
        while block is not None and block._region is not None and (holder := block._region._parent) is not None:
            if holder is self.root:
                return True
            block = holder._block
        return False

    def run(self) -> None:
        """A pattern may look at anything, so only a whole round without a change shows that none applies."""
        self.ages = dict.fromkeys(self.root.walk(), 0)  # So that an op which is only moved does not age.
        while True:
            self.is_settled = True
            self.round()
            if self.is_settled:
                return

    def round(self) -> None:
        self.push(reversed(list(self.root.walk())[1:]))
        while self.stack:
            while self.stack:
                self.waiting.remove(op := self.stack.pop())
                patterns = self.by_class.get(type(op))
                if (self.patterns_for(type(op)) if patterns is None else patterns) and (block := op._block) is not None:
                    if self.holds(block):
                        self.visit(op, block)
            holders = [block.parent for block in self.touched if block is not None]
            around = {outer: None for holder in filter(None, holders) for outer in holder._ancestry()}
            self.touched.clear()
            self.push(op for op in around if self.holds(op._block))

    def visit(self, op: Operation, block: Block) -> None:
        placer, journal = self.placer, self.journal
        placer.op, placer.following, placer.block = op, op._next, block
        for pattern in self.by_class[type(op)]:
            if (replacement := replacement_by(pattern, op)) is not None:
                op.replace_with(replacement)
            if (journal.blocks or journal.changed or journal.placed) and self.follow_edits(op, block):
                self.recent.append(pattern)
                self.is_settled = False
                if self.ages.get(op, 0) > self.limit:
                    raise self.endless(op)
                return

    def follow_edits(self, op: Operation, home: Block) -> bool:
        """Queues what a pattern has touched. False if none of that is inside the root."""
        journal, root, ages, push = self.journal, self.root, self.ages, self.push
        age, is_changed = ages.get(op, 0) + 1, False
        for block in journal.blocks:
            if block is home or self.holds(block):
                is_changed = True
                self.touched[block] = None
        for other in journal.changed + journal.placed[::-1]:
            if (place := other._block) is home or other is root or (place is not None and self.holds(place)):
                is_changed = True
                self.touched[place] = None
                if other not in self.waiting:
                    for result in other._results:
                        push(result._users)
                    push((other,))
        if is_changed:
            for placed in journal.placed:
                inside = list(placed.walk())[::-1] if placed._regions else (placed,)
                for new in inside:
                    ages.setdefault(new, age)
                push(inside)
            for value in journal.freed:
                if isinstance(owner := value.owner, Operation) and owner._block is not None:
                    push((owner,))
                if type(value._users) is list and len(value._users) == 1:
                    push(value._users)
            ages[op] = age
            if op._block is not None:
                push((op,))
        journal.placed, journal.changed, journal.blocks, journal.freed = [], [], [], []
        return is_changed

    def endless(self, op: Operation) -> Exception:
        names = sorted({_name(pattern) for pattern in self.recent if pattern is not _erase_if_dead})
        return Error(f"the patterns never settle: {' and '.join(names)} rewrote {op.name} more than {self.limit} times")


def replacement_by(pattern: Pattern, op: Operation) -> Any:
    """Runs it. None unless it gives something to replace the op."""
    replacement = pattern(op)
    if replacement is None or replacement is op or type(replacement) is bool:
        return None
    if not isinstance(replacement, (Operation, Value, Sequence)):
        raise Error(f"the pattern {_name(pattern)} gave {shown(replacement)}, which cannot replace an op")
    return replacement


def _name(pattern: Pattern) -> str:
    return getattr(pattern, "__name__", None) or repr(pattern)


def _erase_if_dead(op: Operation) -> None:
    if is_dead(op):
        op.erase()
