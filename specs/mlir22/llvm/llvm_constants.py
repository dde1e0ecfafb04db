"""Which attributes can be the value of a constant or a global of an LLVM type."""

from __future__ import annotations

from opweave import (
    ArrayAttr,
    Attribute,
    DenseElementsAttr,
    ElementsAttr,
    Error,
    FloatAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    StringAttr,
    Type,
    VectorType,
)

from . import llvm
from .llvm_globals import byte_length, holds_string


def check_constant(op: llvm.ConstantOp) -> None:
    value, wanted = op.value, op.res.type
    if isinstance(value, StringAttr):
        if not holds_string(wanted, value.value):
            raise Error(f"needs an array of {byte_length(value.value)} i8 for its string, not {wanted}")
    elif isinstance(wanted, llvm.StructType):
        _check_struct(value, wanted)
    elif isinstance(wanted, llvm.TargetExtType):
        raise Error("cannot have a target type")
    elif isinstance(value, IntegerAttr):
        if not isinstance(wanted, IntegerType):
            raise Error(f"needs an integer type for an integer, not {wanted}")
    elif isinstance(value, FloatAttr):
        _check_float(value.type, wanted)
    elif isinstance(value, ElementsAttr):
        _check_elements(value, wanted)
    elif isinstance(value, ArrayAttr) and isinstance(wanted, llvm.ArrayType):
        _check_array_of_structs(value, wanted)
    else:
        raise Error(f"cannot make a value of {wanted} from {value}")


def _check_struct(value: Attribute, wanted: llvm.StructType) -> None:
    if not isinstance(value, ArrayAttr) or len(value) != len(wanted.body):
        raise Error(f"needs a list of {len(wanted.body)} numbers for {wanted}")
    for item, member in zip(value, wanted.body):
        is_signless = not isinstance(member, IntegerType) or member.is_signless
        if not isinstance(item, IntegerAttr | FloatAttr) or item.type is not member or not is_signless:
            raise Error(f"needs each member to be a signless integer or a float of its own type, not {item}")


def _check_float(given: FloatType, wanted: Type) -> None:
    """An integer of the same width stands in for a float that LLVM lacks."""
    is_other_float = isinstance(wanted, FloatType | llvm.PPCFP128Type) and wanted is not given
    if is_other_float or (isinstance(wanted, IntegerType) and wanted.width != given.width):
        raise Error(f"cannot make a value of {wanted} from a float of {given}")


def _check_elements(value: ElementsAttr, wanted: Type) -> None:
    count, element = 1, wanted
    while isinstance(element, llvm.ArrayType):
        count, element = count * element.num_elements, element.element_type
    if isinstance(element, VectorType):
        if element.is_scalable:
            if not (isinstance(value, DenseElementsAttr) and value.is_splat):
                raise Error("needs one value for all elements of a scalable vector")
            return
        count, element = count * element.element_count, element.element_type
    if element is wanted:
        raise Error(f"needs a vector or an array type for its elements, not {wanted}")
    if value.type.has_rank and not value.type.has_static_shape:
        raise Error(f"needs elements of a static shape, not of {value.type}")
    # As in MLIR, counts wrap around, and a resource without a rank has one element.
    count, held = count % 2**64, value.type.element_count % 2**64 if value.type.has_rank else 1
    if count != held:
        raise Error(f"has {held} elements, but {wanted} has {count}")
    given = value.type.element_type
    if isinstance(given, FloatType):
        _check_float(given, element)
    elif isinstance(given, IntegerType) and not isinstance(element, IntegerType):
        raise Error(f"cannot make elements of {element} from integers")


def _check_array_of_structs(value: ArrayAttr, wanted: llvm.ArrayType) -> None:
    element = wanted.element_type
    if len(value) != wanted.num_elements:
        raise Error(f"needs {wanted.num_elements} items for {wanted}, not {len(value)}")
    if not isinstance(element, llvm.ArrayType | llvm.StructType):
        raise Error(f"takes a list only for arrays of structs; write dense elements for {wanted}")
    for item in dict.fromkeys(value):
        if isinstance(item, llvm.ZeroAttr | llvm.UndefAttr):
            continue
        if not isinstance(item, ArrayAttr):
            raise Error(f"needs a list, #llvm.zero or #llvm.undef for {element}, not {item}")
        if isinstance(element, llvm.ArrayType):
            _check_array_of_structs(item, element)
        elif len(item) != len(element.body):
            raise Error(f"needs {len(element.body)} items for {element}, not {len(item)}")
