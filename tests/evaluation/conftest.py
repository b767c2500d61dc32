import pytest

from evaluation.calls import leases
from evaluation.calls.dispatcher import Dispatcher
from evaluation.calls.models import LanguageModel
from evaluation.releases.freezing import freeze
from evaluation.releases.models import Gate
from evaluation.runs.results import result_of
from evaluation.runs.starting import RunOptions, start_run
from tests.support import story

PRICES = ("--price-in", "1000", "--price-out", "1000")


@pytest.fixture
def release(benchmark):
    story.load(benchmark, "gold", story.GOLD)
    return freeze(benchmark, "v1", Gate.OFF, None)


@pytest.fixture
def add(model_server, monkeypatch):
    monkeypatch.setattr(leases, "FIRST_BACKOFF_SECONDS", 0.001)

    def add_model(*options, name="m", litellm_id="openai/scripted"):
        story.command("model", "add", name, litellm_id, "--api-base", model_server.url, *options)
        return LanguageModel.objects.get(name=name)

    return add_model


@pytest.fixture
def worker_here(monkeypatch):
    """Commands wait on a worker in this process, which shares the tests' database."""
    monkeypatch.setattr("tropebench.site.asking.wait_for", lambda batches, report: Dispatcher().drain())


def run(release, model, **options):
    started = start_run(release, model, RunOptions(**options), None)
    Dispatcher().drain()
    return result_of(started)
