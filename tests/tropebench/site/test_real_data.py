import json

import pytest

from tests.support.story import command, write
from vocabulary.models import Benchmark

MODELS = ("gpt4", "claude3-opus", "gemini-pro")


@pytest.fixture
def ttcw(shared):
    """Chakrabarty et al., "Art or Artifice?", CHI 2024; labelled by their experts."""
    return shared / "ttcw"


def published(ttcw, model):
    return json.loads((ttcw / "expected.json").read_text())["published_scores"][model]


def rounded(result):
    return {name: round(result[name], 2) for name in ("precision", "recall", "f1")}


@pytest.mark.parametrize("model", MODELS)
def test_grade_gives_the_scores_of_chakrabarty_2024(ttcw, model):
    files = ("--vocabulary", ttcw / "vocabulary.csv", "--gold", ttcw / "gold.jsonl")
    result = command("grade", *files, "--answers", ttcw / f"answers-{model}.jsonl", "--json")
    assert rounded(result) == published(ttcw, model)


def test_a_benchmark_gives_the_alphas_and_scores_of_chakrabarty_2024(ttcw, db):
    for name in ("vocabulary.csv", "passages.jsonl", "labels.csv", "gold.jsonl"):
        command("import", name.partition(".")[0], ttcw / name)
    agreement = command("agreement", "--json")
    alphas = json.loads((ttcw / "expected.json").read_text())["recomputed_alpha"]
    assert {trope["name"]: trope["alpha"] for trope in agreement["tropes"]} == pytest.approx(alphas, abs=1e-6)
    assert (agreement["passages"], agreement["pooled_kappa"], agreement["tropes"][0]["kappa"]) == (
        48,
        None,
        None,
    )

    assert command("release", "v1", "--gate", "off", "--json")["agreement_measured"] is False
    for model in MODELS:
        [run] = command("run", "v1", model, "--answers", ttcw / f"answers-{model}.jsonl", "--json")["runs"]
        assert (run["status"], rounded(run)) == ("complete", published(ttcw, model))
    rows = command("leaderboard", "v1", "--json")["rows"]
    assert [row["model"] for row in rows[:3]] == ["claude3-opus", "gpt4", "gemini-pro"]
    assert all(row["f1_low"] < row["f1"] < row["f1_high"] for row in rows[:3])


def test_the_folktale_index_works_beside_another_benchmark(shared, benchmark, curator, signed_in, tmp_path):
    index, tales = shared / "folktales" / "atu_index.csv", shared / "folktales" / "tales.jsonl"
    atu = ("--benchmark", "atu", "--json")
    report = command(
        "import",
        "vocabulary",
        index,
        "--map",
        "atu_id=id",
        "--map",
        "tale_name=name",
        "--map",
        "chapter=category",
        *atu,
    )
    assert len(report["added"]) == 2247
    assert any("told apart by id" in warning for warning in report["warnings"])
    command("import", "passages", tales, "--map", "source=citation", *atu)
    command("import", "gold", tales, "--map", "id=passage", "--map", "atu_ids=tropes", *atu)
    assert command("release", "all", "--gate", "off", *atu)["scored_tropes"] == 2247

    typed = [json.loads(line) for line in tales.read_text().splitlines()]
    # Right on every second tale, and one wrong guess on the others: all the ids that it needs are exact.
    answers = [
        {"passage": tale["id"], "response": json.dumps({"tropes": ["1791*"] if n % 2 else tale["atu_ids"]})}
        for n, tale in enumerate(typed)
    ]
    [run] = command("run", "all", "half", "--answers", write(tmp_path / "a.jsonl", answers), *atu)["runs"]
    hits, misses = (sum(len(set(tale["atu_ids"])) for tale in typed[start::2]) for start in (0, 1))
    assert (run["tp"], run["fp"], run["fn"]) == (hits, 75, misses)

    used = {key for tale in typed for key in tale["atu_ids"]}
    assert command("subset", "--used-in-gold", *atu)["in_use"] == len(used)
    assert command("release", "used", "--gate", "off", *atu)["scored_tropes"] == len(used)
    assert command("subset", "--all", *atu)["in_use"] == 2247
    assert Benchmark.objects.get(slug="tales").revision == 1
    assert "Page 1 of 12" in signed_in(curator).get("/b/atu/vocabulary/").text
