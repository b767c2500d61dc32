from django.db import models
from django.utils import timezone

from evaluation.releases.models import Release


class PublicRelease(models.Model):
    """Opens a release's leaderboard to visitors. It stands apart because a release never changes."""

    release = models.OneToOneField(Release, models.PROTECT, related_name="public")
    since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.release)
