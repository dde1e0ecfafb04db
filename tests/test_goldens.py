"""The golden files: generated code for each language feature, and IR with its text or its errors."""

import importlib
from pathlib import Path

import pytest

from opweave import Context
from opweave_gen.formatting import format_all
from opweave_gen.packages import unformatted_files
from opweave_gen.testing.derived import derived_results
from opweave_gen.testing.golden import check_goldens
from opweave_gen.testing.loading import temporary_context

GOLDEN = Path(__file__).parent / "golden"
FEATURES = sorted(GOLDEN.glob("features/*.yaml"))


def name_of(path):
    return f"{path.parent.name}/{path.name}"


@pytest.mark.parametrize("spec", FEATURES, ids=name_of)
def test_generated_code(spec, update):
    code = dict(format_all(unformatted_files([spec])[0]))[Path("t.py")]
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
def test_derived_round_trips_of_shipped_dialects(release, root):
    results = list(derived_results([root / "specs" / release]))
    assert [failure for result in results for failure in result.failures] == []
    covered = {example.definition for result in results for example in result.examples}
    assert len(covered) > 2 * sum(len(result.without_example) for result in results)
