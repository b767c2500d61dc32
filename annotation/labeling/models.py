from django.db import models
from django.db.models import Q
from django.utils import timezone

from annotation.gold.models import Scoped, TropeCell
from annotation.passages.models import PassageVersion
from tropebench.accounts.models import User
from tropebench.append_only import AppendOnly
from vocabulary.models import Benchmark, Trope

FIRST_ROUND = "first"


class Assignment(models.Model):
    """A person's place in one round on one passage. The constraints, not the code, keep places apart."""

    class State(models.TextChoices):
        OPEN = "open"
        DONE = "done"
        SKIPPED = "skipped"
        GIVEN_UP = "given_up"  # in order to look at the passage sooner

    benchmark = models.ForeignKey(Benchmark, models.PROTECT, related_name="assignments")
    version = models.ForeignKey(PassageVersion, models.PROTECT, related_name="assignments")
    round = models.CharField(max_length=40, default=FIRST_ROUND)
    # Stepping aside frees the slot. The row stays, so that the person is not given the passage again.
    slot = models.PositiveSmallIntegerField(null=True)
    reader = models.ForeignKey(User, models.PROTECT, related_name="assignments")
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    reason = models.CharField(max_length=500, blank=True)
    claimed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["version", "round", "slot"], name="one_reader_a_slot"),
            models.UniqueConstraint(fields=["version", "round", "reader"], name="one_slot_a_reader"),
            models.UniqueConstraint(
                fields=["benchmark", "reader"],
                condition=Q(state="open", round=FIRST_ROUND),
                name="one_open_passage_a_reader",
            ),
            models.CheckConstraint(
                condition=Q(state__in=["open", "done"], slot__isnull=False)
                | Q(state__in=["skipped", "given_up"], slot=None),
                name="only_readers_hold_slots",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.reader} on {self.version}"


class ReadingQuerySet(models.QuerySet["Reading"]):
    def first_passes(self) -> "ReadingQuerySet":
        """The readings that count toward agreement and gold."""
        return self.filter(kind=Reading.Kind.FIRST, submitted_at__isnull=False, set_aside_at=None)


class Reading(Scoped):
    """One person's independent labelling of one passage. Marks are stored; absence is derived."""

    class Kind(models.TextChoices):
        FIRST = "first"
        SECOND_LOOK = "second_look"
        DRILL = "drill"
        PRACTICE = "practice"
        CORRECTION = "correction"

    reader = models.ForeignKey(User, models.PROTECT, related_name="readings")
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.FIRST)
    is_imported = models.BooleanField(default=False)
    note = models.TextField(blank=True)
    hint_opened = models.BooleanField(default=False)
    submitted_at = models.DateTimeField(null=True)
    # A reading is never edited or deleted once submitted; it is set aside.
    set_aside_at = models.DateTimeField(null=True)
    set_aside_reason = models.CharField(max_length=500, blank=True)

    objects = ReadingQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["version", "reader"],
                condition=Q(kind="first", set_aside_at=None),
                name="one_first_pass_a_reader",
            )
        ]

    def __str__(self) -> str:
        return f"{self.reader} on {self.version}"


class Mark(TropeCell):
    reading = models.ForeignKey(Reading, models.CASCADE, related_name="marks")

    class Meta:
        constraints = [
            *TropeCell.Meta.constraints,
            models.UniqueConstraint(fields=["reading", "trope"], name="one_mark_a_trope"),
        ]

    def __str__(self) -> str:
        return f"{self.trope}: {self.state}"


class Showing(AppendOnly):
    """A person was shown an outcome on a passage, and so can no longer read it blind."""

    person = models.ForeignKey(User, models.PROTECT, related_name="+")
    version = models.ForeignKey(PassageVersion, models.PROTECT, related_name="showings")
    trope = models.ForeignKey(Trope, models.PROTECT, null=True, related_name="+")  # null: all of them
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["person", "version"], condition=Q(trope=None), name="shown_once"),
            models.UniqueConstraint(fields=["person", "version", "trope"], name="cell_shown_once"),
        ]

    def __str__(self) -> str:
        return f"{self.version} shown to {self.person}"
