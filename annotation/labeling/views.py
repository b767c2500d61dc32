from typing import Any

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import etag, require_POST, require_safe
from django_htmx.http import reswap, retarget

from annotation.labeling import assignment, blindness, readings
from annotation.labeling.forms import ReadingForm
from annotation.labeling.models import FIRST_ROUND, Assignment
from tropebench.accounts.access import Request
from tropebench.accounts.models import Role
from tropebench.errors import Conflict
from vocabulary.access import STAFF, benchmark_view
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of

SHOWN_TO_READERS = (
    "id",
    "category",
    "aliases",
    "definition",
    "present_when",
    "absent_when",
    "example",
    "counterexample",
)


@require_safe
@benchmark_view(Role.ANNOTATOR)
def label(request: Request, benchmark: Benchmark) -> HttpResponse:
    return render(request, "labeling/label.html", _workbench(request, benchmark))


@require_safe
@benchmark_view(Role.ANNOTATOR)
@etag(lambda request, benchmark: str(benchmark.vocabulary_stamp))
def tropes(request: Request, benchmark: Benchmark) -> HttpResponse:
    vocabulary = vocabulary_of(benchmark)
    listed = [
        {
            **{field: getattr(entry, field) for field in SHOWN_TO_READERS},
            "name": vocabulary.label(entry.id),
            "broader": vocabulary.ancestors(entry.id),
        }
        for entry in vocabulary.active
    ]
    return JsonResponse({"revision": vocabulary.revision, "tropes": listed})


@require_POST
@benchmark_view(Role.ANNOTATOR)
def submit(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    held = _own_assignment(request, benchmark, pk)
    form = ReadingForm(vocabulary_of(benchmark), request.POST)
    if not form.is_valid():
        # Only the message is swapped in, so that the reader's marks stay on screen.
        problems = render(request, "forms/errors.html", {"form": form}, status=422)
        return reswap(retarget(problems, "#problems"), "innerHTML")
    try:
        readings.submit(held, form.submission)
    except Conflict as conflict:
        return _next(request, benchmark, warning=str(conflict))
    return _next(request, benchmark)


@require_POST
@benchmark_view(Role.ANNOTATOR)
def skip(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    reason = request.POST.get("reason", "").replace("\x00", "").strip()[:500]
    assignment.skip(_own_assignment(request, benchmark, pk), reason)
    return _next(request, benchmark)


@require_POST
@benchmark_view(*STAFF)
def give_up(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    blindness.give_up(request.user, get_object_or_404(benchmark.passages, pk=pk))
    messages.info(request, "This passage is now open to you, and will not be given to you to label.")
    return redirect("passage", benchmark.slug, pk)


def _own_assignment(request: Request, benchmark: Benchmark, pk: int) -> Assignment:
    return get_object_or_404(benchmark.assignments, pk=pk, reader=request.user, round=FIRST_ROUND)


def _next(request: Request, benchmark: Benchmark, warning: str = "") -> HttpResponse:
    return render(
        request, "labeling/label.html#workbench", {**_workbench(request, benchmark), "warning": warning}
    )


def _workbench(request: Request, benchmark: Benchmark) -> dict[str, Any]:
    has_tropes = bool(vocabulary_of(benchmark).active)
    held = assignment.claim(request.user, benchmark) if has_tropes else None
    done = benchmark.assignments.filter(reader=request.user, state=Assignment.State.DONE).count()
    if held is None:
        is_on_team = blindness.is_on_team(request.user, benchmark)
        return {"done": done, "has_tropes": has_tropes, "is_on_team": is_on_team}
    passage = held.version.passage
    # The text and the hint, not the passage: its title and author are hidden from readers.
    return {"done": done, "assignment_pk": held.pk, "text": passage.version.body.text, "hint": passage.hint}
