"""The `opweave` command."""

from __future__ import annotations

from typing import Any

import click

from opweave import Error

from .commands.import_td import import_td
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


@click.group(cls=_Commands, commands=[import_td], context_settings={"help_option_names": ["-h", "--help"]})
def main() -> None:
    """MLIR dialects in pure Python, from YAML."""


@main.command()
def opt() -> None:
    """Parse, verify and print MLIR, as mlir-opt does."""
