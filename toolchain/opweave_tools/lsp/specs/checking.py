"""The reports of `opweave check`, on the text that the editor has."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from lsprotocol import types as lsp

from opweave_gen.checking.dialect import check_dialect
from opweave_gen.inputs import snapshot
from opweave_gen.loading.library import Library
from opweave_gen.problems import Document as SpecDocument
from opweave_gen.problems import Problem, Refused, Report, Where

from ..document import Document
from ..fixes import misspelling, occurrence
from ..replies import diagnostic
from .project import Project
from .scanning import scalars

_PROSE = [("summary",), ("description",), ("error",)]


def problems(project: Project) -> list[Problem]:
    report = Report()
    with snapshot() as inputs, report.collecting(node=Where(SpecDocument(project.main.path), 1)):
        inputs.contents |= {
            item.path.resolve(): item.source.encode("utf-8", "replace") for item in project.files.opened
        }
        check_dialect(Library(report, list(project.named)).load(project.main.path), report)
    try:
        report.raise_if_any()
    except Refused as refused:
        return refused.problems
    return report.warnings


def diagnostics(document: Document, project: Project) -> Iterator[lsp.Diagnostic]:
    """An error in another file of the dialect is shown on the first line, with a link."""
    for problem in problems(project):
        if problem.path == document.path:
            found = diagnostic(document, *_marked(document, problem), problem.message, problem.is_warning)
        elif problem.is_warning:
            continue
        else:
            other = project.files.read(Path(str(problem.path)))
            found = diagnostic(document, *document.line(0), f"{other.path.name}:{problem.line}: {problem.message}")
            place = other.location(*_marked(other, problem))
            found.related_information = [lsp.DiagnosticRelatedInformation(place, "the error is here")]
        found.code = problem.code.value
        yield found


def _marked(document: Document, problem: Problem) -> tuple[int, int]:
    """The misspelt word, or else the line."""
    start, end = document.line(problem.line - 1)
    if fix := misspelling(problem.message):
        # A text may go on in the lines that follow.
        later = (scalar for scalar in scalars(document.text) if scalar.start >= start)
        near = takewhile(lambda scalar: scalar.start <= end or not scalar.may_be_key, later)
        is_key = f"key '{fix[0]}'" in problem.message
        for scalar in sorted(near, key=lambda s: (s.is_key != is_key, s.path[-1:] in _PROSE)):
            if span := occurrence(fix[0], document.text, scalar.start, scalar.end):
                return span
    return end - len(document.text[start:end].lstrip()), end
