"""Comparing a few candidates closely, with a task per phenomenon."""

from collections.abc import Sequence

import numpy as np

from catcanon.harness.fitting.cost import COSTLY
from catcanon.harness.fitting.effort import CLOSE, FINE, Precision, Round
from catcanon.harness.fitting.estimates import summarise_candidates
from catcanon.harness.fitting.objective import Objective, Scores
from catcanon.harness.fitting.workers import Workers
from catcanon.harness.scoring.protocol import FIRST_LEARNERS, MOST_LEARNERS, SUCCESS, UNDECIDED
from catcanon.harness.scoring.verdict import judge
from catcanon.harness.simulation.parameters import from_unit

_GRID = np.array([0.0, 0.2, 0.4, 0.6, 0.8, 1.0])
_WORTH_A_MOVE = 0.1  # of a success
_VERDICT_WORK = 20_000_000  # simple trials; a costlier verdict is only estimated
_SURE = 0.995  # an estimated chance beyond which the verdict rule is not run


def each_parameter_varied(point: np.ndarray) -> np.ndarray:
    """[parameter, value, coordinate]: one parameter goes through its range while the others stay."""
    return np.where(np.eye(len(point), dtype=bool)[:, None, :], _GRID[None, :, None], point)


def sweep(
    objective: Objective, point: np.ndarray, precision: Precision, key: str, workers: Workers
) -> np.ndarray:
    """The point with up to four parameters moved, where moving each alone helps; the likeliest gain first.

    CMA-ES overlooks a parameter that one noisy phenomenon alone depends on, and cannot jump a valley.
    """
    varied = each_parameter_varied(point)
    points = np.vstack([point, *varied])
    loss = objective.loss(score_in_parts(objective, points, precision, key, workers), 0.15)
    gains = (loss[0] - loss[1:]).reshape(varied.shape[:2])
    moved = [point]
    for i in np.argsort(-gains.max(axis=1), kind="stable")[:4]:
        if gains[i].max() > _WORTH_A_MOVE:
            moved.append(np.where(np.arange(len(point)) == i, _GRID[gains[i].argmax()], moved[-1]))
    return np.array(moved[1:]).reshape(-1, len(point))


def race(objective: Objective, points: np.ndarray, rounds: Sequence[Round], workers: Workers) -> Scores:
    """The last round's finalists, best first. Each round has fewer of them, and more and fresh learners."""
    points = points[np.sort(np.unique(points, axis=0, return_index=True)[1])]
    for number, (finalists, precision) in enumerate(rounds):
        scores = score_in_parts(objective, points[:finalists], precision, f"round {number}", workers)
        scores = scores.rows(objective.loss(scores, 0.002).argsort(kind="stable"))
        points = scores.points
    return scores


def likeliest_two(
    objective: Objective, points: np.ndarray, precision: Precision, workers: Workers
) -> np.ndarray:
    if len(points) <= 2:
        return points
    return race(objective, points, [Round(len(points), precision)], workers).points[:2]


def best_of(objective: Objective, seeded: np.ndarray, others: np.ndarray, workers: Workers) -> np.ndarray:
    """The best of the seeded points and of the two likeliest others, measured where they stand.

    An emulator can be wrong about a narrow margin, so the verdict rule itself settles what is in doubt.
    """
    points = np.unique(np.vstack([seeded, likeliest_two(objective, others, FINE, workers)]), axis=0)
    if len(points) == 1:
        return points[0]  # type: ignore[no-any-return]
    scores = score_in_parts(objective, points, CLOSE, "finalists", workers)
    affordable = _VERDICT_WORK / (objective.costs * objective.adapter.model.slowness)
    doubtful = np.nonzero((np.abs(scores.chance - 0.5) < _SURE - 0.5) & (affordable >= FIRST_LEARNERS))
    parts = objective.parts
    tasks = [(parts[i], scores.points[row], affordable[i]) for row, i in zip(*doubtful, strict=True)]
    scores.chance[doubtful] += 0.8 * (np.array(workers.map(_won, tasks)) - scores.chance[doubtful])
    return scores.points[objective.loss(scores, 0).argmin()]  # type: ignore[no-any-return]


def _won(alone: Objective, point: np.ndarray, learners: float) -> float:
    """On other learners than those of the verdict that is reported. An undecided one may yet be won."""
    model, most = alone.adapter.model, int(min(learners / 2, MOST_LEARNERS))
    found = judge(model, alone.phenomena[0], from_unit(model, point), alone.seed, purpose="choice", most=most)
    return {SUCCESS: 1.0, UNDECIDED: 0.25}.get(found.verdict, 0.0)


def score_in_parts(
    objective: Objective, points: np.ndarray, precision: Precision, key: str, workers: Workers
) -> Scores:
    columns = workers.map(_score_one, [(part, points, precision, key) for part in objective.parts])
    return Scores(points, *(np.hstack([scores[field] for scores in columns]) for field in (1, 2, 3)))


def _score_one(objective: Objective, points: np.ndarray, precision: Precision, key: str) -> Scores:
    """A small sample first; a larger one only for the candidates that are still in doubt."""
    distinct, twin = _distinct(objective, points)
    gauges = objective.gauges()
    scores = objective.score(
        points[distinct], gauges, precision._replace(work=precision.work / 8), f"{key} pilot"
    )
    doubtful = np.flatnonzero(np.abs(scores.chance[:, 0] - 0.5) < 0.4998)
    if len(doubtful):
        gauges[0].focus(doubtful)
        again = objective.score(scores.points[doubtful], gauges, precision, key)
        for array, better in zip(scores[1:], again[1:], strict=True):
            array[doubtful] = better
    return scores.rows(twin)


def _distinct(objective: Objective, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The points that need simulating, and which of them stands for each point.

    A parameter that the phenomenon never reaches, such as the cost of a load that is absent, changes nothing.
    """
    everything = np.arange(len(points))
    near = np.flatnonzero((points != points[0]).sum(axis=1) == 1)
    if not len(near) or objective.costs[0] > COSTLY:
        return everything, everything
    model = objective.adapter.model
    values = from_unit(model, points[np.append(0, near)])
    means = summarise_candidates(
        model, objective.phenomena[0], values, 2, objective.seed, "search", turn=0
    ).means
    same = (means[:, 1:] == means[:, :1]).all(axis=0)
    idle = np.ones(points.shape[1], bool)
    changed = (points[near] != points[0]).argmax(axis=1)
    np.logical_and.at(idle, changed, same)
    everything[near[idle[changed]]] = 0
    return np.unique(everything, return_inverse=True)
