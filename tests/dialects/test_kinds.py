"""Every shipped op class, with each of its arguments in turn replaced by one of another kind."""

from functools import cache
from pathlib import Path
from traceback import extract_tb

import pytest

import opweave as ir
from opweave.cli.opt import split_parts
from opweave_dialects import mlir15, mlir22
from opweave_gen.testing.golden import is_invalid, read
from tests.odd_arguments import label
from tests.rebuilding import _argument, _parameters

PACKAGES = {"mlir15": mlir15, "mlir22": mlir22}
DIALECTS = [(release, name) for release, package in PACKAGES.items() for name in package.DIALECTS]
SINGLES = [None, 1, 0.5, "a", object(), ir.i32, ir.UnitAttr(), ir.IntegerAttr(1), ir.AffineMapAttr.identity(1)]
KINDS = [*SINGLES, *([item] for item in SINGLES), [], [1, 0], [[0]], {"a": 1}]


@cache
def samples(release):
    """For each constructor, which a family may share, the op of the golden files that has the most parts."""
    found = {}
    for path in sorted((Path(__file__).parents[1] / "golden/ir" / release).glob("*.mlir")):
        for _, text in () if is_invalid(path) else split_parts(read(path)):
            for op in list(ir.Context(PACKAGES[release], allow_unregistered=True).parse(text).walk())[1:]:
                key = type(op).__init__
                found[key] = max(found.get(key, op), op, key=lambda it: len(it.operands) + len(it.attributes))
    return found


def calls(cls, sample, value):
    """Once with all other arguments, and once with only the required ones, so that the rest is inferred."""
    parameters = _parameters(cls)
    full = {parameter.name: _argument(sample, parameter) if sample else value for parameter in parameters}
    required = {
        parameter.name: full[parameter.name] for parameter in parameters if parameter.default is parameter.empty
    }
    for name in full:
        for wrong in [*KINDS, value, [value]]:
            yield name, wrong, required | {name: wrong}
            if full.keys() - required.keys() - {name}:
                yield name, wrong, full | {name: wrong}


def build_and_print(cls, arguments, builder):
    try:
        with builder:
            made = cls(**arguments)
    except ir.Error:
        return
    try:
        assert str(made) and repr(made)
    finally:
        made.erase()


def faults_of(cls, sample, package):
    module = package.builtin.ModuleOp()
    builder = ir.Builder.before(sample) if sample else ir.Builder(module.body.entry)
    value = builder.insert(ir.UnregisteredOp("a.b", result_types=[ir.i32])).results[0]
    for name, wrong, arguments in calls(cls, sample, value):
        try:
            build_and_print(cls, arguments, builder)
        except Exception as error:
            place = extract_tb(error.__traceback__)[-1]
            yield f"{cls.NAME}: {name} = {label(wrong)}: {error!r:.200} at {Path(place.filename).name}:{place.name}"
    value.owner.erase()


@pytest.mark.parametrize(("release", "dialect"), DIALECTS)
def test_a_wrong_kind_raises_only_error(release, dialect):
    classes = ir.Context(PACKAGES[release]).dialect(dialect).ops.values()
    assert not [
        fault for cls in classes for fault in faults_of(cls, samples(release).get(cls.__init__), PACKAGES[release])
    ]
