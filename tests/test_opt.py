"""`opweave opt` in pipes and lit tests."""

import subprocess
import sys

import pytest

VALID = "%a = arith.constant 1 : i32\n"
PRINTED = "module {\n  %c1_i32 = arith.constant 1 : i32\n}\n\n"
INVALID = "%a = arith.constant 1 : i32\n%b = arith.addf %a, %a : i32\n"


def test_reads_standard_input(opweave):
    assert opweave("opt", input=VALID).stdout == PRINTED


@pytest.mark.parametrize("dashes", ["-", "--"])
def test_flags_take_one_dash_or_two(opweave, dashes):
    flags = [dashes + flag for flag in ("mlir-print-op-generic", "mlir-print-debuginfo", "allow-unregistered-dialect")]
    printed = opweave("opt", *flags, input='"a.b"() : () -> ()').stdout
    assert printed.startswith('"builtin.module"') and '#loc1 = loc("<stdin>":1:1)' in printed


def test_an_error_leaves_the_output_file_alone(opweave, tmp_path):
    (tmp_path / "out").write_text("kept")
    (tmp_path / "in.mlir").write_text(INVALID)
    lines = opweave("opt", "in.mlir", "-o", "out", status=1).stderr.splitlines()
    assert lines[0].startswith("in.mlir:2:6: error: 'arith.addf' needs") and lines[2] == "     ^"
    assert (tmp_path / "out").read_text() == "kept"


def test_split_input_goes_on_after_an_error(opweave):
    done = opweave("opt", "--split-input-file", input=f"{VALID}// -----\n{INVALID}// -----\n{VALID}", status=1)
    assert done.stdout == f"{PRINTED}// -----\n// -----\n{PRINTED}" and done.stderr.startswith("<stdin>:4:6:")


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("foo // expected-error {{no op 'foo'}}", 0),
        ("// expected-error@+2 {{no op}}\n\nfoo", 0),
        ("// expected-error @below {{no op}}\n// expected-note@below {{ignored}}\nfoo", 0),
        ("foo\n// expected-error@above {{no op}}", 0),
        ("foo // expected-error-re {{no op '{{f.+}}' here}}", 0),
        ("foo // expected-error {{other words}}", 1),
        ("// expected-error {{no op}}\nfoo", 1),
        ("// expected-error {{never happens}}", 1),
    ],
)
def test_verify_diagnostics(opweave, text, status):
    assert bool(opweave("opt", "--verify-diagnostics", input=text, status=status).stderr) == bool(status)


def test_expected_errors_can_match_by_line(opweave):
    assert not opweave("opt", "--verify-diagnostics-by-line", input="foo // expected-error {{other words}}").stderr


@pytest.mark.parametrize(
    ("arguments", "text", "advice"),
    [
        (["--canonicalize"], "", "passes are not supported"),
        (["-pass-pipeline=builtin.module(cse)"], "", "passes are not supported"),
        (["--split-input-files"], "", "did you mean '--split-input-file'"),
        ([], "spv.Return", "--release 15"),
        (["--release", "15"], "spirv.Return", "--release 22"),
        (["missing.mlir"], "", "No such file"),
        (["--dialect", "missing"], "", "cannot import"),
    ],
)
def test_advice(opweave, arguments, text, advice):
    assert advice in opweave("opt", *arguments, input=text, status=1).stderr


def test_bytecode_gets_advice(opweave, tmp_path):
    (tmp_path / "a.mlirbc").write_bytes(b"ML\xefR\x0d\0\0")
    assert "turn it into text" in opweave("opt", "a.mlirbc", status=1).stderr


def test_imports_only_what_the_file_uses():
    command = [sys.executable, "-X", "importtime", "-m", "opweave", "opt"]
    imported = subprocess.run(command, input=VALID, capture_output=True, text=True, check=True).stderr
    assert "opweave.verify.verifier" in imported
    assert not [
        name for name in ("yaml", "click", "jinja2", "pydantic", "black", "opweave_gen", ".llvm") if name in imported
    ]
