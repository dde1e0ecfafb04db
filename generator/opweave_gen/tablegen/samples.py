"""Holds the guessed syntaxes of an import against the user's own files."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from opweave import Error
from opweave.cli.opt import split_parts
from opweave.text.parsing.source import Source

from ..testing.loading import temporary_context


def verdicts(specs: Sequence[Path], guessed: Collection[str], samples: Path) -> dict[str, bool]:
    """For each of these ops that the files have in custom form, whether its syntax reads them all."""
    found: dict[str, bool] = {}
    with temporary_context(specs) as make_context:
        for path in sorted(samples.rglob("*.mlir")) if samples.is_dir() else [samples]:
            for _, part in split_parts(path.read_text("utf-8-sig", "surrogateescape")):
                context = make_context()
                context.keep_unknown_syntax = True
                # A file that does not open even so tells nothing.
                with suppress(Error):
                    module = context._parse(source := Source(part, path.name, context), verified=False)
                    for op in module.walk():
                        if op.name in guessed and op._source is source and source.is_custom_form(op._position):
                            found[op.name] = found.get(op.name, True) and not op._keeps_syntax
    return found
