"""The finished plan that templates spell. Every `str` in it is Python code, apart from `doc`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    @property
    def kind(self) -> str:
        return type(self).__name__


@dataclass(frozen=True)
class Assign(Step):
    target: str
    value: str = ""
    annotation: str = ""


@dataclass(frozen=True)
class Extend(Step):
    target: str
    value: str


@dataclass(frozen=True)
class Do(Step):
    value: str


@dataclass(frozen=True)
class Return(Step):
    value: str


@dataclass(frozen=True)
class Raise(Step):
    value: str


@dataclass(frozen=True)
class Break(Step):
    pass


@dataclass(frozen=True)
class If(Step):
    branches: Sequence[tuple[str, Sequence[Step]]]
    otherwise: Sequence[Step] = ()


@dataclass(frozen=True)
class While(Step):
    condition: str
    body: Sequence[Step]


@dataclass(frozen=True)
class For(Step):
    target: str
    source: str
    body: Sequence[Step]


@dataclass(frozen=True)
class Guarded(Step):
    """Gives False where its value cannot be worked out."""

    value: str


def when(condition: str, *body: Step) -> If:
    return If([(condition, body)])


@dataclass(frozen=True)
class Function(Step):
    name: str
    parameters: Sequence[str]
    returns: str
    body: Sequence[Step]
    decorator: str = ""
    doc: str = ""


@dataclass(frozen=True)
class Class(Step):
    name: str
    base: str
    doc: str
    members: Sequence[Assign]
    methods: Sequence[Function] = ()


@dataclass(frozen=True)
class Import:
    alias: str
    # Relative, or absolute.
    package: str
    module: str

    @property
    def path(self) -> str:
        return f".{self.module}" if self.package == "." else f"{self.package}.{self.module}"


@dataclass(frozen=True)
class Module:
    origin: str
    doc: str
    interface: int
    # From `typing` and `collections.abc`.
    typing_names: Sequence[str]
    abc_names: Sequence[str]
    imports: Sequence[Import]
    public: Sequence[str]
    # In an order in which each can run.
    parts: Sequence[Assign | Do | Function | Class]
