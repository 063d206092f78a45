"""For each failure: can the model produce it at all and, if so, at the cost of which successes?"""

from dataclasses import replace
from typing import Any

import numpy as np

from catcanon.harness.fitting.climbing import improve
from catcanon.harness.fitting.comparison import race
from catcanon.harness.fitting.effort import CLOSE, FAIR, FINE, ROUGH, Effort, Round, Stage
from catcanon.harness.fitting.objective import Objective, Scores, stack
from catcanon.harness.fitting.workers import InProcess
from catcanon.harness.phenomena.phenomenon import Phenomenon
from catcanon.harness.scoring.protocol import SUCCESS
from catcanon.harness.scoring.verdict import judge
from catcanon.harness.simulation.parameters import by_name, from_unit

TRADE_OFF, NOT_FOUND = "trade-off", "no parameters found"
_COSTLY = 50_000  # simple trials per learner, beyond which a phenomenon gets fewer runs
_MOST_LEARNERS = 2_048
_SURE = 0.99  # an estimated chance beyond which a verdict is not simulated in full


def succeeds(objective: Objective, phenomenon: Phenomenon, point: np.ndarray) -> bool:
    """The verdict rule at a point of the unit cube. What stays undecided is no success."""
    model = objective.adapter.model
    return (
        judge(model, phenomenon, from_unit(model, point), objective.seed, most=_MOST_LEARNERS).verdict
        == SUCCESS
    )


def explain_failure(
    objective: Objective, index: int, survey: Scores, fitted: np.ndarray, won: list[bool], effort: Effort
) -> dict[str, Any]:
    """Fit one phenomenon alone; if that works, look for the way to win it that gives up least."""
    target = objective.phenomena[index]
    found = _fit_alone(replace(objective, phenomena=(target,)), survey.columns([index]), fitted, effort)
    if found is None:
        return {"finding": NOT_FOUND}
    point = _cheapest(objective, index, survey, fitted, found, effort)
    chances = race(objective, point[None], [Round(1, FAIR)], InProcess()).chance[0]
    changed = [
        phenomenon
        for phenomenon, chance, before in zip(objective.phenomena, chances, won, strict=True)
        if phenomenon is not target
        and (chance < _SURE if before else chance > 1 - _SURE)
        and succeeds(objective, phenomenon, point) != before
    ]
    model = objective.adapter.model
    return {
        "finding": TRADE_OFF,
        "parameters": by_name(model, from_unit(model, point)),
        "costs": [p.id for p in changed if won[objective.phenomena.index(p)]],
        "gains": sorted([target.id, *(p.id for p in changed if not won[objective.phenomena.index(p)])]),
    }


def _fit_alone(alone: Objective, survey: Scores, fitted: np.ndarray, effort: Effort) -> np.ndarray | None:
    def first_success(points: np.ndarray) -> np.ndarray | None:
        best = race(alone, points, [Round(12, FINE), Round(4, CLOSE)], InProcess())
        hopeful = best.points[best.chance[:, 0] > 0.15][:2]
        return next((point for point in hopeful if succeeds(alone, alone.phenomena[0], point)), None)

    order = alone.loss(survey, 0.5).argsort(kind="stable")
    if survey.chance.max() > 0.5 and (point := first_success(survey.points[order[:12]])) is not None:
        return point
    scores = stack([survey, alone.score(fitted[None], alone.gauges(), ROUGH, "fitted")])
    share = 2 if alone.costs[0] * alone.adapter.model.slowness < _COSTLY else 6
    stages = [stage._replace(runs=-(-stage.runs // share), pull=1.0) for stage in effort.stages]
    return first_success(improve(alone, scores, stages, InProcess()))


def _cheapest(
    objective: Objective, index: int, survey: Scores, fitted: np.ndarray, found: np.ndarray, effort: Effort
) -> np.ndarray:
    """A point that wins the phenomenon, with as many other successes as a short search finds."""
    insistent = replace(objective, required=index)
    # The way from the fit to the point found, and the fit with one parameter taken from that point.
    between = fitted + np.linspace(0.2, 1, 5)[:, None] * (found - fitted)
    swapped = np.where(np.eye(len(found), dtype=bool), found, fitted)
    points = np.concatenate([between, swapped])
    scores = stack([insistent.score(points, insistent.gauges(), ROUGH, "between"), survey])
    stage = Stage(1, effort.stages[0].generations - 2, ROUGH, 0.3)
    finalists = np.concatenate([found[None], improve(insistent, scores, [stage], InProcess(), step=0.1)])
    best = race(insistent, finalists, [Round(6, FAIR)], InProcess())
    hopeful = best.points[best.chance[:, index] > 0.5][:2]
    return next((point for point in hopeful if succeeds(objective, objective.phenomena[index], point)), found)
