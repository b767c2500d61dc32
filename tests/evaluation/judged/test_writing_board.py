"""Writing suites compare like with like, and their pages say what is so."""

import json
import re

import pytest

from evaluation.calls.dispatcher import Dispatcher
from evaluation.calls.models import LanguageModel
from evaluation.jobs.planning import advance_all
from evaluation.jobs.standing import standing_of
from evaluation.judged.suites import import_into
from evaluation.judged.writing.families import without_names
from evaluation.judged.writing.models import Entry, Mark, Metric, Task, WritingSuite
from evaluation.judged.writing.transfer import KINDS, band_cells
from tests.evaluation.judged.test_rubric_board import press
from tests.evaluation.judged.test_writing import PANEL, ROOT, load, run, studio  # noqa: F401
from tests.support import story
from tests.support.asking import drain, start
from tests.support.story import command
from tests.support.studio import TASK
from tropebench.files.reader import Source

# ruff: noqa: F811
pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def few_drafts(studio):
    WritingSuite.objects.update(drafts=2)


def show():
    return command("writing", "show", "mine", "--json")


def missing():
    return {row["entry"]: row["missing"] for row in show()["rows"]}


def spoil(studio, is_spoilt):
    """Have the judges misquote whichever drafts are chosen, by judge and message."""
    answer = studio.answer
    studio.server.answer_as = lambda model, message: answer(model, message).replace(
        "went over", "leapt" if "draft to judge" in message and is_spoilt(model, message) else "went over"
    )


def test_an_entry_that_lost_a_task_is_not_ranked_on_the_rest_and_can_be_judged_again(
    studio, load, admin, signed_in
):
    load(TASK | {"id": "mill", "brief": "Describe the mill."})
    spoil(studio, lambda judge, message: "vole" in message and "the mill" in message)
    run("amber", "cedar", "--judge=birch")
    assert missing() == {"amber": None, "cedar": "it lacks usable marks on mill"}
    client, lost = signed_in(admin), Mark.objects.exclude(state="usable").first()
    assert "because its quotation is not in the draft" in client.get(f"{ROOT}drafts/{lost.draft_id}/").text

    assert "has not helped" not in client.get(ROOT).text
    press(client, "Ask again", ROOT)
    assert "Asking 2 times has not helped" in client.get(ROOT).text
    spoil(studio, lambda judge, message: False)
    asked = len(studio.server.requests)
    press(client, "Ask again", ROOT)
    run("--ask-again")
    assert (missing(), len(studio.server.requests)) == ({"amber": None, "cedar": None}, asked + 4)


def test_an_entry_that_lost_a_judge_is_not_ranked_beside_one_that_did_not(studio, admin, signed_in):
    spoil(studio, lambda judge, message: judge == "cedar" or (judge == "amber" and "vole" in message))
    run("amber", "cedar", *PANEL)
    assert missing() == {"amber": None, "cedar": "it lacks usable marks by amber on weir"}
    assert "No score counts cedar, since all its marks" in signed_in(admin).get(ROOT).text


def test_running_one_entry_with_one_judge_leaves_the_panel_which_is_changed_on_purpose(
    studio, owner, signed_in
):
    studio.bias = {("birch", "birch"): 25}
    before = run("amber", "birch", *PANEL)["rows"]
    assert run("birch", "--judge=birch")["rows"] == before
    client, birch = signed_in(owner), LanguageModel.objects.get(name="birch")
    start(client, ROOT, {"entries": [entry.pk for entry in Entry.objects.all()], "judges": birch.pk})
    drain()
    assert show()["rows"] == before
    client.post(f"{ROOT}judges/", {"judges": birch.pk})
    assert [row["entry"] for row in show()["rows"]] == ["birch", "amber"]
    command("writing", "set", "mine", *PANEL)
    assert show()["rows"] == before


def test_a_recipes_drafts_under_its_helpers_family_are_explained(studio, admin, signed_in):
    command("writing", "entry", "mine", "revised", "amber", "--reviewer=birch")
    run("revised", "cedar", *PANEL)
    page = signed_in(admin).get(f"{ROOT}judges/").text
    assert "Drafts by birch, or with its help" in page
    assert "The drafts of revised count under both amber and its helper's family, birch" in page


@pytest.mark.parametrize(
    ("litellm_id", "draft", "seen"),
    [
        ("openai/gpt-5", "He ran fast. I am fast.", None),
        ("ollama/llama3", "The llama spat. As llama herds do, they followed.", None),
        ("anthropic/claude-opus-5", "Claude lit the lamp, as Claude always did.", None),
        (
            "anthropic/claude-opus-5",
            "I'm Claude, made by Anthropic.\n— Claude",
            "I'm [name], made by [name].\n— [name]",
        ),
        ("ollama/llama3", "As Llama, I wrote this. Llama-3.1 out.", "As [name], I wrote this. [name] out."),
    ],
)
def test_a_word_of_the_story_is_not_taken_for_the_writers_name(litellm_id, draft, seen):
    model = LanguageModel(name="fast", litellm_id=litellm_id)
    assert without_names(draft, "fast", [model], "") == (seen or draft)


def test_an_edit_during_a_run_is_not_paid_for_and_its_page_says_what_happens(studio, owner, signed_in):
    run("amber", "--judge=birch")
    command("writing", "set", "mine", "--drafts=4")
    client, task = signed_in(owner), Task.objects.get()
    chosen = {"entries": Entry.objects.get().pk, "judges": LanguageModel.objects.get(name="birch").pk}
    work = start(client, ROOT, chosen)
    advance_all()
    edit = {**TASK, "brief": "EDITED", "format": "prose", "play": "straight"}
    shown = client.post(page := f"{ROOT}tasks/{task.pk}/", edit)
    assert "A run is under way" in shown.text
    assert "Nothing is spent" not in shown.text
    client.post(page, shown.context["form"].data.dict())
    Dispatcher().drain()
    drain()
    assert not [request for request in studio.server.requests if "EDITED" in str(request)]
    assert "changed since it was priced" in standing_of(work).status


def test_an_edit_conflict_is_a_plain_sentence(curator, signed_in):
    edit = {**TASK, "format": "prose", "play": "straight", "seen": "an older state"}
    page = signed_in(curator).post(f"{ROOT}tasks/{Task.objects.get().pk}/", edit).text
    assert 'role="alert">Someone has just changed this.' in page
    page = signed_in(curator).post(f"{ROOT}tasks/{Task.objects.get().pk}/", edit | {"notes": "Stale."}).text
    assert re.search(r"differs from theirs in: [\w ]*notes\.", page)


def test_a_mark_that_is_lost_on_one_draft_shifts_no_weight_to_the_other_metrics(studio):
    def answer(model, message):
        if "The draft to judge" not in message:
            return written(model, message)
        is_hook = hook in message
        if not is_hook and "vole went over the weir 1 " in message:
            return "Hm."
        band, score = (6, 90) if is_hook else (3, 40)
        return json.dumps({"band": band, "score": score, "reason": "So.", "quotation": "went over the weir"})

    written, hook, studio.server.answer_as = studio.answer, Metric.objects.get(key="hook").question, answer
    amber, cedar = run("amber", "cedar", "--judge=birch")["rows"]
    assert Mark.objects.exclude(state="usable").exists()
    assert 40 < amber["score"] == pytest.approx(cedar["score"])


def test_a_lost_mark_on_a_bad_draft_is_not_replaced_by_a_good_drafts(studio, admin, signed_in):
    def answer(model, message):
        if "The draft to judge" not in message:
            return written(model, message)
        band, score = (2, 25) if "weir 1 " in message.partition("The draft to judge")[2] else (6, 85)
        quotation = "leapt the dam" if (model, band) == ("cedar", 2) else "went over the weir"
        return json.dumps({"band": band, "score": score, "reason": "So.", "quotation": quotation})

    written, studio.server.answer_as = studio.answer, answer
    [row] = run("amber", "--judge=birch", "--judge=cedar")["rows"]
    assert row["scores"] == pytest.approx([25, 85])
    assert "2 marks thrown out" in signed_in(admin).get(ROOT).text


def test_a_stale_page_does_not_put_a_removed_judge_back(studio, owner, signed_in):
    client, page = signed_in(owner), f"{ROOT}judges/"
    amber, birch = (LanguageModel.objects.get(name=name).pk for name in ("amber", "birch"))
    stale = {"judges": [amber, birch], "seen": client.get(page).context["form"]["seen"].value()}
    assert client.post(page, stale | {"judges": amber}).status_code == 302
    assert "Someone has just changed this" in (refused := client.post(page, stale)).text
    assert WritingSuite.objects.get().judges.count() == 1
    assert client.post(page, stale | {"seen": refused.context["form"]["seen"].value()}).status_code == 302


def test_an_edit_says_how_many_of_peoples_choices_it_sets_aside(studio, curator, signed_in):
    run("amber", "cedar")
    pair = signed_in(curator).get(f"{ROOT}rate/").context
    signed_in(curator).post(f"{ROOT}rate/", {"left": pair["left"], "right": pair["right"], "left_wins": 1})
    edit = {**TASK, "brief": "Another.", "format": "prose", "play": "straight"}
    assert (
        "choices in 1 pair go with"
        in signed_in(curator).post(f"{ROOT}tasks/{Task.objects.get().pk}/", edit).text
    )


def test_an_entry_is_not_ranked_on_only_the_drafts_that_kept_a_mark(studio):
    spoil(studio, lambda judge, message: "vole went over the weir 1 " in message)
    run("amber", "cedar", "--judge=birch")
    assert missing() == {"amber": None, "cedar": "it lacks usable marks for 1 draft on weir"}


@pytest.mark.parametrize("kind", ["task", "metric", "entry"])
def test_a_part_can_be_added_to_a_suite_that_has_been_run(studio, curator, signed_in, kind):
    run("amber", "--judge=birch")
    fields = {
        "task": {**TASK, "brief": "Another.", "format": "prose", "play": "straight"},
        "metric": {
            "aspect": "A",
            "weight": 1,
            "question": "Good?",
            **{f"band{n}": "So." for n in range(1, 7)},
        },
        "entry": {"model": LanguageModel.objects.get(name="cedar").pk, "recipe": "plain", "times": 1},
    }[kind]
    page = WritingSuite.objects.get().url(f"new-{kind}")
    saved = signed_in(curator).post(page, fields | {"key": "new"}, follow=True)
    assert "Saved. Every finished draft and mark still counts. The next run makes" in saved.text


def test_an_import_names_the_band_that_it_changes():
    hook = Metric.objects.get(key="hook")
    row = {"id": "hook", "question": hook.question, **band_cells(hook), "band2": "Dull."}
    source = Source("m.jsonl", story.jsonl([row]).encode())
    [change] = import_into(hook.suite, KINDS["metrics"], source, None).changed
    assert [(one.field, one.after) for one in change.fields] == [("band2", "Dull.")]
