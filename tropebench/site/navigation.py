import re
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.functional import SimpleLazyObject

from tropebench.accounts.models import Role, User
from vocabulary.access import STAFF
from vocabulary.models import Benchmark

EVERYONE = tuple(Role)
# Title, URL name, and who has a use for it.
TABS = (
    ("Home", "home", EVERYONE),
    ("Vocabulary", "vocabulary", EVERYONE),
    ("Passages", "passages", STAFF),
    ("Label", "label", (Role.ANNOTATOR,)),
    ("Team", "team", (Role.CURATOR,)),
    ("Agreement", "agreement", STAFF),
    ("Adjudicate", "adjudicate", (Role.CURATOR,)),
    ("Releases", "releases", STAFF),
    ("Runs", "runs", (Role.ADMIN,)),
    ("Judged", "judged", EVERYONE),
    ("Leaderboard", "latest-leaderboard", EVERYONE),
)


@dataclass(frozen=True)
class Tab:
    title: str
    url: str
    is_current: bool


def navigation(request: HttpRequest) -> dict[str, Any]:
    user, benchmark = getattr(request, "user", None), getattr(request, "benchmark", None)
    if not isinstance(user, User):
        return {}
    return {
        "benchmark": benchmark,
        "benchmarks": Benchmark.objects.visible_to(user),
        "tabs": SimpleLazyObject(lambda: _tabs(request.path, user, benchmark) if benchmark else []),
    }


def _tabs(path: str, user: User, benchmark: Benchmark) -> list[Tab]:
    urls = {
        title: reverse(name, args=[benchmark.slug])
        for title, name, roles in TABS
        if set(roles) & set(user.roles)
    }
    path = re.sub(r"/(results|transcripts)/\d+/.*", "/leaderboard/", path)
    current = max((url for url in urls.values() if path.startswith(url)), key=len, default=None)
    return [Tab(title, url, url == current) for title, url in urls.items()]
