"""Prodigy's exports. Each row answers one question, so a reading covers only the tropes that were asked."""

import re
from collections import Counter
from functools import partial
from typing import Any

from annotation.intake.peers import (
    LABEL_FIELDS,
    Fields,
    PeerOptions,
    Task,
    listed,
    names_in,
    nobody_named,
    records,
)
from tropebench.errors import UserError
from tropebench.files.documents import Record

Cells = dict[str, list[Any]]  # by our field

ANSWERS = ("accept", "reject", "ignore")
USUAL = {"text": "text", "passage": "passage", "_annotator_id": "annotator", "_session_id": "annotator"}
QUESTIONS = ("label", "accept", "spans")  # the keys that can hold what was answered
MARKS = ("answer", "options", "spans")  # keys that a row has, and the lists inside it do not
BOOKKEEPING = {"answer", "options", "tokens", "config", "_input_hash", "_task_hash", "_view_id", "_timestamp"}
DRAWN = ("ner_manual", "spans_manual")  # the interfaces in which a person marks every span
SUGGESTED = ("ner", "spans")  # those in which they only say whether a given span is right
# Prodigy names a sitting after its time, unless the person gave a name. It may be anyone's.
UNNAMED = re.compile(r"(.*-)?\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d")


def is_prodigy(found: list[Record]) -> bool:
    return any(row.get("answer") in ANSWERS for _, row in found)


def read_tasks(found: list[Record], options: PeerOptions, warnings: list[str], fields: Fields) -> list[Task]:
    tasks: dict[str, Task] = {}
    passed = Counter[str]()
    for place, row in found:
        if "versions" in row:
            raise UserError(
                f"{place} is from Prodigy's review, in which a person sees the others' answers, so it is no "
                "independent reading. Export the datasets that were reviewed."
            )
        ours, question = _sorted(row, fields)
        if row.get("answer") not in ANSWERS or not ours["text"]:
            raise UserError(f"{place} needs a text, and an answer of accept, reject or ignore.")
        task = tasks.setdefault(
            str(ours["text"][0]), Task(place, next(iter(ours["passage"]), None), ours["text"][0])
        )
        if row["answer"] == "ignore" or (row["answer"] == "reject" and question != "label"):
            passed["skips" if row["answer"] == "ignore" else "rejected choices and spans"] += 1
            continue
        if not ours["tropes"]:
            raise UserError(f"{place} has no label, choices or spans.")
        if question != "spans" and not fields.is_chosen("spans"):
            passed["spans beside another question"] += len(listed(row.get("spans")))
        reader = _reader(place, ours["annotator"], options)
        asked, said = _answer(place, row, question, ours)
        passed["earlier answers that the same reader changed"] += _add_answer(task, reader, asked, said)
    if passed := +passed:
        warnings.append("Left out: " + ", ".join(f"{what} ({n:,})" for what, n in passed.items()) + ".")
    if any(task.asked for task in tasks.values()):
        warnings.append("Each reading counts only for the tropes that Prodigy asked about.")
    return list(tasks.values())


def _sorted(row: dict[str, Any], fields: Fields) -> tuple[Cells, str]:
    """Return the row's values under our fields, and the key that holds what it asked about.

    Unless a person maps them, any other labels in it were only shown.
    """
    view = row.get("_view_id")
    # Prodigy leaves out an empty list of spans.
    cells: dict[str, Any] = {"spans": []} if view in DRAWN or (view == "blocks" and "tokens" in row) else {}
    cells |= {key: value for key, value in row.items() if key not in BOOKKEEPING or fields.is_chosen(key)}
    held = "accept" if "options" in row else next((key for key in QUESTIONS if key in cells), "")
    usual = partial(_usual, "spans" if view in DRAWN else held)
    ours = fields.sort(cells, usual)
    read = (key for key in QUESTIONS if key in cells and fields.read_as(key, usual(key), "") == "tropes")
    return ours, next(read, "")


def _answer(place: str, row: dict[str, Any], question: str, ours: Cells) -> tuple[list[str], Cells]:
    """Return the tropes that the row asked about, or none if it was all of them, and what it said."""
    offered = _options(row)
    said = {
        name: names_in(place, [offered.get(str(one), one) for value in ours[name] for one in listed(value)])
        for name in LABEL_FIELDS
    }
    if question == "label" or (question == "spans" and row.get("_view_id") in SUGGESTED):
        if not said["tropes"]:
            raise UserError(f"{place} does not say which label was accepted or rejected.")
        return said["tropes"], said if row["answer"] == "accept" else {}
    is_choice = question == "accept" and offered
    return names_in(place, [*offered.values(), *said["tropes"]] if is_choice else []), said


def _usual(question: str, key: str) -> str:
    return "tropes" if key == question else USUAL.get(key, "")


def _options(row: dict[str, Any]) -> dict[str, Any]:
    """Return each option's name by its id. An option that is only numbered goes by its text."""
    by_id = {str(one.get("id")): one for one in records(row.get("options"))}
    return {key: one.get("text", key) if key.lstrip("-").isdecimal() else key for key, one in by_id.items()}


def _reader(place: str, ids: list[Any], options: PeerOptions) -> str:
    name = options.renamed(str(next(filter(None, ids), "")))
    if name and not UNNAMED.fullmatch(name):
        return name
    if not options.given_name:
        raise nobody_named(place)
    return options.given_name


def _add_answer(task: Task, reader: str, asked: list[str], said: Cells) -> bool:
    """Add an answer to a reading, and say whether it changes an earlier one.

    With nothing `asked`, every trope was.
    """
    earlier, asked_before = task.readings.get(reader, {}), task.asked.get(reader)
    is_whole = not asked or (reader in task.readings and asked_before is None)
    task.readings[reader] = {
        name: [one for one in earlier.get(name, ()) if one not in asked] + said.get(name, [])
        for name in LABEL_FIELDS
    }
    repeated = set(asked) if asked_before is None else set(asked) & set(asked_before)
    if is_whole:
        task.asked.pop(reader, None)
    else:
        task.asked[reader] = list(dict.fromkeys([*(asked_before or ()), *asked]))
    return bool(earlier and repeated & (set(earlier["tropes"]) ^ set(said.get("tropes", ()))))
