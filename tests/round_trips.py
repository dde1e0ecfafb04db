"""The round trips that are derived from the shipped specs, in groups that can run side by side."""

import importlib
from pathlib import Path

from opweave import Context
from opweave.support.bulk import in_bulk
from opweave_gen.resources import SPECS
from opweave_gen.testing.derived import derived_results
from tests.rebuilding import rebuilding_faults

# A group is generated with all that it imports, so dialects that import each other stay together.
QUICK_GROUPS = [
    ("mlir15", "gpu llvm rocdl acc arith builtin cf dlti func math memref scf"),
    ("mlir15", "spv"),
    ("mlir22", "llvm nvvm rocdl gpu acc"),
    ("mlir22", "arith builtin cf dlti func index math memref scf ub vector"),
    ("mlir22", "spirv"),
]


def _package(release):
    return importlib.import_module(f"opweave_dialects.{release}")


def other_dialects(release):
    """Those of no quick group."""
    quick = {name for own, names in QUICK_GROUPS if own == release for name in names.split()}
    return sorted(_package(release).DIALECTS.keys() - quick)


def without_example(release):
    """The definitions for which no example can be derived, sorted."""
    path = Path(__file__).parent / "golden" / "ir" / release / "without_example.txt"
    return path.read_text(encoding="utf-8").split()


def round_trip_faults(release, dialects):
    results = in_bulk(list, derived_results([SPECS / release / f"{name}.yaml" for name in dialects]))
    pinned = {name for name in without_example(release) if name.lstrip("!#").partition(".")[0] in dialects}
    found = {name for result in results for name in result.without_example}
    yield from (f"{name} has no example; add it to without_example.txt" for name in sorted(found - pinned))
    yield from (f"{name} has an example; remove it from without_example.txt" for name in sorted(pinned - found))
    for result in results:
        yield from result.failures
        for example in result.examples:
            yield from rebuilding_faults(Context(_package(release), allow_unregistered=True).parse(example.generic))
