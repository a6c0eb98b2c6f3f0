"""Recall of a store's search on questions with known documents, beside that of plain BM25."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path

import msgspec

from tripla.errors import InputError
from tripla.readers.streams import name_of, text_blocks, text_lines
from tripla.store import Store
from tripla.store.words import folded_words, vocabulary

DEPTHS = (2, 5)


class GoldQuestion(msgspec.Struct):
    question: str
    gold: list[str | int]  # the names of the documents that answer it


def read_questions(path: Path) -> list[GoldQuestion]:
    """JSON Lines, plain or gzipped."""
    name, questions = name_of(path), []
    for number, line in enumerate(filter(None, text_lines(text_blocks(path), name)), 1):
        try:
            questions += [msgspec.json.decode(line, type=GoldQuestion)] if line.strip() else []
        except (msgspec.DecodeError, RecursionError) as error:
            raise InputError(
                f"{name}, line {number}: needs `question` and `gold`: {error}"
            ) from error
        if questions and not questions[-1].gold:
            raise InputError(f"{name}, line {number}: has no gold documents")
    if not questions:
        raise InputError(f"{name}: has no questions")
    return questions


def score_search(store: Store, questions: Sequence[GoldQuestion]) -> dict[str, dict[str, float]]:
    """The share of a question's gold documents among its first passages, as a mean from 0 to 1."""
    if missing := {str(doc) for q in questions for doc in q.gold} - set(store.documents()):
        raise InputError(
            f"the store lacks {len(missing):,} gold documents, such as {min(missing)!r}; "
            "was it made with --id-column?"
        )
    with closing(sqlite3.connect(":memory:")) as db:
        baseline = _recall(_bm25(store, db), questions)
    own = _recall(lambda text: [hit.doc for hit in store.search(text, max(DEPTHS))], questions)
    return {"BM25": baseline, "tripla": own}


def _recall(
    rank: Callable[[str], list[str]], questions: Sequence[GoldQuestion]
) -> dict[str, float]:
    pairs = [(rank(each.question), set(map(str, each.gold))) for each in questions]
    return {
        f"recall@{k}": sum(len(gold & {*docs[:k]}) / len(gold) for docs, gold in pairs) / len(pairs)
        for k in DEPTHS
    }


def _bm25(store: Store, db: sqlite3.Connection) -> Callable[[str], list[str]]:
    """SQLite's own, over whole documents and titles, with the store's stems and stop words."""
    db.execute("CREATE VIRTUAL TABLE words USING fts5(doc UNINDEXED, terms, tokenize=ascii)")
    langs = set[str]()
    for doc, group in groupby(store.sentences(), lambda sentence: sentence.doc):
        sentences = list(group)
        texts = [(sentences[0].title or "", sentences[0].lang)]
        texts += [(sentence.text, sentence.lang) for sentence in sentences]
        langs.update(lang for _, lang in texts)
        terms = (term for text, lang in texts for term in _terms(text, lang))
        db.execute("INSERT INTO words VALUES (?, ?)", (doc, " ".join(terms)))

    def rank(question: str) -> list[str]:
        terms = min((_terms(question, lang) for lang in sorted(langs)), key=len)
        query = " OR ".join(f'"{term}"' for term in dict.fromkeys(terms)) or '""'
        rows = db.execute("SELECT doc FROM words(?) ORDER BY rank LIMIT ?", (query, max(DEPTHS)))
        return [doc for (doc,) in rows]

    return rank


def _terms(text: str, lang: str) -> list[str]:
    return vocabulary(lang).terms(folded_words(text))
