"""What is wrong with a spec, and where."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .loading.spec import Spec


@dataclass(eq=False)
class Document:
    """A YAML file, as part of one dialect."""

    path: Path
    spec: Spec | None = None


class Where(NamedTuple):
    document: Document
    line: int


@dataclass(frozen=True)
class Problem:
    path: Path
    line: int
    message: str
    # The definition that it was found in, such as `ops.add`.
    owner: str = ""
    # The name under which `waive` lifts it.
    waiver: str = ""

    def __str__(self) -> str:
        shown = self.path.relative_to(Path.cwd()) if self.path.is_relative_to(Path.cwd()) else self.path
        return f"{shown}:{self.line}: error: {self.owner + ': ' if self.owner else ''}{self.message}"


class SpecError(Exception):
    """`node` is the part of a spec to point at."""

    def __init__(self, node: object, message: str, waiver: str = "") -> None:
        where = node if isinstance(node, Where) else getattr(node, "where")
        self.problem = Problem(where.document.path, where.line, message, waiver=waiver)
        super().__init__(str(self.problem))


class AlreadyReported(Exception):
    """Stops work on a definition that needs one whose error is known."""


class Refused(Exception):
    """All the problems of one run."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        super().__init__("\n".join(map(str, problems)))


class Report:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.owner = ""

    def add(self, error: SpecError) -> None:
        self.problems.append(replace(error.problem, owner=self.owner))

    @contextmanager
    def collecting(self, owner: str | None = None, node: object = None) -> Iterator[None]:
        """Note an error in the block and go on after it."""
        outer, self.owner = self.owner, owner or self.owner
        try:
            yield
        except SpecError as error:
            self.add(error)
        except AlreadyReported:
            pass
        except RecursionError:
            if node is None:
                raise
            self.add(SpecError(node, "this is nested too deeply, or is defined in terms of itself"))
        finally:
            self.owner = outer

    def raise_if_any(self) -> None:
        # A fault in a family or fragment is found once for each use.
        unique = {(str(p.path), p.line, p.message): p for p in reversed(self.problems)}
        if unique:
            raise Refused([unique[key] for key in sorted(unique)])
