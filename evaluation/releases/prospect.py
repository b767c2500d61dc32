"""The release that would be frozen now. The preview, the readiness checks and the freeze all use this one."""

import secrets
from dataclasses import asdict
from functools import cached_property
from itertools import chain

from annotation.agreement.report import Agreement
from annotation.gold.deriving import Gold
from annotation.passages.models import Passage
from annotation.twins.pairs import contrast
from evaluation.releases.hashing import salted
from evaluation.releases.models import Gate, Release, ReleasedPassage
from evaluation.releases.planning import Terms, plan_release
from evaluation.releases.readiness import Check, content_checks, nothing_to_release
from tropebench.accounts.models import User
from vocabulary.models import Benchmark


class Prospect:
    """The release that would be frozen now on some terms.

    Nothing in it is saved. For a viewer, it counts only what is open to them.
    """

    def __init__(self, benchmark: Benchmark, terms: Terms | None, viewer: User | None) -> None:
        """With no terms, take the narrowest gate from the pooled one on that leaves something to score."""
        self.benchmark, self._agreement = benchmark, Agreement(benchmark, viewer)
        self._viewer = viewer
        choices = [terms] if terms else map(Terms, (Gate.POOLED, Gate.UNPROVEN, Gate.OFF))
        plans = (plan_release(benchmark, one, self._agreement, viewer) for one in choices)
        first = next(plans)
        self.plan = next((plan for plan in chain([first], plans) if not plan.obstacle), first)

    @cached_property
    def release(self) -> Release:
        plan, vocabulary = self.plan, self._agreement.vocabulary
        return Release(
            benchmark=self.benchmark,
            gate=plan.terms.effective_gate,
            is_provisional=plan.terms.provisional,
            gold_summary=plan.gold_summary,
            revision=vocabulary.revision,
            vocabulary=[asdict(entry) for entry in vocabulary.entries.values()],
            scored=sorted(plan.scored),
            agreement=self._agreement.as_json(),
            agreement_measured=plan.agreement_measured,
            notice=self.benchmark.notice,
            salt=secrets.token_hex(32),
        )

    @cached_property
    def passages(self) -> list[ReleasedPassage]:
        by_key = {passage.key: gold for passage, gold in self.plan.included}
        return [
            self._frozen(passage, gold, by_key.get(passage.twin_of)) for passage, gold in self.plan.included
        ]

    @cached_property
    def checks(self) -> list[Check]:
        if not self.plan.headline:
            return [nothing_to_release(self.benchmark, self._viewer)]
        return content_checks(self.release, self.passages)

    def _frozen(self, passage: Passage, gold: Gold, original: Gold | None) -> ReleasedPassage:
        release, scored = self.release, self.plan.scored
        # What is disputed here is unscored. It may be present, so its broader tropes are not asked either.
        doubtful = release.lexicon.broader_than(gold.disputed) - set(gold.labels.present)
        return ReleasedPassage(
            release=release,
            version=passage.version,
            key=passage.key,
            digest=salted(release.salt, passage.version.digest),
            work=passage.work,
            split=passage.split,
            source=passage.source,
            present=dict(gold.labels.present),
            distractors=sorted(gold.labels.distractors),
            not_asked=sorted((scored - gold.labels.asked) | (scored & doubtful)),
            origin=gold.origin,
            adjudicated=sorted(gold.adjudicated),
            readings=[
                {"present": sorted(labels.present), "not_asked": sorted(scored - labels.asked)}
                for labels in self.plan.readings[passage]
            ],
            rechecked={key: list(names) for key, names in gold.rechecked.items()},
            twin_of=passage.twin_of,
            contrast=contrast(passage, gold.labels, original.labels, release.lexicon) if original else [],
        )
