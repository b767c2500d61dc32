"""Prodigy's exports, in the shapes that its recipes write."""

import pytest

from tests.support import story
from tropebench.errors import UserError

pytestmark = pytest.mark.django_db

ROW = {"text": story.PASSAGES[1]["text"], "_input_hash": 1, "_annotator_id": "ann", "answer": "accept"}
SPAN = {"start": 0, "end": 3, "label": "Curse"}
NUMBERED = [{"id": 0, "text": "Revenge"}, {"id": 1, "text": "Curse"}]
NAMED = [{"id": name, "text": f"{name}: see the guide"} for name in ("Revenge", "Curse")]


def taken(benchmark, *rows):
    """Return each reader's tropes, with the tropes that they were asked about unless that is all of them."""
    story.load(benchmark, "labels", [ROW | row for row in rows])
    every = {row["name"] for row in story.dump(benchmark, "vocabulary")}
    return {
        row["annotator"]: (row["tropes"], sorted(every - set(row["not_asked"])) * bool(row["not_asked"]))
        for row in story.dump(benchmark, "labels")
    }


@pytest.mark.parametrize(
    ("row", "present", "asked"),
    [
        ({"label": "Revenge", "spans": [], "score": 0.1}, ["Revenge"], ["Revenge"]),
        ({"label": "Revenge", "spans": [], "answer": "reject"}, [], ["Revenge"]),
        ({"label": "Revenge", "spans": [{"start": 0, "end": 3, "pattern": 1}]}, ["Revenge"], ["Revenge"]),
        ({"label": "Revenge", "_view_id": "choice", "title": "A", "answer": "reject"}, [], ["Revenge"]),
        ({"label": "Revenge", "accept": []}, ["Revenge"], ["Revenge"]),
        ({"options": NUMBERED, "accept": [0]}, ["Revenge"], ["Curse", "Revenge"]),
        ({"options": NAMED, "accept": [], "spans": [SPAN], "label": "Revenge"}, [], ["Curse", "Revenge"]),
        ({"spans": [SPAN], "_view_id": "ner"}, ["Curse"], ["Curse"]),
        ({"spans": [SPAN], "_view_id": "spans_manual", "label": "Revenge"}, ["Curse"], []),
        ({"_view_id": "ner_manual"}, [], []),
    ],
)
def test_a_row_answers_only_the_question_that_it_asked(benchmark, row, present, asked):
    assert taken(benchmark, row) == {"ann": (present, asked)}


def test_spans_beside_another_question_are_counted_as_left_out(benchmark):
    report = story.load(benchmark, "labels", [ROW | {"label": "Revenge", "spans": [SPAN]}])
    assert "spans beside another question (1)" in " ".join(report.warnings)


def test_the_time_of_an_unnamed_sitting_is_not_a_reader(benchmark):
    with pytest.raises(UserError, match="does not say who labelled it"):
        taken(benchmark, {"label": "Revenge", "_annotator_id": "tropes-2024-03-05_19-02-41"})


def test_a_choice_that_is_no_option_is_an_error(benchmark):
    with pytest.raises(UserError, match="is not in the vocabulary"):
        taken(benchmark, {"options": NUMBERED, "accept": [2]})


def test_an_option_that_is_no_trope_is_passed_over_and_named(benchmark):
    row = ROW | {"options": [*NAMED, {"id": "OTHER"}], "accept": ["Curse"]}
    assert 'not in the vocabulary: "OTHER"' in " ".join(story.load(benchmark, "labels", [row]).warnings)
    assert taken(benchmark, row) == {"ann": (["Curse"], ["Curse", "Revenge"])}


def test_a_changed_answer_is_counted_and_a_repeated_one_is_not(benchmark):
    rows = [ROW | {"label": "Revenge", "answer": answer} for answer in ("accept", "accept", "reject")]
    assert "the same reader changed (1)" in " ".join(story.load(benchmark, "labels", rows).warnings)
    assert taken(benchmark, *rows) == {"ann": ([], ["Revenge"])}


def test_a_review_is_no_independent_reading(benchmark):
    with pytest.raises(UserError, match="Export the datasets that were reviewed"):
        taken(benchmark, {"label": "Revenge", "versions": [{"sessions": ["a"]}], "_view_id": "review"})


@pytest.mark.parametrize(("choices", "distractors"), [("distractors", ["Revenge"]), ("-", [])])
def test_a_mapping_decides_which_block_holds_the_tropes(benchmark, tmp_path, choices, distractors):
    row = ROW | {"_view_id": "blocks", "options": NUMBERED, "accept": [0], "spans": [SPAN]}
    file = story.write(tmp_path / "blocks.jsonl", [row])
    story.command("import", "labels", file, "--map=spans=tropes", f"--map=accept={choices}")
    [read] = story.dump(benchmark, "labels")
    assert (read["tropes"], read["distractors"], read["not_asked"]) == (["Curse"], distractors, [])
