"""Finds the dialects in a folder of TableGen files, each with all its records, in an order in which they can be imported."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from opweave import Error

from .known import dialect_name
from .records import Records, find_tblgen, read_records

_INCLUDE = re.compile(r'(?m)^\s*include\s+"([^"]+)"')
_DIALECT = re.compile(r"(?m)^\s*def\s+(\w+)\s*:\s*Dialect\b")
_DEFINITION = re.compile(r"(?m)^\s*defm?\s+\w*\s*:\s*(?:Dialect\b|\w+\s*<)")
# Their files define no dialect, though they include some.
_OF_OTHER_TOOLS = ("PassBase.td", "PatternBase.td")
_DEFINED = ("Op", "AttrOrTypeDef")


class Project:
    def __init__(self, folder: Path, include_folders: Sequence[Path], complain: Callable[[Path, str], None]) -> None:
        paths = sorted(path.resolve() for path in folder.rglob("*.td") if path.is_file())
        self.texts = {path: path.read_text(encoding="utf-8-sig", errors="replace") for path in paths}
        self.complain = complain
        self.folders = [*include_folders, *self.found_folders(), Path(find_tblgen()).resolve().parents[1] / "include"]
        self.own = {name for text in self.texts.values() for name in _DIALECT.findall(text)}
        if not self.own:
            raise Error(f"no .td file under {folder} defines a dialect")

    def included(self, path: Path) -> list[Path]:
        """The project's files that it may mean."""
        tails = [Path(name).parts for name in _INCLUDE.findall(self.texts[path])]
        return [other for other in self.texts if any(other.parts[-len(tail) :] == tail for tail in tails)]

    def found_folders(self) -> list[Path]:
        """Those from which an include leads to a file of the project, or to one beside the project."""
        found: dict[Path, None] = {}
        for name in sorted({name for text in self.texts.values() for name in _INCLUDE.findall(text)}):
            tail = Path(name).parts
            inside = [
                path.parents[len(tail) - 1] for path in self.texts if tail[1:] and path.parts[-len(tail) :] == tail
            ]
            around = (parent for parent in next(iter(self.texts)).parents if (parent / name).is_file())
            found |= dict.fromkeys(inside or around)
        return list(found)

    def read(self, files: Sequence[Path]) -> Records | Error:
        try:
            return read_records(files, self.folders)
        except Error as error:
            return error

    def readable(self) -> Iterator[tuple[Path, Records]]:
        """Each file that no other includes. In place of one that is refused, those that it includes."""
        wanted = [
            path
            for path, text in self.texts.items()
            if _DEFINITION.search(text) and not any(name.endswith(_OF_OTHER_TOOLS) for name in _INCLUDE.findall(text))
        ]
        wanted += [path for path in self.texts if path not in wanted and _defines_ops(self.texts[path])]
        while wanted:
            inner = {other for path in wanted for other in self.included(path) if other != path}
            roots = [path for path in wanted if path not in inner] or wanted
            with ThreadPoolExecutor(2) as pool:
                results = list(pool.map(self.read, [[path] for path in roots]))
            covered = set(roots)
            for path, result in zip(roots, results):
                if isinstance(result, Error):
                    self.complain(path, _first_complaint(result))
                    continue
                yield path, result
                pending = [path]
                while pending:
                    pending += (new := [other for other in self.included(pending.pop()) if other not in covered])
                    covered.update(new)
            wanted = [path for path in wanted if path not in covered]

    def dialects(self) -> list[tuple[str, Records]]:
        """Each comes after those that its files include, unless they include it too."""
        found: dict[str, list[tuple[set[str], Path, Records]]] = {}
        for path, records in self.readable():
            for name in self.names_in(records):
                own = {r.name for kind in _DEFINED for r in records.of_class(kind) if dialect_name(r) == name}
                found.setdefault(name, []).append((own, path, records))
        whole = [(name, self.joined(choices)) for name, choices in sorted(found.items())]
        return sorted(whole, key=lambda pair: len(self.names_in(pair[1])))

    def names_in(self, records: Records) -> list[str]:
        return [dialect.text("name") for dialect in records.of_class("Dialect") if dialect.name in self.own]

    def joined(self, choices: list[tuple[set[str], Path, Records]]) -> Records:
        """From as few files as hold all definitions of a dialect."""
        choices.sort(key=lambda choice: (-len(choice[0]), len(choice[2].data)))
        (seen, first, records), *others = choices
        files = [first]
        for names, path, _ in others:
            if any(not name.startswith("anonymous") for name in names - seen):
                if isinstance(result := self.read([*files, path]), Error):
                    self.complain(path, f"beside {first.name}: {_first_complaint(result)}")
                else:
                    seen, files, records = seen | names, [*files, path], result
        return records


def _defines_ops(text: str) -> bool:
    return re.search(r"(?m)^\s*def\s+\w+\s*:\s*\w*Op\s*<", text) is not None


def _first_complaint(error: Error) -> str:
    lines = error.message.splitlines()
    return next((line for line in lines if "error:" in line), lines[-1])
