"""`opweave import-td`."""

from __future__ import annotations

from pathlib import Path

import click

from opweave import Error

from ..output import write_whole
from ..resources import shipped_releases

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("import-td")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=_FILE)
@click.option("-I", "folders", metavar="DIR", multiple=True, type=Path, help="A folder in which includes are found.")
@click.option("-o", "output", metavar="SPEC", required=True, type=Path, help="The spec to write.")
@click.option("--dialect", metavar="NAME", help="The dialect to import, if the file defines several.")
@click.option(
    "--release",
    type=click.Choice(shipped_releases()),
    default=shipped_releases()[-1],
    show_default=True,
    help="The MLIR release that the files are from.",
)
@click.option("--include", "parts", metavar="PART", multiple=True, type=_FILE, help="A hand-written part to build on.")
@click.option("--keep-docs", is_flag=True, help="Carry summaries and descriptions over.")
@click.option("--force", is_flag=True, help="Overwrite a spec that was edited.")
def import_td(
    files: tuple[Path, ...],
    folders: tuple[Path, ...],
    output: Path,
    dialect: str | None,
    release: int,
    parts: tuple[Path, ...],
    keep_docs: bool,
    force: bool,
) -> None:
    """Write a spec from TableGen files, or from the JSON that llvm-tblgen dumps."""
    from ..tablegen.importer import Options, earlier_parts, import_dialect, is_unedited
    from ..tablegen.records import read_records

    if output.exists() and not force and not is_unedited(output):
        raise Error(f"{output} was written or edited by hand; choose another file, or overwrite it with --force")
    included = list(dict.fromkeys(part.resolve() for part in (*earlier_parts(output), *parts)))
    imported = import_dialect(read_records(files, folders), Options(output, release, dialect, keep_docs, included))
    write_whole(output, imported.text.encode())
    click.echo(f"Wrote {output}. {imported.summary()}")
    if included:
        from ..packages import checked_packages

        # An overlay that no longer fits is an error, and shows best beside the new spec.
        models = checked_packages([output])[1]
        definitions = [item for found in models.values() for model in found.values() for item in model.definitions]
        complete = sum(not item.docs.unfinished for item in definitions)
        click.echo(f"With the hand-written parts, {complete} of {len(definitions)} definitions are complete.")
