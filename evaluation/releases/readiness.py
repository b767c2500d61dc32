"""Whether a release's contents could carry a score that survives a critic. A failing check never blocks.

`evaluation.leaderboard.readiness` adds the checks that need runs.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db.models import F
from django.urls import reverse

from annotation.agreement.measures.diagnosis import agrees_well, plain_reading
from annotation.agreement.measures.estimate import Estimate
from annotation.agreement.measures.verdicts import Verdict
from annotation.labeling.blindness import closed_passages
from annotation.labeling.models import Reading
from annotation.passages.models import Source, Split
from evaluation.grading.paired import detectable_gap
from evaluation.releases.models import Gate, Release, ReleasedPassage
from tropebench.accounts import audit
from tropebench.accounts.models import Role, User
from tropebench.errors import UserError
from tropebench.wording import count, percent, some
from vocabulary.models import Benchmark

LEAST_SCORED = 0.8  # of the labels
MOST_FREE = 0.2  # of the vocabulary
WIDEST_GAP = 0.15  # in F1
MOST_BY_A_READER = 1 / 3  # of the passages
MOST_DISPUTED = 0.1  # of the passages with finished readings
LEAST_WITH_DISTRACTORS = 0.5  # of the passages
MODEL_LABELLED = "model-labelled"  # in a benchmark's notice, it says that the readers were not people

Passages = Sequence[ReleasedPassage]


@dataclass(frozen=True)
class Action:
    title: str
    url: str
    role: Role

    @classmethod
    def to(
        cls, title: str, name: str, benchmark: Benchmark, *args: object, role: Role = Role.CURATOR
    ) -> "Action":
        return cls(title, reverse(name, args=[benchmark.slug, *args]), role)


@dataclass(frozen=True)
class Check:
    name: str
    title: str
    ok: bool
    finding: str  # one sentence, with its figure
    remedy: str = ""  # one sentence, for when it fails
    action: Action | None = None

    @property
    def detail(self) -> str:
        return self.finding if self.ok else f"{self.finding} {self.remedy}".strip()


def failing(checks: Iterable[Check]) -> list[Check]:
    return [check for check in checks if not check.ok]


def warnings_of(checks: Iterable[Check]) -> list[str]:
    return [f"Warning: {check.detail}" for check in failing(checks)]


def readiness_json(checks: Sequence[Check]) -> dict[str, object]:
    listed = [{"name": check.name, "ok": check.ok, "detail": check.detail} for check in checks]
    return {"ready": not failing(checks), "checks": listed}


def acknowledge(
    checks: Iterable[Check], acknowledged: str, benchmark: Benchmark, release: str, by: User, refusal: str
) -> None:
    """Record that a person goes ahead in spite of the failing checks, if their tick named them all."""
    failed = failing(checks)
    if unseen := [check.title.lower() for check in failed if check.name not in acknowledged.split()]:
        raise UserError(
            f"{refusal} It is not ready on: {some(unseen, 10)}. Mend that, or tick the box to go on."
        )
    if failed:
        names = [check.name for check in failed]
        audit.record(by, "release.acknowledged", benchmark=benchmark.slug, release=release, failing=names)


def nothing_to_release(benchmark: Benchmark, viewer: User | None = None) -> Check:
    aside = ", apart from any that are closed to you" * bool(
        viewer and closed_passages(viewer, benchmark).exists()
    )
    return Check(
        "gold",
        "Labelled passages",
        False,
        f"No passage in the scored split has finished labels yet{aside}.",
        "Have each passage read twice, and settle the disagreements.",
        Action.to("See what is waiting", "adjudicate", benchmark),
    )


def occurring(release: Release, passages: Iterable[ReleasedPassage]) -> int:
    """Count the scored tropes that are in the gold of some passage of the scored split."""
    present = {key for passage in passages if passage.split == Split.SCORED for key in passage.present}
    return len(present & release.grader.scored)


def content_checks(
    release: Release, passages: Iterable[ReleasedPassage], gap: float | None = None
) -> list[Check]:
    """Return the readiness checks on a release's contents.

    The release need not be saved. `gap` is the gap in F1 that its runs show it to detect, if it has any runs.
    """
    if not (scored := [passage for passage in passages if passage.split == Split.SCORED]):
        return [nothing_to_release(release.benchmark)]
    return [
        *_disputes(release, scored),
        _labels_scored(release, scored),
        _free_guesses(release, scored),
        _gap(release, scored, gap),
        _agreement(release),
        _own_passages(release, scored),
        _distractors(release, scored),
        *_biased_drills(release),
    ]


def _of(some_of_them: int, passages: Passages) -> str:
    return f"{some_of_them:,} of {count(len(passages), 'passage')} ({percent(some_of_them / len(passages))})"


def _to_score_more(release: Release) -> tuple[str, Action]:
    benchmark = release.benchmark
    if release.gate == Gate.ON and release.agreement.get("rare", {"agreed": True})["agreed"]:
        return "Freeze with the pooled gate, which scores the rare tropes too.", Action.to(
            "Choose the gate", "releases", benchmark
        )
    then = ", then freeze with the pooled gate" * (release.gate == Gate.ON)
    return (
        f"Label more passages, and drill, sharpen or cut the tropes that are not kept{then}.",
        Action.to("See which tropes need work", "agreement", benchmark),
    )


def _disputes(release: Release, passages: Passages) -> list[Check]:
    if not (disputed := release.gold_summary.get("passages_disputed", 0)):
        return []
    share = disputed / (read := disputed + len(passages))
    finding = (
        f"An open disagreement keeps out {disputed:,} of the {count(read, 'passage')} that readers finished "
        f"({percent(share)}), which leaves the easier ones; that should be {percent(MOST_DISPUTED)} at most."
    )
    action = Action.to("Settle them", "adjudicate", release.benchmark)
    remedy = "Settle the disagreements before you freeze."
    return [Check("disputes", "Disagreements settled", share <= MOST_DISPUTED, finding, remedy, action)]


def _labels_scored(release: Release, passages: Passages) -> Check:
    marked = [
        key
        for passage in passages
        for key in {*passage.present, *(key for read in passage.readings for key in read["present"])}
        if release.lexicon.entries[key].is_active
    ]
    scored = sum(key in release.grader.scored for key in marked)
    share = scored / len(marked) if marked else 0
    whose = "that readers gave" if any(passage.readings for passage in passages) else "imported for"
    finding = (
        f"The score covers {scored:,} of the {count(len(marked), 'label')} {whose} its "
        f"passages ({percent(share)}); it should cover at least {percent(LEAST_SCORED)}."
    )
    return Check(
        "labels_scored", "Labels that count", share >= LEAST_SCORED, finding, *_to_score_more(release)
    )


def _free_guesses(release: Release, passages: Passages) -> Check:
    listed = sum(entry.is_active for entry in release.lexicon.entries.values())
    counted = sum(len(release.grader.counted(release.labels_of(passage))) for passage in passages)
    share = 1 - counted / max(1, listed * len(passages))
    finding = (
        f"A wrong guess costs a model nothing on {percent(share)} of the {count(listed, 'trope')} in the "
        f"prompt; that should be {percent(MOST_FREE)} at most."
    )
    return Check(
        "free_guesses",
        "Wrong guesses that count",
        round(share, 9) <= MOST_FREE,
        finding,
        *_to_score_more(release),
    )


def _gap(release: Release, passages: Passages, gap: float | None) -> Check:
    labels = sum(len(release.grader.scored.intersection(passage.present)) for passage in passages)
    gap = gap or detectable_gap(labels, [])
    finding = (
        f"With {count(labels, 'scored label')} in {count(len(passages), 'passage')}, the smallest gap in F1 "
        f"that it can detect between two models is {gap:.2f}; that should be {WIDEST_GAP} at most."
    )
    # A gap is never more than 1, so with very few labels it understates how many are needed.
    times = max((gap / WIDEST_GAP) ** 2, (detectable_gap(100, []) / WIDEST_GAP) ** 2 * 100 / max(labels, 1))
    remedy = "Label more passages."
    if labels:
        remedy = f"It takes about {count(math.ceil(len(passages) * times), 'passage')} like these in all."
    action = Action.to("Add passages", "add-passages", release.benchmark)
    return Check("detectable_gap", "Enough passages", round(gap, 2) <= WIDEST_GAP, finding, remedy, action)


def _agreement(release: Release) -> Check:
    figures, benchmark = release.agreement, release.benchmark
    pooled, keep_at = Estimate(**figures["pooled"]), figures["keep_kappa"]
    marks = sum(trope["marked"] for trope in figures["tropes"])
    measured = ""
    if pooled.value is not None:
        measured = f"{figures['measure']} {pooled.value:z.2f} over {count(figures['passages'], 'passage')}"
    ok, remedy = False, "Have two people read every passage blind."
    action = Action.to("Invite a reader", "team", benchmark)
    if not release.agreement_measured or not measured:
        finding = "No agreement was measured: some of the gold was imported, or comes from one reader."
    elif MODEL_LABELLED in release.notice.casefold():
        finding = f"The labels are model-labelled, so their agreement ({measured}) is not between people."
    else:
        ok = agrees_well(pooled, keep_at, marks)
        any_verdict = any(trope["verdict"] != Verdict.TOO_FEW for trope in figures["tropes"])
        finding = f"{plain_reading(pooled, keep_at, marks, any_verdict).removesuffix('.')} ({measured})."
        remedy = "Label more passages, and sharpen the rules on which the readers differ."
        action = Action.to("See where they differ", "agreement", benchmark)
    return Check("agreement", "Agreement between two people", ok, finding, remedy, action)


def read_by_their_writer(release: Release, passages: Passages) -> list[ReleasedPassage]:
    by_their_writer = Reading.objects.first_passes().filter(
        version__passage__benchmark=release.benchmark,
        reader=F("version__passage__written_by"),
        submitted_at__lte=release.created_at,
    )
    keys = set(by_their_writer.values_list("version__passage__key", flat=True))
    return [passage for passage in passages if passage.key in keys]


def _own_passages(release: Release, passages: Passages) -> Check:
    own = len(read_by_their_writer(release, passages))
    finding = (
        f"The writer on record is also one of the readers of {_of(own, passages)}; that should be a third "
        "at most."
    )
    own_writing = release.benchmark.passages.filter(source=Source.OWN, written_by=None)
    if unsigned := len({*own_writing.values_list("key", flat=True)} & {passage.key for passage in passages}):
        finding += (
            f" That leaves out {count(unsigned, 'passage')} of your own writing with no writer on record."
        )
    return Check(
        "own_passages",
        "Passages by other hands",
        own <= MOST_BY_A_READER * len(passages),
        finding,
        "Add passages that someone else wrote, since a writer reads what they meant and writes to the rule.",
        Action.to("Add found passages", "excerpts", release.benchmark),
    )


def _distractors(release: Release, passages: Passages) -> Check:
    having = sum(not release.grader.scored.isdisjoint(passage.distractors) for passage in passages)
    finding = (
        f"There is a scored distractor, a trope that sounds right but is absent, on {_of(having, passages)}; "
        "there should be one on at least half."
    )
    return Check(
        "distractors",
        "Distractors",
        having >= LEAST_WITH_DISTRACTORS * len(passages),
        finding,
        "Mark distractors as you read, add some to the gold, or recheck what models named.",
        Action.to("Open the passages", "passages", release.benchmark),
    )


def _biased_drills(release: Release) -> list[Check]:
    if not (names := release.kept_by_a_biased_drill):
        return []
    finding = (
        f"It scores {count(len(names), 'trope')} ({some(names)}) on the strength of a drill that left out "
        "the passages on which the readers had disagreed, which almost any rule would pass."
    )
    remedy = "Drills now count those passages, so look at the verdicts again and freeze a new release."
    return [
        Check(
            "drills",
            "Fair drills",
            False,
            finding,
            remedy,
            Action.to("See the verdicts", "agreement", release.benchmark),
        )
    ]
