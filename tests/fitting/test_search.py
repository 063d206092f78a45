import dials
import pytest

import catcanon
from catcanon.harness.fitting.effort import EFFORTS
from catcanon.harness.fitting.fit import Candidate
from catcanon.harness.fitting.workers import InProcess
from catcanon.harness.phenomena.canon import load_phenomena


def fit(model, phenomena, effort="quick", earlier=()):
    candidate = Candidate(catcanon.load_model(model), load_phenomena(phenomena), 0)
    return candidate.fit(EFFORTS[effort], InProcess(), earlier, lambda _: None)


def test_one_fit_wins_exactly_one_of_two_opposite_phenomena(write):
    model = write("dial.py", dials.model(compiled=True))
    high, low = (
        write("high.yaml", dials.phenomenon("score > 0.7")),
        write("low.yaml", dials.phenomenon("score < 0.3")),
    )
    assert [fit(model, both).successes for both in ([high], [low], [high, low])] == [1, 1, 1]


def test_the_count_comes_before_the_summed_shortfall(write):
    patterns = ["score < 0.05", "score < 0.06", "score < 0.07", "10 * score > 9.5", "100 * score > 90"]
    files = [write(f"p{i}.yaml", dials.phenomenon(pattern)) for i, pattern in enumerate(patterns)]
    assert fit(write("dial.py", dials.model(compiled=True)), files).successes == 3


def test_the_search_finds_where_several_narrow_margins_all_hold(write):
    """Each phenomenon allows a curved sheet 0.01 thick; the three meet in a millionth of the space."""
    body = "return (p.x + p.y**2) / 2 if n == 1 else (p.y + p.z**2) / 2 if n == 2 else (p.z + p.x * p.y) / 2"
    files = [
        write(f"p{n}.yaml", dials.phenomenon(f"abs(score - {target}) < 0.01", n))
        for n, target in ((1, 0.33), (2, 0.62), (3, 0.49))
    ]
    assert fit(write("dial.py", dials.model(body, "xyz", compiled=True)), files, "standard").successes == 3


def test_a_refit_keeps_an_earlier_fit_that_no_search_would_find(write):
    body = "return 0.9 if abs(p.x - 0.123) + abs(p.y - 0.456) < 1e-6 else 0.8 * p.x if n == 1 else 0.5"
    model = write("dial.py", dials.model(body, "xy", compiled=True))
    files = [write(f"p{n}.yaml", dials.phenomenon("score > 0.7", n)) for n in (1, 2)]
    assert fit(model, files).successes == 1
    assert fit(model, files, earlier=[{"x": 0.123, "y": 0.456}]).successes == 2


def test_closeness_to_people_breaks_ties(write):
    result = fit(
        write("dial.py", dials.model(compiled=True)),
        [write("p.yaml", dials.phenomenon("score > 0.3", human=0.8))],
    )
    assert result.parameters["x"] == pytest.approx(0.8, abs=0.02)


def test_a_contested_phenomenon_is_shown_but_neither_fitted_nor_counted(write):
    files = [write("firm.yaml", dials.phenomenon("score > 0.7"))]
    files += [
        write(f"doubt{i}.yaml", dials.phenomenon("score < 0.3", standing="contested")) for i in range(2)
    ]
    result = fit(write("dial.py", dials.model(compiled=True)), files)
    assert (result.successes, result.in_scope, result.verdict("doubt0")) == (1, 1, "failure")


def test_the_search_avoids_parameters_at_which_a_model_breaks(write):
    model = write("dial.py", dials.model("return p.x if p.x < 0.8 else 1 // 0"))
    assert fit(model, [write("p.yaml", dials.phenomenon("score > 0.7"))]).successes == 1


def test_one_alcove_parameter_set_wins_the_three_that_needed_three():
    three = ["shepard1961-six-types", "nosofsky1988-instance-frequency", "shin1992-category-size"]
    assert fit("alcove", three).successes == 3
