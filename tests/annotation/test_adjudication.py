"""The curator's pages: settling, dropping, undoing and the inbox."""

import pytest

from annotation.adjudication.reversing import reopen
from annotation.gold.models import Ruling
from tests.support import story
from tests.support.story import CURSE, EVIL, HAZARD, REVENGE


@pytest.fixture
def disputed(benchmark, ann, ben):
    for key, anns, bens in (
        ("fisherman", [HAZARD, CURSE], [HAZARD]),
        ("miller", [REVENGE], []),
        ("bus", [], [CURSE]),
    ):
        story.read(benchmark, ann, key, *anns)
        story.read(benchmark, ben, key, *bens)
    return benchmark


def url(benchmark, key):
    return f"/b/tales/adjudicate/{benchmark.passages.get(key=key).pk}/"


def save(client, benchmark, key, outcomes, seen=0, query="", **more):
    form = {f"outcome-{benchmark.tropes.get(key=trope).pk}": outcome for trope, outcome in outcomes.items()}
    return client.post(
        url(benchmark, key) + query, {"revision": benchmark.revision, "rulings_seen": seen, **form, **more}
    )


def test_the_queue_by_trope_passes_over_other_disagreements(disputed, curator, signed_in):
    client, query = signed_in(curator), f"?trope={disputed.tropes.get(key=CURSE).pk}"
    assert [(row[0], row[-1]) for row in client.get("/b/tales/adjudicate/").context["tropes"]] == [
        ("Curse", 2),
        ("Revenge", 1),
    ]
    assert (
        save(client, disputed, "fisherman", {CURSE: "absent"}, query=query).url
        == url(disputed, "bus") + query
    )
    assert client.get(url(disputed, "miller") + "?next=1").url == url(disputed, "bus")


def test_the_readers_stand_side_by_side_with_no_names(disputed, curator, signed_in):
    page = signed_in(curator).get(url(disputed, "miller")).text
    assert "Reader 2" in page
    assert not {"ann", "ben"} & set(page.replace(">", " ").replace("<", " ").split())


def test_one_save_settles_adds_and_tops_up_and_an_undo_takes_it_all_back(disputed, curator, signed_in):
    client, before = signed_in(curator), story.gold(disputed, "miller")
    more = {"added": "Evil Mentor", "added_as": "inverted", "distractors": [CURSE], "reason": "On balance."}
    save(client, disputed, "miller", {REVENGE: "undecidable"}, **more)
    labels = story.gold(disputed, "miller").labels
    assert (labels.present, labels.distractors, REVENGE in labels.asked) == (
        {EVIL: "inverted"},
        {CURSE},
        False,
    )

    client.post(url(disputed, "miller") + "reverse/", {"rulings_seen": 1, "undo": 1, "reason": "Too hasty."})
    assert story.gold(disputed, "miller") == before
    history = client.get(url(disputed, "miller")).context["history"]
    assert [(ruling.by, ruling.reason) for ruling, _ in history] == [
        (curator, "Too hasty."),
        (curator, "On balance."),
    ]


def test_a_second_curator_is_stopped_and_keeps_what_they_typed(disputed, curator, owner, signed_in):
    save(signed_in(curator), disputed, "miller", {REVENGE: "present"})
    refused = save(signed_in(owner), disputed, "miller", {REVENGE: "absent"}, reason="MY-REASON")
    assert "Someone else has just changed" in refused.text
    assert "MY-REASON" in refused.text
    stale = {"rulings_seen": 0, "reason": "Dull."}
    assert (
        "Someone else" in signed_in(owner).post(url(disputed, "miller") + "reverse/", stale, follow=True).text
    )
    assert Ruling.objects.count() == 1


def test_a_dropped_passage_stays_out_of_releases_until_that_is_undone(disputed, curator, signed_in):
    client, reverse = signed_in(curator), url(disputed, "miller") + "reverse/"
    save(client, disputed, "fisherman", {CURSE: "absent"})
    save(client, disputed, "miller", {REVENGE: "present"})
    assert "Say why" in client.post(reverse, {"rulings_seen": 1}, follow=True).text
    client.post(reverse, {"rulings_seen": 1, "reason": "It retells a known story."})
    assert story.command("release", "v1", "--gate", "off", "--json")["passages"] == 1
    client.post(reverse, {"rulings_seen": 2, "undo": 2})
    assert story.command("release", "v2", "--gate", "off", "--json")["passages"] == 2
    assert story.agreement(disputed).passages == 3


def test_a_label_that_is_sent_back_is_open_until_it_is_settled_again(disputed, curator, signed_in):
    for _ in range(2):
        reopen(disputed.passages.get(key="fisherman"), HAZARD, "Does he die?", curator)
    gold = story.gold(disputed, "fisherman")
    assert (gold.disputed, HAZARD in gold.labels.asked) == ({HAZARD, CURSE}, False)
    assert "Sent back: Does he die?" in signed_in(curator).get(url(disputed, "fisherman")).text
    save(signed_in(curator), disputed, "fisherman", {HAZARD: "present", CURSE: "absent"}, seen=1)
    assert story.gold(disputed, "fisherman").disputed == set()


def test_flags_reach_the_inbox_and_leave_it_when_they_are_done(disputed, ann, curator, signed_in):
    flag = ann.readings.first().flags.create(kind="missing_trope", text="The sea as a character")
    client = signed_in(curator)
    assert "?proposal=The%20sea" in client.get("/b/tales/adjudicate/inbox/").text
    assert "The sea" not in client.post(f"/b/tales/adjudicate/inbox/{flag.pk}/", follow=True).text
    assert "marked done by curator" in client.get("/b/tales/adjudicate/inbox/?done").text
