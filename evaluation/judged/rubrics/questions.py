"""Writing questions and rubrics, and who may see them."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Q, QuerySet

from annotation.labeling.blindness import record_shown, wholly_open_passages
from annotation.passages.models import may_be_used
from evaluation.calls.models import LanguageModel
from evaluation.jobs.models import Work
from evaluation.judged.rubrics.models import Question, Rubric, RubricSuite, Sample
from evaluation.judged.suites import record
from tropebench.accounts.models import User
from tropebench.errors import Conflict, UserError
from tropebench.files.report import FieldChange
from tropebench.wording import quote
from vocabulary.benchmarks import lock

MOST_CHARACTERS = 20_000


@dataclass(frozen=True)
class Wording:
    key: str
    question: str
    pass_when: str
    fail_when: str
    passage: str = ""

    @classmethod
    def of(cls, question: Question) -> "Wording":
        rubric, passage = question.rubric, question.passage.key if question.passage else ""
        return cls(question.key, question.text, rubric.pass_when, rubric.fail_when, passage)

    def changes_from(self, before: "Wording") -> tuple[FieldChange, ...]:
        pairs = ((name, getattr(before, name), value) for name, value in vars(self).items())
        return tuple(FieldChange(*pair) for pair in pairs if pair[1] != pair[2])


def usable(questions: QuerySet[Question]) -> QuerySet[Question]:
    """Return the questions that may be put to a model or a person, as far as their passages' authors go."""
    return questions.filter(Q(passage=None) | may_be_used("passage__"))


def open_questions(suite: RubricSuite, viewer: User | None) -> QuerySet[Question]:
    """Return the suite's questions that are open to the viewer.

    A question about a passage says what is in it, so it is closed whenever the passage is.
    """
    is_open = Q(passage=None) | Q(passage__in=wholly_open_passages(viewer, suite.benchmark))
    return (
        suite.questions.filter(is_open).select_related("passage__current__body").prefetch_related("rubrics")
    )


def note_shown(viewer: User | None, *questions: Question) -> None:
    record_shown(viewer, (question.passage.basis_pk for question in questions if question.passage))


@transaction.atomic
def save_question(
    suite: RubricSuite, wording: Wording, by: User | None, version_seen: int | None = None
) -> Question:
    """Add or edit a question, storing a new version of its rubric if that has changed.

    `version_seen` is 0 for what should be a new question.
    """
    lock(suite.benchmark)
    passage = suite.benchmark.passages.filter(key=wording.passage).first()
    if wording.passage and passage is None:
        raise UserError(f"There is no passage with the id {quote(wording.passage)}.")
    question = suite.questions.filter(key=wording.key).first() or Question(suite=suite, key=wording.key)
    last = question.rubric if question.pk else Rubric(number=0)
    if version_seen not in (None, last.number):
        raise Conflict(
            "Someone has just changed this rubric. Save again to put yours after theirs."
            if version_seen
            else f"The id {wording.key} is taken."
        )
    if (question.text, question.passage) != (wording.question, passage):
        if question.pk and question.responses.exists():
            raise UserError(
                f"{question} has answers, so it cannot be reworded. Add the new wording under another id."
            )
        question.text, question.passage = wording.question, passage
        question.save()
    if (last.pass_when, last.fail_when) != (wording.pass_when, wording.fail_when):
        question.rubrics.create(
            number=last.number + 1, pass_when=wording.pass_when, fail_when=wording.fail_when, by=by
        )
        record(suite, "rubric_saved", by, question=question.key, version=last.number + 1)
    return question


def remove_model(suite: RubricSuite, model: LanguageModel, by: User | None) -> None:
    """Take a model's row off the board. Its calls and labelled answers stay, so a new run costs nothing."""
    running = Work.objects.filter(page=suite.get_absolute_url(), is_active=True, batches__model=model)
    if running.exists():
        raise UserError(f"{model} is in a run that is under way. Stop that first.")
    if not Sample.objects.filter(question__suite=suite, model=model).delete()[0]:
        raise UserError(f"{model} has no row in {suite}.")
    record(suite, "model_removed", by, model=model.name)
