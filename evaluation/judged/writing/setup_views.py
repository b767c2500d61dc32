"""Editing a writing suite. An edit that would cost anything is shown first, and saved on the second try."""

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from evaluation.jobs.standing import latest_on
from evaluation.judged import suite_views
from evaluation.judged.suite_views import suite_view
from evaluation.judged.suites import record
from evaluation.judged.writing import transfer
from evaluation.judged.writing.editing import effect_of
from evaluation.judged.writing.forms import PART_FORMS, EditForm, SuiteForm
from evaluation.judged.writing.models import Part, WritingSuite
from evaluation.judged.writing.setup import Setup
from tropebench.accounts.access import Request
from tropebench.accounts.models import Role
from tropebench.forms import shown_on
from vocabulary.access import STAFF, benchmark_view
from vocabulary.models import Benchmark


@benchmark_view(Role.CURATOR)
def new(request: Request, benchmark: Benchmark) -> HttpResponse:
    shipped = {transfer.DEMO: transfer.shipped()["name"]}
    return suite_views.new_suite(request, benchmark, WritingSuite, shipped, transfer.load_shipped)


@require_safe
@suite_view(WritingSuite, *STAFF)
def overview(request: Request, suite: WritingSuite) -> HttpResponse:
    return render(request, "writing/setup.html", {"suite": suite, "probes": Setup.of(suite).probes()})


@suite_view(WritingSuite, Role.CURATOR)
def files(request: Request, suite: WritingSuite) -> HttpResponseBase:
    return suite_views.files(request, suite, transfer.KINDS)


@suite_view(WritingSuite, *STAFF)
def settings(request: Request, suite: WritingSuite) -> HttpResponse:
    form = SuiteForm(request.POST or None, WritingSuite.objects.get(pk=suite.pk))
    return _edit(request, suite, form, "Voice guide and settings")


@suite_view(WritingSuite, *STAFF)
def part(request: Request, suite: WritingSuite, kind: type[Part], pk: int | None = None) -> HttpResponse:
    found = get_object_or_404(kind, suite=suite, pk=pk) if pk is not None else kind(suite=suite)
    title = f"The {kind._meta.verbose_name} {found}" if pk else f"A new {kind._meta.verbose_name}"
    return _edit(request, suite, PART_FORMS[kind](request.POST or None, found), title)


def _edit(request: Request, suite: WritingSuite, form: EditForm, title: str) -> HttpResponse:
    effect = None
    if form.is_valid():
        with shown_on(form):
            before = Setup.of(suite)
            effect = effect_of(before, before.edited(form.instance))
            is_new = form.instance.pk is None  # which invalidates nothing
            if (is_new or effect.is_free or form.is_confirmed()) and _save(request, suite, form):
                messages.success(request, f"Saved. {effect}")
                return redirect(suite.url("setup"))
    context = {"suite": suite, "form": form, "title": title, "effect": effect}
    return render(request, "writing/edit.html", context | {"standing": latest_on(suite.get_absolute_url())})


def _save(request: Request, suite: WritingSuite, form: EditForm) -> bool:
    try:
        with transaction.atomic():
            form.instance.save()
            record(suite, "edited", request.user, part=str(form.instance), changed=form.edited)
    except IntegrityError:
        form.add_error("key", "That id has just been taken.")
    return not form.errors
