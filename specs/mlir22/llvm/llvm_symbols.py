"""Rules that look through a whole function, or follow one symbol to another."""

from __future__ import annotations

from opweave import CallSiteLoc, Error, FusedLoc, Location, NameLoc, Operation, Type

from . import llvm
from .llvm_globals import global_symbol


def exception_types(function: Operation) -> set[Type]:
    """The types that the landing pads of a function give, and that its resumes take."""
    caught = {pad.res.type for pad in function.walk(llvm.LandingpadOp)}
    return {*caught, *(resume.value.type for resume in function.walk(llvm.ResumeOp))}


def block_tags(function: Operation, tag: llvm.BlockTagAttr) -> list[llvm.BlockTagOp]:
    return [op for op in function.walk(llvm.BlockTagOp) if op.tag is tag]


def has_subprogram(location: Location | None) -> bool:
    """Whether some part of a location is fused with a #llvm.di_subprogram."""
    if isinstance(location, FusedLoc):
        return isinstance(location.metadata, llvm.DISubprogramAttr) or any(map(has_subprogram, location.locations))
    if isinstance(location, CallSiteLoc):
        return has_subprogram(location.callee) or has_subprogram(location.caller)
    return isinstance(location, NameLoc) and has_subprogram(location.child)


def names_a_variable(alias: Operation) -> bool:
    addresses = alias.walk(llvm.AddressOfOp)
    return any(isinstance(global_symbol(address.global_name, address), llvm.GlobalOp) for address in addresses)


def check_resolver(op: llvm.IFuncOp) -> None:
    resolver = global_symbol(op.resolver, op)
    seen = set()
    while isinstance(resolver, llvm.AliasOp) and resolver not in seen:
        seen.add(resolver)
        address = resolver.initializer.operations[-1].operands[0].defining_op
        if not isinstance(address, llvm.AddressOfOp):
            return  # A computed address cannot be followed.
        resolver = global_symbol(address.global_name, address)
    if not isinstance(resolver, llvm.LLVMFuncOp):
        raise Error(f"needs @{op.resolver} to be a function, or an alias of one")
    if not resolver.body.blocks or resolver.linkage == llvm.Linkage.available_externally:
        raise Error("needs a resolver that is defined in this module")
    if not isinstance(resolver.function_type.return_type, llvm.PointerType):
        raise Error("needs a resolver that returns a pointer")
    if op.resolver_type is not llvm.PointerType(op.address_space):
        raise Error(f"needs the type of its resolver to be a pointer in address space {op.address_space}")
