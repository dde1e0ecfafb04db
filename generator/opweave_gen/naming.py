"""The Python names of things in a spec."""

from __future__ import annotations

import builtins
import keyword
import re
from collections.abc import Container
from functools import cache

is_name = re.compile(r"[A-Za-z][A-Za-z0-9_]*").fullmatch
is_dialect_name = is_name
is_mnemonic = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_$.-]*").fullmatch

# These appear in the annotations and decorators of a class body, where a field of the same name would hide them.
_IN_CLASS_BODIES = {"bool", "int", "float", "str", "tuple", "list", "dict", "frozenset", "property", "classmethod"}
_IN_CLASS_BODIES |= {"staticmethod", "rt", "self", "cls"}
# The members that the base classes had in spec format 1. They are fixed, since a new one must not rename a field.
_OF_OPS = """attributes block clone detach erase error explicit_location has_trait location lookup move_after move_before
name next_op operands parent previous_op regions replace_with results set_operand set_successor successors to_text type
verify walk"""
OP_MEMBERS = frozenset({*_OF_OPS.split(), *_IN_CLASS_BODIES})
DATA_MEMBERS = frozenset({"has_trait", *_IN_CLASS_BODIES})
LOCAL_CLASHES = frozenset({*dir(builtins), "rt", "p", "self", "cls", "l"})
# What each generated module defines or imports for itself.
MODULE_NAMES = frozenset({"rt", "Any", "Self", "Mapping", "Sequence", "TYPE_CHECKING", "DIALECT", *dir(builtins)})
_ENUM_MEMBERS = frozenset({*dir(int), "name", "value", "mro"})


def escaped(name: str, taken: Container[str] = ()) -> str:
    while keyword.iskeyword(name) or name in taken:
        name += "_"
    return name


@cache
def snake_case(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", "_", name)
    return re.sub(r"[^a-z0-9]+", "_", spaced.lower()).lstrip("_")


def class_name(mnemonic: str, suffix: str) -> str:
    words = re.split(r"[^A-Za-z0-9]+", mnemonic)
    stem = "".join(word[:1].upper() + word[1:] for word in words)
    return "N" * (not stem[:1].isalpha()) + stem + suffix


def module_name(dialect: str) -> str:
    return escaped(dialect, ("DIALECTS", "IMPORTS", "RELEASE", "rt", "annotations"))


def predicate_name(constraint: str) -> str:
    return "is_" + snake_case(constraint)


def function_name(name: str) -> str:
    return escaped(snake_case(name), LOCAL_CLASHES)


@cache
def case_name(word: str) -> str:
    name = re.sub(r"[^A-Za-z0-9_]", "_", word)
    return escaped("k" * (not name[:1].isalpha()) + name, _ENUM_MEMBERS)


class Names:
    """Hands out names that differ from each other and from `taken`."""

    def __init__(self, taken: Container[str] = ()) -> None:
        self.taken = taken
        self.given: set[str] = set()

    def __contains__(self, name: object) -> bool:
        return name in self.given or name in self.taken

    def fresh(self, wish: str) -> str:
        name, number = escaped(wish, self.taken), 1
        while name in self:
            name = f"{wish}_{(number := number + 1)}"
        self.given.add(name)
        return name


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
