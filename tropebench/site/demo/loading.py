"""Loading the demo, by replaying its history."""

from dataclasses import replace
from importlib.resources import files
from itertools import pairwise
from typing import Any

import yaml
from django.db import transaction
from django.db.models import Count, QuerySet

from annotation.adjudication.reversing import reopen
from evaluation.judged.rubrics import transfer as rubrics
from evaluation.judged.writing import transfer as writing
from evaluation.rechecks.progress import running_recheck
from evaluation.releases.freezing import freeze
from evaluation.releases.models import Gate
from evaluation.runs.deferring import seek_baselines
from evaluation.runs.prompt import preamble
from tropebench.accounts.models import User
from tropebench.accounts.people import find_person, save_person
from tropebench.errors import UserError
from tropebench.files.report import Edit
from tropebench.site.demo import replaying
from tropebench.site.demo.recordings import replay
from tropebench.site.demo.second_release import RELEASE as SECOND_RELEASE
from tropebench.site.demo.second_release import SECOND_STEPS, add_second_release
from vocabulary.benchmarks import create_benchmark
from vocabulary.entries import Entry
from vocabulary.models import Benchmark
from vocabulary.revising import revise
from vocabulary.snapshot import vocabulary_of
from vocabulary.starter import starter

SLUG = "demo"
RELEASE = "demo-1"
NOTICE = "Demo data: the passages that came with it are model-written, and their labels are model-labelled."
ADJUDICATOR = "model-adjudicator"
READERS = {"model-reader-a", "model-reader-b"}
DATA = files(__package__)
IS_INSTALLED = (DATA / "adjudication.yaml").is_file()  # the wheel in a published bundle leaves it out


@transaction.atomic
def load_demo() -> bool:
    """Load the demo, and return False if it was loaded before."""
    is_new = begin_demo()
    finish_demo()
    return is_new


def begin_demo() -> bool:
    """Make the demo's benchmark, with all its steps still to take. Return False if there is one already."""
    if Benchmark.objects.filter(is_demo=True).exists():
        return False
    if not IS_INSTALLED:
        raise UserError("This copy of TropeBench came with a published bundle, and has no demo.")
    if Benchmark.objects.filter(slug=SLUG).exists():
        raise UserError(f'The demo needs the name "{SLUG}", which one of your benchmarks has.')
    first = next(iter(STEPS))
    create_benchmark(
        Benchmark(slug=SLUG, name="Demo", notice=NOTICE, is_demo=True, next_demo_step=first), None
    )
    return True


def half_loaded() -> QuerySet[Benchmark]:
    return Benchmark.objects.exclude(next_demo_step="")


def steps_taken(demo: Benchmark | None) -> tuple[int, int]:
    """Return how many of the demo's steps have been taken, and how many there are."""
    return [*STEPS, ""].index(demo.next_demo_step if demo else ""), len(STEPS)


def finish_demo() -> None:
    """Take the steps that a half-loaded demo has left. Any number of processes may share them."""
    while IS_INSTALLED and half_loaded().exists():
        take_step()


@transaction.atomic
def take_step() -> None:
    """Take the demo's next step. Each is short, so that people can save their own work between them."""
    if benchmark := half_loaded().select_for_update(no_key=True).first():
        STEPS[benchmark.next_demo_step](benchmark, _adjudicator())
        following = dict(pairwise([*STEPS, ""]))[benchmark.next_demo_step]
        half_loaded().update(next_demo_step=following)


@transaction.atomic
def extend_demo() -> bool:
    """Add the second release to a demo that has only the first, and say whether there was such a demo."""
    benchmark = Benchmark.objects.filter(is_demo=True).exclude(releases__name=SECOND_RELEASE).first()
    if benchmark is None or not IS_INSTALLED:
        return False
    if not _is_as_loaded(benchmark):
        raise UserError(
            f"{SECOND_RELEASE} was not added, since this demo's rules, passages or readers have changed, or "
            "a recheck is running. To see it, start with another TROPEBENCH_HOME."
        )
    add_second_release(benchmark, _adjudicator())
    return True


def _is_as_loaded(benchmark: Benchmark) -> bool:
    """Say whether the recorded labels and replies would still be true of this demo."""
    readers = benchmark.annotators.filter(is_active=True, is_annotator=True, username__in=READERS)
    ours, shipped = (preamble(one, names_only=False) for one in (vocabulary_of(benchmark), starter()))
    edited = benchmark.passages.annotate(n=Count("versions")).filter(n__gt=1)
    in_the_way = benchmark.passages.filter(key__regex=r"^s\d\d(-twin)?$")
    has_its_readers = readers.count() == benchmark.readers_per_passage == len(READERS)
    return ours == shipped and has_its_readers and not (edited or in_the_way or running_recheck(benchmark))


def _adjudicator() -> User:
    if (found := find_person(ADJUDICATOR)) is None:
        save_person(found := User(username=ADJUDICATOR, is_curator=True), None)
    return found


def add_first_release(benchmark: Benchmark) -> None:
    for step in FIRST_STEPS.values():
        step(benchmark, _adjudicator())


def _gather(benchmark: Benchmark, adjudicator: User) -> None:
    revise(benchmark, rules_as_read(), None, Edit.MEANING, "Taken from the starter vocabulary")
    replaying.add_passages(benchmark, DATA / "passages")
    replaying.read(benchmark, DATA)


def _release(benchmark: Benchmark, adjudicator: User) -> None:
    _adjudicate(benchmark, adjudicator)
    seek_baselines(freeze(benchmark, RELEASE, Gate.ON, None))


def _add_suites(benchmark: Benchmark, adjudicator: User) -> None:
    benchmark.annotators.add(*User.objects.filter(is_annotator=True, is_curator=True))
    for slug in rubrics.shipped_for(benchmark):
        rubrics.load_shipped(benchmark, slug, None)
    writing.load_shipped(benchmark, writing.DEMO, None)


def rules_as_read() -> list[Entry]:
    """Return the vocabulary as the demo's two readers had it, before any rule was sharpened."""
    earlier = {trope["id"]: trope["as_read"] for trope in _adjudication()["sharpened"]}
    return [replace(entry, **earlier.get(key, {})) for key, entry in starter().entries.items()]


def _adjudication() -> Any:
    return yaml.safe_load((DATA / "adjudication.yaml").read_bytes())


def _adjudicate(benchmark: Benchmark, adjudicator: User) -> None:
    history = _adjudication()
    for trope in history["sharpened"]:
        revise(benchmark, [starter().entries[trope["id"]]], adjudicator, Edit.MEANING, trope["note"])
    for key, trope in history["sent_back"].items():
        reason = "One reader accepted it only on a second look."
        reopen(benchmark.passages.get(key=key), trope, reason, adjudicator)
    replaying.decide(benchmark, history["decisions"], adjudicator)


FIRST_STEPS: dict[str, replaying.Step] = {
    "passages": _gather,
    "second looks": lambda benchmark, _: replaying.look_again(benchmark, DATA),
    "release": _release,
    "runs": lambda benchmark, _: replay(benchmark.releases.get(name=RELEASE)),
}
STEPS = {**FIRST_STEPS, **SECOND_STEPS, "suites": _add_suites}
