"""A position in the tokens, and the things that one or two tokens spell."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Self, TypeVar

from ...builtin.attributes import SymbolRefAttr
from ...builtin.types import Shape
from ...definitions.enums import Enum, Flags, spelling_of
from ...support.errors import Error
from ...support.floats import COMMON_FORMATS, ExactFloat
from ...support.interned import Predicate, may_accept, wanted_by
from ...support.limits import PARAMETER_BITS
from ...support.strings import decimal_integer, is_bare_word, unquote
from .lexer import END, FUSING_KEYWORDS, Stream
from .source import Source

T = TypeVar("T")

DIGITS = frozenset("0123456789")
_LONGEST_QUOTED_TOKEN = 40


class Cursor:
    def __init__(self, source: Source) -> None:
        if source.pieces is None:
            source.cut_whole()
        self.source = source
        self.stream: Stream = source
        self.tokens = source.tokens
        self.position = 0

    def error(self, message: str, position: int | None = None) -> Error:
        """An `Error` that points at a token, by default the next one."""
        offset = self.stream.file_offset(self.position if position is None else position)
        return self.source.place_at(Error(message), offset)

    def expected(self, what: str) -> Error:
        token = self.tokens[self.position]
        found = "the end" if token == END else repr(token[:_LONGEST_QUOTED_TOKEN])
        error = self.error(f"expected {what}, not {found}")
        # What is missing belongs on the line that stopped short.
        earlier = self.error(error.message, self.position - 1)
        return error if earlier.line == error.line else earlier

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[self.position + ahead]

    def accept(self, token: str) -> bool:
        if self.tokens[self.position] == token:
            self.position += 1
            return True
        return False

    def expect(self, token: str) -> None:
        if self.tokens[self.position] != token and not self.reveal(token):
            raise self.expected(repr(token))
        self.position += 1

    def expect_each(self, *tokens: str) -> None:
        for token in tokens:
            if self.tokens[self.position] != token and not self.reveal(token):
                raise self.expected(repr(token))
            self.position += 1

    def after(self, token: str) -> Self:
        """Expects a token, for a read that follows."""
        if self.tokens[self.position] != token and not self.reveal(token):
            raise self.expected(repr(token))
        self.position += 1
        return self

    def reveal(self, token: str) -> bool:
        """Replace the next token by others that start with this one, if it stands for such."""
        return False

    def unfuse(self) -> None:
        """For a keyword that is spelled like a builtin type, and followed by `<`."""
        keyword, bracket, _ = self.tokens[self.position].partition("<")
        if bracket and keyword in FUSING_KEYWORDS:
            self.stream.unfuse(self.position)

    def listed(self, item: Callable[[], T], closer: str) -> list[T]:
        """A comma list that may be empty, and its closing token."""
        if self.accept(closer):
            return []
        items = [item()]
        while self.tokens[self.position] == ",":
            self.position += 1
            items.append(item())
        self.expect(closer)
        return items

    def at_word(self, ahead: int = 0) -> bool:
        return is_bare_word(self.tokens[self.position + ahead]) is not None

    def at_number(self, ahead: int = 0) -> bool:
        token = self.tokens[self.position + ahead]
        return token[0] in DIGITS or token == "-"

    def at_enum(self, enum_class: type[Enum | Flags], ahead: int = 0) -> bool:
        token, spelling = self.tokens[self.position + ahead], getattr(enum_class, "_spelling")
        return token in spelling.cases or (token[0] == '"' and spelling.read(token[1:-1]) is not None)

    def word(self) -> str:
        if not is_bare_word(token := self.tokens[self.position]):
            raise self.expected("a word")
        self.position += 1
        return token

    def string_literal(self) -> str:
        if self.tokens[self.position][0] != '"':
            raise self.expected("a string")
        self.position += 1
        return self.tokens[self.position - 1]

    def string(self) -> str:
        return unquote(self.string_literal())

    def word_or_string(self) -> str:
        return self.string() if self.tokens[self.position][0] == '"' else self.word()

    def symbol(self) -> str:
        token = self.tokens[self.position]
        if token[0] != "@" or len(token) < 2:
            raise self.expected("a symbol name such as @f")
        self.position += 1
        return unquote(token[1:]) if token[1] == '"' else token[1:]

    def symbol_path(self) -> Any:
        names = [self.symbol()]
        while self.peek() == ":" and self.peek(1) == ":":
            self.position += 2
            names.append(self.symbol())
        return SymbolRefAttr(*names)

    def boolean(self) -> bool:
        if self.accept("true"):
            return True
        if self.accept("false"):
            return False
        raise self.expected("'true' or 'false'")

    def natural(self) -> int:
        token = self.tokens[self.position]
        if token[0] not in DIGITS or "." in token:
            raise self.expected("an integer")
        if token.startswith("0x"):
            if token[2:].strip("0123456789abcdefABCDEF"):
                raise self.expected("hexadecimal digits")
            number = int(token, 16)
        else:
            number = decimal_integer(token)
        self.position += 1
        return number

    def integer(self, bits: int = 0, signed: bool = True) -> int:
        """With `bits`, one that fits in so many."""
        token = self.tokens[self.position]
        if bits >= 32 and len(token) < 10 and token.isdigit() and token.isascii():
            self.position += 1
            return int(token)
        if token in ("true", "false"):
            return int(self.boolean())
        number = -self.natural() if self.accept("-") else self.natural()
        if bits and not (-(1 << bits - 1) <= number < 1 << bits - 1 if signed else 0 <= number < 1 << bits):
            raise self.error(f"this does not fit in {bits} {'' if signed else 'un'}signed bits", self.position - 1)
        if number.bit_length() > PARAMETER_BITS:
            raise self.error(f"this does not fit in {PARAMETER_BITS} bits", self.position - 1)
        return number

    def real(self) -> float:
        sign = -1.0 if self.accept("-") else 1.0
        token = self.tokens[self.position]
        if token.startswith("0x") and sign > 0:
            return ExactFloat(COMMON_FORMATS["f64"].value(self.integer(64, signed=False)))
        if token[0] not in DIGITS or "." not in token:
            raise self.expected("a number with a decimal point")
        self.position += 1
        return ExactFloat(sign * float(token))

    def enum(self, enum_class: type[Enum | Flags]) -> Any:
        spelling = spelling_of(enum_class)
        token = self.tokens[self.position]
        value = spelling.read(unquote(token)) if token[0] == '"' else spelling.cases.get(token)
        if value is None:
            raise self.expected(f"a {enum_class.__name__} ({', '.join(list(spelling.cases)[:12])})")
        self.position += 1
        if spelling.is_flags and not spelling.quote_combinations:
            while self.peek() == spelling.separator.strip() and self.peek(1).strip('"') in spelling.cases:
                value = spelling.union(value, spelling.cases[self.peek(1).strip('"')])
                self.position += 2
        return value

    def quoted_enum(self, enum_class: type[Enum | Flags]) -> Any:
        if self.tokens[self.position][0] != '"':
            raise self.expected(f"a {enum_class.__name__} in quotes")
        return self.enum(enum_class)

    def bare_enum(self, enum_class: type[Enum | Flags]) -> Any:
        if self.tokens[self.position][0] == '"':
            raise self.expected(f"a {enum_class.__name__} without quotes")
        return self.enum(enum_class)

    def once(self, seen: set[int], part: int, label: str) -> None:
        if part in seen:
            raise self.error(f"{label} may appear only once", self.position - 1)
        seen.add(part)

    def require(self, seen: set[int], part: int, label: str) -> None:
        if part not in seen:
            raise self.expected(label)

    def clause(self, keyword: str, seen: set[int], part: int) -> bool:
        """Takes the keyword of a part that may appear once."""
        if self.tokens[self.position] != keyword:
            return False
        self.position += 1
        if part in seen:
            self.once(seen, part, f"'{keyword}'")
        seen.add(part)
        return True

    def checked(self, found: Any, accepts: Predicate) -> Any:
        for item in found if isinstance(found, list) else [found]:
            if item is not None and not may_accept(accepts, item):
                raise self.error(f"expected {wanted_by(accepts)}, not {item}", self.position - 1)
        return found

    def _take_prefix(self, length: int) -> None:
        """Consume the start of a token such as `x4xf32`, which the lexer could not know to cut."""
        rest = self.tokens[self.position][length:]
        if rest:
            self.stream.splice(self.position, [rest])
        else:
            self.position += 1

    def dimension(self) -> int:
        token = self.tokens[self.position]
        if len(token) < 19 and token.isdigit() and token.isascii():
            self.position += 1
            return int(token)
        digits = token[: len(token) - len(token.lstrip("0123456789"))]
        if not digits or token[len(digits) :].startswith("."):
            raise self.expected("a size")
        if len(digits.lstrip("0")) > 19 or int(digits[-19:]) >= 2**63:
            raise self.error("this size is too large")
        self._take_prefix(len(digits))
        return int(digits[-19:])

    def times(self) -> None:
        """The `x` after a size."""
        if self.tokens[self.position][0] != "x":
            raise self.expected("'x'")
        self._take_prefix(1)

    def shape(self) -> Shape:
        sizes: list[int | None] = []
        while (first := self.tokens[self.position][0]) in DIGITS or first == "?":
            sizes.append(None if self.accept("?") else self.dimension())
            self.times()
        return tuple(sizes)
