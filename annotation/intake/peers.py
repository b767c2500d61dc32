"""Readings from other tools, in the one form that Label Studio's and doccano's both come to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from tropebench.errors import UserError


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


def nobody_named(place: str) -> UserError:
    return UserError(f"{place} does not say who labelled it. Give their name (--annotator NAME).")


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


def records(values: Any) -> Iterable[dict[str, Any]]:
    return (value for value in listed(values) if isinstance(value, dict))
