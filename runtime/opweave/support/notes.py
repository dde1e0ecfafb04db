"""What checks work out once for many ops, and forget when the verifier is done."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextvars import ContextVar, copy_context
from typing import Any

_notes: ContextVar[dict[Hashable, dict[Any, Any]]] = ContextVar("notes")


def verifier_notes(topic: Hashable) -> dict[Any, Any]:
    """The same dictionary all through one run of the verifier, in which no edit happens. Outside a run, a new one."""
    return _notes.get({}).setdefault(topic, {})


def with_fresh_notes(work: Callable[..., None], *arguments: Any) -> None:
    context = copy_context()
    context.run(_notes.set, {})
    context.run(work, *arguments)
