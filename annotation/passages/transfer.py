"""Importing and exporting passages."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from annotation.passages.models import Passage, Permission, Source, Split
from annotation.passages.versions import add_passages, digest_of, edit_text
from tropebench.accounts.models import User
from tropebench.files import limits
from tropebench.files.reader import Columns
from tropebench.files.report import Change, Edit, FieldChange, Report
from tropebench.files.rows import Row, Seen, Table
from tropebench.files.writer import Record
from tropebench.wording import count, quote, some
from vocabulary.models import Benchmark
from vocabulary.transfer import Import

DETAILS = (
    "title",
    "work",
    "author",
    "source",
    "citation",
    "url",
    "hint",
    "permission",
    "split",
    "written_at",
)
COLUMNS = Columns(required=("text",), names=("id", "text", *DETAILS))


@dataclass(frozen=True)
class _Parsed:
    key: str
    text: str
    digest: str
    details: dict[str, Any]


def import_passages(table: Table, job: Import) -> Report:
    existing = {passage.key: passage for passage in job.benchmark.passages.select_related("current")}
    by_digest = {passage.version.digest: key for key, passage in existing.items()}
    seen = Seen()
    rows = table.parse(lambda row: _parse(row, by_digest, seen))

    report = Report("passage", added=[row.key for row in rows if row.key not in existing])
    for row in rows:
        if passage := existing.get(row.key):
            _update(passage, row, job, report)
    if not job.dry_run:
        new = (row for row in rows if row.key not in existing)
        add_passages([(Passage(benchmark=job.benchmark, key=r.key, **r.details), r.text) for r in new])
    report.warn_of_new_meanings("they have to be read again")
    report.warnings += _equal_texts(existing, rows)
    return report


def export_passages(benchmark: Benchmark, viewer: User | None) -> Iterator[Record]:
    for passage in benchmark.passages.select_related("current__body").order_by("pk").iterator():
        details = {name: str(getattr(passage, name) or "") for name in DETAILS}
        yield {"id": passage.key, "text": passage.version.body.text, **details}


class PassageFinder:
    """Finds the passage that a row of labels or gold is about."""

    def __init__(self, benchmark: Benchmark) -> None:
        self.bases: dict[str, int] = dict(benchmark.passages.values_list("key", "basis"))

    def basis_for(self, row: Row) -> int:
        key = row.line("passage", required=True)
        if key not in self.bases:
            raise row.error(
                "passage", f"there is no passage with the id {quote(key)}. Import passages first."
            )
        return self.bases[key]


def _parse(row: Row, by_digest: dict[str, str], seen: Seen) -> _Parsed:
    text = row.text("text", required=True, most=limits.PASSAGE_CHARACTERS)
    digest = digest_of(text)
    if key := row.line("id"):
        seen.add(key, row, "id", f"the id {quote(key)}")
    else:
        key = by_digest.get(digest, f"p-{digest[:10]}")
        seen.add(key, row, "text", "this text, with no id to tell it apart,")
    details = {
        **{name: row.line(name, most=500) for name in ("title", "work", "author")},
        **{name: row.text(name, most=limits.PASSAGE_CHARACTERS) for name in ("citation", "hint")},
        "source": row.choice("source", Source.values, Source.OTHER),
        "permission": row.choice("permission", Permission.values, Permission.UNKNOWN),
        "split": row.choice("split", Split.values, Split.SCORED),
        "url": row.url("url"),
        "written_at": row.date("written_at"),
    }
    return _Parsed(key, text, digest, {name: value for name, value in details.items() if name in row})


def _update(passage: Passage, row: _Parsed, job: Import, report: Report) -> None:
    details = {name: value for name, value in row.details.items() if getattr(passage, name) != value}
    fields = [
        FieldChange(name, str(getattr(passage, name) or ""), str(v or "")) for name, v in details.items()
    ]
    if new_text := row.digest != passage.version.digest:
        fields.append(FieldChange("text", passage.version.body.text, row.text))
    if not fields:
        report.unchanged += 1
        return
    report.changed.append(Change(passage.key, tuple(fields), new_text and job.edit is Edit.MEANING))
    if not job.dry_run:
        Passage.objects.filter(pk=passage.pk).update(**details)
        if new_text:
            edit_text(passage, row.text, job.edit)


def _equal_texts(existing: dict[str, Passage], rows: list[_Parsed]) -> list[str]:
    digests = {key: passage.version.digest for key, passage in existing.items()}
    keys: dict[str, list[str]] = defaultdict(list)
    for key, digest in (digests | {row.key: row.digest for row in rows}).items():
        keys[digest].append(key)
    twins = [" = ".join(keys[digest]) for digest in {r.digest: r for r in rows} if len(keys[digest]) > 1]
    if not twins:
        return []
    return [f"{count(len(twins), 'text stands', 'texts stand')} under more than one id: {some(twins)}."]
