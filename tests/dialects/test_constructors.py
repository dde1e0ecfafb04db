"""The shipped constructors give valid IR from the obvious arguments."""

from pathlib import Path

import pytest

from opweave import (
    AffineExpr,
    AffineMapAttr,
    Builder,
    Context,
    Error,
    FunctionType,
    IntegerAttr,
    MemRefType,
    RankedTensorType,
    UnregisteredOp,
    VectorType,
    f32,
    i1,
    i32,
    index,
)
from opweave.cli.opt import split_parts
from opweave_dialects import mlir15, mlir22
from opweave_dialects.mlir22 import acc, arith, builtin, cf, func, gpu, llvm, memref, nvvm, rocdl, scf, spirv, vector
from opweave_gen.testing.golden import is_invalid, read
from tests.rebuilding import rebuilding_faults

GOLDEN = Path(__file__).parents[1] / "golden" / "ir"
MATRIX = MemRefType([8, 16], f32)
TILE = VectorType([4, 2], f32)
POINTER = llvm.PointerType()
both_releases = pytest.mark.parametrize("package", [mlir15, mlir22], ids=["15", "22"])


def values(*types):
    return UnregisteredOp("some.values", result_types=types).results


def type_of(op):
    op.verify()
    return ", ".join(str(result.type) for result in op.results)


@pytest.fixture
def module():
    """New ops go into a function of it, and all of it has to be valid at the end."""
    module = builtin.ModuleOp()
    function = module.body.entry.append(func.FuncOp("test", FunctionType([], [])))
    with Builder.before(function.body.entry.append(func.ReturnOp())):
        yield module
    Context(mlir22, allow_unregistered=True).parse(module.to_text())
    module.verify()


@pytest.mark.parametrize(
    "path",
    [p for p in sorted(GOLDEN.glob("mlir*/*.mlir")) if not is_invalid(p)],
    ids=lambda p: f"{p.parent.name}/{p.stem}",
)
def test_each_op_of_a_golden_file_is_built_from_its_parts(path):
    """The other ops have derived examples, which test_goldens.py builds in the same way."""
    package = mlir15 if path.parent.name == "mlir15" else mlir22
    modules = [Context(package, allow_unregistered=True).parse(text) for _, text in split_parts(read(path))]
    assert [fault for module in modules for fault in rebuilding_faults(module)] == []


def test_a_subview_mixes_numbers_and_values(module):
    source, i = values(MATRIX, index)
    view = memref.SubViewOp(source, [i, 0], [4, 4], [1, 2])
    assert type_of(view) == "memref<4x4xf32, strided<[16, 2], offset: ?>>"
    assert list(view.mixed_offsets) == [i, 0] and view.offsets == (i,)
    assert type_of(memref.SubViewOp(source, [1, 2], [i, 4])) == "memref<?x4xf32, strided<[16, 1], offset: 18>>"
    with pytest.raises(Error, match="for each dimension"):
        memref.SubViewOp(source, [0], [4], [1])


@both_releases
def test_views_work_out_their_types(package):
    source, i = values(MATRIX, index)
    swap = AffineMapAttr(2, 0, [AffineExpr.dim(1), AffineExpr.dim(0)])
    views = {
        package.memref.SubViewOp(source, [i, 0], [i, 4], [1, 1]): (None, 4),
        package.memref.SubViewOp(source, [2, 0], [4, 4], [1, i]): (4, 4),
        package.memref.ReinterpretCastOp(source, [i], [2, i], [i, 1]): (2, None),
        package.memref.CollapseShapeOp(source, [[0, 1]]): (128,),
        package.memref.TransposeOp(source, swap): (16, 8),
    }
    for view, shape in views.items():
        view.verify()
        assert view.result.type.shape == shape


def test_other_buffers_and_their_parts(module):
    source, n = values(MemRefType([None], f32), index)
    assert type_of(memref.ExpandShapeOp(source, [[0, 1]], [n, 4])) == "memref<?x4xf32>"
    assert type_of(memref.ExtractStridedMetadataOp(source)) == "memref<f32>, index, index, index"
    with Builder(module.body):
        table = memref.GlobalOp("table", MATRIX)
    assert memref.GetGlobalOp(table).result.type is memref.GetGlobalOp("table").result.type is MATRIX


def test_vectors(module):
    tile, row, i, x = values(TILE, VectorType([2], f32), index, f32)
    assert type_of(vector.ExtractOp(tile, [i])) == "vector<2xf32>"
    assert type_of(vector.ExtractOp(tile, [3, i])) == "f32"
    assert list(vector.InsertOp(x, tile, [i, 1]).mixed_dynamic_position) == [i, 1]
    assert type_of(vector.TransposeOp(tile, [1, 0])) == "vector<2x4xf32>"
    assert type_of(vector.ExtractStridedSliceOp(tile, [1], [2])) == "vector<2x2xf32>"
    assert type_of(vector.InsertStridedSliceOp(row, tile, [1, 0])) == "vector<4x2xf32>"
    assert type_of(vector.DeinterleaveOp(tile)) == "vector<4x1xf32>, vector<4x1xf32>"
    assert type_of(vector.FromElementsOp(elements=[x, x, x])) == "vector<3xf32>"
    assert type_of(vector.ReductionOp(row, vector.CombiningKind.add)) == "f32"
    assert type_of(vector.OuterProductOp(row, row)) == "vector<2x2xf32>"
    assert type_of(vector.TypeCastOp(*values(MATRIX))) == "memref<vector<8x16xf32>>"


def test_transfers_assume_their_map_and_bounds(module):
    buffer, tensor, i, padding = values(MATRIX, RankedTensorType([8, 16], f32), index, f32)
    tile = vector.TransferReadOp(buffer, padding, vector_type=TILE, indices=[i, i])
    assert tile.permutation_map.is_identity and tile.in_bounds == (False, False)
    assert type_of(vector.TransferWriteOp(tile, buffer, indices=[i, i], in_bounds=[True, True])) == ""
    assert type_of(vector.TransferWriteOp(tile, tensor, indices=[i, i])) == "tensor<8x16xf32>"


def test_casts_to_index(module):
    [x] = values(i32)
    assert type_of(arith.IndexCastOp(x)) == type_of(mlir22.index.CastSOp(x)) == "index"
    assert type_of(arith.AddUIExtendedOp(x, x)) == "i32, i1"


@both_releases
def test_constants_take_the_type_of_their_result(package):
    shader = package.spv if package is mlir15 else package.spirv
    for op in (package.llvm.ConstantOp(1.0, f32), shader.ConstantOp(7, i32), shader.ConstantOp(True, i1)):
        op.verify()
        assert op.value.type is op.result.type
    assert type_of(package.llvm.ConstantOp(IntegerAttr(3, i32))) == "i32"


def test_llvm_addresses(module):
    n, lanes = values(i32, VectorType([4], i32))
    slot = llvm.AllocaOp(n, llvm.ArrayType(f32, 4))
    member = llvm.GEPOp(slot, [0, n], slot.elem_type)
    assert type_of(slot) == type_of(member) == "!llvm.ptr" and list(member.mixed_dynamic_indices) == [0, n]
    assert type_of(llvm.GEPOp(slot, [lanes], f32)) == "vector<4x!llvm.ptr>"
    assert type_of(llvm.IntToPtrOp(n)) == type_of(llvm.StackSaveOp()) == "!llvm.ptr"
    with Builder(module.body):
        shared = llvm.GlobalOp("shared", global_type=f32, addr_space=3)
    assert type_of(llvm.AddressOfOp(shared)) == "!llvm.ptr<3>"
    assert type_of(llvm.SAddWithOverflowOp(n, n)) == "!llvm.struct<(i32, i1)>"
    assert type_of(llvm.VectorReduceAdd(lanes)) == "i32"


def test_calls_take_their_types_from_the_function(module):
    with Builder(module.body):
        twice = func.FuncOp("twice", FunctionType([i32], [i32]), sym_visibility="private", body=False)
        printf = llvm.LLVMFuncOp("printf", llvm.FunctionType(i32, [POINTER], True))
    x, text = values(i32, POINTER)
    assert func.CallOp(twice, [x]).result.type is i32
    assert func.ConstantOp(twice).result.type is twice.function_type
    with Builder(printf.body):
        call = llvm.CallOp([printf.arguments[0]] * 2, callee=printf)
        llvm.ReturnOp(call.result)
    assert call.var_callee_type is printf.function_type
    assert llvm.CallOp([text]).result is None


@pytest.mark.parametrize("dialect", [cf, llvm])
def test_a_switch_takes_plain_numbers(module, dialect):
    [flag] = values(i32)
    region = scf.ExecuteRegionOp().region
    first, second = region.add_block(), region.add_block([i32])
    with Builder(region):
        switch = dialect.SwitchOp.from_cases(flag, first, {4: first, -1: second}, case_operands=[[], [flag]])
    for block in (first, second):
        block.append(scf.YieldOp())
    assert list(switch.case_values.values) == [4, -1]


def test_both_branches_of_an_if_end(module):
    branch = scf.IfOp(*values(i1), else_region=True)
    assert [region.entry.last_op.name for region in branch.regions] == ["scf.yield"] * 2


def test_a_while_loop_gives_back_what_it_carries(module):
    x, again = values(i32, i1)
    loop = scf.WhileOp([x])
    with Builder(loop.before):
        scf.ConditionOp(again, loop.before_arguments)
    with Builder(loop.after):
        scf.YieldOp(loop.after_arguments)
    assert type_of(loop) == "i32"
    endless = scf.WhileOp([x], [])
    assert not endless.results
    endless.erase()


def test_each_reduction_takes_two_values(module):
    n, x = values(index, f32)
    with Builder(scf.ParallelOp([n], [n], [n], [x, n]).region):
        reduce = scf.ReduceOp([x, n])
    for region in reduce.reductions:
        with Builder(region):
            scf.ReduceReturnOp(region.arguments[1])


def test_parallel_loops(module):
    [n] = values(index)
    assert len(scf.ParallelOp([n, n], [n, n], [n, n]).induction_vars) == 2
    grid = scf.ForallOp(static_upper_bound=[n, 4])
    assert len(grid.induction_vars) == 2 and list(grid.mixed_dynamic_upper_bound) == [n, 4]


def test_an_index_switch_has_a_region_for_each_case(module):
    switch = scf.IndexSwitchOp(*values(index), [2, 5])
    assert len(switch.case_regions) == 2
    switch.verify()
    switch.case_regions[0].entry.append(scf.YieldOp())
    assert len(switch.case_regions[0].operations) == 1


@both_releases
def test_workgroup_buffers_of_a_kernel(package):
    shared, private = MemRefType([4], f32, memory_space=3), MemRefType([4], f32, memory_space=5)
    kernel = package.gpu.GPUFuncOp(
        "k", FunctionType([i32], []), workgroup_buffers_types=[shared], private_buffers_types=[private]
    )
    assert [buffer.type for buffer in kernel.workgroup_buffers] == [shared]
    assert [buffer.type for buffer in kernel.private_buffers] == [private]


def test_a_launch_with_clusters_and_buffers(module):
    [n] = values(index)
    clusters = {f"cluster_size_{axis}": n for axis in "xyz"}
    launch = gpu.LaunchOp(*[n] * 6, **clusters, workgroup_buffers_types=[MATRIX])
    with Builder(launch.body):
        assert type_of(gpu.DynamicSharedMemoryOp()) == "memref<?xi8, #gpu.address_space<workgroup>>"
    assert len(launch.body.arguments) == 19 and len(launch.workgroup_buffers) == 1


def test_registers_of_a_device(module):
    assert gpu.ThreadIdOp("y").dimension is gpu.Dimension.y
    assert type_of(nvvm.ThreadIdXOp()) == type_of(rocdl.ThreadIdXOp()) == "i32"
    assert type_of(nvvm.Clock64Op()) == "i64"
    x, n = values(f32, i32)
    assert type_of(nvvm.ShflOp(n, x, n, n, nvvm.ShflKind.bfly)) == "f32"


def test_spirv_pointers(module):
    pair = spirv.PointerType(spirv.StructType([i32, f32]), spirv.StorageClass.Function)
    member = spirv.AccessChainOp(spirv.VariableOp(pointer_type=pair), indices=[spirv.ConstantOp(1, i32)])
    assert type_of(member) == "!spirv.ptr<f32, Function>" and type_of(spirv.LoadOp(member)) == "f32"


def test_acc_clauses_are_for_any_device(module):
    n, buffer = values(i32, MATRIX)
    copy = acc.CopyinOp(buffer)
    assert copy.var_type is f32 and type_of(copy) == str(MATRIX)
    op = acc.ParallelOp([n], [n, n], num_gangs=[n, n], num_workers=[n], vector_length=[n], data_clause_operands=[copy])
    op.verify()
    assert op.num_gangs_segments == (2,) and op.num_gangs_device_type == (acc.DeviceType.none,)


def test_an_acc_loop(module):
    [n] = values(i32)
    loop = acc.LoopOp([n], [n], [n], gang_operands=[n], vector_operands=[n], tile_operands=[n, n])
    assert [variable.type for variable in loop.induction_variables] == [i32]
