"""The one loop over parameter sets, learners and trials. It runs compiled or as plain Python.

`compiler.bind` copies `run_learners` with a model's functions in place of the stand-ins below.
"""

from typing import Any, NamedTuple

import numpy as np

from catcanon.harness.contract import Design, Trial
from catcanon.harness.simulation.schedule import CATEGORY, FAMILIARITY, FEATURE, NOTHING, SORT, Schedule

TOLERANCE = 1e-6  # on the sum of a distribution


class Trace(NamedTuple):
    """What the learners did. The first axis is the run: each parameter set with each learner in turn.

    NaN marks an invalid output. Trials that were not run hold arbitrary values.
    """

    choice: np.ndarray  # [run, trial, category or feature value]
    response: np.ndarray  # [run, trial]: the sampled response or the pile; -1 if invalid
    signal: np.ndarray  # [run, trial]: latency, familiarity, or a sort's goodness
    attention: np.ndarray  # [run, trial, dimension]
    stop: np.ndarray  # [run, phase]: the first trial that was not run
    reached: np.ndarray  # [run, phase]: 1 if the criterion was met


def absent(*arguments: Any) -> Any:
    """Stands in for a function that the model does not have."""
    return np.nan


start = respond = learn = observe = infer = learn_feature = absent
familiarity = sort = goodness = latency = attention = absent
parameters_from = borrow = release = absent


def settle(out: np.ndarray, allowed: np.ndarray, restrict: bool) -> bool:
    """Check that `out` is a distribution, and confine it to the allowed responses by the ratio rule."""
    total = kept = 0.0
    offered = 0
    valid = True
    for k in range(len(out)):
        total += out[k]
        valid &= out[k] >= 0.0
    if not (valid and abs(total - 1.0) < TOLERANCE):
        for k in range(len(out)):
            out[k] = np.nan
        return False
    if restrict:
        for k in range(len(out)):
            kept += out[k] * allowed[k]
            offered += allowed[k]
        for k in range(len(out)):
            out[k] = allowed[k] * (out[k] / kept if kept > 0.0 else 1.0 / offered)
    return True


def sample(out: np.ndarray, luck: float) -> int:
    chosen = 0
    below = 0.0
    for k in range(len(out)):
        if out[k] > 0.0 and luck >= below:
            chosen = k
        below += out[k]
    return chosen


def run_learners(
    values: np.ndarray,
    schedule: Schedule,
    outputs: Trace,
    generator: np.random.Generator,
    generator_state: np.ndarray,
    pulse: np.ndarray,
) -> None:
    s, trace = borrow(schedule), borrow(outputs)
    learners, n_trials = s.row.shape
    n_categories, n_dimensions = s.allowed.shape[2], s.stimuli.shape[2]
    sampled = s.luck.shape[0] > 0
    for run in range(len(values) * learners):
        who = run % learners
        p = parameters_from(values, run // learners)
        for i in range(3):
            generator_state[i] = s.seeds[who, i]
        generator_state[3], generator_state[4] = 1, 0
        stimuli, n_training = s.stimuli[who], s.n_training[who]
        design = Design(
            n_categories,
            n_dimensions,
            n_trials,
            s.kind,
            s.cues,
            s.metric,
            s.levels[who],
            s.nominal[who],
            stimuli[:n_training],
            s.piles,
            s.damage,
            s.age,
            s.species,
            s.themes[who],
        )
        owner = start(p, design, generator)
        state = borrow(owner)
        rows, answers, teach = s.row[who], s.answer[who], s.teach[who]
        choice, responses = trace.choice[run], trace.response[run]

        for index in range(len(s.phases)):
            phase = s.phases[index]
            ask, first, size, window, streak_needed = (
                phase["ask"],
                phase["start"],
                phase["size"],
                phase["window"],
                phase["run"],
            )
            exposure, deadline = phase["exposure"], phase["deadline"]
            observational, load = phase["observational"], phase["load"]
            timed, watched = phase["latency"], phase["attention"]
            allowed = s.allowed[who, index]
            restrict = False
            for k in range(n_categories):
                restrict |= not allowed[k]
            end = first + size * phase["blocks"]
            reached, intact, streak = False, True, 0
            t = first
            while t < end and not reached:
                pulse[0] += 1
                row, answer = np.int64(rows[t]), np.int64(answers[t])
                if ask == SORT:
                    piles = responses[t : t + size]
                    for i in range(size):
                        piles[i] = -1
                    sort(p, state, stimuli[row : row + size], phase["piles"], piles)
                    trace.signal[run, t] = goodness(p, state, stimuli[row : row + size], piles)
                    t += size
                    continue
                trial = Trial(
                    stimuli[row],
                    row if row < n_training else -1,
                    allowed,
                    observational,
                    np.int64(s.label[who, t]) if ask == FEATURE else -1,
                    np.int64(s.query[who, t]) if ask == FEATURE else -1,
                    exposure,
                    deadline,
                    load,
                )
                if ask == NOTHING:
                    observe(p, state, trial)
                elif ask == FAMILIARITY:
                    trace.signal[run, t] = familiarity(p, state, trial)
                else:
                    out = choice[t][: n_categories if ask == CATEGORY else design.levels[trial.query]]
                    for k in range(len(out)):
                        out[k] = 0.0
                    if ask == CATEGORY:
                        respond(p, state, trial, out)
                    else:
                        infer(p, state, trial, out)
                    if timed:
                        trace.signal[run, t] = latency(p, state, trial)
                    if watched:
                        shares = trace.attention[run, t]
                        for d in range(n_dimensions):
                            shares[d] = 0.0
                        attention(p, state, trial, shares)
                        settle(shares, allowed, False)
                    if teach[t] and ask == CATEGORY:
                        learn(p, state, trial, answer)
                    elif teach[t]:
                        learn_feature(p, state, trial, answer)
                    # Last, so that the processor gets on with learning while `out` is still being computed.
                    valid = settle(out, allowed, restrict)
                    intact &= valid
                    if sampled:
                        responses[t] = sample(out, s.luck[who, t]) if valid else -1
                        if answer >= 0:
                            streak = streak + 1 if responses[t] == answer else 0
                            reached = streak_needed > 0 and streak >= streak_needed
                t += 1
                if window > 0 and (t - first) % size == 0 and t - first >= window * size:
                    scored = correct = 0
                    for i in range(t - window * size, t):
                        scored += answers[i] >= 0
                        correct += answers[i] >= 0 and responses[i] == answers[i]
                    reached = correct >= phase["accuracy"] * scored - 1e-9
            trace.stop[run, index] = t
            trace.reached[run, index] = (1.0 if reached else 0.0) if intact else np.nan
        release(owner)
