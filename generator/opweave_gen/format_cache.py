"""Formatting takes longest, so a class or function that an earlier run formatted is taken from that run's output."""

from __future__ import annotations

from pathlib import Path

from .python.source import SEPARATOR, Source
from .stamp import Stamp, digest, file_digest

Files = dict[Path, str | list[Source]]
_PIECE_DIGEST = 10


def _known_pieces(old: Stamp, output: Path, name: str) -> dict[str, str]:
    """The formatted texts in a file, by the digests of their unformatted ones."""
    if name not in old.pieces or file_digest(output / name) != old.outputs.get(name):
        return {}
    text, start, found = (output / name).read_bytes().decode(), 0, {}
    for key, _, length in (entry.partition(":") for entry in old.pieces[name].split()):
        found[key] = text[start : start + int(length)]
        start += int(length) + len(SEPARATOR)
    return found


def formatted(files: Files, stamp: Stamp, old: Stamp, output: Path) -> dict[Path, str]:
    """Enters the pieces in the new stamp."""
    code = {name: parts for name, parts in files.items() if not isinstance(parts, str)}
    keys = {source: digest(str(source).encode(), _PIECE_DIGEST) for parts in code.values() for source in parts}
    known: dict[str, str] = {}
    for name in code if stamp.formatter == old.formatter else ():
        known |= _known_pieces(old, output, name.as_posix())
    if new := [source for source, key in keys.items() if key not in known]:
        from .python.formatting import format_all

        known |= {keys[source]: text for source, text in format_all(new).items()}
    for name, parts in code.items():
        stamp.pieces[name.as_posix()] = " ".join(f"{keys[part]}:{len(known[keys[part]])}" for part in parts)
    return {
        name: text if isinstance(text, str) else SEPARATOR.join(known[keys[source]] for source in text)
        for name, text in files.items()
    }
