"""The readiness checks that need runs: can the scores be told apart, and has anyone looked behind them?"""

from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from evaluation.releases.models import Release
from evaluation.releases.readiness import Action, Check
from evaluation.runs.baselines import PADDING
from evaluation.runs.deferring import AWAITED
from evaluation.runs.models import Run
from tropebench.accounts.models import Role
from tropebench.wording import count, percent, some

if TYPE_CHECKING:
    from evaluation.leaderboard.board import Row

CEILING = 0.95  # in F1
FEWEST_READ = 10  # transcripts for each model
LEAST_RECHECKED = 0.5  # of the best model's wrong guesses


def run_checks(release: Release, models: Sequence["Row"], baselines: Sequence["Row"]) -> list[Check]:
    """Return the readiness checks that need runs. There are none until a model has a complete run."""
    if not models:
        return []
    best = max(models, key=lambda row: row.score.f1)
    return [
        _spread(release, best, baselines),
        _transcripts(release, models),
        _probes(release, models),
        _rechecks(release, best),
        *_unsure(release, models),
    ]


def _spread(release: Release, best: "Row", baselines: Sequence["Row"]) -> Check:
    title = "Scores that tell models apart"
    if not baselines:
        return Check("spread", title, False, AWAITED, "Look again in a moment.")
    guessing = max(row.score.f1 for row in baselines if row.run.name != PADDING)
    top, remedy = f"The best model scores {best.score.f1:.2f}", ""
    action = Action.to("See what to write next", "difficulty", release.benchmark, release.name)
    if best.score.f1 >= CEILING:
        finding = f"{top}, which leaves no room to tell good models apart."
        remedy = "Add harder passages: twins, and text that was not written to a rule."
    elif (best.f1.low or 0) <= guessing:
        finding = f"{top}, which is not clearly above the {guessing:.2f} of a baseline that only guesses."
        remedy = "Run stronger models, or read the replies to see why these fail."
        action = Action.to("Run a model", "runs", release.benchmark, role=Role.ADMIN)
    else:
        finding = f"{top}, which is clearly above a baseline's {guessing:.2f}, and under {CEILING}."
    return Check("spread", title, not remedy, finding, remedy, action)


def _transcripts(release: Release, models: Sequence["Row"]) -> Check:
    short = [row for row in models if row.reviewed < min(FEWEST_READ, row.answers)]
    finding = (
        f"For {len(models) - len(short)} of {count(len(models), 'run')}, someone has read at least "
        f"{FEWEST_READ} replies to see that they were marked fairly."
    )
    remedy = f"Read the replies of {some(dict.fromkeys(row.run.name for row in short))}."
    action = Action.to("Read replies", "review", release.benchmark, (short or models)[0].run.pk)
    return Check("transcripts", "Replies read", not short, finding, remedy, action)


def _unsure(release: Release, models: Sequence["Row"]) -> list[Check]:
    if not (unsure := sum(row.score.unsure for row in models)):
        return []
    at_stake = [
        row
        for one, other in combinations(models, 2)
        if one.run.protocol == other.run.protocol
        and one.totals.extremes[0] <= other.totals.extremes[1]
        and other.totals.extremes[0] <= one.totals.extremes[1]
        for row in (one, other)
        if row.score.unsure
    ]
    finding = (
        f"{count(unsure, 'reply', 'replies')} could be read in more than one way, which "
        f"{'could' if at_stake else 'could not'} change a rank."
    )
    remedy = f"Say what the unsure replies of {some(dict.fromkeys(row.run.name for row in at_stake))} meant."
    action = Action.to("Read them", "review", release.benchmark, (at_stake or models)[0].run.pk)
    return [Check("unsure", "Replies read as meant", not at_stake, finding, remedy, action)]


def _probes(release: Release, models: Sequence["Row"]) -> Check:
    names = {row.run.name for row in models}
    unprobed = {row.run.name: row.run.kind for row in models if row.recognized is None}
    finding = (
        f"A probe for having met the passages before has been run on {len(names) - len(unprobed)} of "
        f"{count(len(names), 'model')}."
    )
    remedy, action = (
        f"Probe {some(sorted(unprobed))}.",
        Action.to("Run a probe", "probes", release.benchmark, role=Role.ADMIN),
    )
    if set(unprobed.values()) == {Run.Kind.IMPORTED}:
        remedy = f"Replies gathered elsewhere cannot be probed, so run {some(sorted(unprobed))} from here."
        action = Action.to("Run a model", "runs", release.benchmark, role=Role.ADMIN)
    return Check("probes", "Models probed", not unprobed, finding, remedy, action)


def _rechecks(release: Release, best: "Row") -> Check:
    totals, share = best.totals, best.totals.rechecked_share
    finding = "The best model made no wrong guess that could be a trope which was overlooked."
    if share is not None:
        finding = (
            f"Readers have looked again at {totals.rechecked:,} of the best model's "
            f"{count(totals.recheckable, 'guess', 'guesses')} of tropes that nobody had marked "
            f"({percent(share)}); that should be half at least, since readers overlook things."
        )
    title, remedy = "Recheck the guesses", "Have them rechecked, and make the next release from the answers."
    if release.benchmark.rechecks.filter(release=release.name).exists():
        title, remedy = "See the recheck", "The answers to its recheck count from the next release on."
    return Check(
        "rechecks",
        "Wrong guesses rechecked",
        share is None or share >= LEAST_RECHECKED,
        finding,
        remedy,
        Action.to(title, "rechecks", release.benchmark, release.name),
    )
