from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.db.models import Q, QuerySet

from evaluation.leaderboard.models import PublicRelease
from evaluation.releases.models import Release
from tropebench.accounts import audit
from tropebench.accounts.models import User
from vocabulary.models import Benchmark


def visible_releases(viewer: User | AnonymousUser) -> QuerySet[Release]:
    """The releases whose leaderboards the viewer may read."""
    visible = Q(public__isnull=False)
    if isinstance(viewer, User):
        visible |= Q(benchmark__in=Benchmark.objects.visible_to(viewer))
    return Release.objects.filter(visible).select_related("benchmark", "public")


@transaction.atomic
def set_public(release: Release, is_public: bool, by: User | None) -> None:
    if is_public:
        PublicRelease.objects.get_or_create(release=release)
    else:
        PublicRelease.objects.filter(release=release).delete()
    audit.record(
        by, "release.visibility", benchmark=release.benchmark.slug, release=release.name, public=is_public
    )
