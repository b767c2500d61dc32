from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import patch_cache_control, patch_vary_headers
from django_htmx.http import HttpResponseClientRedirect


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    def handle_no_permission(self, request: HttpRequest, view_func: Any) -> Any:
        if request.headers.get("Accept") == "application/json":
            return HttpResponse(status=401)  # the workbench keeps its changes, and offers a sign-in
        if "HX-Request" not in request.headers:
            return super().handle_no_permission(request, view_func)
        # htmx would follow a redirect and swap the sign-in page into a fragment.
        page = urlsplit(request.headers.get("HX-Current-URL", "/")).path
        sign_in = redirect_to_login(page).url
        if request.method == "GET":
            return HttpResponseClientRedirect(sign_in)
        # Leaving the page would throw away what the person was sending; site.js tells them what to do.
        return HttpResponse(status=401)


def private_pages(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    """Keep labels out of shared caches, and a fragment from being cached as its page."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        patch_vary_headers(response, ["HX-Request"])
        if "Cache-Control" not in response:
            patch_cache_control(response, private=True, no_cache=True)
        return response

    return middleware
