"""Keeping claimed calls, and letting them go. No model is called inside these transactions."""

import random
from collections.abc import Collection, Iterable
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from evaluation.calls.models import ERASED, LEASE, Attempt, Batch, Call, Provider
from evaluation.calls.outcomes import Completion, Failure, Remedy

MOST_TRIES = 8
FIRST_BACKOFF_SECONDS = 0.5
LONGEST_BACKOFF_SECONDS = 10


def lock_providers(attempts: Iterable[Attempt]) -> None:
    """Before finishing several attempts at once: claims lock providers first too, so none can deadlock."""
    if connection.features.has_select_for_update:
        pks = {attempt.batch.provider_id for attempt in attempts}
        list(Provider.objects.filter(pk__in=pks).order_by("pk").select_for_update(no_key=True).values("pk"))


@transaction.atomic(savepoint=False)
def finish(attempt: Attempt, outcome: Completion | Failure, seconds: float) -> None:
    row = Attempt.objects.filter(pk=attempt.pk)
    call = Call.objects.filter(pk=attempt.call.pk).exclude(state=Call.State.DONE)
    if isinstance(outcome, Failure):
        still_held = row.exclude(lease_ends_at=None).update(lease_ends_at=None)
        if Call.objects.filter(pk=attempt.call.pk, request_hash__startswith=ERASED).exists():
            # The provider's message may quote the text.
            outcome = Failure("Erased.", Remedy.GIVE_UP, may_be_billed=outcome.may_be_billed)
        row.update(seconds=seconds, error=outcome.message, cost=None if outcome.may_be_billed else 0)
        if still_held:
            _after_failure(attempt, call, outcome)
        return
    tokens = {"tokens_in": outcome.tokens_in, "tokens_out": outcome.tokens_out}
    cost = attempt.batch.model.cost_of(**tokens)
    row.update(lease_ends_at=None, seconds=seconds, error="", cost=cost, **tokens)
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
    if failure.retry_after:  # it speaks for the provider, not for this call alone
        until = timezone.now() + timedelta(seconds=failure.retry_after)
        Provider.objects.filter(pk=attempt.batch.provider_id, free_at__lt=until).update(free_at=until)
    gives_up = failure.remedy is not Remedy.RETRY or tries >= MOST_TRIES
    backoff = min(FIRST_BACKOFF_SECONDS * 2 ** (tries - 1), LONGEST_BACKOFF_SECONDS) * random.uniform(1, 1.5)
    call.update(
        state=Call.State.FAILED if gives_up else Call.State.PENDING,
        tries=tries,
        error=failure.message,
        not_before=timezone.now() + timedelta(seconds=max(backoff, failure.retry_after)),
    )
