from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from annotation.adjudication.subsets import Subset, apply_subset
from tropebench.accounts.access import Request
from tropebench.accounts.models import Role
from tropebench.forms import shown_on
from vocabulary import browsing
from vocabulary.access import benchmark_view
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of


class SubsetForm(forms.Form):
    categories = forms.MultipleChoiceField(
        label="Only these categories",
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text="With none ticked, every category is in.",
    )
    used_in_gold = forms.BooleanField(
        label="Only tropes that are present in some passage's gold", required=False
    )

    def __init__(self, categories: list[str], *args: Any) -> None:
        super().__init__(*args)
        self.fields["categories"].choices = [(name, name) for name in categories]  # type: ignore[attr-defined]


@benchmark_view(Role.CURATOR)
def subset(request: Request, benchmark: Benchmark) -> HttpResponse:
    categories = list(browsing.categories(vocabulary_of(benchmark).entries.values()))
    form, outcome = SubsetForm(categories, request.POST if request.method == "POST" else None), None
    if form.is_valid():
        with shown_on(form):
            outcome = apply_subset(
                benchmark, Subset(**form.cleaned_data), request.user, "preview" in request.POST
            )
            if "preview" not in request.POST:
                messages.success(request, outcome.summary)
                return redirect("vocabulary", benchmark.slug)
    return render(request, "vocabulary/subset.html", {"form": form, "outcome": outcome})
