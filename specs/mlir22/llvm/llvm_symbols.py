"""Rules that look through a whole function, or follow one symbol to another."""

from __future__ import annotations

from opweave import (
    Attribute,
    CallSiteLoc,
    Error,
    FusedLoc,
    Location,
    NameLoc,
    Operation,
    SymbolRefAttr,
    Type,
    TypeAttr,
    verifier_notes,
)

from . import llvm
from .llvm_globals import global_symbol


def exception_types(function: Operation) -> set[Type]:
    """The types that the landing pads of a function give, and that its resumes take."""
    caught = {pad.res.type for pad in function.walk(llvm.LandingpadOp)}
    return {*caught, *(resume.value.type for resume in function.walk(llvm.ResumeOp))}


def tagged_op(function: Operation, tag: Attribute) -> Operation | None:
    """The first llvm.blocktag that has this tag in a function."""
    indexes: dict[Operation, dict[Attribute | None, Operation]] = verifier_notes(tagged_op)
    if function not in indexes:
        indexes[function] = {op.attributes.get("tag"): op for op in reversed(list(function.walk(llvm.BlockTagOp)))}
    return indexes[function].get(tag)


def has_subprogram(location: Location | None) -> bool:
    """Whether some part of a location is fused with a #llvm.di_subprogram."""
    if isinstance(location, FusedLoc):
        return isinstance(location.metadata, llvm.DISubprogramAttr) or any(map(has_subprogram, location.locations))
    if isinstance(location, CallSiteLoc):
        return has_subprogram(location.callee) or has_subprogram(location.caller)
    return isinstance(location, NameLoc) and has_subprogram(location.child)


def _target(address: llvm.AddressOfOp) -> Operation | None:
    name = address.attributes.get("global_name")
    target: Operation | None = global_symbol(name.root, address) if isinstance(name, SymbolRefAttr) else None
    return target


def names_a_variable(alias: Operation) -> bool:
    return any(isinstance(_target(address), llvm.GlobalOp) for address in alias.walk(llvm.AddressOfOp))


def check_resolver(op: llvm.IFuncOp) -> None:
    """From inside a comdat it finds ops that are not verified yet, so it assumes nothing about them."""
    resolver = global_symbol(op.resolver, op)
    seen = set()
    while isinstance(resolver, llvm.AliasOp) and resolver not in seen:
        seen.add(resolver)
        end = resolver.initializer.entry.last_op if resolver.initializer.blocks else None
        address = end.operands[0].defining_op if end is not None and end.operands else None
        if not isinstance(address, llvm.AddressOfOp):
            return  # A computed address cannot be followed.
        resolver = _target(address)
    if not isinstance(resolver, llvm.LLVMFuncOp):
        raise Error(f"needs @{op.resolver} to be a function, or an alias of one")
    linkage, stated = resolver.attributes.get("linkage"), resolver.attributes.get("function_type")
    if not resolver.body.blocks or linkage is llvm.LinkageAttr(llvm.Linkage.available_externally):
        raise Error("needs a resolver that is defined in this module")
    signature = stated.value if isinstance(stated, TypeAttr) else None
    if not isinstance(signature, llvm.FunctionType) or not isinstance(signature.return_type, llvm.PointerType):
        raise Error("needs a resolver that returns a pointer")
    if op.resolver_type is not llvm.PointerType(op.address_space):
        raise Error(f"needs the type of its resolver to be a pointer in address space {op.address_space}")
