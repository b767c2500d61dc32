from django.db import models
from django.utils import timezone

from tropebench.accounts.models import User
from tropebench.append_only import AppendOnly
from vocabulary.models import Trope


class Override(AppendOnly):
    """The curator's verdict on one meaning of a rule, in place of the figures'. Its reason is published."""

    trope = models.ForeignKey(Trope, models.PROTECT, related_name="overrides")
    meaning = models.PositiveIntegerField()
    verdict = models.CharField(max_length=20, blank=True)  # empty lifts the one before
    reason = models.CharField(max_length=500)
    by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.trope}: {self.verdict or 'lifted'}"
