"""How a release differs from the one before it."""

from dataclasses import dataclass

from evaluation.releases.models import Release


@dataclass(frozen=True)
class Comparison:
    earlier: Release
    tropes: dict[str, list[str]]  # names, by what happened to them
    passages: dict[str, int]  # counts only: which passages they are could speak of a closed one


def compare_with_previous(release: Release) -> Comparison | None:
    if (earlier := release.benchmark.releases.filter(pk__lt=release.pk).first()) is None:
        return None
    old, new = ({k: e for k, e in r.lexicon.entries.items() if e.is_active} for r in (earlier, release))
    tropes = {
        "Added": new.keys() - old.keys(),
        "Cut": old.keys() - new.keys(),
        "Rule changed": {key for key in old.keys() & new.keys() if old[key].rule != new[key].rule},
        "Newly scored": set(release.scored) - set(earlier.scored),
        "No longer scored": set(earlier.scored) - set(release.scored),
    }
    before, after = ({p.key: p for p in r.passages.select_related("version")} for r in (earlier, release))
    both = [(before[key], after[key]) for key in before.keys() & after.keys()]
    passages = {
        "added": len(after.keys() - before.keys()),
        "left out": len(before.keys() - after.keys()),
        "with a changed text": sum(a.version.digest != b.version.digest for a, b in both),
        "with changed gold": sum(a.present != b.present for a, b in both),
    }
    names = {title: sorted(map(release.lexicon.label, keys)) for title, keys in tropes.items() if keys}
    return Comparison(earlier, names, {title: number for title, number in passages.items() if number})
