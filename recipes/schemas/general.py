"""Fits the `general` schema on sentence patterns, Re-DocRED and unlabelled prose.

Nearly all pairs in prose have no relation. They first count lightly against every relation. Those
that the first fit still believes in are then left out, and the rest count for more.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from recipes.schemas.corpora import prose, redocred, relations_of
from recipes.schemas.patterns import read_patterns
from tripla.schemas.classifier import Classifier, Matrix, Rows, Weights, chances
from tripla.schemas.definition import GENERAL_TYPES, RelationType
from tripla.schemas.ends import labels_of
from tripla.schemas.features import SLOTS
from tripla.schemas.fitting import Lesson, fit
from tripla.schemas.learning import both_ways
from tripla.schemas.pairs import Link, pairs_in
from tripla.schemas.reading import analysed, labelled_pairs, read_sentences, wanted_by
from tripla.schemas.shipped import RELATED, allowed
from tripla.schemas.states import WordVectors
from tripla.schemas.trees import Probe
from tripla.tagging.crf import Floats

_SCALES = {"S": 0.7, "W": 2.0, "G": 0.8}
_VECTORS, _ENDS = 2.0, 1.5  # scales too
_FIRST, _SECOND, _CORPUS = (
    0.15,
    0.5,
    0.3,
)  # weights: of prose in each fit, and of Re-DocRED's labels
_DOUBTED, _POSSIBLE = 0.2, 0.03  # beliefs of the first fit
# In log odds. Patterns have far more relations than prose has, which makes the fit too bold.
_CAUTION = 0.6
_ANY_NAMES = RelationType(RELATED)
_BACKGROUND = 9000


class Case(NamedTuple):
    link: Link
    relations: frozenset[tuple[str, bool]]  # each with whether its subject is the link's
    source: str  # patterns, corpus or prose
    weight: float = 1.0
    related: bool = False


def cases_of(folder: Path, lang: str, probe: Probe) -> list[Case]:
    return [*_written(lang, probe), *_labelled(folder, probe), *_unlabelled(folder, lang, probe)]


def _written(lang: str, probe: Probe) -> Iterator[Case]:
    patterns = list(read_patterns(lang))
    examples = [example for _, drawn in patterns for example in drawn]
    for link, marks, _ in labelled_pairs(examples, [relation for relation, _ in patterns], probe):
        mark, forward = marks[0]
        names = set(mark.relation.split()[0].split("+")) - {"none"}
        if not names or not _misread(link):
            relations = frozenset((name, forward) for name in names)
            yield Case(link, relations, "patterns", related=bool(names))


def _misread(link: Link) -> bool:
    """A path through a list of names, or none at all, is a slip of the probe in an example."""
    listed = any("conjunct" in role for role in link.roles) and all(map(str.isupper, link.words))
    return not link.roles or (listed and not link.subject == link.object == "LOC")


def _labelled(folder: Path, probe: Probe) -> Iterator[Case]:
    if not (folder / "redocred").is_dir():
        return
    examples = list(redocred(folder))
    types = list(map(RelationType, {mark.relation for e in examples for mark in e.marked}))
    for link, marks, _ in labelled_pairs(examples, types, probe):
        relations = frozenset(each for mark in marks for each in relations_of(*mark))
        # Its labels hold for a whole document, so over a long path they are seldom in the words.
        if not marks or (len(link.words) < 3 and not _misread(link)):
            yield Case(link, relations, "corpus", related=bool(marks))


def _unlabelled(folder: Path, lang: str, probe: Probe) -> Iterator[Case]:
    links, wanted = [], wanted_by([_ANY_NAMES])
    for block in analysed(prose(folder, lang), lang):
        sentences, labels = block.sentences, labels_of(block.sentences)
        for read in read_sentences(sentences, block.tokens, labels, probe, wanted, block=block):
            links += [pair.link for pair in pairs_in(read.syntax, wanted)]
    counts = Counter(map(_path, links))
    return (Case(link, frozenset(), "prose", counts[_path(link)] ** -0.5) for link in links)


def _path(link: Link) -> tuple[object, ...]:
    return link.subject, link.object, link.roles, link.words


def fit_general(cases: Sequence[Case], vectors: WordVectors) -> Weights:
    links = both_ways([case.link for case in cases])
    rows, taken = Rows.of(links, vectors, wide=False), allowed(GENERAL_TYPES, links)

    def lessons(beliefs: Floats | None) -> list[Lesson]:
        return [
            _lesson(relation, cases, taken[:, n], None if beliefs is None else beliefs[:, n])
            for n, relation in enumerate(GENERAL_TYPES)
        ]

    beliefs = chances(Classifier(fit(rows, lessons(None), wide=False)).scores(rows))
    believed = (beliefs * taken).max(1).reshape(-1, 2).max(1) > 0.5
    related = Lesson(RELATED, {"S": 1.0, "W": 0.0, "G": 0.0}, [0.0] * SLOTS)
    for row in range(len(links)):
        case = cases[row // 2]
        if case.source != "patterns" or case.related:
            related.add(row, case.related or bool(believed[row // 2]), 0.1)
    weights = fit(rows, [*lessons(beliefs), related], wide=False)
    table = weights.of_features.array()
    table[weights.features.index("S"), :-1] -= _CAUTION
    return replace(weights, of_features=Matrix.of(table))


def _lesson(
    relation: RelationType, cases: Sequence[Case], taken: Floats, beliefs: Floats | None
) -> Lesson:
    # Only knowing which places are cities tells "Dayton, Ohio" from a list.
    ends = _ENDS * (relation.name == "located_in")
    slots = [_VECTORS, _VECTORS, _VECTORS / 2, ends, ends, 0]
    lesson = Lesson(relation.name, _SCALES, slots)
    for row in np.flatnonzero(taken).tolist():
        case, forward = cases[row // 2], row % 2 == 0
        holds = (relation.name, forward) in case.relations or (
            relation.symmetric and (relation.name, not forward) in case.relations
        )
        if case.source == "patterns":
            lesson.add(row, holds)
        elif holds:
            if beliefs is not None and beliefs[row] > _POSSIBLE:
                lesson.add(row, True, _CORPUS)
        elif beliefs is None:
            lesson.add(row, False, _FIRST * case.weight)
        elif beliefs[row] < _DOUBTED:
            lesson.add(row, False, _SECOND * case.weight)
    return lesson


def background_of(cases: Sequence[Case]) -> list[Link]:
    """Links with short paths, mostly from prose, to stand against a user's few examples."""
    pool = [case for case in cases if case.source != "corpus" and len(case.link.words) < 3]
    rng, seen, links = random.Random(0), Counter[object](), []
    for case in rng.sample(pool, len(pool)):
        seen[_path(case.link)] += 1
        if seen[_path(case.link)] <= (1 if case.source == "patterns" else 12):
            # Only the words that a feature reads are kept.
            subject, target = (head.rpartition(" ")[2] for head in case.link.heads)
            around = case.link.around if case.link.distance < 2 else ("", "")
            links.append(replace(case.link, around=around, heads=(subject, target)))
    return links[:_BACKGROUND]
