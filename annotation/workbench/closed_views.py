"""What is closed to a curator or an admin, and how to open it early."""

from django.contrib import messages
from django.db.models import Exists, OuterRef
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme

from annotation.gold.deriving import Origin
from annotation.gold.models import Ruling
from annotation.labeling.blindness import closed_passages, give_up_many
from tropebench.accounts.access import Request
from tropebench.wording import count
from vocabulary.access import STAFF, benchmark_view
from vocabulary.models import Benchmark


@benchmark_view(*STAFF)
def closed(request: Request, benchmark: Benchmark) -> HttpResponse:
    imports = Ruling.objects.filter(version=OuterRef("basis"), origin=Origin.IMPORTED, undone_by=None)
    choices = {"imported": benchmark.passages.filter(Exists(imports)), "all": benchmark.passages.all()}
    hidden = closed_passages(request.user, benchmark)
    counts = {name: hidden.filter(pk__in=passages).count() for name, passages in choices.items()}
    back = request.POST.get("back") or request.headers.get("Referer", "")
    back = back if url_has_allowed_host_and_scheme(back, request.get_host()) else ""
    if request.method == "POST":
        for name, passages in choices.items():
            if request.POST.get(name) == str(counts[name]):  # the number on the button
                opened = count(give_up_many(request.user, benchmark, passages), "passage is", "passages are")
                messages.success(request, f"{opened} now open to you, and no longer yours to label.")
                return HttpResponseRedirect(back or benchmark.get_absolute_url())
        messages.error(request, "Nothing was opened, because the number has changed since you saw it.")
    return render(request, "workbench/closed.html", {"counts": counts, "back": back})
