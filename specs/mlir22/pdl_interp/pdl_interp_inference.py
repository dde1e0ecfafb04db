"""Which ops can be made without stating their result types."""

from __future__ import annotations

import sys

from opweave import Context, Operation
from opweave.queries import root_of

_NEVER_INFER = ("builtin", "cf", "func")


def may_infer_types(name: str, creator: Operation) -> bool:
    """Specs do not say which ops infer types in MLIR, so most registered ones get the benefit of the doubt."""
    dialect = name.partition(".")[0]
    if dialect in _NEVER_INFER:
        return False
    if Context(sys.modules[__name__.rpartition(".")[0]]).op_class(name) is not None:
        return True
    return any(op.NAME.startswith(f"{dialect}.") for op in root_of(creator).walk())
