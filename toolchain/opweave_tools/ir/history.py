"""Follows the IR through a log. A stage that is one function takes the place of that function in the whole."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from opweave import Context, Error, FunctionType, Operation

from .display import printable, report
from .logs import Stage, stages_of
from .reading import Input, Reader, needs_generic_form, text_of
from .symbols import children, members, symbol_name, symbols_in


class Change(NamedTuple):
    stage: Stage
    # None where the log shows this op for the first time.
    before: Operation | None
    after: Operation

    @property
    def subject(self) -> str:
        name = symbol_name(self.after)
        return self.after.name if name is None else f"{self.after.name} @{name}"

    @property
    def heading(self) -> str:
        return printable(f"stage {self.stage.number}: {self.stage.title}, on {self.subject}")


class History:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        # Until the log shows a module, this one collects its functions.
        self.module = reader.parse(Input("", ""))
        self.is_whole = False

    def follow(self, stages: Sequence[Stage]) -> Iterator[Change]:
        """Each change holds until the next is asked for. A stage that cannot be read is reported and left out."""
        for stage in stages:
            try:
                module = self.reader.parse(stage.source)
                if not (ops := children(module)) and not str(stage.source.content).strip():
                    raise Error(f"{stage.source.name} has no IR after line {stage.source.offset + 1}")
            except Error as error:
                report(f"{error}\nnote: stage {stage.number} is left out")
                self.reader.skipped += 1
                continue
            after = module if stage.is_module or len(ops) != 1 else ops[0]
            if after is module and not self.is_whole:
                yield Change(stage, self._first_module_before(module), module)
                self.module, self.is_whole = module, True
                continue
            before = _counterpart(after, self.module)
            yield Change(stage, before, after)
            if before is self.module:
                self.module = after
            else:
                _put(after, before, self.module)

    def _first_module_before(self, module: Operation) -> Operation | None:
        """The functions that the log has shown, and for all else no change."""
        if not (shown := children(self.module)):
            return None
        guess = module.clone()
        for op, old in [(op, _counterpart(op, guess)) for op in shown]:
            _put(op, old, guess)
        return guess


def _put(op: Operation, old: Operation | None, module: Operation) -> None:
    if old is None or old.block is None:
        module.regions[0].entry.append(op)
    else:
        op.move_before(old)
        old.detach()


def _counterpart(op: Operation, module: Operation) -> Operation | None:
    """The op of that kind and name. A log does not say which of several is meant, so the most similar is taken."""
    name = symbol_name(op)
    found = [old for old in (module, *members(module)) if old.name == op.name and symbol_name(old) == name]
    if len(found) < 2:
        return found[0] if found else module if op.parent is None else None
    own = _features(op)
    return max(found, key=lambda old: [*map(_overlap, own, _features(old))])


def _features(op: Operation) -> tuple[Counter[str], Counter[str]]:
    """The symbols that it defines come first, since one pass may replace all ops."""
    return Counter(set(symbols_in(op).values())), Counter(inner.name for inner in op.walk())


def _overlap(first: Counter[str], second: Counter[str]) -> float:
    return (first & second).total() / (first | second).total() if first or second else 1


def at_stage(reader: Reader, source: Input, number: int | None = None) -> Input:
    """For a log, the text of all that it has shown up to a stage, by default the last. Other input stays as it is."""
    if not (stages := stages_of(source)):
        if number is not None:
            raise Error(f"--stage is for a log of passes, and {source.name} is none")
        return source
    if (number := number or len(stages)) > len(stages):
        raise Error(f"there is no stage {number}; the last of {source.name} is {len(stages)}")
    history = History(reader)
    if number not in [change.stage.number for change in history.follow(stages[:number])]:
        raise Error(f"stage {number} of {source.name} cannot be read; choose another with --stage")
    _declare_callees(history.module, reader.context())
    text = text_of(history.module, generic=needs_generic_form(history.module))
    return Input(f"<stage {number} of {source.name}>", text)


def _declare_callees(module: Operation, context: Context) -> None:
    for call in [op for op in module.walk() if op.name == "func.call"]:
        callee = getattr(call.attributes.get("callee"), "value", None)
        if isinstance(callee, str) and call.lookup(callee) is None:
            type = FunctionType([value.type for value in call.operands], [value.type for value in call.results])
            attributes = {"sym_name": callee, "sym_visibility": "private"}
            declaration = context.create("func.func", attributes={**attributes, "function_type": type}, regions=1)
            module.regions[0].entry.append(declaration)
