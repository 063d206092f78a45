"""Quick estimates of how candidates do on one phenomenon, on the search's own learners."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr

from catcanon.harness.contract import Model
from catcanon.harness.errors import ModelError
from catcanon.harness.fitting.cost import learner_cost
from catcanon.harness.fitting.effort import Precision
from catcanon.harness.fitting.samples import samples
from catcanon.harness.phenomena.phenomenon import Phenomenon
from catcanon.harness.scoring import protocol
from catcanon.harness.scoring.readings import join, simulate
from catcanon.harness.scoring.summary import Summary, measured_conditions, summarise

AIM = 0.02  # the margin that the search aims at: one at the floor is lost too easily
_BLUR = 0.001  # even a noiseless margin this near the floor is in doubt
_CAUTION = 1.1  # standard errors off each margin, or a noisy null result would look half won
_OWN_ERROR_FROM = 16  # learners; with fewer, a candidate's own standard error is too unsteady
MOST_SEARCH_LEARNERS = 4_096


class Estimates(NamedTuple):
    """One value per candidate."""

    chance: np.ndarray  # that the verdict would be a success
    shortfall: np.ndarray  # from 0 to 1: how far the margins fall short of AIM
    distance: np.ndarray  # from 0 to 1: from the human means


def summarise_candidates(
    model: Model, phenomenon: Phenomenon, values: np.ndarray, learners: int, *key: object, turn: int = -1
) -> Summary:
    """Means and margins for each row of `values`, all on the same learners. A row that raises is `broken`."""
    readings = {}
    try:
        for name in measured_conditions(phenomenon):
            parts = [
                simulate(model, values, phenomenon, name, sample)
                for sample in samples(phenomenon, name, learners, key, turn)
            ]
            readings[name] = join(parts, axis=1)
    except ModelError:
        if len(values) == 1:
            means, margins = (
                np.full((len(x), 1), np.nan) for x in (phenomenon.measures, phenomenon.contrasts)
            )
            return Summary(means, margins, margins, margins, np.zeros(1), np.ones(1, bool))
        singly = [
            summarise_candidates(model, phenomenon, row[None], learners, *key, turn=turn) for row in values
        ]
        return Summary(*(np.concatenate(arrays, axis=-1) for arrays in zip(*singly, strict=True)))
    return summarise(model, phenomenon, readings, min(learners, 16))


def margins_of(phenomenon: Phenomenon, summary: Summary, learners: int) -> tuple[np.ndarray, np.ndarray]:
    """[contrast, candidate]: margins on the floor's scale, and their variance among learners.

    Keeping enough learners counts as one more contrast.
    """
    with np.errstate(all="ignore"):
        margins = summary.margins / summary.units
        variance = (summary.errors / summary.units) ** 2 * learners
        if phenomenon.spec.keep:
            margins = np.vstack([margins, summary.kept - protocol.LEAST_KEPT + protocol.FLOOR])
            variance = np.vstack([variance, summary.kept * (1 - summary.kept)])
    return np.where(np.isfinite(margins), margins, -0.25), variance


def needed_margin(deviation: np.ndarray) -> np.ndarray:
    """The verdict needs a margin to clear the floor by 3 SE, with as many learners as it allows."""
    return protocol.FLOOR + protocol.STANDARD_ERRORS / protocol.MOST_LEARNERS**0.5 * deviation  # type: ignore[no-any-return]


@dataclass
class Gauge:
    """Estimates one phenomenon, and learns from each batch how many learners the next will need.

    Learners are spent only while a contrast is both noisy and near the floor.
    """

    variance: np.ndarray | None = None  # per contrast and learner, among recent candidates
    deviation: np.ndarray | None = None  # per recent candidate: the SD of its most doubtful contrast
    gap: np.ndarray | None = None  # and that contrast's distance from the floor
    hopeless: bool = False  # no recent candidate came anywhere near

    def learners(self, phenomenon: Phenomenon, precision: Precision) -> int:
        facts = facts_of(phenomenon)
        most = min(MOST_SEARCH_LEARNERS, precision.work / facts.cost)
        wanted = min(most, 8 * facts.least)
        if self.deviation is not None and self.gap is not None:
            needed = (self.deviation / np.maximum(precision.target, self.gap / 3)) ** 2
            wanted = max(float(np.minimum(needed, most).mean()), min(most / 16, 2 * facts.least))
        least = facts.least if most >= 0.5 else 1
        return int(2 ** round(math.log2(max(least, wanted))))

    def focus(self, candidates: np.ndarray) -> None:
        """Choose the next number of learners for these of the last batch's candidates alone."""
        if self.deviation is not None and self.gap is not None:
            self.deviation, self.gap = self.deviation[candidates], self.gap[candidates]

    def estimate(
        self,
        model: Model,
        phenomenon: Phenomenon,
        values: np.ndarray,
        precision: Precision,
        seed: int,
        sample: int | str,
    ) -> Estimates:
        """`sample` is a turn among the search's own learners, or a name for fresh ones."""
        learners = self.learners(phenomenon, precision)
        name, turn = ("search", sample) if isinstance(sample, int) else (sample, -1)
        summary = summarise_candidates(model, phenomenon, values, learners, seed, name, turn=turn)
        margins, variance = margins_of(phenomenon, summary, learners)
        shortfall = np.maximum(AIM - margins, 0).sum(axis=0)
        deviation = np.sqrt(self._variance(variance, shortfall, learners))
        excess = margins - needed_margin(deviation)
        error = deviation / learners**0.5
        z = (excess - _CAUTION * error) / np.sqrt(error**2 + _BLUR**2)
        doubtful = z.argmin(axis=0), np.arange(len(values))
        self.hopeless = bool(z[doubtful].max() < -3 and shortfall.min() > 3 * AIM)
        self.deviation, self.gap = deviation[doubtful], np.abs(excess[doubtful])
        return Estimates(
            np.where(summary.broken, 0.0, np.sqrt(ndtr(z).prod(axis=0) * ndtr(z[doubtful]))),
            np.where(summary.broken, 1.5, shortfall / (shortfall + 2 * AIM)),
            facts_of(phenomenon).distance(summary.means),
        )

    def _variance(self, own: np.ndarray, shortfall: np.ndarray, learners: int) -> np.ndarray:
        known = np.isfinite(own)
        if self.variance is None:
            self.variance = np.full(len(own), np.nan)
        promising = known & (shortfall <= np.median(shortfall))
        with np.errstate(all="ignore"):
            latest = np.where(promising, own, 0).sum(axis=1) / promising.sum(axis=1)
        weight = learners / (learners + 6)
        blend = np.where(np.isnan(self.variance), latest, weight * latest + (1 - weight) * self.variance)
        self.variance = np.where(np.isnan(latest), self.variance, blend)
        shared = np.broadcast_to(np.nan_to_num(self.variance, nan=AIM**2)[:, None], own.shape)
        return np.where(known, own, shared) if learners >= _OWN_ERROR_FROM else shared


class Facts:
    """What the search needs to know of a phenomenon whatever the model."""

    def __init__(self, phenomenon: Phenomenon) -> None:
        self.cost = learner_cost(phenomenon)
        probes = [probe for probes in phenomenon.probes.values() for probe in probes]
        self.individual = any(p.is_share or p.strategies or p.spec.of == "agreement" for p in probes)
        self.least = 8 if self.individual else 2
        timed = {probe.measure for probe in probes if probe.spec.of == "latency"}
        known = [(i, m) for i, m in enumerate(phenomenon.measures.values()) if m.human is not None]
        known = [(i, m) for i, m in known if m.proportion or m.formula is None]
        self.rows = np.array([i for i, _ in known], int)
        self.human = np.array([m.human for _, m in known], float)[:, None]
        self.timed = np.array([m.name in timed and not m.proportion for _, m in known], bool)
        self.scale = np.ones_like(self.human)
        for unit in (self.timed, np.array([not m.proportion for _, m in known], bool) & ~self.timed):
            if unit.any():
                self.scale[unit] = np.abs(self.human[unit]).max() or 1

    def distance(self, means: np.ndarray) -> np.ndarray:
        """The RMSD from the human means, as a share of their scale. A latency's unit is arbitrary."""
        if not len(self.rows):
            return np.zeros(means.shape[1])
        model = means[self.rows]
        with np.errstate(all="ignore"):
            if self.timed.any():
                model[self.timed] *= self.human[self.timed].mean() / model[self.timed].mean(axis=0)
            return np.sqrt(np.fmin(((model - self.human) / self.scale) ** 2, 1).mean(axis=0))


facts_of = lru_cache(maxsize=1024)(Facts)
