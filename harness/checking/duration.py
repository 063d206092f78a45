"""Roughly how long a model's fit will take, from the time that one learner takes on each phenomenon."""

import statistics
from collections.abc import Mapping, Sequence

from catcanon.harness.checking.findings import Finding, note
from catcanon.harness.contract import Model
from catcanon.harness.fitting.cost import learner_cost
from catcanon.harness.fitting.effort import EFFORTS, ROUGH, Effort, Precision
from catcanon.harness.phenomena.phenomenon import Phenomenon
from catcanon.harness.scoring import protocol

# Typical figures: the search adapts each of these to the model.
_POPULATION = 12
_SHARE_OF_WORK = 0.25  # of a precision's allowance
_SURVIVING = 0.6  # of the candidates, on an average phenomenon
_REFINING = 0.7  # of the refinement's allowance
_EMULATING = 0.006  # seconds per phenomenon, prospect and step


def fit_seconds(
    model: Model, phenomena: Sequence[Phenomenon], seconds: Mapping[str, float], effort: Effort
) -> float:
    def candidate(precision: Precision) -> float:
        work = _SHARE_OF_WORK * precision.for_slowness(model.slowness).work
        return _SURVIVING * sum(
            seconds[p.id] * max(2, work / learner_cost(p)) for p in phenomena if p.counted
        )

    search = effort.survey * len(model.free) * candidate(ROUGH)
    stage, plan = effort.stages[0], effort.refinement
    search += stage.runs * stage.length(len(model.free)) * _POPULATION * candidate(stage.precision)
    if paces := [seconds[p.id] / learner_cost(p) for p in phenomena if p.counted]:
        work = _REFINING * len(plan.prospects) * plan.work_for(len(paces), model.slowness)
        search += work * statistics.median(paces) + _EMULATING * len(paces) * sum(plan.prospects)
    return search * bool(model.free) + _SURVIVING * protocol.FIRST_LEARNERS * sum(seconds.values())


def estimate_duration(model: Model, phenomena: Sequence[Phenomenon], seconds: Mapping[str, float]) -> Finding:
    quick, standard = (
        _spoken(fit_seconds(model, phenomena, seconds, EFFORTS[e])) for e in ("quick", "standard")
    )
    why = f"a fit to its {len(phenomena)} phenomena will take roughly {standard} on one core"
    return note("time", f"{why} ({quick} with --effort quick), besides compiling.")


def _spoken(seconds: float) -> str:
    size, unit = next(
        pair for pair in ((3600, "hours"), (60, "minutes"), (0, "seconds")) if seconds >= 2 * pair[0]
    )
    return f"{max(2, float(f'{seconds / (size or 1):.1g}')):.0f} {unit}"
