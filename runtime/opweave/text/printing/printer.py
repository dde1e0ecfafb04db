"""The printer that generated code and syntax hooks call."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from ...builtin.affine import AppliedMap
from ...builtin.attributes import DictionaryAttr, FloatAttr, IntegerAttr, unit
from ...builtin.elements import ElementsAttr
from ...definitions.functions import Signature
from ...definitions.native import native_properties
from ...definitions.segments import segment_attributes
from ...ir.blocks import Block, Region
from ...ir.kept import KeptOp
from ...ir.operation import Operation, UnregisteredOp
from ...ir.stand_ins import BY_SHAPE, shares_shape
from ...ir.values import Value
from ...support import above
from ...support.errors import Error
from ...support.evaluation import EVALUATION_ERRORS, why_unworkable
from ...support.interned import Attribute, Type
from ...support.memo import Memo
from ...support.questions import NoAnswer
from ...support.release import Release
from ...support.strings import quote, word_or_string
from .aliases import AliasPrinter
from .templates import Template, no_template, template_of

_WORDS = r"[^\s(]+"
_NO_DEFAULTS: dict[str, Attribute] = {}


class Inexpressible(Exception):
    """The custom form would lose something of an op. The message says what."""


_DECLINED = (Inexpressible, Error, NoAnswer, *EVALUATION_ERRORS)


def _reason(error: BaseException) -> str:
    try:
        if not isinstance(error, NoAnswer | Inexpressible):
            return f"a part of its syntax cannot be worked out ({why_unworkable(error)})"
    except NoAnswer as unknown:
        error = unknown
    return error.message if isinstance(error, NoAnswer) else str(error)


class Printer(AliasPrinter):
    def __init__(self, release: Release, generic: bool, debuginfo: bool, use_aliases: bool) -> None:
        super().__init__(release, use_aliases)
        self.all_generic = generic
        self.debuginfo = debuginfo
        self.hides_defaults = release.hides_defaults
        self.indent = ""
        self.default_dialect = "builtin"
        self.op_names = Memo(lambda dialect: Memo(partial(_short_name, dialect)))
        # With the reasons. Remembered so that regions inside regions are not printed twice at each level.
        self.inexpressible: dict[Operation, str] = {}
        # By default dialect, and the identity of the attributes that all ops of a shape share.
        self.templates: defaultdict[str, dict[int, Template]] = defaultdict(dict)
        # By `outline`.
        self.reads_back: dict[tuple[Any, ...], bool] = {}
        self.gists = Memo(_gist)
        self.is_flat = Memo(_is_flat)

    def names(self, values: Iterable[Value | Block]) -> str:
        names = []
        for value in values:  # Faster than a comprehension on so few items
            names.append(value._name)
        return ", ".join(names)

    def types(self, values: Iterable[Value]) -> str:
        texts = []
        for value in values:
            texts.append(self.text[value.type])
        return ", ".join(texts)

    def plain_name(self, value: Value) -> str:
        if "#" in value._name:
            raise Inexpressible("its syntax has no result numbers")
        return value._name

    def mixed(self, item: Value | int) -> str:
        return item._name if isinstance(item, Value) else str(item)

    def hooked(self, text: str | None, hook: str) -> str:
        if text is None:
            raise Inexpressible(f"the hook {hook} asks for it")
        return text

    def newline(self) -> str:
        return "\n" + self.indent

    def location_of(self, argument: Value) -> str:
        return self.argument_location(argument.location) if self.debuginfo else ""

    def attribute_dict(
        self,
        op: Operation,
        shown: Collection[str] = (),
        keyword: str = "",
        keep: Collection[str] = (),
        words: Collection[str] = (),
    ) -> str:
        """` {...}` with the attributes that are neither `shown` elsewhere nor at their default."""
        defaults = op._defaults if self.hides_defaults else _NO_DEFAULTS
        if not keep:
            for key in op._attributes:
                if key not in shown and defaults.get(key) is not op._attributes[key]:
                    break
            else:
                return ""
        entries = segment_attributes(op, self.release) if "segments" in keep else {}
        for key, value in op._attributes.items():
            if (key not in shown and defaults.get(key) is not value) or key in keep:
                entries[key] = value
        if self.release.properties and not op._fields_by_key.keys().isdisjoint(entries) and self.audience.is_strict:
            if op._source is None or not op._source.is_custom_form(op._position):
                raise Inexpressible("it is for a later LLVM, which may refuse its own attributes in {...}")
        if words and entries:
            texts = {k: str(op._fields_by_key[k].plain(v)) if k in words else self.text[v] for k, v in entries.items()}
            return " {" + ", ".join(f"{word_or_string(key)} = {texts[key]}" for key in sorted(texts)) + "}"
        return f"{keyword} {self.dictionary(sorted(entries.items()))}" if entries else ""

    def properties(self, op: Operation, shown: Collection[str], drop_default: Collection[str] = ()) -> str:
        """`<{...}>` with the op's own attributes that are not `shown` elsewhere."""
        native = native_properties(op)
        entries = [
            (key, native.get(key, value))
            for key, value in sorted(op._attributes.items())
            if key in op._fields_by_key
            and key not in shown
            and not (key in drop_default and value is op._defaults.get(key))
        ]
        return f"<{self.dictionary(entries)}>" if entries else ""

    def _annotated(self, types: Sequence[Type], dictionaries: Sequence[DictionaryAttr | None] | None) -> list[str]:
        return [
            self.text[type] + (" " + self.text[entries] if entries is not None and entries.entries else "")
            for type, entries in zip(types, dictionaries or [None] * len(types), strict=True)
        ]

    def _signature_results(self, signature: Signature) -> str:
        if signature.res_attrs is None:
            return self.wrapped(signature.results)
        return f"({', '.join(self._annotated(signature.results, signature.res_attrs))})"

    def signature(self, signature: Signature) -> str:
        inputs = []
        for position, type in enumerate(signature.inputs):
            # One at a time, since aliases are numbered in the order of the text.
            text = self.text[type]
            if signature.arg_attrs and (entries := signature.arg_attrs[position]).entries:
                # MLIR makes no aliases for the attributes of named arguments.
                is_aside = signature.arguments and not self.is_flat[entries]
                text += " " + (self.aside(partial(self.spelled, entries)) if is_aside else self.text[entries])
            if signature.arguments:
                argument = signature.arguments[position]
                text = f"{argument._name}: {text}{self.location_of(argument)}"
            inputs.append(text)
        text = f"({', '.join(inputs + ['...'] * signature.variadic)})"
        return f"{text} -> {self._signature_results(signature)}" if signature.results else text

    def call_signature(self, signature: Signature) -> str:
        inputs = ", ".join(self._annotated(signature.inputs, signature.arg_attrs))
        return f"({inputs}) -> {self._signature_results(signature)}"

    def region(self, region: Region, arguments: bool = True, filled: bool = False, implicit: str = "") -> str:
        """`arguments` prints those of the entry block. `filled` and `implicit` say what the parser adds."""
        return self._region(region, getattr(region._parent, "_default_dialect", ""), arguments, filled, implicit)

    def _region(self, region: Region, default_dialect: str, arguments: bool, filled: bool, implicit: str) -> str:
        blocks, indent = region._blocks, self.indent
        outer_dialect, self.default_dialect = self.default_dialect, default_dialect
        lines = ["{"]
        try:
            self.indent = indent + "  "
            if blocks:
                entry = blocks[0]
                if arguments if entry._arguments else (entry._first is None and not filled):
                    lines.append(indent + self._header(entry))
                last = entry._last
                is_implied = implicit and last is not None and last.NAME == implicit and _is_bare(last)
                self.add_ops(lines, entry._first, last if is_implied and len(blocks) == 1 else None)
            if len(blocks) > 1:
                self._add_later_blocks(lines, blocks, indent)
        finally:
            self.indent, self.default_dialect = indent, outer_dialect
        lines.append(indent + "}")
        return "\n".join(lines)

    def shadowing_region(
        self, region: Region, operands: Sequence[Value], filled: bool = False, implicit: str = ""
    ) -> str:
        """Its arguments are not printed, and go by the names of the operands."""
        arguments = region.arguments
        if len(set(operands)) < len(operands) or [v.type for v in arguments] != [v.type for v in operands]:
            raise Inexpressible("the arguments of its region cannot go by the names of its operands")
        names = [argument._name for argument in arguments]
        for argument, operand in zip(arguments, operands):
            argument._name = operand._name
        try:
            return self.region(region, False, filled or bool(operands), implicit)
        finally:
            for argument, name in zip(arguments, names):
                argument._name = name

    def block(self, block: Block) -> str:
        lines, indent = [self._header(block)], self.indent
        self.indent = indent + "  "
        self.add_ops(lines, block._first, None)
        self.indent = indent
        return "\n".join(lines)

    def _add_later_blocks(self, lines: list[str], blocks: list[Block], indent: str) -> None:
        sources: dict[Block, list[Block]] = {}
        for block in blocks:
            for successor in block.successors:
                sources.setdefault(successor, []).append(block)
        for block in blocks[1:]:
            lines.append(indent + self._header(block) + self._sources_comment(sources.get(block, [])))
            self.add_ops(lines, block._first, None)

    def _header(self, block: Block) -> str:
        arguments = [f"{value._name}: {self.text[value.type]}{self.location_of(value)}" for value in block._arguments]
        return f"{block._name}({', '.join(arguments)}):" if arguments else f"{block._name}:"

    def _sources_comment(self, sources: list[Block]) -> str:
        if not sources:
            return "  // no predecessors"
        return f"  // {'pred' if len(sources) == 1 else f'{len(sources)} preds'}: {self.names(sources)}"

    def add_ops(self, lines: list[str], op: Operation | None, end: Operation | None) -> None:
        indent, plain, debuginfo, inexpressible = self.indent, not self.all_generic, self.debuginfo, self.inexpressible
        names, templates = self.op_names[self.default_dialect], self.templates[self.default_dialect]
        location = ""
        # The ops whose text may not read back, by the numbers of their lines.
        doubts: dict[int, Operation] = {}
        while op is not end and op is not None:
            if debuginfo:
                location = self.op_location(op._location or op.location)
            if op._position >= BY_SHAPE and not (inexpressible and op in inexpressible):
                if (line := (templates.get(id(op._attributes)) or self._learn(op))(op)) is not None:
                    lines.append(f"{indent}{line}{location}")
                    op = op._next
                    continue
            try:
                rest = op._print(self) if plain and op not in inexpressible else None
            except _DECLINED as error:
                rest, inexpressible[op] = None, _reason(error)
            if rest is None:
                name, rest = self.without_syntax(op)
            else:
                name = names[type(op)]
                if op._may_misread and (op._has_open_end or not self._reads_back(op, "}")):
                    doubts[len(lines)] = op
            results = op._results
            if not results:
                lines.append(f"{indent}{name}{rest}{location}")
            elif len(results) == 1:
                lines.append(f"{indent}{results[0]._name} = {name}{rest}{location}")
            else:
                lines.append(f"{indent}{_packs(results)} = {name}{rest}{location}")
            op = op._next
        if doubts:
            self._settle_doubts(lines, doubts)

    def _learn(self, op: Operation) -> Template:
        if not shares_shape(op):
            return no_template
        # No op with a shape takes what follows it, so whether it reads back is the same for all.
        try:
            is_sound = not op._may_misread or self.all_generic or self._reads_back(op, "}")
        except _DECLINED:  # An edit has left this one without a custom form, which says nothing of the others.
            return no_template
        found = template_of(self, op) if is_sound else no_template
        return self.templates[self.default_dialect].setdefault(id(op._attributes), found)

    def _reads_back(self, op: Operation, following: str) -> bool:
        if (answer := self.reads_back.get(key := self.outline(op, following))) is None:
            answer = self.reads_back[key] = above.op_reads_back(op, following, self.release)
        return answer

    def outline(self, op: Operation, following: str) -> tuple[Any, ...]:
        """What may decide how its text is read. Of types that is their class."""
        sizes = op._segments if op._operand_layout.segmented else len(op._operands)
        found: list[Any] = [following, type(op), sizes, len(op._successors)]
        for value in op._operands + op._results:
            found.append(type(value.type))
        for key, item in op._attributes.items():
            found += key, self.gists[item]
        for region in op._regions:
            blocks = region._blocks
            found.append(blocks and (len(blocks[0]._arguments), blocks[0]._first is blocks[0]._last) or None)
        return tuple(found)

    def _settle_doubts(self, lines: list[str], doubts: dict[int, Operation]) -> None:
        """From the last, since an op that turns to the generic form starts otherwise."""
        for number, op in reversed(doubts.items()):
            if self.debuginfo:
                following = "loc(unknown)"
            elif op._next is not None and op._next._results and number + 1 < len(lines):
                following = "%next"
            elif number + 1 < len(lines):
                following = next(re.finditer(_WORDS, lines[number + 1]))[0]
            else:
                region = op._block and op._block._region
                following = "^next:" if region and region._blocks[-1] is not op._block else "}"
            if not op._has_open_end or not self._reads_back(op, following):
                self.inexpressible[op] = "its custom form would not read back, or would take the start of what follows"
                self.add_ops(again := list[str](), op, op._next)
                lines[number] = again[0]

    def operation(self, op: Operation, generic: bool = False) -> str:
        """For a hook: an op, without its results."""
        if generic:
            return "".join(self.without_syntax(op))
        lines: list[str] = []
        self.add_ops(lines, op, op._next)
        return lines[0].lstrip().split(" = ", bool(op._results))[-1]

    def spelled(self, item: Attribute) -> str:
        return self.text[item]

    def applied_map(self, applied: AppliedMap) -> str:
        map, operands = applied
        if len(operands) != map.dims + map.symbols:
            raise Inexpressible("its map does not fit its operands")
        symbols = [f"symbol({value._name})" for value in operands[map.dims :]]
        names = {"dim": [value._name for value in operands[: map.dims]], "symbol": symbols}
        return ", ".join([result._text(False, names) for result in map.results])

    def without_syntax(self, op: Operation) -> tuple[str, str]:
        """The name and the rest, where no spec's syntax serves."""
        if not isinstance(op, KeptOp):
            return quote(op.name), self.generic(op)
        if self.all_generic and self.must_read_back:
            raise op._refusal("be printed in generic form")
        from .kept import kept_text

        return op.name, kept_text(self, op)

    def generic(self, op: Operation) -> str:
        # Aliases are numbered in this order, which is not that of the text. The generic form has no default dialect.
        regions = ", ".join([self._region(region, "", True, False, "") for region in op._regions])
        type = f"({self.types(op._operands)}) -> {self.wrapped([result.type for result in op._results])}"
        segments = segment_attributes(op, self.release) if op._operand_layout.open or op._result_layout.open else {}
        entries = sorted((op._written_attributes() | segments | native_properties(op)).items())
        for _, value in entries:
            self.text[value]
        own: list[tuple[str, Attribute]] = []
        if self.release.properties and entries:
            fields = op._fields_by_key
            own = [(k, v) for k, v in entries if k in segments or (k in fields and not fields[k].discardable)]
            entries = [entry for entry in entries if entry not in own]
        properties = f" <{self.dictionary(own)}>" if own else ""
        if isinstance(op, UnregisteredOp) and op.properties is not None:
            properties = f" <{self.aside(partial(self.spelled, op.properties))}>"
        successors = f"[{self.names(op._successors)}]" if op._successors else ""
        dictionary = " " + self.dictionary(entries) if entries else ""
        return f"({self.names(op._operands)}){successors}{properties}{regions and f' ({regions})'}{dictionary} : {type}"


def _gist(item: Attribute) -> object:
    """What of it may decide how a text is read."""
    if isinstance(item, FloatAttr):
        return FloatAttr, item.bits >> (item.type.width - 1), not item.bits
    if isinstance(item, IntegerAttr):
        return type(item), item.value < 0, not item.value
    return type(item) if isinstance(item, ElementsAttr) else item


def _is_flat(entries: DictionaryAttr) -> bool:
    """Whether nothing in it can have an alias."""
    return all(item is unit or isinstance(item, IntegerAttr) for item in entries.values())


def _short_name(default_dialect: str, cls: type[Operation]) -> str:
    return cls.NAME.removeprefix(default_dialect + ".") if cls.NAME.count(".") == 1 else cls.NAME


def _is_bare(op: Operation) -> bool:
    """Whether it is what the parser would add."""
    if op._operands or op._results or op._attributes != op._stored_defaults:
        return False
    return all(len(r._blocks) == 1 and r.entry._first is None and not r.arguments for r in op._regions)


def _packs(results: list[Value]) -> str:
    groups = [(name, len(list(same))) for name, same in groupby([value._name.partition("#")[0] for value in results])]
    return ", ".join([name if count == 1 else f"{name}:{count}" for name, count in groups])
