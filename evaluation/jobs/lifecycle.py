"""Starting, resuming and stopping. A start locks the plan's models, so that no two overlap."""

from contextlib import nullcontext
from dataclasses import replace

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from evaluation.calls import leases, queueing
from evaluation.calls.models import Batch, Budget
from evaluation.calls.queueing import Limits
from evaluation.calls.submissions import open_submissions
from evaluation.jobs.gate import Quote, consent_to
from evaluation.jobs.models import Work
from evaluation.jobs.planning import advance, lock, stop
from evaluation.jobs.plans import Plan, plan_of
from evaluation.jobs.pricing import Price, basis_of, latest_work, unfinished
from evaluation.jobs.tasks import wake_planners
from tropebench.accounts import audit
from tropebench.accounts.models import User
from tropebench.errors import UserError

ANY_TIME = "any"  # the basis of a quote that is made and allowed in one go


@transaction.atomic
def allow(plan: Plan, limits: Limits, quote: Quote, by: User | None, work: Work | None = None) -> Work:
    """Let a worker carry out what was quoted. The same plan again resumes its unfinished work."""
    lock(plan)
    latest = Work.objects.get(pk=work.pk) if work else latest_work(plan)
    if quote.basis not in (basis_of(latest), ANY_TIME):
        raise UserError("This has been started since its price was shown. Here is the price as it is now.")
    plan.check(limits, by)
    details = {"work": plan.title} | ({"benchmark": plan.benchmark.slug} if plan.benchmark else {})
    reveals = limits.reveal_labels or plan.reveals_by_consent
    consent_to(quote.exposures, replace(limits, reveal_labels=reveals), by, **details)
    plan.begin()

    work = (latest if work else unfinished(latest)) or _new(plan, by)
    budget = work.budget or Budget()
    budget.dollars, budget.ceiling, budget.priced_at = limits.budget, quote.at_most, timezone.now()
    budget.save()
    Work.objects.filter(pk=work.pk).update(
        is_active=True,
        is_renewed=True,
        stop_reason="",
        stage=F("stage") + 1,
        budget=budget,
        calls_left=quote.calls,
        terms=quote.terms,
        consents=sorted(quote.exposures),
        concurrency=limits.concurrency,
        is_batched=limits.batch,
    )
    money = {"budget": str(budget), "at_most": f"{quote.at_most:.4f}"}
    audit.record(by, "work.started", number=work.pk, calls=quote.calls, **money, **details)
    transaction.on_commit(wake_planners)
    return work


def start(plan: Plan, limits: Limits, by: User | None, price: Price | None = None) -> Work:
    """Price a plan, allow it, and plan its first stage at once, for a command or a program."""
    price = price or Price(plan, limits)
    with nullcontext() if plan.has_stages else transaction.atomic():
        work = allow(plan, limits, replace(price.quote, basis=ANY_TIME), by, price.work)
        advance(work)
        work.refresh_from_db()
        if work.stop_reason and not plan.has_stages:
            raise UserError(work.stop_reason)
    return work


def resume(work: Work, limits: Limits, by: User | None) -> None:
    start(plan := plan_of(work), limits, by, Price(plan, limits, work))


@transaction.atomic
def cancel(work: Work | None, batches: list[Batch], by: User) -> None:
    """Stop at a person's wish, and call back what a batch interface has not answered yet."""
    if work:
        stop(work, f"{by} stopped it.")
    for batch in batches:
        leases.stop(batch, f"{by} stopped it.")
    open_submissions().filter(batch__in=batches).update(is_cancelled=True)


def _new(plan: Plan, by: User | None) -> Work:
    work = Work.objects.create(**plan.as_stored(), title=plan.title[:300], page=plan.page, started_by=by)
    if plan.has_stages:
        work.batches.add(*(queueing.new_batch(model, []) for model in dict.fromkeys(plan.models())))
    return work
