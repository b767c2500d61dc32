"""Who works out a release's baselines. That takes seconds, so the web server leaves it to a worker.

A command or a program can afford to wait, and works them out itself.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import close_old_connections

from annotation.passages.models import Split
from evaluation.releases.models import Release
from evaluation.runs.baselines import ensure_baselines, missing_baselines
from evaluation.runs.models import BaselinesWanted
from evaluation.runs.totals import Scoresheet

AWAITED = "The worker is still working out this release's baselines."

_is_deferring = ContextVar("is_deferring", default=False)


@contextmanager
def baselines_left_to_workers() -> Iterator[None]:
    token = _is_deferring.set(True)
    try:
        yield
    finally:
        _is_deferring.reset(token)


def seek_baselines(release: Release) -> bool:
    """Work out the release's baselines, or ask a worker to, and say whether they are there."""
    if not _is_deferring.get():
        ensure_baselines(release)
        return True
    if BaselinesWanted.objects.filter(release=release).exists():
        return False
    if missing := missing_baselines(release):
        BaselinesWanted.objects.bulk_create([BaselinesWanted(release=release)], ignore_conflicts=True)
    return not missing


def supply_baselines() -> None:
    """Work out and score the baselines that pages are waiting for. Each worker calls this on a timer."""
    close_old_connections()
    for wanted in BaselinesWanted.objects.select_related("release").order_by("-pk"):
        ensure_baselines(wanted.release)
        for split in (Split.SCORED, Split.DEMO):
            Scoresheet(wanted.release, split)  # which stores the totals
        wanted.delete()
