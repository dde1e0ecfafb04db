"""Brings an output folder up to date with its specs, doing no more work than that takes."""

from __future__ import annotations

import compileall
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from opweave import Error
from opweave.support.bulk import in_bulk

from .inputs import Snapshot, snapshot
from .output import is_ours, our_files, write_whole
from .problems import Problem, Report
from .stamp import Places, Stamp, digest, request_of


@dataclass
class Changes:
    written: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def generate(specs: Sequence[Path], output: Path, check: bool = False, strict: bool = False) -> Changes:
    """With `check`, only says what would change. Raises `Refused` for bad specs, before anything is written."""
    old, places, request = Stamp.read(output), Places(specs), request_of(specs, strict)
    is_usable = old.request == request and old.is_intact(output)
    with snapshot() as seen:
        edited = {name for name, known in old.inputs.items() if _input_digest(seen, places.path(name)) != known}
        if is_usable and not edited:
            return Changes()

        # These take longer to import than it takes to find that nothing has changed.
        from .rebuilding import Rebuild

        rebuild = Rebuild(specs, output, old, Report(strict))
        stamp, final = in_bulk(rebuild.finish, request, edited if is_usable else None)
    stamp.inputs |= {places.name(path): digest(seen.content(path)) for path in seen.used}
    for path in (output / name for name in final):
        if path.exists() and not (path.is_file() and is_ours(path)):
            raise Error(f"{path} was not written by opweave; move it, or choose another output folder")
    changes = Changes(
        [name for name in sorted(final) if not _holds(output / name, final[name], check)],
        [name for name in our_files(output) if name.as_posix() not in stamp.outputs],
        rebuild.report.warnings,
    )
    if not check:
        _apply(changes, final, output)
        # A large dialect takes longer to compile than to use, and not every Python may write bytecode itself.
        for name in (name for name in final if name.suffix == ".py"):
            in_bulk(compileall.compile_file, output / name, quiet=2, force=name in changes.written)
        stamp.write(output)
    return changes


def _holds(path: Path, wanted: bytes, ignores_line_ends: bool) -> bool:
    """git may have given a checkout other line ends."""
    found = path.read_bytes() if path.is_file() else None
    return found == wanted or (ignores_line_ends and found == wanted.replace(b"\n", b"\r\n"))


def _input_digest(seen: Snapshot, path: Path) -> str | None:
    return digest(seen.content(path)) if path.is_file() else None


def _apply(changes: Changes, final: dict[Path, bytes], output: Path) -> None:
    # A package's `__init__.py` marks it as ours, so that comes first and goes last.
    for name in sorted(changes.written, key=lambda name: name.name != "__init__.py"):
        write_whole(output / name, final[name])
    for name in sorted(changes.removed, key=lambda name: (name.name == "__init__.py", -len(name.parts))):
        (output / name).unlink()
        for compiled in (output / name).parent.glob(f"__pycache__/{name.stem}.*.pyc"):
            compiled.unlink()
        for folder in (name.parent / "__pycache__", name.parent) if name.parent.parts else ():
            with suppress(OSError):
                os.rmdir(output / folder)
