"""Publishing: make the bundle, scan it, record that it went out, and only then hand it over."""

from dataclasses import dataclass
from pathlib import Path

from django.db import transaction
from django.utils import timezone

from annotation.labeling.blindness import record_shown, wholly_open_passages
from annotation.passages.models import Passage
from annotation.passages.versions import batches
from evaluation.exposure.models import Publication, Unfinished
from evaluation.leaderboard.models import FrontPage
from evaluation.publishing.bundle import Bundle
from evaluation.publishing.edition import Choices, Edition, passage_pks
from evaluation.publishing.folder import Folder
from evaluation.publishing.harness import zipped
from evaluation.publishing.openings import openings_to_keep
from evaluation.publishing.scanning import leaks_in
from evaluation.releases.hashing import verify
from evaluation.releases.leaks import refuse_leaks
from evaluation.releases.models import Release
from evaluation.runs.deferring import AWAITED
from tropebench.accounts import audit
from tropebench.accounts.models import User
from tropebench.errors import Conflict, UserError
from tropebench.wording import count
from vocabulary.benchmarks import lock


@dataclass(frozen=True)
class Published:
    edition: Edition
    files: list[str]
    warnings: list[str]


def publish(
    release: Release, path: Path, choices: Choices, by: User | None, dry_run: bool = False
) -> Published:
    edition, mark = Edition(release, choices), None
    try:
        folder = Folder(path)
        files, warnings = _checked(edition, by, folder), edition.warnings
        folder.check(files)
        openings = openings_to_keep(edition, folder)
        if not dry_run:
            # Committed before any label reaches the disk, so that no crash can leave one there unrecorded.
            with transaction.atomic():
                mark = Unfinished.objects.create(publication=_record(edition, str(folder.path), by))
                _audit("release.publishing_begun", edition, str(folder.path), by)
            warnings += folder.write(files, {**edition.stamp, "openings": openings})
            with transaction.atomic():
                mark.delete()
                _audit("release.published", edition, str(folder.path), by)
    except OSError as error:
        begun = " The attempt is on record as not finished, and its demo labels count as published." * bool(
            mark
        )
        raise UserError(f"{error.filename or path}: {error.strerror}.{begun}") from error
    return Published(edition, list(files), warnings)


def download(release: Release, choices: Choices, by: User) -> bytes:
    edition = Edition(release, choices)
    files = _checked(edition, by, None)
    with transaction.atomic():
        _record(edition, "a download", by)
        _audit("release.published", edition, "a download", by)
    return zipped(files)


def blindness_obstacle(edition: Edition, viewer: User | None) -> str:
    """Return why the viewer may not take the bundle, or "" if they may.

    The bundle holds the demo split's labels, so whoever takes it must be free to see them.
    """
    visible = set(wholly_open_passages(viewer, edition.benchmark).values_list("pk", flat=True))
    if closed := len(set(passage_pks(edition.demo)) - visible):
        return (
            f"The bundle has the labels of {count(closed, 'passage')} that you could still be asked about. "
            "Read them first, or give them up on their pages."
        )
    return ""


def _checked(edition: Edition, by: User | None, folder: Folder | None) -> dict[str, bytes]:
    verify(edition.release)
    if edition.board.awaits_baselines:
        raise UserError(f"{AWAITED} No result is published without them, so try again in a moment.")
    if obstacle := blindness_obstacle(edition, by):
        raise UserError(obstacle)
    files = Bundle(edition).files()
    theirs = ((name, folder.read(name)) for name in folder.theirs) if folder else ()
    refuse_leaks(leaks_in(edition, files, theirs), "Nothing was published")
    return files


def _record(edition: Edition, destination: str, by: User | None) -> Publication:
    lock(edition.benchmark)
    now = Edition(edition.release, edition.choices)
    if (now.demo, now.scored) != (edition.demo, edition.scored):
        raise Conflict("A passage's permission or split has just changed. Nothing was published; try again.")
    shown = passage_pks(edition.demo + edition.scored)
    publication = Publication.objects.create(release=edition.release, destination=destination[-1000:], by=by)
    for batch in batches(shown):
        publication.passages.add(*batch)
        for passage in Passage.objects.filter(pk__in=batch, public_since=None):
            # One that was found in public keeps the clock that it had.
            passage.public_since = passage.exposed_on or timezone.localdate()
            passage.save(update_fields=["public_since"])
    for batch in batches(passage_pks(edition.demo)):
        Passage.objects.filter(pk__in=batch).update(labels_are_published=True)
    record_shown(by, (passage.version.passage.basis_pk for passage in edition.demo))
    edition.board.ledger.save()
    if edition.choices.credit:
        FrontPage.objects.update_or_create(
            benchmark=edition.benchmark, defaults={"credit": edition.choices.credit[:200]}
        )
    return publication


def _audit(action: str, edition: Edition, destination: str, by: User | None) -> None:
    details = {"demo_passages": len(edition.demo), "scored_texts": len(edition.scored), "to": destination}
    audit.record(by, action, benchmark=edition.benchmark.slug, release=edition.release.name, **details)
