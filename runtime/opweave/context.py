"""The set of dialects with which text is read."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, Any, BinaryIO, TypeVar

from .builtin.attributes import AttributeLike
from .definitions.construction import build_flat
from .definitions.dialect import Dialect, DialectDefined, DialectType
from .ir.blocks import Block
from .ir.builder import entered
from .ir.location import Location
from .ir.operation import Operation, UnregisteredOp
from .ir.values import ValueLike
from .support import arguments
from .support.bulk import in_bulk
from .support.errors import Error
from .support.interned import Attribute, Type, bottom_up
from .support.release import Release
from .text.hints import unknown_op
from .text.parsing import repeats
from .text.parsing.file import read_file
from .text.parsing.parser import Parser
from .text.parsing.source import BYTECODE_MARK, Source
from .verify.verifier import verify

if TYPE_CHECKING:
    # That of another release has the same members.
    from opweave_dialects.mlir22.builtin import ModuleOp

NamedT = TypeVar("NamedT", bound=DialectType)


class Context:
    """Takes generated packages, whose dialects are imported on first use, and single dialect modules."""

    def __init__(
        self, *dialects: ModuleType, allow_unregistered: bool = False, keep_unknown_syntax: bool = False
    ) -> None:
        self.keep_unknown_syntax = arguments.truth(keep_unknown_syntax, "keep_unknown_syntax")
        self.allow_unregistered = arguments.truth(allow_unregistered, "allow_unregistered") or self.keep_unknown_syntax
        self._modules = dialects
        # Is asked for a dialect that none of those has.
        self._find: Callable[[str], ModuleType | None] | None = None
        self._loaders: dict[str, Callable[[], ModuleType]] = {}
        self._loaded: dict[str, Dialect | None] = {}
        self._named_types: dict[tuple[type, str], Any] = {}
        self._undefined: set[Any] = set()
        self._first_release: int | None = None
        for module in dialects:
            self._add(module)
        for module in dialects:
            self._add_imports(module)
        builtin = self.dialect("builtin")
        self.release: Release = (builtin and builtin.release) or Release()

    def _add(self, module: ModuleType) -> None:
        self._require_one_release(module)
        if isinstance(own := getattr(module, "DIALECT", None), Dialect):
            self._loaders[own.name] = lambda: module
        elif isinstance(members := getattr(module, "DIALECTS", None), dict):
            for name, member in members.items():
                self._loaders[name] = partial(importlib.import_module, f"{module.__name__}.{member}")
        else:
            raise Error(f"{arguments.shown(module)} is neither a generated dialect nor a generated package")

    def _require_one_release(self, module: ModuleType) -> None:
        """A mix would print text that no tool reads."""
        package = sys.modules.get(getattr(module, "__package__", None) or "")
        if (number := getattr(package, "RELEASE", None)) is not None:
            self._first_release = self._first_release or number
            if number != self._first_release:
                raise Error(f"{module.__name__} is for MLIR {number}, not for MLIR {self._first_release}")

    def _add_imports(self, module: ModuleType) -> None:
        own = getattr(module, "DIALECT", None)
        for name, path in (own.imports if own else module.IMPORTS).items():
            self._loaders.setdefault(name, partial(importlib.import_module, path, module.__package__))

    def dialect(self, name: str) -> Dialect | None:
        """The dialect of this name, which is imported now if need be."""
        if arguments.text(name, "name") not in self._loaded:
            if name not in self._loaders and self._find is not None and (found := self._find(name)) is not None:
                self._add(found)
                self._add_imports(found)
            self._loaded[name] = self._loaders[name]().DIALECT if name in self._loaders else None
        return self._loaded[name]

    def op_class(self, name: str) -> type[Operation] | None:
        """The class of the op with this full name."""
        prefix, dot, _ = arguments.text(name, "name").partition(".")
        dialect = self.dialect(prefix) if dot else None
        cls = None if dialect is None else dialect.ops.get(name)
        if cls is not None and cls._prepared is not cls:
            cls._prepare()
        return cls

    def create(
        self,
        name: str,
        operands: Iterable[ValueLike] = (),
        result_types: Iterable[Type] = (),
        *,
        attributes: Mapping[str, AttributeLike] | None = None,
        regions: int | None = None,
        successors: Iterable[Block] = (),
        location: Location | None = None,
    ) -> Operation:
        """An op by its name, from the parts of its generic form. Its regions are empty."""
        values, types = arguments.items(operands, "operands"), arguments.items(result_types, "result_types", Type)
        blocks = arguments.items(successors, "successors", Block)
        if (cls := self.op_class(name)) is not None:
            return build_flat(
                cls, self.release, (values, types, blocks), regions, attributes=attributes, location=location
            )
        if not self._allows_unknown(name):
            raise Error(unknown_op(name, self))
        return UnregisteredOp(
            name, values, types, attributes=attributes, regions=regions or 0, successors=blocks, location=location
        )

    def parse(self, text: str, name: str = "<input>", *, verified: bool = True, keep_names: bool = False) -> ModuleOp:
        """Read a file's text into a `builtin.module`. `name` appears in errors and locations."""
        source = Source(text, arguments.text(name, "name"), self)
        source.keeps_names = keep_names
        module: ModuleOp = self._parse(source, verified)
        _issue_warnings(source)
        return module

    def parse_file(self, path: str | os.PathLike[str], *, verified: bool = True, keep_names: bool = False) -> ModuleOp:
        """It may be text or bytecode."""
        if not isinstance(path, str | bytes | os.PathLike) or "\0" in os.fsdecode(path):
            raise arguments.wrong("path", "a path", path)
        with open(path, "rb") as file:
            content = file_content(file)
        if isinstance(content, bytes):
            return self.parse_bytecode(content, os.fsdecode(path), verified=verified)
        return self.parse(content, os.fsdecode(path), verified=verified, keep_names=keep_names)

    def parse_bytecode(self, data: bytes, name: str = "<input>", *, verified: bool = True) -> ModuleOp:
        """Large elements stay views of `data`, unless that could change."""
        if not isinstance(data, bytes | bytearray | memoryview):
            raise arguments.wrong("data", "bytes", data)
        module: ModuleOp = self._parse_bytecode(bytes(data), arguments.text(name, "name"), verified)
        _issue_warnings(module._source)
        return module

    def parse_type(self, text: str) -> Type:
        found: Type = Parser(source := Source(text, "<type>", self)).whole(Parser.type)
        _issue_warnings(source)
        return found

    def parse_attribute(self, text: str) -> Attribute:
        found: Attribute = Parser(source := Source(text, "<attribute>", self)).whole(Parser.attribute)
        _issue_warnings(source)
        return found

    def __reduce__(self) -> tuple[Any, ...]:
        names = [module.__name__ for module in self._modules]
        return _restored, (names, self.allow_unregistered, self.keep_unknown_syntax, self._named_types)

    def _without_types(self) -> Context:
        allow, keep = self.allow_unregistered, self.keep_unknown_syntax
        return Context(*self._modules, allow_unregistered=allow, keep_unknown_syntax=keep)

    def _allows_unknown(self, op_name: str) -> bool:
        prefix, _, rest = op_name.partition(".")
        dialect = self.dialect(prefix) if rest else None
        return self.allow_unregistered if dialect is None else dialect.allow_unknown_ops

    def _parse(
        self, source: Source, verified: bool = True, implicit_module: bool = True, by_shapes: bool = True
    ) -> Any:
        def read() -> Operation:
            if by_shapes and len(source.text) >= repeats.LEAST_TEXT and repeats.HOLE not in source.text:
                with suppress(Error):  # The ordinary way gives the message.
                    return self._read(partial(read_file, source, implicit_module, by_shapes=True), verified=False)
            return read_file(source, implicit_module, by_shapes=False)

        return self._read(read, verified)

    def _parse_bytecode(self, data: bytes, name: str, verified: bool = True, implicit_module: bool = True) -> Any:
        from .bytecode.reader import read_bytecode

        return self._read(partial(read_bytecode, data, name, self, implicit_module, verified), verified=False)

    def _read(self, read: Callable[[], Operation], verified: bool) -> Operation:
        def work() -> Operation:
            module = read()
            if verified:
                self._verify_file(module)
            return module

        known, builder = dict(self._named_types), entered.set(None)
        try:
            return in_bulk(work)
        except Error:
            # Input that is refused leaves no named types behind.
            self._named_types = known
            raise
        finally:
            # The ops that hooks make do not go to a program's builder.
            entered.reset(builder)

    def _verify_file(self, module: Operation) -> None:
        try:
            verify(module, self, is_as_read=True)
        except Error as error:
            from .verify.survey import other_errors

            error.others = other_errors(module, self, error)
            raise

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


def _issue_warnings(source: Source | None) -> None:
    if source is not None and source.warnings:
        import warnings

        for notice in source.take_warnings():
            warnings.warn(notice, stacklevel=3)


def file_content(file: BinaryIO) -> str | bytes:
    """Bytes if it is bytecode, and else its text."""
    data = file.read()
    return data if data.startswith(BYTECODE_MARK) else data.decode("utf-8", "surrogateescape")


def _restored(modules: list[str], allow: bool, keep: bool, named_types: dict[tuple[type, str], Any]) -> Context:
    context = Context(*map(importlib.import_module, modules), allow_unregistered=allow, keep_unknown_syntax=keep)
    context._named_types = named_types
    return context


def context_of(op: Operation) -> Context:
    """The context that parsed this op or one around it; else one that knows the packages of the ops concerned."""
    for outer in op._ancestry():
        if outer._source is not None:
            return outer._source.context
    return context_for(other._dialect for other in (*reversed(list(op._ancestry())), *op.walk()))


def context_beside(op: Operation) -> Context:
    """One that reads the text of this op alone, and knows just the named types in it."""
    held = [*op._attributes.values(), *(value.type for value in (*op._operands, *op._results))]
    held += [value.type for region in op._regions for value in region.arguments]
    parts = [part for item in held for part in bottom_up(item) if isinstance(part, DialectDefined)]
    context = context_for([op._dialect, *(part._dialect for part in parts)])
    for part in (part for part in parts if part._is_unique()):
        context._named_types[type(part), getattr(part, part._identified_by or "")] = part
    return context


def context_for(dialects: Iterable[Dialect | None]) -> Context:
    packages = {dialect.module.rpartition(".")[0]: None for dialect in dialects if dialect is not None}
    return Context(*map(importlib.import_module, packages), allow_unregistered=True)
