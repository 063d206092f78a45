"""The loss of candidates over many phenomena: failures first, then a bounded shortfall, then closeness."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from catcanon.harness.fitting.cost import learner_cost
from catcanon.harness.fitting.effort import Precision
from catcanon.harness.fitting.estimates import Gauge
from catcanon.harness.phenomena.phenomenon import Phenomenon
from catcanon.harness.simulation.adapters import Adapter
from catcanon.harness.simulation.parameters import from_unit

CLOSENESS = 0.2  # the weight of the mean distance from the human values, which is rarely over 0.3
_FEWEST_RACED = 2


class Scores(NamedTuple):
    """[candidate, phenomenon]; NaN where a candidate was dropped before that phenomenon."""

    points: np.ndarray  # [candidate, parameter] in the unit cube
    chance: np.ndarray
    shortfall: np.ndarray
    distance: np.ndarray

    def rows(self, index: np.ndarray | slice) -> "Scores":
        return Scores(*(array[index] for array in self))

    def columns(self, index: np.ndarray | list[int]) -> "Scores":
        return Scores(self.points, *(array[:, index] for array in self[1:]))


def stack(several: list[Scores]) -> Scores:
    return Scores(*(np.concatenate(arrays) for arrays in zip(*several, strict=True)))


@dataclass(frozen=True)
class Objective:
    """One model and the phenomena that it is fitted to."""

    adapter: Adapter
    phenomena: tuple[Phenomenon, ...]
    seed: int
    required: int = -1  # a phenomenon that outweighs all the others

    @property
    def dimensions(self) -> int:
        return len(self.adapter.model.free)

    @cached_property
    def costs(self) -> np.ndarray:
        return np.array([learner_cost(phenomenon) for phenomenon in self.phenomena])

    @cached_property
    def weights(self) -> np.ndarray:
        """All the secondary phenomena together weigh less than one primary one."""
        primary = np.array([phenomenon.primary for phenomenon in self.phenomena])
        weights = np.where(primary, 1.0, min(0.25, 0.8 / max(1, (~primary).sum())) if primary.any() else 1.0)
        return np.where(np.arange(len(primary)) == self.required, len(primary), weights)

    @property
    def parts(self) -> list["Objective"]:
        """An objective for each phenomenon alone."""
        return [Objective(self.adapter, (phenomenon,), self.seed) for phenomenon in self.phenomena]

    def gauges(self) -> list[Gauge]:
        return [Gauge() for _ in self.phenomena]

    def loss(self, scores: Scores, pull: float, weights: np.ndarray | None = None) -> np.ndarray:
        """A phenomenon that a candidate was not run on counts a little worse than it did for the others."""
        each = 1 - scores.chance + pull * scores.shortfall + CLOSENESS * scores.distance / len(self.phenomena)
        run = ~np.isnan(each)
        each = np.where(run, each, 0)
        typical = each.sum(axis=0) / np.maximum(run.sum(axis=0), 1)
        usual = np.where(run, each, 0.8 * typical + 0.2 * each.max(axis=0))
        return usual @ (self.weights if weights is None else weights)  # type: ignore[no-any-return]

    def score(
        self,
        points: np.ndarray,
        gauges: list[Gauge],
        precision: Precision,
        key: int | str,
        survivors: float = 1.0,
        weights: np.ndarray | None = None,
    ) -> Scores:
        """Run the cheap phenomena first, and the costly ones only on the candidates that are still ahead.

        `survivors` is the share of candidates that reach the last phenomenon of ordinary cost; with 1
        nobody is dropped. Within a climb, which passes its `weights`, a phenomenon that no recent candidate
        came near is run on fewer still. The rule does not depend on how work is shared among workers.
        """
        model, size = self.adapter.model, len(self.phenomena)
        values = from_unit(model, points)
        precision = precision.for_slowness(model.slowness)
        scores = Scores(points, *np.full((3, len(points), size), np.nan))
        learners = [gauge.learners(p, precision) for gauge, p in zip(gauges, self.phenomena, strict=True)]
        costs = self.costs * learners
        hopeless = np.array([gauge.hopeless for gauge in gauges]) & (weights is not None and weights <= 1)
        for done, i in enumerate(np.lexsort((costs, hopeless, np.arange(size) != self.required))):
            share = 1.0
            if survivors < 1 and size > 3:
                share = survivors ** max(0, 2 * done / size - 1) * min(1, 2 * precision.work / costs[i])
                share /= 4 if hopeless[i] else 1
            count = max(_FEWEST_RACED, math.ceil(share * len(points)))
            ahead = np.arange(len(points))
            if count < len(points) and done:
                ahead = np.sort(self.loss(scores, 0.5, weights).argsort(kind="stable")[:count])
            found = gauges[i].estimate(model, self.phenomena[i], values[ahead], precision, self.seed, key)
            for array, column in zip(scores[1:], found, strict=True):
                array[ahead, i] = column
        return scores
