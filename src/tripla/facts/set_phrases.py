"""Prepositions of several words, and idioms. Trees take them apart, and triples must not."""

from collections import defaultdict
from collections.abc import Sequence

from tripla.facts.runs import Run
from tripla.tagging.schemes import ROLE_TAGS

_OBJECT, _BARE, _ASIDE, _NEEDED, _OPTIONAL, _BODY, _LINK, _BOUND, _TAIL = map(
    ROLE_TAGS.index,
    ("OBJECT", "BARE", "ASIDE", "NEEDED", "OPTIONAL", "BODY", "LINK", "BOUND", "TAIL"),
)
_AS_PREPOSITION = {_OBJECT: _NEEDED, _BARE: _OPTIONAL} | {
    tag: tag for tag in (_NEEDED, _OPTIONAL, _LINK, _BOUND)
}
_AS_IDIOM = dict.fromkeys((_BARE, _NEEDED, _OPTIONAL), _ASIDE) | {_LINK: _TAIL, _BOUND: _TAIL}

SetPhrase = tuple[int, int, bool]  # its start and end, and whether it is an idiom


class SetPhrases:
    """Phrases are parted by commas. `contractions` lists the forms of each plain preposition."""

    def __init__(self, prepositions: str, idioms: str, contractions: dict[str, str]) -> None:
        self._plain = {form: word for word, forms in contractions.items() for form in forms.split()}
        # Each phrase is filed under its longest word, which few sentences have.
        self._by_key: dict[str, list[tuple[int, list[str], bool]]] = defaultdict(list)
        for phrases, is_idiom in ((prepositions, False), (idioms, True)):
            for words in map(str.split, phrases.split(",")):
                key = max(words, key=len)
                for form in {key, key.capitalize(), key.upper()}:
                    self._by_key[form].append((words.index(key), words, is_idiom))
        self._keys = frozenset(self._by_key)

    def found_in(
        self, words: Sequence[str], starts: Sequence[int], ends: Sequence[int]
    ) -> list[SetPhrase]:
        found = []
        for key in self._keys.intersection(words):
            for index in (index for index, word in enumerate(words) if word == key):
                for place, phrase, is_idiom in self._by_key[key]:
                    first, end = index - place, index - place + len(phrase)
                    written = (word.lower() for word in words[max(0, first) : end])
                    if [self._plain.get(word, word) for word in written] == phrase:
                        found.append((starts[first], ends[end - 1], is_idiom))
        return sorted(found)


def with_set_phrase(runs: list[Run], phrase: SetPhrase, text: str) -> list[Run]:
    """The runs with the phrase in one piece: a lead-in, a link, or words without a triple."""
    start, end, is_idiom = phrase
    places = [place for place, (_, a, b) in enumerate(runs) if a < end and b > start]
    if not places or any(runs[place][0] not in (*_AS_PREPOSITION, _BODY) for place in places):
        return runs
    before, after = runs[: places[0]], runs[places[-1] + 1 :]
    (tag, first, _), last = runs[places[0]], runs[places[-1]][2]
    if last < end:
        return runs
    if is_idiom:
        whole = tag in _AS_IDIOM and (first, last) == (start, end)
        goes_on = bool(after) and after[0][0] >= _BODY
        return [*before, (_AS_IDIOM[tag], start, end), *after] if whole and not goes_on else runs
    if tag == _BODY or (first < start and tag in (_OBJECT, _BARE)):
        return [*before, (tag, first, last), *after]
    if rest := text[end:last].lstrip():
        after = [(_BODY, last - len(rest), last), *after]
    if not after or after[0][0] != _BODY:
        return runs
    return [*before, (_AS_PREPOSITION[tag], min(first, start), end), *after]


SET_PHRASES = {
    "en": SetPhrases(
        prepositions=(
            "in relation to, in respect of, with respect to, with regard to, in regard to, "
            "in addition to, in terms of, in front of, in spite of, in place of, in favor of, "
            "in favour of, in honor of, in honour of, in charge of, in response to, "
            "in accordance with, in conjunction with, in connection with, in case of, "
            "in the case of, in the event of, in the wake of, in the face of, in light of, "
            "in the light of, in view of, in return for, in exchange for, in contrast to, "
            "in comparison with, in comparison to, in the presence of, in the absence of, "
            "in support of, in search of, on behalf of, on top of, on account of, "
            "on the basis of, by means of, by virtue of, as a result of, for the purpose of, "
            "instead of, because of, due to, prior to, ahead of, apart from, regardless of, "
            "along with, together with, thanks to, away from"
        ),
        idioms=(
            "among others, in principle, in sum, in part, in total, in general, in particular, "
            "in turn, in fact, for example, for instance, in addition, in practice, of course, "
            "on the other hand, on the whole, at the same time, in other words, as a whole"
        ),
        contractions={},
    ),
    "pt": SetPhrases(
        prepositions=(
            "depois de, antes de, dentro de, fora de, diante de, além de, para além de, perto de, "
            "longe de, acima de, abaixo de, atrás de, através de, apesar de, junto de, junto a, "
            "junto com, juntamente com, independentemente de, devido a, graças a, quanto a, "
            "face a, frente a, a partir de, a respeito de, a favor de, a longo de, a lado de, "
            "a redor de, a invés de, a contrário de, por causa de, por meio de, por parte de, "
            "por volta de, por intermédio de, por força de, em relação a, com relação a, "
            "em caso de, em termos de, em vez de, em lugar de, em razão de, em virtude de, "
            "em função de, em favor de, em nome de, em torno de, em frente a, em frente de, "
            "em direção a, em direcção a, em homenagem a, em resposta a, em busca de, "
            "em âmbito de, em forma de, em face de, em sequência de, em decorrência de, "
            "com base em, com vista a, sob pena de, sem prejuízo de, para efeito de, "
            "para efeitos de, para fins de"
        ),
        idioms=(
            "entre outros, entre outras, dentre outros, dentre outras, de imediato, em geral, "
            "em parte, em particular, em especial, em princípio, em total, em prática, de novo, "
            "por exemplo, por vezes, por fim, por sua vez, por outro lado, a mesmo tempo, "
            "de fato, de facto, em verdade, para si, entre si"
        ),
        contractions={
            "de": "do da dos das dum duma deste desta destes destas desse dessa desses dessas "
            "daquele daquela daqueles daquelas",
            "a": "à às ao aos àquele àquela",
            "em": "no na nos nas num numa neste nesta nesse nessa",
        },
    ),
}
