"""Which specs make which packages, and the unformatted text of every file in them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from opweave.definitions.dialect import INTERFACE

from .checking.dialect import check_dialect
from .loading.library import Library, dialect_in
from .loading.spec import Spec
from .model.dialect import Dialect
from .naming import is_name
from .output import MARKER
from .problems import Code, Document, Report, Where
from .python.module import ModulePlanner
from .python.namespace import PackageOf
from .python.source import SEPARATOR, Source, sources
from .rendering import render
from .resources import SHIPPED_PACKAGE, SPECS, spec_files

Planner = type[ModulePlanner]


@dataclass
class Package:
    specs: dict[str, Spec] = field(default_factory=dict)

    def package_of(self, dialect: str) -> str:
        release = next(iter(self.specs.values())).release
        return "." if dialect in self.specs else f"{SHIPPED_PACKAGE}.mlir{release}"

    def add(self, spec: Spec) -> None:
        """With the dialects that it imports, unless those are shipped."""
        if (other := self.specs.setdefault(spec.name, spec)) is not spec:
            raise Code.NAME.at(spec.name, f"the dialect {spec.name} is also defined in {other.path}; rename one")
        first = next(iter(self.specs.values()))
        if first.release != spec.release:
            raise Code.FILE.at(
                spec.name, f"{first.name} is for MLIR {first.release}; generate each release into its own folder"
            )
        for imported in spec.imports.values():
            if not imported.path.is_relative_to(SPECS):
                self.add(imported)

    def hook_files(self) -> dict[str, tuple[Path, str]]:
        files: dict[str, tuple[Path, str]] = {}
        modules = {spec.module.lower() for spec in self.specs.values()}
        for spec in self.specs.values():
            for name, file in spec.hook_files.items():
                if files.setdefault(name, file)[0] != file[0] or name.lower() in modules:
                    raise Code.NAME.at(
                        Where(Document(file[0]), 1), f"the package has another module {name}; rename this file"
                    )
        return files


def _dialect_files(folder: Path, place: Path) -> Iterator[tuple[Path, Path]]:
    """Each with the folder of its package."""
    yield from ((path, place) for path in spec_files(folder) if dialect_in(path) is not None)
    for inner in sorted(folder.iterdir()):
        if inner.is_dir() and is_name(inner.name) and not inner.is_symlink():
            yield from _dialect_files(inner, place / inner.name)


def load_packages(paths: Iterable[Path], report: Report) -> dict[Path, Package]:
    """By folder, relative to the output. A folder stands for the dialects in it, and its subfolders for packages."""
    given = [found for path in paths for found in (_dialect_files(path, Path()) if path.is_dir() else [(path, Path())])]
    library, packages = Library(report, [path for path, _ in given]), dict[Path, Package]()
    for path, place in given:
        with report.collecting(node=Where(Document(path.resolve()), 1)):
            spec = library.load(path)
            packages.setdefault(place, Package()).add(spec)
    folders = {folder.as_posix().lower() for place in packages for folder in (place, *place.parents)}
    for place, package in packages.items():
        with report.collecting():
            modules = {spec.module: spec.path for spec in package.specs.values()}
            for name, path in (modules | {name: path for name, (path, _) in package.hook_files().items()}).items():
                if (place / name).as_posix().lower() in folders:
                    message = f"the dialects in the folder {name} would be a package that hides this module; rename it"
                    raise Code.NAME.at(Where(Document(path), 1), message)
    return packages


def package_files(
    package: Package, dialects: Mapping[Spec, Dialect], planner: Planner = ModulePlanner
) -> dict[str, str]:
    """All files of a package, unformatted."""
    modules = {
        f"{spec.module}.py": module_sources(dialect, package.package_of, planner) for spec, dialect in dialects.items()
    }
    files = modules | other_files(package)
    return {name: text if isinstance(text, str) else SEPARATOR.join(map(str, text)) for name, text in files.items()}


def module_sources(dialect: Dialect, package_of: PackageOf, planner: Planner = ModulePlanner) -> list[Source]:
    return sources(planner(dialect, package_of).plan())


def other_files(package: Package) -> dict[str, str | list[Source]]:
    """Those that are no dialect. Hooks are the user's code, and are not formatted."""
    specs = dict(sorted(package.specs.items()))
    others = {name: other for spec in specs.values() for name, other in spec.reachable().items() if name not in specs}
    start = render(
        "python/package.py.j2",
        dialects={name: spec.module for name, spec in specs.items()},
        imports={name: f"{package.package_of(name)}.{spec.module}" for name, spec in sorted(others.items())},
        release=next((spec.release for spec in specs.values()), None),
        interface=INTERFACE,
    )
    return {"__init__.py": [Source(start)], "py.typed": f"{MARKER}.\n", **hook_copies(package.hook_files())}


def hook_copies(files: Mapping[str, tuple[Path, str]]) -> dict[str, str]:
    return {
        f"{name}.py": render("python/hooks.py.j2", origin=path.name, text=text) for name, (path, text) in files.items()
    }


def checked_packages(
    paths: Iterable[Path], report: Report | None = None
) -> tuple[dict[Path, Package], dict[Path, dict[Spec, Dialect]]]:
    """With their models. Raises `Refused`."""
    report = report or Report()
    packages = load_packages(paths, report)
    models = {place: {spec: check_dialect(spec, report) for spec in p.specs.values()} for place, p in packages.items()}
    report.raise_if_any()
    return packages, models
