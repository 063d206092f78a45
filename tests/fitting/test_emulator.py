import numpy as np
import pytest

from catcanon.harness.fitting.allotment import Budget, share_out
from catcanon.harness.fitting.emulator import Emulator, Shape
from catcanon.harness.fitting.estimates import needed_margin
from catcanon.harness.fitting.observations import Observations

CENTRE, DEVIATION, LEARNERS = np.full(3, 0.5), 0.08, 16


def margin(points):
    return 0.01 + 0.1 * (points[:, 0] - 0.5) - 0.3 * (points[:, 1] - 0.5) ** 2


def emulate(seed, shared):
    """Ten samples of learners, on twelve points each. `shared` of the noise belongs to the sample."""
    rng = np.random.default_rng(seed)
    points, sample = CENTRE + 0.12 * rng.standard_normal((120, 3)), np.arange(120) // 12
    noise = shared**0.5 * rng.standard_normal(10)[sample] + (1 - shared) ** 0.5 * rng.standard_normal(120)
    values = np.column_stack([margin(points) + DEVIATION / LEARNERS**0.5 * noise, np.zeros(120)])
    seen = Observations(points, values, np.full((120, 2), DEVIATION**2), np.full(120, LEARNERS), sample)
    return Emulator(seen, CENTRE, Shape.usual(np.zeros(3, bool)), 120, 10)


@pytest.mark.parametrize("shared", [0.0, 0.95])
def test_pooling_beats_one_point_and_knows_its_own_error(shared):
    emulators = [emulate(seed, shared) for seed in range(12)]
    excess, error = np.array([emulator.predict(CENTRE[None]) for emulator in emulators])[:, :, 0, 0].T
    miss = excess - (margin(CENTRE[None]) - needed_margin(DEVIATION))
    assert np.sqrt(np.mean(miss**2)) < DEVIATION / LEARNERS**0.5 / 2
    assert 0.5 < np.sqrt(np.mean((miss / error) ** 2)) < 1.6
    assert np.median([emulator.shared for emulator in emulators]) == pytest.approx(shared, abs=0.2)


def test_a_parameter_without_effect_gets_the_longest_scale():
    assert np.mean([emulate(seed, 0.95).shape.lengths for seed in range(4)], axis=0).argmax() == 2


def test_work_goes_to_doubt_and_no_phenomenon_takes_it_all():
    budget = Budget(1e6, np.array([100.0, 100, 100, 50_000]), np.full(4, 2))
    sizes = share_out(10, np.array([1, 0, 1, 1]), np.array([4000, 4000, 4, 4000]), np.zeros(4), budget)
    doubtful, settled, easy, costly = np.prod(sizes, axis=1) * budget.costs
    assert doubtful > 10 * settled
    assert easy == 10 * 4 * 100
    assert 0 < costly <= 0.2 * budget.work
