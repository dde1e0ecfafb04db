"""The set of dialects with which text is read."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any, TypeVar

from .definitions.dialect import Dialect, DialectType
from .ir.builder import entered
from .ir.operation import Operation
from .support.bulk import in_bulk
from .support.errors import Error
from .support.interned import Attribute, Type
from .support.release import Release
from .text.parsing.file import parse_file
from .text.parsing.parser import Parser
from .text.parsing.source import Source
from .verify.verifier import verify

NamedT = TypeVar("NamedT", bound=DialectType)


class Context:
    """Takes generated packages, whose dialects are imported on first use, and single dialect modules."""

    def __init__(self, *dialects: ModuleType, allow_unregistered: bool = False) -> None:
        self.allow_unregistered = allow_unregistered
        self._loaders: dict[str, Callable[[], ModuleType]] = {}
        self._loaded: dict[str, Dialect | None] = {}
        self._named_types: dict[tuple[type, str], Any] = {}
        self._undefined: set[Any] = set()
        for module in dialects:
            self._add(module)
        for module in dialects:
            self._add_imports(module)
        builtin = self.dialect("builtin")
        self.release: Release = (builtin and builtin.release) or Release()

    def _add(self, module: ModuleType) -> None:
        if isinstance(own := getattr(module, "DIALECT", None), Dialect):
            self._loaders[own.name] = lambda: module
        elif isinstance(members := getattr(module, "DIALECTS", None), dict):
            for name, member in members.items():
                self._loaders[name] = partial(importlib.import_module, f"{module.__name__}.{member}")
        else:
            raise Error(f"{module!r} is neither a generated dialect nor a generated package")

    def _add_imports(self, module: ModuleType) -> None:
        own = getattr(module, "DIALECT", None)
        for name, path in (own.imports if own else module.IMPORTS).items():
            loader = partial(importlib.import_module, path, module.__package__)
            if self._loaders.setdefault(name, loader) is not loader and name == "builtin":
                mine, theirs = self._loaders[name]().DIALECT.release, loader().DIALECT.release
                if mine != theirs:
                    raise Error(f"{module.__name__} is for MLIR {theirs.number}, not for MLIR {mine.number}")

    def dialect(self, name: str) -> Dialect | None:
        """The dialect of this name, which is imported now if need be."""
        if name not in self._loaders:
            return None
        if name not in self._loaded:
            self._loaded[name] = self._loaders[name]().DIALECT
        return self._loaded[name]

    def op_class(self, name: str) -> type[Operation] | None:
        """The class of the op with this full name."""
        dialect = self.dialect(name.partition(".")[0])
        cls = None if dialect is None else dialect.ops.get(name)
        if cls is not None and cls._prepared is not cls:
            cls._prepare()
        return cls

    def parse(self, text: str, name: str = "<input>", *, verified: bool = True) -> Operation:
        """Read a file's text into a `builtin.module`. `name` appears in errors and locations."""
        return self._parse(Source(text, name, self), verified)

    def parse_file(self, path: str | os.PathLike[str], *, verified: bool = True) -> Operation:
        with open(path, encoding="utf-8", errors="surrogateescape", newline="") as file:
            return self.parse(file.read(), os.fspath(path), verified=verified)

    def parse_type(self, text: str) -> Type:
        found: Type = Parser(Source(text, "<type>", self)).whole(Parser.type)
        return found

    def parse_attribute(self, text: str) -> Attribute:
        found: Attribute = Parser(Source(text, "<attribute>", self)).whole(Parser.attribute)
        return found

    def _parse(self, source: Source, verified: bool = True) -> Operation:
        known, builder = dict(self._named_types), entered.set(None)
        try:
            return in_bulk(self._read, source, verified)
        except Error:
            # Text that is refused leaves no named types behind.
            self._named_types = known
            raise
        finally:
            # The ops that hooks make do not go to a program's builder.
            entered.reset(builder)

    def _read(self, source: Source, verified: bool) -> Operation:
        module = Parser(source).whole(parse_file)
        # The ops keep their source for its text alone.
        source.tokens.clear()
        if verified:
            verify(module, self)
        return module

    def _declare(self, cls: type[NamedT], name: str, parameters: tuple[Any, ...]) -> NamedT:
        """The type of this name, which has no body yet if it is new."""
        if (cls, name) not in self._named_types:
            self._named_types[cls, name] = cls._make(parameters)
            self._undefined.add(self._named_types[cls, name])
        found: NamedT = self._named_types[cls, name]
        return found

    def _define(self, cls: type[NamedT], name: str, parameters: tuple[Any, ...]) -> NamedT:
        found = self._declare(cls, name, parameters)
        if found in self._undefined:
            found._fill(parameters)
            found._check()
            self._undefined.remove(found)
        elif found._parameters() != parameters:
            raise Error(f"the {cls.NAME} named {name!r} was defined before, with another body")
        return found


def context_of(op: Operation) -> Context:
    """The context that parsed this op or one around it; else one that knows the packages of the ops concerned."""
    for outer in op._ancestry():
        if outer._source is not None:
            return outer._source.context
    dialects = {other._dialect: None for other in (*reversed(list(op._ancestry())), *op.walk())}
    modules = [importlib.import_module(dialect.module) for dialect in dialects if dialect is not None]
    packages = {importlib.import_module(module.__package__ or ""): None for module in modules}
    return Context(*packages, allow_unregistered=True)
