"""Derived round trips of the dialects that tests/dialects/test_derived.py leaves out. They need no judge, only time."""

from tests.round_trips import other_dialects, round_trip_faults


def test_derived_round_trips_of_the_other_dialects():
    assert list(round_trip_faults("mlir22", other_dialects("mlir22"))) == []
