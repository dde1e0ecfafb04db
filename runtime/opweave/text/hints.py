"""The messages for unknown dialects and ops, with their likely fixes."""

from __future__ import annotations

import importlib
from collections.abc import Iterator
from types import ModuleType
from typing import TYPE_CHECKING

from ..support.hints import did_you_mean

if TYPE_CHECKING:
    from ..context import Context


def _other_releases(context: Context) -> Iterator[tuple[int, ModuleType]]:
    """The packages that lie beside the one that `builtin` came from."""
    import pkgutil

    builtin = context.dialect("builtin")
    parent = "" if builtin is None else ".".join(builtin.module.split(".")[:-2])
    for sibling in pkgutil.iter_modules(importlib.import_module(parent).__path__) if parent else ():
        package = importlib.import_module(f"{parent}.{sibling.name}")
        if (number := getattr(package, "RELEASE", context.release.number)) != context.release.number:
            yield number, package


def other_release_hint(dialect: str, context: Context, op: str | None = None) -> str:
    for number, package in _other_releases(context):
        if dialect in package.DIALECTS and (
            op is None or op in getattr(package, package.DIALECTS[dialect]).DIALECT.ops
        ):
            return f"; MLIR {number} has it: use --release {number}, or the package {package.__name__}"
    return ""


def unknown_dialect(name: str, context: Context) -> str:
    hint = other_release_hint(name, context) or "; load it, or allow unregistered dialects"
    return f"the dialect '{name}' is not known{hint}"


def is_of_known_dialect(name: str, context: Context) -> bool:
    prefix, dot, _ = name.partition(".")
    return bool(dot) and context.dialect(prefix) is not None


def unknown_op(name: str, context: Context, is_custom: bool = False) -> str:
    prefix, dot, _ = name.partition(".")
    hint = other_release_hint(prefix, context, name)
    if dot and (dialect := context.dialect(prefix)) is not None:
        return f"there is no op '{name}'{hint or did_you_mean(name, dialect.ops)}"
    if not dot:
        return f"there is no op '{name}' here; an op's name starts with its dialect"
    is_allowed = is_custom and context.allow_unregistered
    way = "use the generic form" if is_allowed else "allow unregistered dialects and use the generic form"
    return f"the dialect of '{name}' is not known" + (other_release_hint(prefix, context) or f"; load it, or {way}")
