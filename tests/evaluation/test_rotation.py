import datetime

import pytest

from evaluation.leaderboard.board import Board
from tests.support import planted, story
from tests.support.story import HAZARD, command

pytestmark = pytest.mark.django_db(transaction=True)


def test_what_is_due_and_what_its_replacements_must_cover(add, model_server, worker_here, curator, signed_in):
    today = datetime.date.today()
    extra = [
        planted.passage("old", public_since="2020-01-31"),
        planted.passage("new", public_since=str(today)),
    ]
    benchmark = planted.plant(6, 0, extra)
    story.configure(benchmark, replace_after_months=1)
    planted.release(benchmark)
    model_server.answer = lambda message: (
        text if (text := planted.prose("s3"))[:60] in message else "No idea."
    )
    add()
    command("probe", "v1", "m")

    found = command("rotation", "--json")
    assert found["due"] == [
        {"passage": "ZQs3", "replace_by": None, "recognized_by": ["m"]},
        {"passage": "ZQold", "replace_by": "2020-02-29", "recognized_by": []},
    ]
    assert ([one["passage"] for one in found["later"]], found["never_published"]) == (["ZQnew"], 5)
    assert found["to_cover"] == [{"trope": "Mentor Occupational Hazard", "passages": 2}]
    assert "29 Feb 2020" in signed_in(curator).get("/b/tales/passages/rotation/").text

    before = command("agreement", "--json")
    assert command("retire", "--due", "--json") == {"passages": 2}
    assert command("agreement", "--json") == before
    story.load(benchmark, "passages", [planted.passage("fresh")])
    story.load(benchmark, "gold", [{"passage": "ZQfresh", "tropes": [HAZARD]}])
    assert command("rotation", "--json")["to_cover"][0]["passages"] == 1

    command("retire", "ZQold", "--to-demo")
    released = dict(planted.release(benchmark, "v2").passages.values_list("key", "split"))
    assert ("ZQs3" in released, released["ZQold"]) == (False, "demo")
    command("retire", "ZQs3", "--undo")
    assert planted.release(benchmark, "v3").passages.filter(key="ZQs3").exists()


def test_one_action_pays_only_for_new_passages_and_compares_on_the_shared_ones(
    add, model_server, worker_here
):
    benchmark = planted.plant(6, 0)
    first = planted.release(benchmark)
    model_server.answer = lambda message: "Revenge"
    add()
    command("run", "v1", "m", "--names-only", "--samples=2")
    command("probe", "v1", "m")
    command("retire", "ZQs0", "ZQs3")
    story.load(benchmark, "passages", [planted.passage("fresh")])
    story.load(benchmark, "gold", [{"passage": "ZQfresh", "tropes": [story.CURSE]}])
    second, asked = planted.release(benchmark, "v2"), len(model_server.requests)

    assert [row["calls"] for row in command("rerun", "v2", "--dry-run", "--json")["estimates"]] == [2, 2]
    [move] = command("rerun", "v2", "--json")["moves"]
    assert len(model_server.requests) == asked + 4
    assert (move["shared"], move["before"], move["after"]) == (4, 0.8, 0.8)
    then, now = (Board(release).models["v1/names/free"][0] for release in (first, second))
    assert (then.score.f1, now.score.f1, now.recognized) == (8 / 14, 8 / 12, 0)
