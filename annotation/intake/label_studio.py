"""Label Studio's JSON: tasks, each with its data and its annotations."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from annotation.intake.peers import (
    Fields,
    PeerOptions,
    Task,
    label_fields,
    listed,
    names_in,
    nobody_named,
    records,
)
from tropebench.errors import UserError
from tropebench.files.documents import Record
from tropebench.wording import count, quote, some

COLUMNS = ("tropes", "distractors", "subverted", "inverted", "not_asked")
# Label Studio refuses a `completed_by` who has no account there, so an export names the reader in a result.
READER = "annotator"
BOOKKEEPING = {"id", "annotation_id", "annotator", "created_at", "updated_at", "lead_time", "agreement"}
BOOKKEEPING |= {"was_cancelled", "last_action"}
ADDRESS = re.compile(r"(/data/(upload|local-files)/|(https?|s3|gs|azure-blob)://)\S*")


def is_label_studio(found: list[Record]) -> bool:
    return any(isinstance(task.get("data"), dict) and "tropes" not in task for _, task in found)


def is_flat(found: list[Record]) -> bool:
    """Say whether it is the CSV or JSON-MIN export, which has a row for each annotation."""
    return any(row.keys() >= {"annotation_id", "annotator"} for _, row in found)


def as_tasks(found: list[Record], fields: Fields) -> list[Record]:
    """Put a flat export into the form of the full one. The key with the longest values holds the text."""
    lengths = Counter[str]()
    for _, row in found:
        lengths.update(
            {
                name: len(value)
                for name, value in row.items()
                if isinstance(value, str) and value[:1] not in "[{"
            }
        )
    keys = [name for name, _ in lengths.most_common() if name not in BOOKKEEPING]
    text = "text" if "text" in keys else next(iter(keys), "")
    chosen = {
        name
        for name in keys
        if fields.is_chosen(name) and fields.read_as(name, "", "") in ("text", "passage")
    }
    data = {text, "passage", "notice", *chosen}

    def task(row: dict[str, Any]) -> dict[str, Any]:
        results = [
            {"from_name": name, "to_name": text, "value": value}
            for name, cell in row.items()
            if name not in data | BOOKKEEPING
            for value in _values(cell)
        ]
        annotation = {
            "completed_by": row.get("annotator"),
            "result": results,
            "was_cancelled": str(row.get("was_cancelled")).lower() in ("true", "1"),
            "last_action": row.get("last_action"),
        }
        is_read = row.get("annotation_id") not in (None, "")
        return {
            "data": {name: row[name] for name in row if name in data},
            "annotations": [annotation] * is_read,
        }

    return [(place, task(row)) for place, row in found]


def _values(cell: Any) -> list[dict[str, Any]]:
    if isinstance(cell, str) and cell.startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            cell = json.loads(cell)
    return [value if isinstance(value, dict) else {"choices": [value]} for value in listed(cell)]


def read_tasks(
    found: list[Record], options: PeerOptions, warnings: list[str], fields: Fields | None = None
) -> list[Task]:
    tasks, passed, fields = [], Counter[str](), fields or Fields()
    every = [
        (place, record, list(records(record.get("annotations") or record.get("completions"))))
        for place, record in found
    ]
    results = [
        result for *_, annotations in every for one in annotations for result in records(one.get("result"))
    ]
    controls = dict.fromkeys(
        str(result.get("from_name")) for result in results if _labels_of(result) is not None
    )
    usual = label_fields(controls, fields) if any(one.get("from_name") != READER for one in results) else {}
    targets = list(dict.fromkeys(str(result.get("to_name")) for result in results))
    corrected = 0
    for place, record, annotations in every:
        data = next(iter(records(record.get("data"))), {})
        task = Task(place, *_id_and_text(place, data, targets, fields), notice=data.get("notice"))
        passed["predictions, which are not readings"] += len(listed(record.get("predictions")))
        for annotation in sorted(annotations, key=lambda one: str(one.get("updated_at") or "")):
            if annotation.get("was_cancelled") or annotation.get("skipped"):
                passed["skips"] += 1
                continue
            reader = _reader(place, annotation, options)
            passed["earlier annotations by the same person"] += reader in task.readings
            corrected += annotation.get("last_action") == "fixed_and_accepted"
            task.readings[reader] = _columns(place, annotation, usual, fields, passed)
        tasks.append(task)
    if corrected:
        warnings.append(f"A reviewer corrected {count(corrected, 'annotation')}, which can raise agreement.")
    if passed := +passed:
        warnings.append("Left out: " + ", ".join(f"{what} ({n:,})" for what, n in passed.items()) + ".")
    return tasks


def _id_and_text(place: str, data: dict[str, Any], targets: list[str], fields: Fields) -> tuple[Any, Any]:
    """Return our id and the text. `targets` are what the file's controls point at."""
    alone = [
        name for name, value in data.items() if len(data) == 1 and " " in str(value) and name != "passage"
    ]
    name = next((name for name in (*targets, "text", *alone) if name in data), "")
    ours = fields.sort(data, lambda key: {"passage": "passage", name: "text"}.get(key, ""))
    key, text = (next(iter(ours[field]), None) for field in ("passage", "text"))
    if text is None and key is None:
        raise UserError(f"{place} has no text: its data holds {some(data, 6) or 'nothing'} (--map KEY=text).")
    if isinstance(text, str) and ADDRESS.fullmatch(text):
        raise UserError(
            f"{place} has the address of a file, {quote(text)}, where its text should be. Label Studio "
            "leaves an uploaded file out of its exports, so put the text itself there."
        )
    return key, text


def _reader(place: str, annotation: dict[str, Any], options: PeerOptions) -> str:
    ours = (
        result.get("value")
        for result in records(annotation.get("result"))
        if result.get("from_name") == READER
    )
    if name := next((text for value in records(list(ours)) for text in listed(value.get("text"))), None):
        return options.renamed(str(name))
    person = annotation.get("completed_by")
    if isinstance(person, dict):
        person = person.get("email") or person.get("id")
    if person in (None, ""):
        if not options.given_name:
            raise nobody_named(place)
        return options.given_name
    name = options.renamed(str(person).removesuffix(".0"))  # pandas writes a number so
    return options.renamed(f"label-studio-{name}") if name.isdecimal() else name


def _labels_of(result: dict[str, Any]) -> list[Any] | None:
    """Return a result's labels, or None if it is of a kind that has none, such as a rating or a comment."""
    value = next(iter(records(result.get("value"))), {})
    kinds = [kind for kind in value if kind in ("choices", "taxonomy") or kind.endswith("labels")]
    return [label for kind in kinds for label in listed(value[kind])] if kinds else None


def _columns(
    place: str, annotation: dict[str, Any], usual: dict[str, str], fields: Fields, passed: Counter[str]
) -> dict[str, list[Any]]:
    columns: dict[str, list[Any]] = {column: [] for column in COLUMNS}
    for result in records(annotation.get("result")):
        control, labels = str(result.get("from_name")), _labels_of(result)
        if labels is None and control not in usual and not fields.is_chosen(control):
            passed[f"results of {control}, which hold no labels"] += control != READER
        elif (column := fields.read_as(control, usual.get(control, ""), labels)) in columns:
            is_unread = labels is None or (not labels and "start" in result["value"])  # a span with no label
            columns[column] += names_in(place, [result.get("value") or {}] if is_unread else labels or [])
        else:
            passed[f"results of {control}, which is not mapped to a field"] += 1
    return columns


def write_tasks(tasks: Iterable[Task]) -> Iterator[dict[str, Any]]:
    def result(control: str, kind: str, value: dict[str, Any]) -> dict[str, Any]:
        return {"from_name": control, "to_name": "text", "type": kind, "value": value}

    for task in tasks:
        annotations = [
            {
                "result": [
                    *(
                        result(column, "choices", {"choices": names})
                        for column, names in columns.items()
                        if names
                    ),
                    result(READER, "textarea", {"text": [reader]}),
                ],
                "was_cancelled": False,
            }
            for reader, columns in task.readings.items()
        ]
        data = {"passage": task.key, "text": task.text} | ({"notice": task.notice} if task.notice else {})
        yield {"data": data, "annotations": annotations}
