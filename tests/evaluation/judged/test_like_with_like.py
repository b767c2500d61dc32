"""After any order of partial runs, failures and edits, ranked entries have been measured on the same work."""

import json
import random
import re
from collections import defaultdict
from contextlib import suppress
from itertools import count
from statistics import fmean
from zlib import crc32

import pytest

from evaluation.calls.dispatcher import Dispatcher
from evaluation.calls.queueing import Limits
from evaluation.judged import work
from evaluation.judged.rubrics.models import RubricSuite
from evaluation.judged.rubrics.plan import RubricPlan
from evaluation.judged.rubrics.questions import Wording, save_question
from evaluation.judged.suites import create_suite
from evaluation.judged.writing.models import Entry, Metric, Task, WritingSuite
from evaluation.judged.writing.plan import WritingPlan
from tests.support.asking import drain
from tests.support.model_server import Refuse
from tests.support.story import command
from tropebench.errors import UserError

pytestmark = pytest.mark.django_db(transaction=True)

SEEDS, STEPS = range(4), 14


def luck(*parts):
    return crc32(repr(parts).encode()) >> 8


class World:
    """Three models and two judges, of which one may be in trouble on one subject."""

    def __init__(self, seed, add, server):
        self.rng, self.trouble = random.Random(seed), (None, "", None)
        self.models = [add(name=name, litellm_id=f"openai/{name}") for name in ("m0", "m1", "m2")]
        self.judges = [add(name=name, litellm_id=f"openai/{name}") for name in ("j0", "j1")]
        server.answer_as = self._answer

    def _answer(self, model, message):
        name, subject, reply = self.trouble
        return reply if model == name and re.search(subject, message, re.S) else self.reply(model, message)

    def some(self, things):
        return [one.pk for one in self.rng.sample(list(things), self.rng.randint(1, len(things)))]

    def carry_out(self, plan):
        """Run a plan to its end, or stop it after its first stage, with or without some trouble."""
        rng = self.rng
        who, subject = (
            rng.choice(self.models + self.judges * 3),
            rng.choice(["q0", "q1", "m0 on", "m1 on q1"]),
        )
        self.trouble = (
            who.name,
            subject,
            rng.choice([Refuse(400), Refuse(401)] + ["Hm."] * 3 * (who in self.judges)),
        )
        self.trouble = self.trouble if rng.random() < 0.5 else (None, "", None)
        with suppress(UserError):
            started = work.start(plan, Limits(), None)
            if rng.random() < 0.2:
                Dispatcher().drain()
                work.stop(started, "Stopped.")
        drain()
        self.trouble = (None, "", None)

    def play(self, acts, check, finish):
        """Check the board after each act; and at the end, that a whole run ranks every entry."""
        for _ in range(STEPS):
            self.rng.choice(acts)()
            check()
        finish()
        assert check() == len(self.models)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_ranked_pass_rate_is_over_all_questions_by_the_present_judge_and_rubrics(
    seed, benchmark, add, model_server
):
    world, suite = (
        World(seed, add, model_server),
        create_suite(RubricSuite(benchmark=benchmark, slug="s", name="S"), None),
    )
    rng = world.rng

    def reply(model, message):
        if found := re.search(r'(?s)PASS when: (\S+).*grade:\n"(.*)"', message):
            return "PASS" if luck(model, *found.groups()) % 2 else "FAIL"
        return f"{model} on {message}"

    def edit(key=None):
        key = key or f"q{rng.randrange(4)}"
        save_question(suite, Wording(key, key, f"rule{rng.randrange(3)}", "else"), None)

    def retire():
        suite.questions.exclude(key="q0").filter(key=f"q{rng.randrange(4)}").update(
            is_retired=rng.random() < 0.5
        )

    def run():
        judge, samples = rng.choice(world.judges).pk, rng.randint(1, 2)
        world.carry_out(RubricPlan(suite.pk, world.some(world.models), judge, samples=samples))

    def change_judge():
        RubricSuite.objects.update(judge=rng.choice(world.judges))

    def check():
        shown, questions = command("rubrics", "show", "s", "--json"), suite.questions.filter(is_retired=False)
        ranked = [row for row in shown["rows"] if row["pass_rate"] is not None]
        for row in ranked:
            verdicts = (
                luck(shown["judge"], q.rubric.pass_when, f"{row['model']} on {q.text}") % 2 for q in questions
            )
            assert row["pass_rate"] == pytest.approx(fmean(verdicts))
            assert all(cell["pass"] + cell["fail"] for cell in row["questions"])
        assert shown["rows"][: len(ranked)] == ranked
        assert all(row["missing"] for row in shown["rows"][len(ranked) :])
        return len(ranked)

    world.reply = reply
    edit("q0"), edit("q1")
    whole = ("rubrics", "run", "s", "m0", "m1", "m2", "--judge=j0", "--samples=1", "--ask-again")
    world.play([run, run, run, edit, retire, change_judge], check, lambda: command(*whole))


@pytest.mark.parametrize("seed", SEEDS)
def test_ranked_entries_have_usable_marks_on_the_same_tasks_judges_and_metrics(
    seed, benchmark, add, model_server
):
    world = World(seed, add, model_server)
    rng, suite = (
        world.rng,
        create_suite(WritingSuite(benchmark=benchmark, slug="s", name="S", drafts=2), None),
    )
    kept = ["hook", Metric.objects.exclude(key="hook").first().key]
    Metric.objects.exclude(key__in=kept).update(is_retired=True)
    takes = defaultdict(count)
    entries = [Entry.objects.create(suite=suite, key=model.name, model=model) for model in world.models]

    def reply(model, message):
        """A mark depends on the judge and the work alone, so entries on the same work must tie."""
        brief = re.search(r"Brief: (.*)", message)[1]
        if "The draft to judge" not in message:
            return f"Words by w{model} on {brief}, take {next(takes[model, brief]) % 2}, and some more."
        if model == "j0" and "Is it good" in message and re.search(r"m2 on [^,]*, take 0", message):
            return "Hm."  # one mark of one draft is always lost
        score = 85 + luck(model, brief, re.search(r"The metric: (.*)", message)[1]) % 1500 / 100
        return json.dumps({"band": 6, "score": score, "reason": "So.", "quotation": "and some more"})

    def edit(key=None):
        key = key or f"q{rng.randrange(3)}"
        fields = {"brief": f"{key} {rng.randrange(2)}", "words": 20, "reference": "Mine."}
        Task.objects.update_or_create(suite=suite, key=key, defaults=fields)

    def edit_metric():
        Metric.objects.filter(key="hook").update(question=f"Is it good? {rng.randrange(2)}")

    def run():
        judges = world.some(world.judges) if rng.random() < 0.3 else [judge.pk for judge in world.judges]
        world.carry_out(WritingPlan(suite.pk, world.some(entries), judges))

    def change_panel():
        suite.judges.set(world.some(world.judges))

    def check():
        rows = command("writing", "show", "s", "--json")["rows"]
        ranked = [row for row in rows if row["score"] is not None]
        assert len({round(row["score"], 9) for row in ranked}) <= 1
        assert all(len(row["scores"]) >= Task.objects.count() for row in ranked)
        assert all(row["missing"] for row in rows[len(ranked) :])
        return len(ranked)

    world.reply = reply
    edit("q0"), edit("q1"), edit_metric()
    whole = ("writing", "run", "s", "--judge=j0", "--judge=j1", "--ask-again")
    world.play([run] * 5 + [edit, edit_metric, change_panel], check, lambda: command(*whole))
