"""Against a server whose log-probabilities are known: a token's is minus its length."""

import json
import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from evaluation.judged.gptscore.aspects import shipped
from evaluation.judged.gptscore.models import Scoring
from evaluation.leaderboard.board import Board
from tests.support import planted, story
from tests.support.asking import drain, price_after, start
from tests.support.story import command

pytestmark = pytest.mark.django_db(transaction=True)


def echoing(value=lambda prompt, token: -len(token), spell=str, echoes=True):
    def answer(prompt):
        tokens = re.findall(r"\s*\S+|\s+", prompt)
        values = [None, *(value(prompt, token) for token in tokens[1:]), -99]
        logprobs = {"tokens": [*map(spell, tokens), " more"], "token_logprobs": values}
        logprobs = logprobs if echoes else {name: listed[-1:] for name, listed in logprobs.items()}
        choice = {"index": 0, "text": " more", "finish_reason": "length", "logprobs": logprobs}
        usage = {"prompt_tokens": len(tokens), "completion_tokens": 1, "total_tokens": len(tokens) + 1}
        return json.dumps(
            {
                "id": "x",
                "object": "text_completion",
                "created": 0,
                "model": "m",
                "choices": [choice],
                "usage": usage,
            }
        ).encode()

    return answer


@pytest.fixture
def score(add, model_server, tmp_path):
    add()
    model_server.answer = echoing()

    def scores(rows, *options):
        return command(
            "gptscore", story.write(tmp_path / "texts.jsonl", rows), "--model=m", *options, "--json"
        )["scores"]

    return scores


def test_each_direction_the_best_reference_and_the_sum(score, model_server):
    row = {"text": "a bcd", "source": "the source", "references": ["efghi", "jk"]}
    assert score([row]) == [-3]
    assert model_server.requests[0]["prompt"] == "the source In other words, a bcd"
    assert score([row], "--sum") == [-6]
    assert [score([row], f"--direction={way}")[0] for way in ("reference", "reverse", "average")] == [
        -3,
        -3,
        -3,
    ]
    row = {"text": "a", "references": ["efghi", "jkl"]}
    assert [score([row], *way)[0] for way in ((), ["--direction=reverse"], ["--direction=average"])] == [
        -2,
        -4,
        -3,
    ]


def test_tokens_that_do_not_spell_the_text_are_counted(score, model_server):
    model_server.answer = echoing(spell=lambda token: token.replace("é", "\ufffd"))
    assert score([{"text": "a café", "source": "é"}]) == [-3.5]


def test_an_aspect_and_its_demonstrations_make_the_prompt_and_can_be_edited(
    score, model_server, curator, signed_in
):
    assert {key.rpartition("-")[0] for key in shipped()} == {
        "story",
        "summary",
        "dialogue",
        "data-to-text",
        "translation",
    }
    edit = {
        "task": "Tell it.",
        "definition": "Be brief.",
        "template": r"Q: {context}\nA: ",
        "context1": "one",
        "text1": "two",
    }
    assert (
        "one placeholder"
        in signed_in(curator).post("/gptscore/aspects/story-surprise/", edit | {"template": "{src}"}).text
    )
    signed_in(curator).post("/gptscore/aspects/story-surprise/", edit)
    score([{"text": "four", "source": "{three}"}], "--aspect=story-surprise")
    assert model_server.requests[0]["prompt"] == "Tell it. Be brief.\n\nQ: one\nA: two\n\nQ: {three}\nA: four"


def test_a_model_without_prompt_log_probabilities_is_refused_with_the_reason(score, model_server):
    model_server.answer = echoing(echoes=False)
    with pytest.raises(CommandError, match="did not return log-probabilities"):
        score([{"text": "a", "source": "b"}])
    command("model", "add", "m", "anthropic/a-chat-model")
    with pytest.raises(CommandError, match="hosted chat APIs"):
        score([{"text": "a", "source": "b"}])
    with pytest.raises(CommandError, match="column source: it is empty"):
        score([{"text": "a"}])


def test_the_page_scores_a_file_and_correlates_it_with_its_ratings(add, model_server, admin, signed_in):
    model_server.answer, client = echoing(), signed_in(admin)
    upload = SimpleUploadedFile("rated.csv", b"text,source,rating\na,s,5\nbb,s,3\ncccc,s,1\n")
    price_after(client, "/gptscore/", {"file": upload, "model": add().pk})
    start(
        client, Scoring.objects.get().get_absolute_url(), {"score": ""}
    )  # after leaving its price unanswered
    drain()
    url = Scoring.objects.get().get_absolute_url()
    assert client.get(url).context["correlations"][0].estimate.value == pytest.approx(1)
    assert ",-5.0,1.0," in client.get(f"{url}?csv").getvalue().decode()


def test_likelihood_is_a_protocol_of_its_own_and_is_regraded_for_nothing(add, model_server):
    benchmark = planted.plant(15, 0)
    release, last_words = planted.release(benchmark), (["Hazard"], ["Revenge"], ["Revenge", "Curse"])

    def value(prompt, token):
        true = next(last_words[n % 3] for n in range(15) if planted.prose(f"s{n}") in prompt)
        return -len(token) + 2 * (token.strip() in true)

    model_server.answer = echoing(value)
    add()
    with pytest.raises(CommandError, match="one sample"):
        command("run", "v1", "m", "--likelihood", "--samples=2")
    assert command("run", "v1", "m", "--likelihood", "--names-only", "--json")["runs"][0]["f1"] == 1
    assert [ranking.title for ranking in Board(release).rankings] == [
        "By how likely a model finds each trope's name"
    ]
    planted.release(benchmark, "v2")
    assert command("regrade", "v2", "--json")["moves"][0]["after"] == 1
    assert len(model_server.requests) == 15 * 5


def test_references_are_read_as_people_write_them_and_the_direction_is_shown(
    score, tmp_path, model_server, benchmark, admin, signed_in
):
    def prompts(row):
        model_server.requests.clear()
        path = story.write(tmp_path / "texts.csv", [{"text": "T", **row}])
        assert command("gptscore", path, "--model=m", "--json")["directions"] == ["reference"]
        return sorted(
            request["prompt"].removesuffix(" In other words, T") for request in model_server.requests
        )

    assert prompts({"references": json.dumps(["a/b 🚌", "c"]).replace("/", "\\/")}) == ["a/b 🚌", "c"]
    assert prompts({"Reference": "either | or"}) == ["either | or"]
    assert prompts({"reference": '["d", "e"]'}) == ["d", "e"]
    with pytest.raises(CommandError, match=r"no references\. Ignored 1 unknown column: target"):
        prompts({"target": "f"})

    client, page = signed_in(admin), Scoring.objects.first().get_absolute_url()
    assert "The direction is reference to text" in client.get(page).text
    assert b"reference" in b"".join(client.get(f"{page}?csv").streaming_content)
    for path in (page, "/gptscore/", "/gptscore/correlate/", "/gptscore/new-aspect/"):
        shown = client.get(path).context
        assert [tab.title for tab in (*shown["tabs"], *shown["sections"]) if tab.is_current] == [
            "Results",
            "Judged tracks",
        ]


RECORDED = (Path(__file__).parent / "llama_cpp_python.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", RECORDED, ids=["emoji", "accents"])
def test_a_real_servers_responses_give_the_local_score_unless_out_of_step(score, model_server, line):
    """These are llama-cpp-python 0.3.16's, for SmolLM2-135M-Instruct with a start token and without."""
    recorded = json.loads(line)
    rows = [{name: recorded[name] for name in ("source", "text")}]
    model_server.answer = lambda prompt: json.dumps(recorded["without_start"][prompt]).encode()
    with pytest.raises(CommandError, match="belong to the wrong tokens"):
        score(rows)
    model_server.answer = lambda prompt: json.dumps(recorded["with_start"][prompt]).encode()
    assert score(rows) == [pytest.approx(recorded["local"], abs=0.01)]
