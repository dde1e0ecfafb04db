"""The structural rules of all IR, and the order in which each op's own checks run."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from ..builtin.attributes import DictionaryAttr
from ..builtin.unknown import OpaqueAttr, OpaqueType
from ..definitions.native import unpack_native
from ..definitions.segments import settle_counts
from ..ir import cloning
from ..ir.blocks import Block, Region
from ..ir.dominance import DominatorTree
from ..ir.edits import ERASED, release, symbol_name
from ..ir.kept import KeptOp
from ..ir.operation import Operation, UnregisteredOp
from ..ir.stand_ins import CHECKED_BY_SHAPE
from ..ir.values import Value
from ..support.bulk import in_bulk
from ..support.errors import Error
from ..support.evaluation import EVALUATION_ERRORS, why_unworkable
from ..support.interned import Attribute, bottom_up
from ..support.memo import Memo
from ..support.notes import with_fresh_notes
from ..support.questions import KEEP_ADVICE, NoAnswer, asks_about_unknown_op
from .checks import attribute_fault

if TYPE_CHECKING:
    from ..context import Context
    from ..definitions.dialect import AnnotationCheck

_NO_POSITION = 2**30 - 1
_FAILURES = (Error, *EVALUATION_ERRORS)


def verify(root: Operation, context: Context, is_as_read: bool = False) -> None:
    """`is_as_read` if no edit has come between, so that ops still have the shapes that they were made from."""
    if root._position == ERASED:
        raise Error(f"{root.name} was erased")
    try:
        in_bulk(with_fresh_notes, Verifier(context, is_as_read).unit, root)
    except RegisteredName:
        _verify_as_registered(root, context)


class RegisteredName(Exception):
    """A program has made an `UnregisteredOp` with the name of an op that the context knows."""


def _verify_as_registered(root: Operation, context: Context) -> None:
    """Verifies a copy in which such ops have their classes, as they would when their text is read."""
    *_, top = root._ancestry()
    copies = cloning.copies(top, {}, lambda op: (not op.NAME and context.op_class(op.name)) or type(op))
    try:
        for op, copy in copies.items():
            if type(copy) is not type(op):
                if not isinstance(op.properties, DictionaryAttr | None):
                    raise op.error(f"needs its properties to be a dictionary, not {op.properties}")
                own = op.properties.value if op.properties else {}
                Verifier(context).run(partial(unpack_native, own, type(copy)), op)
                copy._attributes = copy._stored_defaults | copy._attributes | own
                if (problem := settle_counts(copy, context.release)) is not None:
                    raise op.error(problem)
        in_bulk(with_fresh_notes, Verifier(context).unit, copies[root])
    finally:
        for copy in copies.values():
            release(copy)


def _blame(op: Operation, error: BaseException) -> Error | None:
    """None if the check has no answer."""
    try:
        if isinstance(error, EVALUATION_ERRORS):
            return op.error(f"does not have the form that its checks assume ({why_unworkable(error)})")
    except NoAnswer:
        return None
    if isinstance(error, NoAnswer) or not isinstance(error, Error):
        return None
    return error if error.excerpt else op.error(error.message)


def _verify_unique_symbols(table: Operation) -> None:
    seen = set()
    for op in table._regions[0].operations if table._regions else ():
        if (name := symbol_name(op)) is not None and (not isinstance(op, KeptOp) or op._states_visibility()):
            if name in seen:
                raise op.error(f"defines the symbol @{name} a second time")
            seen.add(name)


def _annotation_checks(context: Context, place: str, key: str) -> tuple[AnnotationCheck | None, ...]:
    """Of an attribute with a dialect's prefix: that which runs at once, and that which may look at symbols."""
    prefix, _, name = key.partition(".")
    if (dialect := context.dialect(prefix)) is None:
        return None, None
    is_named = any((other, name) in dialect.annotations for other in ("op", "argument", "result"))
    entry = place, name if is_named else "*"
    return dialect.annotations.get(entry), dialect.symbol_annotations.get(entry)


def _is_graph(op: Operation) -> bool:
    return "graph" in op.TRAITS or isinstance(op, UnregisteredOp)


class Verifier:
    """One pass. A use of a value that is not plainly in sight is a doubt, settled when its isolated op is done."""

    def __init__(self, context: Context, is_as_read: bool = False) -> None:
        self.context = context
        # The position from which on an op needs no checks of its own.
        self.checked = CHECKED_BY_SHAPE if is_as_read else _NO_POSITION
        self.visible: set[Value] = set()
        self.doubts: list[tuple[Operation, Value]] = []
        self.symbol_checks: list[tuple[Callable[[], None], Operation]] = []
        self.trees: dict[Region, DominatorTree] = {}
        self.annotation_checks = Memo(lambda where: _annotation_checks(context, *where))

    def run(self, check: Callable[[], None], op: Operation) -> None:
        try:
            check()
        except _FAILURES as error:
            self.failed(check, op, error)

    def failed(self, check: Callable[[], None], op: Operation, error: BaseException) -> None:
        """Raises the fault, unless the check only failed for what it cannot know."""
        lacks_member = isinstance(error, AttributeError) and isinstance(error.obj, UnregisteredOp)
        is_open = lacks_member or self.has_misfit(op) or asks_about_unknown_op(check, _FAILURES)
        if not (is_open and self.context.keep_unknown_syntax) and (fault := _blame(op, error)) is not None:
            fault.message += KEEP_ADVICE * is_open
            raise fault from None

    def has_misfit(self, op: Operation) -> bool:
        """Whether it has a type or attribute of a known dialect that was kept as text, and may be what it needs."""
        held = [*op._attributes.values(), *(value.type for value in (*op._operands, *op._results))]
        parts = (part for item in held for part in bottom_up(item) if isinstance(part, OpaqueType | OpaqueAttr))
        return self.context.keep_unknown_syntax and any(self.context.dialect(part.dialect) for part in parts)

    def unit(self, op: Operation) -> None:
        """Verify the root or an isolated op."""
        outer = self.visible, self.doubts
        self.visible, self.doubts = set(), []
        if not op.NAME:
            self.unregistered(op)
        self.attributes(op)
        self.run(op._verify, op)
        self.rest(op)
        for user, value in self.doubts:
            self.require_dominance(user, value, op)
        self.visible, self.doubts = outer

    def unregistered(self, op: Operation) -> None:
        prefix, _, rest = op.name.partition(".")
        if rest and not self.context.keep_unknown_syntax and (dialect := self.context.dialect(prefix)) is not None:
            if op._keeps_syntax:
                return
            if op.name in dialect.ops:
                raise RegisteredName
            if not dialect.allow_unknown_ops:
                raise op.error(f"is no op of the dialect {prefix}")

    def attributes(self, op: Operation) -> None:
        if (fault := attribute_fault(op, op._attributes)) is not None:
            raise op.error(fault)
        for key in op._attributes:
            if "." in key:
                self.annotation(op, "op", key, op._attributes[key])

    def annotation(self, op: Operation, place: str, key: str, value: Attribute, *where: Any) -> None:
        check, symbol_check = self.annotation_checks[place, key]
        arguments: tuple[Any, ...] = (op, key, value, *(where or (None, None)))
        if check is not None:
            self.run(partial(check, *arguments), op)
        if symbol_check is not None:
            self.symbol_checks.append((partial(symbol_check, *arguments), op))

    def function_annotations(self, op: Any) -> None:
        for place, key, types in (
            ("argument", "arg_attrs", op.argument_types),
            ("result", "res_attrs", op.result_types),
        ):
            dictionaries: Any = op._attributes.get(key)
            if dictionaries is not None and len(dictionaries) != len(types):
                raise op.error(f"has {len(types)} {place}s, but '{key}' has {len(dictionaries)} entries")
            for position, entries in enumerate(dictionaries or ()):
                for name, value in entries.items():
                    if "." not in name:
                        raise op.error(f"may only have attributes with a dialect prefix on a {place}, not '{name}'")
                    self.annotation(op, place, name, value, types[position], position)

    def rest(self, op: Operation) -> None:
        """All that follows the op's own checks."""
        traits = op.TRAITS
        if "function" in traits and ("arg_attrs" in op._attributes or "res_attrs" in op._attributes):
            self.run(partial(self.function_annotations, op), op)
        if op._checks_symbols:
            self.symbol_checks.append((op._verify_symbols, op))
        outer_symbol_checks = self.symbol_checks
        if "symbol_table" in traits:
            self.symbol_checks = []
        isolated: list[Operation] = []
        for region in op._regions:
            if region._blocks:
                self.region(region, op, isolated)
        for child in isolated:
            self.unit(child)
        if "isolated" in traits and op._regions:
            for user, value in self.doubts:
                if self.holder_in(value.block, op) is None:
                    raise user.error(f"uses a value from outside the isolated {op.name}")
        if "symbol_table" in traits:
            _verify_unique_symbols(op)
            for check, user in self.symbol_checks:
                self.run(check, user)
            self.symbol_checks = outer_symbol_checks
        if op._checks_regions:
            self.run(op._verify_regions, op)

    def region(self, region: Region, holder: Operation, isolated: list[Operation]) -> None:
        blocks = region._blocks
        last = blocks[0]._last
        if len(blocks) == 1 and last is not None and last._may_terminate and not last._successors:
            self.visible.difference_update(self.block(blocks[0], isolated))
            return
        if len(blocks) > 1 and "graph" in holder.TRAITS:
            raise holder.error("may have only one block in a graph region")
        may_end_open = len(blocks) == 1 and ("no_terminator" in holder.TRAITS or isinstance(holder, UnregisteredOp))
        for block in blocks:
            if block._last is not None and blocks[0] in block._last._successors:
                raise holder.error("has a region whose entry block is branched to")
            if block._last is None and not may_end_open:
                raise holder.error("has an empty block, which needs at least a terminator")
        # The entry block's values stay in sight, since it dominates all the others.
        entry_values = self.block(blocks[0], isolated)
        for block in blocks[1:]:
            self.visible.difference_update(self.block(block, isolated))
        self.visible.difference_update(entry_values)
        for block in blocks:
            last = block._last
            if last is not None and not last._may_terminate and not may_end_open:
                raise last.error("ends its block, but is no terminator")

    def block(self, block: Block, isolated: list[Operation]) -> list[Value]:
        """Returns the values that came into sight."""
        visible, checked = self.visible, self.checked
        defined = list(block._arguments)
        visible.update(defined)
        op = block._first
        while op is not None:
            for value in op._operands:
                if value not in visible:
                    self.doubts.append((op, value))
            is_plain = op._is_plain
            if not is_plain and (op._may_terminate or op._successors):
                self.ending(op, block)
            if not is_plain and op._regions and "isolated" in op.TRAITS:
                isolated.append(op)
            else:
                if op._position < checked:
                    if op._attributes != op._sufficient_defaults:
                        self.attributes(op)
                    try:
                        op._verify()
                    except _FAILURES as error:
                        self.failed(op._verify, op, error)
                if not is_plain and (
                    op._position < checked if op._regions else op._checks_symbols or op._checks_regions
                ):
                    self.rest(op)
            for result in op._results:
                defined.append(result)
                visible.add(result)
            op = op._next
        return defined

    def ending(self, op: Operation, block: Block) -> None:
        if not op.NAME:
            self.unregistered(op)
        if op._next is not None and (op._successors or "terminator" in op.TRAITS):
            raise op.error("must be the last op of its block")
        for successor in op._successors:
            if successor._region is not block._region:
                raise op.error("branches to a block of another region")

    @staticmethod
    def holder_in(block: Block | None, outer: Operation) -> Operation | None:
        holder = None if block is None else block.parent
        return holder if holder is not None and outer in holder._ancestry() else None

    def tree(self, region: Region) -> DominatorTree:
        if region not in self.trees:
            self.trees[region] = DominatorTree(region)
        return self.trees[region]

    def require_dominance(self, user: Operation, value: Value, unit: Operation) -> None:
        home, own = value.block, user._require_block()
        if home is None or home._region is None:
            raise user.error(f"uses {value!r}, which is in no region")
        holder = self.holder_in(home, unit)
        if holder is None and any(op._block and op._block._region is home._region for op in unit._ancestry()):
            return  # It comes from around the part that is being verified.
        if own._region is not None and len(own._region._blocks) > 1 and not self.tree(own._region).is_reachable(own):
            return
        for op in user._ancestry():
            if op._block is home:
                if holder is not None and _is_graph(holder) and len(home._region._blocks) == 1:
                    return
                break
            if op._block is not None and op._block._region is home._region:
                if self.tree(home._region).dominates(home, op._block):
                    return
                break
        raise user.error(f"has operand {user._operands.index(value)}, whose definition does not dominate this use")
