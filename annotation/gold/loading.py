from collections import defaultdict
from collections.abc import Iterable

from django.db.models import QuerySet

from annotation.gold.deriving import Ruled
from annotation.gold.labels import Cell, Labels
from annotation.gold.models import Decision, Ruling
from annotation.gold.scope import Interpreter
from annotation.passages.models import Passage
from vocabulary.snapshot import Vocabulary


def group_cells(
    rows: Iterable[tuple[int, int, str, str]], vocabulary: Vocabulary
) -> defaultdict[int, dict[str, Cell]]:
    """Rows of (owner, trope, state, play), by owner. A trope newer than the snapshot is passed over."""
    cells: defaultdict[int, dict[str, Cell]] = defaultdict(dict)
    for owner, trope, state, play in rows:
        if trope in vocabulary.keys:
            cells[owner][vocabulary.keys[trope]] = Cell(state, play)
    return cells


def load_rulings(passages: QuerySet[Passage], vocabulary: Vocabulary) -> defaultdict[int, list[Ruled]]:
    """The rulings on each passage's basis, oldest first."""
    rulings = Ruling.objects.filter(version__in=passages.values("basis"))
    # Rulings before their decisions: one that is committed between the two queries is then missed whole.
    rows = list(rulings.order_by("number").values_list("pk", "version", "revision", "is_whole", "origin"))
    decisions = Decision.objects.filter(ruling__in=rulings).values_list("ruling", "trope", "state", "play")
    cells = group_cells(decisions, vocabulary)

    interpreter = Interpreter(vocabulary)
    ruled: defaultdict[int, list[Ruled]] = defaultdict(list)
    for pk, version, revision, is_whole, origin in rows:
        resolved, covers = interpreter.resolve(cells[pk], revision, is_whole)
        ruled[version].append(Ruled(origin, covers, Labels.of(resolved, covers), is_whole))
    return ruled
