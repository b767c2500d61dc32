from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.core.validators import URLValidator

from tropebench.errors import UserError
from tropebench.files import limits
from tropebench.files.decoding import tidy
from tropebench.files.report import Edit
from tropebench.forms import ProseField
from vocabulary.entries import FIELDS, Entry
from vocabulary.names import Lexicon
from vocabulary.table import NAME_CHARACTERS, PROSE_CHARACTERS

PICKER = {"data-trope-picker": "", "autocomplete": "off"}  # for `static/trope_picker.js`


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return " ".join(tidy(super().to_python(value) or "").split())


class LinesField(ProseField):
    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> tuple[str, ...]:
        lines = (" ".join(line.split()) for line in super().clean(value).splitlines())
        return tuple(dict.fromkeys(filter(None, lines)))


def trope_input() -> forms.TextInput:
    """Return a field that searches the tropes as the workbench does."""
    return forms.TextInput(PICKER)


class TropesField(LinesField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.widget.attrs |= PICKER


class LexiconForm(forms.Form):
    def __init__(self, lexicon: Lexicon, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.lexicon = lexicon

    def refer(self, reference: str) -> str:
        try:
            return self.lexicon.require(reference) if reference else ""
        except UserError as error:
            raise forms.ValidationError(str(error)) from None


class TropeForm(LexiconForm):
    name = LineField(max_length=NAME_CHARACTERS)
    category = LineField(max_length=200, required=False, widget=forms.TextInput({"list": "categories"}))
    summary = LineField(
        max_length=NAME_CHARACTERS,
        required=False,
        help_text="Its plain meaning in one line, for readers' lists.",
    )
    definition = ProseField(max_length=PROSE_CHARACTERS)
    present_when = ProseField(
        max_length=PROSE_CHARACTERS, help_text="Conditions that the passage alone can settle."
    )
    absent_when = ProseField(
        max_length=PROSE_CHARACTERS, help_text="The near cases, and what to use for them."
    )
    example = ProseField(max_length=PROSE_CHARACTERS)
    counterexample = ProseField(max_length=PROSE_CHARACTERS)
    aliases = LinesField(rows=2, help_text="One a line. A model that gives an alias gets the credit.")
    phrases = LinesField(
        rows=3, help_text="One a line: what a reader might type to find it. They earn a model no credit."
    )
    broader = LineField(label="Broader trope", required=False, widget=trope_input())
    confusable_with = TropesField(label="Confused with", help_text="One trope a line.")
    url = LineField(
        label="Link", max_length=2000, required=False, validators=[URLValidator(["http", "https"])]
    )
    note = LineField(label="Note for the history", max_length=2000, required=False)

    def clean_broader(self) -> str:
        return self.refer(self.cleaned_data["broader"])

    def clean_confusable_with(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self.refer, self.cleaned_data["confusable_with"])))

    def applied_to(self, entry: Entry) -> Entry:
        unsent = {"summary", "phrases"} - set(self.data)  # by a program that is older than those fields
        given = {name: value for name, value in self.cleaned_data.items() if name in FIELDS}
        entry = replace(entry, **{name: value for name, value in given.items() if name not in unsent})
        return replace(entry, confusable_with=tuple(key for key in entry.confusable_with if key != entry.id))


class NewTropeForm(TropeForm):
    id = LineField(
        max_length=limits.ID_CHARACTERS,
        required=False,
        help_text="Left empty, it is made from the name. It never changes.",
    )

    field_order = ["name", "id"]


class EditTropeForm(TropeForm):
    revision = forms.IntegerField(widget=forms.HiddenInput)  # the one that the editor started from
    edit = forms.TypedChoiceField(
        label="If you changed the definition or the rule, that is",
        choices=[
            (Edit.WORDING, "a wording fix: every reading still counts"),
            (Edit.MEANING, "a change of meaning: earlier readings become not asked, and kappa starts afresh"),
        ],
        coerce=Edit,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )

    @staticmethod
    def values_of(entry: Entry, lexicon: Lexicon, revision: int) -> dict[str, Any]:
        return asdict(entry) | {
            "aliases": "\n".join(entry.aliases),
            "phrases": "\n".join(entry.phrases),
            "broader": entry.broader and lexicon.reference(entry.broader),
            "confusable_with": "\n".join(map(lexicon.reference, entry.confusable_with)),
            "revision": revision,
        }

    def applied_to(self, entry: Entry) -> Entry:
        """Return the entry with the form's edits.

        A link to a merged trope reads back as its survivor. That is no edit, so the link is kept.
        """
        edited, survivor = super().applied_to(entry), self.lexicon.survivor
        if entry.broader and edited.broader == survivor(entry.broader):
            edited = replace(edited, broader=entry.broader)
        followed = dict.fromkeys(key for key in map(survivor, entry.confusable_with) if key != entry.id)
        if edited.confusable_with == tuple(followed):
            edited = replace(edited, confusable_with=entry.confusable_with)
        return edited


class CutForm(forms.Form):
    reason = ProseField(required=True, max_length=PROSE_CHARACTERS, label="Why it is cut")


class MergeForm(LexiconForm):
    into = LineField(label="Merge it into", widget=trope_input())

    def clean_into(self) -> str:
        return self.refer(self.cleaned_data["into"])
