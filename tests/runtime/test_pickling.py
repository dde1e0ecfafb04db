"""Types, attributes and modules pickle and deepcopy, at any size."""

import copy
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import opweave as ir
from opweave.cli.opt import split_parts
from opweave_dialects import mlir15, mlir22
from opweave_dialects.mlir22 import arith, builtin
from opweave_gen.testing.golden import read

GOLDEN = Path(__file__).parents[1] / "golden" / "ir"
TEXT = """
func.func @f(%x: i32 loc("x.c":1:2)) -> i32 attributes {a = distinct[0]<>, t = !llvm.struct<"s", (i32)>} {
  %sum = arith.addi %x, %x overflow<nsw> : i32
  cf.br ^next(%sum : i32)
^next(%y: i32):
  "a.b"() <{p = dense_resource<r> : tensor<1xi8>}> : () -> ()
  return %y : i32
}
{-# dialect_resources: {builtin: {r: "0x0100000007"}} #-}
"""


def pickled(item):
    return pickle.loads(pickle.dumps(item))


both_ways = pytest.mark.parametrize("again", [pickled, copy.deepcopy])


def whole(module):
    return module.to_text(debuginfo=True, use_names=True)


@both_ways
@pytest.mark.parametrize(
    "text",
    [
        *("f32", "memref<?xbf16, strided<[2]>, 1>", "affine_map<(d)[s] -> (d + s)>", "-0.0 : f16", "true", "@a::@b"),
        *("dense<[1, 2]> : tensor<2xi8>", "#arith.fastmath<nnan,ninf>", 'loc(fused["a", "b":1:2])', "distinct[0]<1>"),
        *('!llvm.struct<"s", (i32)>', "dense_resource<r> : tensor<1xi8>", "#complex.number<:f32 1.0, -0.0>"),
    ],
)
def test_an_attribute_comes_back_as_itself(context, again, text):
    assert again(attribute := context.parse_attribute(text)) is attribute


@both_ways
def test_a_module_comes_back_apart_from_the_original(context, again):
    module = context.parse(TEXT, keep_names=True)
    twin, before = again(module), whole(module)
    assert whole(twin) == before and ir.is_equivalent(twin, module)
    [add] = twin.walk(arith.AddIOp)
    add.replace_with(add.lhs)
    assert "addi" not in str(twin) and whole(module) == before


@both_ways
def test_parts_stay_parts_of_one_whole(context, again):
    module = context.parse(TEXT)
    [add] = module.walk(arith.AddIOp)
    op, value, block, region, root = again((add, add.lhs, add.block, add.block.region, module))
    assert op is not add and op.lhs is value and op.block is block and block.region is region
    assert op.parent.parent is root


@both_ways
def test_modules_of_bytecode_and_of_programs_come_back(context, again):
    built = builtin.ModuleOp()
    built.body.entry.append(arith.ConstantOp(ir.DenseElementsAttr(bytes(range(256)) * 99)))
    for module in (built, context.parse_bytecode(built.to_bytecode())):
        assert whole(again(module)) == whole(module)


@both_ways
def test_depth_and_length_do_not_matter(context, again):
    chain = "".join(f'%{n + 1} = "a.b"(%{n}) : (i1) -> i1\n' for n in range(1500))
    module = context.parse('"a.b"() ({\n' * 900 + '%0 = "a.b"() : () -> i1\n' + chain + "}) : () -> ()\n" * 900)
    assert ir.is_equivalent(again(module), module)
    nested = ir.UnitAttr()
    for _ in range(5000):
        nested = ir.ArrayAttr([nested])
    assert again(nested) is nested


def test_an_error_keeps_its_place(context):
    with pytest.raises(ir.Error) as caught:
        context.parse('func.return loc("k.c":7:1)')
    assert str(pickled(caught.value)) == str(caught.value)


def test_an_op_that_uses_outside_values_is_refused():
    with pytest.raises(ir.Error, match="from outside"):
        pickle.dumps(arith.AddIOp(*ir.Block([ir.i32, ir.i32]).arguments))


def test_another_process_prints_the_same(context):
    modules = [
        context.parse(TEXT),
        ir.Context(mlir15).parse('func.func private @f(!llvm.struct<"s", (ptr<struct<"s">>)>)'),
    ]
    for name in ("llvm", "gpu"):
        parts = split_parts(read(GOLDEN / "mlir22" / f"{name}.mlir"))
        modules += [ir.Context(mlir22, allow_unregistered=True).parse(text) for _, text in parts]
    program = """if True:
        import pickle, sys
        modules = pickle.load(sys.stdin.buffer)
        pickle.dump([(module, module.to_text(debuginfo=True)) for module in modules], sys.stdout.buffer)
    """
    answer = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(modules))
    for module, (twin, text) in zip(modules, pickle.loads(answer), strict=True):
        assert text == module.to_text(debuginfo=True) and ir.is_equivalent(twin, module)
