"""A curator's decisions on one passage."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.db import transaction

from annotation.adjudication.standing import standings
from annotation.gold.deriving import Origin
from annotation.gold.labels import Cells, State
from annotation.gold.models import Decision, Ruling
from annotation.labeling.blindness import open_passages
from annotation.passages.models import Passage
from tropebench.accounts import audit
from tropebench.accounts.models import User
from tropebench.errors import Conflict, UserError
from vocabulary.benchmarks import lock
from vocabulary.snapshot import Vocabulary, vocabulary_of


@dataclass(frozen=True)
class Settlement:
    cells: Cells
    revision: int  # the vocabulary and
    rulings_seen: int  # the gold that the curator had on screen
    reasons: Mapping[str, str] = field(default_factory=dict)


@transaction.atomic
def settle(passage: Passage, settlement: Settlement, by: User | None) -> None:
    """Record the cells that settle a disagreement or change the gold."""
    benchmark = passage.benchmark
    lock(benchmark)
    vocabulary = vocabulary_of(benchmark)
    found = standings(benchmark, open_passages(by, benchmark).filter(pk=passage.pk))
    if not found or not (gold := found[0].gold):
        raise UserError("This passage is still waiting for its readers, or for their second looks.")
    standing = found[0]
    if len(standing.rulings) != settlement.rulings_seen:
        raise Conflict("Someone else has just changed this passage's gold. Check it below, then save again.")
    cells = {
        key: cell
        for key, cell in settlement.cells.items()
        if key in gold.disputed or cell != gold.labels.cell(key)
    }
    if not cells:
        return
    if stale := sorted(set(cells) - vocabulary.asked_at(settlement.revision)):
        raise Conflict(
            f"The rule of {vocabulary.label(stale[0])} has just changed. Read it, then save again."
        )
    _check_distractors({key: gold.labels.cell(key) for key in gold.labels.present} | cells, vocabulary)

    ruling = Ruling.objects.create(
        version_id=standing.passage.basis_pk,
        number=len(standing.rulings) + 1,
        revision=settlement.revision,
        is_whole=False,
        origin=Origin.ADJUDICATED,
        by=by,
        by_reader=any(by and reading.reader_pk == by.pk for reading in standing.readings),
    )
    Decision.objects.bulk_create(decisions_for(ruling, cells, vocabulary, settlement.reasons))
    audit.record(by, "gold.settled", benchmark=benchmark.slug, passage=passage.key, cells=len(cells))


def decisions_for(
    ruling: Ruling, cells: Cells, vocabulary: Vocabulary, reasons: Mapping[str, str]
) -> list[Decision]:
    return [
        Decision(
            ruling=ruling,
            trope_id=vocabulary.pks[key],
            state=cell.state,
            play=cell.play,
            reason=reasons.get(key, ""),
        )
        for key, cell in cells.items()
    ]


def _check_distractors(cells: Cells, vocabulary: Vocabulary) -> None:
    for key in vocabulary.broader_than(key for key, cell in cells.items() if cell.state == State.PRESENT):
        if key in cells and cells[key].state == State.DISTRACTOR:
            raise UserError(
                f"{vocabulary.label(key)} is broader than a trope that is present, so it is a near miss "
                "and cannot be a distractor. Mark it absent."
            )
