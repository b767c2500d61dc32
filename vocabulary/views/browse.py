from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tropebench.accounts.access import Request
from vocabulary import browsing
from vocabulary.access import STAFF, benchmark_view
from vocabulary.checks import findings
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of

PAGE_SIZE = 200


@require_safe
@benchmark_view()
def tropes(request: Request, benchmark: Benchmark) -> HttpResponse:
    vocabulary = vocabulary_of(benchmark)
    query, category, cut = (
        request.GET.get("q", "").strip(),
        request.GET.get("category", ""),
        "cut" in request.GET,
    )
    entries = [entry for entry in vocabulary.entries.values() if entry.is_active != cut]
    chosen = [entry for entry in entries if category in ("", browsing.category_of(entry))]
    found = (
        [(e, 0) for e in browsing.search(chosen, query)]
        if query
        else list(browsing.as_tree(vocabulary, chosen))
    )
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "rows": [browsing.listed(vocabulary, entry.id, min(depth, 4)) for entry, depth in page],
        "query": query,
        "category": category,
        "cut": cut,
    }
    if request.htmx:
        return render(request, "vocabulary/list.html#results", context)
    context |= {
        "categories": browsing.categories(entries).items(),
        "in_use": len(vocabulary.active),
        "cut_count": len(vocabulary.entries) - len(vocabulary.active),
        "findings": len(findings(vocabulary)) if request.user.is_staff else 0,
    }
    return render(request, "vocabulary/list.html", context)


@require_safe
@benchmark_view()
def trope(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    found, vocabulary = get_object_or_404(benchmark.tropes, pk=pk), vocabulary_of(benchmark)
    context = {
        "trope": browsing.listed(vocabulary, found.key),
        "survivor": browsing.listed(vocabulary, vocabulary.survivor(found.key)),
        "neighbours": browsing.neighbours(vocabulary, found.key),
        # A curator's notes may speak of passages, so annotators get the rule without its history.
        "history": browsing.history(vocabulary, found) if request.user.is_staff else [],
    }
    return render(request, "vocabulary/trope.html", context)


@require_safe
@benchmark_view()
def guide(request: Request, benchmark: Benchmark) -> HttpResponse:
    vocabulary = vocabulary_of(benchmark)
    rows = [
        {
            "entry": entry,
            "label": vocabulary.label(entry.id),
            "category": browsing.category_of(entry),
            "broader": [
                vocabulary.label(k) for k in vocabulary.ancestors(entry.id) if vocabulary.entries[k].is_active
            ],
            "confusable": [
                vocabulary.label(k) for k in entry.confusable_with if vocabulary.entries[k].is_active
            ],
        }
        for entry, _ in browsing.as_tree(vocabulary, vocabulary.active)
    ]
    return render(request, "vocabulary/guide.html", {"rows": rows})


@require_safe
@benchmark_view(*STAFF)
def checks(request: Request, benchmark: Benchmark) -> HttpResponse:
    vocabulary = vocabulary_of(benchmark)
    page = Paginator(findings(vocabulary), PAGE_SIZE).get_page(request.GET.get("page"))
    rows = [(finding, [browsing.listed(vocabulary, key) for key in finding.ids]) for finding in page]
    return render(request, "vocabulary/checks.html", {"page": page, "rows": rows})
