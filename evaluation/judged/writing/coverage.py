"""Whether a writing suite's entries have been measured on the same tasks, judges and metrics."""

from collections import Counter
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from evaluation.judged.gaps import Gap, Remedy
from evaluation.judged.writing.models import Draft, Entry, Task
from evaluation.judged.writing.setup import Setup
from tropebench.wording import count, some

Bools = NDArray[np.bool_]


class Coverage:
    def __init__(self, setup: Setup, drafts: list[Draft], is_marked: Bools, is_usable: Bools) -> None:
        """The two arrays are of drafts by judges by metrics."""
        self.setup, self._drafts, self._is_marked, self._is_usable = setup, drafts, is_marked, is_usable
        self._weights = np.array([metric.weight for metric in setup.metrics])

    def gap_of(self, entry: Entry) -> Gap | None:
        """Return what keeps the entry from being ranked, if anything does."""
        return self._unfinished(entry) or self._unlike(entry)

    def _unfinished(self, entry: Entry) -> Gap | None:
        places = [place for place, draft in enumerate(self._drafts) if draft.entry_id == entry.pk]
        wanted = self.setup.suite.drafts * len(self.setup.tasks)
        if len(places) < wanted or not places:
            return Gap(f"{len(places)} of {wanted} drafts are written", Remedy.RUN)
        if not self.setup.judges:
            return Gap("not every draft has been judged", Remedy.CHOOSE_JUDGES)
        unmarked = ~self._is_marked[[place for place in places if self._drafts[place].text]]
        if late := [str(judge) for n, judge in enumerate(self.setup.judges) if unmarked[:, n].any()]:
            return Gap("not every draft has been judged", Remedy.RUN, f" by {some(late)}")
        return None

    def _unlike(self, entry: Entry) -> Gap | None:
        """Return the gap of an entry that lost every mark of some kind which other entries' scores hold."""
        lost, judges = [], self.setup.judges
        for task, usable in self._usable[entry.pk].items():
            if not usable.any():
                lost.append(f"on {task}")
            elif bare := self._bare[entry.pk, task.pk]:  # a judge may fail on just the worst
                lost.append(f"for {count(bare, 'draft')} on {task}")
            else:
                short = self._counting[task] & ~usable
                lost += [f"by {judge} on {task}" for n, judge in enumerate(judges) if short[n].any()]
        if not self._weights.any():
            return Gap("no metric has any weight", Remedy.WEIGH)
        return Gap(f"it lacks usable marks {some(lost, 3)}", Remedy.ASK_AGAIN) if lost else None

    @cached_property
    def _usable(self) -> dict[int, dict[Task, Bools]]:
        """Return, by finished entry and task, whether each judge gave any usable mark on each metric.

        A task on which the entry wrote nothing is left out: it scores 0, whoever judges.
        """
        found: dict[int, dict[Task, Bools]] = {
            e.pk: {} for e in self.setup.entries if not self._unfinished(e)
        }
        for draft, usable in zip(self._drafts, self._is_usable & (self._weights > 0), strict=True):
            if draft.text and (by_task := found.get(draft.entry_id)) is not None:
                by_task[draft.task] = by_task.get(draft.task, False) | usable
        return found

    @cached_property
    def _bare(self) -> Counter[tuple[int, int]]:
        """Count, by entry and task, the drafts that have text and no usable mark."""
        usable = self._is_usable & (self._weights > 0)
        return Counter(
            (draft.entry_id, draft.task_id)
            for draft, marks in zip(self._drafts, usable, strict=True)
            if draft.text and not marks.any()
        )

    @cached_property
    def _counting(self) -> dict[Task, Bools]:
        """Return the judges and metrics that count on each task: all but those that failed on every entry."""
        counting = {task: np.zeros(self._is_usable.shape[1:], dtype=bool) for task in self.setup.tasks}
        for draft, usable in zip(self._drafts, self._is_usable & (self._weights > 0), strict=True):
            counting[draft.task] |= usable
        return counting

    @property
    def left_out(self) -> list[str]:
        """Say, for each judge, on which tasks and metrics it has no usable mark for any entry."""
        written = [task for task in self.setup.tasks if any(task in found for found in self._usable.values())]
        weighed = [(n, metric) for n, metric in enumerate(self.setup.metrics) if metric.weight > 0]
        said = []
        for place, judge in enumerate(self.setup.judges):
            lost = [
                f"{m} on {task}" for task in written for n, m in weighed if not self._counting[task][place, n]
            ]
            if lost and len(lost) == len(written) * len(weighed):
                said.append(f"No score counts {judge}, since all its marks so far were thrown out.")
            elif lost:
                said.append(
                    f"No score counts {judge} for {some(lost, 3)}, since all those marks were thrown out."
                )
        return said
