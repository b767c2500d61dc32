from django.db import models
from django.utils import timezone

from evaluation.runs.models import Answer
from tropebench.accounts.models import User
from tropebench.append_only import AppendOnly


class Review(AppendOnly):
    """What a person made of one transcript. The newest for an answer stands."""

    class Verdict(models.TextChoices):
        FINE = "fine"
        GRADER_FAULT = "grader_fault", "Grader fault"
        LABEL_FAULT = "label_fault", "Label fault"

    answer = models.ForeignKey(Answer, models.PROTECT, related_name="reviews")
    verdict = models.CharField(max_length=20, choices=Verdict)
    note = models.CharField(max_length=2000, blank=True)
    grader_version = models.PositiveSmallIntegerField()
    by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.answer}: {self.verdict}"
