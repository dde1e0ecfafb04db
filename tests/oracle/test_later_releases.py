"""The bytecode of tools on a later LLVM reads as their generic text does. Each tool runs in a process of its own."""

import json
import os
import subprocess
import sys
from functools import cache
from importlib.util import find_spec

import pytest

from opweave import Context, Error
from opweave_dialects import mlir22

IMPORTS = {
    "jax": "from jaxlib.mlir import ir; from jax._src.interpreters.mlir import make_ir_context as Context",
    "iree": "from iree.compiler import ir; Context = ir.Context",
    "torch_mlir": "from torch_mlir import ir; Context = ir.Context",
}
EVERY_TOOL = tuple(IMPORTS)
WRITE = """
import io, json, sys
written = {}
for name, text in json.load(sys.stdin).items():
    with Context():
        module = ir.Module.parse(text).operation
        module.write_bytecode(file := io.BytesIO())
        written[name] = module.get_asm(print_generic_op_form=True), file.getvalue().hex()
print(json.dumps(written))
"""
LOWER_WITH_JAX = """
import io, json, jax, jax.numpy as jnp, numpy as np
def attend(x):
    scores = jnp.where(np.tri(16, dtype=bool), x @ x.T, -1e9)
    return jax.lax.fori_loop(0, 3, lambda _, y: jax.nn.softmax(scores) @ y, x), jax.lax.top_k(x, 2)
module = jax.jit(attend).lower(jnp.ones((16, 4))).compiler_ir().operation
module.write_bytecode(file := io.BytesIO())
print(json.dumps([module.get_asm(print_generic_op_form=True), file.getvalue().hex()]))
"""
SET_DLTI = """
import io, json
with Context():
    module = ir.Module.parse("module {}").operation
    module.attributes["dlti"] = ir.UnitAttr.get()
    module.write_bytecode(file := io.BytesIO())
print(json.dumps(file.getvalue().hex()))
"""

PROGRAMS = {
    "symbols": """
        module @outer { func.func private @declared(i32 {a.b}) -> (f32 {a.c}) }""",
    "memref types": """
        func.func private @f(memref<4xf32>, memref<?x2xi8, 3>, memref<*xf16>, memref<*xf16, 1>, memref<f64>)""",
    "layouts": """
        func.func private @f(
          memref<4x?xf32, strided<[?, 1], offset: ?>>, memref<4xf32, strided<[-2], offset: 8>, 1>,
          memref<4x8xf32, affine_map<(i, j)[s] -> (j + s, i)>>)""",
    "maps and sets": """
        module attributes {
          a.empty = affine_map<() -> ()>,
          a.map = affine_map<(i, j)[n] -> (i * 3 - j, i floordiv 2, j ceildiv 4, (i + n) mod 5, -7)>,
          a.set = affine_set<(i, j)[n] : (i - j >= 0, n - i * 2 == 0)>} {}""",
    "arithmetic": """
        func.func @f(%x: f32, %n: i8) -> f32 {
          %0 = arith.addf %x, %x fastmath<nnan> : f32
          %1 = arith.divf %0, %x : f32
          %2 = arith.extui %n : i8 to i32
          %3 = arith.uitofp %2 : i32 to f32
          %4 = math.fma %0, %1, %3 : f32
          return %4 : f32
        }""",
    "new properties": """
        func.func @f(%x: f32, %n: i8) {
          %0 = arith.mulf %x, %x downward : f32
          %1 = arith.extui %n nneg : i8 to i32
          %2 = llvm.fpext %x : f32 to f64
          return
        }""",
    "memory": """
        func.func @f(%m: memref<4xf32>, %i: index) {
          %0 = memref.load %m[%i] : memref<4xf32>
          memref.store %0, %m[%i] : memref<4xf32>
          return
        }""",
    "gpu": """
        gpu.module @kernels [#nvvm.target] { func.func private @helper() }""",
    "launch": """
        func.func @f(%n: index) {
          gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n)
                     threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) { gpu.terminator }
          return
        }""",
    "llvm": """
        llvm.func @f(%p: !llvm.ptr) -> f64 {
          %0 = llvm.getelementptr inbounds %p[2] : (!llvm.ptr) -> !llvm.ptr, f32
          %1 = llvm.load volatile %0 : !llvm.ptr -> f32
          %2 = llvm.call @f(%0) : (!llvm.ptr) -> f64
          llvm.return %2 : f64
        }""",
    "stablehlo": """
        func.func @f(%x: tensor<8xf32>) {
          %0 = stablehlo.custom_call @scale(%x) : (tensor<8xf32>) -> tensor<8xf32>
          %1:2 = chlo.top_k(%0, k = 2) : tensor<8xf32> -> (tensor<2xf32>, tensor<2xi32>)
          return
        }""",
    "spirv": """
        spirv.module @shader Logical GLSL450 {
          spirv.GlobalVariable @input : !spirv.ptr<f32, Input>
          spirv.func @main() "None" { spirv.Return }
        }""",
    "mapping of another dialect": """
        func.func @f() {
          scf.forall (%i) in (4) {} {mapping = [#iree_gpu.lane_id<0>]}
          return
        }""",
}
ONLY_FOR = {
    "stablehlo": ("jax", "iree"),
    "spirv": ("iree", "torch_mlir"),
    "mapping of another dialect": ("iree",),
}
# Only one of their two forms opens, so they have tests of their own.
ONE_FORM = ("new properties", "launch", "mapping of another dialect")
CASES = [(tool, name) for name in PROGRAMS if name not in ONE_FORM for tool in ONLY_FOR.get(name, EVERY_TOOL)]


def run(tool, script, given=None):
    if find_spec(tool) is None:
        pytest.skip(f"{tool} is not installed")
    command, environment = [sys.executable, "-c", script], os.environ | {"JAX_PLATFORMS": "cpu"}
    done = subprocess.run(command, input=json.dumps(given), capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@cache
def written_by(tool):
    """For each program: its generic text, and its bytecode in hex."""
    programs = {name: text for name, text in PROGRAMS.items() if tool in ONLY_FOR.get(name, EVERY_TOOL)}
    return run(tool, IMPORTS[tool] + WRITE, programs)


def require_same_reading(text, bytecode):
    from_text = Context(mlir22).parse(text)
    from_bytecode = Context(mlir22).parse_bytecode(bytes.fromhex(bytecode))
    assert from_bytecode.to_text(generic=True) == from_text.to_text(generic=True)


@pytest.mark.parametrize(("tool", "name"), CASES)
def test_bytecode_reads_as_the_generic_text(tool, name):
    require_same_reading(*written_by(tool)[name])


def test_a_program_that_jax_lowers():
    require_same_reading(*run("jax", LOWER_WITH_JAX))


@pytest.mark.parametrize("tool", EVERY_TOOL)
def test_new_properties_are_kept_under_their_names(context, tool):
    module = context.parse_bytecode(bytes.fromhex(written_by(tool)["new properties"][1]))
    attributes = {op.name: op.attributes for op in module.walk()}
    assert "roundingmode" in attributes["arith.mulf"]
    assert "nonNeg" in attributes["arith.extui"]
    assert "fastmathFlags" in attributes["llvm.fpext"]


@pytest.mark.parametrize("tool", EVERY_TOOL)
def test_a_new_operand_that_is_absent_is_left_out(tool):
    require_same_reading(PROGRAMS["launch"], written_by(tool)["launch"][1])


def test_a_property_that_has_no_place_is_refused_by_name(context):
    with pytest.raises(Error, match="has the property 'dlti', which MLIR 22 lacks"):
        context.parse_bytecode(bytes.fromhex(run("iree", IMPORTS["iree"] + SET_DLTI)))


def test_a_mapping_of_another_dialect_is_accepted(context):
    module = context.parse(written_by("iree")["mapping of another dialect"][0])
    assert "} {mapping = [#iree_gpu.lane_id<0>]}" in module.to_text()
