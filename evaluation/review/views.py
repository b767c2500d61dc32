from collections import Counter

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from annotation.adjudication.reversing import reopen
from evaluation.grading.grader import GRADER_VERSION
from evaluation.grading.replies import parse_reply
from evaluation.releases.models import ReleasedPassage
from evaluation.review import reading, regrading
from evaluation.review.forms import FixForm, MeaningForm, ReviewForm
from evaluation.review.models import Review
from evaluation.runs.job_views import find_job
from evaluation.runs.models import Answer, Run
from evaluation.runs.results import grades_of, record_meaning, same_replies
from evaluation.runs.transcripts import open_answers, open_in, transcripts
from tropebench.accounts.access import Request
from tropebench.accounts.models import Role
from tropebench.errors import UserError
from tropebench.forms import shown_on
from vocabulary.access import STAFF, benchmark_view
from vocabulary.editing import add_alias
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of

MOST_RULES = 10  # that stand beside a reply's wrong guesses


@require_safe
@benchmark_view(*STAFF)
def review(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    run = find_job(Run, benchmark, pk)
    listed, reviews = reading.reading_list(run, request.user), reading.reviews_of(run)
    answers = open_answers(run, request.user).filter(pk__in=reviews)
    unsure = [one.answer for one in grades_of(run, open_answers(run, request.user)) if one.graded.doubts]
    context = {
        "run": run,
        "unsure": unsure,
        "listed": len(listed),
        "read": sum(pk in reviews for pk in listed),
        "next": next((pk for pk in listed if pk in unsure or pk not in reviews), None),
        "rows": [(answer, reviews[answer.pk]) for answer in answers],
        "verdicts": dict(Counter(reviews[answer.pk].get_verdict_display() for answer in answers)),
        "newest": benchmark.releases.first(),
        "closed": run.release.remaining_passages().count() - open_in(run.release, request.user).count(),
    }
    return render(request, "review/review.html", context)


@benchmark_view(*STAFF)
def transcript(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    run = get_object_or_404(Answer, pk=pk, run__release__benchmark=benchmark).run
    shown = transcripts(run, list(open_answers(run, request.user).filter(pk=pk)), request.user)
    if not shown or not shown[0].graded:
        messages.error(request, "That reply has not come yet, or its passage is closed to you.")
        return redirect("review", benchmark.slug, run.pk)
    answer, listed = shown[0].answer, reading.reading_list(run, request.user)
    graded, lexicon, is_meant = shown[0].graded, run.release.lexicon, "meant" in request.POST
    read = [lexicon.label(key) for key in (*graded.hits, *graded.wrong, *graded.ignored)]
    meaning = MeaningForm(lexicon, request.POST if is_meant else None, initial={"meant": read})
    if meaning.is_valid():
        with shown_on(meaning):
            record_meaning(answer, meant := meaning.cleaned_data["meant"], request.user)
            whose = "the grader reads" if meant is None else "you read"
            messages.success(request, f"Recorded. The reply is now graded as {whose} it.")
            return redirect(request.path)
    form = ReviewForm(
        None if is_meant else request.POST or None,
        instance=Review(answer=answer, grader_version=GRADER_VERSION, by=request.user),
    )
    if form.is_valid():
        form.save()
        reviews = reading.reviews_of(run)
        following = next((other for other in listed if other not in reviews), None)
        return (
            redirect("transcript", benchmark.slug, following)
            if following
            else redirect("review", benchmark.slug, run.pk)
        )
    context = {
        "run": run,
        "transcript": shown[0],
        "parsed": list(
            dict.fromkeys(parse_reply(answer.reply, lambda name: bool(run.release.lexicon.find(name))).names)
        ),
        "place": pk in listed and listed.index(pk) + 1,
        "listed": len(listed),
        "form": form,
        "meaning": meaning,
        "alike": len({*same_replies(answer).values_list("run__name", "passage__key", "sample")}) - 1,
        "graded_as": read,
        "review": answer.reviews.order_by("pk").last(),
        "grader_version": GRADER_VERSION,
        "wrong": [run.release.lexicon.entries[key] for key in shown[0].graded.wrong[:MOST_RULES]],
    }
    return render(request, "review/transcript.html", context)


@require_POST
@benchmark_view(Role.CURATOR)
def fix(request: Request, benchmark: Benchmark, pk: int) -> HttpResponse:
    """Add an alias, mark a trope present, or send a label back.

    The result shows in place, so that the reviewer keeps their page and whatever they have typed.
    """
    released = get_object_or_404(ReleasedPassage, pk=pk, release__benchmark=benchmark)
    passage = released.version.passage
    form, done = FixForm(vocabulary_of(benchmark), request.POST), ""
    try:
        if form.is_valid() and (alias := form.cleaned_data["alias"]):
            add_alias(benchmark, form.cleaned_data["trope"], alias, request.user)
            done = "Added. It counts from the next release, at no new calls."
        elif form.is_valid() and form.cleaned_data["present"]:
            reading.mark_present(released, form.cleaned_data["trope"], request.user)
            done = "It is now gold, and counts from the next release."
        elif form.is_valid():
            reopen(passage, form.cleaned_data["trope"], form.cleaned_data["reason"], request.user)
            done = "Sent back. It is in the queue under Review."
    except UserError as error:
        form.add_error(None, str(error))
    return render(request, "review/fixed.html", {"form": form, "done": done})


@require_safe
@benchmark_view(*STAFF)
def doubts(request: Request, benchmark: Benchmark, name: str) -> HttpResponse:
    release = get_object_or_404(benchmark.releases, name=name)
    models, found = reading.doubted_labels(release, request.user)
    page = Paginator(found, 50).get_page(request.GET.get("page"))
    reading.record_doubts_shown(list(page), release, request.user)
    return render(request, "review/doubts.html", {"release": release, "models": models, "page": page})


@benchmark_view(*STAFF)
def regrade(request: Request, benchmark: Benchmark, name: str) -> HttpResponse:
    release = get_object_or_404(benchmark.releases, name=name)
    if request.method == "POST":
        for reason in regrading.regrade(release, request.user):
            messages.warning(request, f"Not regraded. {reason}")
        return redirect(request.path)
    moves = regrading.moves(release)
    context = {"release": release, "moves": moves, "is_due": any(not move.is_carried for move in moves)}
    context["has_pool"] = any(move.totals and move.totals.pool_gain is not None for move in moves)
    return render(request, "review/regrade.html", context)
