"""Slow work stays out of requests."""

import pytest

from evaluation.leaderboard.board import Board
from evaluation.publishing.edition import Choices
from evaluation.publishing.publish import publish
from evaluation.releases.freezing import freeze
from evaluation.releases.models import Gate
from evaluation.runs.deferring import baselines_left_to_workers, supply_baselines
from evaluation.runs.models import BaselinesWanted, Grade, Run
from tests.evaluation.test_review import import_answers
from tests.support import story
from tropebench.errors import UserError

PAGES = (
    "",
    "leaderboard/v1/",
    "leaderboard/v1/?split=demo",
    "releases/v1/readiness/",
    "releases/v1/publish/",
)


@pytest.fixture
def release(db, monkeypatch):
    monkeypatch.setattr("evaluation.runs.deferring.close_old_connections", lambda: None)
    benchmark = story.make_benchmark(passages=story.many_passages(12))
    story.load(benchmark, "gold", [{"passage": f"p{n}", "tropes": ["Curse"]} for n in range(12)])
    return freeze(benchmark, "v1", Gate.OFF, None)


@pytest.mark.parametrize("has_model", [False, True])
def test_pages_leave_the_baselines_to_a_worker_and_say_so(release, owner, signed_in, tmp_path, has_model):
    client, poll = signed_in(owner), "/b/tales/leaderboard/v1/baselines/"
    if has_model:
        import_answers(tmp_path, "a", {f"p{n}": "Curse" if n % 2 else "[]" for n in range(12)})
    with baselines_left_to_workers():
        pages = [client.get(f"/b/tales/{page}") for page in PAGES]
        assert {page.status_code for page in pages} == {200}
        assert "are being worked out" in pages[1].text
        assert ("still working out" in pages[3].text) is has_model
        assert client.get(poll).status_code == 204
        assert not release.runs.filter(kind=Run.Kind.BASELINE)
        with pytest.raises(UserError, match="still working out"):
            publish(release, tmp_path / "site", Choices(), None)
        gap = Board(release).detectable_gap

    supply_baselines()
    graded = Grade.objects.count()
    with baselines_left_to_workers():
        assert client.get(poll).headers["HX-Refresh"] == "true"
        assert "Baseline: text classifier" in client.get("/b/tales/leaderboard/v1/").text
        assert Board(release).detectable_gap == gap
    assert (Grade.objects.count(), BaselinesWanted.objects.count()) == (graded, 0)


def test_a_program_need_not_wait_for_a_worker(release):
    with baselines_left_to_workers():
        assert Board(release).baselines == []
    assert len(Board(release).baselines) == 5
