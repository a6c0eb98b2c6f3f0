"""A few documents with hand-built facts, as a graph page and as a served store.

Tests name this module in `pytest_plugins`. They do not depend on a model.
"""

import pytest

from benchmarks.server_load import running_server
from tripla.document import Entity, Fact, Phrase, Sentence, Triple, TripleSpans
from tripla.graph import build_graph
from tripla.store import Store

MARKUP = "</script><img src=x onerror=alert(1)> $data &amp;"
LONG_DOC = f"{MARKUP}.pdf"
TOWNS = [f"{a}{b}ton" for a in ("Al", "Bor", "Cul", "Dun", "Elm", "Far") for b in "aeiouywr"]
LABELS = {
    **dict.fromkeys(("Ada Moss", "Moss", "Ben Moss", "Paweł O’Neil", "Ola Berg"), "PER"),
    **dict.fromkeys(("Acme", "UN", "Reuters", "Globex"), "ORGANIZACAO"),
    **dict.fromkeys(("São Paulo", "Oslo", "Tunis", *TOWNS), "LOC"),
    **dict.fromkeys(("1999", "2004", "Monday"), "TIME"),
    "Zed Act": "<b>LAW</b>",
}


def fact(subject, relation, target, *, when="", lead="", confidence=0.9, **marks):
    """Gives a function that makes the sentence at a given place."""
    parts = {"subject": subject, "relation": relation, "object": target, "when": when}
    text = f"{lead}{' '.join(filter(None, parts.values()))}."

    def sentence(doc, start):
        def phrase(words, after=0):
            first = start + text.index(words, after)
            return Phrase(words, [(first, first + len(words))])

        own = {role: phrase(words, len(lead)) for role, words in parts.items() if words}
        spans = TripleSpans(*(own[role].spans for role in ("subject", "relation", "object")))
        names = [phrase(name) for name in LABELS if name in (*lead.split(), *when.split())]
        names += [own[role] for role in ("subject", "object") if parts[role] in LABELS]
        entities = [Entity(name.text, LABELS[name.text], *name.spans[0]) for name in names]
        status = marks.get("status", "asserted")
        whole = Fact(
            own["subject"],
            own["relation"],
            [own[role] for role in ("object", "when") if role in own],
            marks.get("negated", False),
            status,
            None if status == "asserted" else phrase(lead.strip()),
            confidence,
            [Triple(subject, relation, target, spans)],
        )
        entities.sort(key=lambda entity: entity.start)
        return Sentence(doc, "en", start, start + len(text), text, entities, [whole])

    return sentence


DOCUMENTS = {
    "moss.txt": [
        fact("Ada Moss", "left", "Oslo", when="in 2004"),
        fact("Ada Moss", "founded", "Acme", when="in 1999", lead="🎉 "),
        fact("Moss", "founded", "Acme", confidence=0.4),
        fact("Ada Moss", "did not visit", "São Paulo", negated=True),
        fact("Acme", "sold", "Globex", status="attributed", lead="Reuters said "),
        fact("Acme", "leaves", "Oslo", status="hypothetical", lead="If "),
        fact("Paweł O’Neil", "joined", "Acme", when="on Monday", confidence=0.716),
        fact("Paweł O’Neil", "advises", "UN"),
    ],
    "ben.txt": [fact("Ben Moss", "toured", "Tunis"), fact("Ben Moss", "unveiled", "a fund")],
    LONG_DOC: [
        fact("Ola Berg", "<i>wrote</i>", "Zed Act", lead=f"{MARKUP} "),
        *(fact("Ola Berg", "walked to", town, lead="After a long rest, ") for town in TOWNS),
    ],
}


def sentences():
    for doc, makers in DOCUMENTS.items():
        start = 0
        for make in makers:
            yield (sentence := make(doc, start))
            start = sentence.end + 1


@pytest.fixture(scope="session")
def file_url(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "graph.html"
    build_graph(sentences()).save(path)
    return path.as_uri()


@pytest.fixture(scope="session")
def store_path(tmp_path_factory):
    with Store(tmp_path_factory.mktemp("store") / "news.db") as store:
        store.add(sentences())
        return store.file


@pytest.fixture(scope="session")
def store_url(store_path):
    with running_server(str(store_path), "--lang", "en", "--allow-host", "Books.test") as (_, port):
        yield f"http://127.0.0.1:{port}/"
