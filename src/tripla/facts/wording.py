"""The few words that building a fact needs to know, per language."""

import re
from collections.abc import Sequence

from tripla.document import Status
from tripla.facts.cues import Cues

_ARTICLE = re.compile(r"\b(?:a|the|d?[ao]s|uns|umas) $", re.IGNORECASE)  # "the few" are some


class Wording:
    """Negation is read from the words, not predicted: a rare negative must never be missed."""

    def __init__(
        self,
        *,
        copula: str,
        negations: str,
        negatives: str,
        closers: str,
        scarce: str,
        idle: str,
        almost: str,
        hearsay: str,
        doubt: str,
    ) -> None:
        self.copula = copula
        self.negations = frozenset(negations.split())  # of a verb
        self.negatives = frozenset(negatives.split())  # of a noun, or in place of one
        self.words = self.negations | self.negatives
        self.hedges: dict[str, Status] = dict.fromkeys(hearsay.split(), "attributed")
        self.hedges |= dict.fromkeys(doubt.split(), "hypothetical")
        self._closers = frozenset(closers.split())
        self._scarce = frozenset(scarce.split())
        spellings = {
            *self.words,
            *self.hedges,
            *self._closers,
            *self._scarce,
            *(word.replace("'", "’") for word in self.words),
        }
        self._forms = frozenset(f for w in spellings for f in (w, w.upper(), w.capitalize()))
        # What follows a negation that negates nothing: "not only", "no-fly", "No. 5".
        self._idle = re.compile(rf"-\w|\.\s*\d|\s+(?:{idle})\b", re.IGNORECASE)
        self._openers = re.compile(rf"\W*(?:(?:{almost})\W+)?", re.IGNORECASE)

    def cues_in(
        self, text: str, words: Sequence[str], starts: Sequence[int], ends: Sequence[int]
    ) -> Cues | None:
        asks = text.endswith(("?", "?!"))
        if self._forms.isdisjoint(words) and not asks:
            return None
        cues = Cues(text, [], [], [], [], self._openers)
        for word, start, end in zip(words, starts, ends, strict=True):
            if word not in self._forms:
                continue
            if status := self.hedges.get(word.lower()):
                cues.hedges.append((status, start, end))
            elif word.lower() in self._closers:
                cues.closers.append((start, end))
            elif word.lower() in self._scarce:
                named = text[end + 1 : end + 2].isupper() and not text.isupper()  # Zero Hour
                if not named and not _ARTICLE.search(text, max(start - 6, 0), start):
                    cues.scarce.append(start)
            elif not self._idle.match(text, end):
                cues.negations.append((start, end))
        if asks:
            cues.hedges.append(("hypothetical", text.rindex("?"), len(text)))
        return cues


WORDING = {
    "en": Wording(
        copula="is",
        negations="not n't never neither nor dont doesnt didnt isnt wasnt cant hardly scarcely",
        negatives="no none nobody nothing nowhere",
        closers="",
        scarce="few zero",
        idle="but|only|just|merely|least|doubt|(?:less|fewer|more|later) than",
        almost="almost|virtually|practically|absolutely|nearly|essentially|still|also|at|in|by"
        "|very|only|under|on|(?:little|few) (?:or|to)",
        hearsay="allegedly reportedly supposedly purportedly apparently ostensibly reputedly "
        "seemingly",
        doubt="perhaps maybe possibly hopefully probably presumably conceivably",
    ),
    "pt": Wording(
        copula="é",
        negations="não nao nunca jamais nem tampouco sequer",
        negatives="nenhum nenhuma nenhuns nenhumas ninguém nada",
        closers="algum alguma",
        scarce="poucos poucas",
        idle="só|apenas|somente|obstante|menos",
        almost="quase|praticamente|absolutamente|ainda|já|também|mais|em|de|muito|bem"
        "|pouc[oa]s? ou",
        hearsay="alegadamente supostamente aparentemente pretensamente presumidamente",
        doubt="talvez possivelmente provavelmente presumivelmente hipoteticamente",
    ),
}
