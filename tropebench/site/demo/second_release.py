"""The demo's second release: stories by writers who never saw the rules, their twins, and a recheck."""

from functools import partial, reduce
from importlib.resources import files
from typing import Any

import yaml

from annotation.twins.writing import add_twin
from evaluation.releases.freezing import freeze_on
from evaluation.releases.models import Gate, Release
from evaluation.releases.planning import Terms
from evaluation.runs.deferring import seek_baselines
from evaluation.runs.starting import store_replies
from tropebench.accounts.models import User
from tropebench.site.demo import replaying
from vocabulary.models import Benchmark

RELEASE, BEFORE_RECHECK = "demo-2", "demo-2-before-recheck"
DATA = files(__package__) / "second"
# The caveat is in the names, so that no table, chart or file can show a score without it.
ANSWERERS = {
    "Claude with rules (wrote and labelled these)": "replies-rules.jsonl",
    "Claude, names only (wrote and labelled these)": "replies-names.jsonl",
}
PROVENANCE = (
    "The same model wrote these passages, labelled them and gave these replies, which flatters its score. "
    "It replied afresh, from the prompt alone, to many passages at once. Its version is not on record."
)


def add_second_release(benchmark: Benchmark, adjudicator: User) -> None:
    for step in SECOND_STEPS.values():
        step(benchmark, adjudicator)


def _decide(when: str, benchmark: Benchmark, adjudicator: User) -> None:
    replaying.decide(benchmark, recorded("adjudication.yaml")[when], adjudicator)


def _recheck(name: str, benchmark: Benchmark, adjudicator: User) -> None:
    questions = replaying.rows_of(DATA / "model-labelled-rechecks.jsonl")
    release = benchmark.releases.get(name=name)
    replaying.recheck(release, [one for one in questions if one["release"] == name], adjudicator)


def recorded(name: str) -> Any:
    return yaml.safe_load((DATA / name).read_bytes())


def add_stories(benchmark: Benchmark) -> None:
    replaying.add_passages(benchmark, DATA / "stories")
    for twin in recorded("twins.yaml"):
        original = benchmark.passages.get(key=twin["of"])
        text = original.version.body.text
        edited = reduce(lambda text, edit: text.replace(edit["old"], edit["new"]), twin["edits"], text)
        add_twin(original, twin["trope"], edited, None)


def freeze_with_replies(benchmark: Benchmark, name: str) -> Release:
    """Freeze the passages that have recorded replies, which leaves out any that an owner has added."""
    replies = {
        model: {row["passage"]: [row["response"]] for row in replaying.rows_of(DATA / file)}
        for model, file in ANSWERERS.items()
    }
    answered = benchmark.passages.filter(key__in=set().union(*replies.values()))
    texts = frozenset(answered.values_list("key", "current__digest"))
    release = freeze_on(Terms(Gate.POOLED, texts=texts), benchmark, name, None)
    for model, given in replies.items():
        store_replies(
            release, model, {one: given[one.key] for one in release.passages.all()}, None, PROVENANCE
        )
    return release


SECOND_STEPS: dict[str, replaying.Step] = {
    "stories": lambda benchmark, _: add_stories(benchmark),
    "stories' readings": lambda benchmark, _: replaying.read(benchmark, DATA),
    "stories' second looks": lambda benchmark, _: replaying.look_again(benchmark, DATA),
    "decisions before the recheck": partial(_decide, "before_the_recheck"),
    "release before the recheck": lambda benchmark, _: freeze_with_replies(benchmark, BEFORE_RECHECK),
    "recheck": partial(_recheck, BEFORE_RECHECK),
    "decisions after the recheck": partial(_decide, "after_the_recheck"),
    "second release": lambda benchmark, _: seek_baselines(freeze_with_replies(benchmark, RELEASE)),
    "open recheck": partial(_recheck, RELEASE),
}
