"""An entry's drafts of one task, through however many steps its recipe takes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal

from evaluation.calls.models import Attempt, Call, LanguageModel
from evaluation.calls.queueing import Framing
from evaluation.judged.asking import Asker, final_text, is_done
from evaluation.judged.writing import prompts
from evaluation.judged.writing.models import Draft, Entry, Task
from evaluation.judged.writing.setup import Setup

LIKELY_TOKENS_A_WORD = 1.4
REVIEW_TOKENS = 250


@dataclass(frozen=True)
class Chain:
    """One draft on its way."""

    number: int
    calls: tuple[Call, ...] = ()

    def said(self, back: int = 1) -> str:
        return _said(self.calls[-back])


def _said(call: Call) -> str:
    return "" if call.is_refusal else final_text(call)


class Drafting:
    def __init__(self, setup: Setup, entry: Entry, task: Task, asker: Asker) -> None:
        self.setup, self.entry, self.task, self.asker = setup, entry, task, asker
        self.assigned, self.tokens = setup.assignments[task.key], round(LIKELY_TOKENS_A_WORD * task.words)

    def finished(self, numbers: list[int]) -> list[Draft]:
        """Those of the drafts whose last call has come back."""
        recipes = {"plain": self._plain, "revise": self._revised, "merge": self._merged}
        chains, stamp = (
            recipes[self.entry.recipe](list(map(Chain, numbers))),
            self.setup.draft_stamp(self.entry, self.task),
        )
        return [
            Draft(
                entry=self.entry,
                task=self.task,
                number=chain.number,
                stamp=stamp,
                text=chain.said(),
                is_cut_off=chain.calls[-1].finish_reason == "length",
                calls=[call.pk for call in chain.calls],
                cost=_cost(chain.calls) if self.asker.is_real else None,
            )
            for chain in chains
        ]

    def _plain(self, chains: list[Chain]) -> list[Chain]:
        return self._write("Writing", chains, lambda chain: self.assigned)

    def _revised(self, chains: list[Chain]) -> list[Chain]:
        assert self.entry.helper is not None
        chains, blank = self._plain(chains), []
        for _ in range(self.entry.times):
            blank += [chain for chain in chains if not chain.said()]
            reviewed = self._step(
                "Reviewing",
                self.entry.helper,
                self.setup.reviewing,
                [chain for chain in chains if chain.said()],
                lambda chain: prompts.REVIEW.format(assignment=self.assigned, draft=chain.said()),
                REVIEW_TOKENS,
            )
            chains = self._write(
                "Revising",
                reviewed,
                lambda c: prompts.REVISION.format(assignment=self.assigned, draft=c.said(2), review=c.said()),
            )
        return blank + chains

    def _merged(self, chains: list[Chain]) -> list[Chain]:
        assert self.entry.helper is not None
        times = self.entry.times
        messages = [(self.assigned, chain.number * times + n) for chain in chains for n in range(times)]
        calls = iter(
            self.asker.ask("Writing", self.entry.helper, self.setup.writing(self.task), messages, self.tokens)
        )
        chains = [replace(chain, calls=tuple(next(calls) for _ in range(times))) for chain in chains]
        parts = {
            c.number: list(filter(None, map(_said, c.calls))) for c in chains if all(map(is_done, c.calls))
        }
        blank, ready = (
            [c for c in chains if c.number in parts and bool(parts[c.number]) == has] for has in (False, True)
        )
        return blank + self._write(
            "Merging", ready, lambda chain: prompts.merger(self.assigned, parts[chain.number])
        )

    def _write(self, step: str, chains: list[Chain], message: Callable[[Chain], str]) -> list[Chain]:
        framing = self.setup.writing(self.task, self.entry.effort)
        return self._step(step, self.entry.model, framing, chains, message, self.tokens)

    def _step(
        self,
        step: str,
        model: LanguageModel,
        framing: Framing,
        chains: list[Chain],
        message: Callable[[Chain], str],
        tokens: int,
    ) -> list[Chain]:
        calls = self.asker.ask(
            step, model, framing, [(message(chain), chain.number) for chain in chains], tokens
        )
        return [
            replace(c, calls=(*c.calls, call)) for c, call in zip(chains, calls, strict=True) if is_done(call)
        ]


def _cost(calls: tuple[Call, ...]) -> Decimal | None:
    """In full, even where another entry paid for a step first."""
    paid = dict(
        Attempt.objects.filter(call__in=calls, error="", seconds__isnull=False).values_list("call", "cost")
    )
    costs = [paid.get(call.pk) for call in calls]
    return None if None in costs else sum(filter(None, costs), Decimal(0))
