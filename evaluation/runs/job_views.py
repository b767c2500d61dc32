"""Watching, stopping and resuming: the same for a run, a probe and the play task."""

from collections.abc import Callable, Sequence
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from evaluation.calls import leases
from evaluation.calls.models import LanguageModel
from evaluation.calls.progress import has_workers, obstacle_for, progress_of, usage_of
from evaluation.runs.forms import JobForm, LimitsForm
from evaluation.runs.jobs import J, resume_job, start_together
from evaluation.runs.models import Job
from tropebench.accounts import audit
from tropebench.accounts.access import Request
from tropebench.accounts.models import Role
from tropebench.errors import UserError
from tropebench.forms import shown_on
from vocabulary.access import benchmark_view
from vocabulary.models import Benchmark

PAGE_SIZE = 25


def job_urls(prefix: str, kind: type[Job]) -> list[URLPattern]:
    views = {"watch": watch, "stop": stop, "resume": resume}
    return [
        path(f"{prefix}/<int:pk>/{action}/", view, {"kind": kind}, name=f"{action}-{kind.url_name}")
        for action, view in views.items()
    ]


def find_job(kind: type[J], benchmark: Benchmark, pk: int, **lookups: object) -> J:
    return get_object_or_404(kind, pk=pk, release__benchmark=benchmark, **lookups)


def start_from(form: JobForm, start: Callable[[LanguageModel], Job], listing: str) -> HttpResponse | None:
    """Where to go next; or nothing, with the reason on the form."""
    if form.is_valid():
        with shown_on(form):
            jobs: Sequence[Job] = start_together(form.cleaned_data["models"], start, form.limits())
            return redirect(jobs[0] if len(jobs) == 1 else listing)
    return None


def job_list(request: Request, template: str, form: JobForm, jobs: QuerySet[Any]) -> HttpResponse:
    """For a template that extends `runs/jobs.html`."""
    jobs = jobs.select_related("batch").prefetch_related("release__benchmark")
    page = Paginator(jobs, PAGE_SIZE).get_page(request.GET.get("page"))
    rows = [(job, progress_of(job.batch) if job.batch else None) for job in page]
    context = {
        "form": form,
        "page": page,
        "rows": rows,
        "has_workers": has_workers(),
        "is_live": any(progress and progress.is_running for _, progress in rows),
    }
    return render(request, "runs/jobs.html#listing" if request.htmx else template, context)


def watching(job: Job) -> dict[str, Any]:
    """The context for `runs/job.html`."""
    if (batch := job.batch) is None:
        return {"job": job}
    progress = progress_of(batch)
    initial = {
        "concurrency": batch.concurrency,
        "budget": batch.budget and f"{batch.budget.dollars.normalize():f}",
    }
    return {
        "job": job,
        "progress": progress,
        "usage": None if progress.is_running else usage_of(batch),
        "has_workers": has_workers(),
        "obstacle": obstacle_for(batch),
        "limits": LimitsForm(initial=initial),
    }


@require_safe
@benchmark_view(Role.ADMIN)
def watch(request: Request, benchmark: Benchmark, pk: int, kind: type[Job]) -> HttpResponse:
    context = watching(find_job(kind, benchmark, pk, batch__isnull=False))
    if context["progress"].is_running:
        return render(request, "runs/job.html#progress", context)
    return HttpResponseClientRefresh()


@require_POST
@benchmark_view(Role.ADMIN)
def stop(request: Request, benchmark: Benchmark, pk: int, kind: type[Job]) -> HttpResponse:
    job = find_job(kind, benchmark, pk, batch__isnull=False)
    assert job.batch is not None
    leases.stop(job.batch, f"{request.user} stopped it.")
    audit.record(request.user, f"{kind.url_name}.stopped", benchmark=benchmark.slug, number=job.pk)
    return redirect(job)


@require_POST
@benchmark_view(Role.ADMIN)
def resume(request: Request, benchmark: Benchmark, pk: int, kind: type[Job]) -> HttpResponse:
    job, form = find_job(kind, benchmark, pk, batch__isnull=False), LimitsForm(request.POST)
    try:
        if not form.is_valid():
            raise UserError("Not resumed. Give 1 to 64 calls at once, and a budget of 0 or more, or none.")
        resume_job(job, form.limits(), request.user)
    except UserError as error:
        messages.error(request, str(error))
    return redirect(job)
