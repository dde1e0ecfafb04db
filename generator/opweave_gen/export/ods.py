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
