"""`opweave opt` in pipes and lit tests."""

import os
import resource
import shutil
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
        ("foo // expected-error-re {{no op '{{[[:alpha:]]+}}' here}}", 0),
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
        (["--sccp"], "", "passes are not supported"),
        (["-pass-pipeline=builtin.module(cse)"], "", "passes are not supported"),
        (["--split-input-files"], "", "did you mean '--split-input-file'"),
        ([], "spv.Return", "--release 15"),
        (["--release", "15"], "spirv.Return", "--release 22"),
        (["--frobnicate"], "", "--help lists them"),
        (["--mlir-pass-statistics"], "", "--help lists them"),
        (["--convert-scf-to-cf"], "", "passes are not supported"),
        (["--verify-roundtrip=maybe"], "", "takes true or false"),
        (["--no-implicit-module"], VALID + "module {}", "has one op, not 2"),
        (["--pass", "nowhere"], "", "takes MODULE:FUNCTION"),
        (["--pass", "nowhere.py:run"], "", "no such file"),
        (["--pass", "opweave:cse_"], "", "did you mean 'cse'"),
        (["-o", "no/folder"], "", "no/folder: No such file"),
        ([], 'func.return loc("k.c":7:1)', "k.c:7:1: note"),
        (["missing.mlir"], "", "No such file"),
        (["--dialect", "missing"], "", "cannot import"),
    ],
)
def test_advice(opweave, arguments, text, advice):
    assert advice in opweave("opt", *arguments, input=text, status=1).stderr


def test_cut_bytecode_is_refused(opweave, tmp_path):
    (tmp_path / "a.mlirbc").write_bytes(b"ML\xefR\x0d\0\0")
    assert "cut or damaged" in opweave("opt", "a.mlirbc", status=1).stderr


def test_imports_only_what_the_file_uses():
    command = [sys.executable, "-X", "importtime", "-m", "opweave", "opt"]
    imported = subprocess.run(command, input=VALID, capture_output=True, text=True, check=True).stderr
    assert "opweave.verify.verifier" in imported
    assert not [
        name for name in ("yaml", "click", "jinja2", "pydantic", "black", "opweave_gen", ".llvm") if name in imported
    ]


@pytest.mark.parametrize(
    ("flags", "text", "printed"),
    [
        ("--mlir-print-op-generic --mlir-print-op-generic=false --verify-roundtrip=true", VALID, PRINTED),
        ("--no-implicit-module", "func.func private @f()", "func.func private @f()\n\n"),
        ("--keep-names", VALID, PRINTED.replace("%c1_i32", "%a")),
        ("--mlir-use-nameloc-as-prefix", f'{VALID} loc("k")', PRINTED.replace("%c1_i32", "%k")),
        ("--split-input-file=//CUT", f"{VALID}//CUT\n{VALID}", f"{PRINTED}// -----\n{PRINTED}"),
        ("--verify-diagnostics=only-expected", INVALID, ""),
        ("--cse --symbol-dce", f"{VALID}func.func private @f()", "module {\n}\n\n"),
        (
            "--mlir-print-local-scope --mlir-elide-elementsattrs-if-larger=1",
            "module attributes {a.a = affine_map<() -> ()>, a.b = dense<[1, 2]> : tensor<2xi8>} {}",
            "module attributes {a.a = affine_map<() -> ()>, a.b = dense_resource<__elided__> : tensor<2xi8>} {\n}\n",
        ),
    ],
)
def test_flags(opweave, flags, text, printed):
    assert opweave("opt", *flags.split(), input=text).stdout == printed


def test_version(opweave):
    assert opweave("opt", "--version").stdout.startswith("opweave ")


def test_a_failed_write_leaves_the_target_whole(opweave, tmp_path):
    def cap_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    (tmp_path / "in.mlir").write_text(VALID)
    quiet = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    assert "in.mlir: " in opweave("opt", "in.mlir", "-o", "in.mlir", status=1, preexec_fn=cap_files, env=quiet).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == [VALID]


def test_the_output_keeps_its_links_and_mode(opweave, tmp_path):
    (real := tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to(real)
    opweave("opt", "-o", "link", input=VALID)
    assert real.read_text() == PRINTED and real.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("stream", "name"), [(0, "cannot read"), (1, "standard output")])
def test_a_closed_stream_is_reported(opweave, stream, name):
    assert name in opweave("opt", input=VALID, status=1, preexec_fn=lambda: os.close(stream)).stderr


def test_dialects_load_from_any_folder(opweave, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.yaml").write_text(f"dialect: {name}\nops:\n  op: {{summary: An op.}}\n")
    opweave("generate", "a.yaml", "-o", "a/gen")
    opweave("generate", "b.yaml", "-o", "b/gen")
    for folder in ("math", "out.v2", "opweave", "my gen"):
        shutil.copytree(tmp_path / "b/gen", tmp_path / "odd" / folder)
    for folder in ("b/gen", "odd/math", "odd/out.v2/", "odd/opweave", "odd/my gen/b.py"):
        done = opweave(
            "opt", "--dialect", "a/gen", "--dialect", folder, input='"a.op"() : () -> () "b.op"() : () -> ()'
        )
        assert "a.op" in done.stdout and "b.op" in done.stdout


PASSES = """
from opweave_dialects.mlir22 import arith

def add(module):
    [one] = module.walk(arith.ConstantOp)
    module.body.entry.append(arith.AddIOp(one, one))

def spoil(module):
    [one] = module.walk(arith.ConstantOp)
    module.body.entry.prepend(arith.AddFOp(one, one))
"""


def test_own_passes_run_in_order_and_are_verified(opweave, tmp_path):
    (tmp_path / "mine.py").write_text(PASSES)
    printed = opweave("opt", "--pass", "mine.py:add", "--cse", "--pass=mine:add", input=VALID).stdout
    assert printed.count("arith.addi") == 1
    assert "'arith.addf' needs" in opweave("opt", "--pass", "mine:spoil", input=VALID, status=1).stderr


def test_a_default_that_the_custom_form_leaves_out_is_no_failed_round_trip(opweave):
    text = "omp.critical.declare @lock hint(none)"
    assert "hint" not in opweave("opt", "--verify-roundtrip", input=text).stdout


def test_invalid_ir_is_read_without_the_verifier(opweave):
    text = '%0 = "arith.constant"() : () -> i32'
    assert text in opweave("opt", "--mlir-very-unsafe-disable-verifier-on-parsing", input=text).stdout


@pytest.mark.parametrize("most, shown", [(19, False), (20, True)])
def test_long_resources_are_left_out(opweave, most, shown):
    text = """module attributes {x.a = dense_resource<b> : tensor<4xi8>} {}
    {-# dialect_resources: {builtin: {b: "0x0100000001020304"}} #-}"""
    assert ("0x01" in opweave("opt", f"--mlir-elide-resource-strings-if-larger={most}", input=text).stdout) == shown


def test_an_error_shows_the_python_line_behind_a_deep_chain_of_calls(opweave):
    chain = [f'#l{n + 1} = loc(callsite(#l{n} at "outer.py":{n}:0))' for n in range(3000)]
    text = "\n".join(['#l0 = loc("layer"("model.py":12:4 to :20))', *chain, 'func.return loc("jit(f)/add"(#l3000))'])
    assert "model.py:12:4: note: the op comes from here" in opweave("opt", input=text, status=1).stderr
