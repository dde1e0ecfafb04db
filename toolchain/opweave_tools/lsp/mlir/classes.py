"""What generated classes say about themselves."""

from __future__ import annotations

import inspect
import re
import sys
from collections.abc import Iterator
from operator import attrgetter

from opweave import Context
from opweave.definitions.enums import Enum, Flags, spelling_of

from .scanning import op_class


def class_named(context: Context, word: str, default_dialect: str) -> type | None:
    """For `arith.addi`, `!llvm.ptr` or `#gpu.address_space`."""
    if word[0] not in "!#":
        return op_class(context, word, default_dialect)
    prefix, _, mnemonic = word[1:].partition(".")
    if (dialect := context.dialect(prefix) if mnemonic else None) is None:
        return None
    return (dialect.types if word[0] == "!" else dialect.attributes).get(mnemonic)


def summary(cls: type) -> str:
    return inspect.cleandoc(cls.__doc__ or "").partition("\n\n")[0]


def paragraphs(cls: type) -> Iterator[tuple[str, bool]]:
    """Those of its docstring, each with whether it shows the syntax."""
    start = re.compile(rf"[!#]?{re.escape(getattr(cls, 'NAME'))}\b|[!#]\w+<")
    for paragraph in inspect.cleandoc(cls.__doc__ or "").split("\n\n"):
        yield paragraph, bool(start.match(paragraph))


def enum_words(cls: type) -> Iterator[tuple[str, str]]:
    """The cases of the enums among its fields, each with the name of the field."""
    for base in cls.__mro__:
        for field, annotation in inspect.get_annotations(base).items():
            # Evaluating it would fail for the names that are imported only for type checkers.
            for path in re.findall(r"[A-Za-z_][\w.]*", str(annotation)):
                try:
                    found = attrgetter(path)(sys.modules[base.__module__])
                except AttributeError:
                    continue
                if isinstance(found, type) and issubclass(found, Enum | Flags):
                    yield from ((spelling_of(found).text(case), field) for case in spelling_of(found).cases.values())
