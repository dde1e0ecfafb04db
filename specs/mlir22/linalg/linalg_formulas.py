"""What each named op works out from one element of each operand, and the scalar ops that do it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from opweave import ComplexType, Error, FloatType, IntegerType, Operation, Type, Value, f64, i1, i32, i64, index

# math and complex are imported where they are used, since most programs need no more than arith.
from . import arith
from .linalg import ElementwiseKind as Kind
from .linalg import IndexOp, TypeFn


class Formula(NamedTuple):
    """`compute` takes an element of each input and of the output. It makes ops, and gives the output's new element."""

    inputs: int
    compute: Callable[..., Value]


_OpsByKind = dict[Kind, Callable[..., Operation]]
_EXTREMES: _OpsByKind = {Kind.max_signed: arith.MaxSIOp, Kind.min_signed: arith.MinSIOp}
_ON_BOOLEANS: _OpsByKind = {Kind.add: arith.OrIOp, Kind.mul: arith.AndIOp, **_EXTREMES}
_ON_INTEGERS: _OpsByKind = {Kind.add: arith.AddIOp, Kind.sub: arith.SubIOp, Kind.mul: arith.MulIOp, **_EXTREMES}
_ON_INTEGERS |= {Kind.div: arith.DivSIOp, Kind.div_unsigned: arith.DivUIOp}
_ON_INTEGERS |= {Kind.max_unsigned: arith.MaxUIOp, Kind.min_unsigned: arith.MinUIOp}
_ON_FLOATS: _OpsByKind = {
    **{Kind.add: arith.AddFOp, Kind.sub: arith.SubFOp, Kind.mul: arith.MulFOp, Kind.div: arith.DivFOp},
    **{Kind.max_signed: arith.MaximumFOp, Kind.min_signed: arith.MinimumFOp, Kind.negf: arith.NegFOp},
    Kind.square: lambda x: arith.MulFOp(x, x),
    Kind.reciprocal: lambda x: arith.DivFOp(arith.ConstantOp(1.0, x.type), x),
}


def _op_for(kind: Kind, type: Type) -> Callable[..., Operation] | None:
    if isinstance(type, IntegerType):
        return (_ON_BOOLEANS if type.width == 1 else _ON_INTEGERS).get(kind)
    ops: _OpsByKind = {}
    if isinstance(type, ComplexType):
        from . import complex

        ops = {Kind.add: complex.AddOp, Kind.sub: complex.SubOp, Kind.mul: complex.MulOp, Kind.div: complex.DivOp}
    elif isinstance(type, FloatType) and kind not in (ops := _ON_FLOATS):
        from . import math

        ops = {Kind.exp: math.ExpOp, Kind.log: math.LogOp, Kind.abs: math.AbsFOp, Kind.powf: math.PowFOp}
        ops |= {Kind.ceil: math.CeilOp, Kind.floor: math.FloorOp, Kind.round: math.RoundOp, Kind.erf: math.ErfOp}
        ops |= {Kind.sqrt: math.SqrtOp, Kind.rsqrt: math.RsqrtOp, Kind.tanh: math.TanhOp}
    return ops.get(kind)


def _apply(kind: Kind, *values: Value) -> Value:
    if kind is Kind.select and values[0].type is i1 and values[1].type is values[2].type:
        return arith.SelectOp(*values).result
    if values[0].type is values[-1].type and (op := _op_for(kind, values[0].type)):
        return op(*values).results[0]
    raise Error(f"cannot apply '{kind.name}' to {' and '.join(str(value.type) for value in values)}")


def _conversion(source: Type, target: Type, unsigned: bool) -> Callable[[Value, Type], Operation]:
    match source, target:
        case IntegerType(width=old), IntegerType(width=new) if old != new:
            return arith.TruncIOp if old > new else arith.ExtUIOp if unsigned else arith.ExtSIOp
        case FloatType(width=old), FloatType(width=new) if old != new:
            return arith.TruncFOp if old > new else arith.ExtFOp
        case FloatType(), IntegerType():
            return arith.FPToUIOp if unsigned else arith.FPToSIOp
        case IntegerType(), FloatType():
            return arith.UIToFPOp if unsigned else arith.SIToFPOp
        case _, IntegerType() if source is index:
            return arith.IndexCastOp
    raise Error(f"cannot convert {source} to {target}")


def _convert(value: Value, target: Type, cast: TypeFn = TypeFn.cast_signed) -> Value:
    if value.type is target:
        return value
    if isinstance(target, ComplexType) and isinstance(part := target.element_type, FloatType):
        from . import complex

        if not isinstance(value.type, ComplexType):
            return complex.CreateOp(_convert(value, part, cast), arith.ConstantOp(0.0, part)).result
        if isinstance(value.type.element_type, FloatType):
            real, imaginary = complex.ReOp(value).result, complex.ImOp(value).result
            return complex.CreateOp(_convert(real, part), _convert(imaginary, part)).result
    return _conversion(value.type, target, cast is TypeFn.cast_unsigned)(value, target).results[0]


# Each of the following is cached, so that it gives one object, under which the body for some types is remembered.
@cache
def unchanged() -> Formula:
    return Formula(1, lambda x, out: x)


@cache
def converted(cast: TypeFn) -> Formula:
    return Formula(1, lambda x, out: _convert(x, out.type, cast))


@cache
def applied(kind: Kind) -> Formula:
    # The cases of one input come first, and those of two start at `add`.
    inputs = 3 if kind is Kind.select else 2 if kind >= Kind.add else 1
    return Formula(inputs, lambda *elements: _apply(kind, *elements[:-1]))


@cache
def pooled(kind: Kind, cast: TypeFn) -> Formula:
    return Formula(2, lambda x, window, out: _apply(kind, out, _convert(x, out.type, cast)))


@cache
def multiply_add(cast: TypeFn) -> Formula:
    def compute(x: Value, w: Value, out: Value) -> Value:
        return _apply(Kind.add, out, _apply(Kind.mul, _convert(x, out.type, cast), _convert(w, out.type, cast)))

    return Formula(2, compute)


@cache
def quantized_multiply_add() -> Formula:
    def compute(x: Value, w: Value, x_zero: Value, w_zero: Value, out: Value) -> Value:
        x = _apply(Kind.sub, _convert(x, out.type), _convert(x_zero, out.type))
        w = _apply(Kind.sub, _convert(w, out.type), _convert(w_zero, out.type))
        return _apply(Kind.add, out, _apply(Kind.mul, x, w))

    return Formula(4, compute)


@cache
def random_number() -> Formula:
    """Two rounds of a linear congruential generator, scaled to the range."""

    def constant(number: int, type: Type) -> Value:
        return _convert(arith.ConstantOp(number, i64).result, type)

    def next_state(position: Value, state: Value) -> Value:
        product = _apply(Kind.mul, _apply(Kind.add, position, state), constant(1103515245, i32))
        return _apply(Kind.add, product, constant(12345, i32))

    def compute(low: Value, high: Value, seed: Value, out: Value) -> Value:
        half = constant(2147483647, f64)
        column, row = [_convert(IndexOp(loop).result, i32) for loop in (1, 0)]
        number = _apply(Kind.add, half, _convert(next_state(column, next_state(row, seed)), f64))
        scale = _apply(Kind.mul, _apply(Kind.sub, high, low), arith.ConstantOp(2.3283064e-10, f64).result)
        return _convert(_apply(Kind.add, _apply(Kind.mul, number, scale), low), out.type)

    return Formula(3, compute)
