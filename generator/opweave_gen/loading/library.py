"""Finds and loads specs, with their parts, hooks and imports."""

from __future__ import annotations

import ast
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from opweave.support.hints import did_you_mean

from ..inputs import read_input
from ..naming import is_dialect_name, module_name
from ..problems import AlreadyReported, Code, Document, Report, SpecError, Where
from ..resources import SPECS, shipped_releases, spec_files
from .merging import overlaid
from .schema import AMENDABLE, FORMAT_VERSION, SECTIONS
from .spec import Hook, Spec
from .tree import Text, listed, located, read_text, read_tree
from .violations import violations

_TRAITS = re.compile(r"(?m)^traits:.*\n((?:[ #].*\n?|\n)*)")
_PART_KEYS = {"version", "imports", "include", "hooks", "summary", "description", "overlay", *SECTIONS}


class Library:
    """`given` are the specs named by the user, which may import each other by dialect name."""

    def __init__(self, report: Report, given: list[Path] | None = None, with_overlays: bool = True) -> None:
        self.with_overlays = with_overlays
        self.report = report
        self.given = [path.resolve() for path in given or ()]
        self.specs: dict[Path, Spec | None] = {}
        self.loading: list[Path] = []

    def load(self, path: Path) -> Spec:
        path = path.resolve()
        if path not in self.specs:
            self.specs[path] = None
            self.loading.append(path)
            try:
                self.specs[path] = self._load(path)
            finally:
                self.loading.pop()
        if (spec := self.specs[path]) is None:
            raise AlreadyReported
        return spec

    def load_parts(self, dialect: str, release: int, paths: list[Path]) -> Spec:
        """The definitions in some parts of a dialect whose main file does not exist yet."""
        document = Document(Path.cwd() / "main.yaml")
        tree = located({"dialect": dialect, "include": [str(path.resolve()) for path in paths]}, Where(document, 1))
        spec = Spec(tree["dialect"], document.path, release, tree, {section: {} for section in SECTIONS})
        self._add_part(spec, document, tree, [])
        return spec

    def _load(self, path: Path) -> Spec:
        document = Document(path)
        tree, broken = self._checked_tree(document)
        if "dialect" not in tree:
            if ("dialect", "") in broken:
                raise AlreadyReported
            raise Code.SCHEMA.at(tree, "the key 'dialect' is missing; add `dialect: NAME`")
        name = tree["dialect"]
        if not is_dialect_name(name):
            raise Code.NAME.at(name, "a dialect's name is a letter followed by letters, digits and '_'")
        releases = shipped_releases()
        release = int(tree.get("release", releases[-1]))
        if release not in releases:
            raise Code.SCHEMA.at(tree["release"], f"choose a release from {', '.join(map(str, releases))}")
        spec = Spec(name, path, release, tree, {section: {} for section in SECTIONS}, broken=broken)
        spec.find_other = partial(self._other, spec)
        self._add_part(spec, document, tree, [path])
        for section, target, overlay in spec.overlays:
            with self.report.collecting(f"{section}.{target}"):
                _apply(spec, section, target, overlay)
        for imported in [Text.at("builtin", name)] * (name != "builtin") + spec.import_names:
            with self.report.collecting():
                self._import(spec, imported)
        return spec

    def _checked_tree(self, document: Document) -> tuple[Any, set[tuple[str, str]]]:
        known = len(self.report.problems)
        tree = read_tree(document, self.report)
        unquoted = {problem.line for problem in self.report.problems[known:]}
        version = tree.get("version", FORMAT_VERSION)
        if version != FORMAT_VERSION:
            raise Code.SCHEMA.at(
                version, f"this opweave reads spec format {FORMAT_VERSION}; upgrade it, or set that version"
            )
        broken = set()
        for path, error in list(violations(tree)):
            with self.report.collecting(".".join(path[:2]) if path[0] in SECTIONS else None):
                if error.problem.line not in unquoted:
                    raise error
            if path[0] in SECTIONS and len(path) > 1:
                broken.add((path[0], path[1]))
                tree.get(path[0], {}).pop(path[1], None)
            else:
                broken.add((path[0], ""))
                tree.pop(path[0], None)
        return tree, broken

    def _add_part(self, spec: Spec, document: Document, tree: Any, chain: list[Path]) -> None:
        document.spec = spec
        spec.files.append(document.path)
        spec.import_names += listed(tree.get("imports"))
        for section, known in spec.sections.items():
            for name, node in tree.get(section, {}).items():
                if name in known:
                    first = next(key for key in known if key == name).where
                    place = f"{first.document.path.name}:{first.line}"
                    self.report.add(Code.NAME.at(name, f"{section}.{name} is also defined at {place}; remove one"))
                known.setdefault(name, node)
        overlays = tree.get("overlay", {}) if self.with_overlays or len(self.loading) > 1 else {}
        for name in listed(tree.get("hooks")):
            with self.report.collecting():
                self._add_hooks(spec, name)
        for name in listed(tree.get("include")):
            with self.report.collecting():
                path = _existing(name)
                if path in chain:
                    raise Code.FILE.at(name, f"{name} includes itself; remove this")
                if path not in spec.files:
                    part_tree, broken = self._checked_tree(part := Document(path))
                    for key in part_tree.keys() - _PART_KEYS:
                        self.report.add(Code.SCHEMA.at(part_tree[key], f"'{key}' belongs in the dialect's main file"))
                    spec.broken |= broken
                    self._add_part(spec, part, part_tree, [*chain, path])
        spec.overlays += [(section, *item) for section, by_name in overlays.items() for item in by_name.items()]

    def _add_hooks(self, spec: Spec, name: Text) -> None:
        path = _existing(name)
        if path.suffix != ".py" or module_name(path.stem) != path.stem or not is_dialect_name(path.stem):
            raise Code.HOOK.at(name, "hooks are in a .py file whose name Python can import")
        if path in spec.files:
            return
        document = Document(path)
        text = read_text(document)
        try:
            module = ast.parse(text)
        except (SyntaxError, ValueError) as error:
            raise Code.HOOK.at(
                Where(document, getattr(error, "lineno", 1) or 1), f"this is not Python: {error}"
            ) from None
        spec.files.append(path)
        spec.hook_files[path.stem] = path, text
        for node in module.body:
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
                if (other := spec.hooks.setdefault(node.name, Hook(path.stem, node))).function is not node:
                    raise Code.HOOK.at(Where(document, node.lineno), f"{other.module}.py defines {node.name} too")

    def _import(self, spec: Spec, name: Text) -> None:
        path = _existing(name) if name.endswith((".yaml", ".yml")) else self._find(spec, name)
        if path in self.loading:
            raise Code.FILE.at(name, f"{spec.name} imports itself, through {name}; remove this")
        imported = self.load(path)
        if imported.release != spec.release:
            raise Code.FILE.at(name, f"{name} is for MLIR {imported.release}; give both specs the same `release`")
        if imported.name == spec.name:
            raise Code.FILE.at(name, f"{spec.name} imports a dialect of its own name; remove this")
        spec.imports[imported.name] = imported

    def _other(self, spec: Spec, name: str) -> Spec | None:
        """Its own faults are reported if it is generated, and only then."""
        with suppress(SpecError, AlreadyReported):
            path = self._find(spec, Text.at(name, spec.name)).resolve()
            if path in self.specs or path.is_relative_to(SPECS):
                return self.load(path)
        return None

    def _find(self, spec: Spec, name: Text) -> Path:
        shipped = SPECS / f"mlir{spec.release}"
        if is_dialect_name(name):
            for near in (spec.path, name.where.document.path):
                if (beside := near.with_name(f"{name}.yaml")).is_file():
                    return beside
            for path in self.given:
                if not path.is_relative_to(SPECS) and dialect_in(path) == name:
                    return path
            if (shipped / f"{name}.yaml").is_file():
                return shipped / f"{name}.yaml"
        known = [path.stem for folder in (spec.path.parent, shipped) for path in folder.glob("*.yaml")]
        hint = did_you_mean(name, known) or "; give the path of its spec"
        raise Code.UNKNOWN_NAME.at(name, f"there is no dialect '{name}' for MLIR {spec.release}{hint}")


def _apply(spec: Spec, section: str, name: Text, overlay: Any) -> None:
    known = spec.sections[section]
    if (section, name) in spec.broken:
        return
    if name not in known:
        hint = did_you_mean(name, known) or "; remove this, or define it outside `overlay`"
        raise Code.OVERLAY.at(name, f"there is no '{name}' among the {section}{hint}")
    if section == "ops":
        own_class = {key: overlay[key] for key in overlay.keys() & {"class"}}
        overlays = [*known[name].get("overlays", ()), overlay]
        known[name] = located(known[name] | own_class | {"overlays": overlays}, known[name])
    else:
        known[name] = overlaid(known[name], overlay) if section in AMENDABLE else overlay


def _existing(name: Text) -> Path:
    try:
        path = (name.where.document.path.parent / name).resolve()
        if path.is_file():
            return path
    except (OSError, ValueError):
        pass
    raise Code.FILE.at(name, f"there is no file {name}; paths start at this spec's folder")


def traits_near(spec: Spec) -> set[str]:
    """Those of the shipped dialects, and of the specs beside this one. Loading them all would take seconds."""
    paths = [*spec_files(spec.path.parent), *SPECS.rglob("*.yaml")]
    texts = (read_input(path).decode("utf-8-sig", "replace").replace("\r", "") for path in paths)
    blocks = (block for text in texts for block in _TRAITS.findall(text))
    return {name for block in blocks for name in re.findall(r"(?m)^ {1,4}(\w+):", block)}


def dialect_in(path: Path) -> Any:
    """The `dialect` of a file; None for a part of a dialect. A file that cannot be read counts as a dialect."""
    try:
        return read_tree(Document(path), Report()).get("dialect")
    except SpecError:
        return path.stem
