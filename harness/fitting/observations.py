"""The margins that were simulated for one phenomenon, kept so that later steps of a search can pool them."""

from typing import NamedTuple

import numpy as np

from catcanon.harness.fitting.cost import COSTLY
from catcanon.harness.fitting.estimates import facts_of, margins_of, summarise_candidates
from catcanon.harness.fitting.objective import Objective
from catcanon.harness.simulation.parameters import from_unit

_DISTANCE_VARIANCE = 0.05**2  # a typical figure; only ties depend on it


class Observations(NamedTuple):
    """A row per point. `values` has a column per contrast, then one for the distance from the human means."""

    points: np.ndarray
    values: np.ndarray
    variance: np.ndarray  # of each value, among learners
    learners: np.ndarray
    sample: np.ndarray  # rows with the same number met the same learners

    def rows(self, index: np.ndarray) -> "Observations":
        return Observations(*(array[index] for array in self))


def pool(several: list[Observations]) -> Observations:
    return Observations(*(np.concatenate(arrays) for arrays in zip(*several, strict=True)))


def observe(alone: Objective, points: np.ndarray, learners: int, step: int) -> Observations:
    """Simulate the objective's only phenomenon. Each step has learners of its own."""
    model, phenomenon = alone.adapter.model, alone.phenomena[0]
    summary = summarise_candidates(
        model, phenomenon, from_unit(model, points), learners, alone.seed, "refine", step, learners
    )
    margins, variance = margins_of(phenomenon, summary, learners)
    each = np.ones(len(points), int)
    return Observations(
        points,
        np.vstack([np.where(summary.broken, -1.0, margins), facts_of(phenomenon).distance(summary.means)]).T,
        np.vstack([variance, each * _DISTANCE_VARIANCE]).T,
        each * learners,
        each * (step * 2**20 + learners),
    )


def idle_parameters(alone: Objective, starts: np.ndarray) -> np.ndarray:
    """Those that the phenomenon never reaches, such as the cost of a load that is absent."""
    size, cheap = alone.dimensions, alone.costs[0] < COSTLY
    bases = np.vstack([starts, np.full(size, 0.5)]) if cheap else starts[:1]
    moved = np.where(bases > 0.5, bases - 0.45, bases + 0.45)
    points = np.where(np.eye(size + 1, size, -1, bool), moved[:, None], bases[:, None])
    values = observe(alone, points.reshape(-1, size), 4 if cheap else 1, -1).values
    values = values.reshape(len(bases), size + 1, -1)
    return (values[:, 1:] == values[:, :1]).all(axis=(0, 2))  # type: ignore[no-any-return]
