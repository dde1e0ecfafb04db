"""Generates specs into a package in memory, so that a command always sees the spec as it is now."""

from __future__ import annotations

import importlib
import itertools
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.abc import SourceLoader
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_loader
from pathlib import Path
from types import ModuleType

from opweave import Context, Error

from ..packages import checked_packages, package_files
from ..problems import Refused
from ..resources import SHIPPED_PACKAGE

_numbers = itertools.count()


class _InMemory(SourceLoader):
    def __init__(self, files: dict[str, str]) -> None:
        self.package = f"opweave_specs_{next(_numbers)}"
        self.files = {f"{self.package}/{name}": text for name, text in files.items()}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        is_own = name.partition(".")[0] == self.package and self.get_filename(name) in self.files
        return spec_from_loader(name, self) if is_own else None

    def get_filename(self, name: str) -> str:
        return f"{name}/__init__.py" if name == self.package else f"{name.replace('.', '/')}.py"

    def get_data(self, path: str) -> bytes:
        return self.files[path].encode()

    def load(self) -> ModuleType:
        sys.meta_path.insert(0, self)
        return importlib.import_module(self.package)


@contextmanager
def temporary_package(files: dict[str, str]) -> Iterator[ModuleType]:
    finder = _InMemory(files)
    try:
        yield finder.load()
    finally:
        sys.meta_path.remove(finder)
        for name in [name for name in sys.modules if name.partition(".")[0] == finder.package]:
            del sys.modules[name]


def _files_of(specs: Sequence[Path]) -> dict[str, str]:
    packages, plans = checked_packages(specs)
    if len(packages) != 1:
        raise Error("these specs make no single package; give the specs of one folder")
    [(place, package)] = packages.items()
    return package_files(package, plans[place])


def load_specs(names: Sequence[str]) -> ModuleType:
    """For the rest of the run."""
    try:
        return _InMemory(_files_of(list(map(Path, names)))).load()
    except Refused as refusal:
        raise Error(f"cannot load {', '.join(names)}:\n{refusal}") from None


@contextmanager
def temporary_context(specs: Sequence[Path]) -> Iterator[Callable[[], Context]]:
    """Makes contexts with these dialects beside the shipped ones."""
    with temporary_package(_files_of(specs)) as own:
        shipped = importlib.import_module(f"{SHIPPED_PACKAGE}.mlir{own.RELEASE}")
        yield lambda: Context(shipped, own, allow_unregistered=True)
