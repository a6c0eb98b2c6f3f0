"""Where a triple's words stand in its sentence. A triple has only text; its fact has spans."""

import re
from functools import lru_cache
from itertools import takewhile

from tripla.document import Fact, Phrase, Sentence, Span, Triple

Spans = tuple[Span, ...]
_WORD = re.compile(r"\S+")


def highlights(sentence: Sentence, fact: Fact, triple: Triple) -> tuple[Spans, Spans, Spans]:
    """The subject's, relation's and object's spans, as indices into the sentence's text."""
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
    return _local(subject, sentence), _local(relation, sentence), _local(target, sentence)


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


def _local(spans: list[Span], sentence: Sentence) -> Spans:
    """Counted from the sentence's start, and joined where only white space is between."""
    offset = sentence.start
    if len(spans) == 1:
        return _shared((spans[0][0] - offset, spans[0][1] - offset))
    joined: list[Span] = []
    for start, end in spans:
        if joined and not sentence.text[joined[-1][1] : start - offset].strip():
            joined[-1] = (joined[-1][0], max(joined[-1][1], end - offset))
        else:
            joined.append((start - offset, end - offset))
    return _shared(*joined)


@lru_cache(maxsize=1 << 15)
def _shared(*spans: Span) -> Spans:
    """One tuple for all sentences: millions of small ones would fill the memory."""
    return spans
