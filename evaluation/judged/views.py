from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tropebench.accounts.access import Request
from vocabulary.access import benchmark_view
from vocabulary.models import Benchmark


@require_safe
@benchmark_view()
def judged(request: Request, benchmark: Benchmark) -> HttpResponse:
    return render(request, "judged/index.html")
