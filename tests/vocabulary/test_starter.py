import pytest

from tests.support.story import command
from tropebench.files.writer import CONTENT_TYPES
from vocabulary.checks import findings
from vocabulary.models import Benchmark
from vocabulary.snapshot import vocabulary_of
from vocabulary.starter import add_from_starter, starter

PROSE = ("definition", "present_when", "absent_when", "example", "counterexample")


def test_the_starter_vocabulary_is_whole():
    entries = starter().entries.values()
    assert len(entries) == 150
    assert findings(starter()) == []
    assert len({getattr(entry, field) for entry in entries for field in PROSE} - {""}) == 150 * len(PROSE)
    assert sum(bool(entry.broader) for entry in entries) >= 25
    assert [(e.name, "story" in e.cut_reason) for e in entries if not e.is_active] == [
        ("Foreshadowing", True)
    ]
    assert starter().parent("mentor-occupational-hazard") == starter().find("The Mentor")
    assert starter().find("Revenge") == "revenge"


@pytest.mark.parametrize("file_format", CONTENT_TYPES)
def test_export_then_import_changes_nothing(db, file_format, tmp_path):
    file = tmp_path / f"starter.{file_format}"
    command("benchmark", "add", "mine", "--starter")
    command("export", "vocabulary", "--output", file)
    report = command("import", "vocabulary", file, "--json")
    assert (report["unchanged"], report["warnings"], Benchmark.objects.get().revision) == (150, [], 1)
    command("import", "vocabulary", file, "--benchmark", "copy")
    assert vocabulary_of(Benchmark.objects.get(slug="copy")).entries == starter().entries


def test_links_appear_as_the_tropes_at_both_ends_are_picked(db):
    mine = Benchmark.objects.create(slug="mine", name="Mine")
    assert add_from_starter(mine, ["mentor-occupational-hazard"], None) == 1
    alone = vocabulary_of(mine).entries["mentor-occupational-hazard"]
    assert (alone.broader, alone.confusable_with) == ("", ())
    assert add_from_starter(mine, ["mentor-occupational-hazard", "the-mentor", "heroic-sacrifice"], None) == 2
    linked = vocabulary_of(mine).entries["mentor-occupational-hazard"]
    assert (linked.broader, linked.confusable_with) == ("the-mentor", ("heroic-sacrifice",))
    assert vocabulary_of(mine).meaning("mentor-occupational-hazard") == 1
