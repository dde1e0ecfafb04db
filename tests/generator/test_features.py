"""What the specs in tests/golden/features do that no text shows: constructors, members and effects."""

from contextlib import ExitStack
from pathlib import Path

import pytest

from opweave import Context, Error, IntegerAttr, MemRefType, UnregisteredOp, effects_of, f32, i16, index
from opweave_dialects import mlir22
from opweave_dialects.mlir22 import builtin
from opweave_gen.packages import checked_packages, package_files
from opweave_gen.testing.derived import derived_results
from opweave_gen.testing.loading import temporary_package

FEATURES = Path(__file__).parents[1] / "golden" / "features"


@pytest.fixture
def feature():
    with ExitStack() as stack:

        def load(name):
            packages, plans = checked_packages([FEATURES / f"{name}.yaml"])
            return stack.enter_context(temporary_package(package_files(packages[Path()], plans[Path()]))).t

        yield load


def values(*types):
    return UnregisteredOp("test.values", result_types=types).results


def test_an_overlay_drops_a_trait_and_adds_a_field(feature):
    op = feature("overlays").ScaleOp(*values(f32), 3)
    assert (op.factor, op.has_trait("pure"), op.has_trait("commutative")) == (3, True, False)


def test_interfaces_methods_and_constructors(feature):
    t = feature("interfaces")
    pair = t.PairType(t.WordType(5))
    assert isinstance(pair, t.Sized) and not isinstance(f32, t.Sized)
    assert (pair.bits, pair.bytes) == (10, 2)
    [source] = values(pair)
    view = t.ViewOp(source, t.WordType.of_bytes(1))
    assert isinstance(view, builtin.ViewLike) and view.view_source is source
    assert (view.spare_bits(), view.spare_bits(reserved=2)) == (2, 0)


def test_effects(feature):
    t = feature("effects")

    def effects(op):
        return [(effect.kind, effect.value) for effect in effects_of(op)]

    first, second = t.NewOp(), t.NewOp()
    assert effects(first) == [("allocate", first.buffer)]
    plain = [("read", first.buffer), ("write", second.buffer)]
    assert effects(t.CopyOp(first, [second])) == plain
    assert effects(t.CopyOp(first, [second], volatile=True)) == [*plain, ("write", None)]
    assert effects_of(t.AnythingOp()) is None


def test_a_constructor_mixes_and_assumes(feature):
    t = feature("constructing")
    buffer, offset = values(MemRefType([4, 4], f32), index)
    window = t.WindowOp(buffer, [offset, 2])
    assert list(window.mixed_offsets) == [offset, 2] and list(window.offsets) == [offset]
    assert (window.step, window.result.type) == (2, buffer.type)
    assert t.WindowOp(buffer, [0, 0], step=7).step == 7
    scope = t.ScopeOp([offset])
    assert [argument.type for argument in scope.arguments] == [index]
    assert isinstance(scope.body.entry.last_op, t.EndOp)


def test_a_typed_attribute_reads_or_sets_its_type(feature):
    context = Context(mlir22, feature("encodings"))
    assert context.parse_attribute("#t.doubled<21> : i16").value is context.parse_attribute("42 : i16")
    assert context.parse_attribute("#t.zero<7>").type is context.parse_type("i7")


def test_an_attribute_that_its_syntax_cannot_show_is_refused(feature):
    t = feature("encodings")
    assert str(t.DoubledAttr(IntegerAttr(42, i16), i16)) == "#t.doubled<21> : i16"
    with pytest.raises(Error, match="#t.doubled cannot have these parameters"):
        t.DoubledAttr(IntegerAttr(43, i16), i16)
    [result] = derived_results([FEATURES / "encodings.yaml"])
    assert result.examples and result.failures == []
