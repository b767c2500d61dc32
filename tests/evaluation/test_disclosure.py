import json

import pytest

from annotation.passages.retiring import retire
from evaluation.leaderboard.board import Board
from evaluation.leaderboard.disclosure import VisitorBoard
from evaluation.leaderboard.visibility import set_public
from evaluation.releases.leaks import Secret, find_leaks
from tests.support import planted, story
from tests.support.story import command

pytestmark = pytest.mark.django_db


def test_nine_passages_show_visitors_nothing_and_the_team_everything(client, curator, signed_in, tmp_path):
    assert "fewer than 10" in set_public(planted.release(planted.plant(9)), True, None)
    assert "Baseline" not in client.get("/b/tales/leaderboard/v1/").text
    assert client.get("/b/tales/leaderboard/v1/chart.svg").status_code == 404
    assert "Baseline" in signed_in(curator).get("/b/tales/leaderboard/v1/").text
    command("publish", "v1", tmp_path)
    results = json.loads((tmp_path / "results.json").read_text())
    assert (results["rows"], results["human_f1"], results["detectable_gap"]) == ([], None, None)
    assert "kappa is" not in (tmp_path / "write-up.md").read_text()


@pytest.mark.parametrize(("retired", "is_shown"), [(0, True), (1, False), (9, False), (10, True)])
def test_a_release_that_differs_from_a_shown_one_by_a_few_passages_is_withheld(retired, is_shown):
    benchmark = planted.plant()
    set_public(first := planted.release(benchmark), True, None)
    set_public(first, False, None)  # but it has been seen
    retire(benchmark, benchmark.passages.filter(key__in=[f"ZQs{n}" for n in range(retired)]), None)
    assert bool(VisitorBoard(planted.release(benchmark, "v2")).baselines) == is_shown


def test_passages_whose_labels_are_published_make_no_difference(tmp_path):
    benchmark = planted.plant()
    planted.release(benchmark)
    command("publish", "v1", tmp_path)
    command("retire", "ZQs0", "ZQs1", "--to-demo")
    release = planted.release(benchmark, "v2")
    assert "2 passages from those behind v1" in VisitorBoard(release).withheld
    command("publish", "v2", tmp_path)
    assert json.loads((tmp_path / "results.json").read_text())["rows"]
    assert not VisitorBoard(release).withheld


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("known", "is_shown"), [(1, False), (12, True), (20, False)])
def test_f1_without_recognized_passages_needs_ten_on_each_side(
    add, model_server, worker_here, known, is_shown
):
    release = planted.release(planted.plant())
    texts = [planted.prose(f"s{n}") for n in range(known)]
    model_server.answer = lambda message: next((text for text in texts if text[:60] in message), "Revenge")
    add()
    command("probe", "v1", "m")
    assert Board(release).recognized == known
    assert Board(release).baselines[0].unrecognized_f1 is not None
    assert (VisitorBoard(release).baselines[0].unrecognized_f1 is not None) == is_shown


def test_figures_that_rest_on_a_few_of_the_passages_are_left_out(ann, ben):
    benchmark = story.make_benchmark(passages=story.many_passages(12))
    gold = [
        {"passage": f"p{n}", "tropes": [story.CURSE] * (n < 3), "distractors": [story.REVENGE] * (n < 2)}
        for n in range(12)
    ]
    for reader in (ann, ben):
        story.read(benchmark, reader, "p0", story.CURSE)
    story.load(benchmark, "gold", gold)
    release = planted.release(benchmark)

    def figures(board):
        row = next(row for row in board.as_json()["rows"] if row["model"] == "Baseline: everything")
        return [
            board.human,
            *(row[key] for key in ("macro_f1", "passage_f1", "distractor_rate", "against_readers")),
        ]

    assert None not in figures(Board(release))
    assert figures(VisitorBoard(release)) == [None] * 5


def test_what_counts_as_a_quotation():
    def is_caught(secret, said):
        return bool(find_leaks([Secret("it", secret)], [("here", said)]))

    assert is_caught(
        "One two three four five six seven eight nine", "ONE, two; three—four five six seven ｅight!"
    )
    assert not is_caught("One two three four five six seven eight nine", "one two three four five six seven")
    assert is_caught("A dragon fears gold", "As in: a dragon fears gold.")
    assert not is_caught("A dragon", "A dragon")
    assert is_caught("老漁夫は娘に潮の読み方を教えた。", "例:娘に潮の読み方を教えた")
