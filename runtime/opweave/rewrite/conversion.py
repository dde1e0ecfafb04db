"""Changing the types of a program, and its ops with them. Casts keep the IR whole in between."""

from __future__ import annotations

from _thread import get_ident
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..builtin.attributes import TypeAttr
from ..builtin.types import FunctionType
from ..definitions.folding import Pattern
from ..ir import edits
from ..ir.builder import Builder
from ..ir.operation import Operation
from ..ir.values import Value, as_value
from ..support.arguments import items, require, wrong
from ..support.bulk import in_bulk
from ..support.errors import Error
from ..support.interned import Type
from ..support.memo import Memo
from .casts import CAST, cast
from .mapping import map_nested
from .patterns import Placer, classes_of, replacement_by

# How many conversions may lead to one op.
_LONGEST_CHAIN = 100


def convert(
    root: Operation,
    new_type: Callable[[Type], Type | None],
    patterns: Iterable[Pattern],
    *,
    illegal: Iterable[str | type[Operation]] = (),
) -> None:
    """Give the values inside `root` the types that `new_type` gives. None keeps one.

    A pattern sees its op with converted operands. `illegal` has names of dialects, and names or classes of ops: it is
    an error if one of those is left. Nothing is undone then.
    """
    if isinstance(new_type, type) or not callable(new_type):
        raise wrong("new_type", "a function of a type", new_type)
    banned = items([illegal] if isinstance(illegal, str) else illegal, "illegal")
    if not all(isinstance(item, str) or (isinstance(item, type) and issubclass(item, Operation)) for item in banned):
        raise wrong("illegal", "names of dialects, or names or classes of ops", illegal)
    typed = [(classes_of(pattern), pattern) for pattern in items(patterns, "patterns")]
    in_bulk(_Converter(require(root, Operation, "root"), new_type, typed, banned).run)


def _forwards_values(op: Operation) -> bool:
    """Whether it only hands on what comes into its regions and out of them, so that any type will do."""
    if hasattr(type(op), "loop_regions"):
        return True
    if "pure_inside" not in op.TRAITS or not op._regions or any(region.arguments for region in op._regions):
        return False
    ends = [block._last for region in op._regions for block in region._blocks if block._last and not block.successors]
    return all([value.type for value in end._operands] == [value.type for value in op._results] for end in ends)


class _Converter:
    def __init__(
        self, root: Operation, new_type: Callable[[Type], Any], patterns: list[tuple[Any, Pattern]], banned: Any
    ) -> None:
        self.root = root
        self.types = Memo[Type](lambda type: require(new_type(type) or type, Type, "what new_type gives"))
        self.patterns = Memo[list[Pattern]](lambda cls: [one for classes, one in patterns if issubclass(cls, classes)])
        self.banned_names = {item for item in banned if isinstance(item, str)}
        self.banned_classes = tuple(item for item in banned if isinstance(item, type))
        self.casts: dict[Operation, None] = {}
        # Those whose regions have got the new types, so that their terminators follow.
        self.holders: set[Operation] = set()
        self.placer = Placer()

    def is_illegal(self, op: Operation) -> bool:
        names = op.name, op.name.partition(".")[0]
        return not self.banned_names.isdisjoint(names) or isinstance(op, self.banned_classes)

    def run(self) -> None:
        pending = [(op, 0) for op in self.root.walk()][::-1]
        seen: set[Operation] = set()
        while pending:
            op, age = pending.pop()
            if op._position == edits.ERASED or op in seen or op in self.casts:
                continue
            seen.add(op)
            if age > _LONGEST_CHAIN:
                raise op.error(f"is what {age} conversions have led to, so the patterns seem never to end")
            made = None if op is self.root else self.by_pattern(op)
            if made is None:
                self.by_interfaces(op)
            pending += [(inner, age + 1) for new in made or () for inner in new.walk() if inner not in seen][::-1]
        self.remove_casts()
        for op in filter(self.is_illegal, self.root.walk()):
            if op in self.casts:
                user, old, new = op._results[0].users[0], op._operands[0].type, op._results[0].type
                raise user.error(f"takes {new}, but after the conversion its operand is {old}")
            raise op.error("is illegal, and no pattern has converted it")

    def cast(self, value: Value, type: Type, place: Builder) -> Value:
        """Its source will do, if the value is itself a cast from that type."""
        if value.owner in self.casts and (source := getattr(value.owner, "_operands")[0]).type is type:
            return source  # type: ignore[no-any-return]
        with place:
            made = cast(value, type, self.root)
        self.casts[getattr(made, "owner")] = None
        return made

    def convert_operands(self, op: Operation) -> None:
        if any(self.types[value.type] is not value.type for value in op._operands):
            place, pairs = Builder.before(op, location=op._location), [(v, self.types[v.type]) for v in op._operands]
            edits.set_operands(op, [v if type is v.type else self.cast(v, type, place) for v, type in pairs])

    def retype(self, values: Sequence[Value], place: Callable[[], Builder]) -> None:
        for value in values:
            if (new := self.types[old := value.type]) is not old:
                edits.set_type(value, new)
                back = self.cast(value, old, place())
                edits.replace_uses(value, back, (back.owner,))

    def by_pattern(self, op: Operation) -> list[Operation] | None:
        """The ops that a pattern has made, if one applied."""
        if not (patterns := self.patterns[type(op)]):
            return None
        original, old_types = list(op._operands), [result.type for result in op._results]
        self.convert_operands(op)
        for pattern in patterns:
            self.placer.op, self.placer.following, self.placer.block = op, op._next, op._require_block()
            replacement, journal = self.watched(pattern, op)
            if replacement is not None:
                self.replace(op, replacement, old_types)
            if replacement is not None or journal.placed or journal.changed or journal.blocks:
                return [*dict.fromkeys(journal.placed)]
        edits.set_operands(op, original)
        return None

    def watched(self, pattern: Pattern, op: Operation) -> tuple[Any, edits.Journal]:
        outer, journal = edits.journals.get(thread := get_ident()), edits.Journal()
        edits.journals[thread] = journal
        try:
            with self.placer:
                return replacement_by(pattern, op), journal
        finally:
            del edits.journals[thread]
            if outer is not None:
                edits.journals[thread] = outer
                outer.placed.append(self.root)

    def replace(self, op: Operation, new: Any, old_types: list[Type]) -> None:
        if isinstance(new, Operation) and new._block is None:
            new.move_before(op)
        values = new._results if isinstance(new, Operation) else [new] if isinstance(new, Value) else new
        if len(values) != len(old_types):
            raise Error(f"cannot replace {op.name}: it has {len(old_types)} results, not {len(values)}")
        place, pairs = Builder.before(op, location=op._location), zip(map(as_value, values), old_types)
        op.replace_with([value if value.type is type else self.cast(value, type, place) for value, type in pairs])

    def by_interfaces(self, op: Operation) -> None:
        if self.is_illegal(op) or not op.NAME or op.name == CAST:
            return
        if "function" in op.TRAITS:
            self.convert_signature(op)
        elif op is self.root:
            return
        elif hasattr(type(op), "called_op") or _forwards_values(op):
            self.convert_operands(op)
            self.retype(op._results, lambda: Builder.after(op, location=op._location))
        else:
            if "terminator" in op.TRAITS and op.parent in self.holders:
                self.convert_operands(op)
            return
        self.holders.add(op)
        for block in (block for region in op._regions for block in region._blocks):
            self.retype(block._arguments, lambda block=block: Builder.at_start(block, location=op._location))  # type: ignore[misc]

    def convert_signature(self, function: Operation) -> None:
        if isinstance(old := function._attributes.get("function_type"), TypeAttr):
            if isinstance(type := old.value, FunctionType):
                new: Type = FunctionType(*([self.types[part] for part in side] for side in (type.inputs, type.results)))
            else:
                own = {*getattr(function, "argument_types"), *getattr(function, "result_types")}
                new = map_nested(type, lambda part: self.types[part] if part in own else None)
            edits.set_attribute(function, "function_type", TypeAttr(new))

    def remove_casts(self) -> None:
        alive = [op for op in self.casts if op._position != edits.ERASED]
        for op in alive:
            source, wanted = op._operands[0], op._results[0].type
            while source.type is not wanted and source.owner in self.casts:
                source = getattr(source.owner, "_operands")[0]
            if source.type is wanted:
                edits.replace_uses(op._results[0], source)
        while alive:
            if (op := alive.pop())._position != edits.ERASED and not op._results[0]._users:
                alive += [owner for owner in [op._operands[0].defining_op] if owner is not None and owner in self.casts]
                op.erase()
