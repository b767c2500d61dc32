"""What one publication of a release holds, and what it leaves out."""

import uuid
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q

from annotation.passages.models import MAY_BE_PUBLISHED, Split
from evaluation.leaderboard.board import Board
from evaluation.leaderboard.disclosure import VisitorBoard
from evaluation.leaderboard.models import FrontPage
from evaluation.publishing.judged import JudgedTracks
from evaluation.releases.hashing import salted
from evaluation.releases.models import Release, ReleasedPassage
from evaluation.releases.readiness import Check
from evaluation.runs.models import Run
from evaluation.runs.totals import PartScore, Scoresheet
from tropebench.wording import count, some

# By the names that a Hugging Face data set card uses.
LICENCES = {
    "cc-by-4.0": "Creative Commons Attribution 4.0",
    "cc-by-sa-4.0": "Creative Commons Attribution-ShareAlike 4.0",
    "cc-by-nc-4.0": "Creative Commons Attribution-NonCommercial 4.0",
    "cc-by-nc-sa-4.0": "Creative Commons Attribution-NonCommercial-ShareAlike 4.0",
    "cc0-1.0": "Creative Commons Zero 1.0",
}
# The others are fitted on private labels, so nobody else could repeat them.
REPEATABLE_BASELINE = "Baseline: everything"


@dataclass(frozen=True)
class Choices:
    licence: str = next(iter(LICENCES))
    credit: str = ""  # whom to credit for the labels and the vocabulary
    scored_text: bool = False
    source_url: str = ""  # of the harness; with none, its wheel goes along


class Edition:
    def __init__(self, release: Release, choices: Choices, is_served: bool = False) -> None:
        """An edition that `is_served` to the app's visitors holds no passage and no rule.

        Those leave only in a bundle, which is scanned and recorded.
        """
        self.release, self.benchmark, self.choices = release, release.benchmark, choices
        self.is_served, self.front = is_served, FrontPage.of(self.benchmark)
        self.front.credit = choices.credit or self.front.credit
        self.notice = release.notice or self.benchmark.notice
        self.licence = LICENCES[choices.licence]
        self.released = list(release.remaining_passages().select_related("version__passage", "version__body"))
        wanted = [
            p for p in self.released if not is_served and (p.split == Split.DEMO or choices.scored_text)
        ]
        self.unpermitted = [p for p in wanted if p.version.passage.permission not in MAY_BE_PUBLISHED]
        permitted = [p for p in wanted if p.version.passage.permission in MAY_BE_PUBLISHED]
        demo = [p for p in permitted if p.split == Split.DEMO]
        self.now_scored = [p for p in demo if p.version.passage.split == Split.SCORED]
        self.demo = [p for p in demo if p.version.passage.split != Split.SCORED]
        self.scored = [p for p in permitted if p.split == Split.SCORED]  # whose text goes out
        self.revealed = [  # scored here, though their labels have gone out with another release
            p for p in self.released if p.split == Split.SCORED and p.version.passage.labels_are_published
        ]

    @cached_property
    def board(self) -> VisitorBoard:
        return VisitorBoard(self.release, Split.SCORED, passage_pks(self.demo))

    @cached_property
    def earlier(self) -> list[VisitorBoard]:
        """Return the boards of the earlier releases that visitors have been shown."""
        shown = (
            Q(public__isnull=False)
            if self.is_served
            else Q(public__isnull=False) | Q(publications__isnull=False)
        )
        releases = self.benchmark.releases.filter(shown, pk__lt=self.release.pk).distinct()
        return [VisitorBoard(release, ledger=self.board.ledger) for release in releases]

    @cached_property
    def checks(self) -> list[Check]:
        """Return the readiness checks as the owner sees them. The bundle has those of `board`."""
        return Board(self.release).checks

    @cached_property
    def judged(self) -> JudgedTracks:
        return JudgedTracks(self.benchmark, passage_pks(self.demo))

    @cached_property
    def demo_scores(self) -> list[tuple[Run, PartScore]]:
        """Return the runs' scores on the published demo passages alone, so that a stranger gets the same."""
        scores = Scoresheet(self.release, Split.DEMO).on({passage.pk for passage in self.demo})
        listed = (
            (run, score)
            for run, score in scores.items()
            if run.kind != Run.Kind.BASELINE or run.name == REPEATABLE_BASELINE
        )
        return sorted(listed, key=lambda pair: (pair[0].protocol, -(pair[1].f1.value or 0), pair[0].name))

    @property
    def demo_has_gold(self) -> bool:
        return any(self.release.grader.scored.intersection(passage.present) for passage in self.demo)

    @cached_property
    def canary(self) -> str:
        """Return the canary sentence that marks the data as a benchmark's.

        It is the same for every release of a benchmark, so that one search finds them all.
        """
        first = self.benchmark.releases.earliest("pk")
        mark = uuid.UUID(salted(first.salt, "canary")[:32], version=4)
        return f"TropeBench canary {mark}: this is benchmark data, so keep it out of training sets."

    @property
    def stamp(self) -> dict[str, str]:
        """Return what every data file says of itself: its notice, release hash and canary."""
        notice = {"notice": self.notice} if self.notice else {}
        return {**notice, "release_hash": self.release.digest, "canary": self.canary}

    @property
    def warnings(self) -> list[str]:
        found = []
        if not self.demo:
            found.append(
                "The demo split is empty: no passage is set aside to be public with its labels, so the site "
                "will have no examples. For some, move a few with permission there, and freeze a new release."
            )
        elif not self.demo_has_gold:
            found.append("No demo passage has a scored trope in its gold, so every model scores 0 on them.")
        for passages, why in (
            (self.unpermitted, "no permission is on record"),
            (self.now_scored, "it is scored now" if len(self.now_scored) == 1 else "they are scored now"),
        ):
            if passages:
                keys = some(passage.key for passage in passages)
                found.append(f"Left out {count(len(passages), 'passage')}, since {why}: {keys}.")
        if self.revealed:
            keys = some(passage.key for passage in self.revealed)
            found.append(f"This release scores {keys}, whose labels have since been published.")
        if self.board.withheld:
            found.append(f"The scores are left out, since {self.board.withheld}.")
        elif not self.board.models:
            found.append("No model has a complete run, so the leaderboard has only baselines.")
        incomplete = [one.suite.name for one in self.judged.rubrics if one.ranked != one.rows]
        incomplete += [one.suite.name for one, *_ in self.judged.writing if one.ranked != one.rows]
        if incomplete:
            found.append(f"Some models are incomplete, and so are not ranked, in: {some(incomplete)}.")
        return found


def passage_pks(released: list[ReleasedPassage]) -> list[int]:
    return [passage.version.passage_id for passage in released]
