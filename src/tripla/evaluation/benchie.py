"""BenchIE (Gashteovski et al., 2022): a triple is right only if it is a listed wording."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from tripla.corpora.benchie import BenchieSentence
from tripla.document import Sentence, Triple
from tripla.evaluation.matching import sentence_key
from tripla.evaluation.scores import Score


def triples_of(sentences: Iterable[Sentence]) -> list[tuple[str, Triple]]:
    """Each triple with its sentence. A supplied copula is set aside: the gold has none."""
    return [
        (sentence.text, triple)
        for sentence in sentences
        for fact in sentence.facts
        if fact.relation.spans
        for triple in fact.triples
    ]


def score_benchie(gold: Sequence[BenchieSentence], triples: Iterable[tuple[str, Triple]]) -> Score:
    """Takes (sentence text, triple) pairs. Those of a sentence that the gold lacks are left out."""
    by_key = {sentence_key(sentence.text): sentence for sentence in gold}
    hits, wrong = set(), 0
    for text, triple in triples:
        if sentence := by_key.get(sentence_key(text)):
            cluster = cluster_of(sentence, triple)
            if cluster is None:
                wrong += 1
            else:
                hits.add((sentence.id, cluster))
    return Score.from_counts(len(hits), len(hits) + wrong, sum(len(s.clusters) for s in gold))


def cluster_of(sentence: BenchieSentence, triple: Triple) -> int | None:
    """The index of the first cluster that lists this triple."""
    for index, cluster in enumerate(sentence.clusters):
        if any(all(map(fits, wording, triple, strict=True)) for wording in cluster):
            return index
    return None


def fits(pattern: str, text: str) -> bool:
    """Whether `text` is `pattern` with each bracketed group kept or dropped.

    Follows all the places in `text` that the pieces so far can reach, so twenty groups cost
    twenty steps and not a million wordings.
    """
    padded = " ".join(["", *text.split(), ""])
    reached = {1}
    for piece, optional in _pieces(pattern):
        ends = set(reached) if optional else set()
        for at in reached:
            # A dropped group leaves two spaces in a row, which count as one.
            rest = piece.lstrip() if padded[at - 1] == " " else piece
            if padded.startswith(rest, at):
                ends.add(at + len(rest))
        if not (reached := ends):
            return False
    return len(padded) in reached


@lru_cache(maxsize=1 << 16)
def _pieces(pattern: str) -> list[tuple[str, bool]]:
    parts = re.split(r"\[([^][]*)\]", " ".join(pattern.split()) + " ")
    return [(part, index % 2 == 1) for index, part in enumerate(parts) if part]
