"""Valid conformance cases print the same with `keep_unknown_syntax`, with nothing kept: python -m tools.keeping SUITE..."""

from __future__ import annotations

import importlib
import json
import lzma
import re
import sys
import warnings
from multiprocessing import Pool
from typing import Any

from opweave import Context, Error, KeptOp


def failure(case: dict[str, Any]) -> str | None:
    dialects = importlib.import_module(f"opweave_dialects.mlir{case['release']}")
    for text in (case["input"], case["generic"]):
        try:
            with warnings.catch_warnings(action="error", category=UserWarning):
                module = Context(dialects, keep_unknown_syntax=True).parse(text)
        except Error as error:
            return f"{case['id']}: {error.message}"
        if any(module.walk(KeptOp)) or module.to_text().rstrip("\n") != case["custom"]:
            return f"{case['id']}: it prints otherwise"
    return None


def main(paths: list[str]) -> int:
    cases = []
    for path in paths:
        with lzma.open(path, "rt") as file:
            release = re.findall(r"-(\d+)\.", path)[-1]
            cases += [case | {"release": release} for case in map(json.loads, file) if "custom" in case]
    with Pool() as pool:
        failures = list(filter(None, pool.map(failure, cases, chunksize=25)))
    print(*failures, f"{len(cases) - len(failures)} of {len(cases)} cases print the same", sep="\n")
    return int(bool(failures) or not cases)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
