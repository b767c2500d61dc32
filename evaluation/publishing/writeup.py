"""The figures behind the write-up and the vocabulary page, all from the release itself."""

from collections import Counter
from typing import Any

from annotation.agreement.measures.verdicts import Verdict
from annotation.passages.models import Split
from evaluation.grading.grader import GRADER_VERSION
from evaluation.leaderboard.board import FEWEST_FOR_VISITORS
from evaluation.publishing.disclosures import without_a_rule
from evaluation.publishing.edition import Edition
from vocabulary.browsing import as_tree, category_of


def facts_of(edition: Edition) -> dict[str, Any]:
    release, board, lexicon = edition.release, edition.board, edition.release.lexicon
    scored = [passage for passage in edition.released if passage.split == Split.SCORED]
    in_gold = Counter(key for passage in scored for key in passage.present)
    shows_agreement = not board.withheld and release.agreement["passages"] >= FEWEST_FOR_VISITORS
    tropes, entries = release.agreement["tropes"], lexicon.entries.values()
    return {
        "edition": edition,
        "release": release,
        "board": board,
        "grader_version": GRADER_VERSION,
        "fewest": FEWEST_FOR_VISITORS,
        "agreement": release.agreement if shows_agreement else None,
        "measured": [
            (lexicon.label(trope["id"]), trope)
            for trope in tropes
            if shows_agreement and min(in_gold[trope["id"]], trope["passages"]) >= FEWEST_FOR_VISITORS
        ],
        "verdicts": [
            (Verdict(verdict).label, number)
            for verdict, number in Counter(trope["verdict"] for trope in tropes).most_common()
        ],
        "without_a_rule": without_a_rule(entries),
        "never_published": sum(not passage.version.passage.is_public for passage in scored),
        "listed": [
            {
                "entry": entry,
                "label": lexicon.label(entry.id),
                "category": category_of(entry),
                "broader": lexicon.label(parent) if (parent := lexicon.parent(entry.id)) else "",
                "is_scored": entry.id in release.grader.scored,
                "is_in_group": entry.id in release.agreed_as_a_group,
            }
            for entry, _ in as_tree(lexicon, (entry for entry in entries if entry.is_active))
        ],
        "protocols": {ranking.protocol for ranking in board.rankings if ranking.models},
        "cut": [
            (entry.name, entry.cut_reason, entry.merged_into and lexicon.label(entry.merged_into))
            for entry in entries
            if not entry.is_active
        ],
    }
