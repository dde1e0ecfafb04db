"""`python stored_bytecode.py write FOLDER` stores the valid golden files as bytecode, each beside its text.

`python stored_bytecode.py compare FOLDER` reads that bytecode, and prints how its text differs.
"""

import difflib
import sys
from pathlib import Path

from replay import parts_of

from opweave import Context
from opweave_dialects import mlir22


def context():
    return Context(mlir22, allow_unregistered=True)


def text_of(path):
    text = context().parse_bytecode(path.read_bytes()).to_text(generic=True, debuginfo=True)
    return text.encode("utf-8", "surrogateescape")


def write(folder):
    for source in (path for path in folder.glob("*.mlir") if not path.name.endswith(".invalid.mlir")):
        for number, part in enumerate(parts_of(source)):
            path = Path(f"{source.stem}_{number}.mlirbc")
            path.write_bytes(context().parse(part, source.name).to_bytecode())
            path.with_suffix(".txt").write_bytes(text_of(path))


def compare(folder):
    for path in sorted(folder.glob("*.mlirbc")):
        then, now = path.with_suffix(".txt").read_bytes().split(b"\n"), text_of(path).split(b"\n")
        for line in difflib.diff_bytes(difflib.unified_diff, then, now, bytes(path), b"now", n=0, lineterm=b""):
            print(line.decode("utf-8", "replace"))


if __name__ == "__main__":
    {"write": write, "compare": compare}[sys.argv[1]](Path(sys.argv[2]))
