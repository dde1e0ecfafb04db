"""The ops at whose end memory on the stack is freed."""

from __future__ import annotations

from opweave import Operation
from opweave.queries import ancestors

_SCOPES = {
    "acc": "firstprivate.recipe kernels loop parallel private.recipe reduction.recipe serial",
    "affine": "for parallel",
    "async": "execute",
    "emitc": "class",
    "gpu": "launch",
    "memref": "alloca_scope",
    "omp": "parallel task taskgroup taskloop",
    "scf": "for forall foreach_thread parallel",
    "wasmssa": "global",
}
_NAMES = {f"{dialect}.{name}" for dialect, names in _SCOPES.items() for name in names.split()}
# Every other function is a scope, a user's own too.
_OPEN_FUNCTIONS = {
    "async.func",
    "ml_program.func",
    "ml_program.subgraph",
    "pdl_interp.func",
    "transform.named_sequence",
}


def has_allocation_scope(op: Operation, release: int) -> bool:
    for outer in ancestors(op):
        # The acc of MLIR 15 has no scopes, and an unregistered op has no `NAME`.
        is_listed = outer.NAME in _NAMES and (release > 15 or not outer.name.startswith("acc."))
        if is_listed or (outer.has_trait("function") and outer.name not in _OPEN_FUNCTIONS):
            return True
    return False
