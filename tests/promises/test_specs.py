"""Promise 2: a release's specs, golden files, bytecode and examples work with the checkout.

Its generated packages work once they are generated again, and until then say so.
"""

import shutil
from pathlib import Path

import pytest

from opweave.support.questions import KEEP_ADVICE
from tests.promises.releases import CHECKOUT, opweave, python, replace_in

REPLAY = Path(__file__).with_name("replay.py")
STORE = Path(__file__).with_name("stored_bytecode.py")
# Specs that name no release were written for the newest one of their time.
SHIPPED = "opweave_dialects.mlir22"
EXAMPLES = [("gpu_kernel.py",), ("rewrite.py", "offsets.mlir")]
# A few shipped hooks imported private modules, which no promise covers. These are the homes of those names now.
PRIVATE_IMPORTS = {
    "from opweave.affine import": "from opweave.builtin.affine import",
    "from opweave.errors import": "from opweave.support.evaluation import",
    "from opweave.symbols import": "from opweave.ir.symbols import",
}
# This release put a fragment's arguments in place of these words of a message, which was wrong.
GARBLED = {"ad1c8a9": {"only dtors that": "only functions that", "or async_operands between": "or values between"}}


def differences(packages, inputs, cwd):
    inputs = sorted(inputs)
    assert inputs
    return python(CHECKOUT, REPLAY, ",".join(packages), *inputs, cwd=cwd).stdout


def differences_in_shipped_ir(released, package, cwd):
    folders = sorted((released / "tests" / "golden" / "ir").iterdir())
    assert folders
    return "".join(differences([f"{package}.{folder.name}"], folder.glob("*.mlir"), cwd) for folder in folders)


def import_error(module, cwd):
    return python(CHECKOUT, "-c", f"import {module}", cwd=cwd, check=False).stderr.strip().rpartition("\n")[2]


def asks_to_be_generated_again(message):
    return message.startswith("ImportError: ") and "run `opweave generate` on its spec again" in message


@pytest.fixture
def old_dialects(released, tmp_path):
    """The release's own output for its shipped specs, as a user's package."""
    return shutil.copytree(released / "generated" / "opweave_dialects", tmp_path / "old_dialects").name


@pytest.fixture
def units(released, tmp_path):
    return shutil.copytree(released / "examples" / "units", tmp_path / "units")


def test_golden_files_with_the_shipped_dialects(released, tmp_path):
    assert differences_in_shipped_ir(released, "opweave_dialects", tmp_path) == ""


@pytest.mark.parametrize("module", ["mlir22.arith", "mlir22.memref", "mlir15.gpu"])
def test_an_old_package_asks_to_be_generated_again(old_dialects, tmp_path, module):
    assert asks_to_be_generated_again(import_error(f"{old_dialects}.{module}", tmp_path))


def test_shipped_specs_generated_again(commit, released, old_dialects, tmp_path):
    replace_in(shutil.copytree(released / "specs", tmp_path / "specs").rglob("*.py"), PRIVATE_IMPORTS)
    opweave(CHECKOUT, "generate", "specs", "-o", old_dialects, cwd=tmp_path)
    golden = shutil.copytree(released / "tests" / "golden", tmp_path / "tests" / "golden")
    replace_in(golden.rglob("*.errors.txt"), GARBLED.get(commit, {}))
    assert differences_in_shipped_ir(tmp_path, old_dialects, tmp_path) == ""


def test_bytecode_that_the_release_wrote(released, tmp_path):
    if not (released / "runtime" / "opweave" / "bytecode").is_dir():
        pytest.skip("this release had no bytecode")
    python(released, STORE, "write", released / "tests" / "golden" / "ir" / "mlir22", cwd=tmp_path)
    assert len(list(tmp_path.glob("*.mlirbc"))) > 50
    assert python(CHECKOUT, STORE, "compare", ".", cwd=tmp_path).stdout == ""


@pytest.mark.parametrize("flags", [[], ["--allow-unregistered-dialect"]], ids=["plain", "unregistered"])
def test_errors_for_unknown_names_are_what_they_were(released, tmp_path, flags):
    """Most golden files of users have such a case."""
    parts = ["job.run", "arith.konstant 1", '"arith.zzz"() : () -> ()', "func.func private @f(!llvm.zzz)"]
    (tmp_path / "in.mlir").write_text("\n// -----\n".join(parts), encoding="utf-8")
    command = ["-m", "opweave", "opt", "in.mlir", "--split-input-file", *flags]
    then, now = (python(tree, *command, cwd=tmp_path, check=False).stderr for tree in (released, CHECKOUT))
    if flags:  # This advice was wrong, as they are allowed already.
        then = then.replace("allow unregistered dialects and ", "")
    assert then.count("error:") == len(parts) and now.replace(KEEP_ADVICE, "") == then


def test_feature_specs(released, tmp_path):
    specs, found = sorted((released / "tests" / "golden" / "features").glob("*.yaml")), ""
    for spec in specs:
        opweave(CHECKOUT, "generate", spec, "-o", package := f"{spec.stem}_dialect", cwd=tmp_path)
        found += differences([SHIPPED, package], spec.parent.glob(f"{spec.stem}.*mlir"), tmp_path)
    assert specs and found == ""


@pytest.mark.parametrize("command", EXAMPLES, ids=lambda command: command[0])
def test_example_prints_what_it_did(released, command):
    then, now = (python(tree, *command, cwd=released / "examples").stdout for tree in (released, CHECKOUT))
    assert then and now == then


def test_the_units_dialect_passes_its_tests(units):
    assert "golden files: 2 inputs, 0 failures" in opweave(CHECKOUT, "test", cwd=units)


def test_an_old_package_of_the_units_dialect(released, units):
    opweave(released, "generate", "-o", "units_dialect", cwd=units)
    then = python(released, "momentum.py", cwd=units).stdout
    assert asks_to_be_generated_again(import_error("units_dialect.units", units))
    opweave(CHECKOUT, "generate", "-o", "units_dialect", cwd=units)
    assert then and python(CHECKOUT, "momentum.py", cwd=units).stdout == then


@pytest.mark.parametrize("name", ["ub.custom.txt", "ub.generic.txt", "ub.invalid.errors.txt"])
def test_a_difference_is_found(released, tmp_path, name):
    for path in (released / "tests" / "golden" / "ir" / "mlir22").glob("ub.*"):
        text = path.read_text(encoding="utf-8")
        (tmp_path / path.name).write_text(text.replace("poison", "venom") if path.name == name else text, "utf-8")
    found = differences([SHIPPED], tmp_path.glob("*.mlir"), tmp_path)
    assert name in found and "venom" in found
