"""Prompt log-probabilities from a server's completions route, which gives them when asked to echo."""

import json
import math
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from operator import eq
from typing import Any

from evaluation.calls.likelihoods import Likelihood, NoLogProbs, read_request, stem_of
from evaluation.calls.outcomes import Completion


def score_by_echo(message: str, send: Callable[[str], Any]) -> Completion:
    """Return how likely each of a request's texts is, by having the server echo it after the prompt.

    `send` takes a whole prompt, and gives the server's response.
    """
    (prompt, texts), responses = read_request(message), []

    @cache
    def ask(text: str) -> Any:
        responses.append(send(text))
        return responses[-1]

    def score(text: str) -> Likelihood:
        stem, whole = stem_of(prompt), prompt + text
        echoed = ask(whole).choices[0].logprobs
        tokens, values = (getattr(echoed, name, None) or [] for name in ("tokens", "token_logprobs"))
        if _is_out_of_step(tokens, getattr(echoed, "top_logprobs", None) or []):
            raise NoLogProbs(
                "The server's log-probabilities belong to the wrong tokens. llama-cpp-python does that for a "
                "model that has no start token. Use another server, or a local/ model."
            )
        if (start := "".join(tokens).find(whole)) >= 0:
            ends = list(accumulate(map(len, tokens)))
            first, last = (
                sum(end <= start + len(stem) for end in ends),
                sum(end < start + len(whole) for end in ends) + 1,
            )
        else:  # tokens that are parts of a character do not spell the text, so they are counted instead
            written = getattr(getattr(ask(whole), "usage", None), "completion_tokens", 0) or 0
            lacks_start = _prompt_tokens(ask(whole)) + written == len(values) + 1  # it left that token out
            last = _prompt_tokens(ask(whole)) - lacks_start
            first = _prompt_tokens(ask(stem)) - lacks_start if 1 < last <= len(values) else last
        chosen = values[first:last]
        if not 0 < len(chosen) == last - first or not all(v is not None and math.isfinite(v) for v in chosen):
            raise NoLogProbs(
                "The server did not return log-probabilities for the whole prompt. "
                "vLLM and llama-cpp-python do; llama-server and Ollama do not."
            )
        return Likelihood(sum(chosen), len(chosen))

    reply, counts = json.dumps(list(map(score, texts))), list(map(_prompt_tokens, responses))
    tokens_in, tokens_out = (sum(counts), len(counts)) if all(counts) else (None, None)
    return Completion(reply, model=responses[0].model or "", tokens_in=tokens_in, tokens_out=tokens_out)


def _is_out_of_step(tokens: list[str], choices: list[dict[str, float] | None]) -> bool:
    """Say whether the likeliest token in each place foretells the next place better than its own."""
    likeliest = [max(top, key=top.__getitem__) if top else None for top in choices]
    own, following = (sum(map(eq, likeliest, tokens[ahead:])) for ahead in (0, 1))
    return following > max(own, 1)


def _prompt_tokens(response: Any) -> int:
    return getattr(getattr(response, "usage", None), "prompt_tokens", 0) or 0
