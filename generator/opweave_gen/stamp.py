"""The record of what an output folder was made from. It is kept with the folder, so a fresh clone has it too."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TypedDict

import opweave

from .output import our_files, write_whole
from .resources import PACKAGE, SPECS, TEMPLATES, spec_files

NAME = ".opweave-stamp.json"
_SHIPPED = "shipped:"


def digest(data: bytes, length: int = 16) -> str:
    return hashlib.sha256(data).hexdigest()[:length]


def file_digest(path: Path) -> str | None:
    return digest(path.read_bytes()) if path.is_file() else None


class Places:
    """Names files in a way that is the same on every machine."""

    def __init__(self, specs: Sequence[Path]) -> None:
        self.base = (specs[0] if specs[0].is_dir() else specs[0].parent).resolve()

    def name(self, path: Path) -> str:
        if (path := path.resolve()).is_relative_to(SPECS):
            return _SHIPPED + path.relative_to(SPECS).as_posix()
        return Path(os.path.relpath(path, self.base)).as_posix()

    def path(self, name: str) -> Path:
        return SPECS / name.removeprefix(_SHIPPED) if name.startswith(_SHIPPED) else (self.base / name).resolve()


def request_of(specs: Sequence[Path], strict: bool) -> str:
    """Changes with the generator, the runtime, the arguments, and the set of specs that they could find."""
    folders = [(PACKAGE, "*.py"), (TEMPLATES, "*.j2"), (Path(opweave.__file__).parent, "*.py")]
    code = [
        path for folder, pattern in folders for path in sorted(folder.rglob(pattern)) if not path.is_relative_to(SPECS)
    ]
    near = [inner for path in specs for inner in ([path, *path.rglob("*/")] if path.is_dir() else [path.parent])]
    names = map(Places(specs).name, [*specs, *(found for folder in sorted(near) for found in spec_files(folder))])
    return digest(b"\0".join([*map(Path.read_bytes, code), *map(os.fsencode, names), bytes([strict])]))


class ModuleRecord(TypedDict):
    # Its own files, the main one first.
    files: list[str]
    # The digest of what any other dialect, or the package, may depend on.
    surface: str
    # For each definition that concerns only those who name it: its digest.
    definitions: dict[str, str]


@dataclass
class Stamp:
    request: str = ""
    formatter: str = ""
    inputs: dict[str, str | None] = field(default_factory=dict)
    modules: dict[str, ModuleRecord] = field(default_factory=dict)
    outputs: dict[str, str] = field(default_factory=dict)
    # For each class or function of a file: the digest of its unformatted text, and the length of its formatted one.
    pieces: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, output: Path) -> Stamp:
        """It only saves time, so one that is damaged counts as none."""
        with suppress(OSError, ValueError, TypeError, KeyError):
            data = json.loads((output / NAME).read_bytes())
            if data.pop("checksum") == (stamp := cls(**data)).checksum():
                return stamp
        return cls()

    def checksum(self) -> str:
        return digest(json.dumps(asdict(self), sort_keys=True).encode())

    def write(self, output: Path) -> None:
        text = json.dumps(asdict(self) | {"checksum": self.checksum()}, indent=1, sort_keys=True)
        write_whole(output / NAME, f"{text}\n".encode())

    def is_intact(self, output: Path) -> bool:
        are_same = all(file_digest(output / name) == known for name, known in self.outputs.items())
        return are_same and all(name.as_posix() in self.outputs for name in our_files(output))
