"""Portuguese names: the teacher's and HAREM's, with the kinds that HAREM has too few of.

Titles, laws, events and products are told by the noun or verb beside them, and diseases and
chemicals by a list. These only label training text: the network learns their contexts.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from recipes.shipped.annotate import Record
from recipes.shipped.corpora import ENTITY_CORPORA, SECOND_HAREM, Corpora
from recipes.shipped.names.portuguese_words import BIOMEDICAL, HEADS, KINDS, WORK_VERBS
from recipes.shipped.names.spans import Names, label_table, matches, merged
from recipes.shipped.pieces import Entities
from tripla.training.network import UNKNOWN_LABEL

_KIND_OF, _HEAD_OF = label_table(KINDS), label_table(HEADS)
_KIND = "|".join(_KIND_OF)
_CAPITALISED = r"[A-ZÀ-Ý][\w'’-]*"
_LINKS = "d[aeo]s?|of|the|and|in|to|on|a|o|n[ao]s?|em|sem|&"
_TITLE = rf"{_CAPITALISED}(?::?(?: (?:{_LINKS})){{0,2}} {_CAPITALISED}| \d{{1,3}}\b(?![.,]\d))*"
_NAME = rf"{_CAPITALISED}(?:(?: d[aeo]s?)? {_CAPITALISED})*"
_QUOTED = r"[\"“«] ?(?P<quoted>[A-ZÀ-Ý0-9][^\"”»]{1,60}?) ?[\"”»]"
_AFTER_KIND = re.compile(
    rf"\b(?P<kind>{_KIND})s?(?: de \w+)?(?:,? (?:intitulad|chamad)[oa])?,? "
    rf"(?:{_QUOTED}|(?P<plain>{_TITLE}))"
)
_AFTER_VERB = re.compile(rf"\b(?i:{WORK_VERBS}) (?:{_QUOTED}|(?P<plain>{_TITLE}))")
_DEFINED = re.compile(
    rf"(?P<plain>{_TITLE}) ?(?:\([^)]*\) ?)?(?:é|foi) (?:uma?|[oa] \w+) (?P<kind>{_KIND})\b"
)
_HEADED = re.compile(
    rf"(?:(?:Primeira|Segunda|Grande|[IVX]+) )?\b(?P<head>{'|'.join(_HEAD_OF)})"
    rf"(?: n\.?[ºo°] ?\d[\d./]*\d|(?: d[aeo]s?)? {_NAME})(?: n\.?[ºo°] ?\d[\d./]*\d)?"
)
_IN_QUOTES = re.compile(_QUOTED)
_REST_OF_NAME = re.compile(rf"(?: d[aeo]s?)? {_NAME}")
_RUN = re.compile(rf"(?<=[\w,] ){_NAME}")


def _span(found: re.Match[str]) -> tuple[int, int]:
    return found.span("plain" if found["plain"] else "quoted")


def _cued(text: str, entities: Entities) -> Iterator[tuple[int, int, str]]:
    """Names whose kind the sentence states: o filme [Cidade Baixa], [Copa do Mundo]."""
    if (defined := _DEFINED.match(text)) and defined["plain"] not in ("Ele", "Ela", "Este", "Esta"):
        kind = _KIND_OF[defined["kind"]]
        article = kind != "WORK" and text.startswith(("O ", "A "))
        yield 2 * article, defined.end("plain"), kind
    for found in _AFTER_KIND.finditer(text):
        # After a comma or "de" an unquoted name may be anyone's: o livro de Ana, Rui disse.
        if found["quoted"] or found.start("plain") - found.end("kind") < 3 or "itula" in found[0]:
            yield *_span(found), _KIND_OF[found["kind"]]
    for found in _AFTER_VERB.finditer(text):
        start, end = _span(found)
        before = text[: found.start()].rstrip()
        if not before.endswith((",", '"', "”", "»", "como", "conforme")):  # …, escreveu Ana
            yield start, end, "WORK"
    for found in _HEADED.finditer(text):
        start, end = found.span()
        if not any(a < start < b for a, b, _ in entities):  # Ministério da Guerra
            yield start, end, _HEAD_OF[found["head"]]
    for found in _IN_QUOTES.finditer(text):
        start, end = found.span("quoted")
        words = found["quoted"].split()
        titled = len(words) > 1 and all(word[0].isupper() or len(word) < 4 for word in words)
        if titled and not any(
            (a, b) == (start, end) and label != "PER" for a, b, label in entities
        ):
            yield start, end, "WORK"


def _biomedical(text: str) -> Entities:
    """A capital inside a sentence shows a person or a place of that name, unless all are."""
    found = matches(BIOMEDICAL, text)
    return [(a, b, kind) for a, b, kind in found if a == 0 or not text[a : a + 2].istitle()]


def _settled(text: str, entities: Entities, usual: Mapping[str, str]) -> Entities:
    """The teacher's entities, under the label that the corpus mostly gives each name.

    The teacher has seen few titles, products and events. One that it finds only once, or takes
    for part of a longer name, is left for the network to decide, as is a name with no label.
    """
    settled = []
    for start, end, label in entities:
        if label in KINDS:
            if rest := _REST_OF_NAME.match(text, end):
                end, label = rest.end(), UNKNOWN_LABEL
            quoted = label == "WORK" and text[start - 1] in '"“«' and text[end : end + 1] in '"”»'
            label = usual.get(text[start:end], label if quoted else UNKNOWN_LABEL)
        settled.append((start, end, label))
    unlabelled = [found for found in _RUN.finditer(text) if " " in found[0] or found[0] in usual]
    return merged(
        settled, [(*found.span(), usual.get(found[0], UNKNOWN_LABEL)) for found in unlabelled]
    )


def _usual_labels(sentences: Iterable[tuple[str, Entities]]) -> dict[str, str]:
    """Of the names that are labelled several times, and mostly alike."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for text, entities in sentences:
        for start, end, label in entities:
            votes[text[start:end]][label] += 1
    leading = {name: counts.most_common(1)[0] for name, counts in votes.items()}
    return {
        name: label
        for name, (label, n) in leading.items()
        if n > 1 and n >= 0.7 * votes[name].total()
    }


def portuguese_names(corpora: Corpora, records: Sequence[Record]) -> Names:
    names = Names()
    taught: dict[str, Entities] = {r["text"]: list(map(tuple, r["entities"])) for r in records}
    cued = {text: merged(list(_cued(text, entities))) for text, entities in taught.items()}
    usual = _usual_labels([*taught.items(), *cued.items(), *cued.items()])
    for text, entities in taught.items():
        names.taught[text] = merged(cued[text], _biomedical(text), _settled(text, entities, usual))
    for sentence in corpora.entity_sentences(ENTITY_CORPORA["pt"]):
        names.gold[sentence.text] = merged(sentence.entities, _biomedical(sentence.text))
    for sentence in corpora.entity_sentences("harem/FirstHAREM-total-dev.json.gz"):
        names.dev[sentence.text] = sentence.entities
    for sentence in corpora.entity_sentences("uner-bosque/dev.iob2.gz"):
        names.dev[sentence.text] = sentence.entities
    for sentence in corpora.entity_sentences(SECOND_HAREM):
        if sentence.text in names.taught:
            # Its dates hold their preposition, which First HAREM's, and so tripla's, do not.
            own = [entity for entity in sentence.entities if entity[2] not in ("TIME", "VALUE")]
            amounts = [e for e in names.taught[sentence.text] if e[2] in ("TIME", "VALUE")]
            names.narrow[sentence.text] = names.taught[sentence.text] = merged(
                own, _biomedical(sentence.text), amounts
            )
    return names
