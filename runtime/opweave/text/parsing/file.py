"""The top level of a file: ops, alias definitions and resources."""

from __future__ import annotations

from functools import partial

from ...builtin.elements import Resource
from ...ir.blocks import Block, Region
from ...ir.creation import set_up
from ...ir.location import Location
from ...ir.operation import Operation
from ...support.errors import Error
from ...support.evaluation import EVALUATION_ERRORS
from ...support.interned import Interned, bottom_up
from ...support.limits import ALIAS_PARTS, ATTRIBUTE_DEPTH
from .elements import hex_bytes
from .lexer import END
from .parser import Parser, set_location
from .recovery import Recovery
from .regions import parse_ops
from .repeats import REPEAT, Repeats
from .source import Source

MODULE = "builtin.module"
_BYTES_IN_A_PART = 16


def read_file(source: Source, implicit_module: bool, by_shapes: bool) -> Operation:
    if by_shapes:
        from .shapes import read_repeats

        source.restart()
        (repeats := Repeats(source)).feed(0)
        p = Parser(source)
        p.read_repeats = partial(read_repeats, p, repeats)
    else:
        # The short way may have been tried.
        source.warnings, source.has_misfits = {}, False
        source.cut_whole()
        p = Parser(source)
    try:
        top = p.whole(partial(parse_file, implicit_module=implicit_module))
        if by_shapes and not repeats.is_done():
            raise Error("a hook has skipped lines that have no tokens")
        if by_shapes and source.has_misfits:
            raise Error("a warning needs the place of each use")
        return top
    finally:
        # The ops keep their source for its text alone.
        p.read_repeats = None
        source.tokens.clear()
        source.splices.clear()


def parse_file(p: Parser, implicit_module: bool = True) -> Operation:
    """The short way gives no messages, and so stops at the first error."""
    recovery = Recovery()
    p.recovery = None if p.read_repeats else recovery
    try:
        top = _top_level(p, recovery)
    except (Error, *EVALUATION_ERRORS) as error:
        # A brace that is left over, or is missing, may well belong to what was skipped.
        if not recovery.errors or p.tokens[p.position] not in ("}", END):
            recovery.note(p.placed(error))
    if recovery.errors:
        raise recovery.first()
    _settle(p)
    return top_level_op(top, p.source, implicit_module)


def _top_level(p: Parser, recovery: Recovery) -> Block:
    top = Block()
    sizes: dict[Interned, tuple[int, int]] = {}
    while (token := p.tokens[p.position]) != END:
        if token == "{-#":
            _resources(p)
        elif token[0] in "#!" and p.tokens[p.position + 1] is REPEAT and p.read_repeats is not None:
            p.read_repeats(top, p.position, p.position)
        elif token[0] in "#!":
            _alias_definition(p, sizes)
        elif token[0] in "}^{":
            raise p.error("expected an op or an alias definition")
        elif p.recovery is None:
            parse_ops(p, top)
        else:
            recovery.read(p, top, parse_ops)
    if p.blocks is not None:
        p.blocks.require_defined(p)
    if p.keeper is not None and not recovery.errors:
        p.keeper.confirm_arguments([top], None, 0, len(p.values))
    for name, (_, position) in p.forward.items():
        if name.partition("#")[0] not in recovery.lost:
            recovery.note(p.error(f"{name} is not defined", position))
    return top


def _settle(p: Parser) -> None:
    """All that refers to the end of the file."""
    for owner, alias, position in p.late_locations:
        if not isinstance(location := p.aliases.get(alias), Location):
            raise p.error(f"{alias} is not defined as a location", position)
        set_location(owner, location)
    for sharer in p.location_sharers:
        for op in (sharer.parent, *sharer._require_block()):
            if op is not None and op._location is None:
                op._source, op._position, op._location = sharer._source, sharer._position, sharer._location


def top_level_op(top: Block, source: Source, implicit_module: bool) -> Operation:
    """The one op of a file, or a module around its ops."""
    if top._first is not None and top._first is top._last and (top._first.name == MODULE or not implicit_module):
        return top._first.detach()
    if not implicit_module:
        raise source.place_at(Error(f"without an implicit module a file has one op, not {len(top.operations)}"), 0)
    if (cls := source.context.op_class(MODULE)) is None:
        raise Error("this context has no builtin dialect; give it a release package such as opweave_dialects.mlir22")
    (region := Region()).append(top)
    set_up(module := object.__new__(cls), [], (), {}, [region], (), source)
    module._location = source.start
    return module


def _alias_definition(p: Parser, sizes: dict[Interned, tuple[int, int]]) -> None:
    start = p.position
    name = p.tokens[start]
    if len(name) < 2 or "." in name or "<" in name:
        raise p.error("the name of an alias is a word without '.'")
    if name in p.aliases:
        raise p.error(f"the alias {name} is defined twice")
    p.position += 1
    p.expect("=")
    meaning = p.aliases[name] = p.type() if name[0] == "!" else p.attribute()
    if p.release.nested_aliases and meaning._alias():
        return  # It prints as an alias again, and so nothing expands.
    parts, depth = _printed_size(meaning, sizes, p.release.nested_aliases)
    if depth > ATTRIBUTE_DEPTH:
        raise p.error(f"types and attributes nest at most {ATTRIBUTE_DEPTH} deep", start)
    if parts > (most := max(ALIAS_PARTS, len(p.source.text))):
        raise p.error(f"{name} expands to more than {most} parts", start)


def _printed_size(root: Interned, sizes: dict[Interned, tuple[int, int]], nested_aliases: bool) -> tuple[int, int]:
    """The number of parts that printing spells out, and their depth."""

    def spelled_parts(item: Interned) -> list[Interned]:
        return [part for part in item._children() if not (nested_aliases and part._alias())]

    for item in bottom_up(root, sizes, spelled_parts):
        # Long strings and data count for more.
        data = [part for part in (*item._parameters(), *getattr(item, "pieces", ())) if isinstance(part, str | bytes)]
        own = 1 + sum(map(len, data)) // _BYTES_IN_A_PART
        inner = [sizes.get(part, (1, 1)) for part in item._children()]
        sizes[item] = own + sum([parts for parts, _ in inner]), 1 + max([depth for _, depth in inner], default=0)
    return sizes[root]


def _resources(p: Parser) -> None:
    def blob() -> None:
        name = p.word_or_string()
        p.expect(":")
        data = hex_bytes(p.string_literal())
        alignment = int.from_bytes(data[:4], "little")
        if len(data) < 4 or alignment & (alignment - 1):
            raise p.error("a blob starts with its alignment: a power of two, in four bytes", p.position - 1)
        resource = p.resources.setdefault(name, Resource(name))
        resource.data, resource.alignment = memoryview(data)[4:], alignment

    def external_entry() -> tuple[str, str | bool]:
        name = p.word_or_string()
        p.expect(":")
        return name, p.string() if p.peek()[0] == '"' else p.boolean()

    def group(section: str) -> None:
        owner = p.word()
        p.expect(":")
        p.expect("{")
        if section == "external_resources":
            p.source.external_resources.setdefault(owner, {}).update(p.listed(external_entry, "}"))
        elif owner == "builtin" and p.release.distinct_and_resources:
            p.listed(blob, "}")
        elif p.context.dialect(owner) is None or not p.accept("}"):
            raise p.error(f"the dialect '{owner}' has no resources", p.position - 2)

    def section() -> None:
        name = p.peek()
        if name not in ("dialect_resources", "external_resources"):
            raise p.expected("'dialect_resources' or 'external_resources'")
        p.position += 1
        p.expect(":")
        p.expect("{")
        p.listed(lambda: group(name), "}")

    p.expect("{-#")
    p.listed(section, "#-}")
