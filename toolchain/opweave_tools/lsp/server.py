"""The protocol: which message gets which answer, and when a file is checked."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from opweave import Error

from .document import Document, Files
from .fixes import quick_fixes
from .replies import diagnostic
from .worker import Question, Settings, Worker

# For each request: the method that answers it, its arguments beside the position, and what we announce.
_REQUESTS: dict[str, tuple[str, Callable[[Any], tuple[Any, ...]], Any]] = {
    lsp.TEXT_DOCUMENT_HOVER: ("hover", lambda _: (), None),
    lsp.TEXT_DOCUMENT_DEFINITION: ("definition", lambda _: (), None),
    lsp.TEXT_DOCUMENT_REFERENCES: ("references", lambda params: (params.context.include_declaration,), None),
    lsp.TEXT_DOCUMENT_PREPARE_RENAME: ("renamed_range", lambda _: (), None),
    lsp.TEXT_DOCUMENT_RENAME: ("rename", lambda params: (params.new_name,), None),
    lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL: ("outline", lambda _: (), None),
    lsp.TEXT_DOCUMENT_COMPLETION: ("completion", lambda _: (), lsp.CompletionOptions([*"%^@#!.$<"])),
}


class Server(LanguageServer):
    def __init__(self, settings: Settings) -> None:
        # Whole texts: in applying a change, pygls also ends a line at a form feed or U+2028, which editors do not.
        super().__init__("opweave", version("opweave"), lsp.TextDocumentSyncKind.Full)
        # Two, so that a request does not wait for a check.
        self.checker, self.guide = Worker(settings), Worker(settings)
        # The files to check, by URI. The last is the most urgent.
        self.due: dict[str, None] = {}
        self.checking: asyncio.Task[None] | None = None
        for name, (method, arguments, options) in _REQUESTS.items():
            self.feature(name, options)(self.handler(method, arguments))
        fixes = lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix])
        self.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, fixes)(lambda params: self.code_actions(params))
        for name in (lsp.TEXT_DOCUMENT_DID_OPEN, lsp.TEXT_DOCUMENT_DID_CHANGE):
            self.feature(name)(lambda params: self.check_soon(params.text_document.uri))
        self.feature(lsp.TEXT_DOCUMENT_DID_SAVE)(lambda params: self.saved(params.text_document.uri))
        self.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)(lambda params: self.publish(params.text_document.uri, [], None))

    def opened(self) -> dict[str, Document]:
        encoding = lsp.PositionEncodingKind(self.workspace.position_encoding or "utf-16").value
        return {file.uri: Document(file.uri, file.source, encoding) for file in self.workspace.text_documents.values()}

    def question(self, method: str, document: Document, *arguments: Any) -> Question:
        specs = tuple(other for other in self.opened().values() if other.is_yaml)
        return Question(method, arguments, document, Files(specs, document.encoding))

    def handler(self, method: str, arguments: Callable[[Any], tuple[Any, ...]]) -> Callable[[Any], Any]:
        async def handle(params: Any) -> Any:
            if (document := self.opened().get(params.text_document.uri)) is None:
                return None
            offsets = [document.offset(params.position)] if hasattr(params, "position") else []
            try:
                return await self.guide.ask(self.question(method, document, *offsets, *arguments(params)))
            except Error as error:
                raise JsonRpcException(error.message, lsp.LSPErrorCodes.RequestFailed.value) from None

        return handle

    def code_actions(self, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
        document = self.opened().get(params.text_document.uri)
        return [*quick_fixes(document, params.context.diagnostics)] if document else []

    def saved(self, uri: str) -> None:
        """Any open file may depend on a spec."""
        if (document := self.opened().get(uri)) and document.is_yaml:
            for other in self.opened():
                self.check_soon(other)

    def check_soon(self, uri: str) -> None:
        self.due.pop(uri, None)
        self.due[uri] = None
        if self.checking is None or self.checking.done():
            self.checking = asyncio.create_task(self.check_due())

    async def check_due(self) -> None:
        """The keystrokes that come during a check make one more check, of the latest text."""
        while self.due:
            uri, _ = self.due.popitem()
            if (document := self.opened().get(uri)) is None:
                continue
            number = self.workspace.get_text_document(uri).version
            try:
                found = await self.checker.ask(self.question("diagnostics", document))
            except Error as error:
                found = [diagnostic(document, *document.line(0), f"this file was not checked: {error.message}")]
            if self.opened().get(uri) == document:
                self.publish(uri, found or [], number)

    def publish(self, uri: str, diagnostics: list[lsp.Diagnostic], number: int | None) -> None:
        self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, diagnostics, number))

    def stop_workers(self) -> None:
        self.checker.stop()
        self.guide.stop()
