from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404

from tropebench.accounts.access import Request, View, check_role
from tropebench.accounts.models import Role
from vocabulary.models import Benchmark

STAFF = (Role.CURATOR, Role.ADMIN)


def benchmark_view(*roles: Role) -> Callable[[View], View]:
    """Fetch the benchmark in the URL for a person who may see it and holds any of the roles.

    The view must look up every other id in its URL through that benchmark.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: Request, slug: str, **kwargs: Any) -> HttpResponseBase:
            benchmark = get_object_or_404(Benchmark.objects.visible_to(request.user), slug=slug)
            request.benchmark = benchmark  # type: ignore[attr-defined]  # for the navigation
            check_role(request.user, *roles)
            return view(request, benchmark, **kwargs)

        return guarded

    return decorate
