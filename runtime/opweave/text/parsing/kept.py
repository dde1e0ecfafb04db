"""Reads an op whose syntax is not known: it finds the holes, and keeps the text between them."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from ...builtin.attributes import SymbolRefAttr
from ...ir.blocks import Block, Region
from ...ir.kept import Hole, KeptOp, KeptSyntax
from ...ir.operation import Operation
from ...ir.unknown_type import unknown_type
from ...ir.values import Value
from ...support.errors import Error
from ...support.strings import STRING_PATTERN, unquote
from .boundaries import CLOSERS, after_closer, ends_op, indentation, opens_region
from .lexer import END
from .symbols import unknown_pieces

if TYPE_CHECKING:
    from .keeping import Keeper

_COMMENT = re.compile(rf"({STRING_PATTERN})|[ \t]*//[^\r\n]*|\0")
_LINE_BREAK = re.compile(r"[ \t]*[\r\n][ \t\r\n]*")
_STRING_OR_VALUE = re.compile(rf"{STRING_PATTERN}|%[\w$.-]+")
_are_words = re.compile(r"[\w\s]*").fullmatch


class KeptReader:
    def __init__(self, keeper: Keeper, cls: type[Operation] | None) -> None:
        self.keeper, self.p, self.cls = keeper, keeper.p, cls
        self.name = self.p.op_position
        self.indent = indentation(self.p, self.name)
        self.pieces: list[Any] = []
        # The text before this offset is in the pieces.
        self.done = self.end_of(self.name)
        # The brackets that are still to be closed.
        self.awaited: list[str] = []
        self.operands: list[Value] = []
        self.successors: list[Block] = []
        self.regions: list[Region] = []
        self.argument_counts: list[int] = []
        # Names that are not in scope, and locations after them: the number of each one's piece, and its position.
        # They are the arguments of a region if one follows.
        self.undecided: list[tuple[int, int]] = []
        self.arguments: dict[str, Hole] = {}

    def read(self) -> KeptOp:
        p = self.p
        while self.awaited or not self.is_at_end():
            self.step(p.peek())
        self.keep_text(self.end_of(p.position - 1))
        end, symbol_at = p.position, self.symbol_at()
        self.settle_as_operands(is_declaration=symbol_at is not None and not p.values and not self.regions)
        p.position = end
        types = [value.type or unknown_type for value in self.operands]
        results = [unknown_type] * p.result_count
        op = p.finish(KeptOp, self.operands, types, results, {}, None, self.regions, self.successors)
        op._op_name = p.tokens[self.name] if self.cls is None else self.cls.NAME
        op._properties = KeptSyntax._intern(tuple(self.pieces), tuple(self.argument_counts), symbol_at)
        self.name_results(op)
        return op

    def is_at_end(self) -> bool:
        """The op's own location is left to the caller."""
        p = self.p
        is_location = p.peek() == "loc" and p.peek(1) == "("
        return ends_op(p, after_closer(p, p.position + 1) if is_location else p.position, self.name)

    def step(self, token: str) -> None:
        p = self.p
        if token[0] == "%" and len(token) > 1:
            self.value(token)
        elif token[0] == "^" and len(token) > 1:
            self.hole(Hole("successor", len(self.successors)))
            self.successors.append(p.successor())
        elif token == "{" and opens_region(p, p.position, bool(self.undecided) and not self.awaited):
            self.region()
        elif token == "loc" and p.peek(1) == "(" and self.undecided:
            self.keep_text(self.end_of(p.position - 1))
            self.undecided.append((len(self.pieces), p.position))
            self.pieces.append("")
            p.position = after_closer(p, p.position + 1)
            self.done = self.end_of(p.position - 1)
        else:
            self.literal(token)

    def literal(self, token: str) -> None:
        p = self.p
        if token in CLOSERS:
            self.awaited.append(CLOSERS[token])
        elif token == END or token in CLOSERS.values():
            if not self.awaited:
                raise p.error(f"this {token!r} closes nothing")
            if token != (closer := self.awaited.pop()):
                raise p.expected(repr(closer))
        elif token[0] == '"' and (len(token) < 2 or "\n" in token):
            unquote(p.string_literal())
        elif token[0] != '"' and "%" in token and not p.values.keys().isdisjoint(_STRING_OR_VALUE.findall(token)):
            raise p.error("it cannot be told whether the name of a value in this type or attribute is an operand")
        elif token[0] in "#!" and token[-1] == "<":
            p.position = p.stream.long_body(p.position)[1] - 1
        p.position += 1

    def end_of(self, position: int) -> int:
        return self.p.source.offsets[position] + len(self.p.tokens[position])

    def keep_text(self, end: int) -> None:
        """Without comments, and with its lines indented relative to the op."""
        written, self.done = self.p.source.text[self.done : end], end
        if "//" in written or "\0" in written or "\r" in written:
            written = _COMMENT.sub(_without_comment, written)
        if "\n" in written or "\r" in written:
            written = _LINE_BREAK.sub(self.line_break, written)
        self.pieces += unknown_pieces(self.p, written, self.name)

    def line_break(self, match: re.Match[str]) -> str:
        return "\n" + " " * (len(re.split("[\r\n]", match[0])[-1].expandtabs()) - self.indent)

    def hole(self, piece: Hole | str) -> None:
        """In place of the next token."""
        self.keep_text(self.p.source.offsets[self.p.position])
        self.pieces.append(piece)
        self.done = self.end_of(self.p.position)

    def value(self, token: str) -> None:
        p = self.p
        if token.partition("#")[0] in p.values or "#" in token or token in p.forward:
            self.hole(Hole("operand", len(self.operands)))
            self.operands.append(p.operand())
        else:
            self.hole(token)
            self.undecided.append((len(self.pieces) - 1, p.position))
            p.position += 1

    def region(self) -> None:
        p = self.p
        self.hole(Hole("region", len(self.regions)))
        start = p.position
        if p.peek(1)[0] == "^":
            self.settle_as_operands(is_declaration=False)
        arguments = self.settle_as_arguments()
        p.position, p.op_class = start, self.cls or KeptOp
        self.regions.append(p.region(arguments))
        self.argument_counts.append(len(arguments))
        self.done = self.end_of(p.position - 1)

    def settle_as_arguments(self) -> list[Value]:
        p, number = self.p, len(self.regions)
        arguments: list[Value] = []
        self.arguments = {}
        for piece, p.position in self.undecided:
            if (token := p.peek()) == "loc":
                p.trailing_location(arguments[-1])
                self.pieces[piece] = Hole("location", len(arguments) - 1, number)
                continue
            if token not in self.arguments:
                self.arguments[token] = Hole("argument", len(arguments), number)
                arguments.append(self.argument())
            self.pieces[piece] = self.arguments[token]
        self.undecided.clear()
        return arguments

    def argument(self) -> Value:
        p = self.p
        argument: Any = p.argument()
        self.keeper.assume_argument(argument, p.position - 1)
        argument.type, argument._own_name = unknown_type, None if argument._name[1].isdigit() else argument._name[1:]
        place, warnings = p.place(), dict(p.source.warnings)
        try:
            if p.accept(":") and p.at_type():
                argument.type = p.type()
        except Error:
            # What follows is the op's own way to write a type.
            p.source.warnings = warnings
        p.go_back(place)
        made: Value = argument
        return made

    def settle_as_operands(self, is_declaration: bool) -> None:
        """They are defined later. A declaration names parameters, which are mere text."""
        p = self.p
        for piece, p.position in self.undecided:
            if (token := p.peek()) == "loc":
                if not is_declaration:
                    raise p.error("it cannot be told what this is the location of")
            elif token in self.arguments:
                self.pieces[piece] = self.arguments[token]
            elif not is_declaration:
                self.pieces[piece] = Hole("operand", len(self.operands))
                self.operands.append(p.operand())
        self.undecided.clear()

    def symbol_at(self) -> int | None:
        """As in `x.global private @name`."""
        for number, piece in enumerate(self.pieces[:2]):
            if isinstance(piece, SymbolRefAttr):
                return None if piece.nested or self.p.result_count else number
            if not isinstance(piece, str) or not _are_words(piece):
                break
        return None

    def name_results(self, op: KeptOp) -> None:
        tokens, position, results = self.p.tokens, self.name - 2, list(op._results)
        while results:
            is_pack = tokens[position][0] != "%"
            name, count = (
                (tokens[position - 2], int(tokens[position], 16 if "x" in tokens[position] else 10))
                if is_pack
                else (tokens[position], 1)
            )
            if not name[1].isdigit():
                results[-count]._own_name = name[1:]
            del results[-count:]
            position -= 4 if is_pack else 2


def _without_comment(match: re.Match[str]) -> str:
    """A carriage return inside a string is no line break."""
    if match[0] == "\0":
        raise Error("this op has a null character outside its strings")
    return match[1].replace("\r", "\\0D") if match[1] else ""
