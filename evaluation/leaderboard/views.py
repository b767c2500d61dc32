from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from annotation.passages.models import Split
from evaluation.leaderboard.board import Board
from evaluation.leaderboard.visibility import set_public, visible_releases
from evaluation.releases.models import Release
from tropebench.accounts.access import Request
from tropebench.accounts.models import Role
from vocabulary.access import benchmark_view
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


@login_not_required
@require_safe
def leaderboard(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    releases = visible_releases(request.user).filter(benchmark__slug=slug)
    if (release := releases.filter(name=name).first()) is None:
        # A visitor gets the same answer for a private release as for none.
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        raise Http404
    if (
        request.user.is_authenticated
        and Benchmark.objects.visible_to(request.user).filter(slug=slug).exists()
    ):
        request.benchmark = release.benchmark  # type: ignore[attr-defined]  # for the navigation
    context = {
        "release": release,
        "board": Board(release, Split.DEMO if request.GET.get("split") == Split.DEMO else Split.SCORED),
        "has_demo": release.passages.filter(split=Split.DEMO).exists(),
        "others": releases.exclude(pk=release.pk).values_list("name", flat=True),
        "is_public": hasattr(release, "public"),
    }
    return render(request, "leaderboard/leaderboard.html", context)


@require_POST
@benchmark_view(Role.ADMIN)
def visibility(request: Request, benchmark: Benchmark, name: str) -> HttpResponse:
    is_public = request.POST.get("public") == "yes"
    set_public(get_object_or_404(benchmark.releases, name=name), is_public, request.user)
    messages.success(request, f"This leaderboard is now {'open to visitors' if is_public else 'private'}.")
    return redirect("leaderboard", benchmark.slug, name)
