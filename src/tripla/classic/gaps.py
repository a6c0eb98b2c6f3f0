"""The tagged words in which the relation between two entities is looked for."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tripla.corpora.pairs import Pair
from tripla.document import Span, Word
from tripla.facts.guard import cue_finder
from tripla.lang import DEFAULT, LANGUAGES, language
from tripla.tagging.model import load_model
from tripla.text.language import detect_language
from tripla.text.tokens import tokenize
from tripla.text.words import open_token

# The paper's tags, for a language whose words do not come with them.
_PAPER_TAGS = {
    "NOUN": "n", "PROPN": "prop", "ADJ": "adj", "VERB": "v", "AUX": "v", "ADV": "adv", "DET": "art",
    "PRON": "pron", "ADP": "prp", "CCONJ": "conj", "SCONJ": "conj", "NUM": "num", "INTJ": "in",
    "PUNCT": "punc",
}  # fmt: skip
_TELLING = 8  # words, from which a sentence shows its own language


@cache
def _contracted(lang: str) -> dict[tuple[str, str], str]:
    """IberLEF's text has its contractions opened. The tagger learnt from text as people write."""
    known = language(lang)
    fusing = known.relations.fusing
    return {words: whole for whole, words in known.contractions.items() if fusing.issuperset(words)}


@dataclass(slots=True, frozen=True)
class Unit:
    """A word, or several that IberLEF joins with `_`. The words of `do` share its span."""

    form: str
    upos: str
    xpos: str
    start: int
    end: int


@dataclass(slots=True)
class Gap:
    """As a rule the words between the two entities, whichever of them comes first."""

    words: list[Unit]
    first_label: str
    second_label: str
    lang: str

    def places_of(self, relation: str) -> list[int] | None:
        """The tightest run of words, gaps allowed, that spells `relation`. The last, if several."""
        opened = {whole: words for words, whole in _contracted(self.lang).items()}
        wanted = [w for token in relation.lower().split() for w in opened.get(token, (token,))]
        forms = [word.form.lower() for word in self.words]
        best: list[int] | None = None
        for last in (i for i, form in enumerate(forms) if wanted and form == wanted[-1]):
            places = [last]
            for index in reversed(range(last)):
                if len(places) < len(wanted) and forms[index] == wanted[-1 - len(places)]:
                    places.insert(0, index)
            if len(places) == len(wanted) and (not best or last - places[0] <= best[-1] - best[0]):
                best = places
        return best

    def with_negation(self, places: Sequence[int]) -> list[int]:
        """The places, and every word back to a negation in the same clause."""
        if not places:
            return []
        start = places[0]
        for index in reversed(range(start)):
            if self.negates(index):
                start = index
            elif self.words[index].upos in ("PUNCT", "CCONJ"):
                break
        inside = filter(self.negates, range(places[0], places[-1]))
        return sorted({*range(start, places[0]), *places, *inside})

    def negates(self, index: int) -> bool:
        form = self.words[index].form
        ahead = " ".join(word.form for word in self.words[index : index + 2])
        cues = cue_finder(self.lang).cues_in(ahead, [form], [0], [len(form)])
        return cues is not None and bool(cues.negations)

    def text_of(self, places: Sequence[int]) -> str:
        return " ".join(self.words[index].form for index in places)


def gaps_of(pairs: Sequence[Pair], lang: str = "auto") -> list[Gap | None]:
    """One for each pair; None where its sentence does not hold both entities."""
    sentences = list(dict.fromkeys(pair.sentence for pair in pairs))
    langs = _languages(sentences) if lang == "auto" else dict.fromkeys(sentences, lang)
    units: dict[str, list[Unit]] = {}
    for code in set(langs.values()):
        own = [sentence for sentence in sentences if langs[sentence] == code]
        units |= zip(own, tagged_units(own, code), strict=True)
    return [
        gap_between(units[p.sentence], *spans, p.first_label, p.second_label, langs[p.sentence])
        if (spans := locate(p))
        else None
        for p in pairs
    ]


def _languages(sentences: Sequence[str]) -> dict[str, str]:
    """A short or doubtful sentence has the language of them all."""
    texts = [sentence.replace("_", " ") for sentence in sentences]
    common = code if (code := detect_language(" ".join(texts))) in LANGUAGES else DEFAULT.code
    own = [detect_language(text) if text.count(" ") >= _TELLING else common for text in texts]
    return {s: c if c in LANGUAGES else common for s, c in zip(sentences, own, strict=True)}


def locate(pair: Pair) -> tuple[Span, Span] | None:
    """The closest mentions of the two entities, in the pair's order if the sentence allows."""
    first, second = (_mentions(name, pair.sentence) for name in (pair.first, pair.second))
    if spans := _closest(first, second):
        return spans
    return spans[::-1] if (spans := _closest(second, first)) else None


def _mentions(name: str, sentence: str) -> list[Span]:
    """Whole names if there are any, and only then parts of a longer one or another case."""
    words = r"[\s_]+".join(map(re.escape, name.replace("_", " ").split())) or "_"
    for pattern in (rf"(?<!\w){words}(?!\w)", rf"(?i)(?<![^\W_]){words}(?![^\W_])"):
        if found := [match.span() for match in re.finditer(pattern, sentence)]:
            return found
    return []


def _closest(before: list[Span], after: list[Span]) -> tuple[Span, Span] | None:
    ends = [end for _, end in before]
    pairs = [(before[at - 1], span) for span in after if (at := bisect_right(ends, span[0]))]
    return min(pairs, key=lambda pair: pair[1][0] - pair[0][1], default=None)


def gap_between(
    units: list[Unit], first: Span, second: Span, first_label: str, second_label: str, lang: str
) -> Gap:
    left, right = sorted((first, second))
    words = [unit for unit in units if unit.start >= left[1] and unit.end <= right[0]]
    if second < first and all(word.upos in ("PUNCT", "DET") for word in words):
        words = lead_in([unit for unit in units if unit.end <= second[0]]) or words
    return Gap(words, first_label, second_label, lang)


def lead_in(before: list[Unit]) -> list[Unit]:
    """The phrase that ends in a preposition just before an entity: [presidente de a] Embrapa.

    When that entity comes first, its relation to the next stands here and not between them.
    """
    near = before[-8:]
    letters = {"NOUN": "n", "ADJ": "j", "ADP": "p", "DET": "d"}
    match = re.search("(?:n[jn]*)?pd?$", "".join(letters.get(word.upos, "-") for word in near))
    return near[match.start() :] if match else []


def tagged_units(sentences: Sequence[str], lang: str) -> list[list[Unit]]:
    """The words of each sentence, tagged by the shipped model."""
    tokenised = [_natural_tokens(sentence, lang) for sentence in sentences]
    tags = load_model(lang).tag([[form for form, _ in tokens] for tokens in tokenised])
    result = []
    for sentence, tokens, tagged in zip(sentences, tokenised, tags, strict=True):
        units = []
        for (form, spans), pos in zip(tokens, tagged.pos, strict=True):
            if len(spans) == 2:
                for (a, b), tag in zip(spans, (("ADP", "prp"), ("DET", "art")), strict=True):
                    units.append(Unit(sentence[a:b], *tag, a, b))
            else:
                units += [_unit(word, spans[0], lang) for word in open_token(form, pos, lang)]
        result.append(_join_units(sentence, units))
    return result


def _unit(word: Word, span: Span, lang: str) -> Unit:
    if word.xpos != "_":
        return Unit(word.form, word.upos, word.xpos, *span)
    upos = word.upos
    if upos == "PART":  # the paper has no such tag: not, to, and the possessive ending
        negates = word.form.lower() in language(lang).polarity.negations
        upos = "ADV" if negates else "ADP" if word.form.isalpha() else "PUNCT"
    return Unit(word.form, upos, _PAPER_TAGS.get(upos, "n"), *span)


def _natural_tokens(sentence: str, lang: str) -> list[tuple[str, list[Span]]]:
    """Each token with its span, or with two if it closes an opened contraction."""
    tokens: list[tuple[str, list[Span]]] = []
    for form, start, end in zip(*tokenize(sentence.replace("_", " "), lang), strict=True):
        previous, spans = tokens[-1] if tokens else ("", [])
        if whole := _contracted(lang).get((previous.lower(), form)):
            tokens[-1] = (whole.title() if previous.istitle() else whole, [*spans, (start, end)])
        else:
            tokens.append((form, [(start, end)]))
    return tokens


def _join_units(sentence: str, units: list[Unit]) -> list[Unit]:
    """Words with `_` between them become one: a name if capitalised, else like their last."""
    joined: list[Unit] = []
    for unit in units:
        last = joined[-1] if joined else None
        glued = last and (
            sentence[last.end : unit.start] == "_" or (unit.end == last.end and "_" in last.form)
        )
        if last and glued:
            tag = ("PROPN", "prop") if last.form[0].isupper() else (unit.upos, unit.xpos)
            joined[-1] = Unit(sentence[last.start : unit.end], *tag, last.start, unit.end)
        else:
            joined.append(unit)
    return joined
