"""Third-person pronouns, joined to an earlier phrase when one clearly stands out.

Each fitting mention of the last few sentences gives its referent some weight: more as a subject,
less with each sentence since. The heaviest referent is taken if it is heavy enough and well
ahead of the next. Otherwise the pronoun stays open, and weighs against later guesses.
"""

import re
from collections import deque
from typing import NamedTuple

from tripla.document import Sentence
from tripla.graph.mentions import Mention, agreement
from tripla.graph.referents import Referent
from tripla.graph.wordings import Kind


class Pronoun(NamedTuple):
    plural: bool
    gender: str | None
    person: bool | None  # None: a person or a thing
    reach: int  # how many sentences back it may look
    decay: float  # what a mention keeps of its weight with each sentence
    least: float  # the weight that the winner needs
    lead: float  # and how many times the runner-up's


_HE = Pronoun(False, "m", True, reach=8, decay=0.6, least=0.02, lead=1.1)
_SHE = _HE._replace(gender="f")
_IT = Pronoun(False, None, False, reach=2, decay=0.5, least=0.7, lead=2.0)
_THEY = Pronoun(True, None, None, reach=2, decay=0.5, least=0.4, lead=2.0)
_ELE = Pronoun(False, "m", None, reach=2, decay=0.5, least=0.5, lead=2.0)
PRONOUNS = {
    "en": {
        **dict.fromkeys(("he", "him", "his"), _HE),
        **dict.fromkeys(("she", "her"), _SHE),
        **dict.fromkeys(("it", "its"), _IT),
        **dict.fromkeys(("they", "them", "their"), _THEY),
    },
    "pt": {
        "ele": _ELE,
        "ela": _ELE._replace(gender="f"),
        "eles": _ELE._replace(plural=True),
        "elas": _ELE._replace(plural=True, gender="f"),
    },
}
DROPPED = _ELE._replace(gender=None, reach=1)
_PATTERNS = {
    # The look-ahead spares most words the whole list.
    lang: re.compile(rf"\b(?=[ehist])(?:{'|'.join(words)})\b(?!-)", re.I)
    for lang, words in PRONOUNS.items()
}
_OBJECTS = ("him", "her", "it", "them", "ele", "ela", "eles", "elas")
_NEGATIVES = ("no", "none", "neither", "nenhum", "nenhuma")
_POSSESSIVES = ("his", "her", "its", "their")
# "It is hard to say", "it seems that", "it rained": this `it` stands for nothing.
_EMPTY_IT = re.compile(
    r"it(?:['’]s| (?:\w+ )?(?:is|was|be|been|becomes?|became|remains|makes?|made))(?:n['’]t)?"
    r"(?: [\w-]+){0,4} (?:to|that|whether|if|how|why|what|when|who|because|like|time)\b"
    r"|it(?:['’]s| \w+)? (?:seem|appear|turn(?:s|ed) out|look|feel|felt|sound|happen|depend|take"
    r"|took|rain|snow|follows|matter|mean)",
    re.I,
)
# In talk, "it" is mostly something at hand or something just said, not a phrase of the text.
_TALK = re.compile(r"\b(?:I|[Yy]our?|[Ww]e|[Mm]y|me)\b|[!?]")
_CLAUSE = re.compile(r"\b(?:I|[Yy]ou|[Ww]e|it|this|is|was)\b")
_OTHER_WEIGHT = 0.4  # of a mention that is not a subject
_MOST_MENTIONS = 40  # looked at per pronoun, so that a huge sentence costs no more per word


class Pronouns:
    """Give it a document's sentences in order."""

    def __init__(self) -> None:
        self._recent: deque[list[Mention]] = deque(maxlen=_HE.reach + 1)

    def read(self, sentence: Sentence, phrases: list[Mention]) -> dict[int, Mention]:
        """The sentence's third-person pronouns, by where they start."""
        self._lang = sentence.lang
        pattern = _PATTERNS.get(sentence.lang)
        matches = list(pattern.finditer(sentence.text)) if pattern else []
        if not matches:
            self._recent.append(phrases)
            return {}
        found = {}
        said: list[Mention] = []
        self._recent.append(said)
        waiting = sorted(phrases, key=lambda phrase: phrase.end, reverse=True)
        by_span = {(phrase.start, phrase.end): phrase for phrase in phrases}
        talk = None
        for match in matches:
            start, end = sentence.start + match.start(), sentence.start + match.end()
            while waiting and waiting[-1].end <= start:
                said.append(waiting.pop())
            phrase = by_span.get((start, end))
            if phrase and phrase.referent.kind is not Kind.PASSING:  # "IT", the field
                continue
            word = match[0].lower()
            if word == "it" and _EMPTY_IT.match(sentence.text, match.start()):
                continue
            unknown = Referent(f"{word} {end}", Kind.PASSING, match[0])
            subject = word in ("he", "she", "they") or bool(phrase and phrase.subject)
            found[start] = mention = Mention(start, end, word, unknown, subject, pronoun=True)
            # "Ana saw her" is not about Ana.
            alone = phrase is not None or word not in _POSSESSIVES
            is_object = word in _OBJECTS and alone and not subject
            own = next((m.referent for m in reversed(said) if m.subject), None)
            pronoun = PRONOUNS[sentence.lang][word]
            if pronoun is _IT and talk is None:
                talk = bool(_TALK.search(sentence.text))
            if not (pronoun is _IT and talk):
                self._join(mention, pronoun, own if is_object else None)
            said.append(mention)
        said.extend(waiting)
        return found

    def dropped_subject(self, verb_start: int, plural: bool) -> Mention | None:
        """The subject of a verb of the sentence last read, which Portuguese left unsaid."""
        mention = Mention(verb_start, verb_start, "", Referent("", Kind.PASSING, ""), True)
        self._join(mention, DROPPED._replace(plural=plural), None)
        if mention.antecedent is None:
            return None
        self._recent[-1].append(mention)
        return mention

    def _join(self, mention: Mention, pronoun: Pronoun, barred: Referent | None) -> None:
        weights: dict[Referent, float] = {}
        latest: dict[Referent, Mention] = {}
        for distance, mentions in zip(
            range(pronoun.reach + 1), reversed(self._recent), strict=False
        ):
            for earlier in mentions[-_MOST_MENTIONS:]:
                referent = earlier.referent.final()
                if earlier.end > mention.start or referent is barred:
                    continue
                if weight := self._weight(earlier, referent, pronoun) * pronoun.decay**distance:
                    weights[referent] = weights.get(referent, 0.0) + weight
                    if referent not in latest or earlier.end > latest[referent].end:
                        latest[referent] = earlier
        if not weights:
            return
        best = max(weights, key=weights.__getitem__)
        weight, named = weights.pop(best), latest[best]
        # "Acme hired Ana. It ..." is safe; after an unnamed thing, "it" is often the whole event.
        least = pronoun.decay if pronoun is _IT and best.label in ("ORG", "LOC") else pronoun.least
        if weight < max(least, pronoun.lead * max(weights.values(), default=0.0)):
            return
        if named.antecedent or not (named.pronoun or _is_doubtful(named, pronoun)):
            mention.referent = best
            mention.antecedent = named.antecedent or (named.start, named.end)
            if pronoun.person or best.label == "PER":
                best.sex = best.sex or pronoun.gender

    def _weight(self, earlier: Mention, referent: Referent, pronoun: Pronoun) -> float:
        """Zero if the pronoun cannot stand for this mention."""
        if earlier.pronoun:
            other = PRONOUNS[self._lang].get(earlier.text)
            plural, gender = (other.plural, other.gender) if other else (None, None)
            fits = plural == pronoun.plural and pronoun.gender in (gender, None)
            fits = fits and other is not None and other.person == pronoun.person
        elif referent.label in ("TIME", "VALUE") or _names_nothing(earlier):
            return 0.0
        else:
            text = earlier.text or referent.name
            plural, person, gender = agreement(text, referent.label, self._lang)
            gender = gender or referent.sex
            fits = plural == pronoun.plural and pronoun.person in (person, None)
            fits = fits and (None in (gender, pronoun.gender) or gender == pronoun.gender)
        return (1.0 if earlier.subject else _OTHER_WEIGHT) if fits else 0.0


def _is_doubtful(mention: Mention, pronoun: Pronoun) -> bool:
    """A winner that is too often wrong. It still keeps the pronoun from a lesser candidate."""
    referent = mention.referent.final()
    if pronoun.person:  # one word that the tagger took for a name, and that did nothing
        return not mention.subject and referent.sex is None and " " not in mention.text
    if _CLAUSE.search(mention.text):
        return True
    return pronoun is _IT and (not mention.subject or referent.kind is Kind.GENERIC)


def _names_nothing(mention: Mention) -> bool:
    """ "We", "this" or "no passenger"."""
    first, _, rest = mention.referent.name.lower().partition(" ")
    return mention.referent.kind is Kind.PASSING and (not rest or first in _NEGATIVES)
