"""Scanning a bundle for private text, as a reader of each file would see it."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from evaluation.publishing.bundle import STORY_FILES
from evaluation.publishing.data import story
from evaluation.publishing.edition import Edition, passage_pks
from evaluation.publishing.site import ASSETS
from evaluation.releases.leaks import Leak, Placed, find_leaks, remarks_of, secrets_of
from evaluation.releases.models import ReleasedPassage
from vocabulary.table import PROSE

JSON_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"')
# A page marks the demo passages that it quotes, which are checked as stories. Their own text is escaped.
STORY = re.compile(rb"(?s)<!-- story -->.*?<!-- /story -->")
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".ico")
OUR_CODE = (".whl", "inspect_task.py", *ASSETS)  # the same for every install


def leaks_in(
    edition: Edition, files: dict[str, bytes], theirs: Iterable[tuple[str, bytes]] = ()
) -> list[Leak]:
    ours = (
        (name, data)
        for name, data in files.items()
        if name not in STORY_FILES and not name.endswith((*OUR_CODE, *PICTURES))
    )
    prose = [
        *_sources(edition),  # first, since they say better than a file's name what to change
        *((name, text) for name, data in ours for text in readings_of(STORY.sub(b"", data))),
        *(
            (f"Your own file {name}", text)
            for name, data in theirs
            if not name.lower().endswith(PICTURES)
            for text in readings_of(data)
        ),
    ]
    secrets = (*secrets_of(edition.release, passage_pks(edition.demo)), *edition.judged.secrets())
    return find_leaks(secrets, prose, _texts(edition.demo), _texts(edition.scored))


def _sources(edition: Edition) -> Iterator[Placed]:
    yield from remarks_of(edition.release) + edition.front.remarks
    for entry in edition.release.lexicon.entries.values():
        yield from ((f"The trope {entry.name} ({name})", getattr(entry, name)) for name in PROSE)
    for passage in (*edition.demo, *edition.scored):
        credit = story(passage)
        yield f"The citation of {passage.key}", credit["citation"]
        if passage in edition.demo:  # a scored passage may take its title from its own first line
            yield from ((f"The {name} of {passage.key}", credit[name]) for name in ("title", "work", "url"))


def _texts(passages: list[ReleasedPassage]) -> dict[int, Placed]:
    return {p.version.passage_id: (f"The {p.split} passage {p.key}", p.version.body.text) for p in passages}


def readings_of(data: bytes) -> set[str]:
    """Return a file's text as it is, and with the escapes of HTML and of JSON undone."""

    def unescaped(string: re.Match[str]) -> str:
        with suppress(ValueError):
            return f" {json.loads(string[0])} "
        return string[0]

    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8", errors="replace")
    return {text, html.unescape(re.sub(r"<[^<>]*>", " ", text)), JSON_STRING.sub(unescaped, text)}
