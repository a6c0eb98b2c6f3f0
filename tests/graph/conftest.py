"""Sentence records from a short notation, so that these tests do not depend on a model.

In "[Ana Silva:PER] <sold> {the mill} {to|Ola}." brackets mark the subject, angles the relation and
braces the arguments, and a bar ends a preposition. After a colon comes the phrase's entity label,
and after "=" the entity's words where they are not the whole phrase; ":REF=Ana" refers to that
name. Backticks mark the context. "!" before the sentence negates it, "~" makes it attributed and
"?" hypothetical. A tuple gives several facts of one text. Triples have no spans, as in tripla 0.1.
"""

import re

import pytest

from tripla.document import Document, Entity, Fact, Mention, Phrase, Reference, Sentence, Triple
from tripla.graph import build_graph

PART = re.compile(
    r"([\[<{`])(?:([^|\]>}`]*)\|)?([^:\]>}`]*)(?::(\w+)(?:=([^\]}`]*))?)?[\]>}`]|.", re.S
)


def sentence(marked, doc, lang, start, names):
    flags, marked = re.match(r"([!~?]*)(.*)", marked, re.S).groups()
    made, parts = Sentence(doc, lang, start, start, "", [], []), {role: [] for role in "[<{`"}
    for match in PART.finditer(marked):
        role, lead, words, label, name = match.groups()
        piece = match[0] if role is None else f"{lead} {words}" if lead else words
        made.text += piece
        made.end = end = start + len(made.text)
        if role:
            parts[role].append((Phrase(piece, [(end - len(piece), end)]), lead, words))
        if label == "REF":
            first, word = end - len(words), words.split()[0] if words[:3] == "her" else words
            to = [names[one] for one in name.split("+")]
            made.references.append(Reference(word, first, first + len(word), to))
        elif label:
            first = end - len(words) + words.rindex(name := name or words)
            made.entities.append(Entity(name, label, first, first + len(name)))
            names.setdefault(name, Mention(name, first, first + len(name)))
    if parts["<"]:
        made.facts.append(fact(parts, flags))
    return made


def fact(parts, flags):
    subject, context = (parts[role][0][0] if parts[role] else None for role in "[`")
    relation, triples = parts["<"][0][0], []
    so_far = relation.text
    for _, lead, words in parts["{"] if subject else ():
        wording = subject.text, f"{so_far} {lead or ''}", words
        triples.append(Triple(*(" ".join(part.split()) for part in wording)))
        so_far += "" if lead else f" {words}"
    status = "attributed" if "~" in flags else "hypothetical" if "?" in flags else "asserted"
    arguments = [part[0] for part in parts["{"]]
    return Fact(subject, relation, arguments, "!" in flags, status, context, 0.9, triples)


@pytest.fixture(scope="session")
def document():
    def make(*marked, name="a.txt", lang="en", date=None):
        sentences, names = [], {}
        for line in marked:
            start = sentences[-1].end + 1 if sentences else 0
            lines = [line] if isinstance(line, str) else line
            made, *others = (sentence(one, name, lang, start, names) for one in lines)
            for other in others:
                assert other.text == made.text
                made.facts += other.facts
                made.references += other.references
                made.entities += [e for e in other.entities if e not in made.entities]
            made.entities.sort(key=lambda entity: entity.start)
            made.date = date
            sentences.append(made)
        return Document(name, " ".join(s.text for s in sentences), lang, sentences)

    return make


@pytest.fixture(scope="session")
def shown(document):
    """The edges of one document, each as "source | label | target"."""

    def edges(*marked, **options):
        graph = build_graph([document(*marked, **options)])
        names = {node.id: node.name for node in graph.nodes}
        return [f"{names[e.source]} | {e.label} | {names[e.target]}" for e in graph.edges]

    return edges
