"""One dialect's definitions, gathered from its files."""

from __future__ import annotations

import ast
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..naming import module_name
from .tree import Text


@dataclass(frozen=True)
class Hook:
    module: str
    function: ast.FunctionDef


@dataclass(eq=False)
class Spec:
    name: Text
    path: Path
    release: int
    top: dict[str, Any]
    sections: dict[str, dict[Any, Any]]
    import_names: list[Text] = field(default_factory=list)
    imports: dict[str, Spec] = field(default_factory=dict)
    hooks: dict[str, Hook] = field(default_factory=dict)
    # By module name: the file and its text.
    hook_files: dict[str, tuple[Path, str]] = field(default_factory=dict)
    # Each with its section and name. Those of ops wait until the families are merged in.
    overlays: list[tuple[str, Text, Any]] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    # Definitions that broke the schema, by section and name. What uses them is passed over in silence.
    broken: set[tuple[str, str]] = field(default_factory=set)
    # Gives a dialect beside it, or a shipped one, that it does not import.
    find_other: Callable[[str], Spec | None] = lambda name: None

    @property
    def module(self) -> str:
        return module_name(self.name)

    def reachable(self) -> dict[str, Spec]:
        """This dialect and all that it imports, directly or not."""
        found: dict[str, Spec] = {self.name: self}
        for imported in self.imports.values():
            if imported.name not in found:
                found = imported.reachable() | found
        return found
