"""The one place from which a layer reaches up, for conveniences such as `op.verify()` and `str(type)`."""

from __future__ import annotations

from collections.abc import Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..context import Context
    from ..ir.blocks import Block, Region
    from ..ir.operation import Operation, UnregisteredOp
    from .interned import Attribute, Interned


def text_of(item: Interned) -> str:
    from ..text.printing.text import standalone_text

    return standalone_text(item)


def text_of_pieces(pieces: Sequence[Any]) -> str:
    from ..text.printing.text import standalone_pieces

    return standalone_pieces(pieces)


def print_operation(op: Operation, generic: bool, debuginfo: bool, use_names: bool, is_invalid: bool) -> str:
    from ..text.printing.document import Options, print_operation

    options = Options(generic or is_invalid, debuginfo, "own" if use_names else "", is_invalid=is_invalid)
    return print_operation(op, options)


def excerpt_of(op: Operation) -> str:
    return print_operation(op, False, False, False, is_invalid=True)


def print_part(part: Block | Region) -> str:
    from ..text.printing.document import print_part

    return print_part(part)


def why_generic(op: Operation) -> str | None:
    from ..text.printing.document import why_generic

    return why_generic(op)


def pickled(item: object) -> tuple[Any, ...]:
    from ..pickling import reduced

    return reduced(item)


def verify(op: Operation, context: Context | None) -> None:
    from ..context import Context
    from ..verify.namesakes import verify_namesakes
    from ..verify.verifier import verify
    from .arguments import require

    verify(op, context_of(op) if context is None else require(context, Context, "context"))
    verify_namesakes(op)


def context_of(op: Operation) -> Context:
    from ..context import context_of

    return context_of(op)


def context_for_constants(dialect: ModuleType) -> Context:
    from ..context import Context

    return Context(dialect, allow_unregistered=True)


def as_attribute(value: object) -> Attribute:
    from ..definitions.kinds import as_attribute

    return as_attribute(value)


def build(op: UnregisteredOp, *fields: Sequence[Any], **others: Any) -> None:
    from ..definitions.construction import build_unregistered

    build_unregistered(op, *fields, **others)


def is_balanced(body: str) -> bool:
    from ..text.parsing.lexer import is_balanced

    return is_balanced(body)


def bytecode_of(op: Operation) -> bytes:
    from ..bytecode.writer import write_bytecode

    return b"".join(write_bytecode(op))


def end_region(op: Operation, region: Region) -> None:
    from ..definitions.construction import end_region

    end_region(op, region)


def op_reads_back(op: Operation, following: str, release: Any) -> bool:
    from ..text.read_back import op_reads_back

    return op_reads_back(op, following, release)


def require_read_back(item: Any) -> None:
    from ..text.read_back import require_read_back

    require_read_back(item)


def context_for_dialects(dialects: Any) -> Context:
    from ..context import context_for

    return context_for(dialects)


def context_beside(op: Operation) -> Context:
    from ..context import context_beside

    return context_beside(op)
