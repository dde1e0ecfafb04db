"""`python replay.py PACKAGE,... FILE...` checks golden files through the public API, and prints what differs."""

import difflib
import importlib
import re
import sys
from pathlib import Path

from opweave import Context, Error

MARKER = "// -----"
# As `opweave test` does, whose inputs are not read with that option.
ADVICE = " (--keep-unknown-syntax, or keep_unknown_syntax=True, keeps it as it is)"


def parts_of(path):
    """Each is padded, so that it keeps its line numbers."""
    lines_before = 0
    for part in re.split(rf"{MARKER}(?!-)", path.read_text(encoding="utf-8", errors="surrogateescape")):
        yield "\n" * lines_before + part
        lines_before += part.count("\n")


def outcome(packages, text, name, generic):
    try:
        return Context(*packages, allow_unregistered=True).parse(text, name).to_text(generic=generic)
    except Error as error:
        return f"{error}\n".replace(ADVICE, "")


def differences(packages, path):
    for suffix in [".errors.txt"] if path.name.endswith(".invalid.mlir") else [".custom.txt", ".generic.txt"]:
        expected = path.with_suffix(suffix)
        texts = [outcome(packages, part, path.name, suffix == ".generic.txt") for part in parts_of(path)]
        sides = expected.read_text(encoding="utf-8", errors="surrogateescape"), f"{MARKER}\n".join(texts)
        old, new = (side.rstrip("\n").split("\n") for side in sides)
        yield from difflib.unified_diff(old, new, str(expected), "now", n=0, lineterm="")


if __name__ == "__main__":
    sys.path.insert(0, "")
    packages = [importlib.import_module(name) for name in sys.argv[1].split(",")]
    for name in sys.argv[2:]:
        for line in differences(packages, Path(name)):
            print(line)
