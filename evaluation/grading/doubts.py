"""Why a reading of a reply might not be what the model meant."""

import re
from collections.abc import Callable, Sequence

from evaluation.grading.json_answers import COMMENT, JsonAnswer, is_well_formed, json_answers
from evaluation.grading.list_answers import IsKnown, bare_names, split_names
from evaluation.grading.remarks import has_one_against, is_against

Mentioned = Callable[[str], set[str]]

TWO_ANSWERS = "It gives more than one answer."
UNEXPLAINED = "It names tropes that were not read as guesses."
DENIES = "It may be saying that one of its guesses is absent."
GARBLED = "One of its guesses may be several, or hold markup."
CUT_OFF = "It was cut off, so its answer may be only a draft."
TOO_LONG = "It is too long to be read."

DENIAL = re.compile(
    r"\b(absent|rejected|ruled out|excluded|none|unlikely|doubtful|a stretch|insufficient|no evidence"
    r"|on reflection|on second thoughts?|scratch (that|the)|my mistake|disregard"
    r"|only (the first|#?\d+ and \d+)"
    r"|not (a |an |really |quite |clearly )?"
    r"(present|here|applicable|found|included|selected|met|shown|match|fit))\b"
    r"|(n['’]t|\bnot) (really |quite )?(apply|fit|count|qualify|occur)"
    r"|[:|(–—-][\s*]*+(no|0|n|false)[\s*.)|]*+$|\bno\.?$|[❌✗✘☐]",
    re.IGNORECASE | re.MULTILINE,
)
# What might close reasoning in a format that is not known.
CLOSING_MARK = re.compile(
    r"</(?!answer|json|tropes|output|result|response)[\w:.-]{1,40}>|\[/\w{1,40}\]|<\|\w{1,40}\|>"
)
SECOND_THOUGHT = re.compile(
    r"^[*_ ]*+((correction|edit)[*_]*:|(wait|actually),|on (second thoughts?|reflection)|scratch that).*",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)
LATER_KEY = re.compile(r'"(final|revised|corrected)\w{0,20}"\s*+:\s*+\[', re.IGNORECASE)


def doubts_about(
    text: str, names: Sequence[str], is_known: IsKnown, mentioned: Mentioned
) -> tuple[tuple[str, ...], set[str]]:
    """Return the reasons to doubt that `names` is the text's answer, and the other tropes that it names."""
    chosen = mentioned("\n".join(name.title() for name in names if is_known(name)))
    others, answers = mentioned(text) - chosen, json_answers(text, is_known)
    if len({frozenset(answer.names) for answer in _rivals(answers, is_known)}) > 1:
        return (TWO_ANSWERS,), others
    if any(_is_garbled(name, is_known) for name in names):
        return (GARBLED,), others
    answer = answers[-1] if answers and list(names) == answers[-1].names else None
    if answer and is_well_formed(text, answer):
        # Prose may say what it likes, but what follows the answer may be another.
        after = text[answer.end :]
        rival = mentioned("\n".join([*bare_names(after, is_known), *CLOSING_MARK.split(after)[1:]]))
        is_amended = (thought := SECOND_THOUGHT.search(after)) and mentioned(thought[0])
        if rival - chosen or is_amended or LATER_KEY.search(text, answer.start, answer.end):
            return (TWO_ANSWERS,), others
        return (), set()
    is_denied = bool(names) and _may_deny(text, names, answer)
    return (UNEXPLAINED,) * bool(others) + (DENIES,) * is_denied, others


def _rivals(answers: list[JsonAnswer], is_known: IsKnown) -> list[JsonAnswer]:
    """Leave out what an earlier sentence only quotes as the format, with no trope in it."""
    return [
        one
        for one in answers
        if one.is_set_out or one.start >= answers[-1].start or any(map(is_known, one.names))
    ]


def _is_garbled(name: str, is_known: IsKnown) -> bool:
    if is_known(name):
        return False
    parts = split_names(name, is_known)
    return bool({"<", ">"} & {*name}) or (len(parts) > 1 and all(map(is_known, parts)))


def _may_deny(text: str, guesses: Sequence[str], answer: JsonAnswer | None) -> bool:
    if DENIAL.search(text):
        return True
    if answer is None:
        return has_one_against(text, guesses)
    comments = COMMENT.findall(text, answer.start, answer.end)
    after = "\n".join([*guesses[:1], text[answer.end :]])
    return any(map(is_against, (*answer.remarks, *comments))) or has_one_against(after, guesses)
