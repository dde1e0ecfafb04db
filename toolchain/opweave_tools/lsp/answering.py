"""Hands each question to the file that it is about. This runs in a worker."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from typing import Any

from .dialects import Dialects, named_specs
from .document import Document, Files
from .mlir.file import MlirFile
from .specs.project import project_of


class Answerer:
    def __init__(self, names: Sequence[str], release: int | None, scratch: str) -> None:
        self.names = names
        self.release = release
        # Questions come in runs about one text, which is then read once.
        self.last: MlirFile | None = None
        tempfile.tempdir = scratch

    def answer(self, method: str, arguments: tuple[Any, ...], document: Document, files: Files) -> Any:
        """None if this kind of file has no answer to it."""
        file = self._spec_file(document, files) if document.is_yaml else self._mlir_file(document, files)
        return getattr(file, method)(*arguments) if hasattr(file, method) else None

    def _spec_file(self, document: Document, files: Files) -> object:
        # MLIR files do not need the checker of specs, which is slow to import.
        from .specs.file import SpecFile

        project = project_of(document, files, named_specs(self.names))
        return SpecFile(document, project) if project else None

    def _mlir_file(self, document: Document, files: Files) -> MlirFile:
        if self.last is not None and self.last.dialects.have_changed():
            self.last.dialects.unload()
            self.last = None
        if self.last is None or (self.last.document, self.last.files) != (document, files):
            dialects = self.last.dialects if self.last else Dialects(self.names, self.release)
            self.last = MlirFile(document, dialects, files)
        return self.last
