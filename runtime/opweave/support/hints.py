"""The likely fix for a misspelt name."""

from __future__ import annotations

from collections.abc import Iterable

_LONGEST_COMPARED = 80


def closest(name: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(name[:_LONGEST_COMPARED], sorted(choices), 1, cutoff)), None)


def did_you_mean(name: str, choices: Iterable[str]) -> str:
    found = closest(name, choices)
    return "" if found is None else f"; did you mean '{found}'?"
