"""The numbers, blobs and sections that a bytecode file is made of."""

from __future__ import annotations

import struct
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, TypeVar

from ..support.errors import Error

T = TypeVar("T")
Piece = bytes | bytearray | memoryview

# The versions of the format that brought each of these.
DIALECT_VERSIONS, NESTED_SECTIONS, USE_ORDERS, BRIEF_ARGUMENTS, PROPERTIES, SPARSE_SEGMENTS = range(1, 7)
NEWEST = SPARSE_SEGMENTS
# The flags of an op.
HAS_ATTRIBUTES, HAS_RESULTS, HAS_OPERANDS, HAS_SUCCESSORS, HAS_REGIONS, HAS_USE_ORDERS, HAS_PROPERTIES = (
    1 << bit for bit in range(7)
)
_PADDING = b"\xcb"
_ALIGNED = 0x80
_WORD = 2**64 - 1
_NO_NUMBER = 0xFF
_ONE_BYTE_NUMBERS = bytes([byte >> 1 if byte & 1 else _NO_NUMBER for byte in range(256)])
# A smaller blob is copied, so that it does not keep the whole file in memory.
_LEAST_SHARED = 2**16


class Section(IntEnum):
    STRINGS = 0
    DIALECTS = 1
    ENTRIES = 2
    ENTRY_SIZES = 3
    IR = 4
    RESOURCES = 5
    RESOURCE_SIZES = 6
    DIALECT_VERSION = 7
    PROPERTIES = 8


class Damaged(Error):
    def __init__(self, what: str) -> None:
        super().__init__(f"this bytecode is cut or damaged: {what}")
        self.what = what


class Input:
    """A part of a file, from `at` to `end`."""

    def __init__(self, data: bytes, at: int, end: int) -> None:
        self.data = data
        self.at = at
        self.end = end

    def byte(self) -> int:
        return self.data[self.skip(1)]

    def boolean(self) -> bool:
        return bool(self.byte())

    def skip(self, size: int) -> int:
        """Gives where it was."""
        start = self.at
        if size > self.end - start:
            raise Damaged(f"{size} bytes are needed at offset {start}, where {max(0, self.end - start)} are left")
        self.at = start + size
        return start

    def varint(self) -> int:
        """The zeros at the low end of the first byte count the bytes that follow."""
        at, data = self.at, self.data
        first = data[at] if at < self.end else self.byte()
        if first & 1:
            self.at = at + 1
            return first >> 1
        if first & 2 and at + 2 <= self.end:
            self.at = at + 2
            return data[at + 1] << 6 | first >> 2
        if first & 7 == 4 and at + 3 <= self.end:
            self.at = at + 3
            return data[at + 2] << 13 | data[at + 1] << 5 | first >> 3
        size = (first & -first).bit_length() or 9
        self.skip(size)
        return int.from_bytes(data[at : at + size], "little") >> min(size, 8)

    def numbers(self, count: int) -> Sequence[int]:
        """Mostly each takes one byte, and then they need no loop."""
        end = self.at + count
        if end <= self.end and _NO_NUMBER not in (found := self.data[self.at : end].translate(_ONE_BYTE_NUMBERS)):
            self.at = end
            return found
        return [self.varint() for _ in range(count)]

    def flagged(self) -> tuple[int, bool]:
        number = self.varint()
        return number >> 1, number & 1 == 1

    def signed(self) -> int:
        number = self.varint()
        return number >> 1 ^ -(number & 1)

    def optional_varint(self) -> int | None:
        number, is_there = self.flagged()
        return number if is_there else None

    def bits(self, width: int) -> int:
        if width <= 64:
            number = self.byte() if width <= 8 else self.signed()
        else:
            number = int.from_bytes(
                b"".join((word & _WORD).to_bytes(8, "little") for word in self.list(self.signed)), "little"
            )
        return number & ((1 << width) - 1)

    def f64(self) -> float:
        return float(struct.unpack("<d", self.bits(64).to_bytes(8, "little"))[0])

    def count(self) -> int:
        """Of things that each take a byte or more."""
        if (number := self.varint()) > self.end - self.at:
            raise Damaged(
                f"{number} items are announced at offset {self.at}, where {self.end - self.at} bytes are left"
            )
        return number

    def optional_list(self, item: Callable[[], T]) -> Sequence[T]:
        return self.list(item) if self.byte() else []

    def list(self, item: Callable[[], T]) -> Sequence[T]:
        return [item() for _ in range(self.count())]

    def take(self, size: int) -> bytes | memoryview:
        start = self.skip(size)
        return (self.data if size < _LEAST_SHARED else memoryview(self.data))[start : start + size]

    def blob(self) -> bytes | memoryview:
        return self.take(self.varint())

    def part(self, size: int) -> Input:
        return Input(self.data, self.skip(size), self.at)

    def align(self, alignment: int) -> None:
        if alignment.bit_count() != 1:
            raise Damaged(f"the alignment {alignment} is no power of two")
        if bytes(self.take(-self.at % alignment)).strip(_PADDING):
            raise Damaged(f"there is no padding before offset {self.at}")

    def section(self) -> tuple[int, Input]:
        kind, size = self.byte(), self.varint()
        if kind & _ALIGNED:
            self.align(self.varint())
        return kind & ~_ALIGNED, self.part(size)

    def sparse(self, size: int) -> Sequence[int]:
        count, is_sparse = self.flagged()
        shift = self.varint() if is_sparse and count else 0
        if count > size or shift > 8:
            raise Damaged(f"{count} numbers are given for {size} places")
        numbers = [0] * size
        for position in range(count):
            number = self.varint()
            numbers[number & ((1 << shift) - 1) if is_sparse else position] = number >> shift
        return numbers


class Output(bytearray):
    def boolean(self, flag: object) -> None:
        self.append(bool(flag))

    def varint(self, number: Any) -> None:
        if 0 <= number < 0x80:
            self.append(number << 1 | 1)
            return
        number = int(number) & _WORD
        size = (number.bit_length() + 6) // 7
        self += (
            ((number << 1 | 1) << size - 1).to_bytes(size, "little")
            if size <= 8
            else b"\0" + number.to_bytes(8, "little")
        )

    def flagged(self, number: int, flag: object) -> None:
        self.varint(number << 1 | bool(flag))

    def signed(self, number: Any) -> None:
        number = (int(number) + 2**63 & _WORD) - 2**63
        self.varint(number << 1 ^ number >> 63)

    def optional_varint(self, number: Any) -> None:
        self.flagged(int(number or 0), number is not None)

    def bits(self, number: int, width: int) -> None:
        number &= (1 << width) - 1
        if width <= 64:
            (self.append if width <= 8 else self.signed)(number)
        else:
            data = number.to_bytes(max(1, (number.bit_length() + 63) // 64) * 8, "little")
            self.list([word for (word,) in struct.iter_unpack("<Q", data)], self.signed)

    def f64(self, number: Any) -> None:
        self.bits(int.from_bytes(struct.pack("<d", number), "little"), 64)

    def optional_list(self, items: Any, write: Callable[[Any], None]) -> None:
        self.boolean(items)
        if items:
            self.list(items, write)

    def list(self, items: Any, write: Callable[[Any], None]) -> None:
        self.varint(len(items))
        for item in items:
            write(item)


def padding(offset: int, alignment: int) -> bytes:
    return _PADDING * (-offset % alignment)


def section_header(kind: Section, size: int, offset: int = 0, alignment: int = 1) -> Output:
    """`offset` is its own in the file, which matters if the section is aligned."""
    header = Output([kind | _ALIGNED * (alignment > 1)])
    header.varint(size)
    if alignment > 1:
        header.varint(alignment)
        header += padding(offset + len(header), alignment)
    return header
