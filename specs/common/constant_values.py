"""How hooks read a constant."""

from __future__ import annotations

from opweave import Attribute, Value

from . import builtin


def constant_attribute(value: Value) -> Attribute | None:
    """None unless an op with the trait `constant` defines the value. A user's op may have only that trait."""
    if (op := value.defining_op) is None or not op.has_trait("constant"):
        return None
    try:
        return op.constant_value if isinstance(op, builtin.ConstantLike) else op.attributes.get("value")
    except (AttributeError, LookupError):  # It may come later, and so not have been verified.
        return None
