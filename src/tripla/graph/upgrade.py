"""The output of tripla 0.1 has no spans on its triples. They are found again from their facts'."""

import re
from itertools import takewhile

from msgspec.structs import replace

from tripla.document import Fact, Phrase, Sentence, Span, Triple, TripleSpans

_WORD = re.compile(r"\S+")


def with_spans(sentence: Sentence, fact: Fact) -> Fact:
    """The fact itself if its triples have their spans, and else a copy in which they do."""
    if not fact.triples or fact.triples[0].spans:
        return fact
    return replace(
        fact, triples=[replace(t, spans=_spans(sentence, fact, t)) for t in fact.triples]
    )


def _spans(sentence: Sentence, fact: Fact, triple: Triple) -> TripleSpans:
    arguments = [_tidy(argument, sentence) for argument in fact.arguments]
    holder, first = _holder(arguments, triple)
    target = _slice(holder, first, first + len(triple.object)) if holder else []
    relation = fact.relation.spans
    # The relation may have taken in other arguments and a preposition: "sold the mill to".
    if taken := triple.relation.split()[len(fact.relation.text.split()) :]:
        lead = holder.text[:first].split() if holder else []
        relation = [*relation, *(_slice(holder, 0, first) if holder else ())]
        del taken[max(0, len(taken) - len(lead)) :]
        for argument in arguments if taken else ():
            words = [] if argument is holder else argument.text.split()
            pairs = zip(words, taken, strict=False)
            shared = [word for word, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
            relation += _slice(argument, 0, len(" ".join(shared)))
            del taken[: len(shared)]
        relation.sort()
    subject = fact.subject.spans if fact.subject else []
    return TripleSpans(subject, relation, target)


def _tidy(phrase: Phrase, sentence: Sentence) -> Phrase:
    """With single spaces, as in a triple."""
    if "  " not in phrase.text and phrase.text.isprintable():
        return phrase
    offset = sentence.start
    spans = [
        (offset + word.start(), offset + word.end())
        for start, end in phrase.spans
        for word in _WORD.finditer(sentence.text, start - offset, end - offset)
    ]
    return Phrase(" ".join(phrase.text.split()), spans)


def _holder(arguments: list[Phrase], triple: Triple) -> tuple[Phrase | None, int]:
    """The argument with the object, and where in it. The words before that end the relation."""
    best: tuple[Phrase | None, int] = (None, 0)
    rank = (False, False, False)
    for argument in arguments:
        text = argument.text
        first = text.find(triple.object)
        while first >= 0:
            led = first == 0 or (
                text[first - 1] == " " and triple.relation.endswith(text[: first - 1])
            )
            if (new := (True, led, text.endswith(triple.object))) > rank or (
                led and first > best[1]
            ):
                best, rank = (argument, first), new
            first = -1 if led else text.find(triple.object, first + 1)
    return best


def _slice(phrase: Phrase, first: int, last: int) -> list[Span]:
    """The spans of `phrase.text[first:last]`, without a space at its end."""
    if phrase.text[last - 1 : last] == " ":
        last -= 1
    spans, position = [], 0
    for start, end in phrase.spans:
        low, high = max(start, start + first - position), min(end, start + last - position)
        if low < high:
            spans.append((low, high))
        position += end - start + 1
    return spans
