"""`opweave import-td`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from opweave import Error

from ..naming import is_dialect_name
from ..output import write_whole
from ..problems import Refused
from ..resources import shipped_releases, spec_files

if TYPE_CHECKING:
    from ..tablegen.importer import Imported, Options
    from ..tablegen.records import Records

_PLACE = click.Path(exists=True, path_type=Path)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("import-td")
@click.argument("files", metavar="FILE...|FOLDER", nargs=-1, required=True, type=_PLACE)
@click.option("-I", "folders", metavar="DIR", multiple=True, type=Path, help="A folder in which includes are found.")
@click.option("-o", "output", metavar="SPEC", required=True, type=Path, help="The spec to write, or a folder of them.")
@click.option("--dialect", metavar="NAME", help="The dialect to import, if the file defines several.")
@click.option(
    "--release",
    type=click.Choice(shipped_releases()),
    default=shipped_releases()[-1],
    show_default=True,
    help="The MLIR release that the files are from.",
)
@click.option("--include", "parts", metavar="PART", multiple=True, type=_FILE, help="A hand-written part to build on.")
@click.option("--samples", metavar="DIR", type=_PLACE, help="Your .mlir files, which guessed syntaxes have to read.")
@click.option("--keep-docs", is_flag=True, help="Carry summaries and descriptions over.")
@click.option("--force", is_flag=True, help="Overwrite a spec that was edited.")
def import_td(
    files: tuple[Path, ...],
    folders: tuple[Path, ...],
    output: Path,
    dialect: str | None,
    release: int,
    parts: tuple[Path, ...],
    samples: Path | None,
    keep_docs: bool,
    force: bool,
) -> None:
    """Write a spec from TableGen files or from llvm-tblgen's JSON, or one for each dialect under a folder."""
    from ..tablegen.importer import Options, earlier_parts, is_unedited
    from ..tablegen.records import read_records

    def options(spec: Path, name: str | None, own: Sequence[Path]) -> Options:
        if spec.exists() and not force and not is_unedited(spec):
            raise Error(f"{spec} was written or edited by hand; choose another file, or overwrite it with --force")
        included = dict.fromkeys(part.resolve() for part in (*earlier_parts(spec), *own))
        return Options(spec, release, name, keep_docs, list(included))

    if not any(path.is_dir() for path in files):
        chosen = options(output, dialect, parts)
        return _import([(read_records(files, folders), chosen)], samples, is_project=False)
    if files[1:] or parts:
        raise Error(f"give one folder alone; the hand-written parts of a dialect go into {output / 'DIALECT'}")
    from ..tablegen.project import Project

    project = Project(files[0], folders, lambda path, why: click.echo(f"llvm-tblgen refused {path}: {why}", err=True))
    jobs = []
    for name, records in project.dialects():
        if dialect in (None, name) and not is_dialect_name(name):
            click.echo(f"left out '{name}': that is no name for a dialect", err=True)
        elif dialect in (None, name):
            jobs.append((records, options(output / f"{name}.yaml", name, spec_files(output / name))))
    if not jobs:
        raise Error(f"no dialect{f' {dialect}' if dialect else ''} could be read under {files[0]}")
    _import(jobs, samples, is_project=True)


def _import(jobs: list[tuple[Records, Options]], samples: Path | None, is_project: bool) -> None:
    from ..tablegen.importer import import_dialect
    from ..tablegen.samples import verdicts

    done: dict[Path, Imported] = {}
    for records, options in jobs:
        try:
            done[options.output] = import_dialect(records, options)
        except (Error, Refused) as error:
            if not is_project:
                raise
            click.echo(f"cannot import {options.dialect}:\n{error}", err=True)
            continue
        write_whole(options.output, done[options.output].text.encode())
    if samples is not None and done:
        found = verdicts(list(done), {name for imported in done.values() for name in imported.guessed}, samples)
        for records, options in jobs:
            if options.output in done and found.keys() & set(done[options.output].guessed):
                done[options.output] = import_dialect(records, replace(options, verdicts=found))
                write_whole(options.output, done[options.output].text.encode())
    for _, options in (job for job in jobs if job[1].output in done):
        summary = done[options.output].summary()
        click.echo(f"Wrote {options.output}. {summary.splitlines()[0] if is_project else summary}")
        if options.parts:
            _check_with_parts(options.output)
    if len(done) < len(jobs):
        raise Error(f"{len(jobs) - len(done)} of {len(jobs)} dialects could not be imported")


def _check_with_parts(spec: Path) -> None:
    """An overlay that no longer fits is an error, and shows best beside the new spec."""
    from ..packages import checked_packages

    models = [
        model
        for found in checked_packages([spec])[1].values()
        for own, model in found.items()
        if own.path == spec.resolve()
    ]
    definitions = [item for model in models for item in model.definitions]
    complete = sum(not item.docs.unfinished for item in definitions)
    click.echo(f"With the hand-written parts, {complete} of {len(definitions)} definitions are complete.")
