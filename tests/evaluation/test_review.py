"""From reading transcripts to scores that moved."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from evaluation.calls.models import Call
from evaluation.releases.freezing import freeze
from evaluation.releases.models import Gate
from evaluation.review.reading import doubted_labels, reading_list
from evaluation.runs.models import Answer, Run
from evaluation.runs.results import result_of
from tests.evaluation.conftest import run
from tests.support import story
from tests.support.story import CURSE, HAZARD, REVENGE, command
from tropebench.files.report import Edit


def import_answers(tmp_path, name, replies, release="v1"):
    rows = [{"passage": key, "response": text} for key, text in replies.items()]
    command("run", release, name, "--answers", story.write(tmp_path / f"{name}.jsonl", rows))
    return Run.objects.filter(name=name).first()


def test_the_reading_list_is_fifty_spread_from_best_to_worst(curator, tmp_path):
    benchmark = story.make_benchmark(passages=story.many_passages(150))
    story.load(benchmark, "gold", [{"passage": f"p{n}", "tropes": [CURSE]} for n in range(150)])
    freeze(benchmark, "v1", Gate.OFF, None)
    replies = ["Revenge", "Curse", "Curse, Revenge"]
    listed = reading_list(
        import_answers(tmp_path, "m", {f"p{n}": replies[n % 3] for n in range(150)}), curator
    )
    texts = [Answer.objects.get(pk=pk).text for pk in listed]
    assert texts == ["Curse"] * 17 + ["Curse, Revenge"] * 16 + ["Revenge"] * 17


@pytest.mark.django_db(transaction=True)
def test_an_alias_and_a_corrected_label_move_the_score_with_no_new_calls(
    release, benchmark, add, model_server, curator, signed_in, worker_here
):
    replies = {"fisherman": '["Dead Teacher"]', "miller": '["Revenge"]', "bus": '["Curse"]'}
    model_server.answer = lambda message: next(text for word, text in replies.items() if word in message)
    first, client = run(release, add()).run, signed_in(curator)
    command("probe", "v1", "m")
    url = f"/b/tales/transcripts/{client.get(f'/b/tales/results/{first.pk}/review/').context['next']}/"
    for _ in range(3):
        page = client.get(url)
        passage = page.context["transcript"].answer.passage
        assert "Tropes:" in page.text
        fix = {"fisherman": {"alias": "Dead Teacher", "trope": HAZARD}, "bus": {"trope": "Curse"}}.get(
            passage.key
        )
        if fix:
            assert client.post(f"/b/tales/released/{passage.pk}/fix/", fix).context["done"]
        verdict = {"fisherman": "grader_fault", "bus": "label_fault"}.get(passage.key, "fine")
        url = client.post(url, {"verdict": verdict}).url
    assert client.get(url).context["verdicts"] == {"Fine": 1, "Grader fault": 1, "Label fault": 1}
    assert "3 of 3" in client.get("/b/tales/leaderboard/v1/").text

    command("adjudicate", "bus", "Curse", "present")
    command("release", "v2", "--gate", "off")
    asked = len(model_server.requests)
    [move] = client.post("/b/tales/releases/v2/regrade/", follow=True).context["moves"]
    assert (move.before, move.after, len(model_server.requests)) == (0.4, 1, asked)
    row = command("leaderboard", "v2", "--json")["rows"][0]
    assert (row["model"], row["reviewed"], row["recognized"]) == ("m", 1, 0)
    assert command("leaderboard", "v1", "--json")["rows"][0]["f1"] == 0.4


@pytest.mark.django_db(transaction=True)
def test_regrading_never_calls_a_model(release, benchmark, add, tmp_path):
    run(release, add())
    import_answers(tmp_path, "elsewhere", {"fisherman": "Curse", "miller": "Revenge", "bus": "None"})
    story.change(benchmark, CURSE, Edit.WORDING, absent_when="It is luck.")
    command("release", "v2", "--gate", "off")
    found = command("regrade", "v2", "--json")
    assert found["not_regraded"] == ["m: it needs 3 new calls, so start a run of it."]
    assert [(move["model"], move["after"]) for move in found["moves"]] == [("elsewhere", 0.5)]
    assert Call.objects.count() == 3


@pytest.mark.parametrize(
    ("form", "says"),
    [
        ({"alias": "Revenge", "trope": CURSE}, "already stands for"),
        ({"trope": "Nonsense"}, "not in the vocabulary"),
    ],
)
def test_a_fix_that_makes_no_sense_says_why(release, curator, signed_in, form, says):
    assert says in signed_in(curator).post(f"/b/tales/released/{release.passages.first().pk}/fix/", form).text


def test_the_labels_that_most_models_disagree_with_are_listed_if_they_are_open(
    release, benchmark, curator, owner, tmp_path
):
    for name, miller in (("a", "Curse"), ("b", "Curse, Revenge"), ("c", "Revenge")):
        last = import_answers(tmp_path, name, {"fisherman": "None", "miller": miller, "bus": "None"})
    models, doubts = doubted_labels(release, curator)
    assert (models, [(d.passage.key, d.key, d.is_gold, d.models) for d in doubts]) == (
        3,
        [("fisherman", HAZARD, True, 3), ("miller", CURSE, False, 2)],
    )
    benchmark.annotators.add(owner)
    story.read(benchmark, owner, "miller", REVENGE)
    assert [doubt.passage.key for doubt in doubted_labels(release, owner)[1]] == ["miller"]
    assert [Answer.objects.get(pk=pk).passage.key for pk in reading_list(last, owner)] == ["miller"]


def test_a_wrong_guess_stands_beside_its_rule_and_can_be_made_gold(
    release, benchmark, curator, signed_in, tmp_path
):
    replies = {"fisherman": "[]", "miller": '["Evil Mentor"]', "bus": '["Curse"]'}
    answers = {one.passage.key: one for one in import_answers(tmp_path, "m", replies).answers.all()}
    client = signed_in(curator)
    page = client.get(f"/b/tales/transcripts/{answers['bus'].pk}/").text
    assert "Ill-wishing works." in page
    assert "This is present" in page

    def press(key, trope):
        return client.post(
            f"/b/tales/released/{answers[key].passage_id}/fix/", {"trope": trope, "present": "on"}
        )

    assert "It is now gold" in press("bus", CURSE).text
    assert set(story.gold(benchmark, "bus").labels.present) == {CURSE}
    story.change(benchmark, story.EVIL, present_when="The teacher is wicked.")
    assert "Its rule has been changed" in press("miller", story.EVIL).text
    assert set(story.gold(benchmark, "miller").labels.present) == {REVENGE}


def test_an_unsure_reply_comes_first_and_blocks_readiness_until_a_person_says_what_it_meant(
    release, benchmark, curator, signed_in, tmp_path
):
    def standing(name="v1"):
        board = command("leaderboard", name, "--json")
        [row] = [row for row in board["rows"] if row["model"] == "wordy"]
        check = next((one["ok"] for one in board["readiness"]["checks"] if one["name"] == "unsure"), None)
        return round(row["f1"], 2), row["unsure"], row["clarified"], check

    unsure = "### Revenge\nShe opens the sluice.\n\nCurse\n\nThat one is a stretch."
    wordy = import_answers(tmp_path, "wordy", {"fisherman": f'["{HAZARD}"]', "miller": unsure, "bus": "[]"})
    assert standing() == (0.5, 1, 0, True)  # alone, it has no rank to lose
    import_answers(tmp_path, "terse", {"fisherman": "[]", "miller": "Revenge", "bus": "[]"})
    assert standing() == (0.5, 1, 0, False)

    url, client = f"/b/tales/transcripts/{reading_list(wordy, curator)[0]}/", signed_in(curator)
    assert "The grader is unsure" in (page := client.get(url).text)
    assert "\nCurse</textarea>" in page
    assert "these very words" not in page
    assert "(1 unsure reply)" in command("leaderboard", "v1")
    shared = wordy.answers.get(passage__key="bus")
    assert "2 other replies have these very words" in client.get(f"/b/tales/transcripts/{shared.pk}/").text
    review = f'href="/b/tales/results/{wordy.pk}/review/"'
    assert f"{review}>1 unsure reply" in client.get("/b/tales/leaderboard/", follow=True).text
    client.post(url, {"verdict": "fine"})
    assert "still unsure" in client.get(f"/b/tales/results/{wordy.pk}/review/").text
    assert "Name the tropes that it meant" in client.post(url, {"meant": ""}).text
    for nothing in ({"meant": "None."}, {"meant": "Curse", "nothing": ""}):
        assert "it meant: no tropes" in client.post(url, nothing, follow=True).text
        assert standing()[:3] == (0.67, 0, 1)
        client.post(url, {"meant": "", "take_back": ""})
        assert standing() == (0.5, 1, 0, False)
    assert "not in the vocabulary" in client.post(url, {"meant": "Revenj"}).text
    client.post(url, {"meant": "Revenge"})
    assert standing() == (1, 0, 1, None)
    assert "(1 reply settled by a person)" in command("leaderboard", "v1")
    command("release", "v2", "--gate", "off")
    command("regrade", "v2")
    assert standing("v2") == (1, 0, 1, None)


@pytest.mark.django_db(transaction=True)
def test_content_that_comes_as_a_list_of_parts_is_read_live_and_from_a_file(
    release, add, model_server, tmp_path
):
    parts = [
        {"type": "thinking", "thinking": [{"type": "text", "text": '{"tropes": ["Curse"]}'}]},
        {"type": "text", "text": '{"tropes": '},
        {"type": "text", "text": '["Revenge"]}'},
    ]
    model_server.answer = lambda _: {
        "message": {"role": "assistant", "content": parts},
        "finish_reason": "stop",
    }
    assert {graded.wrong + graded.hits for _, graded in run(release, add()).answers} == {(REVENGE,)}
    replies = {"fisherman": parts, "miller": ['{"tropes": ["Revenge"]}'], "bus": ["Revenge"]}
    answers = result_of(import_answers(tmp_path, "file", replies)).answers
    assert {(graded.wrong + graded.hits, graded.invented) for _, graded in answers} == {((REVENGE,), ())}


def test_the_doubted_labels_take_as_many_queries_for_one_as_for_many(curator, signed_in, tmp_path):
    benchmark = story.make_benchmark(passages=story.many_passages(9))
    story.load(benchmark, "gold", [{"passage": f"p{n}", "tropes": [CURSE]} for n in range(9)])
    client, queries = signed_in(curator), []
    for release, doubted, models in (("v1", 1, "ab"), ("v2", 9, "abcde")):
        freeze(benchmark, release, Gate.OFF, None)
        for model in models:
            import_answers(
                tmp_path, model, {f"p{n}": "[]" if n < doubted else "Curse" for n in range(9)}, release
            )
        client.get(url := f"/b/tales/releases/{release}/doubts/")
        with CaptureQueriesContext(connection) as made:
            assert len(client.get(url).context["page"]) == doubted
        queries.append(len(made))
    assert queries[0] == queries[1]
