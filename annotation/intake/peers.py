"""Readings from other tools, in the one form that Label Studio's, doccano's and Prodigy's all come to."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tropebench.errors import UserError
from tropebench.files.reader import IGNORED, Renames, as_a_cell
from tropebench.files.rows import spelling
from tropebench.wording import quote, some

LABEL_FIELDS = ("tropes", "distractors", "subverted", "inverted", "not_asked")
FIELDS = ("text", "passage", "annotator", *LABEL_FIELDS)


@dataclass(frozen=True)
class PeerOptions:
    annotators: tuple[str, ...] = ()  # each THEIRS=OURS; or a NAME alone, for readings that name nobody
    empty_is_none: bool = False  # in doccano, no label means "no tropes here" and not "not read"

    @property
    def given_name(self) -> str:
        return next((name.strip() for name in self.annotators if "=" not in name), "")

    def renamed(self, name: str) -> str:
        pairs = (pair.rpartition("=") for pair in self.annotators if "=" in pair)
        return {theirs.strip(): ours.strip() for theirs, _, ours in pairs}.get(name, name)


@dataclass(frozen=True)
class Task:
    """One text, with each reader's columns as a labels file has them."""

    place: str
    key: Any  # our id for it, if it came from here
    text: Any
    readings: dict[str, dict[str, list[Any]]] = field(default_factory=dict)
    notice: Any = ""
    asked: dict[str, list[Any]] = field(default_factory=dict)  # by reader, if not every trope was


class Fields:
    """Which of another tool's keys and controls became which of our fields. A person's choice comes first."""

    def __init__(self, renames: Renames = ()) -> None:
        self._chosen = {spelling(theirs): ours.strip().lower() for theirs, ours in renames}
        self.seen: dict[str, tuple[str, str]] = {}  # by their name: our field, and its first value
        if wrong := [ours for ours in self._chosen.values() if ours not in (*FIELDS, IGNORED)]:
            raise UserError(f"nothing can be mapped to {quote(wrong[0])}. Use {', '.join(FIELDS)}.")

    def is_chosen(self, name: str) -> bool:
        return spelling(name) in self._chosen

    def read_as(self, name: str, usual: str, value: Any) -> str:
        """Return the field that a key is read as, or "" if it is left out."""
        if usual in self._chosen.values() and usual not in LABEL_FIELDS:
            usual = ""  # another key has been put in its place
        ours = self._chosen.get(spelling(name), usual).replace(IGNORED, "")
        if name not in self.seen or not self.seen[name][1]:
            self.seen[name] = (ours, as_a_cell(value))
        return ours

    def sort(self, record: Mapping[str, Any], usual: Callable[[str], str]) -> defaultdict[str, list[Any]]:
        """Return the record's values under the fields that they are read as."""
        found = defaultdict(list)
        for name, value in record.items():
            found[self.read_as(name, usual(name), value)].append(value)
        return found

    def check_all_were_used(self) -> None:
        if unused := self._chosen.keys() - set(map(spelling, self.seen)):
            raise UserError(
                f"it has no key or control {quote(min(unused))} to map. It has {some(self.seen, 12)}."
            )


def label_fields(names: Iterable[str], fields: Fields) -> dict[str, str]:
    """Return the field that each control is read as unless a person says otherwise.

    A control goes by its name. One with another name holds the tropes only if nothing else could.
    """
    ours = {spelling(name): name for name in LABEL_FIELDS} | {"trope": "tropes", "distractor": "distractors"}
    found = {name: ours.get(spelling(name), "") for name in names}
    unknown = [name for name, field_name in found.items() if not field_name and not fields.is_chosen(name)]
    if any(fields.read_as(name, usual, "") == "tropes" for name, usual in found.items()):
        return found
    if not found:
        raise UserError("the tropes must be in a control with choices or labels, and it has none.")
    if len(unknown) != 1:
        raise UserError(
            f"it cannot be told which of its controls ({some(found)}) holds the tropes. "
            "Choose it under the preview (--map CONTROL=tropes)."
        )
    del fields.seen[unknown[0]]
    return found | {unknown[0]: "tropes"}


def names_in(place: str, value: Any) -> list[str]:
    """Return the labels in a value. Anything that is not one is an error, and never "no tropes"."""
    names = []
    for label in listed(value):
        # A span ends with its label, and a path through a taxonomy with its most specific step.
        name = label[-1] if isinstance(label, list) and label else label
        name = name.get("label") if isinstance(name, dict) else name
        if not isinstance(name, str):
            raise UserError(f"{place} has a label that cannot be read: {quote(str(label))}.")
        names.append(name)
    return names


def nobody_named(place: str) -> UserError:
    return UserError(f"{place} does not say who labelled it. Give their name (--annotator NAME).")


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


def records(values: Any) -> Iterable[dict[str, Any]]:
    return (value for value in listed(values) if isinstance(value, dict))
