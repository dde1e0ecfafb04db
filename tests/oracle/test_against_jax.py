"""What jaxlib says about stablehlo, chlo and sdy. It runs in child processes, since some invalid IR crashes it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from opweave import Builder, Context, DenseElementsAttr, Error, FunctionType, RankedTensorType, SymbolRefAttr, f32
from opweave.cli.opt import split_parts
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import builtin, chlo, func, sdy, stablehlo
from opweave_gen.testing.golden import read

HERE = Path(__file__).parent
GOLDEN = HERE.parent / "golden" / "ir" / "mlir22"
EXAMPLES = HERE.parent.parent / "examples"
DIALECTS = ["stablehlo", "chlo", "sdy"]
NEWER_THAN_JAXLIB = {"stablehlo.collective_reduce"}


def python(*arguments, input=None):
    environment = os.environ | {"JAX_PLATFORMS": "cpu", "XLA_FLAGS": "--xla_force_host_platform_device_count=8"}
    done = subprocess.run([sys.executable, *arguments], input=input, capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    return done.stdout


def parts_of(name):
    return [text for _, text in split_parts(read(GOLDEN / name))]


@pytest.fixture(scope="module")
def jaxlib():
    texts = [text for name in DIALECTS for ending in (".mlir", ".invalid.mlir") for text in parts_of(name + ending)]
    said = json.loads(python(HERE / "jax_judge.py", input=json.dumps(texts)))
    return said | {"answers": dict(zip(texts, said["answers"], strict=True))}


@pytest.fixture(scope="module")
def programs():
    return json.loads(python(HERE / "jax_programs.py"))


@pytest.mark.parametrize("form", ["custom", "generic"])
@pytest.mark.parametrize("dialect", DIALECTS)
def test_expected_files_are_what_jaxlib_gives(jaxlib, dialect, form):
    given = [jaxlib["answers"][text][form].strip("\n") for text in parts_of(f"{dialect}.mlir")]
    assert given == [text.strip("\n") for text in parts_of(f"{dialect}.{form}.txt")]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_jaxlib_refuses_the_invalid_files_on_the_same_lines(jaxlib, dialect):
    for text in parts_of(f"{dialect}.invalid.mlir"):
        with pytest.raises(Error) as refusal:
            Context(mlir22).parse(text)
        assert jaxlib["answers"][text] == {"line": refusal.value.line}, text


def test_jaxlib_reads_what_constructors_infer():
    module, scalar = builtin.ModuleOp(), RankedTensorType([], f32)
    with Builder(module.body):
        function = func.FuncOp("main", FunctionType([RankedTensorType([2, 3], f32)], [RankedTensorType([2], f32)]))
    with Builder(function.body):
        x, zero = function.arguments[0], stablehlo.ConstantOp(DenseElementsAttr([0.0], scalar)).result
        joined = stablehlo.ConcatenateOp(1, [x, stablehlo.PadOp(x, zero, [0, 1], [0, 0], [0, 1])])
        part = stablehlo.TransposeOp(stablehlo.SliceOp(joined, [0, 2], [2, 5]), [1, 0])
        numbers = stablehlo.DotDimensionNumbersAttr(lhs_contracting_dimensions=[1], rhs_contracting_dimensions=[0])
        product = stablehlo.TanhOp(stablehlo.DotGeneralOp(x, part, numbers))
        best = chlo.TopKOp(chlo.BroadcastAddOp(product, zero), 1).values
        func.ReturnOp(stablehlo.ReduceOp.applying(stablehlo.AddOp, best, zero, [1]).results)
    [answer] = json.loads(python(HERE / "jax_judge.py", input=json.dumps([str(module)])))["answers"]
    assert answer["custom"] == module.to_text() and "applies stablehlo.add" in answer["custom"]


def test_sdy_passes_through_bytecode_in_both_directions(jaxlib):
    texts = parts_of("sdy.mlir")
    ours = [list(Context(mlir22).parse(text).to_bytecode()) for text in texts]
    for text, read_back in zip(texts, json.loads(python(HERE / "jax_judge.py", input=json.dumps(ours)))["answers"]):
        theirs = jaxlib["answers"][text]
        assert Context(mlir22).parse_bytecode(bytes.fromhex(theirs["bytecode"])).to_text() == theirs["custom"]
        assert read_back["custom"] == theirs["custom"]


def test_jaxlib_reads_a_manual_computation_that_was_built():
    whole, module = RankedTensorType([8, 3], f32), builtin.ModuleOp()
    rows = [sdy.DimensionShardingAttr([sdy.AxisRefAttr("x")]), sdy.DimensionShardingAttr()]
    shardings = sdy.TensorShardingPerValueAttr([sdy.TensorShardingAttr(SymbolRefAttr("mesh"), rows)])
    with Builder(module.body):
        sdy.MeshOp("mesh", sdy.MeshAttr([sdy.MeshAxisAttr("x", 4)]))
        function = func.FuncOp("main", FunctionType([whole], [whole]))
    with Builder(function.body):
        manual = sdy.ManualComputationOp(shardings, shardings, sdy.ManualAxesAttr(["x"]), function.arguments, [whole])
        func.ReturnOp(manual.results)
    with Builder(manual.body):
        sdy.ReturnOp([stablehlo.TanhOp(*manual.parts)])
    [answer] = json.loads(python(HERE / "jax_judge.py", input=json.dumps([str(module)])))["answers"]
    assert answer["custom"] == module.to_text() and "tensor<2x3xf32>" in answer["custom"]


def test_no_op_of_jaxlib_is_missing(jaxlib):
    context = Context(mlir22)
    assert {name for dialect in DIALECTS for name in context.dialect(dialect).ops} == {
        *jaxlib["ops"],
        *NEWER_THAN_JAXLIB,
    }


def test_programs_print_back_unchanged(programs):
    for name, texts in programs.items():
        for text in texts:
            printed = Context(mlir22).parse(text).to_text(debuginfo=" loc(" in text)
            assert printed.rstrip("\n") == text.rstrip("\n"), name


def test_opt_prints_a_program_back(programs):
    text = programs["gradient"][0]
    assert python("-m", "opweave", "opt", input=text).rstrip("\n") == text.rstrip("\n")


def test_the_example_input_is_what_jax_emits(programs):
    assert read(EXAMPLES / "attention.mlir") == programs["attention"][0]


def test_the_example_counts_operations(programs, tmp_path):
    def counted(path):
        return {
            name: int(n.replace(",", ""))
            for n, name in map(str.split, python(EXAMPLES / "flops.py", path).splitlines())
        }

    attention = counted(EXAMPLES / "attention.mlir")
    assert attention["stablehlo.dot_general"] == 2 * 8 * 32 * (16 + 4)
    # The greatest score of each row, its comparison with minus infinity, and the relu in a function of its own.
    assert attention["stablehlo.maximum"] == 8 * 32 + 8 + 8 * 4
    assert 2 * attention["total"] == sum(attention.values())
    (tmp_path / "gradient.mlir").write_text(programs["gradient"][0])
    assert counted(tmp_path / "gradient.mlir")["stablehlo.convolution"] > 0
