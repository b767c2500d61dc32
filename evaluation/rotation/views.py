from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from annotation.passages.retiring import reinstate, retire
from annotation.passages.views import chosen_passages
from evaluation.rotation.rerunning import Rerun
from evaluation.rotation.schedule import Rotation
from evaluation.runs.forms import LimitsForm
from tropebench.accounts.access import Request, check_role
from tropebench.accounts.models import Role
from tropebench.forms import shown_on
from tropebench.wording import count
from vocabulary.access import STAFF, benchmark_view
from vocabulary.models import Benchmark


@benchmark_view(*STAFF)
def rotation(request: Request, benchmark: Benchmark) -> HttpResponse:
    if request.method != "POST":
        context = {"rotation": Rotation(benchmark, request.user), "release": benchmark.releases.first()}
        return render(request, "rotation/rotation.html", context)
    check_role(request.user, Role.CURATOR)
    chosen, action = chosen_passages(request, benchmark), request.POST.get("action")
    if not chosen.exists():
        messages.error(request, "Tick some passages first.")
    elif action == "reinstate":
        messages.success(
            request, f"Brought back {count(reinstate(benchmark, chosen, request.user), 'passage')}."
        )
    else:
        retired = retire(benchmark, chosen, request.user, to_demo=action == "demo")
        messages.success(
            request, f"Retired {count(retired, 'passage')}. The next release will not score them."
        )
    return redirect(request.path)


@benchmark_view(Role.ADMIN)
def rerun(request: Request, benchmark: Benchmark, name: str) -> HttpResponse:
    plan, form = Rerun(get_object_or_404(benchmark.releases, name=name)), LimitsForm(request.POST or None)
    if form.is_valid():
        with shown_on(form):
            plan.start(form.limits(), request.user)
            return redirect("runs", benchmark.slug)
    return render(request, "rotation/rerun.html", {"plan": plan, "release": plan.release, "form": form})
