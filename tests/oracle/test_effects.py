"""The effects, the traits for passes and the interfaces in our specs are those that TableGen declares."""

from functools import cache

import pytest

from opweave_gen.model.fields import FieldValue
from opweave_gen.packages import checked_packages
from opweave_gen.resources import SPECS
from opweave_gen.tablegen.known import dialect_name
from opweave_gen.tablegen.records import read_records
from tools.headers import include_folder

# Under mlir/Dialect. Each dialect's ops are in the files that match.
FILES = {
    "acc": "OpenACC/OpenACCOps.td",
    "affine": "Affine/IR/AffineOps.td",
    "amdgpu": "AMDGPU/IR/AMDGPU.td",
    "amx": "AMX/AMX.td",
    "arith": "Arith/IR/ArithOps.td",
    "arm_neon": "ArmNeon/ArmNeon.td",
    "arm_sme": "ArmSME/IR/*Ops.td",
    "arm_sve": "ArmSVE/IR/ArmSVE.td",
    "async": "Async/IR/AsyncOps.td",
    "bufferization": "Bufferization/IR/BufferizationOps.td",
    "builtin": "../IR/BuiltinOps.td",
    "cf": "ControlFlow/IR/ControlFlowOps.td",
    "complex": "Complex/IR/ComplexOps.td",
    "emitc": "EmitC/IR/EmitC.td",
    "func": "Func/IR/FuncOps.td",
    "gpu": "GPU/IR/GPUOps.td",
    "index": "Index/IR/IndexOps.td",
    "irdl": "IRDL/IR/IRDLOps.td",
    "linalg": "Linalg/IR/Linalg*Ops.td",
    "llvm": "LLVMIR/LLVM*Ops.td",
    "math": "Math/IR/MathOps.td",
    "memref": "MemRef/IR/MemRefOps.td",
    "ml_program": "MLProgram/IR/MLProgramOps.td",
    "mpi": "MPI/IR/MPIOps.td",
    "nvgpu": "NVGPU/IR/NVGPUOps.td",
    "nvvm": "LLVMIR/NVVMOps.td",
    "omp": "OpenMP/OpenMPOps.td",
    "pdl": "PDL/IR/PDLOps.td",
    "pdl_interp": "PDLInterp/IR/PDLInterpOps.td",
    "ptr": "Ptr/IR/PtrOps.td",
    "quant": "Quant/IR/QuantOps.td",
    "rocdl": "LLVMIR/ROCDLOps.td",
    "scf": "SCF/IR/SCFOps.td",
    "shape": "Shape/IR/ShapeOps.td",
    "shard": "Shard/IR/ShardOps.td",
    "smt": "SMT/IR/SMT.td",
    "sparse_tensor": "SparseTensor/IR/SparseTensorOps.td",
    "spirv": "SPIRV/IR/SPIRVOps.td",
    "tensor": "Tensor/IR/TensorOps.td",
    "tosa": "Tosa/IR/TosaOps.td",
    "transform": "**/*[mhn]Ops.td",
    "ub": "UB/IR/UBOps.td",
    "vcix": "LLVMIR/VCIXOps.td",
    "vector": "Vector/IR/VectorOps.td",
    "wasmssa": "WasmSSA/IR/WasmSSAOps.td",
    "x86vector": "X86Vector/X86Vector.td",
    "xegpu": "XeGPU/IR/XeGPUOps.td",
    "xevm": "LLVMIR/XeVMOps.td",
}
SHIPPED = [name for name in FILES if (SPECS / "mlir22" / f"{name}.yaml").exists()]
TRAITS = {
    "AlwaysSpeculatableImplTrait": "speculatable",
    "RecursivelySpeculatableImplTrait": "speculatable_inside",
    "HasRecursiveMemoryEffects": "pure_inside",
    "IsCommutative": "commutative",
}
INTERFACES = {
    "FunctionOpInterface": "FunctionLike",
    "CallOpInterface": "CallLike",
    "BranchOpInterface": "BranchLike",
    "LoopLikeOpInterface": "LoopLike",
    "ViewLikeOpInterface": "ViewLike",
    "ConstantLike": "ConstantLike",
}


def flattened(traits):
    for trait in traits:
        yield from flattened(trait.children("traits")) if trait.isa("TraitList") else [trait]
        yield from flattened(trait.children("baseInterfaces"))


def trait_names(op):
    return {trait.text("cppInterfaceName", "trait").rpartition("::")[2] for trait in flattened(op.children("traits"))}


@cache
def ops_of(dialect):
    """Each as TableGen and as our spec has it."""
    include = include_folder(22)
    files = sorted((include / "mlir" / "Dialect").glob(FILES[dialect]))
    files = [path for path in files if dialect != "transform" or "Transform" in str(path)]
    records = [op for path in files for op in read_records([path], [include]).of_class("Op")]
    by_name = {f"{dialect_name(op)}.{op.text('opName')}": op for op in records}
    _, models = checked_packages([SPECS / "mlir22" / f"{dialect}.yaml"])
    [model] = [model for package in models.values() for model in package.values()]
    return [(by_name[op.full_name], op) for op in model.definitions if op.is_op and op.full_name in by_name]


def kind_of(effect):
    return effect.text("effect").rpartition("::")[2].lower()


def declared_effects(op):
    """Pairs of a kind and a place. None if they are unknown, and `...` if C++ works them out."""
    stated = [trait for trait in flattened(op.children("traits")) if trait.isa("MemoryEffects")]
    found = {(kind_of(effect), "anywhere") for trait in stated for effect in trait.children("effects")}
    for role, key in (("operand", "arguments"), ("result", "results")):
        position = 0
        for field, _ in op.arguments(key):
            is_value = (field.child("constraint") if field.isa("OpVariable") else field).isa("TypeConstraint")
            place = f"{role} {position}" if is_value else "anywhere"
            found |= {(kind_of(effect), place) for effect in field.children("decorators") if effect.isa("MemoryEffect")}
            position += is_value
    names = trait_names(op)
    if found or stated:
        return found
    return ... if "MemoryEffectOpInterface" in names else set() if "HasRecursiveMemoryEffects" in names else None


def our_traits(op):
    return {use.ref.name for use in op.traits}


def our_effects(op):
    if op.effects is None:
        return set() if our_traits(op) & {"pure", "pure_inside"} else None

    def place(target):
        field = target.field if isinstance(target, FieldValue) else None
        return field and f"{field.role} {op.structure.of_role(field.role).index(field)}"

    pairs = [pair for group in op.effects for pair in group.targets]
    return {(kind, found) for kind, targets in pairs for found in list(map(place, targets)) or ["anywhere"]}


@pytest.mark.parametrize("dialect", SHIPPED)
def test_effects(dialect):
    wrong = []
    for record, op in ops_of(dialect):
        declared, ours = declared_effects(record), our_effects(op)
        if ours is None if declared is ... else ours != declared:
            wrong.append(f"{op.full_name} has {ours}, not {declared}")
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("dialect", SHIPPED)
def test_traits(dialect):
    wrong = []
    for record, op in ops_of(dialect):
        declared, ours = {TRAITS.get(name) for name in trait_names(record)} - {None}, our_traits(op)
        if declared != ours & set(TRAITS.values()):
            wrong.append(f"{op.full_name} has {sorted(ours)}, and TableGen {sorted(declared)}")
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("dialect", SHIPPED)
def test_interfaces(dialect):
    wrong = []
    for record, op in ops_of(dialect):
        declared = {INTERFACES.get(name) for name in trait_names(record)} - {None}
        if missing := declared - {use.name for use in op.interfaces}:
            wrong.append(f"{op.full_name} lacks {sorted(missing)}")
    assert not wrong, "\n".join(wrong)
