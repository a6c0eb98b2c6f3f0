"""Sentence records from a short notation, so that these tests do not depend on a model.

In "[Ana Silva:PER] <sold> {the mill} {to|Ola}." brackets mark the subject, angles the relation and
braces the arguments; a bar ends a preposition and a colon gives the phrase's entity label.
"!" before the sentence negates it, "~" makes it attributed and "?" hypothetical.
"""

import re

import pytest

from tripla.document import Document, Entity, Fact, Phrase, Sentence, Triple

PART = re.compile(r"([\[<{])(?:([^|\]>}]*)\|)?([^:\]>}]*)(?::(\w+)(?:=([^\]}]*))?)?[\]>}]|.", re.S)


def sentence(marked, doc, lang, start):
    flags, marked = re.match(r"([!~?]*)(.*)", marked, re.S).groups()
    text, entities, parts = "", [], {"[": [], "<": [], "{": []}
    for match in PART.finditer(marked):
        role, lead, words, label, name = match.groups()
        piece = match[0] if role is None else f"{lead} {words}" if lead else words
        text += piece
        end = start + len(text)
        if role:
            parts[role].append((Phrase(piece, [(end - len(piece), end)]), lead, words))
        if label:
            entities.append(Entity(name or words, label, end - len(name or words), end))
    subject = parts["["][0][0] if parts["["] else None
    relation, triples = parts["<"][0][0], []
    so_far = relation.text
    for _, lead, words in parts["{"] if subject else ():
        wording = subject.text, f"{so_far} {lead or ''}", words
        triples.append(Triple(*(" ".join(part.split()) for part in wording)))
        so_far += "" if lead else f" {words}"
    status = "attributed" if "~" in flags else "hypothetical" if "?" in flags else "asserted"
    context = None if status == "asserted" else Phrase("they said", [])
    arguments = [part[0] for part in parts["{"]]
    fact = Fact(subject, relation, arguments, "!" in flags, status, context, 0.9, triples)
    return Sentence(doc, lang, start, start + len(text), text, entities, [fact])


@pytest.fixture(scope="session")
def document():
    def make(*marked, name="a.txt", lang="en"):
        sentences = []
        for line in marked:
            sentences.append(sentence(line, name, lang, sentences[-1].end + 1 if sentences else 0))
        return Document(name, " ".join(s.text for s in sentences), lang, sentences)

    return make
