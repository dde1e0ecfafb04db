"""The command line of `opweave ir`."""

from __future__ import annotations

import gc
import json
import math
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any

import click

from opweave import Error, Operation
from opweave.cli.dialects import shipped_releases
from opweave.cli.output import write_output

from .diff import differences
from .display import counted, printable, report
from .extract import keep_only, without_weights
from .graph import dot
from .history import History, at_stage
from .logs import stages_of
from .reading import Input, Reader, read_input
from .reduce import Reducer
from .stats import log_table, measure, stage_summary, summary, table
from .symbols import find_symbol, symbols_in
from .trial import Trial

Command = Callable[..., int]
_INTERRUPTED = 130
# Regions nest up to 1,000 deep.
_FRAMES = 20_000

_file = click.argument("file", default="-")
_stage = click.option("--stage", type=click.IntRange(1), metavar="N", help="Take a log's IR as it was at this stage.")
_output = click.option("-o", "output", default="-", metavar="FILE", help="Write here, and not to standard output.")


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
def main() -> None:
    """Look into MLIR: text, bytecode or a log of passes. A FILE of - is standard input."""


def _command(trouble: int = 1) -> Callable[[Command], click.Command]:
    """Adds the flags that all have, and turns a failure into a message and the status `trouble`."""

    def decorate(run: Command) -> click.Command:
        @main.command()
        @click.option("--dialect", "dialects", multiple=True, metavar="PATH", help="A further dialect, as for `opt`.")
        @click.option("--release", type=click.Choice(shipped_releases()), help="The MLIR release of the input.")
        @click.option("--strict", is_flag=True, help="Refuse unknown dialects and syntax.")
        @wraps(run)
        def command(dialects: tuple[str, ...], release: int | None, strict: bool, **options: Any) -> None:
            sys.setrecursionlimit(max(sys.getrecursionlimit(), _FRAMES))
            # Large IR has many objects, and little garbage.
            gc.set_threshold(200_000)
            status = trouble
            try:
                reader = Reader(dialects, release, strict)
                result = run(reader, **options)
                status = trouble if reader.skipped and result != _INTERRUPTED else result
            except Error as error:
                report(error)
            except MemoryError:
                report("error: there is not enough memory for this input")
            except BrokenPipeError:
                pass
            except KeyboardInterrupt:
                status = _INTERRUPTED
            except OSError as error:
                names = {0: "standard input", 1: "standard output", None: "cannot read or write"}
                report(f"error: {names.get(error.filename, error.filename)}: {error.strerror}")
            # The process ends, so collecting the IR would be wasted work.
            gc.freeze()
            sys.exit(status)

        return command

    return decorate


def _module(reader: Reader, source: Input, stage: int | None = None, verified: bool = False) -> Operation:
    module = reader.parse(at_stage(reader, source, stage), verified=verified)
    gc.freeze()
    return module


@_command()
@_file
@_stage
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def stats(reader: Reader, file: str, stage: int | None, as_json: bool) -> int:
    """Count ops and the bytes of constants. For a log, tell what each pass changed."""
    source, context = read_input(file), reader.context()
    data: dict[str, Any]
    if stage is None and (stages := stages_of(source)):
        changes = History(reader).follow(stages)
        data = {"stages": [stage_summary(change, context) for change in changes]} if as_json else {}
        lines = log_table(changes, context)
    else:
        lines = table(data := summary(*measure(_module(reader, source, stage), context)))
    write_output("-", [json.dumps(data, indent=2), "\n"] if as_json else lines)
    return 0


@_command(trouble=2)
@click.argument("first", default="-")
@click.argument("second", required=False)
@click.option("-U", "--context", type=click.IntRange(0), default=2, metavar="N", help="Lines of context; default 2.")
def diff(reader: Reader, first: str, second: str | None, context: int) -> int:
    """Show what differs between two files, or from pass to pass in one log.

    The names of values, blocks and aliases do not count. The status is 0 for no difference, 1 for some, 2 for trouble.
    """
    if first == second == "-":
        raise click.UsageError("only one file can be standard input")
    old, differs = read_input(first), False

    def by_pass() -> Iterator[str]:
        nonlocal differs
        for change in History(reader).follow(stages):
            if change.before is not None and (lines := differences(change.before, change.after, context)):
                differs = True
                yield from (f"=== {change.heading}\n", *lines)

    if second is not None:
        # All that is made for two files is needed until the end, so the collector would find nothing.
        gc.disable()
        new = read_input(second)
        if differs := bool(lines := differences(_module(reader, old), _module(reader, new), context)):
            write_output("-", [f"--- {printable(old.name)}\n+++ {printable(new.name)}\n", *lines])
    elif stages := stages_of(old):
        write_output("-", by_pass())
    else:
        raise Error(f"{old.name} is no log of passes, so a second file is needed")
    return int(differs)


@_command()
@click.argument("file")
@click.argument("names", nargs=-1, required=True)
@_stage
@_output
@click.option("--drop-weights", is_flag=True, help="Leave out the data of large constants and of resources.")
@click.option("--mlir-print-debuginfo", "debuginfo", is_flag=True, help="Print locations.")
def extract(
    reader: Reader, file: str, names: list[str], stage: int | None, output: str, drop_weights: bool, debuginfo: bool
) -> int:
    """Print a module with these symbols and all that they use."""
    module = _module(reader, read_input(file), stage)
    keep_only(module, names)
    module.verify()
    text = module.to_text(assume_verified=True, debuginfo=debuginfo)
    if drop_weights:
        text = without_weights(text, reader.release)
        reader.parse(Input("<without weights>", text), verified=True, quiet=True)
    write_output(output, [text])
    return 0


@_command()
@_file
@_stage
@_output
@click.option("--kind", type=click.Choice(["data", "control", "calls"]), default="data", help="Default: data.")
@click.option("--symbol", metavar="NAME", help="Draw only this symbol; for calls, all that it reaches.")
def graph(reader: Reader, file: str, stage: int | None, output: str, kind: str, symbol: str | None) -> int:
    """Print data flow, control flow or calls as Graphviz DOT."""
    module = _module(reader, read_input(file), stage)
    write_output(output, [dot(module if symbol is None else find_symbol(symbols_in(module), symbol), kind)])
    return 0


def _is_input(output: str, file: str) -> bool:
    with suppress(OSError):
        return os.path.samestat(os.stat(0 if file == "-" else file), os.stat(1 if output == "-" else output))
    return False


@_command()
@_file
@_stage
@click.option("--test", required=True, metavar="COMMAND", help='Exits 0 if the file, "$1" or added last, has the bug.')
@click.option("-o", "output", required=True, metavar="FILE", help="Always holds the best so far.")
@click.option("--timeout", type=float, default=60, metavar="SECONDS", help="For each run of the test; default 60.")
def reduce(reader: Reader, file: str, stage: int | None, test: str, output: str, timeout: float) -> int:
    """Find the smallest valid IR for which a command exits with 0."""
    if not test.strip() or not 0 < timeout < math.inf:
        raise click.UsageError("--timeout must be a positive number" if test.strip() else "--test needs a command")
    is_stream = output == "-" or (os.path.exists(output) and not os.path.isfile(output) and not os.path.isdir(output))
    if (file != "-" or not is_stream) and _is_input(output, file):
        raise Error(f"-o {output} is the input, which is never changed; name another file")
    module = _module(reader, read_input(file), stage, verified=True)

    def improved(reducer: Reducer, step: str) -> None:
        if not is_stream:
            write_output(output, [reducer.best])
        size = f"{counted(reducer.size.ops, 'op')}, {counted(reducer.best.count(chr(10)), 'line')}"
        report(f"run {reducer.trial.runs}: {size} ({step})")

    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="opweave-", ignore_cleanup_errors=True) as folder:
        reducer, status = Reducer(reader, trial := Trial(test, timeout, Path(folder)), improved), 0
        try:
            reducer.run(module)
        except KeyboardInterrupt:
            status = _INTERRUPTED
    if reducer.best:
        write_output(output, [reducer.best])
        late = f", of which {trial.timeouts} timed out" if trial.timeouts else ""
        left = f"{counted(reducer.size.ops, 'op')} left after {counted(trial.runs, 'run')}{late}"
        report(f"{'interrupted' if status else 'done'}: {left}")
    return status
