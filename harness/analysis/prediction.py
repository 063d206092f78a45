"""Fit without a phenomenon, then test on it.

A full fit per phenomenon would cost too much, so the phenomena are dealt into folds. One search leaves a
whole fold out; each of its members then continues that search with everything but itself. The stored and
published parameters are never used, since they have seen the held-out phenomenon.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from catcanon.harness.fitting.climbing import improve
from catcanon.harness.fitting.comparison import race, score_in_parts
from catcanon.harness.fitting.effort import FAIR, ROUGH, Effort, Round, Stage
from catcanon.harness.fitting.objective import Objective, Scores
from catcanon.harness.fitting.workers import InProcess, Workers
from catcanon.harness.scoring.verdict import judge
from catcanon.harness.simulation.parameters import by_name, from_unit

_FOLDS = 3


def predict_each(objective: Objective, survey: Scores, effort: Effort, workers: Workers) -> dict[str, Any]:
    """Each phenomenon's verdict under parameters that were fitted to the others."""
    size = len(objective.phenomena)
    folds = [list(range(first, size, _FOLDS)) for first in range(min(_FOLDS, size))]
    starts = workers.map(_search_without, [(objective, fold, survey, effort) for fold in folds])
    found = workers.map(_predict, [(objective, i, starts[i % _FOLDS], effort) for i in range(size)])
    return {phenomenon.id: record for phenomenon, record in zip(objective.phenomena, found, strict=True)}


def _without(objective: Objective, left_out: list[int]) -> tuple[Objective, list[int]]:
    kept = [i for i in range(len(objective.phenomena)) if i not in left_out]
    return replace(objective, phenomena=tuple(objective.phenomena[i] for i in kept)), kept


def _search_without(objective: Objective, fold: list[int], survey: Scores, effort: Effort) -> Scores:
    """Good points for the rest of the canon, scored on all of it, each phenomenon by itself."""
    rest, kept = _without(objective, fold)
    if kept:
        stages = [stage._replace(runs=-(-stage.runs // 4)) for stage in effort.stages]
        points = improve(rest, survey.columns(kept), stages, InProcess())
    else:
        points = np.full((1, objective.dimensions), 0.5)
    return score_in_parts(objective, points[:12], FAIR, "fold", InProcess())


def _predict(objective: Objective, index: int, starts: Scores, effort: Effort) -> dict[str, Any]:
    model = objective.adapter.model
    rest, kept = _without(objective, [index])
    point = starts.points[0]
    if kept:
        stage = Stage(1, effort.stages[0].generations // 2, ROUGH, 0.3)
        finalists = improve(rest, starts.columns(kept), [stage], InProcess(), step=0.05)
        point = race(rest, finalists[[-1, 0, 1, 2]], [Round(4, FAIR)], InProcess()).points[0]
    values = from_unit(model, point)
    verdict = judge(model, objective.phenomena[index], values, objective.seed).verdict
    return {"verdict": verdict, "parameters": by_name(model, values)}
