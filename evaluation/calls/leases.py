"""Claiming calls, keeping them and letting them go. No model is called inside these transactions."""

import random
from collections.abc import Collection
from datetime import timedelta
from decimal import Decimal

from django.db import transaction
from django.db.models import QuerySet, Sum
from django.db.models.functions import Coalesce
from django.utils import timezone

from evaluation.calls.models import LEASE, Attempt, Batch, Call, LanguageModel
from evaluation.calls.outcomes import Completion, Failure, Remedy

MOST_TRIES = 6
FIRST_BACKOFF_SECONDS = 0.5
CHAT_OVERHEAD_TOKENS = 64


@transaction.atomic
def claim(batch_pk: int, worker: str, room: int) -> list[Attempt]:
    """Lease up to `room` calls. The batch's row is locked, so its limits hold across workers."""
    batches = Batch.objects.select_for_update(no_key=True, of=["self"]).select_related("model")
    batch = batches.filter(pk=batch_pk, is_active=True).first()
    if batch is None:
        return []
    if not batch.calls.filter(state__in=[Call.State.PENDING, Call.State.LEASED]).exists():
        stop(batch, "")
        return []

    now = timezone.now()
    in_flight = batch.attempts.exclude(lease_ends_at=None).count()
    due = batch.calls.filter(state=Call.State.PENDING, not_before__lte=now).order_by("tries", "pk")
    due = due.select_for_update(skip_locked=True, no_key=True, of=["self"]).prefetch_related("preamble")
    attempts = [
        Attempt(
            call=c, batch=batch, worker=worker, lease_ends_at=now + LEASE, reserved=_at_most(c, batch.model)
        )
        for c in due[: max(0, min(room, batch.concurrency - in_flight))]
    ]
    if attempts and batch.budget is not None:
        attempts = _within_budget(batch, batch.budget, attempts, in_flight)
    Call.objects.filter(pk__in=[attempt.call.pk for attempt in attempts]).update(state=Call.State.LEASED)
    return Attempt.objects.bulk_create(attempts)


@transaction.atomic
def finish(attempt: Attempt, outcome: Completion | Failure, seconds: float) -> None:
    row = Attempt.objects.filter(pk=attempt.pk)
    still_held = row.exclude(lease_ends_at=None).update(lease_ends_at=None)
    call = Call.objects.filter(pk=attempt.call.pk).exclude(state=Call.State.DONE)
    if isinstance(outcome, Failure):
        row.update(seconds=seconds, error=outcome.message, cost=None if outcome.may_be_billed else 0)
        if still_held:
            _after_failure(attempt, call, outcome)
        return
    tokens = {"tokens_in": outcome.tokens_in, "tokens_out": outcome.tokens_out}
    row.update(seconds=seconds, error="", cost=attempt.batch.model.cost_of(**tokens), **tokens)
    # Stored even if the lease has run out: it has been paid for.
    call.update(
        state=Call.State.DONE,
        error="",
        reply=outcome.text,
        reasoning=outcome.reasoning,
        finish_reason=outcome.finish_reason[:100],
        is_refusal=outcome.is_refusal,
        returned_model=outcome.model[:300],
        answered_at=timezone.now(),
    )


def renew(attempt_pks: Collection[int]) -> None:
    held = Attempt.objects.filter(pk__in=attempt_pks).exclude(lease_ends_at=None)
    held.update(lease_ends_at=timezone.now() + LEASE)


def sweep() -> None:
    """Free the calls of workers that have died."""
    release(Attempt.objects.filter(lease_ends_at__lt=timezone.now()))


def release(attempts: QuerySet[Attempt]) -> None:
    for pk, call_pk in list(attempts.values_list("pk", "call")):
        with transaction.atomic():
            still_held = attempts.filter(pk=pk).exclude(lease_ends_at=None)
            if still_held.update(lease_ends_at=None, error="The worker stopped before the reply came."):
                Call.objects.filter(pk=call_pk, state=Call.State.LEASED).update(state=Call.State.PENDING)


def stop(batch: Batch, reason: str) -> None:
    """No more of its calls are claimed. Those in flight are still stored."""
    Batch.objects.filter(pk=batch.pk, is_active=True).update(is_active=False, stop_reason=reason)


def _after_failure(attempt: Attempt, call: QuerySet[Call], failure: Failure) -> None:
    tries = attempt.call.tries + 1
    if failure.remedy is Remedy.STOP:
        stop(attempt.batch, failure.message)
    gives_up = failure.remedy is not Remedy.RETRY or tries >= MOST_TRIES
    backoff = FIRST_BACKOFF_SECONDS * 2 ** (tries - 1) * random.uniform(1, 1.5)
    call.update(
        state=Call.State.FAILED if gives_up else Call.State.PENDING,
        tries=tries,
        error=failure.message,
        not_before=timezone.now() + timedelta(seconds=max(backoff, failure.retry_after)),
    )


def _at_most(call: Call, model: LanguageModel) -> Decimal | None:
    """No tokenizer makes more tokens than there are bytes."""
    tokens_in = len(call.preamble.text.encode()) + len(call.message.encode()) + CHAT_OVERHEAD_TOKENS
    return model.cost_of(tokens_in, call.params.get("max_completion_tokens") or call.params["max_tokens"])


def _within_budget(batch: Batch, budget: Decimal, attempts: list[Attempt], in_flight: int) -> list[Attempt]:
    committed = batch.attempts.aggregate(total=Sum(Coalesce("cost", "reserved")))["total"] or Decimal(0)
    left = budget - committed
    allowed: list[Attempt] = []
    for attempt in attempts:
        if attempt.reserved is None:
            advice = "Add the model again with --price-in and --price-out, or run it with no budget."
            stop(batch, f"The model's price is unknown, so a budget cannot be kept. {advice}")
            return []
        if attempt.reserved > left:
            if not allowed and not in_flight:
                spent = f"${committed:.4f} of the ${budget:.4f} budget is spent"
                stop(batch, f"{spent}, and the next call could cost ${attempt.reserved:.4f}.")
            break
        left -= attempt.reserved
        allowed.append(attempt)
    return allowed
