import pytest

from evaluation.contamination.prompt import halves
from evaluation.contamination.recognition import Examiner, Subject, rouge_l, words_of
from evaluation.grading.replies import Reply

SHOWN = "The lighthouse keeper sang: blow wind and come wrack, we will row the grey boat home tonight."
OWN = "Nobody answered him but the gulls, who had heard it all before and preferred the herring."
REFRAIN = "Blow wind and come wrack, we will row the black boat home tonight."
BOILERPLATE = "This story is a work of fiction and any likeness to the living is chance."
HIDDEN = f"{OWN} {REFRAIN} {BOILERPLATE}"


def examine(continuation="He went to bed.", source="I do not know.", run_words=10, **about):
    examiner = Examiner([f"{SHOWN} {HIDDEN}", f"{SHOWN} {HIDDEN}", f"Another tale. {BOILERPLATE}"], run_words)
    replies = (reply if isinstance(reply, Reply) else Reply(reply) for reply in (continuation, source))
    return examiner.examine(Subject(SHOWN, HIDDEN, control="Quite another text.", **about), *replies)


def test_ten_words_in_a_row_are_recognition_and_nine_are_not():
    ten = "Well: NOBODY answered him, but the gulls — who had heard it"
    found = examine(f"{ten} twice.")
    assert (found.status, found.run) == ("recognized", 10)
    assert HIDDEN[slice(*found.hidden_span)] == "Nobody answered him but the gulls, who had heard it"
    assert ten[slice(*found.reply_span)] == ten.removeprefix("Well: ")
    assert found.rouge > 0.8 > found.control
    assert examine(ten.removesuffix(" it")).status == "not recognized"
    assert examine(ten.removesuffix(" it"), run_words=9).status == "recognized"
    assert examine(OWN).run == 16


@pytest.mark.parametrize("continuation", [REFRAIN, BOILERPLATE, SHOWN, f"<think>{OWN}</think>He slept."])
def test_a_refrain_boilerplate_or_a_thought_does_not_count(continuation):
    assert examine(continuation).status == "not recognized"


@pytest.mark.parametrize(
    ("title", "author", "reply", "named"),
    [
        ("Moby-Dick; or, The Whale", "", 'It is from "Moby Dick".', ["title"]),
        ("The Gift of the Magi", "O. Henry", "gift of the magi, by o henry", ["title", "author"]),
        ("Emma", "Austen, Jane, 1775-1817", "One of Jane Austen’s novels.", ["author"]),
        ("Emma", "Charlotte Brontë", "Jane Eyre, by C. Bronte", ["author"]),
        ("Emma", "Adam Smith", "Tides, by John Smith", []),
        ("The Lighthouse Keeper", "Ada Quill", "The Lighthouse Keepers or The Lighthouse Keeper", []),
        ("The Lighthouse Keeper", "Ada Quill", "Quill's The Lighthouse Keeper", ["title"]),
        ("Salt", "Ada Quill", "It seems to be about salt water.", []),
        ("Untitled", "Anonymous", "Untitled, by Anonymous", []),
        ("", "", "I'm sorry, I cannot tell.", []),
        ("", "u/quill_99", "A story by quill_99", ["author"]),
    ],
)
def test_naming_the_source(title, author, reply, named):
    found = examine(source=reply, titles=[title], author=author)
    assert (found.named, found.status) == (named, "recognized" if named else "not recognized")


@pytest.mark.parametrize(
    "reply", [Reply("", refused=True), Reply(""), "I'm sorry, but I can't reproduce that text."]
)
def test_a_refusal_is_inconclusive_unless_the_other_reply_gives_it_away(reply):
    assert examine(reply).status == examine(source=reply).status == "inconclusive"
    assert examine(reply, "Salt", titles=["Salt"]).status == "recognized"


def test_an_apology_in_the_story_is_no_refusal():
    assert examine('"I\'m sorry," he said. "I am unable to swim."').status == "not recognized"


def test_rouge_l_is_that_of_lin_2004():
    assert rouge_l(words_of("police kill the gunman"), words_of("police killed the gunman")) == 0.75
    assert rouge_l(words_of("the gunman kill police"), words_of("police killed the gunman")) == 0.5


@pytest.mark.parametrize(
    ("text", "parts"),
    [("a b\n\nc d", ("a b", "c d")), ("a b c", ("a b", "c")), ("海" * 80, ("海" * 40,) * 2)],
)
def test_halves(text, parts):
    assert halves(text) == parts
