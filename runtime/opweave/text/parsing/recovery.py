"""After an error, reading goes on at the next op of the file or of a module, to find the others too."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from ...support.errors import Error
from ...support.evaluation import EVALUATION_ERRORS
from ...support.limits import MOST_ERRORS
from .lexer import END

if TYPE_CHECKING:
    from ...ir.blocks import Block
    from .parser import Parser

MODULES = ("module", "builtin.module", '"builtin.module"')
_OP_NAME = r'"?[A-Za-z_]\w*\.[\w$.]+"?'


class Recovery:
    def __init__(self) -> None:
        self.errors: list[Error] = []
        # The names of the values that were skipped, whose uses are no errors of their own.
        self.lost: set[str] = set()
        # By the depth of a module: where its op that is being read starts, and how many values had names before.
        self.starts: dict[int, tuple[int, int]] = {}

    def note(self, error: Error) -> None:
        if len(self.errors) < MOST_ERRORS and all(
            (error.line, error.column) != (e.line, e.column) for e in self.errors
        ):
            self.errors.append(error)

    def first(self) -> Error:
        self.errors[0].others = self.errors[1:]
        return self.errors[0]

    def read(self, p: Parser, block: Block, parse_ops: Callable[[Parser, Block, Recovery], None]) -> None:
        place, values, forward = p.place(), p.values, p.forward
        state = p.blocks, p.default_dialect, p.region_depth
        while True:
            try:
                return parse_ops(p, block, self)
            except (Error, *EVALUATION_ERRORS) as failure:
                if self.errors and failure is self.errors[0]:
                    raise
                self.note(error := p.placed(failure))
            start, known = self.starts[state[2]]
            p.go_back((place[0], start, *place[2:]))
            p.values, p.forward, p.recovery = values, forward, self
            p.blocks, p.default_dialect, p.region_depth = state
            while len(values) > known:
                values.popitem()
            for name in [name for name, (_, position) in forward.items() if position >= start]:
                del forward[name]
            p.position = _next_op(p, start, error.line or 0)
            self.lost.update(token for token in p.tokens[start : p.position] if token[0] == "%")
            if p.tokens[p.position] == END or len(self.errors) == MOST_ERRORS:
                raise self.first()


def _next_op(p: Parser, start: int, error_line: int) -> int:
    """The first that starts a line outside the braces of the op at `start`; or a function, where those do not match."""
    source, tokens, depth = p.source, p.tokens, 0
    line, column = source.line_index(source.offsets[start]), None
    for position in range(start, len(tokens)):
        token, offset = tokens[position], source.offsets[position]
        if token == END or (depth := depth + (token == "{") - (token == "}")) < 0:
            return position
        is_first, line = (index := source.line_index(offset)) > line, index
        column = offset - source.line_starts[index] if column is None else column
        if is_first and index + source.first_line >= error_line:
            cls = p.context.op_class(token.strip('"'))
            is_function = cls is not None and "function" in cls.TRAITS and offset - source.line_starts[index] <= column
            is_named = token[0] in "%#!" and (tokens[position + 1] == "=" or tokens[position + 3] == "=")
            if is_function or (
                not depth and (cls is not None or is_named or token in MODULES or re.fullmatch(_OP_NAME, token))
            ):
                return position
    return len(tokens) - 1
