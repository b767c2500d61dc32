from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from evaluation.calls.models import Call
from evaluation.jobs.standing import latest_on
from evaluation.jobs.views import estimate_of, propose
from evaluation.judged.gaps import why_unreadable
from evaluation.judged.suite_views import suite_view
from evaluation.judged.writing.editing import choose_panel
from evaluation.judged.writing.forms import PanelForm, RunForm
from evaluation.judged.writing.judges import Bench
from evaluation.judged.writing.marking import BANDS, State
from evaluation.judged.writing.models import Draft, Mark, Rating, WritingSuite
from evaluation.judged.writing.pairs import People, next_pair
from evaluation.judged.writing.results import Results, Scored
from evaluation.judged.writing.setup import Setup
from evaluation.judged.writing.shape import comparable_excerpts
from evaluation.judged.writing.slop import find_slop
from tropebench.accounts.access import Request, check_role, svg_policy
from tropebench.accounts.models import Role
from tropebench.forms import shown_on
from tropebench.wording import some
from vocabulary.access import STAFF


@suite_view(WritingSuite, *STAFF)
def leaderboard(request: Request, suite: WritingSuite) -> HttpResponse:
    form = RunForm(suite, request.POST or None)
    if request.method == "POST":
        check_role(request.user, Role.ADMIN)
    if form.is_valid():
        with shown_on(form):
            return propose(form.plan(), form.limits())
    results = Results(Setup.of(suite))
    if not (results.unusable or form.is_bound):
        del form.fields["ask_again"]
    context = {"suite": suite, "form": form, "results": results, "people": People(results)}
    return render(
        request, "writing/leaderboard.html", context | {"standing": latest_on(suite.get_absolute_url())}
    )


@require_safe
@suite_view(WritingSuite, Role.ADMIN)
def cost(request: Request, suite: WritingSuite) -> HttpResponse:
    form = RunForm(suite, request.GET)
    return estimate_of(request, form, form.plan)


@svg_policy
@require_safe
@suite_view(WritingSuite, *STAFF)
def chart(request: Request, suite: WritingSuite) -> HttpResponse:
    return HttpResponse(Results(Setup.of(suite)).chart("cost" in request.GET), content_type="image/svg+xml")


@suite_view(WritingSuite, *STAFF)
def judges(request: Request, suite: WritingSuite) -> HttpResponse:
    form = PanelForm(
        request.POST if request.method == "POST" else None,
        initial={"judges": list(suite.judges.order_by("pk"))},
    )
    if form.is_valid():
        choose_panel(suite, form.cleaned_data["judges"], request.user)
        messages.success(request, f"The panel is {some(map(str, form.cleaned_data['judges']))}.")
        return redirect(suite)
    results = Results(Setup.of(suite))
    context = {"suite": suite, "form": form, "bench": Bench(results), "people": People(results)}
    return render(request, "writing/judges.html", context)


@require_safe
@suite_view(WritingSuite, *STAFF)
def drafts(request: Request, suite: WritingSuite, pk: int) -> HttpResponse:
    entry = get_object_or_404(suite.entry_set, pk=pk)
    listed = [one for one in Results(Setup.of(suite)).drafts if one.draft.entry == entry]
    return render(request, "writing/drafts.html", {"suite": suite, "entry": entry, "drafts": listed})


@require_safe
@suite_view(WritingSuite, *STAFF)
def draft(request: Request, suite: WritingSuite, pk: int) -> HttpResponse:
    found, setup = get_object_or_404(Draft, task__suite=suite, pk=pk), Setup.of(suite)
    current = next((one for one in Results(setup).drafts if one.draft == found), None)
    marks = Mark.objects.filter(pk__in=[row.pk for row in setup.marks([found])]).select_related(
        "judge", "metric", "call"
    )
    steps = Call.objects.defer("message").in_bulk(found.calls)
    context = {
        "suite": suite,
        "one": current or Scored(found, None, suite.overused),
        "is_current": current is not None,
        "reference": find_slop(found.task.reference, suite.overused),
        "marks": [
            (one, _fault(one)) for one in marks.defer("call__message").order_by("metric", "judge__name")
        ],
        "steps": [steps[number] for number in found.calls],
    }
    return render(request, "writing/draft.html", context)


def _fault(mark: Mark) -> str:
    """Say why a mark was thrown out, if it was."""
    if mark.state == State.UNREADABLE:
        return why_unreadable(mark.call, "it is not JSON with a band, a score and a reason")
    if mark.state == State.OUTSIDE_BAND and mark.band:
        low, high = BANDS[mark.band - 1]
        return f"that band's scores run from {low} to {high}"
    return "its quotation is not in the draft, or has fewer than three words" * (
        mark.state == State.MISQUOTED
    )


class RatingForm(forms.Form):
    left = forms.ModelChoiceField(Draft.objects.none())
    right = forms.ModelChoiceField(Draft.objects.none())
    left_wins = forms.TypedChoiceField(choices=[(name, name) for name in ("1", "0.5", "0")], coerce=float)

    def __init__(self, suite: WritingSuite, data: object) -> None:
        super().__init__(data)  # type: ignore[arg-type]
        for side in ("left", "right"):
            self.fields[side].queryset = Draft.objects.filter(task__suite=suite)  # type: ignore[attr-defined]

    def clean(self) -> None:
        left, right = self.cleaned_data.get("left"), self.cleaned_data.get("right")
        if left and right and (left.task != right.task or left.entry == right.entry):
            raise forms.ValidationError("A pair is two entries' drafts of one task.")


@suite_view(WritingSuite)
def rate(request: Request, suite: WritingSuite) -> HttpResponse:
    """Show the next pair of drafts to rate, or store a choice.

    With `again`, show the pair that this person rated last.
    """
    form, setup, person = RatingForm(suite, request.POST or None), Setup.of(suite), request.user
    if form.is_valid():
        choice = {"left_wins": form.cleaned_data.pop("left_wins")}
        Rating.objects.update_or_create(person=person, **form.cleaned_data, defaults=choice)
        return redirect(request.path)
    theirs = Rating.objects.filter(person=person, left__task__in=setup.tasks)
    last = theirs.order_by("pk").last()
    context = {"suite": suite, "form": form, "rated": theirs.count()}
    if pair := (last.left, last.right) if last and "again" in request.GET else next_pair(setup, person):
        excerpts = comparable_excerpts(*map(setup.anonymous, pair))
        context |= {"task": pair[0].task, "left": pair[0].pk, "right": pair[1].pk, "excerpts": excerpts}
    return render(request, "writing/rate.html", context)
