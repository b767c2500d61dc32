from django import forms

from evaluation.grading.list_answers import NOTHING
from evaluation.review.models import Review
from vocabulary.forms import LexiconForm, LineField, TropesField, trope_input
from vocabulary.table import NAME_CHARACTERS


class ReviewForm(forms.ModelForm[Review]):
    class Meta:
        model = Review
        fields = ("verdict", "note")


class FixForm(LexiconForm):
    """A form that mends a fault found in review.

    It adds the alias if there is one, or marks the trope present, or else sends its label back.
    """

    trope = forms.CharField(widget=trope_input())
    alias = LineField(required=False, max_length=NAME_CHARACTERS)
    present = forms.BooleanField(required=False)
    reason = forms.CharField(required=False, max_length=2000)

    def clean_trope(self) -> str:
        return self.refer(self.cleaned_data["trope"])


class MeaningForm(LexiconForm):
    meant = TropesField(
        label="What it meant",
        rows=3,
        help_text="One trope a line. This replaces the grader's reading, and the leaderboard counts the "
        "replies that a person settled.",
    )

    def clean_meant(self) -> list[str] | None:
        """Return the tropes' ids, or None to go back to the grader's reading. The buttons come first."""
        if "take_back" in self.data:
            return None
        names = self.cleaned_data["meant"]
        if "nothing" in self.data or (names and all(map(self._says_none, names))):
            return []
        if not names:
            raise forms.ValidationError("Name the tropes that it meant, or press “It meant no tropes”.")
        return list(set(map(self.refer, names)))

    def _says_none(self, name: str) -> bool:
        return bool(NOTHING.fullmatch(name)) and not self.lexicon.find(name)
