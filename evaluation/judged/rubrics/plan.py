from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from django.db import transaction

from annotation.passages.models import Split
from evaluation.calls.likelihoods import EMBED
from evaluation.calls.models import Call, LanguageModel
from evaluation.calls.queueing import Framing, Limits, fingerprint
from evaluation.calls.roster import find_or_add_local
from evaluation.jobs.asking import Asker, final_text, is_done
from evaluation.jobs.gate import Contents
from evaluation.jobs.plans import Plan
from evaluation.judged.rubrics import verdicts
from evaluation.judged.rubrics.models import Judgement, Question, Response, RubricSuite, Sample
from evaluation.judged.rubrics.questions import open_questions, usable
from evaluation.runs.models import reply_of
from tropebench.accounts.models import User
from tropebench.errors import UserError
from tropebench.formats import Format
from vocabulary.models import Benchmark

DEFAULT_SAMPLES = 5
DEFAULT_EMBEDDER = "local/sentence-transformers/all-MiniLM-L6-v2"
ANSWERING, EMBEDDING = Framing(local_temperature=0.7), Framing(operation=EMBED)
ANSWER_TOKENS = 250


def find_embedder(name: str) -> LanguageModel:
    if not (model := find_or_add_local(name, is_embedder=True)).is_embedder:
        raise UserError(
            f"{name} writes text. Name a sentence-transformers model, such as {DEFAULT_EMBEDDER}."
        )
    return model


def _try_after(call: Call | None, again_up_to: int) -> int:
    """Return which try at a judge's request counts, given the call that has stood for it so far."""
    if call is None:
        return 0
    is_again = call.pk <= again_up_to and is_done(call) and verdicts.parse_verdict(reply_of(call)) is None
    return call.sample + is_again


@dataclass(frozen=True)
class RubricPlan(Plan):
    """Have some models answer, then grade every stored answer and test case that has no grade yet."""

    kind = "rubrics"
    format = Format("plan", lambda old: {"ask_again_up_to": 0} | old)

    suite_pk: int
    answerers: list[int] = field(default_factory=list)
    judge: int | None = None
    embedder: int | None = None
    samples: int = DEFAULT_SAMPLES
    only_cases_of: int | None = None  # a question, whose rubric is to be tested
    reveal_labels: bool = field(default=False, compare=False)
    ask_again_up_to: int = 0  # the newest call whose reply, if it gave no verdict, is to be asked for again

    @cached_property
    def suite(self) -> RubricSuite:
        return RubricSuite.objects.get(pk=self.suite_pk)

    @cached_property
    def questions(self) -> list[Question]:
        asked = usable(open_questions(self.suite, None))
        return list(
            asked.filter(pk=self.only_cases_of) if self.only_cases_of else asked.filter(is_retired=False)
        )

    @property
    def title(self) -> str:
        tested = self.suite.questions.filter(pk=self.only_cases_of or 0).first()
        return f"The test of {tested}" if tested else f"The run of {self.suite}"

    @property
    def page(self) -> str:
        if not self.only_cases_of:
            return self.suite.url("suite")
        return self.suite.url("question", self.only_cases_of) + f"?judge={self.judge}" * self._has_other_judge

    @property
    def _has_other_judge(self) -> bool:
        """Say whether this plan's judge is not the suite's, and will not become so."""
        is_first = self.suite.judge_id is None and not (self.only_cases_of and self.suite.embedder_id)
        return self.judge not in (None, self.suite.judge_id) and not is_first

    @property
    def is_overtaken(self) -> bool:
        """Say whether the suite has since changed its judge, or removed one of the plan's models."""
        listed = Sample.objects.filter(question__suite=self.suite_pk).values_list("model", flat=True)
        return self._has_other_judge or not set(self.answerers) <= set(listed.distinct())

    @property
    def benchmark(self) -> Benchmark:
        return self.suite.benchmark

    @property
    def reveals_by_consent(self) -> bool:
        return self.reveal_labels

    def models(self) -> list[LanguageModel]:
        return list(
            LanguageModel.objects.filter(pk__in=[*self.answerers, self.judge or 0, self.embedder or 0])
        )

    def check(self, limits: Limits, by: User | None) -> None:
        if not self.questions:
            raise UserError(
                "This suite has no questions yet, or only ones that are retired or may not be used."
            )
        if not (self.judge or self.embedder):
            raise UserError("Choose a judge, or the nearest-answer grader, or both.")

    def begin(self) -> None:
        suites = RubricSuite.objects.filter(pk=self.suite_pk)
        if not self._has_other_judge:
            suites.filter(judge=None).update(judge=self.judge)
        if self.embedder:
            suites.update(embedder=self.embedder)

    def notes(self) -> list[str]:
        if self.only_cases_of or not self._has_other_judge:
            return []
        return [f"This run's verdicts count only once its judge has taken the place of {self.suite.judge}."]

    def terms(self) -> str:
        return fingerprint([(question.prompt, question.rubric.pk) for question in self.questions])

    def run(self, asker: Asker) -> None:
        models = {model.pk: model for model in self.models()}
        given = [response for pk in self.answerers for response in self._answer(asker, models[pk])]
        stored = Response.objects.filter(question__in=self.questions)
        cases = stored.filter(labels__isnull=False).distinct()
        sampled = stored.filter(samples__isnull=False).distinct() if not self.only_cases_of else cases
        # An estimate stores nothing, so what was just given may not be among the stored.
        responses = {(one.question_id, one.digest): one for one in (*given, *sampled, *cases)}
        if self.judge:
            self._judge(asker, models[self.judge], list(responses.values()), set(cases))
        if self.embedder:
            self._embed(asker, models[self.embedder], list(responses.values()))

    def _answer(self, asker: Asker, model: LanguageModel) -> list[Response]:
        tries = [(question, number) for question in self.questions for number in range(self.samples)]
        messages, contents = [(q.prompt, n) for q, n in tries], self._contents(q.pk for q, _ in tries)
        calls = asker.ask("Answering", model, ANSWERING, messages, ANSWER_TOKENS, contents)
        given = {
            (question, number): Response.of(question, final_text(call))
            for (question, number), call in zip(tries, calls, strict=True)
            if is_done(call) and not call.is_refusal
        }
        if asker.is_real:
            asker.keep(given.values())
            self._note_calls(asker, zip((question for question, _ in tries), calls, strict=True))
            stored = Response.objects.filter(question__in=self.questions).values_list(
                "question", "digest", "pk"
            )
            numbers = {(question, digest): pk for question, digest, pk in stored}
            pks = {tried: numbers[one.question_id, one.digest] for tried, one in given.items()}
            rows = (
                Sample(
                    question=question, model=model, number=n, call=call, response_id=pks.get((question, n))
                )
                for (question, n), call in zip(tries, calls, strict=True)
            )
            same, changed = ["question", "model", "number"], ["call", "response"]
            with transaction.atomic():
                Sample.objects.bulk_create(
                    rows, 500, update_conflicts=True, update_fields=changed, unique_fields=same
                )
                # Further answers from a longer run stay, if they came back and were to the same request.
                further = Sample.objects.filter(
                    question__in=self.questions, model=model, number__gte=self.samples
                )
                further.filter(response=None, call__is_refusal=False).delete()
                further.exclude(call__request_hash__in={call.request_hash for call in calls}).delete()
        return [] if asker.is_real else list(given.values())

    def _judge(
        self, asker: Asker, judge: LanguageModel, responses: list[Response], cases: set[Response]
    ) -> None:
        """Have the judge grade each response by its question's current rubric.

        Test cases get the last judged version as well, to show what the edits since have fixed or broken.
        """
        stored = Judgement.objects.filter(response__question__in=self.questions, judge=judge)
        earlier = {
            (one.rubric_id, one.response_id): one.call
            for one in stored.select_related("call").defer("call__message")
        }
        judged = {rubric for (rubric, _), call in earlier.items() if is_done(call)}
        questions, wanted = {question.pk: question for question in self.questions}, []
        for response in responses:
            *before, current = (question := questions[response.question_id]).rubrics.all()
            before = [rubric for rubric in before if rubric.pk in judged] or before
            is_case = bool(response.pk) and response in cases
            wanted += [(question, rubric, response) for rubric in (*before[-1:] * is_case, current)]
        messages = [
            (
                verdicts.case_for_judge(question.prompt, rubric.pass_when, rubric.fail_when, response.text),
                _try_after(earlier.get((rubric.pk, response.pk)), self.ask_again_up_to),
            )
            for question, rubric, response in wanted
        ]
        # A small local model keeps to no format unless it is held to one.
        framing = Framing(verdicts.INSTRUCTIONS, verdicts.SCHEMA if judge.is_local else None)
        calls = asker.ask(
            "Judging", judge, framing, messages, contents=self._contents(q.pk for q, _, _ in wanted)
        )
        if asker.is_real:
            self._note_calls(asker, zip((question for question, _, _ in wanted), calls, strict=True))
            rows = [
                Judgement(rubric=rubric, response=response, judge=judge, call=call)
                for (_, rubric, response), call in zip(wanted, calls, strict=True)
            ]
            same = ["rubric", "response", "judge"]
            Judgement.objects.bulk_create(
                rows, 500, update_conflicts=True, update_fields=["call"], unique_fields=same
            )

    def _embed(self, asker: Asker, embedder: LanguageModel, responses: list[Response]) -> None:
        contents = self._contents(response.question_id for response in responses)
        calls = asker.ask("Embedding", embedder, EMBEDDING, [(one.text, 0) for one in responses], 1, contents)
        if asker.is_real:
            questions = {question.pk: question for question in self.questions}
            self._note_calls(
                asker, zip((questions[one.question_id] for one in responses), calls, strict=True)
            )
            changed = [
                Response(one.pk, embedding=call)
                for one, call in zip(responses, calls, strict=True)
                if one.embedding_id != call.pk
            ]
            Response.objects.bulk_update(changed, ["embedding"], 200)

    def _contents(self, numbers: Iterable[int]) -> list[Contents]:
        """Return what a request about each of these questions would give away.

        A question about a scored passage, like its rubric, gives that passage's labels away.
        """
        held = {
            q.pk: Contents(
                q.passage_id, bool(q.passage and q.passage.split == Split.SCORED), not self.suite.is_public
            )
            for q in self.questions
        }
        return [held[number] for number in numbers]

    def _note_calls(self, asker: Asker, pairs: Iterable[tuple[Question, Call]]) -> None:
        asker.keep(
            Question.calls.through(question=question, call=call)
            for question, call in pairs
            if question.passage_id
        )
