"""`catcanon.audit`: a model's universal count beside what it could win, what it predicts, and how firmly."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from catcanon.harness.analysis import robustness
from catcanon.harness.analysis.prediction import predict_each
from catcanon.harness.analysis.stored import FORMAT, load_audit, save_audit
from catcanon.harness.analysis.tradeoffs import NOT_FOUND, TRADE_OFF, explain_failure
from catcanon.harness.errors import InputError, ModelError
from catcanon.harness.fitting.benchmark import Benchmark
from catcanon.harness.fitting.climbing import sobol, survey
from catcanon.harness.fitting.concurrently import Progress, Report, concurrently, silent
from catcanon.harness.fitting.effort import Effort, effort_named, rank
from catcanon.harness.fitting.fit import Candidate
from catcanon.harness.fitting.results import Result, is_current, load_result
from catcanon.harness.fitting.workers import Workers, open_workers
from catcanon.harness.folders import IN_CHECKOUT, RESULTS
from catcanon.harness.phenomena.canon import PhenomenonLike, load_canon, load_phenomena
from catcanon.harness.scoring.protocol import ERROR, SUCCESS
from catcanon.harness.simulation.adapters import Adapter, ModelLike, load_models
from catcanon.harness.simulation.parameters import to_unit, to_values


def audit(model: ModelLike, **options: Any) -> dict[str, Any]:
    """One model's audit, as `catcanon audit --json` prints it. The options are those of `audit_all`."""
    return audit_all([model], **options)[0]


def audit_all(
    models: Iterable[ModelLike] | None = None,
    *,
    phenomena: Iterable[PhenomenonLike] = (),
    effort: str = "standard",
    refit: bool = False,
    out: str | Path | None = None,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    report: Report = silent,
) -> list[dict[str, Any]]:
    """Audit each model's stored fit, fitting it first if there is none. `phenomena` replace the canon.

    An audit of a published fit is stored beside it, and reused until the fit changes or `refit` is set.
    """
    only, adapters, budget = load_phenomena(phenomena), load_models(models), effort_named(effort)
    canon = only or load_canon()
    if only and out is not None and Path(out).resolve() == RESULTS:
        raise InputError(f"{out}: this run would overwrite the published audits. Choose another --out.")

    def stored(adapter: Adapter) -> tuple[Result | None, dict[str, Any] | None]:
        for folder in [*([Path(out)] if out else []), *([RESULTS] if adapter.shipped else [])]:
            result = load_result(adapter.id, folder)
            if result and result.seed == seed and is_current(result, adapter, canon):
                return result, load_audit(result, Path(out or folder))
        return None, None

    found = {adapter.id: stored(adapter) for adapter in adapters}
    unfitted = [adapter for adapter in adapters if found[adapter.id][0] is None]
    fits = (
        Benchmark(canon, None, seed, effort, report=report).run(unfitted, jobs, scheduler) if unfitted else []
    )
    fresh = {outcome.result.model: outcome.result for outcome in fits}

    def update(adapter: Adapter) -> dict[str, Any]:
        result, earlier = found[adapter.id]
        if earlier and not refit and rank(earlier["effort"]) >= rank(effort):
            report(adapter.id, "reused the stored audit", True)
            return earlier
        candidate, fit = Candidate(adapter, canon, seed), result or fresh[adapter.id]
        record = _audit(candidate, fit, budget, workers, lambda text: report(adapter.id, text, False))
        folder = Path(out) if out else RESULTS if result and IN_CHECKOUT else None
        if (
            folder
            and (result or folder.resolve() != RESULTS)
            and not (earlier and rank(earlier["effort"]) > rank(effort))
        ):
            save_audit(record, folder)
        report(adapter.id, "audited", True)
        return record

    with open_workers(jobs, scheduler) as workers:
        return concurrently(update, adapters, workers.count)


def _audit(
    candidate: Candidate, result: Result, effort: Effort, workers: Workers, progress: Progress
) -> dict[str, Any]:
    objective, model = candidate.objective, candidate.adapter.model
    phenomena = objective.phenomena
    for phenomenon in phenomena:
        if (evaluation := result.phenomena[phenomenon.id]).verdict == ERROR:
            raise ModelError(f"{result.model} broke on {phenomenon.id}: {evaluation.reason}")
    fitted = to_unit(model, to_values(model, result.parameters))
    won = [result.verdict(phenomenon.id) == SUCCESS for phenomenon in phenomena]
    lost = [i for i, success in enumerate(won) if not success]
    failures: dict[str, Any] = {phenomena[i].id: {"finding": NOT_FOUND} for i in lost}
    predictions = {p.id: {"verdict": result.verdict(p.id), "parameters": {}} for p in phenomena}
    if model.free and phenomena:
        progress("surveying the parameter space")
        scores = survey(objective, sobol(objective, effort.survey // 2), workers, survivors=1)
        progress("fitting each failure alone")
        found = workers.map(explain_failure, [(objective, i, scores, fitted, won, effort) for i in lost])
        failures = dict(zip(failures, found, strict=True))
        progress("predicting each phenomenon from the others")
        predictions = predict_each(objective, scores, effort, workers)
    progress("testing each success")
    tasks = [(objective, i, fitted, result.phenomena[p.id]) for i, p in enumerate(phenomena)]
    probes = dict(zip((p.id for p in phenomena), workers.map(robustness.probe, tasks), strict=True))

    primary = {phenomenon.id for phenomenon in phenomena if phenomenon.primary}
    trades = [trade for trade in failures.values() if trade["finding"] == TRADE_OFF]
    winnable = {id for trade in trades for id in trade["gains"]}
    for id in winnable:  # won on the way to another, though its own search missed it
        if failures[id]["finding"] == NOT_FOUND:
            failures[id] = next(trade for trade in trades if id in trade["gains"])
    balance = [len(primary & set(trade["gains"])) - len(primary & set(trade["costs"])) for trade in trades]
    rivals = [{key: trade[key] for key in ("gains", "costs", "parameters")} for trade in trades]
    equal = {
        str(r["gains"] + r["costs"]): r
        for r, net in zip(rivals, balance, strict=True)
        if net == 0 and primary & set(r["gains"])
    }
    return {
        "format": FORMAT,
        "model": result.model,
        "fingerprint": result.fingerprint,
        "parameters": result.parameters,
        "seed": result.seed,
        "effort": effort.name,
        "in_scope": result.in_scope,
        "irreversible": result.successes,
        "reversible": result.successes + len(primary & winnable),
        "predicted": sum(predictions[id]["verdict"] == SUCCESS for id in primary),
        "failures": failures,
        "predictions": predictions,
        "private_parameters": robustness.private_parameters([p.name for p in model.free], probes),
        "robustness": {
            "nudge": [id for id, found in probes.items() if found["nudge"]],
            "floors": {
                str(floor): [id for id, found in probes.items() if floor in found["floors"]]
                for floor in robustness.FLOORS
            },
            "equal_sets": list(equal.values()),
        },
        "better": rivals[int(np.argmax(balance))] if max(balance, default=0) > 0 else None,
    }
