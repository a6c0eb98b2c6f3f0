"""The few words that building a fact needs to know, per language."""

import re
from collections.abc import Sequence
from functools import cache

from tripla.facts.cues import Cues
from tripla.lang import language
from tripla.lang.tables.guard import PolarityWords


class CueFinder:
    """Negation is read from the words, not predicted: a rare negative must never be missed."""

    def __init__(self, polarity: PolarityWords) -> None:
        self.hedges, self._closers, self._scarce = (
            polarity.hedges,
            polarity.final_negatives,
            polarity.paucal,
        )
        spellings = {
            *polarity.words,
            *self.hedges,
            *self._closers,
            *self._scarce,
            *(word.replace("'", "’") for word in polarity.words),
        }
        self._forms = frozenset(f for w in spellings for f in (w, w.upper(), w.capitalize()))
        # What follows a negation that negates nothing: "not only", "no-fly", "No. 5".
        self._idle = re.compile(rf"-\w|\.\s*\d|\s+(?:{polarity.pseudo_negations})\b", re.IGNORECASE)
        self._openers = re.compile(rf"\W*(?:(?:{polarity.before_negative})\W+)?", re.IGNORECASE)
        self._article = re.compile(rf"\b(?:{polarity.articles}) $", re.IGNORECASE)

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
                if not named and not self._article.search(text, max(start - 6, 0), start):
                    cues.scarce.append(start)
            elif not self._idle.match(text, end):
                cues.negations.append((start, end))
        if asks:
            cues.hedges.append(("hypothetical", text.rindex("?"), len(text)))
        return cues


@cache
def cue_finder(lang: str) -> CueFinder:
    return CueFinder(language(lang).polarity)
