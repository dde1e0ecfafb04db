"""The rule that nothing in a module of named sequences calls itself."""

from __future__ import annotations

from opweave import Operation, SymbolRefAttr

from . import builtin


def _callees(function: Operation) -> list[Operation]:
    """The calls have not been verified yet, so their attributes are read with care."""
    found = []
    for call in function.walk():
        if isinstance(call, builtin.CallLike):
            symbol = call.attributes.get("callee", call.attributes.get("target"))
            callee = call.lookup(symbol) if isinstance(symbol, SymbolRefAttr) else None
            if isinstance(callee, builtin.FunctionLike):
                found.append(callee)
    return list[Operation](found)


def check_no_recursion(op: Operation, value: object) -> None:
    functions: list[Operation] = [inner for inner in op.walk() if isinstance(inner, builtin.FunctionLike)]
    done: set[Operation] = set()
    active = {op: iter(functions)}
    while active:
        caller = next(reversed(active))
        callee = next(active[caller], None)
        if callee is None:
            done.add(caller)
            del active[caller]
        elif callee in active:
            raise caller.error("cannot be recursive in a module of named sequences")
        elif callee not in done:
            active[callee] = iter(_callees(callee))
