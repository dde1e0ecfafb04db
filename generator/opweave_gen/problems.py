"""What is wrong with a spec, and where."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple


@dataclass(eq=False)
class Document:
    """A YAML file, and the spec that it is a part of."""

    path: Path
    spec: Any = None


class Where(NamedTuple):
    document: Document
    line: int


class Code(StrEnum):
    """The kind of a problem. Programs go by this, and never by the wording."""

    FILE = "file"
    YAML = "yaml"
    SCHEMA = "schema"
    NAME = "name"
    UNKNOWN_NAME = "unknown-name"
    UNKNOWN_OP = "unknown-op"
    ARGUMENTS = "arguments"
    CONSTRAINT = "constraint"
    FIELD = "field"
    DEFAULT = "default"
    EXPRESSION = "expression"
    EXPRESSION_TYPE = "expression-type"
    HOOK = "hook"
    SYNTAX = "syntax"
    BINDING = "binding"
    INFERENCE = "inference"
    COLON = "colon"
    BRACE = "brace"
    COMMA = "comma"
    OPENER = "opener"
    READ_BACK = "read_back"
    OVERLAY = "overlay"
    INTERFACE = "interface"
    LIMIT = "limit"

    def at(self, node: object, message: str) -> SpecError:
        """`node` is the part of a spec to point at."""
        where = node if isinstance(node, Where) else getattr(node, "where")
        return SpecError(Problem(where.document.path, where.line, self, message))


# The codes that `waive` can lift.
WAIVABLE = (Code.COLON, Code.BRACE, Code.COMMA, Code.OPENER, Code.READ_BACK)


@dataclass(frozen=True)
class Problem:
    path: Path
    line: int
    code: Code
    message: str
    # The definition that it was found in, such as `ops.add`.
    owner: str = ""
    is_warning: bool = False

    def __str__(self) -> str:
        shown = self.path.relative_to(Path.cwd()) if self.path.is_relative_to(Path.cwd()) else self.path
        severity, owner = "warning" if self.is_warning else "error", self.owner + ": " if self.owner else ""
        return f"{shown}:{self.line}: {severity}: {owner}{self.message} [{self.code}]"


class SpecError(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        super().__init__(str(problem))


class AlreadyReported(Exception):
    """Stops work on a definition that needs one whose error is known."""


class Refused(Exception):
    """All the problems of one run."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        super().__init__("\n".join(map(str, problems)))


def _distinct(problems: list[Problem]) -> list[Problem]:
    """A fault in a family or fragment is found once for each use."""
    unique = {(str(p.path), p.line, p.message): p for p in reversed(problems)}
    return [unique[key] for key in sorted(unique)]


class Report:
    """A warning is for what is harmless, and yet likely a slip. `strict` makes those errors."""

    def __init__(self, strict: bool = False) -> None:
        self.strict = strict
        self.problems: list[Problem] = []
        self._warnings: list[Problem] = []
        self.owner = ""
        # Also counts the steps that an earlier problem cut short, which add none of their own.
        self.failures = 0

    def add(self, error: SpecError) -> None:
        self.failures += 1
        self.problems.append(replace(error.problem, owner=self.owner))

    def warn(self, error: SpecError) -> None:
        self._warnings.append(replace(error.problem, owner=self.owner, is_warning=not self.strict))

    @property
    def warnings(self) -> list[Problem]:
        return _distinct(self._warnings)

    @contextmanager
    def collecting(self, owner: str | None = None, node: object = None) -> Iterator[None]:
        """Note an error in the block and go on after it."""
        outer, self.owner = self.owner, owner or self.owner
        try:
            yield
        except SpecError as error:
            self.add(error)
        except AlreadyReported:
            self.failures += 1
        except RecursionError:
            if node is None:
                raise
            self.add(Code.LIMIT.at(node, "this is nested too deeply, or is defined in terms of itself"))
        finally:
            self.owner = outer

    def raise_if_any(self) -> None:
        if self.problems or (self.strict and self._warnings):
            raise Refused(_distinct(self.problems + self._warnings))
