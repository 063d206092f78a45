"""Prior knowledge is a set of links that exist before training: among features that belong together, and
between those features and a known concept. Activation circulates among features, concepts and labels until it
settles, so features that fit together amplify one another, fill in what is missing, and are learned faster.
Feedback makes the network settle again, and the links to the labels change so as to close the gap between the
two states.
"""

import math
from typing import Annotated, NamedTuple

import numpy as np

from catcanon import Design, Free, Model, Scope, Trial
from catcanon.models.mechanisms.arithmetic import dot, fill, logistic
from catcanon.models.mechanisms.choice import ratio_rule
from catcanon.models.mechanisms.units import first_units
from catcanon.models.mechanisms.weights import random_weights

GAIN = 4.0  # how slowly input takes effect
BIAS = -1.0  # of labels and concepts
WEIGHT_RANGE = 0.2  # of the links that learn, at the start
SETTLED = 1e-5  # the change in harmony that ends settling
MOST_CYCLES = 1000


class Parameters(NamedTuple):
    learning_rate: Annotated[
        float, Free(0.01, 3, log=True, published=0.25, meaning="lambda: how fast links to the labels change")
    ]
    steepness: Annotated[
        float,
        Free(0.25, 4.25, log=True, published=0.75, meaning="alpha: how sharply a unit responds to input"),
    ]
    inhibition: Annotated[
        float,
        Free(-5.1, -0.1, published=-2.5, meaning="w_inh: the link between rival values, concepts or labels"),
    ]
    feature_excitation: Annotated[
        float, Free(0, 3.1, published=0.5, meaning="w_exc: the link between features that share a theme")
    ]
    concept_excitation: Annotated[
        float, Free(0, 3.1, published=0.0, meaning="w_exc: the link between a known concept and its features")
    ]


class State(NamedTuple):
    """The units are the feature values, then the labels, then the known concepts."""

    banks: np.ndarray  # the first unit of each set of rivals: each dimension, the labels, the concepts
    themes: np.ndarray  # [theme, feature value]: 1 if it belongs
    weights: np.ndarray  # [label, unit]: the links that learn; 0 to the labels themselves
    bias: np.ndarray
    external: np.ndarray  # stimulus, teacher and bias
    adjusted: np.ndarray  # the input so far
    net: np.ndarray  # the input from other units
    minus: np.ndarray  # the activations without the teacher
    plus: np.ndarray  # and with it
    cycles: np.ndarray  # [0] is the length of the minus phase


def start(p: Parameters, design: Design, rng: np.random.Generator) -> State:
    n, first = design.n_dimensions, first_units(design)
    labels, concepts = first[n], first[n + 1]
    units = concepts + (len(design.themes) if p.concept_excitation > 0 else 0)
    banks = np.zeros(n + 3, np.int64)
    for i in range(n + 2):
        banks[i] = first[i]
    banks[n + 2] = units
    themes = np.zeros((len(design.themes), labels))
    for t in range(len(themes)):
        for i in range(n):
            for v in range(first[i + 1] - first[i]):
                themes[t, first[i] + v] = design.themes[t, i] == v
    weights, bias = random_weights(design.n_categories, units, WEIGHT_RANGE, rng), np.zeros(units)
    fill(bias[labels:], BIAS)
    for k in range(design.n_categories):
        fill(weights[k, labels:concepts], 0.0)
    return State(
        banks=banks,
        themes=themes,
        weights=weights,
        bias=bias,
        external=np.zeros(units),
        adjusted=np.zeros(units),
        net=np.zeros(units),
        minus=np.zeros(units),
        plus=np.zeros(units),
        cycles=np.zeros(1),
    )


def show(state: State, bank: int, value: float) -> None:
    """+1 to the value shown and -1 to its rivals; nothing if it is hidden."""
    first = state.banks[bank]
    for unit in range(first, state.banks[bank + 1]):
        given = 0.0 if math.isnan(value) else 1.0 if unit - first == value else -1.0
        state.external[unit] = given + state.bias[unit]


def spread(p: Parameters, state: State, active: np.ndarray) -> None:
    """net = W active. W is symmetric and mostly sums over a bank or a theme, so it is never built."""
    banks, net, units = state.banks, state.net, len(active)
    labels, concepts = banks[len(banks) - 3], banks[len(banks) - 2]
    for bank in range(len(banks) - 1):
        first, end = np.uint64(banks[bank]), np.uint64(banks[bank + 1])  # signed indices would not vectorise
        if end - first == 2:
            second = first + np.uint64(1)
            net[first], net[second] = p.inhibition * active[second], p.inhibition * active[first]
            continue
        total = 0.0
        for unit in range(first, end):
            total += active[unit]
        for unit in range(first, end):
            net[unit] = p.inhibition * (total - active[unit])
    for k in range(concepts - labels):
        weights, label, total = state.weights[k], active[labels + k], 0.0
        for unit in range(units):
            total += weights[unit] * active[unit]
            net[unit] += weights[unit] * label
        net[labels + k] += total
    for t in range(len(state.themes)):
        belongs, from_concept = state.themes[t], 0.0
        total = dot(belongs, active, labels)
        if units > concepts:
            from_concept = p.concept_excitation * active[concepts + t]
            net[concepts + t] += p.concept_excitation * total
        for unit in range(labels):
            net[unit] += belongs[unit] * (p.feature_excitation * (total - active[unit]) + from_concept)


def settle(p: Parameters, state: State, active: np.ndarray) -> int:
    """Update all the units together, from rest, until harmony stops changing. Returns the cycles taken."""
    adjusted, net = state.adjusted, state.net
    fill(adjusted, 0.0)
    fill(net, 0.0)
    harmony, change, cycles = 0.0, 1.0, 0
    while change > SETTLED and cycles < MOST_CYCLES:
        for unit in range(len(active)):
            adjusted[unit] += (net[unit] + state.external[unit] - adjusted[unit]) / GAIN
        for unit in range(len(active)):  # faster in a loop of its own
            active[unit] = logistic(p.steepness * adjusted[unit])
        spread(p, state, active)
        latest = dot(active, net, len(active))
        harmony, change, cycles = latest, abs(latest - harmony), cycles + 1
    return cycles


def respond(p: Parameters, state: State, trial: Trial, out: np.ndarray) -> None:
    n = len(trial.stimulus)
    for bank in range(n + 2):
        show(state, bank, trial.stimulus[bank] if bank < n else np.nan)
    state.cycles[0] = settle(p, state, state.minus)
    ratio_rule(state.minus[state.banks[n] :], 1.0, trial.allowed, out)


def learn(p: Parameters, state: State, trial: Trial, category: int) -> None:
    """Contrastive Hebbian learning (Harris & Rehder 2011, Eq. 7). The teacher is only an extra input."""
    n, minus, plus = len(trial.stimulus), state.minus, state.plus
    labels, concepts = state.banks[n], state.banks[n + 1]
    show(state, n, float(category))
    settle(p, state, plus)
    for label in range(labels, concepts):
        weights = state.weights[label - labels]
        for unit in range(len(weights)):
            if not labels <= unit < concepts:
                weights[unit] += p.learning_rate * (plus[unit] * plus[label] - minus[unit] * minus[label])


def latency(p: Parameters, state: State, trial: Trial) -> float:
    return float(state.cycles[0])


MODEL = Model(
    name="KRES",
    citation="Rehder & Murphy (2003). Psychonomic Bulletin & Review, 10, 759-784.",
    scope=Scope(
        ivs={"background-knowledge", "category-structure", "learning", "missing-features"},
        dvs={"classification", "response-time"},
        values={"binary", "nominal"},
    ),
    parameters=Parameters,
    start=start,
    respond=respond,
    learn=learn,
    latency=latency,
    slowness=31,
    fidelity="reconstructed",
    departures=[
        "The equations, the steepness parameter, the bounds and the fixed values are those of Harris & "
        "Rehder (2011); the defaults are their fit to Hoffman et al. (2008). The 2003 paper was not checked, "
        "nor was its use of settling time as response time.",
        "There are no exemplar units, which Harris & Rehder (2006, 2011) add to learn categories that are "
        "not linearly separable, and which their simulation of Wattenmaker et al. (1986) uses.",
        "The authors choose one form of knowledge per experiment. Here every theme brings both, links among "
        "its features and a concept unit, each with one universal strength. At a strength of 0 there are no "
        "concept units. Knowledge links do not learn.",
        "Settling stops after 1,000 cycles if harmony is still changing.",
    ],
)
