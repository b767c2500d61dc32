from django import forms
from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from annotation.agreement.report import Agreement
from annotation.labeling.blindness import open_passages, own_passages
from evaluation.releases.comparing import compare_with_previous
from evaluation.releases.freezing import freeze
from evaluation.releases.models import Gate
from evaluation.releases.planning import Terms, plan_release
from tropebench.accounts.access import Request, check_role
from tropebench.accounts.models import Role
from tropebench.forms import shown_on
from vocabulary.access import STAFF, benchmark_view
from vocabulary.models import Benchmark


class FreezeForm(forms.Form):
    name = forms.CharField(max_length=50, help_text="Letters, digits, dots and hyphens.")
    gate = forms.ChoiceField(label="Which tropes are scored", choices=Gate, widget=forms.RadioSelect)
    provisional = forms.BooleanField(
        required=False,
        help_text="Take one reading as enough, and score unproven tropes. Second readings still count later.",
    )
    fewest_distractors = forms.IntegerField(
        label="Leave out passages with fewer distractors than", min_value=0, max_value=20, required=False
    )

    def terms(self) -> Terms:
        data = self.cleaned_data
        return Terms(
            Gate(data.get("gate", Gate.ON)), data["provisional"], data.get("fewest_distractors") or 0
        )


@benchmark_view(*STAFF)
def releases(request: Request, benchmark: Benchmark) -> HttpResponse:
    listed = benchmark.releases.annotate(size=Count("passages")).order_by("-pk")
    form = FreezeForm(request.POST or None, initial={"name": f"v{listed.count() + 1}", "gate": Gate.ON})
    if request.method == "POST":
        check_role(request.user, Role.CURATOR)
    if form.is_valid():
        with shown_on(form):
            terms = form.terms()
            frozen = freeze(
                benchmark,
                form.cleaned_data["name"],
                terms.gate,
                request.user,
                provisional=terms.provisional,
                fewest_distractors=terms.fewest_distractors,
            )
            messages.success(
                request, f"Froze {frozen.name}. Nothing that is edited from now on can change it."
            )
            return redirect(frozen)
    return render(request, "releases/list.html", {"form": form, "releases": listed})


@require_safe
@benchmark_view(Role.CURATOR)
def preview(request: Request, benchmark: Benchmark) -> HttpResponse:
    form = FreezeForm(request.GET)
    form.is_valid()  # the name does not matter yet
    agreement = Agreement(benchmark, request.user)
    plan = plan_release(benchmark, form.terms(), agreement, request.user)
    counted = open_passages(request.user, benchmark) | own_passages(request.user, benchmark)
    context = {
        "plan": plan,
        "scored": sorted(map(agreement.vocabulary.label, plan.scored)),
        "tropes_out": list(plan.tropes_out.items()),
        "passages_out": list(plan.passages_out.items()),
        "closed": benchmark.passages.count() - counted.count(),
    }
    return render(request, "releases/preview.html", context)


@require_safe
@benchmark_view(*STAFF)
def release(request: Request, benchmark: Benchmark, name: str) -> HttpResponse:
    found = get_object_or_404(benchmark.releases, name=name)
    scored = set(found.scored)
    context = {
        "release": found,
        "comparison": compare_with_previous(found),
        "splits": dict(found.passages.values_list("split").annotate(Count("pk")).order_by("-split")),
        "listed": sum(entry.is_active for entry in found.lexicon.entries.values()),
        "scored": [(found.lexicon.label(t["id"]), t) for t in found.agreement["tropes"] if t["id"] in scored],
    }
    return render(request, "releases/release.html", context)
