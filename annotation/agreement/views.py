from typing import Any

from django.db.models import Count, Max
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from annotation.agreement.measures.verdicts import Verdict
from annotation.agreement.report import Agreement
from annotation.labeling.blindness import open_passages
from annotation.labeling.models import Reading
from annotation.passages.models import Split
from tropebench.accounts.access import Request
from vocabulary.access import STAFF, benchmark_view
from vocabulary.models import Benchmark

# What needs the curator's attention comes first.
ORDER = [Verdict.SHARPEN, Verdict.TOO_COMMON, Verdict.KEEP, Verdict.TOO_FEW]


@require_safe
@benchmark_view(*STAFF)
def agreement(request: Request, benchmark: Benchmark) -> HttpResponse:
    stamp = _stamp(request, benchmark)
    if request.htmx and request.GET.get("seen") == stamp:
        return HttpResponse(status=204)  # htmx leaves the page as it is
    template = "agreement/agreement.html#figures" if request.htmx else "agreement/agreement.html"
    return render(request, template, {"stamp": stamp, **_figures(request, benchmark)})


@require_safe
@benchmark_view(*STAFF)
def trope_agreement(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    key = get_object_or_404(benchmark.tropes, pk=pk).key
    figures = Agreement(benchmark, open_passages(request.user, benchmark))
    trope = figures.trope(key) if figures.vocabulary.entries[key].is_active else None
    return render(request, "agreement/trope.html", {"agreement": figures, "trope": trope})


def _stamp(request: Request, benchmark: Benchmark) -> str:
    """Cheap to work out, and different whenever the figures may be."""
    passages = open_passages(request.user, benchmark).exclude(split=Split.PRACTICE)
    readings = Reading.objects.first_passes().filter(version__in=passages.values("basis"))
    parts = [
        *readings.aggregate(Count("pk"), Max("pk")).values(),
        benchmark.revision,
        *vars(Agreement.thresholds_of(benchmark)).values(),
    ]
    return "_".join(map(str, parts))


def _figures(request: Request, benchmark: Benchmark) -> dict[str, Any]:
    passages = open_passages(request.user, benchmark)
    figures = Agreement(benchmark, passages)
    marked = sorted(
        (trope for trope in figures.tropes if trope.tally.marked),
        key=lambda trope: (ORDER.index(trope.verdict), -trope.tally.marked),
    )
    return {
        "agreement": figures,
        "marked": [(figures.vocabulary.pks[trope.entry.id], trope) for trope in marked],
        "defined": sum(trope.estimate.value is not None for trope in marked),
        "unmarked": [trope.label for trope in figures.tropes if not trope.tally.marked],
        "verdicts": {verdict: sum(trope.verdict is verdict for trope in figures.tropes) for verdict in ORDER},
        "closed": benchmark.passages.count() - passages.count(),
    }
