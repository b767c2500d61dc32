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
        help_text="One trope a line, or “none”. This replaces the grader's reading wherever a model gave "
        "this very reply. The leaderboard counts the replies that were put right.",
    )

    def clean_meant(self) -> list[str]:
        names = self.cleaned_data["meant"]
        if len(names) == 1 and NOTHING.fullmatch(names[0]) and not self.lexicon.find(names[0]):
            return []
        return list(set(map(self.refer, names)))
