"""The dialects that the server reads MLIR with: the shipped, the installed, and those that the user names."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from types import ModuleType

from opweave import Context
from opweave.cli.dialects import installed_dialect, load_dialect, shipped_releases
from opweave.definitions.dialect import Dialect
from opweave_gen.problems import Report
from opweave_gen.resources import SHIPPED_PACKAGE, SPECS

from .document import SPEC_SUFFIXES


def named_specs(names: Sequence[str]) -> list[Path]:
    return [Path(name).resolve() for name in names if name.endswith(SPEC_SUFFIXES)]


def _shipped(release: int) -> ModuleType:
    return importlib.import_module(f"{SHIPPED_PACKAGE}.mlir{release}")


def _forget(package: str) -> None:
    for name in [name for name in sys.modules if f"{name}.".startswith(f"{package}.")]:
        del sys.modules[name]
    importlib.invalidate_caches()


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        return path.stat().st_mtime_ns, path.stat().st_size
    except OSError:
        return None


class Dialects:
    """One that cannot be loaded is among the `failures`, and its ops are kept as those of any unknown dialect."""

    def __init__(self, names: Sequence[str], release: int | None) -> None:
        self.failures: list[str] = []
        self._own: list[ModuleType] = []
        self._specs: dict[str, Path] = {}
        self._stamps: dict[Path, tuple[int, int] | None] = {}
        self._loaded = ExitStack()
        loaders = {name: partial(self._import, name) for name in names if not name.endswith(SPEC_SUFFIXES)}
        # Specs make one package, as they may import each other.
        if specs := named_specs(names):
            loaders[", ".join(spec.name for spec in specs)] = partial(self._generate, specs)
        for name, load in loaders.items():
            try:
                module = load()
                release = Context(*([_shipped(release)] if release else []), module).release.number
                self._own.append(module)
            except Exception as error:
                self.failures.append(f"{name} is not loaded, so its ops go unchecked: {error}")
        self._modules = [_shipped(release or shipped_releases()[-1]), *self._own]

    def _watch(self, *paths: Path) -> None:
        self._stamps |= {path: _stamp(path) for path in paths}

    def _import(self, name: str) -> ModuleType:
        self._watch(Path(name), Path(*name.split(".")), Path(name, "__init__.py"))
        module = load_dialect(name)
        self._loaded.callback(_forget, module.__package__ or module.__name__)
        if module.__file__:
            self._watch(*Path(module.__file__).parent.glob("*.py"))
        return module

    def _generate(self, paths: list[Path]) -> ModuleType:
        # These take as long to import as all the rest.
        from opweave_gen.packages import checked_packages, load_packages, package_files
        from opweave_gen.testing.loading import temporary_package

        self._watch(*paths)
        # Their parts and hooks are watched even if they have errors, and so are the files that have those.
        for package in load_packages(paths, report := Report()).values():
            for spec in package.specs.values():
                self._specs[str(spec.name)] = spec.path
                self._watch(*spec.files)
        self._watch(*(problem.path for problem in report.problems))
        packages, models = checked_packages(paths)
        return self._loaded.enter_context(temporary_package(package_files(packages[Path()], models[Path()])))

    def have_changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items())

    def unload(self) -> None:
        self._loaded.close()

    def context(self, keep_unknown_syntax: bool = True) -> Context:
        context = Context(*self._modules, allow_unregistered=True, keep_unknown_syntax=keep_unknown_syntax)
        context._find = installed_dialect
        return context

    def specs_of(self, dialect: Dialect) -> Iterator[Path]:
        """Where its spec may be. A generated package does not say, so we look around that."""
        package, *inner = dialect.module.split(".")
        if package == SHIPPED_PACKAGE:
            yield SPECS / inner[0] / f"{dialect.name}.yaml"
        elif dialect.name in self._specs:
            yield self._specs[dialect.name]
        else:
            for folder in Path(sys.modules[dialect.module].__file__ or "").parents[:3]:
                yield from (folder / f"{dialect.name}.yaml", folder / "specs" / f"{dialect.name}.yaml")
