"""The passes that a command names, and running them one after another."""

from __future__ import annotations

import importlib
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import NamedTuple

from ..ir.operation import Operation
from ..support.errors import Error
from .dialects import load_pass
from .options import BUILT_IN_PASSES


class Pass(NamedTuple):
    name: str
    function: Callable[[Operation], object]

    @classmethod
    def named(cls, name: str, dialects: Sequence[ModuleType]) -> Pass:
        if name not in BUILT_IN_PASSES:
            return cls(name, load_pass(name, dialects))
        return cls(name, getattr(importlib.import_module("opweave.rewrite"), name.replace("-", "_")))

    def run(self, module: Operation, verifies: bool = True) -> None:
        self.function(module)
        try:
            if verifies:
                module.verify()
        except Error as error:
            error.message += f" (after the pass {self.name})"
            raise

    @property
    def heading(self) -> str:
        """As in a log of `mlir-opt`."""
        name = " ".join(self.name.split())
        return f"// -----// IR Dump After {name.rpartition(':')[2]} ({name}) //----- //"


class Timing(dict[str, float]):
    """Seconds by step."""

    @contextmanager
    def of(self, step: str) -> Iterator[None]:
        start = time.perf_counter()
        try:
            yield
        finally:
            self[step] = self.get(step, 0) + time.perf_counter() - start

    def report(self) -> str:
        rows = [*self.items(), ("total", total := sum(self.values()))]
        return "\n".join(f"{seconds:10.4f} s {seconds / (total or 1):7.1%}  {step}" for step, seconds in rows)
