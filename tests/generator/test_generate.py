"""`opweave generate`, and the other commands on specs."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from opweave.definitions.dialect import INTERFACE
from opweave_gen import generate as generating
from opweave_gen import output, rebuilding, stamp

SPEC = 'dialect: toy\nops:\n  print: {operands: [value], syntax: " of $value : $value.type"}\n'
IR = "%0 = arith.constant 1 : i32\ntoy.print of %0 : i32\n"


@pytest.fixture
def spec(tmp_path):
    (tmp_path / "toy.yaml").write_text(SPEC)
    return tmp_path / "toy.yaml"


def snapshot(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_dialect_cannot_share_its_name_with_a_subpackage(opweave, spec):
    (spec.parent / "toy").mkdir()
    (spec.parent / "toy" / "inner.yaml").write_text(SPEC.replace("dialect: toy", "dialect: inner"))
    assert "the folder toy would be a package that hides" in opweave("generate", ".", "-o", "out", status=1).stderr
    assert not (spec.parent / "out").exists()


def test_a_keyword_in_the_spec_decides_the_text(opweave, spec):
    opweave("generate", spec, "-o", "out")
    assert "toy.print of %c1_i32" in opweave("opt", "--dialect", "out", input=IR).stdout
    spec.write_text(SPEC.replace(" of ", " from "))
    assert opweave("generate", spec, "-o", "out").stdout.split() == ["wrote", "out/toy.py"]
    assert "expected 'from'" in opweave("opt", "--dialect", "out/toy.py", input=IR, status=1).stderr


def test_deleted_and_edited_output_is_restored(opweave, spec, tmp_path):
    opweave("generate", spec, "-o", "out")
    before = snapshot(tmp_path / "out")
    (tmp_path / "out/__init__.py").unlink()
    (tmp_path / "out/toy.py").write_bytes(before["toy.py"] + b"x = 1\n")
    assert "out of date: out/toy.py" in opweave("generate", spec, "-o", "out", "--check", status=1).stdout
    opweave("generate", spec, "-o", "out")
    assert snapshot(tmp_path / "out") == before
    assert "up to date" in opweave("generate", spec, "-o", "out", "--check").stdout


def test_only_our_orphans_are_removed(opweave, spec, tmp_path):
    (tmp_path / "other.yaml").write_text("dialect: other\n")
    opweave("generate", spec, "other.yaml", "-o", "out")
    (tmp_path / "out/mine.py").write_text("kept")
    opweave("generate", spec, "-o", "out")
    assert set(snapshot(tmp_path / "out")) == {"__init__.py", "py.typed", "toy.py", "mine.py", stamp.NAME}


def test_a_foreign_file_is_not_overwritten(opweave, spec, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/toy.py").write_text("kept")
    assert "not written by opweave" in opweave("generate", spec, "-o", "out", status=1).stderr
    assert snapshot(tmp_path / "out") == {"toy.py": b"kept"}


def test_a_spec_error_leaves_the_output_alone(opweave, spec, tmp_path):
    opweave("generate", spec, "-o", "out")
    before = snapshot(tmp_path / "out")
    spec.write_text(SPEC.replace("$value :", "$valeu :"))
    assert opweave("generate", spec, "-o", "out", status=1).stderr.startswith("toy.yaml:3: error: ops.print:")
    assert snapshot(tmp_path / "out") == before


def test_an_interrupted_run_is_completed_by_the_next(spec, tmp_path, monkeypatch):
    def interrupt(source, target):
        if target.name == "toy.py":
            raise KeyboardInterrupt
        os.rename(source, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(output.os, "replace", interrupt)
        generating.generate([spec], tmp_path / "out")
    assert not list((tmp_path / "out").glob("toy*"))
    assert [path.name for path in generating.generate([spec], tmp_path / "out").written] == ["toy.py"]


@pytest.mark.parametrize("name", ["../evil", "/tmp/evil", "a.b", "__init__"])
def test_a_dialect_name_is_no_path(opweave, spec, tmp_path, name):
    spec.write_text(f"dialect: {name}\n")
    assert "a dialect's name is" in opweave("generate", spec, "-o", "out", status=1).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["toy.yaml"]


@pytest.mark.parametrize(("interface", "advice"), [(0, "on its spec again"), (99, "upgrade opweave")])
def test_a_package_for_another_runtime_says_what_to_do(opweave, spec, tmp_path, interface, advice):
    opweave("generate", spec, "-o", "out")
    package = tmp_path / "out/__init__.py"
    package.write_text(package.read_text().replace(f"(__name__, {INTERFACE})", f"(__name__, {interface})"))
    shutil.rmtree(package.parent / "__pycache__")
    assert advice in opweave("opt", "--dialect", "out", input="", status=1).stderr


def test_a_spec_uses_shipped_and_own_dialects(opweave, tmp_path):
    (tmp_path / "base.yaml").write_text("dialect: base\ntypes: {handle: {}}\n")
    (tmp_path / "top.yaml").write_text(
        "dialect: top\nimports: [base, llvm]\n"
        'ops: {use: {operands: {a: base.HandleType, b: llvm.PointerType}, syntax: " $a, $b : $b.type"}}\n'
    )
    opweave("generate", "top.yaml", "-o", "out")
    text = "func.func @f(%a: !base.handle, %b: !llvm.ptr) {\n top.use %a, %b : !llvm.ptr\n return\n}"
    assert "top.use %arg0, %arg1 : !llvm.ptr" in opweave("opt", "--dialect", "out", input=text).stdout


def test_text_from_a_spec_stays_text(opweave, tmp_path):
    nasty = '"""\\ \\N{x} {0} {{ 1/0 }} {% x %} \'\n\nclass A(B):\n<b>|`é\0\r'
    op = {"summary": nasty, "attributes": {"a": {"type": "StringAttr", "key": nasty[:-2], "default": nasty}}}
    op |= {"syntax": " {...}", "verify": [{"check": 'a == ""', "error": nasty}]}
    (tmp_path / "t.yaml").write_text(json.dumps({"dialect": "t", "summary": nasty, "ops": {"x": op}}))
    opweave("generate", "-o", "out")
    program = (
        "import json, opweave, out\ntry: out.t.XOp().verify()\nexcept opweave.Error as e: print(json.dumps(e.message))"
    )
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert json.loads(run.stdout) == f"'t.x' {nasty}"
    opweave("docs")
    page = (tmp_path / "docs/t.md").read_text(encoding="utf-8")
    assert "<b>" not in page and "&lt;b&gt;\\|\\`" in page and "\nclass" not in page


def test_new_makes_a_dialect_that_passes_its_tests(opweave, tmp_path):
    opweave("new", "fx")
    command = ["make", "generate", "test", f"OPWEAVE={sys.executable} -m opweave"]
    assert (
        "0 failures" in subprocess.run(command, cwd=tmp_path / "fx", capture_output=True, text=True, check=True).stdout
    )
    assert "fx.add" in opweave("opt", "--dialect", "fx_dialect", "golden/ops.mlir", cwd=tmp_path / "fx").stdout
    assert "exists already" in opweave("new", "fx", status=1).stderr


def test_golden_files_show_a_diff_and_change_only_on_request(opweave, spec, tmp_path):
    (tmp_path / "golden").mkdir()
    (tmp_path / "golden/a.mlir").write_text(IR)
    assert "is missing" in opweave("test", status=1).stdout
    opweave("test", "--update")
    (tmp_path / "golden/a.mlir").write_text(IR.replace("1 :", "2 :"))
    assert "+  %c2_i32 = arith.constant 2 : i32" in opweave("test", status=1).stdout


def test_derived_tests_find_a_lossy_syntax_and_list_what_they_miss(opweave, spec):
    spec.write_text(
        "dialect: toy\nops:\n  never: {verify: [{check: 'False'}]}\n"
        "  lossy: {attributes: {n: {type: I32Attr, optional: true}}, syntax: {attributes: plain, hide: n}}\n"
    )
    printed = opweave("test", status=1).stdout
    assert "toy.lossy changes when it is read back" in printed and "no example could be built for toy.never" in printed


def test_a_checkout_with_other_line_ends_is_up_to_date(opweave, spec, tmp_path):
    opweave("generate", "-o", "out")
    module = tmp_path / "out" / "toy.py"
    module.write_bytes(module.read_bytes().replace(b"\n", b"\r\n"))
    opweave("generate", "-o", "out", "--check")
    module.write_bytes(module.read_bytes() + b"edited = 1\r\n")
    assert "out of date" in opweave("generate", "-o", "out", "--check", status=1).stdout


def test_check_docs_and_schema(opweave, spec, tmp_path):
    assert opweave("check").stdout == "toy: 1 op, 0 types, 0 attributes\n"
    opweave("docs", "-o", "pages")
    assert "    toy.print of %value : TYPE\n" in (tmp_path / "pages/toy.md").read_text(encoding="utf-8")
    assert "operands" in json.loads(opweave("schema").stdout)["$defs"]["Op"]["properties"]


def test_mypy_catches_a_wrong_constructor_argument(root, tmp_path):
    (tmp_path / "user.py").write_text(
        "from opweave import i32\nfrom opweave_dialects.mlir22 import arith\n"
        "one = arith.ConstantOp(1, i32)\narith.AddIOp(one.result, one.result)\narith.AddIOp(one.result, 2)\n"
    )
    environment = os.environ | {"MYPYPATH": f"{root / 'runtime'}{os.pathsep}{root / 'generated'}"}
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "user.py"]
    lines = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True).stdout.splitlines()
    assert len(lines) == 2 and lines[0].startswith(
        'user.py:5: error: Argument 2 to "AddIOp" has incompatible type "int"'
    )


def test_a_fresh_copy_is_up_to_date_without_loading_its_specs(opweave, spec, tmp_path):
    opweave("generate", spec, "-o", "out")
    (tmp_path / "clone").mkdir()
    shutil.copy(spec, tmp_path / "clone")
    shutil.copytree(tmp_path / "out", tmp_path / "clone/out", ignore=shutil.ignore_patterns("__pycache__"))
    command = [sys.executable, "-X", "importtime", "-m", "opweave", "generate", "toy.yaml", "-o", "out"]
    done = subprocess.run(command, cwd=tmp_path / "clone", capture_output=True, text=True, check=True)
    assert "up to date" in done.stdout and "pydantic" not in done.stderr


def test_an_edit_gives_what_generating_from_scratch_does(opweave, spec, tmp_path):
    (tmp_path / "user.yaml").write_text("dialect: user\nimports: toy\nops: {x: {like: toy.Plain}}\n")
    spec.write_text(SPEC + "families: {Plain: {summary: One.}}\n")
    opweave("generate", "-o", "out")
    for number, (old, new) in enumerate([(" of ", " from "), ("One.", "Two.")]):
        spec.write_text(spec.read_text().replace(old, new))
        opweave("generate", "-o", "out")
        opweave("generate", "-o", f"fresh{number}")
        assert snapshot(tmp_path / "out") == snapshot(tmp_path / f"fresh{number}")


def test_a_spec_that_is_saved_during_a_run_is_generated_by_the_next(spec, tmp_path, monkeypatch):
    formatted = rebuilding.formatted

    def save_meanwhile(*arguments):
        spec.write_text(SPEC.replace(" of ", " from "))
        return formatted(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(rebuilding, "formatted", save_meanwhile)
        generating.generate([spec], tmp_path / "out")
    assert [path.name for path in generating.generate([spec], tmp_path / "out").written] == ["toy.py"]


def test_a_file_that_becomes_a_dialect_is_generated(spec, tmp_path):
    (other := tmp_path / "other.yaml").write_text("ops: {nothing: {}}\n")
    generating.generate([tmp_path], tmp_path / "out")
    other.write_text("dialect: other\nops: {nothing: {}}\n")
    assert "other.py" in [path.name for path in generating.generate([tmp_path], tmp_path / "out", check=True).written]


LAYERS = {
    "base": """
constraints:
  Small: {summary: a small integer, is: IntegerType, where: self.width < 8}
  Lonely: {summary: a wide integer, is: IntegerType, where: self.width > 8}
families:
  Unary: {operands: {x: Small}}
""",
    "middle": "imports: [base]\nfamilies:\n  Own: {like: base.Unary}\n",
    "top": "imports: [middle]\nops:\n  use: {like: middle.Own}\n",
    "aside": "imports: [base]\nops:\n  use: {operands: {x: base.Lonely}}\n",
}


@pytest.mark.parametrize("word, rebuilt", [("small", {"base", "middle", "top"}), ("wide", {"base", "aside"})])
def test_an_edited_definition_rebuilds_just_its_users(tmp_path, monkeypatch, word, rebuilt):
    (folder := tmp_path / "specs").mkdir()
    for name, text in LAYERS.items():
        (folder / f"{name}.yaml").write_text(f"dialect: {name}\n{text}")
    generating.generate([folder], tmp_path / "out")
    (folder / "base.yaml").write_text((folder / "base.yaml").read_text().replace(word, "rare"))
    checked, check = set(), rebuilding.check_dialect
    monkeypatch.setattr(rebuilding, "check_dialect", lambda spec, report: checked.add(spec.name) or check(spec, report))
    generating.generate([folder], tmp_path / "out")
    generating.generate([folder], tmp_path / "fresh")
    assert checked == rebuilt
    assert snapshot(tmp_path / "out") == snapshot(tmp_path / "fresh")
