"""A worker's loop: claim calls, send each from a thread of its own, store what comes back.

Only the loop touches the database, so a worker needs one connection however many calls are in flight.
"""

import math
import os
import queue
import socket
import threading
import time
import uuid
from collections import Counter
from collections.abc import Collection

from django.db import close_old_connections, transaction
from django.utils import timezone

from evaluation.calls import leases
from evaluation.calls.claiming import claim
from evaluation.calls.models import LEASE, Attempt, Batch, LanguageModel, Worker
from evaluation.calls.outcomes import Completion, Failure
from evaluation.calls.roster import look_up_models

MOST_IN_FLIGHT = 64
IDLE_POLL_SECONDS = 0.25
STOP_GRACE_SECONDS = 2

Result = tuple[Attempt, Completion | Failure, float]


class Dispatcher:
    def __init__(self) -> None:
        self.name = f"{socket.gethostname()[:150]}-{os.getpid()}-{uuid.uuid4().hex[:6]}"
        self.only: Collection[int] = ()  # if given, the only batches to work on
        self._draining = threading.Lock()
        self._stopping = threading.Event()
        self._in_flight: dict[int, int] = {}  # each attempt's batch
        self._able: Counter[str] = Counter()  # how many live workers can call each model
        self._results: queue.SimpleQueue[Result] = queue.SimpleQueue()
        self._unstored: list[Result] = []
        self._obstacles: dict[str, str] = {}

    def drain(self) -> None:
        """Work until nothing is left that this worker can do. A second call meanwhile returns at once."""
        if not self._draining.acquire(blocking=False):
            return
        try:
            close_old_connections()
            if not self.only:
                look_up_models(LanguageModel.objects.all())
            while not self._stopping.is_set() and self._step():
                pass
        finally:
            self._draining.release()

    def keep_alive(self) -> None:
        """On a timer: say that this worker lives, renew its leases, and free those of dead ones."""
        close_old_connections()
        self._report()
        if in_flight := self._in_flight.copy():
            leases.renew(in_flight)
        leases.sweep()

    def stop(self) -> None:
        """Store the replies that come at once, and hand the other calls back."""
        self._stopping.set()
        if self._draining.acquire(timeout=STOP_GRACE_SECONDS):
            deadline = time.monotonic() + STOP_GRACE_SECONDS
            while self._in_flight and time.monotonic() < deadline:
                self._store_results()
        leases.release(Attempt.objects.filter(worker=self.name).exclude(lease_ends_at=None))
        Worker.objects.filter(name=self.name).delete()
        Worker.objects.filter(seen_at__lt=timezone.now() - 10 * LEASE).delete()

    def _step(self) -> bool:
        batches = self._workable_batches()
        for batch in batches:
            for attempt in claim(batch.pk, self.name, room) if (room := self._room_in(batch)) > 0 else ():
                self._in_flight[attempt.pk] = batch.pk
                # A daemon, not a pool: a reply that takes minutes must not hold up Ctrl-C.
                threading.Thread(target=self._send, args=[attempt], daemon=True).start()
        if not batches and not self._in_flight:
            return False
        self._store_results()
        return True

    def _room_in(self, batch: Batch) -> int:
        """Only its share: else the worker that began would refill every place before another saw it free."""
        share = math.ceil(batch.concurrency / max(1, self._able[batch.model.name]))
        held = list(self._in_flight.values())
        return min(share - held.count(batch.pk), MOST_IN_FLIGHT - len(held))

    def _workable_batches(self) -> list[Batch]:
        active = Batch.objects.filter(is_active=True).select_related("model").order_by("pk")
        batches = list(active.filter(pk__in=self.only) if self.only else active)
        obstacles = {batch.model.name: self._obstacle(batch.model) for batch in batches}
        if obstacles != self._obstacles:
            self._obstacles = obstacles
            self._report()
        return [batch for batch in batches if not obstacles[batch.model.name]]

    def _obstacle(self, model: LanguageModel) -> str:
        if model.is_looked_up and model.name in self._obstacles:
            return self._obstacles[model.name]
        from evaluation.calls import gateway

        look_up_models([model])
        return gateway.obstacle(model)

    def _send(self, attempt: Attempt) -> None:
        from evaluation.calls import gateway

        started = time.monotonic()
        outcome = gateway.complete(attempt.call, attempt.batch.model)
        self._results.put((attempt, outcome, time.monotonic() - started))

    def _store_results(self) -> None:
        try:
            self._unstored.append(self._results.get(timeout=IDLE_POLL_SECONDS))
            while True:
                self._unstored.append(self._results.get_nowait())
        except queue.Empty:
            pass
        if self._unstored:
            # If the database is away they stay here, still leased, for the next drain.
            with transaction.atomic():
                leases.lock_providers(attempt for attempt, _, _ in self._unstored)
                for result in self._unstored:
                    leases.finish(*result)
            for attempt, _, _ in self._unstored:
                del self._in_flight[attempt.pk]
            self._unstored.clear()

    def _report(self) -> None:
        if not self._stopping.is_set():
            state = {"seen_at": timezone.now(), "obstacles": self._obstacles}
            Worker.objects.update_or_create(name=self.name, defaults=state)
            others = Worker.objects.alive().values_list("obstacles", flat=True)
            self._able = Counter(name for obstacles in others for name, why in obstacles.items() if not why)


dispatcher = Dispatcher()
