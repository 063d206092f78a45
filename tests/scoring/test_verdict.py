import dials
import numpy as np
import pytest

import catcanon
from catcanon import InputError
from catcanon.harness.scoring.kernels import jackknife_means
from catcanon.harness.scoring.verdict import judge
from catcanon.harness.simulation.parameters import to_values

SIX_TYPES = "shepard1961-six-types"


@pytest.fixture
def verdict(write):
    def verdict(pattern, body="return p.x", x=0.5, **options):
        model, phenomenon = write("dial.py", dials.model(body)), write("toy.yaml", dials.phenomenon(pattern))
        return catcanon.evaluate(model, phenomenon, {"x": x}, **options)

    return verdict


@pytest.mark.parametrize(("x", "expected"), [(0.506, "success"), (0.504, "failure"), (0.5, "failure")])
def test_a_margin_must_clear_the_floor(verdict, x, expected):
    assert verdict("score > 0.5", x=x).verdict == expected


def test_a_clear_failure_is_called_early_but_a_success_never(verdict):
    assert (verdict("score > 0.9").learners, verdict("score > 0.1").learners) == (64, 512)
    assert verdict("score > 0.1", learners=100).verdict == "undecided"


def test_a_null_result_needs_both_signs(verdict):
    found = [verdict("abs(score - 0.5) < 0.05", x=x).verdict for x in (0.4, 0.5, 0.6)]
    assert found == ["failure", "success", "failure"]


def test_a_noisy_margin_at_the_floor_stays_undecided(write):
    noisy = dials.model("return n", compiled=True).replace(
        "design.n_trials - 2", "0.005 + 0.99 * rng.random()"
    )
    found = catcanon.evaluate(write("noisy.py", noisy), write("toy.yaml", dials.phenomenon("score > 0.495")))
    assert (found.verdict, found.learners) == ("undecided", 16_384)
    assert found.contrasts[0].se == pytest.approx(0.99 / np.sqrt(12 * 16_384), rel=0.3)


@pytest.mark.parametrize("body", ["return math.nan", "return 1.5", "return {}['missing']"])
def test_an_invalid_output_or_an_exception_is_an_error(verdict, body):
    assert verdict("score > 0.1", body).verdict == "error"


def test_out_of_scope_says_why(write):
    text = dials.phenomenon("score > 0.5").replace("[category-structure]", "[species]")
    found = catcanon.evaluate(write("dial.py", dials.model()), write("toy.yaml", text))
    assert (found.verdict, found.reason) == ("out-of-scope", "species")


def test_the_jackknife_leaves_out_one_group_and_every_excluded_learner():
    values = np.array([1.0, 2.0, 3.0, 100.0, 5.0]).reshape(1, 5, 1)
    assert jackknife_means(values, values < 50, 2)[0, 0].tolist() == [2.75, 2.0, 3.0]


def test_the_seed_alone_decides_the_learners():
    first, again, other = (
        catcanon.evaluate("alcove", SIX_TYPES, learners=8, seed=s).measures for s in (1, 1, 2)
    )
    assert first == again != other


def test_a_misspelt_parameter_is_refused():
    with pytest.raises(InputError, match='Did you mean "specificity"'):
        catcanon.evaluate("alcove", SIX_TYPES, {"specifity": 3})


def test_threads_change_no_figure():
    model, phenomenon = catcanon.load_model("covis").model, catcanon.load_phenomenon(SIX_TYPES)
    alone = judge(model, phenomenon, to_values(model), 0, learners=300)
    assert catcanon.evaluate(model, phenomenon, learners=300) == alone
