"""What a reader should know before trusting the scores, worked out from the release itself."""

from collections import Counter
from collections.abc import Iterable, Iterator

from annotation.passages.models import Passage, Source, Split
from annotation.workbench.credit import credited_for
from evaluation.publishing.edition import Edition
from evaluation.releases.models import ReleasedPassage
from evaluation.releases.readiness import MODEL_LABELLED, read_by_their_writer
from evaluation.runs.prompt import ELSEWHERE
from tropebench.wording import count, some
from vocabulary.entries import Entry
from vocabulary.names import fold
from vocabulary.starter import starter

MODEL_WRITTEN = "model-written"  # in a passage's author or in the benchmark's notice
SOURCES = {
    Source.OWN: "the publisher's own",
    Source.OBSCURE: "from little-known works",
    Source.REDDIT: "from Reddit",
    Source.OTHER: "from other sources",
}


def disclosures_of(edition: Edition) -> list[tuple[str, str]]:
    scored = [passage for passage in edition.released if passage.split == Split.SCORED]
    parts = {
        "The rules": _rules(edition),
        "The passages": _passages(edition, scored),
        "The labels": _labels(edition),
        "What is tested": _coverage(edition),
        "The replies": _replies(edition),
    }
    return [(title, text) for title, said in parts.items() if (text := " ".join(filter(None, said)))]


def _rules(edition: Edition) -> Iterator[str]:
    entries = [entry for entry in edition.release.lexicon.entries.values() if entry.is_active]
    # Either half of a rule is enough, since an owner who edits one half has not written the whole.
    written = {
        text for entry in starter().entries.values() for text in (entry.present_when, entry.absent_when)
    }
    by_model = sum(entry.present_when in written or entry.absent_when in written for entry in entries)
    if by_model:
        yield f"A language model wrote {_share(by_model, len(entries), 'rule')}, at least in part."
    if bare := without_a_rule(entries):
        yield f"A written rule is lacking for {_share(bare, len(entries), 'trope')}."
    if rest := len(entries) - by_model - bare:
        yield f"The publisher wrote, rewrote or imported {count(rest, 'rule')}."
    names = {fold(entry.name) for entry in starter().entries.values()}
    if known := sum("tvtropes.org" in entry.url or fold(entry.name) in names for entry in entries):
        yield (
            f"The names of {_share(known, len(entries), 'trope')} are those of TV Tropes, which has no part "
            "in this benchmark. A model may know them from its training."
        )


def without_a_rule(entries: Iterable[Entry]) -> int:
    return sum(entry.is_active and not (entry.present_when or entry.absent_when) for entry in entries)


def _passages(edition: Edition, scored: list[ReleasedPassage]) -> Iterator[str]:
    sources = Counter(passage.source for passage in scored).most_common()
    for source, number in sources:
        share = _share(number, len(scored), "scored passage")
        yield f"{share[0].upper()}{share[1:]} {'is' if number == 1 else 'are'} {SOURCES[Source(source)]}."
    if by_model := sum(MODEL_WRITTEN in one.version.passage.author.casefold() for one in scored):
        yield f"A language model wrote {_share(by_model, len(scored), 'passage')}."
    elif MODEL_WRITTEN in edition.notice.casefold():
        yield "Some or all of them are model-written."
    if twins := sum(bool(passage.twin_of) for passage in scored):
        yield f"{count(twins, 'is a twin', 'are twins')} of another, edited to add or remove one trope."
    if own := len(read_by_their_writer(edition.release, scored)):
        yield f"{count(own, 'was', 'were')} written by one of the readers."


def _labels(edition: Edition) -> Iterator[str]:
    release = edition.release
    if MODEL_LABELLED in edition.notice.casefold():
        yield "The labels are model-labelled: the readers and the curator were models, and not people."
    if release.agreement_measured:
        yield "Readers labelled each passage apart, and a curator settled their differences."
    else:
        yield "Some or all were imported or come from one reader, so no agreement was measured."
    passages = Passage.objects.filter(pk__in=release.remaining_passages().values("version__passage"))
    if names := credited_for(edition.benchmark, passages):
        yield f"The readers were {some(names, len(names))}, and any who chose not to be named."


def _replies(edition: Edition) -> Iterator[str]:
    rows = [row for ranking in edition.board.rankings for row in ranking.models]
    yield from dict.fromkeys(row.run.provenance for row in rows)
    if names := [row.run.name for row in rows if row.run.protocol == ELSEWHERE and not row.run.provenance]:
        yield f"The replies of {some(names)} were gathered elsewhere, and their prompt is not on record."
    for row in rows:
        if row.score.clarified:
            replies = count(row.score.clarified, "reply", "replies")
            yield f"For {row.run.name}, a person said what {replies} meant, and the score goes by that."


def _coverage(edition: Edition) -> Iterator[str]:
    release, board = edition.release, edition.board
    listed = sum(entry.is_active for entry in release.lexicon.entries.values())
    scored = count(len(release.scored), "is", "are")
    yield f"Models choose from {count(listed, 'trope')}, of which {scored} scored."
    if not board.withheld:
        yield f"{count(board.occurring, 'of those occurs', 'of those occur')} in at least one scored passage."


def _share(part: int, whole: int, noun: str) -> str:
    return f"all {count(whole, noun)}" if 1 < part == whole else f"{part:,} of the {count(whole, noun)}"
