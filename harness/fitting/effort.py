"""How long a search goes on. Budgets are counts, never times, so that a fit is the same on every run."""

from typing import NamedTuple

from catcanon.harness.errors import InputError, unknown


def _allowing_for(slowness: float) -> float:
    """A slow model is given less work, though not in full proportion."""
    return float(slowness**0.75)


class Precision(NamedTuple):
    """How well a candidate's margins are estimated."""

    target: float  # the standard error to aim at, for a contrast that is in doubt
    work: float  # the most that one phenomenon may cost, in simple trials

    def for_slowness(self, slowness: float) -> "Precision":
        return self._replace(work=self.work / _allowing_for(slowness))


class Stage(NamedTuple):
    """CMA-ES runs. Each stage continues the best runs of the one before."""

    runs: int
    generations: int
    precision: Precision
    pull: float  # the weight of a failure's shortfall, against 1 for the failure itself

    def length(self, parameters: int) -> int:
        """`generations` is for five parameters. CMA-ES needs more with more."""
        return max(2, round(self.generations * (parameters / 5) ** 0.5))


class Round(NamedTuple):
    """A comparison of finalists on fresh learners."""

    finalists: int
    precision: Precision


class Refinement(NamedTuple):
    prospects: tuple[int, ...]  # how many take each step; one takes the last
    work: float  # the most that a step may cost, in simple trials per phenomenon
    finalists: int

    def with_more(self, starts: int) -> "Refinement":
        return self._replace(prospects=(self.prospects[0] + starts, *self.prospects[1:]))

    def work_for(self, phenomena: int, slowness: float) -> float:
        return self.work * (phenomena + 4) / _allowing_for(slowness)


class Effort(NamedTuple):
    name: str
    survey: int  # Sobol points per parameter
    stages: tuple[Stage, Stage]  # a fit refines after the first; an audit's many small searches take both
    refinement: Refinement


ROUGH = Precision(0.03, 6_000)
FAIR = Precision(0.015, 25_000)
FINE = Precision(0.008, 80_000)
CLOSE = Precision(0.004, 200_000)

EFFORTS = {
    effort.name: effort
    for effort in (
        Effort(
            "quick",
            16,
            (Stage(2, 5, ROUGH, 0.3), Stage(1, 3, FAIR, 0.2)),
            Refinement((2, 2, 1, 1, 1), 120_000, 1),
        ),
        Effort(
            "standard",
            64,
            (Stage(8, 7, ROUGH, 0.3), Stage(4, 7, FAIR, 0.25)),
            Refinement((8, 8, 8, 7, 6, 5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1), 700_000, 10),
        ),
        Effort(
            "thorough",
            160,
            (Stage(16, 9, ROUGH, 0.3), Stage(8, 9, FAIR, 0.25)),
            Refinement(
                (16, 16, 16, 14, 12, 10, 8, 8, 6, 6, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1), 1_200_000, 14
            ),
        ),
    )
}


def effort_named(name: str) -> Effort:
    if name not in EFFORTS:
        raise InputError(unknown("effort", name, EFFORTS))
    return EFFORTS[name]


def rank(name: str) -> int:
    return list(EFFORTS).index(name)
