"""Matches the lines of two texts, in nearly linear time: "patience diff", with a strict and a loose key for each line."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher

Keys = Sequence[Hashable]
Pair = tuple[int, int]
# difflib takes quadratic time, so it gets no more lines than this at once.
_WINDOW = 300


def align(strict: tuple[Keys, Keys], loose: tuple[Keys, Keys]) -> list[Pair]:
    """The numbers of the lines that match, in order. Lines with equal strict keys must have equal loose ones."""
    pairs: list[Pair] = []
    pending = [(range(len(loose[0])), range(len(loose[1])))]
    while pending:
        old, new = pending.pop()
        if not old or not new:
            continue
        found = (
            _ends(*strict, old, new)
            or _anchors(*strict, old, new)
            or _anchors(*loose, old, new)
            or _ends(*loose, old, new)
            or _runs(*loose, old, new)
        )
        pairs += found
        left, right = old.start, new.start
        for a, b in [*found, (old.stop, new.stop)] if found else ():
            if a > left and b > right:
                pending.append((range(left, a), range(right, b)))
            left, right = a + 1, b + 1
    return sorted(pairs)


def _ends(first: Keys, second: Keys, old: range, new: range) -> list[Pair]:
    """The lines with which both start, and those with which both end."""

    def common(old: range, new: range) -> int:
        differing = (count for count, (a, b) in enumerate(zip(old, new)) if first[a] != second[b])
        return next(differing, min(len(old), len(new)))

    head = common(old, new)
    tail = common(old[head:][::-1], new[head:][::-1])
    return [*zip(old[:head], new[:head]), *zip(old[len(old) - tail :], new[len(new) - tail :])]


def _unique(keys: Keys, lines: range) -> dict[Hashable, int]:
    counts = Counter(keys[lines.start : lines.stop])
    return {keys[line]: line for line in lines if counts[keys[line]] == 1}


def _anchors(first: Keys, second: Keys, old: range, new: range) -> list[Pair]:
    """Of the lines that each side has once, the most that are in the same order."""
    own, others = _unique(first, old), _unique(second, new)
    ends: list[int] = []
    previous: dict[int, int] = {}
    for key in own:
        if (line := others.get(key)) is not None:
            length = bisect_left(ends, line)
            previous[line] = ends[length - 1] if length else -1
            ends[length : length + 1] = [line]
    pairs, line = [], ends[-1] if ends else -1
    while line >= 0:
        pairs.append((own[second[line]], line))
        line = previous[line]
    return pairs[::-1]


def _runs(first: Keys, second: Keys, old: range, new: range) -> list[Pair]:
    """For lines that all repeat. Of a window's matches only the first half is sure, as the rest may belong further on."""
    pairs: list[Pair] = []
    while old and new:
        windows = [first[line] for line in old[:_WINDOW]], [second[line] for line in new[:_WINDOW]]
        blocks = SequenceMatcher(None, *windows, autojunk=False).get_matching_blocks()
        found = [(a + step, b + step) for a, b, size in blocks for step in range(size)]
        if max(len(old), len(new)) > _WINDOW:
            found = found[: len(found) // 2 + 1]
        pairs += [(old[a], new[b]) for a, b in found]
        a, b = found[-1] if found else (_WINDOW, _WINDOW)
        old, new = old[a + 1 :], new[b + 1 :]
    return pairs
