from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from annotation.passages.models import Split
from evaluation.grading.grader import GRADER_VERSION
from evaluation.leaderboard.board import Board
from evaluation.leaderboard.disclosure import VisitorBoard, withheld_from_visitors
from evaluation.leaderboard.visibility import set_public, visible_releases
from evaluation.plays.task import gate_obstacle
from evaluation.releases.models import Release
from evaluation.releases.readiness import acknowledge
from evaluation.runs.deferring import seek_baselines
from tropebench.accounts.access import Request, svg_policy
from tropebench.accounts.models import Role
from tropebench.errors import UserError
from vocabulary.access import STAFF, benchmark_view
from vocabulary.models import Benchmark


@login_not_required
@require_safe
def public_leaderboards(request: HttpRequest) -> HttpResponse:
    public = Release.objects.filter(public__isnull=False).select_related("benchmark")
    return render(request, "leaderboard/public.html", {"releases": public.defer("vocabulary", "agreement")})


@require_safe
@benchmark_view()
def latest(request: Request, benchmark: Benchmark) -> HttpResponse:
    if release := benchmark.releases.first():
        return redirect("leaderboard", benchmark.slug, release.name)
    return render(request, "leaderboard/no_release.html")


def split_of(request: HttpRequest) -> str:
    return Split.DEMO if request.GET.get("split") == Split.DEMO else Split.SCORED


def release_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Decorate a view of a release that a visitor may read once the release is public."""

    @login_not_required
    @require_safe
    def guarded(request: HttpRequest, slug: str, name: str, **more: str) -> HttpResponse:
        if release := visible_releases(request.user).filter(benchmark__slug=slug, name=name).first():
            return view(request, release, **more)
        # A visitor gets the same answer for a private release as for none.
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        raise Http404

    return guarded


def is_visitor(request: HttpRequest, release: Release) -> bool:
    user = request.user
    return not (user.is_authenticated and Benchmark.objects.visible_to(user).filter(pk=release.benchmark_id))


def board_for(request: HttpRequest, release: Release) -> Board:
    if not is_visitor(request, release):
        request.benchmark = release.benchmark  # type: ignore[attr-defined]  # for the navigation
        return Board(release, split_of(request))
    board = VisitorBoard(release, split_of(request))
    board.ledger.save()
    return board


@release_view
def leaderboard(request: HttpRequest, release: Release) -> HttpResponse:
    user, board = request.user, board_for(request, release)
    others = visible_releases(user).filter(benchmark=release.benchmark_id).exclude(pk=release.pk)
    context = {
        "release": release,
        "board": board,
        "shows_unrecognized": board.is_probed and (user.is_staff or board.may_show_unrecognized_to_visitors),
        "has_demo": release.passages.filter(split=Split.DEMO).exists(),
        "others": others.values_list("name", flat=True),
        "is_public": hasattr(release, "public"),
        "blank_to_visitors": getattr(user, "is_admin", False) and withheld_from_visitors(release),
        "ungated": gate_obstacle(release),
        "grader_version": GRADER_VERSION,
        "checks": board.checks or (Board(release).checks if getattr(user, "is_admin", False) else []),
    }
    return render(request, "leaderboard/leaderboard.html", context)


@release_view
def baselines_awaited(request: HttpRequest, release: Release) -> HttpResponse:
    """Have the page that polls this load itself again, once the baselines are there."""
    return HttpResponseClientRefresh() if seek_baselines(release) else HttpResponse(status=204)


@require_safe
@benchmark_view(*STAFF)
def readiness(request: Request, benchmark: Benchmark, name: str) -> HttpResponse:
    """Show the panel of readiness checks on a release's page."""
    checks = Board(get_object_or_404(benchmark.releases, name=name)).checks
    return render(request, "readiness/checks.html", {"checks": checks})


@svg_policy
@release_view
def chart(request: HttpRequest, release: Release) -> HttpResponse:
    board = board_for(request, release)
    if not (board.models or board.baselines):  # they are withheld, or still to come
        raise Http404
    ranking = next(
        (one for one in board.rankings if one.protocol == request.GET.get("protocol")), board.rankings[0]
    )
    return HttpResponse(ranking.chart("cost" in request.GET), content_type="image/svg+xml")


@require_POST
@benchmark_view(Role.ADMIN)
def visibility(request: Request, benchmark: Benchmark, name: str) -> HttpResponse:
    release, is_public = get_object_or_404(benchmark.releases, name=name), request.POST.get("public") == "yes"
    checks = Board(release).checks if is_public else None
    try:
        with transaction.atomic():
            if checks is not None:
                ticked = request.POST.get("acknowledged", "")
                acknowledge(checks, ticked, benchmark, name, request.user, "It stays private.")
            warning = set_public(release, is_public, request.user)
        messages.success(
            request, f"This leaderboard is now {'open to visitors' if is_public else 'private'}."
        )
        messages.warning(request, warning)
    except UserError as error:
        messages.error(request, str(error))
    return redirect("leaderboard", benchmark.slug, name)
