"""String literals and names. Bytes that are not UTF-8 live in a `str` as lone surrogates."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from .errors import Error

if TYPE_CHECKING:
    from decimal import Decimal

STRING_PATTERN = r'"[^"\\\n]*(?:\\[^\n][^"\\\n]*)*"'
is_bare_word = re.compile(r"[A-Za-z_][A-Za-z0-9_$.]*").fullmatch
is_dialect_name = re.compile(r"[A-Za-z_][A-Za-z0-9_$]*").fullmatch

_NEEDS_ESCAPE = r"[^ !#-\[\]-~]+"
_ESCAPE = rb"(?s)\\([0-9a-fA-F]{2}|.)"
_NAMED_ESCAPES = {b"n": b"\n", b"t": b"\t", b'"': b'"', b"\\": b"\\"}
_ESCAPED_BYTES = ["\\\\" if byte == ord("\\") else f"\\{byte:02X}" for byte in range(256)]


def to_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def _escape(match: re.Match[str]) -> str:
    return "".join([_ESCAPED_BYTES[byte] for byte in to_bytes(match[0])])


def _unescape(match: re.Match[bytes]) -> bytes:
    code = match[1]
    if len(code) == 2:
        return bytes([int(code, 16)])
    if code not in _NAMED_ESCAPES:
        raise Error('a backslash in a string must be followed by n, t, ", \\ or two hex digits')
    return _NAMED_ESCAPES[code]


def quote(text: str) -> str:
    is_plain = text.isascii() and text.isprintable() and '"' not in text and "\\" not in text
    return f'"{text if is_plain else re.sub(_NEEDS_ESCAPE, _escape, text)}"'


def unquote(literal: str) -> str:
    if len(literal) < 2 or "\n" in literal:
        raise Error("this string does not end on its line")
    text = literal[1:-1]
    return re.sub(_ESCAPE, _unescape, to_bytes(text)).decode("utf-8", "surrogateescape") if "\\" in text else text


def word_or_string(text: str) -> str:
    return text if (text.isascii() and text.isidentifier()) or is_bare_word(text) else quote(text)


def symbol_text(name: str) -> str:
    return "@" + word_or_string(name)


def integer_text(value: int) -> str:
    return str(value if value.bit_length() < 8192 else _huge(value))


def decimal_integer(digits: str) -> int:
    return int(digits if len(digits) < 4000 else _huge(digits))


def _huge(number: int | str) -> Decimal:
    """`str` and `int` refuse more than 4,300 digits."""
    from decimal import Decimal

    return Decimal(number)


def bool_text(value: bool) -> str:
    return "true" if value else "false"
