"""Bytecode goes both ways between us and `mlir-opt` or jaxlib."""

import json
import re
import subprocess

import pytest

from opweave import Context
from opweave.bytecode.wire import PROPERTIES
from opweave_dialects import mlir22
from opweave_gen.testing.golden import is_invalid
from tests.oracle.test_against_jax import DIALECTS, GOLDEN, HERE, parts_of, python

FILES = [path for path in sorted(GOLDEN.glob("*.mlir")) if not path.name.startswith(tuple(DIALECTS))]
VALID = [path.name for path in FILES if not is_invalid(path)]
WHOLE = "--mlir-print-op-generic", "--mlir-print-debuginfo"
VERSIONS = range(7)
# Where a part has one of these, mlir-opt changes it on the way through its own bytecode, or fails to read that.
LOST_BY_MLIR = {
    "complex.mlir": "#complex.number<:f16",  # An infinity, which it reads back as zero.
    "llvm.mlir": "splitDebugFilename",  # That, and the identity of distinct attributes in those that are text.
    "spirv_related_types.mlir": "spirv.ARM.Graph",  # Its type, which it reads back as that of a function.
}
# mlir-opt lacks this dialect, and takes the properties of an op that it does not know for one attribute.
UNREGISTERED = "vcix.mlir"
NEED_PROPERTIES = (UNREGISTERED, "ptr.mlir")
EDGES = [
    "[-3 : i65, 18446744073709551615 : ui64, -1 : si8, 1.5 : f80, 0x7FC00001 : f32, -1.5 : f4E2M1FN]",
    "[array<i1: true, false>, array<f32>, array<i24: -1, 2>, dense<[-1, 2]> : tensor<2xi33>]",
    "[dense<> : tensor<0xi1>, dense<true> : tensor<30xi1>, dense<[true, false, true]> : tensor<3xi1>]",
    "[dense<[1, 0, 1]> : tensor<3xui1>, dense<1> : tensor<30xui1>, dense<[-1, 0]> : tensor<2xsi1>]",
    '[loc("a":1), loc("a":1:2 to :5), loc("a":1:2 to 3:4), loc(callsite("a" at fused<1>["b", "c"]))]',
    "[distinct[0]<1>, distinct[0]<1>, distinct[1]<1>]",
    "[!quant.any<si8<-3:4>:f32>, !quant.any<ui8>, !quant.uniform<ui8:f32:{0:1}, {1.0:200, 2.0}>]",
]
RESOURCES = b"""
"user.op"() <{p = 1}> {a = dense_resource<a> : tensor<1xi8>, b = dense_resource<b> : tensor<2xi8>} : () -> ()
{-# dialect_resources: {builtin: {a: "0x0800000001", b: "0x010000000203"}},
    external_resources: {tool: {flag: true, name: "text", blob: "0x08000000AABB"}} #-}
"""


def run(*command, input=None):
    done = subprocess.run(command, input=input, capture_output=True, timeout=60)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout


def mlir_opt(data, *flags):
    return run("mlir-opt-22", "--mlir-disable-threading", "--allow-unregistered-dialect", *flags, input=data)


def fresh():
    return Context(mlir22, allow_unregistered=True)


def whole_text(module):
    return module.to_text(generic=True, debuginfo=True).strip().encode("utf-8", "surrogateescape")


def kept_parts(name):
    parts = [text for text in parts_of(name) if name not in LOST_BY_MLIR or LOST_BY_MLIR[name] not in text]
    return [text.encode("utf-8", "surrogateescape") for text in parts]


def assert_read_alike(text, version=VERSIONS[-1]):
    theirs = mlir_opt(text, "--emit-bytecode", f"--emit-bytecode-version={version}")
    assert whole_text(fresh().parse_bytecode(theirs)) == mlir_opt(theirs, *WHOLE).strip()


def assert_written_alike(text):
    module = fresh().parse(text.decode("utf-8", "surrogateescape"))
    assert mlir_opt(module.to_bytecode(), *WHOLE).strip() == whole_text(module)


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("name", VALID)
def test_we_read_the_golden_files(name, version):
    if version < PROPERTIES and name in NEED_PROPERTIES:
        pytest.skip("mlir-opt drops their properties when it writes this version")
    for text in kept_parts(name):
        assert_read_alike(text, version)


@pytest.mark.parametrize("name", [name for name in VALID if name != UNREGISTERED])
def test_mlir_opt_reads_the_golden_files(name):
    for text in kept_parts(name):
        assert_written_alike(text)


@pytest.mark.parametrize("path", sorted(HERE.glob("c/*.c")), ids=lambda path: path.name)
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_compiled_c(path, level):
    assembly = run("clang-22", level, "-g", "-S", "-emit-llvm", path, "-o", "-")
    text = run("mlir-translate-22", "--import-llvm", "--mlir-print-debuginfo", input=assembly)
    assert_read_alike(text)
    assert_written_alike(text)


@pytest.mark.parametrize("attribute", EDGES)
def test_attributes_at_the_edges(attribute):
    text = f'"user.op"() {{a = {attribute}}} : () -> ()'.encode()
    assert_read_alike(text)
    assert_written_alike(text)


@pytest.mark.parametrize("version", VERSIONS)
def test_resources(version):
    assert_read_alike(RESOURCES, version)
    assert_written_alike(RESOURCES)


def test_the_order_of_uses_is_read():
    # Folding the sum puts its uses among those of %a, out of the order of the text.
    text = b"""func.func @f(%a: i32) {
      %zero = arith.constant 0 : i32
      %sum = arith.addi %a, %zero : i32
      "user.1"(%a) : (i32) -> ()
      "user.2"(%sum) : (i32) -> ()
      "user.3"(%a) : (i32) -> ()
      "user.4"(%sum) : (i32) -> ()
      return
    }"""
    theirs = mlir_opt(text, "--canonicalize", "--emit-bytecode")
    newest_first = re.search(r"%arg0 is used by (.*)", mlir_opt(theirs, "--mlir-print-value-users").decode())[1]
    [function] = fresh().parse_bytecode(theirs).body.operations
    ours = [user.name.replace("user.", "%") for user in function.arguments[0].users]
    assert ours[::-1] == newest_first.split(", ") and ours != sorted(ours)


def assert_exchanged_with_jaxlib(texts):
    ours = [{"bytecode": fresh().parse(text).to_bytecode().hex()} for text in texts]
    answers = json.loads(python(HERE / "jax_bytecode.py", input=json.dumps([{"text": text} for text in texts] + ours)))
    for theirs, read_back in zip(answers, answers[len(texts) :]):
        module = fresh().parse_bytecode(bytes.fromhex(theirs["bytecode"]))
        assert module.to_text(generic=True).strip() == theirs["text"].strip() == read_back["text"].strip()


def test_golden_files_with_jaxlib():
    assert_exchanged_with_jaxlib([text for dialect in DIALECTS for text in parts_of(f"{dialect}.mlir")])


def test_programs_with_jaxlib():
    programs = json.loads(python(HERE / "jax_programs.py"))
    assert_exchanged_with_jaxlib([texts[-1] for texts in programs.values()])
