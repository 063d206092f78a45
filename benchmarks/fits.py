"""Where a fit's time goes, and how it divides among workers."""

import resource
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

from timing import Row, command

import catcanon
from catcanon.harness.fitting import estimates, observations
from catcanon.harness.fitting.effort import EFFORTS
from catcanon.harness.fitting.fit import Candidate
from catcanon.harness.fitting.search import search
from catcanon.harness.fitting.workers import InProcess
from catcanon.harness.simulation.runner import prepare, seconds_in_loop


def profile(model: str, effort: str = "standard") -> Iterator[Row]:
    """One search in this process: the harness's overhead, and the phenomenon that takes longest."""
    objective = Candidate(catcanon.load_model(model), catcanon.load_canon(), 0).objective
    prepare(objective.adapter.model)
    seconds: Counter[str] = Counter()
    summarise = estimates.summarise_candidates

    def timed(model: Any, phenomenon: Any, *rest: Any, **more: Any) -> Any:
        began = time.perf_counter()
        found = summarise(model, phenomenon, *rest, **more)
        seconds[phenomenon.id] += time.perf_counter() - began  # type: ignore[assignment]
        return found

    began, looping = time.perf_counter(), seconds_in_loop()
    with (
        patch.object(estimates, "summarise_candidates", timed),
        patch.object(observations, "summarise_candidates", timed),
    ):
        search(objective, EFFORTS[effort], InProcess())
    total, looping = time.perf_counter() - began, seconds_in_loop() - looping
    ((longest, share),) = seconds.most_common(1)
    yield Row(
        f"{model}: search on one core",
        f"{total:.0f} s, of which the harness adds {total / looping - 1:.0%}",
        "25%",
    )
    yield Row(f"{model}: costliest phenomenon", f"{longest}, {share / total:.0%} of the search", "20%")


def searches(folder: Path) -> Iterator[Row]:
    yield from profile("alcove")


def workers(folder: Path) -> Iterator[Row]:
    chosen = ["--model", "prototype_alcove", "--model", "exit", "--model", "rulex", "--model", "context"]
    command("benchmark", *chosen, "--refit", "--effort", "quick", "--out", folder / "warm")
    one, two = (
        command("benchmark", *chosen, "--refit", "--jobs", n, "--out", folder / str(n)) for n in (1, 2)
    )
    yield Row(
        "two workers against one, four models", f"{two:.0f} s against {one:.0f}: {one / two:.2f}x", "1.8x"
    )
    yield _memory()


def refits(folder: Path) -> Iterator[Row]:
    """These take most of an hour."""
    for effort, target in (("quick", "6 min"), ("standard", "30 min")):
        seconds = command("benchmark", "--refit", "--effort", effort, "--out", folder / effort)
        yield Row(f"benchmark --refit --effort {effort}", f"{seconds / 60:.1f} min", target)
    yield Row(
        "benchmark, reusing the fits", f"{command('benchmark', '--out', folder / 'standard'):.0f} s", "120 s"
    )
    yield _memory()


def _memory() -> Row:
    return Row(
        "largest process", f"{resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB", "1 GB"
    )
