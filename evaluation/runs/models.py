from collections.abc import Iterable
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from evaluation.calls.models import Batch, Call
from evaluation.grading.replies import Reply
from evaluation.releases.models import ON_USABLE, Release, ReleasedPassage
from evaluation.runs.prompt import LIKELIHOOD, describe_protocol
from tropebench.accounts.models import User
from tropebench.append_only import AppendOnly
from vocabulary.models import Benchmark


def reply_of(call: Call) -> Reply:
    return Reply.of(call.reply, call.is_refusal, call.finish_reason)


class Job(models.Model):
    """Something asked of one model about one release: a run, a probe, or the play task."""

    url_name: str

    release = models.ForeignKey(Release, models.PROTECT, related_name="%(class)ss")
    name = models.CharField(max_length=100)
    litellm_id = models.CharField(max_length=300, blank=True)  # what the name stood for at the time
    setup = models.CharField(max_length=64, blank=True)  # equal for a command that repeats this job
    batch = models.OneToOneField(Batch, models.PROTECT, null=True, related_name="%(class)s")
    provenance = models.TextField(blank=True)  # if its calls were made elsewhere
    started_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.name} on {self.release}"

    def get_absolute_url(self) -> str:
        return reverse(self.url_name, args=[self.release.benchmark.slug, self.pk])

    @property
    def options(self) -> dict[str, Any]:
        """Return the options that the job's task needs to ask the same again."""
        return {}

    def unanswered(self) -> "models.QuerySet[Any]":
        """Return the job's rows that link a released `passage` to a call which is still to be made."""
        return self.rows().filter(ON_USABLE).exclude(call__state=Call.State.DONE)

    def rows(self) -> "models.QuerySet[Any]":
        return self.answers.all()  # type: ignore[attr-defined, no-any-return]

    def has_gaps(self, passages: Iterable[ReleasedPassage]) -> bool:
        """Say whether the job went without one of these passages while its author refused permission.

        Such a job is started anew, which costs nothing for what it had asked already.
        """
        if not {passage.pk for passage in passages} <= set(self.rows().values_list("passage", flat=True)):
            return True
        is_drained = self.batch is not None and not self.batch.calls.exclude(state=Call.State.DONE).exists()
        return is_drained and self.unanswered().exists()


class Run(Job):
    """One model's answers to one release."""

    class Kind(models.TextChoices):
        MODEL = "model"
        IMPORTED = "imported"
        BASELINE = "baseline"

    url_name = "run"

    kind = models.CharField(max_length=10, choices=Kind)
    protocol = models.CharField(max_length=50, blank=True)  # runs are ranked only with others that share it
    samples = models.PositiveSmallIntegerField(default=1)
    is_fresh = models.BooleanField(default=False)
    is_trial = models.BooleanField(default=False)  # of a few passages, and never ranked

    class Meta(Job.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["release", "name"], condition=models.Q(kind="baseline"), name="one_of_each_baseline"
            )
        ]

    @property
    def protocol_name(self) -> str:
        return describe_protocol(self.protocol)

    @property
    def options(self) -> dict[str, Any]:
        _, vocabulary, output = self.protocol.split("/")
        return {
            "samples": self.samples,
            "names_only": vocabulary == "names",
            "fresh": self.is_fresh,
            "schema_bound": output == "schema-bound",
            "trial": self.is_trial,
            "likelihood": output == LIKELIHOOD,
        }


class Answer(models.Model):
    """One sample of a run's answer to a passage.

    It links to a call, or holds the text if no call here gave one.
    """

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
        return reply_of(self.call) if self.call and not self.text else Reply(self.text)


class Meaning(AppendOnly):
    """What a person says that a reply meant. The newest stands, wherever a benchmark has that same reply."""

    benchmark = models.ForeignKey(Benchmark, models.PROTECT, related_name="+")
    digest = models.CharField(max_length=64)  # of the reply's text
    tropes = models.JSONField(null=True)  # their ids; None leaves the reply to the grader again
    by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"The meaning of {self.digest[:8]}"


class Grade(models.Model):
    """An answer's stored `Graded`, by one version of the grader."""

    answer = models.ForeignKey(Answer, models.CASCADE, related_name="grades")
    grader_version = models.PositiveSmallIntegerField()
    outcome = models.CharField(max_length=20)
    tropes = models.JSONField()  # its other fields, but for the empty ones

    class Meta:
        constraints = [models.UniqueConstraint(fields=["answer", "grader_version"], name="graded_once")]

    def __str__(self) -> str:
        return f"Grade of {self.answer}"


class Summary(models.Model):
    """Stored `Totals`, so that a leaderboard reads one row for each model. Any of them can be made again."""

    release = models.ForeignKey(Release, models.CASCADE, related_name="summaries")
    subject = models.CharField(max_length=20)  # a run's number, or "readers"
    split = models.CharField(max_length=10)
    grader_version = models.PositiveSmallIntegerField()
    passages = models.PositiveIntegerField()  # which only a withdrawal or a refusal changes
    left_out = models.CharField(max_length=64, blank=True)  # a hash of the others' numbers, if there are any
    totals = models.JSONField()

    class Meta:
        verbose_name_plural = "summaries"
        constraints = [
            models.UniqueConstraint(
                fields=["release", "subject", "split", "grader_version", "passages", "left_out"],
                name="summed_once",
            )
        ]

    def __str__(self) -> str:
        return f"{self.subject} on {self.release}"


class BaselinesWanted(models.Model):
    """A release whose baselines a page is waiting for. A worker deletes the row once they are scored."""

    release = models.OneToOneField(Release, models.CASCADE, primary_key=True, related_name="+")

    class Meta:
        verbose_name_plural = "baselines wanted"

    def __str__(self) -> str:
        return f"Baselines for {self.release}"
