"""Searches for the smallest valid IR that passes a test: each step's edits are tried in ever shorter runs."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from opweave import Error, Operation

from .extract import without_weights
from .reading import Input, Reader
from .steps import PLACEHOLDER, STEPS, Edit, Editor
from .trial import Trial


class Size(NamedTuple):
    """Each accepted candidate has a smaller one, and so the search ends."""

    real_ops: int
    ops: int
    branches: int
    characters: int


def _size(module: Operation, text: str) -> Size:
    ops = list(module.walk())
    return Size(sum(op.name != PLACEHOLDER for op in ops), len(ops), sum(len(op.successors) for op in ops), len(text))


class Reducer:
    def __init__(self, reader: Reader, trial: Trial, improved: Callable[[Reducer, str], None]) -> None:
        self.reader = reader
        self.trial = trial
        self.improved = improved
        self.tried: set[int] = set()
        self.debuginfo = False
        # The smallest text that has passed.
        self.best = ""
        self.size = Size(0, 0, 0, 0)

    def run(self, module: Operation) -> None:
        self._start(module)
        with suppress(Error):
            self._offer(without_weights(self.best, self.reader.release), "drop weights")
        # Attributes are many and save no op, so they wait until nothing else can go.
        while any([self._sweep(step) for step in STEPS]) or self._sweep(Editor.drop_attributes):
            pass

    def _start(self, module: Operation) -> None:
        for self.debuginfo in (False, True):
            text = module.to_text(assume_verified=True, debuginfo=self.debuginfo)
            if self.trial.passes(text):
                self.best, self.size = text, _size(module, text)
                return self.improved(self, "start")
            if self.trial.status is None:
                break
        raise Error(f"the test must exit with 0 on the input, as opweave prints it, but {self.trial.outcome()}")

    def _offer(self, text: str, step: str) -> bool:
        if text == self.best or hash(text) in self.tried:
            return False
        self.tried.add(hash(text))
        # It is the text that has to be valid.
        size = _size(self.reader.parse(Input("<candidate>", text), verified=True, quiet=True), text)
        if size >= self.size or not self.trial.passes(text):
            return False
        self.best, self.size = text, size
        self.improved(self, step)
        return True

    def _copy(self) -> Editor:
        context = self.reader.context()
        return Editor(self.reader.parse(Input("<candidate>", self.best), context, quiet=True), context)

    def _sweep(self, step: Callable[[Editor], Iterator[Edit]]) -> bool:
        before, length = self.size, len(list(step(self._copy())))
        count = length
        while length and count:
            # From the end, so that an edit does not move those that are yet to be tried.
            stop = count
            while stop > 0:
                editor, start = self._copy(), max(0, stop - length)
                with suppress(Error):
                    editor.apply(list(step(editor))[start:stop])
                    editor.module.verify()
                    text = editor.module.to_text(assume_verified=True, debuginfo=self.debuginfo)
                    if self._offer(text, step.__name__.replace("_", " ")):
                        count = len(list(step(self._copy())))
                stop = min(start, count)
            length = 0 if length == 1 else (min(length, count) + 1) // 2
        return self.size < before
