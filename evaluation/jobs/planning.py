"""Moving work on from stage to stage. Any number of workers may try at once."""

import logging
from contextlib import nullcontext
from decimal import Decimal

from django.db import DatabaseError, close_old_connections, transaction
from django.db.models import F

from evaluation.calls import leases, queueing
from evaluation.calls.models import OUTSTANDING, Batch, Call, LanguageModel
from evaluation.calls.subjects import drop_refused
from evaluation.jobs.asking import Caller
from evaluation.jobs.models import Work
from evaluation.jobs.plans import Plan, plan_of
from tropebench.errors import UserError
from tropebench.wording import count


def lock(plan: Plan) -> None:
    """Lock the plan's models, since any two plans that could get in each other's way have one in common."""
    models = LanguageModel.objects.filter(pk__in=[model.pk for model in plan.models()])
    list(models.order_by("pk").select_for_update(no_key=True).values("pk"))


@transaction.atomic
def stop(work: Work, reason: str) -> None:
    """Stop the work, so that nothing more is sent.

    What a batch interface holds is still collected, since it is paid for.
    """
    Work.objects.filter(pk=work.pk, is_active=True).update(is_active=False, stop_reason=reason)
    for batch in work.batches.all():
        leases.stop(batch, reason)


def advance(work: Work) -> None:
    """Ask for the work's next stage, if it has just been allowed or its calls have all come back."""
    work.refresh_from_db()
    is_busy = work.batches.filter(is_active=True, calls__state__in=OUTSTANDING).exists()
    if not work.is_active or (is_busy and not work.is_renewed):
        return
    unchanged = Work.objects.filter(pk=work.pk, is_active=True, stage=work.stage)
    try:
        plan, caller = plan_of(work), Caller(work.batches.select_related("model"), work)
        # Stages can be long, and are planned in short transactions so that people can go on saving.
        with nullcontext() if plan.has_stages else transaction.atomic():
            if not plan.has_stages:
                lock(plan)
            if unchanged.exists():
                plan.run(caller)
                with transaction.atomic():
                    if unchanged.update(stage=F("stage") + 1, is_renewed=False):
                        _queue(work, plan, caller)
    except UserError as error:
        if unchanged.exists():
            stop(work, str(error))


def advance_all() -> None:
    """Advance all active work. Each worker calls this on a timer."""
    close_old_connections()
    for work in Work.objects.filter(is_active=True):
        try:
            advance(work)
        except DatabaseError:
            raise  # the timer tries again
        except Exception:  # it would fail for ever, and hold up the others
            logging.getLogger(__name__).exception("%s could not go on", work)
            stop(work, "Its next stage could not be planned. The worker's log says why.")


def _queue(work: Work, plan: Plan, caller: Caller) -> None:
    """Hand a stage's calls to the workers, unless they are more than was priced, or something else."""
    if not plan.has_stages:
        _adopt(work, list(caller.taken))
    for batch in work.batches.all() if work.is_renewed else ():
        if plan.has_stages:  # the plan has asked again for those that it still wants
            batch.calls.through.objects.filter(batch=batch).exclude(call__state=Call.State.DONE).delete()
        queueing.reopen(batch)
    for batch, calls in caller.wanted.items():
        queueing.extend_batch(batch, batch.model, calls)

    waiting = work.batches.filter(stop_reason="", calls__state__in=OUTSTANDING).distinct()
    batches = [batch for batch in waiting.select_related("model") if not _has_stopped(batch)]
    paid = Call.objects.filter(
        batches__in=[b for b in batches if not b.model.is_free], state=Call.State.PENDING
    )
    if work.calls_left is not None and (left := work.calls_left - paid.distinct().count()) < 0:
        raise UserError(
            f"Something has changed, and it needs {count(-left, 'call')} more than were priced. "
            "Resume it to see the new price."
        )
    if batches and work.terms not in ("", plan.terms()):
        raise UserError("Something has changed since it was priced. Resume it to see the new price.")
    goes_on = plan.has_stages and (bool(batches) or caller.has_missed_a_reply())
    Work.objects.filter(pk=work.pk).update(
        is_active=goes_on, calls_left=None if work.calls_left is None else left
    )
    for batch in batches:
        queueing.let_go(batch, **_settings(work, batch, caller))


def _adopt(work: Work, batches: list[Batch]) -> None:
    """Make these the work's batches, and stop any that they replace.

    An unfinished run that has no work yet keeps counting what it has spent.
    """
    for batch in batches:
        if not batch.works.exists() and batch.calls.exclude(state=Call.State.DONE).exists():
            batch.attempts.update(budget=work.budget)
    for replaced in work.batches.exclude(pk__in=[batch.pk for batch in batches]):
        leases.stop(replaced, "A new run has taken its place.")
    work.batches.set(batches)


def _has_stopped(batch: Batch) -> bool:
    drop_refused(batch)
    if is_cut_off := leases.only_thinks(batch):
        Batch.objects.filter(pk=batch.pk).update(is_active=False, stop_reason=leases.CUT_OFF)
    return is_cut_off


def _settings(work: Work, batch: Batch, caller: Caller) -> dict[str, object]:
    model, price = batch.model, caller.taken.get(batch)
    is_batched = work.is_batched and model.batch_share < 1
    has_budget = work.budget is not None and work.budget.dollars is not None
    starts_alone = is_batched or model in caller.caching or has_budget or not model.maker.limits_thinking
    takes_turns = price and price.calls and len({other.model_id for other in caller.taken}) > 1
    likely = (price.likely or Decimal(0)) if price and takes_turns else None
    return {
        "budget": work.budget,
        "concurrency": work.concurrency,
        "is_batched": is_batched,
        "is_warm": model.is_free or not starts_alone,
        "likely_left": likely,
        "likely_each": likely / price.calls if price and likely is not None else None,
    }
