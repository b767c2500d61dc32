from typing import Any

from django import forms

from annotation.gold.labels import CHOICES, Cell, State
from annotation.labeling.readings import Submission
from tropebench.forms import ProseField
from vocabulary.snapshot import Vocabulary

MARK_PREFIX = "trope:"
MARKS = ("present", "subverted", "inverted", "distractor")


class ReadingForm(forms.Form):
    """Beside these fields, the workbench sends `trope:<id>` for each marked trope."""

    revision = forms.IntegerField(min_value=0)
    no_tropes = forms.BooleanField(required=False)
    note = ProseField(max_length=5000)
    hint_opened = forms.BooleanField(required=False)

    def __init__(self, vocabulary: Vocabulary, *args: Any) -> None:
        super().__init__(*args)
        self.vocabulary = vocabulary

    def clean(self) -> None:
        if self.errors:
            return
        cells = self._cells(self.cleaned_data["revision"])
        has_tropes = any(cell.state == State.PRESENT for cell in cells.values())
        if has_tropes and self.cleaned_data["no_tropes"]:
            raise forms.ValidationError(
                'You have marked a trope present and ticked "No tropes here". Undo one.'
            )
        if not has_tropes and not self.cleaned_data["no_tropes"]:
            raise forms.ValidationError('Mark at least one trope present, or tick "No tropes here".')
        data = self.cleaned_data
        self.submission = Submission(data["revision"], cells, data["note"], data["hint_opened"])

    def _cells(self, revision: int) -> dict[str, Cell]:
        marks = {
            name.removeprefix(MARK_PREFIX): self.data[name]
            for name in self.data
            if name.startswith(MARK_PREFIX)
        }

        def was_offered(key: str) -> bool:
            version = self.vocabulary.version_at(key, revision) if key in self.vocabulary.entries else None
            return bool(version and version.entry.is_active)

        is_known = 0 < revision <= self.vocabulary.revision and all(map(was_offered, marks))
        if not is_known or not set(marks.values()) <= set(MARKS):
            raise forms.ValidationError("These labels do not fit the vocabulary. Reload the page.")
        return {key: CHOICES[mark] for key, mark in marks.items()}
