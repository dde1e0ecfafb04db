"""Brings an output folder up to date with its specs, doing no more work than that takes."""

from __future__ import annotations

import compileall
import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from opweave import Error

from .output import is_ours, our_files, write_whole
from .resources import PACKAGE, TEMPLATES, spec_files

# It only saves time, so it lives where version control does not look.
_CACHE = Path("__pycache__", "opweave-generate.json")


@dataclass
class Changes:
    written: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _file_digest(path: Path) -> str | None:
    return _digest(path.read_bytes()) if path.is_file() else None


def _request(specs: Sequence[Path]) -> str:
    """Changes with the generator, the runtime, the arguments, and the set of specs that they could find."""
    import opweave

    code = [*PACKAGE.rglob("*.py"), *TEMPLATES.glob("*.j2"), *Path(opweave.__file__).parent.rglob("*.py")]
    folders = [inner for path in specs for inner in ([path, *path.rglob("*/")] if path.is_dir() else [path.parent])]
    names = [*specs, *(found for folder in sorted(folders) for found in spec_files(folder))]
    return _digest(b"\0".join([*(path.read_bytes() for path in sorted(code)), *(bytes(p.resolve()) for p in names)]))


def _read_cache(output: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError):
        if isinstance(cache := json.loads((output / _CACHE).read_bytes()), dict):
            return cache
    return {}


def _is_current(cache: dict[str, Any], request: str, output: Path) -> bool:
    return (
        cache.get("request") == request
        and all(_file_digest(Path(path)) == digest for path, digest in cache["inputs"].items())
        and all(_file_digest(output / name) == digests[1] for name, digests in cache["files"].items())
        and all(name.as_posix() in cache["files"] for name in our_files(output))
    )


def _final_texts(files: dict[Path, str], output: Path, known: dict[str, list[str]]) -> Iterator[tuple[Path, bytes]]:
    from .formatting import format_all

    stale = {}
    for name, text in files.items():
        if known.get(name.as_posix()) == [_digest(text.encode()), _file_digest(output / name)]:
            yield name, (output / name).read_bytes()
        else:
            stale[name] = text
    yield from ((name, text.encode()) for name, text in format_all(stale))


def generate(specs: Sequence[Path], output: Path, check: bool = False) -> Changes:
    """With `check`, only says what would change. Raises `Refused` for bad specs, before anything is written."""
    request, cache = _request(specs), _read_cache(output)
    if _is_current(cache, request, output):
        return Changes()
    from .formatting import FORMATTER
    from .packages import unformatted_files

    files, inputs = unformatted_files(specs)
    if not files:
        raise Error(f"found no spec with a `dialect` key in {', '.join(map(str, specs))}")
    for path in (output / name for name in files):
        if path.exists() and not (path.is_file() and is_ours(path)):
            raise Error(f"{path} was not written by opweave; move it, or choose another output folder")
    input_digests = {str(path): _file_digest(path) for path in inputs}
    final = dict(_final_texts(files, output, cache.get("files", {}) if cache.get("formatter") == FORMATTER else {}))
    changes = Changes(
        [name for name in sorted(final) if _file_digest(output / name) != _digest(final[name])],
        [name for name in our_files(output) if name not in final],
    )
    if not check:
        _apply(changes, final, output)
        digests = {name.as_posix(): [_digest(files[name].encode()), _digest(data)] for name, data in final.items()}
        record = {"request": request, "formatter": FORMATTER, "inputs": input_digests, "files": digests}
        # A large dialect takes longer to compile than to use, and not every Python may write bytecode itself.
        for name in (name for name in final if name.suffix == ".py"):
            compileall.compile_file(output / name, quiet=2, force=name in changes.written)
        write_whole(output / _CACHE, json.dumps(record).encode())
    return changes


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
