"""The records that `llvm-tblgen --dump-json` prints."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from opweave import Error

_RELEASES = range(15, 40)


class Untranslatable(Exception):
    """Its text says what, in a few words."""


class Record:
    def __init__(self, records: Records, name: str) -> None:
        self.records = records
        self.name = name
        self.fields: dict[str, Any] = records.data[name]

    @property
    def is_anonymous(self) -> bool:
        return bool(self.fields.get("!anonymous"))

    @property
    def classes(self) -> list[str]:
        return list(self.fields["!superclasses"])

    def isa(self, *classes: str) -> bool:
        return any(name in self.fields["!superclasses"] for name in classes)

    def text(self, *keys: str) -> str:
        """The first of these fields that is there; releases name some differently."""
        return next((value.strip() for key in keys if isinstance(value := self.fields.get(key), str)), "")

    def flag(self, key: str) -> bool:
        return self.fields.get(key) == 1

    def child(self, key: str) -> Record | None:
        value = self.fields.get(key)
        return self.records[value["def"]] if isinstance(value, dict) and "def" in value else None

    def children(self, key: str) -> list[Record]:
        return [self.records[item["def"]] for item in self.fields.get(key) or ()]

    def arguments(self, key: str) -> list[tuple[Any, str]]:
        """Of a dag: a record or a text, and its name."""
        pairs = (self.fields.get(key) or {}).get("args", ())
        return [(value if isinstance(value, str) else self.records[value["def"]], name or "") for value, name in pairs]


class Records:
    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.known: dict[str, Record] = {}

    def __getitem__(self, name: str) -> Record:
        if name not in self.known:
            self.known[name] = Record(self, name)
        return self.known[name]

    def of_class(self, name: str) -> list[Record]:
        return [self[item] for item in self.data["!instanceof"].get(name, ())]


@cache
def find_tblgen() -> str:
    """The newest on PATH, since it reads the files of older releases too."""
    found = list(filter(None, map(shutil.which, ["llvm-tblgen", *(f"llvm-tblgen-{n}" for n in _RELEASES)])))
    if not found:
        raise Error("llvm-tblgen is not on PATH; install LLVM's tools, or give the output of its --dump-json")
    return max(found, key=_version)


def _version(program: str) -> int:
    banner = subprocess.run([program, "--version"], capture_output=True, check=False).stdout
    return int(match[1]) if (match := re.search(rb"version (\d+)", banner)) else 0


def read_records(files: Sequence[Path], include_folders: Sequence[Path]) -> Records:
    if [path.suffix for path in files] == [".json"]:
        return parse_records(files[0].read_bytes())
    folders = [*include_folders, *(path.parent for path in files)]
    source = "".join(f"include {json.dumps(str(path.resolve()), ensure_ascii=False)}\n" for path in files)
    command = [find_tblgen(), "--dump-json", *(f"-I{folder}" for folder in folders)]
    run = subprocess.run(command, input=os.fsencode(source), capture_output=True, check=False)
    if run.returncode:
        complaint = "\n".join(run.stderr.decode(errors="replace").splitlines()[:8])
        has_mark = "\ufeff" in complaint
        advice = "save it without a byte order mark" if has_mark else "if an include is missing, add its folder with -I"
        raise Error(f"llvm-tblgen refused the file; {advice}\n{complaint}")
    return parse_records(run.stdout)


def parse_records(data: bytes) -> Records:
    try:
        loaded = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise Error(f"this is not the JSON that llvm-tblgen prints ({error})") from None
    if not isinstance(loaded, dict) or "!instanceof" not in loaded:
        raise Error("this is not the JSON that llvm-tblgen prints: it has no '!instanceof'")
    return Records(loaded)
