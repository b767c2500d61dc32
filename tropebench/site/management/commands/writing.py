from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from evaluation.calls.models import LanguageModel
from evaluation.calls.progress import COMPLETE
from evaluation.calls.roster import check_name, find_or_add_local
from evaluation.judged.gaps import newest_call
from evaluation.judged.suites import record
from evaluation.judged.writing import transfer
from evaluation.judged.writing.editing import check_entry, choose_panel, effect_of
from evaluation.judged.writing.models import EFFORTS, Entry, WritingSuite
from evaluation.judged.writing.plan import WritingPlan
from evaluation.judged.writing.report import report_of
from evaluation.judged.writing.results import Results
from evaluation.judged.writing.setup import Setup
from tropebench.errors import UserError
from tropebench.files.decoding import decode, tidy
from tropebench.files.reader import Source, named
from tropebench.site import commands
from tropebench.site.filters import dollars, figure, with_interval
from tropebench.site.suite_commands import SuiteCommand
from tropebench.site.working import add_work_options, require_complete
from tropebench.wording import some


class Command(SuiteCommand):
    help = "Have models write in your voice, and a panel of judges score them."
    suite_class, kinds = WritingSuite, transfer.KINDS
    load_shipped = staticmethod(transfer.load_shipped)

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        change = self.action("set", "change the voice guide, the number of drafts, or the panel")
        change.add_argument(
            "--judge", action="append", metavar="MODEL", help="repeat it for each of the panel"
        )
        change.add_argument("--voice-guide", type=Path, metavar="FILE")
        change.add_argument("--drafts", type=commands.whole_number(1, 50), metavar="K")
        change.add_argument("--dry-run", action="store_true", help="show what it would invalidate and cost")
        entry = self.action("entry", "add a model at one setting, or a recipe")
        entry.add_argument("name")
        entry.add_argument("model")
        entry.add_argument("--effort", choices=EFFORTS, default="", help="its reasoning effort")
        recipes = entry.add_mutually_exclusive_group()
        recipes.add_argument("--reviewer", metavar="MODEL", help="it revises after this model's reviews")
        recipes.add_argument("--drafter", metavar="MODEL", help="it merges this model's drafts")
        entry.add_argument(
            "--times", type=commands.whole_number(1, 100), metavar="N", help="default: 1 review, or 3 drafts"
        )
        run = self.action("run", "write and judge whatever is missing")
        run.add_argument(
            "entries", nargs="*", metavar="entry", help="or a model, which becomes one; default: all"
        )
        run.add_argument(
            "--judge", action="append", metavar="MODEL", help="repeat it; default: the suite's panel"
        )
        run.add_argument("--ask-again", action="store_true", help="for the marks that were thrown out")
        run.add_argument("--probe", action="store_true", help="check whether the writers know the references")
        add_work_options(run)

    def do_set(self, options: dict[str, Any]) -> None:
        before = Setup.of(self.suite(options))
        suite = copy(before.suite)
        suite.drafts = options["drafts"] or suite.drafts
        if options["voice_guide"]:
            with named(source := Source.from_path(options["voice_guide"])):
                suite.voice_guide = tidy(decode(source.data, []))
        panel = list(dict.fromkeys(map(find_or_add_local, options["judge"] or ()))) or before.judges
        effect = effect_of(before, replace(before.edited(suite), judges=panel))
        if not options["dry_run"]:
            suite.save(update_fields=["drafts", "voice_guide"])
            record(suite, "edited", None)
            if options["judge"]:
                choose_panel(suite, panel, None)
        document = {
            "drafts": effect.drafts,
            "marks": effect.marks,
            "calls": effect.estimate.calls if effect.estimate else 0,
        }
        self.answer(options, document, [f"{'Not saved' if options['dry_run'] else 'Saved'}. {effect}"])

    def do_entry(self, options: dict[str, Any]) -> None:
        suite, helper = self.suite(options), options["reviewer"] or options["drafter"]
        check_name(options["name"])
        if suite.entry_set.filter(key=options["name"]).exists():
            raise UserError(
                f"There is already an entry {options['name']}. Another setting needs another name."
            )
        entry = Entry(
            suite=suite,
            key=options["name"],
            model=find_or_add_local(options["model"]),
            effort=options["effort"],
        )
        if helper:
            entry.recipe, usual = (Entry.Recipe.REVISE, 1) if options["reviewer"] else (Entry.Recipe.MERGE, 3)
            entry.helper, entry.times = find_or_add_local(helper), options["times"] or usual
        check_entry(entry)
        entry.save()
        self.answer(options, {"entry": entry.key}, [f"Added {entry}: {entry.description}."])

    def do_run(self, options: dict[str, Any]) -> None:
        suite = self.suite(options)
        judges = list(map(find_or_add_local, options["judge"] or ())) or suite.judges.all()
        known = list(suite.entry_set.values_list("pk", flat=True))
        entries = [_entry(suite, name) for name in options["entries"]] or Setup.of(suite).entries
        again = newest_call() if options["ask_again"] else 0
        plan = WritingPlan(
            suite.pk, sorted({e.pk for e in entries}), sorted({j.pk for j in judges}), options["probe"], again
        )
        if options["dry_run"]:
            self.show_estimate(plan, options)
            suite.entry_set.filter(pk__in={entry.pk for entry in entries} - set(known)).delete()
            return
        status, setup = self.carry_out(plan, options), Setup.of(suite)
        if status == COMPLETE and set(judges) != set(setup.judges):
            self._settle_panel(setup, judges, is_whole=set(entries) >= set(setup.entries))
        self.do_show(options, status)
        require_complete(status)

    def _settle_panel(self, setup: Setup, judges: Iterable[LanguageModel], is_whole: bool) -> None:
        """Make these judges the panel if they have marked every entry, and else leave it as it is."""
        panel = some(map(str, setup.judges))
        if is_whole:
            choose_panel(setup.suite, judges, None)
            self.note(f"Warning: these judges are now the suite's panel, in place of {panel}.")
        else:
            self.note(f"Warning: the suite's panel is still {panel}. `writing set --judge` changes it.")

    def do_show(self, options: dict[str, Any], status: str = COMPLETE) -> None:
        results = Results(Setup.of(self.suite(options)))
        self.answer(options, {"status": status, **report_of(results)}, _lines(results))


def _entry(suite: WritingSuite, name: str) -> Entry:
    if entry := suite.entry_set.filter(key=name[-100:]).first():
        if entry.is_retired:
            raise UserError(f"The entry {name} is retired. Bring it back on the suite's setup page.")
        return entry
    check_entry(entry := Entry(suite=suite, key=name[-100:], model=find_or_add_local(name)))
    entry.save()
    return entry


def _lines(results: Results) -> Iterator[str]:
    yield f"{results.suite}, in the benchmark {results.suite.benchmark.slug}. {results.suite.notice}".strip()
    for row in results.rows:
        score = (
            f"not ranked, as {row.gap}".removesuffix(".")
            if row.gap
            else f"{with_interval(row.score)}, spread {figure(row.spread, 1)}"
        )
        yield f"{row.entry}: {score}; slop {row.slop:.1f}; {dollars(row.cost)} a draft"
    yield f"The references' slop: {results.reference_slop:.1f}. Marks thrown out: {results.unusable:,}."
