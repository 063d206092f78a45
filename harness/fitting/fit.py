"""Fit one model to its whole scope, and judge it on learners that the fit has not seen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from catcanon.harness.errors import ModelError
from catcanon.harness.fitting.concurrently import Progress
from catcanon.harness.fitting.cost import learner_cost
from catcanon.harness.fitting.effort import Effort
from catcanon.harness.fitting.objective import Objective
from catcanon.harness.fitting.preflight import compile_model
from catcanon.harness.fitting.results import Result, fingerprint, library_versions, tally
from catcanon.harness.fitting.search import search
from catcanon.harness.fitting.workers import Workers
from catcanon.harness.phenomena.phenomenon import Phenomenon
from catcanon.harness.scoring.evaluation import Evaluation
from catcanon.harness.scoring.protocol import ERROR, OUT_OF_SCOPE
from catcanon.harness.scoring.verdict import judge
from catcanon.harness.simulation.adapters import Adapter
from catcanon.harness.simulation.parameters import by_name, default_values, from_unit, to_unit


@dataclass(frozen=True)
class Candidate:
    """A model facing a canon."""

    adapter: Adapter
    canon: Sequence[Phenomenon]
    seed: int
    faults: Mapping[str, str] = field(default_factory=dict)  # phenomena that it cannot safely be run on

    @property
    def in_scope(self) -> list[Phenomenon]:
        return [phenomenon for phenomenon in self.canon if phenomenon.within(self.adapter.model.scope)]

    @property
    def runnable(self) -> list[Phenomenon]:
        return [phenomenon for phenomenon in self.in_scope if phenomenon.id not in self.faults]

    @property
    def objective(self) -> Objective:
        return Objective(self.adapter, tuple(p for p in self.runnable if p.counted), self.seed)

    def values_of(self, parameters: Mapping[str, float]) -> np.ndarray:
        """Stored parameters as a vector within today's bounds, with the default for any that is new."""
        model = self.adapter.model
        defaults = zip(model.free, default_values(model), strict=True)
        return from_unit(
            model, to_unit(model, np.array([parameters.get(p.name, value) for p, value in defaults]))
        )

    def fit(
        self, effort: Effort, workers: Workers, earlier: Sequence[Mapping[str, float]], progress: Progress
    ) -> Result:
        """The search also tries the published values and the parameters of `earlier` fits."""
        values, objective = default_values(self.adapter.model), self.objective
        if objective.dimensions and objective.phenomena:
            try:
                progress("compiling")
                workers.map(compile_model, [(self.adapter,)])
                known = [values, *map(self.values_of, earlier)]
                values = search(objective, effort, workers, known, progress)
            except ModelError as error:
                faults = {phenomenon.id: f"during the search, {error}" for phenomenon in self.runnable}
                return replace(self, faults={**self.faults, **faults}).judge(
                    values, effort.name, workers, progress
                )
        return self.judge(values, effort.name, workers, progress)

    def judge(self, values: np.ndarray, effort: str, workers: Workers, progress: Progress) -> Result:
        progress("simulating the verdicts")
        found = judge_each(self.adapter, self.runnable, values, self.seed, workers)
        verdicts = {}
        for phenomenon in self.canon:
            unmet = phenomenon.needs.unmet(self.adapter.model.scope)
            fallback = (
                (OUT_OF_SCOPE, ", ".join(unmet)) if unmet else (ERROR, self.faults.get(phenomenon.id, ""))
            )
            evaluation = found.get(phenomenon.id) or Evaluation(fallback[0], reason=fallback[1])
            if path := self.adapter.path:  # a result names no folder
                evaluation = replace(evaluation, reason=evaluation.reason.replace(str(path), path.name))
            verdicts[phenomenon.id] = evaluation
        return Result(
            model=self.adapter.id,
            parameters=by_name(self.adapter.model, values),
            fingerprint=fingerprint(self.adapter, self.canon, self.seed),
            seed=self.seed,
            effort=effort,
            phenomena=verdicts,
            primary=tally(verdicts, self.canon, primary=True),
            secondary=tally(verdicts, self.canon, primary=False),
            versions=library_versions(),
        )


def judge_each(
    adapter: Adapter, phenomena: Sequence[Phenomenon], values: np.ndarray, seed: int, workers: Workers
) -> dict[str, Evaluation]:
    """The verdict on each phenomenon. A crash on one leaves the others' intact."""
    longest_first = sorted(phenomena, key=learner_cost, reverse=True)
    tasks = [(adapter, phenomenon, values, seed) for phenomenon in longest_first]
    try:
        workers.map(compile_model, [(adapter,)] if tasks else [])
    except ModelError as error:
        return {phenomenon.id: Evaluation(ERROR, reason=str(error)) for phenomenon in phenomena}
    try:
        found = workers.map(judge_task, tasks)
    except ModelError:
        found = [_judge_alone(task, workers) for task in tasks]
    return {phenomenon.id: evaluation for phenomenon, evaluation in zip(longest_first, found, strict=True)}


def judge_task(adapter: Adapter, phenomenon: Phenomenon, values: np.ndarray, seed: int) -> Evaluation:
    return judge(adapter.model, phenomenon, values, seed)


def _judge_alone(task: tuple, workers: Workers) -> Evaluation:
    try:
        return workers.map(judge_task, [task])[0]
    except ModelError as error:
        return Evaluation(ERROR, reason=str(error))
