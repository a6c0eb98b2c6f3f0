"""BenchIE's layouts: clusters of wordings for each fact, and a system's triples."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from tripla.corpora.lines import read_lines, read_rows
from tripla.document import Triple
from tripla.errors import InputError

SENTENCE_LINE = re.compile(r"sent_id:\s*(\S+)\s+(.+)")
_CLUSTER_LINE = re.compile(r"\S+?\s*-->\s*Cluster\s*\d+\s*:?", re.IGNORECASE)


@dataclass(slots=True)
class BenchieSentence:
    """A cluster is one fact. In each of its wordings, `[a bracketed group]` is optional."""

    id: str
    text: str
    clusters: list[list[Triple]] = field(default_factory=list)


def read_benchie(path: Path) -> list[BenchieSentence]:
    sentences: list[BenchieSentence] = []
    for number, line in enumerate(map(str.strip, read_lines(path)), 1):
        if not line:
            continue
        if heading := SENTENCE_LINE.fullmatch(line):
            sentences.append(BenchieSentence(heading[1], heading[2]))
        elif sentences and _CLUSTER_LINE.fullmatch(line):
            sentences[-1].clusters.append([])
        elif sentences and sentences[-1].clusters and len(slots := line.split("-->")) == 3:
            subject, relation, thing = map(str.strip, slots)
            sentences[-1].clusters[-1].append(Triple(subject, relation, thing))
        else:
            raise InputError(
                f"{path}, line {number}: expected `sent_id:N` and a sentence, then "
                "`N--> Cluster 1:`, then `subject --> relation --> object`"
            )
    if not sentences:
        raise InputError(f"{path}: there are no sentences in it")
    return sentences


def read_benchie_output(path: Path) -> list[tuple[str, Triple]]:
    """A system's rows: the sentence's id, subject, relation, object."""
    triples = []
    for number, cells in read_rows(path):
        if len(cells) not in (3, 4):
            raise InputError(
                f"{path}, line {number}: expected a sentence id, a subject, a relation and an "
                "object, separated by tabs"
            )
        triples.append((cells[0], Triple(cells[1], cells[2], "".join(cells[3:]))))
    return triples
