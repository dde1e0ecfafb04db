"""The released commits, and how to run a program with one of them or with the checkout."""

import os
import subprocess
import sys
from pathlib import Path

# Add each release's commit, and never remove one.
RELEASES = ["ad1c8a9", "0d76f63"]
CHECKOUT = Path(__file__).resolve().parents[2]


def python(tree, *arguments, cwd=None, check=True):
    """Runs Python with the opweave of this tree."""
    roots = os.pathsep.join(str(tree / name) for name in ("runtime", "generator", "toolchain", "generated"))
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"PYTHONPATH": roots},
        capture_output=True,
        encoding="utf-8",
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def opweave(tree, *arguments, cwd=None):
    return python(tree, "-m", "opweave", *arguments, cwd=cwd).stdout


def replace_in(paths, replacements):
    for path in paths:
        content = path.read_bytes()
        for old, new in replacements.items():
            content = content.replace(old.encode(), new.encode())
        path.write_bytes(content)
