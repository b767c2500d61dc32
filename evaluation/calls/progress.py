from dataclasses import dataclass
from decimal import Decimal

from django.db.models import Count, Q, Sum

from evaluation.calls.models import Batch, Call, Worker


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
