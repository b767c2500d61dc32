"""Label Studio's JSON: tasks, each with its data and its annotations."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from annotation.intake.peers import PeerOptions, Task, listed, nobody_named, records
from tropebench.errors import UserError
from tropebench.files.documents import Record
from tropebench.wording import some

COLUMNS = ("tropes", "distractors", "subverted", "inverted", "not_asked")
# Label Studio refuses a `completed_by` who has no account there, so an export names the reader in a result.
READER = "annotator"


def is_label_studio(found: list[Record]) -> bool:
    return any(isinstance(task.get("data"), dict) and "tropes" not in task for _, task in found)


def read_tasks(found: list[Record], options: PeerOptions, warnings: list[str]) -> list[Task]:
    tasks, passed = [], Counter[str]()
    for place, record in found:
        data = next(iter(records(record.get("data"))), {})
        annotations = list(records(record.get("annotations") or record.get("completions")))
        task = Task(place, data.get("passage"), _text(place, data, annotations), notice=data.get("notice"))
        passed["predictions, which are not readings"] += len(listed(record.get("predictions")))
        for annotation in sorted(annotations, key=lambda one: str(one.get("updated_at") or "")):
            if annotation.get("was_cancelled") or annotation.get("skipped"):
                passed["skips"] += 1
                continue
            reader = _reader(place, annotation, options)
            passed["earlier annotations by the same person"] += reader in task.readings
            task.readings[reader] = _columns(annotation, passed)
        tasks.append(task)
    if passed := +passed:
        warnings.append("Left out: " + ", ".join(f"{what} ({n:,})" for what, n in passed.items()) + ".")
    return tasks


def _text(place: str, data: dict[str, Any], annotations: list[dict[str, Any]]) -> Any:
    targets = [str(result.get("to_name")) for one in annotations for result in records(one.get("result"))]
    name = next((name for name in ("text", *targets) if name in data), None)
    if name is None and "passage" not in data:
        raise UserError(f"{place} has no text: its data holds {some(data, 6) or 'nothing'}.")
    return data.get(name or "text")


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


def _columns(annotation: dict[str, Any], passed: Counter[str]) -> dict[str, list[Any]]:
    columns: dict[str, list[Any]] = {column: [] for column in COLUMNS}
    for result in records(annotation.get("result")):
        value, control = next(iter(records(result.get("value"))), {}), str(result.get("from_name"))
        if not value.keys() & {"choices", "labels", "taxonomy"}:
            passed[f"results of {control}, which hold no labels"] += control != READER
            continue
        # Of a path through a taxonomy, the last step is the most specific.
        paths = map(
            listed,
            [*listed(value.get("choices")), *listed(value.get("labels")), *listed(value.get("taxonomy"))],
        )
        columns[control if control in COLUMNS else "tropes"] += [path[-1] for path in paths if path]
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
