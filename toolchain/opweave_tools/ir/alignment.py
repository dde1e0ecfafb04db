"""Matches the lines of two texts, in nearly linear time: "patience diff", with a strict and a loose key for each line."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

Keys = Sequence[Hashable]
Pair = tuple[int, int]
# The search for the fewest edits takes time that is quadratic in their number.
_MOST_EDITS = 40


class _Path(NamedTuple):
    # How far it has come on each side, and how many lines matched since the last edit.
    a: int
    b: int
    matched: int
    before: _Path | None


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
    """For lines that all repeat: Myers' search for the fewest edits, which starts afresh after so many."""
    pairs: list[Pair] = []
    shared = {first[line] for line in old} & {second[line] for line in new}
    olds, news = [a for a in old if first[a] in shared], [b for b in new if second[b] in shared]
    best = _Path(0, 0, 0, None)
    while best.a < len(olds) and best.b < len(news):
        starts = [_Path(best.a, best.b, 0, None)]
        for _ in range(_MOST_EDITS):
            # For each diagonal, the path that has come furthest.
            front = []
            for a, b, _, before in starts:
                start = a
                while a < len(olds) and b < len(news) and first[olds[a]] == second[news[b]]:
                    a, b = a + 1, b + 1
                front.append(_Path(a, b, a - start, before))
            best = max(front, key=lambda path: path.a + path.b)
            if best.a >= len(olds) or best.b >= len(news):
                break
            down = [_Path(path.a, path.b + 1, 0, path) for path in front]
            right = [_Path(path.a + 1, path.b, 0, path) for path in front]
            starts = [down[0], *(max(pair, key=lambda path: path.a) for pair in zip(down[1:], right)), right[-1]]
        path: _Path | None = best
        while path is not None:
            pairs += zip(olds[path.a - path.matched : path.a], news[path.b - path.matched : path.b])
            path = path.before
    return sorted(pairs)
