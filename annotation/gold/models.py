from django.db import models
from django.utils import timezone

from annotation.gold.deriving import Origin
from annotation.gold.labels import Play, State
from annotation.passages.models import PassageVersion
from tropebench.accounts.models import User
from tropebench.append_only import AppendOnly
from vocabulary.models import Trope


class Scoped(models.Model):
    """Something said about a passage version, under the rules of one vocabulary revision."""

    version = models.ForeignKey(PassageVersion, models.PROTECT, related_name="%(class)ss")
    revision = models.PositiveIntegerField()
    # Whole: every trope then in use was asked, and one with no cell is absent. Else only its cells were.
    is_whole = models.BooleanField()

    class Meta:
        abstract = True


class TropeCell(models.Model):
    trope = models.ForeignKey(Trope, models.PROTECT, related_name="+")
    state = models.CharField(max_length=10, choices=[(state.value, state.value) for state in State])
    play = models.CharField(max_length=10, blank=True, choices=[(play.value, play.value) for play in Play])

    class Meta:
        abstract = True
        constraints = [
            models.CheckConstraint(
                condition=models.Q(state=State.PRESENT.value, play__in=[play.value for play in Play])
                | (~models.Q(state=State.PRESENT.value) & models.Q(play="")),
                name="%(class)s_has_a_play_if_present",
            )
        ]


class Ruling(Scoped, AppendOnly):
    """One act of setting gold for a passage. A later ruling overrides the cells that it covers."""

    number = models.PositiveIntegerField()
    origin = models.CharField(max_length=20, choices=[(origin.value, origin.value) for origin in Origin])
    by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    by_reader = models.BooleanField(default=False)  # the adjudicator also read this passage
    reason = models.TextField(blank=True)
    drops = models.BooleanField(default=False)  # the passage, from later releases
    reopens = models.BooleanField(default=False)  # its cells, which go back to the queue
    undoes = models.OneToOneField("self", models.PROTECT, null=True, related_name="undone_by")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        # Two curators who both start from ruling 3 cannot both write ruling 4.
        constraints = [models.UniqueConstraint(fields=["version", "number"], name="rulings_are_in_sequence")]

    def __str__(self) -> str:
        return f"Ruling {self.number} on {self.version}"


class Decision(TropeCell, AppendOnly):
    ruling = models.ForeignKey(Ruling, models.PROTECT, related_name="decisions")
    reason = models.TextField(blank=True)

    class Meta:
        constraints = [
            *TropeCell.Meta.constraints,
            models.UniqueConstraint(fields=["ruling", "trope"], name="one_decision_a_trope"),
        ]

    def __str__(self) -> str:
        return f"{self.trope}: {self.state}"
