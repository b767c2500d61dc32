"""Importing passages: all the checking first, and then the writing."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from annotation.passages import permission, risks, safeguards, splits
from annotation.passages.families import tie_twins
from annotation.passages.models import Passage, PassageText, PassageVersion, Split
from annotation.passages.staging import staged
from annotation.passages.table import Parsed, as_text, read_passage
from annotation.passages.versions import BATCH, add_passages, batches, edit_texts
from tropebench.accounts.models import User
from tropebench.accounts.people import add_annotator, find_person
from tropebench.errors import Conflict
from tropebench.files.report import Change, Edit, FieldChange, Report
from tropebench.files.rows import FileName, Row, Seen, Table
from tropebench.wording import count, quote, some
from vocabulary.snapshot import Vocabulary, vocabulary_of
from vocabulary.transfer import Import

MOST_SCANNED = 2000  # passages; beyond that, the import does not wait for the risks


def import_passages(table: Table, job: Import) -> Report:
    """Import passages in one step, for a caller that is already in a transaction."""
    return _Importer(table, job).finish(None)


@contextmanager
def prepare_passages(table: Table, job: Import) -> Iterator[Callable[[], Report]]:
    """Do all of an import that can precede the transaction, and yield a function that does the rest."""
    importer = _Importer(table, job)
    # A new benchmark would have to be stored first, and a kill would then leave it behind.
    if job.dry_run or len(importer.new) <= BATCH or job.benchmark.pk is None:
        yield lambda: importer.finish(None)
        return
    with staged(importer.ready_to_add()) as bring_in:
        yield lambda: importer.finish(bring_in)


class _Importer:
    def __init__(self, table: Table, job: Import) -> None:
        self.job, self.report = job, Report("passage")
        stored = Passage.every.filter(benchmark=job.benchmark.pk or 0, staged_by=None)
        self.passages = {
            p.key: p for p in stored.filter(withdrawn_at=None).select_related("current", "written_by")
        }
        self._by_digest = {passage.version.digest: key for key, passage in self.passages.items()}
        self._seen, self._writers = Seen(), dict[str, User]()
        self._namesakes: list[str] = []
        self.new: list[tuple[Passage, Parsed]] = []
        self._details: list[tuple[Passage, dict[str, Any]]] = []
        self._texts: list[tuple[Passage, str]] = []

        rows = self._without_withdrawn(
            table.parse(self._parse), set(stored.exclude(withdrawn_at=None).values_list("key", flat=True))
        )
        if self._namesakes:
            self.report.warnings.append(
                "A different passage already has the name of each of these files, and stays as it is. They "
                f"get ids of their own: {some(self._namesakes)}."
            )
        rows = safeguards.keep_refusals(rows, self.passages, self.report.warnings)
        rows = safeguards.with_evidence(rows, self.passages, job.evidence, self.report.warnings)
        rows, problems = tie_twins(rows, self.passages)
        table.refuse(problems)
        for row in rows:
            self._change(self.passages[row.key], row) if row.key in self.passages else self._add(row)
        self._fill_splits()
        touched = {row.key for row in rows}
        works = {self.passages[key].work for key in touched} - {""}
        table.refuse(
            splits.breaches(p for key, p in self.passages.items() if key in touched or p.work in works)
        )
        self.report.warn_of_new_meanings("each has to be read again")
        if emptied := [
            one.name for one in self.report.changed if any(not field.after for field in one.fields)
        ]:
            self.report.warnings.append(
                f"An empty cell erases a detail of {some(emptied)}. To keep one, leave its column out."
            )
        self.report.warnings += self._equal_texts(rows) + self._risks()
        if newcomers := [name for name, person in self._writers.items() if person.pk is None]:
            self.report.warnings.append(
                f"These writers get accounts that cannot sign in until invited: {some(newcomers)}."
            )

    def ready_to_add(self) -> list[tuple[Passage, str]]:
        for passage, _ in self.new:
            passage.benchmark = self.job.benchmark
        return [(passage, row.text) for passage, row in self.new]

    def finish(self, bring_in: Callable[[], object] | None) -> Report:
        if self.job.dry_run:
            return self.report
        self._check_unchanged()
        bring_in() if bring_in else add_passages(self.ready_to_add())
        edit_texts(self._texts, self.job.edit)
        permitted = [passage for passage, details in self._details if details.keys() & set(permission.FIELDS)]
        permission.keep_first_steps(permitted)
        alike = defaultdict(list)  # a column is often set to one value throughout
        written = (
            (passage, {"written_by": row.details["written_by"]})
            for passage, row in self.new
            if row.details.get("written_by")
        )
        for passage, details in (*self._details, *written):
            alike[tuple(details.items())].append(passage.pk)
        for changes, pks in alike.items():
            values = {name: self._saved_writer(v) if name == "written_by" else v for name, v in changes}
            for batch in batches(pks):
                Passage.objects.filter(pk__in=batch).update(**values)
        permission.add_steps(permitted, self.job.by)
        return self.report

    def _parse(self, row: Row) -> Parsed:
        parsed = read_passage(row)
        if isinstance(row.cells.get("id"), FileName):
            named, parsed = parsed.key, replace(parsed, key=safeguards.id_for_file(parsed, self.passages))
            if parsed.key != named and parsed.key not in self.passages:
                self._namesakes.append(parsed.key)
        key = parsed.key or self._by_digest.get(parsed.digest, f"p-{parsed.digest[:10]}")
        if parsed.key:
            self._seen.add(key, row, "id", f"the id {quote(key)}")
        else:
            self._seen.add(key, row, "text", "this text, with no id to tell it apart,")
        if (name := parsed.details.get("written_by")) and name not in self._writers:
            self._writers[name] = find_person(name) or User(username=name)
        return parsed if parsed.key else replace(parsed, key=key)

    def _without_withdrawn(self, rows: list[Parsed], keys: set[str]) -> list[Parsed]:
        erased = set(PassageVersion.objects.exclude(body__erased_at=None).values_list("digest", flat=True))
        gone = {row.key for row in rows if row.key in keys or row.digest in erased}
        originals = keys | gone
        gone |= {row.key for row in rows if row.details.get("twin_of") in originals}
        if gone:
            self.report.warnings.append(f"These were withdrawn, and stay out: {some(sorted(gone))}.")
        return [row for row in rows if row.key not in gone]

    def _add(self, row: Parsed) -> None:
        details = {"split": ""} | {name: value for name, value in row.details.items() if name != "written_by"}
        self.passages[row.key] = passage = Passage(key=row.key, **details)
        self.new.append((passage, row))
        self.report.added.append(row.key)

    def _change(self, passage: Passage, row: Parsed) -> None:
        def differs(name: str, value: object) -> bool:
            if name == "written_by":
                value = self._writers.get(str(value), "")
            return as_text(getattr(passage, name)) != as_text(value) and (name, value) != ("split", "")

        details = {name: value for name, value in row.details.items() if differs(name, value)}
        fields = [
            FieldChange(name, as_text(getattr(passage, name)), as_text(v)) for name, v in details.items()
        ]
        if is_rewritten := row.digest != passage.version.digest:
            fields.append(
                FieldChange("text", PassageText.objects.get(version=passage.version).text, row.text)
            )
            self._texts.append((passage, row.text))
        if details:
            self._details.append((passage, details))
            vars(passage).update({name: value for name, value in details.items() if name != "written_by"})
        if fields:
            self.report.changed.append(
                Change(passage.key, tuple(fields), is_rewritten and self.job.edit is Edit.MEANING)
            )
        else:
            self.report.unchanged += 1

    def _fill_splits(self) -> None:
        """Choose a split for each new passage that was given none.

        It joins its work; failing that it is scored, if the checklist allows.
        """
        of_work = {p.work: p.split for p in self.passages.values() if p.work and p.split}
        known = {p.work for p in self.passages.values() if p.work and p.fails_checklist}
        for passage, _ in self.new:
            usual = Split.DEMO if passage.fails_checklist or passage.work in known else Split.SCORED
            passage.split = passage.split or of_work.get(passage.work, usual)

    def _check_unchanged(self) -> None:
        """Refuse if a passage's text has changed since the checks, which ran before the lock was taken."""
        for batch in batches([passage for passage, _ in (*self._texts, *self._details)]):
            if Passage.objects.filter(current__in=[passage.current_id for passage in batch]).count() < len(
                set(batch)
            ):
                raise Conflict(
                    "Someone changed one of these passages during the import. Nothing was stored; try again."
                )

    def _saved_writer(self, name: str) -> User | None:
        return (find_person(name) or add_annotator(name)) if name else None

    def _equal_texts(self, rows: list[Parsed]) -> list[str]:
        digests = {key: passage.version.digest for key, passage in self.passages.items() if passage.pk}
        keys: dict[str, list[str]] = defaultdict(list)
        for key, digest in (digests | {row.key: row.digest for row in rows}).items():
            keys[digest].append(key)
        twins = [
            " = ".join(keys[digest][:5])
            for digest in {row.digest: row for row in rows}
            if len(keys[digest]) > 1
        ]
        if not twins:
            return []
        return [f"{count(len(twins), 'text stands', 'texts stand')} under more than one id: {some(twins)}."]

    def _risks(self) -> list[str]:
        fresh = {row.key: row.text for _, row in self.new} | {
            passage.key: text for passage, text in self._texts
        }
        if not fresh:
            return []
        if len(self.passages) > MOST_SCANNED:
            return ["Before labelling, look for near duplicates under Risks, or with `tropebench risks`."]
        benchmark = self.job.benchmark
        texts = dict(benchmark.passages.values_list("key", "current__body__text")) if benchmark.pk else {}
        vocabulary = vocabulary_of(benchmark) if benchmark.pk else Vocabulary(0, {}, {})
        found = risks.assess(self.passages.values(), risks.Scan.of((texts | fresh).items(), vocabulary))
        return list(risks.summary({key: listed for key, listed in found.items() if key in fresh}))
