"""Finding a withdrawn passage in the owner's own files, such as a page of ours that they have edited.

Its text has been erased, so the scan cannot look for it. A folder's manifest therefore keeps a hash of the
opening of each text that was published there.
"""

import hashlib
from collections.abc import Iterable

from annotation.passages.models import Passage
from evaluation.publishing.edition import Edition
from evaluation.publishing.folder import Folder, Openings
from evaluation.publishing.scanning import PICTURES, readings_of
from evaluation.releases.quotations import COPIED_WORDS, Words, is_sought, runs_of, words_of
from tropebench.errors import UserError


def openings_to_keep(edition: Edition, folder: Folder) -> Openings:
    """Return the openings for the folder's next manifest, unless it still holds a withdrawn passage."""
    texts = {str(one.version.passage_id): one.version.body.text for one in edition.demo + edition.scored}
    starts = {pk: words_of(text)[:COPIED_WORDS] for pk, text in texts.items()}
    shown = {pk: (len(words), _hash(words)) for pk, words in starts.items() if is_sought(words)}
    withdrawn = Passage.every.filter(benchmark=edition.benchmark).exclude(withdrawn_at=None)
    gone = {str(pk): key for pk, key in withdrawn.values_list("pk", "key")}
    sought = {folder.openings[pk]: key for pk, key in gone.items() if pk in folder.openings}
    for opening in shown.values():  # another passage may begin alike
        sought.pop(opening, None)
    for name in (name for name in folder.theirs if sought and not name.lower().endswith(PICTURES)):
        if held := sought.keys() & _runs_in(folder.read(name), {length for length, _ in sought}):
            raise UserError(
                f"Nothing was published: your own file {name} still holds the text of {sought[held.pop()]}, "
                "which was withdrawn. Take that out, or delete the file."
            )
    return {pk: opening for pk, opening in folder.openings.items() if pk not in gone} | shown


def _runs_in(data: bytes, lengths: Iterable[int]) -> set[tuple[int, str]]:
    texts = list(map(words_of, readings_of(data)))
    return {(length, _hash(run)) for length in lengths for words in texts for run in runs_of(words, length)}


def _hash(words: Words) -> str:
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]
