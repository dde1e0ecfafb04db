"""MLIR in pure Python: the IR, its builtin types and attributes, and the `Context` that reads text."""

from .affine import AffineExpr, AffineMapAttr, IntegerSetAttr
from .attributes import (
    ArrayAttr,
    AttributeLike,
    BoolAttr,
    DenseArrayAttr,
    DictionaryAttr,
    DistinctAttr,
    FloatAttr,
    IntegerAttr,
    OpaqueAttr,
    StridedLayoutAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    UnitAttr,
)
from .blocks import Block, Region
from .builder import Builder
from .context import Context
from .elements import DenseElementsAttr, DenseResourceElementsAttr, ElementsAttr, OpaqueElementsAttr, SparseElementsAttr
from .errors import Error
from .interned import Attribute, Type
from .locations import CallSiteLoc, FileLoc, FusedLoc, Location, NameLoc, UnknownLoc
from .operation import Operation, UnregisteredOp
from .parsing.parser import Parser
from .printing.printer import Printer
from .types import (
    BaseMemRefType,
    ComplexType,
    FloatType,
    FunctionType,
    IndexType,
    IntegerType,
    MemRefType,
    NoneType,
    OpaqueType,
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
from .values import Use, Value

__all__ = ["AffineExpr", "AffineMapAttr", "ArrayAttr", "Attribute", "AttributeLike", "BaseMemRefType", "Block", "BoolAttr", "Builder", "CallSiteLoc", "ComplexType", "Context", "DenseArrayAttr", "DenseElementsAttr", "DenseResourceElementsAttr", "DictionaryAttr", "DistinctAttr", "ElementsAttr", "Error", "FileLoc", "FloatAttr", "FloatType", "FunctionType", "FusedLoc", "IndexType", "IntegerAttr", "IntegerSetAttr", "IntegerType", "Location", "MemRefType", "NameLoc", "NoneType", "OpaqueAttr", "OpaqueElementsAttr", "OpaqueType", "Operation", "Parser", "Printer", "RankedTensorType", "Region", "ShapedType", "SparseElementsAttr", "StridedLayoutAttr", "StringAttr", "SymbolRefAttr", "TensorType", "TupleType", "Type", "TypeAttr", "UnitAttr", "UnknownLoc", "UnrankedMemRefType", "UnrankedTensorType", "UnregisteredOp", "Use", "Value", "VectorType", "bf16", "f16", "f32", "f64", "i1", "i16", "i32", "i64", "i8", "index", "none"]
