import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hostless.library.order import indices

seeded = settings(derandomize=True, deadline=None)
seeds = st.text(max_size=8)
sizes = st.integers(1, 90)


@seeded
@given(seeds, sizes, st.integers(0, 10**9))
def test_each_lap_holds_everything_once(seed, size, lap):
    assert sorted(indices(seed, size, lap * size, size)) == list(range(size))


@seeded
@given(seeds, sizes, st.integers(0, 200), st.integers(0, 100))
def test_a_position_is_the_same_however_it_is_asked_for(seed, size, start, count):
    assert indices(seed, size, start, count) == indices(seed, size, 0, 300)[start : start + count]


@pytest.mark.parametrize("size", [*range(1, 20), 40, 41, 300])
def test_a_category_returns_late_and_never_within_one_board(size):
    last = {}
    for position, index in enumerate(indices("seam", size, 0, size * 30)):
        if index in last:
            assert position - last[index] > size * 3 / 4
            assert position - last[index] >= min(size, 7)
        last[index] = position


def test_laps_and_seeds_differ():
    assert len({tuple(indices(seed, 40, lap * 40, 40)) for seed in "abc" for lap in range(3)}) == 9


def test_any_category_can_open_a_match():
    assert {indices(str(seed), 40, 0, 1)[0] for seed in range(500)} == set(range(40))


@pytest.mark.parametrize(("start", "count"), [(-1, 6), (0, -1)])
def test_the_order_has_no_negative_positions(start, count):
    with pytest.raises(ValueError, match="negative"):
        indices("seed", 40, start, count)
