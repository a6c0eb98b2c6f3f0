"""The measures of Ni et al.: precision, recall and F1 over predicates, and their PMS."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tripla.corpora.oie2016 import RelationSentence
from tripla.document import Span
from tripla.evaluation.scores import Score

# The paper removes "stopwords and modal verbs" and lists none. These are the words that
# stand before the verb in a predicate.
_MODALS = "can could may might must shall should will would ca wo 'll 'd"
_STOPWORDS = "do does did has have had 've am is are was were be been being 's 're not n't never to"
_IDLE = frozenset([*_MODALS.split(), *_STOPWORDS.split()])


class RelationScore(Score, frozen=True):
    """A predicate is right if it has exactly the words of a gold one, in the same place."""

    pms: float  # percent; false predicates do not lower it
    by_head: Score  # only the last word must be right: "go" for "will go"
    right: int
    predicted: int
    gold: int


def predicate_matching_score(found: Iterable[list[str]], true: Iterable[list[str]]) -> float:
    """The percentage of true relations that were found. Each list holds one sentence's."""
    right = total = 0
    for claimed, wanted in zip(found, true, strict=True):
        right += (Counter(map(_bare, claimed)) & Counter(map(_bare, wanted))).total()
        total += len(wanted)
    return 100 * right / total if total else 0.0


def _bare(relation: str) -> tuple[str, ...]:
    words = relation.lower().split()
    return tuple([word for word in words if word not in _IDLE] or words[-1:])


def score_relations(gold: Sequence[RelationSentence], found: Sequence[list[Span]]) -> RelationScore:
    true = [sentence.predicates for sentence in gold]

    def places(each: Sequence[list[Span]]) -> set[tuple[int, int, int]]:
        return {(index, *span) for index, spans in enumerate(each) for span in spans}

    def wordings(each: Sequence[list[Span]]) -> list[list[str]]:
        pairs = zip(gold, each, strict=True)
        return [[" ".join(sentence.words[a:b]) for a, b in spans] for sentence, spans in pairs]

    claimed, wanted = places(found), places(true)
    counts = len(claimed & wanted), len(claimed), len(wanted)
    exact = Score.from_counts(*counts)
    heads = [{(index, end) for index, _, end in side} for side in (claimed, wanted)]
    by_head = Score.from_counts(len(heads[0] & heads[1]), *map(len, heads))
    pms = predicate_matching_score(wordings(found), wordings(true))
    return RelationScore(exact.precision, exact.recall, exact.f1, pms, by_head, *counts)
