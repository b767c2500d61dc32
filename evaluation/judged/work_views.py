"""Watching, stopping and resuming a judged track's calls."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from evaluation.calls.progress import has_workers, obstacle_for
from evaluation.judged import work as works
from evaluation.judged.models import Work
from evaluation.runs.forms import LimitsForm
from tropebench.accounts import audit
from tropebench.accounts.access import Request, role_required
from tropebench.accounts.models import Role
from tropebench.forms import shown_on
from vocabulary.access import STAFF


def latest_on(page: str) -> works.Standing | None:
    """For `judged/progress.html`."""
    work = Work.objects.filter(page=page).first()
    return works.standing_of(work) if work else None


@role_required(Role.ADMIN)
def work(request: Request, pk: int) -> HttpResponse:
    found = get_object_or_404(Work, pk=pk)
    batch = found.batches.first()
    initial = batch and {
        "concurrency": batch.concurrency,
        "budget": batch.budget and f"{batch.budget.dollars.normalize():f}",
    }
    form = LimitsForm(request.POST or None, initial=initial)
    if "stop" in request.POST:
        works.stop(found, f"{request.user} stopped it.")
        audit.record(request.user, "work.stopped", number=found.pk, work=found.title)
        messages.success(request, "Stopped. The replies so far are kept.")
        return redirect(found)
    if form.is_valid():
        with shown_on(form):
            works.resume(found, form.limits(), request.user)
            return redirect(found.page)
    return render(request, "judged/work.html", {"standing": works.standing_of(found), "form": form})


@require_safe
@role_required(*STAFF)
def watch(request: Request, pk: int) -> HttpResponse:
    standing = works.standing_of(get_object_or_404(Work, pk=pk))
    if not standing.work.is_active:
        return HttpResponseClientRefresh()
    obstacles = {obstacle_for(batch) for batch, progress in standing.parts if progress.is_running} - {""}
    context = {"standing": standing, "no_workers": not has_workers(), "obstacles": sorted(obstacles)}
    return render(request, "judged/progress.html", context)
