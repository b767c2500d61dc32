from typing import Any

from django import forms

from evaluation.calls.models import LanguageModel
from evaluation.calls.queueing import DEFAULT_CONCURRENCY, MOST_CONCURRENCY, Limits
from evaluation.releases.models import Release
from evaluation.runs.starting import MOST_SAMPLES, RunOptions
from vocabulary.models import Benchmark


class LimitsForm(forms.Form):
    concurrency = forms.IntegerField(
        label="Calls at once", min_value=1, max_value=MOST_CONCURRENCY, initial=DEFAULT_CONCURRENCY
    )
    budget = forms.DecimalField(
        label="Budget in dollars",
        min_value=0,
        max_value=1_000_000,
        decimal_places=9,
        required=False,
        widget=forms.NumberInput({"step": "any"}),
        help_text="For the whole run. Empty means no limit.",
    )

    def limits(self) -> Limits:
        return Limits(self.cleaned_data["concurrency"], self.cleaned_data["budget"])


class RunForm(LimitsForm):
    release = forms.ModelChoiceField(Release.objects.none(), empty_label=None)
    model = forms.ModelChoiceField(LanguageModel.objects.all(), empty_label=None)
    samples = forms.IntegerField(label="Samples a passage", min_value=1, max_value=MOST_SAMPLES, initial=1)
    names_only = forms.BooleanField(
        required=False, help_text="Leave the rules out of the prompt, for a model with a small context."
    )
    fresh = forms.BooleanField(
        label="Ask afresh",
        required=False,
        help_text="Otherwise a request that was answered before is reused.",
    )

    field_order = ["release", "model", "samples", "concurrency", "budget"]

    def __init__(self, benchmark: Benchmark, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["release"].queryset = benchmark.releases.all()  # type: ignore[attr-defined]

    def options(self) -> RunOptions:
        data = self.cleaned_data
        return RunOptions(data["samples"], data["names_only"], data["fresh"], self.limits())
