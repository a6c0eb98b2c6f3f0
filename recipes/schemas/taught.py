"""The pairs that the shipped network learns from: of patterns, labelled prose and Re-DocRED."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recipes.schemas.patterns import read_patterns
from tripla.corpora.lines import read_lines
from tripla.schemas.definition import GENERAL_TYPES
from tripla.schemas.labelled import typed_out

# The Wikidata properties that each built-in relation may be. A ~ turns one round.
_MEANINGS = {
    "works_for": "P108 P241",
    "leads": "~P6 ~P35 ~P488",
    "founded": "~P112",
    "owns": "~P127",
    "part_of": "P361 P749 ~P355 ~P527",
    "member_of": "P463 P102 P54",
    "based_in": "P159 P131 P17 P740",
    "lives_in": "P551 P27",
    "located_in": "P131 P17 P30 P706 P1376 ~P150",
    "born_in": "P19",
    "died_in": "P20",
    "studied_at": "P69",
    "spouse_of": "P26",
    "child_of": "P22 P25 ~P40",
    "created": "~P50 ~P57 ~P86 ~P170 ~P176 ~P178 ~P175",
}
# Re-DocRED's commoner properties. Learning them too gives users' schemas a richer vector.
PROPERTIES = tuple(
    f"P{number}"
    for number in (
        *(6, 17, 19, 20, 22, 26, 27, 30, 31, 35, 36, 37, 40, 50, 54, 57, 69, 86, 102, 108, 112),
        *(118, 123, 127, 131, 137, 140, 150, 155, 156, 159, 161, 162, 166, 170, 172, 175, 176),
        *(178, 179, 205, 206, 241, 264, 272, 276, 279, 355, 361, 403, 449, 463, 488, 495, 527),
        *(607, 674, 706, 710, 740, 749, 800, 937, 1001, 1056, 1344, 1376, 1412, 1441, 3373),
    )
)
RELATIONS = (*(relation.name for relation in GENERAL_TYPES), *PROPERTIES)
BUILT_IN, UNKNOWN = len(GENERAL_TYPES), -1
_COLUMNS = {name: number for number, name in enumerate(RELATIONS)}
UNCLEAR = "?"  # in place of a relation
_CLOSE = 25  # characters between two names

REFERS = "*"  # after the label of a reference

Name = tuple[int, int, str]  # start, end and label


class Question(NamedTuple):
    text: str
    first: Name
    second: Name


class Taught(NamedTuple):
    question: Question
    targets: NDArray[np.float16]  # (which end is the subject, relations): 1, 0 or UNKNOWN
    weight: float


def questions_of(text: str, names: Sequence[Name]) -> Iterator[Question]:
    for one, other in combinations(sorted(names), 2):
        if one[1] <= other[0] and text[one[0] : one[1]] != text[other[0] : other[1]]:
            yield Question(text, one, other)


def _built_in(holding: Iterable[tuple[str, bool]], others: int = 0) -> NDArray[np.float16]:
    """Targets for relations that hold, each with whether the first end is its subject."""
    targets = np.full((2, len(RELATIONS)), UNKNOWN, np.float16)
    targets[:, :BUILT_IN] = others
    for name, forward in holding:
        column = _COLUMNS[name]
        targets[slice(2) if GENERAL_TYPES[column].symmetric else int(not forward), column] = 1
    return targets


def from_patterns(lang: str) -> Iterator[Taught]:
    for relation, examples in read_patterns(lang):
        for example in examples:
            for mark in example.marked:
                names = set(mark.relation.split()[0].split("+")) - {"none"}
                targets = _built_in((name, mark.subject < mark.object) for name in names)
                ends = (*mark.subject, relation.subject[0]), (*mark.object, relation.object[0])
                question = Question(example.text, min(ends), max(ends))
                yield Taught(question, targets, min(1, 12 / len(examples)))


def from_labelled(
    text: str, names: Sequence[Name], relations: Sequence[tuple[str, Name, Name]]
) -> Iterator[Taught]:
    """Of a sentence whose relations are all given."""
    for question in questions_of(text, names):
        ends = {question.first, question.second}
        own = [(name, a < b) for name, a, b in relations if {a, b} == ends]
        if all(name != UNCLEAR for name, _ in own):
            yield Taught(question, _built_in(own), 2)


def from_unlabelled(text: str, names: Sequence[Name]) -> Iterator[Taught]:
    return (Taught(question, _built_in((), UNKNOWN), 0) for question in questions_of(text, names))


def from_redocred(folder: Path) -> Iterator[Taught]:
    """Its labels hold for a whole document, so one counts only where a sentence seems to say it."""
    path = folder / "redocred" / "dev.jsonl.gz"
    for document in map(json.loads, filter(None, read_lines(path) if path.exists() else ())):
        for number, tokens in enumerate(document["sentences"]):
            text, starts, ends = typed_out(tokens)
            entities = {
                (starts[a], ends[b - 1]): (place, entity["type"].replace("MISC", "WORK"))
                for place, entity in enumerate(document["entities"])
                for at, a, b in entity["mentions"]
                if at == number and entity["type"] not in ("TIME", "NUM")
            }
            for question in questions_of(text, [(*at, its) for at, (_, its) in entities.items()]):
                (one, first), (other, second) = (entities[end[:2]] for end in question[1:])
                close = question.second[0] - question.first[1] <= _CLOSE
                holding = {
                    (r["relation"], r["head"] == one): r["evidence"] == [number]
                    or (close and (number in r["evidence"] or not r["evidence"]))
                    for r in document["relations"]
                    if {r["head"], r["tail"]} == {one, other}
                }
                weight = 1.3 if any(holding.values()) else 0.4 if close else 0.2
                yield Taught(question, _of_properties(holding, (first, second)), weight)


def _of_properties(
    holding: dict[tuple[str, bool], bool], labels: tuple[str, str]
) -> NDArray[np.float16]:
    """`holding` tells, for each property and direction, whether the sentence says it."""
    meant = [
        (relation.name, way)
        for relation in GENERAL_TYPES
        for each in _MEANINGS.get(relation.name, "").split()
        for way in (True, False)
        if holding.get((each.lstrip("~"), way != each.startswith("~")))
        and relation.takes(*(labels if way else labels[::-1]))
    ]
    targets = _built_in(meant, UNKNOWN if holding else 0)
    if not holding and set(labels) == {"PER", "ORG"}:  # Wikidata lacks most employers
        targets[:, [_COLUMNS[name] for name in ("works_for", "leads", "member_of")]] = UNKNOWN
    targets[:, BUILT_IN:] = 0
    for (name, forward), said in holding.items():
        if name in _COLUMNS:
            targets[int(not forward), _COLUMNS[name]] = 1 if said else UNKNOWN
    return targets
