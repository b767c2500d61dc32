"""The health route and the audit trail."""

from django import forms
from django.contrib.auth.decorators import login_not_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tropebench.accounts.access import Request, role_required
from tropebench.accounts.models import Role, User
from tropebench.downloads import table_download
from tropebench.site import trail
from tropebench.site.operations.health import Level, vital_signs, worst
from vocabulary.models import Benchmark

PAGE_SIZE = 100


class TrailForm(forms.Form):
    kind = forms.ChoiceField(
        choices=[("", "Everything"), *((kind, kind.replace("-", " ").capitalize()) for kind in trail.KINDS)],
        required=False,
    )
    person = forms.ModelChoiceField(User.objects.all(), required=False, empty_label="Anyone")
    benchmark = forms.ModelChoiceField(Benchmark.objects.all(), required=False, empty_label="Any")


@login_not_required
@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    checks = vital_signs()
    found = [{"name": check.name, "level": check.level, "message": check.message} for check in checks]
    status = worst(checks)
    return JsonResponse({"status": status, "checks": found}, status=503 if status is Level.ERROR else 200)


@require_safe
@role_required(Role.ADMIN)
def audit_trail(request: Request) -> HttpResponseBase:
    form = TrailForm(request.GET)
    form.is_valid()  # a filter that is not understood is shown as such, and left out
    kind, person, benchmark = map(form.cleaned_data.get, ("kind", "person", "benchmark"))
    found = trail.events(kind or "", person.username if person else "", benchmark.slug if benchmark else "")
    if "csv" in request.GET:
        return table_download("audit-trail", trail.COLUMNS, trail.as_records(found, request.user))
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "rows": list(trail.as_records(page, request.user))}
    return render(request, "site/audit.html", context)
