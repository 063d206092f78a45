"""Where to simulate next: the points at which the emulators, under varied guesses, promise most successes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from catcanon.harness.fitting.emulator import Emulator
from catcanon.harness.fitting.estimates import AIM
from catcanon.harness.fitting.objective import CLOSENESS
from catcanon.harness.scoring import protocol

_GUESSES = 12
_SPREADS = (0.7, 0.4, 0.2, 0.08)  # of the reach, in each round of trying points on the emulators
_TRIED = 260  # in each round
_LONG = 0.1
_OPTIMISM = 0.5  # standard errors
_BLUR = 0.0005  # even a noiseless margin this near the floor is in doubt


class Forecast(NamedTuple):
    """[point, contrast], with the phenomena side by side."""

    excess: np.ndarray
    error: np.ndarray
    distance: np.ndarray  # per point


class Outlook:
    """What the emulators of all the phenomena say together."""

    def __init__(self, emulators: Sequence[Emulator], weights: np.ndarray) -> None:
        self.emulators, self.weights = emulators, weights
        self.sizes = np.array([len(emulator.variance) - 1 for emulator in emulators])
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.variance = np.concatenate([emulator.variance[:-1] for emulator in emulators])
        self.blur = np.sqrt(self.variance / protocol.MOST_LEARNERS + _BLUR**2)  # the verdict's own noise

    def forecast(self, points: np.ndarray) -> Forecast:
        means, errors = zip(*(emulator.predict(points) for emulator in self.emulators), strict=True)
        excess, error = (np.hstack([part[:, :-1] for part in parts]) for parts in (means, errors))
        return Forecast(excess, error, np.mean([mean[:, -1] for mean in means], axis=0))

    def weakest(self, values: np.ndarray) -> np.ndarray:
        """The least of each phenomenon's contrasts."""
        return np.minimum.reduceat(values, self.starts, axis=-1)

    def largest(self, values: np.ndarray) -> np.ndarray:
        return np.maximum.reduceat(values, self.starts, axis=-1)

    def chances(self, forecast: Forecast) -> np.ndarray:
        """Of each success. The logistic's tails allow for an emulator that is too sure."""
        each = expit(1.6 * forecast.excess / np.hypot(forecast.error, self.blur))
        return np.sqrt(np.multiply.reduceat(each, self.starts, axis=-1) * self.weakest(each))  # type: ignore[no-any-return]

    def merit(self, forecast: Forecast, pull: float, caution: float) -> np.ndarray:
        """The expected count of successes, with up to `pull` for each near miss.

        `caution` standard errors come off each margin, or a point would gain by being little known.
        """
        forecast = forecast._replace(excess=forecast.excess - caution * forecast.error)
        worth = _worth(self.chances(forecast), self.weakest(forecast.excess), pull)
        return worth @ self.weights - CLOSENESS * forecast.distance  # type: ignore[no-any-return]


def _nearness(excess: np.ndarray) -> np.ndarray:
    return AIM / (AIM + np.maximum(-excess, 0))  # type: ignore[no-any-return]


def _worth(chance: np.ndarray, excess: np.ndarray, pull: float | np.ndarray) -> np.ndarray:
    return chance + (1 - chance) * pull * _nearness(excess)  # type: ignore[no-any-return]


class Proposal(NamedTuple):
    points: np.ndarray  # the best on present evidence, then one for each guess
    promise: float  # halfway from the first one's merit to what a typical guess reaches


class Temper(NamedTuple):
    reach: float  # of a step, in the unit cube
    pull: float
    caution: float

    @staticmethod
    def at(left: float) -> "Temper":
        """Bold while this share of the refinement is still large, and standing still at its end."""
        return Temper(min(0.15, left / 2), 0.002 + 0.35 * left**2, 0.7 * (1 - left) ** 3)


def propose(outlook: Outlook, known: np.ndarray, temper: Temper, rng: np.random.Generator) -> Proposal:
    """Each guess shifts every margin by a multiple of its error (Thompson sampling).

    A third of them also covet one near miss, even at the cost of a success. Points stay within reach of
    the first that is `known`, but for one parameter while the reach is still long.
    """
    reach, pull, caution = temper
    luck = _OPTIMISM + rng.standard_normal((_GUESSES, 1, len(outlook.variance)))
    here = outlook.forecast(known[:1])
    wanted = outlook.weights * _nearness(outlook.weakest(here.excess))[0] * (1.001 - outlook.chances(here)[0])
    coveted = np.zeros((_GUESSES, 1, len(wanted)), bool)
    greedy = np.arange(_GUESSES // 3)
    coveted[greedy, 0, rng.choice(len(wanted), len(greedy), p=wanted / wanted.sum())] = True
    pulls, weights = np.where(coveted, 1.0, pull), outlook.weights * (1 + 1.5 * coveted)

    def merits(points: np.ndarray) -> np.ndarray:
        forecast = outlook.forecast(points)
        guessed = forecast.excess + luck * forecast.error
        chance = expit(1.6 * outlook.weakest(guessed / np.hypot(outlook.blur, 0.3 * forecast.error)))
        worth = (_worth(chance, outlook.weakest(guessed), pulls) * weights).sum(axis=2)
        return np.vstack([outlook.merit(forecast, pull, caution), worth - CLOSENESS * forecast.distance])

    points, merit = known, merits(known)
    for spread in _SPREADS if reach else ():
        leaders = np.argsort(-merit, axis=1, kind="stable")[:, :3]
        tried = _vary(points[np.append(leaders, leaders[0].repeat(3))], spread * reach, rng)
        away = tried - known[0]
        free = (np.abs(away) == np.abs(away).max(axis=1, keepdims=True)) & (reach > _LONG)
        tried = np.where(free, tried, known[0] + np.clip(away, -reach, reach))
        points, merit = np.vstack([points, tried]), np.hstack([merit, merits(tried)])
    best = merit.max(axis=1)
    return Proposal(points[merit.argmax(axis=1)], (best[0] + best[1 + len(greedy) :].mean()) / 2)


def _vary(parents: np.ndarray, spread: float, rng: np.random.Generator) -> np.ndarray:
    """Small moves, moves along the differences among parents, and long jumps of one parameter."""
    size = parents.shape[1]
    base, first, second = parents[rng.integers(len(parents), size=(3, _TRIED))]
    kind = rng.random((_TRIED, 1))
    moved = rng.random((_TRIED, size)) < rng.uniform(0.2, 1.2, (_TRIED, 1))
    one = np.arange(size) == rng.integers(size, size=(_TRIED, 1))
    step = spread * rng.standard_normal((_TRIED, size)) * (moved | one)
    step = np.where(kind < 0.3, 0.2 * step + rng.random((_TRIED, 1)) * (first - second), step)
    step = np.where(kind > 0.85, one * (rng.uniform(-0.1, 1.1, (_TRIED, size)) - base), step)
    return np.clip(base + step, 0, 1)  # type: ignore[no-any-return]
