"""Builds a valid module around one op, by trying candidates for its fields."""

from __future__ import annotations

from contextlib import suppress
from random import Random
from typing import Any

from opweave import Block, Operation, UnregisteredOp, rt

from ..model.fields import TYPED_ROLES, Field
from .pools import FAILURES, Pools, Subject, optional_fields, pick

_ROUNDS_OF_INFERENCE = 3
_DEEPEST_PARENTS = 4


class OpBuilder:
    def __init__(self, pools: Pools, ops: dict[str, Subject], rng: Random) -> None:
        self.pools = pools
        self.ops = ops
        self.rng = rng
        self.known: dict[tuple[type, Field], list[Any]] = {}

    def empty_module(self) -> Operation:
        return self.pools.context.parse("")

    def module_with(self, subject: Subject, present: set[Field]) -> Operation | None:
        """One try."""
        with suppress(*FAILURES):
            module = self.empty_module()
            self.place(subject, present, module.regions[0].entry, _DEEPEST_PARENTS)
            module.verify(self.pools.context)
            return module
        return None

    def place(self, subject: Subject, present: set[Field], block: Block, levels: int) -> Operation:
        parents = [self.ops[name] for name in subject.definition.parents if name in self.ops]
        if parents and levels and "builtin.module" not in subject.definition.parents:
            parent = self.rng.choice(parents)
            holder = self.place(parent, set(parent.definition.structure.of_role("region")), block, levels - 1)
            block = self.rng.choice(holder.regions).entry
        elif "terminator" in subject.cls.TRAITS:
            block = block.append(UnregisteredOp("example.region", regions=1)).regions[0].add_block()
        values = self.choose(subject, present)
        for _ in range(_ROUNDS_OF_INFERENCE):
            source, op = self.make(subject, values)
            if not self.infer(subject, op, values):
                break
        ending = block.last_op
        for new in (source, op) if source.results else (op,):
            (
                new.move_before(ending)
                if ending is not None and ending._may_terminate and not ending.regions
                else block.append(new)
            )
        if op.next_op is not None and op.has_trait("terminator"):
            op.next_op.erase()
        for successor in op.successors:
            (block.region or op.regions[0]).append(successor)
        return op

    def choose(self, subject: Subject, present: set[Field]) -> dict[Field, Any]:
        """Types for what has a type, plain values for attributes, and counts for regions and successors."""
        structure, values, rng = subject.definition.structure, dict[Field, Any](), self.rng
        optional, length = optional_fields(subject), rng.choice([1, 1, 2])
        shared: dict[Field, Any] = {}
        for field in structure.fields:
            is_there = field in present or field not in optional
            if field.role in ("region", "successor"):
                values[field] = int(is_there)
            elif field.role in TYPED_ROLES:
                if is_there and field not in shared:
                    peers = [peer for peer in structure.peers(field) if peer.role in TYPED_ROLES]
                    fitting = self.fitting(subject, field, peers)
                    again = [t for t in shared.values() if t in fitting] if rng.random() < 0.5 else []
                    may_be_inferred = field in structure.equals or field.kind.implied or field.kind.fixed
                    chosen = pick(again or fitting or self.pools.types * bool(may_be_inferred), rng)
                    shared |= dict.fromkeys([field, *peers], chosen)
                items = [shared[field]] * length if is_there else []
                values[field] = shared[field] if is_there and not field.depth else None
                values[field] = (
                    ([items] if items else []) if field.depth > 1 else items if field.depth else values[field]
                )
            elif field.owner is None:
                values[field] = self.pools.value(subject, field, rng) if is_there else None
                typed = {
                    peer: getattr(values[field], "type", None) for peer in structure.peers(field) if peer.arity == "1"
                }
                values |= {peer: type for peer, type in typed.items() if type and peer.role in TYPED_ROLES}
        return values

    def fitting(self, subject: Subject, field: Field, peers: list[Field]) -> list[Any]:
        """The types that it and its peers all take."""
        if (key := (subject.cls, field)) not in self.known:
            others = [set(self.pools.candidates(subject, peer)) for peer in peers]
            self.known[key] = [t for t in self.pools.candidates(subject, field) if all(t in other for other in others)]
        return self.known[key]

    def make(self, subject: Subject, values: dict[Field, Any]) -> tuple[Operation, Operation]:
        structure = subject.definition.structure
        operand_types = [values[field] for field in structure.of_role("operand")]
        source = UnregisteredOp("example.values", result_types=rt.present(rt.flatten(operand_types)))
        results = iter(source.results)
        operands = [
            [next(results) for _ in rt.flatten(t)] if isinstance(t, list) else t and next(results)
            for t in operand_types
        ]
        attributes = [rt.lengths(values[f.owner]) if f.owner else values[f] for f in structure.of_role("attribute")]
        regions = [
            rt.present(rt.flatten([values[a] for a in structure.arguments_of(field)])) if values[field] else None
            for field in structure.of_role("region")
            if values[field] or not field.depth
        ]
        successors = [self.successors(subject, field, values) for field in structure.of_role("successor")]
        op = object.__new__(subject.cls)
        rt.build(
            op, operands, [values[f] for f in structure.of_role("result")], attributes, None, None, regions, successors
        )
        for block in (block for region in op.regions for block in region.blocks):
            if block.last_op is None and not op.has_trait("no_terminator"):
                block.append(self.ending(op.name))
        return source, op

    def ending(self, parent: str) -> Operation:
        """A terminator that belongs in this op, or an unregistered one."""
        own = [s for s in self.ops.values() if "terminator" in s.cls.TRAITS and parent in s.definition.parents]
        with suppress(*FAILURES):
            if own and self.rng.random() < 0.7:
                made: Operation = self.rng.choice(own).cls()
                return made
        return UnregisteredOp("example.end")

    def successors(self, subject: Subject, field: Field, values: dict[Field, Any]) -> Any:
        passed = values[subject.definition.passed[field]] if field in subject.definition.passed else None
        lists = (passed if passed is not None else [[]] * values[field]) if field.depth else [passed or []]
        blocks = [Block(types) for types in lists]
        for block in blocks:
            block.append(UnregisteredOp("example.end"))
        return blocks if field.depth else blocks[0]

    def infer(self, subject: Subject, op: Operation, values: dict[Field, Any]) -> bool:
        """Gives fields the types that the spec demands of them. True if that changed any."""
        before = dict(values)
        for field, expected in zip(subject.definition.structure.fields, subject.expected(op)):
            if expected is not None and values[field] is not None and field.depth < 2:
                with suppress(*FAILURES):
                    wanted = expected()
                    values[field] = rt.as_list(wanted, len(values[field])) if field.depth else wanted
                    peers = [
                        peer for peer in subject.definition.structure.peers(field) if peer.arity == "1" == field.arity
                    ]
                    values |= {peer: wanted for peer in peers if peer.role in TYPED_ROLES}
        return values != before
