"""Generates specs into a temporary package, so that tests always see the spec as it is now."""

from __future__ import annotations

import importlib
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from opweave import Context, Error

from ..packages import checked_packages, package_files
from ..resources import SHIPPED_PACKAGE


@contextmanager
def temporary_package(files: dict[str, str]) -> Iterator[ModuleType]:
    with tempfile.TemporaryDirectory() as root:
        folder = Path(tempfile.mkdtemp(prefix="opweave_test_", dir=root))
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        sys.path.insert(0, root)
        try:
            yield importlib.import_module(folder.name)
        finally:
            sys.path.remove(root)
            for name in [name for name in sys.modules if name.partition(".")[0] == folder.name]:
                del sys.modules[name]


@contextmanager
def temporary_context(specs: Sequence[Path]) -> Iterator[Callable[[], Context]]:
    """Makes contexts with these dialects beside the shipped ones."""
    packages, plans = checked_packages(specs)
    if len(packages) != 1:
        raise Error("golden files belong to one package; give the specs of one folder")
    [(place, package)] = packages.items()
    with temporary_package(package_files(package, plans[place])) as own:
        shipped = importlib.import_module(f"{SHIPPED_PACKAGE}.mlir{own.RELEASE}")
        yield lambda: Context(shipped, own, allow_unregistered=True)
