"""The interfaces of the prelude that ODS has too, for the ops whose fields C++ can serve them from."""

from __future__ import annotations

from ..model import syntax
from ..model.dialect import Definition
from ..model.fields import Field, FieldValue

_FUNCTION_FRAGMENTS = ["function_signature", "function_body"]


def ods_interfaces(op: Definition) -> dict[str, tuple[Field, ...]]:
    """By the interface's name, the fields that it needs."""
    structure, found = op.structure, dict[str, tuple[Field, ...]]()
    names = {ref.name for ref in op.interfaces if ref.dialect == "builtin"}
    if "FunctionLike" in names and "Function" in [family.name for family in op.families]:
        if structure.pattern("region") == "1":
            found["FunctionLike"] = ()
    if "CallLike" in names:
        target, arguments = _member(op, "call_target"), _member(op, "call_arguments")
        is_symbol = target is not None and target.role == "attribute" and target.kind.form in ("symbol", "symbol_path")
        if target and is_symbol and not target.optional and arguments and arguments.depth == 1:
            found["CallLike"] = target, arguments
    successors = structure.of_role("successor")
    if "BranchLike" in names and successors and all(not item.depth and item in op.passed for item in successors):
        found["BranchLike"] = tuple(op.passed[item] for item in successors)
    value = structure.find("value")
    if op.has_trait("constant") and value and value.role == "attribute" and not value.optional:
        if (
            structure.pattern("result") == "1"
            and not structure.pattern("operand")
            and "constant_value" not in op.derived
        ):
            found["ConstantLike"] = (value,)
    return found


def _member(op: Definition, name: str) -> Field | None:
    given = op.derived.get(name)
    return given.field if isinstance(given, FieldValue) else None if given else op.structure.find(name)


def has_function_syntax(op: Definition) -> bool:
    """That of `func.func`, for which MLIR has a parser and a printer."""
    rest = [item for item in (op.syntax.elements if op.syntax else ()) if not isinstance(item, syntax.Words)]
    if (
        rest
        and isinstance(rest[0], syntax.Choice)
        and getattr(rest[0].branches[0].anchor, "name", "") == "sym_visibility"
    ):
        del rest[0]
    match rest:
        case [
            syntax.Show(view=name),
            syntax.Fragment() as head,
            syntax.Dictionary(keyword=True),
            syntax.Fragment() as body,
        ]:
            return name.field.name == "sym_name" and [head.name, body.name] == _FUNCTION_FRAGMENTS
    return False
