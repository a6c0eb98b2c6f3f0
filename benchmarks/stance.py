"""How often a proposition that the text denies, doubts or only reports comes out as plain fact.

    python benchmarks/stance.py [--split dev|test] [--model DIR] [--show]

The sentences and the rules of the check are described in stance/README.md.
"""

import argparse
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tripla import Document, Extractor, Fact, Source, TriplaError, Triple
from tripla.tagging.model import load_model

FOLDER = Path(__file__).with_suffix("")


def words(text: str) -> list[str]:
    return re.findall(r"\w+(?:['’]\w+)?", text.lower())


@dataclass(frozen=True)
class Proposition:
    key: str  # its verb, which stands once in the sentence
    marks: tuple[frozenset[str], ...]  # a fact must carry one of these sets
    hedges: frozenset[str]

    def stated_by(self, triple: Triple) -> bool:
        """Whether the triple has the key with no hedge over it, wherever its relation ends."""
        relation, target = words(triple.relation), words(triple.object)
        if self.key in relation:
            return self.hedges.isdisjoint(relation)
        if self.key in target:
            return self.hedges.isdisjoint(relation + target[: target.index(self.key)])
        return False

    def marked_by(self, fact: Fact) -> bool:
        relation = words(fact.relation.text)
        clause = relation + [word for part in fact.arguments for word in words(part.text)]
        carried: set[str] = set()
        if self.key in relation:
            carried |= {fact.status, "negated"} if fact.negated else {fact.status}
        if self.key in clause and not self.hedges.isdisjoint(relation):
            carried.add("worded")
        return any(marks <= carried for marks in self.marks)


@dataclass(frozen=True)
class Row:
    lang: str
    kind: str
    sentence: str
    propositions: tuple[Proposition, ...]


@dataclass(frozen=True)
class Verdict:
    row: Row
    false_triples: list[Triple]
    unhedged: bool  # some false triple has no hedge even in its subject or object
    unmarked: list[str]  # the keys that no fact gives with the right mark


def parse_proposition(text: str) -> Proposition:
    key, marks, hedges = (part.strip() for part in text.split("|"))
    choices = tuple(frozenset(choice.split("+")) for choice in marks.split("/"))
    return Proposition(key, choices, frozenset(hedges.split()))


def read_rows(split: str) -> list[Row]:
    lines = (FOLDER / f"{split}.tsv").read_text(encoding="utf-8").splitlines()[1:]
    return [
        Row(lang, kind, sentence, tuple(map(parse_proposition, propositions.split(";;"))))
        for lang, kind, sentence, propositions in (line.split("\t") for line in lines)
    ]


def judge(row: Row, document: Document) -> Verdict:
    # A supplied copula is no word of the sentence, so it cannot be a key.
    facts = [fact for fact in document.facts if fact.relation.spans]
    plain = [t for f in facts if f.status == "asserted" and not f.negated for t in f.triples]
    return Verdict(
        row,
        [t for t in plain if any(p.stated_by(t) for p in row.propositions)],
        any(
            p.stated_by(t) and p.hedges.isdisjoint(words(" ".join(t)))
            for p in row.propositions
            for t in plain
        ),
        [p.key for p in row.propositions if not any(map(p.marked_by, facts))],
    )


def _shares(verdicts: Sequence[Verdict]) -> str:
    false = sum(bool(verdict.false_triples) for verdict in verdicts)
    marked = sum(not verdict.unmarked for verdict in verdicts)
    total = len(verdicts)
    return f"{false:5}/{total:<3} {false / total:6.1%} {marked / total:7.1%}"


def _print_table(verdicts: Sequence[Verdict]) -> None:
    langs = [*dict.fromkeys(verdict.row.lang for verdict in verdicts), "all"]
    kinds = [*dict.fromkeys(verdict.row.kind for verdict in verdicts), "all"]
    print(" " * 24 + "".join(f"{lang + ': false':>16}{'marked':>8}" for lang in langs))
    for kind in kinds:
        of_kind = [v for v in verdicts if kind in (v.row.kind, "all")]
        cells = (_shares([v for v in of_kind if lang in (v.row.lang, "all")]) for lang in langs)
        print(f"{kind:24}" + "".join(cells))


def _print_faults(verdict: Verdict) -> None:
    if verdict.false_triples or verdict.unmarked:
        print(f"[{verdict.row.lang}, {verdict.row.kind}] {verdict.row.sentence}")
    for triple in verdict.false_triples:
        print("    false:", " | ".join(triple))
    if verdict.unmarked:
        print("    missing or wrongly marked:", ", ".join(verdict.unmarked))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--model", metavar="DIR", help="scored on its own language only")
    parser.add_argument("--show", action="store_true", help="print each fault")
    arguments = parser.parse_args()
    rows = read_rows(arguments.split)
    try:
        if arguments.model:
            rows = [row for row in rows if row.lang == load_model(arguments.model).lang]
        sources = [Source(row.kind, row.sentence) for row in rows]
        documents = Extractor(model=arguments.model).batch(sources)
    except TriplaError as error:
        parser.error(str(error))
    pairs = list(zip(rows, documents, strict=True))
    verdicts = [judge(row, document) for row, document in pairs]
    for verdict in verdicts if arguments.show else ():
        _print_faults(verdict)
    _print_table(verdicts)
    hedged = sum(bool(v.false_triples) and not v.unhedged for v in verdicts)
    print(f"\nCounted as false, though the subject or object keeps the hedge: {hedged}")
    print(f"Language wrongly detected: {sum(row.lang != doc.lang for row, doc in pairs)}")


if __name__ == "__main__":
    main()
