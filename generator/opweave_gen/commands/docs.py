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
    from ..packages import checked_packages
    from ..reference import PAGE_MARKER, reference_page

    packages = checked_packages(given_specs(specs))[0]
    pages = {output / place / f"{name}.md": spec for place, p in packages.items() for name, spec in p.specs.items()}
    for path in pages:
        if path.exists() and PAGE_MARKER.encode() not in path.read_bytes()[:100]:
            raise Error(f"{path} was not written by opweave; move it, or choose another output folder")
    for path, spec in pages.items():
        write_whole(path, reference_page(spec).encode())
        click.echo(f"wrote {path}")
