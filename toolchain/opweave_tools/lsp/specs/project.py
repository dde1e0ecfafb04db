"""The files of a dialect and the definitions in them, found without loading the spec, which may be half typed."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types as lsp

from opweave_gen.checking.lookup import CLASS_SUFFIXES
from opweave_gen.loading.merging import FIELD_SECTIONS
from opweave_gen.naming import class_name
from opweave_gen.resources import SPECS, shipped_releases, spec_files

from ..document import SPEC_SUFFIXES, Document, Files
from .scanning import ITEM, Scalar, scalars


def values(document: Document, *path: str) -> list[str]:
    """The text under these keys, or the texts of the list there."""
    paths = path, (*path, ITEM)
    return [scalar.text for scalar in scalars(document.text) if scalar.path in paths and not scalar.is_key]


class Entry(NamedTuple):
    """A definition, or a field of one."""

    document: Document
    key: Scalar
    project: Project

    @property
    def location(self) -> lsp.Location:
        return self.document.location(self.key.start, self.key.end)

    def values(self, key: str) -> list[str]:
        return values(self.document, *self.key.path, self.key.text, key)


class Project:
    """One dialect. `named` are the specs that the user gave."""

    def __init__(self, main: Path, files: Files, named: Sequence[Path] = ()) -> None:
        self.main = files.read(main)
        self.files = files
        self.named = named

    def listed_files(self, document: Document, key: str) -> list[Path]:
        paths = (document.path.parent / name for name in values(document, key))
        return [path for path in paths if os.path.isfile(path)]

    @cached_property
    def documents(self) -> list[Document]:
        found = [self.main]
        for document in found:
            for path in self.listed_files(document, "include"):
                if (part := self.files.read(path)) not in found:
                    found.append(part)
        return found

    @cached_property
    def name(self) -> str:
        return "".join(values(self.main, "dialect")[:1])

    @cached_property
    def shipped(self) -> Path:
        return SPECS / f"mlir{[*values(self.main, 'release'), shipped_releases()[-1]][0]}"

    def imported_file(self, document: Document, name: str) -> Path | None:
        if name.endswith(SPEC_SUFFIXES):
            paths = [document.path.parent / name]
        else:
            paths = [near.path.parent / f"{name}.yaml" for near in (self.main, document)]
            paths += [path for path in self.named if values(self.files.read(path), "dialect") == [name]]
            paths += [self.shipped / f"{name}.yaml"]
        return next(filter(os.path.isfile, paths), None)

    @cached_property
    def imports(self) -> list[Project]:
        names = [(document, name) for document in self.documents for name in values(document, "imports")]
        paths = [self.imported_file(*item) for item in (*names, (self.main, "builtin"))]
        return [Project(path, self.files, self.named) for path in dict.fromkeys(paths) if path is not None]

    def entries(self, section: str) -> dict[str, Entry]:
        keys = ((document, scalar) for document in self.documents for scalar in scalars(document.text))
        return {key.text: Entry(document, key, self) for document, key in keys if key.is_key and key.path == (section,)}

    def visible(self, *sections: str) -> dict[str, Entry]:
        """By the names that this dialect may use for them."""
        found: dict[str, Entry] = {}
        for project in (self, *self.imports):
            for section in sections:
                for name, entry in project.entries(section).items():
                    if section in ("types", "attributes"):
                        name = [*entry.values("class"), class_name(name, CLASS_SUFFIXES[section])][0]
                    is_plain = section != "ops" and (project is self or project.name == "builtin")
                    found.setdefault(name if is_plain else f"{project.name}.{name}", entry)
        return found

    def fields(self, document: Document, path: tuple[str, ...]) -> dict[str, Entry]:
        """Of the definition that holds this path: its own, then those of its families."""
        is_overlay = path[:1] == ("overlay",)
        if len(path) < 2 + is_overlay:
            return {}
        section, name = path[is_overlay : 2 + is_overlay]
        owners = [(self, document, path[: 2 + is_overlay])]
        if is_overlay and (base := self.entries(section).get(name)):
            owners.append((self, base.document, (section, name)))
        found: dict[str, Entry] = {}
        for project, home, owner in owners:
            for scalar in scalars(home.text):
                if scalar.path[: len(owner)] == owner and _names_field(scalar, scalar.path[len(owner) :]):
                    found.setdefault(scalar.text, Entry(home, scalar, project))
            for like in values(home, *owner, "like"):
                if family := project.visible("families").get(like.removeprefix(f"{project.name}.")):
                    if (family.document, key := ("families", family.key.text)) not in [item[1:] for item in owners]:
                        owners.append((family.project, family.document, key))
        return found


def _names_field(scalar: Scalar, path: tuple[str, ...]) -> bool:
    """`path` starts at its definition. Temporaries, derived values and what a family takes count too."""
    if path[-1:] == ("let",) or path == ("takes", ITEM):
        return not scalar.is_key
    if path == ("takes",):
        return scalar.is_key
    path = path[path[:1] == ("add",) :]
    if path[:1] == ("regions",) and path[2:3] == ("arguments",):
        path = path[2:]
    return bool(path) and path[0] in (*FIELD_SECTIONS, "derived") and path[1:] == (() if scalar.is_key else (ITEM,))


def _neighbours(path: Path) -> Iterator[Path]:
    """Where the main file of a part is looked for: beside it, in the two folders above, and in those next to its own."""
    folders = list(path.parents[:3])
    for folder in (*folders, *(sorted(folders[1].glob("*/"), reverse=True) if folders[1:] else ())):
        yield from spec_files(folder)


def project_of(document: Document, files: Files, named: Sequence[Path]) -> Project | None:
    """None for YAML that is no spec, and no part of one."""
    if document.path in named or any(
        key.text == "dialect" and key.is_key and not key.path for key in scalars(document.text)
    ):
        return Project(document.path, files, named)
    for path in dict.fromkeys((*named, *_neighbours(document.path))):
        text = files.read(path).text
        if "include:" in text and "dialect:" in text:
            project = Project(path, files, named)
            if project.name and any(part.path == document.path for part in project.documents):
                return project
    return None
