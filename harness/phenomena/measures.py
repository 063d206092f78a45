"""A file's measures, series and exclusion rules, resolved to the trials that they read."""

import keyword
import re
import unicodedata
from dataclasses import replace

import numpy as np

from catcanon.harness.errors import InputError, unknown
from catcanon.harness.phenomena import limits, pattern
from catcanon.harness.phenomena.items import Items, choose
from catcanon.harness.phenomena.phenomenon import LAST, Condition, Measure, Phase, Probe, Span, Strategy
from catcanon.harness.phenomena.schema import MeasureSpec, PhenomenonSpec, ReadingSpec, SeriesSpec
from catcanon.harness.phenomena.source import Source, Where
from catcanon.harness.vocabulary import DV_OF_ASK

_ANSWERED = ("category", "feature", "sort")
_ASKS = {  # the tasks that each kind of measure can read
    "accuracy": _ANSWERED,
    "error": _ANSWERED,
    "choice": ("category",),
    "blocks": ("category", "feature"),
    "trials": ("category", "feature"),
    "criterion": ("category", "feature"),
    "latency": ("category",),
    "attention": ("category",),
    "preference": ("familiarity",),
    "strategy": ("category", "sort"),
    "agreement": ("sort",),
}
_OWN_DV = {"latency": "response-time", "attention": "attention"}
_OF_THE_PHASE = ("blocks", "trials", "criterion")
_NEEDS = {"choice": "response", "attention": "dimensions", "preference": "over", "strategy": "strategy"}
_ONLY_WITH = {key: of for of, key in _NEEDS.items()} | {"errors": "strategy", "pooled": "strategy"}


class Measures:
    """Reads every measure of a file, and collects the probes that they need in each condition."""

    def __init__(
        self, source: Source, spec: PhenomenonSpec, conditions: dict[str, Condition], items: dict[str, Items]
    ) -> None:
        self.source, self.spec, self.conditions, self.items = source, spec, conditions, items
        self.probes: dict[str, list[Probe]] = {name: [] for name in conditions}
        self.measures: dict[str, Measure] = {}
        if len(spec.measures) + sum(len(series.human) for series in spec.series.values()) > limits.MEASURES:
            raise source.error(
                ("measures",), f"there are more than the limit of {limits.MEASURES:,} measures."
            )
        for name, measure in spec.measures.items():
            self._measure(name, measure)
        for name, series in spec.series.items():
            self._series(name, series)
        for i, rule in enumerate(spec.keep):
            if rule.at_least is None and rule.at_most is None:
                raise source.error(("keep", i), "a rule under `keep` needs `at-least` or `at-most`.")
            self._probes("", rule, ("keep", i))

    def _measure(self, name: str, spec: MeasureSpec) -> None:
        where = ("measures", name)
        reserved = keyword.iskeyword(name) or name == "abs" or name != unicodedata.normalize("NFKC", name)
        if reserved or not name.isidentifier():
            why = f'"{name}" cannot name a measure. Use letters, digits and _, starting with a letter'
            raise self.source.error(where, f"{why}, and no reserved word; for example type_2.")
        if spec.formula is None:
            self._add(name, self._probes(name, spec, where), spec.human, where)
            return
        if spec.model_fields_set - {"formula", "human"}:
            raise self.source.error(where, "a measure with a `formula` takes only `human` besides.")
        try:
            formula = pattern.parse_formula(spec.formula, self.measures)
        except InputError as error:
            raise self.source.error((*where, "formula"), str(error)) from None
        parts = [self.measures[part] for part in pattern.names_in(formula)]
        if not parts:
            raise self.source.error(where, "a `formula` must use at least one measure.")
        human = spec.human
        if human is None and all(part.human is not None for part in parts):
            with np.errstate(all="ignore"):
                human = float(pattern.evaluate(formula, {part.name: part.human for part in parts}))
        self.measures[name] = Measure(
            name,
            human if human is not None and np.isfinite(human) else None,
            all(part.proportion for part in parts),
            frozenset().union(*(part.conditions for part in parts)),
            frozenset().union(*(part.dvs for part in parts)),
            formula,
        )

    def _series(self, name: str, series: SeriesSpec) -> None:
        """The points of a learning curve differ only in their blocks, so the rest is resolved once."""
        where = ("series", name)
        probes: dict[str, Probe] = {}
        for label, human in series.human.items():
            point = f"{name}[{label}]"
            spec = series.model_copy(update={"blocks": label} if series.by == "block" else {"items": [label]})
            if series.by == "block" and probes and all(len(probe.spans) == 1 for probe in probes.values()):
                for key, like in probes.items():
                    index = like.spans[0].phase
                    span = self._span(label, index, self.conditions[key].phases[index], (*where, "blocks"))
                    self.probes[key].append(replace(like, measure=point, spec=spec, spans=(span,)))
            else:
                probes = self._probes(point, spec, where)
            self._add(point, probes, human, where, series=name, label=label)

    def _add(
        self,
        name: str,
        probes: dict[str, Probe],
        human: float | None,
        where: Where,
        series: str = "",
        label: str = "",
    ) -> None:
        first = next(iter(probes.values()))
        spec = first.spec
        dvs = {
            _OWN_DV.get(spec.of or "") or DV_OF_ASK[self.conditions[key].phases[span.phase].spec.ask]
            for key, probe in probes.items()
            for span in probe.spans
        }
        proportion = spec.of not in ("blocks", "trials", "latency") or first.is_share
        if proportion and human is not None and not 0 <= human <= 1:
            why = f"`human` is {human:g}, but this measure is a proportion from 0 to 1, not a percentage."
            raise self.source.error((*where, "human"), why)
        self.measures[name] = Measure(
            name, human, proportion, frozenset(probes), frozenset(dvs), series=series, label=label
        )

    def _probes(self, name: str, spec: ReadingSpec, where: Where) -> dict[str, Probe]:
        if spec.of is None:
            raise self.source.error(where, "`of` is missing: say what is measured, such as `of: accuracy`.")
        for key, of in _ONLY_WITH.items():
            if (key in spec.model_fields_set) != (spec.of == of) and (spec.of != of or key == _NEEDS[of]):
                why = f"`of: {of}` needs `{key}`." if spec.of == of else f"`{key}` goes only with `of: {of}`."
                raise self.source.error((*where, key), why)
        if spec.of in _OF_THE_PHASE and (spec.items or spec.blocks):
            raise self.source.error(
                where, f"`of: {spec.of}` is about a whole phase: drop `items` and `blocks`."
            )
        if spec.of == "agreement" and (not name or {"at_least", "at_most"} & spec.model_fields_set):
            raise self.source.error(where, "`agreement` is already a share of learners.")
        if spec.of in ("accuracy", "error", "choice", "attention", "preference", "strategy", "criterion"):
            for key, bound in (("at-least", spec.at_least), ("at-most", spec.at_most)):
                if bound is not None and not 0 <= bound <= 1:
                    raise self.source.error((*where, key), f"`{key}` must be a proportion from 0 to 1 here.")
        choose(spec.phase, self.spec.phases, "phase", self.source, (*where, "phase"))
        mask = choose(
            spec.condition or ["all"], self.conditions, "condition", self.source, (*where, "condition")
        )
        chosen = [
            condition for condition, wanted in zip(self.conditions.values(), mask, strict=True) if wanted
        ]
        probes = {condition.name: self._probe(name, spec, condition, where) for condition in chosen}
        for key, probe in probes.items():
            self.probes[key].append(probe)
        return probes

    def _probe(self, name: str, spec: ReadingSpec, condition: Condition, where: Where) -> Probe:
        inside = f' in condition "{condition.name}"' if len(self.conditions) > 1 else ""
        named = [] if [phase.lower() for phase in spec.phase] == ["all"] else spec.phase
        phases = {i: p for i, p in enumerate(condition.phases) if p.name in named or not named}
        phases = {i: p for i, p in phases.items() if len(_readable(spec, p))}
        for missing in [key for key in named if key not in [p.name for p in phases.values()]] or []:
            why = f'phase "{missing}" has no trials that `of: {spec.of}` can read{inside}. {_hint(spec)}'
            raise self.source.error((*where, "phase"), why)
        if not phases:
            raise self.source.error(where, f"no phase has trials for `of: {spec.of}`{inside}. {_hint(spec)}")
        readable = np.concatenate([_readable(spec, phase) for phase in phases.values()])
        items = self._mask(spec.items, condition, readable, (*where, "items"), inside)
        over = self._mask(spec.over, condition, readable, (*where, "over"), inside)
        if spec.of == "preference" and not spec.items:
            items = ~over
        phases = {
            i: p for i, p in phases.items() if (items | over * bool(spec.over))[_readable(spec, p)].any()
        }
        if len(phases) > 1 and (spec.blocks or spec.of in ("strategy", "agreement")):
            names = ", ".join(phase.name for phase in phases.values())
            raise self.source.error(where, f"say which `phase` is meant: {names}.")
        if len(phases) > 1 and any(phase.spec.ask == "sort" for phase in phases.values()):
            raise self.source.error(where, "a sort cannot be pooled with other phases: name one `phase`.")
        categories, dimensions = condition.categories, condition.space.dimensions
        return Probe(
            measure=name,
            spec=spec,
            spans=tuple(self._span(spec.blocks, i, phase, (*where, "blocks")) for i, phase in phases.items()),
            items=items,
            over=over,
            responses=choose(spec.response, categories, "category", self.source, (*where, "response")),
            dimensions=choose(spec.dimensions, dimensions, "dimension", self.source, (*where, "dimensions")),
            strategies=self._strategies(spec, condition, where) if spec.strategy else (),
        )

    def _mask(
        self, names: list[str], condition: Condition, shown: np.ndarray, where: Where, inside: str
    ) -> np.ndarray:
        mask = np.full(len(condition.items), not names)
        for i, name in enumerate(names):
            found = np.intersect1d(self.items[condition.name].resolve(name, (*where, i)), shown)
            if not len(found):
                why = f'"{name}" is on none of the trials that this measure reads{inside}. '
                raise self.source.error(
                    (*where, i), why + "Check the phase; accuracy also needs an answer key."
                )
            mask[found] = True
        return mask

    def _span(self, blocks: str | None, index: int, phase: Phase, where: Where) -> Span:
        text = (blocks or "all").strip().lower()
        if text == "all":
            return Span(index, 0, phase.blocks)
        if text == "last":
            return (
                Span(index, LAST, LAST) if phase.spec.until else Span(index, phase.blocks - 1, phase.blocks)
            )
        match = re.fullmatch(r"(\d{1,6})(?:\s*[-\N{EN DASH}]\s*(\d{1,6}))?", text)
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not 1 <= first <= last <= phase.blocks:
            why = f'"{blocks}" is not a block, a range such as 1-4, or `last`; '
            raise self.source.error(where, why + f'phase "{phase.name}" has blocks 1 to {phase.blocks}.')
        return Span(index, first - 1, last)

    def _strategies(self, spec: ReadingSpec, condition: Condition, where: Where) -> tuple[Strategy, ...]:
        """The strategy's rivals, itself included: templates compete with templates, bounds with bounds."""
        declared = self.spec.strategies
        if spec.strategy not in declared:
            raise self.source.error((*where, "strategy"), unknown("strategy", spec.strategy or "", declared))
        bounded = declared[spec.strategy or ""].bound is not None
        strategies = []
        for name, strategy in declared.items():
            here = ("strategies", name)
            if strategy.model_fields_set not in ({"split"}, {"split", "response"}, {"dimensions"}, {"bound"}):
                raise self.source.error(here, "a strategy is one of `split`, `dimensions` and `bound`.")
            if (strategy.bound is not None) != bounded:
                continue
            space = condition.space
            chosen = choose(
                strategy.dimensions, space.dimensions, "dimension", self.source, (*here, "dimensions")
            )
            many = np.array([len(names) > 2 for names in condition.levels])
            if (many & (chosen | bounded)).any():
                raise self.source.error(here, "a nominal dimension with over two values has no midpoint.")
            if bounded and (len(condition.categories) > 2 or len(space.dimensions) > 4):
                raise self.source.error(here, "a `bound` needs two categories and at most four dimensions.")
            split = self._mask(strategy.split, condition, condition.shown, (*here, "split"), "")
            label = [strategy.response] if strategy.response else []
            response = choose(label, condition.categories, "category", self.source, (*here, "response"))
            strategies.append(
                Strategy(
                    name,
                    split if strategy.split else None,
                    int(response.argmax()) if label else -1,
                    tuple(np.flatnonzero(chosen).tolist()),
                    strategy.bound,
                )
            )
        if bounded and len(strategies) < 2:
            raise self.source.error(where, "a `bound` needs a rival bound under `strategies`.")
        return tuple(strategies)


def _readable(spec: ReadingSpec, phase: Phase) -> np.ndarray:
    """The items of a phase that this kind of measure can read."""
    if phase.spec.ask not in _ASKS[spec.of or ""] or (spec.of in _OF_THE_PHASE and not phase.spec.until):
        return phase.item[:0]
    return phase.item[phase.category >= 0] if spec.of in ("accuracy", "error") else phase.item


def _hint(spec: ReadingSpec) -> str:
    if spec.of in _OF_THE_PHASE:
        return "It needs a phase with `until`."
    if spec.of in ("accuracy", "error"):
        return "It needs items under `categories`."
    return f"It needs a phase with `ask: {_ASKS[spec.of or ''][0]}`."
