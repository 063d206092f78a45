"""`catcanon.partition`: every ordinal pattern that a model can produce, with its share of the space."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from catcanon.harness.analysis.fits import folders, missing, remedy
from catcanon.harness.analysis.g_distance import check_weight, g_distance, possible_patterns
from catcanon.harness.analysis.guard import check_bounds
from catcanon.harness.analysis.landscape import Landscape
from catcanon.harness.analysis.orderings import Orderings, Signs, compared_groups, named_group
from catcanon.harness.analysis.partition_result import NOT_JUDGED, Partition, Region
from catcanon.harness.analysis.people import read_people
from catcanon.harness.analysis.regions import Regions, volume
from catcanon.harness.errors import InputError, ModelError
from catcanon.harness.fitting.climbing import sobol
from catcanon.harness.fitting.concurrently import Progress, Report, silent
from catcanon.harness.fitting.effort import effort_named
from catcanon.harness.fitting.fit import Candidate, judge_task
from catcanon.harness.fitting.objective import Objective
from catcanon.harness.fitting.results import load_result
from catcanon.harness.fitting.workers import open_workers
from catcanon.harness.phenomena.canon import PhenomenonLike, load_phenomenon
from catcanon.harness.scoring.protocol import FIRST_LEARNERS, MOST_LEARNERS
from catcanon.harness.scoring.verdict import judge
from catcanon.harness.simulation.adapters import Adapter, ModelLike, load_model
from catcanon.harness.simulation.parameters import by_name, to_unit, to_values
from catcanon.harness.simulation.sample import stream

MEANS_THRESHOLD = 0.02
PEOPLE_THRESHOLD = 0.1  # one person's measures are far noisier than a group's means
_PROBES = 32  # points that decide the number of learners, and which parameters matter


class Budget(NamedTuple):
    points: int  # in the Sobol sample; at most twice as many for the chains, and as many for small volumes
    work: int  # simple trials per point, at most
    verdicts: int  # patterns whose best point is judged


BUDGETS = {
    "quick": Budget(512, 20_000, 10),
    "standard": Budget(4_096, 50_000, 40),
    "thorough": Budget(16_384, 200_000, 200),
}


def partition(
    model: ModelLike,
    phenomenon: PhenomenonLike,
    *,
    measures: Sequence[str] = (),
    threshold: float | None = None,
    people: Any = None,
    weight: float = 0.5,
    fix: Mapping[str, Any] | None = None,
    effort: str = "standard",
    learners: int | None = None,
    results: str | Path | None = None,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    report: Report = silent,
) -> Partition:
    """Parameter space partitioning (Pitt, Kim, Navarro & Myung 2006).

    A pattern orders the `measures`, by default what the phenomenon compares; differences under `threshold`
    are ties. `people` is a file or DataFrame with a row per person and a column per measure, and adds
    g-distance with this `weight` on accommodation. `fix` holds parameters at given values.
    """
    adapter, loaded, budget = (
        load_model(model),
        load_phenomenon(phenomenon),
        BUDGETS[effort_named(effort).name],
    )
    if unmet := loaded.needs.unmet(adapter.model.scope):
        raise InputError(
            f"{loaded.id} is outside the scope of {adapter.id}, which lacks: {', '.join(unmet)}."
        )
    if learners is not None and learners not in range(2, MOST_LEARNERS + 1):
        raise InputError(f"learners must be a whole number from 2 to {MOST_LEARNERS:,}, not {learners}.")
    check_weight(weight)
    values = to_values(adapter.model, fix)
    held = {i: values[i] for i, p in enumerate(adapter.model.free) if p.name in (fix or {})}
    groups = [named_group(loaded, measures)] if measures else compared_groups(loaded)
    table = None if people is None else read_people(people, loaded, list(dict.fromkeys(measures)))
    if table:
        groups = [named_group(loaded, list(table.measures))]
    if threshold is None:
        threshold = PEOPLE_THRESHOLD if table else MEANS_THRESHOLD
    orderings = Orderings(loaded, groups, threshold)
    fits = list(filter(None, (load_result(adapter.id, folder) for folder in folders(adapter, results))))
    if results is not None and not fits:
        raise InputError(f"{missing(adapter, results)}. {remedy(adapter, results)}")
    known = [Candidate(adapter, (), seed).values_of(fit.parameters) for fit in fits]  # stale ones will do
    shown = Counter(map(tuple, orderings.of(table.measures).tolist())) if table else Counter()

    def progress(message: str) -> None:
        report(adapter.id, message, False)

    check_bounds(adapter, loaded)
    with open_workers(jobs, scheduler) as workers:
        landscape = Landscape(adapter, orderings, held, seed, workers)
        found = map_landscape(landscape, budget, learners, known, shown, progress)
    if table:
        size = len(table.measures)
        found.g_distance, firm = (
            g_distance(shown, {region.signs for region in regions}, possible_patterns(size), weight)
            for regions in (found.regions, [region for region in found.regions if region.recurs])
        )
        if firm != found.g_distance:
            found.notes.append(f"Counting only the patterns that recur, g-distance is {firm.g:.3g}.")
        found.notes += table.notes
        if (size - 1) * threshold > 1 and loaded.measures[next(iter(table.measures))].proportion:
            found.notes.append(
                "At this threshold some orderings cannot fit between 0 and 1, so breadth is too low."
            )
    return found


def map_landscape(
    landscape: Landscape,
    budget: Budget,
    learners: int | None = None,
    known: Sequence[np.ndarray] = (),
    shown: Mapping[Signs, int] | None = None,
    progress: Progress = lambda _: None,
) -> Partition:
    """Search from a Sobol sample and the `known` values. `shown` counts the people with each pattern."""
    adapter, orderings, shown = landscape.adapter, landscape.orderings, shown or {}
    model, human = adapter.model, orderings.human()
    active, measured, weights = _search(landscape, budget, learners, known, progress)
    seen = landscape.seen
    if all(point.broken for point in seen):
        task = (adapter, orderings.phenomenon, seen[0].values, landscape.seed)
        reason = landscape.workers.map(judge_task, [task])[0].reason
        raise ModelError(f"{adapter.id} broke on {orderings.phenomenon.id}: {reason}")

    places: dict[Signs | None, list[int]] = defaultdict(list)
    for i, point in enumerate(seen):
        places[point.pattern].append(i)
    weight_of = np.zeros(len(seen))
    weight_of[measured] = weights
    passing = np.array([point.slack > 0 for point in seen])
    undefined = float(weight_of[places.pop(None, [])].sum())
    progress("trying each pattern on fresh learners")
    recurring = _recurring(landscape, list(places.values()), budget)
    regions, hopeful = [], []
    for pattern, members in places.items():
        assert pattern is not None
        inside = np.zeros(len(seen), bool)
        inside[members] = True
        share, se = volume(weight_of, inside)
        best = max((seen[i] for i in members), key=lambda point: (point.slack > 0, point.safe_slack))
        region = Region(
            pattern=orderings.text(pattern),
            signs=pattern,
            share=share or None,
            se=se if share else None,
            human=any(sign is not None for sign in human) and _distance(pattern, human) == 0,
            recurs=pattern in recurring,
            passing=float(weight_of[inside & passing].sum()),
            verdict=None,
            people=shown.get(pattern, 0) if shown else None,
            parameters=by_name(model, best.values),
        )
        regions.append(region)
        hopeful += [(region, best.values)] if best.slack > 0 else []
    regions.sort(key=lambda region: (-(region.share or 0), region.signs))
    _judge(landscape, hopeful, budget)

    names = [parameter.name for parameter in model.free]
    return Partition(
        model=adapter.id,
        phenomenon=orderings.phenomenon.id,
        measures=orderings.labels,
        threshold=orderings.threshold,
        regions=regions,
        human=None if None in human else orderings.text(tuple(sign or 0 for sign in human)),
        undefined=undefined,
        searched=[names[i] for i in active],
        fixed={names[i]: float(value) for i, value in landscape.held.items()},
        inert=[name for i, name in enumerate(names) if i not in active and i not in landscape.held],
        points=len(seen),
        learners=landscape.learners,
        seed=landscape.seed,
        unproduced={orderings.text(p): n for p, n in Counter(shown).most_common() if p not in places},
        notes=_cautions(landscape, human),
    )


def _distance(pattern: Signs, human: Sequence[int | None]) -> int:
    return sum(abs(own - sign) for own, sign in zip(pattern, human, strict=True) if sign is not None)


def _search(
    landscape: Landscape,
    budget: Budget,
    learners: int | None,
    known: Sequence[np.ndarray],
    progress: Progress,
) -> tuple[list[int], np.ndarray, np.ndarray]:
    """Fill `landscape.seen`. Returns the parameters that matter, the measuring points and their volumes."""
    adapter, centre = landscape.adapter, landscape.centre
    uniform = centre[None]
    if len(centre) > len(landscape.held):
        objective = Objective(adapter, (landscape.orderings.phenomenon,), landscape.seed)
        uniform = sobol(objective, -(-budget.points // len(centre)))[: budget.points]
    progress("sampling the parameter space")
    if learners:
        landscape.learners = int(learners)
    else:
        landscape.choose_learners(uniform[:_PROBES], budget.work * budget.points / len(uniform))
    given = [centre, *(to_unit(adapter.model, values) for values in known)] if len(uniform) > 1 else []
    points = np.vstack([uniform, *given])
    found = landscape.visit(points)
    # A parameter may matter only within a rare pattern, so it is tried there too.
    counts = Counter(found)
    rare = [found.index(pattern) for pattern in sorted(counts, key=counts.__getitem__)[:_PROBES]]
    active = landscape.active(np.concatenate([uniform[:_PROBES], points[rare]]))
    if not active:
        return [], np.arange(len(uniform)), np.full(len(uniform), 1 / len(uniform))

    def visit(coordinates: np.ndarray) -> list[Signs | None]:
        progress(f"{len({point.pattern for point in landscape.seen} - {None})} patterns so far")
        whole = np.tile(centre, (len(coordinates), 1))
        whole[:, active] = coordinates
        return landscape.visit(whole)

    regions, human = Regions(visit, stream(landscape.seed, "chains")), landscape.orderings.human()
    regions.add(points[:, active], found)
    regions.explore(2 * budget.points, lambda pattern: 1 + 4 / (1 + _distance(pattern, human)))
    extra, weights = regions.measure(uniform[:, active], found[: len(uniform)], budget.points)
    first = len(landscape.seen)
    visit(extra)
    return active, np.r_[: len(uniform), first : first + len(extra)], weights


def _recurring(landscape: Landscape, regions: Sequence[list[int]], budget: Budget) -> set[Signs | None]:
    """A pattern that is an accident of the search's learners is unlikely to come back, even at its heart."""
    each = int(np.clip(budget.points // (4 * len(regions) or 1), 1, 8))
    deepest = [sorted(members, key=lambda i: -landscape.seen[i].depth)[:each] for members in regions]
    return landscape.on_fresh_learners(np.array([landscape.seen[i].point for some in deepest for i in some]))


def _judge(landscape: Landscape, hopeful: list[tuple[Region, np.ndarray]], budget: Budget) -> None:
    """Apply the verdict rule to these regions' best points: the human ones, then those that pass most."""
    hopeful = sorted(hopeful, key=lambda entry: (not entry[0].human, -entry[0].passing))
    tasks = [(landscape.adapter, landscape.orderings, values, landscape.seed) for _, values in hopeful]
    verdicts = iter(landscape.workers.map(_verdict, tasks[: budget.verdicts]))
    for region, _ in hopeful:
        region.verdict = next(verdicts, NOT_JUDGED)


def _verdict(adapter: Adapter, orderings: Orderings, values: np.ndarray, seed: int) -> str:
    return judge(adapter.model, orderings.phenomenon, values, seed, most=4 * FIRST_LEARNERS).verdict


def _cautions(landscape: Landscape, human: Sequence[int | None]) -> list[str]:
    orderings, notes = landscape.orderings, []
    noise = [point.noise for point in landscape.seen if point.pattern is not None]
    if noise and (typical := np.median(noise)) > orderings.threshold / 2:
        notes.append(
            f"With {landscape.learners} learners a difference has a standard error of about {typical:.2g}, "
            "so some of these patterns are noise. Raise --learners or --threshold."
        )
    if broken := sum(point.broken for point in landscape.seen):
        notes.append(f"The model broke at {broken:,} of the points. `catcanon check` may say why.")
    tied = [pair for pair, sign in zip(orderings.pairs, human, strict=True) if sign == 0]
    if lost := sum(orderings.stated(pair) is not None for pair in tied):
        notes.append(
            f"At this threshold people's means tie on {lost} of the phenomenon's contrasts, so the human "
            "pattern need not pass it. A lower --threshold keeps them apart."
        )
    return notes
