"""How a step of the refinement spends its work: on which phenomena, points and numbers of learners."""

from typing import NamedTuple

import numpy as np

from catcanon.harness.fitting.estimates import MOST_SEARCH_LEARNERS
from catcanon.harness.fitting.proposals import Outlook

_LARGEST_SHARE = 0.2  # of the work, for one phenomenon
_FIRST_SPREAD = 0.08  # of the points around a start, in the unit cube
_SPREADS = (0.03, 0.06, 0.1, 0.15)  # of the points around a proposal that may be simulated in its place


class Request(NamedTuple):
    points: np.ndarray
    learners: int


class Budget(NamedTuple):
    work: float  # in simple trials
    costs: np.ndarray  # of a learner, per phenomenon
    least: np.ndarray  # learners that make a point worth simulating


def first_requests(start: np.ndarray, budget: Budget, rng: np.random.Generator) -> list[Request]:
    """A cloud around a point of which nothing is known, with a few parameters moved far."""
    size, each = len(start), np.ones(len(budget.costs))
    spread = np.where(rng.random((6 + 2 * size, size)) < 1 / max(4, size), 4, 1) * _FIRST_SPREAD
    points = np.vstack([start, np.clip(start + spread * rng.standard_normal(spread.shape), 0, 1)])
    sizes = share_out(len(points), each, 4 * budget.least, 0 * each, budget)
    return [Request(points[:count], learners) for count, learners in sizes]


def next_requests(
    outlook: Outlook, points: np.ndarray, importance: np.ndarray, budget: Budget, rng: np.random.Generator
) -> tuple[list[Request], np.ndarray]:
    """What would best settle the verdicts at these points, and each phenomenon's doubt, from 0 to 1.

    A contrast is at stake if it may fail, while none of its phenomenon's is sure to.
    """
    forecast = outlook.forecast(points)
    error = np.hypot(forecast.error, outlook.blur)
    z = forecast.excess / error
    hope = np.exp(-(np.minimum(outlook.weakest(z), 0) ** 2) / 4).repeat(outlook.sizes, axis=1)
    stakes = hope * np.exp(-(np.maximum(z, 0) ** 2) / 6) + 1e-4 / (1 + z**2)
    stakes *= (importance / importance.sum())[:, None]
    wanted = 2 * outlook.largest(stakes * outlook.variance / error**2).sum(axis=0) * outlook.weights
    doubt = outlook.largest(stakes).sum(axis=0) * np.minimum(1, 2 * outlook.weights)
    shared = np.array([emulator.shared for emulator in outlook.emulators])
    sizes = share_out(len(points), doubt, wanted, shared, budget)
    around = [np.clip(points + spread * rng.standard_normal(points.shape), 0, 1) for spread in _SPREADS]
    choice = np.vstack([points, *around])
    each = zip(outlook.emulators, np.split(stakes, outlook.starts[1:], axis=1), sizes, strict=True)
    return [Request(e.most_telling(choice, own, *size), size[1]) for e, own, size in each], doubt


def share_out(
    points: int, doubt: np.ndarray, wanted: np.ndarray, shared: np.ndarray, budget: Budget
) -> list[tuple[int, int]]:
    """(points, learners) per phenomenon. Where they want more than there is, work goes by doubt.

    If the same learners repeat their noise at every point, few points with many learners tell more.
    """
    wanted = np.clip(wanted, budget.least, MOST_SEARCH_LEARNERS)
    shares = np.minimum(np.geomspace(1e-3, 1, 50)[:, None] * (doubt + 0.01), _LARGEST_SHARE)
    offers = np.minimum(points * wanted * budget.costs, shares * budget.work)
    total = offers[max(0, (offers.sum(axis=1) <= budget.work).sum() - 1)] / budget.costs
    count = total / np.maximum(2, np.minimum(budget.least + shared * wanted, total / 4))
    count = np.clip(count, doubt > 0.2, points).astype(int)
    learners = np.clip(total / np.maximum(count, 1), 2, MOST_SEARCH_LEARNERS)
    rounded = np.round(2 ** (np.round(2 * np.log2(learners)) / 2))  # so that prospects share their samples
    return list(zip(count.tolist(), rounded.astype(int).tolist(), strict=True))
