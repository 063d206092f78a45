"""The last stage of a fit: emulate every margin, and go where more of them can be met at once.

A ranking of candidates cannot find the small region in which several narrow margins all hold, and wastes
what one noisy candidate says about its neighbours. Several prospects start, and the least promising drop out.
"""

from typing import NamedTuple

import numpy as np

from catcanon.harness.fitting.allotment import Budget, Request, first_requests, next_requests
from catcanon.harness.fitting.concurrently import Progress
from catcanon.harness.fitting.effort import Refinement
from catcanon.harness.fitting.emulator import Emulator, Shape
from catcanon.harness.fitting.estimates import facts_of
from catcanon.harness.fitting.objective import Objective
from catcanon.harness.fitting.observations import Observations, idle_parameters, observe, pool
from catcanon.harness.fitting.proposals import Outlook, Temper, propose
from catcanon.harness.fitting.workers import Workers
from catcanon.harness.simulation.sample import stream

_MET = 0.06  # prospects nearer than this, per parameter, are one
_FIRST_ROWS = 70


class Prospect(NamedTuple):
    points: np.ndarray  # its best, then the others that it would consider
    requests: list[Request]  # these three are per phenomenon
    shapes: list[Shape]
    rows: np.ndarray  # how many observations its emulator takes
    promise: float = -np.inf  # the successes that may be found nearby, once it has taken a step


def refine(
    objective: Objective, starts: np.ndarray, plan: Refinement, workers: Workers, progress: Progress
) -> np.ndarray:
    """The point that it ends at, then the others that were lately in the lead or close behind.

    Starts beyond the plan's first count take the place of prospects that meet.
    """
    parts, steps = objective.parts, len(plan.prospects)
    least = np.array([facts_of(phenomenon).least for phenomenon in objective.phenomena])
    work = plan.work_for(len(parts), objective.adapter.model.slowness)
    budgets = [Budget(work / count, objective.costs, least) for count in (*plan.prospects, 1)]
    shapes = [Shape.usual(idle) for idle in workers.map(idle_parameters, [(p, starts[:2]) for p in parts])]
    rng, rows = stream(objective.seed, "refine"), np.full(len(parts), _FIRST_ROWS)
    seen: list[list[Observations]] = [[] for _ in parts]
    prospects: list[Prospect] = []
    leaders: list[np.ndarray] = []
    for step, count in enumerate(plan.prospects):
        progress(f"refining, step {step + 1} of {steps}")
        prospects = _most_promising_apart(prospects)[:count]
        if step < steps / 2:
            fresh, starts = np.split(starts, [count - len(prospects)])
            prospects += [
                Prospect(at[None], first_requests(at, budgets[step], rng), shapes, rows) for at in fresh
            ]
        tasks = [(part, [p.requests[i] for p in prospects], step) for i, part in enumerate(parts)]
        for own, found in zip(seen, workers.map(_simulate, tasks), strict=True):
            own += found
        shared = [pool(own) for own in seen], objective.weights, budgets[step + 1], 1 - (step + 1) / steps
        prospects = workers.map(
            _advance, [(p, *shared, (objective.seed, step, i)) for i, p in enumerate(prospects)]
        )
        leaders = [p.points[0] for p in _most_promising_apart(prospects)[:2]] + leaders
    return np.array(leaders[: plan.finalists])


def _simulate(alone: Objective, requests: list[Request], step: int) -> list[Observations]:
    return [observe(alone, *request, step) for request in requests if len(request.points)]


def _advance(
    prospect: Prospect, seen: list[Observations], weights: np.ndarray, budget: Budget, left: float, key: tuple
) -> Prospect:
    """One step, with `left` of the refinement still to come."""
    centre, rng = prospect.points[0], stream("refine", *key)
    lessons = 1 if np.isfinite(prospect.promise) else 4
    each = zip(seen, prospect.shapes, prospect.rows, strict=True)
    outlook = Outlook([Emulator(own, centre, shape, rows, lessons) for own, shape, rows in each], weights)
    points, promise = propose(outlook, prospect.points, Temper.at(left), rng)
    importance = np.append(5 - 4 * left, np.ones(len(points) - 1))
    requests, doubt = next_requests(outlook, points, importance, budget, rng)
    noisy = np.clip(40 + 20 * np.log2([request.learners / 2 for request in requests]), 60, 150)
    return Prospect(
        points=np.vstack([points, centre]),
        requests=requests,
        shapes=[emulator.shape for emulator in outlook.emulators],
        rows=(50 + np.sqrt(doubt) * noisy).astype(int),
        promise=promise,
    )


def _most_promising_apart(prospects: list[Prospect]) -> list[Prospect]:
    kept: list[Prospect] = []
    for prospect in sorted(prospects, key=lambda prospect: -prospect.promise):
        if all(np.sqrt(((prospect.points[0] - other.points[0]) ** 2).mean()) > _MET for other in kept):
            kept.append(prospect)
    return kept
