"""`opweave new`."""

from __future__ import annotations

import shlex
import shutil
import sys
from pathlib import Path

import click

from opweave import Error

from ..output import write_whole
from ..resources import SPECS, shipped_releases

_FILES = {
    "spec.yaml": "{name}.yaml",
    "hooks.py": "{name}_hooks.py",
    "Makefile": "Makefile",
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "ops.mlir": "golden/ops.mlir",
    "ops.invalid.mlir": "golden/ops.invalid.mlir",
}


@click.command()
@click.argument("folder", metavar="NAME", type=Path)
def new(folder: Path) -> None:
    """Make a folder with a small dialect, its golden files and a Makefile."""
    from ..naming import is_dialect_name, module_name
    from ..rendering import render
    from ..testing.golden import check_goldens
    from ..testing.loading import temporary_context

    name, release = folder.name, shipped_releases()[-1]
    if not is_dialect_name(name):
        raise Error(f"'{name}' cannot name a dialect: use a letter followed by letters, digits and '_'")
    if (SPECS / f"mlir{release}" / f"{name}.yaml").exists():
        raise Error(f"opweave ships a dialect named {name}; choose another name")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Error(f"{folder} exists already; choose another name")
    command = "opweave" if shutil.which("opweave") else f"{shlex.quote(sys.executable)} -m opweave"
    for template, target in _FILES.items():
        text = render(f"new/{template}.j2", name=name, module=module_name(name), release=release, command=command)
        write_whole(folder / target.format(name=name), text.encode())
    with temporary_context([folder / f"{name}.yaml"]) as make_context:
        check_goldens(folder / "golden", make_context, update=True)
    click.echo(f"Made {folder}. Next: cd {shlex.quote(str(folder))} && make generate test")
