import uuid

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from tropebench.accounts.models import User
from tropebench.append_only import AppendOnly
from vocabulary.entries import ACTIVE, CUT

SHARE = [MinValueValidator(0), MaxValueValidator(1)]


class BenchmarkQuerySet(models.QuerySet["Benchmark"]):
    def visible_to(self, user: User) -> "BenchmarkQuerySet":
        return self if user.is_staff else self.filter(annotators=user)


class Benchmark(models.Model):
    """One vocabulary with its passages, readings and releases."""

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=100)
    notice = models.CharField(
        max_length=300,
        blank=True,
        help_text="Shown on every page and in every export, for instance to say that labels are by a model.",
    )
    is_demo = models.BooleanField(default=False)
    next_demo_step = models.CharField(
        max_length=50, db_default="", default="", editable=False
    )  # while it loads
    annotators = models.ManyToManyField(User, blank=True, related_name="benchmarks")
    created_at = models.DateTimeField(default=timezone.now)

    readers_per_passage = models.PositiveSmallIntegerField(
        default=2,
        validators=[MinValueValidator(1), MaxValueValidator(10)],
        help_text="With one reader, no agreement can be measured.",
    )
    second_look = models.BooleanField(
        default=True, help_text="Ask each reader about what only their partner picked, among fillers."
    )
    require_checklist = models.BooleanField(
        default=False,
        help_text="Readers go through every category of tropes before they submit. It takes about a minute.",
    )
    second_look_days = models.PositiveSmallIntegerField(
        "days to take a second look", default=7, validators=[MinValueValidator(1)]
    )
    hold_hours = models.PositiveSmallIntegerField(
        "hours before an untouched passage goes back to the queue",
        default=24,
        validators=[MinValueValidator(1)],
    )
    practice_passages = models.PositiveSmallIntegerField(
        "practice passages for a newcomer", default=3, validators=[MinValueValidator(1)]
    )
    practice_pass = models.FloatField(
        "F1 needed to pass practice",
        null=True,
        blank=True,
        validators=SHARE,
        help_text="From 0 to 1. Left empty, no pass is needed and practice can be skipped.",
    )
    keep_kappa = models.FloatField("keep at kappa", default=0.6, validators=SHARE)
    fewest_marked = models.PositiveSmallIntegerField(
        "too few below", default=5, help_text="Passages in which either reader marked the trope."
    )
    commonest_share = models.FloatField("too common above this share", default=0.4, validators=SHARE)
    commonest_after = models.PositiveSmallIntegerField("…of at least this many passages", default=50)
    probe_run_words = models.PositiveSmallIntegerField(
        "words in a row that show a model to know a passage", default=10, validators=[MinValueValidator(4)]
    )
    replace_after_months = models.PositiveSmallIntegerField(
        "months before a public passage is due to be replaced",
        default=12,
        validators=[MinValueValidator(1), MaxValueValidator(1200)],
    )

    # Goes up by one with every saved change of the vocabulary. Readings record it as their scope.
    revision = models.PositiveIntegerField(default=0, editable=False)
    # Changes with it. Caches use this and not the number, which recurs after a rollback or a restore.
    vocabulary_stamp = models.UUIDField(default=uuid.uuid4, editable=False)

    objects = BenchmarkQuerySet.as_manager()

    class Meta:
        ordering = ["is_demo", "name"]
        constraints = [
            models.CheckConstraint(condition=models.Q(readers_per_passage__gte=1), name="at_least_one_reader")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("home", args=[self.slug])

    def people(self) -> models.QuerySet[User]:
        """Return everyone who could have a part in this benchmark."""
        others = User.objects.none() if self.is_demo else demo_accounts().exclude(benchmarks=self)
        return User.objects.exclude(pk__in=others).order_by("username")


def demo_accounts() -> models.QuerySet[User]:
    """Return the accounts that stand for the demo's model readers and its adjudicator."""
    nobodys = User.objects.filter(password__startswith="!", invitations=None)
    return nobodys.filter(
        models.Q(benchmarks__is_demo=True) | models.Q(benchmarks=None, username="model-adjudicator")
    )


class Trope(AppendOnly):
    """A trope's identity. Everything that can change, the name included, is in its versions."""

    benchmark = models.ForeignKey(Benchmark, models.PROTECT, related_name="tropes")
    key = models.CharField(max_length=200)  # the id, in files and pages

    class Meta:
        constraints = [models.UniqueConstraint(fields=["benchmark", "key"], name="one_trope_an_id")]

    def __str__(self) -> str:
        return self.key


class RuleVersion(AppendOnly):
    """The whole state of a trope from one revision of the vocabulary until its next version."""

    trope = models.ForeignKey(Trope, models.PROTECT, related_name="versions")
    revision = models.PositiveIntegerField()
    # Versions that share a meaning differ only in wording, and their labels count together.
    meaning = models.PositiveIntegerField()

    name = models.CharField(max_length=500)
    category = models.CharField(max_length=200, blank=True)
    definition = models.TextField(blank=True)
    present_when = models.TextField(blank=True)
    absent_when = models.TextField(blank=True)
    example = models.TextField(blank=True)
    counterexample = models.TextField(blank=True)
    aliases = models.JSONField(default=list)
    summary = models.CharField(max_length=500, blank=True)
    phrases = models.JSONField(default=list)
    broader = models.ForeignKey(Trope, models.PROTECT, null=True, related_name="+")
    confusable_with = models.JSONField(default=list)  # ids, which never change or go away
    url = models.URLField(max_length=2000, blank=True)
    status = models.CharField(max_length=10, choices=[(ACTIVE, "Active"), (CUT, "Cut")])
    cut_reason = models.TextField(blank=True)
    merged_into = models.ForeignKey(Trope, models.PROTECT, null=True, related_name="+")

    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    note = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["trope", "revision"], name="one_version_a_revision"),
            models.CheckConstraint(
                condition=models.Q(merged_into=None) | models.Q(status=CUT), name="merged_tropes_are_cut"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.name} at revision {self.revision}"
