"""Starting a run, or resuming the one that the same request started before."""

from dataclasses import dataclass, field

from django.db import transaction

from evaluation.calls import queueing
from evaluation.calls.models import Call, LanguageModel
from evaluation.calls.queueing import Limits
from evaluation.calls.roster import check_name
from evaluation.grading.answer_files import read_answers
from evaluation.releases.hashing import verify
from evaluation.releases.models import Release
from evaluation.runs import prompt
from evaluation.runs.models import Answer, Run
from tropebench.accounts import audit
from tropebench.accounts.models import User
from tropebench.errors import UserError
from tropebench.files.rows import Table
from tropebench.wording import count, some
from vocabulary.benchmarks import lock

MOST_SAMPLES = 100
BYTES_A_TOKEN = 5  # generous, so that only a vocabulary that surely cannot fit is refused


@dataclass(frozen=True)
class RunOptions:
    samples: int = 1
    names_only: bool = False
    fresh: bool = False
    limits: Limits = field(default_factory=Limits)


@transaction.atomic
def start_run(release: Release, model: LanguageModel, options: RunOptions, by: User | None) -> Run:
    lock(release.benchmark)  # a double click starts one run
    verify(release)
    preamble = prompt.preamble(release.lexicon, options.names_only)
    _check_fits(model, preamble, options)
    wanted = Run(
        release=release,
        name=model.name,
        kind=Run.Kind.MODEL,
        litellm_id=model.litellm_id,
        is_fresh=options.fresh,
        protocol=prompt.protocol_of(options.names_only),
        samples=options.samples,
        setup=queueing.fingerprint(queueing.setup_of(model, preamble), options.samples),
        started_by=by,
    )
    run = _repeated_by(wanted)
    # A fresh run that broke off is resumed like any other, or its answers would be paid for twice.
    if run is None or (options.fresh and not (run.is_fresh and _is_unfinished(run))):
        run = _create(wanted, model, preamble)
    resume_run(run, options.limits, by)
    return run


def resume_run(run: Run, limits: Limits, by: User | None) -> None:
    assert run.batch is not None
    model, call = run.batch.model, run.batch.calls.first()
    # Calls keep their own address, and the model's present key may be meant for another server.
    if call and (call.litellm_id, call.api_base) != (model.litellm_id, model.api_base):
        raise UserError(f"{model.name} now stands for another model or server. Start a new run.")
    queueing.activate(run.batch, limits)
    audit.record(by, "run.started", run=run.pk, release=run.release.name, model=run.name)


@transaction.atomic
def import_run(release: Release, name: str, table: Table, by: User | None) -> Run:
    """Store replies that were gathered elsewhere. Anything to point out is added to the table's warnings."""
    check_name(name)
    lock(release.benchmark)
    verify(release)
    replies = read_answers(table, set(release.benchmark.passages.values_list("key", flat=True)))
    passages = {passage.key: passage for passage in release.remaining_passages()}
    if outside := [key for key in replies if key not in passages]:
        left_out = count(len(outside), "passage is", "passages are")
        table.warnings.append(f"{left_out} not in the release, and not graded: {some(outside)}.")
    replies = {key: texts for key, texts in replies.items() if key in passages}
    samples = max(map(len, replies.values()), default=0)
    if not 0 < samples <= MOST_SAMPLES:
        raise UserError(f"{table.name} should have 1 to {MOST_SAMPLES} answers for the release's passages.")

    run = Run(
        release=release,
        name=name,
        kind=Run.Kind.IMPORTED,
        protocol=prompt.ELSEWHERE,
        samples=samples,
        setup=queueing.fingerprint(replies),
        started_by=by,
    )
    if earlier := _repeated_by(run):
        return earlier
    run.save()
    Answer.objects.bulk_create(
        Answer(run=run, passage=passages[key], sample=sample, text=text)
        for key, texts in replies.items()
        for sample, text in enumerate(texts)
    )
    audit.record(by, "run.imported", run=run.pk, release=release.name, model=name, file=table.name)
    return run


def _repeated_by(wanted: Run) -> Run | None:
    """Only the newest run counts: it is the one on the leaderboard."""
    newest = wanted.release.runs.filter(name=wanted.name, protocol=wanted.protocol).first()
    return newest if newest and newest.setup == wanted.setup else None


def _is_unfinished(run: Run) -> bool:
    return run.answers.exclude(call__state=Call.State.DONE).exists()


def _create(run: Run, model: LanguageModel, preamble: str) -> Run:
    passages = run.release.remaining_passages().select_related("version__body")
    answers = [Answer(run=run, passage=p, sample=sample) for p in passages for sample in range(run.samples)]
    messages = [(prompt.message(answer.passage.version.body.text), answer.sample) for answer in answers]
    calls = queueing.calls_for(model, preamble, messages, run.is_fresh)
    run.batch = queueing.new_batch(model, calls)
    run.save()
    for answer, call in zip(answers, calls, strict=True):
        answer.call = call
    Answer.objects.bulk_create(answers)
    return run


def _check_fits(model: LanguageModel, preamble: str, options: RunOptions) -> None:
    tokens = len(preamble.encode()) // BYTES_A_TOKEN
    if model.context and tokens > model.context:
        way_out = (
            "Use a smaller vocabulary." if options.names_only else "Run it with names only (--names-only)."
        )
        raise UserError(
            f"The vocabulary takes at least {tokens:,} tokens, and {model.name} holds {model.context:,}. "
            + way_out
        )
