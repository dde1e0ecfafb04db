"""Changes the arguments and results of a function, for `reduce`."""

from __future__ import annotations

import warnings
from collections.abc import Sequence

from opweave import ArrayAttr, Context, DictionaryAttr, FunctionType, Operation, Type, UnregisteredOp, Value

from .symbols import ancestors

# By the function's name: the op that returns from it, and the one that goes to another block.
TERMINATORS = {"func.func": ("func.return", "cf.br"), "llvm.func": ("llvm.return", "llvm.br")}


def is_editable(op: Operation) -> bool:
    """Whether it is a function with a body, and of a type that we can write."""
    if isinstance(op, UnregisteredOp) or not op.regions or not op.regions[0].blocks:
        return False
    return op.name == "llvm.func" or isinstance(getattr(op.attributes.get("function_type"), "value", 0), FunctionType)


def function_around(op: Operation) -> Operation | None:
    """The one whose arguments the op may use. An unknown op on the way may be isolated."""
    for outer in ancestors(op.parent):
        if isinstance(outer, UnregisteredOp) or outer.has_trait("isolated"):
            return outer if is_editable(outer) else None
    return None


def result_types(function: Operation) -> list[Type]:
    return list(getattr(function, "result_types", ()))


def returns(function: Operation) -> list[Operation]:
    ends = [block.last_op for block in function.regions[0].blocks]
    return [
        op for op in ends if op is not None and not op.successors and len(op.operands) == len(result_types(function))
    ]


def update_type(function: Operation, context: Context, results: Sequence[Type] | None = None) -> None:
    """Makes the function's type fit the arguments of its body."""
    inputs = [value.type for value in function.regions[0].arguments]
    results = result_types(function) if results is None else results
    if function.name == "llvm.func":
        written = f"!llvm.func<{', '.join(map(str, results)) or 'void'} ({', '.join(map(str, inputs))})>"
        with warnings.catch_warnings(action="ignore"):
            function.attributes["function_type"] = context.parse_type(written)
    else:
        function.attributes["function_type"] = FunctionType(inputs, results)
    if isinstance(known := function.attributes.get("arg_attrs"), ArrayAttr):
        function.attributes["arg_attrs"] = [*known.value, *[DictionaryAttr({})] * (len(inputs) - len(known.value))]


def _drop_entry(function: Operation, key: str, position: int) -> None:
    if isinstance(known := function.attributes.get(key), ArrayAttr):
        function.attributes[key] = [entry for at, entry in enumerate(known.value) if at != position]


def drop_argument(function: Operation, position: int, context: Context) -> None:
    function.regions[0].entry.erase_argument(position)
    _drop_entry(function, "arg_attrs", position)
    update_type(function, context)


def replace_result(function: Operation, position: int, values: Sequence[Value], context: Context) -> None:
    """The function no longer returns what it did at this position, and returns these values last."""
    types = result_types(function)
    for old in returns(function):
        old.replace_with(context.create(old.name, [*old.operands[:position], *old.operands[position + 1 :], *values]))
    if values:
        function.attributes.pop("res_attrs", None)
    _drop_entry(function, "res_attrs", position)
    update_type(function, context, [*types[:position], *types[position + 1 :], *(value.type for value in values)])
