import pytest

from tropebench.errors import UserError
from vocabulary.browsing import as_tree, search
from vocabulary.checks import findings
from vocabulary.entries import Entry
from vocabulary.names import Lexicon, new_id

RULE = {"present_when": "A rifle hangs there.", "absent_when": "Never."}
LEXICON = Lexicon(
    [
        Entry("gun", "Chekhov's Gun", aliases=("Planted Prop",), **RULE),
        Entry("fiance", "Runaway Fiancé", present_when="She flees at gunpoint.", broader="gun"),
        Entry("1791", "The Sexton", **RULE),
        Entry("1791*", "The Sexton", **RULE),
        Entry("old", "Loaded Rifle", status="cut", merged_into="gun"),
        Entry("kami", "かみ", **RULE),
        Entry("gami", "がみ", **RULE),
    ]
)


@pytest.mark.parametrize(
    ("reference", "key"),
    [
        ("CHEKHOV’S  GUN.", "gun"),
        ("chekhovs-gun", "gun"),
        ("planted prop", "gun"),
        ("Loaded Rifle", "gun"),
        ("runaway fiance", "fiance"),
        ("1791", "1791"),
        ("1791*", "1791*"),
        ("The Sexton [1791*]", "1791*"),
        ("the sexton (1791)", "1791"),
        ("がみ", "gami"),
        ("The Sexton", None),
        ("Chekhov's Gun [1791]", None),
        ("GUN", None),
        ("Chekov's Gun", None),
        ("Chekhov", None),
    ],
)
def test_names_match_loosely_and_ids_exactly(reference, key):
    assert LEXICON.find(reference) == key


def test_a_repeated_name_is_shown_with_its_id_and_needs_it():
    assert [LEXICON.label(key) for key in ("gun", "1791*")] == ["Chekhov's Gun", "The Sexton [1791*]"]
    with pytest.raises(UserError, match=r"ids 1791, 1791\*"):
        LEXICON.require("The Sexton")


def test_checks_name_a_cycle_a_clash_and_a_missing_rule():
    more = [
        Entry("a", "A", broader="b", aliases=("planted prop",), **RULE),
        Entry("b", "B", broader="a", **RULE),
    ]
    assert [(f.kind, set(f.ids)) for f in findings(Lexicon([*LEXICON.entries.values(), *more]))] == [
        ("cycle", {"a", "b"}),
        ("clash", {"gun", "a"}),
        ("clash", {"1791", "1791*"}),
        ("missing rule", {"fiance"}),
    ]


def test_a_new_id_is_readable_and_unused():
    assert new_id('"Well Done, Son" Guy', ()) == "well-done-son-guy"
    assert new_id("Chekhov's Gun", {"chekhovs-gun"}) == "chekhovs-gun-2"


def test_search_puts_names_before_rules():
    assert [entry.id for entry in search(LEXICON.entries.values(), "GUN ")] == ["gun", "fiance"]
    assert [entry.id for entry in search(LEXICON.entries.values(), "prop hangs")] == ["gun"]


def test_a_narrower_trope_is_listed_under_its_broader_one():
    listed = [(entry.id, depth) for entry, depth in as_tree(LEXICON, LEXICON.entries.values())]
    assert listed[:3] == [("gun", 0), ("fiance", 1), ("old", 0)]
