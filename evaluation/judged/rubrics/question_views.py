from copy import copy
from dataclasses import dataclass

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from evaluation.calls.models import Call, LanguageModel
from evaluation.jobs.asking import is_done
from evaluation.jobs.standing import latest_on
from evaluation.jobs.views import propose
from evaluation.judged.gaps import why_unreadable
from evaluation.judged.rubrics.forms import GradingForm, QuestionForm
from evaluation.judged.rubrics.grades import Grades, versions_of
from evaluation.judged.rubrics.labelling import note_seen
from evaluation.judged.rubrics.models import Label, Question, Response, RubricSuite
from evaluation.judged.rubrics.nearest import Neighbour
from evaluation.judged.rubrics.questions import Wording, note_shown, open_questions, save_question
from evaluation.judged.rubrics.verdicts import Verdict, reason_in
from evaluation.judged.suite_views import suite_view
from evaluation.judged.suites import record
from tropebench.accounts.access import Request, check_role
from tropebench.accounts.models import Role, User
from tropebench.forms import shown_on
from vocabulary.access import STAFF

PAGE_SIZE = 25


@dataclass(frozen=True)
class Transcript:
    response: Response
    label: Label | None
    verdict: Verdict
    judge_said: Call | None
    neighbour: Neighbour | None
    neighbour_is_seed: bool

    @property
    def reason(self) -> str:
        return self.judge_said.error or reason_in(self.judge_said.reply) if self.judge_said else ""

    @property
    def is_unreadable(self) -> bool:
        return bool(self.verdict is Verdict.UNDECIDED and self.judge_said and is_done(self.judge_said))

    @property
    def failure(self) -> str:
        """Say why the judge gave no verdict, if it gave none."""
        if self.verdict is not Verdict.UNDECIDED or self.judge_said is None:
            return ""
        return why_unreadable(self.judge_said, "it does not say plainly either PASS or FAIL")

    @property
    def is_misjudged(self) -> bool:
        return bool(self.label and {self.label.passes, self.verdict.passes} == {True, False})


def _transcripts(question: Question, grades: Grades, pks: list[int], viewer: User) -> dict[int, Transcript]:
    note_seen(viewer, pks)
    judged = question.rubric.judgements.filter(judge=grades.suite.judge_id or 0).select_related("call")
    said = {one.response_id: one.call for one in judged.defer("call__message")}

    def transcript(response: Response) -> Transcript:
        near = grades.nearest[question.pk].neighbour(pk := response.pk, leave_out=True)
        is_seed = near is not None and near.answer not in grades.cases
        label = None if pk in grades.disputes else grades.labels.get(pk)
        return Transcript(response, label, grades.by_judge(pk), said.get(pk), near, is_seed)

    return {pk: transcript(response) for pk, response in Response.objects.in_bulk(pks).items()}


def _find(request: Request, suite: RubricSuite, pk: int) -> Question:
    note_shown(request.user, found := get_object_or_404(open_questions(suite, request.user), pk=pk))
    return found


@suite_view(RubricSuite, Role.CURATOR)
def add(request: Request, suite: RubricSuite) -> HttpResponse:
    form = QuestionForm(request.POST or None)
    if form.is_valid():
        with shown_on(form):
            save_question(suite, form.wording(), request.user, version_seen=0)
            return redirect(suite)
    return render(request, "rubrics/form.html", {"suite": suite, "form": form, "title": "A new question"})


@suite_view(RubricSuite, *STAFF)
def question(request: Request, suite: RubricSuite, pk: int) -> HttpResponse:
    """Show a question's rubrics against its test cases: by the suite's judge, or by the one in `?judge`."""
    found, is_test, viewed = _find(request, suite, pk), "test" in request.POST, copy(suite)
    if (number := request.GET.get("judge", "")[:18]).isdecimal():
        viewed.judge = get_object_or_404(LanguageModel, pk=number)
    form = QuestionForm((request.user.is_curator and request.POST.copy()) or None, found)
    testing = GradingForm(viewed, request.POST if is_test else None)
    if request.method == "POST":
        check_role(request.user, Role.ADMIN if is_test else Role.CURATOR)
        if response := _act(request, found, form, testing):
            return response
        found = _find(request, suite, pk)  # someone else's edit may be why it was refused
        if form.is_bound:
            form.data["version"] = found.rubric.number  # they have now been told of any newer one
    grades = Grades(viewed, [found])
    shown = _transcripts(found, grades, [*grades.cases, *grades.disputes], request.user)
    if not (testing.is_bound or any(one.is_unreadable for one in shown.values())):
        del testing.fields["ask_again"]
    context = {
        "suite": suite,
        "question": found,
        "form": form,
        "testing": testing,
        "grades": grades,
        "standing": latest_on(
            found.get_absolute_url() + f"?judge={viewed.judge_id}" * (viewed.judge != suite.judge)
        ),
        "versions": [
            (v, [shown[n] for n in v.fixed], [shown[n] for n in v.broke]) for v in versions_of(found, grades)
        ],
        "cases": sorted(
            map(shown.__getitem__, grades.cases), key=lambda one: (not one.is_misjudged, one.response.pk)
        ),
        "disputes": [(shown[number], labels) for number, labels in grades.disputes.items()],
    }
    return render(request, "rubrics/question.html", context)


def _act(request: Request, found: Question, form: QuestionForm, testing: GradingForm) -> HttpResponse | None:
    """Retire the question, or save and perhaps test it. If any of that is refused, nothing is saved."""
    if "retire" in request.POST:
        Question.objects.filter(pk=found.pk).update(is_retired=request.POST["retire"] == "yes")
        record(
            found.suite, "question_retired", request.user, question=found.key, retired=request.POST["retire"]
        )
        return redirect(found)
    bound = [one for one in (form, testing) if one.is_bound]
    if bound and all(one.is_valid() for one in bound):
        with shown_on(bound[0]), transaction.atomic():
            saved = _save(request, found, form) if form.is_bound else ""
            response = propose(testing.plan(found), testing.limits()) if testing.is_bound else redirect(found)
            messages.success(request, saved or "Nothing was changed." * (not testing.is_bound))
            return response
    return None


def _save(request: Request, found: Question, form: QuestionForm) -> str:
    """Save the form, and say what was saved."""
    saved = save_question(found.suite, form.wording(), request.user, form.cleaned_data["version"])
    if saved.rubric != found.rubric:
        return f"Saved as rubric {saved.rubric.number}."
    return "Saved." * (Wording.of(saved) != Wording.of(found))


@require_safe
@suite_view(RubricSuite, *STAFF)
def answers(request: Request, suite: RubricSuite, pk: int) -> HttpResponse:
    found = _find(request, suite, pk)
    samples = found.samples.select_related("model", "call").order_by("model__name", "number")
    if model := request.GET.get("model"):
        samples = samples.filter(model__name=model)
    page = Paginator(samples, PAGE_SIZE).get_page(request.GET.get("page"))
    pks = [sample.response_id for sample in page if sample.response_id]
    shown = _transcripts(found, Grades(suite, [found]), pks, request.user)
    rows = [(sample, shown.get(sample.response_id or 0)) for sample in page]
    return render(
        request, "rubrics/answers.html", {"suite": suite, "question": found, "page": page, "rows": rows}
    )
