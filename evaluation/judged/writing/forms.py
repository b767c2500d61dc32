from typing import Any

from django import forms
from django.db import models

from evaluation.calls.models import LanguageModel
from evaluation.calls.queueing import fingerprint
from evaluation.jobs.forms import PlanForm
from evaluation.judged.forms import WatchfulForm
from evaluation.judged.gaps import newest_call
from evaluation.judged.writing.editing import check_entry
from evaluation.judged.writing.marking import BANDS
from evaluation.judged.writing.models import Entry, Metric, Part, Task, WritingSuite
from evaluation.judged.writing.plan import WritingPlan
from evaluation.judged.writing.transfer import BAND_COLUMNS, band_cells
from tropebench.errors import UserError
from tropebench.files import limits
from tropebench.forms import ProseField
from vocabulary.forms import trope_input

ROWS = {"voice_guide": 16, "reference": 12, "overused": 8, "notes": 6}


def _field_for(field: "models.Field[Any, Any]", **kwargs: Any) -> forms.Field | None:
    if isinstance(field, models.TextField):
        described = {
            "label": field.verbose_name.capitalize(),
            "help_text": field.help_text,
            "required": not field.blank,
        }
        return ProseField(ROWS.get(field.name, 3), max_length=limits.PASSAGE_CHARACTERS, **described)
    return field.formfield(**kwargs)


class EditForm(WatchfulForm, forms.ModelForm[Any]):
    """A form that edits a writing suite or a part of one.

    It notices another person's save, and whether the effect of these very values has been shown.
    """

    confirmed = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, instance: Any) -> None:
        super().__init__(data, instance=instance)
        if "key" in self.fields:
            self.fields["key"].disabled = bool(instance.pk)
        if "is_retired" in self.fields and not instance.pk:
            del self.fields["is_retired"]

    def clean_key(self) -> str:
        key, part = " ".join(self.cleaned_data["key"].split()), self.instance
        if not part.pk and type(part).objects.filter(suite=part.suite, key=key).exists():
            raise forms.ValidationError("That id is taken.")
        return key

    def is_confirmed(self) -> bool:
        """Say whether the effect of these very values has been shown.

        Asking also confirms these values for the next time.
        """
        self.data["confirmed"] = self._state()
        return bool(self.cleaned_data["confirmed"] == self.data["confirmed"])

    def _state(self) -> str:
        return fingerprint(
            [str(field.value_from_object(self.instance)) for field in self.instance._meta.fields]
        )


class SuiteForm(EditForm):
    class Meta:
        model, formfield_callback = WritingSuite, _field_for
        fields = ("name", "notice", "voice_guide", "instructions", "drafts", "overused")


class TaskForm(EditForm):
    class Meta:
        model, formfield_callback = Task, _field_for
        fields = (
            "key",
            "brief",
            "notes",
            "words",
            "format",
            "trope",
            "play",
            "reference",
            "is_public",
            "is_retired",
        )
        widgets = {"trope": trope_input()}


class MetricForm(EditForm):
    class Meta:
        model, formfield_callback = Metric, _field_for
        fields = ("key", "aspect", "weight", "question", "is_retired")

    def __init__(self, data: Any, instance: Metric) -> None:
        super().__init__(data, instance)
        self.initial |= band_cells(instance)  # type: ignore[operator]
        for number, ((band, example), (low, high)) in enumerate(zip(BAND_COLUMNS, BANDS, strict=True), 1):
            self.fields[band] = ProseField(
                2, label=f"Band {number}: scores {low} to {high}", required=True, max_length=5000
            )
            self.fields[example] = ProseField(2, label=f"An example of band {number}", max_length=5000)

    def clean(self) -> None:
        self.instance.bands = [[self.cleaned_data.get(name) for name in pair] for pair in BAND_COLUMNS]


class EntryForm(EditForm):
    class Meta:
        model = Entry
        fields = ("key", "model", "effort", "recipe", "helper", "times", "is_retired")
        labels = {"key": "Name"}

    def __init__(self, data: Any, instance: Entry) -> None:
        super().__init__(data, instance)
        for name in ("model", "helper"):
            self.fields[name].queryset = LanguageModel.objects.writers()  # type: ignore[attr-defined]
        for name in ("model", "effort", "recipe", "helper", "times"):  # another setting is another entry
            self.fields[name].disabled = bool(instance.pk)

    def _post_clean(self) -> None:
        super()._post_clean()  # type: ignore[misc]
        try:
            if not self.errors:
                check_entry(self.instance)
        except UserError as error:
            self.add_error(None, str(error))


PART_FORMS: dict[type[Part], type[EditForm]] = {Task: TaskForm, Metric: MetricForm, Entry: EntryForm}


class RunForm(PlanForm):
    entries = forms.ModelMultipleChoiceField(Entry.objects.none(), widget=forms.CheckboxSelectMultiple)
    judges = forms.ModelMultipleChoiceField(
        LanguageModel.objects.writers(),
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text="Pick three families if you can. With none, drafts are only written.",
    )
    probes = forms.BooleanField(
        label="Probe the references",
        required=False,
        help_text="Each writer is sent half of your text, apart from any brief, to continue.",
    )

    ask_again = forms.BooleanField(label="Ask again for the marks that were thrown out", required=False)

    field_order = ["entries", "judges", "probes", "ask_again"]

    def __init__(self, suite: WritingSuite, data: Any) -> None:
        entries = suite.entry_set.filter(is_retired=False)
        super().__init__(data, initial={"entries": entries, "judges": suite.judges.all()})
        self.suite, self.fields["entries"].queryset = suite, entries  # type: ignore[attr-defined]
        if (panel := suite.judges.all()) and not self.is_bound:
            self.fields["judges"].queryset = panel  # type: ignore[attr-defined]
            self.fields["judges"].label = "Judges to ask now"
            self.fields[
                "judges"
            ].help_text = "An entry is ranked once all have marked it. The Judges page changes the panel."

    def plan(self) -> WritingPlan:
        entries, judges = ([one.pk for one in self.cleaned_data[name]] for name in ("entries", "judges"))
        again = newest_call() if self.cleaned_data["ask_again"] else 0
        return WritingPlan(self.suite.pk, entries, judges, self.cleaned_data["probes"], again)


class PanelForm(WatchfulForm):
    judges = forms.ModelMultipleChoiceField(
        LanguageModel.objects.writers(),
        label="The panel",
        widget=forms.CheckboxSelectMultiple,
        help_text="Every entry is ranked by all of these, so the order may change. No mark is lost.",
    )
