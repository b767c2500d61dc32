import pytest
from django.core.management import CommandError
from django.db.models import ProtectedError
from django.utils import timezone

from annotation.passages.models import PassageText
from evaluation.leaderboard.board import Board
from evaluation.releases.freezing import freeze
from evaluation.releases.hashing import verify
from evaluation.releases.models import Gate, Release
from evaluation.runs import prompt
from tests.support import story
from tests.support.story import CURSE, EVIL, HAZARD, MENTOR, REVENGE, command, load, read, write
from tropebench.append_only import AppendOnlyError
from tropebench.errors import UserError
from tropebench.files.report import Edit
from vocabulary import editing
from vocabulary.models import Benchmark


@pytest.fixture
def release(benchmark):
    load(benchmark, "gold", story.GOLD)
    return freeze(benchmark, "v1", Gate.OFF, None)


def grade_on(name, tmp_path, replies):
    rows = [{"passage": passage, "response": reply} for passage, reply in replies.items()]
    return command("run", "v1", name, "--answers", write(tmp_path / "a.jsonl", rows), "--json")["runs"][0]


REPLIES = {"fisherman": "Doomed Teacher", "miller": "Revenge, Curse", "bus": "None"}


def test_no_edit_changes_a_release(release, benchmark, tmp_path):
    def contents():
        fresh = Release.objects.get()
        verify(fresh)
        texts = list(
            fresh.passages.order_by("pk").values_list("key", "split", "present", "version__body__text")
        )
        return fresh.digest, prompt.preamble(fresh.lexicon, names_only=False), texts

    before, score = contents(), grade_on("before", tmp_path, REPLIES)
    story.change(benchmark, HAZARD, name="Renamed", aliases=(), present_when="Changed.")
    editing.merge_trope(benchmark, CURSE, REVENGE, None)
    load(benchmark, "gold", [{"passage": "bus", "tropes": [REVENGE]}])
    load(benchmark, "passages", [{"id": "miller", "text": "Reworded.", "split": "demo"}], edit=Edit.WORDING)
    load(benchmark, "passages", [{"id": "fisherman", "text": "Another story."}])
    assert contents() == before
    assert grade_on("after", tmp_path, REPLIES) == {**score, "model": "after", "f1": 0.8}


def test_nothing_that_a_release_needs_can_be_changed_or_deleted(release, benchmark):
    for attempt in (
        release.save,
        release.delete,
        release.passages.all().delete,
        lambda: release.passages.update(key=""),
    ):
        with pytest.raises(AppendOnlyError):
            attempt()
    for needed in (benchmark, benchmark.passages.first(), PassageText.objects.first()):
        with pytest.raises(ProtectedError):
            needed.delete()
    with pytest.raises(UserError, match="already a release"):
        freeze(benchmark, "V1", Gate.OFF, None)


def test_a_change_behind_the_products_back_is_caught(release):
    PassageText.objects.filter(text=story.FISHERMAN).update(text="Tampered.")
    with pytest.raises(UserError, match="no longer matches its hash"):
        verify(release)


def test_the_hash_is_salted(release, benchmark):
    assert freeze(benchmark, "v2", Gate.OFF, None).digest != release.digest


def test_an_erased_text_leaves_the_hash_whole_and_the_scores_without_it(release, tmp_path):
    grade_on("m", tmp_path, REPLIES)
    PassageText.objects.filter(text__contains="miller").update(text="", erased_at=timezone.now())
    verify(release)
    assert Board(release).as_json()["rows"][0]["f1"] == 1


def test_the_gate_decides_which_tropes_are_scored(ann, ben):
    benchmark = story.make_benchmark(passages=story.many_passages(12))
    for n in range(12):
        agreed = [HAZARD] * (n < 6)
        read(benchmark, ann, f"p{n}", *agreed, *[REVENGE] * (n in (6, 7, 8)))
        read(benchmark, ben, f"p{n}", *agreed, *[REVENGE] * (n in (9, 10)))
    on, unproven, off = (freeze(benchmark, gate, Gate(gate), None) for gate in ("on", "unproven", "off"))
    assert on.scored == [HAZARD]
    assert set(unproven.scored) == {HAZARD, MENTOR, EVIL, CURSE}
    assert set(off.scored) == {HAZARD, MENTOR, EVIL, CURSE, REVENGE}
    # An open disagreement keeps a passage out only where its trope is scored.
    assert [release.passages.count() for release in (on, unproven, off)] == [12, 12, 7]
    assert on.agreement_measured


def test_a_trope_that_nobody_was_asked_about_is_not_scored(release, benchmark):
    load(benchmark, "vocabulary", [{"name": "Newcomer"}])
    assert freeze(benchmark, "v2", Gate.OFF, None).scored == release.scored


def test_the_demos_release_is_found_beside_other_benchmarks(release):
    Benchmark.objects.update(is_demo=True)
    story.make_benchmark("mine")
    assert command("leaderboard", "v1", "--json")["digest"] == release.digest


def test_an_empty_release_is_refused_with_the_way_out(benchmark):
    with pytest.raises(UserError, match="--gate off"):
        freeze(benchmark, "v1", Gate.ON, None)
    with pytest.raises(UserError, match=r"tropes \(--gate off or unproven\)"):
        freeze(benchmark, "v1", Gate.POOLED, None)
    with pytest.raises(UserError, match=r"3 waiting for readers.*import gold"):
        freeze(benchmark, "v1", Gate.OFF, None)


def test_gold_from_one_reader_or_a_file_is_marked_unmeasured(benchmark, ann):
    Benchmark.objects.update(readers_per_passage=1)
    read(benchmark, ann, "miller", REVENGE)
    assert not freeze(benchmark, "one", Gate.OFF, None).agreement_measured
    assert "no agreement measured" in command("leaderboard", "one")


def test_the_headline_counts_the_scored_split_only(benchmark, tmp_path):
    load(benchmark, "gold", story.GOLD)
    benchmark.passages.filter(key="miller").update(split="demo")
    benchmark.passages.filter(key="bus").update(split="practice")
    assert freeze(benchmark, "v1", Gate.OFF, None).passages.count() == 2
    assert grade_on("m", tmp_path, REPLIES)["f1"] == 1
    assert command("leaderboard", "v1", "--split", "demo", "--json")["rows"][0]["f1"] == 2 / 3


def test_the_baselines_always_stand_there(release):
    rows = {row["model"].removeprefix("Baseline: "): row for row in Board(release).as_json()["rows"]}
    assert set(rows) == {"nothing", "everything", "commonest tropes", "text classifier", "padding"}
    assert (rows["nothing"]["f1"], rows["nothing"]["precision"]) == (0, None)
    assert (rows["everything"]["precision"], rows["everything"]["recall"]) == (2 / 15, 1)


def test_a_file_with_answers_missing_is_not_ranked(release, tmp_path):
    with pytest.raises(CommandError, match="2 of 3 answers missing"):
        grade_on("partial", tmp_path, {"bus": "None"})
    board = Board(release).as_json()
    assert [row["model"] for row in board["unranked"]] == ["partial"]
    assert {row["kind"] for row in board["rows"]} == {"baseline"}


def test_a_name_stands_once_with_its_newest_answers(release, tmp_path):
    for replies in (REPLIES, REPLIES, {**REPLIES, "miller": "Revenge"}):
        grade_on("m", tmp_path, replies)
    assert release.runs.filter(name="m").count() == 2
    assert [row["f1"] for row in Board(release).as_json()["rows"] if row["model"] == "m"] == [1]
