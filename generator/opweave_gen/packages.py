"""Which specs make which packages, and the unformatted text of every file in them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from opweave.dialect import INTERFACE

from .loading.library import Library, dialect_in
from .loading.spec import Spec
from .naming import is_name
from .output import MARKER
from .planning.module import ModulePlanner
from .planning.steps import Module
from .problems import Document, Report, SpecError, Where
from .rendering import render
from .resources import SHIPPED_PACKAGE, SPECS, spec_files


@dataclass
class Package:
    specs: dict[str, Spec] = field(default_factory=dict)

    def package_of(self, spec: Spec) -> str:
        return "." if self.specs.get(spec.name) is spec else f"{SHIPPED_PACKAGE}.mlir{spec.release}"

    def add(self, spec: Spec) -> None:
        """With the dialects that it imports, unless those are shipped."""
        if (other := self.specs.setdefault(spec.name, spec)) is not spec:
            raise SpecError(spec.name, f"the dialect {spec.name} is also defined in {other.path}; rename one")
        first = next(iter(self.specs.values()))
        if first.release != spec.release:
            raise SpecError(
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
                    raise SpecError(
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
    for package in packages.values():
        with report.collecting():
            package.hook_files()
    return packages


def plan_modules(package: Package, report: Report) -> dict[Spec, Module]:
    return {spec: ModulePlanner(spec, report, package.package_of).plan() for spec in package.specs.values()}


def package_files(package: Package, modules: dict[Spec, Module]) -> dict[str, str]:
    specs = dict(sorted(package.specs.items()))
    others = {name: other for spec in specs.values() for name, other in spec.reachable().items() if name not in specs}
    files = {f"{spec.module}.py": render("dialect.py.j2", module=module) for spec, module in modules.items()}
    for name, (path, text) in package.hook_files().items():
        files[f"{name}.py"] = render("hooks.py.j2", origin=path.name, text=text)
    files["py.typed"] = f"{MARKER}.\n"
    files["__init__.py"] = render(
        "package.py.j2",
        dialects={name: spec.module for name, spec in specs.items()},
        imports={name: f"{package.package_of(spec)}.{spec.module}" for name, spec in sorted(others.items())},
        release=next((spec.release for spec in specs.values()), None),
        interface=INTERFACE,
    )
    return files


def checked_packages(paths: Iterable[Path]) -> tuple[dict[Path, Package], dict[Path, dict[Spec, Module]]]:
    """With their plans. Raises `Refused`."""
    report = Report()
    packages = load_packages(paths, report)
    plans = {place: plan_modules(package, report) for place, package in packages.items()}
    report.raise_if_any()
    return packages, plans


def unformatted_files(paths: Iterable[Path]) -> tuple[dict[Path, str], list[Path]]:
    """All files by their place in the output, and the files that they were made from."""
    packages, plans = checked_packages(paths)
    files: dict[Path, str] = {}
    for place in sorted({folder for inner in packages for folder in (inner, *inner.parents)}):
        files |= {
            place / name: text
            for name, text in package_files(packages.get(place, Package()), plans.get(place, {})).items()
        }
    specs = {
        other for package in packages.values() for spec in package.specs.values() for other in spec.reachable().values()
    }
    return files, sorted({path for spec in specs for path in spec.files})
