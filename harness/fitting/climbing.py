"""A Sobol survey of the parameter space, and CMA-ES runs from its best points."""

import copy
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from catcanon.harness.fitting.comparison import score_in_parts, sweep
from catcanon.harness.fitting.effort import FAIR, ROUGH, Stage
from catcanon.harness.fitting.estimates import Gauge
from catcanon.harness.fitting.objective import Objective, Scores, stack
from catcanon.harness.fitting.workers import Workers
from catcanon.harness.simulation.sample import stream

_SURVEY_BATCH = 64
_SAMPLES = 16  # the generations of a run take this many samples of learners in turn
_STEP = 0.2  # the first of a run, in the unit cube
_APART = 0.15  # starting points nearer than this, per parameter, would find the same optimum


@dataclass(eq=False)
class Run:
    """One CMA-ES run, as it passes from stage to stage."""

    name: int
    mean: np.ndarray
    step: float
    gauges: list[Gauge]
    favoured: int = -1  # a phenomenon that counts double at first, so that the run does not give it up
    strategy: Any = None
    generation: int = 0
    best: np.ndarray | None = None  # points that did well lately


def sobol(objective: Objective, per_parameter: int, given: np.ndarray | None = None) -> np.ndarray:
    from scipy.stats import qmc

    sampler = qmc.Sobol(objective.dimensions, rng=int(stream(objective.seed, "sobol").integers(2**31)))
    count = per_parameter * objective.dimensions
    points = sampler.random_base2(math.ceil(math.log2(count)))[:count]
    return points if given is None else np.concatenate([given, points])


def survey(objective: Objective, points: np.ndarray, workers: Workers, survivors: float = 0.3) -> Scores:
    batches = np.array_split(points, math.ceil(len(points) / _SURVEY_BATCH))
    return stack(
        workers.map(_survey_batch, [(objective, batch, i, survivors) for i, batch in enumerate(batches)])
    )


def _survey_batch(objective: Objective, points: np.ndarray, batch: int, survivors: float) -> Scores:
    gauges = objective.gauges()
    objective.score(points[:2], gauges, ROUGH, (batch + 1) % _SAMPLES, survivors)
    return objective.score(points, gauges, ROUGH, batch % _SAMPLES, survivors)


def first_climbs(objective: Objective, scores: Scores, stage: Stage, workers: Workers) -> np.ndarray:
    """Where each of the stage's runs ends, then twice as many good points that nobody climbed from."""
    starts = _starts(objective, scores, 3 * stage.runs)
    runs = _runs(objective, scores, starts[: stage.runs], _STEP)
    ends = [_tops(run)[1] for run in workers.map(_climb, [(objective, run, stage) for run in runs])]
    return np.vstack([*ends, scores.points[[at for at, _ in starts[stage.runs :]]]])


def _runs(objective: Objective, scores: Scores, starts: list[tuple[int, int]], step: float) -> list[Run]:
    return [
        Run(i, scores.points[at], step, objective.gauges(), favoured)
        for i, (at, favoured) in enumerate(starts)
    ]


def improve(
    objective: Objective, scores: Scores, stages: Sequence[Stage], workers: Workers, step: float = _STEP
) -> np.ndarray:
    """Climb from the most promising of the scored points. Returns the finalists, the likeliest first."""
    starts = _starts(objective, scores, stages[0].runs)
    runs = _runs(objective, scores, starts, step)
    finalists = [scores.points[[at for at, _ in starts[:2]]]]
    for number, stage in enumerate(stages):
        runs = workers.map(_climb, [(objective, run, stage) for run in runs[: stage.runs]])
        last = number + 1 == len(stages)
        tops = np.stack([_tops(run)[: None if last else 3] for run in runs], axis=1)
        finalists.insert(0, tops.reshape(-1, objective.dimensions))
        if len(stages) > 1:
            runs = _ranked(objective, runs, stages[number + (not last)], number, workers)
            finalists.insert(0, _tops(runs[0])[:1])
    return np.concatenate(finalists)


def _ranked(objective: Objective, runs: list[Run], stage: Stage, number: int, workers: Workers) -> list[Run]:
    """The runs from best to worst, with a new one from each gain that a sweep of the best finds."""

    def ranking(rivals: list[Run], key: str) -> list[Run]:
        tops = np.concatenate([_tops(run)[:2] for run in rivals])
        scores = score_in_parts(objective, tops, stage.precision, f"{key} {number}", workers)
        loss = objective.loss(scores, 0.05).reshape(len(rivals), 2).min(axis=1)
        return [rivals[i] for i in loss.argsort(kind="stable")]

    runs = ranking(runs, "stage")
    moved = sweep(objective, _tops(runs[0])[0], FAIR, f"sweep {number}", workers)
    fresh = [
        Run(100 * (number + 1) + i, at, 0.08, runs[0].gauges, best=at[None]) for i, at in enumerate(moved)
    ]
    if fresh and (best := ranking([runs[0], *fresh], "swept")[0]) is not runs[0]:
        return [best, *runs]
    return runs


def _tops(run: Run) -> np.ndarray:
    assert run.best is not None
    return np.clip(np.vstack([run.mean, run.best]), 0, 1)


def _starts(objective: Objective, scores: Scores, count: int) -> list[tuple[int, int]]:
    """The best point, then in turn the best that wins something the others lack and the best elsewhere."""
    loss = objective.loss(scores, 0.15)
    passes = scores.chance > 0.6
    starts = [(int(loss.argmin()), -1)]
    while len(starts) < min(count, len(loss)):
        taken = [at for at, _ in starts]
        gaps = np.sqrt(((scores.points[:, None] - scores.points[taken]) ** 2).mean(axis=2)).min(axis=1)
        favoured = [index for _, index in starts]
        lacking = ~passes[taken[0]] & ~np.isin(np.arange(passes.shape[1]), favoured)
        gains = (passes & lacking).any(axis=1) & (gaps > 0)
        if len(starts) % 2 and gains.any():
            at = int(np.where(gains, loss, np.inf).argmin())
            starts.append((at, int(np.where(passes[at] & lacking, passes.sum(axis=0), np.inf).argmin())))
        else:
            starts.append((int((loss + 1e3 * np.maximum(0, _APART - gaps)).argmin()), -1))
    return starts


def _climb(objective: Objective, run: Run, stage: Stage) -> Run:
    from cmaes import CMA

    run = copy.deepcopy(run)
    size = objective.dimensions
    population = 8 if size <= 2 else 12
    if run.strategy is None:
        run.strategy = CMA(np.resize(run.mean, max(2, size)), run.step, population_size=population)
    strategy = run.strategy
    strategy.reseed_rng(int(stream(objective.seed, "run", run.name, run.generation).integers(2**31)))
    weights = objective.weights * (1 + (np.arange(len(objective.phenomena)) == run.favoured))
    tried = []
    for _ in range(stage.length(size)):
        proposed = np.array([strategy.ask() for _ in range(population)])
        points = np.clip(proposed[:, :size], 0, 1)
        sample = (run.generation + run.name) % _SAMPLES
        scores = objective.score(points, run.gauges, stage.precision, sample, 0.6, weights)
        outside = ((proposed[:, :size] - points) ** 2).sum(axis=1)
        strategy.tell(list(zip(proposed, objective.loss(scores, stage.pull, weights) + outside, strict=True)))
        tried.append(scores)
        run.generation += 1
    everything = stack(tried)
    best = everything.points[objective.loss(everything, 0.05).argsort(kind="stable")[:7]]
    return replace(run, mean=strategy.mean[:size], best=best, favoured=-1)
