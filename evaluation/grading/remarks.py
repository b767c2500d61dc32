"""What a reply says beside its guesses. A model that goes through the vocabulary lists absent tropes too.

A short remark is a verdict, and there is no end to the ways of saying no, so it must be a known way of saying
yes. A longer one is an explanation, unless it opens as a denial or a second thought does.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from evaluation.grading.list_answers import BULLET, LINK

GUESS = "\0"  # stands in for a guess's name, which may itself hold a colon or the word "no"
MOST_GUESSES = 300
VERDICT_WORDS = 2  # at most
TICKS = "✓✔☑✅☒"
YES = re.compile(
    r"y|yes|true|present|appl\w+|included?|match\w*|confirmed|found|detected|clear\w*|definite\w*|certain\w*"
    r"|strong\w*|high\w*|medium|moderate|very|confiden\w+|central|main|major|minor|primary|secondary"
    r"|played|straight|subverted|inverted|and|trope"
)
DESCRIBES = re.compile(r"(the|an?|he|she|they|his|her|their|because|since) ")  # however short it is
SHARE = re.compile(r"(\d{1,3}(?:\.\d{1,20})?) ?(?:(%)|/ ?(\d{1,3}))?")
OPENS_AGAINST = re.compile(
    r"(no|neither|none|but|however|wait|oops|edit|update|correction|there (is|are) no)\b"
    r"|(\S+ ){0,2}(not|\w+n['’]t|cannot|nobody|no one|nothing|lack\w*|fails?|tempting|actually)\b"
    r"|(\S+ ){0,2}would(?! you)\b"
)
LABEL = re.compile(r"[^\W\d]+(?: \w+)?[*_\"]*:[*_]*\s")
SENTENCE_END = re.compile(r"[.;!)](?!\d)")
MARKUP = re.compile(r"</?\w{1,20}>|```\w*")
WORD = re.compile(r"[^\W_]+")
WORDS = re.compile(r"[^\W_](.*[^\W_])?")  # a name without the marks round it


def is_against(remark: str) -> bool:
    """Say whether a remark on a guess could be a verdict against it."""
    said = " ".join(remark.casefold().split()).strip("*_`\"'“”»()[]:=→/#,–—- ")
    opening = SENTENCE_END.split(said)[0].strip("*_ ")
    if number := SHARE.fullmatch(opening):
        whole = float(number[3] or (100 if number[2] else 1))
        return not whole / 2 <= float(number[1]) <= whole
    words = WORD.findall(opening)
    if len(words) <= VERDICT_WORDS and not DESCRIBES.match(opening):
        return not all(map(YES.fullmatch, words))
    return bool(OPENS_AGAINST.match(opening))


def has_one_against(text: str, guesses: Iterable[str]) -> bool:
    """Say whether anything that follows a guess, or marks it, could be a verdict against it."""
    spans = (WORDS.search(name) for name in list(dict.fromkeys(guesses))[:MOST_GUESSES])
    if not (names := sorted({span[0] for span in spans if span}, key=lambda name: -len(name))):
        return False
    any_name = rf"(?<![^\W_])({'|'.join(map(re.escape, names))})(?![^\W_])"
    hidden = re.sub(any_name, GUESS, MARKUP.sub("", LINK.sub(r"\1", text)))
    marks = (mark for line in hidden.splitlines() if GUESS in line for mark in line)
    if any(unicodedata.category(mark) == "So" and mark not in TICKS for mark in marks):
        return True
    return any(remark is None or is_against(remark) for remark in _remarks(hidden))


def _remarks(hidden: str) -> Iterator[str | None]:
    """Yield each remark that follows a guess, and None for a blank cell in its row of a table."""
    for line in hidden[hidden.rfind("\n", 0, max(hidden.find(GUESS), 0)) + 1 :].splitlines():
        line = (bullet["item"] if (bullet := BULLET.fullmatch(line)) else line).strip()
        if line.startswith("|"):
            cells = line.removesuffix("|").partition(GUESS)[2].split("|")[1:]
            yield from (cell if cell.strip(" -–—") else None for cell in cells)
        elif GUESS in line:
            yield from map(_unlabelled, line.split(GUESS)[1:])
        elif not line.startswith("#") and not line.rstrip("*_").endswith(":"):
            yield _unlabelled(line)
            if not bullet:  # in prose the label may be the point, as in "Correction: ..."
                yield line


def _unlabelled(remark: str) -> str:
    """Return what follows a label such as "Verdict:", or the whole remark if it has none."""
    label = LABEL.match(remark := remark.lstrip('*_"([ –—-'))
    return remark[label.end() :] if label else remark
