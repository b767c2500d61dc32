"""The five places of a benchmark, and the pages in each."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.functional import SimpleLazyObject

from evaluation.plays.models import PlayRun
from tropebench.accounts.models import Role, User
from vocabulary.access import STAFF
from vocabulary.models import Benchmark

LAST_BENCHMARK = "last_benchmark"  # in the session
BELONGS_TO_NONE = "/gptscore/|/work/"  # these pages keep the tabs of the benchmark that was last visited

EVERYONE = tuple(Role)
READER, CURATOR, ADMIN = (Role.ANNOTATOR,), (Role.CURATOR,), (Role.ADMIN,)


def _never(benchmark: Benchmark) -> bool:
    return False


def _has_suites(benchmark: Benchmark) -> bool:
    return benchmark.rubrics_suites.exists() or benchmark.writing_suites.exists()


def _has_plays(benchmark: Benchmark) -> bool:
    return PlayRun.objects.filter(release__benchmark=benchmark).exists()


def _is_published(benchmark: Benchmark) -> bool:
    return benchmark.releases.exclude(publications=None, public=None).exists()


@dataclass(frozen=True)
class Page:
    title: str
    name: str  # of its route
    roles: tuple[Role, ...]
    is_in_use: Callable[[Benchmark], bool] = lambda benchmark: True  # otherwise it stands under "More"
    query: str = ""


# Each place has a pattern for its paths, and its pages. It opens on the first that one may see.
PLACES: dict[str, tuple[str, *tuple[Page, ...]]] = {
    "Tropes": (
        "vocabulary/",
        Page("In use", "vocabulary", STAFF),
        Page("Starter list", "starter", CURATOR),
        Page("Printable guide", "guide", STAFF, _never),
        Page("Checks", "checks", STAFF, _never),
        Page("Readers' searches", "searches", CURATOR, _never),
        Page("Subset", "subset", CURATOR, _never),
        Page("Import and export", "files", CURATOR, _never, "?kind=vocabulary"),
    ),
    "Passages": (
        "passages/",
        Page("Browse", "passages", STAFF),
        Page("Add", "add-passages", CURATOR),
        Page("What to write", "to-write", CURATOR),
        Page("Permission", "permissions", STAFF),
        Page("Risks", "risks", STAFF),
        Page("Due to be replaced", "rotation", STAFF, _is_published),
        Page("Import and export", "files", CURATOR, _never, "?kind=passages"),
    ),
    "Label": (
        "label/|team/",
        Page("Read", "label", READER),
        Page("Your readings", "own-readings", READER),
        Page("Guide", "welcome", READER),
        Page("Readers", "team", CURATOR),
    ),
    "Review": (
        "agreement/|adjudicate/|releases/[^/]+/recheck/",
        Page("Overview", "agreement", STAFF),
        Page("Disagreements", "adjudicate", CURATOR, _never),
        Page("Readers' notes", "inbox", CURATOR, _never),
        Page("Settled passages", "settled", CURATOR, _never),
    ),
    "Results": (
        "leaderboard/|releases/|runs/|results/|transcripts/|judged/|/work/",
        Page("Leaderboard", "latest-leaderboard", STAFF),
        Page("Releases", "releases", STAFF),
        Page("Run models", "runs", ADMIN),
        Page("Probes", "probes", ADMIN),
        Page("How tropes are played", "play-runs", ADMIN, _has_plays),
        Page("Judged tracks", "judged", STAFF, _has_suites),
    ),
}
# Title, route, and who has a use for it.
TABS = tuple((title, page.name, page.roles) for title, (_, *pages) in PLACES.items() for page in pages[:1])


@dataclass(frozen=True)
class Tab:
    title: str
    url: str
    is_current: bool
    is_folded: bool = False


def navigation(request: HttpRequest) -> dict[str, Any]:
    user, benchmark = getattr(request, "user", None), getattr(request, "benchmark", None)
    if not isinstance(user, User):
        return {}
    path, near = request.path, benchmark
    if benchmark is None and user.is_staff and re.match(BELONGS_TO_NONE, path):
        near = last_visited(request, user)
        path = reverse("judged", args=[near.slug]) if near and path.startswith("/gptscore/") else path
    return {
        "benchmark": benchmark,
        "benchmarks": Benchmark.objects.visible_to(user),
        "tabs": SimpleLazyObject(lambda: _tabs(path, user, near) if near else []),
        "sections": SimpleLazyObject(lambda: _sections(path, user, near) if near else []),
    }


def last_visited(request: HttpRequest, user: User) -> Benchmark | None:
    visible = Benchmark.objects.visible_to(user)
    return visible.filter(slug=request.session.get(LAST_BENCHMARK)).first() or visible.first()


def _tabs(path: str, user: User, benchmark: Benchmark) -> list[Tab]:
    if not user.is_staff:
        pages = [Page("Label", "label", READER), Page("Guide", "welcome", READER)]
        return _links(path, benchmark, pages + [Page("Judge", "judged", READER)] * _has_suites(benchmark))
    here = _place_of(path, benchmark)
    firsts = {title: pages[0] for title in PLACES if (pages := _pages_in(title, user))}
    return [Tab(title, _url(page, benchmark), title == here) for title, page in firsts.items()]


def _sections(path: str, user: User, benchmark: Benchmark) -> list[Tab]:
    place = _place_of(path, benchmark) if user.is_staff else None
    return _links(path, benchmark, _pages_in(place, user)) if place else []


def _links(path: str, benchmark: Benchmark, pages: list[Page]) -> list[Tab]:
    urls = {page: _url(page, benchmark) for page in pages}
    path = re.sub(r"/(results|transcripts)/\d+/.*", "/leaderboard/", path)
    path = re.sub(r"/passages/(write|text-files|excerpts|reddit)/$", "/passages/add/", path)
    current = max((url for url in urls.values() if path.startswith(url)), key=len, default=None)
    return [
        Tab(page.title, url, url == current, url != current and not page.is_in_use(benchmark))
        for page, url in urls.items()
    ]


def _place_of(path: str, benchmark: Benchmark) -> str | None:
    inside = path.removeprefix(benchmark.get_absolute_url())
    return next((title for title, (pattern, *_) in PLACES.items() if re.match(pattern, inside)), None)


def _pages_in(place: str, user: User) -> list[Page]:
    return [page for page in PLACES[place][1:] if set(page.roles) & set(user.roles)]


def _url(page: Page, benchmark: Benchmark) -> str:
    return reverse(page.name, args=[benchmark.slug]) + page.query
