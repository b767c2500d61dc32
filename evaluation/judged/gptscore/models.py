from collections import Counter

from django.db import models
from django.urls import reverse
from django.utils import timezone

from evaluation.calls.models import LanguageModel
from evaluation.judged.gptscore.prompts import DIRECTIONS
from tropebench.wording import count
from vocabulary.models import Benchmark


class Aspect(models.Model):
    """An aspect that was added on this install, or a shipped one as it was edited."""

    key = models.SlugField(unique=True)
    recipe = models.JSONField()

    def __str__(self) -> str:
        return self.key


class Scoring(models.Model):
    """One file's texts, scored by one model. It keeps its own copy of the aspect."""

    digest = models.CharField(max_length=64, unique=True)  # equal for a command that repeats it
    name = models.CharField(max_length=300)
    model = models.ForeignKey(LanguageModel, models.PROTECT, related_name="+")
    aspect = models.CharField(max_length=50, blank=True)
    recipe = models.JSONField()
    is_sum = models.BooleanField(default=False)
    rows = models.JSONField()  # each an `Item`
    calls = models.JSONField(default=list)  # their numbers, in the order of the items' pairs
    published_with = models.ForeignKey(
        Benchmark, models.PROTECT, null=True, blank=True, related_name="scorings"
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.name}, by {self.model}"

    def get_absolute_url(self) -> str:
        return reverse("scoring", args=[self.pk])

    @property
    def direction(self) -> str:
        """Say in words which way the texts were scored. A file's rows may differ in that."""
        used = Counter(row["direction"] for row in self.rows)
        each = (
            DIRECTIONS[key].lower() + f" for {count(n, 'text')}" * (len(used) > 1)
            for key, n in used.most_common()
        )
        return ", and ".join(each)
