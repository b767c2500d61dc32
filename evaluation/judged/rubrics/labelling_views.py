from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from evaluation.judged.rubrics.labelling import add_label, note_seen, spot_checks, unlabelled
from evaluation.judged.rubrics.models import Label, Response, RubricSuite
from evaluation.judged.rubrics.questions import note_shown, open_questions
from evaluation.judged.suite_views import suite_view
from tropebench.accounts.access import Request
from tropebench.accounts.models import Role

CHOICES = {"pass": True, "fail": False, "unsure": None}


class LabelForm(forms.Form):
    response = forms.ModelChoiceField(Response.objects.none())
    label = forms.ChoiceField(choices=[(name, name) for name in CHOICES])


@suite_view(RubricSuite)
def label(request: Request, suite: RubricSuite) -> HttpResponse:
    """Show the next answer to label, or store a label.

    With `again`, show the answer that this person labelled last.
    """
    responses, person = (
        Response.objects.filter(question__in=open_questions(suite, request.user)),
        request.user,
    )
    form, is_spot_check = LabelForm(request.POST or None), "spot" in request.GET
    form.fields["response"].queryset = responses  # type: ignore[attr-defined]
    if form.is_valid():
        add_label(form.cleaned_data["response"], CHOICES[form.cleaned_data["label"]], person)
        return redirect(request.path + "?spot" * is_spot_check)
    queue = spot_checks(suite, person) if is_spot_check else list(unlabelled(suite, person))
    last = Label.objects.filter(response__in=responses, by=person, source="").order_by("pk").last()
    if response := last.response if last and "again" in request.GET else next(iter(queue), None):
        note_shown(person, response.question)
    context = {
        "suite": suite,
        "form": form,
        "response": response,
        "left": len(queue),
        "last": last,
        "is_spot_check": is_spot_check,
    }
    return render(request, "rubrics/label.html", context)


@require_POST
@suite_view(RubricSuite, Role.CURATOR)
def correct(request: Request, suite: RubricSuite, pk: int) -> HttpResponse:
    """Settle a disagreement, or relabel a test case. The page counts such corrections apart."""
    response = get_object_or_404(Response, pk=pk, question__in=open_questions(suite, request.user))
    newest = response.labels.order_by("pk").last()
    if newest and request.POST.get("seen", str(newest.pk)) != str(newest.pk):
        messages.error(request, "Someone has just labelled that answer. Look at it again before you decide.")
    elif newest and request.POST.get("label") in CHOICES:
        note_seen(request.user, [response.pk])
        add_label(response, CHOICES[request.POST["label"]], request.user)
        messages.success(request, "The label is saved.")
    return redirect(response.question)
