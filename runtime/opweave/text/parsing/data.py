"""The part of the parser that reads types and attributes."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Mapping
from typing import Any, Self, TypeVar

from ...builtin.affine import AffineExpr
from ...builtin.attributes import IntegerAttr
from ...builtin.elements import Resource
from ...builtin.types import FunctionType, i1, none
from ...definitions.dialect import DialectDefined, DialectType, is_reading
from ...support.bulk import in_bulk
from ...support.errors import Error
from ...support.evaluation import EVALUATION_ERRORS, why_unworkable
from ...support.interned import Attribute, Predicate, Type, wanted_by
from ...support.limits import ATTRIBUTE_DEPTH
from ...support.questions import KEEP_ADVICE, NoAnswer
from ..printing.text import TextPrinter
from .affine import parse_bare_map, parse_expression
from .attributes import parse_attribute, parse_entries, parse_number, starts_attribute
from .cursor import DIGITS, Cursor
from .elements import parse_array_items
from .lexer import END, Stream, tokenize
from .source import Source
from .types import parse_type, starts_type

T = TypeVar("T")
NamedT = TypeVar("NamedT", bound=DialectType)
Place = tuple[Stream, int, int, int, Type | None]


class DataParser(Cursor):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.context = source.context
        self.release = source.context.release
        self.types_by_text: dict[str, Type] = {}
        self.dialect_attributes: dict[tuple[str, str, Type | None], Attribute] = {}
        self.numbers: dict[tuple[str, Type | None], Attribute] = {}
        # By depth and tokens.
        self.dictionaries: dict[tuple[int, tuple[str, ...]], dict[str, Attribute]] = {}
        self.aliases: dict[str, Any] = {}
        self.unknown_spellings: dict[tuple[Any, ...], tuple[Any, ...]] = {}
        self.distinct: dict[int, Any] = {}
        self.resources: dict[str, Resource] = {}
        # The named types whose bodies are being read.
        self.open_bodies: list[tuple[builtins.type, str]] = []
        self.trailing_type: Type | None = None
        self.depth = 0

    def whole(self, read: Callable[[Self], T]) -> T:
        """Apply `read`, which must take all tokens. Every failure becomes an `Error` with a place."""
        outer = is_reading.set(True)
        try:
            found = in_bulk(read, self)
        except (Error, *EVALUATION_ERRORS) as error:
            raise self.placed(error) from None
        finally:
            is_reading.reset(outer)
        if self.peek() != END:
            raise self.expected("nothing more")
        return found

    def placed(self, error: BaseException) -> Error:
        """For what went wrong at the last token that was read."""
        try:
            if not isinstance(error, Error):
                message = f"the parts that end here do not fit together ({why_unworkable(error)})"
                return self.blame(message, self.position - 1)
        except NoAnswer as unknown:
            error = unknown
        if isinstance(error, NoAnswer):
            return self.blame(f"this cannot be read: {error.message}{KEEP_ADVICE}", self.position - 1)
        return error if error.line is not None else self.error(error.message, self.position - 1)

    def blame(self, message: str, position: int) -> Error:
        """For text that is well formed, but is not what its place allows."""
        return self.error(message, position)

    def reveal(self, token: str) -> bool:
        """An alias may stand for a function type that a syntax spells out."""
        meaning = self.aliases.get(self.peek())
        if token != "(" or not isinstance(meaning, FunctionType):
            return False
        self.stream.replace(self.position, tokenize(TextPrinter(self.release).text[meaning]))
        return True

    def within(self, text: str, position: int, shift: int, read: Callable[[Self], T]) -> T:
        """Read the text that lies `shift` characters into the token at `position`."""
        outer = self.stream, self.tokens, self.position
        self.stream = Stream(text, self.stream, position, shift)
        self.tokens, self.position = self.stream.tokens, 0
        found = read(self)
        if self.tokens[self.position] != END:
            raise self.expected("nothing more")
        self.stream, self.tokens, self.position = outer
        return found

    def place(self) -> Place:
        return self.stream, self.position, self.depth, len(self.open_bodies), self.trailing_type

    def go_back(self, place: Place) -> None:
        """After an error, to read the same text in another way."""
        self.stream, self.position, self.depth, bodies, self.trailing_type = place
        self.stream.restore(self.position)
        self.tokens = self.stream.tokens
        del self.open_bodies[bodies:]

    def deeper(self) -> None:
        self.depth += 1
        if self.depth > ATTRIBUTE_DEPTH:
            raise self.error(f"types and attributes nest at most {ATTRIBUTE_DEPTH} deep")

    def remember(self, text: str, found: Type) -> Type:
        # Inside the body of a named type, the same text may mean something else.
        if not self.open_bodies:
            self.types_by_text[text] = found
        return found

    def at_type(self, ahead: int = 0) -> bool:
        token = self.tokens[self.position + ahead]
        return token in self.types_by_text or starts_type(token)

    def at_attribute(self, ahead: int = 0) -> bool:
        return starts_attribute(self.tokens[self.position + ahead])

    def type(self) -> Any:
        found = self.types_by_text.get(self.tokens[self.position])
        if found is None:
            self.deeper()
            found = parse_type(self)
            self.depth -= 1
        else:
            self.position += 1
        return found

    def type_after(self, token: str) -> Any:
        position = self.position + 1
        if self.tokens[position - 1] == token and (found := self.types_by_text.get(self.tokens[position])) is not None:
            self.position = position + 1
            return found
        self.expect(token)
        return self.type()

    def types(self) -> list[Any]:
        """A comma list, which may be empty. A comma that no type follows is left."""
        tokens = self.tokens
        if (first := self.types_by_text.get(tokens[self.position])) is not None:
            self.position += 1
        elif self.at_type():
            first = self.type()
        else:
            return []
        found = [first]
        while tokens[self.position] == "," and (tokens[self.position + 1] in self.types_by_text or self.at_type(1)):
            found.append(self.type_after(","))
        return found

    def parenthesized_types(self) -> list[Any]:
        self.expect("(")
        found = self.types()
        self.expect(")")
        return found

    def wrapped_types(self) -> list[Any]:
        """The results of a function type."""
        return self.parenthesized_types() if self.tokens[self.position] == "(" else [self.type()]

    def wrapped_type(self, optional: bool = False) -> Any:
        if self.tokens[self.position] != "(":
            return self.type()
        types = self.parenthesized_types()
        if len(types) != 1 and (types or not optional):
            raise self.error(f"expected one type here, not {len(types)}", self.position - 1)
        return types[0] if types else None

    def dense_array(self, element_type: Type) -> Any:
        self.expect("[")
        return parse_array_items(self, element_type, "]").value

    def affine_expr(self, names: Mapping[str, AffineExpr]) -> AffineExpr:
        return parse_expression(self, names)

    def bare_map(self) -> Any:
        return parse_bare_map(self)

    def nested_type(self, dialect_name: str) -> Any:
        """A type, which may lack the prefix of this dialect."""
        if self.at_type() or (dialect := self.context.dialect(dialect_name)) is None:
            return self.type()
        if self.peek() not in dialect.types:
            raise self.expected("a type")
        self.deeper()
        found = dialect.types[self.word()]._parse(self)
        self.depth -= 1
        return found

    def short(self, cls: builtins.type[DialectDefined]) -> Any:
        """A type or attribute of this class, of which only what follows the name may be written."""
        start = self.position
        if self.tokens[start][0] != cls.SIGIL:
            self.deeper()
            found = cls._parse(self)
            self.depth -= 1
            return found
        whole = self.type() if cls.SIGIL == "!" else self.attribute()
        if not isinstance(whole, cls):
            raise self.error(f"expected {cls.SIGIL}{cls.NAME}, not {whole}", start)
        return whole

    def attribute(self, type: Type | None = None) -> Any:
        """With a `type`, the attribute is written without one."""
        token = self.tokens[self.position]
        if token[0] == "#" and token in self.aliases:
            self.position += 1
            return self.aliases[token]
        if token[0] in DIGITS:
            return parse_number(self, type)
        self.deeper()
        found = parse_attribute(self, type)
        self.depth -= 1
        return found

    def attribute_of(self, accepts: Predicate, type: Type | None = None) -> Any:
        start = self.position
        found = parse_number(self, type) if self.tokens[start][0] in DIGITS else self.attribute(type)
        if accepts not in found._met and not found._may_meet(accepts):
            raise self.blame(f"expected {wanted_by(accepts)}, not {found}", start)
        return found

    def bit(self) -> Any:
        """A truth value that is kept as an `i1`."""
        start, found = self.position, self.attribute(i1)
        if not isinstance(found, IntegerAttr):
            raise self.blame(f"expected true or false, not {found}", start)
        return found.value

    def raw(self) -> str:
        """The rest of the type or attribute that is being read, as it is written."""
        if self.stream is self.source:
            raise self.expected("the full form, with the name of its dialect")
        text, offsets = self.stream.text, self.stream.offsets
        start = offsets[self.position - 1] + len(self.tokens[self.position - 1]) if self.position else 0
        self.position = self.tokens.index(END)
        return text[start:]

    def attribute_type(self) -> Any:
        """The type that follows the typed attribute which is being read."""
        return self.trailing_type or none

    def attribute_dict(self) -> dict[str, Attribute] | None:
        return parse_entries(self) if self.tokens[self.position] == "{" else None

    def keyword_attribute_dict(self) -> dict[str, Attribute] | None:
        return parse_entries(self) if self.accept("attributes") else None

    def begin_body(self, cls: builtins.type[DialectType], name: str | None) -> None:
        if name is not None:
            if (cls, name) in self.open_bodies:
                raise self.error(f"{name!r} is given a body inside its own body")
            self.open_bodies.append((cls, name))

    def end_body(self, name: str | None) -> None:
        if name is not None:
            self.open_bodies.pop()

    def self_reference(self, cls: builtins.type[NamedT], name: str | None) -> NamedT:
        if name is None or (cls, name) not in self.open_bodies:
            raise self.expected("a body, as only a type inside itself may go without")
        return self.context._declare(
            cls, name, tuple(name if n == cls._identified_by else None for n in cls.PARAMETERS)
        )
