"""Each command of `opweave ir` on what JAX, clang and IREE write. Their own tools judge the results."""

import json
import re
import shlex
import shutil
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from tests.oracle.test_other_projects import DEBUG, HERE, INPUTS, iree_stage, python, run

JAX_MODEL = """
import jax, jax.numpy as jnp

def model(weights, x):
    for w in weights:
        x = jax.nn.gelu(jax.nn.standardize(x + jax.nn.softmax(x @ w @ x.T) @ x))
    return jax.lax.fori_loop(0, 3, lambda i, y: jax.lax.erf(y) * i, x * jnp.array([range(256)] * 8, float)).sum()

weights, x = jax.ShapeDtypeStruct((256, 256), float), jax.ShapeDtypeStruct((8, 256), float)
print(jax.jit(jax.value_and_grad(model)).lower([weights] * 30, x).as_text(debug_info=True))
"""
JAX_JUDGE = """
import sys
from jax._src.interpreters import mlir
assert mlir.ir.Module.parse(sys.stdin.read(), mlir.make_ir_context()).operation.verify()
"""
# For each: a function that uses other symbols, and an op that is deep inside.
SAMPLES = {"jax": ("main", "chlo.erf"), "clang": ("run", "llvm.fmul"), "iree": ("blur", "arith.select")}
each_project = pytest.mark.parametrize("project", SAMPLES)


@cache
def output_of(project):
    if project == "jax":
        return python("jax", "-c", JAX_MODEL).decode()
    if project == "iree":
        return iree_stage("flow").decode()
    assembly = run("clang-22", "-O1", "-g", "-S", "-emit-llvm", HERE / "c" / "machine.c", "-o", "-")
    return run("mlir-translate-22", "--import-llvm", DEBUG, input=assembly).decode()


def assert_valid(project, text):
    if project == "jax":
        python("jax", "-c", JAX_JUDGE, input=text.encode())
    else:
        run("iree-opt" if project == "iree" else "mlir-opt-22", input=text.encode())


@each_project
def test_stats(opweave, project):
    text, name = output_of(project), SAMPLES[project][1]
    counts = json.loads(opweave("ir", "stats", "--json", input=text).stdout)["ops"]
    assert counts[name] == text.count(f"= {name} ") > 0
    if project != "jax":
        tool = "iree-opt" if project == "iree" else "mlir-opt-22"
        generic = run(tool, "--mlir-print-op-generic", input=text.encode()).decode()
        names = re.findall(r'^ *(?:%.* = )?"([\w.]+)"\(', generic, re.MULTILINE)
        # The custom form leaves that one out.
        assert counts == Counter(name for name in names if name != "flow.executable_end")


@each_project
def test_diff(opweave, tmp_path, project):
    (tmp_path / "old.mlir").write_text(text := output_of(project))
    # Strings are matched too, so that they stay as they are.
    renamed = re.sub(r'"[^"\n]*"|(%|#(?=map|di_file))', lambda match: f"{match[1]}my_" if match[1] else match[0], text)
    assert renamed != text and opweave("ir", "diff", "old.mlir", "-", input=renamed).stdout == ""
    new = re.sub(rf"(@{SAMPLES[project][0]}\(.*\{{\n)", r"\1%extra = arith.constant 7 : i8\n", text, count=1)
    lines = opweave("ir", "diff", "old.mlir", "-", input=new, status=1).stdout.splitlines()[2:]
    assert [line.split() for line in lines if line[0] in "+-"] == ["+ %extra = arith.constant 7 : i8".split()]


@each_project
def test_extract(opweave, project):
    text, name = output_of(project), SAMPLES[project][0]
    part = opweave("ir", "extract", "-", name, "--drop-weights", input=text).stdout
    assert_valid(project, part)
    assert f"@{name}(" in part and 'dense<"0x' not in part
    assert "__elided__" in part if project == "jax" else part.count("func ") < text.count("func ")


@each_project
def test_reduce(opweave, tmp_path, project):
    text, name = output_of(project), SAMPLES[project][1]
    test = f"grep -q {name}"
    if project == "iree":
        # Only IREE knows the rules of its ops.
        test = f'{shlex.quote(str(Path(sys.executable).with_name("iree-opt")))} "$1" | {test}'
    opweave("ir", "reduce", "--test", test, "-o", "out.mlir", input=text)
    assert_valid(project, small := (tmp_path / "out.mlir").read_text())
    assert name in small and small.count("\n") < 10
    assert project != "jax" or text.count("stablehlo.") > 2000


@pytest.mark.skipif(not shutil.which("nop"), reason="Graphviz is not installed")
@pytest.mark.parametrize("kind", ["data", "control", "calls"])
@each_project
def test_graph(opweave, project, kind):
    graph = opweave("ir", "graph", "--kind", kind, input=output_of(project)).stdout
    assert b" -> " in run("nop", input=graph.encode()) or (project, kind) == ("iree", "control")
    assert f"@{SAMPLES[project][0]}" in graph


def log_of(tool, *arguments, input=b""):
    flags = "--mlir-print-ir-before-all --mlir-print-ir-after-all --mlir-disable-threading"
    return run("sh", "-c", f'"$@" {flags} 2>&1', "sh", tool, *arguments, input=input).decode()


@pytest.mark.parametrize("tool", ["mlir-opt-22", "iree-compile"])
def test_a_log_is_followed_through_its_functions_and_modules(opweave, tmp_path, tool):
    run(tool, "--version")
    if tool == "iree-compile":
        log = log_of(Path(sys.executable).with_name(tool), INPUTS / "iree.mlir", "--compile-to=preprocessing")
    else:
        assembly = run("clang-22", "-S", "-emit-llvm", HERE / "c" / "machine.c", "-o", "-")
        module = run("mlir-translate-22", "--import-llvm", input=assembly)
        log = log_of(tool, "--pass-pipeline=builtin.module(cse,llvm.func(mem2reg,canonicalize),cse)", input=module)
    stages = json.loads(opweave("ir", "stats", "--json", input=log).stdout)["stages"]
    assert len(stages) == log.count("// -----// IR Dump") and any(" @" in stage["on"] for stage in stages)
    blamed = re.findall(r"^=== stage \d+: (\w+) (\w+)", opweave("ir", "diff", input=log, status=1).stdout, re.MULTILINE)
    # Between two passes nothing happens, unless a pass runs others, as IREE's inliner does.
    assert {when for when, name in blamed if name != "CanonicalizerPass"} == {"After"}
    last = opweave("ir", "stats", "--json", "--stage", len(stages), input=log).stdout
    final = opweave("ir", "stats", "--json", input=log.rstrip().rpartition("\n\n\n")[2]).stdout
    assert json.loads(last) == json.loads(final)
