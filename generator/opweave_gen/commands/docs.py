"""`opweave docs`."""

from __future__ import annotations

from pathlib import Path

import click

from opweave import Error

from ..output import write_whole
from .generate import SPECS, given_specs


@click.command()
@SPECS
@click.option("-o", "output", metavar="DIR", default="docs", show_default=True, type=Path, help="The folder to write.")
def docs(specs: tuple[Path, ...], output: Path) -> None:
    """Write a Markdown reference for each dialect."""
    from ..export.reference import PAGE_MARKER, reference_page
    from ..packages import checked_packages

    models = checked_packages(given_specs(specs))[1]
    pages = {output / place / f"{d.name}.md": d for place, dialects in models.items() for d in dialects.values()}
    for path in pages:
        if path.exists() and PAGE_MARKER.encode() not in path.read_bytes()[:100]:
            raise Error(f"{path} was not written by opweave; move it, or choose another output folder")
    for path, dialect in pages.items():
        write_whole(path, reference_page(dialect).encode())
        click.echo(f"wrote {path}")
