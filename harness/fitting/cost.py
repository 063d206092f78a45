"""What a learner costs to simulate, estimated without a clock so that every run makes the same choices."""

from catcanon.harness.phenomena.phenomenon import Condition, Phenomenon
from catcanon.harness.scoring.summary import measured_conditions

COSTLY = 5_000  # simple trials per learner, beyond which looking for idle parameters must be sparing
_NUMBERS_PER_TRIAL = 400  # comparing with this many stored values costs about as much as a simple trial
_UNITS_PER_TRIAL = 20  # and so does a network with a unit for each of this many nominal values
_BOUND_TRIALS = 3  # fitting a bound, per trial that it is fitted to


def learner_cost(phenomenon: Phenomenon) -> float:
    """Simple trials' worth of work for one learner in every condition, if all exemplars are stored."""
    return sum(_cost(phenomenon, phenomenon.conditions[name]) for name in measured_conditions(phenomenon))


def _cost(phenomenon: Phenomenon, condition: Condition) -> float:
    stored = len(condition.training) * (len(condition.space.dimensions) + 6)
    bounds = max(
        (
            len(probe.strategies) * condition.phases[probe.spans[0].phase].size
            for probe in phenomenon.probes[condition.name]
            if probe.strategies and probe.strategies[0].bound
        ),
        default=0,
    )
    units = sum(map(len, condition.levels))
    return (
        condition.n_trials * (1 + stored / _NUMBERS_PER_TRIAL + units / _UNITS_PER_TRIAL)
        + _BOUND_TRIALS * bounds
    )
