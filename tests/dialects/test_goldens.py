"""The golden files: generated code for each language feature, and IR with its text or its errors."""

import importlib
import re
from pathlib import Path

import pytest

from opweave import Context
from opweave_gen.generate import generate
from opweave_gen.testing.golden import check_goldens
from opweave_gen.testing.loading import temporary_context
from tests.round_trips import without_example

GOLDEN = Path(__file__).parents[1] / "golden"
FEATURES = sorted(GOLDEN.glob("features/*.yaml"))
# mlir-opt cannot read the text that it prints for these, so their golden cases are invalid ones.
BLOCK_WRITES = {"mlir15": "spv.SubgroupBlockWriteINTEL", "mlir22": "spirv.INTEL.SubgroupBlockWrite"}


def name_of(path):
    return f"{path.parent.name}/{path.name}"


@pytest.mark.parametrize("spec", FEATURES, ids=name_of)
def test_generated_code(spec, update, tmp_path):
    generate([spec], tmp_path, strict=True)
    code = (tmp_path / "t.py").read_text(encoding="utf-8")
    expected = spec.with_suffix(".py.txt")
    if update:
        expected.write_text(code, encoding="utf-8")
    assert code == expected.read_text(encoding="utf-8")


@pytest.mark.parametrize("spec", FEATURES, ids=name_of)
def test_feature_in_use(spec, update):
    inputs = sorted(spec.parent.glob(f"{spec.stem}.*mlir"))
    with temporary_context([spec]) as make_context:
        assert inputs and [f for path in inputs for f in check_goldens(path, make_context, update).failures] == []


@pytest.mark.parametrize("path", sorted(GOLDEN.glob("ir/*/*.mlir")), ids=name_of)
def test_shipped_dialect(path, update):
    release = importlib.import_module(f"opweave_dialects.{path.parent.name}")
    assert check_goldens(path, lambda: Context(release, allow_unregistered=True), update).failures == []


@pytest.mark.parametrize("release", ["mlir15", "mlir22"])
def test_each_shipped_dialect_has_golden_files(release):
    names = importlib.import_module(f"opweave_dialects.{release}").DIALECTS
    assert [name for name in names if not (GOLDEN / "ir" / release / f"{name}.mlir").exists()] == []


@pytest.mark.parametrize("release", ["mlir15", "mlir22"])
def test_each_definition_without_an_example_has_a_golden_case(release):
    def expected(pattern):
        return "".join(path.read_text(encoding="utf-8") for path in (GOLDEN / "ir" / release).glob(pattern))

    # The generic form names every op in full, and has no comments.
    text = expected("*.generic.txt")
    used = {*re.findall(r'"([\w.]+)"\(', text), *re.findall(r"[!#][\w.]+", text)}
    assert set(without_example(release)) - used == {BLOCK_WRITES[release]}
    assert f"error: '{BLOCK_WRITES[release]}'" in expected("*.errors.txt")


@pytest.mark.parametrize("release, name", BLOCK_WRITES.items())
def test_a_block_write_keeps_its_storage_class(release, name):
    pointer = f"!{name.partition('.')[0]}.ptr<i16, Workgroup>"
    line = f'{name} "Workgroup" %arg0, %arg1 : vector<4xi16>'
    text = f"func.func @spill(%arg0: {pointer}, %arg1: vector<4xi16>) {{\n{line}\nreturn\n}}"
    assert line in Context(importlib.import_module(f"opweave_dialects.{release}")).parse(text).to_text()
