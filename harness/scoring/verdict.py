"""The verdict rule: add learners until every contrast clearly holds or one clearly fails."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from catcanon.harness.contract import Model
from catcanon.harness.errors import InputError, ModelError
from catcanon.harness.phenomena.canon import PhenomenonLike, load_phenomenon
from catcanon.harness.phenomena.phenomenon import Condition, Phenomenon
from catcanon.harness.scoring import protocol
from catcanon.harness.scoring.evaluation import ContrastResult, Evaluation
from catcanon.harness.scoring.protocol import ERROR, FAILS, FAILURE, HOLDS, OUT_OF_SCOPE, SUCCESS, UNDECIDED
from catcanon.harness.scoring.readings import Readings, join, simulate
from catcanon.harness.scoring.summary import Summary, measured_conditions, summarise
from catcanon.harness.simulation.adapters import ModelLike, load_model
from catcanon.harness.simulation.parameters import to_values
from catcanon.harness.simulation.runner import prepare
from catcanon.harness.simulation.sample import draw_sample

MOST_FIXED_LEARNERS = 1_000_000
_THREADS = min(4, os.cpu_count() or 1)  # drawing and scoring hold the GIL, so more would only wait
_NUMBERS_AT_ONCE = 2_000_000  # in one batch of learners' trials and stimuli
INVALID_OUTPUT = (
    "a measure read an invalid output: NaN, probabilities that do not sum to 1, "
    "a familiarity that is not above 0, or a sort with too many piles"
)


def evaluate(
    model: ModelLike,
    phenomenon: PhenomenonLike,
    parameters: Any = None,
    learners: int | None = None,
    seed: int = 0,
) -> Evaluation:
    """Simulate one phenomenon and judge it.

    Parameters that are left out take their published value, or else the middle of their range.
    `learners` fixes the number per condition; no success is called on fewer than 512.
    """
    if learners is not None and not (learners == int(learners) and 1 <= learners <= MOST_FIXED_LEARNERS):
        raise InputError(
            f"learners must be a whole number from 1 to {MOST_FIXED_LEARNERS:,}, not {learners}."
        )
    loaded = load_model(model).model
    values = to_values(loaded, parameters)
    learners = learners and int(learners)
    each: Callable[..., Iterator[Readings]] = _map_on_threads if loaded.compiled else map
    return judge(loaded, load_phenomenon(phenomenon), values, seed, learners=learners, each=each)


def _map_on_threads(function: Callable[..., Readings], *arguments: Iterable[Any]) -> Iterator[Readings]:
    """Like `map`. This thread makes the next few arguments while the others run the loop, without the GIL."""
    pending: deque[Future[Readings]] = deque()
    with ThreadPoolExecutor(_THREADS) as pool:
        for given in zip(*arguments, strict=True):
            pending.append(pool.submit(function, *given))
            if len(pending) > 2 * _THREADS:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def judge(
    model: Model,
    phenomenon: Phenomenon,
    values: np.ndarray,
    seed: int,
    *,
    purpose: str = "verdict",
    learners: int | None = None,
    floor: float = protocol.FLOOR,
    every_contrast: bool = False,
    most: int = protocol.MOST_LEARNERS,
    each: Callable[..., Iterator[Readings]] = map,
) -> Evaluation:
    """The verdict on learners that belong to this seed and purpose alone.

    `every_contrast` goes on after one has failed, to decide the others too. `each` maps over
    batches of learners, and may do so on threads.
    """
    if unmet := phenomenon.needs.unmet(model.scope):
        return Evaluation(OUT_OF_SCOPE, reason=", ".join(unmet))
    read = partial(simulate, model, values[None], phenomenon)
    parts: dict[str, list[Readings]] = {name: [] for name in measured_conditions(phenomenon)}
    wanted = set(parts)
    done, target = 0, learners or protocol.GROUPS
    while True:
        due = [
            (name, *at)
            for name in sorted(wanted)
            for at in batches(phenomenon.conditions[name], done, target)
        ]
        names = [name for name, _, _ in due]
        samples = (draw_sample(phenomenon, name, size, seed, purpose, first) for name, first, size in due)
        try:
            prepare(model)  # before any threads, which would each compile it
            for name, part in zip(names, each(read, names, samples), strict=True):
                parts[name].append(part)
        except ModelError as error:
            return Evaluation(ERROR, reason=str(error))
        readings = {name: join(own, axis=1) for name, own in parts.items()}
        summary = summarise(model, phenomenon, readings, min(target, protocol.GROUPS))
        result = _decide(phenomenon, summary, target, floor)
        undecided = [
            c for c, r in zip(phenomenon.contrasts, result.contrasts, strict=False) if r.verdict == UNDECIDED
        ]
        finished = result.verdict != UNDECIDED and not (every_contrast and undecided)
        if finished or learners or target >= most:
            return result
        if target >= protocol.FIRST_LEARNERS:
            wanted &= {name for c in undecided for m in c.names for name in phenomenon.measures[m].conditions}
        done, target = target, max(2 * target, protocol.FIRST_LEARNERS)


def batches(condition: Condition, first: int, stop: int) -> Iterator[tuple[int, int]]:
    """Learners `first` to `stop` as (first, size), in batches of bounded memory."""
    numbers = condition.n_trials + condition.values.size
    if any(phase.spec.ask in ("feature", "sort") for phase in condition.phases):
        numbers += condition.n_trials * condition.values.shape[1]
    size = 128
    while size > 1 and size * numbers > _NUMBERS_AT_ONCE:
        size //= 2
    return ((at, min(size, stop - at)) for at in range(first, stop, size))


def _decide(phenomenon: Phenomenon, summary: Summary, learners: int, floor: float) -> Evaluation:
    if summary.broken[0]:
        return Evaluation(ERROR, learners=learners, reason=INVALID_OUTPUT)
    enough = learners >= protocol.FIRST_LEARNERS
    allowance = 0 if enough else protocol.EARLY_ALLOWANCE * max(1, protocol.GROUPS / learners)
    contrasts = []
    for contrast, margin, se, unit in zip(
        phenomenon.contrasts, *(array[:, 0].tolist() for array in summary[1:4]), strict=True
    ):
        noise = protocol.STANDARD_ERRORS * se
        undefined = enough and not np.isfinite(margin)
        holds = enough and margin - noise > floor * unit
        fails = margin + noise + allowance * unit < floor * unit or (enough and unit == 0)
        verdict = FAILS if fails or undefined else HOLDS if holds else UNDECIDED
        contrasts.append(ContrastResult(contrast.text, margin, se, floor * unit, verdict))
    verdicts = {contrast.verdict for contrast in contrasts}
    verdict, reason = FAILURE if FAILS in verdicts else UNDECIDED if UNDECIDED in verdicts else SUCCESS, ""
    kept = float(summary.kept[0])
    if kept < protocol.LEAST_KEPT - 3.5 * allowance:
        verdict, reason = (
            FAILURE,
            f"only {kept:.0%} of the learners in one condition met the rule under `keep`",
        )
    elif verdict == UNDECIDED and not enough:
        reason = f"no success is called on fewer than {protocol.FIRST_LEARNERS} learners"
    measures: dict[str, float] = {}
    series: dict[str, dict[str, float]] = {}
    for measure, mean in zip(phenomenon.measures.values(), summary.means[:, 0].tolist(), strict=True):
        (series.setdefault(measure.series, {}) if measure.series else measures)[
            measure.label or measure.name
        ] = mean
    return Evaluation(verdict, measures, tuple(contrasts), series, learners, reason)
