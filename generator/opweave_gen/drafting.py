"""Works out the text of the files in an output folder. What an earlier run made of the same input is kept."""

from __future__ import annotations

import ast
import copy
import json
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from opweave import Error

from .checking.dialect import check_dialect
from .checking.surroundings import field_names
from .loading.library import Library
from .loading.spec import Spec
from .packages import Package, checked_packages, hook_copies, module_sources, other_files
from .problems import Document, Report, Where
from .python.source import SEPARATOR, Source
from .resources import SHIPPED_PACKAGE
from .stamp import ModuleRecord, Places, Stamp, digest, file_digest

Files = dict[Path, str | list[Source]]
_PIECE_DIGEST = 10


def _surface(spec: Spec) -> str:
    """All that the module of another dialect, or the package, depends on. Of ops that is only their names."""
    hooks = [
        (name, hook.module, ast.dump(hook.function.args), ast.dump(hook.function.returns or ast.Pass()))
        for name, hook in spec.hooks.items()
    ]
    sections = spec.sections | {"ops": list(spec.sections["ops"]), "fields": sorted(set(field_names(spec)))}
    top = {key: value for key, value in spec.top.items() if key not in sections}
    return digest(json.dumps([top, spec.import_names, sections, hooks]).encode())


class Draft:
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
        final = {name: text.encode() for name, text in self.formatted(files, stamp).items()}
        stamp.outputs |= {name.as_posix(): digest(data) for name, data in final.items()}
        return stamp, final

    def record(self, spec: Spec) -> ModuleRecord:
        return ModuleRecord(files=list(map(self.places.name, spec.files)), surface=_surface(spec))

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
                used = (path for other in spec.reachable().values() for path in other.files)
                stamp.inputs |= {self.places.name(path): file_digest(path) for path in used}
        return stamp, files

    def only_edited(self, edited: set[str]) -> tuple[Stamp, Files] | None:
        """None unless the edits concern only the modules of the dialects that have the edited files."""
        old, report, files = self.old, Report(self.report.strict), Files()
        stale = {Path(name): record for name, record in old.modules.items() if not edited.isdisjoint(record["files"])}
        if not edited <= {name for record in stale.values() for name in record["files"]}:
            return None
        library = Library(report, [self.places.path(record["files"][0]) for record in old.modules.values()])
        for name, record in stale.items():
            main = self.places.path(record["files"][0])
            with report.collecting(node=Where(Document(main), 1)):
                if self.record(spec := library.load(main)) == record and not report.problems:
                    files |= self.module_files(name, spec, report)
            if name not in files:
                return None
        report.raise_if_any()
        self.report, stamp = report, copy.deepcopy(old)
        stamp.inputs |= {name: file_digest(self.places.path(name)) for name in edited}
        return stamp, files

    def module_files(self, name: Path, spec: Spec, report: Report) -> Files:
        def package_of(dialect: str) -> str:
            is_beside = name.with_name(f"{spec.reachable()[dialect].module}.py").as_posix() in self.old.modules
            return "." if is_beside else f"{SHIPPED_PACKAGE}.mlir{spec.release}"

        dialect = check_dialect(spec, report)
        report.raise_if_any()
        copies = {name.with_name(own): text for own, text in hook_copies(spec.hook_files).items()}
        return {name: module_sources(dialect, package_of), **copies}

    def formatted(self, files: Files, stamp: Stamp) -> dict[Path, str]:
        code = {name: parts for name, parts in files.items() if not isinstance(parts, str)}
        keys = {source: digest(str(source).encode(), _PIECE_DIGEST) for parts in code.values() for source in parts}
        known: dict[str, str] = {}
        for name in code if stamp.formatter == self.old.formatter else ():
            known |= self.old.known_pieces(self.output, name.as_posix(), SEPARATOR)
        if new := [source for source, key in keys.items() if key not in known]:
            from .python.formatting import format_all

            known |= {keys[source]: text for source, text in format_all(new).items()}
        for name, parts in code.items():
            stamp.pieces[name.as_posix()] = " ".join(f"{keys[part]}:{len(known[keys[part]])}" for part in parts)
        return {
            n: text if isinstance(text, str) else SEPARATOR.join(known[keys[s]] for s in text)
            for n, text in files.items()
        }
