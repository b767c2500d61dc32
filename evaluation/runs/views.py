from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from evaluation.calls import leases
from evaluation.calls.models import LanguageModel
from evaluation.calls.progress import has_workers, obstacle_for
from evaluation.runs.forms import LimitsForm, RunForm
from evaluation.runs.models import Run
from evaluation.runs.prompt import preamble
from evaluation.runs.results import result_of
from evaluation.runs.starting import resume_run, start_run
from evaluation.runs.transcripts import open_answers, transcripts
from tropebench.accounts import audit
from tropebench.accounts.access import Request
from tropebench.accounts.models import Role
from tropebench.errors import UserError
from tropebench.forms import shown_on
from vocabulary.access import benchmark_view
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of

PAGE_SIZE = 25


@benchmark_view(Role.ADMIN)
def runs(request: Request, benchmark: Benchmark) -> HttpResponse:
    form = RunForm(benchmark, request.POST or None, initial={"release": request.GET.get("release")})
    if form.is_valid():
        with shown_on(form):
            data = form.cleaned_data
            return redirect(start_run(data["release"], data["model"], form.options(), request.user))
    page = Paginator(_runs(benchmark), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "page": page,
        "results": [result_of(run) for run in page],
        "has_models": LanguageModel.objects.exists(),
        "has_workers": has_workers(),
    }
    return render(request, "runs/list.html", context)


@require_safe
@benchmark_view(Role.ADMIN)
def run(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    found = get_object_or_404(_runs(benchmark), pk=pk)
    result, batch = result_of(found), found.batch
    context = {
        "run": found,
        "result": result,
        "has_workers": has_workers(),
        "obstacle": batch and obstacle_for(batch),
    }
    if request.htmx:
        return (
            render(request, "runs/run.html#progress", context)
            if result.is_running
            else HttpResponseClientRefresh()
        )
    page = Paginator(open_answers(found, request.user), PAGE_SIZE).get_page(request.GET.get("page"))
    context |= {
        "page": page,
        "transcripts": transcripts(found, list(page), request.user),
        "closed": found.answers.count() - page.paginator.count,
        "limits": batch
        and LimitsForm(
            initial={"concurrency": batch.concurrency, "budget": batch.budget and float(batch.budget)}
        ),
    }
    return render(request, "runs/run.html", context)


@require_POST
@benchmark_view(Role.ADMIN)
def stop(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    found = get_object_or_404(_runs(benchmark).exclude(batch=None), pk=pk)
    assert found.batch is not None
    leases.stop(found.batch, f"{request.user} stopped it.")
    audit.record(request.user, "run.stopped", run=found.pk)
    return redirect(found)


@require_POST
@benchmark_view(Role.ADMIN)
def resume(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    found = get_object_or_404(_runs(benchmark).exclude(batch=None), pk=pk)
    form = LimitsForm(request.POST)
    try:
        if not form.is_valid():
            raise UserError("Not resumed. Give 1 to 64 calls at once, and a budget of 0 or more, or none.")
        resume_run(found, form.limits(), request.user)
    except UserError as error:
        messages.error(request, str(error))
    return redirect(found)


@require_safe
@benchmark_view(Role.CURATOR)
def prompt_change(request: Request, benchmark: Benchmark) -> HttpResponse:
    """For the release preview: whether a release made now could reuse the last one's calls."""
    last, now = benchmark.releases.first(), vocabulary_of(benchmark)
    context: dict[str, object] = {"last": last}
    if last:
        for protocol, names_only in (("rules", False), ("names", True)):
            context[protocol] = preamble(last.lexicon, names_only) != preamble(now, names_only)
    return render(request, "runs/prompt_change.html", context)


def _runs(benchmark: Benchmark) -> QuerySet[Run]:
    runs = Run.objects.filter(release__benchmark=benchmark).exclude(kind=Run.Kind.BASELINE)
    return runs.select_related("batch__model").prefetch_related("release__benchmark")
