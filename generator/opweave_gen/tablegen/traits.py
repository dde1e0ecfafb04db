"""The traits of ops, as keys of a spec."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..naming import snake_case
from .cpp_expressions import translate
from .known import Known, dialect_name, last_name, short_name
from .op_draft import OpDraft
from .predicates import condition
from .records import Record, Untranslatable

_RENAMED = {
    "IsTerminator": "terminator",
    "IsIsolatedFromAbove": "isolated",
    "HasOnlyGraphRegion": "graph",
    "ConstantLike": "constant",
    "IsCommutative": "commutative",
    "AlwaysSpeculatableImplTrait": "speculatable",
    "RecursivelySpeculatableImplTrait": "speculatable_inside",
    "HasRecursiveMemoryEffects": "pure_inside",
    "HasRecursiveSideEffects": "pure_inside",
}
# They matter to passes, and say nothing about text or validity.
_WITHOUT_CHECKS = re.compile(
    r"Scalarizable|Vectorizable|Tensorizable|ReturnLike"
    r"|AutomaticAllocationScope|MemRefsNormalizable|AffineScope|IsIdempotent|IsInvolution"
    r"|HasParallelRegion|AttrSized\w+Segments|HasDefaultDLTIDataLayout|OpInvariants|InferTypeOpAdaptor"
)
_ALL_MATCH = {
    "AllElementTypesMatch": ("element", "element type"),
    "AllShapesMatch": ("shape", "shape"),
    "AllElementCountsMatch": ("size", "number of elements"),
}


def traits_of(record: Record) -> Iterator[Record]:
    for trait in record.children("traits"):
        yield from traits_of(trait) if trait.isa("TraitList") else [trait]


def trait_name(trait: Record) -> str:
    name = trait.text("cppInterfaceName") or re.sub(r"<.*|::(Impl|Trait)$", "", trait.text("trait"))
    return last_name(name) or (trait.classes[-1].rpartition("_")[2] if trait.is_anonymous else short_name(trait))


def known_trait(known: Known, name: str) -> str | None:
    wishes = [snake_case(name), snake_case(re.sub(r"(Op|Attr|Type)?(Interface|Trait)$", "", name))]
    return known.find(None, wishes, "traits")


def _op_names(op: OpDraft, trait: Record) -> list[str]:
    """Of the ops in a trait such as `HasParent<A, B>`."""
    names = []
    for cpp in trait.text("trait").partition("<")[2].rpartition(">")[0].split(","):
        dialect = op.known.dialect_of(cpp)
        found = [r for r in op.known.records.of_class("Op") if short_name(r) == last_name(cpp)]
        if found := [r for r in found if dialect_name(r) == (dialect or op.known.name)]:
            names.append(f"{dialect_name(found[0])}.{found[0].text('opName')}")
        elif entry := op.known.op_entry(dialect or "builtin", last_name(cpp)):
            names.append(f"{entry.spec.name}.{entry.name}")
        else:
            raise Untranslatable(f"trait {trait_name(trait)}")
    return names


def apply_trait(op: OpDraft, trait: Record) -> None:
    name, node = trait_name(trait), op.node
    operands, results, regions = (node[key] for key in ("operands", "results", "regions"))
    if name in _RENAMED:
        op.add("traits", _RENAMED[name])
    elif trait.isa("MemoryEffects") or name == "FunctionOpInterface":
        return
    elif name in ("SameOperandsAndResultType", "SameTypeOperands"):
        op.add("same_type", [*operands, *(results if name == "SameOperandsAndResultType" else ())])
    elif trait.isa("AllTypesMatch"):
        first, *others = names = [op.name(value) for value in trait.fields["values"]]
        if all("variadic" in (operands | results).get(name, ()) for name in names):
            for other in others:
                (operands | results)[other]["equals"] = f"{op.spelled(first)}.type"
        else:
            op.add("same_type", names)
    elif trait.isa("TypesMatchWith"):
        _types_match(op, trait)
    elif match := next((_ALL_MATCH[key] for key in _ALL_MATCH if trait.isa(key)), None):
        fields = [op.name(value) for value in trait.fields["values"]]
        check = (
            f"all_same({match[0]}(t) for t in present(flatten([{', '.join(op.spelled(f) + '.type' for f in fields)}])))"
        )
        op.add("verify", {"check": check, "error": f"needs {' and '.join(fields)} to have one {match[1]}"})
    elif name in ("HasParent", "ParentOneOf"):
        parents = _op_names(op, trait)
        node["parent"] = parents[0] if len(parents) == 1 else parents
    elif name in ("SingleBlock", "SingleBlockImplicitTerminator", "NoRegionArguments"):
        for region in regions.values():
            region |= (
                {"arguments": {}}
                if name == "NoRegionArguments"
                else {"blocks": region.get("blocks", "0..1"), "filled": True}
            )
            region |= {"implicit_terminator": _op_names(op, trait)[0]} if name.endswith("Terminator") else {}
    elif name in ("SameVariadicOperandSize", "SameVariadicResultSize"):
        node[f"{'operand' if 'Operand' in name else 'result'}_segments"] = "equal"
    elif name == "SymbolOpInterface":
        op.add("traits", "symbol")
        if "OpTrait::SymbolTable" in trait.text("verify"):
            op.add("traits", "in_symbol_table")
    elif found := known_trait(op.known, name):
        op.add("traits", found)
    elif trait.isa("PredOpTrait") and (predicate := trait.child("predicate")):
        try:
            op.add("verify", {"check": condition(predicate, op.known, op.cpp_variable)})
        except Untranslatable:
            raise Untranslatable("C++ predicate" if name == "PredOpTrait" else f"trait {name}") from None
    elif name == "OpAsmOpInterface" and trait.fields.get("alwaysOverriddenMethods"):
        raise Untranslatable("C++ names of values")
    elif name == "InferTypeOpInterface" and trait.isa("DeclareInterfaceMethods"):
        # MLIR compares the results with what the C++ infers.
        raise Untranslatable("C++ type inference")
    elif trait.text("verify") or name == "SymbolUserOpInterface":
        raise Untranslatable(f"trait {name}")
    elif not trait.isa(
        "Interface", "InterfaceTrait", "GenInternalTrait", "GenInternalOpTrait"
    ) and not _WITHOUT_CHECKS.fullmatch(name):
        raise Untranslatable(f"trait {name}")


def _types_match(op: OpDraft, trait: Record) -> None:
    source, target = op.name(trait.text("lhs")), op.name(trait.text("rhs"))
    options = op.node["operands"].get(target) or op.node["results"].get(target)
    try:
        subject = f"{op.spelled(source)}.type"
        expected = translate(
            trait.text("transformer"), op.known, lambda name: subject if name == "_self" else op.cpp_variable(name)
        )
    except Untranslatable:
        raise Untranslatable(f"C++ relation of {source} and {target}") from None
    if expected == subject and not trait.isa("RangedTypesMatchWith"):
        op.add("same_type", [source, target])
    elif options is not None and "equals" not in options and "optional" not in op.node["operands"].get(source, ()):
        options["equals"] = expected
    else:
        present = " and ".join(f"{op.spelled(name)} is not None" for name in (source, target))
        op.add("verify", {"when": present, "check": f"same({op.spelled(target)}.type, {expected})"})
