"""Bytecode goes both ways between us and `mlir-opt` or jaxlib."""

import json
import subprocess

import pytest

from opweave import Context
from opweave_dialects import mlir22
from opweave_gen.testing.golden import is_invalid
from tests.oracle.test_against_jax import DIALECTS as OF_JAXLIB
from tests.oracle.test_against_jax import GOLDEN, HERE, parts_of, python

VALID = [path.name for path in sorted(GOLDEN.glob("*.mlir")) if not is_invalid(path) and path.stem not in OF_JAXLIB]
WHOLE = "--mlir-print-op-generic", "--mlir-print-debuginfo"
VERSIONS = range(7)
# Where a part has one of these, mlir-opt changes it on the way through its own bytecode, or fails to read that.
LOST_BY_MLIR = {
    "complex.mlir": "#complex.number<:f16",  # An infinity, which it reads back as zero.
    "llvm.mlir": "splitDebugFilename",  # That, and the identity of distinct attributes in those that are text.
    "spirv_related_types.mlir": "XXX",
}
# mlir-opt lacks this dialect, and takes the properties of an op that it does not know for one attribute.
UNREGISTERED = "vcix.mlir"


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


def assert_read_alike(text, version=VERSIONS[-1], *flags):
    theirs = mlir_opt(text, "--emit-bytecode", f"--emit-bytecode-version={version}", *flags)
    assert whole_text(fresh().parse_bytecode(theirs)) == mlir_opt(theirs, *WHOLE).strip()


def assert_written_alike(text):
    module = fresh().parse(text.decode("utf-8", "surrogateescape"))
    assert mlir_opt(module.to_bytecode(), *WHOLE).strip() == whole_text(module)


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("name", VALID)
def test_we_read_the_golden_files(name, version):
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


def assert_exchanged_with_jaxlib(texts):
    ours = [{"bytecode": fresh().parse(text).to_bytecode().hex()} for text in texts]
    answers = json.loads(python(HERE / "jax_bytecode.py", input=json.dumps([{"text": text} for text in texts] + ours)))
    for theirs, read_back in zip(answers, answers[len(texts) :]):
        module = fresh().parse_bytecode(bytes.fromhex(theirs["bytecode"]))
        assert module.to_text(generic=True).strip() == theirs["text"].strip() == read_back["text"].strip()


def test_golden_files_with_jaxlib():
    assert_exchanged_with_jaxlib([text for dialect in OF_JAXLIB for text in parts_of(f"{dialect}.mlir")])


def test_programs_with_jaxlib():
    programs = json.loads(python(HERE / "jax_programs.py"))
    assert_exchanged_with_jaxlib([texts[-1] for texts in programs.values() if "#sdy." not in texts[-1]])
