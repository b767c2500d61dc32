"""Where a benchmark stands on its five steps, and what to do next."""

from dataclasses import dataclass

from django.urls import reverse

from annotation.adjudication.standing import visible_standings
from annotation.drills.answering import items_for
from annotation.labeling.assignment import claimable
from annotation.labeling.blindness import is_on_team, short_of_readers
from annotation.labeling.models import Assignment
from annotation.passages.models import Split
from evaluation.runs.totals import Scoresheet
from tropebench.accounts.models import Role, User
from tropebench.wording import count
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of


@dataclass(frozen=True)
class Action:
    title: str
    url: str
    role: Role


@dataclass(frozen=True)
class Step:
    title: str
    is_done: bool
    standing: str
    actions: list[Action]


class Overview:
    def __init__(self, benchmark: Benchmark, viewer: User) -> None:
        self.benchmark, self.viewer = benchmark, viewer
        self.release = benchmark.releases.first()
        self.steps = [self._vocabulary(), self._passages(), self._labels(), self._runs(), self._publish()]
        self.next = next((step for step in self.steps if not step.is_done), None)

    def _action(self, title: str, name: str, role: Role, *args: str, query: str = "") -> Action:
        return Action(title, reverse(name, args=[self.benchmark.slug, *args]) + query, role)

    def _import(self, title: str, kind: str) -> Action:
        return self._action(title, "files", Role.CURATOR, query=f"?kind={kind}")

    def _vocabulary(self) -> Step:
        vocabulary = vocabulary_of(self.benchmark)
        if not vocabulary.active:
            starter = self._action("Pick from the starter list", "starter", Role.CURATOR)
            actions = [starter, self._import("Import a vocabulary", "vocabulary")]
            return Step(
                "Vocabulary", False, "No tropes yet. Each needs a rule: present when, absent when.", actions
            )
        cut = len(vocabulary.entries) - len(vocabulary.active)
        standing = f"{count(len(vocabulary.active), 'trope')} in use" + (f", {cut:,} cut." if cut else ".")
        return Step("Vocabulary", True, standing, [])

    def _passages(self) -> Step:
        splits = {split: self.benchmark.passages.filter(split=split).count() for split in Split.values}
        if not any(splits.values()):
            standing = "No passages yet. The best are ones that no model has seen discussed."
            return Step(
                "Passages",
                False,
                standing,
                [
                    self._import("Import passages", "passages"),
                    self._action("Write one", "write-passage", Role.CURATOR),
                ],
            )
        parts = ", ".join(f"{number:,} {split}" for split, number in splits.items() if number)
        return Step(
            "Passages",
            True,
            f"{count(sum(splits.values()), 'passage')}: {parts}.",
            [self._action("Check their risks", "risks", Role.CURATOR)],
        )

    def _labels(self) -> Step:
        benchmark = self.benchmark
        passages = benchmark.passages.exclude(split=Split.PRACTICE)
        total, needed = passages.count(), benchmark.readers_per_passage
        if not total:
            return Step(
                "Labels", False, f"Each passage will be labelled blind by {count(needed, 'reader')}.", []
            )
        read = total - short_of_readers(passages, benchmark, Assignment.State.DONE).count()
        standing = f"Fully read: {read:,} of {count(total, 'passage')}."
        known = visible_standings(self.viewer, benchmark, split__in=[Split.SCORED, Split.DEMO])

        actions = []
        theirs = benchmark.assignments.filter(reader=self.viewer)
        has_work = theirs.in_hand() | theirs.owed_looks() or claimable(self.viewer, benchmark).exists()
        if (has_work or items_for(self.viewer, benchmark).exists()) and is_on_team(self.viewer, benchmark):
            actions.append(self._action("Label passages", "label", Role.ANNOTATOR))
        if looks := benchmark.assignments.owed_looks().count():
            standing += f" {count(looks, 'second look is', 'second looks are')} still to come."
        if self.viewer.is_staff and (disputed := sum(passage.is_disputed for passage in known)):
            standing += f" {count(disputed, 'passage has', 'passages have')} an open disagreement."
            actions.append(self._action("Settle disagreements", "adjudicate", Role.CURATOR))
        team = benchmark.annotators.filter(is_active=True, is_annotator=True)
        if read < total and sum(person.has_usable_password() for person in team) < needed:
            actions.append(Action("Invite an annotator", reverse("people"), Role.ADMIN))
        return Step(
            "Labels",
            sum(passage.is_settled or passage.is_dropped for passage in known) == total,
            standing,
            actions,
        )

    def _runs(self) -> Step:
        if self.release is None:
            freeze = self._action("Freeze a release", "releases", Role.CURATOR)
            return Step("Runs", False, "No release yet. Models are scored on frozen releases only.", [freeze])
        scored = len({run.name for run in Scoresheet(self.release).models})
        standing = f"Release {self.release.name} has baselines and {count(scored, 'scored model')}."
        return Step("Runs", bool(scored), standing, [self._action("Run a model", "runs", Role.ADMIN)])

    def _publish(self) -> Step:
        releases, said = self.benchmark.releases, []
        if published := releases.filter(publications__isnull=False).first():
            said.append(f"The bundle of {published.name} has been published.")
        if public := releases.filter(public__isnull=False).first():
            said.append(f"Visitors can read the leaderboard of {public.name}.")
        actions = []
        if self.release and self.release != published:
            actions.append(self._action("Publish a bundle", "publish", Role.ADMIN, self.release.name))
        if self.release and self.release != public:
            actions.append(
                self._action("Open the leaderboard to visitors", "leaderboard", Role.ADMIN, self.release.name)
            )
        if said:
            actions.append(self._action("See what is due to be replaced", "rotation", Role.CURATOR))
        standing = " ".join(said) or "Nothing is public. Visitors would see scores, and never scored labels."
        return Step("Publish", bool(said), standing, actions)
