"""Scores the sentences of tests/cases/facts.tsv (model-labelled), with the language detected.

    python benchmarks/cases.py

`expected` and `forbidden` list triples as `subject | relation | object`, separated by ` ;; `.
An expected triple must come out with exactly its marks: `{negated}`, `{attributed}`,
`{hypothetical}`, or none for one that is asserted and not negated. A forbidden triple must not
come out as asserted, and `*` forbids every asserted triple beyond the expected ones.

Triples are compared in lower case, without articles or punctuation, and with relation and object
joined, so that it does not matter on which side a preposition falls.
"""

import argparse
import re
from dataclasses import dataclass
from pathlib import Path

from tripla import Document, Extractor, Source, Triple

CASES = Path(__file__).parents[1] / "tests" / "cases" / "facts.tsv"
# By language, since English `as` and `a` are not Portuguese `as` and `a`.
ARTICLES = {"en": {"a", "an", "the"}, "pt": {"o", "a", "os", "as", "um", "uma", "uns", "umas"}}
_MARK = re.compile(r"\{(negated|attributed|hypothetical)\}")


@dataclass(frozen=True)
class MarkedTriple:
    triple: Triple
    negated: bool
    status: str

    def __str__(self) -> str:
        marks = ["negated"] * self.negated + [self.status] * (self.status != "asserted")
        return " | ".join(self.triple) + "".join(f" {{{mark}}}" for mark in marks)


@dataclass(frozen=True)
class Case:
    lang: str
    kind: str
    sentence: str
    expected: list[MarkedTriple]
    forbidden: list[MarkedTriple]
    closed: bool  # no asserted triple may come out beyond the expected ones


def read_cases(path: Path = CASES) -> list[Case]:
    cases = []
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        lang, kind, sentence, expected, forbidden = line.split("\t")
        closed = forbidden == "*"
        named = [] if closed else _triples(forbidden)
        cases.append(Case(lang, kind, sentence, _triples(expected), named, closed))
    return cases


def failures(case: Case, document: Document) -> list[str]:
    """One line for each way in which the document differs from the case; none if it passes."""

    def wording(marked: MarkedTriple) -> tuple[str, str]:
        subject, relation, target = marked.triple
        return _bare(subject, case.lang), _bare(f"{relation} {target}", case.lang)

    def meaning(marked: MarkedTriple) -> tuple[tuple[str, str], bool, str]:
        return wording(marked), marked.negated, marked.status

    found = [MarkedTriple(t, t.negated, t.status) for t in document.triples]
    given, wanted = set(map(meaning, found)), set(map(meaning, case.expected))
    forbidden = set(map(wording, case.forbidden))
    faults = [f"missing: {triple}" for triple in case.expected if meaning(triple) not in given]
    for triple in (triple for triple in found if triple.status == "asserted"):
        if wording(triple) in forbidden:
            faults.append(f"forbidden: {triple}")
        elif case.closed and meaning(triple) not in wanted:
            faults.append(f"unexpected: {triple}")
    return faults


def _triples(cell: str) -> list[MarkedTriple]:
    triples = []
    for text in filter(str.strip, cell.split(";;")):
        marks = _MARK.findall(text)
        status = next((mark for mark in marks if mark != "negated"), "asserted")
        subject, relation, thing = map(str.strip, _MARK.sub("", text).split("|"))
        triple = Triple(subject, relation, thing)
        triples.append(MarkedTriple(triple, "negated" in marks, status))
    return triples


def _bare(text: str, lang: str) -> str:
    """No spaces either: `can't` may come as `ca n't`, and `41.3%` as `41.3 %`."""
    return "".join(word for word in re.findall(r"\w+", text.lower()) if word not in ARTICLES[lang])


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    cases = read_cases()
    documents = Extractor().batch([Source(case.kind, case.sentence) for case in cases])
    passed = 0
    for case, document in zip(cases, documents, strict=True):
        faults = failures(case, document)
        passed += not faults
        if faults:
            print(f"[{case.lang}, {case.kind}] {case.sentence}", *faults, sep="\n    ")
    print(f"{passed} of {len(cases)} cases pass")


if __name__ == "__main__":
    main()
