"""A file of texts to score."""

from dataclasses import dataclass

from tropebench.files import limits
from tropebench.files.reader import Columns
from tropebench.files.rows import Row, Table

COLUMNS = Columns(
    required=("text",), names=("id", "text", "source", "references", "rating", "system", "sample")
)
WITH_ONE_REFERENCE = Columns(COLUMNS.required, (*COLUMNS.names, "reference"))
DEMONSTRATIONS = Columns(required=("context", "text"), names=("context", "text"))


@dataclass(frozen=True)
class Item:
    id: str
    text: str
    direction: str
    source: str
    references: list[str]
    rating: float | None
    system: str
    sample: str


def read_items(table: Table, direction: str) -> list[Item]:
    """Read a table's rows as items to score.

    With no direction given, a row goes from its source if it has one, and else from its references.
    """

    def parse(row: Row) -> Item:
        text = row.text("text", required=True, most=limits.PASSAGE_CHARACTERS)
        source, references = row.text("source", most=limits.PASSAGE_CHARACTERS), row.texts("references")
        # One reference is prose, in which a | divides nothing.
        one = row.cells.get("reference")
        is_list = isinstance(one, list) or str(one).startswith("[")
        references += row.texts("reference") if is_list else filter(None, [row.text("reference")])
        chosen = direction or ("reference" if references and not source else "source")
        if not (source if chosen == "source" else references):
            needed = "source" if chosen == "source" else "references"
            cause = "it is empty" if needed in row else "it is empty or missing"
            cause += "." if direction else ", and there are no references."
            raise row.error(needed, " ".join([cause, *table.warnings]))
        rating, system, sample = row.number("rating"), row.line("system"), row.line("sample")
        return Item(row.line("id") or row.place, text, chosen, source, references, rating, system, sample)

    return table.parse(parse)


def read_demonstrations(table: Table) -> list[list[str]]:
    return table.parse(lambda row: [row.text(name, required=True) for name in DEMONSTRATIONS.names])
