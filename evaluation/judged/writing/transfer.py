"""A writing suite's tasks and metrics as tables, and the suite that ships."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from importlib.resources import files
from typing import Any

import yaml
from django.core.exceptions import ValidationError
from django.db import transaction

from annotation.gold.labels import Play
from evaluation.calls.queueing import fingerprint
from evaluation.judged.suites import Kind, create_suite, import_into
from evaluation.judged.writing.editing import effect_of
from evaluation.judged.writing.marking import BANDS
from evaluation.judged.writing.models import Metric, Task, WritingSuite
from evaluation.judged.writing.setup import Setup
from evaluation.judged.writing.shape import FORMATS
from evaluation.judged.writing.slop import count_words
from tropebench.accounts.models import User
from tropebench.errors import UserError
from tropebench.files import limits
from tropebench.files.reader import Columns, Source
from tropebench.files.report import Change, FieldChange, Report
from tropebench.files.rows import Row, Seen, Table
from tropebench.wording import quote
from vocabulary.models import Benchmark

DEMO = "column"
BAND_COLUMNS = [(f"band{n}", f"example{n}") for n in range(1, len(BANDS) + 1)]
TASKS = Columns(
    ("brief", "reference"),
    ("id", "brief", "notes", "words", "format", "trope", "play", "reference", "is_public"),
)
METRICS = Columns(
    ("id", "question", *(band for band, _ in BAND_COLUMNS)),
    ("id", "aspect", "question", "weight", *(name for pair in BAND_COLUMNS for name in pair)),
)
Fields = tuple[dict[str, Any], dict[str, Any]]  # those that a row sets, and what a new one starts with


def _task_fields(row: Row) -> Fields:
    """Return the task's fields that the row gives, and all its fields with defaults filled in.

    A column that the file leaves out keeps its value.
    """
    prose = {
        name: row.text(name, required=name != "notes", most=limits.PASSAGE_CHARACTERS)
        for name in ("brief", "notes", "reference")
    }
    length = max(10, count_words(prose["reference"]))
    fields = {
        **prose,
        "words": length if (words := row.whole_number("words")) is None else words,
        "format": row.choice("format", FORMATS, "prose"),
        "trope": row.line("trope", most=500),
        "play": row.choice("play", map(str, Play), "straight"),
        "is_public": bool(row.yes_or_no("is_public")),
    }
    return {name: value for name, value in fields.items() if name in row}, fields


def _metric_fields(row: Row) -> Fields:
    fields = {
        "aspect": row.line("aspect", most=100) or row.line("id", required=True, most=100),
        "question": row.text("question", required=True, most=5000),
        "weight": 1.0 if (weight := row.number("weight")) is None else weight,
        "bands": [
            [row.text(band, required=True, most=5000), row.text(example, most=5000)]
            for band, example in BAND_COLUMNS
        ],
    }
    return {name: value for name, value in fields.items() if name in row or name == "bands"}, fields


def _import(
    kind: type[Task | Metric],
    read: Callable[[Row], Fields],
    suite: WritingSuite,
    table: Table,
    by: User | None,
) -> Report:
    report, seen, before = Report(kind.__name__.lower()), Seen(), Setup.of(suite)
    stored: dict[str, Any] = {part.key: part for part in kind.objects.filter(suite=suite)}
    by_brief = {task.brief: task.key for task in before.tasks}

    def load(row: Row) -> None:
        given, defaults = read(row)
        key = row.line("id", most=100) or by_brief.get(given["brief"], f"t-{fingerprint(given['brief'])[:8]}")
        seen.add(key, row, "id", f"the {report.noun} {quote(key)}")
        part = stored.get(key) or kind(suite=suite, key=key, **defaults)
        old = _cells(part, given)
        vars(part).update(given)
        new = _cells(part, given)
        changes = tuple(
            FieldChange(name, old.get(name, ""), new[name]) for name in new if old.get(name) != new[name]
        )
        try:
            part.clean_fields()
        except ValidationError as error:
            raise row.error(next(iter(error.message_dict)), error.messages[0]) from None
        part.save()
        if key not in stored:
            report.added.append(key)
        elif changes:
            report.changed.append(Change(key, changes))
        else:
            report.unchanged += 1

    table.parse(load)
    if not (effect := effect_of(before, Setup.of(suite))).is_free:
        report.warnings.append(str(effect))
    return report


def _cells(part: Task | Metric, names: Iterable[str]) -> dict[str, str]:
    """Return some of a part's fields under the names of a table's columns."""
    cells = {name: getattr(part, name) for name in names}
    if cells.pop("bands", None) and isinstance(part, Metric):
        cells |= band_cells(part)
    return {name: f"{cell:.15g}" if isinstance(cell, float) else str(cell) for name, cell in cells.items()}


def export_tasks(suite: WritingSuite, viewer: User | None) -> Iterator[dict[str, Any]]:
    return (
        {**vars(task), "id": task.key, "is_public": "yes" if task.is_public else "no"}
        for task in Setup.of(suite).tasks
    )


def export_metrics(suite: WritingSuite, viewer: User | None) -> Iterator[dict[str, Any]]:
    return ({**vars(metric), "id": metric.key, **band_cells(metric)} for metric in Setup.of(suite).metrics)


def band_cells(metric: Metric) -> dict[str, str]:
    pairs = zip(BAND_COLUMNS, metric.bands or [], strict=False)
    return {name: text for names, texts in pairs for name, text in zip(names, texts, strict=True)}


KINDS = {
    "tasks": Kind(TASKS, partial(_import, Task, _task_fields), export_tasks),
    "metrics": Kind(METRICS, partial(_import, Metric, _metric_fields), export_metrics),
}


@cache
def shipped() -> Any:
    return yaml.safe_load((files(__package__) / "demo.yaml").read_bytes())


@transaction.atomic
def load_shipped(benchmark: Benchmark, slug: str, by: User | None) -> WritingSuite:
    if slug != DEMO:
        raise UserError(f"The writing suite that ships is called {DEMO}.")
    given = {name: shipped()[name].strip() for name in ("name", "notice", "voice_guide")}
    suite = create_suite(WritingSuite(benchmark=benchmark, slug=slug, **given), by)
    import_into(suite, KINDS["tasks"], Source("tasks.json", json.dumps(shipped()["tasks"]).encode()), None)
    return suite
