"""The keys of a phenomenon file and their types. docs/format.md is the reference."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from catcanon.harness.errors import InputError, unknown
from catcanon.harness.phenomena import limits
from catcanon.harness.phenomena.source import Source, plain_key
from catcanon.harness.vocabulary import Ask, IvSet, Kind

FORMAT = 1
Scalar = str | float | bool


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _counted(value: Any) -> Any:
    """`[a, b]`, `{a: 3}` and `[a, {b: 3}]` all become (name, count) pairs."""
    parts = [part.items() if isinstance(part, dict) else [(part, 1)] for part in _listed(value)]
    return [pair for part in parts for pair in part]


def _prose(value: Any) -> Any:
    """A reference such as `- Smith (1998). JEP: LMC` is a mapping to YAML, but text to its author."""
    if isinstance(value, dict) and len(value) == 1:
        ((key, rest),) = value.items()
        return f"{key}: {_prose(rest) or ''}".strip()
    return value


def _numbered(value: Any) -> Any:
    return {str(i + 1): point for i, point in enumerate(value)} if isinstance(value, list) else value


def _rows(value: Any) -> Any:
    return {} if isinstance(value, str) and plain_key(value) == "all" else value


Word = BeforeValidator(lambda value: plain_key(value) if isinstance(value, str) else value)
Names = Annotated[list[str], BeforeValidator(_listed, json_schema_input_type=Scalar | list[Scalar])]
Prose = Annotated[list[Annotated[str, BeforeValidator(_prose)]], BeforeValidator(_listed, str | list[str])]
Count = Annotated[int, Field(ge=0, le=limits.TRIALS)]
Positive = Annotated[int, Field(ge=1, le=limits.TRIALS)]
Proportion = Annotated[float, Field(ge=0, le=1)]
Items = Annotated[
    list[tuple[str, Count]],
    BeforeValidator(_counted, json_schema_input_type=Scalar | list[Scalar | dict[str, int]] | dict[str, int]),
]
Rows = Annotated[
    dict[str, Names],
    BeforeValidator(_rows, json_schema_input_type=Literal["all"] | dict[str, Scalar | list[Scalar]]),
]


class Section(BaseModel):
    """A mapping with a fixed set of keys, in any letter case."""

    model_config = ConfigDict(
        extra="forbid",
        allow_inf_nan=False,
        defer_build=True,
        alias_generator=lambda name: name if name == "iv_sets" else name.replace("_", "-"),
    )

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        """The mapping that a value of another shape stands for."""
        return value

    @model_validator(mode="before")
    @classmethod
    def known_keys(cls, value: Any) -> Any:
        value = {} if value is None else value if isinstance(value, dict) else cls.shorthand(value)
        if not isinstance(value, dict):
            return value
        spelling = _spellings(cls)
        known: dict[str, Any] = {}
        for key, entry in value.items():
            name = spelling.get(plain_key(key))
            if name is None or name in known:
                why = f'duplicate key "{name}".' if name else unknown("key", key, spelling.values())
                raise PydanticCustomError("key", "{why}", {"why": why, "key": key})
            known[name] = entry
        return {name: entry for name, entry in known.items() if entry is not None}


@cache
def _spellings(section: type[Section]) -> dict[str, str]:
    return {plain_key(name): info.alias or name for name, info in section.model_fields.items()}


class SpaceSpec(Section):
    kind: Annotated[Kind, Word] = Field(description="Separable (city-block), integral (Euclidean) or cues.")
    dimensions: Names = Field([], description="The dimensions' names, or how many there are.")
    nominal: Names = Field([], description="Dimensions whose values are names, or `all`.")
    cues: Items = Field([], description="The cues' names, or pools of cues with their sizes.")


class SetSpec(Section):
    members: Items | None = Field(None, description="Items and other sets; usually written as a bare list.")
    rows: Rows | None = Field(None, description="The table's rows that have these values, or `all`.")
    n: Positive | None = Field(None, description="How many items are drawn afresh for each learner.")
    mean: list[float] | None = Field(None, description="Of a normal distribution, per dimension.")
    variance: list[Annotated[float, Field(ge=0)]] | None = Field(None, description="Per dimension.")
    bend: float = Field(0, description="Adds bend * x^2 to y, before any rotation.")
    rotate: float = Field(0, description="Degrees anticlockwise about the origin.")
    dots: Positive | None = Field(None, description="Random dot patterns of this many dots.")
    distort: str | None = Field(None, description="The set of dot patterns to distort.")
    bits: Annotated[float, Field(ge=1, le=7.7)] | None = Field(None, description="Distortion per dot.")
    pick: dict[str, Count] | None = Field(None, description="How many cues to take from each pool.")
    swap: Proportion = Field(0, description="Chance that a cue is swapped for another pool's.")
    swap_with: Names = Field([], description="The pools that swaps come from; by default all others.")

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"members": value}


class ContextSpec(Section):
    exposure: Annotated[float, Field(gt=0)] | None = Field(None, description="Milliseconds on view.")
    deadline: Annotated[float, Field(gt=0)] | None = Field(None, description="Milliseconds to respond.")
    load: bool = Field(False, description="A concurrent task is running.")
    damage: Annotated[Literal["none", "amnesia", "parkinsons"], Word] = "none"
    age: Annotated[float, Field(gt=0, le=120)] | None = Field(None, description="Years.")
    species: Annotated[Literal["human", "monkey", "pigeon"], Word] = "human"
    themes: Names = Field([], description="Known concepts, written as items, without their labels.")


class UntilSpec(Section):
    accuracy: Proportion | None = Field(None, description="Mean accuracy needed over the last `blocks`.")
    blocks: Positive = Field(1, description="How many of the latest blocks the accuracy is taken over.")
    run: Positive | None = Field(None, description="Correct responses needed in a row.")


class OrderSpec(Section):
    kind: Annotated[Literal["shuffled", "together"], Word] = "shuffled"
    same_category: Proportion | None = Field(None, description="Share of trials that repeat the category.")

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"kind": value}


class PhaseSpec(Section):
    blocks: Count = Field(1, description="How many blocks; the cap if there is a criterion; 0 skips it.")
    repeats: Positive = Field(1, description="How often everything listed appears in a block.")
    trials: Positive | None = Field(None, description="Deal this many trials per block from the items.")
    categories: dict[str, Items] = Field({}, description="Each category's items.")
    items: Items = Field([], description="Items that never get feedback.")
    feedback: Annotated[Literal["corrective", "observational", "none"], Word] = "corrective"
    ask: Annotated[Ask, Word] = "category"
    responses: Names = Field([], description="The categories on offer; by default all.")
    query: Annotated[Literal["typical", "any"], Word] = "any"
    piles: Annotated[int, Field(ge=2, le=limits.CATEGORIES)] | None = Field(
        None, description="The most piles allowed in a sort; leave out for any number."
    )
    until: UntilSpec | None = Field(None, description="The criterion that ends the phase early.")
    order: OrderSpec = Field(default_factory=lambda: OrderSpec.model_validate({}))
    context: ContextSpec | None = None


CONDITION_KEYS = ("rows", "sets", "space", "context")


class ConditionSpec(Section):
    rows: Rows = Field({}, description="Keep only the table's rows that have these values.")
    sets: dict[str, SetSpec] = {}
    space: SpaceSpec | None = None
    context: ContextSpec | None = None
    phases: dict[str, PhaseSpec] = {}


def _phases_apart(value: Any) -> Any:
    """In a file, a condition's phases stand beside its own keys."""
    if not isinstance(value, dict):
        return value
    own = {key: entry for key, entry in value.items() if plain_key(key) in CONDITION_KEYS}
    return {**own, "phases": {key: entry for key, entry in value.items() if key not in own}}


Of = Literal[
    "accuracy",
    "error",
    "choice",
    "blocks",
    "trials",
    "criterion",
    "latency",
    "attention",
    "preference",
    "strategy",
    "agreement",
]


class ReadingSpec(Section):
    """What to read from which trials: the part that measures, series and `keep` share."""

    of: Annotated[Of, Word] | None = Field(None, description="What is measured.")
    condition: Names = Field([], description="By default all, averaged.")
    phase: Names = Field([], description="By default all that have such trials.")
    items: Names = Field([], description="Items or sets; by default all.")
    blocks: Annotated[str, BeforeValidator(lambda value: value, str | int)] | None = Field(
        None, description="A block, a range such as 1-4, or `last`."
    )
    response: Names = Field([], description="For `choice`: the category, or several to add up.")
    dimensions: Names = Field([], description="For `attention`: the dimensions whose shares are added.")
    over: Names = Field([], description="For `preference`: the items compared against.")
    strategy: str | None = Field(None, description="For `strategy`: a name under `strategies`.")
    errors: Count | None = Field(None, description="For `strategy`: the most mismatches allowed.")
    pooled: bool = Field(False, description="For `strategy`: treat the chosen blocks as one.")
    at_least: float | None = Field(None, description="The share of learners who score at least this.")
    at_most: float | None = Field(None, description="The share of learners who score at most this.")


class MeasureSpec(ReadingSpec):
    formula: str | None = Field(None, description="In place of `of`: arithmetic on earlier measures.")
    human: float | None = Field(None, description="The human mean.")


class SeriesSpec(ReadingSpec):
    by: Annotated[Literal["block", "item"], Word]
    human: Annotated[dict[str, float], BeforeValidator(_numbered, list[float] | dict[str, float])] = Field(
        description="Human means by block, range of blocks, item or set. A list counts from block 1."
    )


class StrategySpec(Section):
    split: Names = Field([], description="These items against the rest.")
    response: str | None = Field(None, description="With `split`: the category that these items get.")
    dimensions: Names = Field([], description="A midpoint split on any one of these, or `all`.")
    bound: Annotated[Literal["guessing", "unidimensional", "linear", "quadratic"], Word] | None = None


class PhenomenonSpec(Section):
    """One finding of the canon: its design, its measures and the ordinal pattern that people show."""

    format: Annotated[int, Field(ge=1, le=FORMAT)] = Field(FORMAT, description="The format's version.")
    title: str = Field(description="The finding, in a line.")
    iv: str = Field("", description="The independent variable, in words.")
    dv: str = Field("", description="The dependent variable, in words.")
    iv_sets: Annotated[list[Annotated[IvSet, Word]], BeforeValidator(_listed, IvSet | list[IvSet])] = Field(
        min_length=1
    )
    standing: Annotated[Literal["replicated", "single-lab", "contested", "unverified"], Word]
    fidelity: Annotated[Literal["exact", "reconstructed", "schematic"], Word]
    sources: Prose = Field(min_length=1, description="Where the design and the figures come from.")
    replications: Prose = Field([], description="Independent studies that found the same.")
    laboratory: str = Field("", description="The research group whose data these are.")
    notes: Prose = Field([], description="What was filled in, and what could not be checked.")
    space: SpaceSpec | None = None
    stimuli: dict[str, Names] = Field({}, description="Each item's value on every dimension.")
    table: str | None = Field(None, description="A CSV file of items, relative to this file.")
    sets: dict[str, SetSpec] = {}
    phases: dict[str, PhaseSpec] = Field(min_length=1, description="In order; what all conditions share.")
    conditions: dict[str, Annotated[ConditionSpec, BeforeValidator(_phases_apart)]] = Field(
        {}, max_length=limits.CONDITIONS
    )
    keep: Annotated[list[ReadingSpec], BeforeValidator(_listed, ReadingSpec | list[ReadingSpec])] = []
    strategies: dict[str, StrategySpec] = {}
    measures: dict[str, MeasureSpec] = Field(min_length=1)
    series: dict[str, SeriesSpec] = Field({}, description="Learning curves and transfer tables.")
    pattern: Annotated[list[str], BeforeValidator(_listed, str | list[str])] = Field(min_length=1)


def validate(source: Source) -> PhenomenonSpec:
    """The file's contents with their types, or an error that lists every slip."""
    if not isinstance(source.data, dict):
        raise source.error((), "this is not a phenomenon: expected keys such as `title:` and `phases:`.")
    try:
        return PhenomenonSpec.model_validate(source.data)
    except ValidationError as error:
        problems = dict.fromkeys(_problem(source, detail) for detail in error.errors()[:20])
        raise InputError(*problems) from None


def _problem(source: Source, detail: Any) -> str:
    where = tuple(detail["loc"])
    if where[:1] == ("conditions",) and where[2:3] == ("phases",):
        where = where[:2] + where[3:]
    key = next((step for step in reversed(where) if isinstance(step, str)), "")
    given = detail["input"]
    if detail["type"] == "key":
        where, message = (*where, detail["ctx"]["key"]), detail["ctx"]["why"]
    elif detail["type"] == "missing":
        message = f"`{key}` is missing."
    elif detail["type"] == "literal_error" and isinstance(given, str):
        message = unknown(f"`{key}`", given, detail["ctx"]["expected"].split("'")[1::2])
    elif detail["type"] == "less_than_equal" and detail["ctx"]["le"] == limits.TRIALS:
        message = f"`{key}` is {given}, over the limit of {limits.TRIALS:,} trials per learner."
    elif detail["type"] in ("model_type", "dict_type"):
        message = f"`{key}` should hold `key: value` pairs."
    else:
        shown = f' (it is "{given[:60]}")' if isinstance(given, str) else ""
        message = f"`{key}`: {detail['msg'].replace('Input', 'the value').split(', unable')[0]}{shown}."
    return str(source.error(where, message))
