"""What a set of requests would cost, before any is sent."""

from dataclasses import astuple, dataclass
from decimal import Decimal
from typing import Any

from evaluation.calls.likelihoods import as_sent
from evaluation.calls.models import LanguageModel
from evaluation.calls.queueing import Framing, Messages, unanswered
from evaluation.calls.sizes import likely_tokens, most_tokens, reply_limit

LIKELY_REPLY_TOKENS = 100


@dataclass(frozen=True)
class CostEstimate:
    model: LanguageModel
    calls: int
    reused: int
    tokens_in: int
    likely: Decimal | None  # with short replies and no thinking; None if the price is unknown
    at_most: Decimal | None

    def __add__(self, other: "CostEstimate") -> "CostEstimate":
        parts = zip(astuple(self)[1:], astuple(other)[1:], strict=True)
        sums: list[Any] = [None if None in pair else sum(pair) for pair in parts]
        return CostEstimate(self.model, *sums)


def estimate_cost(
    model: LanguageModel,
    framing: Framing,
    messages: Messages,
    fresh: bool,
    reply_tokens: int = LIKELY_REPLY_TOKENS,
) -> CostEstimate:
    new = [message for message, _ in set(messages)] if fresh else unanswered(model, framing, messages)
    shared, limit = (framing.preamble, framing.response_format), reply_limit(framing.params(model))
    sent = [text for message in new for text in as_sent(framing.operation, message)]
    tokens_in = len(new) * likely_tokens(*shared) + likely_tokens(*sent)
    likely = model.cost_of(tokens_in, len(new) * min(limit, reply_tokens))
    at_most = model.cost_of(len(new) * most_tokens(*shared) + most_tokens(*sent), len(sent) * limit)
    costs = (likely, at_most) if new else (Decimal(0), Decimal(0))
    return CostEstimate(model, len(new), len(set(messages)) - len(new), tokens_in, *costs)
