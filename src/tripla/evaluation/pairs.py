"""IberLEF task 2's two measures: Exactly, and Partial with half credit for shared words."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

import msgspec

from tripla.corpora.pair_words import relation_words, sentence_of
from tripla.corpora.pairs import Pair
from tripla.evaluation.scores import Score


class PairScore(msgspec.Struct, frozen=True):
    rows: int
    answered: int
    exact: int
    exactly: Score
    partial: Score


def score_pairs(key: Sequence[Pair], output: Iterable[Pair]) -> PairScore:
    """Rows are matched by their two ids. Output rows that the key lacks are left out."""
    answers: dict[tuple[str, str], deque[str]] = defaultdict(deque)
    for pair in output:
        answers[pair.sentence_id, pair.relation_id].append(pair.relation)
    relations = [relation_words(pair.relation) for pair in key]
    first_of_length = {len(words): row for row, words in reversed(list(enumerate(relations)))}
    answered = exact = 0
    precision = recall = 0.0
    for row, (pair, expected) in enumerate(zip(key, relations, strict=True)):
        waiting = answers[pair.sentence_id, pair.relation_id]
        if not waiting or not (answer := waiting.popleft()):
            continue
        answered += 1
        found = relation_words(answer)
        shared = sum(word in expected for word in found)
        if shared == len(found) == len(expected):
            exact += 1
        elif shared and _is_nearest(row, shared, len(found), len(expected), first_of_length):
            precision += 0.5 * shared / len(found)
            recall += 0.5 * shared / len(expected)
    partial = Score.of((exact + precision) / (answered or 1), (exact + recall) / (len(key) or 1))
    return PairScore(
        len(key), answered, exact, Score.from_counts(exact, answered, len(key)), partial
    )


def _is_nearest(row: int, shared: int, found: int, expected: int, others: dict[int, int]) -> bool:
    """Whether the task's own scorer would compare this answer with its own row.

    It takes the first key row that has the fewest unshared words on the longer side, and a row
    about other entities shares none. So an answer far shorter than its key earns nothing.
    """
    own = (max(found, expected) - shared, row)
    return all(own <= (max(found, length), other) for length, other in others.items())


def unseen(key: Iterable[Pair], examples: Iterable[Pair]) -> list[Pair]:
    """The rows whose sentence is not among the examples, however its names are joined."""
    seen = set(map(sentence_of, examples))
    return [pair for pair in key if sentence_of(pair) not in seen]
