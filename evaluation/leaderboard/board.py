"""A release's leaderboard for one split. It holds totals only; visitors get less, from `disclosure`."""

from collections import Counter, defaultdict
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from django.utils.text import slugify

from annotation.agreement.measures.estimate import Estimate, Floats
from annotation.passages.models import Split
from evaluation.calls.queueing import fingerprint
from evaluation.contamination.probing import probed_servers
from evaluation.contamination.recognition import Status
from evaluation.grading.bootstrap import rank_ranges
from evaluation.grading.grader import GRADER_VERSION
from evaluation.grading.paired import detectable_gap
from evaluation.grading.scores import Score, f1
from evaluation.leaderboard.readiness import run_checks
from evaluation.plays.task import PlayResult, play_results
from evaluation.releases.models import Release, ReleasedPassage
from evaluation.releases.readiness import Check, content_checks, readiness_json
from evaluation.review.reading import reviewed_counts
from evaluation.runs.baselines import DESCRIPTIONS, PADDING
from evaluation.runs.deferring import seek_baselines
from evaluation.runs.models import Run
from evaluation.runs.prompt import describe_protocol
from evaluation.runs.totals import Scoresheet, Totals
from tropebench import charts
from tropebench.wording import count

# A figure over fewer passages than this, or two that differ by fewer, would hint at private labels.
FEWEST_FOR_VISITORS = 10


@dataclass(frozen=True)
class Row:
    run: Run
    totals: Totals
    f1: Estimate
    draws: Floats
    recognized: float | None  # the share of passages; None if it was not probed, or no probe was conclusive
    inconclusive: int
    unrecognized_f1: float | None  # on the passages that no model recognized
    reviewed: int
    answers: int
    ranks: tuple[int, int] | None = None

    @property
    def score(self) -> Score:
        return self.totals.score

    @property
    def point(self) -> charts.Point:
        return self.run.name, self.score.f1, self.f1.low or 0, self.f1.high or 0

    @property
    def page(self) -> str:
        """Return the name of its page in a published site, which stays the same from release to release."""
        return (
            f"models/{slugify(self.run.name)[:60]}-{fingerprint(self.run.name, self.run.protocol)[:6]}.html"
        )

    @property
    def description(self) -> str:
        return DESCRIPTIONS[self.run.name] if self.run.kind == Run.Kind.BASELINE else self.run.litellm_id

    @property
    def cost(self) -> float | None:
        """Return the cost of one sample of every passage, so that runs with more or fewer samples compare."""
        usage = self.totals.usage
        return None if usage is None or usage.cost is None else usage.cost / self.run.samples


@dataclass(frozen=True)
class Ranking:
    """The models of one protocol, with the baselines among them."""

    protocol: str
    rows: list[Row]

    @property
    def title(self) -> str:
        return describe_protocol(self.protocol) if self.protocol else ""

    @property
    def models(self) -> list[Row]:
        return [row for row in self.rows if row.ranks]

    @property
    def baselines(self) -> list[Row]:
        return sorted((row for row in self.rows if not row.ranks), key=lambda row: row.run.name == PADDING)

    @property
    def best_guess(self) -> Row | None:
        """Return the best baseline that does not know the answers."""
        return next((row for row in self.baselines if row.run.name != PADDING), None)

    @property
    def leaders(self) -> list[Row]:
        """Return the models that could be first."""
        return [row for row in self.rows if row.ranks and row.ranks[0] == 1]

    @property
    def twin_pairs(self) -> int:
        return max((len(row.totals.twins) for row in self.rows), default=0)

    @property
    def priced(self) -> list[Row]:
        """Return the rows whose cost is known.

        If all are free there is nothing to plot, so none is returned.
        """
        rows = [row for row in self.rows if row.cost is not None]
        return rows if any(row.cost for row in rows) else []

    @property
    def file_name(self) -> str:
        return self.protocol.replace("/", "-")

    @property
    def result(self) -> str:
        """Say in a sentence or two who leads, and how far that can be told."""
        if not self.models:
            return ""
        name, score = self.models[0].run.name, f"{self.models[0].score.f1:.2f}"
        if len(self.models) == 1:
            said = f"{name} scores {score}."
        elif len(self.leaders) == 1:
            said = f"{name} scores highest, at {score}, and its lead is more than chance."
        else:
            others = count(len(self.leaders) - 1, "other model")
            said = f"{name} scores highest, at {score}, but cannot be told apart from {others}."
        return said if self.line is None else f"{said} The best simple baseline gets {self.line:.2f}."

    @property
    def line(self) -> float | None:
        return self.best_guess.score.f1 if self.models and self.best_guess else None

    def chart(self, by_cost: bool, png_caption: str = "") -> bytes:
        """Draw an SVG; or, given a caption, a PNG that can stand alone."""
        if by_cost:
            costs, names = [row.cost or 0 for row in self.priced], ("Cost of one run", "Score (F1)")
            return charts.cost_chart(costs, [row.point for row in self.priced], names, png_caption)
        return charts.score_chart([row.point for row in self.models or self.rows], self.line, png_caption)


class Board:
    withheld = ""  # why it has no figures

    def __init__(self, release: Release, split: str = Split.SCORED) -> None:
        self.release, self.split, self.awaits_baselines = release, split, not seek_baselines(release)
        self._sheet = Scoresheet(release, split, with_baselines=not self.awaits_baselines)
        self.passages, self.unranked = len(self._sheet.groups), self._sheet.unranked
        self.works = len(set(self._sheet.groups.values()))
        self._probes, self._reviewed = probed_servers(release, split), reviewed_counts(release, split)
        known = {pk for found in self._probes.values() for pk, s in found.items() if s == Status.RECOGNIZED}
        self._is_unrecognized = np.array([pk not in known for pk in self._sheet.groups], dtype=bool)
        self.recognized_passages, self.recognized, self.is_probed = known, len(known), bool(self._probes)

        rows: defaultdict[str, list[Row]] = defaultdict(list)
        for run, totals in self._sheet.complete.items():
            rows[run.protocol].append(self._row(run, totals))
        self.baselines = rows.pop("", [])
        self.models = {protocol: _ranked(_by_f1(group)) for protocol, group in sorted(rows.items())}

    @cached_property
    def rankings(self) -> list[Ranking]:
        groups = self.models or {"": []}
        return [Ranking(protocol, _by_f1(rows + self.baselines)) for protocol, rows in groups.items()]

    @property
    def main_first(self) -> list[Ranking]:
        """Return the rankings with the main one first.

        The main ranking is the one with most models; among equals, the one that showed them the rules.
        """
        return sorted(
            self.rankings, key=lambda one: (-len(one.models), not one.protocol.endswith("rules/free"))
        )

    @cached_property
    def human(self) -> Estimate | None:
        """Return one reader's F1 against the other's, or None if there is none to measure."""
        if not self.passages or (readers := self._sheet.readers) is None:
            return None
        return Estimate.from_draws(readers.score.f1, self._sheet.bootstrap.draws_of(readers.counts))

    @cached_property
    def detectable_gap(self) -> float | None:
        if self.withheld or not self.passages:
            return None
        release, largest = self.release, max(self.models.values(), key=len, default=[])
        labels = sum(len(release.grader.gold_of(release.labels_of(one))) for one in self.passages_released)
        return detectable_gap(labels, [row.draws for row in largest])

    @cached_property
    def checks(self) -> list[Check]:
        """Return the readiness checks, which speak of the scored split only."""
        if self.split != Split.SCORED:
            return []
        models = [row for rows in self.models.values() for row in rows]
        contents = content_checks(self.release, self.passages_released, self.detectable_gap)
        return contents + run_checks(self.release, models, self.baselines)

    @cached_property
    def passages_released(self) -> list[ReleasedPassage]:
        return list(self.release.remaining_passages().filter(split=self.split))

    @property
    def occurring(self) -> int:
        return len(self.release.grader.scored & {key for p in self.passages_released for key in p.present})

    @cached_property
    def plays(self) -> list[PlayResult]:
        return play_results(self.release, self.split)

    @property
    def may_show_unrecognized_to_visitors(self) -> bool:
        parts = (self.recognized, self.passages - self.recognized)
        return not any(0 < part < FEWEST_FOR_VISITORS for part in parts)

    def as_json(self) -> dict[str, Any]:
        rows = [row for group in self.models.values() for row in group] + _by_f1(self.baselines)
        return {
            "release": self.release.name,
            "digest": self.release.digest,
            "split": self.split,
            "passages": self.passages,
            "withdrawn": self.release.withdrawn,
            "refused": self.release.refused,
            "agreement_measured": self.release.agreement_measured,
            "notice": self.release.notice,
            "grader_version": GRADER_VERSION,
            "human_f1": self.human and asdict(self.human),
            "detectable_gap": self.detectable_gap,
            "readiness": readiness_json(self.checks) if self.checks else None,
            "rows": list(map(_document, rows)),
            "unranked": [{"model": result.run.name, "status": result.status} for result in self.unranked],
            "plays": [
                {"model": found.run.name, "macro_f1": found.score.macro_f1.value} for found in self.plays
            ],
        }

    def _row(self, run: Run, totals: Totals) -> Row:
        counts = np.array(totals.counts)
        draws, unrecognized = self._sheet.bootstrap.draws_of(counts), counts[self._is_unrecognized]
        server = run.batch.provider_id if run.batch else None
        probed = Counter(self._probes.get((run.name, run.litellm_id, server), {}).values())
        is_known = probed.total() > probed[Status.INCONCLUSIVE]
        return Row(
            run=run,
            totals=totals,
            f1=Estimate.from_draws(totals.score.f1, draws),
            draws=draws,
            recognized=probed[Status.RECOGNIZED] / probed.total() if is_known else None,
            inconclusive=probed[Status.INCONCLUSIVE],
            unrecognized_f1=f1(*unrecognized.sum(axis=0).tolist())
            if self.is_probed and unrecognized.any()
            else None,
            reviewed=self._reviewed.get(run.pk, 0),
            answers=self.passages * run.samples,
        )


def _by_f1(rows: list[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (-row.score.f1, row.run.name))


def _ranked(rows: list[Row]) -> list[Row]:
    ranges = rank_ranges([row.draws for row in rows])
    return [replace(row, ranks=ranks) for row, ranks in zip(rows, ranges, strict=True)]


def _document(row: Row) -> dict[str, Any]:
    totals = row.totals
    return {
        "model": row.run.name,
        "f1_low": row.f1.low,
        "f1_high": row.f1.high,
        **asdict(row.score),
        "kind": row.run.kind,
        "litellm_id": row.run.litellm_id or None,
        "protocol": row.run.protocol or None,
        "provenance": row.run.provenance or None,
        **{
            name: getattr(row, name)
            for name in ("ranks", "recognized", "inconclusive", "unrecognized_f1", "reviewed", "answers")
        },
        **{
            name: getattr(totals, name)
            for name in ("distractor_rate", "near_miss_rate", "spread", "against_readers")
        },
        "rechecked": totals.rechecked_share,
        "in_pool": totals.pool_gain is not None,
        "twin_pairs": len(totals.twins),
        "twins": totals.twin_share and totals.twin_share.value,
        "usage": totals.usage and asdict(totals.usage),
    }
