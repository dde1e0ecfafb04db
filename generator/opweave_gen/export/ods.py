"""The names that MLIR's TableGen library has for what the prelude has."""

from __future__ import annotations

import re

CLASSES = {
    "IntegerType": "AnyInteger",
    "IndexType": "Index",
    "FloatType": "AnyFloat",
    "ComplexType": "AnyComplex",
    "NoneType": "NoneType",
    "FunctionType": "FunctionType",
    "TupleType": "AnyTuple",
    "ShapedType": "AnyShaped",
    "VectorType": "AnyVectorOfAnyRank",
    "TensorType": "AnyTensor",
    "RankedTensorType": "AnyRankedTensor",
    "UnrankedTensorType": "AnyUnrankedTensor",
    "MemRefType": "AnyMemRef",
    "UnrankedMemRefType": "AnyUnrankedMemRef",
    "BaseMemRefType": "AnyRankedOrUnrankedMemRef",
    "UnitAttr": "UnitAttr",
    "BoolAttr": "BoolAttr",
    "StringAttr": "StrAttr",
    "IntegerAttr": "APIntAttr",
    "FloatAttr": "AnyFloatAttribute",
    "TypeAttr": "TypeAttr",
    "ArrayAttr": "ArrayAttr",
    "DenseArrayAttr": "AnyDenseArray",
    "DenseElementsAttr": "AnyDenseElements",
    "DictionaryAttr": "DictionaryAttr",
    "SymbolRefAttr": "SymbolRefAttr",
    "AffineMapAttr": "AffineMapAttr",
}
CONDITIONS = {
    "self.is_signless": "AnySignlessInteger",
    "self.is_signed": "AnySignedInteger",
    "self.is_unsigned": "AnyUnsignedInteger",
    "self.has_static_shape": "Type<HasStaticShapePred>",
}
TRAITS = {
    "terminator": "Terminator",
    "no_terminator": "NoTerminator",
    "isolated": "IsolatedFromAbove",
    "graph": "RegionKindInterface, HasOnlyGraphRegion",
    "pure": "NoMemoryEffect",
    "pure_inside": "RecursiveMemoryEffects",
    "speculatable": "AlwaysSpeculatable",
    "speculatable_inside": "RecursivelySpeculatable",
    "commutative": "Commutative",
    "symbol": "Symbol",
    "symbol_table": "SymbolTable",
    "same_operands_shape": "SameOperandsShape",
    "same_operands_and_result_shape": "SameOperandsAndResultShape",
    "same_operands_element_type": "SameOperandsElementType",
    "same_operands_and_result_element_type": "SameOperandsAndResultElementType",
    "elementwise": "Elementwise",
}
# Their accessors would hide those that every op has.
RESERVED = frozenset(("attributes", "attribute_names", "operands", "operation", "operation_name", "regions", "results"))


def scalar_constraint(name: str) -> str:
    """For `i32`, `f16` and the like."""
    if match := re.fullmatch(r"([su]?i)(\d+)", name):
        return f"{match[1].upper()}<{match[2]}>"
    return {"index": "Index", "none": "NoneType"}.get(name, name.upper())


_KEYWORDS = """alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept const
constexpr continue decltype default delete do double else enum explicit export extern false float for friend goto if
inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register
requires return short signed sizeof static struct switch template this throw true try typedef typeid typename union
unsigned using virtual void volatile while xor xor_eq"""
_TAKEN_IN_CPP = RESERVED.union(_KEYWORDS.split())


def is_cpp_name(name: str) -> bool:
    return name.isascii() and name.isidentifier() and name not in _TAKEN_IN_CPP
