"""Loading the demo while the server already answers."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connections

from evaluation.runs.deferring import baselines_left_to_workers
from tropebench.site.demo.loading import SLUG, half_loaded, take_step

log = logging.getLogger(__name__)

PAUSE_SECONDS = 0.02  # between steps, in which a request that is waiting gets its turn

_turn, _is_idle = threading.Lock(), threading.Event()
_is_idle.set()


def start_loading() -> None:
    _is_idle.clear()
    threading.Thread(target=_load, daemon=True).start()


def _load() -> None:
    try:
        while half_loaded().exists():
            with _turn, baselines_left_to_workers():
                take_step()
            time.sleep(PAUSE_SECONDS)
    except Exception:
        log.exception("The demo could not be loaded. The next start goes on with it.")
    finally:
        connections.close_all()
        _is_idle.set()


@contextmanager
def between_steps(path: str) -> Iterator[None]:
    """Serve a request between two steps of the loading, or after the last if it is for the demo itself.

    SQLite has one writer at a time and keeps no queue, so a request that only waited for it would starve.
    """
    if path.startswith(f"/b/{SLUG}/"):
        _is_idle.wait()
    with nullcontext() if _is_idle.is_set() else _turn:
        yield
