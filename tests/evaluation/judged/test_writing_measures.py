import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from evaluation.calls.models import LanguageModel
from evaluation.grading.replies import Reply
from evaluation.judged.measures.bias import Panel
from evaluation.judged.measures.bradley_terry import bradley_terry
from evaluation.judged.writing.families import family_of, without_names
from evaluation.judged.writing.marking import State, parse_mark
from evaluation.judged.writing.shape import comparable_excerpts, has_format, has_length
from evaluation.judged.writing.slop import find_slop
from tests.support import story


def test_agresti_2002_baseball_reproduces(shared):
    data = json.loads((shared / "bradley-terry-baseball.json").read_text())
    ratings = bradley_terry(data["players"], data["wins_row_over_column"])
    *rest, baltimore = ratings.groups[0]
    abilities = sorted(one.log_strength.value - baltimore.log_strength.value for one in rest)
    assert (baltimore.name, ratings.notes) == ("Baltimore", [])
    assert abilities == pytest.approx(data["published_sorted_log_abilities_baltimore_0"], abs=0.005)


def test_two_entries_have_the_log_odds_and_its_textbook_error():
    better, worse = bradley_terry("ab", [[0, 30], [10, 0]]).groups[0]
    assert better.log_strength.value - worse.log_strength.value == pytest.approx(np.log(3))
    assert better.log_strength.high - better.log_strength.value == pytest.approx(
        1.96 * np.sqrt(1 / 30 + 1 / 10) / 2, abs=1e-4
    )


def test_an_unbeaten_entry_a_disconnected_pair_and_an_idle_one_are_each_explained():
    wins = np.zeros((6, 6))
    wins[0, 1], wins[1, 2], wins[2, 1], wins[3, 4], wins[4, 3] = 5, 3, 2, 1, 1
    ratings = bradley_terry("abcdef", wins)
    assert [[one.name for one in group] for group in ratings.groups] == [["a", "b", "c"], ["d", "e"]]
    assert 0 < ratings.groups[0][0].log_strength.value < ratings.groups[0][0].log_strength.high < 5
    assert (ratings.groups[0][0].wins, ratings.groups[0][0].games) == (5, 5)
    for note, words in zip(ratings.notes, ("comparison: f", "a never lost", "these 2 groups"), strict=True):
        assert words in note


def test_intervals_on_self_preference_hold_the_truth_about_as_often_as_they_claim():
    rng, family = np.random.default_rng(0), np.repeat(np.arange(3), 15)
    is_own, held = family[:, None] == np.arange(3), []
    for _ in range(60):
        scores = (
            rng.normal(50 + 10 * family, 8)[:, None]
            + [-10, 0, 15]
            + is_own * [6, 0, 0]
            + rng.normal(0, 4, (45, 3))
        )
        found = Panel(scores, is_own).preferences({str(n): family == n for n in range(3)})
        held += [found[str(n)][n].low <= true <= found[str(n)][n].high for n, true in enumerate((6, 0, 0))]
    assert np.mean(held) > 0.88


def test_with_two_families_leniency_cannot_be_told_from_bias():
    is_own = np.array([[True, False], [False, True]] * 5)
    panel = Panel(50 + np.array([[10.0, 0]] * 10), is_own)
    assert [cell.value for cell in panel.preferences({"a": is_own[:, 0]})["a"]] == [None, None]
    assert not panel.is_calibrated


@pytest.mark.parametrize(
    ("changes", "state"),
    [
        ({}, State.USABLE),
        ({"quotation": "“THE OLD fisherman … mend his nets”", "score": "69"}, State.USABLE),
        ({"quotation": "mend his nets ... the old fisherman"}, State.MISQUOTED),
        ({"quotation": "The old fisherman spends a summer"}, State.MISQUOTED),
        ({"quotation": "old fisherman spend"}, State.MISQUOTED),
        ({"quotation": "the"}, State.MISQUOTED),
        ({"quotation": ""}, State.MISQUOTED),
        ({"score": 70}, State.OUTSIDE_BAND),
        ({"band": 6, "score": 100.5}, State.OUTSIDE_BAND),
        ({"band": 7}, State.UNREADABLE),
        ({"score": "high"}, State.UNREADABLE),
        ({"reason": ""}, State.UNREADABLE),
    ],
)
def test_a_mark_is_checked_against_its_band_and_the_draft(changes, state):
    mark = {"band": 4, "score": 55, "reason": "Plain.", "quotation": "spends a winter showing Ines"} | changes
    assert parse_mark(Reply(f"My mark:\n```json\n{json.dumps(mark)}\n```"), story.FISHERMAN).state == state


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("We delved into a rich Tapestry, a testament\nto time.", {"word": 2, "phrase": 1}),
        ("She couldn’t help but smile.", {"phrase": 1}),
        ("He took a deep breath, found solace, and felt a pang of nostalgia.", {"phrase": 3, "word": 1}),
        ("It was not a house but a promise.", {"turn": 1}),
        ("This is not just bread, but a vibrant story.", {"turn": 1, "word": 1}),
        ("It isn't a roof. It's a promise.", {"turn": 1}),
        ("It wasn't fear—it was hunger.", {"turn": 1}),
        ("She did not go, but her brother went. It is not late, but we left.", {}),
        ("The tide came in at six. Later the tide came in at nine.", {"repetition": 1}),
        ("It was dark. It was cold. It was late.", {"repetition": 1}),
        (story.FISHERMAN, {}),
        ("", {}),
    ],
)
def test_what_counts_as_slop(text, kinds):
    slop = find_slop(text)
    assert slop.counts == kinds
    assert "".join(piece for piece, _ in slop.parts()) == text


def test_the_slop_command_gives_hits_per_thousand_words_from_any_list(tmp_path):
    texts = story.write(
        tmp_path / "texts.jsonl", [{"text": "We delve into eels."}, {"text": "Plain eel pie, twice."}]
    )
    assert story.command("slop", texts, "--json")["scores"] == [250, 0]
    (tmp_path / "mine.txt").write_text("eel*\n(pie\ntwice\n")
    assert story.command("slop", texts, "--list", tmp_path / "mine.txt", "--json")["scores"] == [250, 500]


def test_length_and_format_are_measured_by_code():
    assert [has_length("word " * n, 100) for n in (79, 80, 120, 121)] == [False, True, True, False]
    texts = {
        "prose": "One.\n\n* * *\n\nTwo.",
        "sections": "# A\nx\n## B\ny",
        "list": "1. a\n2. b\n3. c",
        "script": "ANN: Hi.\nBEN: Go.",
    }
    assert [name for name, text in texts.items() if not has_format(text, name)] == []
    assert [name for name, text in texts.items() if has_format(text, "prose")] == ["prose", "script"]
    assert [
        len(one.split()) for one in comparable_excerpts("Five short words go here. " * 9, "Long one. " * 300)
    ] == [45, 44]


def test_a_family_comes_from_the_models_own_name_and_its_names_are_hidden():
    ids = ("openrouter/anthropic/claude-opus-5", "openai/Meta-Llama-4", "openai/o3", "local/x/Falcon3-1B")
    assert [family_of(LanguageModel(litellm_id=one)) for one in ids] == ["claude", "llama", "gpt", "falcon"]
    model = LanguageModel(name="big", litellm_id="openai/gpt-5.2")
    draft = "As ChatGPT (GPT-5.2) by OpenAI, a big bigot."
    assert (
        without_names(draft, "entry", [model], "A big day.") == "As [name] ([name]) by [name], a big bigot."
    )


def test_a_cell_that_is_its_own_only_yardstick_is_undefined_and_not_zero():
    scores = np.random.default_rng(0).normal(50, 10, (10, 2))
    cells = Panel(scores, np.zeros((10, 2), bool)).preferences({"c": np.ones(10, bool)})["c"]
    assert [cell.value for cell in cells] == [None, None]


def test_slop_ranks_a_models_story_above_a_persons_in_95_pairs_of_100(shared):
    script = Path(__file__).parents[3] / "benchmarks/slop.py"
    printed = subprocess.run([sys.executable, script, shared, "--json"], capture_output=True, check=True)
    assert json.loads(printed.stdout)["higher_than_unseen_pieces"] >= 0.95
