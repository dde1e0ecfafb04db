"""The bodies of named ops, built from the formulas that the spec declares."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib import import_module
from typing import Any

from opweave import (
    Builder,
    ComplexType,
    Error,
    FloatType,
    IntegerType,
    MemRefType,
    Operation,
    RankedTensorType,
    Region,
    Type,
    Value,
    f64,
    i1,
    i32,
    i64,
    index,
)

# By function: the class of its op for floats, integers, booleans and complex numbers.
_ARITHMETIC = {
    "add": ("arith.AddFOp", "arith.AddIOp", "arith.OrIOp", "complex.AddOp"),
    "sub": ("arith.SubFOp", "arith.SubIOp", None, "complex.SubOp"),
    "mul": ("arith.MulFOp", "arith.MulIOp", "arith.AndIOp", "complex.MulOp"),
    "div": ("arith.DivFOp", "arith.DivSIOp", None, "complex.DivOp"),
    "div_unsigned": (None, "arith.DivUIOp", None, None),
    "max_signed": ("arith.MaximumFOp", "arith.MaxSIOp", "arith.MaxSIOp", None),
    "min_signed": ("arith.MinimumFOp", "arith.MinSIOp", "arith.MinSIOp", None),
    "max_unsigned": (None, "arith.MaxUIOp", None, None),
    "min_unsigned": (None, "arith.MinUIOp", None, None),
    "powf": ("math.PowFOp", None, None, None),
}
_OF_ONE_FLOAT = {name: f"math.{name.title()}Op" for name in "exp log ceil floor round sqrt rsqrt tanh erf".split()}
_OF_ONE_FLOAT |= {"abs": "math.AbsFOp", "negf": "arith.NegFOp"}
_OPERATORS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul"}
_PRODUCTS_AND_SUMS = {
    ("arith.mulf", "arith.addf"),
    ("arith.muli", "arith.addi"),
    ("arith.andi", "arith.ori"),
    ("complex.mul", "complex.add"),
}


@cache
def _op_class(path: str) -> Any:
    """Its dialect is loaded only now, since most programs need no more than arith."""
    dialect, _, name = path.partition(".")
    return getattr(import_module(f".{dialect}", __package__), name)


def _made(path: str, *arguments: object) -> Value:
    op: Operation = _op_class(path)(*arguments)
    return op.results[0]


def _sort(type: Type) -> int | None:
    """Its place in the rows of `_ARITHMETIC`."""
    if isinstance(type, IntegerType):
        return 2 if type.width == 1 else 1
    return 0 if isinstance(type, FloatType) else 3 if isinstance(type, ComplexType) else None


def _applied(function: str, values: list[Value]) -> Value:
    first, sort = values[0], _sort(values[0].type)
    if function == "select":
        if first.type is i1 and values[1].type is values[2].type:
            return _made("arith.SelectOp", *values)
    elif function in _ARITHMETIC:
        if sort is not None and first.type is values[1].type and (path := _ARITHMETIC[function][sort]):
            return _made(path, *values)
    elif isinstance(first.type, FloatType):
        if function == "reciprocal":
            return _applied("div", [_made("arith.ConstantOp", 1.0, first.type), first])
        return _applied("mul", [first, first]) if function == "square" else _made(_OF_ONE_FLOAT[function], first)
    raise Error(f"cannot apply '{function}' to {' and '.join(str(value.type) for value in values)}")


def _conversion(source: Type, target: Type, unsigned: bool) -> str | None:
    sign = "UI" if unsigned else "SI"
    if isinstance(source, IntegerType) and isinstance(target, IntegerType) and source.width != target.width:
        return f"Ext{sign}" if source.width < target.width else "TruncI"
    if isinstance(source, FloatType) and isinstance(target, FloatType) and source.width != target.width:
        return "ExtF" if source.width < target.width else "TruncF"
    if isinstance(target, IntegerType):
        return f"FPTo{sign}" if isinstance(source, FloatType) else "IndexCast" if source is index else None
    return f"{sign}ToFP" if isinstance(source, IntegerType) and isinstance(target, FloatType) else None


def _converted(value: Value, target: Type, unsigned: bool) -> Value:
    if value.type is target:
        return value
    if isinstance(target, ComplexType) and isinstance(part := target.element_type, FloatType):
        if not isinstance(value.type, ComplexType):
            parts = [_converted(value, part, unsigned), _made("arith.ConstantOp", 0.0, part)]
            return _made("complex.CreateOp", *parts)
        if isinstance(value.type.element_type, FloatType):
            parts = [_made("complex.ReOp", value), _made("complex.ImOp", value)]
            return _made("complex.CreateOp", *[_converted(each, part, unsigned) for each in parts])
    if (name := _conversion(value.type, target, unsigned)) is None:
        raise Error(f"cannot convert {value.type} to {target}")
    return _made(f"arith.{name}Op", value, target)


class _Evaluator:
    """Makes the ops of a formula, from left to right."""

    def __init__(self, names: Sequence[str], arguments: Sequence[Value], unsigned: bool) -> None:
        self.values = dict(zip(names, arguments))
        self.output = arguments[-1].type
        self.unsigned = unsigned

    def run(self, statements: Sequence[Any]) -> Value:
        for assignment in statements[:-1]:
            self.values[assignment.targets[0].id] = self.value(assignment.value)
        return self.value(statements[-1].value)

    def value(self, node: Any) -> Value:
        if isinstance(node, ast.Name):
            return self.values[node.id]
        if isinstance(node, ast.Constant):
            return _made("arith.ConstantOp", node.value, f64 if isinstance(node.value, float) else i64)
        if isinstance(node, ast.BinOp):
            return _applied(_OPERATORS[type(node.op)], [self.value(node.left), self.value(node.right)])
        function = node.func.id
        if function == "index":
            return _made("linalg.IndexOp", node.args[0].value)
        values = [self.value(argument) for argument in node.args]
        if function in ("cast", "cast_unsigned"):
            return _converted(values[0], self.output, self.unsigned or function == "cast_unsigned")
        if function in ("i32", "f64"):
            return _converted(values[0], i32 if function == "i32" else f64, False)
        return _applied(function, values)


@cache
def _parsed(formula: str) -> tuple[list[str], list[ast.stmt]]:
    header, _, statements = formula.partition(" -> ")
    return header.strip("()").split(", "), ast.parse(statements).body


def _scalars(types: Sequence[Type]) -> tuple[Type, ...]:
    return tuple([type.element_type if isinstance(type, (MemRefType, RankedTensorType)) else type for type in types])


def _built(formula: str, scalars: Sequence[Type], unsigned: bool) -> Region:
    from .linalg import YieldOp

    names, statements = _parsed(formula)
    region = Region()
    block = region.add_block(scalars)
    with Builder(block):
        YieldOp([_Evaluator(names, block.arguments, unsigned).run(statements)])
    return region


@lru_cache(maxsize=1024)
def _model(formula: str, scalars: tuple[Type, ...], unsigned: bool) -> Region:
    """A verified body. Its ops have no place in the text, so their faults are those of the op that holds them."""
    region = _built(formula, scalars, unsigned)
    *inner, last = region.operations
    if (found := last.operands[0].type) is not scalars[-1]:
        raise Error(f"works out elements of {found}, but its output holds {scalars[-1]}")
    for op in inner:
        try:
            if op.name != "linalg.index":
                op.verify()
        except Error as error:
            raise Error(f"cannot work on elements of these types: {error.message}") from None
    return region


def _key(formula: str, inputs: Sequence[Type], outputs: Sequence[Type], cast: object) -> tuple[str, Any, bool]:
    count = len(_parsed(formula)[0]) - 1
    if len(inputs) != count or len(outputs) != 1:
        raise Error(f"needs {count} input{'s' * (count > 1)} and one output, not {len(inputs)} and {len(outputs)}")
    if not all(isinstance(type, Type) for type in (*inputs, *outputs)):
        raise Error("needs one value for each input and output")
    return formula, _scalars([*inputs, *outputs]), str(cast) == "cast_unsigned"


def body_of(formula: str, inputs: Sequence[Type], outputs: Sequence[Type], cast: object = None) -> Region:
    """A new body for operands of these types. `cast` is a `TypeFn`, and signed if it is None."""
    _model(*(key := _key(formula, inputs, outputs, cast)))
    return _built(*key)


def parsed_body(formula: str, inputs: Sequence[Type], outputs: Sequence[Type], cast: object) -> Region:
    """The same, but without ops where the types allow none. The verifier then says why, at the op."""
    key = _key(formula, inputs, outputs, cast)
    try:
        _model(*key)
    except Error:
        (region := Region()).add_block(key[1])
        return region
    return _built(*key)


def _does_the_same(op: Operation, model: Operation, body: Region) -> bool:
    if op.name != model.name or op.attributes != model.attributes or len(op.operands) != len(model.operands):
        return False
    if [result.type for result in op.results] != [result.type for result in model.results]:
        return False
    for operand, wanted in zip(op.operands, model.operands):
        if wanted.defining_op is None:
            if operand is not body.arguments[wanted.index]:
                return False
        elif operand.defining_op is None or not _does_the_same(operand.defining_op, wanted.defining_op, body):
            return False
    return op.name != "linalg.index" or op.block is body.entry


def is_body_of(body: Region, formula: str, inputs: Sequence[Type], outputs: Sequence[Type], cast: object) -> bool:
    """Whether `parsed_body` gives the like of it. Repeated parts may be shared, as they are after `cse`."""
    if not (ops := body.operations):
        return True
    try:
        model = _model(*_key(formula, inputs, outputs, cast))
    except Error:
        return False
    if len(body.arguments) != len(model.arguments) or not all(op.results and op.results[0].has_uses for op in ops[:-1]):
        return False
    return _does_the_same(ops[-1], model.operations[-1], body)


def formula_for(function: str) -> str:
    arguments = "condition, x, y" if function == "select" else "x, y" if function in _ARITHMETIC else "x"
    return f"({arguments}, out) -> {function}({arguments})"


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
