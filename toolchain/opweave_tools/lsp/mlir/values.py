"""The values that the parser finds in a text, with their types."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from opweave import Error, Type, Value
from opweave.ir.unknown_type import unknown_type
from opweave.text.parsing.file import parse_file
from opweave.text.parsing.parser import Parser
from opweave.text.parsing.source import Source

from ..dialects import Dialects


class Values:
    """Of a text that does not parse, those before the error."""

    def __init__(self, text: str, dialects: Dialects) -> None:
        # By the offset of an argument's name, and by that of an op's name.
        self.arguments: dict[int, Type | None] = {}
        self.results: dict[int, list[Type | None]] = {}
        # Keeping unknown syntax comes second, since it also keeps a good op that a half-typed line follows.
        self.is_whole = any(self._read(Source(text, "", dialects.context(keep))) for keep in (False, True))

    def _read(self, source: Source) -> bool:
        defined: list[Value] = []
        arguments: dict[int, Value] = {}

        class Names(dict[str, Value]):
            def __setitem__(self, name: str, value: Value) -> None:
                super().__setitem__(name, value)
                defined.append(value)

        class Recorder(Parser):
            def argument(self) -> Any:
                value = arguments[source.offsets[self.position - 1]] = super().argument()
                return value

        parser, module = Recorder(source), None
        parser.values = Names()
        with suppress(Error):
            module = source.context._read(lambda: parser.whole(parse_file), verified=False)
        self.arguments = {at: _known(value.type) or self.arguments.get(at) for at, value in arguments.items()}
        for op in filter(None, {value.defining_op for value in defined}):
            self.results.setdefault(source.offsets[op._position], [_known(result.type) for result in op.results])
        return module is not None


def _known(type: Type | None) -> Type | None:
    return None if type is unknown_type else type
