"""Finding generated packages for a command."""

from __future__ import annotations

import importlib
import os
import sys
from types import ModuleType

from ..support.errors import Error


def shipped_releases() -> list[int]:
    folders = [name for path in importlib.import_module("opweave_dialects").__path__ for name in os.listdir(path)]
    return sorted({int(name.removeprefix("mlir")) for name in folders if name.startswith("mlir")})


def load_dialect(name: str) -> ModuleType:
    """Takes the path of a generated package or module, or its dotted name as seen from the current folder."""
    root, parts = os.getcwd(), [name]
    if os.path.exists(name):
        root, last = os.path.split(os.path.abspath(name))
        parts = [last.removesuffix(".py")]
        while os.path.exists(os.path.join(root, "__init__.py")):
            root, last = os.path.split(root)
            parts.insert(0, last)
    sys.path.insert(0, root)
    try:
        return importlib.import_module(".".join(parts))
    except (ImportError, TypeError, ValueError) as error:
        hint = (
            "; give the output of `opweave generate`, not the spec"
            if name.endswith((".yaml", ".yml"))
            else f" ({error})"
        )
        raise Error(f"cannot import the dialect {name}{hint}") from None
    finally:
        sys.path.remove(root)
