import re
import secrets
from dataclasses import asdict

from django.db import transaction

from annotation.agreement.report import Agreement
from annotation.gold.deriving import Gold
from annotation.passages.models import Passage
from evaluation.releases.hashing import release_digest, salted
from evaluation.releases.models import Gate, Release, ReleasedPassage
from evaluation.releases.planning import Plan, Terms, plan_release
from tropebench.accounts import audit
from tropebench.accounts.models import User
from tropebench.errors import UserError
from tropebench.wording import some
from vocabulary.benchmarks import find_benchmark, lock
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,49}")


@transaction.atomic
def freeze(
    benchmark: Benchmark,
    name: str,
    gate: Gate,
    by: User | None,
    *,
    provisional: bool = False,
    fewest_distractors: int = 0,
) -> Release:
    lock(benchmark)
    if not NAME.fullmatch(name):
        raise UserError(
            "Name a release with up to 50 letters, digits, dots and hyphens, such as v1 or 2027.1."
        )
    if benchmark.releases.filter(name__iexact=name).exists():
        raise UserError(f"There is already a release {name}, and a release cannot change. Choose a new name.")
    # Every passage, whoever asks: a release is the same for all, and shows them only its totals.
    agreement, terms = Agreement(benchmark, None), Terms(gate, provisional, fewest_distractors)
    plan = plan_release(benchmark, terms, agreement, None)
    if plan.obstacle:
        raise UserError(plan.obstacle)

    vocabulary = vocabulary_of(benchmark)
    release = Release(
        benchmark=benchmark,
        name=name,
        gate=terms.effective_gate,
        is_provisional=provisional,
        gold_summary=plan.gold_summary,
        revision=vocabulary.revision,
        vocabulary=[asdict(entry) for entry in vocabulary.entries.values()],
        scored=sorted(plan.scored),
        agreement=agreement.as_json(),
        agreement_measured=plan.agreement_measured,
        notice=benchmark.notice,
        salt=secrets.token_hex(32),
        created_by=by,
    )
    passages = [_frozen(release, passage, gold, plan) for passage, gold in plan.included]
    release.digest = release_digest(release, passages)
    release.save()
    ReleasedPassage.objects.bulk_create(passages)
    audit.record(
        by, "release.frozen", benchmark=benchmark.slug, release=name, gate=gate, digest=release.digest
    )
    return release


def find_release(slug: str | None, name: str) -> Release:
    """The demo's releases need no --benchmark, unless another benchmark uses the name too."""
    named = list(Release.objects.filter(name=name).select_related("benchmark"))
    if not slug and len(named) == 1 and named[0].benchmark.is_demo:
        return named[0]
    benchmark = find_benchmark(slug)
    if release := benchmark.releases.filter(name=name).first():
        return release
    names = some(benchmark.releases.values_list("name", flat=True), 10)
    way_out = f"It has: {names}." if names else "Freeze one with `tropebench release NAME`."
    raise UserError(f'The benchmark {benchmark.slug} has no release "{name}". {way_out}')


def _frozen(release: Release, passage: Passage, gold: Gold, plan: Plan) -> ReleasedPassage:
    scored = plan.scored
    # What is disputed here is unscored. It may be present, so its broader tropes are not asked either.
    doubtful = release.lexicon.broader_than(gold.disputed) - set(gold.labels.present)
    return ReleasedPassage(
        release=release,
        version=passage.version,
        key=passage.key,
        digest=salted(release.salt, passage.version.digest),
        work=passage.work,
        split=passage.split,
        source=passage.source,
        present=dict(gold.labels.present),
        distractors=sorted(gold.labels.distractors),
        not_asked=sorted((scored - gold.labels.asked) | (scored & doubtful)),
        origin=gold.origin,
        adjudicated=sorted(gold.adjudicated),
        readings=[
            {"present": sorted(labels.present), "not_asked": sorted(scored - labels.asked)}
            for labels in plan.readings[passage]
        ],
    )
