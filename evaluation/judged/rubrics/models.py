import hashlib

from django.db import models
from django.utils import timezone

from annotation.passages.models import Passage
from evaluation.calls.models import Call, LanguageModel
from evaluation.judged.models import Suite
from tropebench.accounts.models import User
from tropebench.append_only import AppendOnly
from vocabulary.models import SHARE


class RubricSuite(Suite):
    track = "rubric"

    is_public = models.BooleanField(
        "publish it",
        default=False,
        help_text="Its questions, rubrics and pass rates go into bundles. Answers never do.",
    )
    # The graders whose verdicts count. The first run sets them, and after that they are settings.
    judge = models.ForeignKey(LanguageModel, models.PROTECT, null=True, related_name="+")
    embedder = models.ForeignKey(LanguageModel, models.PROTECT, null=True, related_name="+")
    nearness = models.FloatField(
        "similarity below which the nearest-answer grader abstains", default=0.8, validators=SHARE
    )
    seeds_from_judge = models.BooleanField(
        "let the judge's verdicts seed that grader",
        default=False,
        help_text="They are marked model-labelled, and are never test cases.",
    )

    @property
    def size(self) -> int:
        return self.questions.filter(is_retired=False).count()


class Question(models.Model):
    suite = models.ForeignKey(RubricSuite, models.PROTECT, related_name="questions")
    key = models.CharField(max_length=200)
    text = models.TextField()  # fixed once it has answers
    passage = models.ForeignKey(Passage, models.PROTECT, null=True, related_name="+")  # shown before the text
    is_retired = models.BooleanField(default=False)
    calls = models.ManyToManyField(Call, related_name="+")  # all that held its passage, for a withdrawal

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["suite", "key"], name="one_question_an_id")]

    def __str__(self) -> str:
        return self.key

    def get_absolute_url(self) -> str:
        return self.suite.url("question", self.pk)

    @property
    def prompt(self) -> str:
        return f"{self.passage.version.body.text}\n\n{self.text}" if self.passage else self.text

    @property
    def rubric(self) -> "Rubric":
        return list(self.rubrics.all())[-1]


class Rubric(AppendOnly):
    question = models.ForeignKey(Question, models.PROTECT, related_name="rubrics")
    number = models.PositiveIntegerField()
    pass_when = models.TextField()
    fail_when = models.TextField()
    by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["question", "number"], name="one_rubric_a_number")]

    def __str__(self) -> str:
        return f"{self.question}, version {self.number}"


class Response(models.Model):
    """One text that answers a question. Whoever gives it, it is labelled and judged once."""

    question = models.ForeignKey(Question, models.PROTECT, related_name="responses")
    digest = models.CharField(max_length=64)
    text = models.TextField(blank=True)
    embedding = models.ForeignKey(Call, models.PROTECT, null=True, related_name="+")
    seen_by = models.ManyToManyField(User, related_name="+")  # with a verdict, so they cannot label it blind

    class Meta:
        constraints = [models.UniqueConstraint(fields=["question", "digest"], name="one_response_a_text")]

    def __str__(self) -> str:
        return self.text[:60]

    @classmethod
    def of(cls, question: Question, text: str) -> "Response":
        return cls(question=question, text=text, digest=hashlib.sha256(text.encode()).hexdigest())


class Sample(models.Model):
    """One of a model's tries at a question. It has no response while it waits, or if it was refused."""

    question = models.ForeignKey(Question, models.PROTECT, related_name="samples")
    model = models.ForeignKey(LanguageModel, models.PROTECT, related_name="+")
    number = models.PositiveSmallIntegerField()
    call = models.ForeignKey(Call, models.PROTECT, related_name="+")
    response = models.ForeignKey(Response, models.PROTECT, null=True, related_name="samples")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["question", "model", "number"], name="one_sample_a_try")
        ]

    def __str__(self) -> str:
        return f"{self.model} on {self.question}, try {self.number}"


class Judgement(models.Model):
    rubric = models.ForeignKey(Rubric, models.PROTECT, related_name="judgements")
    response = models.ForeignKey(Response, models.PROTECT, related_name="judgements")
    judge = models.ForeignKey(LanguageModel, models.PROTECT, related_name="+")
    call = models.ForeignKey(Call, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rubric", "response", "judge"], name="judged_once")]

    def __str__(self) -> str:
        return f"{self.judge} by {self.rubric}"


class Label(AppendOnly):
    """A person's pass, fail or "cannot tell" on a response.

    A response is a test case if its labellers all say pass, or all say fail.
    """

    response = models.ForeignKey(Response, models.PROTECT, related_name="labels")
    passes = models.BooleanField(null=True)
    by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    source = models.CharField(max_length=150, blank=True)  # who made it, if it came in a file
    is_blind = models.BooleanField(default=True)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.source or str(self.by)
