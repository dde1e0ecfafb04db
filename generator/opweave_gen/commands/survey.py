"""`opweave survey`."""

from __future__ import annotations

import importlib
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import click

from opweave import Context, Error
from opweave.cli.dialects import installed_dialect, load_dialects
from opweave.cli.opt import split_parts
from opweave.support.errors import Notice
from opweave.text.parsing.source import Source

from ..naming import counted
from ..resources import SHIPPED_PACKAGE, shipped_releases

_SUFFIXES = (".mlir", ".ttir", ".ttgir")
_NAME = re.compile(r"(?<![\w%@^.$-])[!#]?[A-Za-z_]\w*\.[\w.]*\w")


def _culprit(error: Error, text: str) -> str:
    """The type or attribute at which reading stopped, or else the op of that line or of the last line with one."""
    lines = text.split("\n")[: error.line or 0]
    if lines and (found := _NAME.match(lines[-1], (error.column or 1) - 1)):
        return found[0]
    names = (found[0] for line in reversed(lines) for found in _NAME.finditer(line) if found[0][0] not in "!#")
    return next(names, "no op")


def _prints_back(text: str, name: str, make_context: Callable[[], Context], notices: list[Notice]) -> bool:
    """Raises `Error` if it does not open."""
    source = Source(text, name, make_context())
    module = source.context._parse(source)
    notices += source.take_warnings()
    try:
        again = Source(printed := str(module), name, make_context())
        return str(again.context._parse(again)) == printed
    except Error:
        return False


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--dialect", "names", metavar="NAME", multiple=True, help="A spec, a folder of specs, or generated code.")
@click.option("--allow-unregistered-dialect", "allow", is_flag=True, help="Read the generic form of unknown ops.")
@click.option("--keep-unknown-syntax", "keep", is_flag=True, help="Keep the custom form of unknown ops too.")
@click.option("--top", default=10, show_default=True, type=click.IntRange(0), help="How many obstacles to list.")
def survey(folder: Path, names: tuple[str, ...], allow: bool, keep: bool, top: int) -> None:
    """Say how many of a folder's .mlir files open and print back, and which ops block the most."""
    files = sorted(path for path in folder.rglob("*") if path.suffix in _SUFFIXES and path.is_file())
    if not files:
        raise Error(f"{folder} holds no .mlir file")
    own = load_dialects(names)
    release = Context(*own).release.number if own else shipped_releases()[-1]
    _survey(files, lambda: Context(importlib.import_module(f"{SHIPPED_PACKAGE}.mlir{release}"), *own), allow, keep, top)


def _survey(files: list[Path], make_plain: Callable[[], Context], allow: bool, keep: bool, top: int) -> None:
    def make_context() -> Context:
        context = make_plain()
        context.allow_unregistered, context.keep_unknown_syntax = allow or keep, keep
        context._find = installed_dialect
        return context

    blocked, examples, opened, changed = Counter[str](), dict[str, str](), 0, list[Path]()
    notices: list[Notice] = []
    for path in files:
        culprits, is_same = set[str](), True
        for line, part in split_parts(path.read_text("utf-8-sig", "surrogateescape")):
            text = "\n" * (line - 1) + part
            try:
                is_same &= _prints_back(text, str(path), make_context, notices)
            except Error as error:
                culprits.add(culprit := _culprit(error, text))
                examples.setdefault(culprit, f"{path}:{error.line}: {error.message}")
        blocked.update(sorted(culprits))
        opened += not culprits
        changed += [path] * (not culprits and not is_same)
    click.echo(f"{counted(len(files), 'file')}: {opened} open, {opened - len(changed)} print back")
    for culprit, count in blocked.most_common(top):
        click.echo(f"  {culprit} blocks {counted(count, 'file')}, as in {examples[culprit]}")
    for path in changed[:top]:
        click.echo(f"  {path} does not read back as it was")
    for notice in notices[:top]:
        click.echo(f"  {notice.file}:{notice.line}: warning: {notice.message}")
    if len(notices) > top:
        click.echo(f"  and {counted(len(notices) - top, 'more warning')}")
