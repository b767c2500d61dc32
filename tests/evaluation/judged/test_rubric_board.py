"""Rubric suites compare like with like, and their pages say what is so."""

import json
import re

import pytest
from django.core.management import CommandError

from evaluation.calls.models import LanguageModel
from evaluation.calls.queueing import Limits
from evaluation.judged import work
from evaluation.judged.rubrics.models import Label, Response
from evaluation.judged.rubrics.plan import RubricPlan
from tests.evaluation.judged.test_rubrics import FILTERED, QUESTION, ROOT, judge, load, run, script, suite  # noqa: F401
from tests.support.asking import drain, start
from tests.support.model_server import Refuse
from tests.support.story import command

# ruff: noqa: F811
pytestmark = pytest.mark.django_db(transaction=True)

HARD = {**QUESTION, "id": "hard", "question": "What is the root of 16?"}
CASES = [
    {"question": "sum", "answer": "four", "label": "pass"},
    {"question": "sum", "answer": "4", "label": "pass"},
]
EDIT = {"pass_when": "It says 4 or four.", "fail_when": "It does not.", "version": 1}


@pytest.fixture
def other(add):
    return add(name="other", litellm_id="openai/other")


def show():
    return command("rubrics", "show", "sums", "--json")


def board():
    return [(row["model"], row["pass_rate"], row["missing"]) for row in show()["rows"]]


def press(client, words, page=ROOT):
    """Press the button that completes a row, and allow its price."""
    form = re.search(rf"(?s)<form(?:(?!</form>).)*>{words}</button>", client.get(page).text)[0]
    fields = re.findall(r'name="(\w+)" value="([^"]*)"', form)
    start(client, page, {name: [v for n, v in fields if n == name] for name, _ in fields})
    drain()


def test_a_model_that_was_not_asked_the_new_questions_is_not_ranked_until_it_is(
    suite, load, other, model_server, admin, signed_in
):
    model_server.answer_as = lambda model, m: judge(m) if "to grade:" in m else "4" if "2+2" in m else "5"
    run("m", "other")
    load("questions", [HARD])
    run("m")
    assert board() == [("m", 0.5, None), ("other", None, 'it has not been asked "hard"')]
    press(signed_in(admin), "Run it")
    assert board() == [("m", 0.5, None), ("other", 0.5, None)]


def test_a_question_on_which_the_judge_always_failed_does_not_drop_out_and_can_be_asked_again(
    suite, load, model_server, admin, signed_in
):
    load("questions", [HARD])
    model_server.answer = lambda m: judge(m) if "to grade:" in m else "4" if "2+2" in m else "perhaps"
    run("m")
    assert board() == [("m", None, 'no reply of the judge\'s could be read on "hard"')]
    client, hard = signed_in(admin), suite.questions.get(key="hard")
    assert "does not say plainly either PASS or FAIL" in client.get(f"{hard.get_absolute_url()}answers/").text

    asked = len(model_server.requests)
    assert "has not helped" not in client.get(ROOT).text
    run("--ask-again")
    assert (board()[0][1], len(model_server.requests)) == (None, asked + 1)
    assert "Asking 2 times has not helped" in client.get(ROOT).text
    model_server.answer = lambda message: "FAIL"
    press(client, "Ask again")
    run("m")
    assert (board(), len(model_server.requests)) == ([("m", 0.5, None)], asked + 2)


def test_an_outage_of_the_judge_on_some_answers_or_a_refusal_of_all_leaves_a_model_unranked(
    suite, other, model_server
):
    answers = iter(["4", "4", "4", "4", "5"])
    model_server.answer_as = lambda model, m: {
        "judge": lambda: Refuse(400) if '"5"' in m else "PASS",
        "scripted": lambda: next(answers),
        "other": lambda: FILTERED,
    }[model]()
    with pytest.raises(CommandError, match="incomplete"):
        run("m", "other")
    assert board() == [
        ("m", None, 'calls to the judge failed on "sum"'),
        ("other", None, 'its provider refused every try at "sum"'),
    ]


def test_testing_one_question_with_another_judge_leaves_the_suite_its_own(
    suite, load, other, model_server, owner, signed_in
):
    script(model_server, "4")
    load("cases", CASES)
    run("m")
    client, page = signed_in(owner), suite.questions.get().get_absolute_url()
    unchanged = {**QUESTION, "version": 1, "test": "", "judge": other.pk}
    tested = start(client, page, unchanged)
    drain()
    assert (show()["judge"], board()) == ("j", [("m", 1, None)])
    assert "These verdicts are by other" in (shown := client.get(tested.page)).text
    assert shown.context["versions"][0][0].test.decided == 2

    settings = {"name": "sums", "nearness": 0.8, "judge": ""}
    assert "nothing would grade" in client.post(f"{ROOT}settings/", settings).text
    client.post(f"{ROOT}settings/", settings | {"judge": other.pk})
    assert (show()["judge"], board()) == ("other", [("m", 1, None)])  # its one answer is a test case
    assert run()["judge"] == "j"  # a command that names a judge has every answer graded by it


def test_a_judges_verdicts_under_two_settings_are_never_mixed(suite, load, model_server):
    script(model_server, "4")
    load("questions", [HARD])
    load("cases", CASES)
    run("m")
    LanguageModel.objects.filter(name="j").update(params={"temperature": 1})
    judge_pk, question = LanguageModel.objects.get(name="j").pk, suite.questions.get(key="sum")
    work.start(RubricPlan(suite.pk, judge=judge_pk, only_cases_of=question.pk), Limits(), None)
    drain()
    assert board() == [("m", None, 'its answers are not graded yet on "hard"')]


def test_a_shorter_run_keeps_the_answers_of_a_longer_one_unless_the_model_has_changed(suite, model_server):
    script(model_server, "4", "4", "4", "5", "5")
    run("m", "--concurrency=1")
    assert run("m", "--samples=1")["rows"][0]["pass_rate"] == 0.6
    LanguageModel.objects.filter(name="m").update(litellm_id="openai/newer")
    [cell] = run("m", "--samples=1")["rows"][0]["questions"]
    assert (cell["pass"], cell["fail"]) == (1, 0)


def test_two_labellers_who_differ_are_both_shown_and_a_curator_settles_it(
    suite, model_server, ann, ben, curator, signed_in
):
    script(model_server, "4")
    run("m")
    answer, client = Response.objects.get(), signed_in(curator)
    for person, label in ((ann, "fail"), (ann, "pass"), (ben, "fail")):
        signed_in(person).post(f"{ROOT}label/", {"response": answer.pk, "label": label})
    assert (show()["test_cases"], show()["disputed"]) == ({}, 1)
    assert "The labellers disagree on 1 answer" in client.get(ROOT).text
    page = client.get(answer.question.get_absolute_url()).text
    assert re.findall(r"(ann|ben): (\w+)", page) == [("ann", "PASS"), ("ben", "FAIL")]
    seen = {"seen": re.search(r'name="seen" value="(\d+)"', page)[1]}
    client.post(f"{ROOT}cases/{answer.pk}/", seen | {"label": "pass"})
    late = client.post(f"{ROOT}cases/{answer.pk}/", seen | {"label": "fail"}, follow=True)
    assert "Someone has just labelled that answer" in late.text
    assert (show()["judge_test"]["tp"], show()["disputed"], Label.objects.count()) == (1, 0, 4)


def test_an_edit_is_compared_with_the_last_version_that_was_judged(
    suite, load, model_server, owner, signed_in
):
    script(model_server)
    load("cases", CASES)
    run()
    for pass_when in ("It says 4, plainly.", "It says 4, I think.", "It says 4 or four."):
        load("questions", [{**QUESTION, "pass_when": pass_when}])
    run()
    page = signed_in(owner).get(suite.questions.get().get_absolute_url()).text
    assert re.findall(r"This edit fixed \d and broke \d|Against rubric \d", page) == [
        "This edit fixed 1 and broke 0",
        "Against rubric 1",
    ]
    assert len(model_server.requests) == 4


def test_a_refused_test_saves_nothing_and_saving_no_change_says_so(suite, load, owner, signed_in):
    load("cases", CASES)
    client, question = signed_in(owner), suite.questions.get()
    refused = client.post(page := question.get_absolute_url(), EDIT | {"test": "", "judge": ""})
    assert "Choose a judge" in refused.text
    assert "It says 4 or four.</textarea>" in refused.text
    assert (question.rubrics.count(), refused.context["form"].data["version"]) == (1, 1)
    assert re.findall(r"<button[^>]*>(Save[^<]*)", refused.text)[0] == "Save and test"  # which Enter presses
    assert "Saved as rubric 2." in client.post(page, EDIT, follow=True).text
    assert "Nothing was changed." in client.post(page, EDIT | {"version": 2}, follow=True).text


def test_after_an_answerers_401_the_advice_works_the_row_can_go_and_the_question_can_be_reworded(
    suite, load, other, model_server, admin, signed_in
):
    model_server.answer = lambda message: Refuse(401)
    with pytest.raises(CommandError, match="Not complete"):
        run("m", "other")
    client = signed_in(admin)
    assert {missing for *_, missing in board()} == {'its answers are missing on "sum"'}
    assert "no model ticked" not in client.get(ROOT).text
    assert "did not finish" in client.get(ROOT).text
    assert "did not finish" not in client.post(f"{ROOT}models/{other.pk}/remove/", follow=True).text
    load("questions", [{**QUESTION, "question": "What is 1+3?"}])
    assert board() == [("m", None, 'it has not been asked "sum"')]
    script(model_server, "4")
    press(client, "Run it")
    assert board() == [("m", 1, None)]
    assert "1+3" in json.dumps(model_server.requests[-2])
    assert (command("rubrics", "remove", "sums", "m", "--json"), board()) == ({"removed": "m"}, [])


def test_a_chart_tells_questions_with_long_ids_apart(suite, load, model_server, admin, signed_in):
    script(model_server, "4")
    ids = [f"arithmetic-word-problems-for-children-{level}" for level in ("easy", "hard")]
    load("questions", [{**QUESTION, "id": key} for key in ids])
    run("m")
    svg = signed_in(admin).get(f"{ROOT}chart.svg").text
    assert re.findall(r">(arith[^<]*)<", svg) == ["arithmet…or-children-easy", "arithmet…or-children-hard"]


def test_the_board_says_how_far_missing_verdicts_could_move_a_rate(suite, model_server, admin, signed_in):
    answers = iter(["4", "4", "5", "5", "5"])
    model_server.answer = lambda m: ("PASS" if '"4"' in m else "Hm.") if "to grade:" in m else next(answers)
    run("m")
    client = signed_in(admin)
    assert "its rate could be from 0.40 to 1.00" in client.get(ROOT).text
    model_server.answer = lambda message: "FAIL"
    press(client, "Ask again")
    assert (board(), "could be from" in client.get(ROOT).text) == ([("m", 0.4, None)], False)


def test_an_edit_during_a_run_keeps_its_answers_and_pays_for_no_judging(suite, load, model_server):
    script(model_server, "4")
    answerer, grader = (LanguageModel.objects.get(name=name).pk for name in "mj")
    work.start(RubricPlan(suite.pk, [answerer], grader), Limits(), None)
    load("questions", [{**QUESTION, "pass_when": "It says four."}])
    drain()
    assert (board(), len(model_server.requests)) == (
        [("m", None, 'its answers are not graded yet on "sum"')],
        5,
    )


def test_the_list_of_suites_counts_no_retired_question(suite, load, ann, signed_in):
    load("questions", [HARD])
    suite.questions.filter(key="hard").update(is_retired=True)
    assert "1 question." in signed_in(ann).get("/b/tales/judged/").text


def test_a_stale_page_does_not_put_the_old_judge_back(suite, other, model_server, owner, signed_in):
    script(model_server, "4")
    run("m")
    client, page = signed_in(owner), f"{ROOT}settings/"
    form = client.get(page).context["form"]
    stale = {name: form[name].value() for name in ("name", "nearness", "judge", "seen")}
    client.post(page, stale | {"judge": other.pk})
    assert "differs from theirs in: notice, judge" in client.post(page, stale | {"notice": "Mine."}).text
    assert show()["judge"] == "other"
