from importlib.resources import files

import yaml
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone

from annotation.gold.labels import Play
from evaluation.calls.models import Call, LanguageModel, dollars
from evaluation.judged.models import Suite
from evaluation.judged.writing.shape import FORMATS
from evaluation.judged.writing.slop import shipped_list
from tropebench.accounts.models import User

MOST_REVIEWS, MOST_PARTS = 3, 10
EFFORTS = ("none", "minimal", "low", "medium", "high")


def between(least: float, most: float) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class WritingSuite(Suite):
    track = "writing"

    instructions = models.TextField(
        "what writers are told",
        default="Write the piece that the brief asks for, in the voice that the guide describes. Take facts "
        "only from the research notes. Reply with the piece alone: no title, preface or comment.",
    )
    voice_guide = models.TextField(
        blank=True,
        help_text="How you write, with good and bad examples. Writers see it, so quote no reference.",
    )
    drafts = models.PositiveSmallIntegerField("drafts of each task", default=5, validators=between(1, 50))
    overused = models.TextField(
        "overused words and phrases", blank=True, help_text="One a line. A star stands for any ending."
    )
    # The panel whose marks count. The first run that has judges sets it, and after that it is a setting.
    judges = models.ManyToManyField(LanguageModel, related_name="+")

    @property
    def size(self) -> int:
        return self.task_set.filter(is_retired=False).count()

    def furnish(self) -> None:
        self.overused = shipped_list()
        self.save(update_fields=["overused"])
        shipped = yaml.safe_load((files(__package__) / "metrics.yaml").read_bytes())
        Metric.objects.bulk_create(Metric(suite=self, **metric) for metric in shipped)


class Part(models.Model):
    """The abstract base of the things in a writing suite.

    A part is retired and never deleted, since what was paid for points at it.
    """

    suite = models.ForeignKey(WritingSuite, models.PROTECT, related_name="%(class)s_set")
    key = models.CharField("id", max_length=100)
    is_retired = models.BooleanField("retired", default=False, help_text="Left out of runs and results.")

    class Meta:
        abstract = True
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["suite", "key"], name="one_%(class)s_an_id")]

    def __str__(self) -> str:
        return self.key


class Task(Part):
    brief = models.TextField()
    notes = models.TextField("research notes", blank=True)
    words = models.PositiveIntegerField("target length in words", validators=between(10, 20_000))
    format = models.CharField(max_length=20, choices=[(name, name) for name in FORMATS], default="prose")
    trope = models.CharField(
        max_length=500, blank=True, help_text="If the vocabulary has it, its definition goes along."
    )
    play = models.CharField(
        max_length=20, choices=[(play.value, play.value) for play in Play], default=Play.STRAIGHT.value
    )
    reference = models.TextField("your own text", help_text="Judges see it. Writers never do.")
    is_public = models.BooleanField(
        "public", default=False, help_text="Bundles get its brief, its notes, your text and its scores."
    )


class Metric(Part):
    aspect = models.CharField(max_length=100)
    question = models.TextField("what the judge is asked")
    weight = models.FloatField(default=1, validators=between(0, 1000))
    bands = models.JSONField()  # six, worst first, each a description and an example


class Entry(Part):
    """A way of writing: one model at one setting, or a recipe of two."""

    class Recipe(models.TextChoices):
        PLAIN = "plain", "It writes alone"
        REVISE = "revise", "It revises after the helper's reviews"
        MERGE = "merge", "It merges the helper's drafts"

    model = models.ForeignKey(LanguageModel, models.PROTECT, related_name="+")
    effort = models.CharField(
        "reasoning effort", max_length=10, blank=True, choices=[(name, name) for name in EFFORTS]
    )
    recipe = models.CharField(max_length=10, choices=Recipe, default=Recipe.PLAIN)
    helper = models.ForeignKey(LanguageModel, models.PROTECT, null=True, blank=True, related_name="+")
    times = models.PositiveSmallIntegerField("how many reviews, or drafts to merge", default=1)

    @property
    def language_models(self) -> list[LanguageModel]:
        return [self.model, self.helper] if self.helper else [self.model]

    @property
    def description(self) -> str:
        helped = {
            "revise": f", revised after {self.times} × {self.helper}",
            "merge": f", merging {self.times} × {self.helper}",
        }
        return f"{self.model}{f' at {self.effort} effort' * bool(self.effort)}{helped.get(self.recipe, '')}"


class Draft(models.Model):
    """One text that an entry wrote for a task.

    It counts only while its stamp is still its entry's and task's. Undo an edit, and it counts again.
    """

    entry = models.ForeignKey(Entry, models.PROTECT, related_name="drafts")
    task = models.ForeignKey(Task, models.PROTECT, related_name="drafts")
    number = models.PositiveSmallIntegerField()
    stamp = models.CharField(max_length=64)
    text = models.TextField(blank=True)  # empty if it was refused, or came back so
    is_cut_off = models.BooleanField(default=False)
    calls = models.JSONField()  # the numbers of all that went into it
    cost = dollars()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["entry", "task", "number", "stamp"], name="drafted_once")
        ]

    def __str__(self) -> str:
        return f"{self.entry} on {self.task}, draft {self.number + 1}"


class Mark(models.Model):
    draft = models.ForeignKey(Draft, models.PROTECT, related_name="marks")
    judge = models.ForeignKey(LanguageModel, models.PROTECT, related_name="+")
    metric = models.ForeignKey(Metric, models.PROTECT, related_name="+")
    stamp = models.CharField(max_length=64)
    call = models.ForeignKey(Call, models.PROTECT, related_name="+")

    state = models.CharField(max_length=30)
    band = models.PositiveSmallIntegerField(null=True)
    score = models.FloatField(null=True)
    reason = models.TextField(blank=True)
    quotation = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["draft", "judge", "metric", "stamp"], name="marked_by_once")
        ]

    def __str__(self) -> str:
        return f"{self.judge} on the {self.metric} of {self.draft}"


class ReferenceProbe(models.Model):
    """A record of whether a model could continue the first half of a reference."""

    task = models.ForeignKey(Task, models.PROTECT, related_name="probes")
    model = models.ForeignKey(LanguageModel, models.PROTECT, related_name="+")
    stamp = models.CharField(max_length=64)
    status = models.CharField(max_length=20)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["task", "model", "stamp"], name="reference_probed_once")
        ]

    def __str__(self) -> str:
        return f"{self.model}: {self.status}"


class Rating(models.Model):
    person = models.ForeignKey(User, models.PROTECT, related_name="+")
    left = models.ForeignKey(Draft, models.PROTECT, related_name="+")
    right = models.ForeignKey(Draft, models.PROTECT, related_name="+")
    left_wins = models.FloatField()  # 1, 0, or a half for a tie
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "left", "right"], name="rated_once")]

    def __str__(self) -> str:
        return f"{self.left} against {self.right}"
