"""Sentences, words, parts of speech and lemmas from raw text, scored as in CoNLL 2018.

Tokens are placed by counting the characters that are not white space, so that both sides may
cut the text as they like. Inside multiword tokens, words are paired by their longest common
subsequence.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tripla.corpora.conllu import TreebankSentence, TreebankWord
from tripla.document import Span, Word
from tripla.errors import InputError
from tripla.evaluation.scores import Score
from tripla.tagger import TaggedSentence


class _Placed(NamedTuple):
    start: int
    end: int
    multiword: bool
    word: TreebankWord | Word


class _Layout(NamedTuple):
    characters: str
    sentences: set[Span]
    words: list[_Placed]


def raw_text(gold: Iterable[TreebankSentence]) -> str:
    """Running text, with a blank line only where the treebank starts a paragraph or document."""
    parts = []
    for sentence in gold:
        new = any(line.startswith(("# newpar", "# newdoc")) for line in sentence.comments)
        parts += ["\n\n" if new else " ", sentence.text]
    return "".join(parts[1:])


def score_tags(
    gold: Iterable[TreebankSentence], system: Iterable[TaggedSentence]
) -> dict[str, Score]:
    """The scores named sentences, words, upos and lemmas."""
    wanted = _layout([(s.text[t.start : t.end], t.words) for t in s.tokens] for s in gold)
    given = _layout([(t.text, t.words) for t in s.tokens] for s in system)
    if wanted.characters != given.characters:
        raise InputError("the tagged text is not the text of the treebank")
    pairs = [(a.word, b.word) for a, b in _aligned(wanted.words, given.words)]
    right = {
        "words": len(pairs),
        "upos": sum(a.upos == b.upos for a, b in pairs),
        "lemmas": sum(a.lemma in ("_", b.lemma) for a, b in pairs),
    }
    shared = len(wanted.sentences & given.sentences)
    return {
        "sentences": Score.from_counts(shared, len(given.sentences), len(wanted.sentences)),
        **{k: Score.from_counts(n, len(given.words), len(wanted.words)) for k, n in right.items()},
    }


def _layout(sentences: Iterable[Sequence[tuple[str, Sequence[TreebankWord | Word]]]]) -> _Layout:
    forms, spans, placed, end = [], set(), [], 0
    for tokens in sentences:
        first = end
        for form, words in tokens:
            forms.append("".join(form.split()))
            start, end = end, end + len(forms[-1])
            placed += [_Placed(start, end, len(words) > 1, word) for word in words]
        spans.add((first, end))
    return _Layout("".join(forms), spans, placed)


def _aligned(gold: list[_Placed], system: list[_Placed]) -> Iterator[tuple[_Placed, _Placed]]:
    g = s = 0
    while g < len(gold) and s < len(system):
        a, b = gold[g], system[s]
        if a.multiword or b.multiword:
            end = a.end if a.multiword else b.end
            # A plain word that starts before the multiword token has no part in it.
            s += not b.multiword and b.start < a.start
            g += not a.multiword and a.start < b.start
            first_g, first_s = g, s
            while _inside(gold, g, end) or _inside(system, s, end):
                if g < len(gold) and (s == len(system) or gold[g].start <= system[s].start):
                    taken, g = gold[g], g + 1
                else:
                    taken, s = system[s], s + 1
                end = max(end, taken.end) if taken.multiword else end
            yield from _common_subsequence(gold[first_g:g], system[first_s:s])
        elif (a.start, a.end) == (b.start, b.end):
            yield a, b
            g, s = g + 1, s + 1
        elif a.start <= b.start:
            g += 1
        else:
            s += 1


def _inside(words: list[_Placed], index: int, end: int) -> bool:
    if index >= len(words):
        return False
    return words[index].start < end if words[index].multiword else words[index].end <= end


def _common_subsequence(
    gold: list[_Placed], system: list[_Placed]
) -> list[tuple[_Placed, _Placed]]:
    best: list[list[tuple[_Placed, _Placed]]] = [[] for _ in range(len(system) + 1)]
    for a in gold:
        above, best = best, [[]]
        for s, b in enumerate(system):
            same = a.word.form.lower() == b.word.form.lower()
            best.append([*above[s], (a, b)] if same else max(above[s + 1], best[s], key=len))
    return best[-1]
