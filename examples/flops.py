"""Counts the floating-point operations of a program from JAX: `python flops.py attention.mlir`.

The file holds the text of `jax.jit(f).lower(x).as_text()`. Each region of a loop or a branch counts once.
"""

import sys
from collections import Counter
from math import prod

from opweave import Context, Error, FloatType, Operation, RankedTensorType, Value
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import builtin, stablehlo


def sizes(value: Value) -> list[int]:
    """A dynamic size counts as 1."""
    return (
        [1 if size is None else size for size in value.type.shape] if isinstance(value.type, RankedTensorType) else []
    )


def has_floats(value: Value) -> bool:
    return isinstance(value.type, RankedTensorType) and isinstance(value.type.element_type, FloatType)


def own_flops(op: Operation) -> int:
    if not op.operands or not has_floats(op.operands[0]):
        return 0
    if isinstance(op, stablehlo.DotGeneralOp):
        terms = prod(sizes(op.lhs)[axis] for axis in op.dot_dimension_numbers.lhs_contracting_dimensions)
        return 2 * terms * prod(sizes(op.result))
    if isinstance(op, stablehlo.ConvolutionOp):
        features = op.dimension_numbers.kernel_output_feature_dimension
        terms = prod(size for axis, size in enumerate(sizes(op.rhs)) if axis != features)
        return 2 * terms * prod(sizes(op.result))
    return prod(sizes(op.operands[0])) if op.has_trait("elementwise") else 0


def runs_of_regions(op: Operation) -> int:
    if isinstance(op, stablehlo.ReduceOp):
        return prod(sizes(op.inputs[0]))
    if isinstance(op, stablehlo.ReduceWindowOp):
        return prod(sizes(op.outputs[0])) * prod(op.window_dimensions)
    if isinstance(op, stablehlo.ScatterOp):
        return prod(sizes(op.updates[0]))
    return 1


def count(op: Operation, totals: Counter[str], times: int = 1) -> None:
    totals[op.name] += times * own_flops(op)
    if isinstance(op, builtin.CallLike) and op.called_op is not None:
        count(op.called_op, totals, times)
    for region in op.regions:
        for inner in region.operations:
            count(inner, totals, times * runs_of_regions(op))


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        sys.exit("usage: flops.py FILE")
    try:
        function = Context(mlir22).parse_file(arguments[0]).lookup("main")
    except (Error, OSError) as error:
        sys.exit(str(error))
    if function is None:
        sys.exit(f"{arguments[0]} has no function @main")
    totals: Counter[str] = Counter()
    count(function, totals)
    for name, flops in [*(+totals).most_common(), ("total", totals.total())]:
        print(f"{flops:>12,}  {name}")


if __name__ == "__main__":
    main(sys.argv[1:])
