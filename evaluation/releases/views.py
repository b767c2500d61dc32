from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from annotation.labeling.blindness import closed_cells, open_passages, own_passages
from evaluation.releases.comparing import compare_with_previous
from evaluation.releases.forms import FreezeForm, next_name
from evaluation.releases.models import Gate
from evaluation.releases.outline import Outline
from evaluation.releases.planning import Terms
from evaluation.releases.prospect import Prospect
from evaluation.releases.readiness import occurring
from tropebench.accounts.access import Request, check_role
from tropebench.accounts.models import Role
from tropebench.forms import shown_on
from vocabulary.access import STAFF, benchmark_view
from vocabulary.models import Benchmark

PAGE_SIZE = 100


@benchmark_view(*STAFF)
def releases(request: Request, benchmark: Benchmark) -> HttpResponse:
    gate = Gate.POOLED if request.POST else Prospect(benchmark, None, request.user).plan.terms.gate
    form = FreezeForm(request.POST or None, initial={"name": next_name(benchmark), "gate": gate})
    if request.method == "POST":
        check_role(request.user, Role.CURATOR)
    if form.is_valid():
        with shown_on(form):
            frozen = form.freeze(form.terms(), benchmark, request.user)
            messages.success(
                request, f"Froze {frozen.name}. Nothing that is edited from now on can change it."
            )
            return redirect(frozen)
    listed = benchmark.releases.annotate(size=Count("passages")).order_by("-pk")
    return render(request, "releases/list.html", {"form": form, "releases": listed})


@require_safe
@benchmark_view(Role.CURATOR)
def preview(request: Request, benchmark: Benchmark) -> HttpResponse:
    """Preview a release on the form's terms or, with `?following=`, on those that follow the named one."""
    form = FreezeForm(request.GET)
    form.is_valid()  # the name does not matter yet
    earlier = benchmark.releases.filter(name=request.GET.get("following", "").replace("\x00", "")).first()
    prospect = Prospect(benchmark, Terms.following(earlier) if earlier else form.terms(), request.user)
    plan, counted = (
        prospect.plan,
        open_passages(request.user, benchmark) | own_passages(request.user, benchmark),
    )
    closed = benchmark.passages.count() - counted.count()
    context = {
        "plan": plan,
        "prospect": prospect,
        "checks": prospect.checks,
        "outline": Outline.of(prospect).signed(),
        "earlier": earlier,
        "scored": sorted(map(prospect.release.lexicon.label, plan.scored)),
        "occurring": occurring(prospect.release, prospect.passages),
        "tropes_out": list(plan.tropes_out.items()),
        "passages_out": list(plan.passages_out.items()),
        "closed": closed,
        "is_blind": closed and plan.scored and not plan.headline,
        "owed": sum(map(len, closed_cells(request.user, benchmark).values())),
    }
    return render(request, "releases/preview.html", context)


@require_safe
@benchmark_view(*STAFF)
def release(request: Request, benchmark: Benchmark, name: str) -> HttpResponse:
    found = get_object_or_404(benchmark.releases, name=name)
    scored, remaining = set(found.scored), found.remaining_passages()
    # That a passage went in says that its readers agreed, so a closed one is not named.
    visible = open_passages(request.user, benchmark) | own_passages(request.user, benchmark)
    passages = remaining.filter(version__passage__in=visible).select_related(
        "version__passage", "version__body"
    )
    page = Paginator(passages, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "release": found,
        "comparison": compare_with_previous(found),
        "splits": dict(found.passages.values_list("split").annotate(Count("pk")).order_by("-split")),
        "listed": sum(entry.is_active for entry in found.lexicon.entries.values()),
        "scored": [(found.lexicon.label(t["id"]), t) for t in found.agreement["tropes"] if t["id"] in scored],
        "occurring": occurring(found, remaining),
        "page": page,
        "closed": remaining.count() - page.paginator.count,
    }
    return render(request, "releases/release.html", context)
