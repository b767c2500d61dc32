from typing import Any

from django import forms

from evaluation.calls.models import LanguageModel
from evaluation.jobs.forms import PlanForm
from evaluation.judged.forms import WatchfulForm
from evaluation.judged.gaps import newest_call
from evaluation.judged.rubrics.models import Question, RubricSuite
from evaluation.judged.rubrics.plan import DEFAULT_EMBEDDER, DEFAULT_SAMPLES, RubricPlan, find_embedder
from evaluation.judged.rubrics.questions import MOST_CHARACTERS, Wording
from evaluation.runs.starting import MOST_SAMPLES
from tropebench.forms import ProseField
from vocabulary.forms import LineField


class GradingForm(PlanForm):
    judge = forms.ModelChoiceField(LanguageModel.objects.writers(), required=False, empty_label="None")
    nearest = forms.BooleanField(
        label="Grade by the nearest labelled answer too",
        required=False,
        help_text="Install it first, with scripts/setup embeddings.",
    )

    ask_again = forms.BooleanField(
        label="Ask the judge again where its reply gave no verdict", required=False
    )

    field_order = ["models", "samples", "judge", "nearest", "ask_again"]

    def __init__(self, suite: RubricSuite, data: Any) -> None:
        super().__init__(data, initial={"judge": suite.judge_id, "nearest": bool(suite.embedder_id)})
        self.suite = suite

    def plan(self, only_cases_of: Question | None = None, with_embedder: bool = True) -> RubricPlan:
        data, uses_nearest = self.cleaned_data, self.cleaned_data["nearest"] and with_embedder
        return RubricPlan(
            self.suite.pk,
            answerers=[model.pk for model in data.get("models", ())],
            judge=data["judge"] and data["judge"].pk,
            embedder=(self.suite.embedder or find_embedder(DEFAULT_EMBEDDER)).pk if uses_nearest else None,
            samples=data.get("samples", DEFAULT_SAMPLES),
            only_cases_of=only_cases_of.pk if only_cases_of else None,
            ask_again_up_to=newest_call() if data["ask_again"] else 0,
        )


class RunForm(GradingForm):
    models = forms.ModelMultipleChoiceField(
        LanguageModel.objects.writers(),
        label="Models that answer",
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text="With none, the stored answers are graded.",
    )
    samples = forms.IntegerField(
        label="Answers to each question", min_value=1, max_value=MOST_SAMPLES, initial=DEFAULT_SAMPLES
    )

    def __init__(self, suite: RubricSuite, data: Any) -> None:
        super().__init__(suite, data)
        if suite.judge_id:  # it is changed in the settings
            self.fields["judge"].widget, self.initial["judge"] = forms.HiddenInput(), None

    def clean_judge(self) -> LanguageModel | None:
        return self.cleaned_data["judge"] or self.suite.judge


class QuestionForm(forms.Form):
    data: Any  # the view gives it a copy, which can be changed

    key = LineField(label="Id", max_length=200, help_text="A word or two, for tables and files.")
    question = ProseField(required=True, max_length=MOST_CHARACTERS)
    pass_when = ProseField(label="PASS when", required=True, max_length=MOST_CHARACTERS)
    fail_when = ProseField(label="FAIL when", required=True, max_length=MOST_CHARACTERS)
    passage = LineField(required=False, help_text="The id of a passage to show before the question.")
    version = forms.IntegerField(widget=forms.HiddenInput, initial=0)

    def __init__(self, data: Any, question: Question | None = None) -> None:
        super().__init__(
            data,
            initial={**vars(Wording.of(question)), "version": question.rubric.number} if question else {},
        )
        if question:
            has_answers = question.responses.exists()
            for name in ("key", *("question", "passage") * has_answers):
                self.fields[name].disabled, self.fields[name].widget = True, forms.HiddenInput()

    def wording(self) -> Wording:
        return Wording(**{name: value for name, value in self.cleaned_data.items() if name != "version"})


class SettingsForm(WatchfulForm, forms.ModelForm[RubricSuite]):
    judge = forms.ModelChoiceField(
        LanguageModel.objects.writers(),
        required=False,
        empty_label="None",
        help_text="After a change, no model is ranked until this judge has graded its answers. "
        "The old judge's verdicts are kept.",
    )

    class Meta:
        model = RubricSuite
        fields = ("name", "notice", "judge", "is_public", "nearness", "seeds_from_judge")

    def clean_judge(self) -> LanguageModel | None:
        judge = self.cleaned_data["judge"] if "judge" in self.data else self.instance.judge
        if judge is None and self.instance.judge_id and not self.instance.embedder_id:
            raise forms.ValidationError("Without a judge, nothing would grade this suite's answers.")
        return judge
