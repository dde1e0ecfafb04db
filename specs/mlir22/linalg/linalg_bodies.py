"""The bodies of named ops: building them from formulas, and recognizing them."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from functools import lru_cache
from typing import Any

from opweave import Builder, Error, MemRefType, Operation, RankedTensorType, Region, Type, Value
from opweave.queries import types_of

from . import linalg
from .linalg_formulas import Formula

_PRODUCTS_AND_SUMS = {
    ("arith.mulf", "arith.addf"),
    ("arith.muli", "arith.addi"),
    ("arith.andi", "arith.ori"),
    ("complex.mul", "complex.add"),
}


def _scalars(formula: Formula, inputs: Sequence[Type], outputs: Sequence[Type]) -> tuple[Type, ...]:
    """The types of the body's arguments."""
    if len(inputs) != (count := formula.inputs) or len(outputs) != 1:
        raise Error(f"needs {count} input{'s' * (count > 1)} and one output, not {len(inputs)} and {len(outputs)}")
    types = (*inputs, *outputs)
    if not all(isinstance(type, Type) for type in types):
        raise Error("needs one value for each input and output")
    return tuple([type.element_type if isinstance(type, (MemRefType, RankedTensorType)) else type for type in types])


@lru_cache(maxsize=1024)
def _model(formula: Formula, scalars: tuple[Type, ...]) -> Region:
    """A verified body, to copy. Its ops have no place in the text, so their faults are those of their holder."""
    with Builder(block := (region := Region()).add_block(scalars)):
        linalg.YieldOp([element := formula.compute(*block.arguments)])
    if element.type is not scalars[-1]:
        raise Error(f"works out elements of {element.type}, but its output holds {scalars[-1]}")
    for op in block.operations[:-1]:
        try:
            if op.name != "linalg.index":
                op.verify()
        except Error as error:
            raise Error(f"cannot work on elements of these types: {error.message}") from None
    return region


def body_of(formula: Formula, inputs: Sequence[Type], outputs: Sequence[Type]) -> Region:
    """A new body for operands of these types."""
    return _model(formula, _scalars(formula, inputs, outputs)).clone()


def parsed_body(formula: Formula, inputs: Sequence[Type], outputs: Sequence[Type]) -> Region:
    """The same, but without ops where the types allow none. The verifier then says why, at the op."""
    scalars = _scalars(formula, inputs, outputs)
    try:
        return _model(formula, scalars).clone()
    except Error:
        (region := Region()).add_block(scalars)
        return region


def _does_the_same(op: Operation, model: Operation, body: Region) -> bool:
    operands, wanted_operands = op.operands, model.operands
    if type(op) is not type(model) or len(operands) != len(wanted_operands) or op.attributes != model.attributes:
        return False
    for operand, wanted in zip(operands, wanted_operands):
        if (source := wanted.defining_op) is None:
            if operand is not body.arguments[wanted.index]:
                return False
        elif operand.type is not wanted.type or (found := operand.defining_op) is None:
            return False
        elif not _does_the_same(found, source, body):
            return False
    return op.name != "linalg.index" or op.block is body.entry


def is_body_of(body: Region, formula: Formula, inputs: Sequence[Type], outputs: Sequence[Type]) -> bool:
    """Whether `parsed_body` gives the like of it. Repeated parts may be shared, as they are after `cse`."""
    if not (ops := body.operations):
        return True
    try:
        model = _model(formula, _scalars(formula, inputs, outputs))
    except Error:
        return False
    if len(body.arguments) != len(model.arguments) or not all(op.results and op.results[0].has_uses for op in ops[:-1]):
        return False
    return _does_the_same(ops[-1], model.operations[-1], body)


def updating_body(op: Any) -> ExitStack:
    """For a `with` around edits to attributes and operands. A usual body follows them, and any other stays."""

    def parts() -> tuple[Formula, list[Type], list[Type]]:
        return op.formula, types_of(op.inputs), types_of(op.outputs)

    def update(before: object) -> None:
        if parts() != before:
            for block in list(op.scalar_body.blocks):
                block.erase()
            try:
                body_of(*parts()).move_blocks(op.scalar_body)
            except Error:  # A later edit may mend it. Until then the verifier says why there is no body.
                op.scalar_body.add_block()

    afterwards = ExitStack()
    if is_body_of(op.scalar_body, *parts()):
        afterwards.callback(update, parts())
    return afterwards


def _unconverted(value: Value) -> Value:
    """What it comes from through pure ops with one operand."""
    seen = set()
    while (op := value.defining_op) is not None and len(op.operands) == 1 and op.has_trait("pure") and op not in seen:
        seen.add(op)
        value = op.operands[0]
    return value


def multiplies_and_adds(body: Region) -> bool:
    def parts(value: Value) -> tuple[str, set[Value]]:
        op = _unconverted(value).defining_op
        return ("", set()) if op is None else (op.name, set(map(_unconverted, op.operands)))

    last = body.entry.last_op
    if len(body.arguments) != 3 or last is None or len(last.operands) != 1:
        return False
    addition, terms = parts(last.operands[0])
    if len(terms) != 2 or body.arguments[2] not in terms:
        return False
    multiplication, factors = parts(*terms - {body.arguments[2]})
    return (multiplication, addition) in _PRODUCTS_AND_SUMS and factors == set(body.arguments[:2])
