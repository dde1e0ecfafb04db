"""The part about the language server."""

from __future__ import annotations

import asyncio
from pathlib import Path
from time import perf_counter

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

from . import workloads
from .harness import OPWEAVE, Bench, measure

_LINES = 10_000


def keystroke(bench: Bench) -> None:
    """By the clock, since that is what a user waits for."""
    # With the lines that each has for an op.
    for workload, lines in ((workloads.scalar_code, 51 / 50), (workloads.loop_nests, 15 / 14)):
        path = bench.source(workload, round(bench.size(_LINES) / lines) + 50)
        valid, faulty, opt = asyncio.run(_best_times(path, 3 * bench.runs))
        count = path.read_text(encoding="utf-8").count("\n") + 1
        print(f"a keystroke in {count:,} lines of {workload.__name__}: ", end="")
        print(f"no error after {valid:.2f} s, an error after {faulty:.2f} s; opt {opt:.2f} s")
        bench.report("time against opt", max(valid, faulty) / opt, most=1)


async def _best_times(path: Path, runs: int) -> list[float]:
    """The last use of a value is misspelt and put right in turn, so that the whole file has to be read."""
    text, uri = path.read_text(encoding="utf-8"), path.as_uri()
    before, _, after = text.rpartition("%")
    client, published = LanguageClient("bench", "1"), asyncio.Queue[lsp.PublishDiagnosticsParams]()
    client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: published.put_nowait(params))

    async def wait_after(new_text: str, version: int) -> float:
        file, start = lsp.VersionedTextDocumentIdentifier(version, uri), perf_counter()
        change = lsp.TextDocumentContentChangeWholeDocument(new_text)
        client.text_document_did_change(lsp.DidChangeTextDocumentParams(file, [change]))
        if bool((await published.get()).diagnostics) == (new_text == text):
            raise RuntimeError("the server's diagnostics are wrong")
        return perf_counter() - start

    await client.start_io(OPWEAVE, "lsp")
    await client.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities()))
    client.text_document_did_open(lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(uri, "mlir", 0, text)))
    await published.get()
    turns = []
    for run in range(runs):
        faulty, valid = await wait_after(f"{before}%z{after}", 2 * run + 1), await wait_after(text, 2 * run + 2)
        start = perf_counter()
        measure(OPWEAVE, "opt", path)
        turns.append((valid, faulty, perf_counter() - start))
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()  # type: ignore[no-untyped-call]
    return [min(times) for times in zip(*turns)]
