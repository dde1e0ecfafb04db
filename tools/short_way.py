"""Shows that the short way for repeated lines is invisible: `python -m tools.short_way SUITE.jsonl.xz...`.

Each case is read with every line that could take the short way taking it, and again with none.
"""

from __future__ import annotations

import argparse
import importlib
import json
import lzma
import random
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from unittest import mock

from opweave import Context, Error, Operation, cse, i8
from opweave.ir.stand_ins import BY_SHAPE
from opweave.text.parsing import repeats

_FILE_WIDE = re.compile(r"(?m)^[#!]\S+ = .*\n|^\{-#(?s:.*)")
# So that small inputs have several parts too.
_SMALL_PART = 300


@contextmanager
def short_way(is_on: bool) -> Iterator[None]:
    least_text = 0 if is_on else sys.maxsize
    with mock.patch.multiple(repeats, LEAST_TEXT=least_text, PART=_SMALL_PART, LEAST_REPEATS=1, LEAST_SHARE=0):
        yield


def doubled(text: str, first: str | None = None) -> str:
    """In two modules, of which the first may have another text. Aliases and resources stand once."""
    wide = _FILE_WIDE.findall(text)
    modules = [f"module {{\n{_FILE_WIDE.sub('', part)}\n}}\n" for part in (first or text, text)]
    return "".join([part for part in wide if part[0] != "{"] + modules + [part for part in wide if part[0] == "{"])


def _edit(module: Operation, seed: int) -> None:
    chance, ops = random.Random(seed), [op for op in module.walk() if op.operands]
    for op in (op for op in chance.sample(ops, min(3, len(ops))) if op.operands):
        match chance.randrange(4):
            case 0:
                op.set_operand(len(op.operands) - 1, op.operands[0])
            case 1:
                op.attributes["x.y"] = 1
            case 2:
                op.operands[0].set_type(i8)
            case _:
                cse(module)


def outcome(text: str, package: ModuleType, is_short: bool, keeps: bool = False) -> tuple[list[str], int]:
    """All that can be seen of reading it, also after some edits; and how many ops took the short way."""
    seen, count = [], 0
    with short_way(is_short), warnings.catch_warnings(record=True) as notices:
        warnings.simplefilter("always")
        try:
            context = Context(package, allow_unregistered=True, keep_unknown_syntax=keeps)
            module = context.parse(text, keep_names=keeps)
            count = sum(op._position >= BY_SHAPE for op in module.walk())
            seen += [module.to_text(debuginfo=True, use_names=keeps), module.to_text(generic=True)]
            _edit(module, len(text))
            seen.append(module.to_text())
            module.verify()
        except Error as error:
            seen.append(str(error))
    return seen + [str(notice.message) for notice in notices], count


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.short_way", description=__doc__)
    parser.add_argument("suites", nargs="+")
    parser.add_argument("--step", type=int, default=1, help="take only every so many cases")
    parser.add_argument("--keep", action="store_true", help="keep unknown syntax and the names of values")
    options, total, short, differing = parser.parse_args(), 0, 0, 0
    for suite in options.suites:
        with lzma.open(suite, "rt") as file:
            cases = [json.loads(line) for line in file][:: options.step]
        package = importlib.import_module(f"opweave_dialects.mlir{15 if '-15' in suite else 22}")
        for case in cases:
            for text in (doubled(case[form]) for form in ("input", "generic") if form in case):
                (quick, count), (plain, _) = (outcome(text, package, way, options.keep) for way in (True, False))
                total, short, differing = total + 1, short + count, differing + (quick != plain)
                if quick != plain:
                    print(case["id"], "differs")
    print(f"{total - differing} of {total} inputs give the same; {short} ops took the short way")
    sys.exit(bool(differing))


if __name__ == "__main__":
    main()
