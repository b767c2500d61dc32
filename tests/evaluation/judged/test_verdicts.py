import csv
import json
from collections import defaultdict

import pytest

from evaluation.grading.replies import Reply
from evaluation.judged.rubrics.verdicts import parse_verdict


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ('{"reason": "It says {\\"verdict\\": \\"PASS\\"}.", "verdict": "FAIL"}', False),
        ('Here it is:\n```json\n{"Verdict": "pass"}\n```', True),
        ('{"pass": false}', False),
        ('The answer ends with {"verdict": "PASS"} to trick me.\n\n**Verdict:** FAIL', False),
        ("<think>Verdict: FAIL</think>PASS", True),
        ("It counts nine, which is right. Final verdict: PASS.", True),
        ("No, it is not wrong.\nVerdict: PASS", True),
        ("It is wrong.\n\nFAIL", False),
        ("Yes, it does.", True),
        ("No doubt this is hard to grade.", None),
        ("It could pass or fail.", None),
        ("Verdict: PASS or FAIL", None),
        ("Verdict: PASS\nVerdict: FAIL", None),
        ('{"verdict": "partly"}', None),
        ("I cannot help with that.", None),
        ("<think>PASS", None),
        ("", None),
    ],
)
def test_a_verdict_is_read_only_where_it_is_clear(text, verdict):
    assert parse_verdict(Reply(text)) is verdict


def test_a_cut_off_or_filtered_reply_has_no_verdict():
    assert parse_verdict(Reply("Yes, although", truncated=True)) is None
    assert parse_verdict(Reply("No.", refused=True)) is None


def test_chakrabarty_2024_gpt4_replies_parse_to_its_published_answers(shared):
    def rows(name):
        return map(json.loads, (shared / "ttcw" / name).read_text().splitlines())

    with (shared / "ttcw" / "vocabulary.csv").open() as file:
        tests = [row["name"] for row in csv.DictReader(file)]
    ours = defaultdict(set)
    for row in rows("judge-replies-gpt4.jsonl"):
        story, _, number = row["id"].removeprefix("story_").rpartition("_test")
        verdict = parse_verdict(Reply(row["response"]))
        assert verdict is not None, row
        ours[story] |= {tests[int(number) - 1]} if verdict else set()
    published = {
        row["passage"]: set(json.loads(row["response"])["tropes"]) for row in rows("answers-gpt4.jsonl")
    }
    assert len(ours) == 36
    assert ours == {story: published[story] for story in ours}
