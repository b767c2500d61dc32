"""What an owner is told before a score goes out, and that none of it blocks."""

import io
import json
import re

import pytest
from django.core.management import call_command
from django.urls import reverse

from annotation.agreement.report import Agreement
from annotation.drills.answering import answer, items_for
from annotation.drills.planning import start_drill
from annotation.passages.models import Passage
from evaluation.leaderboard.board import Board
from evaluation.releases.freezing import freeze
from evaluation.releases.models import Gate
from tests.support import evenings, story
from tests.support.evenings import truth
from tropebench.accounts.models import AuditEvent


@pytest.fixture
def fourteen(owner, ben):
    """The owner wrote the passages. Of 37 marks the readers agree on 19, and no trope has more than one."""
    benchmark = evenings.benchmark_of(14)
    benchmark.annotators.add(owner, ben)
    Passage.objects.update(written_by=owner)
    for number in range(14):
        both = [f"t{n}" for n in range(number, 19, 14)]
        story.read(benchmark, owner, f"p{number}", *both, *[f"t{20 + number}"] * (number < 9))
        story.read(benchmark, ben, f"p{number}", *both, *[f"t{40 + number}"] * (number < 9))
    return benchmark


@pytest.fixture
def sound(ann, ben):
    return evenings.agreed(60, ann, ben)


def failed(*arguments):
    found = story.command("readiness", *arguments, "--json")
    assert found["ready"] == all(check["ok"] for check in found["checks"])
    return {check["name"]: check["detail"] for check in found["checks"] if not check["ok"]}


def test_fourteen_passages_are_not_ready_and_each_reason_has_its_figure(fourteen, owner, signed_in):
    client = signed_in(owner)
    page = client.get(reverse("agreement-intervals", args=["tales"])).text
    assert "agree well enough" not in page
    assert "Too soon to say" in page

    reasons = failed("--gate", "off")
    assert set(reasons) == {"disputes", "detectable_gap", "agreement", "own_passages", "distractors"}
    assert "keeps out 9 of the 14 passages that readers finished (64%)" in reasons["disputes"]
    assert "With 5 scored labels in 5 passages" in reasons["detectable_gap"]
    assert "5 of 5 passages (100%)" in reasons["own_passages"]
    steps = client.get("/b/tales/").context["overview"].steps
    assert [step.title for step in steps if step.is_ticked] == ["Tropes"]  # the pooled gate would pass


def test_own_passages_that_name_no_writer_are_said_to_be_unchecked(fourteen):
    fourteen.passages.update(source="own", written_by=None)
    checks = story.command("readiness", "--gate=off", "--json")["checks"]
    [detail] = [check["detail"] for check in checks if check["name"] == "own_passages"]
    assert "leaves out 5 passages of your own writing with no writer on record" in detail


def test_what_was_left_unsettled_or_settled_by_nobody_on_record_is_said(fourteen, owner, signed_in):
    client = signed_in(owner)
    assert "more passages could change it" in client.get("/b/tales/agreement/?table=tropes").text
    story.command("adjudicate", "p0", "t20", "present", "--json")
    story.command("adjudicate", "p0", "t40", "absent", "--json")
    release = freeze(fourteen, "v1", Gate.OFF, None)
    assert "and 1 at the command line" in client.get(release.get_absolute_url()).text
    assert "keeps out 8 of the 14" in client.get(reverse("leaderboard", args=["tales", "v1"])).text


def test_a_gate_that_scores_one_trope_fails_on_what_it_leaves_out(sound):
    reasons = failed("--gate", "on")
    assert "covers 20 of the 140 labels that readers gave its passages (14%)" in reasons["labels_scored"]
    assert "nothing on 99% of the 150 tropes" in reasons["free_guesses"]
    assert "pooled gate" in reasons["free_guesses"]
    assert failed("--gate", "pooled") == {}


def test_runs_add_their_checks_and_homes_ticks_follow_them(sound, owner, signed_in):
    release = freeze(sound, "v1", Gate.POOLED, None)
    assert failed("v1") == {}
    evenings.run(release, "lost", lambda number: ["t148"])
    reasons = failed("v1")
    assert set(reasons) == {"spread", "transcripts", "probes", "rechecks"}
    assert "scores 0.00, which is not clearly above" in reasons["spread"]
    assert "0 of the best model's 60 guesses" in reasons["rechecks"]
    evenings.run(release, "fair", lambda number: truth(number)[:1])
    assert "spread" not in failed("v1")
    evenings.run(release, "perfect", truth)
    assert "no room to tell good models apart" in failed("v1")["spread"]

    steps = signed_in(owner).get("/b/tales/").context["overview"].steps
    assert [step.title for step in steps if step.is_ticked] == ["Tropes", "Passages", "Label", "Review"]


def test_model_labelled_gold_has_no_agreement_between_people(sound):
    story.configure(sound, notice="These passages are model-labelled.")
    assert list(failed("--gate", "pooled")) == ["agreement"]


def previewed(client, query):
    """The fields that the preview adds to the form, with every box ticked."""
    page = client.get(f"/b/tales/release-preview/?{query}").text
    fields = dict(re.findall(r'name="(outline|acknowledged)" value="([^"]*)"', page))
    return fields | dict(part.split("=") for part in query.split("&")) | {"name": "v1"}


def test_a_page_asks_for_an_acknowledgement_and_the_failures_stay_beside_the_scores(
    fourteen, owner, signed_in, client, tmp_path
):
    theirs = signed_in(owner)
    form = previewed(theirs, "gate=off")
    assert (
        "Nothing was frozen" in theirs.post("/b/tales/releases/", form | {"acknowledged": "agreement"}).text
    )
    assert not fourteen.releases.exists()
    assert theirs.post("/b/tales/releases/", form).status_code == 302
    assert AuditEvent.objects.filter(action="release.acknowledged").count() == 1
    assert "the release fails 5 of 7 readiness checks" in theirs.get("/b/tales/leaderboard/v1/").text

    warned = io.StringIO()
    call_command("publish", "v1", str(tmp_path / "out"), stdout=io.StringIO(), stderr=warned)
    assert "Warning: With 5 scored labels" in warned.getvalue()
    results = json.loads((tmp_path / "out" / "results.json").read_text())
    assert results["readiness"]["ready"] is False
    said = {"index.html": "fails 5 of 7", "write-up.md": "fails 5 of 7", "README.md": "fails 5 readiness"}
    for name, words in said.items():
        text = (tmp_path / "out" / name).read_text()
        # Figures over so few passages would hint at their labels.
        assert (words in text, "5 scored labels" in text) == (True, False), name


def test_a_bundle_says_how_many_of_its_scored_tropes_occur(sound, tmp_path):
    story.command("release", "v1", "--gate", "off")
    story.command("publish", "v1", tmp_path / "out")
    assert "121 of those tropes occur" in (tmp_path / "out" / "write-up.md").read_text()


def test_a_release_that_relied_on_the_old_kind_of_drill_says_so(sound, curator, signed_in, monkeypatch):
    as_json = Agreement.as_json

    def as_it_was_stored(self, *arguments, **options):
        stored = as_json(self, *arguments, **options)
        del stored["drill_rule"]
        return stored | {"tropes": [one | {"by_drill": one["id"] == "t0"} for one in stored["tropes"]]}

    monkeypatch.setattr(Agreement, "as_json", as_it_was_stored)
    for gate in (Gate.ON, Gate.OFF):
        freeze(sound, gate, gate, None)
    assert "It scores 1 trope (t0) on the strength of a drill that left out" in failed("on")["drills"]
    assert "drills" not in failed("off")
    for page in ("releases", "leaderboard"):
        assert "a drill that left out" in signed_in(curator).get(f"/b/tales/{page}/on/").text


def test_a_command_warns_and_freezes(fourteen):
    warned = io.StringIO()
    call_command("release", "v1", "--gate", "off", stdout=io.StringIO(), stderr=warned)
    assert warned.getvalue().count("Warning: ") == 5
    assert fourteen.releases.count() == 1


def test_a_freeze_is_refused_when_a_drill_ends_after_its_preview(ann, ben, curator, signed_in):
    benchmark = evenings.benchmark_of(20)
    benchmark.annotators.add(ann, ben)
    for number in range(20):
        story.read(benchmark, ann, f"p{number}", *truth(number), *["t100"] * (number < 8))
        story.read(benchmark, ben, f"p{number}", *truth(number), *["t100"] * (number < 1))
    client = signed_in(curator)
    form = previewed(client, "gate=on")
    start_drill(benchmark, "t100", None)
    for reader in (ann, ben):
        for item in items_for(reader, benchmark):
            answer(item, reader, benchmark, int(item.version.passage.key[1:]) < 8)

    assert "1 trope would now be scored: t100." in client.post("/b/tales/releases/", form).text
    assert not benchmark.releases.exists()
    page = client.post("/b/tales/releases/", previewed(client, "gate=on"), follow=True)
    assert page.context["release"].scored == ["t0", "t100"]
    assert {passage.key for passage in page.context["page"]} == {f"p{n}" for n in range(20)}
    assert "drills" not in {check.name for check in Board(benchmark.releases.get()).checks}


def test_a_freeze_is_refused_when_a_passage_has_joined_or_the_preview_is_forged(ann, ben, curator, signed_in):
    benchmark, client = evenings.agreed(3, ann, ben), signed_in(curator)
    form = previewed(client, "gate=off")
    story.load(benchmark, "passages", [{"id": "late", "text": "It came late."}])
    story.load(benchmark, "gold", [{"passage": "late", "tropes": ["t1"]}])
    assert "1 passage would now go in: late." in client.post("/b/tales/releases/", form).text
    assert "out of date" in client.post("/b/tales/releases/", form | {"outline": "x"}).text
    assert not benchmark.releases.exists()
