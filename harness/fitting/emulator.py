"""A Gaussian process that predicts one phenomenon's margins near a point, from all that was simulated there.

The contrasts share their length scales and differ only in the sizes of signal and noise, so one
eigendecomposition serves them all. Rows that met the same learners share part of their noise.
"""

from math import log
from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit

from catcanon.harness.fitting.estimates import needed_margin
from catcanon.harness.fitting.observations import Observations

_NEAR = 0.15  # rows within this distance, in the unit cube, are equally relevant
_LINEAR_WITHIN = 0.05  # larger margins are compressed, so that a cliff does not dominate the fit
_SIGNALS = np.geomspace(1e-3, 0.3, 20) ** 2  # the variances among which each column's is chosen
_UNSEEN_VARIANCE = 0.03**2  # counts as half a learner, in case the few so far all agreed
_LEVEL = 3.0  # the variance of the mean, in signals


class _Prior(NamedTuple):
    mean: float
    spread: float
    pace: float  # the longest step

    def step(self, value: Any, slope: Any) -> Any:
        """A bounded step up the posterior, given the slope of the log likelihood. Infinity stays."""
        return value + self.pace * np.tanh((slope - np.clip(value - self.mean, -9, 9) / self.spread**2) / 3)


_LENGTH, _ROUGHNESS, _SHARED = _Prior(log(0.6), 1.0, 0.4), _Prior(log(1e-3), 2.0, 1.0), _Prior(0.0, 1.5, 0.8)


class Shape(NamedTuple):
    """The hyperparameters, on unbounded scales."""

    lengths: np.ndarray  # log, per parameter; infinite for one that the phenomenon never reaches
    roughness: float  # log of the share of the signal that is not smooth
    shared: float  # logit of the share of the noise that the same learners repeat

    @staticmethod
    def usual(idle: np.ndarray) -> "Shape":
        return Shape(np.where(idle, np.inf, _LENGTH.mean), _ROUGHNESS.mean, _SHARED.mean)


def _kernel(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Cauchy's, between points in units of the length scales. It suits a function with several scales."""
    kernel = first @ (-2 * second.T)
    kernel += 1 + (first**2).sum(axis=1)[:, None]
    kernel += (second**2).sum(axis=1)
    return np.reciprocal(kernel, out=kernel)  # type: ignore[no-any-return]


class Emulator:
    def __init__(self, seen: Observations, centre: np.ndarray, shape: Shape, rows: int, lessons: int) -> None:
        """`shape` is improved by this many steps up the marginal likelihood, and kept for the next fit."""
        weight = np.exp(-shape.lengths)
        weight = weight / max(weight.max(), 1e-9)
        nearness = 1 / (_NEAR**2 + (((seen.points - centre) * weight) ** 2).sum(axis=1))
        chosen = np.argsort(-nearness * seen.learners**0.5, kind="stable")[:rows]
        seen, nearness = seen.rows(chosen), nearness[chosen] / nearness.max()
        same = seen.sample[:, None] == seen.sample
        self._learners = (seen.learners / same.sum(axis=1)).sum()  # distinct ones
        known = np.isfinite(seen.variance)
        freedom = known * (nearness**2 * (seen.learners - 1) / same.sum(axis=1) ** 0.5)[:, None]
        self.variance = ((freedom * np.where(known, seen.variance, 0)).sum(axis=0) + _UNSEEN_VARIANCE / 2) / (
            freedom.sum(axis=0) + 0.5
        )
        excess = seen.values - needed_margin(self.variance**0.5)
        scale = np.maximum(_LINEAR_WITHIN, 3 * np.sqrt(self.variance / np.median(seen.learners)))
        excess = scale * np.arcsinh(excess / scale)
        self._mean = nearness @ excess / nearness.sum()
        self._seen, self._excess, self._same = seen, excess - self._mean, same / seen.learners
        lowest = excess[:, :-1].min(axis=0)
        self._binding = np.append(lowest <= max(0.02, lowest.min()), False)
        self.shape = shape
        for _ in range(lessons):
            self._fit()
            self._improve_shape()

    def _fit(self) -> None:
        from scipy.linalg import eigh

        self._scale, self.shared = np.exp(-self.shape.lengths), expit(self.shape.shared)
        self._points = self._seen.points * self._scale
        self._smooth, self._rough = _kernel(self._points, self._points), np.exp(self.shape.roughness)
        self._apart = np.diag(1 / self._seen.learners)
        spectrum, self._basis = eigh(
            self._smooth + _LEVEL + self._rough * np.eye(len(self._points)),
            self.shared * self._same + (1 - self.shared) * self._apart,
            check_finite=False,
        )
        projected = self._basis.T @ self._excess
        total = _SIGNALS[:, None, None] * np.maximum(spectrum, 0)[:, None] + self.variance
        deviance = (projected**2 / total + np.log(total)).sum(axis=1)
        likeliest = _SIGNALS[(deviance + 0.15 * np.log(_SIGNALS / 0.04**2)[:, None] ** 2).argmin(axis=0)]
        self._signal = np.maximum(likeliest, self.variance / self._learners)
        self._precision = 1 / (self._signal * np.maximum(spectrum, 0)[:, None] + self.variance)
        self._weights = self._basis @ (projected * self._precision)

    def _improve_shape(self) -> None:
        def slope(sizes: np.ndarray) -> np.ndarray:
            """Of the log likelihood, by each entry of a covariance that is multiplied by `sizes`."""
            sizes = sizes * self._binding / self._binding.sum() ** 0.5
            fit = (self._weights * sizes) @ self._weights.T
            return (fit - (self._basis * (self._precision @ sizes)) @ self._basis.T) / 2  # type: ignore[no-any-return]

        by_signal, points = slope(self._signal), self._points
        pull = by_signal * self._smooth**2
        by_length = 4 * (pull.sum(axis=1) @ points**2 - (points * (pull @ points)).sum(axis=0))
        by_share = self.shared * (1 - self.shared) * (slope(self.variance) * (self._same - self._apart)).sum()
        self.shape = Shape(
            _LENGTH.step(self.shape.lengths, by_length),
            _ROUGHNESS.step(self.shape.roughness, self._rough * np.trace(by_signal)),
            _SHARED.step(self.shape.shared, by_share),
        )

    def predict(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """[point, column]: the margin beyond what a success needs, and its standard error."""
        related = _kernel(points * self._scale, self._points) + _LEVEL
        explained = (related @ self._basis) ** 2 @ self._precision * self._signal
        unexplained = np.maximum(1 + _LEVEL - explained, 0) + self._rough
        return self._mean + related @ self._weights * self._signal, np.sqrt(self._signal * unexplained)

    def most_telling(self, points: np.ndarray, stakes: np.ndarray, count: int, learners: int) -> np.ndarray:
        """The points to simulate, chosen one by one to cut the variance where the stakes are.

        `stakes` is [point, contrast], for the first of the points. Noise favours points that lie wide apart.
        The very first is always taken, so that a wrong prediction there is found out.
        """
        contrast = stakes.sum(axis=0).argmax()
        scaled, signal = points * self._scale, self._signal[contrast]
        related = (_kernel(scaled, self._points) + _LEVEL) @ self._basis
        covariance = _kernel(scaled, scaled) + _LEVEL + self._rough * np.eye(len(points))
        covariance -= signal * (related * self._precision[:, contrast]) @ related.T
        noise = (1 - self.shared) * self.variance[contrast] / learners / signal + 1e-9
        weight = stakes.sum(axis=1) / (covariance.diagonal()[: len(stakes)] + 1e-9)
        chosen: list[int] = []
        for _ in range(count):
            total = np.maximum(covariance.diagonal(), 0) + noise
            gain = weight @ covariance[: len(stakes)] ** 2 / total
            gain[chosen] = -1
            chosen.append(best := int(gain.argmax()) if chosen else 0)
            covariance -= np.outer(covariance[best], covariance[best] / total[best])
        return points[chosen]
