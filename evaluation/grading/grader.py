"""One reply against one passage's gold."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from annotation.gold.labels import Labels
from evaluation.grading.mentions import Mentions
from evaluation.grading.replies import Outcome, Reply, parse_reply
from vocabulary.names import Lexicon, fold

# Raise this with any change to what a reply scores, or to a stored total. Replies are then graded again.
GRADER_VERSION = 5


@dataclass(frozen=True)
class Graded:
    """One reply's guesses, sorted by how they stand to the gold.

    Tropes are given by id. Near misses and distractor hits are also among the wrong guesses.
    """

    outcome: str = Outcome.ANSWERED
    hits: tuple[str, ...] = ()
    misses: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    invented: tuple[str, ...] = ()  # names outside the vocabulary, as the model wrote them
    near_misses: tuple[str, ...] = ()
    distractor_hits: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()  # why the reply is unsure, if it is
    unexplained: tuple[str, ...] = ()  # what else it names, and might have meant
    is_clarified: bool = False  # a person has said what it meant

    @property
    def counts(self) -> tuple[int, int, int]:
        """Return the numbers of true positives, false positives and false negatives."""
        return len(self.hits), len(self.wrong) + len(self.invented), len(self.misses)

    @property
    def extremes(self) -> tuple[tuple[int, int, int], tuple[int, int, int]]:
        """Return its counts under the worst and the best reading that its doubts allow."""
        if not self.doubts:
            return self.counts, self.counts
        tp, fp, fn = self.counts
        found = len(set(self.unexplained).intersection(self.misses))
        return (0, fp + len(self.unexplained) - found, tp + fn), (tp + found, 0, fn - found)


class Grader:
    def __init__(self, lexicon: Lexicon, scored: Iterable[str]) -> None:
        self.lexicon = lexicon
        self.scored = frozenset(scored)
        # Every reply draws on the same names.
        self._find = lru_cache(maxsize=10_000)(lexicon.find)
        self._are_near = lru_cache(maxsize=100_000)(lexicon.are_near)

    def gold_of(self, labels: Labels) -> frozenset[str]:
        return self.scored.intersection(labels.present)

    def grade(self, reply: Reply, labels: Labels) -> Graded:
        parsed = parse_reply(reply, lambda name: self._find(name) is not None, self._mentioned)
        found = {name: self._find(name) for name in parsed.names}
        guesses = {key for key in found.values() if key}
        invented = {fold(name): name for name, key in found.items() if not key}
        graded = self.mark(guesses, labels, parsed.outcome, _sorted(map(_storable, invented.values())))
        if not parsed.doubts:
            return graded
        unexplained = self.counted(labels, parsed.unexplained - guesses)
        return replace(graded, doubts=parsed.doubts, unexplained=_sorted(unexplained))

    def as_meant(self, keys: Iterable[str], labels: Labels) -> Graded:
        """Grade the tropes that a person says a reply meant."""
        return replace(self.mark(set(filter(None, map(self._find, keys))), labels), is_clarified=True)

    @cached_property
    def _mentioned(self) -> Mentions:
        return Mentions(self.lexicon)

    def against(self, graded: Graded, labels: Labels) -> Graded:
        """Grade the same guesses again, against other labels."""
        guesses = {*graded.hits, *graded.wrong, *graded.ignored}
        return self.mark(guesses, labels, graded.outcome, graded.invented)

    def distractors_of(self, labels: Labels) -> frozenset[str]:
        """Return those of a passage's distractors that a guess could hit."""
        return frozenset(self.mark(set(labels.distractors), labels).distractor_hits)

    def counted(self, labels: Labels, guesses: Set[str] | None = None) -> frozenset[str]:
        """Return the guesses that count as right or wrong, and are not ignored.

        With no guesses given, return every trope that would count.
        """
        gold, scored = self.gold_of(labels), self.scored if guesses is None else self.scored & guesses
        # With its narrower trope unscored, naming the broader one is neither right nor wrong.
        unfair = self.lexicon.broader_than(set(labels.present) - gold) - gold
        return (scored & labels.asked) - unfair

    def mark(
        self,
        guesses: set[str],
        labels: Labels,
        outcome: str = Outcome.ANSWERED,
        invented: tuple[str, ...] = (),
    ) -> Graded:
        gold = self.gold_of(labels)
        counted = self.counted(labels, guesses)
        wrong = counted - gold
        return Graded(
            outcome=outcome,
            hits=_sorted(counted & gold),
            misses=_sorted(gold - counted),
            wrong=_sorted(wrong),
            invented=invented,
            near_misses=_sorted(k for k in wrong if any(self._are_near(k, true) for true in gold)),
            distractor_hits=_sorted(wrong & labels.distractors),
            ignored=_sorted(guesses - counted),
        )


def _sorted(keys: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(keys))


def _storable(name: str) -> str:
    """Return a name cut short, without the characters that JSON escapes can spell and no database takes."""
    return name[:200].replace("\x00", "").encode(errors="replace").decode()
