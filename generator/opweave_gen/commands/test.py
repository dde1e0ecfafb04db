"""`opweave test`."""

from __future__ import annotations

import textwrap
from pathlib import Path

import click

from opweave import Error

from .generate import SPECS, given_specs


@click.command()
@SPECS
@click.option(
    "--golden", metavar="DIR", type=click.Path(exists=True, path_type=Path), help="Default: golden, beside the spec."
)
@click.option("--update", is_flag=True, help="Write the expected files from what the dialect does now.")
def test(specs: tuple[Path, ...], golden: Path | None, update: bool) -> None:
    """Check golden files, and round trips that are derived from the specs."""
    from ..naming import counted
    from ..testing.derived import derived_results
    from ..testing.golden import check_goldens
    from ..testing.loading import temporary_context

    paths, failures = given_specs(specs), []
    if (golden := golden or (paths[0] if paths[0].is_dir() else paths[0].parent) / "golden").exists():
        with temporary_context(paths) as make_context:
            outcome = check_goldens(golden, make_context, update)
        failures += outcome.failures
        for path in outcome.updated:
            click.echo(f"updated {path}")
        click.echo(f"golden files: {counted(outcome.inputs, 'input')}, {counted(len(outcome.failures), 'failure')}")
    for result in derived_results(paths):
        failures += result.failures
        click.echo(
            f"{result.dialect}: {counted(len(result.examples), 'derived round trip')}, {counted(len(result.failures), 'failure')}"
        )
        if result.without_example:
            names = "no example could be built for " + ", ".join(result.without_example)
            click.echo(textwrap.fill(names, 120, initial_indent="  ", subsequent_indent="  "))
    for failure in failures:
        click.echo(f"\n{failure}")
    if failures:
        raise Error(f"{counted(len(failures), 'test')} failed")
