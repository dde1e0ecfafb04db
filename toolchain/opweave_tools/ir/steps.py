"""The ways in which `reduce` makes IR smaller. Each lists edits, of which any run may be tried together."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from opweave import Block, Context, Error, Operation, Type, UnknownType, UnregisteredOp, Value

from . import functions
from .symbols import ancestors, is_table, symbols_in, users_of

PLACEHOLDER = "builtin.unrealized_conversion_cast"
Edit = Callable[[], object]


def _may_end_block(op: Operation) -> bool:
    if not isinstance(op, UnregisteredOp):
        return op.has_trait("terminator")
    return op.next_op is None and not (op.results or op.regions or op.parent is None or is_table(op.parent))


def _is_removable(op: Operation) -> bool:
    """Nothing can stand in for a value whose type no text states."""
    return not _may_end_block(op) and not any(isinstance(v.type, UnknownType) and v.has_uses for v in op.results)


def _are_alike(first: Value, second: Value) -> bool:
    return first.type is second.type and not isinstance(first.type, UnknownType)


class Editor:
    """Edits one copy of the IR. An edit may leave it invalid or raise `Error`; the copy is then given up."""

    def __init__(self, module: Operation, context: Context) -> None:
        self.module = module
        self.context = context
        self.ops = list(module.walk())[1:]
        self.grown: dict[Operation, None] = {}

    @cached_property
    def symbols(self) -> dict[Operation, str]:
        return symbols_in(self.module)

    @cached_property
    def free_functions(self) -> dict[Operation, None]:
        """Those whose type may change, as nothing refers to them."""
        return {op: None for op in self.symbols if functions.is_editable(op) and not users_of(op)}

    def apply(self, edits: list[Edit]) -> None:
        """Last first, so that users go before what they use."""
        for edit in reversed(edits):
            edit()
        for function in filter(self.is_present, self.grown):
            functions.update_type(function, self.context)

    def is_present(self, op: Operation) -> bool:
        return self.module in ancestors(op)

    def stand_in(self, type: Type, place: Operation) -> Value:
        """A new argument if the function can take one; else a value of that type that is at hand, or a placeholder."""
        if isinstance(type, UnknownType):
            raise Error("nothing can stand in for a value of an unknown type")
        function = functions.function_around(place)
        if function is not None and function in self.free_functions:
            self.grown[function] = None
            return function.regions[0].entry.add_argument(type)
        for value in (*place.operands, *(place.block.arguments if place.block else ())):
            if value.type is type:
                return value
        placeholder = self.context.create(PLACEHOLDER, (), [type])
        placeholder.move_before(place)
        return placeholder.results[0]

    def remove(self, op: Operation) -> None:
        if self.is_present(op) and _is_removable(op):
            for result in [result for result in op.results if result.has_uses]:
                result.replace_all_uses_with(self.stand_in(result.type, op))
            op.erase()

    def drop_symbols(self) -> Iterator[Edit]:
        def drop(symbol: Operation) -> None:
            """With its users. If one of them has to stay, so does the symbol."""
            doomed, pending = dict[Operation, None](), [symbol] if self.is_present(symbol) else []
            while pending:
                if (op := pending.pop()) not in doomed:
                    doomed[op] = None
                    pending += users_of(op) if op in self.symbols else ()
            outside = [op for op in doomed if not symbol.is_ancestor_of(op)]
            if all((op in self.symbols or _is_removable(op)) and not op.is_ancestor_of(symbol) for op in outside):
                for op in outside:
                    if op not in self.symbols:
                        self.remove(op)
                    elif self.is_present(op):
                        op.erase()

        return (partial(drop, symbol) for symbol in self.symbols)

    def drop_ops(self) -> Iterator[Edit]:
        return (partial(self.remove, op) for op in self.ops if not _may_end_block(op) and op not in self.symbols)

    def drop_bodies(self) -> Iterator[Edit]:
        def empty(op: Operation, position: int) -> None:
            if self.is_present(op):
                region = op.regions[position]
                self._erase_blocks(list(region.blocks))
                if op.name == "func.func":
                    op.attributes["sym_visibility"] = "private"

        for op in self.ops:
            if not isinstance(op, UnregisteredOp):
                yield from (partial(empty, op, at) for at, region in enumerate(op.regions) if region.blocks)

    def _erase_blocks(self, blocks: list[Block]) -> None:
        """They may use each other, so they go together, inside an op that is made for that."""
        holder = UnregisteredOp("reduce.trash", regions=1)
        for block in blocks:
            holder.regions[0].append(block)
        holder.erase()

    def unwrap_regions(self) -> Iterator[Edit]:
        """Puts the ops of a region in the place of the op that has it."""

        def unwrap(op: Operation, block: Block) -> None:
            if not self.is_present(op):
                return
            last = block.last_op if block.last_op and _may_end_block(block.last_op) else None
            block.inline_before(op, [self.stand_in(value.type, op) for value in block.arguments])
            if last is not None:
                for result, value in zip(op.results, last.operands):
                    if _are_alike(result, value):
                        result.replace_all_uses_with(value)
                last.erase()
            if not _is_removable(op):
                raise op.error("cannot go, and so needs its region")
            self.remove(op)

        for op in self.ops:
            if is_table(op) or op not in self.symbols:
                yield from (partial(unwrap, op, region.entry) for region in op.regions if len(region.blocks) == 1)

    def bypass_ops(self) -> Iterator[Edit]:
        """An op's users take its operand instead, so that what computes that stays alive."""

        def bypass(op: Operation) -> None:
            [result], function = op.results, op.parent
            alike = [value for value in op.operands if _are_alike(value, result)]
            if alike:
                op.replace_with(next((value for value in alike if value.defining_op), alike[0]))
            elif function in self.free_functions and len(result.uses) == 1:
                if functions.returns(function) == [result.uses[0].op]:
                    computed = [value for value in op.operands if value.defining_op]
                    functions.replace_result(function, result.uses[0].position, computed, self.context)
                    op.erase()

        return (partial(bypass, op) for op in self.ops if len(op.results) == 1 and op.operands)

    def _redirect(self, branch: Operation, position: int | None) -> None:
        """Makes it go to one of its successors, or with None return. Blocks that are then out of reach go."""
        if not self.is_present(branch) or (function := branch.parent) is None:
            return
        return_name, branch_name = functions.TERMINATORS[function.name]
        targets = [] if position is None else [branch.successors[position]]
        if position is None:
            values = [self.stand_in(type, branch) for type in functions.result_types(function)]
        else:
            values = list(getattr(branch, "successor_operands")[position])
        branch.replace_with(self.context.create(branch_name if targets else return_name, values, successors=targets))
        reached, pending = set[Block](), [function.regions[0].entry]
        while pending:
            if (block := pending.pop()) not in reached:
                reached.add(block)
                pending += block.successors
        self._erase_blocks([block for block in function.regions[0].blocks if block not in reached])

    def _branches(self) -> list[Operation]:
        found = [op for op in self.ops if op.successors and hasattr(op, "successor_operands")]
        return [op for op in found if op.parent is not None and op.parent.name in functions.TERMINATORS]

    def return_early(self) -> Iterator[Edit]:
        return (partial(self._redirect, op, None) for op in self._branches())

    def take_first_branches(self) -> Iterator[Edit]:
        return (partial(self._redirect, op, 0) for op in self._branches() if len(op.successors) > 1)

    def take_other_branches(self) -> Iterator[Edit]:
        return (partial(self._redirect, op, at) for op in self._branches() for at in range(1, len(op.successors)))

    def merge_blocks(self) -> Iterator[Edit]:
        def merge(branch: Operation) -> None:
            [block], [values] = branch.successors, getattr(branch, "successor_operands")
            if len(block.predecessors) == 1 and branch.block is not block:
                end = UnregisteredOp("reduce.end")
                branch.replace_with(end)
                block.inline_before(end, list(values))
                end.erase()

        return (partial(merge, op) for op in self._branches() if len(op.successors) == 1)

    def drop_results(self) -> Iterator[Edit]:
        for function in self.free_functions:
            for position in range(len(functions.result_types(function))):
                yield partial(functions.replace_result, function, position, (), self.context)

    def drop_arguments(self) -> Iterator[Edit]:
        for function in self.free_functions:
            for value in function.regions[0].arguments:
                if not value.has_uses:
                    yield partial(functions.drop_argument, function, value.index, self.context)

    def drop_attributes(self) -> Iterator[Edit]:
        """The verifier knows which of them a known op needs. Of an unknown op nothing is known."""
        for op in (self.module, *self.ops):
            if not isinstance(op, UnregisteredOp):
                yield from (partial(op.attributes.pop, key) for key in sorted(op.attributes))


# What removes the most comes first.
STEPS: list[Callable[[Editor], Iterator[Edit]]] = [
    Editor.drop_symbols,
    Editor.drop_ops,
    Editor.return_early,
    Editor.take_first_branches,
    Editor.take_other_branches,
    Editor.merge_blocks,
    Editor.unwrap_regions,
    Editor.bypass_ops,
    Editor.drop_bodies,
    Editor.drop_results,
    Editor.drop_arguments,
]
