from typing import Any

from django import forms

from evaluation.calls.models import LanguageModel
from evaluation.jobs.forms import PlanForm
from evaluation.judged.gptscore.aspects import aspects
from evaluation.judged.gptscore.models import Scoring
from evaluation.judged.gptscore.prompts import DIRECTIONS, Recipe, read_template
from tropebench.errors import UserError
from tropebench.forms import ProseField, TableField


class ScoringForm(PlanForm):
    file = TableField(
        help_text="Columns: text, and source, reference or references. Add rating to test the scores by it."
    )
    model = forms.ModelChoiceField(
        LanguageModel.objects.writers(),
        empty_label=None,
        help_text="A local one, or one on a server that returns prompt log-probabilities.",
    )
    aspect = forms.ChoiceField(
        choices=lambda: [("", "None: a plain paraphrase"), *((k, k) for k in aspects())], required=False
    )
    direction = forms.ChoiceField(
        choices=[("", "From the source, or else the references"), *DIRECTIONS.items()], required=False
    )
    is_sum = forms.BooleanField(
        label="Sum the log-probabilities",
        required=False,
        help_text="Otherwise their mean, which does not favour short texts.",
    )

    field_order = ["file", "model", "aspect", "direction", "is_sum"]


class AspectForm(forms.Form):
    key = forms.SlugField(label="Name", max_length=50)
    task = ProseField(rows=2, label="Task description", max_length=5000)
    definition = ProseField(rows=2, label="The aspect's definition", max_length=5000)
    template = forms.CharField(
        strip=False,
        max_length=5000,
        help_text="{context} is the source or the reference, and \\n a line break. End it with a space.",
    )

    def __init__(self, data: Any, key: str, recipe: Recipe) -> None:
        initial = {
            "key": key,
            "task": recipe.task,
            "definition": recipe.definition,
            "template": recipe.template.replace("\n", "\\n"),
        }
        super().__init__(data, initial=initial)
        self.fields["key"].disabled = bool(key)
        self._shown = [*recipe.demonstrations, ["", ""]]
        for number, (context, text) in enumerate(self._shown, 1):
            self.fields[f"context{number}"] = ProseField(
                rows=2, label=f"Demonstration {number}: context", initial=context
            )
            self.fields[f"text{number}"] = ProseField(
                rows=2, label=f"Demonstration {number}: text", initial=text
            )

    def clean_key(self) -> str:
        key: str = self.cleaned_data["key"]
        if not self.initial["key"] and key in aspects():
            raise forms.ValidationError("There is already an aspect of that name.")
        return key

    def recipe(self) -> Recipe:
        data = self.cleaned_data
        shown = [[data[f"context{n}"], data[f"text{n}"]] for n in range(1, len(self._shown) + 1)]
        if any(any(pair) and not all(pair) for pair in shown):
            raise UserError("A demonstration needs both its context and its text.")
        return Recipe(
            data["task"], data["definition"], read_template(data["template"]), list(filter(all, shown))
        )


class PublishingForm(forms.ModelForm[Scoring]):
    class Meta:
        model = Scoring
        fields = ("published_with",)
        labels = {"published_with": "Publish its mean and correlations with this benchmark's bundle"}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["published_with"].empty_label = "None: keep it private"  # type: ignore[attr-defined]


class CorrelationForm(forms.Form):
    file = TableField(help_text="One row for each text.")
    metric = forms.CharField(label="The metric's column")
    rating = forms.CharField(label="The column of people's ratings")
    sample = forms.CharField(
        label="The sample's column",
        required=False,
        help_text="The prompt or source that several systems wrote for.",
    )
    system = forms.CharField(label="The system's column", required=False)
    without = forms.CharField(
        label="Systems to leave out", required=False, help_text="With commas between them."
    )

    def clean_without(self) -> list[str]:
        return [name.strip() for name in self.cleaned_data["without"].split(",") if name.strip()]
