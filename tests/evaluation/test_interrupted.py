"""A publish or a backup that is killed, or that runs out of disk."""

import errno
import json
import os
from itertools import count
from pathlib import Path

import pytest
from django.core.management import CommandError

from annotation.passages import transfer
from evaluation.exposure.models import Publication
from evaluation.publishing import swapping
from evaluation.publishing.folder import Folder
from tests.support import planted, story
from tests.support.story import command
from tropebench import home
from tropebench.accounts import audit
from tropebench.scratch import clear_abandoned, scratch_in
from vocabulary.models import Benchmark

OLD, NEW = {"index.html": b"old", "data/gone.jsonl": b"gone"}, {"index.html": b"new", "models/m.html": b"m"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "manifest" not in path.name)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def killed_at(step, action):
    """Run the action in a child that dies before its nth change to a name on disk. Say whether it died."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] != 0
    steps = count()

    def dying(function):
        return lambda *args, **kwargs: os._exit(9) if next(steps) == step else function(*args, **kwargs)

    for module, name in ((os, "replace"), (os, "rename"), (os, "unlink"), (swapping, "_exchange")):
        setattr(module, name, dying(getattr(module, name)))
    try:
        action()
    finally:
        os._exit(0)


@pytest.mark.parametrize("can_swap", [True, False])
def test_a_kill_at_any_step_leaves_one_whole_bundle_and_no_file_of_ours_as_the_owners(
    tmp_path, monkeypatch, can_swap
):
    def unable(*paths):
        raise OSError(errno.EINVAL, "No exchange here")

    monkeypatch.setattr(home, "HOME", tmp_path / "home")
    if not can_swap:
        monkeypatch.setattr(swapping, "_exchange", unable)
    mine = {"notes.txt": b"mine", ".git/HEAD": b"ref"}
    for step in count():
        site = tmp_path / f"parent-{step}" / "site"
        Folder(site).write(OLD, {})
        (site / ".git").mkdir()
        for name, data in mine.items():
            (site / name).write_bytes(data)
        inode = site.stat().st_ino
        has_died = killed_at(step, lambda site=site: Folder(site).write(NEW, {}))
        clear_abandoned()
        assert list(site.parent.iterdir()) == [site]
        assert not can_swap or contents(site) in (OLD | mine, NEW | mine)
        Folder(site).write({"index.html": b"last"}, {})
        assert contents(site) == {"index.html": b"last"} | mine
        if not has_died:
            break
    assert (step > 8, site.stat().st_ino) == (True, inode)


@pytest.mark.django_db
def test_a_full_disk_leaves_the_old_bundle_and_a_true_record(tmp_path, monkeypatch, admin, signed_in):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    benchmark = planted.plant(12)
    planted.release(benchmark)
    with (
        monkeypatch.context() as patch,
        pytest.raises(CommandError, match=r"No space left.*count as published"),
    ):
        patch.setattr(Path, "write_bytes", full)
        command("publish", "v1", tmp_path / "site")
    assert list(tmp_path.iterdir()) == []
    assert benchmark.passages.get(key="d0").labels_are_published
    assert "Begun but not finished" in signed_in(admin).get("/b/tales/releases/v1/publish/").text
    assert "has been published" not in signed_in(admin).get("/b/tales/").text
    assert "release published" not in command("audit")
    exposure = f"/b/tales/passages/{benchmark.passages.get(key='d0').pk}/exposure/"
    assert "begun but not finished" in signed_in(admin).get(exposure).text

    command("publish", "v1", tmp_path / "site")
    assert ["not finished" in str(one) for one in Publication.objects.order_by("pk")] == [True, False]
    assert "release published" in command("audit")
    assert "replacing" not in json.loads((tmp_path / "site" / "tropebench-manifest.json").read_text())


def test_a_scratch_folder_is_cleared_once_its_process_is_gone_and_not_before(tmp_path, monkeypatch):
    def back_up():
        with scratch_in(tmp_path) as scratch:
            (scratch / "draft").write_text("every label")
            (scratch / "draft").replace(tmp_path / "backup")

    monkeypatch.setattr(home, "HOME", tmp_path / "home")
    assert killed_at(0, back_up)
    assert len(list(tmp_path.glob(".tropebench-*/draft"))) == 1
    with scratch_in(tmp_path) as live:
        clear_abandoned()
        assert list(tmp_path.glob(".tropebench-*")) == [live]


@pytest.mark.django_db
def test_a_withdrawn_text_is_found_in_a_page_that_the_owner_has_edited(tmp_path):
    planted.release(planted.plant(12))
    command("publish", "v1", site := tmp_path / "site")
    with (site / "examples.html").open("a") as page:
        page.write("<!-- mine -->")
    command("publish", "v1", site)
    command("withdraw", "d1", "--yes")
    with pytest.raises(CommandError, match=r"examples\.html still holds the text of d1"):
        command("publish", "v1", site)
    (site / "examples.html").unlink()
    command("publish", "v1", site)
    assert len(json.loads((site / "tropebench-manifest.json").read_text())["openings"]) == len(
        list((site / "examples").iterdir())
    )


@pytest.mark.django_db
def test_the_site_does_not_call_labels_private_once_they_have_been_published(tmp_path):
    planted.release(benchmark := planted.plant())
    benchmark.passages.filter(key="ZQs0").update(split="demo", labels_are_published=True)
    assert "since been published" in " ".join(command("publish", "v1", tmp_path, "--json")["warnings"])
    assert "private, apart from 1 published since" in (tmp_path / "README.md").read_text()


@pytest.mark.django_db
def test_a_large_import_that_fails_leaves_no_new_benchmark(tmp_path, monkeypatch):
    def full(*args, **details):
        if args[1] == "imported":
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(transfer, "BATCH", 1)
    monkeypatch.setattr(audit, "record", full)
    with pytest.raises(CommandError, match="disk is full"):
        command("import", "passages", story.write(tmp_path / "p.jsonl", story.PASSAGES), "--benchmark=big")
    assert not Benchmark.objects.exists()
