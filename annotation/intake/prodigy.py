"""Prodigy's exports. Each row answers one question, so a reading covers only the tropes that were asked."""

import re
from collections import Counter
from functools import partial
from typing import Any

from annotation.intake.peers import Fields, PeerOptions, Task, listed, names_in, nobody_named, records
from tropebench.errors import UserError
from tropebench.files.documents import Record

ANSWERS = ("accept", "reject", "ignore")
USUAL = {"text": "text", "passage": "passage", "_annotator_id": "annotator"}
MARKS = ("answer", "options", "spans")  # keys that a row has, and the lists inside it do not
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
        question = _question(row)
        cells = {"spans": []} if row.get("_view_id") in DRAWN else {}  # Prodigy may leave out an empty list
        cells |= {key: value for key, value in row.items() if key != "answer"}
        ours = fields.sort(cells, partial(_usual, question))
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
        offered = _options(row)
        given = [label for value in ours["tropes"] for label in listed(value)]
        names = names_in(place, [offered.get(str(label), label) for label in given])
        is_yes_or_no = question == "label" or (question == "spans" and row.get("_view_id") in SUGGESTED)
        asked = names if is_yes_or_no else names_in(place, list(offered.values()))
        if is_yes_or_no and not names:
            raise UserError(f"{place} does not say which label was accepted or rejected.")
        reader = _reader(place, [*ours["annotator"], row.get("_session_id")], options)
        _add_answer(task, reader, asked, names * (row["answer"] == "accept"))
    if passed := +passed:
        warnings.append("Left out: " + ", ".join(f"{what} ({n:,})" for what, n in passed.items()) + ".")
    if any(task.asked for task in tasks.values()):
        warnings.append("Each reading counts only for the tropes that Prodigy asked about.")
    return list(tasks.values())


def _question(row: dict[str, Any]) -> str:
    """Return the key that holds what the row asked about. Any other labels in it were only shown."""
    if row.get("_view_id") in DRAWN:
        return "spans"
    return "accept" if row.keys() & {"options", "accept"} else "label" if "label" in row else "spans"


def _usual(question: str, key: str) -> str:
    return "tropes" if key == question else USUAL.get(key, "")


def _options(row: dict[str, Any]) -> dict[str, Any]:
    """Return each option's name by its id. An option that is only numbered goes by its text."""
    by_id = {str(one.get("id")): one for one in records(row.get("options"))}
    return {key: one.get("text" if key.lstrip("-").isdecimal() else "id") for key, one in by_id.items()}


def _reader(place: str, ids: list[Any], options: PeerOptions) -> str:
    name = options.renamed(str(next(filter(None, ids), "")))
    if name and not UNNAMED.fullmatch(name):
        return name
    if not options.given_name:
        raise nobody_named(place)
    return options.given_name


def _add_answer(task: Task, reader: str, asked: list[str], present: list[str]) -> None:
    """Add an answer to a reading, in place of any earlier one. With nothing `asked`, every trope was."""
    is_whole = not asked or (reader in task.readings and reader not in task.asked)
    kept = [name for name in task.readings.get(reader, {}).get("tropes", ()) if name not in asked]
    task.readings[reader] = {"tropes": kept + present}
    if is_whole:
        task.asked.pop(reader, None)
    else:
        task.asked.setdefault(reader, []).extend(asked)
