from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from annotation.labeling.leaving import waive_looks
from annotation.practice.starter import add_practice
from annotation.workbench.trope_list import listed
from evaluation.sizing.forms import SizeForm
from evaluation.sizing.models import OwnersPlan
from tropebench.accounts import audit
from tropebench.accounts.access import Request, role_required
from tropebench.accounts.models import Role
from tropebench.forms import shown_on
from tropebench.site.demo.loading import steps_taken
from tropebench.site.navigation import LAST_BENCHMARK as LAST_BENCHMARK
from tropebench.site.navigation import last_visited
from tropebench.site.steps import Overview
from tropebench.wording import count
from vocabulary.access import STAFF, benchmark_view
from vocabulary.benchmarks import create_benchmark
from vocabulary.models import Benchmark
from vocabulary.starter import starter
from vocabulary.starter.core import core_set
from vocabulary.views import change


class NewBenchmarkForm(forms.Form):
    name = forms.CharField(max_length=100)
    slug = forms.SlugField(
        label="Short name",
        max_length=50,
        required=False,
        help_text="For addresses and the command line. Left empty, it is made from the name.",
    )

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"] or slugify(self.cleaned_data.get("name", ""))[:50]
        if not slug:
            raise forms.ValidationError("Give a short name in Latin letters and digits.")
        if Benchmark.objects.filter(slug=slug).exists():
            raise forms.ValidationError(f"There is already a benchmark with the short name {slug}.")
        return slug


class SettingsForm(forms.ModelForm[Benchmark]):
    class Meta:
        model = Benchmark
        fields = (
            *("name", "notice", "readers_per_passage", "require_checklist"),
            *("second_look", "second_look_days", "hold_hours", "practice_passages", "practice_pass"),
            *("keep_kappa", "fewest_marked", "commonest_share", "commonest_after", "probe_run_words"),
            "replace_after_months",
        )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["notice"].disabled = self.instance.is_demo


@require_safe
def index(request: Request) -> HttpResponse:
    visible = Benchmark.objects.visible_to(request.user)
    benchmark = last_visited(request, request.user)
    if request.user.is_staff and not visible.filter(is_demo=False) and LAST_BENCHMARK not in request.session:
        return render(request, "site/first.html", {"demo": benchmark, "demo_steps": steps_taken(benchmark)})
    if benchmark is None:
        return render(request, "site/first.html" if request.user.is_staff else "site/no_benchmark.html")
    is_reader = request.user.roles == [Role.ANNOTATOR]
    return redirect("label" if is_reader else "home", benchmark.slug)


@require_safe
@benchmark_view()
def home(request: Request, benchmark: Benchmark) -> HttpResponse:
    if request.session.get(LAST_BENCHMARK) != benchmark.slug:
        request.session[LAST_BENCHMARK] = benchmark.slug
    return render(request, "site/home.html", {"overview": Overview(benchmark, request.user)})


@role_required(*STAFF)
def new_benchmark(request: Request) -> HttpResponse:
    """Create a benchmark with its owner's plan. A program that posts the form may leave the plan out."""
    has_plan = "hours" in request.POST
    form = NewBenchmarkForm(request.POST or None)
    sizing = SizeForm(request.POST if has_plan else None, None, request.user)
    if request.htmx:
        return render(request, "site/plan.html#outlook", {"sizing": sizing})
    if form.is_valid() and sizing.is_valid():
        with shown_on(form), transaction.atomic():
            benchmark = create_benchmark(Benchmark(**form.cleaned_data), request.user)
            if has_plan:
                sizing.save(benchmark)
            return redirect(benchmark)
    return render(request, "site/plan.html", {"form": form, "sizing": sizing})


@require_safe
@benchmark_view(Role.CURATOR)
def add_passages(request: Request, benchmark: Benchmark) -> HttpResponse:
    return render(request, "passages/add.html")


@benchmark_view(*STAFF)
def benchmark_settings(request: Request, benchmark: Benchmark) -> HttpResponse:
    # On a copy, so that the page's header does not show a name that was refused.
    form = SettingsForm(request.POST or None, instance=Benchmark.objects.get(pk=benchmark.pk))
    if form.is_valid():
        changes = {name: form.cleaned_data[name] for name in form.changed_data}
        with transaction.atomic():
            form.instance.save(update_fields=list(changes))  # never the revision, which others may have moved
            if not form.instance.second_look:
                waive_looks(benchmark)
            audit.record(request.user, "benchmark.settings", benchmark=benchmark.slug, changes=changes)
        messages.success(request, "Settings saved.")
        return redirect(benchmark)
    return render(request, "site/settings.html", {"form": form})


@benchmark_view(Role.CURATOR)
def _pick(request: Request, benchmark: Benchmark) -> HttpResponseBase:
    if "json" in request.GET:
        return JsonResponse({"tropes": listed(starter())})
    plan, is_first = OwnersPlan.objects.filter(benchmark=benchmark).first(), not benchmark.tropes.exists()
    are_excerpts = bool(plan and plan.are_excerpts)
    proposed = core_set(plan.tropes, are_excerpts) if plan and is_first else []
    response = change.pick_from_starter(request, benchmark.slug, proposed=proposed, are_excerpts=are_excerpts)
    return redirect(benchmark) if response.status_code == 302 and is_first else response


def pick_from_starter(request: Request, slug: str) -> HttpResponseBase:
    """Add the plan's proposal and some practice to the vocabulary's own page, which knows of neither."""
    response = _pick(request, slug)
    if response.status_code == 302 and (
        number := add_practice(Benchmark.objects.get(slug=slug), request.user)
    ):
        messages.info(
            request,
            f"Added {count(number, 'practice passage')} for new readers, with model-labelled answers.",
        )
    return response
