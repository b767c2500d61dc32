"""A run's grades and status.

Answers are graded when someone first asks for the result. Grading is quick and repeatable, so there
is no job to lose, and a new grader version takes effect by itself.
"""

from dataclasses import asdict, dataclass

from django.db.models import Q, QuerySet

from annotation.passages.models import Split
from evaluation.calls.models import Call
from evaluation.calls.progress import Progress, progress_of
from evaluation.grading.grader import GRADER_VERSION, Graded
from evaluation.grading.scores import Score, score
from evaluation.runs.models import GRADED_FIELDS, Answer, Grade, Run
from tropebench.wording import count

COMPLETE, RUNNING = "complete", "running"


@dataclass(frozen=True)
class Result:
    run: Run
    status: str  # complete, running, or why it is neither
    progress: Progress | None
    answers: list[tuple[int, Graded]]  # of a complete run, by released passage

    @property
    def is_complete(self) -> bool:
        return self.status == COMPLETE

    @property
    def is_running(self) -> bool:
        return self.status == RUNNING

    @property
    def score(self) -> Score | None:
        """An outage is not an answer, so an incomplete run has no score."""
        return score(self.answers) if self.is_complete else None


def result_of(run: Run, split: str = Split.SCORED) -> Result:
    progress = progress_of(run.batch) if run.batch else None
    if progress and progress.done < progress.total:
        return Result(run, _why_unfinished(progress), progress, [])
    answers = run.answers.filter(passage__split=split, passage__version__body__erased_at=None)
    graded = [(passage, graded) for _, passage, graded in grades_of(run, answers)]
    expected = run.release.remaining_passages().filter(split=split).count() * run.samples
    if len(graded) < expected:
        return Result(
            run, f"incomplete: {expected - len(graded):,} of {expected:,} answers missing", None, []
        )
    return Result(run, COMPLETE, progress, graded)


def grades_of(run: Run, answers: QuerySet[Answer]) -> list[tuple[int, int, Graded]]:
    """(answer, released passage, grade) for those of the answers that have a reply."""
    ungraded = answers.filter(Q(call=None) | Q(call__state=Call.State.DONE)).exclude(
        grades__grader_version=GRADER_VERSION
    )
    release = run.release
    if new := list(ungraded.select_related("call", "passage")):
        graded = ((a, release.grader.grade(a.reply, release.labels_of(a.passage))) for a in new)
        grades = [Grade(answer=a, grader_version=GRADER_VERSION, **asdict(grade)) for a, grade in graded]
        Grade.objects.bulk_create(grades, ignore_conflicts=True)
    stored = Grade.objects.filter(answer__in=answers, grader_version=GRADER_VERSION)
    rows = stored.values_list("answer", "answer__passage", *GRADED_FIELDS)
    return [(answer, passage, Graded(outcome, *map(tuple, keys))) for answer, passage, outcome, *keys in rows]


def _why_unfinished(progress: Progress) -> str:
    if progress.is_running:
        return RUNNING
    if progress.stop_reason:
        return f"stopped: {progress.stop_reason}"
    return (
        f"incomplete: {count(progress.total - progress.done, 'call')} failed. {progress.last_error}".strip()
    )
