"""Hands each question to the file that it is about. This runs in a worker."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from .dialects import Dialects, named_specs
from .document import Document, Files
from .mlir.file import MlirFile
from .specs.project import project_of


class Outdated(Exception):
    """A file of a named dialect has changed. Python cannot forget a module for sure, so it takes a new process."""


class Answerer:
    def __init__(self, names: Sequence[str], release: int | None, scratch: str) -> None:
        self.names = names
        self.release = release
        # Questions come in runs about one text, which is then read once.
        self.last: MlirFile | None = None
        tempfile.tempdir = scratch

    @cached_property
    def dialects(self) -> Dialects:
        return Dialects(self.names, self.release)

    def answer(self, method: str, arguments: tuple[Any, ...], document: Document, files: Files) -> Any:
        """None if this kind of file has no answer to it."""
        file: Any
        if document.is_yaml:
            # MLIR files do not need the checker of specs, which is slow to import.
            from .specs.file import SpecFile

            project = project_of(document, files, named_specs(self.names))
            file = SpecFile(document, project) if project else None
        elif self.last is not None and self.dialects.have_changed():
            raise Outdated
        else:
            if self.last is None or self.last.document != document:
                self.last = MlirFile(document, self.dialects, files)
            file = self.last
            file.files = files
        return getattr(file, method)(*arguments) if hasattr(file, method) else None
