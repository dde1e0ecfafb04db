"""Which values may be the dimensions and the symbols of an affine map."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from opweave import IntegerAttr, MemRefType, Operation, Region, Value, index, verifier_notes
from opweave.queries import known_integer

# These are told by their names, so that their dialects do not have to load this one.
_SCOPES = frozenset(
    "builtin.module func.func gpu.func gpu.launch llvm.func shape.func shape.function_library wasmssa.func".split()
)
_INDEX_ARITHMETIC = ("affine.apply", "affine.delinearize_index", "affine.linearize_index")
_SIZES = ("memref.dim", "tensor.dim")
# With the divisors for which they are undefined.
_DIVISIONS = {"arith.divui": (0,), "arith.ceildivui": (0,), "arith.divsi": (0, -1), "arith.ceildivsi": (0, -1)}
# With the field that holds their dynamic sizes.
_SIZED_BUFFERS = {"memref.alloc": "dynamic_sizes", "memref.view": "sizes", "memref.subview": "sizes"}

# The values that have to qualify for one to do so, or None if it cannot.
_Needs = Sequence[Value] | None
_Regions = frozenset[Region | None]


def _is_scope(op: Operation | None) -> bool:
    return op is not None and (op.name in _SCOPES or op.has_trait("affine_scope"))


def _fixed_regions(user: Operation) -> _Regions:
    """The region of the nearest scope, and those around it. Their values do not change while it runs."""
    found: set[Region | None] = set()
    while user.block is not None and (holder := user.parent) is not None:
        if found or _is_scope(holder):
            found.add(user.block.region)
            if holder.has_trait("isolated"):
                break
        user = holder
    return frozenset(found)


def _steps_by_one(op: Operation) -> bool:
    """Such a loop is sure to end."""
    if op.name == "scf.for":
        return len(op.operands) > 2 and known_integer(op.operands[2]) == 1
    return op.name == "affine.for" and op.attributes.get("step") is IntegerAttr(1, index)


def _may_run_anywhere(op: Operation) -> bool:
    if op.name in _DIVISIONS and len(op.operands) == 2:
        return known_integer(op.operands[1]) not in (None, *_DIVISIONS[op.name])
    if op.has_trait("pure_inside") and (op.has_trait("speculatable_inside") or _steps_by_one(op)):
        return all(_may_run_anywhere(inner) for region in op.regions for inner in region.operations)
    return op.has_trait("pure") and op.has_trait("speculatable")


def _maker_behind_casts(shaped: Value) -> Operation | None:
    known: dict[Operation, Operation | None] = verifier_notes(_maker_behind_casts)
    maker, casts = shaped.defining_op, []
    while maker is not None and maker.name == "memref.cast" and maker not in known:
        known[maker] = None  # For a cycle of casts.
        casts.append(maker)
        maker = maker.operands[0].defining_op if isinstance(maker.operands[0].type, MemRefType) else None
    maker = maker and known.get(maker, maker)
    known.update(dict.fromkeys(casts, maker))
    return maker


def _size_needs(shaped: Value, position: int | None) -> _Needs:
    if shaped.block is not None and _is_scope(shaped.block.parent):
        return ()
    maker = _maker_behind_casts(shaped)
    if maker is None or maker.name not in _SIZED_BUFFERS or position is None:
        return None
    made = maker.results[0].type
    if not isinstance(made, MemRefType) or not 0 <= position < made.rank:
        return None
    if made.shape[position] is not None:
        return ()
    sizes: Sequence[Value] = getattr(maker, _SIZED_BUFFERS[maker.name])
    return sizes[made.shape[:position].count(None) :][:1] or None


def _holds(value: Value, needs: Callable[[Value], _Needs], topic: Hashable) -> bool:
    """Each value is looked at once in a run of the verifier, however many ops depend on it."""
    known: dict[Value, bool] = verifier_notes(topic)
    if value in known:
        return known[value]
    # A new value counts as qualified, until a failure is passed on to all that need it.
    dependents: dict[Value, list[Value]] = {}
    pending, failed = [value], []
    while pending:
        if (current := pending.pop()) not in known:
            needed = needs(current) if current.type is index else None
            known[current] = needed is not None
            for other in needed or ():
                dependents.setdefault(other, []).append(current)
                pending.append(other)
        if not known[current]:
            failed.append(current)
    while failed:
        known[current := failed.pop()] = False
        failed += dependents.pop(current, ())
    return known[value]


def _is_symbol(value: Value, fixed: _Regions) -> bool:
    def needs(current: Value) -> _Needs:
        if current.block is not None and current.block.region in fixed:
            return ()
        if (op := current.defining_op) is None:
            return None
        if op.name in _SIZES and len(op.operands) == 2:
            return _size_needs(op.operands[0], known_integer(op.operands[1]))
        return op.operands if op.has_trait("constant") or _may_run_anywhere(op) else None

    return _holds(value, needs, (_is_symbol, fixed))


def _is_induction_variable(value: Value) -> bool:
    loop = value.block.parent if value.defining_op is None and value.block is not None else None
    return loop is not None and (loop.name == "affine.parallel" or (loop.name == "affine.for" and value.index == 0))


def _is_dimension(value: Value, fixed: _Regions) -> bool:
    def needs(current: Value) -> _Needs:
        if _is_induction_variable(current):
            return ()
        if (op := current.defining_op) is not None and op.name in _INDEX_ARITHMETIC:
            return () if current.block is not None and current.block.region in fixed else op.operands
        return () if _is_symbol(current, fixed) else None

    return _holds(value, needs, (_is_dimension, fixed))


def varies(value: Value) -> bool:
    """Whether it is an induction variable, or an affine function of one, and so can only be a dimension."""
    op = value.defining_op
    return _is_induction_variable(value) if op is None else is_dimension(value, op) and not is_symbol(value, op)


def is_symbol(value: Value, user: Operation) -> bool:
    """Whether it is the same all through the scope around `user`."""
    return _is_symbol(value, _fixed_regions(user))


def is_dimension(value: Value, user: Operation) -> bool:
    """Whether it is a symbol, an induction variable, or an affine function of those."""
    return _is_dimension(value, _fixed_regions(user))


def are_affine(values: Sequence[Value], dims: int, user: Operation) -> bool:
    """Whether the first `dims` of them may be dimensions, and the others symbols."""
    fixed = _fixed_regions(user) if values else frozenset()
    return all((_is_dimension if n < dims else _is_symbol)(value, fixed) for n, value in enumerate(values))


def is_affine_anywhere(op: Operation) -> bool:
    """Whether its indices do without the scope around it, so that it stays valid in a caller's loop."""
    return all(
        known_integer(value) is not None or _is_induction_variable(value) or _is_applied(value)
        for value in op.operands
        if value.type is index
    )


def _is_applied(value: Value) -> bool:
    """That op answers for its own operands."""
    return value.defining_op is not None and value.defining_op.name == "affine.apply"
