"""`opweave generate`, `check` and `schema`."""

from __future__ import annotations

import json
from pathlib import Path

import click

from opweave import Error

from ..problems import Problem, Report

SPECS = click.argument("specs", metavar="[SPEC]...", nargs=-1, type=click.Path(exists=True, path_type=Path))


STRICT = click.option("--strict", is_flag=True, help="Treat warnings as errors.")


def _show(warnings: list[Problem]) -> None:
    for warning in warnings:
        click.echo(str(warning), err=True)


def given_specs(specs: tuple[Path, ...]) -> list[Path]:
    """Without any, the dialects in the current folder."""
    if specs:
        return list(specs)
    from ..loading.library import dialect_in
    from ..resources import spec_files

    if found := [path for path in spec_files(Path()) if dialect_in(path) is not None]:
        return found
    raise Error("there is no spec in this folder; name one, or start one with `opweave new NAME`")


@click.command()
@SPECS
@click.option("-o", "output", metavar="DIR", required=True, type=Path, help="The folder of the package to write.")
@click.option("--check", is_flag=True, help="Change nothing, and fail if the folder is not up to date.")
@STRICT
def generate(specs: tuple[Path, ...], output: Path, check: bool, strict: bool) -> None:
    """Write a Python package with one module for each dialect."""
    from ..generate import generate

    changes = generate(given_specs(specs), output, check, strict)
    _show(changes.warnings)
    for names, done, due in ((changes.written, "wrote", "out of date:"), (changes.removed, "removed", "has no spec:")):
        for name in names:
            click.echo(f"{due if check else done} {output / name}")
    if not changes.written and not changes.removed:
        click.echo(f"{output} is up to date")
    elif check:
        raise Error(f"{output} is not up to date; generate it again")


@click.command()
@SPECS
@STRICT
def check(specs: tuple[Path, ...], strict: bool) -> None:
    """Report the errors in specs, and generate nothing."""
    from ..naming import counted
    from ..packages import checked_packages

    _, models = checked_packages(given_specs(specs), report := Report(strict))
    _show(report.warnings)
    for dialect in (dialect for package in models.values() for dialect in package.values()):
        groups = {"op": dialect.ops, "type": dialect.types, "attribute": dialect.attributes}
        counts = ", ".join(counted(len(group), noun) for noun, group in groups.items())
        docs = [item.docs for item in dialect.definitions] + [item.docs for item in dialect.constraints]
        gaps = sum(bool(own.unfinished) for own in docs)
        click.echo(
            f"{dialect.name}: {counts}"
            + f"; unfinished, so not fully checked: {counted(gaps, 'definition')}" * bool(gaps)
        )


@click.command()
def schema() -> None:
    """Print the JSON Schema of specs."""
    from ..loading.schema import json_schema

    click.echo(json.dumps(json_schema(), indent=2))
