"""Works out the text of the files in an output folder: of all, or of just those that an edit reaches."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from opweave import Error

from .checking.dialect import check_dialect
from .dependencies import as_others_write, definition_digests, mentions, reached, reaches_surface, surface
from .format_cache import Files, formatted
from .inputs import read_input
from .loading.library import Library
from .loading.spec import Spec
from .packages import Package, checked_packages, hook_copies, module_sources, other_files
from .problems import AlreadyReported, Report, SpecError
from .resources import SHIPPED_PACKAGE
from .stamp import ModuleRecord, Places, Stamp, digest


class Rebuild:
    def __init__(self, specs: Sequence[Path], output: Path, old: Stamp, report: Report) -> None:
        self.specs = specs
        self.places = Places(specs)
        self.output = output
        self.old = old
        self.report = report

    def finish(self, request: str, edited: set[str] | None) -> tuple[Stamp, dict[Path, bytes]]:
        """`edited` are the only inputs that differ, if all else is as the old stamp says. Gives the files that it made."""
        stamp, files = (edited and self.only_edited(edited)) or self.everything()
        stamp.request, stamp.formatter = request, f"black {version('black')}"
        final = {name: text.encode() for name, text in formatted(files, stamp, self.old, self.output).items()}
        stamp.outputs |= {name.as_posix(): digest(data) for name, data in final.items()}
        return stamp, final

    def record(self, spec: Spec) -> ModuleRecord:
        files = list(map(self.places.name, spec.files))
        return ModuleRecord(files=files, surface=surface(spec), definitions=definition_digests(spec))

    def everything(self) -> tuple[Stamp, Files]:
        (packages, models), stamp, files = checked_packages(self.specs, self.report), Stamp(), Files()
        if not packages:
            raise Error(f"found no spec with a `dialect` key in {', '.join(map(str, self.specs))}")
        for place in sorted({folder for inner in packages for folder in (inner, *inner.parents)}):
            package = packages.get(place, Package())
            files |= {place / name: text for name, text in other_files(package).items()}
            for spec, dialect in models.get(place, {}).items():
                files[name := place / f"{spec.module}.py"] = module_sources(dialect, package.package_of)
                stamp.modules[name.as_posix()] = self.record(spec)
        return stamp, files

    def only_edited(self, edited: set[str]) -> tuple[Stamp, Files] | None:
        """None if the edits may concern any module, or the package."""
        report, stamp, files = Report(self.report.strict), copy.deepcopy(self.old), Files()
        try:
            stale = self.stale_specs(edited, Library(report, list(map(self.main_file, self.old.modules))))
        except (SpecError, AlreadyReported, OSError):
            return None
        if stale is None or report.problems:
            return None
        for name, spec in stale.items():
            files |= self.module_files(Path(name), spec, report)
            stamp.modules[name] = self.record(spec)
        self.report = report
        return stamp, files

    def main_file(self, module: str) -> Path:
        return self.places.path(self.old.modules[module]["files"][0])

    def stale_specs(self, edited: set[str], library: Library) -> dict[str, Spec] | None:
        """By module: those with an edited file, and those that name a definition which the edits reach."""
        records = self.old.modules
        if not edited <= {name for record in records.values() for name in record["files"]}:
            return None
        stale = {name: library.load(self.main_file(name)) for name in records if edited & {*records[name]["files"]}}
        # Each spec with those of its definitions that have changed, and whose users are yet to be found.
        pending: list[tuple[Spec, set[str]]] = []
        for name, spec in stale.items():
            old, new = records[name], self.record(spec)
            if (new["files"], new["surface"]) != (old["files"], old["surface"]):
                return None
            changed = {key for key, known in new["definitions"].items() if old["definitions"][key] != known}
            pending.append((spec, changed | reached(spec, changed)))
        done: set[tuple[Spec, str]] = set()
        while pending:
            spec, changed = pending.pop()
            if reaches_surface(spec, changed):
                return None
            written = as_others_write(spec.name, [name for name in changed if (spec, name) not in done])
            done |= {(spec, name) for name in changed}
            for name in (name for name in records if written and self.names_any(name, written)):
                user = library.load(self.main_file(name))
                if user is not spec and user.reachable().get(spec.name) is spec:
                    if reaches_surface(user, written):
                        return None
                    stale[name] = user
                    pending.append((user, reached(user, written)))
        return stale

    def names_any(self, module: str, names: set[str]) -> bool:
        paths = [self.places.path(name) for name in self.old.modules[module]["files"] if not name.endswith(".py")]
        return any(mentions(read_input(path).decode(errors="replace"), names) for path in paths)

    def module_files(self, name: Path, spec: Spec, report: Report) -> Files:
        def package_of(dialect: str) -> str:
            is_beside = name.with_name(f"{spec.reachable()[dialect].module}.py").as_posix() in self.old.modules
            return "." if is_beside else f"{SHIPPED_PACKAGE}.mlir{spec.release}"

        dialect = check_dialect(spec, report)
        report.raise_if_any()
        copies = {name.with_name(own): text for own, text in hook_copies(spec.hook_files).items()}
        return {name: module_sources(dialect, package_of), **copies}
