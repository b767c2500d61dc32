from typing import Any

from django import forms
from django.utils.html import escape

from evaluation.calls.models import LanguageModel
from evaluation.calls.queueing import DEFAULT_CONCURRENCY, MOST_CONCURRENCY, Limits
from evaluation.releases.models import Release
from evaluation.runs.starting import MOST_SAMPLES, RunOptions
from tropebench.wording import some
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
        help_text="What has been spent so far counts too. Empty means no limit.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if names := list(LanguageModel.objects.filter(trains_on_inputs=True).values_list("name", flat=True)):
            self.fields["allow_training"] = forms.BooleanField(
                label="Send never-published passages to a model that trains on them",
                required=False,
                help_text=escape(f"Needed for {some(names)}. This is recorded, and cannot be undone."),
            )

    def limits(self) -> Limits:
        data = self.cleaned_data
        return Limits(data["concurrency"], data["budget"], data.get("allow_training", False))


class JobForm(LimitsForm):
    release = forms.ModelChoiceField(Release.objects.none(), empty_label=None)
    models = forms.ModelMultipleChoiceField(
        LanguageModel.objects.writers(), widget=forms.CheckboxSelectMultiple
    )

    field_order = ["release", "models"]

    def __init__(self, benchmark: Benchmark, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["release"].queryset = benchmark.releases.all()  # type: ignore[attr-defined]
        self.fields["budget"].help_text = "For all these models together. Empty means no limit."
        if len(models := LanguageModel.objects.writers()[:2]) == 1:
            self.initial["models"] = list(models)


class RunForm(JobForm):
    samples = forms.IntegerField(label="Samples a passage", min_value=1, max_value=MOST_SAMPLES, initial=1)
    names_only = forms.BooleanField(
        required=False, help_text="Leave the rules out of the prompt, for a model with a small context."
    )
    schema_bound = forms.BooleanField(
        label="Schema-bound replies", required=False, help_text="Hold the model to JSON, and to listed names."
    )
    likelihood = forms.BooleanField(
        label="By likelihood",
        required=False,
        help_text="For base models: ask how likely each trope is after the passage, and no question.",
    )
    fresh = forms.BooleanField(
        label="Ask afresh",
        required=False,
        help_text="Otherwise a request that was answered before is reused.",
    )

    field_order = ["release", "models", "names_only", "schema_bound", "likelihood", "samples", "fresh"]

    def options(self, trial: bool = False) -> RunOptions:
        chosen = {
            name: self.cleaned_data[name]
            for name in ("samples", "names_only", "schema_bound", "likelihood", "fresh")
        }
        return RunOptions(**chosen, limits=self.limits(), trial=trial)
