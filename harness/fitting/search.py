"""The universal fit: a Sobol survey, CMA-ES runs from its best points, then a refinement of their results."""

from collections.abc import Sequence

import numpy as np

from catcanon.harness.fitting.climbing import first_climbs, sobol, survey
from catcanon.harness.fitting.comparison import best_of, likeliest_two
from catcanon.harness.fitting.concurrently import Progress
from catcanon.harness.fitting.effort import CLOSE, Effort
from catcanon.harness.fitting.objective import Objective
from catcanon.harness.fitting.refinement import refine
from catcanon.harness.fitting.workers import Workers
from catcanon.harness.simulation.parameters import from_unit, to_unit


def search(
    objective: Objective,
    effort: Effort,
    workers: Workers,
    known: Sequence[np.ndarray] = (),
    progress: Progress = lambda _: None,
) -> np.ndarray:
    """The best parameter values found. `known` are the published values, then those of earlier fits."""
    model = objective.adapter.model
    given = np.array([to_unit(model, values) for values in known]).reshape(len(known), objective.dimensions)
    progress("surveying the parameter space")
    scores = survey(objective, sobol(objective, effort.survey, given), workers)
    progress("climbing from the best points")
    starts = first_climbs(objective, scores, effort.stages[0], workers)
    earlier = np.unique(given[1:], axis=0)
    plan = effort.refinement.with_more(len(earlier))
    finalists = refine(objective, np.vstack([earlier, starts]), plan, workers, progress)
    progress("comparing the finalists")
    earlier = likeliest_two(objective, earlier, CLOSE, workers)
    return from_unit(model, best_of(objective, np.vstack([finalists[0], earlier]), finalists[1:], workers))
