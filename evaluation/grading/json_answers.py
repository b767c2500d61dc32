"""Answers given as JSON: alone, in a code fence, or after prose."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

import json_repair

from evaluation.grading.list_answers import (
    NOTHING,
    IsKnown,
    leads_in_to_absent,
    split_names,
    without_explanation,
)

ANSWER_KEYS = ("tropes", "finalanswer", "answer", "tropespresent", "presenttropes", "present", "labels")
NAME_KEYS = ("name", "trope", "tropename", "label", "title", "id")
OPENS = re.compile(r'\{\s*"|\[\s*["{\]\d]')
# Where an answer starts that may need mending: single quotes, a comment or a trailing comma, for instance.
NEARLY_JSON = re.compile(r"""\{\s*+['"]?tropes['"]?\s*+:\s*+\[""", re.IGNORECASE)
COMMENT = re.compile(r'(?<=[\[",])[ \t]*+//[^"\n]{0,300}$', re.MULTILINE)
OTHER_KEY = re.compile(r'"(?!tropes")[^"]*"\s*:\s*$')
MOST_STARTS = 2000  # so that a reply of nothing but brackets cannot take quadratic time

MOST_MENDED, LONGEST_MENDED, DEEPEST = 3, 8000, 20
CLOSES = re.compile(r"\][^\[\]{}]*+\}")
VERDICT_KEYS = ("present", "ispresent", "applies", "detected", "verdict", "decision", "status")
SAYS_NO = {"false", "no", "0", "absent", "not present", "none", "exclude", "ruled out"}

_decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)


class JsonAnswer(NamedTuple):
    is_named: bool  # it is an object that names its answer, and not a bare list
    is_set_out: bool
    start: int
    end: int
    names: list[str]
    remarks: tuple[str, ...] = ()  # the other values that it gives with them


def last_json_answer(text: str, is_known: IsKnown) -> list[str] | None:
    """Return the names in a reply's best JSON answer, or None if it has none."""
    answers = json_answers(text, is_known)
    return answers[-1].names if answers else None


def json_answers(text: str, is_known: IsKnown) -> list[JsonAnswer]:
    """Return a reply's JSON answers, with the likeliest last.

    An object that names its answer shuts out bare lists, which may be part of the prose round it.
    """
    text = COMMENT.sub(lambda comment: " " * len(comment[0]), text)
    values, found = list(json_values(text)), []
    for start, end, value in [*values, *_mended(text, values)]:
        if isinstance(value, dict):
            names = _in_object(value, is_known)
        else:
            names = _in_list(value) if _stands_alone(text, start, end) else None
        if names is not None:
            bare = [one for name in names for one in without_explanation(name, is_known)]
            place = (is_set_out(text, start, end), start, end)
            found.append(JsonAnswer(isinstance(value, dict), *place, bare, tuple(_remarks(value, is_known))))
    return sorted([one for one in found if one.is_named] or found)


def is_well_formed(text: str, answer: JsonAnswer) -> bool:
    """Say whether the answer is what the prompt asks for: valid JSON, with a list of names under "tropes"."""
    try:
        value = _decoder.decode(text[answer.start : answer.end])
    except (ValueError, RecursionError):
        return False
    listed = _by_plain_key(value).get("tropes") if isinstance(value, dict) else None
    return isinstance(listed, list) and all(isinstance(name, str) for name in listed)


def _mended(text: str, valid: list[tuple[int, int, Any]]) -> Iterator[tuple[int, int, Any]]:
    """Yield the last few answers that are closed but are not valid JSON, as a lenient parser reads them."""
    starts = [match.start() for match in NEARLY_JSON.finditer(text)][-MOST_MENDED:]
    for start, limit in pairwise([*starts, len(text)]):
        closings = list(CLOSES.finditer(text, start, min(limit, start + LONGEST_MENDED)))
        if closings and not any(first <= start < last for first, last, _ in valid):
            with suppress(ValueError, RecursionError):
                value = json_repair.loads(text[start : closings[-1].end()], skip_json_loads=True)
                value = value[0] if isinstance(value, list) and value else value
                if isinstance(value, dict) and _is_shallow(value):
                    yield start, closings[-1].end(), value


def _is_shallow(value: Any, room: int = DEEPEST) -> bool:
    if not isinstance(value, dict | list):
        return True
    return room > 0 and all(
        _is_shallow(one, room - 1) for one in (value.values() if isinstance(value, dict) else value)
    )


def is_set_out(text: str, start: int, end: int) -> bool:
    """Say whether the JSON in this span is set out, alone or after a colon.

    Such JSON outranks JSON that is quoted in a sentence.
    """
    before = text[max(0, start - 200) : start].rpartition("\n")[2]
    after = text[end : end + 200].partition("\n")[0]
    return bool(re.fullmatch(r"(.*:)?[\s`*]*+(json)?\s*+", before)) and not after.strip(" .`*")


def json_values(text: str) -> Iterator[tuple[int, int, Any]]:
    position = 0
    for _ in range(MOST_STARTS):
        if not (match := OPENS.search(text, position)):
            return
        try:
            value, position = _decoder.raw_decode(text, match.start())
        except ValueError:
            position = match.start() + 1
        except RecursionError:
            return
        else:
            if _is_shallow(value):
                yield match.start(), position, value


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Say whether a bare list could be an answer.

    A footnote mark, an id after a name, a tick box, another key's list in broken JSON, or a list that is
    headed "Rejected:" could not.
    """
    before = text[max(0, start - 200) : start].rpartition("\n")[2]
    if OTHER_KEY.search(before) or (before.rstrip(" *").endswith(":") and leads_in_to_absent(before)):
        return False
    return '"' in text[start:end] or is_set_out(text, start, end)


def _in_object(value: dict[str, Any], is_known: IsKnown) -> list[str] | None:
    fields = _by_plain_key(value)
    key = next((key for key in ANSWER_KEYS if key in fields), None)
    if key is None and value and all(map(is_known, value)):
        return [name for name, said in value.items() if not _says_no(said)]
    if key is None:
        return _under_another_key(value, is_known)
    match answer := fields[key]:
        case list():
            return _in_list(answer)
        case str():
            return [] if NOTHING.fullmatch(answer) else split_names(answer, is_known)
        case dict():
            inner = _in_object(answer, is_known)
            return [name for name, said in answer.items() if not _says_no(said)] if inner is None else inner
    return [] if answer is None else None


def _under_another_key(value: dict[str, Any], is_known: IsKnown) -> list[str] | None:
    """Return the one list of known tropes under a key like "identified_tropes", or inside a tool's call."""
    found = [
        _in_object(item, is_known) if isinstance(item, dict) else _in_list(item)
        for key, item in value.items()
        if isinstance(item, dict) or (isinstance(item, list) and "trope" in key.lower())
        if not leads_in_to_absent(key.replace("_", " "))
    ]
    known = [names for names in found if names and any(map(is_known, names))]
    return known[0] if len(known) == 1 else None


def _remarks(value: Any, is_known: IsKnown) -> Iterator[str]:
    """Yield the values that stand beside a trope's name in an object, or under its name as a key."""
    if isinstance(value, dict):
        is_about_one = any(isinstance(item, str) and is_known(item) for item in value.values())
        for key, item in value.items():
            for said in item.values() if isinstance(item, dict) and is_known(key) else [item]:
                if isinstance(said, dict | list):
                    yield from _remarks(said, is_known)
                elif (is_about_one or is_known(key)) and not is_known(str(said)):
                    yield str(said)
    elif isinstance(value, list):
        for item in value:
            yield from _remarks(item, is_known)


def _in_list(items: list[Any]) -> list[str]:
    names = []
    for item in items:
        if isinstance(item, dict):
            if _says_no(item):
                continue
            fields = _by_plain_key(item)
            item = next((fields[key] for key in NAME_KEYS if key in fields), item)
        names.append(item.strip() if isinstance(item, str) else json.dumps(item))
    return [name for name in names if name.strip(".…") and not NOTHING.fullmatch(name)]


def _says_no(said: Any) -> bool:
    if isinstance(said, dict):
        return any(_says_no(item) for key, item in _by_plain_key(said).items() if key in VERDICT_KEYS)
    return str(said).strip().casefold() in SAYS_NO


def _by_plain_key(value: dict[str, Any]) -> dict[str, Any]:
    return {re.sub(r"[\W_]", "", str(key).lower()): item for key, item in value.items()}
