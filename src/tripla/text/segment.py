"""A text's sentences, each with its language."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from tripla.document import Span
from tripla.lang import DEFAULT, LANGUAGES
from tripla.text.evidence import Scores, evidence
from tripla.text.language import (
    OTHER_LANGUAGE_PRIOR,
    detect_language,
    likeliest,
    other_language,
    sample,
    with_second_opinion,
)
from tripla.text.sentences import sentence_spans

# What a change of language costs, in the units of `evidence`, where "não" or "the" is worth 9.
_AT_PARAGRAPH, _AT_SENTENCE = 2.5, 3.5
_OTHER = len(LANGUAGES)


def segment(text: str, lang: str, lines: bool) -> list[tuple[str, int, int]]:
    """The language, start and end of each sentence. `lang` is a code, or `auto`.

    A sentence that gives little sign of its language takes that of its neighbours, unless `lines`.
    """
    if lang != "auto":
        return [(lang, start, end) for start, end in sentence_spans(text, lang, lines=lines)]
    if lines:
        spans = sentence_spans(text, DEFAULT.code, lines=True)
        return [(detect_language(text[start:end]), start, end) for start, end in spans]
    main = likeliest(evidence(sample(text)))
    spans = sentence_spans(text, main)
    found: list[tuple[str, int, int]] = []
    for own, run in groupby(zip(_languages(text, spans), spans, strict=True), lambda row: row[0]):
        own_spans = [span for _, span in run]
        if own != main and own in LANGUAGES:  # with its own abbreviations
            first, last = own_spans[0][0], own_spans[-1][1]
            own_spans = [(first + a, first + b) for a, b in sentence_spans(text[first:last], own)]
        found += [(own, start, end) for start, end in own_spans]
    return found


def _languages(text: str, spans: list[Span]) -> Iterator[str]:
    if len(spans) < 2:
        yield from (detect_language(text[start:end]) for start, end in spans)
        return
    sentences = [text[start:end] for start, end in spans]
    scores = list(map(evidence, sentences))
    opens = [True, *("\n" in text[end:start] for (_, end), (start, _) in pairwise(spans))]
    path = _best_path(scores, opens)
    if _OTHER in path:
        scores = list(map(with_second_opinion, sentences, scores, strict=True))
        path = _best_path(scores, opens)

    def name(first: int, end: int) -> str | None:
        total = tuple(map(sum, zip(*scores[first:end], strict=True)))
        return other_language(text[spans[first][0] : spans[end - 1][1]], total)

    changes = [i for i in range(len(path)) if not i or path[i] != path[i - 1]]
    for start, stop in pairwise([*changes, len(path)]):
        if path[start] != _OTHER:
            yield from [LANGUAGES[path[start]]] * (stop - start)
        elif whole := name(start, stop):
            # A Spanish paragraph may follow a French one.
            paragraphs = [start, *(i for i in range(start + 1, stop) if opens[i]), stop]
            for first, end in pairwise(paragraphs):
                yield from [name(first, end) or whole] * (end - first)
        else:
            yield from map(likeliest, scores[start:stop])


def _best_path(scores: list[Scores], opens_paragraph: list[bool]) -> list[int]:
    """For each sentence, the place of its language in `Scores`: Viterbi's algorithm."""
    states = range(_OTHER + 1)
    entry = [0.0] * _OTHER + [OTHER_LANGUAGE_PRIOR]
    totals = [0.1 * (code == DEFAULT.code) for code in LANGUAGES] + [-OTHER_LANGUAGE_PRIOR]
    steps = []
    for own, opens in zip(scores, opens_paragraph, strict=True):
        top = max(totals)
        leader, changed = totals.index(top), top - (_AT_PARAGRAPH if opens else _AT_SENTENCE)
        step = list(states)
        for state in states:
            if totals[state] < changed - entry[state]:
                step[state], totals[state] = leader, changed - entry[state]
            totals[state] += own[state]
        steps.append(step)
    path = [totals.index(max(totals))]
    for step in steps[:0:-1]:
        path.append(step[path[-1]])
    return path[::-1]
