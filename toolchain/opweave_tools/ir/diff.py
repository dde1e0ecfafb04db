"""What differs between two ops, as a unified diff."""

from __future__ import annotations

from collections.abc import Iterator
from os.path import commonprefix

from opweave import Operation

from .alignment import Pair, align
from .display import clipped, printable
from .listing import Listing
from .reading import needs_generic_form

_WIDEST = 1000
Gap = tuple[range, range]


def differences(before: Operation, after: Operation, context: int) -> list[str]:
    """The lines of the hunks. There are none if the two are the same."""
    generic = needs_generic_form(before) or needs_generic_form(after)
    old, new = Listing(before, generic), Listing(after, generic)
    if old.text == new.text:
        return []
    old.analyse()
    new.analyse()
    pairs = align((old.origins, new.origins), (old.shapes, new.shapes))
    if not (gaps := _gaps(old, new, _with_same_operands(old, new, pairs))):
        return []
    lines = [*_alias_lines(old, new), *_hunks(old, new, gaps, context)]
    return [printable(line) + "\n" for line in lines]


def _gaps(old: Listing, new: Listing, pairs: list[Pair]) -> list[Gap]:
    gaps, left, right = [], 0, 0
    for a, b in [*pairs, (len(old.lines), len(new.lines))]:
        if a > left or b > right:
            gaps.append((range(left, a), range(right, b)))
        left, right = a + 1, b + 1
    return gaps


def _with_same_operands(old: Listing, new: Listing, pairs: list[Pair]) -> list[Pair]:
    """Lines that look alike are the same if their names correspond, one to one."""
    partners: dict[str, str] = {}
    taken: set[str] = set()

    def correspond(name: str, other: str) -> bool:
        if name not in partners and other not in taken:
            partners[name] = other
            taken.add(other)
        return partners.get(name) == other

    # An op that was changed in place keeps its users. So does one that was moved, whose first user finds it.
    replaced = [pair for gap in _gaps(old, new, pairs) if len(gap[0]) == len(gap[1]) for pair in zip(*gap)]
    for a, b in pairs + replaced:
        for name, other in zip(old.names[a], new.names[b]):
            if old.homes[name] == a and new.homes[other] == b and other not in taken:
                partners[name] = other
                taken.add(other)
    return [
        (a, b)
        for a, b in pairs
        if [*map(partners.get, old.names[a])] == new.names[b] or all(map(correspond, old.names[a], new.names[b]))
    ]


def _alias_lines(old: Listing, new: Listing) -> list[str]:
    removed = [line for meaning, line in old.definitions.items() if meaning not in new.definitions]
    added = [line for meaning, line in new.definitions.items() if meaning not in old.definitions]
    return ["@@ aliases @@", *_marked(removed, added)] if removed or added else []


def _marked(removed: list[str], added: list[str]) -> Iterator[str]:
    """Of a long line, the part is shown in which it starts to differ."""
    for mark, lines, others in (("-", removed, added), ("+", added, removed)):
        for position, line in enumerate(lines):
            if len(line) > _WIDEST and position < len(others):
                # The name before the `=` may differ too.
                own, other = (text.split(" = ", 1)[-1] for text in (line, others[position]))
                same = len(line) - len(own) + len(commonprefix([own, other]))
                if same > _WIDEST // 2:
                    line = f"{line[:80]}...{line[same - 40 :]}"
            yield mark + clipped(line, _WIDEST)


def _hunks(old: Listing, new: Listing, gaps: list[Gap], context: int) -> Iterator[str]:
    def unchanged(start: int, stop: int) -> Iterator[str]:
        return (" " + clipped(new.shown(line), _WIDEST) for line in range(start, min(stop, len(new.lines))))

    done = None
    for removed, added in gaps:
        if done is None or added.start - done > 2 * context:
            yield from () if done is None else unchanged(done, done + context)
            yield _heading(new, added.start)
            done = max(0, added.start - context)
        yield from unchanged(done, added.start)
        yield from _marked([*map(old.shown, removed)], [*map(new.shown, added)])
        done = added.stop
    yield from () if done is None else unchanged(done, done + context)


def _heading(listing: Listing, line: int) -> str:
    """It names the symbol that the line is in. Numbers of lines would not be those of the file."""
    holder = listing.symbol_around(line)
    return "@@" if holder is None else f"@@ {clipped(listing.shown(holder).strip().partition('(')[0], 100)} @@"
