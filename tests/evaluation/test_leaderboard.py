import numpy as np
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from annotation.passages.models import PassageText
from evaluation.grading.bootstrap import Bootstrap
from evaluation.grading.paired import detectable_gap, paired_test
from evaluation.leaderboard.board import Board
from evaluation.releases.freezing import freeze
from evaluation.releases.models import Gate
from evaluation.runs.models import Grade, Run
from tests.evaluation.conftest import PRICES, run
from tests.evaluation.test_review import import_answers
from tests.support import story
from tests.support.story import CURSE, HAZARD, REVENGE, command

REPLIES = {"fisherman": "The Mentor, Revenge", "miller": "Revenge, Curse", "bus": "- Public Transport"}


@pytest.fixture
def read_twice(benchmark, ann, ben):
    """Only Ben finds a curse on the miller, and the curator sides with him."""
    for reader in (ann, ben):
        story.read(benchmark, reader, "fisherman", HAZARD, revenge="distractor", curse="distractor")
        story.read(benchmark, reader, "miller", REVENGE, *[CURSE] * (reader == ben))
        story.read(benchmark, reader, "bus")
    command("adjudicate", "miller", "Curse", "present")
    return freeze(benchmark, "v1", Gate.OFF, None)


def test_a_rows_figures_and_the_human_line(read_twice, tmp_path):
    import_answers(tmp_path, "m", REPLIES)
    board = command("leaderboard", "v1", "--json")
    row = board["rows"][0]
    assert (row["tp"], row["fp"], row["fn"]) == (2, 3, 1)
    assert (row["distractor_rate"], row["near_miss_rate"]) == (1 / 2, 1 / 3)
    # Against Ann, 1 hit, 4 wrong and 1 missed; against Ben, 2, 3 and 1.
    assert row["against_readers"] == 6 / 15
    assert board["human_f1"]["value"] == 4 / 5


def test_a_models_page_has_its_parts_and_its_near_misses(read_twice, tmp_path, curator, signed_in):
    page = signed_in(curator).get(f"/b/tales/results/{import_answers(tmp_path, 'm', REPLIES).pk}/")
    analysis = page.context["analysis"]
    assert {p.name: (p.tp, p.fp, p.fn) for p in analysis.tables["Category"]} == {
        "Harm": (2, 1, 0),
        "Teachers": (0, 1, 1),
    }
    assert {p.name: p.f1 for p in analysis.tables["Trope"]}["Revenge"] == 2 / 3
    assert [(p.name, p.f1) for p in analysis.tables["Passage source"]] == [("other", 0.5)]
    assert analysis.on_agreed_cells.f1 == 2 / 6
    assert analysis.near_misses == [("The Mentor", "broader than", "Mentor Occupational Hazard", 1)]
    assert "Public Transport" in page.text


def test_a_models_page_leaves_out_what_is_closed(release, benchmark, tmp_path, owner, signed_in):
    benchmark.annotators.add(owner)
    story.read(benchmark, owner, "miller")
    one, other = (
        import_answers(tmp_path, name, REPLIES | {"fisherman": name}) for name in ("Curse", "Revenge")
    )
    for path in (f"{one.pk}/", f"{one.pk}/compare/?with={other.pk}", f"{one.pk}/review/"):
        page = signed_in(owner).get(f"/b/tales/results/{path}")
        assert page.status_code == 200
        assert not [word for word in ("Hazard", "fisherman", "Public Transport") if word in page.text]


def test_two_models_compare_on_the_passages_where_they_differ(release, tmp_path, curator, signed_in):
    one = import_answers(tmp_path, "a", REPLIES)
    other = import_answers(tmp_path, "b", REPLIES | {"fisherman": "Doomed Teacher"})
    page = signed_in(curator).get(f"/b/tales/results/{one.pk}/compare/?with={other.pk}")
    assert [passage.key for passage, _ in page.context["rows"]] == ["fisherman"]
    assert (page.context["test"].gap.value, page.context["test"].p) == (pytest.approx(2 / 7 - 4 / 6), 1)
    assert "cannot tell them apart" in page.text


def simulated(rng, gold, skill):
    hits = rng.binomial(gold, skill)
    return np.stack([hits, rng.poisson(gold * (1 - skill)), gold - hits], axis=1)


def test_the_paired_test_seldom_cries_wolf_and_finds_the_gap_that_the_release_claims():
    rng, gold = np.random.default_rng(1), np.full(100, 3)
    bootstrap, gap = Bootstrap({n: n for n in range(100)}), detectable_gap(300, [])

    def found(apart):
        pairs = (
            (simulated(rng, gold, 0.5 + apart / 2), simulated(rng, gold, 0.5 - apart / 2)) for _ in range(200)
        )
        return np.mean([paired_test(bootstrap, *pair).p < 0.05 for pair in pairs])

    assert found(0) <= 0.08
    assert 0.72 <= found(gap) <= 0.88


@pytest.mark.django_db(transaction=True)
def test_cost_latency_spread_and_the_returned_model_are_on_the_board(
    release, add, model_server, admin, signed_in
):
    seen = set()
    model_server.answer = lambda message: "None" if message in seen else seen.add(message) or "Revenge"
    run(release, add(*PRICES))
    run(release, add(*PRICES), samples=2)
    [row] = Board(release).rankings[0].models
    assert (row.totals.spread, row.cost) == ((0, 0.4), pytest.approx(0.33))
    assert row.totals.usage.median_seconds > 0
    assert row.totals.usage.dates == [f"{timezone.now():%Y-%m-%d}"]
    assert "scripted-served" in signed_in(admin).get(row.run.get_absolute_url()).text
    for query in ("", "?cost"):
        assert ">m</text>" in signed_in(admin).get(f"/b/tales/leaderboard/v1/chart.svg{query}").text


def test_a_new_grader_or_an_erased_text_changes_the_board_by_itself(release, tmp_path, monkeypatch):
    import_answers(tmp_path, "m", REPLIES)
    assert Board(release).models["elsewhere"][0].score.fp == 4
    for module in ("results", "totals"):
        monkeypatch.setattr(f"evaluation.runs.{module}.GRADER_VERSION", 99)
    Board(release)
    assert Grade.objects.filter(answer__run=Run.objects.get(name="m"), grader_version=99).count() == 3
    PassageText.objects.filter(version__passage__key="bus").update(text="", erased_at=timezone.now())
    assert Board(release).models["elsewhere"][0].score.fp == 3


def test_the_boards_queries_do_not_grow_with_its_models(release, tmp_path):
    def queries():
        Board(release).as_json()
        with CaptureQueriesContext(connection) as captured:
            Board(release).as_json()
        return len(captured)

    import_answers(tmp_path, "a", REPLIES)
    few = queries()
    for name in "bc":
        import_answers(tmp_path, name, REPLIES)
    assert queries() == few
