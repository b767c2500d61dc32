import pytest

from annotation.practice.course import Course
from tests.support import story
from tests.support.desk import Desk
from tests.support.story import CURSE, HAZARD, MENTOR, REVENGE

REAL = "A passage that counts."


@pytest.fixture
def benchmark(ann, ben):
    """Practice goes by length: the miller, then the fisherman, and the bus last because it has no trope."""
    made = story.make_benchmark(
        passages=[*({**p, "split": "practice"} for p in story.PASSAGES), {"id": "real", "text": REAL}]
    )
    story.load(made, "gold", story.GOLD)
    story.configure(made, practice_passages=2)
    made.annotators.add(ann, ben)
    return made


def answer(desk, *keys):
    desk.submit({f"mark:{key}": "present" for key in keys} or {"no_tropes": True})
    feedback = desk.page
    desk.open()
    return feedback


def test_a_newcomer_practises_with_feedback_that_quotes_the_rule_and_none_of_it_counts(
    benchmark, ann, signed_in
):
    desk = Desk.of(signed_in(ann))
    assert ("Practice 1 of 2" in desk.page, "Revenge" in desk.page) == (True, False)
    first = answer(desk, REVENGE, CURSE)
    assert [
        words
        for words in ("you found it", "A wrong is repaid.", "Tempting here", "It is bad luck.")
        if words not in first
    ] == []
    second = answer(desk, MENTOR)
    assert [
        words
        for words in ("you missed it", "The teacher dies.", "is more specific", "practice done")
        if words not in second
    ] == []
    assert REAL in desk.page
    assert story.dump(benchmark, "labels") == []


def test_practice_can_be_skipped_unless_a_pass_is_required(benchmark, ann, ben, signed_in):
    desk = Desk.of(signed_in(ann))
    desk.send("skip")
    assert REAL in desk.page
    story.configure(benchmark, practice_pass=0.5)
    assert "cannot be skipped" in Desk.of(signed_in(ben)).send("skip")["problem"]


def test_a_pass_goes_by_the_latest_passages(benchmark, ann, curator, signed_in):
    story.configure(benchmark, practice_pass=0.9)
    desk = Desk.of(signed_in(ann))
    answer(desk, CURSE)
    assert "Your score (F1) is 0.50" in answer(desk, HAZARD)
    assert "F1 0.50 after 2 passages" in signed_in(curator).get("/b/tales/team/").text
    answer(desk)
    assert REAL in desk.page


def test_without_a_pass_there_is_no_real_passage_until_the_curator_lets_them_in(
    benchmark, ann, curator, signed_in
):
    story.configure(benchmark, practice_pass=0.9)
    desk = Desk.of(signed_in(ann))
    for _ in range(3):
        answer(desk, CURSE)
    assert "Your practice score is 0.00, and this benchmark asks for 0.90" in desk.page
    signed_in(curator).post(f"/b/tales/team/{ann.pk}/let-in/")
    desk.open()
    assert REAL in desk.page


def test_a_practice_passage_moved_to_the_scored_split_is_not_read_by_those_who_saw_its_answer(
    benchmark, ann, signed_in
):
    desk = Desk.of(signed_in(ann))
    answer(desk, REVENGE)
    desk.send("skip")
    benchmark.passages.filter(key="miller").update(split="scored")
    answer(desk)
    assert desk.pk is None


def test_a_curator_alone_sets_the_gold_of_a_practice_passage(benchmark, curator, ann, signed_in):
    client, passage = signed_in(curator), benchmark.passages.get(key="real")
    client.post("/b/tales/passages/act/", {"action": "move", "passage": passage.pk, "split": "practice"})
    page = f"/b/tales/team/practice/{passage.pk}/"
    desk = Desk(lambda path: client.get(page), lambda path, body: client.post(path, body, "application/json"))
    assert desk.submit({f"mark:{CURSE}": "inverted"}) == {"location": "/b/tales/team/#practice"}
    assert story.gold(benchmark, "real").labels.present == {CURSE: "inverted"}
    assert Course(benchmark, ann).next_assignment().text == REAL
    assert signed_in(ann).get(page).status_code == 403
