"""`opweave opt`: parse, verify and print."""

from __future__ import annotations

import argparse
import gc
import importlib
import os
import re
import sys
from types import ModuleType

from ..context import Context
from ..support.errors import Error
from ..support.hints import did_you_mean
from ..text.parsing.source import Source
from .dialects import load_dialect, shipped_releases
from .expectations import unmet_expectations

SPLIT_MARKER = "// -----"
_FLAGS = {
    "split-input-file": f"treat each part between `{SPLIT_MARKER}` lines as a file of its own",
    "verify-diagnostics": "succeed if the errors are those that `expected-error` comments announce",
    "verify-diagnostics-by-line": "the same, but compare only lines, and not the wording",
    "mlir-print-op-generic": "print the generic form",
    "mlir-print-debuginfo": "print locations",
    "allow-unregistered-dialect": "let ops, types and attributes of unknown dialects pass",
    "mlir-disable-threading": "has no effect",
}


def _arguments(argv: list[str]) -> argparse.Namespace:
    releases = shipped_releases()
    parser = argparse.ArgumentParser("opweave opt", description="Parse, verify and print MLIR.", allow_abbrev=False)
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
    parser.add_argument("-o", "--o", dest="output", default="-", metavar="FILE", help="default: standard output")
    parser.add_argument("--release", type=int, choices=releases, help=f"default: that of --dialect, or {releases[-1]}")
    parser.add_argument(
        "--dialect", action="append", default=[], metavar="MODULE", help="a generated module or package"
    )
    for flag, description in _FLAGS.items():
        parser.add_argument(f"--{flag}", action="store_true", help=description)
    known = [*_FLAGS, "release", "dialect", "help"]
    for argument in argv:
        if (match := re.match(r"--?(\w[\w-]+)", argument)) and match[1] not in known:
            from ..support.hints import closest

            hint = (
                did_you_mean(f"--{match[1]}", [f"--{flag}" for flag in known]) if closest(match[1], known, 0.8) else ""
            )
            raise Error(f"{argument} is no option of opweave opt{hint or '; passes are not supported'}")
    return parser.parse_args([re.sub(r"^-(?=\w[\w-])", "--", argument) for argument in argv])


def _modules(options: argparse.Namespace) -> list[ModuleType]:
    own = [load_dialect(name) for name in options.dialect]
    release = options.release or (Context(*own).release.number if own else shipped_releases()[-1])
    return [importlib.import_module(f"opweave_dialects.mlir{release}"), *own]


def split_parts(text: str) -> list[tuple[int, str]]:
    """Each with the number of its first line."""
    parts, line = [], 1
    for part in re.split(rf"{SPLIT_MARKER}(?!-)", text):
        parts.append((line, part))
        line += part.count("\n")
    return parts


def _process(source: Source, options: argparse.Namespace) -> tuple[str, list[Error]]:
    text, failure = "", None
    try:
        module = source.context._parse(source)
        generic, debuginfo = options.mlir_print_op_generic, options.mlir_print_debuginfo
        text = module.to_text(generic=generic, debuginfo=debuginfo, assume_verified=True)
    except Error as error:
        failure = error
    if options.verify_diagnostics or options.verify_diagnostics_by_line:
        return text, unmet_expectations(source, failure, by_line=options.verify_diagnostics_by_line)
    return text, [failure] if failure else []


def _run(argv: list[str]) -> int:
    options = _arguments(argv)
    modules, name = _modules(options), "<stdin>" if options.file == "-" else options.file
    with open(
        0 if options.file == "-" else options.file, encoding="utf-8", errors="surrogateescape", newline=""
    ) as file:
        text = file.read()
    outputs, failed = [], False
    for line, part in split_parts(text) if options.split_input_file else [(1, text)]:
        context = Context(*modules, allow_unregistered=options.allow_unregistered_dialect)
        output, errors = _process(Source(part, name, context, line), options)
        outputs.append(output)
        failed |= bool(errors)
        for error in errors:
            print(error, file=sys.stderr)
    if options.output == "-" or not failed:
        target = 1 if options.output == "-" else options.output
        with open(target, "w", encoding="utf-8", errors="surrogateescape", newline="", closefd=target != 1) as file:
            # In pieces, as each copy of a large text costs time.
            for number, output in enumerate(outputs):
                file.writelines([f"{SPLIT_MARKER}\n" if number else "", output, "\n" if output else ""])
    return int(failed)


def main(argv: list[str]) -> int:
    try:
        return _run(argv)
    except Error as error:
        print(error, file=sys.stderr)
    except MemoryError:
        print("error: there is not enough memory for this input", file=sys.stderr)
    except (BrokenPipeError, KeyboardInterrupt):
        pass
    except OSError as error:
        print(f"error: {error.filename}: {error.strerror}", file=sys.stderr)
    return 1


def run_and_exit(argv: list[str]) -> None:
    """The process ends right after, so collecting the IR would be wasted work."""
    if "--split-input-file" not in argv and "-split-input-file" not in argv:
        gc.disable()
    status = main(argv)
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)
