"""The flags of `opweave opt`, which are written as those of `mlir-opt`: one dash or two, and `=false`."""

from __future__ import annotations

import argparse
import importlib
import re
from functools import partial

from ..support.errors import Error
from ..support.hints import closest
from .dialects import shipped_releases

SPLIT_MARKER = "// -----"
BUILT_IN_PASSES = {
    "canonicalize": "apply the folds and patterns that the specs declare",
    "cse": "merge ops that give the same values",
    "inline": "replace calls by the bodies of their functions",
    "symbol-dce": "erase symbols that nothing uses",
}
_SWITCHES = {
    "split-input-file": f"treat each part between `{SPLIT_MARKER}` lines, or those of =MARKER, as a file of its own",
    "verify-diagnostics": "succeed if the errors are those that `expected-error` comments announce;"
    " with =only-expected, others pass too",
    "verify-diagnostics-by-line": "the same, but compare only lines, and not the wording",
    "verify-roundtrip": "check that the IR comes back from its text",
    "emit-bytecode": "write bytecode in place of text",
    "mlir-print-op-generic": "print the generic form",
    "mlir-print-debuginfo": "print locations",
    "mlir-print-local-scope": "print no aliases",
    "mlir-use-nameloc-as-prefix": "name values after their locations",
    "keep-names": "print values under the names that they had",
    "no-implicit-module": "take the file's one op as it is",
    "allow-unregistered-dialect": "let ops, types and attributes of unknown dialects pass",
    "keep-unknown-syntax": "the same, and keep ops whose custom syntax no spec reads as they are written",
    "mlir-print-ir-after-all": "print the IR after each pass, to standard error",
    "mlir-timing": "print how long each step took, to standard error",
    "mlir-very-unsafe-disable-verifier-on-parsing": "read IR that is not valid; that prints in generic form",
    "mlir-disable-threading": "has no effect",
}
_LIMITS = {
    "mlir-elide-elementsattrs-if-larger": "most_elements",
    "mlir-elide-resource-strings-if-larger": "most_characters",
}
_WITH_VALUES = (*_LIMITS, "release", "dialect", "pass")
_KNOWN = (*_SWITCHES, *BUILT_IN_PASSES, *_WITH_VALUES, "help", "version")
_TRUTH = {"true": True, "1": True, "": True, "false": False, "0": False}
# How the names of MLIR's passes start or end, apart from those that start with their dialect.
_PASS_NAME = (
    r"(sccp|sroa|mem2reg|pass-pipeline|convert|lower|test|expand|fold|loop|reconcile|one-shot"
    r"|remove|strip|finalize|resolve|promote|buffer|symbol|print|control-flow|int-range)(-|$)|.*-(to-.*|pipeline)$"
)


def _parser() -> argparse.ArgumentParser:
    releases = shipped_releases()
    # Finding the terminal's width would take longer than parsing the flags.
    formatter = partial(argparse.HelpFormatter, width=100)
    parser = argparse.ArgumentParser(
        "opweave opt", description="Parse, verify and print MLIR.", allow_abbrev=False, formatter_class=formatter
    )
    add = parser.add_argument
    add("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
    add("-o", "--o", dest="output", default="-", metavar="FILE", help="default: standard output")
    add("--release", type=int, choices=releases, help=f"default: that of --dialect, or {releases[-1]}")
    add("--dialect", action="append", default=[], metavar="NAME", help="a spec, a folder of specs, or generated code")
    for flag, name in _LIMITS.items():
        add(f"--{flag}", dest=name, type=int, metavar="N", help="leave them out")
    for flag, description in _SWITCHES.items():
        add(f"--{flag}", action="store_true", help=description)
    for flag, description in BUILT_IN_PASSES.items():
        add(f"--{flag}", dest="passes", action="append_const", const=flag, default=[], help=description)
    add("--pass", dest="passes", action="append", metavar="MODULE:FUNCTION", help="call it with the module")
    add("--version", action="store_true", help="print the version")
    return parser


def _unknown(argument: str, name: str) -> Error:
    dialects = importlib.import_module(f"opweave_dialects.mlir{shipped_releases()[-1]}").DIALECTS
    if (similar := closest(name, _KNOWN, 0.8)) is not None:
        hint = f"; did you mean '--{similar}'?"
    elif re.match(_PASS_NAME, name) or name.partition("-")[0] in dialects:
        hint = f"; passes are not supported, apart from --{', --'.join(BUILT_IN_PASSES)} and your own --pass"
    else:
        hint = "; --help lists them"
    return Error(f"{argument} is no option of opweave opt{hint}")


def parse_options(argv: list[str]) -> argparse.Namespace:
    plain: list[str] = []
    only_expected, marker = False, None
    for position, argument in enumerate(argv):
        if argument == "--":
            plain += argv[position:]
            break
        if not (match := re.fullmatch(r"--?([A-Za-z][\w-]+)(=.*)?", argument, re.DOTALL)):
            plain.append(argument)
            continue
        name, value = match[1], (match[2] or "")[1:]
        if name not in _KNOWN:
            raise _unknown(argument, name)
        if name == "split-input-file":
            marker = value or SPLIT_MARKER
        elif name in _WITH_VALUES:
            plain.append(f"--{name}{match[2] or ''}")
        elif name == "verify-diagnostics" and value in ("all", "only-expected"):
            plain.append(f"--{name}")
            only_expected = value == "only-expected"
        elif value.lower() not in _TRUTH:
            raise Error(f"--{name} takes true or false, not {value!r}")
        elif _TRUTH[value.lower()]:
            plain.append(f"--{name}")
        else:
            plain = [earlier for earlier in plain if earlier != f"--{name}"]
    options = _parser().parse_args(plain, argparse.Namespace(only_expected=only_expected, marker=marker))
    for flag in (flag for flag, name in _LIMITS.items() if (getattr(options, name) or 0) < 0):
        raise Error(f"--{flag} takes a number that is not negative")
    return options
