from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from annotation.passages.models import Split
from tropebench.accounts import audit
from tropebench.accounts.access import Request
from tropebench.accounts.models import Role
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
    context = {"passage": get_object_or_404(benchmark.passages, pk=pk), "splits": Split.values}
    return render(request, "passages/passage.html", context)


@require_POST
@benchmark_view(Role.CURATOR)
def move(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    found, split = get_object_or_404(benchmark.passages, pk=pk), request.POST.get("split")
    if split in Split.values:
        benchmark.passages.filter(pk=pk).update(split=split)
        audit.record(request.user, "passage.moved", benchmark=benchmark.slug, passage=found.key, split=split)
        messages.success(request, f"Moved to the {split} split.")
    else:
        messages.error(request, "Choose a split.")
    return redirect("passage", benchmark.slug, pk)
