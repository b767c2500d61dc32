from dataclasses import asdict

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render

from evaluation.jobs.standing import latest_on
from evaluation.jobs.views import propose
from evaluation.judged.gptscore import forms
from evaluation.judged.gptscore.aspects import aspects, find_aspect, shipped
from evaluation.judged.gptscore.meta import Comparison, correlate
from evaluation.judged.gptscore.models import Aspect, Scoring
from evaluation.judged.gptscore.plan import ScoringPlan, correlations_of, scores_of, scoring_for
from evaluation.judged.gptscore.prompts import Recipe
from evaluation.judged.gptscore.table import WITH_ONE_REFERENCE, read_items
from tropebench.accounts import audit
from tropebench.accounts.access import Request, check_role, role_required
from tropebench.accounts.models import Role
from tropebench.downloads import table_download
from tropebench.files.reader import read_table
from tropebench.forms import shown_on
from vocabulary.access import STAFF

PAGE_SIZE = 50


@role_required(*STAFF)
def scorings(request: Request) -> HttpResponse:
    form = forms.ScoringForm(request.POST or None, request.FILES or None)
    if request.method == "POST":
        check_role(request.user, Role.ADMIN)
    if form.is_valid():
        with shown_on(form):
            data, table = form.cleaned_data, read_table(form.cleaned_data["file"], WITH_ONE_REFERENCE)
            items, recipe = read_items(table, data["direction"]), find_aspect(data["aspect"])
            made = scoring_for(table.name, items, data["model"], data["aspect"], recipe, data["is_sum"])
            messages.warning(request, " ".join(table.warnings))
            return propose(ScoringPlan(made.pk), form.limits())
    page = Paginator(Scoring.objects.select_related("model").defer("calls"), PAGE_SIZE).get_page(
        request.GET.get("page")
    )
    return render(request, "gptscore/list.html", {"form": form, "page": page, "aspects": aspects()})


@role_required(*STAFF)
def scoring(request: Request, pk: int) -> HttpResponseBase:
    found = get_object_or_404(Scoring, pk=pk)
    form, scores = forms.PublishingForm(request.POST or None, instance=found), scores_of(found)
    if request.method == "POST":
        check_role(request.user, Role.ADMIN)
    if "score" in request.POST:  # it was uploaded, and its price was never allowed
        with shown_on(form):
            return propose(ScoringPlan(found.pk))
    elif form.is_valid():
        form.instance.save(update_fields=["published_with"])
        messages.success(request, "Saved.")
        return redirect(found)
    if "csv" in request.GET:
        rows = ({**asdict(one.item), "score": one.score} for one in scores)
        return table_download("gptscore", ("id", "score", "rating", "system", "sample", "direction"), rows)
    standing = latest_on(found.get_absolute_url())
    context = {
        "scoring": found,
        "standing": standing,
        "form": form,
        "prompt": Recipe(**found.recipe).prompt("[the context]") + "[the text that is scored]",
        "page": Paginator(scores, PAGE_SIZE).get_page(request.GET.get("page")),
        "correlations": [] if standing and standing.is_running else correlations_of(scores),
    }
    return render(request, "gptscore/scoring.html", context)


@role_required(*STAFF)
def aspect(request: Request, key: str = "") -> HttpResponse:
    if key and key not in aspects():
        raise Http404
    form = forms.AspectForm(request.POST or None, key, find_aspect(key))
    if "reset" in request.POST:
        Aspect.objects.filter(key=key).delete()
        audit.record(request.user, "aspect.removed", aspect=key)
        return redirect("scorings")
    if form.is_valid():
        with shown_on(form):
            Aspect.objects.update_or_create(
                key=form.cleaned_data["key"], defaults={"recipe": asdict(form.recipe())}
            )
            audit.record(request.user, "aspect.saved", aspect=form.cleaned_data["key"])
            messages.success(request, "Saved. Earlier scorings keep the wording that they had.")
            return redirect("aspect", form.cleaned_data["key"])
    context = {
        "form": form,
        "key": key,
        "is_shipped": key in shipped(),
        "is_stored": Aspect.objects.filter(key=key).exists(),
    }
    return render(request, "gptscore/aspect.html", context)


@role_required(*STAFF)
def correlation(request: Request) -> HttpResponse:
    form, context = forms.CorrelationForm(request.POST or None, request.FILES or None), {}
    if form.is_valid():
        with shown_on(form):
            correlations, warnings = correlate(form.cleaned_data.pop("file"), Comparison(**form.cleaned_data))
            context = {"correlations": correlations, "warnings": warnings}
    return render(
        request, "gptscore/correlate.html" + "#result" * bool(request.htmx), {"form": form, **context}
    )
