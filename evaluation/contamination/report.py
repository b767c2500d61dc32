"""A probe's result, for its page and for the command line."""

from dataclasses import dataclass
from statistics import fmean

from evaluation.contamination.models import Probe, ProbeItem
from evaluation.contamination.probing import findings_of
from evaluation.contamination.prompt import halves
from evaluation.contamination.recognition import Status, answer_in
from evaluation.runs.models import reply_of

Marked = tuple[str, str, str]  # before the shared run, the run, and after it


@dataclass(frozen=True)
class Report:
    probed: int
    recognized: list[str]
    inconclusive: list[str]
    rouge_l: float | None
    control_rouge_l: float | None


def report_of(probe: Probe) -> Report:
    rows = list(findings_of(probe).values_list("passage__key", "status", "finding"))

    def mean(name: str) -> float | None:
        values = [finding[name] for *_, finding in rows if finding and finding[name] is not None]
        return fmean(values) if values else None

    def keys(wanted: Status) -> list[str]:
        return [key for key, status, _ in rows if status == wanted]

    return Report(
        len(rows), keys(Status.RECOGNIZED), keys(Status.INCONCLUSIVE), mean("rouge"), mean("control")
    )


@dataclass(frozen=True)
class Evidence:
    item: ProbeItem
    shown: str
    hidden: Marked
    continuation: Marked


def evidence_of(item: ProbeItem) -> Evidence:
    assert item.finding is not None
    shown, hidden = halves(item.passage.version.body.text)
    said = answer_in(reply_of(item.continuation))
    return Evidence(
        item, shown, _cut(hidden, *item.finding["hidden_span"]), _cut(said, *item.finding["reply_span"])
    )


def _cut(text: str, start: int, end: int) -> Marked:
    return text[:start], text[start:end], text[end:]
