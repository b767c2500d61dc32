from collections.abc import Iterator
from typing import Any

from evaluation.rotation.schedule import Exposed, Rotation
from tropebench.site import commands
from tropebench.wording import count
from vocabulary.benchmarks import find_benchmark


class Command(commands.Command):
    help = "List the passages that are due to be replaced, and the tropes that replacements must cover."
    shared_options = ("benchmark", "json")

    def handle(self, *args: Any, **options: Any) -> None:
        rotation = Rotation(find_benchmark(options["benchmark"]), None)
        document = {
            "due": list(map(_document, rotation.due)),
            "later": list(map(_document, rotation.later)),
            "never_published": rotation.never_published,
            "retired": [passage.key for passage in rotation.retired],
            "to_cover": [{"trope": gap.trope, "passages": gap.needed} for gap in rotation.gaps],
        }
        self.answer(options, document, _lines(rotation))


def _document(one: Exposed) -> dict[str, Any]:
    replace_by = one.replace_by and one.replace_by.isoformat()
    return {"passage": one.passage.key, "replace_by": replace_by, "recognized_by": one.recognized_by}


def _lines(rotation: Rotation) -> Iterator[str]:
    yield f"Never published: {rotation.never_published:,}. Due later: {len(rotation.later):,}."
    yield f"Due now: {len(rotation.due):,}."
    for one in rotation.due:
        why = (
            f"recognized by {', '.join(one.recognized_by)}"
            if one.recognized_by
            else f"since {one.replace_by}"
        )
        yield f"  {one.passage.key}: {why}"
    yield from (f"Needed: {count(gap.needed, 'passage')} with {gap.trope}" for gap in rotation.gaps)
