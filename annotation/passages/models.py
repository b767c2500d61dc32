from django.db import models
from django.utils import timezone

from tropebench.append_only import AppendOnly
from vocabulary.models import Benchmark


class Split(models.TextChoices):
    SCORED = "scored"
    DEMO = "demo"
    PRACTICE = "practice"


class Source(models.TextChoices):
    OWN = "own"
    OBSCURE = "obscure"
    REDDIT = "reddit"
    OTHER = "other"


class Permission(models.TextChoices):
    UNKNOWN = "unknown"
    ASKED = "asked"
    GRANTED = "granted"
    REFUSED = "refused"
    OWN = "own"
    PUBLIC_DOMAIN = "public_domain"


class Passage(models.Model):
    benchmark = models.ForeignKey(Benchmark, models.PROTECT, related_name="passages")
    key = models.CharField(max_length=200)  # the id, in files and pages

    # Two pointers, so that a wording fix can move the text and leave the labels where they are.
    # Both are empty only inside the transaction that creates the passage.
    current = models.OneToOneField("PassageVersion", models.PROTECT, null=True, related_name="current_of")
    basis = models.OneToOneField("PassageVersion", models.PROTECT, null=True, related_name="basis_of")

    title = models.CharField(max_length=500, blank=True)
    work = models.CharField(max_length=500, blank=True)
    author = models.CharField(max_length=500, blank=True)
    source = models.CharField(max_length=10, choices=Source, default=Source.OTHER)
    citation = models.TextField(blank=True)
    url = models.URLField(max_length=2000, blank=True)
    hint = models.TextField(blank=True)
    permission = models.CharField(max_length=20, choices=Permission, default=Permission.UNKNOWN)
    split = models.CharField(max_length=10, choices=Split, default=Split.SCORED)
    written_at = models.DateField(null=True)

    # The order in which readers meet passages. A file is often sorted by trope, which would prime them.
    shuffle = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["benchmark", "key"], name="one_passage_an_id")]
        indexes = [models.Index(fields=["benchmark", "shuffle"])]

    def __str__(self) -> str:
        return self.key

    @property
    def version(self) -> "PassageVersion":
        """The version whose text is shown and released."""
        assert self.current is not None
        return self.current

    @property
    def basis_pk(self) -> int:
        """The version that labels point at: the first with the present meaning."""
        assert self.basis_id is not None
        return self.basis_id


class PassageText(models.Model):
    """Text stands apart from history because it is the one thing that may have to be erased."""

    text = models.TextField(blank=True)
    erased_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.text[:60] or "(erased)"


class PassageVersion(AppendOnly):
    passage = models.ForeignKey(Passage, models.PROTECT, related_name="versions")
    body = models.OneToOneField(PassageText, models.PROTECT, related_name="version")
    digest = models.CharField(max_length=64, db_index=True)
    # Set on a wording fix: the version whose labels still hold.
    rewords = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.passage} ({self.digest[:8]})"
