"""Import LLVM's dialects from their TableGen files, as a user would, and test what comes out unedited."""

from __future__ import annotations

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from opweave import Error
from opweave_gen.generate import generate
from opweave_gen.tablegen.importer import Imported, Options, import_dialect
from opweave_gen.tablegen.known import dialect_name
from opweave_gen.tablegen.records import Records, read_records
from opweave_gen.testing.derived import Example, derived_results

from .headers import include_folder
from .judge import GENERIC, ask

RELEASE = 22
# Most of the time would go to these, whose ops are many and alike. They are swept only when named.
_LARGE = {"acc", "llvm", "nvvm", "rocdl", "spirv"}
_ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Row:
    dialect: str
    ops: int = 0
    with_syntax: int = 0
    complete: int = 0
    # Ops for which `mlir-opt` accepted an example, and read and printed it as we do.
    confirmed: int = 0
    failures: list[str] = field(default_factory=list)


def dialect_files(include: Path) -> dict[str, list[Path]]:
    """For each dialect, the fewest files that define all its ops."""
    files = [
        p
        for p in sorted(include.glob("mlir/Dialect/**/*.td"))
        if re.search(r"(?m)^\s*defm? \w*Op|^def .*:\s*\w*Op\w*<", p.read_text())
    ]
    ops: dict[str, dict[Path, set[str]]] = {}
    with ProcessPoolExecutor() as pool:
        for path, found in zip(files, pool.map(_ops_in, files, [include] * len(files))):
            for dialect, names in found.items():
                ops.setdefault(dialect, {})[path] = names
    chosen: dict[str, list[Path]] = {}
    for dialect, by_file in sorted(ops.items()):
        covered: set[str] = set()
        for path in sorted(by_file, key=lambda path: (-len(by_file[path]), path.stat().st_size)):
            if not by_file[path] <= covered:
                covered |= by_file[path]
                chosen.setdefault(dialect, []).append(path)
    return chosen


def _ops_in(path: Path, include: Path) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    try:
        for op in read_records([path], [include]).of_class("Op"):
            found.setdefault(dialect_name(op), set()).add(op.text("opName"))
    except Error:
        pass  # It is only meant to be included by another file.
    return found


def _joined_records(paths: list[Path], include: Path) -> Records:
    """Files without include guards cannot always be read together; those are left out."""
    for count in range(len(paths), 1, -1):
        try:
            return read_records(paths[:count], [include])
        except Error:
            pass
    return read_records(paths[:1], [include])


def _against_mlir(examples: list[Example], confirmed: set[str]) -> Iterator[str]:
    """An example whose generic form `mlir-opt` refuses breaks a rule that is written in C++."""
    printed = ask(RELEASE, [example.generic for example in examples])
    accepted = [(example, answer.text) for example, answer in zip(examples, printed) if answer and answer.text]
    meanings = ask(RELEASE, [text for example, theirs in accepted for text in (example.custom, theirs)], GENERIC)
    for (example, theirs), ours_read, theirs_read in zip(accepted, meanings[::2], meanings[1::2]):
        if theirs_read is None or theirs_read.text is None or _has_generic_op(example):
            continue
        if ours_read is not None and ours_read.text is None:
            yield f"{example.definition}: mlir-opt cannot read it ({ours_read.message})\n{example.custom}{theirs}"
        elif _unnamed(theirs) != _unnamed(example.custom):
            yield f"{example.definition}: mlir-opt prints it differently\n{example.custom}{theirs}"
        else:
            confirmed.add(example.definition)


def _has_generic_op(example: Example) -> bool:
    """Its syntax, or that of an op around it, is written in C++."""
    return re.search(r'"(?!example\.)\w+\.[\w.]+"\(', example.custom) is not None


def _unnamed(text: str) -> str:
    """Names of values and aliases of types come from C++."""
    for alias, meaning in reversed(re.findall(r"(?m)^([#!]\w+) = (.*)\n", text)):
        text = re.sub(rf"{alias}\b(?![.<]| = )", lambda _: meaning, text)  # noqa: B023
    text = re.sub(r"(?m)^[#!]\w+ = .*\n|%[\w:, %]+ = ", "", text)
    return re.sub(r"%[\w#]+", "%", text).rstrip("\n")


def import_all(chosen: dict[str, list[Path]], include: Path, folder: Path) -> Iterator[tuple[Path, Imported]]:
    """Those that know the fewest other dialects come first, so that later ones can use their types."""
    records = {name: _joined_records(paths, include) for name, paths in chosen.items()}
    for name in sorted(records, key=lambda name: (len(records[name].of_class("Dialect")), name)):
        spec = folder / f"{name}.yaml"
        imported = import_dialect(records.pop(name), Options(spec, RELEASE, name))
        spec.write_text(imported.text, encoding="utf-8")
        yield spec, imported


def sweep(spec: Path, imported: Imported) -> Row:
    row = Row(spec.stem)
    generate([spec], spec.with_name(f"imported_{spec.stem}"))
    result = next(derived_results([spec]))
    row.ops, row.with_syntax = len(imported.ops), len(imported.with_syntax)
    row.complete = sum(f"ops.{name}" not in imported.unfinished for name in imported.ops)
    # Where the text of an op depends on C++, we cannot know how it is printed.
    in_cpp = {key for key, gaps in imported.unfinished.items() if any("default" in gap for gap in gaps)}
    examples = [e for e in result.examples if f"ops.{e.definition.partition('.')[2]}" not in in_cpp]
    confirmed: set[str] = set()
    differences = {failure.partition(":")[0]: failure for failure in _against_mlir(examples, confirmed)}
    row.failures += [*result.failures, *differences.values()]
    row.confirmed = sum(name[0] not in "!#" for name in confirmed - differences.keys())
    return row


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.sweep", description=__doc__)
    parser.add_argument("dialects", nargs="*", help=f"default: all but {', '.join(sorted(_LARGE))}")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the specs and packages here")
    options = parser.parse_args()
    include = include_folder(RELEASE)
    files = dialect_files(include)
    if unknown := set(options.dialects) - files.keys():
        parser.error(f"found no ops of {', '.join(sorted(unknown))}; choose from {', '.join(files)}")
    if not (chosen := {name: files[name] for name in options.dialects or files.keys() - _LARGE}):
        parser.error(f"found no dialect in {include}")
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor() as pool:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        jobs = [pool.submit(sweep, *pair) for pair in import_all(chosen, include, folder)]
        rows = sorted((job.result() for job in jobs), key=lambda row: row.dialect)
        roots = os.pathsep.join(str(_ROOT / root) for root in ("runtime", "generated"))
        packages = [path.name for path in folder.glob("imported_*")]
        command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", *packages]
        typed = subprocess.run(command, cwd=folder, env=os.environ | {"MYPYPATH": roots}, check=False).returncode == 0
    for failure in (failure for row in rows for failure in row.failures):
        print(f"{failure}\n")
    print(
        "| Dialect | Ops | With custom syntax | Fully checked | Confirmed by mlir-opt | Failures |\n| --- |"
        + " ---: |" * 5
    )
    figures = {row.dialect: (row.ops, row.with_syntax, row.complete, row.confirmed, len(row.failures)) for row in rows}
    for name, numbers in (figures | {"**all**": tuple(map(sum, zip(*figures.values())))}).items():
        print(f"| {name} | {' | '.join(map(str, numbers))} |")
    return int(not typed or any(row.failures for row in rows))


if __name__ == "__main__":
    sys.exit(main())
