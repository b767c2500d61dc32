import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluation.grading.replies import Reply, parse_reply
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
