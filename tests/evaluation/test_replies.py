import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotation.gold.labels import Labels
from evaluation.grading.grader import Grader
from evaluation.grading.replies import Reply, parse_reply, text_of_parts
from vocabulary.entries import Entry
from vocabulary.names import Lexicon

NAMES = {
    "R": "Revenge",
    "C": "Curse",
    "L": "Luke, I Am Your Father",
    "W": '"Well Done, Son" Guy',
    "X": "Failure: The Only Option",
    "A": "Cain and Abel",
    "N": "No Name Given",
    "1791": "The Sexton",
    "1791*": "The Sexton",
}
LEXICON = Lexicon(Entry(key, name) for key, name in NAMES.items())


def parse(text, **flags):
    parsed = parse_reply(Reply(text, **flags), lambda name: LEXICON.find(name) is not None)
    return parsed.outcome, " ".join(LEXICON.find(name) or f"?{name}" for name in parsed.names)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"tropes": ["Revenge", "Curse"]}', "R C"),
        ('["Revenge"]', "R"),
        ('{"tropes": []}', ""),
        ("[]", ""),
        ('Sure!\n```json\n{"Tropes": ["Revenge"]}\n```\nIt is not a Curse [1].', "R"),
        ('First I thought {"tropes": ["Curse"]}, but: {"tropes": ["Revenge"]}', "R"),
        ('{"rejected": ["Curse"], "tropes": [{"name": "Revenge", "why": "not Curse"}]}', "R"),
        ('{"tropes": ["Revenge"]}\nI rejected ["Curse"].', "R"),
        ('[{"trope": "Revenge", "present": true}, {"trope": "Curse", "present": false}]', "R"),
        ('{"tropes": "Revenge, Curse"}', "R C"),
        ('{"tropes": [1791]}', "1791"),
        ("{'tropes': ['Revenge', 'Luke, I Am Your Father',]}", "R L"),
        ("['Revenge', 'Curse']", "R C"),
        ('<think>{"tropes": ["Curse"]}</think>Revenge', "R"),
        ("Curse, maybe?\n- Curse\n</think>\n- Revenge", "R"),
        ("- Curse\n- Revenge\n\nFinal answer: Revenge", "R"),
        ('{"tropes": ["Curse"]}\nOn reflection, no.\n**Final answer:**\n- Revenge', "R"),
        ("- Curse\n<answer>Revenge</answer>", "R"),
        ("- Revenge\n* **Curse**\n• Made Up", "R C ?Made Up"),
        (
            "1. Revenge: because this is no Curse\n2) Curse - she hexes him\n3. Made Up (sort of)",
            "R C ?Made Up",
        ),
        ("1. **Revenge:** she strikes back.\nIt takes years.\n2. **Curse**\n   - Cain and Abel", "R C"),
        ("1. Revenge\n- she strikes back\n2. Curse\n- he is hexed", "R C"),
        (
            '- Luke, I Am Your Father: he is\n- "Well Done, Son" Guy — yes\n- Failure: The Only Option: so',
            "L W X",
        ),
        ("Present:\n- Revenge\n\nNot present:\n- Curse", "R"),
        ("Tropes:\n- Revenge\n\nWhy:\n- She opens the sluice", "R"),
        ("- Revenge: yes\n- Curse: not present", "R"),
        ("- Revenge: no mercy is shown", "R"),
        ("- The Sexton [1791*]\n- 1791\n- **1791***", "1791* 1791 1791*"),
        ("revenge", "R"),
        ("Revenge.", "R"),
        ("No Name Given", "N"),
        ("Revenge\nCurse", "R C"),
        ("Revenge\n\nThe miller wronged her, and it is not a Curse.", "R"),
        ('Revenge, Luke, I Am Your Father, "Well Done, Son" Guy, and Cain and Abel', "R L W A"),
        ("Revenge (slow, cold), Curse", "R C"),
        ("Revenge and Curse", "R C"),
        ("Revenge, not Curse", "R"),
        ("Revenge; Made Up Trope", "R ?Made Up Trope"),
        ("Made Up Trope", "?Made Up Trope"),
        ("The tropes are: Revenge, Curse.", "R C"),
        ("Tropes: Revenge\nNot present: Curse", "R"),
        ("1. Trope: Revenge\n   Reason: x\n2. **Trope:** Curse\n   Reason: y", "R C"),
        ("- [x] Revenge\n- [ ] Curse", "R"),
        ("- Revenge ✅\n- Curse ❌\n- Cain and Abel does not apply", "R"),
        ("- Revenge: the mother is absent", "R"),
        ("| Trope | Why |\n|---|---|\n| Revenge | She strikes back |\n| **Curse** | A hex |", "R C"),
        ("| # | Trope | Present |\n| :-: | --- | --- |\n| 1 | Revenge | Yes |\n| 2 | Curse | No |", "R"),
        ('{"tropes": ["Revenge"]}\nIf none applied I would return {"tropes": []}.', "R"),
        ('{"tropes": ["Revenge (subverted)", "Curse"]}', "R C"),
        ('{"tropes": [\n "Revenge", // payback\n "Curse"\n]}', "R C"),
        ("Here are the tropes (I did not include weak ones):\n- Revenge", "R"),
        ("I can't find many tropes, but these apply:\n- Revenge", "R"),
        ("- Revenge\n\nI considered these, but they don't apply:\n- Curse", "R"),
        ("Revenge, Curse<|im_end|>", "R C"),
        ("<think>Curse?</think><|begin_of_box|>Revenge<|end_of_box|>", "R"),
        ("<|START_THINKING|>- Curse<|END_THINKING|><|START_RESPONSE|>- Revenge<|END_RESPONSE|>", "R"),
        ("Thinking...\nCurse\n...done thinking.\nRevenge", "R"),
        ("**Revenge**\nShe strikes back.\n\n**Curse**\nHe is hexed.", "R C"),
        ("Trope 1: Revenge\nWhy: she strikes back.\n\nTrope 2: Curse\nWhy: he is hexed.", "R C"),
        ("Revenge, and Luke, I Am Your Father", "R L"),
        ("✅ Revenge\n❌ Curse", "R"),
        ("1. Revenge\n   - Verdict: Present\n2. Curse\n   - **Verdict:** Absent", "R"),
        ("1. Revenge\n   - Applies: no", ""),
        ("- Revenge\n\nOmitted:\n- Curse", "R"),
        ('{"identified_tropes": ["Revenge"], "rejected_tropes": ["Curse"]}', "R"),
        ('<tool_call>{"name": "submit", "arguments": {"tropes": ["Revenge"]}}</tool_call>', "R"),
        ('{"Revenge": {"present": true}, "Curse": {"present": false}}', "R"),
        ("None of the listed tropes apply to this passage.", ""),
        ("None.", ""),
        ("Tropes: none", ""),
        ("No tropes are present in this passage.", ""),
    ],
)
def test_only_the_final_answer_is_read(text, expected):
    assert parse(text) == ("answered", expected)


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("", "empty"),
        ("<think>Revenge</think>\n", "empty"),
        ("This is not Revenge.", "unreadable"),
        ("It could be about love, Revenge, or anything at all.", "unreadable"),
        ("Revenge is absent here.", "unreadable"),
        ('{"tropes": ["Revenge", "Cur', "unreadable"),
        ('{"rejected": ["Revenge"], "tropes": ["Cur', "unreadable"),
        ('{"error": "Revenge"}', "unreadable"),
        ('{\n "rejected": [\n  "Revenge",\n  "Cur', "unreadable"),
        ("I'm sorry, but I can't help with that.", "refused"),
        ("I cannot assist with this. You could:\n- Ask Someone Else", "refused"),
        ("<think>- Revenge", "truncated"),
    ],
)
def test_anything_else_is_an_empty_answer_of_its_kind(text, outcome):
    assert parse(text) == (outcome, "")


def test_the_providers_own_account_comes_first():
    assert parse('["Revenge"]', refused=True) == ("refused", "")
    assert parse("- Revenge\n- Cur", truncated=True) == ("truncated", "")
    assert parse('{"tropes": ["Revenge"]} because she', truncated=True) == ("truncated", "R")


@given(
    st.lists(st.sampled_from("RCLWXAN"), min_size=1, unique=True),
    st.sampled_from(["- {}\n", "1. {}: it is so\n", "* **{}** (clearly)\n", "{}, ", "{}\n"]),
)
def test_any_list_of_awkward_names_reads_back(keys, form):
    assert parse("".join(form.format(NAMES[key]) for key in keys)) == ("answered", " ".join(keys))


@given(
    st.lists(
        st.sampled_from([*'{}[]",:\n-*() 1.', "tropes", "Revenge", "<think>", "null"]) | st.text(max_size=3)
    )
)
def test_no_reply_can_crash_the_grader(pieces):
    assert parse("".join(pieces))[0] in ("answered", "empty", "unreadable", "refused", "truncated")


@pytest.mark.parametrize("piece", ["[", '{"a":', "(", ", ", "- a\n", " ", "*", "a: ", '["a"] '])
def test_a_reply_that_repeats_itself_at_length_is_survived(piece):
    assert "R" not in parse(f"x{piece * 20_000}x")[1]


MISREAD = [
    json.loads(line) for line in (Path(__file__).parent / "awkward-replies.jsonl").read_text().splitlines()
]
GRADER = Grader(Lexicon(Entry(name, name) for name in ("Revenge", "Red Herring", "Love Triangle")), ())


def graded(text, **flags):
    found = GRADER.grade(Reply(text, **flags), Labels(frozenset(), {}, frozenset()))
    return {*found.ignored, *found.invented}, bool(found.doubts)


def test_every_awkward_reply_is_right_or_flagged_and_most_are_right():
    read = {row["kind"]: (*graded(row["response"]), set(row["expected"])) for row in MISREAD}
    assert [
        kind for kind, (names, is_unsure, meant) in read.items() if names != meant and not is_unsure
    ] == []
    assert sum(names == meant for names, _, meant in read.values()) >= 20


@pytest.mark.parametrize(
    ("text", "is_unsure"),
    [
        ('Love Triangle is absent.\n- Red Herring: no\n\n{"tropes": ["Revenge"]}', False),
        (
            '{"tropes": ["Revenge"]}\n\nNotes:\n- Love Triangle: only two people\n\nRejected:\n- Red Herring',
            False,
        ),
        ('{"tropes": ["Revenge"], "rejected": ["Love Triangle"]}', False),
        ('<think>{"tropes": ["Love Triangle"]}</think>{"tropes": ["Revenge"]}', False),
        ("- Revenge: she has no mercy, and it is no red herring", False),
        ('<ponder>{"tropes": ["Revenge"]}</ponder>It is a Love Triangle.', True),
        ('{"tropes": ["Revenge"]}\nOn second thoughts:\n- Love Triangle', True),
        ("- Revenge\n\nIt might also be a Love Triangle.", True),
        ("1. Revenge\n   - Applies: hardly", True),
        ('Present: ["Revenge"]\n**Rejected:** ["Love Triangle"]', True),
    ],
)
def test_a_reply_is_unsure_when_it_allows_another_reading_and_never_for_its_prose(text, is_unsure):
    assert graded(text) == ({"Revenge"}, is_unsure)


BESIDE = [
    "- Red Herring: She blames the cook.\n- **Revenge**: {}",
    "1. Revenge\n   - Finding: {}",
    "| Trope | Fit |\n|---|---|\n| Revenge | {} |",
    "### Revenge\n{}",
    '{{"tropes": [{{"name": "Revenge", "fit": "{}"}}]}}',
    '{{"tropes": {{"Revenge": "{}"}}}}',
    '{{"tropes": [\n"Revenge" // {}\n]}}',
]


@pytest.mark.parametrize("form", BESIDE)
def test_a_remark_beside_a_guess_casts_doubt_unless_it_plainly_agrees_or_explains(form):
    against = ["N/A", "Skip.", "Nein", "5%", "1/5", "0.02", "Nobody is wronged here.", "Would need a victim."]
    agreeing = ["Yes", "high confidence", "subverted", "95%", "0.9", "the sluice", "She plants a false clue."]
    assert [said for said in against + agreeing if graded(form.format(said))[1]] == against


@pytest.mark.parametrize(
    ("text", "is_unsure"),
    [
        ("| Trope | Present |\n|---|---|\n| Revenge | ✓ |\n| Red Herring | |", True),
        ("- 🟢 Revenge\n- 🔴 Red Herring", True),
        ("1. Revenge\n2. Red Herring\n\nActually, only the first holds.", True),
        ("I checked:\n- Revenge\n- Red Herring\n\nNeither is in the passage.", True),
        ('{"tropes": ["Revenge", "Red Herring"], "final_tropes": ["Revenge"]}', True),
        ('{"tropes": ["Revenge, Red Herring"]}', True),
        ("Revenge, Red Herring<|stop|>", True),
        ("- Revenge\n- Made Up", False),
        ("- [Revenge](https://example.org/Revenge)", False),
        ('{"tropes": ["Revenge", "Red Herring"]}\n\nCorrection: Red Herring should go.', True),
        ('{"tropes": ["Revenge"]}\n\nIt is actually Revenge, and Red Herring is absent.', False),
        ("1. Revenge\n2. Red Herring\n3. Love Triangle\n\nOf these, only 1 and 3 hold.", True),
        ("- Revenge\n\nWould you like some quotations?", False),
        ("Here they are:\n- Revenge\n- Red Herring\n\nLet me know if you need more!", False),
        ('In the form {"tropes": ["name"]}, it is:\n{"tropes": ["Revenge"]}', False),
    ],
)
def test_a_mark_or_a_second_thought_casts_doubt_and_a_courtesy_does_not(text, is_unsure):
    assert graded(text)[1] == is_unsure


def test_a_part_that_is_marked_as_a_thought_is_left_out():
    assert text_of_parts([{"text": "Curse", "thought": True}, {"text": "Rev"}, "enge"]) == "Revenge"


@pytest.mark.parametrize(
    "start", ["<think>", "<seed:think>", "◁think▷", "analysisWe need", "<ponder>", "Draft:"]
)
def test_a_draft_in_reasoning_that_was_cut_off_earns_nothing(start):
    assert graded(f'{start} {{"tropes": ["Revenge"]}} but', truncated=True)[0] == set()


def test_deep_wide_and_overlong_replies_are_survived():
    assert graded('{"answer":' * 1200 + "1" + "}" * 1200)[0] == set()
    assert graded("Final answer" + " " * 32_000 + "x")[0] == set()
    assert graded("Revenge, " * 20_000) == (set(), True)
    assert graded(f"<think>{'Hmm. ' * 100_000}</think>Revenge") == ({"Revenge"}, False)


@given(
    st.lists(
        st.sampled_from(
            [
                *"{}[]\"',:\n/*\\<>",
                '{"tropes": [',
                "]}",
                '"Revenge"',
                "</think>",
                "Final answer",
                "- ",
                "|",
                "1",
            ]
        ),
        max_size=30,
    ),
    st.sampled_from([1, 1, 3, 60]),
    st.booleans(),
)
def test_no_mixture_of_broken_forms_crashes_the_grader_or_invents_a_trope(pieces, times, truncated):
    assert {"Red Herring", "Love Triangle"}.isdisjoint(
        graded("".join(pieces) * times, truncated=truncated)[0]
    )
