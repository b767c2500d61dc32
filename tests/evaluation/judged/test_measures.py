import csv

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from evaluation.grading.thresholds import guess_by_threshold
from evaluation.judged.measures.confusion import Confusion
from evaluation.judged.measures.correlation import COEFFICIENTS, Correlator
from evaluation.judged.measures.rates import share
from evaluation.judged.rubrics.nearest import NearestGrader
from tests.support import story


def test_wilsons_interval_is_newcombes_1998():
    for hits, total, ends in ((81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))):
        assert (share(hits, total).low, share(hits, total).high) == pytest.approx(ends, abs=5e-5)


def test_a_confusion_matrix_is_scikit_learns_and_keeps_undecided_cases_apart():
    labels, verdicts = (np.random.default_rng(seed).random(50) < 0.6 for seed in (1, 2))
    test = Confusion.of([*zip(labels.tolist(), verdicts.tolist(), strict=True), (True, None)])
    expected = (metrics.precision_score, metrics.recall_score, metrics.cohen_kappa_score)
    assert [test.precision.value, test.recall.value, test.kappa.value] == pytest.approx(
        [f(labels, verdicts) for f in expected]
    )
    assert (test.decided, test.undecided) == (50, 1)
    assert Confusion.of([(True, True)]).kappa.value is None


@pytest.mark.parametrize("size", [12, 200])
def test_the_coefficients_are_scipys_with_ties_and_undefined_on_a_constant(size):
    x, y = np.random.default_rng(0).integers(5, size=(2, size)).astype(float)
    expected = [f(x, y).statistic for f in (stats.spearmanr, stats.pearsonr, stats.kendalltau)]
    assert [float(f(x, y)) for f in COEFFICIENTS.values()] == pytest.approx(expected)
    assert {c.estimate.value for c in Correlator(x * 0 + 0.1, y, draws=5).all()} == {None}


def test_chhun_2022_hanna_correlations_reproduce(shared):
    with (shared / "hanna" / "scores.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["system"] != "Human"]
    with (shared / "hanna" / "published_correlations.csv").open() as file:
        published = list(csv.DictReader(file))
    columns = {name: [row[name] for row in rows] for name in rows[0]}

    def ours(row):
        correlator = Correlator(
            columns[row["metric"]], columns[row["criterion"]], columns["prompt_idx"], columns["system"], 2
        )
        return abs(correlator.at(row["level"].replace("story", "sample"), row["coefficient"]).estimate.value)

    assert len(published) == 252
    assert [row for row in published if abs(ours(row) - float(row["published_abs"])) > 1e-6] == []


def test_the_command_correlates_any_two_columns_at_three_levels_with_intervals_that_hold_the_truth(tmp_path):
    rng = np.random.default_rng(3)
    rows = [
        {
            "by": f"s{system}",
            "prompt": sample,
            "people": (rating := rng.normal()),
            "ours": 0.6 * rating + 0.8 * rng.normal(),
        }
        for system in range(6)
        for sample in range(40)
    ]
    path = story.write(tmp_path / "ratings.jsonl", [*rows, {**rows[0], "ours": None}])
    found = story.command(
        "correlate", path, "--metric=ours", "--rating=people", "--sample=prompt", "--system=by", "--json"
    )
    by_name = {(one["level"], one["coefficient"]): one for one in found["correlations"]}
    assert [by_name[level, "pearson"]["count"] for level in ("dataset", "sample", "system")] == [240, 40, 6]
    assert 0.45 < by_name["dataset", "pearson"]["low"] < 0.6 < by_name["dataset", "pearson"]["high"] < 0.75


def test_the_nearest_grader_abstains_when_nothing_is_near_or_the_nearest_disagree():
    vectors = {
        1: np.array([1.0, 0]),
        2: np.array([0, 1.0]),
        3: np.array([0.96, 0.28]),
        4: np.array([0.5, 0.5]) ** 0.5,
    }
    grader = NearestGrader(vectors, {1: True, 2: False}, nearness=0.7)
    assert (grader.neighbour(3).answer, grader.neighbour(3).passes) == (1, True)
    assert grader.neighbour(4) is None
    assert (grader.neighbour(1).answer, grader.neighbour(1, leave_out=True)) == (1, None)


def test_a_passages_own_gold_never_changes_its_guesses():
    rng = np.random.default_rng(0)
    gold = rng.random((40, 6)) < 0.2
    scores, counted = 3 * gold + rng.normal(size=gold.shape) * 0.5 - 5 * np.arange(6), np.ones_like(gold)
    works = [n // 2 for n in range(40)]
    guesses = guess_by_threshold(scores, gold, counted, works)
    assert metrics.f1_score(gold.ravel(), guesses.ravel()) > 0.9
    gold[:2] = ~gold[:2]
    assert (guess_by_threshold(scores, gold, counted, works)[:2] == guesses[:2]).all()


def test_a_perfect_correlation_of_few_points_has_a_wide_interval():
    three = Correlator([1, 2, 3], [2, 4, 6], "aaa", "xyz").all()
    assert [(one.estimate.low, one.estimate.high) for one in three if one.level != "sample"] == [(-1, 1)] * 6
    assert all(one.estimate.low < 0 for one in three)
    lows = [Correlator(range(n), range(n)).at("dataset", "spearman").estimate.low for n in (5, 10, 20)]
    assert lows == sorted(lows)
    assert lows[0] < 0 < 0.9 < lows[1] < 1
