from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tropebench.accounts.access import Request
from vocabulary.access import STAFF, benchmark_view
from vocabulary.models import Benchmark

PAGE_SIZE = 50


@require_safe
@benchmark_view(*STAFF)
def passages(request: Request, benchmark: Benchmark) -> HttpResponse:
    found = benchmark.passages.select_related("current__body").order_by("pk")
    if query := request.GET.get("q", "").replace("\x00", "").strip():
        found = found.filter(
            Q(key=query) | Q(title__icontains=query) | Q(current__body__text__icontains=query)
        )
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "passages/list.html", {"page": page, "query": query})


@require_safe
@benchmark_view(*STAFF)
def passage(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    return render(request, "passages/passage.html", {"passage": get_object_or_404(benchmark.passages, pk=pk)})
