"""The starter vocabulary, a file for each category, and taking tropes from it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib.resources import files

from django.db import transaction

from tropebench.accounts.models import User
from tropebench.files.reader import read_packaged
from tropebench.files.report import Edit
from vocabulary.benchmarks import lock
from vocabulary.entries import Entry
from vocabulary.models import Benchmark
from vocabulary.names import Lexicon
from vocabulary.revising import revise
from vocabulary.snapshot import vocabulary_of
from vocabulary.table import COLUMNS, read_entries


@cache
def starter() -> Lexicon:
    return Lexicon(read_entries(read_packaged(files(__name__), COLUMNS), {}))


@transaction.atomic
def add_from_starter(benchmark: Benchmark, ids: Iterable[str], by: User | None) -> int:
    """Add the tropes that the benchmark lacks, and say how many. Links to unpicked tropes are dropped."""
    lock(benchmark)
    existing = vocabulary_of(benchmark).entries
    new = {key for key in ids if key not in existing}
    available = new | set(existing)

    def linked(entry: Entry, among: set[str]) -> Entry:
        original = starter().entries[entry.id]
        broader = entry.broader or next((key for key in starter().ancestors(entry.id) if key in among), "")
        confusable = (*entry.confusable_with, *(key for key in original.confusable_with if key in among))
        return replace(entry, broader=broader, confusable_with=tuple(dict.fromkeys(confusable)))

    # Tropes taken earlier get their links to the newcomers, and are otherwise left as their curator has them.
    entries = [
        linked(replace(entry, broader="", confusable_with=()), available)
        if key in new
        else linked(existing[key], new)
        for key, entry in starter().entries.items()
        if key in available
    ]
    revise(benchmark, entries, by, Edit.WORDING, "Taken from the starter vocabulary")
    return len(new)
