from django import forms
from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from annotation.labeling.blindness import open_passages
from evaluation.releases.freezing import freeze
from evaluation.releases.models import Gate
from evaluation.releases.planning import Planner
from tropebench.accounts.access import Request, check_role
from tropebench.accounts.models import Role
from tropebench.forms import shown_on
from vocabulary.access import STAFF, benchmark_view
from vocabulary.models import Benchmark


class FreezeForm(forms.Form):
    name = forms.CharField(max_length=50, help_text="Letters, digits, dots and hyphens.")
    gate = forms.ChoiceField(choices=Gate)


@benchmark_view(*STAFF)
def releases(request: Request, benchmark: Benchmark) -> HttpResponse:
    listed = benchmark.releases.annotate(size=Count("passages")).order_by("-pk")
    form = FreezeForm(request.POST or None, initial={"name": f"v{listed.count() + 1}", "gate": Gate.ON})
    if request.method == "POST":
        check_role(request.user, Role.CURATOR)
    if form.is_valid():
        with shown_on(form):
            frozen = freeze(
                benchmark, form.cleaned_data["name"], Gate(form.cleaned_data["gate"]), request.user
            )
            messages.success(
                request, f"Froze {frozen.name}. Nothing that is edited from now on can change it."
            )
            return redirect(frozen)
    passages = open_passages(request.user, benchmark)
    planner = Planner(benchmark, passages)
    context = {
        "form": form,
        "releases": listed,
        "plans": [planner.plan(gate) for gate in Gate],
        "closed": benchmark.passages.count() - passages.count(),
    }
    return render(request, "releases/list.html", context)


@require_safe
@benchmark_view(*STAFF)
def release(request: Request, benchmark: Benchmark, name: str) -> HttpResponse:
    found = get_object_or_404(benchmark.releases, name=name)
    context = {
        "release": found,
        "splits": dict(found.passages.values_list("split").annotate(Count("pk")).order_by("-split")),
        "listed": sum(entry.is_active for entry in found.lexicon.entries.values()),
        "scored": sorted(found.lexicon.label(key) for key in found.scored),
    }
    return render(request, "releases/release.html", context)
