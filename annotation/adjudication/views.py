from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from annotation.adjudication.comparison import compare, notes_on
from annotation.adjudication.forms import SettleForm
from annotation.adjudication.settling import settle
from annotation.adjudication.standing import Standing, standings
from annotation.labeling.blindness import open_passages, record_shown
from annotation.labeling.readings import has_others
from annotation.passages.models import Passage
from tropebench.accounts.access import Request
from tropebench.accounts.models import Role
from tropebench.forms import shown_on
from vocabulary.access import STAFF, benchmark_view
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of


@require_safe
@benchmark_view(Role.CURATOR)
def queue(request: Request, benchmark: Benchmark) -> HttpResponse:
    known = standings(benchmark, open_passages(request.user, benchmark))
    disputed = {standing.passage.pk: len(standing.gold.disputed) for standing in known if standing.gold}
    listed = benchmark.passages.filter(pk__in=[pk for pk, cells in disputed.items() if cells][:200])
    context = {
        "rows": [
            (passage, disputed[passage.pk])
            for passage in listed.select_related("current__body").order_by("pk")
        ],
        "disputed": sum(standing.is_disputed for standing in known),
        "settled": sum(standing.is_settled for standing in known),
        "waiting": benchmark.passages.count() - len(disputed),
    }
    return render(request, "adjudication/queue.html", context)


@benchmark_view(Role.CURATOR)
def settle_passage(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    passage = get_object_or_404(benchmark.passages, pk=pk)
    context = _shown(request, passage)
    standing = context.get("standing")
    if not standing or not standing.gold:
        return redirect("passage", benchmark.slug, pk)  # which says why
    seen = {"revision": benchmark.revision, "rulings_seen": len(standing.rulings)}
    form = SettleForm(context["lines"], vocabulary_of(benchmark), request.POST or None)
    if form.is_valid():
        with shown_on(form):
            settle(passage, form.settlement(), request.user)
            messages.success(request, f"Saved the gold of {passage.key}.")
            return _after(request, benchmark, standing)
    return render(request, "adjudication/settle.html", {**context, "form": form, "seen": seen})


@require_safe
@benchmark_view(*STAFF)
def passage_labels(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    return render(
        request, "adjudication/labels.html", _shown(request, get_object_or_404(benchmark.passages, pk=pk))
    )


def _shown(request: Request, passage: Passage) -> dict[str, Any]:
    """What the viewer may see of a passage's labels. That they saw it is recorded."""
    benchmark = passage.benchmark
    found = standings(benchmark, open_passages(request.user, benchmark).filter(pk=passage.pk))
    if not found:
        return {"passage": passage}
    [standing] = found
    if standing.gold or has_others(standing.readings, request.user):
        record_shown(request.user, [passage.basis_pk])
    vocabulary = vocabulary_of(benchmark)
    lines, notes = compare(standing, vocabulary), notes_on(standing)
    return {
        "passage": passage,
        "standing": standing,
        "lines": lines,
        "notes": notes,
        "vocabulary": vocabulary,
    }


def _after(request: Request, benchmark: Benchmark, saved: Standing) -> HttpResponse:
    """From the queue, go on to the next disagreement."""
    if not saved.is_disputed:
        return redirect("passage", benchmark.slug, saved.passage.pk)
    disputed = [
        s.passage.pk for s in standings(benchmark, open_passages(request.user, benchmark)) if s.is_disputed
    ]
    if not disputed:
        return redirect("adjudicate", benchmark.slug)
    return redirect(
        "settle", benchmark.slug, next((pk for pk in disputed if pk >= saved.passage.pk), disputed[0])
    )
