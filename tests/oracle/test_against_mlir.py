"""What `mlir-opt` itself says about our golden files, our specs and real compiler output."""

import re
import shlex
import subprocess
from pathlib import Path
from random import Random

import pytest

from opweave import Context
from opweave.cli.opt import split_parts
from opweave_dialects import mlir15, mlir22
from opweave_gen.tablegen.known import dialect_name
from opweave_gen.tablegen.records import read_records
from opweave_gen.testing.golden import is_invalid, read
from tools.differential import cases_in, compare, mutants_of
from tools.headers import include_folder
from tools.judge import GENERIC, ask

HERE = Path(__file__).parent
GOLDEN = HERE.parent / "golden" / "ir"
# mlir-opt does not have these; test_against_jax.py judges them.
OF_JAX = ("stablehlo", "chlo", "sdy")
INPUTS = sorted(path for path in GOLDEN.glob("*/*.mlir") if not path.name.startswith(OF_JAX))
# mlir-opt lets any generic op of this dialect pass.
UNREGISTERED = "vcix"
ONLY_IN_CPP = {"affine.dma_start", "affine.dma_wait"}


def parts_of(path):
    return [text for _, text in split_parts(read(path))]


def run(*command, input=None):
    return subprocess.run(command, input=input, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("path", INPUTS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_expected_files_are_what_mlir_opt_gives(path):
    release = int(path.parent.name.removeprefix("mlir"))
    if is_invalid(path):
        assert compare(release, list(cases_in([path])), show=5, compare_lines=True)["refused"] == 100
        assert all(answer and answer.text is None for answer in ask(release, parts_of(path)))
        return
    for suffix, flags in ((".custom.txt", ()), (".generic.txt", (GENERIC,))):
        expected = [text.strip("\n") for text in parts_of(path.with_suffix(suffix))]
        assert [answer and answer.text for answer in ask(release, parts_of(path), *flags)] == expected


def files_with_ops(include):
    """Without those that another one includes, which may not be readable on their own."""
    texts = {path: read(path) for path in include.glob("mlir/**/*.td") if path.stem != "Passes"}
    has_ops = re.compile(r'(?m)^def \w+Op\b|^include "mlir/Dialect/.*Ops.td"')
    found = {path for path, text in texts.items() if path.stem.endswith("Ops") or has_ops.search(text)}
    parts = {include / name for path in found for name in re.findall(r'(?m)^include "(.*)"', texts[path])}
    return sorted(found - parts)


@pytest.mark.parametrize("package", [mlir15, mlir22], ids=lambda package: package.__name__)
def test_no_op_of_the_tablegen_files_is_missing(package):
    include, context = include_folder(package.RELEASE), Context(package)
    ops = (op for path in files_with_ops(include) for op in read_records([path], [include]).of_class("Op"))
    defined = {f"{dialect_name(op)}.{op.text('opName')}" for op in ops} | ONLY_IN_CPP
    if package is mlir15:
        defined = {name for name in defined if name.partition(".")[0] in package.DIALECTS}
    assert defined == {name for dialect in package.DIALECTS.keys() - OF_JAX for name in context.dialect(dialect).ops}


def assert_printed_alike(text):
    for flags in ((), ("--mlir-print-debuginfo",)):
        ours = Context(mlir22).parse(text, "<stdin>").to_text(debuginfo=bool(flags))
        assert ours + "\n" == run("mlir-opt-22", *flags, input=text)


@pytest.mark.parametrize("path", sorted(HERE.glob("c/*.c")), ids=lambda path: path.name)
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_compiled_c(path, level):
    assembly = run("clang-22", level, "-g", "-S", "-emit-llvm", path, "-o", "-")
    assert_printed_alike(run("mlir-translate-22", "--import-llvm", "--mlir-print-debuginfo", input=assembly))


@pytest.mark.parametrize("path", sorted(HERE.glob("kernels/*.mlir")), ids=lambda path: path.name)
def test_lowered_kernels(path):
    passes = [flag for line in re.findall(r"(?m)^// passes: (.*)", read(path)) for flag in shlex.split(line)]
    assert passes
    assert_printed_alike(run("mlir-opt-22", *passes, "--mlir-print-debuginfo", path))


@pytest.mark.parametrize("release", [15, 22])
def test_mutants(release):
    cases = list(
        cases_in(
            [path for path in INPUTS if path.parent.name == f"mlir{release}" and not path.name.startswith(UNREGISTERED)]
        )
    )
    mutants = mutants_of(release, cases, 1500, Random(1))
    shares = compare(release, mutants, show=10, compare_lines=False)
    assert len(mutants) == 1500 and shares["accepted"] >= 99 and shares["refused"] >= 98
