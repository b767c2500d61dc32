"""A release's leaderboard for one split. It holds totals only, so anyone who may see it sees the same."""

from collections import defaultdict
from dataclasses import asdict, dataclass, replace
from typing import Any

from annotation.agreement.measures.estimate import Estimate, Floats
from annotation.passages.models import Split
from evaluation.grading.bootstrap import Bootstrap, rank_ranges
from evaluation.grading.scores import Score, score
from evaluation.releases.models import Release
from evaluation.runs.baselines import DESCRIPTIONS, ensure_baselines
from evaluation.runs.models import Run
from evaluation.runs.prompt import describe_protocol
from evaluation.runs.results import Result, result_of


@dataclass(frozen=True)
class Row:
    run: Run
    score: Score
    f1: Estimate
    draws: Floats
    ranks: tuple[int, int] | None = None

    @property
    def description(self) -> str:
        return DESCRIPTIONS[self.run.name] if self.run.kind == Run.Kind.BASELINE else self.run.litellm_id


@dataclass(frozen=True)
class Ranking:
    """The models of one protocol, with the baselines among them."""

    title: str
    rows: list[Row]


class Board:
    def __init__(self, release: Release, split: str = Split.SCORED) -> None:
        ensure_baselines(release)
        self.release, self.split = release, split
        passages = release.remaining_passages().filter(split=split).only("release", "key", "work")
        self.passages = len(passages)
        self.unranked: list[Result] = []
        self.baselines: list[Row] = []
        self.models: dict[str, list[Row]] = {}
        if passages:
            self._bootstrap = Bootstrap({passage.pk: passage.group for passage in passages})
            self.works = self._bootstrap.works
            self._fill()

    @property
    def rankings(self) -> list[Ranking]:
        groups = {describe_protocol(protocol): rows for protocol, rows in self.models.items()}
        return [Ranking(title, _by_f1(rows + self.baselines)) for title, rows in (groups or {"": []}).items()]

    def as_json(self) -> dict[str, Any]:
        rows = [row for group in self.models.values() for row in group] + _by_f1(self.baselines)
        return {
            "release": self.release.name,
            "digest": self.release.digest,
            "split": self.split,
            "passages": self.passages,
            "agreement_measured": self.release.agreement_measured,
            "notice": self.release.notice,
            "rows": [
                {
                    "model": row.run.name,
                    "f1_low": row.f1.low,
                    "f1_high": row.f1.high,
                    **asdict(row.score),
                    "kind": row.run.kind,
                    "litellm_id": row.run.litellm_id or None,
                    "protocol": row.run.protocol or None,
                    "ranks": row.ranks,
                }
                for row in rows
            ],
            "unranked": [{"model": result.run.name, "status": result.status} for result in self.unranked],
        }

    def _fill(self) -> None:
        """Each name stands once in a protocol, with its newest complete run."""
        rows: defaultdict[str, dict[str, Row]] = defaultdict(dict)
        for run in self.release.runs.select_related("batch"):
            if run.name in rows[run.protocol]:
                continue
            result = result_of(run, self.split)
            if result.is_complete:
                rows[run.protocol][run.name] = self._row(result)
            elif all((r.run.name, r.run.protocol) != (run.name, run.protocol) for r in self.unranked):
                self.unranked.append(result)
        self.baselines = list(rows.pop("", {}).values())
        for protocol, by_name in sorted(rows.items()):
            if ranked := _by_f1(list(by_name.values())):
                ranges = rank_ranges([row.draws for row in ranked])
                self.models[protocol] = [
                    replace(r, ranks=span) for r, span in zip(ranked, ranges, strict=True)
                ]

    def _row(self, result: Result) -> Row:
        total, draws = score(result.answers), self._bootstrap.f1_draws(result.answers)
        return Row(result.run, total, Estimate.from_draws(total.f1, draws), draws)


def _by_f1(rows: list[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (-row.score.f1, row.run.name))
