from dataclasses import fields

from django.db import models
from django.urls import reverse
from django.utils import timezone

from evaluation.calls.models import Batch, Call
from evaluation.grading.grader import Graded
from evaluation.grading.replies import Reply
from evaluation.releases.models import Release, ReleasedPassage
from evaluation.runs.prompt import describe_protocol
from tropebench.accounts.models import User

GRADED_FIELDS = tuple(field.name for field in fields(Graded))


class Run(models.Model):
    """One model's answers to one release."""

    class Kind(models.TextChoices):
        MODEL = "model"
        IMPORTED = "imported"
        BASELINE = "baseline"

    release = models.ForeignKey(Release, models.PROTECT, related_name="runs")
    name = models.CharField(max_length=100)
    kind = models.CharField(max_length=10, choices=Kind)
    protocol = models.CharField(max_length=50, blank=True)  # runs are ranked only with others that share it
    samples = models.PositiveSmallIntegerField(default=1)
    setup = models.CharField(max_length=64, blank=True)  # equal for a command that repeats this run
    litellm_id = models.CharField(max_length=300, blank=True)  # what the name stood for at the time
    is_fresh = models.BooleanField(default=False)
    batch = models.OneToOneField(Batch, models.PROTECT, null=True, related_name="run")
    started_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["release", "name"], condition=models.Q(kind="baseline"), name="one_of_each_baseline"
            )
        ]

    def __str__(self) -> str:
        return f"{self.name} on {self.release}"

    def get_absolute_url(self) -> str:
        return reverse("run", args=[self.release.benchmark.slug, self.pk])

    @property
    def protocol_name(self) -> str:
        return describe_protocol(self.protocol)


class Answer(models.Model):
    """Links a run and a passage to a call; or holds the text, if no call was made here."""

    run = models.ForeignKey(Run, models.PROTECT, related_name="answers")
    passage = models.ForeignKey(ReleasedPassage, models.PROTECT, related_name="answers")
    sample = models.PositiveSmallIntegerField(default=0)
    call = models.ForeignKey(Call, models.PROTECT, null=True, related_name="answers")
    text = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["run", "passage", "sample"], name="one_answer_a_sample")
        ]

    def __str__(self) -> str:
        return f"{self.run}: {self.passage.key}/{self.sample}"

    @property
    def reply(self) -> Reply:
        if self.call is None:
            return Reply(self.text)
        return Reply(self.call.reply, self.call.is_refusal, self.call.finish_reason == "length")


class Grade(models.Model):
    """A stored `Graded`."""

    answer = models.ForeignKey(Answer, models.CASCADE, related_name="grades")
    grader_version = models.PositiveSmallIntegerField()
    outcome = models.CharField(max_length=20)
    hits = models.JSONField()
    misses = models.JSONField()
    wrong = models.JSONField()
    invented = models.JSONField()
    near_misses = models.JSONField()
    distractor_hits = models.JSONField()
    ignored = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["answer", "grader_version"], name="graded_once")]

    def __str__(self) -> str:
        return f"Grade of {self.answer}"
