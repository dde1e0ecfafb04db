"""The rules of the spirv dialect that walk types or ops."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import dropwhile
from typing import Any

from opweave import (
    ArrayAttr,
    Attribute,
    DenseElementsAttr,
    Error,
    FloatAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    Operation,
    ShapedType,
    SparseElementsAttr,
    Type,
    Value,
    VectorType,
    bf16,
    f16,
    f32,
    f64,
)
from opweave.queries import ancestors, types_of

from . import spirv


def _has_components(type: Type) -> bool:
    if isinstance(type, VectorType):
        element = type.element_type
        is_integer = isinstance(element, IntegerType) and element.width in (1, 8, 16, 32, 64)
        return type.rank == 1 and type.shape[0] in (2, 3, 4, 8, 16) and (is_integer or element in (f16, bf16, f32, f64))
    return isinstance(
        type,
        spirv.ArrayType
        | spirv.RuntimeArrayType
        | spirv.StructType
        | spirv.MatrixType
        | spirv.CooperativeMatrixType
        | spirv.TensorArmType,
    )


def component_count(type: Type) -> int | None:
    """None if the number is known only at run time."""
    if isinstance(type, spirv.ArrayType):
        return type.count
    if isinstance(type, spirv.StructType):
        return len(type.members)
    if isinstance(type, spirv.MatrixType):
        return type.columns
    if isinstance(type, VectorType | spirv.TensorArmType) and type.has_static_shape:
        return type.element_count
    return None


def _component(type: Any, position: int) -> Type:
    found: Type
    if isinstance(type, spirv.StructType):
        found = type.members[position]
    else:
        found = type.column_type if isinstance(type, spirv.MatrixType) else type.element_type
    return found


def component_type(type: Type, indices: Sequence[int]) -> Type:
    """The type that a path of positions leads to."""
    if not indices:
        raise Error("needs at least one index")
    for position in indices:
        if not _has_components(type):
            raise Error(f"cannot index {type}, which has no components")
        if (count := component_count(type)) is not None and not 0 <= position < count:
            raise Error(f"has the index {position}, which {type} does not have")
        type = _component(type, position)
    return type


def _reached_type(type: Type, indices: Sequence[Value]) -> Type:
    for index in indices:
        position = 0
        if isinstance(type, spirv.StructType):
            source = index.defining_op
            if not isinstance(source, spirv.ConstantOp) or not isinstance(source.constant_value, IntegerAttr):
                raise Error(f"needs an integer from a spirv.Constant to index {type}")
            position = source.constant_value.value
            if position.bit_length() > 64:
                raise Error(f"needs an integer of at most 64 bits to index {type}")
        type = component_type(type, [position])
    return type


def chain_type(base: Type, indices: Sequence[Value]) -> Type:
    """The pointer that an access chain ends in."""
    if not isinstance(base, spirv.PointerType):
        raise Error(f"an access chain needs a pointer as its base, not {base}")
    return spirv.PointerType(_reached_type(base.pointee_type, indices), base.storage_class)


def check_access_chain(op: spirv.AccessChainOp | spirv.PtrAccessChainOp | spirv.InBoundsPtrAccessChainOp) -> None:
    base: Any = op.base_ptr.type
    type = _reached_type(base.pointee_type, op.indices)
    result: Any = op.results[0].type
    if result.pointee_type != type or result.storage_class != base.storage_class:
        raise Error(f"needs its result to point to {type} in {base.storage_class}, not to be {result}")


def check_constituents(op: spirv.CompositeConstructOp) -> None:
    type, given = op.result.type, types_of(op.constituents)
    count = 1 if isinstance(type, spirv.CooperativeMatrixType) else component_count(type)
    if len(given) == count:
        for position, found in enumerate(given):
            if found != (wanted := _component(type, position)):
                raise Error(f"needs constituent {position} to be {wanted}, not {found}")
        return
    if not isinstance(type, VectorType):
        raise Error(f"cannot make {type} of {len(given)} constituents")
    lanes = 0
    for part in given:
        element, size = (part.element_type, part.element_count) if isinstance(part, VectorType) else (part, 1)
        if element != type.element_type:
            raise Error(f"needs scalars or vectors of {type.element_type}, not {part}")
        lanes += size
    if lanes != count:
        raise Error(f"needs {count} elements in all, not {lanes}")


def check_constant(op: spirv.ConstantOp) -> None:
    _check_value(op.value, op.constant.type)


def _check_value(value: Attribute, type: Type) -> None:
    if isinstance(type, spirv.CooperativeMatrixType) and not (isinstance(value, DenseElementsAttr) and value.is_splat):
        raise Error("needs dense elements that are all the same for a cooperative matrix")
    if isinstance(value, ArrayAttr):
        if not isinstance(type, spirv.ArrayType):
            raise Error(f"needs an array type for a list of values, not {type}")
        for item in value:
            _check_value(item, type.element_type)
    elif not isinstance(value, IntegerAttr | FloatAttr | DenseElementsAttr | SparseElementsAttr):
        raise Error(f"cannot have the value {value}")
    elif value.type != type and not _fills_array(value.type, type):
        raise Error(f"cannot make {type} of a value of the type {value.type}")


def _fills_array(elements: Type, type: Type) -> bool:
    """Whether a shaped type has as many numbers as nested arrays, and of the same type."""
    if not isinstance(elements, ShapedType) or not isinstance(type, spirv.ArrayType):
        return False
    count = 1
    while isinstance(type, spirv.ArrayType):
        count, type = count * type.count, type.element_type
    is_number = isinstance(type, IntegerType | FloatType)
    return is_number and elements.element_type == type and elements.element_count == count


def _looks_like(value: Attribute, type: Type) -> bool:
    """A list is judged by its length and its first item."""
    if not isinstance(value, ArrayAttr):
        return getattr(value, "type", None) == type
    is_array = isinstance(type, spirv.ArrayType) and type.count == len(value) and type.stride is None
    return is_array and _looks_like(value[0], _component(type, 0))


def check_replicated_constant(op: spirv.EXTConstantCompositeReplicateOp) -> None:
    type = op.replicated_constant.type
    while _has_components(type) and component_count(type) != 0:
        type = _component(type, 0)
        if _looks_like(op.value, type):
            return
    raise Error(f"needs a value of the type of a component of {op.replicated_constant.type}, at any depth")


def check_module(module: spirv.ModuleOp) -> None:
    entry_points: set[tuple[str, spirv.ExecutionModel]] = set()
    for op in module.region.operations:
        _require_own_dialect([op])
        if isinstance(op, spirv.EntryPointOp):
            if not isinstance(module.lookup(op.fn), spirv.FuncOp):
                raise op.error(f"names @{op.fn}, which is no spirv.func of this module")
            for variable in op.interface:
                if variable.nested or not isinstance(module.lookup(variable), spirv.GlobalVariableOp):
                    raise op.error(f"lists {variable}, which is no spirv.GlobalVariable of this module")
            if (op.fn, op.execution_model) in entry_points:
                raise op.error("repeats an earlier entry point")
            entry_points.add((op.fn, op.execution_model))
        elif isinstance(op, spirv.FuncOp):
            linkage = op.linkage_attributes
            if not op.body.blocks and (linkage is None or linkage.linkage_type != spirv.LinkageType.Import):
                raise op.error("has no body, so it needs the linkage type Import")
            _require_own_dialect(op.body.operations)


def _require_own_dialect(ops: Iterable[Operation]) -> None:
    for op in ops:
        if not op.name.startswith("spirv."):
            raise op.error("cannot be in a spirv.module, which holds only ops of its own dialect")


def check_argument_aliasing(function: spirv.FuncOp) -> None:
    """An argument that leads to a physical buffer says whether that may be aliased."""
    inputs = function.function_type.inputs
    if function.arg_attrs is not None and len(function.arg_attrs) != len(inputs):
        return  # The checks of all functions follow, and refuse this.
    for position, type in enumerate(inputs):
        if not isinstance(type, spirv.PointerType):
            continue
        target, wanted = type.pointee_type, (spirv.Decoration.Aliased, spirv.Decoration.Restrict)
        if isinstance(target, spirv.PointerType):
            wanted = (spirv.Decoration.AliasedPointer, spirv.Decoration.RestrictPointer)
        else:
            target = target.element_type if isinstance(target, spirv.ArrayType) else type
        if isinstance(target, spirv.PointerType) and target.storage_class == spirv.StorageClass.PhysicalStorageBuffer:
            found = function.arg_attrs[position].get("spirv.decoration") if function.arg_attrs else None
            if not isinstance(found, spirv.DecorationAttr) or found.value not in wanted:
                raise Error(f"needs argument {position} to have the decoration {wanted[0]} or {wanted[1]}")


def _check_exits(exits: Iterable[Operation], results: tuple[Type, ...]) -> None:
    for op in exits:
        if tuple(types_of(op.operands)) != results:
            raise op.error(f"needs to return values of the types ({', '.join(map(str, results))})")


def check_returns(function: spirv.FuncOp) -> None:
    _check_exits(function.walk((spirv.ReturnOp, spirv.ReturnValueOp)), function.function_type.results)


def check_graph_outputs(graph: spirv.GraphARMOp) -> None:
    _check_exits(graph.walk(spirv.GraphOutputsARMOp), graph.function_type.results)


def target_version(op: Operation) -> spirv.Version:
    """That of the nearest target environment at or above the op's spirv.module; otherwise 1.0."""
    for scope in dropwhile(lambda outer: not isinstance(outer, spirv.ModuleOp), ancestors(op)):
        target = scope.attributes.get("spirv.target_env")
        if scope.has_trait("symbol_table") and isinstance(target, spirv.TargetEnvAttr):
            return target.triple.version
    return spirv.Version.v1_0


def check_image_operands(op: Any) -> None:
    """The flags call for extra operands, which come in the order of the flags' bits."""
    flags, rest = op.image_operands or spirv.ImageOperands.None_, list(op.operand_arguments)
    if spirv.ImageOperands.Lod in flags and spirv.ImageOperands.Grad in flags:
        raise Error("cannot have both Lod and Grad")
    for flag, trait, count in (
        (spirv.ImageOperands.Bias, "implicit_lod", 1),
        (spirv.ImageOperands.Lod, "explicit_lod", 1),
        (spirv.ImageOperands.Grad, "explicit_lod", 2),
    ):
        if flag not in flags:
            continue
        if not op.has_trait(trait):
            raise Error(f"cannot have the image operand {flag}")
        if len(rest) < count:
            raise Error(f"needs {count} more operands for {flag}, not {len(rest)}")
        given, rest = rest[:count], rest[count:]
        image = op.sampled_image.type.image_type
        if flag == spirv.ImageOperands.Grad:
            _check_gradients(given, op.coordinate.type, image)
        elif not isinstance(given[0].type, FloatType):
            raise Error(f"needs a float for {flag}, not {given[0].type}")
        elif image.dim not in (spirv.Dim.Dim1D, spirv.Dim.Dim2D, spirv.Dim.Dim3D, spirv.Dim.Cube):
            raise Error(f"cannot have {flag} with an image of the dimensionality {image.dim}")
    if rest:
        raise Error(f"has {len(rest)} operands that its image operands do not call for")


def _check_gradients(gradients: Sequence[Value], coordinate: Type, image: spirv.ImageType) -> None:
    layers = image.arrayed_info == spirv.ImageArrayedInfo.Arrayed
    count = coordinate.element_count - layers if isinstance(coordinate, VectorType) else 1
    for type in (gradient.type for gradient in gradients):
        element, size = (type.element_type, type.element_count) if isinstance(type, VectorType) else (type, 1)
        if not isinstance(element, FloatType) or size != count:
            raise Error(f"needs each gradient to have {count} floats, not to be {type}")
