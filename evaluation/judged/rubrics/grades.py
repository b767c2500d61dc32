"""What people and graders have said of a suite's answers, and each grader against the test cases."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from evaluation.calls.models import Call, LanguageModel
from evaluation.calls.queueing import Framing, fingerprint
from evaluation.grading.replies import Reply
from evaluation.judged.measures.confusion import Confusion
from evaluation.judged.rubrics.labelling import standing_labels
from evaluation.judged.rubrics.models import Judgement, Label, Question, Response, Rubric, RubricSuite
from evaluation.judged.rubrics.nearest import NearestGrader
from evaluation.judged.rubrics.verdicts import Verdict, parse_verdict

SETTINGS = ("call__litellm_id", "call__api_base", "call__params")


def prevailing(made_with: Iterable[str], model: LanguageModel, framing: Framing) -> str:
    """Return the one of a model's settings whose calls count, given the fingerprint of each call's.

    A name can be given other settings between runs, and what it said under each is never mixed.
    """
    counts, present = Counter(made_with), fingerprint(model.litellm_id, model.api_base, framing.params(model))
    return max(counts, key=lambda one: (one == present, counts[one], one), default="")


class Grades:
    """The labels and verdicts of some questions' responses, keyed by the responses' numbers."""

    def __init__(self, suite: RubricSuite, questions: list[Question]) -> None:
        self.suite, self.questions = suite, questions
        self._responses = Response.objects.filter(question__in=questions)
        self.question_of: dict[int, int] = dict(self._responses.values_list("pk", "question"))
        standing = standing_labels(questions)
        self.labels = {pk: labels[-1] for pk, labels in standing.items()}
        self.disputes = {pk: said for pk, said in standing.items() if len({one.passes for one in said}) > 1}
        self.cases = {
            pk: label.passes
            for pk, label in self.labels.items()
            if label.passes is not None and pk not in self.disputes
        }
        self._current = {question.pk: question.rubric.pk for question in questions}
        self._verdicts: dict[tuple[int, int], Verdict] = {}
        self.outages: set[int] = set()  # responses on which the judge's call failed, by the present rubric
        self.asked: dict[int, int] = {}  # the judge's tries, where it gave no verdict by that rubric
        if suite.judge:
            self._load_verdicts(suite.judge)

    def _load_verdicts(self, judge: LanguageModel) -> None:
        judged = Judgement.objects.filter(response__question__in=self.questions, judge=judge)
        reply = ("call__state", "call__reply", "call__is_refusal", "call__finish_reason")
        rows = [
            (fingerprint(*row[:3]), row[3:])
            for row in judged.values_list(*SETTINGS, "rubric", "response", "call__sample", *reply)
        ]
        current = set(self._current.values())
        counting = prevailing((made for made, row in rows if row[0] in current), judge, Framing())
        for made, (rubric, response, sample, state, *said) in rows:
            if made == counting or rubric not in current:
                self._verdicts[rubric, response] = _verdict(state, Reply.of(*said))
                if state == Call.State.FAILED and rubric in current:
                    self.outages.add(response)
                elif self._verdicts[rubric, response] is Verdict.UNDECIDED and rubric in current:
                    self.asked[response] = sample + 1

    def by_judge(self, response: int, rubric: Rubric | None = None) -> Verdict:
        version = rubric.pk if rubric else self._current[self.question_of[response]]
        return self._verdicts.get((version, response), Verdict.PENDING)

    def by_nearest(self, response: int, leave_out: bool = False) -> Verdict:
        if response not in self._vectors:
            return Verdict.PENDING
        found = self.nearest[self.question_of[response]].neighbour(response, leave_out)
        return Verdict.of(found.passes if found else None)

    @cached_property
    def nearest(self) -> dict[int, NearestGrader]:
        """Return a nearest-neighbour grader for each question.

        A person's "cannot tell", or a disagreement, keeps the judge's verdict out of it too.
        """
        known: defaultdict[int, dict[int, bool]] = defaultdict(dict)
        for response, question in self.question_of.items():
            seed = self.by_judge(response).passes if self.suite.seeds_from_judge else None
            if (passes := self.cases.get(response) if response in self.labels else seed) is not None:
                known[question][response] = passes
        return {pk: NearestGrader(self._vectors, known[pk], self.suite.nearness) for pk in self._current}

    def judge_test(self, cases: list[int] | None = None, rubric: Rubric | None = None) -> Confusion:
        found = (
            (self.cases[pk], self.by_judge(pk, rubric)) for pk in (self.cases if cases is None else cases)
        )
        return Confusion.of(
            (label, verdict.passes) for label, verdict in found if verdict is not Verdict.PENDING
        )

    @cached_property
    def nearest_test(self) -> Confusion:
        """Test the nearest-neighbour grader on the test cases, grading each as if it had no label."""
        found = ((label, self.by_nearest(pk, leave_out=True)) for pk, label in self.cases.items())
        return Confusion.of(
            (label, verdict.passes) for label, verdict in found if verdict is not Verdict.PENDING
        )

    @property
    def sources(self) -> list[tuple[str, int]]:
        """Return each source of the test cases' labels with its count, the commonest first."""

        def source(label: Label) -> str:
            return label.source or (
                "labelled blind here" if label.is_blind else "corrected after seeing a verdict"
            )

        return Counter(source(self.labels[pk]) for pk in self.cases).most_common()

    @cached_property
    def _vectors(self) -> dict[int, Any]:
        embedder = self.suite.embedder.litellm_id if self.suite.embedder else ""
        done = self._responses.filter(embedding__state=Call.State.DONE, embedding__litellm_id=embedder)
        replies = done.exclude(embedding__reply="").values_list("pk", "embedding__reply")  # or it was erased
        return {pk: np.array(json.loads(reply)) for pk, reply in replies}


def _verdict(state: str, reply: Reply) -> Verdict:
    if state == Call.State.DONE:
        return Verdict.of(parse_verdict(reply))
    return Verdict.UNDECIDED if state == Call.State.FAILED else Verdict.PENDING


@dataclass(frozen=True)
class Version:
    rubric: Rubric
    test: Confusion
    unjudged: int
    fixed: list[int]  # responses
    broke: list[int]
    against: Rubric | None = None  # the last version before it that gave a verdict on any of the same cases
    compared: int = 0  # those cases


def versions_of(question: Question, grades: Grades) -> list[Version]:
    """Return how each version of a question's rubric does on the test cases, newest first.

    A case counts as fixed or broken only if both versions gave it a verdict.
    """
    found, earlier = [], dict[Rubric, dict[int, bool]]()
    for rubric in question.rubrics.all():
        verdicts = {pk: grades.by_judge(pk, rubric) for pk in grades.cases}
        is_right = {pk: v.passes == grades.cases[pk] for pk, v in verdicts.items() if v.passes is not None}
        against = next((one for one in reversed(earlier) if earlier[one].keys() & is_right.keys()), None)
        was_right = earlier[against] if against else {}
        changed = [pk for pk, right in is_right.items() if was_right.get(pk, right) != right]
        fixed, broke = ([pk for pk in changed if is_right[pk] == right] for right in (True, False))
        unjudged = sum(verdict is Verdict.PENDING for verdict in verdicts.values())
        compared, test = len(was_right.keys() & is_right.keys()), grades.judge_test(rubric=rubric)
        found.append(Version(rubric, test, unjudged, fixed, broke, against, compared))
        earlier[rubric] = is_right
    return found[::-1]
