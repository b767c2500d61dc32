from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import NamedTuple

from evaluation.calls.models import LanguageModel
from evaluation.calls.queueing import Framing, Limits, fingerprint
from evaluation.contamination import prompt as probe_prompt
from evaluation.contamination.recognition import Examiner, Subject
from evaluation.jobs.asking import Asker, is_done
from evaluation.jobs.plans import Plan
from evaluation.judged.writing import prompts
from evaluation.judged.writing.drafting import Drafting, by_length
from evaluation.judged.writing.marking import Marked, State, parse_mark
from evaluation.judged.writing.models import Draft, Mark, Metric, ReferenceProbe, WritingSuite
from evaluation.judged.writing.setup import Setup, probe_stamp
from evaluation.runs.models import reply_of
from tropebench.accounts.models import User
from tropebench.errors import UserError
from tropebench.formats import Format
from tropebench.wording import some
from vocabulary.models import Benchmark


@dataclass(frozen=True)
class WritingPlan(Plan):
    kind = "writing"
    format = Format("plan", lambda old: {"ask_again_up_to": 0} | old)

    suite_pk: int
    entries: list[int]
    judges: list[int]
    probes: bool = False
    ask_again_up_to: int = 0  # the newest call whose mark, if it was thrown out, is to be asked for again

    @cached_property
    def setup(self) -> Setup:
        whole = Setup.of(WritingSuite.objects.get(pk=self.suite_pk))
        entries = [entry for entry in whole.entries if entry.pk in self.entries]
        return replace(whole, entries=entries, judges=list(LanguageModel.objects.filter(pk__in=self.judges)))

    @property
    def title(self) -> str:
        return f"The run of {self.setup.suite}"

    @property
    def page(self) -> str:
        return self.setup.suite.get_absolute_url()

    @property
    def benchmark(self) -> Benchmark:
        return self.setup.suite.benchmark

    def models(self) -> list[LanguageModel]:
        return [*_writers(self.setup), *self.setup.judges]

    def check(self, limits: Limits, by: User | None) -> None:
        for name in ("tasks", "entries"):
            if not getattr(self.setup, name):
                raise UserError(f"There are no {name} to run. Add or choose some.")
        if self.setup.obstacle:
            raise UserError(self.setup.obstacle)

    def begin(self) -> None:
        if not self.setup.suite.judges.exists():
            self.setup.suite.judges.set(self.judges)

    def notes(self) -> list[str]:
        panel = list(self.setup.suite.judges.all())
        if not panel or set(panel) == set(self.setup.judges):
            return []
        return [f"The suite's panel is {some(map(str, panel))}. Entries are ranked by all of those alone."]

    def terms(self) -> str:
        return fingerprint(sorted(self.setup.stamps), self.setup.suite.drafts)

    def run(self, asker: Asker) -> None:
        if self.setup.obstacle:  # the vocabulary may have changed since it started
            raise UserError(self.setup.obstacle)
        write_and_judge(self.setup, asker, self.ask_again_up_to)
        if self.probes:
            _probe(self.setup, asker)


def write_and_judge(setup: Setup, asker: Asker, ask_again_up_to: int = 0) -> None:
    """Ask for every draft and mark of which there is no current one, and perhaps for those thrown out."""
    drafts = setup.drafts()
    written = {(draft.entry.key, draft.task.key, draft.number) for draft in drafts}
    new: list[Draft] = []
    for entry in setup.entries:
        missing = {
            task: [n for n in range(setup.suite.drafts) if (entry.key, task.key, n) not in written]
            for task in setup.tasks
        }
        for alike in by_length(task for task in setup.tasks if missing[task]):
            new += Drafting(setup, entry, alike[0], asker).of_tasks({task: missing[task] for task in alike})
    asker.keep(new)
    drafts = [draft for draft in (setup.drafts() if asker.is_real else drafts + new) if draft.text]
    thrown_out = Mark.objects.filter(metric__suite=setup.suite, call__lte=ask_again_up_to)
    tries = dict(thrown_out.exclude(state=State.USABLE).values_list("pk", "call__sample"))
    # For each mark that there is: the number of its next try, or None if it stands.
    next_try = {
        (row.draft, row.judge, row.metric): tries[row.pk] + 1 if row.pk in tries else None
        for row in setup.marks(drafts)
    }
    texts = list(map(setup.anonymous, drafts))
    for judge in setup.judges:
        wanted = [
            Marking(draft, text, metric, number)
            for draft, text in zip(drafts, texts, strict=True)
            for metric in setup.metrics
            if (number := next_try.get((draft.pk, judge.pk, metric.pk), 0)) is not None
        ]
        framing = setup.judging(judge)
        _mark(setup, asker, judge, framing, [one for one in wanted if not one.number])
        if again := [one for one in wanted if one.number]:  # a local judge would only repeat itself
            _mark(setup, asker, judge, replace(framing, local_temperature=0.7), again)


class Marking(NamedTuple):
    draft: Draft
    text: str  # as the judge sees it
    metric: Metric
    number: int  # of the try


def _mark(setup: Setup, asker: Asker, judge: LanguageModel, framing: Framing, wanted: list[Marking]) -> None:
    messages = [
        (prompts.for_judge(draft.task, setup.assignments[draft.task.key], metric, text), number)
        for draft, text, metric, number in wanted
    ]
    calls = asker.ask("Judging", judge, framing, messages)
    marks = (
        Mark(
            draft=draft,
            judge=judge,
            metric=metric,
            stamp=setup.mark_stamps[judge.pk, metric.key, draft.task.key],
            call=call,
            **asdict(parse_mark(reply_of(call), text)),
        )
        for (draft, text, metric, _), call in zip(wanted, calls, strict=True)
        if is_done(call)
    )
    if asker.is_real:
        same, changed = ["draft", "judge", "metric", "stamp"], ["call", *asdict(Marked())]
        Mark.objects.bulk_create(marks, 500, update_conflicts=True, update_fields=changed, unique_fields=same)


def _writers(setup: Setup) -> list[LanguageModel]:
    return list(dict.fromkeys(model for entry in setup.entries for model in entry.language_models))


def _probe(setup: Setup, asker: Asker) -> None:
    """Ask each writer to continue the first half of each reference.

    These are requests of their own, from which no draft is made.
    """
    examiner = Examiner((task.reference for task in setup.tasks), setup.suite.benchmark.probe_run_words)
    messages = [(probe_prompt.messages(task.reference)[0], 0) for task in setup.tasks]
    for model in _writers(setup):
        calls = asker.ask("Probing", model, probe_prompt.FRAMING, messages)
        for task, call in zip(setup.tasks, calls, strict=True):
            if asker.is_real and is_done(call):
                status = examiner.examine(
                    Subject(*probe_prompt.halves(task.reference)), reply_of(call), reply_of(call)
                ).status
                ReferenceProbe.objects.update_or_create(
                    task=task, model=model, stamp=probe_stamp(task), defaults={"status": status}
                )
