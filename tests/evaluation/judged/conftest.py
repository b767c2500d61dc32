import pytest

from evaluation.calls.dispatcher import Dispatcher
from evaluation.judged import work


def drain():
    """What a worker and its timer do between them."""
    while work.Work.objects.filter(is_active=True).exists():
        Dispatcher().drain()
        work.advance_all()


@pytest.fixture(autouse=True)
def worker_here(monkeypatch):
    monkeypatch.setattr(work, "wait_for", lambda batches, report, goes_on: drain())
