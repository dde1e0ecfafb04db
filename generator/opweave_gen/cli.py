"""The `opweave` command."""

from __future__ import annotations

import io
import sys
from typing import Any

import click

from opweave import Error

from .commands.docs import docs
from .commands.export import export
from .commands.generate import check, generate, schema
from .commands.import_td import import_td
from .commands.new import new
from .commands.survey import survey
from .commands.test import test
from .problems import Refused


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (Error, Refused) as error:
            click.echo(str(error), err=True)
        except BrokenPipeError:
            raise
        except OSError as error:
            click.echo(f"error: {error.filename}: {error.strerror}", err=True)
        ctx.exit(1)


@click.group(
    cls=_Commands,
    commands=[generate, check, test, new, import_td, survey, export, docs, schema],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="opweave")
def main() -> None:
    """MLIR dialects in pure Python, from YAML."""
    # Text from a spec may have characters that the terminal lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@main.command()
def opt() -> None:
    """Parse, verify and print MLIR, as mlir-opt does."""


@main.command()
def ir() -> None:
    """Count, compare, extract, reduce and draw IR."""


@main.command()
def lsp() -> None:
    """Serve an editor, for IR and for specs."""
