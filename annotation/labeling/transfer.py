"""Importing and exporting readings."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import Q

from annotation.gold.labels import Cell, Cells, State
from annotation.gold.reimporting import Earlier, Reimport, as_given
from annotation.gold.table import TROPE_COLUMNS, as_columns, read_cells
from annotation.labeling.assignment import lowest_free
from annotation.labeling.blindness import record_shown, wholly_open_passages
from annotation.labeling.models import Assignment, Mark, Reading, Showing
from annotation.labeling.readings import Read, has_others, load, load_readings, marks_for
from annotation.labeling.second_look import open_second_look, void_looks
from annotation.passages.models import PassageVersion
from annotation.passages.table import PassageFinder
from tropebench.accounts.models import User
from tropebench.accounts.people import add_annotator, tidy_name
from tropebench.files.reader import Columns
from tropebench.files.report import Change, Report
from tropebench.files.rows import Row, Seen, Table
from tropebench.files.writer import Record
from tropebench.wording import count, quote, some
from vocabulary.models import Benchmark
from vocabulary.snapshot import Vocabulary, vocabulary_of
from vocabulary.transfer import Import

COLUMNS = Columns(
    required=("passage", "annotator", "tropes"),
    names=("passage", "annotator", *TROPE_COLUMNS),
    advice="A passage is given by its id. Of other tools' exports, only those of Label Studio, doccano and "
    "Prodigy are recognized.",
)
NO_COMPARING = (
    "Since you still owe it a reading, that cannot be compared with this row. Leave the row out, label the "
    "passage first, or open it early on its page."
)


@dataclass(frozen=True)
class _Parsed:
    name: str
    version: int
    annotator: str
    cells: Cells
    replaces: Read | None = None
    is_settled: bool = False  # it repeats a reading that no file can replace


def import_labels(table: Table, job: Import) -> Report:
    importer = _Importer(job)
    parsed = table.parse(importer.parse)
    pairs = [(row, importer.earlier(row.version, row.replaces)) for row in parsed if not row.is_settled]
    reimport = Reimport([(row.cells, earlier) for row, earlier in pairs], importer.vocabulary, job.relabelled)
    stored = ((row, reimport.to_store(row.cells, earlier)) for row, earlier in pairs)
    rows = [replace(row, cells=cells) for row, cells in stored if cells is not None]
    table.refuse(importer.not_blind(rows))
    report = Report(
        "reading",
        added=[row.name for row in rows if not row.replaces],
        changed=[Change(row.name) for row in rows if row.replaces],
        unchanged=len(parsed) - len(rows),
        warnings=warn_of_cut_tropes((row.cells for row in parsed), importer.vocabulary) + reimport.warnings,
    )
    report.warnings += warn_of_moved_names(table, importer.vocabulary)
    if importer.passed_over:
        report.warnings.append(
            f"The curator set these aside, and they stay so: {some(importer.passed_over)}."
        )
    newcomers = {
        _folded(r.annotator): r.annotator for r in rows if _folded(r.annotator) not in importer.people
    }
    if newcomers:
        people = count(len(newcomers), "reader gets an account", "readers get accounts")
        report.warnings.append(f"{people} that cannot sign in until invited: {some(newcomers.values())}.")
    if not job.dry_run:
        importer.people |= {folded: add_annotator(name) for folded, name in newcomers.items()}
        importer.store(rows, table.name)
    return report


def export_labels(benchmark: Benchmark, viewer: User | None) -> Iterator[Record]:
    vocabulary = vocabulary_of(benchmark)
    passages = benchmark.passages.all()
    visible = Q(version__in=wholly_open_passages(viewer, benchmark).values("basis"))
    if viewer:
        visible |= Q(reader=viewer, version__in=passages.values("basis"))
    readings = load(Reading.objects.first_passes().filter(visible), vocabulary)
    record_shown(viewer, (pk for pk, reads in readings.items() if has_others(reads, viewer)))
    names = dict(User.objects.values_list("pk", "username"))
    for key, basis in passages.order_by("pk").values_list("key", "basis"):
        for read in readings[basis]:
            yield {"passage": key, "annotator": names[read.reader_pk], **as_columns(read.labels, vocabulary)}


def warn_of_cut_tropes(rows: Iterable[Cells], vocabulary: Vocabulary) -> list[str]:
    marked = {key for cells in rows for key, cell in cells.items() if cell.state != State.NOT_ASKED}
    cut = sorted(vocabulary.label(key) for key in marked if not vocabulary.entries[key].is_active)
    return [f"Labels for cut tropes do not count: {some(cut)}."] if cut else []


def warn_of_moved_names(table: Table, vocabulary: Vocabulary) -> list[str]:
    """Return a warning for each name in the file that another trope once had.

    A file from before a rename may mean the trope that had the name then.
    """
    names = {name for row in table.rows for column in TROPE_COLUMNS for name in row.items(column)}
    return [
        f"{quote(name)} is read as the trope that has that name today, though it was once the name of "
        f"{some(map(vocabulary.label, former))}. If the file means that one, write its id: {some(former)}."
        for name in sorted(names)
        if vocabulary.find(name) and (former := vocabulary.once_named(name))
    ]


def _folded(name: str) -> str:
    return tidy_name(name).casefold()


class _Importer:
    def __init__(self, job: Import) -> None:
        self.benchmark = benchmark = job.benchmark
        self.by = job.by
        self.vocabulary = vocabulary_of(benchmark)
        self.passages = PassageFinder(benchmark)
        self.open = set(wholly_open_passages(job.by, benchmark).values_list("basis", flat=True))
        self.people = {_folded(person.username): person for person in User.objects.all()}
        self.readings = load_readings(benchmark.passages.all(), self.vocabulary)
        shown = Showing.objects.filter(version__passage__benchmark=benchmark)
        self.shown = set(shown.values_list("version", "person"))
        set_aside = benchmark.assignments.filter(state=Assignment.State.SET_ASIDE)
        self.set_aside = set(set_aside.values_list("version", "reader"))
        self.passed_over: list[str] = []
        self.seen = Seen()

    def parse(self, row: Row) -> _Parsed:
        version = self.passages.basis_for(row)
        annotator = row.line("annotator", required=True, most=150)
        name = f"{row.line('passage')} by {annotator}"
        self.seen.add((version, _folded(annotator)), row, "annotator", f"the reading of {name}")
        cells = read_cells(row, self.vocabulary)

        person = self.people.get(_folded(annotator))
        if person and (version, person.pk) in self.set_aside:  # importing again must not undo that
            self.passed_over.append(name)
            return _Parsed(name, version, annotator, cells, is_settled=True)
        earlier = next((r for r in self.readings[version] if person and r.reader_pk == person.pk), None)
        if earlier and version not in self.open:  # "unchanged" would tell them what it says
            raise row.error("passage", f"{annotator} has a reading of it already. {NO_COMPARING}")
        if not earlier or earlier.is_imported:
            return _Parsed(name, version, annotator, cells, earlier)
        made_here = self.earlier(version, earlier)
        if Reimport([(cells, made_here)], self.vocabulary, False).to_store(cells, made_here) is not None:
            raise row.error("tropes", f"{annotator} labelled this passage here, and that reading stands.")
        return _Parsed(name, version, annotator, cells, is_settled=True)

    def earlier(self, version: int, read: Read | None) -> Earlier | None:
        return Earlier(read.labels, self._given[version, read.reader_pk]) if read else None

    @cached_property
    def _given(self) -> dict[Hashable, dict[str, Cell]]:
        readings = Reading.objects.filter(kind=Reading.Kind.FIRST, version__passage__benchmark=self.benchmark)
        columns = ("version", "reader", "pk", "marks__trope__key", "marks__state", "marks__play")
        rows = readings.order_by("pk").values_list(*columns)
        return as_given(
            ((version, reader), pk, key, state, play) for version, reader, pk, key, state, play in rows
        )

    def not_blind(self, rows: list[_Parsed]) -> list[str]:
        people = ((row, self.people.get(_folded(row.annotator))) for row in rows)
        return [
            f"{row.name}, column annotator: they have been shown this passage's labels, so are not blind."
            for row, person in people
            if person and (row.version, person.pk) in self.shown
        ]

    def store(self, rows: list[_Parsed], file_name: str) -> None:
        replaced = [row for row in rows if row.replaces]
        void_looks([row.version for row in replaced])
        earlier = Reading.objects.filter(pk__in=[row.replaces.pk for row in replaced if row.replaces])
        earlier.set_aside(f"Replaced by {file_name}")
        readings = Reading.objects.bulk_create(
            Reading(
                version_id=row.version,
                reader=self.people[_folded(row.annotator)],
                revision=self.vocabulary.revision,
                is_whole=True,
                is_imported=True,
            )
            for row in rows
        )
        Mark.objects.bulk_create(
            mark
            for reading, row in zip(readings, rows, strict=True)
            for mark in marks_for(reading, row.cells, self.vocabulary)
        )
        self._assign(readings)
        self.benchmark.annotators.add(*{reading.reader_id for reading in readings})
        # Imported readers owe no second look, but their partners who read here do.
        read_here = {pk for pk, reads in self.readings.items() if any(not read.is_imported for read in reads)}
        for version in PassageVersion.objects.filter(pk__in=read_here & {row.version for row in rows}):
            open_second_look(self.benchmark, version)

    def _assign(self, readings: list[Reading]) -> None:
        """Give each imported reading a slot, beyond the usual number if the file has more readers."""
        places: defaultdict[int, dict[int, Assignment]] = defaultdict(dict)
        for place in self.benchmark.assignments.first_round():
            places[place.version_id][place.reader_id] = place
        new = []
        for reading in readings:
            taken = places[reading.version_id]
            place = taken.setdefault(
                reading.reader_id,
                Assignment(benchmark=self.benchmark, version_id=reading.version_id, reader=reading.reader),
            )
            if place.slot is None:
                place.slot = lowest_free(other.slot for other in taken.values())
            place.state = Assignment.State.DONE
            if place.pk:
                place.save()
            else:
                new.append(place)
        Assignment.objects.bulk_create(new)
