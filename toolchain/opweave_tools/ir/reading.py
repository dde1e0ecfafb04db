"""Reads text and bytecode with the dialects that the command line names."""

from __future__ import annotations

import importlib
import warnings
from collections.abc import Sequence
from typing import NamedTuple

from opweave import Context, Error, Operation
from opweave.cli.dialects import installed_dialect, load_dialects, shipped_releases

from .display import report


class Input(NamedTuple):
    name: str
    # Bytes are bytecode.
    content: str | bytes
    # For a stage of a log, how many lines precede it.
    offset: int = 0


def read_input(path: str) -> Input:
    with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
        name, data = "<stdin>" if path == "-" else path, file.read()
    if data.startswith(b"ML\xefR"):
        return Input(name, data)
    return Input(name, data.decode("utf-8", "surrogateescape").removeprefix("\ufeff").replace("\r\n", "\n"))


class Reader:
    def __init__(self, dialects: Sequence[str] = (), release: int | None = None, strict: bool = False) -> None:
        own = load_dialects(dialects)
        self.release = release or (Context(*own).release.number if own else shipped_releases()[-1])
        self.modules = [importlib.import_module(f"opweave_dialects.mlir{self.release}"), *own]
        self.strict = strict
        # A log would repeat each warning at each stage.
        self.warned: set[str] = set()
        # The stages of a log that could not be read.
        self.skipped = 0

    def context(self) -> Context:
        """Each text needs its own, as a pass may give a named type another body."""
        context = Context(*self.modules, keep_unknown_syntax=not self.strict)
        context._find = installed_dialect
        return context

    def parse(
        self, source: Input, context: Context | None = None, *, verified: bool = False, quiet: bool = False
    ) -> Operation:
        context = context or self.context()
        with warnings.catch_warnings(record=True) as notices:
            warnings.simplefilter("always")
            try:
                if isinstance(source.content, bytes):
                    module = context.parse_bytecode(source.content, source.name, verified=verified)
                else:
                    module = context.parse(source.content, source.name, verified=verified, keep_names=True)
            except Error as error:
                raise _placed(error, source) from None
        for notice in () if quiet else (record.message for record in notices):
            if isinstance(notice, Error) and notice.message not in self.warned:
                self.warned.add(notice.message)
                report(_placed(notice, source))
        return module


def _placed(error: Error, source: Input) -> Error:
    if error.line is not None:
        error.line += source.offset
    return error


def fault_of(op: Operation) -> Error | None:
    try:
        op.verify()
    except Error as error:
        return error
    return None


def needs_generic_form(op: Operation) -> bool:
    """Whether the custom form could hide a fault. It cannot if the op came in that form, as a call of nothing may."""
    if (fault := fault_of(op)) is None:
        return False
    if fault.line is None:
        return True
    line, _, caret = fault.excerpt.partition("\n")
    return line[len(caret) - 1 :].startswith('"')


def text_of(op: Operation, *, generic: bool = False, use_names: bool = False) -> str:
    """In the form that is asked for, if the op has it. It need not be valid."""
    try:
        return op.to_text(generic=generic, assume_verified=True, use_names=use_names)
    except Exception:
        # A kept op has no generic form, and a custom printer may fail in any way on invalid IR.
        return op.to_text(use_names=use_names)
