from django.db import models
from django.urls import reverse
from django.utils import timezone

from evaluation.calls.models import Batch, Budget
from tropebench.accounts.models import User


class Work(models.Model):
    """A plan, with what an admin has allowed it, and the batches that carry it out."""

    kind = models.CharField(max_length=20)
    plan = models.JSONField()  # the fields of its `Plan`
    plan_version = models.PositiveSmallIntegerField(db_default=1)  # of that plan's `format`
    title = models.CharField(max_length=300)
    page = models.CharField(max_length=300, db_index=True)  # where its results show
    batches = models.ManyToManyField(Batch, related_name="works")
    started_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    is_active = models.BooleanField(default=True, db_index=True)  # its plan may still ask for more
    is_renewed = models.BooleanField(default=False)  # it has been started or resumed, and not planned since
    stage = models.PositiveIntegerField(default=0)  # whoever raises it has the right to start the next
    stop_reason = models.TextField(blank=True)

    budget = models.ForeignKey(Budget, models.PROTECT, null=True, related_name="works")
    calls_left = models.PositiveIntegerField(null=True)  # of the paid ones that were priced
    terms = models.CharField(max_length=64, blank=True, db_default="")  # the plan's, as they were priced
    consents = models.JSONField(default=list)  # each is an `Exposure`
    concurrency = models.PositiveSmallIntegerField(default=8)
    is_batched = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("work", args=[self.pk])
