"""With `keep_unknown_syntax`: each op is read by its spec if that can be done, and is kept as text if not."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice, takewhile
from typing import TYPE_CHECKING

from ...builtin.unknown import holds_unknown
from ...definitions.construction import add_implicit_terminators
from ...ir import edits
from ...ir.blocks import Block
from ...ir.kept import UNKNOWN_DIALECT
from ...ir.operation import Operation
from ...ir.values import Used, Value
from ...support.errors import Error
from ...support.evaluation import EVALUATION_ERRORS
from ...support.interned import Type
from ...support.questions import KEEP_ADVICE
from ...support.strings import unquote
from ...verify.checks import attribute_fault
from ..hints import is_of_known_dialect, unknown_op
from .boundaries import ends_op, is_between_ops
from .generic import parse_generic
from .kept import KeptReader
from .repeats import REPEAT

if TYPE_CHECKING:
    from .parser import Parser


class Keeper:
    def __init__(self, p: Parser) -> None:
        self.p = p
        # The error that keeping an op cannot mend, so that the ops around it do not try.
        self.final: Error | None = None
        # By offset, the ops that did not fit. One inside another that does not fit is met a second time.
        self.misfits: set[int] = set()
        # By name, the position and the block of each new name that was taken for an argument of a region.
        self.assumed: defaultdict[str, list[tuple[int, Block | None]]] = defaultdict(list)
        self.assumed_values: set[Value] = set()

    def read_op(self, cls: type[Operation] | None, p: Parser) -> Operation:
        name = p.tokens[p.op_position]
        if p.read_repeats is not None:
            return self.on_short_way(cls, name)
        try:
            if p.block is None and name[0] != '"' and cls is None:
                raise p.refuse(unknown_op(name, p.context))
            if cls is not None or name[0] == '"':
                if (op := self.by_spec(cls)) is not None:
                    return op
            elif is_of_known_dialect(name, p.context):
                self.warn(name, unknown_op(name, p.context, may_be_older=False))
            elif "." not in name and p.default_dialect != UNKNOWN_DIALECT:
                raise p.refuse(unknown_op(name, p.context))
            if name[0] == '"':
                p.position -= 1
                return parse_generic(p, as_unregistered=True)
            return KeptReader(self, cls).read()
        except Error as error:
            # An op that a hook reads is a part of the syntax of another, which may yet be kept.
            if p.block is not None:
                self.final = error
            raise

    def on_short_way(self, cls: type[Operation] | None, name: str) -> Operation:
        """That way has no means to go back. So what might be kept ends it, and the file is read again."""
        if (cls is None and name[0] != '"') or self.p.source.has_misfits:
            raise Error("something may have to be kept")
        return self.fitting(cls)

    def warn(self, name: str, reason: str) -> None:
        offset = self.p.source.offsets[self.p.op_position]
        self.p.source.warn(f"{name} is kept as it is written: {reason.removesuffix(KEEP_ADVICE)}", offset)

    def by_spec(self, cls: type[Operation] | None) -> Operation | None:
        """None if the op does not fit. All is then as it was before."""
        p = self.p
        if cls is None and (name := unquote(p.tokens[p.op_position])) and p.context.op_class(name) is None:
            if is_of_known_dialect(name, p.context) and not p.context._allows_unknown(name) and "\0" not in name:
                self.warn(name, unknown_op(name, p.context, may_be_older=False))
                return None
        if self.misfits and p.source.offsets[p.op_position] in self.misfits:
            return None
        attempt = _Attempt(p)
        try:
            op = self.fitting(cls)
        except (Error, *EVALUATION_ERRORS) as error:
            name = attempt.name(cls)
            if error is self.final or attempt.block is None or not is_of_known_dialect(name, p.context):
                raise
            reason = p.placed(error).message
            attempt.undo()
            self.misfits.add(p.source.offsets[p.op_position])
            self.warn(name, reason)
            return None
        return op

    def fitting(self, cls: type[Operation] | None) -> Operation:
        p, start = self.p, self.p.op_position
        if cls is None:
            p.position -= 1
        op = parse_generic(p) if cls is None else cls._parse(p)
        if (
            op.NAME
            and op._attributes != op._sufficient_defaults
            and (fault := attribute_fault(op, op._attributes)) is not None
        ):
            raise p.refuse(f"it {fault}")
        if op.NAME and p.result_count and p.result_count != len(op._results):
            raise p.refuse(f"it has {len(op._results)} results, but {p.result_count} are named")
        if cls is not None:
            if not self.is_over(start):
                raise p.expected("the next op")
            if cls._implicit_terminators:
                add_implicit_terminators(op)
        return op

    def is_over(self, start: int) -> bool:
        """Whether nothing is left of the op whose name is at `start`."""
        p, tokens, position = self.p, self.p.tokens, self.p.position
        if p.block is None or is_between_ops(p, position) or tokens[position : position + 2] == ["loc", "("]:
            return True
        if p.read_repeats is None:
            return ends_op(p, position, start)
        return tokens[position + 1 + 2 * (tokens[position + 1] == "=")] is REPEAT

    def note_mismatch(self, value: Value, type: Type, error: Error) -> None:
        """A use with another type than the value's is a fault, unless unknown text may have misled us."""
        if not (value in self.assumed_values or holds_unknown(type) or holds_unknown(value.type)):
            self.final = error

    def assume_argument(self, argument: Value, position: int) -> None:
        self.assumed[self.p.tokens[position]].append((position, self.p.block))
        self.assumed_values.add(argument)

    def confirm_arguments(
        self, blocks: Sequence[Block], holder: type[Operation] | None, start: int, count: int
    ) -> None:
        """At the end of a region with `count` values. One that seemed to be an argument may have been a use of these."""
        p = self.p
        is_ordered = holder is not None and bool(holder.NAME) and "graph" not in holder.TRAITS
        for name, value in islice(reversed(p.values.items()), count if self.assumed else 0):
            for position, block in takewhile(lambda guess: guess[0] >= start, reversed(self.assumed.get(name, ()))):
                while block is not None and block.parent is not None and block.parent._block is not None:
                    block = block.parent._block
                is_introduced = p.tokens[position + 1] in (":", "=") or p.tokens[position - 1] == "as"
                if (block is value.block and not is_ordered and not is_introduced) or block not in (
                    value.block,
                    blocks[0],
                ):
                    message = f"it cannot be told whether {name} names an argument, or the value that is defined later"
                    self.final = p.error(message, position)
                    raise self.final


class _Attempt:
    """The state of the parser before an op, and the way back to it."""

    def __init__(self, p: Parser) -> None:
        self.p, self.place, self.start, self.block = p, p.place(), p.op_position, p.block
        self.scope = p.values, p.forward, p.blocks, p.default_dialect, p.op_class, p.result_count, p.region_depth
        self.counts = len(p.values), len(p.late_locations), len(p.location_sharers)

    def name(self, cls: type[Operation] | None) -> str:
        return self.p.source.tokens[self.start][1:-1] if cls is None else cls.NAME

    def undo(self) -> None:
        p, start, blocks = self.p, self.start, self.p.blocks
        p.values, p.forward, p.blocks, p.default_dialect, p.op_class, p.result_count, p.region_depth = self.scope
        values, locations, sharers = self.counts
        end = p.position if p.stream is p.source else len(p.source.tokens)
        while len(p.values) > values:
            p.values.popitem()
        del p.late_locations[locations:], p.location_sharers[sharers:]
        if self.block is not None and (last := self.block._last) is not None and last._position >= start:
            edits.unlink(last)
        for token in set(p.source.tokens[start:end]):
            if token[0] == "%" and (value := p.values.get(token) or p.values.get(token.removesuffix("#0"))):
                self.drop_uses(value)
            elif token[0] == "^" and blocks is not None and token in blocks.by_name:
                self.drop_uses(blocks.by_name[token])
        for name, (stand_in, position) in list(p.forward.items()):
            self.drop_uses(stand_in)
            if position >= start:
                del p.forward[name]
        p.go_back(self.place)
        p.block, p.op_position = self.block, start

    def drop_uses(self, used: Used) -> None:
        users = used._users = used._users if isinstance(used._users, list) else list(used._users)
        while users and users[-1]._position >= self.start:
            users.pop()
