"""The built-in passes, whose time has to grow no faster than the IR. Each probe parses its program untimed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from .harness import Bench, probe


def _timed(run: Callable[[Any], object], body: list[str], others: str = "") -> Iterator[None]:
    """Each step of the body makes `%v(n + 1)` from `%v(n)`."""
    from opweave import Context
    from opweave_dialects import mlir22

    start = "func.func @f(%x: i32) -> i32 {\n%v0 = arith.constant 1 : i32\n%yes = arith.constant true"
    module = Context(mlir22).parse("\n".join([others, start, *body, f"return %v{len(body)} : i32\n}}"]))
    yield
    run(module)
    yield


def fold_sums(count: int) -> Iterator[None]:
    from opweave import canonicalize

    return _timed(canonicalize, [f"%v{n + 1} = arith.addi %v{n}, %v0 : i32" for n in range(count)])


def fold_branches(count: int) -> Iterator[None]:
    from opweave import canonicalize

    step = "cf.cond_br %yes, ^a{0}, ^b{0}\n^b{0}: return %x : i32\n^a{0}: %v{1} = arith.addi %v{0}, %x : i32"
    return _timed(canonicalize, [step.format(n, n + 1) for n in range(count)])


def _inlined(count: int, callees: int, body: str) -> Iterator[None]:
    from opweave import inline

    others = "\n".join(f"func.func private @g{n}(%a: i32) -> i32 {{\n{body}\n}}" for n in range(callees))
    return _timed(inline, [f"%v{n + 1} = call @g{n % callees}(%v{n}) : (i32) -> i32" for n in range(count)], others)


def inline_functions(count: int) -> Iterator[None]:
    return _inlined(count, count, "%b = arith.addi %a, %a : i32\nreturn %b : i32")


def inline_branches(count: int) -> Iterator[None]:
    return _inlined(count, 1, "cf.br ^end\n^end: return %a : i32")


def convert_sums(count: int) -> Iterator[None]:
    from opweave import convert, i32, i64
    from opweave_dialects.mlir22 import arith

    def widen(op: Any) -> Any:
        return arith.AddIOp(op.lhs, op.rhs) if isinstance(op, arith.AddIOp) and op.result.type is i32 else None

    body = [f"%v{n + 1} = arith.addi %v{n}, %x : i32" for n in range(count)]
    return _timed(lambda module: convert(module, lambda type: i64 if type is i32 else None, [widen]), body)


_PROBES = {
    "canonicalize, sums of constants": fold_sums,
    "canonicalize, known branches": fold_branches,
    "inline, a function for each call": inline_functions,
    "inline, calls of a function that branches": inline_branches,
    "convert, sums": convert_sums,
}


def passes(bench: Bench) -> None:
    count = bench.size(3_000)
    for name, run in _PROBES.items():
        [(small, large)] = bench.steps(probe(run, count), probe(run, 10 * count))
        print(f"{name}: {count:,} take {small:.3f} s, and {10 * count:,} take {large:.3f} s")
        bench.report("time for each", large / small / 10, most=2)
