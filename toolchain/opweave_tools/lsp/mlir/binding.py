"""Joins each use of a name to its definition, by the rules of the parser."""

from __future__ import annotations

from .structure import Name, Op, Region, Structure

Span = tuple[int, int]
_VISIBILITIES = ("public", "private", "nested")


class Binder:
    def __init__(self, top: Region) -> None:
        self.structure = Structure(top)
        # For each open region and op, the values that it defines. The last of a name is the one in sight.
        self.scopes: list[list[str]] = [[]]
        self.values: dict[str, list[Name]] = {}
        # The uses of values that are not defined yet.
        self.forward: dict[str, list[Span]] = {}
        self.labels: list[tuple[str, Span, Region]] = []
        # Each `@a` or `@a::@b`, with the place of its op.
        self.references: list[tuple[list[tuple[str, Span]], Region, Op | None]] = []
        # The first symbol in each op that may define one, and whether it surely does.
        self.claims: dict[Op, tuple[str, Span, bool]] = {}

    def is_visible(self, text: str) -> bool:
        return bool(self.values.get(text))

    def use_value(self, text: str, span: Span) -> None:
        (self.values[text][-1].uses if self.is_visible(text) else self.forward.setdefault(text, [])).append(span)

    def define_argument(self, text: str, span: Span, home: Region | Op) -> None:
        self._define(Name(text, span, home if isinstance(home, Op) else None, home))

    def _define(self, name: Name) -> None:
        self.structure.names.append(name)
        self.scopes[-1].append(name.text)
        self.values.setdefault(name.text, []).append(name)
        waiting = self.forward.get(name.text, [])
        while waiting and waiting[-1][0] >= name.home.start:
            name.uses.append(waiting.pop())

    def open_region(self) -> None:
        self.scopes.append([])

    def close_region(self) -> None:
        for text in self.scopes.pop():
            self.values[text].pop()

    def start_op(self, op: Op, results: list[tuple[str, Span, int]]) -> None:
        for text, span, count in results:
            first = op.results[-1].results.stop if op.results and op.results[-1].results else 0
            op.results.append(Name(text, span, op, op.parent, range(first, first + count)))
        # The arguments that it names are in sight in all its regions.
        self.open_region()

    def end_op(self, op: Op) -> None:
        self.close_region()
        for name in op.results:
            self._define(name)

    def note_label(self, text: str, span: Span, region: Region, is_definition: bool) -> None:
        """For a block or an alias."""
        if is_definition and text not in region.names:
            self.structure.names.append(region.names.setdefault(text, Name(text, span, None, region)))
        else:
            self.labels.append((text, span, region))

    def note_symbol(self, text: str, span: Span, region: Region, op: Op | None, previous: str) -> None:
        if previous == "::" and self.references:
            self.references[-1][0].append((text, span))
            return
        self.references.append(([(text, span)], region, op))
        if op is not None and previous not in ("=", "<", "[", ",", "("):
            if op.cls is not None and "sym_name" in op.cls._fields_by_key:
                self.claims.setdefault(op, (text, span, True))
            elif op.cls is None and not op.results:
                self.claims.setdefault(op, (text, span, previous in _VISIBILITIES))

    def state_symbol(self, text: str, span: Span, op: Op) -> None:
        """For `sym_name = "f"`."""
        self.claims[op] = text, span, True

    def finish(self) -> Structure:
        for text, span, region in self.labels:
            if text in region.names:
                region.names[text].uses.append(span)
        # An unknown op more likely defines its symbol if it has a region, or stands further out.
        for op, (text, span, is_sure) in sorted(self.claims.items(), key=self._doubt):
            is_taken = not (is_sure or op.regions) and any(text in outer.names for outer in op.parent.outwards())
            if text not in op.parent.names and not is_taken:
                op.symbol = op.parent.names[text] = Name(text, span, op, op.parent)
                self.structure.names.append(op.symbol)
        for path, region, user in self.references:
            tables = [*region.outwards(), *(user.regions if user else ())]
            for text, span in path:
                if (name := next((table.names[text] for table in tables if text in table.names), None)) is None:
                    break
                if span != name.span:
                    name.uses.append(span)
                tables = name.op.regions if name.op else []
        return self.structure

    @staticmethod
    def _doubt(claim: tuple[Op, tuple[str, Span, bool]]) -> tuple[bool, bool, int]:
        op, (_, _, is_sure) = claim
        return not is_sure, not op.regions, sum(1 for _ in op.parent.outwards())
