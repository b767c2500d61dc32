from dataclasses import dataclass
from decimal import Decimal
from statistics import median

from django.db.models import Count, Max, Min, Q, Sum

from evaluation.calls.models import Attempt, Batch, Call, Worker
from tropebench.wording import count

COMPLETE, RUNNING = "complete", "running"


@dataclass(frozen=True)
class Progress:
    total: int
    done: int
    failed: int
    is_running: bool
    stop_reason: str
    last_error: str
    spent: Decimal  # by this batch; a call that it reuses was paid for by another
    unpriced: int  # attempts whose cost is unknown

    @property
    def status(self) -> str:
        """Complete, running, or why it is neither."""
        if self.done == self.total:
            return COMPLETE
        if self.is_running:
            return RUNNING
        if self.stop_reason:
            return f"stopped: {self.stop_reason}"
        return f"incomplete: {count(self.total - self.done, 'call')} failed. {self.last_error}".strip()


def progress_of(batch: Batch) -> Progress:
    batch.refresh_from_db()
    states = dict(batch.calls.values_list("state").annotate(Count("pk")))
    finished = batch.attempts.filter(lease_ends_at=None)
    money = finished.aggregate(spent=Sum("cost"), unpriced=Count("pk", filter=Q(cost=None)))
    outstanding = Call.State.PENDING in states or Call.State.LEASED in states
    return Progress(
        total=sum(states.values()),
        done=states.get(Call.State.DONE, 0),
        failed=states.get(Call.State.FAILED, 0),
        is_running=batch.is_active and outstanding,
        stop_reason=batch.stop_reason,
        last_error=batch.calls.exclude(error="").values_list("error", flat=True).first() or "",
        spent=money["spent"] or Decimal(0),
        unpriced=money["unpriced"],
    )


def has_workers() -> bool:
    return Worker.objects.alive().exists()


def obstacle_for(batch: Batch) -> str:
    """Why none of the live workers can call the batch's model; or nothing."""
    reasons = [worker.obstacles.get(batch.model.name, "") for worker in Worker.objects.alive()]
    return reasons[0] if reasons and all(reasons) else ""


@dataclass(frozen=True)
class Usage:
    """What a batch's answers took, whichever batch paid for them. Failed attempts are not in it."""

    cost: float | None  # None if any of it is unknown
    median_seconds: float | None
    returned_models: list[str]
    dates: list[str]  # of the first answer and the last, if they differ


def usage_of(batch: Batch) -> Usage:
    answered = Attempt.objects.filter(call__batches=batch, error="", seconds__isnull=False)
    rows = list(answered.values_list("cost", "seconds"))
    costs = [cost for cost, _ in rows if cost is not None]
    done = batch.calls.filter(state=Call.State.DONE)
    ends = done.aggregate(first=Min("answered_at"), last=Max("answered_at")).values()
    return Usage(
        cost=float(sum(costs)) if rows and len(costs) == len(rows) else None,
        median_seconds=median(seconds or 0 for _, seconds in rows) if rows else None,
        returned_models=sorted(
            done.exclude(returned_model="").values_list("returned_model", flat=True).distinct()
        ),
        dates=sorted({f"{at:%Y-%m-%d}" for at in ends if at}),
    )
