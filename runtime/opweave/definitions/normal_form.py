"""What the readers of generic text and of bytecode leave out, because it says nothing of its own."""

from __future__ import annotations

from ..builtin.attributes import ArrayAttr, DictionaryAttr
from ..ir import edits
from ..ir.operation import Operation
from ..support.evaluation import EVALUATION_ERRORS

_LISTS = {"arg_attrs": "argument_types", "res_attrs": "result_types"}


def drop_empty_annotations(function: Operation) -> None:
    """JAX gives each argument an empty dictionary. The custom form cannot tell that from having none."""
    for key, types in _LISTS.items():
        held = function._attributes.get(key)
        if isinstance(held, ArrayAttr) and all(item is DictionaryAttr({}) for item in held):
            try:
                fits = len(held) == len(getattr(function, types))
            except EVALUATION_ERRORS:
                continue  # The verifier says what is wrong.
            if fits:
                edits.set_attribute(function, key, None)
