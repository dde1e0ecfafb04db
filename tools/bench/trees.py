"""Copies of the project, as it is and as it was first released."""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path

from .harness import OPWEAVE, ROOT, Command

FIRST_RELEASE = "ad1c8a9"
_SOURCE_ROOTS = ("runtime", "generator", "generated")


def todays_tree(folder: Path) -> Path:
    for name in (*_SOURCE_ROOTS, "templates", "specs"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    return folder


def released_tree(folder: Path) -> Path:
    subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "-q", FIRST_RELEASE], cwd=folder, check=True)
    return folder


def opweave_of(tree: Path) -> Command:
    """It keeps its compiled modules, as an installed one has them."""
    roots = os.pathsep.join(str(tree / name) for name in _SOURCE_ROOTS)
    return ["env", "-u", "PYTHONDONTWRITEBYTECODE", f"PYTHONPATH={roots}", OPWEAVE]
