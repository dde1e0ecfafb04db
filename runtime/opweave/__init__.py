"""MLIR in pure Python: the IR, its builtin types and attributes, and the `Context` that reads text."""

from typing import TYPE_CHECKING

from . import shapes
from .builtin.affine import AffineExpr, AffineMapAttr, AppliedMap, IntegerSetAttr
from .builtin.attributes import (
    ArrayAttr,
    AttributeLike,
    BoolAttr,
    DenseArrayAttr,
    DictionaryAttr,
    DistinctAttr,
    FloatAttr,
    IntegerAttr,
    StridedLayoutAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    UnitAttr,
)
from .builtin.elements import (
    DenseElementsAttr,
    DenseResourceElementsAttr,
    ElementsAttr,
    OpaqueElementsAttr,
    SparseElementsAttr,
)
from .builtin.locations import CallSiteLoc, FileLoc, FusedLoc, NameLoc
from .builtin.types import (
    BaseMemRefType,
    ComplexType,
    FloatType,
    FunctionType,
    IndexType,
    IntegerType,
    MemRefType,
    NoneType,
    RankedTensorType,
    ShapedType,
    TensorType,
    TupleType,
    UnrankedMemRefType,
    UnrankedTensorType,
    VectorType,
    bf16,
    f16,
    f32,
    f64,
    i1,
    i8,
    i16,
    i32,
    i64,
    index,
    none,
)
from .builtin.unknown import OpaqueAttr, OpaqueType
from .context import Context
from .definitions.attaching import attach_interface
from .definitions.construction import ValueLike
from .definitions.kinds import implements
from .ir.blocks import Block, Region
from .ir.builder import Builder
from .ir.effects import Effect
from .ir.kept import KeptOp
from .ir.location import Location, UnknownLoc
from .ir.operation import Operation, UnregisteredOp
from .ir.unknown_type import UnknownType
from .ir.values import Use, Value
from .support.errors import Error
from .support.interned import Attribute, Type
from .support.notes import verifier_notes
from .text.parsing.parser import Parser
from .text.printing.printer import Printer

if TYPE_CHECKING:
    from .rewrite import (
        apply_patterns,
        canonicalize,
        convert,
        cse,
        effects_of,
        fresh_symbol_name,
        inline,
        is_dead,
        is_equivalent,
        is_speculatable,
        map_nested,
        rename_symbol,
        symbol_dce,
        symbol_uses,
    )
else:

    def __getattr__(name: str) -> object:
        """Rewriting is imported at its first use, which a short run often lacks."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import rewrite

        return globals().setdefault(name, getattr(rewrite, name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "AffineExpr",
    "AffineMapAttr",
    "AppliedMap",
    "ArrayAttr",
    "Attribute",
    "AttributeLike",
    "BaseMemRefType",
    "Block",
    "BoolAttr",
    "Builder",
    "CallSiteLoc",
    "ComplexType",
    "Context",
    "DenseArrayAttr",
    "DenseElementsAttr",
    "DenseResourceElementsAttr",
    "DictionaryAttr",
    "DistinctAttr",
    "Effect",
    "ElementsAttr",
    "Error",
    "FileLoc",
    "FloatAttr",
    "FloatType",
    "FunctionType",
    "FusedLoc",
    "IndexType",
    "IntegerAttr",
    "IntegerSetAttr",
    "IntegerType",
    "KeptOp",
    "Location",
    "MemRefType",
    "NameLoc",
    "NoneType",
    "OpaqueAttr",
    "OpaqueElementsAttr",
    "OpaqueType",
    "Operation",
    "Parser",
    "Printer",
    "RankedTensorType",
    "Region",
    "ShapedType",
    "SparseElementsAttr",
    "StridedLayoutAttr",
    "StringAttr",
    "SymbolRefAttr",
    "TensorType",
    "TupleType",
    "Type",
    "TypeAttr",
    "UnitAttr",
    "UnknownLoc",
    "UnknownType",
    "UnrankedMemRefType",
    "UnrankedTensorType",
    "UnregisteredOp",
    "Use",
    "Value",
    "ValueLike",
    "VectorType",
    "apply_patterns",
    "attach_interface",
    "bf16",
    "canonicalize",
    "convert",
    "cse",
    "effects_of",
    "f16",
    "f32",
    "f64",
    "fresh_symbol_name",
    "i1",
    "i16",
    "i32",
    "i64",
    "i8",
    "implements",
    "index",
    "inline",
    "is_dead",
    "is_equivalent",
    "is_speculatable",
    "map_nested",
    "none",
    "rename_symbol",
    "shapes",
    "symbol_dce",
    "symbol_uses",
    "verifier_notes",
]
