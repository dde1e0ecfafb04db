"""A few actions of an editor, on pytest-lsp's client. In a text, `‸` is the cursor."""

import asyncio
import itertools
import re
import sys
import textwrap
from contextlib import ExitStack, contextmanager

import pytest
import pytest_lsp
from lsprotocol import types as lsp

CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
# Only so that a test which fails does not hang.
PATIENCE = 120
SHARED = pytest.StashKey()


@contextmanager
def editor_in(folder, *options, encoding=None):
    with asyncio.Runner() as runner:
        editor = Editor(runner, folder, encoding or "utf-16")
        client = editor.client = pytest_lsp.make_test_lsp_client()
        # As for the installed command, the folder is not on the path of imports.
        editor.run(lambda: client.start_io(sys.executable, "-P", "-m", "opweave", "lsp", *options, cwd=folder))
        capabilities = pytest_lsp.client_capabilities("visual-studio-code")
        capabilities.general.position_encodings = encoding and [encoding]
        editor.run(lambda: client.initialize_session(lsp.InitializeParams(capabilities, root_uri=folder.as_uri())))
        try:
            yield editor
        finally:
            editor.run(client.shutdown_session)
            editor.run(client.stop)
        assert client._server.returncode == 0
        assert not client.messages


def shared_editor(config, tmp_path_factory):
    """One for all modules, since a server takes seconds to start."""
    if SHARED not in config.stash:
        config.add_cleanup((stack := ExitStack()).close)
        config.stash[SHARED] = stack.enter_context(editor_in(tmp_path_factory.mktemp("project")))
    return config.stash[SHARED]


class Editor:
    def __init__(self, runner, folder, encoding):
        self.runner, self.folder = runner, folder
        self.codec, self.unit = CODECS[encoding]
        self.texts, self.versions = {}, itertools.count()

    def run(self, start):
        async def wait():
            return await asyncio.wait_for(start(), PATIENCE)

        return self.runner.run(wait())

    def until(self, send, *uris):
        """The diagnostics that follow a message."""

        async def wait():
            for uri in uris:
                self.client.diagnostics.pop(uri, None)
            send()
            while not all(uri in self.client.diagnostics for uri in uris):
                await asyncio.sleep(0.002)

        self.run(wait)
        return list(self.client.diagnostics[uris[0]])

    def type(self, text, name="a.mlir"):
        """Makes this the text of a file, without saving it. Gives its diagnostics."""
        before, _, after = textwrap.dedent(text).removeprefix("\n").partition("‸")
        *lines, last = re.split("\r\n|\r|\n", before)
        self.cursor = lsp.Position(len(lines), len(last.encode(self.codec)) // self.unit)
        self.uri = uri = (self.folder / name).as_uri()
        self.file, text, version = lsp.TextDocumentIdentifier(uri), before + after, next(self.versions)
        if uri in self.texts:
            change = lsp.TextDocumentContentChangeWholeDocument(text)
            params = lsp.DidChangeTextDocumentParams(lsp.VersionedTextDocumentIdentifier(version, uri), [change])
            send = self.client.text_document_did_change
        else:
            params = lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(uri, name.rpartition(".")[2], version, text))
            send = self.client.text_document_did_open
        self.texts[uri] = text
        return self.until(lambda: send(params), uri)

    def save(self, name):
        """Waits until all open files are checked again."""
        uri = (self.folder / name).as_uri()
        (self.folder / name).write_text(self.texts[uri], encoding="utf-8")
        params = lsp.DidSaveTextDocumentParams(lsp.TextDocumentIdentifier(uri))
        self.until(lambda: self.client.text_document_did_save(params), *self.texts)

    def close(self):
        del self.texts[self.uri]
        params = lsp.DidCloseTextDocumentParams(self.file)
        return self.until(lambda: self.client.text_document_did_close(params), self.uri)

    def offset(self, text, position):
        lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|\Z)", text)
        before = lines[position.line].encode(self.codec)[: position.character * self.unit].decode(self.codec)
        return sum(map(len, lines[: position.line])) + len(before)

    def marked(self, range, text=None):
        text = self.texts[self.uri] if text is None else text
        return text[self.offset(text, range.start) : self.offset(text, range.end)]

    def edited(self, edit):
        text = self.texts[self.uri]
        for change in sorted(edit.changes[self.uri], key=lambda change: change.range.start, reverse=True):
            start, end = (self.offset(text, position) for position in (change.range.start, change.range.end))
            text = text[:start] + change.new_text + text[end:]
        return text

    def hover(self):
        found = self.run(lambda: self.client.text_document_hover_async(lsp.HoverParams(self.file, self.cursor)))
        return found and found.contents.value

    def definition(self):
        return self.run(
            lambda: self.client.text_document_definition_async(lsp.DefinitionParams(self.file, self.cursor))
        )

    def references(self, with_definition=True):
        params = lsp.ReferenceParams(lsp.ReferenceContext(with_definition), self.file, self.cursor)
        return self.run(lambda: self.client.text_document_references_async(params))

    def rename(self, name):
        params = lsp.RenameParams(self.file, self.cursor, name)
        return self.edited(self.run(lambda: self.client.text_document_rename_async(params)))

    def outline(self):
        return self.run(lambda: self.client.text_document_document_symbol_async(lsp.DocumentSymbolParams(self.file)))

    def completions(self):
        found = self.run(
            lambda: self.client.text_document_completion_async(lsp.CompletionParams(self.file, self.cursor))
        )
        return {item.label: item for item in (found.items if found else ())}

    def fixed(self, diagnostic):
        """The text after each quick fix."""
        params = lsp.CodeActionParams(self.file, diagnostic.range, lsp.CodeActionContext([diagnostic]))
        return [self.edited(fix.edit) for fix in self.run(lambda: self.client.text_document_code_action_async(params))]
