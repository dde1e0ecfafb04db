"""Turns multiplications by a power of two into shifts: `python rewrite.py offsets.mlir`."""

import sys

from opweave import Builder, Context, Error, IntegerAttr, Operation, Value
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import arith


def exponent_of(value: Value) -> int | None:
    """The n for which the value is the constant 2**n, if there is one."""
    op = value.defining_op
    if isinstance(op, arith.ConstantOp) and isinstance(op.value, IntegerAttr):
        if op.value.value > 0 and op.value.value.bit_count() == 1:
            return op.value.value.bit_length() - 1
    return None


def use_shifts(module: Operation) -> None:
    for multiply in module.walk(arith.MulIOp):
        for other, factor in ((multiply.lhs, multiply.rhs), (multiply.rhs, multiply.lhs)):
            if (exponent := exponent_of(factor)) is not None:
                with Builder.before(multiply, location=multiply.location):
                    amount = arith.ConstantOp(exponent, factor.type).result
                    multiply.replace_with(arith.ShLIOp(other, amount, overflow_flags=multiply.overflow_flags))
                break
    for constant in module.walk(arith.ConstantOp):
        if not constant.result.has_uses:
            constant.erase()


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        sys.exit("usage: rewrite.py FILE")
    try:
        module = Context(mlir22).parse_file(arguments[0])
    except (Error, OSError) as error:
        sys.exit(str(error))
    use_shifts(module)
    module.verify()
    print(module)


if __name__ == "__main__":
    main(sys.argv[1:])
