"""The page on which any plan is priced and allowed, and the one on which it is watched."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh, trigger_client_event

from evaluation.calls.progress import COMPLETE, has_workers, obstacle_for, wait_of
from evaluation.calls.queueing import Limits
from evaluation.jobs import lifecycle
from evaluation.jobs.forms import AllowForm, LimitsForm, signed
from evaluation.jobs.gate import LABELS, TRAINING, describe
from evaluation.jobs.models import Work
from evaluation.jobs.plans import Plan, plan_of, read_plan
from evaluation.jobs.pricing import Price, estimate, latest_work, unfinished
from evaluation.jobs.standing import Standing, standing_of
from tropebench.accounts import audit
from tropebench.accounts.access import Request, role_required
from tropebench.accounts.models import Role
from tropebench.errors import UserError
from tropebench.forms import shown_on
from vocabulary.access import STAFF

CONSENTS = {"reveal_labels": LABELS, "allow_training": TRAINING}


def propose(plan: Plan, limits: Limits | None = None) -> HttpResponse:
    """Go on to the plan's price. Nothing is stored until it is allowed there."""
    plan.check(limits := limits or Limits(), None)
    given = {name: getattr(limits, name) for name in ("budget", "concurrency", "batch")}
    query = {name: value for name, value in given.items() if value != getattr(Limits(), name)}
    query["plan"] = signing.dumps(plan.as_stored(), salt="plan", compress=True)
    return redirect(f"{reverse('price')}?{urlencode(query)}")


def estimate_of(request: Request, form: LimitsForm, plan: Callable[[], Plan]) -> HttpResponse:
    """Answer with only the table of costs, for the choices in a form."""
    found = None
    if form.is_valid():
        with shown_on(form):
            found = estimate(plan())
    return render(request, "jobs/estimate.html", {"form": form, "estimate": found})


@role_required(Role.ADMIN)
def price(request: Request) -> HttpResponse:
    try:
        plan = read_plan(**signing.loads(request.GET.get("plan", ""), salt="plan"))
    except signing.BadSignature:
        raise Http404 from None
    earlier = unfinished(latest_work(plan))
    if earlier and standing_of(earlier).is_running:
        messages.info(request, "This is running already.")
        return redirect(earlier)
    return _page(request, plan, earlier, None)


@role_required(Role.ADMIN)
def work(request: Request, pk: int) -> HttpResponse:
    found = get_object_or_404(Work, pk=pk)
    if "stop" in request.POST:
        lifecycle.cancel(found, list(found.batches.all()), request.user)
        audit.record(request.user, "work.stopped", number=found.pk, work=found.title)
        messages.success(request, "Stopped. The replies so far are kept.")
        return redirect(found)
    return _page(request, plan_of(found), found, standing_of(found))


@require_safe
@role_required(*STAFF)
def watch(request: Request, pk: int) -> HttpResponse:
    standing, is_own_page = standing_of(get_object_or_404(Work, pk=pk)), "own" in request.GET
    # Calls that were under way at a stop still come back. Reloading for those would clear a typed budget.
    if standing.is_running or request.GET.get("own") == "stopped":
        template = "jobs/work.html#progress" if is_own_page and request.user.is_admin else "jobs/panel.html"
        page = render(request, template, _progress(standing, plan_of(standing.work)))
        return (
            page
            if standing.is_running or standing.money["held"]
            else trigger_client_event(page, "calls-ended")
        )
    if is_own_page and standing.status == COMPLETE:
        return HttpResponseClientRedirect(_results(standing, plan_of(standing.work)))
    return HttpResponseClientRefresh()


def _page(request: Request, plan: Plan, work: Work | None, standing: Standing | None) -> HttpResponse:
    request.benchmark = plan.benchmark  # type: ignore[attr-defined]
    context: dict[str, Any] = {"plan": plan, "work": work} | (_progress(standing, plan) if standing else {})
    if standing and (standing.is_running or standing.status == COMPLETE):
        return render(request, "jobs/work.html", context)

    form = AllowForm(request.POST or _earlier_limits(work) | request.GET.dict())
    limits = form.limits() if form.is_valid() else Limits()
    if request.method == "POST" and form.is_valid() and not request.htmx:
        with shown_on(form):
            return redirect(_allow(request, plan, form, work if standing else None))
    try:
        found = Price(plan, limits, work if standing else None)
    except UserError as error:
        return render(request, "jobs/work.html", context | {"obstacle": str(error)})
    consents = [(form[name], describe(found.quote.exposures, kind)) for name, kind in CONSENTS.items()]
    context |= {"form": form, "price": found, "quote": signed(found.quote), "consents": consents}
    return render(request, "jobs/work.html" + "#price" * bool(request.htmx), context)


def _allow(request: Request, plan: Plan, form: AllowForm, work: Work | None) -> Work:
    if (quote := form.cleaned_data["quote"]) is None:
        raise UserError("Nothing has been started yet. Here is the price as it is now.")
    if any(
        describe(quote.exposures, kind) and not form.cleaned_data[name] for name, kind in CONSENTS.items()
    ):
        raise UserError("Nothing has been started. Tick the box to agree, or choose other models.")
    return lifecycle.allow(plan, form.limits(), quote, request.user, work)


def _earlier_limits(work: Work | None) -> dict[str, Any]:
    if work is None:
        return {"concurrency": Limits().concurrency}
    dollars = work.budget.dollars if work.budget else None
    budget = "" if dollars is None else f"{dollars.normalize():f}"
    return {"concurrency": work.concurrency, "budget": budget, "batch": work.is_batched}


def _progress(standing: Standing, plan: Plan) -> dict[str, Any]:
    running = [batch for batch, progress in standing.parts if progress.is_running]
    parts = [
        {"batch": batch, "progress": progress, "wait": wait_of(batch), "page": plan.page_of(batch)}
        for batch, progress in standing.parts
        if progress.total
    ]
    return {
        "standing": standing,
        "is_stuck": running and all(map(obstacle_for, running)),
        "parts": parts,
        "has_workers": has_workers(),
        "results": _results(standing, plan),
    }


def _results(standing: Standing, plan: Plan) -> str:
    return (len(standing.parts) == 1 and plan.page_of(standing.parts[0][0])) or plan.page
