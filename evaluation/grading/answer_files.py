"""Replies gathered elsewhere, and grading them from files alone."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from annotation.gold.labels import Labels
from annotation.gold.table import GOLD_COLUMNS, read_cells
from evaluation.grading.grader import Grader
from evaluation.grading.replies import Reply
from evaluation.grading.scores import Score, score
from tropebench.files.reader import Columns, Source, read_table
from tropebench.files.rows import Row, Seen, Table
from tropebench.wording import count, quote, some
from vocabulary import table as vocabulary_table
from vocabulary.names import Lexicon

ANSWER_COLUMNS = Columns(required=("passage", "response"), names=("passage", "response", "sample"))


@dataclass(frozen=True)
class FileGrade:
    score: Score
    missing: int
    warnings: list[str]


def read_answers(table: Table, passages: Collection[str]) -> dict[str, list[str]]:
    """Each passage's replies, in the order of their sample numbers."""
    seen = Seen()

    def parse(row: Row) -> tuple[str, int, str]:
        passage, sample = row.line("passage", required=True), row.whole_number("sample") or 0
        if passage not in passages:
            raise row.error("passage", f"there is no passage with the id {quote(passage)}.")
        seen.add((passage, sample), row, "sample", f"an answer to {quote(passage)} with this sample number")
        return passage, sample, row.verbatim("response")

    replies: defaultdict[str, list[str]] = defaultdict(list)
    for passage, _, reply in sorted(table.parse(parse)):
        replies[passage].append(reply)
    return dict(replies)


def grade_files(vocabulary: Source, gold: Source, answers: Source) -> FileGrade:
    """Every uncut trope is scored. A missing answer counts as an empty one, so it can never help."""
    tables = (
        _read(vocabulary, vocabulary_table.COLUMNS),
        _read(gold, GOLD_COLUMNS),
        _read(answers, ANSWER_COLUMNS),
    )
    lexicon = Lexicon(vocabulary_table.read_entries(tables[0], {}))
    labels = _read_gold(tables[1], lexicon)
    replies = read_answers(tables[2], labels)

    grader = Grader(lexicon, (key for key, entry in lexicon.entries.items() if entry.is_active))
    samples = max(map(len, replies.values()))
    lacking = {key: samples - len(replies.get(key, ())) for key in labels}
    graded = [
        (key, grader.grade(Reply(reply), labels[key]))
        for key in labels
        for reply in [*replies.get(key, ()), *[""] * lacking[key]]
    ]
    warnings = [f"{table.name}: {warning}" for table in tables for warning in table.warnings]
    if missing := sum(lacking.values()):
        names = some(key for key in lacking if lacking[key])
        warnings.append(
            f"{count(missing, 'answer is', 'answers are')} missing, and graded as empty: {names}."
        )
    return FileGrade(score(graded), missing, warnings)


def _read(source: Source, columns: Columns) -> Table:
    return read_table(source, columns, renames_are_shared=True)


def _read_gold(table: Table, lexicon: Lexicon) -> dict[str, Labels]:
    seen, scope = Seen(), frozenset(lexicon.entries)

    def parse(row: Row) -> tuple[str, Labels]:
        passage = row.line("passage", required=True)
        seen.add(passage, row, "passage", quote(passage))
        labels = Labels.of(read_cells(row, lexicon), scope)
        distractors = labels.distractors - lexicon.broader_than(labels.present)
        return passage, Labels(labels.asked, labels.present, distractors)

    return dict(table.parse(parse))
