"""A run's grades and status.

Answers are graded when someone first asks for the result. Grading is quick and repeatable, so there
is no job to lose, and a new grader version takes effect by itself.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet

from annotation.passages.models import Split
from evaluation.calls.models import Call
from evaluation.calls.progress import COMPLETE, RUNNING, Progress, progress_of, usage_of
from evaluation.calls.queueing import fingerprint
from evaluation.grading.grader import GRADER_VERSION, Graded
from evaluation.grading.replies import Reply
from evaluation.grading.scores import Score, score
from evaluation.releases.models import ON_USABLE, Release
from evaluation.runs.likelihood import ensure_guesses
from evaluation.runs.models import Answer, Grade, Meaning, Run, Summary
from evaluation.runs.prompt import LIKELIHOOD
from tropebench.accounts import audit
from tropebench.accounts.models import User
from tropebench.errors import UserError

TRIED = "tried"


class Marked(NamedTuple):
    answer: int
    passage: int  # as released
    sample: int
    graded: Graded


@dataclass(frozen=True)
class Result:
    run: Run
    status: str  # complete, running, tried, or why it is neither
    progress: Progress | None
    marked: list[Marked]  # of a complete run

    @property
    def answers(self) -> list[tuple[int, Graded]]:
        return [(one.passage, one.graded) for one in self.marked]

    @property
    def is_complete(self) -> bool:
        return self.status == COMPLETE

    @property
    def is_running(self) -> bool:
        return self.status == RUNNING

    @property
    def projected_cost(self) -> float | None:
        """Return what every passage would cost, at the rate of those that a trial asked about."""
        cost = usage_of(self.run.batch).cost if self.run.batch else None
        wanted = self.run.release.remaining_passages().count() * self.run.samples
        return None if cost is None else cost * wanted / self.run.answers.count()

    @property
    def score(self) -> Score | None:
        """Return the run's score, or None while it is incomplete, since an outage is not an answer."""
        return score(self.answers) if self.is_complete else None


def result_of(run: Run, split: str = Split.SCORED) -> Result:
    progress = progress_of(run.batch) if run.batch else None
    if progress and progress.status != COMPLETE:
        return Result(run, progress.status, progress, [])
    if run.is_trial:
        grades_of(run, run.answers.none())  # which turns likelihoods into guesses
        return Result(run, TRIED, progress, [])
    answers = run.answers.filter(ON_USABLE, passage__split=split)
    graded = grades_of(run, answers)
    expected = run.release.remaining_passages().filter(split=split).count() * run.samples
    if len(graded) < expected:
        return Result(
            run, f"incomplete: {expected - len(graded):,} of {expected:,} answers missing", None, []
        )
    return Result(run, COMPLETE, progress, graded)


def grades_of(run: Run, answers: QuerySet[Answer]) -> list[Marked]:
    """Return the grades of the answers that have a reply, grading any that has none stored."""
    if run.protocol.endswith(LIKELIHOOD) and not ensure_guesses(run):
        return []
    return grades_in(run.release, answers)


def grades_in(release: Release, answers: QuerySet[Answer]) -> list[Marked]:
    """Return the same for answers from any number of a release's complete runs."""
    stored = Grade.objects.filter(answer__in=answers, grader_version=GRADER_VERSION)
    rows = stored.values_list("answer", "answer__passage", "answer__sample", "outcome", "tropes")
    marked = [
        Marked(
            pk, passage, sample, Graded(outcome, **{name: _field(value) for name, value in tropes.items()})
        )
        for pk, passage, sample, outcome, tropes in rows
    ]
    replied = answers.filter(Q(call=None) | Q(call__state=Call.State.DONE))
    known = {one.answer for one in marked}
    if len(known) < replied.count():
        marked += _grade(release, replied, known)
    return sorted(marked, key=lambda one: (one.passage, one.sample))


def _field(stored: Any) -> Any:
    return tuple(stored) if isinstance(stored, list) else stored


def same_replies(answer: Answer) -> QuerySet[Answer]:
    """Return the benchmark's answers that have this one's very words, and so share its meaning."""
    text, benchmark = answer.reply.text, answer.run.release.benchmark_id
    return Answer.objects.filter(
        Q(text=text) | Q(text="", call__reply=text), run__release__benchmark=benchmark
    )


@transaction.atomic
def record_meaning(answer: Answer, keys: list[str] | None, by: User | None) -> None:
    """Record what a reply meant, and have every answer that gave the same reply graded again.

    None takes back what was recorded.
    """
    benchmark, text = answer.run.release.benchmark, answer.reply.text
    if not text.strip():
        raise UserError("This reply is empty, so it can have meant nothing.")
    Meaning.objects.create(benchmark=benchmark, digest=fingerprint(text), tropes=keys and sorted(keys), by=by)
    alike = same_replies(answer)
    Grade.objects.filter(answer__in=alike).delete()
    Summary.objects.filter(subject__in={str(run) for run in alike.values_list("run", flat=True)}).delete()
    action = "reply.left_to_the_grader" if keys is None else "reply.clarified"
    audit.record(by, action, benchmark=benchmark.slug, run=answer.run_id, answer=answer.pk)


def _grade(release: Release, answers: QuerySet[Answer], known: set[int]) -> list[Marked]:
    # Plain rows: building three model instances for each answer would take longer than grading it.
    rows = answers.values_list(
        "pk", "passage", "sample", "text", "call__reply", "call__is_refusal", "call__finish_reason"
    )
    meant = dict(
        Meaning.objects.filter(benchmark=release.benchmark_id).order_by("pk").values_list("digest", "tropes")
    )
    marked = []
    for pk, passage, sample, text, said, refused, ending in (row for row in rows if row[0] not in known):
        reply = Reply(text) if text or said is None else Reply.of(said, refused, ending)
        keys, gold = meant.get(fingerprint(reply.text)) if meant else None, release.gold[passage]
        graded = release.grader.grade(reply, gold) if keys is None else release.grader.as_meant(keys, gold)
        marked.append(Marked(pk, passage, sample, graded))
    grades = (
        Grade(
            answer_id=one.answer,
            grader_version=GRADER_VERSION,
            outcome=one.graded.outcome,
            tropes={name: keys for name, keys in vars(one.graded).items() if keys and name != "outcome"},
        )
        for one in marked
    )
    Grade.objects.bulk_create(grades, ignore_conflicts=True)
    return marked
