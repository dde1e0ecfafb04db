"""`opweave export`."""

from __future__ import annotations

from pathlib import Path

import click

from opweave import Error

from ..naming import counted
from ..output import write_whole
from ..problems import Report


@click.command()
@click.argument("spec", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--to",
    "target",
    required=True,
    type=click.Choice(["irdl", "td", "plugin"]),
    help="IRDL, TableGen, or the C++ that makes a plugin of that.",
)
@click.option("-o", "output", metavar="FILE", required=True, type=Path, help="The file to write.")
def export(spec: Path, target: str, output: Path) -> None:
    """Write a dialect as IRDL or TableGen, and list what that cannot express."""
    from ..checking.dialect import check_dialect
    from ..export.irdl import irdl_file
    from ..export.tablegen import plugin_file, tablegen_file
    from ..export.translation import FILE_MARKER, Translation
    from ..loading.library import Library

    if output.is_file() and FILE_MARKER.encode() not in output.read_bytes()[:100]:
        raise Error(f"{output} was not written by opweave; move it, or choose another file")
    report = Report()
    with report.collecting():
        loaded = Library(report, [spec]).load(spec)
    report.raise_if_any()
    dialects = {name: check_dialect(item, report) for name, item in loaded.reachable().items()}
    report.raise_if_any()
    translation = Translation(dialects[loaded.name], dialects)
    write_whole(output, {"irdl": irdl_file, "td": tablegen_file, "plugin": plugin_file}[target](translation).encode())
    if target == "plugin":
        return click.echo(f"wrote {output}")
    titles = [item.title for item in translation.dialect.definitions]
    complete = sum(title not in translation.gaps for title in titles)
    click.echo(f"wrote {output}: {complete} of {counted(len(titles), 'definition')} complete")
    for title, gaps in translation.gaps.items():
        click.echo(f"  {title} lacks {'; '.join(gaps)}")
