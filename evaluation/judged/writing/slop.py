"""Slop, as code can find it: overused words and phrases, "not X but Y" turns, and repetition."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
SENTENCE_OPENING = re.compile(r"(?:^|[.!?][\"'”’)]*\s+)[\"'“‘(]*([^\W_]+\s+[^\W_]+)", re.MULTILINE)
_SOME = r"[^.!?;:\n]{1,60}?"
_IS_NOT = r"(?:\b(?:is|was|are|were)(?:n['’]t| not)|['’](?:s|re) not)"
_IT_IS = r"(?:it|this|that|they|he|she)(?:['’](?:s|re)| (?:is|was|are|were))\b(?! not\b)"
TURNS = (
    re.compile(rf"\bnot (?:only|just|merely|simply) {_SOME}\bbut\b", re.I),
    # Not "she did not go, but he did", nor "could not help but": those join two clauses.
    re.compile(
        r"(?<!\bdo )(?<!\bdid )(?<!\bdoes )(?<!ould )(?<!\bwill )(?<!\bhad )(?<!\bhas )"
        r"(?<!\bhave )(?<!\bmay )\bnot (?:[\w'’-]+,? ){1,6}?but\b(?! (?:I|you|he|she|it|we|they|there)\b)",
        re.I,
    ),
    re.compile(rf"{_IS_NOT} {_SOME}(?:[.,;:]\s+|\s*[—–]\s*){_IT_IS}", re.I),
)
REPEATED_WORDS = 5  # in a row
REPEATED_OPENINGS = 3  # sentences in a row


@dataclass(frozen=True, order=True)
class Hit:
    start: int
    end: int
    kind: str  # "word", "phrase", "turn" or "repetition"


@dataclass(frozen=True)
class Slop:
    text: str
    words: int
    hits: list[Hit]  # in order, and never overlapping

    @property
    def rate(self) -> float:
        return per_thousand([self])

    @property
    def counts(self) -> dict[str, int]:
        return dict(Counter(hit.kind for hit in self.hits))

    def parts(self) -> Iterator[tuple[str, str]]:
        """Yield the whole text in pieces, each with its kind of slop, or "" if it is not slop."""
        at = 0
        for hit in self.hits:
            yield from ((self.text[at : hit.start], ""), (self.text[hit.start : hit.end], hit.kind))
            at = hit.end
        yield self.text[at:], ""


def per_thousand(found: list[Slop]) -> float:
    return 1000 * sum(len(slop.hits) for slop in found) / max(1, sum(slop.words for slop in found))


@cache
def shipped_list() -> str:
    return (files(__package__) / "overused.txt").read_text(encoding="utf-8")


def count_words(text: str) -> int:
    return sum(any(map(str.isalnum, word)) for word in re.split(r"[\s—]+", text))


def find_slop(text: str, overused: str | None = None) -> Slop:
    listed = _pattern(shipped_list() if overused is None else overused).finditer(text)
    found = [Hit(*match.span(), "phrase" if len(match[0].split()) > 1 else "word") for match in listed]
    taken, hits = bytearray(len(text)), []
    for hit in (*found, *_repetitions(text)):
        if not any(taken[hit.start : hit.end]):
            taken[hit.start : hit.end] = b"\x01" * (hit.end - hit.start)
            hits.append(hit)
    # A turn is marked by its last word, so that the words inside it can count too.
    ends = {match.end(): match for pattern in TURNS for match in pattern.finditer(text)}
    for end, match in ends.items():
        start = max(match.start(), taken.rfind(1, 0, end) + 1)
        if start < end:
            taken[start:end] = b"\x01" * (end - start)
            hits.append(Hit(start, end, "turn"))
    return Slop(text, count_words(text), sorted(hits))


@lru_cache(maxsize=16)
def _pattern(overused: str) -> re.Pattern[str]:
    def spelt(line: str) -> str:
        words = (r"\w*".join(map(re.escape, re.split(r"\*+", word))) for word in line.split())
        return re.sub("['’]", "['’]", r"\s+".join(words))

    lines = {line.strip() for line in overused.splitlines() if WORD.search(line) and not line.startswith("#")}
    # Grouped by first letter, so that each word of a text is tried against few. Longer ones go first.
    ordered = sorted(lines, key=lambda line: (line[0].lower(), -len(line), line))
    groups = (
        f"(?={spelt(first)})(?:{'|'.join(map(spelt, alike))})"
        for first, alike in groupby(ordered, key=lambda line: line[0].lower())
    )
    choices = "|".join(groups) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)", re.IGNORECASE)


def _repetitions(text: str) -> Iterator[Hit]:
    words = list(WORD.finditer(text))
    folded, first_at, at = [word[0].casefold() for word in words], dict[tuple[str, ...], int](), 0
    while at <= len(words) - REPEATED_WORDS:
        if first_at.setdefault(tuple(folded[at : at + REPEATED_WORDS]), at) < at:
            yield Hit(words[at].start(), words[at + REPEATED_WORDS - 1].end(), "repetition")
            at += REPEATED_WORDS - 1
        at += 1
    for _, alike in groupby(SENTENCE_OPENING.finditer(text), key=lambda match: match[1].casefold()):
        yield from (Hit(*match.span(1), "repetition") for match in list(alike)[REPEATED_OPENINGS - 1 :])
