"""`opweave lsp`."""

from __future__ import annotations

import logging
import sys
import tempfile

import click
from pygls.exceptions import JsonRpcException

from opweave.cli.dialects import shipped_releases

from .server import Server
from .worker import Settings


def _is_no_refusal(record: logging.LogRecord) -> bool:
    """pygls logs a traceback also for a request that is refused, of which the editor is told."""
    return not (record.exc_info and isinstance(record.exc_info[1], JsonRpcException))


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--dialect", "dialects", metavar="SPEC", multiple=True, help="A spec, or a generated package.")
@click.option("--release", type=click.Choice(shipped_releases()), help="Default: that of --dialect, or the newest.")
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.IntRange(1, 86400),
    default=60,
    help="Give up a check or a request that takes longer. Default: 60.",
)
# Some clients add it to every command.
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)
def main(dialects: tuple[str, ...], release: int | None, timeout: int) -> None:
    """Serve an editor, over standard input and output."""
    logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_no_refusal)
    with tempfile.TemporaryDirectory(prefix="opweave-lsp-", ignore_cleanup_errors=True) as scratch:
        server = Server(Settings(dialects, release, timeout, scratch))
        try:
            server.start_io(sys.stdin.buffer, sys.stdout.buffer)
        finally:
            server.stop_workers()
