"""The functions on shapes with unknown sizes."""

from itertools import product

import pytest

from opweave import shapes


@pytest.mark.parametrize(
    ("sizes", "expected"),
    [((), True), ((None, None), True), ((4, None, 4), True), ((4, None, 5), False), ((0, 1), False)],
)
def test_sizes_agree_unless_two_known_ones_differ(sizes, expected):
    assert shapes.agree(*sizes) is expected


def test_shapes_match_in_rank_and_in_each_size():
    assert shapes.match((2, None), [None, 3])
    assert shapes.match((), [])
    assert not shapes.match((2, None), (3, None))
    assert not shapes.match((None,), (None, None))


def test_the_first_known_size_may_be_zero():
    assert shapes.first_known(None, 0, 4) == 0
    assert shapes.first_known(None, None) is None
    assert shapes.first_known() is None


def test_one_unknown_size_makes_a_sum_or_a_product_unknown():
    assert (shapes.add(2, 3, 4), shapes.add(), shapes.add(2, None)) == (9, 0, None)
    assert (shapes.multiply(2, 3, 4), shapes.multiply(), shapes.multiply(0, None)) == (24, 1, None)


@pytest.mark.parametrize(
    ("axes", "rank", "expected"),
    [((), 0, True), ((2, 0), 3, True), ((0, 0), 3, False), ((3,), 3, False), ((-1,), 3, False)],
)
def test_axes_are_different_and_within_the_rank(axes, rank, expected):
    assert shapes.are_axes(axes, rank) is expected


def test_dropping_axes_keeps_the_order_of_the_rest():
    assert shapes.without((2, None, 4, 5), [3, 0]) == [None, 4]
    assert shapes.without(range(4), [1]) == [0, 2, 3]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ([], []),
        ([(), (2, 3)], [2, 3]),
        ([(2, 1), (3,)], [2, 3]),
        ([(5, 1, 1), (4, 1), (1,)], [5, 4, 1]),
        ([(None, None, None), (1, 4, None)], [None, 4, None]),
        ([(0,), (1,)], [0]),
        ([(0,), (None,)], [None]),
        ([(0,), (2,)], None),
        ([(2, 3), (2,)], None),
        ([(2,), (None,), (3,)], None),
    ],
)
def test_broadcasting_aligns_shapes_at_their_ends(given, expected):
    assert shapes.broadcast(*given) == expected
    assert shapes.broadcast(*reversed(given)) == expected


def test_the_size_of_one_broadcast_dimension_is_not_checked():
    assert shapes.broadcast_size(2, None, 3) == 3


@pytest.mark.parametrize(
    ("given", "axis", "expected"),
    [
        ([(2, None), (3, 4)], 0, [5, 4]),
        ([(2, None), (None, 4)], 1, [2, None]),
        ([(2, 3)], 1, [2, 3]),
        ([(2, 3), (2, 4)], 0, None),
        ([(2,), (2, 4)], 0, None),
        ([(2,), (2,)], 1, None),
        ([(2,), (2,)], -1, None),
        ([], 0, None),
    ],
)
def test_concatenation_adds_along_one_axis(given, axis, expected):
    assert shapes.concatenate(given, axis) == expected


def test_padding_goes_around_and_between_elements():
    assert shapes.pad(3, 1, 2) == 6
    assert shapes.pad(3, interior=2) == 7
    assert shapes.pad(0, 1, 1, interior=5) == 2
    assert shapes.pad(3, -2, -2) == -1
    assert shapes.pad(None, 1, 1) is None


def test_windows_are_counted_as_by_trying_each_place():
    for size, window, stride, dilation in product(range(9), range(1, 5), range(1, 4), range(1, 4)):
        starts = [start for start in range(size) if start + (window - 1) * dilation < size]
        travel = shapes.window_travel(size, window, dilation)
        assert (travel == starts[-1]) if starts else (travel < 0)
        assert shapes.window_count(size, window, stride, dilation) == len(starts[::stride])


@pytest.mark.parametrize(("size", "window"), [(None, 3), (8, None)])
def test_an_unknown_size_or_window_gives_an_unknown_count(size, window):
    assert shapes.window_travel(size, window) is None
    assert shapes.window_count(size, window) is None
