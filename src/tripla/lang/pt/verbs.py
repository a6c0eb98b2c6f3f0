"""The lemma by which Portuguese relations merge: "mora no" and "moravam na" are `morar em`."""

import re
from collections.abc import Callable

from tripla.lang.pt.words import CONTRACTIONS
from tripla.lang.tables import word_set

ARTICLES = word_set("o a os as")
INDEFINITE = word_set("um uma uns umas")
_FUSED = frozenset(w for w, (_, rest) in CONTRACTIONS.items() if rest in ARTICLES | INDEFINITE)
PREPOSITIONS = frozenset(CONTRACTIONS) | word_set(
    "a de em por para com sem sobre sob entre contra como após até desde durante perante mediante "
    "conforme segundo incluindo exceto excepto salvo"
)
ADVERBS = word_set("não nunca jamais nem também já ainda sempre só apenas depois")
_CLITICS = word_set("se me te nos lhe lhes o a os as")
_SER_OR_IR = word_set("foi foram fui fomos fora fosse fossem")
_PERFECT = word_set("tem têm tinha tinham havia haviam")
_PARTICIPLE = re.compile(r"(?:[aií]d|eit|crit|bert|post|vist|ntregu|pag|mort|pres)[oae]s?$")


def relation_lemma(words: list[str], lemma: Callable[[str], str]) -> list[str]:
    before: list[str] = []
    clitics: list[str] = []
    while len(words) > 1 and (
        words[0] in _CLITICS or words[0] in ADVERBS or words[0].endswith("mente")
    ):
        (clitics if words[0] in _CLITICS else before).append(words[0])
        words = words[1:]
    if len(words) > 1 and words[0] in _PERFECT and re.search(r"[aií]do$", words[1]):
        words = words[1:]
    verb, *rest = words
    stem, _, clitic = verb.rpartition("-")
    if stem and clitic in _CLITICS:  # "mudou-se" is "se mudou"
        verb, clitics = stem, [*clitics, clitic]
    rest = [CONTRACTIONS[word][0] if word in _FUSED else word for word in rest]
    if verb in _SER_OR_IR:
        verb = "ir" if rest[:1] in (["a"], ["para"], ["até"]) else "ser"
    else:
        verb = verb if verb in PREPOSITIONS else lemma(verb)
    if verb in ("ser", "estar", "ficar") and rest and _PARTICIPLE.search(rest[0]):
        rest[0] = lemma(rest[0])
        if verb == "ser" and rest[1:] == ["por"]:
            verb = rest.pop(0)
    # The last "a" is a preposition; an earlier one is mostly an article.
    kept = [word for word in rest[:-1] if word not in ("o", "a", "os", "as", "um", "uma")]
    return [*before, verb, *clitics, *kept, *rest[-1:]]
