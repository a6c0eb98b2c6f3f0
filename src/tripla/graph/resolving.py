"""The first stage: one document's sentences become a record of its things, facts and links."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import chain

import msgspec

from tripla.document import Document, Sentence, Span
from tripla.graph.about import PhraseReader
from tripla.graph.claims import add_claims, add_typed_claims, typed_ties
from tripla.graph.clauses import clauses_of
from tripla.graph.lead_ins import join_lists
from tripla.graph.links import Linker, Nouns
from tripla.graph.marks import MarkedSentence
from tripla.graph.nesting import add_nested
from tripla.graph.provisions import Place, opens_article, places
from tripla.graph.record import Passage, Record
from tripla.graph.spotting import spot
from tripla.graph.stance import attribute_quotations, lays_down_rules, qualify, quotations
from tripla.graph.things import Things
from tripla.graph.usage import Usage
from tripla.lang import LANGUAGES
from tripla.parallel import collector_paused

PART_SENTENCES = 1_500  # a longer document is resolved in parts, to bound the memory
_OVERRUN = 1.1
_MANY_SENTENCES = 200
_FEW_NAMES = 0.3  # a sentence
_SHORT_TEXT = 300  # characters


def records(items: Iterable[Document | Sentence | Record]) -> Iterator[Record]:
    """Resolve documents, or their sentences in reading order. Records pass through.

    A document ends where the name changes or the offsets start again, so that the pieces of a
    long file are one and two texts of one name are two.
    """
    held: list[Sentence] = []
    scope = None
    for item in items:
        for piece in item.sentences if isinstance(item, Document) else (item,):
            goes_on = bool(held) and isinstance(piece, Sentence) and _continues(held[-1], piece)
            if held and (not goes_on or _is_full(held, piece)):
                yield (record := resolve(held, scope))
                held, scope = [], (scope or record.digest) if goes_on else None
            if isinstance(piece, Record):
                yield piece
            else:
                held.append(piece)
    if held:
        yield resolve(held, scope)


class _Block(msgspec.Struct, array_like=True):
    head: list[Sentence]
    whole: list[Record]
    tail: list[Sentence]


def resolve_block(documents: list[Document]) -> bytes:
    """For `Extractor.map`: resolves the documents that lie whole in a block, for `block_records`.

    The first and last may be pieces of longer ones, and are passed on as sentences.
    """
    groups: list[list[Sentence]] = []
    for sentence in (sentence for document in documents for sentence in document.sentences):
        if groups and _continues(groups[-1][-1], sentence):
            groups[-1].append(sentence)
        else:
            groups.append([sentence])
    tail = groups.pop() if groups else []
    head = groups.pop(0) if groups and groups[0][0].start > 0 else []
    whole = [record for group in groups for record in records(group)]
    return msgspec.msgpack.encode(_Block(head, whole, tail))  # pickle takes four times as long


def block_records(blocks: Iterable[bytes]) -> Iterator[Record]:
    """The records of what `resolve_block` gave, in its order."""
    found = map(msgspec.msgpack.Decoder(_Block).decode, blocks)
    parts = (part for block in found for part in (block.head, block.whole, block.tail))
    return records(chain[Sentence | Record].from_iterable(parts))


def _is_full(held: list[Sentence], following: Sentence | Record) -> bool:
    """A part goes on for a while, so as not to part a statute's items from their article."""
    if len(held) < PART_SENTENCES or isinstance(following, Record):
        return False
    return len(held) >= PART_SENTENCES * _OVERRUN or opens_article(following.text)


def _continues(last: Sentence, sentence: Sentence) -> bool:
    return sentence.doc == last.doc and sentence.start >= last.end


def resolve(sentences: Sequence[Sentence], scope: str | None = None) -> Record:
    """The record of one document. A later part of one takes the first part's digest as `scope`."""
    with collector_paused(len(sentences) > _MANY_SENTENCES):
        return _resolve(sentences, scope)


def _resolve(sentences: Sequence[Sentence], scope: str | None) -> Record:
    first = sentences[0]
    texts = "\0".join([first.doc, str(first.start), *(sentence.text for sentence in sentences)])
    digest = blake2b(texts.encode(errors="surrogatepass"), digest_size=10).hexdigest()
    passages = [Passage(s.text, s.start, s.end, s.page, s.lang) for s in sentences]
    record = Record(first.doc, digest, first.title, first.date, passages, [], [], [], [])
    things, named, where = Things(), dict[Span, Usage](), places(sentences)
    linkers = _read(sentences, where, things, named)
    ties = {n: list(map(linker.ties, linker.clauses)) for n, linker in linkers.items()}
    typed = {
        n: typed_ties(k.marked, named) for n, k in linkers.items() if k.marked.sentence.relations
    }
    for number, linker in linkers.items():
        add_nested(linker, ties[number])
        for tie in chain(*ties[number], [tie for _, tie in typed.get(number, ())]):
            things.keep(tie.source)
            things.keep(tie.target)
        for clause in linker.clauses:
            if clause.speaker:
                things.keep(clause.speaker)
    for number, linker in linkers.items():
        record.mentions += linker.marked.occurrences()
        add_claims(record, linker, ties[number], where[number].provision)
        if typed.get(number):
            add_typed_claims(record, linker, typed[number], where[number].provision)
    record.things = things.settled(first.doc, scope or digest)
    return record


def _read(
    sentences: Sequence[Sentence], where: list[Place], things: Things, named: dict[Span, Usage]
) -> dict[int, Linker]:
    """By number, each sentence of a known language, with its names and its qualified clauses."""
    known = [
        MarkedSentence(sentence, number, where[number].begin, things)
        for number, sentence in enumerate(sentences)
        if sentence.lang in LANGUAGES
    ]
    for marked in known:
        marked.read_entities(named)
    names = sum(usage.count for usage in things.kept)
    nouns = Nouns.ALL if names < _FEW_NAMES * len(known) else Nouns.TELLING
    short = not nouns and sum(len(marked.text) for marked in known) <= _SHORT_TEXT
    linkers: dict[int, Linker] = {}
    for marked in known:
        spot(marked)
        marked.read_references(named)
        own = Nouns.WITH_A_NAME if short and _is_about_one_name(marked) else nouns
        linkers[marked.number] = Linker(PhraseReader(marked), clauses_of(marked), own)
    join_lists(linkers, where)
    legal = lays_down_rules(linkers.values())
    for number, linker in linkers.items():
        linker.legal = legal or where[number].legal
        linker.nouns = Nouns.ALL if where[number].legal else linker.nouns
        qualify(linker)
    attribute_quotations(quotations(sentences), linkers)
    return linkers


def _is_about_one_name(marked: MarkedSentence) -> bool:
    """With a second name, a sentence has an edge to give without its nouns."""
    names = [mark for mark in marked.marks if mark.things and mark.things[0].named]
    if all(mark.things == names[0].things for mark in names):
        return True
    # "Acme and Bolt make phones": a list that opens the sentence counts as one.
    gaps = zip([marked.begin, *(mark.end for mark in names)], names, strict=False)
    words = " ".join(marked.text[end : mark.start] for end, mark in gaps).lower().replace(",", " ")
    return (marked.lang.sentences.conjunctions | marked.lang.things.articles) >= set(words.split())
