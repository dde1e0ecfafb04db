"""`opweave opt`: parse, verify, run passes and print."""

from __future__ import annotations

import gc
import importlib
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from types import ModuleType

from ..builtin.locations import FileLoc
from ..context import Context, file_content
from ..ir.location import Location, unknown
from ..ir.operation import Operation
from ..support.errors import Error
from ..support.strings import to_bytes
from ..text.parsing.source import Source
from ..text.printing.document import Options, print_operation, print_pieces
from .dialects import installed_dialect, load_dialects, shipped_releases
from .options import SPLIT_MARKER, parse_options
from .output import Piece, write_output
from .passes import Pass, Timing


def split_parts(text: str, marker: str = SPLIT_MARKER) -> list[tuple[int, str]]:
    """Each with the number of its first line."""
    parts, line = [], 1
    for part in re.split(f"{re.escape(marker)}(?!{re.escape(marker[-1])})", text):
        parts.append((line, part))
        line += part.count("\n")
    return parts


def _modules(options: Namespace) -> list[ModuleType]:
    own = load_dialects(options.dialect)
    release = options.release or (Context(*own).release.number if own else shipped_releases()[-1])
    return [importlib.import_module(f"opweave_dialects.mlir{release}"), *own]


class _Run:
    def __init__(self, options: Namespace) -> None:
        self.options = options
        self.modules = _modules(options)
        self.passes = [Pass.named(name, self.modules[1:]) for name in options.passes]
        self.timing = Timing()
        self.name = "<stdin>" if options.file == "-" else options.file
        self.release = self.context().release
        names = "locations" if options.mlir_use_nameloc_as_prefix else "own" * options.keep_names
        printed = options.mlir_print_op_generic, options.mlir_print_debuginfo, names, options.mlir_print_local_scope
        self.printing = Options(*printed, options.most_elements, options.most_characters)

    def context(self) -> Context:
        allow, keep = self.options.allow_unregistered_dialect, self.options.keep_unknown_syntax
        context = Context(*self.modules, allow_unregistered=allow, keep_unknown_syntax=keep)
        context._find = installed_dialect
        return context

    def sources(self, text: str) -> Iterator[Source]:
        marker, column = self.options.marker, 1
        for number, (line, part) in enumerate(split_parts(text, marker) if marker else [(1, text)]):
            source = Source(part, self.name, self.context(), line)
            source.keeps_names = self.options.keep_names
            if marker and self.release.parts_are_files:
                source.origin = f"within split at {self.name}:{line} offset ", 1, 1
                source.start = FileLoc(source.origin[0], 0, 0)
            elif number:
                source.origin = self.name, line, column
                source.start = FileLoc(*source.origin)
            column = len(to_bytes(part[part.rfind("\n") + 1 :] + (marker or ""))) + (1 if "\n" in part else column)
            yield source

    def output(self, source: Source, bytecode: bytes | None) -> Iterable[Piece]:
        options, context, implicit_module = self.options, source.context, not self.options.no_implicit_module
        verifies = not options.mlir_very_unsafe_disable_verifier_on_parsing
        with self.timing.of("reading"):
            if bytecode is None:
                module = context._parse(source, verifies, implicit_module)
            else:
                module = context._parse_bytecode(bytecode, self.name, verifies, implicit_module)
        for notice in module._source.take_warnings():
            _report(notice)
        for step in self.passes:
            with self.timing.of(step.name):
                step.run(module)
            if options.mlir_print_ir_after_all:
                _report(f"{step.heading}\n{print_operation(module, self.printing)}\n")
        printing = self.printing
        if not verifies and not self.passes:
            try:
                module.verify()
            except Error:
                if options.emit_bytecode or options.verify_roundtrip:
                    raise
                printing = printing._replace(generic=True, is_invalid=True)
        if options.verify_roundtrip:
            self.verify_roundtrip(module)
        if options.emit_bytecode:
            from ..bytecode.writer import write_bytecode

            return write_bytecode(module)
        with self.timing.of("printing"):
            return chain(print_pieces(module, printing), ["" if options.mlir_print_local_scope else "\n"])

    def verify_roundtrip(self, module: Operation) -> None:
        """Each form is compared with itself, since the custom one leaves out what is at its default."""
        has_generic_form = not any(op._keeps_syntax for op in module.walk())
        for form, is_generic in (("custom", False), ("generic", True))[: 1 + has_generic_form]:
            source = Source(
                print_operation(module, Options(is_generic, debuginfo=True)), f"<{form} form>", self.context()
            )
            again = source.context._parse(source, implicit_module=False)
            if print_operation(again, Options(is_generic)) != print_operation(module, Options(is_generic)):
                raise module.error(f"does not come back from its {form} form")

    def process(self, source: Source, bytecode: bytes | None) -> tuple[Iterable[Piece], list[Error]]:
        options, failure = self.options, None
        pieces: Iterable[Piece] = ()
        try:
            pieces = self.output(source, bytecode)
        except Error as error:
            failure = error
        if options.verify_diagnostics or options.verify_diagnostics_by_line:
            from .expectations import unmet_expectations

            return pieces, unmet_expectations(
                source, failure, options.verify_diagnostics_by_line, options.only_expected
            )
        return pieces, [failure] if failure else []

    def run(self) -> int:
        options = self.options
        with open(0 if options.file == "-" else options.file, "rb") as file:
            content = file_content(file)
        text, bytecode = ("", content) if isinstance(content, bytes) else (content, None)
        outputs, failed = list[Iterable[Piece]](), False
        separator = "\n" * self.release.parts_are_files + SPLIT_MARKER + "\n"
        for number, source in enumerate(self.sources(text)):
            own, errors = self.process(source, bytecode)
            outputs += [[separator if number else ""], own]
            failed |= bool(errors)
            for error in errors:
                for each in (error, *error.others):
                    _report(each)
        if options.output == "-" or not failed:
            write_output(options.output, chain.from_iterable(outputs))
        if options.mlir_timing:
            _report(self.timing.report())
        return int(failed)


def _origin(location: object) -> object:
    """The innermost place in a file, however deep the names and call sites around it are."""
    pending, seen = [location], set()
    while pending and not isinstance(found := pending.pop(), FileLoc):
        if isinstance(found, Location) and found not in seen:
            seen.add(found)
            pending += reversed(found._children())
    return found


def _report(error: Error | str) -> None:
    lines = [str(error)]
    if isinstance(error, Error) and (location := error.location) not in (None, unknown):
        origin = _origin(location)
        if isinstance(origin, FileLoc):
            lines.append(f"{origin.file}:{origin.line}:{origin.column}: note: the op comes from here")
        else:
            with suppress(Error):
                lines.append(f"note: the op comes from {location}")
    if sys.stderr is not None:
        with suppress(OSError):
            print(*lines, sep="\n", file=sys.stderr)


def main(argv: list[str]) -> int:
    try:
        options = parse_options(argv)
        if options.version:
            from importlib.metadata import version

            write_output(
                "-", [f"opweave {version('opweave')}, for MLIR {' and '.join(map(str, shipped_releases()))}\n"]
            )
            return 0
        return _Run(options).run()
    except Error as error:
        _report(error)
    except MemoryError:
        _report("error: there is not enough memory for this input")
    except (BrokenPipeError, KeyboardInterrupt):
        pass
    except OSError as error:
        names = {0: "standard input", 1: "standard output", None: "cannot read or write"}
        _report(f"error: {names.get(error.filename, error.filename)}: {error.strerror}")
    return 1


def run_and_exit(argv: list[str]) -> None:
    """The process ends right after, so collecting the IR would be wasted work."""
    if not any("split-input-file" in argument or "-pass" in argument for argument in argv):
        gc.disable()
    status = main(argv)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError):
            stream.flush()
    os._exit(status)
