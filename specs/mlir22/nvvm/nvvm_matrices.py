"""Which shapes and element types NVIDIA's matrix instructions have, and the registers that hold their matrices."""

from __future__ import annotations

from typing import Any

from opweave import Error, Type, VectorType, f16, f32, f64, i32
from opweave.queries import types_of

from . import llvm, nvvm

Shape = tuple[int, int, int]
Registers = list[Type]

_F16X2 = VectorType([2], f16)
_BITS = {"tf32": 32, "f16": 16, "bf16": 16, "s8": 8, "u8": 8, "s4": 4, "u4": 4, "b1": 1}
_INTEGERS = ("s8", "u8", "s4", "u4", "b1")
_SMALL_FLOATS = ("e4m3", "e5m2", "e3m2", "e2m3", "e2m1")

# For each shape of the wmma ops: the element types of A and B, and the accumulators that go with each.
_WMMA_USUAL = {"f16": ("f16", "f32"), "s8": ("s32",), "u8": ("s32",)}
_WMMA: dict[Shape, dict[str, tuple[str, ...]]] = {
    (16, 16, 16): _WMMA_USUAL,
    (32, 8, 16): _WMMA_USUAL,
    (8, 32, 16): _WMMA_USUAL,
    (16, 16, 8): {"tf32": ("f32",)},
    (8, 8, 4): {"f64": ("f64",)},
}

# For each element type of A in wgmma: the depth k, the element types of B, and the accumulators.
_WGMMA = {
    "f16": (16, ("f16",), ("f16", "f32")),
    "bf16": (16, ("bf16",), ("f16", "f32")),
    "tf32": (8, ("tf32",), ("f32",)),
    "e4m3": (32, ("e4m3", "e5m2"), ("f16", "f32")),
    "e5m2": (32, ("e4m3", "e5m2"), ("f16", "f32")),
    "s8": (32, ("s8", "u8"), ("s32",)),
    "u8": (32, ("s8", "u8"), ("s32",)),
    "b1": (256, ("b1",), ("s32",)),
}


def _describe(registers: Registers) -> str:
    return f"{len(registers)} x {registers[0]}"


def _require(what: str, values: Any, *choices: Registers) -> None:
    if types_of(values) not in choices:
        raise Error(f"needs {' or '.join(map(_describe, choices))} as {what}")


def _require_result(op: Any, *choices: Registers) -> None:
    if op.res.type not in map(llvm.StructType, choices):
        raise Error(f"needs a struct of {' or '.join(map(_describe, choices))} as its result")


def _unsupported(shape: Shape, *elements: object) -> Error:
    return Error(f"has no form of the shape {'x'.join(map(str, shape))} for {' and '.join(map(str, elements))}")


def _check_16_rows(op: Any, shape: Shape, element: str, is_sparse: bool) -> None:
    bits = 4 if is_sparse and element in _SMALL_FLOATS else _BITS.get(element)
    if bits is None or (is_sparse and element == "b1"):
        raise _unsupported(shape, element)
    # One register in each thread of a warp holds a tile of 8 rows of this length.
    tile = 128 // bits
    counts = (2,) if element in _SMALL_FLOATS else (2, 4) if is_sparse else (1, 2)
    if shape not in [(16, 8, tile * count) for count in counts]:
        raise _unsupported(shape, element)
    tiles = shape[2] // tile
    register: Type = _F16X2 if element == "f16" else i32
    _require("A", op.operand_a, [register] * (tiles if is_sparse else 2 * tiles))
    _require("B", op.operand_b, [register] * tiles)
    accumulators: list[Registers] = [[i32] * 4] if element in _INTEGERS else [[f32] * 4]
    if element == "f16" or element in _SMALL_FLOATS:
        accumulators.append([_F16X2] * 2)
    _require("C", op.operand_c, *accumulators)
    _require_result(op, types_of(op.operand_c))


def _check_8_rows(op: Any, shape: Shape, element: str, is_sparse: bool) -> None:
    inputs: Registers
    accumulators: list[Registers]
    if element == "f16":
        depth, inputs, accumulators = 4, [_F16X2] * 2, [[_F16X2] * 4, [f32] * 8]
    elif element == "f64":
        depth, inputs, accumulators = 4, [f64], [[f64] * 2]
    elif element in _INTEGERS and not (is_sparse and element == "b1"):
        depth, inputs, accumulators = 128 // _BITS[element], [i32], [[i32] * 2]
    else:
        raise _unsupported(shape, element)
    if shape != (8, 8, depth):
        raise _unsupported(shape, element)
    _require("A", op.operand_a, inputs)
    _require("B", op.operand_b, inputs)
    _require("C", op.operand_c, *accumulators)
    _require_result(op, *accumulators)


def check_mma(op: Any) -> None:
    if op.multiplicand_a_ptx_type is None:
        raise Error("needs the attribute 'multiplicandAPtxType'")
    shape, element = (op.shape.m, op.shape.n, op.shape.k), str(op.multiplicand_a_ptx_type)
    check = _check_16_rows if op.shape.m == 16 else _check_8_rows
    check(op, shape, element, isinstance(op, nvvm.MmaSpOp))
    if element in _INTEGERS and element != "b1" and op.int_overflow_behavior is None:
        raise Error(f"needs the attribute 'intOverflowBehavior' for {element}")


def _fragment(op: Any, matrix: str, element: str) -> Registers:
    """What each thread holds of the matrix a, b or c of a wmma op."""
    shape = op.m, op.n, op.k
    forms = _WMMA.get(shape, {})
    if not (any(element in found for found in forms.values()) if matrix == "c" else element in forms):
        raise _unsupported(shape, element)
    if element in ("s8", "u8"):
        return [i32] * ((op.m if matrix == "a" else op.n) // 8)
    usual: dict[str, Registers] = {"f16": [_F16X2] * 8, "tf32": [i32] * 4, "f64": [f64]}
    accumulators: dict[str, Registers] = {"f16": [_F16X2] * 4, "f32": [f32] * 8, "s32": [i32] * 8, "f64": [f64] * 2}
    return (accumulators if matrix == "c" else usual)[element]


def check_wmma_load(op: Any) -> None:
    registers = _fragment(op, str(op.frag), str(op.eltype))
    if registers != [f64]:
        _require_result(op, registers)
    elif op.res.type != f64:
        raise Error("needs f64 as its result")


def check_wmma_store(op: Any) -> None:
    _require("its data", op.args, _fragment(op, "c", str(op.eltype)))


def check_wmma_mma(op: Any) -> None:
    shape, element, accumulator = (op.m, op.n, op.k), str(op.eltype_a), str(op.eltype_b)
    if accumulator not in _WMMA.get(shape, {}).get(element, ()):
        raise _unsupported(shape, element, accumulator)
    a, b, c = _fragment(op, "a", element), _fragment(op, "b", element), _fragment(op, "c", accumulator)
    if types_of(op.args) != a + b + c:
        raise Error(f"needs {_describe(a)}, {_describe(b)} and {_describe(c)} as its operands")
    _require_result(op, c)


def check_wgmma(op: Any) -> None:
    shape, a, b, d = (op.shape.m, op.shape.n, op.shape.k), str(op.type_a), str(op.type_b), str(op.type_d)
    depth, partners, accumulators = _WGMMA.get(a, (0, (), ()))
    if b not in partners or d not in accumulators:
        raise Error(f"cannot multiply {a} by {b} into {d}")
    columns = [*range(8, 32, 8), *range(32, 257, 16 if d == "s32" else 8)]
    if shape not in [(64, n, depth) for n in columns]:
        raise _unsupported(shape, a)
    count, fields = op.shape.n // (4 if d == "f16" else 2), op.inouts.type.body
    if len(fields) != count or len(set(fields)) != 1:
        raise Error(f"needs a struct of {count} fields of one type as its accumulator")
