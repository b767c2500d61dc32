"""Importing and exporting gold."""

from collections.abc import Iterator

from annotation.adjudication.settling import decisions_for
from annotation.adjudication.standing import Standing, standings
from annotation.gold.deriving import Origin
from annotation.gold.labels import Cells
from annotation.gold.merging import merged
from annotation.gold.models import Decision, Ruling
from annotation.gold.reimporting import Earlier, Reimport, as_given
from annotation.gold.table import as_columns, read_cells
from annotation.labeling.blindness import record_shown, wholly_open_passages
from annotation.labeling.transfer import NO_COMPARING, warn_of_cut_tropes, warn_of_moved_names
from annotation.passages.table import PassageFinder
from tropebench.accounts.models import User
from tropebench.files.report import Change, Report
from tropebench.files.rows import Row, Seen, Table
from tropebench.files.writer import Record
from tropebench.wording import quote
from vocabulary.models import Benchmark
from vocabulary.snapshot import Vocabulary, vocabulary_of
from vocabulary.transfer import Import


def import_gold(table: Table, job: Import) -> Report:
    benchmark = job.benchmark
    vocabulary = vocabulary_of(benchmark)
    finder, seen = PassageFinder(benchmark), Seen()
    by_basis = {s.passage.basis_pk: s for s in standings(benchmark, benchmark.passages.all())}
    is_open = set(wholly_open_passages(job.by, benchmark).values_list("basis", flat=True))

    def parse(row: Row) -> tuple[Standing, Cells]:
        basis = finder.basis_for(row)
        seen.add(basis, row, "passage", quote(row.line("passage")))
        if by_basis[basis].gold and basis not in is_open:  # "unchanged" would tell them what it says
            raise row.error("passage", f"it has gold already. {NO_COMPARING}")
        return by_basis[basis], read_cells(row, vocabulary)

    rows = table.parse(parse)
    earlier = _earlier(benchmark, [standing for standing, _ in rows])
    reimport = Reimport([(cells, earlier[s.passage.pk]) for s, cells in rows], vocabulary, job.relabelled)
    new = [
        (standing, stored)
        for standing, cells in rows
        if not (standing.gold and standing.is_settled and reimport.repeats(cells, standing.gold.labels))
        and (stored := reimport.to_store(cells, earlier[standing.passage.pk])) is not None
    ]
    if not job.dry_run:
        _store(new, job, vocabulary)
    return Report(
        "gold row",
        added=[standing.passage.key for standing, _ in new if not standing.gold],
        changed=[Change(standing.passage.key) for standing, _ in new if standing.gold],
        unchanged=len(rows) - len(new),
        warnings=warn_of_cut_tropes((cells for _, cells in rows), vocabulary)
        + reimport.warnings
        + warn_of_moved_names(table, vocabulary),
    )


def export_gold(benchmark: Benchmark, viewer: User | None) -> Iterator[Record]:
    """Yield a row of gold for each settled passage that is open to the viewer.

    Passages with an open disagreement have no gold yet, and are left out.
    """
    vocabulary = vocabulary_of(benchmark)
    settled = [s for s in standings(benchmark, wholly_open_passages(viewer, benchmark)) if s.is_settled]
    record_shown(viewer, (standing.passage.basis_pk for standing in settled))
    for standing in settled:
        assert standing.gold
        yield {"passage": standing.passage.key, **as_columns(standing.gold.labels, vocabulary)}


def _earlier(benchmark: Benchmark, listed: list[Standing]) -> dict[int, Earlier | None]:
    """Return what to compare each passage's row with: its last import, or else its settled gold.

    The import comes first so that repeating it does not undo a curator's changes.
    """
    imports = Ruling.objects.filter(
        version__passage__benchmark=benchmark, origin=Origin.IMPORTED, undone_by=None
    )
    columns = ("version", "pk", "decisions__trope__key", "decisions__state", "decisions__play")
    given = as_given(imports.order_by("pk").values_list(*columns))

    def earlier(standing: Standing) -> Earlier | None:
        if imported := [ruling for ruling in standing.rulings if ruling.origin == Origin.IMPORTED]:
            return Earlier(
                merged(imported[-1].labels, vocabulary_of(benchmark)), given[standing.passage.basis_pk]
            )
        return Earlier(standing.gold.labels, {}) if standing.gold and standing.is_settled else None

    return {standing.passage.pk: earlier(standing) for standing in listed}


def _store(rows: list[tuple[Standing, Cells]], job: Import, vocabulary: Vocabulary) -> None:
    rulings = Ruling.objects.bulk_create(
        Ruling(
            version_id=standing.passage.basis_pk,
            number=len(standing.rulings) + 1,
            revision=vocabulary.revision,
            is_whole=True,
            origin=Origin.IMPORTED,
            by=job.by,
        )
        for standing, _ in rows
    )
    Decision.objects.bulk_create(
        decision
        for ruling, (_, cells) in zip(rulings, rows, strict=True)
        for decision in decisions_for(ruling, cells, vocabulary, {})
    )
