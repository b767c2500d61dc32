from collections import Counter

from django.contrib import messages
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from evaluation.calls.models import LanguageModel
from evaluation.jobs.plans import plan_of
from evaluation.jobs.standing import Standing, latest_on
from evaluation.jobs.views import estimate_of, propose
from evaluation.judged import suite_views
from evaluation.judged.rubrics import transfer
from evaluation.judged.rubrics.forms import RunForm, SettingsForm
from evaluation.judged.rubrics.labelling import spot_checks, unlabelled
from evaluation.judged.rubrics.models import RubricSuite
from evaluation.judged.rubrics.plan import RubricPlan
from evaluation.judged.rubrics.questions import open_questions, remove_model
from evaluation.judged.rubrics.results import PassRates
from evaluation.judged.suite_views import suite_view
from evaluation.judged.suites import record
from tropebench.accounts.access import Request, check_role, svg_policy
from tropebench.accounts.models import Role
from tropebench.errors import UserError
from tropebench.forms import shown_on
from vocabulary.access import STAFF, benchmark_view
from vocabulary.models import Benchmark


def _rates(request: Request, suite: RubricSuite) -> PassRates:
    questions = open_questions(suite, request.user).filter(is_retired=False)
    return PassRates(suite, list(questions), "nearest" in request.GET)


@benchmark_view(Role.CURATOR)
def new(request: Request, benchmark: Benchmark) -> HttpResponse:
    return suite_views.new_suite(
        request, benchmark, RubricSuite, transfer.shipped_for(benchmark), transfer.load_shipped
    )


@suite_view(RubricSuite, *STAFF)
def suite(request: Request, suite: RubricSuite) -> HttpResponse:
    form = RunForm(suite, request.POST or None)
    if request.method == "POST":
        check_role(request.user, Role.ADMIN)
    if form.is_valid():
        with shown_on(form):
            return propose(form.plan(), form.limits())
    rates = _rates(request, suite)
    if not (rates.unreadable or form.is_bound):
        del form.fields["ask_again"]
    asked = suite.questions.filter(is_retired=False)
    disputed = Counter(rates.grades.question_of[pk] for pk in rates.grades.disputes)
    context = {
        "suite": suite,
        "form": form,
        "rates": rates,
        "standing": _standing(suite),
        "closed": asked.count() - open_questions(suite, request.user).filter(is_retired=False).count(),
        "disputed": [
            (question, disputed[question.pk]) for question in rates.questions if disputed[question.pk]
        ],
        "retired": open_questions(suite, request.user).filter(is_retired=True),
        "unlabelled": unlabelled(suite, request.user).count(),
        "spot_checks": len(spot_checks(suite, request.user)),
    }
    return render(request, "rubrics/suite.html", context)


def _standing(suite: RubricSuite) -> Standing | None:
    """Return how the suite's latest run stands, unless it ended and there is no use in resuming it."""
    standing = latest_on(suite.get_absolute_url())
    if standing and not standing.is_running and standing.work.stage > 1:
        plan = plan_of(standing.work)
        return None if isinstance(plan, RubricPlan) and plan.is_overtaken else standing
    return standing


@require_POST
@suite_view(RubricSuite, Role.ADMIN)
def remove(request: Request, suite: RubricSuite, pk: int) -> HttpResponse:
    try:
        remove_model(suite, model := get_object_or_404(LanguageModel, pk=pk), request.user)
        messages.success(
            request, f"{model} is off the board. Its answers are kept, and a new run reuses them."
        )
    except UserError as error:
        messages.error(request, str(error))
    return redirect(suite)


@require_safe
@suite_view(RubricSuite, Role.ADMIN)
def cost(request: Request, suite: RubricSuite) -> HttpResponse:
    form = RunForm(suite, request.GET)
    return estimate_of(request, form, lambda: form.plan(with_embedder=False))  # embedding is free


@svg_policy
@require_safe
@suite_view(RubricSuite, *STAFF)
def chart(request: Request, suite: RubricSuite) -> HttpResponse:
    return HttpResponse(_rates(request, suite).chart(with_links=True), content_type="image/svg+xml")


@suite_view(RubricSuite, Role.CURATOR)
def settings(request: Request, suite: RubricSuite) -> HttpResponse:
    form = SettingsForm(request.POST or None, instance=RubricSuite.objects.get(pk=suite.pk))
    if form.is_valid():
        form.instance.save(update_fields=form.edited)
        record(suite, "settings", request.user, changed=form.edited)
        messages.success(request, "Settings saved.")
        return redirect(suite)
    return render(request, "rubrics/form.html", {"suite": suite, "form": form, "title": "Settings"})


@suite_view(RubricSuite, Role.CURATOR)
def files(request: Request, suite: RubricSuite) -> HttpResponseBase:
    return suite_views.files(request, suite, transfer.KINDS)
