"""Derived round trips of the central dialects. Those of the others take longer, and are in tests/oracle."""

import pytest

from tests.round_trips import QUICK_GROUPS, other_dialects, round_trip_faults


@pytest.mark.parametrize("release, dialects", QUICK_GROUPS, ids=lambda names: names.split()[0])
def test_derived_round_trips(release, dialects):
    assert list(round_trip_faults(release, dialects.split())) == []


def test_no_dialect_of_mlir_15_is_left_out():
    assert other_dialects("mlir15") == []
