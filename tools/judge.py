"""Asks `mlir-opt` about many texts at once, and compares its answers with ours."""

from __future__ import annotations

import difflib
import importlib
import os
import re
import subprocess
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from opweave import Context, Error

_BATCH = 60
# A batch takes less than one. A hang costs this at each halving.
_SECONDS = 10
_MARKER = "// -----"
_ERROR = re.compile(r"^(?:within split at <stdin>:(\d+) offset |<stdin>):(\d+):\d+: error: (.*)", re.MULTILINE)
GENERIC = "--mlir-print-op-generic"


class Answer(NamedTuple):
    """`text` is None for input that is refused."""

    text: str | None
    line: int | None = None
    message: str = ""


class Verdict(NamedTuple):
    custom: Answer
    generic: str | None


def ask(release: int, texts: Sequence[str], *flags: str) -> list[Answer | None]:
    """None where the tool crashes or hangs."""
    if len(texts) > _BATCH:
        return [
            answer for at in range(0, len(texts), _BATCH) for answer in ask(release, texts[at : at + _BATCH], *flags)
        ]
    answers = _ask_together(release, texts, flags) if texts else []
    if answers is not None:
        return list(answers)
    half = len(texts) // 2
    return ask(release, texts[:half], *flags) + ask(release, texts[half:], *flags) if half else [None]


def _ask_together(release: int, texts: Sequence[str], flags: Sequence[str]) -> list[Answer] | None:
    command = [f"mlir-opt-{release}", "--allow-unregistered-dialect", "--mlir-disable-threading", "--split-input-file"]
    # Each part starts on the line of its marker, so every text gets an empty first line.
    parts = [f"\n{text}\n" for text in texts]
    try:
        run = subprocess.run(
            [*command, *flags],
            input=_MARKER.join(parts).encode("utf-8", "surrogateescape"),
            capture_output=True,
            timeout=_SECONDS,
            env=os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"},
            check=False,
        )
    except subprocess.TimeoutExpired:
        return None
    outputs = run.stdout.decode("utf-8", "surrogateescape").split(_MARKER + "\n")
    if run.returncode not in (0, 1) or len(outputs) != len(texts) or b"LLVM ERROR" in run.stderr:
        return None
    starts = list(accumulate((part.count("\n") for part in parts), initial=1))
    errors: dict[int, Answer] = {}
    for start, line, message in _ERROR.findall(run.stderr.decode(errors="replace")):
        # Older releases count lines from the start of each part.
        absolute = int(line) + int(start or 1) - 1
        part = bisect_right(starts, int(start) if start else absolute - 1) - 1
        errors.setdefault(max(0, part), Answer(None, absolute - starts[max(0, part)], message))
    return [
        Answer(text.rstrip("\n")) if text.strip() else errors.get(n, Answer(None)) for n, text in enumerate(outputs)
    ]


def verdicts(release: int, texts: Sequence[str]) -> list[Verdict | None]:
    """None where `mlir-opt` is no judge: it crashes, or cannot read its own text back unchanged."""
    customs = ask(release, texts)
    valid = {n: answer.text for n, answer in enumerate(customs) if answer is not None and answer.text is not None}
    generics = ask(release, [texts[n] for n in valid], GENERIC)
    again = ask(release, list(valid.values()), GENERIC)
    found = [None if answer is None or n in valid else Verdict(answer, None) for n, answer in enumerate(customs)]
    for (n, text), generic, reread in zip(valid.items(), generics, again):
        if generic is not None and generic.text is not None and generic == reread:
            found[n] = Verdict(Answer(text), generic.text)
    return found


def disagreement(release: int, text: str, verdict: Verdict, compare_lines: bool = False) -> str | None:
    context = Context(importlib.import_module(f"opweave_dialects.mlir{release}"), allow_unregistered=True)
    theirs = verdict.custom
    try:
        module = context.parse(text)
    except Error as error:
        if theirs.text is not None:
            return f"we refuse it: {error}"
        if compare_lines and theirs.line is not None and abs((error.line or 0) - theirs.line) > 1:
            return f"mlir-opt refuses line {theirs.line} ({theirs.message}), and we another: {error}"
        return None
    if theirs.text is None:
        return f"we accept it, but mlir-opt refuses line {theirs.line}: {theirs.message}"
    for expected, generic in ((theirs.text, False), (verdict.generic or "", True)):
        if (ours := module.to_text(generic=generic, assume_verified=True).rstrip("\n")) != expected:
            lines = difflib.unified_diff(
                expected.split("\n"), ours.split("\n"), "mlir-opt", "opweave", n=0, lineterm=""
            )
            return f"the {'generic' if generic else 'custom'} form differs\n" + "\n".join(list(lines)[2:12])
    return None
