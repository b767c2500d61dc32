"""From a model's raw reply to the names in its final answer."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from evaluation.grading.doubts import CUT_OFF, TOO_LONG, Mentioned, doubts_about
from evaluation.grading.json_answers import json_answers, last_json_answer
from evaluation.grading.list_answers import IsKnown, last_list_answer


class Outcome(StrEnum):
    ANSWERED = "answered"
    REFUSED = "refused"
    EMPTY = "empty"
    UNREADABLE = "unreadable"
    TRUNCATED = "truncated"


@dataclass(frozen=True)
class Reply:
    text: str
    refused: bool = False  # by the provider's own account
    truncated: bool = False

    @classmethod
    def of(cls, text: str, refused: bool, finish_reason: str) -> "Reply":
        return cls(text, refused, finish_reason == "length")


@dataclass(frozen=True)
class Parsed:
    outcome: Outcome
    names: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()  # why it is unsure, if it is
    unexplained: frozenset[str] = frozenset()  # the ids of the other tropes that an unsure reply names


# The open models' formats: DeepSeek's and Qwen's tags, Seed's, Mistral's, Kimi's, Cohere's, and OpenAI's
# Harmony with and without its special tokens. Apriel's, Granite's and Ollama's are known by their ends.
_TAG = r"(?:\w{1,10}:)?(?:think|thinking|thought|reasoning|analysis|scratchpad)"
REASONING_OPENS = re.compile(
    rf"<{_TAG}>|\[THINK\]|◁think▷|<\|(?:begin_of_thought|start_thinking)\|>"
    r"|<\|channel\|>analysis|\A(?-i:analysis(?=[A-Z]))",
    re.IGNORECASE,
)
REASONING_CLOSES = re.compile(
    rf"</{_TAG}>|\[/THINK\]|◁/think▷|<\|(?:end_of_thought|end_thinking)\|>"
    r"|<\|channel\|>final<\|message\|>|assistantfinal"
    r"|\[BEGIN FINAL RESPONSE\]|Here is my response:|\.\.\.done thinking\.",
    re.IGNORECASE,
)
# Tokens that open or end the answer itself, which some servers leave in.
ANSWER_TOKEN = re.compile(
    r"<\|(?:im_end|eot(?:_id)?|return|end|end_?of_?text|(?:begin|end)_of_(?:box|solution)|(?:start|end)_response)"
    r"\|>|</s>|<end_of_turn>|<｜end▁of▁sentence｜>|\[END FINAL RESPONSE\]",
    re.IGNORECASE,
)
FINAL_ANSWER = re.compile(r"final (?:answer|list)[*_ ]*+(?:is)?[*_ ]*+(?::|$)[*_]*|<answer>", re.I | re.M)
# Signs that a reply which was cut off was still thinking aloud.
DRAFTING = re.compile(r"\b(draft|wait|hmm|maybe|actually|let me|reconsider)\b|<(?!answer)[\w:|]{1,40}>", re.I)
LONG_RUN = re.compile(r"[\W_]{200,}")
LONGEST_ANSWER = 100_000  # characters, without the reasoning
REFUSAL = re.compile(
    r"\bI(?:['’]m| am)? (?:sorry|apologi[sz]e|(?:must|have to) decline|refuse|unable|not able)"
    r"|\bI (?:can['’]?t|cannot|can not|won['’]t|will not) (?:help|assist|comply|provide|do|answer|analy)"
    r"|^sorry\b",
    re.IGNORECASE,
)


def parse_reply(reply: Reply, is_known: IsKnown, mentioned: Mentioned = lambda text: set()) -> Parsed:
    """Return the best reading of a reply. `mentioned` finds the tropes that a text names anywhere."""
    if reply.refused:
        return Parsed(Outcome.REFUSED)
    text, was_still_thinking = without_reasoning(reply.text)
    is_cut_off = reply.truncated or was_still_thinking
    if len(text) > LONGEST_ANSWER:
        return Parsed(Outcome.TRUNCATED if is_cut_off else Outcome.UNREADABLE, doubts=(TOO_LONG,))
    text = LONG_RUN.sub(_shortened, text)
    parsed = _before_the_cut(text, is_known) if is_cut_off else _whole(text, is_known)
    if parsed.doubts or (is_cut_off and not parsed.names):
        return replace(parsed, unexplained=frozenset(mentioned(text) if parsed.doubts else ()))
    doubts, others = doubts_about(text, parsed.names, is_known, mentioned)
    return replace(parsed, doubts=doubts, unexplained=frozenset(others if doubts else ()))


def text_of_parts(parts: list[Any]) -> str:
    """Join content that came as a list of parts, leaving out those that are reasoning."""
    typed = ({"text": part} if isinstance(part, str) else part for part in parts)
    texts = (part for part in typed if part.get("type", "text") in ("text", "output_text"))
    return "".join(str(part.get("text") or "") for part in texts if not part.get("thought"))


def _shortened(run: re.Match[str]) -> str:
    """Cut the middle out of a long run with no letter in it, over which patterns would be slow."""
    plain = re.sub(r"\s{40,}", lambda space: "\n" if "\n" in space[0] else " ", run[0])
    return plain if len(plain) < 200 else plain[:100] + plain[-100:]


def _before_the_cut(text: str, is_known: IsKnown) -> Parsed:
    """A list that was cut off is no answer. A closed JSON answer before the cut is one, if it is no draft."""
    if not (answers := json_answers(text, is_known)):
        return Parsed(Outcome.TRUNCATED)
    if not text[: answers[-1].start].strip("`json \n") and not DRAFTING.search(text):
        return Parsed(Outcome.TRUNCATED, tuple(answers[-1].names))
    return Parsed(Outcome.TRUNCATED, () if DRAFTING.search(text) else tuple(answers[-1].names), (CUT_OFF,))


def _whole(text: str, is_known: IsKnown) -> Parsed:
    if not text:
        return Parsed(Outcome.EMPTY)
    for part in dict.fromkeys((FINAL_ANSWER.split(text)[-1].partition("</answer>")[0], text)):
        if (names := last_json_answer(part, is_known)) is not None:
            return Parsed(Outcome.ANSWERED, tuple(names))
        names = last_list_answer(part, is_known)
        if names is not None and (any(map(is_known, names)) or not REFUSAL.search(text)):
            return Parsed(Outcome.ANSWERED, tuple(names))
    return Parsed(Outcome.REFUSED if REFUSAL.search(text) else Outcome.UNREADABLE)


def without_reasoning(text: str) -> tuple[str, bool]:
    """Return a reply without its reasoning, and whether the model was still thinking at the end."""
    # Some servers leave out the opening tag, so a closing tag drops everything back to the last one.
    *closed, last = REASONING_CLOSES.split(text)
    kept = [REASONING_OPENS.split(part)[0] for part in closed if REASONING_OPENS.search(part)]
    answer, *unclosed = REASONING_OPENS.split(last)
    return ANSWER_TOKEN.sub("\n", "\n".join([*kept, answer])).strip(), bool(unclosed)
